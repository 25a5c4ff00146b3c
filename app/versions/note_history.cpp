#include "app/versions/note_history.h"

#include "app/library/link_binder.h"

namespace satchel {

std::vector<Version> timelineOf(StoreTransaction& store, const DocumentId& id) {
    std::vector<Version> timeline;
    for (const Version& version : History(store, id).versions()) {
        if (timeline.empty() || !isContinuedBy(version, timeline.back())) {
            timeline.push_back(version);
        }
    }
    return timeline;
}

Revision loadVersion(StoreTransaction& store, const DocumentId& id, const RevisionId& version) {
    auto found = RevisionLog(store, id).find(version);
    if (!found) {
        throw Rollback({Cause::NotFound, Message::tr("That version is not in the note's history.")});
    }
    return std::move(*found);
}

Comparison compareWithNow(StoreTransaction& store, const DocumentId& id, const Content& earlier) {
    requireOpen(earlier);
    const NotebookTree notebooks(store.sql);
    return compareVersions(
        {showVersion(notebooks, earlier), showVersion(notebooks, Document(store, id).head()->content)});
}

Restored restoreVersion(StoreTransaction& store, const DocumentId& id, const Revision& version,
                        Restoring what) {
    requireOpen(version.content);
    const auto earlier = Note::from(version.content);
    if (!earlier) {
        throw Rollback({Cause::Invalid, Message::tr("That version holds no text to restore.")});
    }
    Document document(store, id);
    if (document.conflictingHeadId()) {
        // The restored text would be merged with the other side, and so not be what was chosen.
        throw Rollback({Cause::Invalid, Message::tr("This note has a conflict. Resolve that first.")});
    }
    const Revision former = *document.head();
    Note note = Note::from(former.content).value_or(*earlier);
    note.edit(earlier->text(), store.now());
    LinkBinder links(store);
    note = links.bound(id, links.withLaterBindings(id, version.id, *earlier), note, Origin::Restore);
    if (what == Restoring::TextAndFiling) {
        note.setFiling(earlier->filing());
    }
    LinkIndex(store.sql).keepLinksWorking(id, former, note, store.now());
    return commitRestore(store, id, former, note.content());
}

Restored commitRestore(StoreTransaction& store, const DocumentId& id, const Revision& head, Content content) {
    const Revision restored = Document(store, id).commit({head}, std::move(content), Origin::Restore);
    // Undoing merges against it, also after the note has been typed in for a while.
    History(store, id).keep(restored.id, Keep::Landmark);
    return {id, head.id, restored.id};
}

void undoRestore(StoreTransaction& store, const Restored& restore) {
    Document(store, restore.document)
        .commit({loadVersion(store, restore.document, restore.restored)},
                loadVersion(store, restore.document, restore.former).content, Origin::Restore);
}

bool isOwnRestore(StoreTransaction& store, const RevisionId& from, const Revision& to) {
    return to.origin == Origin::Restore && to.device == thisDevice(store.sql).id &&
           to.parents == RevisionIds{from};
}

} // namespace satchel
