#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace satchel {

// Compact JSON with sorted keys, from which parseObject gives back every string exactly.
QByteArray serialize(const QJsonObject& object);
QByteArray serialize(const QJsonArray& array);

std::optional<QJsonObject> parseObject(const QByteArray& json);

} // namespace satchel
