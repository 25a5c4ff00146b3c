#include "app/index/file_index.h"

#include "app/index/notebook_tree.h"
#include "app/notes/note_file.h"
#include "app/text/name_key.h"
#include "app/text/paths.h"

namespace satchel {

void FileIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS files");
    sql_.run("DROP TABLE IF EXISTS note_folders");
    sql_.run(R"(CREATE TABLE files (
        id BLOB PRIMARY KEY,
        name TEXT NOT NULL,     -- the key of the path's last name
        path TEXT NOT NULL,
        notebook BLOB,
        inner TEXT NOT NULL,    -- the path within the notebook
        blob TEXT NOT NULL,
        collection TEXT NOT NULL,
        trashed INTEGER NOT NULL
    ) WITHOUT ROWID)");
    sql_.run("CREATE INDEX files_by_name ON files (name)");
    sql_.run("CREATE INDEX files_by_blob ON files (blob)");
    sql_.run("CREATE INDEX files_by_notebook ON files (notebook)");
    sql_.run("CREATE TABLE note_folders (notebook BLOB NOT NULL, folder TEXT NOT NULL, note BLOB NOT NULL, "
             "PRIMARY KEY (notebook, folder, note)) WITHOUT ROWID");
}

void FileIndex::update(const DocumentId& id, const std::optional<Content>& former, const Content& content) {
    const auto placeOf = [](const std::optional<Content>& version) {
        const Note note = (version ? Note::from(*version) : std::nullopt).value_or(Note({}));
        const auto notebook = note.filing().notebook;
        const QString folder = folderOf(fileOf(note).path);
        return notebook && !folder.isEmpty() ? std::optional(std::pair(*notebook, folder)) : std::nullopt;
    };
    if (const auto was = placeOf(former), is = placeOf(content); was != is) {
        if (was) {
            sql_.run("DELETE FROM note_folders WHERE notebook = ? AND folder = ? AND note = ?", was->first,
                     was->second, id);
        }
        if (is) {
            sql_.run("INSERT INTO note_folders VALUES (?, ?, ?)", is->first, is->second, id);
        }
    }
    if (former && former->kind == KeptFile::kind) {
        sql_.run("DELETE FROM files WHERE id = ?", id);
    }
    if (const auto file = KeptFile::from(content)) {
        sql_.run("INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?)", id, nameKey(fileNameOf(file->path)),
                 file->path, file->notebook, file->pathInNotebook(), file->blob, file->collection,
                 file->isTrashed);
    }
}

std::vector<DocumentId> FileIndex::all() {
    return sql_.column<DocumentId>("SELECT id FROM files ORDER BY trashed, path, id");
}

std::vector<DocumentId> FileIndex::named(const QString& path) {
    return sql_.column<DocumentId>(
        "SELECT id FROM files WHERE name = ? AND inner = substr(?, -length(inner)) "
        "ORDER BY trashed, path, id",
        nameKey(fileNameOf(path)), path);
}

std::vector<DocumentId> FileIndex::holding(const BlobId& blob) {
    return sql_.column<DocumentId>("SELECT id FROM files WHERE blob = ? ORDER BY trashed, path, id", blob);
}

std::vector<DocumentId> FileIndex::inNotebook(const DocumentId& notebook) {
    return sql_.column<DocumentId>(
        "SELECT id FROM files WHERE notebook = ? UNION ALL SELECT id FROM notes WHERE notebook = ?", notebook,
        notebook);
}

std::vector<DocumentId> FileIndex::keptIn(const DocumentId& notebook) {
    return sql_.column<DocumentId>("SELECT id FROM files WHERE notebook = ?", notebook);
}

std::vector<DocumentId> FileIndex::trashed() {
    return sql_.column<DocumentId>("SELECT id FROM files WHERE trashed");
}

std::optional<DocumentId> FileIndex::nearest(const Note& source, const QString& path, bool isWiki) {
    Rows rows = sql_.query("SELECT id, path, notebook, inner, collection, trashed FROM files WHERE name = ?",
                           nameKey(fileNameOf(path)));
    const NoteFile own = fileOf(source);
    std::optional<LinkedPath> present;
    // A note that has been moved in Satchel still means the files that lay beside it.
    const LinkedPath original{path, folderOf(own.path)};
    std::optional<std::tuple<bool, bool, LinkedPath::Rank, DocumentId>> best;
    DocumentId id;
    QString stored;
    std::optional<DocumentId> notebook;
    QString inner;
    QString collection;
    for (bool isTrashed = false; rows.nextInto(id, stored, notebook, inner, collection, isTrashed);) {
        if (!present) {
            present = {path, NotebookTree::storedPath(sql_, source.filing().notebook),
                       isWiki || own.isInVault};
        }
        auto rank = own.path.isEmpty() ? std::nullopt : original.rankOf(stored);
        if (!rank) {
            rank = present->rankOf(joinedPath(NotebookTree::storedPath(sql_, notebook), inner));
        } else {
            // That of the note's first place comes before any of its present one.
            rank->first -= 100;
        }
        if (rank) {
            const bool isForeign = !collection.isEmpty() && collection != own.collection;
            const std::tuple candidate(isTrashed, isForeign, *rank, id);
            best = best && *best < candidate ? *best : candidate;
        }
    }
    return best ? std::optional(std::get<DocumentId>(*best)) : std::nullopt;
}

std::optional<DocumentId> FileIndex::resolve(const Note& source, const QString& target, bool isWiki) {
    // A file's name may hold a number sign too.
    const auto whole = nearest(source, target, isWiki);
    return whole || !target.contains(u'#') ? whole
                                           : nearest(source, target.section(u'#', 0, -2).trimmed(), isWiki);
}

QString FileIndex::folderOfSome(const DocumentId& notebook) {
    return sql_.value<QString>("SELECT folder FROM note_folders WHERE notebook = ? LIMIT 1", notebook)
        .value_or(QString());
}

} // namespace satchel
