#include "app/library/note_merge.h"

#include "sync/merge/field_merge.h"
#include "sync/merge/text_merge.h"

namespace satchel {
namespace {

// Whether someone has shown, since the ancestor, that they still want the note.
bool isWanted(const std::optional<Note>& ancestor, const Note& note) {
    return !note.isTrashed() && (!ancestor || ancestor->isTrashed() || ancestor->text() != note.text());
}

Content mergeWithTombstone(const std::optional<Note>& ancestor, const Note& survivor,
                           const Content& tombstone) {
    // Text that the deleter never saw is kept, even if its writer has put it in the trash.
    const bool isKept = !ancestor || ancestor->text() != survivor.text() || isWanted(ancestor, survivor);
    return isKept ? survivor.content() : tombstone;
}

} // namespace

NoteMerge mergeNoteFields(const std::optional<Note>& ancestor, Note mine, Note theirs) {
    const bool trashed =
        (mine.isTrashed() || theirs.isTrashed()) && !isWanted(ancestor, mine) && !isWanted(ancestor, theirs);
    const Time created = std::min(mine.created(), theirs.created());
    const Time modified = std::max(mine.modified(), theirs.modified());
    const QStringList tags = mergeSets(ancestor ? ancestor->filing().tags : QStringList(), mine.filing().tags,
                                       theirs.filing().tags);
    const QStringList formerTitles = mine.formerTitles() + theirs.formerTitles();
    for (Note* side : {&mine, &theirs}) {
        side->setFormerTitles(formerTitles);
        side->setTags(tags);
        side->setTrashed(trashed);
        side->setDates(created, modified);
    }
    const FieldMerge merge = mergeFields(ancestor ? std::optional(ancestor->fields()) : std::nullopt,
                                         mine.fields(), theirs.fields());
    return {Note(merge.fields), merge.collisions};
}

std::optional<Content> mergeNotes(const std::optional<Content>& ancestor, const Content& mine,
                                  const Content& theirs) {
    const auto base = ancestor ? Note::from(*ancestor) : std::nullopt;
    const auto myNote = Note::from(mine);
    const auto theirNote = Note::from(theirs);
    if (!myNote || !theirNote) {
        return myNote ? mergeWithTombstone(base, *myNote, theirs)
                      : mergeWithTombstone(base, *theirNote, mine);
    }
    NoteMerge merge = mergeNoteFields(base, *myNote, *theirNote);
    if (merge.collisions.isEmpty()) {
        return merge.note.content();
    }
    if (!base || merge.collisions != QStringList{Note::bodyField}) {
        return std::nullopt;
    }
    const auto body = mergeText(base->text().body, myNote->text().body, theirNote->text().body).text();
    if (!body || !checkLimits({.body = *body})) {
        return std::nullopt;
    }
    QJsonObject fields = merge.note.fields();
    fields[Note::bodyField] = *body;
    return Note(fields).content();
}

} // namespace satchel
