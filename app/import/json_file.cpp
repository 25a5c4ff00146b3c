#include "app/import/json_file.h"

#include "app/text/line_breaks.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace satchel {

QString startOf(const ImportSource& importSource, ImportSource::File& file) {
    const auto start = importSource.read(file, 1);
    const QByteArray bytes = start ? *start : QByteArray();
    return QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8))(bytes);
}

bool mentions(const ImportSource& importSource, ImportSource::File& file, const QStringList& keys) {
    const QString text = startOf(importSource, file);
    return std::ranges::any_of(keys,
                               [&text](const QString& key) { return text.contains(u'"' + key + u'"'); });
}

Result<QJsonObject> readJsonObject(const ImportSource& importSource, ImportSource::File& file) {
    constexpr qint64 mostBytes = qint64{256} << 20;
    const auto text = file.size > mostBytes
                          ? Error{Cause::TooLarge, Message::tr("A JSON file can hold at most 256 MiB.")}
                          : importSource.readText(file, mostBytes);
    if (!text) {
        return text.error();
    }
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(text->toUtf8(), &error);
    if (!document.isObject()) {
        return Error{Cause::Invalid,
                     Message::tr("Its JSON is cut short or damaged (%1).").arg(error.errorString())};
    }
    return document.object();
}

QString textIn(const QJsonValue& value) {
    return withPlainBreaks(value.toString());
}

} // namespace satchel
