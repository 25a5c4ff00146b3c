#include "app/index/import_index.h"

#include <QJsonArray>

namespace satchel {
namespace {

ImportStamp stampOf(const Content& content) {
    return ImportStamp::of(content.fields.value_or(QJsonObject()));
}

} // namespace

void ImportIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS imported");
    sql_.run(
        "CREATE TABLE imported (document BLOB NOT NULL, import BLOB NOT NULL, fingerprint TEXT NOT NULL, "
        "PRIMARY KEY (document, import)) WITHOUT ROWID");
    sql_.run("CREATE INDEX imported_by_fingerprint ON imported (fingerprint)");
}

void ImportIndex::update(const DocumentId& id, const std::optional<Content>& former, const Content& content) {
    if (former && !stampOf(*former).imports.empty()) {
        sql_.run("DELETE FROM imported WHERE document = ?", id);
    }
    for (const ImportStamp stamp = stampOf(content); const ImportId& import : stamp.imports) {
        sql_.run("INSERT INTO imported VALUES (?, ?, ?)", id, import, stamp.fingerprint);
    }
}

std::vector<DocumentId> ImportIndex::find(const QString& fingerprint) {
    return sql_.column<DocumentId>("SELECT DISTINCT document FROM imported WHERE fingerprint = ?",
                                   fingerprint);
}

std::vector<DocumentId> ImportIndex::madeBy(const ImportId& import) {
    return sql_.column<DocumentId>("SELECT document FROM imported WHERE import = ?", import);
}

} // namespace satchel
