#include "app/library/note_conflict.h"

#include "app/library/note_index.h"
#include "app/library/note_merge.h"
#include "sync/merge/text_diff.h"
#include "sync/store/outbox.h"

namespace satchel {
namespace {

Note noteOf(const Content& content) {
    return Note(content.fields.value_or(QJsonObject()));
}

Note mergedFields(const Conflict& versions) {
    return mergeNoteFields(versions.ancestor ? Note::from(*versions.ancestor) : std::nullopt,
                           noteOf(versions.mine.content), noteOf(versions.theirs.content))
        .note;
}

Content mergedContent(const Conflict& versions, const NoteText& text, Time now) {
    if (const Status fits = checkLimits(text); !fits) {
        throw Rollback(fits.error());
    }
    Note note = mergedFields(versions);
    note.edit(text, now);
    return note.content();
}

void keepAsSeparateNote(StoreTransaction& store, const Revision& version) {
    Note copy = noteOf(version.content);
    NoteText text = copy.text();
    text.title = Message::tr("%1 (from %2)")
                     .arg(displayTitle(text), version.deviceName)
                     .trimmed()
                     .right(maxTitleLength);
    copy.edit(text, store.now());
    Document(store, DocumentId::generate(*store.environment.random)).commit({}, copy.content());
}

} // namespace

QString mergedTitle(const Conflict& versions) {
    return mergedFields(versions).text().title;
}

ConflictView viewConflict(const DocumentId& id, const Conflict& versions) {
    const NoteText mine = shownText(versions.mine.content);
    const NoteText theirs = shownText(versions.theirs.content);
    return {.id = id,
            .versions = versions,
            .mine = mine,
            .theirs = theirs,
            .changedLines = diffLines(mine.body, theirs.body),
            .changedWords = diffText(mine.body, theirs.body),
            .mergedTitle = mergedTitle(versions),
            .mergedBody = versions.ancestor
                              ? mergeText(shownText(*versions.ancestor).body, mine.body, theirs.body)
                              : compareText(mine.body, theirs.body)};
}

void resolveConflict(StoreTransaction& store, const DocumentId& id, const Conflict& versions,
                     Resolution resolution, const NoteText& merged) {
    if (resolution == Resolution::KeepBoth) {
        keepAsSeparateNote(store, versions.mine);
        // The note gives up its place in the queue, so that the copy reaches the remote before this text
        // leaves it.
        Outbox(store).removeIf(id, EntryState::Conflict);
    }
    const Content outcome = resolution == Resolution::Merge     ? mergedContent(versions, merged, store.now())
                            : resolution == Resolution::Replace ? versions.mine.content
                                                                : versions.theirs.content;
    Document(store, id).commit({versions.mine, versions.theirs}, outcome);
}

} // namespace satchel
