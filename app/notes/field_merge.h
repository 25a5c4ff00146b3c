#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace satchel {

struct FieldMerge {
    // Holds mine for each field that collides.
    QJsonObject fields;
    QStringList collisions;
};

// Takes each field from the side that changed it. With no base, any difference collides.
FieldMerge mergeFields(const std::optional<QJsonObject>& base, const QJsonObject& mine,
                       const QJsonObject& theirs);

// What either side added, and what neither removed, sorted.
QStringList mergeSets(const QStringList& base, const QStringList& mine, const QStringList& theirs);

} // namespace satchel
