#pragma once

#include "app/library/link_binder.h"

#include <unordered_map>

namespace satchel {

// Makes the links of one import lead to the notes of that import, and keeps the library's own links where
// they lead.
class ImportedLinks {
public:
    // A link as it is written, and the note that the export says it leads to.
    using Given = std::pair<QString, DocumentId>;

    // What becomes of a note's unbound links.
    enum class Unbound { Bind, Leave };

    // `given` is in the order of the text.
    static Note bound(const Note& note, const std::vector<Given>& given);

    // Call it before the note is stored, and also for one that the library has.
    void add(StoreTransaction& store, const DocumentId& id, const Note& note, Unbound unbound);
    // Binds some of the links that go by a title, once all notes are stored. False when none is left.
    bool bindSome(StoreTransaction& store, qsizetype notes);

private:
    struct Holder {
        // The least comes first, as in the library.
        std::tuple<bool, bool, Time> rank;
        DocumentId id;
    };

    std::optional<DocumentId> holderOf(const QString& target) const;

    // By the hash of a name's key.
    std::unordered_map<size_t, Holder> holders_;
    // Notes of the import that have an unbound link.
    std::set<DocumentId> unbound_;
    // Names for which links in the library were waiting.
    QStringList awaited_;
};

} // namespace satchel
