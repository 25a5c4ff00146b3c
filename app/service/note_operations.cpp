#include "app/service/note_operations.h"

#include "app/index/collections.h"
#include "app/index/import_index.h"
#include "app/library/kept_files.h"
#include "app/library/notebooks.h"

namespace satchel::op {
namespace {

void refile(StoreTransaction& store, const NoteEdit& edit, Filing& filing) {
    if (edit.notebook) {
        filing.notebook = Notebooks(store).findOrCreate(*edit.notebook);
    }
    for (const auto removed = normalised({.tags = edit.removedTags}); const QString& tag : removed.tags) {
        filing.tags.removeIf([&](const QString& each) { return nameKey(each) == nameKey(tag); });
    }
    filing.tags += edit.addedTags;
    filing.isPinned = edit.isPinned.value_or(filing.isPinned);
}

} // namespace

Change<DocumentId> createNote(const NoteText& text, const Filing& filing, const QString& path) {
    return {[=](StoreTransaction& store) {
        Filing filed = filing;
        filed.notebook = Notebooks(store).findOrCreate(path, filing.notebook);
        return Library(store).create(text, filed);
    }};
}

Change<> writeBody(const DocumentId& id, const QString& body) {
    return {[=](StoreTransaction& store) { Library(store).writeBody(id, body); }};
}

Change<> editNote(const DocumentId& id, const NoteEdit& edit) {
    return {[=](StoreTransaction& store) {
        Library library(store);
        const Revision head = library.head(id);
        if (edit.title) {
            library.save(id, head, {*edit.title, textOf(head.content).body}, Origin::Edit);
        }
        library.place(id, [&](Placement& note) { refile(store, edit, note.filing); });
    }};
}

Change<Moves> placeNotes(const std::vector<DocumentId>& notes, const Move& move) {
    return {[=](StoreTransaction& store) {
        Moves done;
        for (const DocumentId& note : notes) {
            if (const auto moved = Library(store).place(note, move)) {
                done.moves.push_back(*moved);
            }
        }
        if (const auto first =
                done.moves.empty() ? std::nullopt : NoteIndex(store.sql).find(done.moves.front().to.note)) {
            done.title = first->title;
        }
        return done;
    }};
}

Change<> setTrashed(const DocumentId& id, bool trashed) {
    return {[=](StoreTransaction& store) { Library(store).setTrashed(id, trashed); }};
}

Change<Deleted> emptyTrash() {
    return {[=](StoreTransaction& store) {
        QString title;
        CollectionIndex(store.sql).forEach(Section::Trash, [&title](const NoteSummary& note) {
            title = note.mark == SyncBadge::Conflict ? title : note.title;
        });
        return Deleted{Library(store).emptyTrash(), title, KeptFiles(store).emptyTrash()};
    }};
}

Change<> eraseNotes(const std::vector<DocumentId>& ids) {
    return {[=](StoreTransaction& store) {
        for (const DocumentId& id : ids) {
            Library(store).erase(id);
        }
    }};
}

Change<> undelete(const std::vector<DocumentId>& ids) {
    return {[=](StoreTransaction& store) { Library(store).undelete(ids); }};
}

Change<> resend(const DocumentId& id) {
    return {[=](StoreTransaction& store) { Library(store).resend(id); }};
}

Change<> discardRejected(const DocumentId& id) {
    return {[=](StoreTransaction& store) { Library(store).discardRejected(id); }};
}

Query<bool> hasImport(const ImportId& id) {
    return {[=](StoreTransaction& store) { return !ImportIndex(store.sql).madeBy(id).empty(); }};
}

} // namespace satchel::op
