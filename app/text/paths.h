#pragma once

#include <QString>

#include <tuple>

// Paths within a folder of notes. They are relative, and have forward slashes.
namespace satchel {

// Empty at the top.
QString folderOf(const QString& path);
QString fileNameOf(const QString& path);
// The file's name without its suffix, with its accents composed.
QString stemOf(const QString& path);
// In lower case, and without its dot.
QString suffixOf(const QString& path);
QString joinedPath(const QString& folder, const QString& name);

// Equal for paths that differ only in case, or in how their accents are composed.
QString pathKey(const QString& path);

// Orders the files that a link in `folder` may mean, the likeliest first.
using PathDistance = std::tuple<bool, qsizetype, qsizetype, QString>;
PathDistance distanceOf(const QString& path, const QString& folder);

} // namespace satchel
