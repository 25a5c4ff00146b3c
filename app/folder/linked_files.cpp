#include "app/folder/linked_files.h"

#include "app/index/file_index.h"
#include "app/library/attachments.h"
#include "app/library/notebooks.h"
#include "app/text/paths.h"
#include "sync/store/blobs.h"
#include "sync/store/document.h"

namespace satchel {
namespace {

QString shortDigestOf(const QString& trait) {
    constexpr qsizetype digits = 12;
    return fileDigestOf(trait.toUtf8()).text.first(digits);
}

} // namespace

void LinkedFile::remember(const QString& trait) {
    constexpr qsizetype mostRemembered = 128;
    const QString remembered = shortDigestOf(trait);
    past.removeAll(remembered);
    past = past.last(std::min(past.size(), mostRemembered - 1)) << remembered;
}

bool LinkedFile::hasHad(const QString& trait) const {
    return past.contains(shortDigestOf(trait));
}

std::vector<FolderLink> activeLinks(Transaction& sql) {
    std::vector<FolderLink> links;
    Rows rows =
        sql.query("SELECT id, path, note FROM folder_links WHERE active ORDER BY note IS NOT NULL, id");
    for (FolderLink link; rows.nextInto(link.id, link.path, link.note);) {
        links.push_back(link);
    }
    return links;
}

void forgetPastFiles(Transaction& sql, const DocumentId& document) {
    sql.run("DELETE FROM folder_files WHERE document = ? AND link IN (SELECT id FROM folder_links) AND "
            "(state <> ? "
            "OR link IN (SELECT id FROM folder_links WHERE NOT active))",
            document, LinkedFile::State::Present);
    sql.run("DELETE FROM held_versions WHERE document = ? AND NOT EXISTS (SELECT 1 FROM folder_files WHERE "
            "link = "
            "holder AND folder_files.document = held_versions.document)",
            document);
}

std::optional<FolderLink> libraryLink(Transaction& sql) {
    const auto links = activeLinks(sql);
    return links.empty() || links.front().note ? std::nullopt : std::optional(links.front());
}

std::optional<LinkedFile> LinkedFiles::find(const DocumentId& document) {
    LinkedFile file{document};
    QString past;
    if (!store_.sql
             .query("SELECT state, path, stamp, digest, revision, wanted, shown, encoding, line_end, "
                    "next_digest, "
                    "next_revision, past FROM folder_files WHERE link = ? AND document = ?",
                    link_.id, document)
             .nextInto(file.state, file.path, file.stamp, file.digest, file.revision, file.wanted, file.shown,
                       file.form.encoding, file.form.lineEnd, file.nextDigest, file.nextRevision, past)) {
        return std::nullopt;
    }
    file.past = past.split(u' ', Qt::SkipEmptyParts);
    return file;
}

std::vector<LinkedFile> LinkedFiles::withKeyOf(const QString& path, LinkedFile::State state) {
    std::vector<LinkedFile> files;
    for (const DocumentId& document :
         store_.sql.column<DocumentId>("SELECT document FROM folder_files INDEXED BY folder_files_by_key "
                                       "WHERE link = ? AND path_key = ? "
                                       "AND state = ?",
                                       link_.id, pathKey(path), state)) {
        files.push_back(*find(document));
    }
    return files;
}

std::vector<LinkedFile> LinkedFiles::all(LinkedFile::State state) {
    std::vector<LinkedFile> files;
    for (const DocumentId& document : store_.sql.column<DocumentId>(
             "SELECT document FROM folder_files WHERE link = ? AND state = ? ORDER BY path", link_.id,
             state)) {
        files.push_back(*find(document));
    }
    return files;
}

std::vector<DocumentId> LinkedFiles::displacedFrom(const QString& path) {
    const QString stem = path.left(path.lastIndexOf(u'.'));
    return store_.sql.column<DocumentId>("SELECT document FROM folder_files WHERE link = ? AND state = ? AND "
                                         "path > ? AND path < ? AND wanted = ?",
                                         link_.id, LinkedFile::State::Present, QString(stem + " ("_L1),
                                         QString(stem + " )"_L1), path);
}

int LinkedFiles::count() {
    return *store_.sql.value<int>("SELECT count(*) FROM folder_files WHERE link = ? AND state = ?", link_.id,
                                  LinkedFile::State::Present);
}

void LinkedFiles::forEachBelow(const QString& path,
                               const std::function<void(const QString&, qint64, const DocumentId&)>& visit) {
    // A zero is the character after the slash.
    Rows rows =
        path.isEmpty()
            ? store_.sql.query("SELECT path, stamp, document FROM folder_files WHERE link = ? AND state = ?",
                               link_.id, LinkedFile::State::Present)
            : store_.sql.query("SELECT path, stamp, document FROM folder_files WHERE link = ? AND state = ? "
                               "AND path >= ? AND path < ?",
                               link_.id, LinkedFile::State::Present, path, QString(path + u'0'));
    QString found;
    qint64 stamp = 0;
    for (DocumentId document; rows.nextInto(found, stamp, document);) {
        if (path.isEmpty() || found == path || found[path.size()] == u'/') {
            visit(found, stamp, document);
        }
    }
}

void LinkedFiles::save(const LinkedFile& file) {
    store_.sql.run("INSERT OR REPLACE INTO folder_files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   link_.id, file.document, file.state, file.path, pathKey(file.path), file.stamp,
                   file.digest, file.revision, file.wanted, file.shown, file.form.encoding, file.form.lineEnd,
                   file.nextDigest, file.nextRevision, file.past.join(u' '));
    RevisionIds held;
    for (const auto& revision : {file.revision, file.nextRevision}) {
        if (revision) {
            held.push_back(*revision);
        }
    }
    History(store_, file.document).hold(link_.id, held);
}

void LinkedFiles::remove(const DocumentId& document) {
    store_.sql.run("DELETE FROM folder_files WHERE link = ? AND document = ?", link_.id, document);
    History(store_, document).hold(link_.id, {});
}

void LinkedFiles::removeAll() {
    store_.sql.run("DELETE FROM folder_files WHERE link = ?", link_.id);
    store_.sql.run("DELETE FROM folder_queue WHERE link = ?", link_.id);
    store_.sql.run("DELETE FROM folder_links WHERE id = ?", link_.id);
    releaseHeldVersions(store_.sql, link_.id);
}

std::vector<DocumentId> LinkedFiles::unqueuedChanges() {
    return store_.sql.column<DocumentId>(
        "SELECT documents.id FROM folder_links CROSS JOIN documents INDEXED BY documents_by_change "
        "LEFT JOIN folder_files ON link = folder_links.id AND document = documents.id "
        "WHERE folder_links.id = ? AND changed > seen AND head IS NOT revision AND "
        "(note IS NULL OR note = documents.id)",
        link_.id);
}

bool LinkedFiles::hasUnqueuedChanges() {
    // Sync counts up without changing a note, and that is not worth a write each time.
    constexpr qint64 mostPassedChanges = 1000;
    const qint64 seen = *store_.sql.value<qint64>("SELECT seen FROM folder_links WHERE id = ?", link_.id);
    return latestChange(store_.sql) - seen > mostPassedChanges || !unqueuedChanges().empty();
}

void LinkedFiles::queueChanges() {
    const NotebookTree tree(store_.sql);
    std::set<DocumentId> notebooks;
    for (const DocumentId& id : unqueuedChanges()) {
        if (const auto notebook = tree.shownAs(id)) {
            notebooks.insert(*notebook);
        } else {
            queue(id);
        }
        // A file whose attachment has been sealed or opened leaves the folder, or comes back.
        if (Attachment::changesOf(Document(store_, id).head().value_or(Revision()).content) > 0) {
            std::ranges::for_each(Blobs(store_).usersOf(id), std::bind_front(&LinkedFiles::queue, this));
        }
    }
    for (const auto& [id, notebook] : tree.all()) {
        if (std::ranges::none_of(tree.lineOf(id),
                                 [&](const DocumentId& each) { return notebooks.contains(each); })) {
            continue;
        }
        for (const DocumentId& twin : tree.documentsOf(id)) {
            std::ranges::for_each(FileIndex(store_.sql).inNotebook(twin),
                                  std::bind_front(&LinkedFiles::queue, this));
        }
    }
    store_.sql.run("UPDATE folder_links SET seen = ? WHERE id = ?", latestChange(store_.sql), link_.id);
}

void LinkedFiles::queue(const DocumentId& document) {
    store_.sql.run("INSERT OR IGNORE INTO folder_queue VALUES (?, ?)", link_.id, document);
}

void LinkedFiles::dequeue(const DocumentId& document) {
    store_.sql.run("DELETE FROM folder_queue WHERE link = ? AND document = ?", link_.id, document);
}

bool LinkedFiles::isQueued(const DocumentId& document) {
    return store_.sql
        .value<bool>("SELECT 1 FROM folder_queue WHERE link = ? AND document = ?", link_.id, document)
        .has_value();
}

std::vector<DocumentId> LinkedFiles::queued() {
    return store_.sql.column<DocumentId>("SELECT document FROM folder_queue LEFT JOIN notes ON id = document "
                                         "WHERE link = ? ORDER BY from_file DESC, created, document",
                                         link_.id);
}

} // namespace satchel
