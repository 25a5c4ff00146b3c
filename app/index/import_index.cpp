#include "app/index/import_index.h"

#include "app/notes/imported_note.h"

#include <QJsonArray>

namespace satchel {
namespace {

ImportStamp stampOf(const Content& content) {
    return ImportStamp::of(content.fields.value_or(QJsonObject()));
}

ImportOrigin originOf(const Content& content) {
    return importOriginOf(Note(content.fields.value_or(QJsonObject()))).value_or(ImportOrigin());
}

std::set<ImportId> importsOf(const Content& content) {
    std::set<ImportId> imports = stampOf(content).imports;
    if (const auto update = originOf(content).update) {
        imports.insert(*update);
    }
    return imports;
}

} // namespace

void ImportIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS imported");
    sql_.run(
        "CREATE TABLE imported (document BLOB NOT NULL, import BLOB NOT NULL, fingerprint TEXT NOT NULL, "
        "key TEXT NOT NULL, PRIMARY KEY (document, import)) WITHOUT ROWID");
    sql_.run("CREATE INDEX imported_by_key ON imported (key)");
    sql_.run("CREATE INDEX imported_by_fingerprint ON imported (fingerprint)");
}

void ImportIndex::update(const DocumentId& id, const std::optional<Content>& former, const Content& content) {
    if (former && !importsOf(*former).empty()) {
        sql_.run("DELETE FROM imported WHERE document = ?", id);
    }
    for (const ImportId& import : importsOf(content)) {
        sql_.run("INSERT INTO imported VALUES (?, ?, ?, ?)", id, import, stampOf(content).fingerprint,
                 originOf(content).key);
    }
}

std::vector<DocumentId> ImportIndex::find(const QString& fingerprint) {
    return sql_.column<DocumentId>("SELECT DISTINCT document FROM imported WHERE fingerprint = ?",
                                   fingerprint);
}

std::vector<DocumentId> ImportIndex::keyed(const QString& key) {
    return sql_.column<DocumentId>("SELECT DISTINCT document FROM imported WHERE key = ?", key);
}

bool ImportIndex::isEmpty() {
    return !sql_.value<bool>("SELECT 1 FROM imported LIMIT 1");
}

std::vector<DocumentId> ImportIndex::madeBy(const ImportId& import) {
    return sql_.column<DocumentId>("SELECT document FROM imported WHERE import = ?", import);
}

} // namespace satchel
