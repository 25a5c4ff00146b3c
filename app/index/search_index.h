#pragma once

#include "app/notes/note.h"
#include "sync/store/store.h"

namespace satchel {

// The full-text tables, derived from the documents. They hold no text, so an entry is removed by giving its
// text again.
class SearchIndex {
public:
    struct Entry {
        static Entry of(const Note& note);

        QString title;
        QString body;
        QString labels;
    };
    // A note that waits, ready to go in.
    struct Prepared {
        DocumentId id;
        RevisionId head;
        Time modified;
        Entry entry;
    };

    explicit SearchIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    // A new note only joins those that wait, so that many can arrive quickly. A change of a large note's body
    // alone is only noted too, so that saving it stays quick.
    void update(const DocumentId& id, const std::optional<Note>& former, const std::optional<Note>& note);

    // Whether more than so many notes wait.
    bool hasWaiting(int besides = 0);
    // Those with the earliest dates. It writes nothing.
    static std::vector<Prepared> prepare(StoreTransaction& store, int notes);
    // Passes over any that has changed since.
    void add(const std::vector<Prepared>& notes);

    bool isBehind();
    // Takes in the large notes, and so many of those that wait.
    static void catchUpBy(StoreTransaction& store, int notes);
    static void catchUp(StoreTransaction& store);
    // The tokens of a removed entry stay until the segments that hold them are merged. This merges all.
    void removeTraces();

private:
    void insert(const DocumentId& id, const Entry& entry);
    void remove(const DocumentId& id, const Entry& entry);
    std::optional<Entry> staleEntry(const DocumentId& id);

    Transaction& sql_;
};

} // namespace satchel
