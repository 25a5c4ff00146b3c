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

// Ends these collisions, for fields that nobody could be asked about. Every device takes the same side.
void settleAlike(FieldMerge& merge, const QJsonObject& mine, const QJsonObject& theirs,
                 const QStringList& names);

// What either side added, and what neither removed, sorted.
QStringList mergeSets(const QStringList& base, const QStringList& mine, const QStringList& theirs);

} // namespace satchel
