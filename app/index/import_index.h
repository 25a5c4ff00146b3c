#pragma once

#include "app/notes/import_stamp.h"
#include "sync/store/store.h"

#include <set>

namespace satchel {

// The documents that carry a stamp; derived from the documents.
class ImportIndex {
public:
    explicit ImportIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    void update(const DocumentId& id, const std::optional<Content>& former, const Content& content);

    std::vector<DocumentId> find(const QString& fingerprint);
    // The notes with this ImportOrigin::key.
    std::vector<DocumentId> keyed(const QString& key);
    // Those that it has made or updated.
    std::vector<DocumentId> madeBy(const ImportId& import);
    bool isEmpty();

private:
    Transaction& sql_;
};

} // namespace satchel
