#pragma once

#include <QStringList>

#include <vector>

namespace satchel {

// The paths that another system cannot hold as they are, each with the reason.
std::vector<std::pair<QString, QString>> awkwardNamesIn(const QStringList& paths);

// The path itself, unless this system refuses a name in it.
QString pathForThisSystem(const QString& path);

} // namespace satchel
