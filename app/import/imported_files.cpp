#include "app/import/imported_files.h"

#include "app/index/file_index.h"
#include "app/library/kept_files.h"
#include "app/library/library.h"

namespace satchel {

bool keepImportedFile(StoreTransaction& store, FolderLayout& layout, const IncomingVaultFile& incoming,
                      const ImportId& import) {
    KeptFiles files(store);
    KeptFile file = layout.fileAt(incoming.path);
    for (const DocumentId& id : FileIndex(store.sql).named(incoming.path)) {
        const KeptFile other = *files.find(id);
        if (other.isTrashed || (other.path != incoming.path && layout.pathOf(other) != incoming.path)) {
            continue;
        }
        if (other.blob == incoming.attachment.blob.id) {
            return false;
        }
        file.replaces = other.collection == incoming.collection ? id : file.replaces;
    }
    file.attachment = incoming.attachment.id;
    file.blob = incoming.attachment.blob.id;
    file.modified = incoming.modified;
    file.collection = incoming.collection;
    QJsonObject stamp;
    ImportStamp{{import}}.writeTo(stamp);
    files.add(file, stamp, incoming.id);
    if (file.replaces) {
        files.remove(*file.replaces);
    }
    return true;
}

void dropUnreadCopy(StoreTransaction& store, const NoteFile& file) {
    for (const DocumentId& id :
         file.isVerbatim() ? FileIndex(store.sql).named(file.path) : std::vector<DocumentId>()) {
        if (const KeptFile kept = *KeptFiles(store).find(id);
            kept.path == file.path && kept.collection == file.collection) {
            KeptFiles(store).remove(id);
        }
    }
}

void undoImportedFile(StoreTransaction& store, const DocumentId& id) {
    KeptFiles files(store);
    if (const auto replaced = files.find(id).value_or(KeptFile()).replaces) {
        Library(store).undelete({*replaced});
    }
    files.remove(id);
}

} // namespace satchel
