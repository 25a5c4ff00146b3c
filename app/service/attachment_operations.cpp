#include "app/service/attachment_operations.h"

#include "app/index/lock_index.h"
#include "app/index/note_index.h"
#include "app/index/notebook_tree.h"
#include "sync/store/blobs.h"

namespace satchel::op {
namespace {

FoundAttachment lookUp(StoreTransaction& store, const DocumentId& id) {
    const BlobFiles files(store.databasePath);
    const auto record = Attachments(store).find(id);
    if (record && !record->isOpen()) {
        return {record};
    }
    if (record && files.has(record->blob)) {
        return {record, files.path(record->blob.id)};
    }
    return {record, {}, record && Blobs(store).isLeftOnRemote(record->blob.id)};
}

} // namespace

Query<FoundAttachments> findAttachments(const std::vector<DocumentId>& ids) {
    return {[=](StoreTransaction& store) {
        FoundAttachments found;
        for (const DocumentId& id : ids) {
            found[id] = lookUp(store, id);
        }
        return found;
    }};
}

Change<FoundAttachment> fetchAttachment(const DocumentId& id) {
    return {[=](StoreTransaction& store) {
        FoundAttachment found = lookUp(store, id);
        if (found.record) {
            Attachments(store).fetchIfMissing(*found.record);
        }
        return found;
    }};
}

Query<std::optional<Seal>> sealForAttachments(const DocumentId& note, const Filing& ifNew) {
    return {[=](StoreTransaction& store) {
        const auto row = NoteIndex(store.sql).find(note);
        const KeyRing held = store.kinds.sealing().keys();
        const bool isLocked = row ? row->isLocked : NotebookTree(store.sql).isLocked(ifNew.notebook);
        const auto lock = isLocked ? LockIndex(store.sql).lockForNew(held) : std::nullopt;
        return lock ? std::optional(Seal::forLock(*lock, held)) : std::nullopt;
    }};
}

Change<Attachment> addAttachment(const QString& name, const std::shared_ptr<AttachmentDraft>& finished) {
    return {[=](StoreTransaction& store) {
        return finished->seal ? Attachments(store).addSealed(name, *finished, *finished->seal)
                              : Attachments(store).add(name, *finished);
    }};
}

Change<> appendAttachment(const DocumentId& note, const Attachment& attachment) {
    return {[=](StoreTransaction& store) { Attachments(store).appendTo(note, attachment); }};
}

} // namespace satchel::op
