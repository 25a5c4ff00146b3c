#include "sync/store/store_file.h"

#include "sync/support/sqlite_rows.h"

#include <QDir>

namespace satchel {

Result<QStringList> primaryTables(qsizetype version) {
    Schema schema = storeSchema();
    schema.migrations.resize(std::min<qsizetype>(version, std::ssize(schema.migrations)));
    const auto blank = SqliteDatabase::open(u":memory:"_s, schema);
    if (!blank) {
        return blank.error();
    }
    return (*blank)->read([](Transaction& sql) {
        const auto names = sql.column<QString>(
            "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name = 'sqlite_sequence', name");
        return QStringList(names.begin(), names.end());
    });
}

bool awaitsMigration(const QString& path) {
    const auto version = QFileInfo(path).size() > 0 ? versionOfFile(path) : 0;
    return version && *version > 0 && *version < std::ssize(storeSchema().migrations);
}

bool isDatabaseLost(const QString& path) {
    // SQLite's smallest page. It takes a file of no bytes, or of one, for a new database.
    constexpr qint64 leastBytes = 512;
    const auto isBlank = [&path] { return QFileInfo(path).size() < leastBytes; };
    if (!isBlank()) {
        return false;
    }
    const QDir profile = QFileInfo(path).dir();
    const auto holds = [&profile](const QString& folder, const QString& pattern) {
        return !QDir(profile.filePath(folder)).entryList({pattern}, QDir::Files).isEmpty();
    };
    const bool hadLibrary =
        holds(u"backups"_s, u"daily-*"_s) || holds(u"attachments"_s, u"[0-9a-f]"_s.repeated(64)) ||
        holds(u"secrets"_s, u"file-*"_s) || holds(u"."_s, QFileInfo(path).fileName() + ".before-v*"_L1) ||
        QFileInfo(profile.filePath(u"edited.signal"_s)).size() > 0;
    // Another process may have made the database, and those files, since the first look.
    return hadLibrary && isBlank();
}

} // namespace satchel
