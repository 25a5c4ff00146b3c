#include "app/import/import.h"

#include "app/import/import_paths.h"
#include "app/library/notebooks.h"
#include "app/notes/imported_note.h"
#include "sync/store/document.h"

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

} // namespace

ImportReport importNotes(const QStringList& paths, const SharedLibrary& library, Progress& progress,
                         const ImportOptions& options) {
    ImportWriter importWriter(library, progress, options);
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
