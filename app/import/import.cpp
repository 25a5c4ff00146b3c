#include "app/import/import.h"

#include "app/import/readers.h"
#include "app/library/notebooks.h"
#include "app/notes/imported_note.h"
#include "sync/store/document.h"

#include <QDir>

namespace satchel {
namespace {

bool hasSuffix(const QString& path, const QString& suffixes) {
    return suffixes.split(u' ').contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool isArchive(const QString& path) {
    return hasSuffix(path, u"jex zip tar tgz gz"_s);
}

QString unknownFormat() {
    return Message::tr(
        "Satchel does not know this format. It imports Markdown and text files, folders, ENEX, JEX, "
        "and the exports of Simplenote and Google Keep.");
}

void readImportSource(ImportSource& importSource, const QString& name, ImportWriter& importWriter) {
    const ImportReport& report = importWriter.report();
    const auto notesSeen = [&report] { return report.imported + report.skipped(); };
    const int notesBefore = notesSeen();
    const size_t problemsBefore = report.problems.size();

    importWriter.begin(importSource);
    // Markdown is last, since the others come with text files of their own.
    for (const auto read : {readJoplin, readSimplenote, readKeep, readEvernote, readMarkdown}) {
        read(importSource, importWriter);
    }
    importWriter.flush();

    const bool hasNotes = notesSeen() > notesBefore;
    const bool isExplained = report.problems.size() > problemsBefore ||
                             (importSource.files().empty() && !importSource.problems().empty());
    if (!hasNotes && importSource.isWhole() && !isExplained) {
        importWriter.complain(name,
                              importSource.files().empty() ? Message::tr("It is empty.") : unknownFormat());
    }
    for (const ItemProblem& problem : importSource.problems()) {
        importWriter.complain(problem.item, problem.reason);
    }
    for (const ImportSource::File& file : importSource.files()) {
        if (file.isTaken) {
            continue;
        }
        if (!importSource.isWhole()) {
            importWriter.complain(file.path, file.size == 0 ? Message::tr("It is empty.") : unknownFormat());
        } else if (isArchive(file.path)) {
            importWriter.complain(
                file.path,
                Message::tr("An archive within a folder or another archive has to be imported by itself."));
        } else if (hasNotes) {
            importWriter.complain(file.path, Message::tr("It is not a note, and no note links to it."));
        }
    }
}

Result<ImportSource> openImportSource(const QFileInfo& source, const SharedLibrary& library,
                                      const Progress& progress) {
    if (!source.exists()) {
        return Error{Cause::NotFound, Message::tr("There is no such file or folder.")};
    }
    if (source.isDir()) {
        return ImportSource::ofFolder(source.filePath(), progress);
    }
    if (!source.isFile() || source.size() == 0) {
        return Error{Cause::Invalid, Message::tr("It is empty.")};
    }
    return ImportSource::ofArchive(source.filePath(), QFileInfo(library.databasePath).path(), progress);
}

bool isUntouched(StoreTransaction& store, const DocumentId& id) {
    Document document(store, id);
    const Revision head = *document.head();
    if (document.conflictingHeadId() || !head.content.fields) {
        return false;
    }
    if (const auto note = Note::from(head.content)) {
        return importOriginOf(*note) ? isAsImported(*note) : head.parents.empty();
    }
    const ImportStamp stamp = ImportStamp::of(*head.content.fields);
    return stamp.fingerprint == Notebooks::fingerprintOf(Notebook::from(*head.content.fields)) ||
           (!stamp.imports.empty() && head.parents.empty());
}

// Another device that imported the same notes may have made a twin of the notebook, which goes too.
void undoNotebook(StoreTransaction& store, const NotebookTree& tree, const DocumentId& id) {
    for (const DocumentId& twin : tree.documentsOf(id)) {
        if (isUntouched(store, twin)) {
            Notebooks(store).setTrashed(twin, true);
        }
    }
}

} // namespace

bool looksLikeNotes(const QString& path) {
    return hasSuffix(path, u"enex jex md markdown"_s) || QFileInfo(path).isDir();
}

ImportReport importNotes(const QStringList& paths, const SharedLibrary& library, Progress& progress) {
    ImportWriter importWriter(library, progress);
    try {
        // Files that were chosen together may link to each other.
        std::map<QString, QStringList> looseByFolder;
        for (const QString& path : paths) {
            const QString name = QDir::toNativeSeparators(path);
            if (const QFileInfo source(path); source.isFile() && !isArchive(path)) {
                looseByFolder[source.absolutePath()] += path;
            } else if (auto importSource = openImportSource(source, library, progress)) {
                readImportSource(*importSource, name, importWriter);
            } else {
                importWriter.complain(name, importSource.error().message);
            }
        }
        for (const auto& [folder, files] : looseByFolder) {
            ImportSource importSource = ImportSource::ofFiles(files);
            readImportSource(importSource, folder, importWriter);
        }
        importWriter.finish();
    } catch (const ImportWriter::Stopped&) {
        // The report says why.
        return importWriter.report();
    }
    return importWriter.report();
}

Result<UndoneImport> undoImport(const ImportId& id, const SharedLibrary& library, Progress& progress) {
    constexpr qsizetype documentsAtATime = 100;
    std::vector<DocumentId> made;
    std::optional<NotebookTree> tree;
    Status status = library.write([&](StoreTransaction& store) {
        made = ImportIndex(store.sql).madeBy(id);
        tree.emplace(store.sql);
    });
    progress.total = std::ssize(made);

    UndoneImport undone;
    const auto undo = [&](StoreTransaction& store, const DocumentId& document) {
        const Revision head = *Document(store, document).head();
        if (head.content.kind == Notebook::kind) {
            undoNotebook(store, *tree, document);
        } else if (isUntouched(store, document)) {
            Document(store, document).commit({head}, Content{.kind = head.content.kind});
            ++undone.removed;
        } else {
            ++undone.kept;
        }
    };
    for (auto next = made.begin(); status && next != made.end() && !progress.isCancelled;) {
        const auto first = std::exchange(next, std::ranges::next(next, documentsAtATime, made.end()));
        status = library.write([&](StoreTransaction& store) {
            std::for_each(first, next, std::bind_front(undo, std::ref(store)));
        });
        progress.done = next - made.begin();
    }
    return status ? Result<UndoneImport>(undone) : status.error();
}

} // namespace satchel
