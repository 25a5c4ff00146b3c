#pragma once

#include "app/index/note_index.h"
#include "app/index/notebook_tree.h"
#include "app/notes/saved_search.h"
#include "app/profile/settings.h"

namespace satchel {

// Which notes are listed.
struct Scope {
    Scope(Section of = Section::All) : section(of) {}
    // The notes that name this one document. The overview has each notebook with its twins.
    static Scope ofNotebook(const DocumentId& id);
    static Scope ofTag(const QString& name);

    static Scope ofSearch(const DocumentId& id, const QString& query);

    bool holds(const NoteSummary& note) const;
    // Other lists leave out the archived notes that they hold.
    bool listsArchived() const;
    // What a new note needs to be listed here.
    Filing filing() const;
    QByteArray key() const;
    bool operator==(const Scope& other) const;
    // A scope for itself, for each twin, and for each part of the others.
    std::vector<Scope> parts() const;

    Section section;
    DocumentId notebook;
    // The notebook's other documents.
    std::vector<DocumentId> twins;
    QString tag;
    // A saved search's document, and what it asks.
    DocumentId search;
    QString query;
    // Notebooks and tags whose notes are listed too.
    std::vector<Scope> others;
};

bool comesBefore(Sorting sorting, const NoteSummary& note, const NoteSummary& other);

// A row of the sidebar.
struct Collection {
    Scope scope;
    // Only for a notebook, a tag or a saved search.
    QString name;
    int depth = 0;
    int count = 0;
    // A notebook that was renamed or moved differently elsewhere.
    bool hasConflict = false;
    bool isLocked = false;

    bool operator==(const Collection&) const = default;
};

struct NotebookPath {
    bool standsFor(const std::optional<DocumentId>& notebook) const {
        return notebook && (*notebook == id || std::ranges::count(twins, *notebook) > 0);
    }

    DocumentId id;
    QString path;
    int count = 0;
    std::vector<DocumentId> twins;
};

std::vector<NotebookPath> notebookPaths(const std::vector<Collection>& overview);
// Empty if there is no such notebook.
QString pathOfNotebook(const std::vector<NotebookPath>& paths, const std::optional<DocumentId>& notebook);
// With the notebooks that are inside any of its own.
Scope withInnerNotebooks(Scope scope, const std::vector<Collection>& overview);

// Every scope's notes in every order, and their counts; derived from the documents.
class CollectionIndex {
public:
    explicit CollectionIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    void update(const std::optional<NoteSummary>& former, const std::optional<NoteSummary>& note);
    // With none, it removes it.
    void setSearch(const DocumentId& id, const std::optional<SavedSearch>& search);

    // Starting after the given row.
    std::vector<NoteSummary> page(const Scope& scope, Sorting sorting,
                                  const std::optional<NoteSummary>& after, int limit);
    void forEach(const Scope& scope, const std::function<void(const NoteSummary&)>& visit);
    std::vector<DocumentId> notesIn(const Scope& scope);
    // The first of these notes in the scope's order.
    std::vector<DocumentId> sorted(const std::vector<DocumentId>& notes, const Scope& scope, Sorting sorting,
                                   int limit);
    // All notes, pinned, conflicts, any open tasks, the saved searches, the notebooks and the tags as trees,
    // the archive, and the trash.
    std::vector<Collection> overview();

private:
    std::vector<DocumentId> idsAfter(const Scope& part, Sorting sorting,
                                     const std::optional<NoteSummary>& after, int limit);
    int count(const Scope& scope);
    void appendSearches(std::vector<Collection>& collections);
    void appendNotebooks(const NotebookTree& tree, std::vector<Collection>& collections);
    void appendTags(std::vector<Collection>& collections);

    Transaction& sql_;
};

} // namespace satchel
