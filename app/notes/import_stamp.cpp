#include "app/notes/import_stamp.h"

#include "sync/support/result.h"

#include <QJsonArray>

namespace satchel {
namespace {

constexpr QLatin1StringView importField = "import"_L1;
constexpr QLatin1StringView otherImportsField = "otherImports"_L1;
constexpr QLatin1StringView fingerprintField = "fingerprint"_L1;

} // namespace

ImportStamp ImportStamp::of(const QJsonObject& fields) {
    ImportStamp stamp{.fingerprint = fields[fingerprintField].toString()};
    for (const auto ids = fields[otherImportsField].toArray() + fields[importField].toString();
         const QJsonValue text : ids) {
        if (const auto id = ImportId::parse(text.toString())) {
            stamp.imports.insert(*id);
        }
    }
    return stamp;
}

void ImportStamp::writeTo(QJsonObject& fields) const {
    QJsonArray ids;
    std::ranges::transform(imports, std::back_inserter(ids), &ImportId::text);
    // Inserting an undefined value removes the field.
    const QJsonValue none(QJsonValue::Undefined);
    fields.insert(importField, ids.isEmpty() ? none : ids.takeAt(0));
    fields.insert(otherImportsField, ids.isEmpty() ? none : QJsonValue(ids));
    fields.insert(fingerprintField, fingerprint.isEmpty() ? none : QJsonValue(fingerprint));
}

} // namespace satchel
