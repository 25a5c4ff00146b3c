#include "app/workspace/profile.h"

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
    return makePrivateFolder(folder_);
}

} // namespace satchel
