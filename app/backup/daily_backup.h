#pragma once

#include "app/backup/table_parts.h"
#include "app/profile/profile.h"

#include <QDateTime>
#include <QFileInfo>

#include <set>

namespace satchel {

// One of the backups within a profile: a list of parts, which all lie in the profile's backups/parts. It is
// in backups/ itself, or in a folder that a recovery has set aside. Whoever writes holds backupLockOf().
class DailyBackup {
public:
    // Satchel 0.1.0 copied the whole database instead, to a name that ends in .db.
    static bool isListOfParts(const QString& path) { return path.endsWith(".json"_L1); }
    // Those of the whole profile.
    static QStringList allIn(const Profile& profile);

    explicit DailyBackup(QString path);

    // Writes the parts that are missing or damaged, and then puts the list in its place.
    Status write(const QString& database, const QDateTime& time = {}) const;
    // About how many bytes that would add.
    Result<qint64> bytesToWrite(const QString& database) const;
    // Cause::Damaged if the fault is the backup's.
    Status load(const QString& database) const;
    // Those of the documents that it has.
    Result<std::vector<DocumentId>> documentsAmong(const std::vector<DocumentId>& documents) const;

    // The files among the profile's parts that none of these backups needs.
    static Result<QFileInfoList> partsBeyond(const Profile& profile, const QStringList& backups);
    static Status removeUnusedParts(const Profile& profile);

private:
    struct List {
        int schemaVersion = 0;
        std::vector<TablePart> parts;
    };

    Result<List> readList() const;
    Result<QByteArray> readPart(const BlobId& file) const;
    bool hasPart(const BlobId& file, const QByteArray& bytes) const;
    QString pathOf(const BlobId& file) const { return parts_ + u'/' + file.text; }

    QString path_;
    QString parts_;
};

} // namespace satchel
