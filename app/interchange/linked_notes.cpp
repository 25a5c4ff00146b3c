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
    return linkable(title).isEmpty() || title.size() > maxTitleLength || uses_[hashOf(title)] > 1;
}

QString LinkedNotes::nameOf(size_t note) {
    const QString title = linkable(titles_[static_cast<qsizetype>(note)]);
    if (!isShared(note)) {
        return title;
    }
    QString& alias = aliases_[note];
    while (alias.isEmpty()) {
        const QString free =
            u"%1 (%2)"_s.arg(title.left(longestAliasStem), QString::number(++lastNumbers_[hashOf(title)]))
                .trimmed();
        alias = uses_.contains(hashOf(free)) ? QString() : free;
    }
    return alias;
}

void LinkedNotes::importAll(Intake& intake,
                            const std::function<Result<IncomingNote, ItemProblem>(size_t)>& read) {
    const auto import = [&](size_t number) {
        auto note = read(number);
        if (!note) {
            intake.skip(note.error().item, note.error().reason);
            return;
        }
        if (aliases_.contains(number)) {
            note->aliases += aliases_.at(number);
        }
        intake.add(*std::move(note));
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
