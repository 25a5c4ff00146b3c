#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace satchel {

// Compact JSON with sorted keys, from which parseObject gives back every string exactly.
QByteArray serialize(const QJsonObject& object);
QByteArray serialize(const QJsonArray& array);

// Adds a member to an object, where both are JSON already. Parsing them first would cost far more.
QByteArray withMember(const QByteArray& object, QByteArrayView name, const QByteArray& value);

std::optional<QJsonObject> parseObject(const QByteArray& json);

} // namespace satchel
