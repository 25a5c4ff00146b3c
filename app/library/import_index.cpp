#include "app/library/import_index.h"

namespace satchel {
namespace {

constexpr QLatin1StringView importField = "import"_L1;
constexpr QLatin1StringView fingerprintField = "fingerprint"_L1;

std::optional<ImportStamp> stampOf(const Content& content) {
    const QJsonObject fields = content.fields.value_or(QJsonObject());
    const auto import = ImportId::parse(fields[importField].toString());
    return import ? std::optional(ImportStamp{*import, fields[fingerprintField].toString()}) : std::nullopt;
}

} // namespace

void ImportStamp::addTo(QJsonObject& fields) const {
    fields[importField] = import.text();
    if (!fingerprint.isEmpty()) {
        fields[fingerprintField] = fingerprint;
    }
}

void ImportIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS imported");
    sql_.run(
        "CREATE TABLE imported (document BLOB PRIMARY KEY, import BLOB NOT NULL, fingerprint TEXT NOT NULL) "
        "WITHOUT ROWID");
    sql_.run("CREATE INDEX imported_by_fingerprint ON imported (fingerprint)");
}

void ImportIndex::update(const DocumentId& id, const std::optional<Content>& former, const Content& content) {
    if (const auto stamp = stampOf(content)) {
        sql_.run("INSERT OR REPLACE INTO imported VALUES (?, ?, ?)", id, stamp->import, stamp->fingerprint);
    } else if (former && stampOf(*former)) {
        sql_.run("DELETE FROM imported WHERE document = ?", id);
    }
}

std::optional<DocumentId> ImportIndex::find(const QString& fingerprint) {
    return sql_.value<DocumentId>("SELECT document FROM imported WHERE fingerprint = ?", fingerprint);
}

std::vector<DocumentId> ImportIndex::madeBy(const ImportId& import) {
    return sql_.column<DocumentId>("SELECT document FROM imported WHERE import = ?", import);
}

} // namespace satchel
