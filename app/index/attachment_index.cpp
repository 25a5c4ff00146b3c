#include "app/index/attachment_index.h"

#include "app/index/tokens.h"

namespace satchel {

void AttachmentIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS attachment_texts");
    sql_.run("DROP TABLE IF EXISTS search_attachments");
    sql_.run("DROP TABLE IF EXISTS sealed_attachments");
    sql_.run("CREATE TABLE sealed_attachments (record BLOB PRIMARY KEY) WITHOUT ROWID");
    sql_.run(R"(CREATE TABLE attachment_texts (
        number INTEGER PRIMARY KEY,
        record BLOB NOT NULL UNIQUE,
        name TEXT NOT NULL,
        text TEXT               -- null until the file has been read
    ))");
    sql_.run("CREATE INDEX attachments_unread ON attachment_texts (number) WHERE text IS NULL");
    sql_.run(
        "CREATE VIRTUAL TABLE search_attachments USING fts5(name, text, content = '', tokenize = ascii)");
}

void AttachmentIndex::insert(const DocumentId& record, const QString& name,
                             const std::optional<QString>& text) {
    sql_.run("INSERT INTO attachment_texts (record, name, text) VALUES (?, ?, ?)", record, name, text);
    sql_.run("INSERT INTO search_attachments (rowid, name, text) VALUES (last_insert_rowid(), ?, ?)",
             joinedTokens(name), joinedTokens(text.value_or(QString())));
}

// SQLite may end a text at a null character, and the entry could then not be removed.
void AttachmentIndex::add(const DocumentId& record, const QString& name) {
    insert(record, QString(name).replace(QChar::Null, u' '), std::nullopt);
}

void AttachmentIndex::addSealed(const DocumentId& record) {
    sql_.run("INSERT OR IGNORE INTO sealed_attachments VALUES (?)", record);
}

std::vector<DocumentId> AttachmentIndex::sealed() {
    return sql_.column<DocumentId>("SELECT record FROM sealed_attachments ORDER BY record");
}

void AttachmentIndex::removeTraces() {
    sql_.run("INSERT INTO search_attachments (search_attachments) VALUES ('optimize')");
}

void AttachmentIndex::remove(const DocumentId& record) {
    sql_.run("DELETE FROM sealed_attachments WHERE record = ?", record);
    if (const auto former = find(record)) {
        sql_.run("INSERT INTO search_attachments (search_attachments, rowid, name, text) "
                 "SELECT 'delete', number, ?, ? FROM attachment_texts WHERE record = ?",
                 joinedTokens(former->name), joinedTokens(former->text), record);
        sql_.run("DELETE FROM attachment_texts WHERE record = ?", record);
    }
}

std::vector<DocumentId> AttachmentIndex::unread() {
    return sql_.column<DocumentId>(
        "SELECT record FROM attachment_texts WHERE text IS NULL AND EXISTS (SELECT 1 FROM blob_uses WHERE "
        "blob_uses.record = attachment_texts.record) ORDER BY number DESC");
}

void AttachmentIndex::setText(const DocumentId& record, const QString& text) {
    if (const auto former = find(record)) {
        remove(record);
        insert(record, former->name, QString(text).replace(QChar::Null, u' '));
    }
}

void AttachmentIndex::forgetUnusedTexts() {
    for (const DocumentId& record : sql_.column<DocumentId>(
             "SELECT record FROM attachment_texts WHERE NOT EXISTS (SELECT 1 FROM blob_uses WHERE "
             "blob_uses.record = attachment_texts.record) AND text <> ''")) {
        const QString name = find(record)->name;
        remove(record);
        insert(record, name, std::nullopt);
    }
}

std::vector<DocumentId> AttachmentIndex::matching(const QString& match) {
    return sql_.column<DocumentId>(
        "SELECT record FROM search_attachments(?) JOIN attachment_texts ON number = "
        "search_attachments.rowid ORDER BY search_attachments.rowid DESC",
        match);
}

std::optional<AttachmentText> AttachmentIndex::find(const DocumentId& record) {
    AttachmentText found{record};
    return sql_.query("SELECT name, text FROM attachment_texts WHERE record = ?", record)
                   .nextInto(found.name, found.text)
               ? std::optional(found)
               : std::nullopt;
}

} // namespace satchel
