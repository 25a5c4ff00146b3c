#include "app/import/import.h"

#include "app/import/import_paths.h"
#include "app/import/imported_files.h"
#include "app/import/note_update.h"
#include "app/library/kept_files.h"
#include "app/library/notebooks.h"
#include "app/notes/imported_note.h"
#include "app/text/paths.h"
#include "sync/store/document.h"

#include <QFileInfo>

namespace satchel {
namespace {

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

// The order of undoing: a file stays for as long as a note that stays links to it.
std::vector<DocumentId> notesFirst(StoreTransaction& store, const ImportId& id) {
    std::vector<DocumentId> made = ImportIndex(store.sql).madeBy(id);
    // The index knows nothing of a version that waits as a conflict.
    for (const DocumentId& disputed : conflictedDocuments(store.sql)) {
        const auto note = Note::from(Document(store, disputed).conflictingHead()->content);
        if (note && importOriginOf(*note).value_or(ImportOrigin()).update == id) {
            made.push_back(disputed);
        }
    }
    std::ranges::stable_partition(
        made, [&](const DocumentId& each) { return NoteIndex(store.sql).find(each).has_value(); });
    return made;
}

QString locationOf(const QStringList& paths) {
    QStringList places;
    for (const QString& path : paths) {
        const QFileInfo source(path);
        places += isNamedAsNote(path) ? source.canonicalPath() : source.canonicalFilePath();
    }
    places.removeDuplicates();
    return importedDigestOf(places.join(u'\n'));
}

} // namespace

ImportReport importNotes(const QStringList& paths, const SharedLibrary& library, Progress& progress,
                         const ImportOptions& options) {
    ImportWriter importWriter(library, progress, options, locationOf(paths));
    try {
        readPaths(paths, library, importWriter, progress);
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
        made = notesFirst(store, id);
        tree.emplace(store.sql);
    });
    progress.total = std::ssize(made);

    UndoneImport undone;
    std::set<DocumentId> linkedFiles;
    const auto undo = [&](StoreTransaction& store, const DocumentId& document) {
        const Revision head = *Document(store, document).head();
        if (head.content.kind == Notebook::kind) {
            undoNotebook(store, *tree, document);
        } else if (const auto file = KeptFile::from(head.content)) {
            if (file->replaces || !linkedFiles.contains(document)) {
                undoImportedFile(store, document);
                ++undone.files;
            }
        } else if (!ImportStamp::of(head.content.fields.value_or(QJsonObject())).imports.contains(id)) {
            ++(undoUpdate(store, document, id) ? undone.reverted : undone.kept);
        } else if (isUntouched(store, document)) {
            Document(store, document).commit({head}, Content{.kind = head.content.kind});
            ++undone.removed;
        } else {
            ++undone.kept;
            std::ranges::copy(KeptFiles(store).linkedFrom(*Note::from(head.content)),
                              std::inserter(linkedFiles, linkedFiles.end()));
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
