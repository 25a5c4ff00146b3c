#include "sync/support/json.h"

#include <QJsonDocument>
#include <QStringDecoder>

#include <simdjson.h>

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

QString textOfJson(std::string_view utf8) {
    const QByteArrayView bytes(utf8);
    // QString::fromUtf8 would drop it.
    return bytes.startsWith("\xEF\xBB\xBF")
               ? QString(QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(bytes))
               : QString::fromUtf8(bytes);
}

QJsonValue valueOfJson(simdjson::dom::element element);

QJsonObject objectOfJson(simdjson::dom::object parsed) {
    std::vector<simdjson::dom::key_value_pair> members;
    members.reserve(parsed.size());
    for (const simdjson::dom::key_value_pair member : parsed) {
        members.push_back(member);
    }
    // In any other order, each insertion would move the members after it.
    if (!std::ranges::is_sorted(members, {}, &simdjson::dom::key_value_pair::key)) {
        std::ranges::stable_sort(members, {}, &simdjson::dom::key_value_pair::key);
    }
    QJsonObject object;
    for (const auto& [key, value] : members) {
        object.insert(textOfJson(key), valueOfJson(value));
    }
    return object;
}

QJsonValue valueOfJson(simdjson::dom::element element) {
    using enum simdjson::dom::element_type;
    switch (element.type()) {
    case OBJECT:
        return objectOfJson(element.get_object().value_unsafe());
    case ARRAY: {
        QJsonArray array;
        for (const simdjson::dom::array items = element.get_array().value_unsafe(); const auto item : items) {
            array.append(valueOfJson(item));
        }
        return array;
    }
    case STRING:
        return textOfJson(element.get_string().value_unsafe());
    case INT64:
        return qint64{element.get_int64().value_unsafe()};
    case BOOL:
        return element.get_bool().value_unsafe();
    case NULL_VALUE:
        return QJsonValue::Null;
    default:
        return element.get_double().value_unsafe();
    }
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
    simdjson::dom::parser parser;
    if (simdjson::dom::object parsed;
        parser.parse(json.constData(), json.size()).get(parsed) == simdjson::SUCCESS) {
        return objectOfJson(parsed);
    }
    // A note may hold half of a surrogate pair, which only Qt's much slower parser takes.
    const auto document = QJsonDocument::fromJson(json);
    return document.isObject() ? std::optional(document.object()) : std::nullopt;
}

} // namespace satchel
