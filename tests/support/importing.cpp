#include "tests/support/importing.h"

#include "app/export/export.h"
#include "app/index/collections.h"
#include "app/index/link_index.h"
#include "app/library/kept_files.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"

#include <QDirIterator>

#include <archive.h>
#include <archive_entry.h>

namespace satchel::test {

Tree::Tree(const Files& files) {
    for (const auto& [inner, bytes] : files) {
        write(inner, bytes);
    }
}

void Tree::write(const QString& inner, const QByteArray& bytes, std::optional<Time> modified) const {
    ensure(QDir().mkpath(QFileInfo(path(inner)).path()), u"cannot make a folder"_s);
    if (!inner.endsWith(u'/')) {
        writeFile(path(inner), bytes);
    }
    QFile file(path(inner));
    ensure(!modified || (file.open(QIODevice::ReadWrite) &&
                         file.setFileTime(toLocalTime(*modified), QFile::FileModificationTime)),
           u"cannot set a file's time"_s);
}

void Tree::rename(const QString& from, const QString& to) const {
    ensure(QDir().mkpath(QFileInfo(path(to)).path()) && !replaceFile(path(from), path(to)),
           u"cannot rename "_s + from);
}

void Tree::remove(const QString& inner) const {
    ensure(QFileInfo(path(inner)).isDir() ? QDir(path(inner)).removeRecursively()
                                          : QFile::remove(path(inner)),
           u"cannot remove "_s + inner);
}

Files Tree::files() const {
    Files found;
    for (QDirIterator all(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); all.hasNext();) {
        const QString file = all.next();
        found[QDir(path()).relativeFilePath(file)] = readFile(file);
    }
    return found;
}

QByteArray archiveOf(const Files& files, const QString& suffix) {
    const Tree scratch;
    const QByteArray path = QFile::encodeName(scratch.path("archive."_L1 + suffix));
    const std::unique_ptr<archive, decltype(&archive_write_free)> out(archive_write_new(),
                                                                      archive_write_free);
    bool isSound = archive_write_set_format_filter_by_ext(out.get(), path.constData()) == ARCHIVE_OK &&
                   archive_write_open_filename(out.get(), path.constData()) == ARCHIVE_OK;
    for (const auto& [name, bytes] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname_utf8(entry.get(), name.toUtf8().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), bytes.size());
        isSound = isSound && archive_write_header(out.get(), entry.get()) == ARCHIVE_OK &&
                  archive_write_data(out.get(), bytes.constData(), bytes.size()) == bytes.size();
    }
    ensure(isSound && archive_write_close(out.get()) == ARCHIVE_OK, u"cannot write the archive"_s);
    return readFile(QFile::decodeName(path));
}

ImportReport Importing::import(const QString& path, const ImportOptions& options) {
    return importNotes({path}, library, progress, options);
}

DocumentId Importing::idOf(const QString& title) {
    return device.change(
        [&](StoreTransaction& store) { return LinkIndex(store.sql).resolve(title).value(); });
}

QByteArray Importing::filesLinkedFrom(const DocumentId& note) {
    return device.change([&](StoreTransaction& store) {
        QByteArrayList all;
        for (const DocumentId& id : KeptFiles(store).attachmentsOf(Library(store).load(note))) {
            all += device.bytesOf(Attachments(store).find(id).value()).value();
        }
        return all.join(' ');
    });
}

Files Importing::exported(const QString& notebook) {
    const Tree target;
    const auto top = notebook.isEmpty() ? std::nullopt : std::optional(device.notebook(notebook));
    const auto problems = must(exportNotes(device.store(), top, target.path(), progress)).problems;
    ensure(problems.empty(), problemsOf(problems));
    return target.files();
}

ImportReport Importing::importFile(const QString& name, const QByteArray& bytes) {
    return import(Tree({{name, bytes}}).path(name));
}

std::vector<SeenNote> Importing::notes() {
    std::vector<SeenNote> all;
    device.change([&](StoreTransaction& store) {
        const auto see = [&](const NoteSummary& row) {
            const Note note = Library(store).load(row.id);
            QString body = note.text().body;
            for (const DocumentId& id : attachmentsIn(body)) {
                const Attachment attachment = Attachments(store).find(id).value();
                body.replace(
                    attachment.address(),
                    u"{%1=%2}"_s.arg(attachment.name, QString::fromUtf8(device.bytesOf(attachment).value())));
            }
            all.push_back({note.text().title, body, NotebookTree(store.sql).path(note.filing().notebook),
                           note.filing().tags, toIsoUtc(note.created()), toIsoUtc(note.modified()),
                           note.formerTitles(), note.filing().isPinned, note.isTrashed()});
        };
        CollectionIndex(store.sql).forEach(Section::All, see);
        CollectionIndex(store.sql).forEach(Section::Trash, see);
    });
    std::ranges::sort(all, {},
                      [](const SeenNote& note) { return std::tie(note.title, note.body, note.created); });
    return all;
}

SeenNote Importing::note(const QString& title) {
    const auto all = notes();
    ensure(std::ranges::count(all, title, &SeenNote::title) == 1, u"not one note is called "_s + title);
    return *std::ranges::find(all, title, &SeenNote::title);
}

QString Importing::bodyBehind(const QString& target) {
    return device.body(
        device.change([&](StoreTransaction& store) { return LinkIndex(store.sql).resolve(target).value(); }));
}

QString Importing::bodiesLinkedFrom(const QString& title) {
    return device.change([&](StoreTransaction& store) {
        LinkIndex index(store.sql);
        QStringList bodies;
        for (const BoundLink& link : index.linksOf(Library(store).load(index.resolve(title).value()))) {
            bodies += link.note ? Library(store).load(*link.note).text().body : u"?"_s;
        }
        return bodies.join(u' ');
    });
}

QStringList Importing::notebooks() {
    QStringList paths;
    for (const auto& notebook : notebookPaths(
             device.change([](StoreTransaction& store) { return CollectionIndex(store.sql).overview(); }))) {
        paths += notebook.path;
    }
    return paths;
}

QString problemsOf(const std::vector<ItemProblem>& problems) {
    QString lines;
    for (const auto& [item, reason] : problems) {
        lines += u"%1: %2\n"_s.arg(item, reason);
    }
    return lines;
}

} // namespace satchel::test
