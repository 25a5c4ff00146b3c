#include "tests/support/openapi.h"

#include "sync/server/api/api.h"
#include "sync/support/json.h"

#include <QJsonArray>

#include <yaml-cpp/yaml.h>

namespace satchel::test {
namespace {

const YAML::Node& description() {
    static const YAML::Node root = YAML::LoadFile(SATCHEL_OPENAPI_FILE);
    return root;
}

QString textOf(const YAML::Node& node) {
    return QString::fromStdString(node.Scalar());
}

YAML::Node resolved(const YAML::Node& node) {
    if (!node || !node["$ref"]) {
        return node;
    }
    const QStringList path = textOf(node["$ref"]).split(u'/');
    return description()["components"][path[2].toStdString()][path[3].toStdString()];
}

QStringList wordsOf(const YAML::Node& node) {
    QStringList words;
    for (const auto& word : node) {
        words += textOf(word);
    }
    return node && node.IsScalar() ? QStringList{textOf(node)} : words;
}

QString typeOf(const QJsonValue& value) {
    static const std::map<QJsonValue::Type, QString> names{
        {QJsonValue::Null, u"null"_s},      {QJsonValue::Bool, u"boolean"_s},
        {QJsonValue::Double, u"integer"_s}, {QJsonValue::String, u"string"_s},
        {QJsonValue::Array, u"array"_s},    {QJsonValue::Object, u"object"_s}};
    return names.at(value.type());
}

// Stricter than JSON Schema: a member that is not described is a departure.
QStringList departures(const QJsonValue& value, const YAML::Node& reference, const QString& where) {
    const YAML::Node schema = resolved(reference);
    if (const YAML::Node choices = schema["anyOf"]) {
        const bool fitsOne =
            std::ranges::any_of(choices.as<std::vector<YAML::Node>>(), [&](const YAML::Node& choice) {
                return departures(value, choice, where).isEmpty();
            });
        return fitsOne ? QStringList() : QStringList{where + " fits no choice"_L1};
    }
    if (!schema["type"]) {
        return {};
    }
    if (!wordsOf(schema["type"]).contains(typeOf(value)) ||
        (schema["enum"] && !wordsOf(schema["enum"]).contains(value.toString()))) {
        return {where + " has another type or value"_L1};
    }
    QStringList found;
    for (const QJsonArray items = value.toArray(); const auto& item : items) {
        found += departures(item, schema["items"], where + "[]"_L1);
    }
    const QJsonObject object = value.toObject();
    for (const QStringList required = wordsOf(schema["required"]); const QString& name : required) {
        found += object.contains(name) ? QStringList() : QStringList{where + " lacks "_L1 + name};
    }
    for (const QStringList names = object.keys(); const QString& name : names) {
        const bool isNamed = schema["properties"] && schema["properties"][name.toStdString()];
        const YAML::Node member =
            isNamed ? schema["properties"][name.toStdString()] : schema["additionalProperties"];
        found += member ? departures(object[name], member, where + u'.' + name)
                        : QStringList{where + " has the undescribed "_L1 + name};
    }
    return found;
}

YAML::Node operationOf(const QByteArray& route) {
    const QByteArrayList parts = route.split(' ');
    return description()["paths"][parts.last().toStdString()][parts.first().toLower().toStdString()];
}

} // namespace

QByteArrayList describedRoutes() {
    QByteArrayList routes;
    for (const auto& path : description()["paths"]) {
        for (const auto& method : path.second) {
            if (textOf(method.first) != "parameters"_L1) {
                routes += textOf(method.first).toUpper().toLatin1() + ' ' + textOf(path.first).toLatin1();
            }
        }
    }
    return routes;
}

bool isDescribedAsOpen(const QByteArray& route) {
    const YAML::Node operation = operationOf(route);
    return operation["security"] && operation["security"].size() == 0;
}

QStringList departuresFromDescription(const HttpRequest& request, const HttpResponse& response) {
    const QByteArray route = server::traitsOf(request).name.toByteArray();
    if (route == "other") {
        return response.status == 404 || response.status == 405 ? QStringList()
                                                                : QStringList{u"no route, yet answered"_s};
    }
    const QString where = u"%1 %2"_s.arg(QString::fromLatin1(route)).arg(response.status);
    const YAML::Node operation = operationOf(route);
    const YAML::Node reply = resolved(operation["responses"][std::to_string(response.status)]);
    const std::string type = response.headers["content-type"].toStdString();
    if (!reply || !reply["content"][type]) {
        return {where + " is not described"_L1};
    }
    QStringList found;
    for (const auto& header : reply["headers"]) {
        if (header.second["required"] &&
            !response.headers.contains(textOf(header.first).toLower().toLatin1())) {
            found += where + " lacks "_L1 + textOf(header.first);
        }
    }
    if (const YAML::Node schema = reply["content"][type]["schema"]) {
        found += departures(parseObject(response.body).value(), schema, where);
    }
    const YAML::Node body = operation["requestBody"];
    if (response.status < 300 && !response.body.contains("urn:satchel:problem") && body &&
        body["content"]["application/json"]) {
        found += departures(parseObject(request.body).value(), body["content"]["application/json"]["schema"],
                            where + " request"_L1);
    }
    return found;
}

} // namespace satchel::test
