#pragma once

#include "app/library/library.h"
#include "sync/store/compression.h"
#include "sync/store/document.h"
#include "tests/support/raw_database.h"

namespace satchel::test {

// Gives a note so many more revisions that were sent once, as typing online for a long time does, and then an
// edit. Only the graph of those is left, as after thinning.
inline void addLongPast(StoreTransaction& store, const DocumentId& id, int revisions, const QString& body) {
    Revision last = Library(store).head(id);
    std::vector<Lineage> past;
    for (int count = 0; count < revisions; ++count) {
        last.parents = {std::exchange(last.id, RevisionId::generate(*store.environment.random))};
        past.push_back({last.id, last.parents});
    }
    RevisionLog(store, id).addFromRemote(past);
    Note note = *Note::from(last.content);
    note.edit({note.text().title, body}, store.now());
    Document(store, id).commit({last}, note.content());
}

inline QStringList undoingSecondVersion() {
    return {
        u"DROP TABLE merge_bases"_s,
        u"DROP TABLE graph_cuts"_s,
        u"ALTER TABLE history ADD COLUMN compressed INTEGER NOT NULL DEFAULT 0"_s,
        u"ALTER TABLE history RENAME COLUMN payload TO moved"_s,
        u"ALTER TABLE history ADD COLUMN payload BLOB NOT NULL DEFAULT x''"_s,
        u"UPDATE history SET payload = moved"_s,
        u"ALTER TABLE history DROP COLUMN moved"_s,
        u"CREATE TABLE outbox_payloads AS SELECT outbox.position, envelope, payload FROM outbox JOIN history "
        "USING (document, revision) WHERE envelope IS NOT NULL"_s,
        u"ALTER TABLE outbox DROP COLUMN envelope"_s,
        u"DROP TABLE deferred_merges"_s,
        u"DROP TABLE write_pauses"_s,
        u"DROP TABLE held_versions"_s,
        u"DROP TABLE folder_links"_s,
        u"DROP TABLE folder_queue"_s,
        u"DROP TABLE folder_files"_s,
        u"ALTER TABLE link DROP COLUMN stores_files"_s,
        u"ALTER TABLE profile DROP COLUMN proxy_credential"_s,
        u"ALTER TABLE profile DROP COLUMN fetching"_s,
        u"ALTER TABLE blobs DROP COLUMN wanted"_s,
        u"DROP INDEX blobs_left_on_remote"_s,
        u"ALTER TABLE link DROP COLUMN former_keys"_s,
        u"ALTER TABLE remote_files DROP COLUMN key"_s,
        u"ALTER TABLE blobs DROP COLUMN key_version"_s,
        u"DROP INDEX history_with_secrecy"_s,
        u"ALTER TABLE history DROP COLUMN secrecy"_s,
        u"DROP TABLE purges"_s,
        u"DROP TABLE released_records"_s,
        u"DROP TABLE records_to_open"_s,
        u"DROP TABLE pinned_lock"_s,
        u"DROP TABLE spent_blobs"_s,
        u"PRAGMA user_version = 1"_s};
}

// Turns a profile back into one of version 1.
inline void undoSecondVersion(const RawDatabase& raw) {
    for (int position = 0;
         (position =
              raw.run(u"SELECT min(position) FROM history WHERE position > %1"_s.arg(position)).toInt());) {
        const QString row = u" WHERE position = %1"_s.arg(position);
        const QByteArray plain = decompressed(raw.run("SELECT payload FROM history"_L1 + row).toByteArray());
        raw.run(u"UPDATE history SET payload = x'%1'"_s.arg(QLatin1StringView(plain.toHex())) + row);
    }
    for (const QStringList statements = undoingSecondVersion(); const QString& statement : statements) {
        raw.run(statement);
    }
}

inline int revisionsOf(StoreTransaction& store, const DocumentId& id) {
    return *store.sql.value<int>("SELECT count(*) FROM revisions WHERE document = ?", id);
}

} // namespace satchel::test
