#include "sync/store/encryption.h"

#include "sync/store/blobs.h"

namespace satchel {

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
        binding.isReplacingPlain = true;
    });
    Blobs(store).suspectPlainCopies();
    startOver(store);
}

void notePlainData(Transaction& sql) {
    changeBinding(sql, [](RemoteBinding& binding) { binding.isReplacingPlain = true; });
}

} // namespace satchel
