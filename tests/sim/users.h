#pragma once

#include "tests/sim/ledger.h"
#include "tests/support/fleet.h"

namespace satchel::test {

// A person at one device. Whatever they commit goes into the ledger; a write that fails does not.
class User {
public:
    User(TestDevice& device, Ledger& ledger, QRandomGenerator& random)
        : device_(device), ledger_(ledger), random_(random) {}

    // Does one thing at random, and says what.
    QString act();
    // Types into a note that was opened earlier, and may have changed since.
    QString type();
    // Saves a few hundred times with no sync between. Throws if that lengthens the graph by as much.
    QString typeAtLength(const std::function<void()>& afterFirstSave);
    // Edits a note, after more revisions than one request may carry.
    QString addLongPast();
    QString attach();
    // Files a note in a notebook, or renames, moves or deletes one. The names are few, so devices collide.
    QString organise();
    void closeEditor() { editor_.reset(); }
    // Merges each conflict so that both sides' text stays. False if there was none.
    bool resolveAll();

private:
    struct Editor {
        DocumentId id;
        Revision base;
    };
    // What a change took as its start, and what it made of that.
    struct Change {
        Markers before;
        Markers after;
    };

    QString commit(const QString& what, const std::function<Change(StoreTransaction&)>& change);
    std::optional<DocumentId> pickNote();
    NoteText edited(const NoteText& text);
    Change resolve(StoreTransaction& store, const DocumentId& id, Resolution resolution);
    QString actOn(const DocumentId& id);

    TestDevice& device_;
    Ledger& ledger_;
    QRandomGenerator& random_;
    std::optional<Editor> editor_;
};

// The markers in a device's notes, trash included, and in its open conflicts.
Markers markersOn(TestDevice& device);
std::map<DocumentId, Content> contentsOn(TestDevice& device);
// Throws if two notebooks have one path, or a note is in one that is not shown.
void checkNotebooksOn(TestDevice& device);

} // namespace satchel::test
