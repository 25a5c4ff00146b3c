#include "app/library/link_binder.h"

#include "app/index/cut_links.h"
#include "app/notes/name_dates.h"
#include "app/text/characters.h"
#include "app/text/text_edits.h"
#include "sync/store/document.h"

namespace satchel {
namespace {

// A link that is typed or completed has been an open bracket, or another link, in the save before.
bool gainsWholeLinks(const QString& before, size_t were, const QString& after, size_t are) {
    const auto unclosed = [](const QString& text, size_t links) {
        return text.count("[["_L1) - static_cast<qsizetype>(links);
    };
    return were < are && unclosed(before, were) <= unclosed(after, are);
}

bool hasBracket(QStringView text) {
    return text.contains(u'[') || text.contains(u']');
}

} // namespace

std::vector<BoundLink> LinkBinder::byName(std::vector<BoundLink> links) {
    for (BoundLink& link : links) {
        if (link.key.contains(u'#') && !index_.isNamed(link.key)) {
            link.key = link.key.section(u'#', 0, -2).trimmed();
        }
    }
    return links;
}

// A note that has not reached this device yet is not deleted.
bool LinkBinder::isDeleted(const DocumentId& id) {
    return store_.sql
        .value<bool>("SELECT 1 FROM documents WHERE id = ? AND head IS NOT NULL "
                     "AND NOT EXISTS (SELECT 1 FROM notes WHERE notes.id = documents.id)",
                     id)
        .has_value();
}

std::optional<DocumentId> LinkBinder::stillLeadsTo(const BoundLink& link, const QString& target,
                                                   const Note& source) {
    if (link.note && !isDeleted(*link.note)) {
        return link.note;
    }
    const auto byTitle = index_.resolveIn(LinkSource::of(source), target, linkedAt(source));
    return byTitle ? byTitle : link.note;
}

Note LinkBinder::bound(const DocumentId& id, const std::optional<Note>& before, const Note& note,
                       Origin origin) {
    const Note former = before.value_or(Note({}));
    const QString formerBody = former.text().body;
    const QString body = note.text().body;
    auto links = boundLinksOf(note);
    auto were = byName(boundLinksOf(former));
    const auto are = byName(links);
    const auto paired = counterparts(formerBody, were, body, are);
    const bool mayBePasted =
        origin == Origin::Typing && gainsWholeLinks(formerBody, were.size(), body, are.size());
    const QString ownName = linkKey(note.text().title);
    CutLinks cut(store_.sql);
    for (size_t index = 0; index < links.size(); ++index) {
        BoundLink& link = links[index];
        if (paired[index]) {
            link.note = stillLeadsTo(std::exchange(were[*paired[index]], {}), link.target, former);
            continue;
        }
        link.note = origin == Origin::Typing ? cut.recallBroken(id, body, are[index]) : std::nullopt;
        if (!link.note && mayBePasted) {
            link.note = cut.recall(body, are[index]);
        }
        if (!link.note) {
            // The index may not know yet that this note has the title.
            const bool isOwnTitle = !ownName.isEmpty() && are[index].key == ownName;
            link.note = isOwnTitle ? index_.titled(ownName).value_or(id)
                                   : index_.resolveIn(LinkSource::of(note), link.target);
        }
        if (link.note == id && ownName.isEmpty()) {
            // The first line, which served as the title, has just been made a link.
            link.note.reset();
        }
    }
    if (origin == Origin::Typing) {
        // Those that were continued have been emptied.
        std::erase_if(were, [](const BoundLink& link) { return link.target.isEmpty(); });
        // The digests of a few words could be guessed.
        rememberRemoved(id, former, body, note.isLocked() ? std::vector<BoundLink>() : std::move(were));
    }
    return withBindings(note, links);
}

void LinkBinder::rememberRemoved(const DocumentId& id, const Note& former, const QString& body,
                                 std::vector<BoundLink> removed) {
    const QString formerBody = former.text().body;
    const Hunk change = differingStretch(formerBody, body);
    const bool erasesBrackets =
        hasBracket(slice(formerBody, change.before)) && !hasBracket(slice(body, change.after));
    CutLinks cut(store_.sql);
    if (erasesBrackets) {
        cut.forgetBroken(id, body, change.after);
    }
    for (BoundLink& link : removed) {
        link.note = stillLeadsTo(link, link.target, former);
        if (!link.note) {
            continue;
        }
        if (erasesBrackets && change.before.begin <= link.span.begin && link.span.end <= change.before.end) {
            cut.remember(formerBody, link);
        } else {
            cut.rememberBroken(id, formerBody, link);
        }
    }
}

Note LinkBinder::withLaterBindings(const DocumentId& id, const RevisionId& version, const Note& note) {
    auto links = boundLinksOf(note);
    const auto isOpen = [this](const BoundLink& link) { return !link.note || isDeleted(*link.note); };
    const auto isInDoubt = [&](const BoundLink& link) {
        return isOpen(link) && index_.isShared(link.target);
    };
    const auto takeFrom = [&](const std::optional<Revision>& revision) {
        const Note later = (revision ? Note::from(revision->content) : std::nullopt).value_or(Note({}));
        const auto theirs = byName(boundLinksOf(later));
        const auto paired = counterparts(later.text().body, theirs, note.text().body, byName(links));
        for (size_t index = 0; index < links.size(); ++index) {
            if (paired[index] && isOpen(links[index]) && !isOpen(theirs[*paired[index]])) {
                links[index].note = theirs[*paired[index]].note;
            }
        }
    };
    // The head may have lost the link, or have another in its place, so the nearest version counts.
    const auto versions = History(store_, id).versions();
    for (auto next = std::ranges::find(versions, version, &Version::id);
         next != versions.begin() && std::ranges::any_of(links, isInDoubt);) {
        takeFrom(RevisionLog(store_, id).find((--next)->id));
    }
    if (std::ranges::any_of(links, isOpen)) {
        takeFrom(Document(store_, id).head());
    }
    return withBindings(note, links);
}

Note LinkBinder::withAllBound(const Note& note, const Preference& preferred) {
    auto links = boundLinksOf(note);
    for (BoundLink& link : links) {
        if (!link.note && preferred) {
            link.note = preferred(link.target);
        }
        link.note = stillLeadsTo(link, link.target, note);
    }
    return withBindings(note, links);
}

void LinkBinder::bindStored(const DocumentId& id, const Preference& preferred) {
    Document document(store_, id);
    const auto head = document.head();
    const auto note = head ? Note::from(head->content) : std::nullopt;
    if (!note) {
        return;
    }
    if (const Content content = withAllBound(*note, preferred).content(); content != head->content) {
        document.commit({*head}, content);
    }
}

bool LinkBinder::needsBinding(const DocumentId& id) {
    const auto head = Document(store_, id).head();
    const auto note = head ? Note::from(head->content) : std::nullopt;
    return note && withAllBound(*note, {}).fields() != note->fields();
}

bool LinkBinder::bindLinksTo(const QString& title, const std::set<DocumentId>& except) {
    const QString key = linkKey(title);
    auto sources = key.isEmpty() ? std::vector<DocumentId>() : index_.unboundSources(key);
    std::erase_if(sources, [&](const DocumentId& id) { return except.contains(id); });
    if (!sources.empty() && !index_.isNamed(key)) {
        return false;
    }
    for (const DocumentId& source : sources) {
        bindStored(source);
    }
    return true;
}

QString LinkBinder::nameFor(const NoteSummary& note, const QStringList& reserved) {
    constexpr qsizetype longestStem = 200;
    QString title = linkable(note.title);
    if (index_.resolve(title) == note.id) {
        return title;
    }
    for (int number = 2;; ++number) {
        QString name = u"%1 (%2)"_s.arg(firstCharacters(title, longestStem), QString::number(number));
        if (index_.isNamed(linkKey(name)) ? index_.resolve(name) == note.id
                                          : !reserved.contains(name, Qt::CaseInsensitive)) {
            return name;
        }
    }
}

void LinkBinder::addName(const DocumentId& id, const QString& name) {
    Document document(store_, id);
    const Revision head = *document.head();
    if (auto note = Note::from(head.content); note && !note->isLocked() && !index_.isNamed(linkKey(name))) {
        note->setFormerTitles(note->formerTitles() << name);
        document.commit({head}, note->content());
    }
}

} // namespace satchel
