#include "app/service/library_changes.h"

#include "app/library/attachments.h"
#include "app/notes/kept_file.h"
#include "sync/store/blobs.h"
#include "sync/store/document.h"

namespace satchel {
namespace {

constexpr int mostListed = 200;

void addDifferences(const std::vector<Collection>& some, const std::vector<Collection>& others,
                    LibraryChanges& changes) {
    std::map<QByteArray, const Collection*> byKey;
    for (const Collection& other : others) {
        byKey[other.scope.key()] = &other;
    }
    for (const Collection& one : some) {
        if (const Collection* other = byKey[one.scope.key()]; other != nullptr && *other == one) {
            continue;
        }
        if (one.scope.section == Section::Notebook) {
            changes.notebooks.insert(one.scope.notebook);
        } else if (one.scope.section == Section::Tag) {
            changes.tags.insert(one.name);
        }
    }
}

} // namespace

LibraryChanges changesSince(StoreTransaction& store, LibrarySnapshot& snapshot) {
    const LibrarySnapshot before = snapshot;
    snapshot.change = latestChange(store.sql);
    snapshot.awaitedFiles = Blobs(store).counts().awaited;
    snapshot.filesOnRemote = Blobs(store).countLeftOnRemote();
    LibraryChanges changes{.touchesAttachments = before.awaitedFiles > 0 || snapshot.awaitedFiles > 0 ||
                                                 before.filesOnRemote != snapshot.filesOnRemote};
    if (before.change == snapshot.change) {
        return changes;
    }
    snapshot.collections = CollectionIndex(store.sql).overview();
    changes.touchesCollections = before.collections != snapshot.collections;
    if (changes.touchesCollections) {
        addDifferences(before.collections, snapshot.collections, changes);
        addDifferences(snapshot.collections, before.collections, changes);
    }
    const auto documents =
        before.change ? NoteIndex(store.sql).changesSince(*before.change, mostListed) : std::nullopt;
    changes.areTooManyToList = !documents;
    changes.touchesAttachments = changes.touchesAttachments || !documents;
    for (const auto& [id, note] : documents.value_or(std::vector<NoteChange>())) {
        const QString kind = note ? Note::kind : Document(store, id).head().value_or(Revision()).content.kind;
        if (kind == Note::kind || kind == Content::erased().kind) {
            changes.notes.insert(id);
        }
        changes.touchesAttachments =
            changes.touchesAttachments || kind == Attachment::kind || kind == KeptFile::kind;
        changes.touchesFiles = changes.touchesFiles || kind == KeptFile::kind;
    }
    return changes;
}

} // namespace satchel
