#include "app/library/library.h"

#include "app/index/collections.h"
#include "app/library/filing_marks.h"
#include "app/library/link_binder.h"
#include "app/notes/field_merge.h"
#include "app/notes/file_marks.h"
#include "app/notes/locked_note.h"
#include "app/notes/stated_fields.h"
#include "app/text/characters.h"
#include "sync/merge/text_merge.h"
#include "sync/store/outbox.h"

#include <set>

namespace satchel {

Filing normalised(Filing filing) {
    std::set<QString> keys;
    for (const QString& typed : std::exchange(filing.tags, {})) {
        const QString tag =
            normalisedName(typed.trimmed().startsWith(u'#') ? typed.trimmed().sliced(1) : typed);
        if (!tag.isEmpty() && keys.insert(nameKey(tag)).second) {
            filing.tags += tag;
        }
    }
    filing.tags.sort();
    return filing;
}

QString normalisedName(const QString& typed) {
    QString name = typed.simplified().normalized(QString::NormalizationForm_C);
    if (!fitsIn(name, maxNameLength)) {
        throw Rollback({Cause::TooLarge,
                        Message::tr("The name of a tag or a notebook can hold at most 100 characters.")});
    }
    return name;
}

Error noSuchNote(const QString& id) {
    return {Cause::NotFound, Message::tr("There is no note with the id “%1”.").arg(id)};
}

bool Moved::undo(Placement& now) const {
    const auto takeBack = [](auto& present, const auto& before, const auto& after) {
        present = present == after ? before : present;
    };
    takeBack(now.isTrashed, from.isTrashed, to.isTrashed);
    takeBack(now.filing.notebook, from.filing.notebook, to.filing.notebook);
    takeBack(now.filing.isPinned, from.filing.isPinned, to.filing.isPinned);
    now.filing.tags = mergeSets(to.filing.tags, now.filing.tags, from.filing.tags);
    if (from.body == to.body) {
        return true;
    }
    const auto merged = mergeText(to.body, now.body, from.body).text();
    now.body = merged ? QString::fromStdU16String(*merged) : now.body;
    return merged.has_value();
}

DocumentId Library::create(const NoteText& text, const Filing& filing) {
    const auto id = DocumentId::generate(*store_.environment.random);
    save(id, std::nullopt, text, Origin::Edit, filing);
    return id;
}

Revision Library::head(const DocumentId& id) {
    auto current = Document(store_, id).head();
    if (!current || !Note::from(current->content)) {
        throw Rollback(noSuchNote(id.text()));
    }
    return std::move(*current);
}

Note Library::load(const DocumentId& id) {
    const Content content = head(id).content;
    if (store_.kinds.sealing().secrecyOf(store_.sql, content) == Secrecy::Damaged) {
        throw Rollback({Cause::Invalid, Message::tr("The locked note “%1” is damaged, and this device has no "
                                                    "earlier version of it.")
                                            .arg(id.text())});
    }
    requireOpen(content);
    return *Note::from(content);
}

Note Library::loadOrdinary(const DocumentId& id) {
    Note note = *Note::from(head(id).content);
    if (note.isLocked()) {
        throw Rollback(
            {Cause::Invalid, Message::tr("That cannot be done with a locked note. Remove its lock first.")});
    }
    return note;
}

Note Library::loadOutside(const DocumentId& id) {
    return outsideOf(*Note::from(head(id).content));
}

void Library::writeBody(const DocumentId& id, const QString& body) {
    const Revision current = head(id);
    save(id, current, {textOf(current.content).title, body}, Origin::Edit);
}

Revision Library::save(const DocumentId& id, const std::optional<Revision>& base, const NoteText& text,
                       Origin origin, const Filing& ifNew, const std::optional<LockId>& lockIfNew) {
    const auto before = base ? Note::from(base->content) : std::nullopt;
    Note note = before.value_or(Note::blank(store_.now()));
    requireOpen(note.content());
    if (base && note.text() == text) {
        return *base;
    }
    if (const Status fits = checkLimits(text); !fits) {
        throw Rollback(fits.error());
    }
    const NoteText formerText = note.text();
    note.edit(text, store_.now());
    if (!base) {
        note.setFiling(normalised(ifNew));
        note.setLock(lockIfNew ? Lock().lockedWith(*lockIfNew) : Lock());
    }
    followProperties(note, statedIn(formerText.body), statedIn(text.body));
    if (before && History(store_, id).isHeld(base->id)) {
        note = withFileMark(note, *before);
    }
    LinkBinder links(store_);
    note = links.bound(id, before, note, origin);
    if (base) {
        LinkIndex(store_.sql).keepLinksWorking(id, *base, note, store_.now());
    }

    const QString title = displayTitle(text);
    const bool takesTitle = title != displayTitle(formerText);
    if (takesTitle) {
        links.bindLinksTo(title, {id});
    }
    Revision saved = Document(store_, id)
                         .commit(base ? std::vector{*base} : std::vector<Revision>(), note.content(), origin);
    // Links that waited for this title are bound once it is complete: for a typist, when the text is begun.
    if (origin == Origin::Typing ? !text.title.isEmpty() && formerText.body.isEmpty() && !text.body.isEmpty()
                                 : takesTitle) {
        links.bindLinksTo(title, {id});
    }
    return saved;
}

std::optional<Moved> Library::place(const DocumentId& id, const std::function<void(Placement&)>& move) {
    Document document(store_, id);
    const auto current = document.head();
    auto note = current ? Note::from(current->content) : std::nullopt;
    if (!note) {
        return std::nullopt;
    }
    Placement former{id, note->filing(), note->isTrashed(), note->text().body};
    Placement moved = former;
    move(moved);
    const bool rewritesText = moved.body != former.body;
    if (moved.filing != former.filing) {
        note->setFiling(moved.filing = normalised(moved.filing));
        moved.body = followingFiling(moved.body, former.filing, moved.filing);
    }
    if (moved == former) {
        return std::nullopt;
    }
    if (const QString title = displayTitle(note->text());
        moved.isTrashed != former.isTrashed && !LinkIndex(store_.sql).isSoleTitle(title)) {
        // Of the notes with this title, another is about to come first.
        LinkBinder(store_).bindLinksTo(title, {id});
    }
    if (moved.body == former.body) {
        moved.body = former.body = QString();
    } else {
        const NoteText text{note->text().title, moved.body};
        if (const Status fits = checkLimits(text); !fits) {
            throw Rollback(fits.error());
        }
        note->edit(text, note->modified());
    }
    if (rewritesText) {
        followProperties(*note, statedIn(former.body), statedIn(moved.body));
        note = LinkBinder(store_).bound(id, Note::from(current->content), *note, Origin::Edit);
        LinkIndex(store_.sql).keepLinksWorking(id, *current, *note, store_.now());
    }
    note->setTrashed(moved.isTrashed);
    Content content = note->content();
    if (moved.filing.notebook != former.filing.notebook) {
        markFiling(store_.sql, *content.fields, Note::notebookField);
    }
    document.commit({*current}, content);
    return Moved{former, moved};
}

void Library::setTrashed(const DocumentId& id, bool trashed) {
    if (!NoteIndex(store_.sql).find(id)) {
        throw Rollback(noSuchNote(id.text()));
    }
    place(id, [trashed](Placement& note) { note.isTrashed = trashed; });
}

std::vector<DocumentId> Library::notesTagged(const QString& tag) {
    const Scope scope = Scope::ofTag(tag);
    std::vector<DocumentId> ids = CollectionIndex(store_.sql).notesIn(scope);
    CollectionIndex(store_.sql).forEach(Section::Trash, [&](NoteSummary note) {
        note.isTrashed = false;
        if (scope.holds(note)) {
            ids.push_back(note.id);
        }
    });
    return ids;
}

std::vector<DocumentId> Library::emptyTrash() {
    std::vector<DocumentId> removed;
    CollectionIndex(store_.sql).forEach(Section::Trash, [&](const NoteSummary& note) {
        if (note.mark != SyncBadge::Conflict) {
            Document(store_, note.id).commit({head(note.id)}, Content{.kind = Note::kind});
            removed.push_back(note.id);
        }
    });
    return removed;
}

void Library::erase(const DocumentId& id) {
    const Revision current = head(id);
    if (!Note::from(current.content)->isTrashed()) {
        throw Rollback(
            {Cause::Invalid, Message::tr("Only a note in the trash can be erased. Move it there first.")});
    }
    Document document(store_, id);
    if (document.conflictingHeadId()) {
        throw Rollback({Cause::Invalid, Message::tr("This note has a conflict. Resolve that first.")});
    }
    document.commit({current}, Content::erased());
}

void Library::undelete(const std::vector<DocumentId>& ids) {
    for (const DocumentId& id : ids) {
        Document document(store_, id);
        RevisionLog log(store_, id);
        const Revision tombstone = *document.head();
        // The tombstone may since have been merged with another device's.
        std::optional<Revision> last = tombstone;
        while (last && !last->content.fields) {
            last = last->parents.empty() ? std::nullopt : log.find(last->parents.front());
        }
        if (last && last->id != tombstone.id) {
            document.commit({tombstone}, last->content);
        }
    }
}

void Library::discardRejected(const DocumentId& id) {
    // The rejection may have ended since the user was shown it.
    if (const auto entry = Outbox(store_).find(id); !entry || entry->state != EntryState::Rejected) {
        return;
    }
    if (Document document(store_, id); document.baseEtag()) {
        document.returnToBase();
    } else {
        setTrashed(id, true);
        Outbox(store_).remove(id);
    }
}

void Library::resend(const DocumentId& id) {
    Document(store_, id).resend();
}

} // namespace satchel
