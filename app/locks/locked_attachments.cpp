#include "app/locks/locked_attachments.h"

#include "app/index/attachment_index.h"
#include "app/index/file_index.h"
#include "app/index/lock_index.h"
#include "app/library/attachment_files.h"
#include "app/notes/kept_file.h"
#include "app/search/attachment_search.h"
#include "sync/store/blobs.h"
#include "sync/store/document.h"
#include "sync/store/outbox.h"

namespace satchel {
namespace {

struct Resealing {
    Attachment attachment;
    // None to open it.
    std::optional<Seal> seal;
};

bool hasOrdinaryUser(StoreTransaction& store, const DocumentId& record) {
    return std::ranges::any_of(notesUsing(store, record), [&](const DocumentId& id) {
        const auto note = NoteIndex(store.sql).find(id);
        return note && !note->isLocked;
    });
}

// For each, whether this device has written such a version.
std::map<DocumentId, bool> usedBySealedVersions(Transaction& sql) {
    std::map<DocumentId, bool> records;
    Rows rows =
        sql.query("SELECT record, max(device = (SELECT device FROM profile)) FROM history INDEXED BY "
                  "history_with_secrecy CROSS JOIN blob_uses USING (document, revision) WHERE secrecy > 0 "
                  "AND secrecy < ? GROUP BY record",
                  Secrecy::Erasing);
    for (std::pair<DocumentId, bool> next; rows.nextInto(next.first, next.second);) {
        records.insert(next);
    }
    return records;
}

// The same for the files that are kept in locked notebooks, whether a note links to them or not.
void addKeptInLockedNotebooks(StoreTransaction& store, std::map<DocumentId, bool>& records) {
    const DeviceId here = thisDevice(store.sql).id;
    for (const DocumentId& notebook : lockedNotebooks(store.sql)) {
        for (const DocumentId& id : FileIndex(store.sql).keptIn(notebook)) {
            const Revision head = *Document(store, id).head();
            records[KeptFile::from(head.content)->attachment] |= head.device == here;
        }
    }
}

std::vector<Resealing> dueResealings(StoreTransaction& store) {
    const KeyRing keys = store.kinds.sealing().keys();
    const auto lock = LockIndex(store.sql).lockForNew(keys);
    if (!lock) {
        return {};
    }
    std::vector<Resealing> due;
    const std::vector<DocumentId> sealed = AttachmentIndex(store.sql).sealed();
    auto used = usedBySealedVersions(store.sql);
    addKeptInLockedNotebooks(store, used);
    for (const auto& [record, isOwn] : used) {
        // Without the key each device would make other bytes of it, so it is left to the one that locked it.
        const bool isDue = (isOwn || !keys.isEmpty()) && !std::ranges::binary_search(sealed, record);
        if (const auto attachment = isDue ? Attachments(store).find(record) : std::nullopt;
            attachment && !hasOrdinaryUser(store, record)) {
            due.push_back({*attachment, Seal::forLock(*lock, keys)});
        }
    }
    const auto released = store.sql.column<DocumentId>("SELECT record FROM records_to_open");
    for (const DocumentId& record : keys.isEmpty() ? std::vector<DocumentId>() : released) {
        const bool isOrdinary =
            used.contains(record) ? hasOrdinaryUser(store, record) : !Blobs(store).usersOf(record).empty();
        if (const auto attachment = isOrdinary ? Attachments(store).find(record) : std::nullopt;
            attachment && attachment->isLocked && attachment->isOpen()) {
            due.push_back({*attachment, std::nullopt});
        }
    }
    return due;
}

// A Satchel server keeps the blobs that a document's latest write has named.
void nameAnew(StoreTransaction& store, const DocumentId& record) {
    const auto binding = loadBinding(store.sql);
    if (!binding || binding->traits.storesFiles) {
        return;
    }
    for (const DocumentId& user : Blobs(store).usersOf(record)) {
        if (const auto entry = Outbox(store).find(user); !entry || entry->state == EntryState::Frozen) {
            Document document(store, user);
            const Revision head = *document.head();
            document.commit({head}, head.content);
        }
    }
}

Status reseal(Store& store, const Resealing& job) {
    const Attachment& attachment = job.attachment;
    const BlobFiles files(store.path());
    if (!files.has(attachment.blob)) {
        return store.write([&](StoreTransaction& open) { Attachments(open).fetchIfMissing(attachment); });
    }
    AttachmentDraft draft(store.path(), job.seal);
    const Status read =
        readAttachment(files, attachment, [&draft](const QByteArray& bytes) { return draft.append(bytes); });
    if (const Status finished = read ? draft.finish() : read; !finished) {
        return finished.error();
    }
    return store.write([&](StoreTransaction& open) {
        // Another device or process may have been quicker.
        if (Attachments(open).find(attachment.id).value_or(Attachment()).blob == attachment.blob) {
            Attachments(open).replace(attachment, draft, job.seal);
            nameAnew(open, attachment.id);
            open.sql.run("DELETE FROM records_to_open WHERE record = ?", attachment.id);
        }
    });
}

} // namespace

void releaseAttachmentsOf(Transaction& sql, const DocumentId& document) {
    sql.run("INSERT OR IGNORE INTO records_to_open SELECT record FROM blob_uses WHERE document = ?",
            document);
}

void keepAttachmentsSealed(Transaction& sql, const DocumentId& document) {
    sql.run("DELETE FROM records_to_open WHERE record IN (SELECT record FROM blob_uses WHERE document = ?)",
            document);
}

Status sealAttachments(Store& store, const Progress& progress) {
    const auto due = store.read(&dueResealings);
    if (!due) {
        return due.error();
    }
    Status outcome = Done{};
    for (auto job = due->begin(); job != due->end() && !progress.isCancelled; ++job) {
        if (const Status done = reseal(store, *job); !done && outcome) {
            // Its own damage must not be taken for the database's.
            outcome = Error{Cause::Storage, u"%1: %2"_s.arg(job->attachment.name, done.error().message)};
        }
    }
    return outcome;
}

} // namespace satchel
