#include "sync/support/json.h"

#include <QJsonDocument>

namespace satchel {
namespace {

QByteArray compact(const QJsonDocument& document) {
    QByteArray json = document.toJson(QJsonDocument::Compact);
    // Qt's parser drops a U+FEFF that starts a string, unless it is escaped. One byte is quicker to look for.
    if (json.contains('\xEF')) {
        json.replace("\xEF\xBB\xBF", "\\ufeff");
    }
    return json;
}

} // namespace

QByteArray serialize(const QJsonObject& object) {
    return compact(QJsonDocument(object));
}

QByteArray serialize(const QJsonArray& array) {
    return compact(QJsonDocument(array));
}

QByteArray withMember(const QByteArray& object, QByteArrayView name, const QByteArray& value) {
    QByteArray joined = object.chopped(1);
    return std::move(
        joined.append(object == "{}" ? "\"" : ",\"").append(name).append("\":").append(value).append('}'));
}

std::optional<QJsonObject> parseObject(const QByteArray& json) {
    const auto document = QJsonDocument::fromJson(json);
    return document.isObject() ? std::optional(document.object()) : std::nullopt;
}

} // namespace satchel
