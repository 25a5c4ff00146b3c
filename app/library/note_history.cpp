#include "app/library/note_history.h"

#include "app/library/links.h"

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
    const NotebookTree notebooks(store.sql);
    return compareVersions(
        {showVersion(notebooks, earlier), showVersion(notebooks, Document(store, id).head()->content)});
}

Restored restoreVersion(StoreTransaction& store, const DocumentId& id, const Revision& version) {
    auto note = Note::from(version.content);
    if (!note) {
        throw Rollback({Cause::Invalid, Message::tr("That version holds no text to restore.")});
    }
    note->edit(note->text(), store.now());
    Document document(store, id);
    if (document.rivalId()) {
        // The restored text would be merged with the other side, and so not be what was chosen.
        throw Rollback({Cause::Invalid, Message::tr("This note has a conflict. Resolve that first.")});
    }
    const Revision former = *document.head();
    note->setFormerTitles(Note::from(former.content).value_or(*note).formerTitles());
    LinkIndex(store.sql).keepLinksWorking(id, former, *note, store.now());
    return {id, former.id, document.commit({former}, note->content(), Origin::Restore).id};
}

void undoRestore(StoreTransaction& store, const Restored& restore) {
    Document(store, restore.document)
        .commit({loadVersion(store, restore.document, restore.restored)},
                loadVersion(store, restore.document, restore.former).content, Origin::Restore);
}

} // namespace satchel
