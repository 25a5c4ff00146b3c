#include "sync/store/encryption.h"

#include "sync/store/blobs.h"
#include "sync/store/document.h"
#include "sync/store/outbox.h"

namespace satchel {
namespace {

// A server keeps one version of each document, and this device has just read them all. So it can overwrite
// them without reading them again.
void sendEverythingAgain(StoreTransaction& store) {
    store.sql.run("UPDATE link SET epoch = epoch + 1");
    store.sql.run("UPDATE revisions SET exposure = ? WHERE exposure = ?", UploadState::MaybeSent,
                  UploadState::OnRemote);
    store.sql.run("DELETE FROM outbox WHERE state NOT IN (?, ?)", EntryState::Unverified,
                  EntryState::Rejected);
    store.sql.run("UPDATE documents SET base = NULL, changed = changed + ? "
                  "WHERE id NOT IN (SELECT document FROM outbox)",
                  latestChange(store.sql));
    Outbox(store).addEveryDocument();
}

void noteKeysInUse(StoreTransaction& store, const KeyRing& keys) {
    const bool hasRetired = keys.version() > LibraryKey::firstVersion;
    changeBinding(store.sql, [&](RemoteBinding& binding) {
        binding.keysInUse = keys.ids();
        binding.formerKeys.clear();
        binding.isReplacingCopies = binding.isReplacingCopies || hasRetired;
    });
    if (hasRetired) {
        Blobs(store).suspectRetiredCopies();
    }
}

} // namespace

KeyFiles loadKeyFiles(Transaction& sql) {
    const auto files = sql.column<KeyFile>("SELECT file FROM key_files");
    return {files.begin(), files.end()};
}

void saveKeyFiles(Transaction& sql, const KeyFiles& files) {
    if (loadKeyFiles(sql) == files) {
        return;
    }
    sql.run("DELETE FROM key_files");
    for (const KeyFile& file : files) {
        sql.run("INSERT INTO key_files VALUES (?)", file);
    }
}

void startEncryption(StoreTransaction& store) {
    changeBinding(store.sql, [](RemoteBinding& binding) { binding.encryption = Encryption::Starting; });
}

void enforceEncryption(StoreTransaction& store) {
    changeBinding(store.sql, [](RemoteBinding& binding) {
        binding.encryption = Encryption::On;
        binding.keysInUse.clear();
        binding.isReplacingCopies = true;
    });
    Blobs(store).suspectPlainCopies();
    startOver(store);
}

void startReplacing(StoreTransaction& store, const KeyRing& former) {
    changeBinding(store.sql, [&](RemoteBinding& binding) {
        if (binding.formerKeys.isEmpty() && binding.keysInUse != former.ids()) {
            binding.keysInUse.clear();
        }
        for (const LibraryKey& key : former.current()) {
            binding.formerKeys += key.id().text + u' ';
        }
    });
}

void finishSwitchingKeys(StoreTransaction& store, const KeyRing& keys) {
    const RemoteBinding binding = *loadBinding(store.sql);
    if (binding.encryption == Encryption::Starting) {
        enforceEncryption(store);
    } else if (binding.keysInUse.isEmpty()) {
        startOver(store);
    } else {
        // Files have been sealed anew by now.
        if (!binding.traits.storesFiles) {
            sendEverythingAgain(store);
        }
        Blobs(store).doubtRemote();
    }
    noteKeysInUse(store, keys);
}

void adoptKeys(StoreTransaction& store, const KeyRing& keys) {
    noteKeysInUse(store, keys);
    startOver(store);
}

bool isTrusted(const RemoteBinding& binding, const KeyRing& keys, const LibraryKey& key) {
    return keys.isCurrent(key) || binding.encryption == Encryption::Starting ||
           binding.formerKeys.contains(key.id().text);
}

void noteUnprotectedData(Transaction& sql) {
    changeBinding(sql, [](RemoteBinding& binding) { binding.isReplacingCopies = true; });
}

} // namespace satchel
