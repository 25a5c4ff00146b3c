#pragma once

#include "app/account/settings.h"
#include "app/library/note_index.h"
#include "app/library/notebooks.h"

namespace satchel {

// Which notes are listed.
struct Scope {
    Scope(Section of = Section::All) : section(of) {}
    static Scope ofNotebook(const DocumentId& id);
    static Scope ofTag(const QString& name);

    bool holds(const NoteSummary& note) const;
    // What a new note needs to be listed here.
    Filing filing() const;
    QByteArray key() const;
    bool operator==(const Scope& other) const { return key() == other.key(); }

    Section section;
    DocumentId notebook;
    QString tag;
};

bool comesBefore(Sorting sorting, const NoteSummary& note, const NoteSummary& other);

// A row of the sidebar.
struct Shelf {
    Scope scope;
    // Only for a notebook or a tag.
    QString name;
    int depth = 0;
    int count = 0;

    bool operator==(const Shelf&) const = default;
};

struct NotebookPath {
    DocumentId id;
    QString path;
    int count = 0;
};

std::vector<NotebookPath> notebookPaths(const std::vector<Shelf>& overview);

// Every scope's notes in every order, and their counts; derived from the documents.
class Shelves {
public:
    explicit Shelves(Transaction& sql) : sql_(sql) {}

    void recreate();
    void add(const NoteSummary& note);
    void remove(const DocumentId& id);

    // Starting after the given row.
    std::vector<NoteSummary> page(const Scope& scope, Sorting sorting,
                                  const std::optional<NoteSummary>& after, int limit);
    void forEach(const Scope& scope, const std::function<void(const NoteSummary&)>& visit);
    std::vector<DocumentId> notesIn(const Scope& scope);
    // All notes, pinned, conflicts, the notebooks as a tree, the tags, and the trash.
    std::vector<Shelf> overview();

private:
    int count(const Scope& scope);
    void appendNotebooks(std::vector<Shelf>& shelves);

    Transaction& sql_;
};

} // namespace satchel
