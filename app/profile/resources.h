#pragma once

#include <QFile>

namespace satchel {

// A file of the folder resources/, which is compiled into the programs.
inline QString readResource(const QString& path) {
    QFile file(QLatin1StringView(":/") + path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("The resource %s is missing", qUtf8Printable(path));
    }
    return QString::fromUtf8(file.readAll());
}

} // namespace satchel
