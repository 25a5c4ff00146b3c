#pragma once

#include "app/notes/note.h"
#include "sync/store/store.h"

namespace satchel {

// The full-text tables, derived from the documents. They hold no text, so an entry is removed by giving its
// text again.
class SearchIndex {
public:
    explicit SearchIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    // A change of a large note's body alone is only noted as behind, so that saving it stays quick.
    void update(const DocumentId& id, const std::optional<Note>& former, const std::optional<Note>& note);
    bool isBehind();
    static void catchUp(StoreTransaction& store);
    // The tokens of a removed entry stay until the segments that hold them are merged. This merges all.
    void removeTraces();

private:
    struct Entry;

    void replace(const DocumentId& id, const std::optional<Entry>& former, const std::optional<Note>& note);
    std::optional<Entry> staleEntry(const DocumentId& id);

    Transaction& sql_;
};

} // namespace satchel
