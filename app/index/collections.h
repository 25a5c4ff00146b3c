#pragma once

#include "app/index/note_index.h"
#include "app/index/notebook_tree.h"
#include "app/profile/settings.h"

namespace satchel {

// Which notes are listed.
struct Scope {
    Scope(Section of = Section::All) : section(of) {}
    // The notes that name this one document. The overview has each notebook with its twins.
    static Scope ofNotebook(const DocumentId& id);
    static Scope ofTag(const QString& name);

    bool holds(const NoteSummary& note) const;
    // What a new note needs to be listed here.
    Filing filing() const;
    QByteArray key() const;
    bool operator==(const Scope& other) const { return key() == other.key() && twins == other.twins; }
    // Itself, or for a notebook a scope for each of its documents.
    std::vector<Scope> parts() const;

    Section section;
    DocumentId notebook;
    // The notebook's other documents.
    std::vector<DocumentId> twins;
    QString tag;
};

bool comesBefore(Sorting sorting, const NoteSummary& note, const NoteSummary& other);

// A row of the sidebar.
struct Collection {
    Scope scope;
    // Only for a notebook or a tag.
    QString name;
    int depth = 0;
    int count = 0;
    // A notebook that was renamed or moved differently elsewhere.
    bool hasConflict = false;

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

// Every scope's notes in every order, and their counts; derived from the documents.
class CollectionIndex {
public:
    explicit CollectionIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    void add(const NoteSummary& note);
    void remove(const DocumentId& id);

    // Starting after the given row.
    std::vector<NoteSummary> page(const Scope& scope, Sorting sorting,
                                  const std::optional<NoteSummary>& after, int limit);
    void forEach(const Scope& scope, const std::function<void(const NoteSummary&)>& visit);
    std::vector<DocumentId> notesIn(const Scope& scope);
    // All notes, pinned, conflicts, the notebooks as a tree, the tags, and the trash.
    std::vector<Collection> overview();

private:
    std::vector<DocumentId> idsAfter(const Scope& part, Sorting sorting,
                                     const std::optional<NoteSummary>& after, int limit);
    int count(const Scope& scope);
    void appendNotebooks(std::vector<Collection>& collections);

    Transaction& sql_;
};

} // namespace satchel
