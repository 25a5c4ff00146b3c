#include "app/text/awkward_names.h"

#include "app/text/file_names.h"
#include "app/text/paths.h"
#include "sync/support/result.h"

#include <QHash>
#include <QOperatingSystemVersion>

namespace satchel {

std::vector<std::pair<QString, QString>> awkwardNamesIn(const QStringList& paths) {
    std::vector<std::pair<QString, QString>> found;
    QHash<QString, QString> byKey;
    for (const QString& path : paths) {
        if (QString& first = byKey[pathKey(path)]; first.isEmpty() || first == path) {
            first = path;
        } else {
            found.emplace_back(path,
                               Message::tr("Its name differs from “%1” only in case or in how accents are "
                                           "stored. Both are kept, and on Windows and macOS one of the "
                                           "files gets another name.")
                                   .arg(first));
        }
        if (isForbiddenOnWindows(path)) {
            found.emplace_back(path,
                               Message::tr("Windows does not allow this name. It is kept, and there the "
                                           "file gets another."));
        }
    }
    return found;
}

QString pathForThisSystem(const QString& path) {
    constexpr qsizetype longestName = 255;
    constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    QStringList names = path.split(u'/');
    for (QString& name : names) {
        if ((isWindows && isForbiddenOnWindows(name)) || name.toUtf8().size() > longestName) {
            name = portableFileName(name);
        }
    }
    return names.join(u'/');
}

} // namespace satchel
