#include "app/profile/profile.h"

#include "sync/support/durable_files.h"
#include "sync/support/sqlite_database.h"

#include <QDir>
#include <QStandardPaths>

namespace satchel {

Profile::Profile(const QString& folder)
    // Not AppDataLocation, which differs between the app and the command line.
    : folder_(folder.isEmpty()
                  ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/satchel"_L1
                  : QDir(folder).absolutePath()) {}

Status Profile::prepare() const {
    // A folder that existed may hold other things too, so it stays as it is, and what is ours is restricted.
    const QDir folder(folder_);
    for (const QStringList own = folder.entryList(
             {u"satchel.db*"_s, u"attachments"_s, u"backups"_s, u"secrets"_s, u"settings.ini"_s});
         const QString& name : own) {
        restrictToOwner(folder.filePath(name));
    }
    return makePrivateFolder(folder_);
}

} // namespace satchel
