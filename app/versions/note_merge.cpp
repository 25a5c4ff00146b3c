#include "app/versions/note_merge.h"

#include "app/index/import_index.h"
#include "app/library/filing_marks.h"
#include "app/notes/daily_note.h"
#include "app/notes/file_marks.h"
#include "app/notes/imported_note.h"
#include "app/notes/link_bindings.h"
#include "app/notes/locked_note.h"
#include "app/notes/name_dates.h"
#include "app/notes/note_file.h"
#include "app/versions/attachment_twins.h"
#include "app/versions/daily_merge.h"
#include "sync/merge/text_merge.h"
#include "sync/support/json.h"

namespace satchel {
namespace {

// Whether someone has shown, since the ancestor, that they still want the note.
bool isWanted(const std::optional<Note>& ancestor, const Note& note) {
    return !note.isTrashed() && (!ancestor || ancestor->isTrashed() || ancestor->text() != note.text() ||
                                 ancestor->lock().turns != note.lock().turns);
}

Content mergeWithTombstone(const std::optional<Note>& ancestor, const Note& survivor,
                           const Content& tombstone) {
    // Text that the deleter never saw is kept, even if its writer has put it in the trash.
    // A locked note is, whatever it says, so that a device without the key decides alike.
    const bool isKept = !ancestor || ancestor->isLocked() || survivor.isLocked() ||
                        ancestor->text() != survivor.text() || isWanted(ancestor, survivor);
    return isKept ? survivor.content() : tombstone;
}

} // namespace

NoteMerge mergeNoteFields(const std::optional<Note>& commonVersion, Note mine, Note theirs) {
    const std::optional<Note> ancestor =
        alignFileMarks(alignImports(commonVersion, mine, theirs), mine, theirs);
    const bool trashed =
        (mine.isTrashed() || theirs.isTrashed()) && !isWanted(ancestor, mine) && !isWanted(ancestor, theirs);
    const Time created = std::min(mine.created(), theirs.created());
    const Time modified = std::max(mine.modified(), theirs.modified());
    const QStringList tags = mergeSets(ancestor ? ancestor->filing().tags : QStringList(), mine.filing().tags,
                                       theirs.filing().tags);
    const QStringList formerTitles = mine.formerTitles() + theirs.formerTitles();
    const Lock lock = mine.lock().joinedWith(theirs.lock());
    std::vector<DocumentId> files = listedFilesOf(mine);
    std::ranges::copy(listedFilesOf(theirs), std::back_inserter(files));
    std::ranges::sort(files);
    files.erase(std::ranges::unique(files).begin(), files.end());
    alignNameDates(mine, theirs);
    for (Note* side : {&mine, &theirs}) {
        *side = withListedFiles(withLockSource(withBindings(*side, {}), std::nullopt), files);
        side->setLock(lock);
        side->setFormerTitles(formerTitles);
        side->setTags(tags);
        side->setTrashed(trashed);
        side->setDates(created, modified);
    }
    FieldMerge merge = mergeFields(ancestor ? std::optional(ancestor->fields()) : std::nullopt, mine.fields(),
                                   theirs.fields());
    mergeFiling(merge, mine.fields(), theirs.fields(), Note::notebookField);
    settleAlike(merge, mine.fields(), theirs.fields(),
                importFields() << NoteFile::field << DailyStart::field);
    const bool hasBaseBody = ancestor && !ancestor->fields()[Note::bodyField].isNull();
    return {Note(merge.fields), merge.collisions,
            hasBaseBody ? std::optional(ancestor->text().body) : std::nullopt};
}

std::optional<Content> mergeNotes(const std::optional<Content>& ancestor, const Content& mine,
                                  const Content& theirs) {
    const auto base = ancestor ? Note::from(*ancestor) : std::nullopt;
    auto myNote = Note::from(mine);
    auto theirNote = Note::from(theirs);
    if (!myNote || !theirNote) {
        return myNote ? mergeWithTombstone(base, *myNote, theirs)
                      : mergeWithTombstone(base, *theirNote, mine);
    }
    if (areLockedFromOneVersion(*myNote, *theirNote)) {
        const auto rank = [](const Note& note) { return std::pair(note.lock(), serialize(note.fields())); };
        return rank(*myNote) < rank(*theirNote) ? theirs : mine;
    }
    // These wait for the passphrase.
    if (myNote->isSealed() || theirNote->isSealed() || (base && base->isSealed())) {
        return std::nullopt;
    }
    // For separate imports, each device may have another first version to offer as the base.
    const bool areOfOneImport =
        ImportStamp::of(myNote->fields()).imports == ImportStamp::of(theirNote->fields()).imports;
    if (areOfOneImport) {
        alignAttachments(base, *myNote, *theirNote);
    }
    Sides<Note> aligned{*myNote, *theirNote};
    const auto common = alignDailyStarts(base, aligned.mine, aligned.theirs);
    const NoteMerge merge = mergeNoteFields(common, aligned.mine, aligned.theirs);
    QJsonObject fields = merge.note.fields();
    if (!merge.collisions.isEmpty()) {
        if (!merge.baseBody || merge.collisions != QStringList{Note::bodyField}) {
            return std::nullopt;
        }
        const auto merged = mergeText(*merge.baseBody, myNote->text().body, theirNote->text().body).text();
        const QString body = QString::fromStdU16String(merged.value_or(Text()));
        if (!merged || !checkLimits({.body = body})) {
            return std::nullopt;
        }
        fields[Note::bodyField] = body;
    }
    const Note note = withMergeSources(Note(fields), base, *myNote, *theirNote);
    return withMergedBindings(note, *myNote, *theirNote, areOfOneImport ? base : std::nullopt).content();
}

} // namespace satchel
