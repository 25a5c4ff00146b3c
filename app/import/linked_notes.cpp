#include "app/import/linked_notes.h"

#include "app/index/note_index.h"
#include "app/markdown/scanning.h"
#include "app/text/characters.h"

namespace satchel {
namespace {

constexpr qsizetype longestAliasStem = 200;

// Two titles with one hash only get a second title that they did not need.
size_t titleHash(const QString& title) {
    return qHash(linkKey(title));
}

} // namespace

void LinkedNotes::add(const QString& title) {
    titles_ += title;
    ++uses_[titleHash(title)];
}

bool LinkedNotes::isShared(size_t note) const {
    const QString& title = titles_[static_cast<qsizetype>(note)];
    return linkable(title).isEmpty() || !fitsIn(title, maxTitleLength) || uses_[titleHash(title)] > 1;
}

QString LinkedNotes::nameOf(size_t note) {
    QString title = linkable(titles_[static_cast<qsizetype>(note)]);
    if (!isShared(note)) {
        return title;
    }
    QString& alias = aliases_[note];
    while (alias.isEmpty() || uses_.contains(titleHash(alias))) {
        const int number = ++lastNumbers_[titleHash(title)];
        alias = u"%1 (%2)"_s.arg(firstCharacters(title, longestAliasStem), QString::number(number)).trimmed();
    }
    return alias;
}

std::optional<QString> LinkedNotes::linkTo(size_t note, const QString& heading, const WrittenLink& link,
                                           IncomingNote& from) {
    const auto written = linkToNote(link, nameOf(note) + heading, from.problems);
    return written ? std::optional(boundTo(note, *written, from)) : std::nullopt;
}

QString LinkedNotes::boundTo(size_t note, const QString& wikiLink, IncomingNote& from) {
    for (const WikiLink& link : allWikiLinksIn(wikiLink)) {
        from.links.push_back({link.target, note});
    }
    return wikiLink;
}

void LinkedNotes::import(size_t number, const Read& read) {
    auto note = read(number);
    if (!note) {
        importWriter_.skip(note.error().item, note.error().reason);
        return;
    }
    if (!identities_.contains(number)) {
        identities_[number] = importWriter_.identify(*note);
    }
    for (IncomingLink& link : note->links) {
        if (!identities_.contains(link.number)) {
            const auto linked = read(link.number);
            identities_[link.number] = linked ? importWriter_.identify(*linked) : nullptr;
        }
        link.note = identities_.at(link.number);
    }
    if (aliases_.contains(number) && titleHash(aliases_.at(number)) != titleHash(note->text.title)) {
        note->aliases += aliases_.at(number);
    }
    importWriter_.add(*std::move(note), identities_.at(number));
}

void LinkedNotes::importAll(const Read& read) {
    // Whether a note needs its second title is known only once every note has been read.
    std::vector<size_t> shared;
    for (size_t number = 0; std::cmp_less(number, titles_.size()); ++number) {
        if (isShared(number)) {
            std::ignore = read(shared.emplace_back(number));
        } else {
            import(number, read);
        }
    }
    for (const size_t number : shared) {
        import(number, read);
    }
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
    return wikiLink(target, markdown::unescaped(link.text), link.isInTable);
}

} // namespace satchel
