#include "sync/support/json.h"

#include <QJsonDocument>

namespace satchel {
namespace {

QByteArray compact(const QJsonDocument& document) {
    // Qt's parser drops a U+FEFF that starts a string, unless it is escaped.
    return document.toJson(QJsonDocument::Compact).replace("\xEF\xBB\xBF", "\\ufeff");
}

} // namespace

QByteArray serialize(const QJsonObject& object) {
    return compact(QJsonDocument(object));
}

QByteArray serialize(const QJsonArray& array) {
    return compact(QJsonDocument(array));
}

std::optional<QJsonObject> parseObject(const QByteArray& json) {
    const auto document = QJsonDocument::fromJson(json);
    return document.isObject() ? std::optional(document.object()) : std::nullopt;
}

} // namespace satchel
