#include "app/service/notebook_operations.h"

#include "app/index/collections.h"

namespace satchel::op {

Change<MadeNotebook> findOrCreateNotebook(const QString& path, const std::optional<DocumentId>& parent) {
    return {[=](StoreTransaction& store) {
        const NotebookTree before(store.sql);
        const auto id = Notebooks(store).findOrCreate(path, parent);
        std::vector<DocumentId> made = NotebookTree(store.sql).lineOf(id);
        std::erase_if(made, [&before](const DocumentId& each) { return before.all().contains(each); });
        return MadeNotebook{id, made};
    }};
}

Change<Relocation> renameNotebook(const DocumentId& id, const QString& name) {
    return {[=](StoreTransaction& store) { return Notebooks(store).rename(id, name); }};
}

Change<Relocation> moveNotebook(const DocumentId& id, const std::optional<DocumentId>& parent) {
    return {[=](StoreTransaction& store) { return Notebooks(store).move(id, parent); }};
}

Change<Relocation> moveNotebook(const QString& path, const QString& newPath) {
    return {[=](StoreTransaction& store) {
        return Notebooks(store).moveToPath(Notebooks(store).find(path), newPath);
    }};
}

Change<> undoRelocation(const Relocation& relocation) {
    return {[=](StoreTransaction& store) { Notebooks(store).undo(relocation); }};
}

Change<HiddenNotebook> hideNotebook(const DocumentId& id) {
    return {[=](StoreTransaction& store) {
        HiddenNotebook hidden{Notebooks(store).branch(id)};
        for (const DocumentId& each : hidden.documents) {
            Notebooks(store).setTrashed(each, true);
            std::ranges::copy(CollectionIndex(store.sql).notesIn(Scope::ofNotebook(each)),
                              std::back_inserter(hidden.notes));
        }
        return hidden;
    }};
}

Change<> setNotebooksTrashed(const std::vector<DocumentId>& documents, bool trashed) {
    return {[=](StoreTransaction& store) {
        for (const DocumentId& each : documents) {
            Notebooks(store).setTrashed(each, trashed);
        }
    }};
}

} // namespace satchel::op
