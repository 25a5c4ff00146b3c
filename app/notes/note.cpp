#include "app/notes/note.h"

#include "app/markdown/comments.h"
#include "app/text/characters.h"
#include "app/text/line_breaks.h"
#include "sync/support/database.h"

namespace satchel {

Error noteTooLarge() {
    return {Cause::TooLarge,
            Message::tr("A note can hold at most 16 MiB of text. Split it into several notes.")};
}

Error titleTooLong() {
    return {Cause::TooLarge, Message::tr("A title can hold at most 1,000 characters.")};
}

Status checkLimits(const NoteText& text) {
    // A UTF-16 code unit takes at most three bytes, so most notes need no encoding to tell.
    if (text.body.size() > maxNoteBytes / 3 && text.body.toUtf8().size() > maxNoteBytes) {
        return noteTooLarge();
    }
    if (!fitsIn(text.title, maxTitleLength)) {
        return titleTooLong();
    }
    return Done{};
}

Note Note::blank(Time now) {
    Note note({});
    note.edit({}, now);
    note.setDates(now, now);
    return note;
}

std::optional<Note> Note::from(const Content& content) {
    return (content.kind == kind || content.kind == lockedKind) && content.fields
               ? std::optional(Note(*content.fields))
               : std::nullopt;
}

NoteText Note::text() const {
    return {fields_[titleField].toString(), isSealed() ? QString() : fields_[bodyField].toString()};
}

Time Note::created() const {
    return fromMilliseconds(fields_["created"_L1].toInteger());
}

Time Note::modified() const {
    return fromMilliseconds(fields_["modified"_L1].toInteger());
}

bool Note::isTrashed() const {
    return fields_["trashed"_L1].toBool();
}

Filing Note::filing() const {
    return {DocumentId::parse(fields_[notebookField].toString()),
            fields_["tags"_L1].toVariant().toStringList(), fields_["pinned"_L1].toBool()};
}

QStringList Note::formerTitles() const {
    return fields_["formerTitles"_L1].toVariant().toStringList();
}

void Note::edit(const NoteText& text, Time now) {
    requireOpen(content());
    fields_[titleField] = text.title;
    fields_[bodyField] = text.body;
    setDates(created(), now);
    setTrashed(false);
}

void Note::setTrashed(bool trashed) {
    fields_["trashed"_L1] = trashed;
}

// A field at its default is left out, so that equal notes have equal fields.
void Note::setNotebook(const std::optional<DocumentId>& notebook) {
    fields_.insert(notebookField, notebook ? QJsonValue(notebook->text()) : QJsonValue::Undefined);
}

void Note::setSet(QLatin1StringView field, QStringList members) {
    members.sort();
    members.removeDuplicates();
    fields_.insert(field, members.isEmpty() ? QJsonValue::Undefined
                                            : QJsonValue(QJsonArray::fromStringList(members)));
}

void Note::setTags(QStringList tags) {
    setSet("tags"_L1, std::move(tags));
}

void Note::setFormerTitles(QStringList titles) {
    setSet("formerTitles"_L1, std::move(titles));
}

void Note::setFiling(const Filing& filing) {
    setNotebook(filing.notebook);
    setTags(filing.tags);
    setPinned(filing.isPinned);
}

void Note::setPinned(bool pinned) {
    fields_.insert("pinned"_L1, pinned ? QJsonValue(true) : QJsonValue::Undefined);
}

void Note::setDates(Time created, Time modified) {
    fields_["created"_L1] = toMilliseconds(created);
    fields_["modified"_L1] = toMilliseconds(modified);
}

bool isSealed(const Content& content) {
    return content.kind == Note::lockedKind && content.fields;
}

void requireOpen(const Content& content) {
    if (isSealed(content)) {
        throw Rollback(noteIsLocked());
    }
}

NoteText textOf(const Content& content) {
    return Note(content.fields.value_or(QJsonObject())).text();
}

NoteText shownText(const Content& content) {
    const NoteText text = textOf(content);
    return {text.title, withPlainBreaks(text.body)};
}

NoteText withoutComments(const NoteText& text) {
    return {withoutComments(text.title).trimmed(), withoutComments(text.body)};
}

} // namespace satchel
