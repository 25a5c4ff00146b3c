#include "app/index/lock_index.h"

#include "app/index/notebook_tree.h"
#include "sync/crypto/wrapping.h"

#include <QCryptographicHash>

namespace satchel {

DocumentId LockFile::id() const {
    return DocumentId::fromDigest(
        QCryptographicHash::hash(QString(lock.text + file.text).toUtf8(), QCryptographicHash::Sha256));
}

Content LockFile::content() const {
    return {kind, QJsonObject{{u"file"_s, file.text}, {u"lock"_s, lock.text}}};
}

std::vector<DocumentId> lockedNotebooks(Transaction& sql) {
    if (!NotebookTree::hasLocked(sql)) {
        return {};
    }
    const NotebookTree tree(sql);
    auto notebooks = sql.column<DocumentId>("SELECT id FROM notebooks");
    std::erase_if(notebooks, [&tree](const DocumentId& id) { return !tree.isLocked(id); });
    return notebooks;
}

void LockIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS lock_files");
    sql_.run("CREATE TABLE lock_files (id BLOB PRIMARY KEY, file TEXT NOT NULL, lock TEXT NOT NULL)");
}

void LockIndex::update(const DocumentId& id, const Content& content) {
    sql_.run("DELETE FROM lock_files WHERE id = ?", id);
    const QJsonObject fields = content.fields.value_or(QJsonObject());
    if (const LockFile found{{fields["file"_L1].toString()}, {fields["lock"_L1].toString()}};
        found.id() == id &&
        Wrapping::parse(found.file).value_or(Wrapping{.version = 0}).version == LibraryKey::firstVersion) {
        sql_.run("INSERT OR IGNORE INTO pinned_lock VALUES (1, ?)", found.lock);
        sql_.run("INSERT INTO lock_files VALUES (?, ?, ?)", id, found.file, found.lock);
    }
}

KeyFiles LockIndex::files() {
    const auto all = sql_.column<KeyFile>("SELECT file FROM lock_files");
    return {all.begin(), all.end()};
}

std::vector<DocumentId> LockIndex::documentsWith(const KeyFile& file) {
    return sql_.column<DocumentId>("SELECT id FROM lock_files WHERE file = ?", file);
}

bool LockIndex::knows(const LockId& lock) {
    return sql_.value<bool>("SELECT 1 FROM lock_files WHERE lock = ? LIMIT 1", lock).has_value();
}

void LockIndex::pin(const LockId& lock) {
    sql_.run("UPDATE pinned_lock SET lock = ? WHERE lock <> ?", lock, lock);
}

std::optional<LockId> LockIndex::lockForNew(const KeyRing& held) {
    return held.isEmpty()
               ? sql_.value<LockId>("SELECT lock FROM pinned_lock JOIN lock_files USING (lock) LIMIT 1")
               : lockIdOf(held.primary());
}

} // namespace satchel
