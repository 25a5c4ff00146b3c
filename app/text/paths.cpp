#include "app/text/paths.h"

#include <QStringList>

#include <algorithm>

namespace satchel {

QString folderOf(const QString& path) {
    return path.first(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
}

QString fileNameOf(const QString& path) {
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

QString stemOf(const QString& path) {
    const QString name = fileNameOf(path);
    return name.left(name.lastIndexOf(u'.')).normalized(QString::NormalizationForm_C);
}

QString suffixOf(const QString& path) {
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot > path.lastIndexOf(u'/') ? path.sliced(dot + 1).toLower() : QString();
}

QString joinedPath(const QString& folder, const QString& name) {
    return folder.isEmpty() || name.isEmpty() ? QString(folder + name) : QString(folder + u'/' + name);
}

QString pathKey(const QString& path) {
    return path.normalized(QString::NormalizationForm_C).toCaseFolded();
}

PathDistance distanceOf(const QString& path, const QString& folder) {
    const QStringList there = pathKey(folderOf(path)).split(u'/', Qt::SkipEmptyParts);
    const QStringList here = pathKey(folder).split(u'/', Qt::SkipEmptyParts);
    const qsizetype shared = std::ranges::mismatch(there, here).in1 - there.begin();
    return {there != here, -shared, there.size(), path};
}

} // namespace satchel
