#pragma once

#include "app/library/library.h"
#include "sync/store/document.h"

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

// The statements that turn a profile back into one of version 1.
inline QStringList undoingSecondVersion() {
    return {u"DROP TABLE merge_bases"_s,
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

inline int revisionsOf(StoreTransaction& store, const DocumentId& id) {
    return *store.sql.value<int>("SELECT count(*) FROM revisions WHERE document = ?", id);
}

} // namespace satchel::test
