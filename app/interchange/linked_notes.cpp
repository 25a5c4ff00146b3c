#include "app/interchange/linked_notes.h"

#include "app/library/links.h"
#include "app/library/note_index.h"

namespace satchel {
namespace {

constexpr qsizetype longestAliasStem = 200;

// Two titles with one hash only get a second title that they did not need.
size_t hashOf(const QString& title) {
    return qHash(nameKey(linkable(title)));
}

} // namespace

void LinkedNotes::add(const QString& title) {
    titles_ += title;
    ++uses_[hashOf(title)];
}

bool LinkedNotes::isShared(size_t note) const {
    const QString& title = titles_[static_cast<qsizetype>(note)];
    return linkable(title).isEmpty() || title.size() > maxTitleLength || uses_[hashOf(title)] > 1 ||
           inLibrary_.contains(note);
}

QString LinkedNotes::freeAlias(const QString& title) {
    for (int& number = lastNumbers_[hashOf(title)];;) {
        QString alias = u"%1 (%2)"_s.arg(title.left(longestAliasStem), QString::number(++number)).trimmed();
        if (!uses_.contains(hashOf(alias)) && !intake_.areNamesTaken({alias}).front()) {
            return alias;
        }
    }
}

QString LinkedNotes::nameOf(size_t note) {
    QString title = linkable(titles_[static_cast<qsizetype>(note)]);
    if (!isShared(note)) {
        return title;
    }
    QString& alias = aliases_[note];
    if (alias.isEmpty()) {
        const auto earlier = inLibrary_.contains(note) ? inLibrary_.at(note) : std::nullopt;
        alias = earlier ? intake_.nameLeadingTo(*earlier, freeAlias(title)) : freeAlias(title);
    }
    return alias;
}

void LinkedNotes::compareWithLibrary(const Read& read) {
    const std::vector<bool> taken = intake_.areNamesTaken(titles_);
    std::map<size_t, std::optional<DocumentId>> found;
    for (size_t number = 0; number < taken.size(); ++number) {
        if (taken[number]) {
            const auto note = read(number);
            found[number] = note ? intake_.earlierCopy(*note) : std::nullopt;
        }
    }
    inLibrary_ = std::move(found);
    aliases_.clear();
    lastNumbers_.clear();
}

void LinkedNotes::importAll(const Read& read) {
    compareWithLibrary(read);
    const auto import = [&](size_t number) {
        auto note = read(number);
        if (!note) {
            intake_.skip(note.error().item, note.error().reason);
            return;
        }
        if (aliases_.contains(number) && hashOf(aliases_.at(number)) != hashOf(note->text.title)) {
            note->aliases += aliases_.at(number);
        }
        intake_.add(*std::move(note));
    };
    // Whether a note needs its second title is known only once every note has been read.
    std::vector<size_t> shared;
    for (size_t number = 0; std::cmp_less(number, titles_.size()); ++number) {
        if (isShared(number)) {
            std::ignore = read(shared.emplace_back(number));
        } else {
            import(number);
        }
    }
    std::ranges::for_each(shared, import);
}

std::optional<QString> linkToNote(const WrittenLink& link, const QString& target, QStringList& problems) {
    if (link.form == WrittenLink::Form::Wiki) {
        const bool leadsThere = nameKey(link.address) == nameKey(target);
        return leadsThere ? link.whole.sliced(link.isEmbed ? 1 : 0)
                          : wikiLink(target, link.text.isEmpty() ? link.address.section(u'/', -1) : link.text,
                                     link.isInTable);
    }
    if (link.form != WrittenLink::Form::Inline || link.text.contains("]("_L1)) {
        problems +=
            Message::tr("The link to “%1” is written in a form that cannot lead to a note.").arg(target);
        return std::nullopt;
    }
    return wikiLink(target, unescaped(link.text), link.isInTable);
}

} // namespace satchel
