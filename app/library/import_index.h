#pragma once

#include "sync/store/store.h"

namespace satchel {

using ImportId = Id<struct ImportTag>;

// The fields by which a note or a notebook remembers the import that made it. They sync with it, so that the
// same notes are not imported a second time on another device either.
struct ImportStamp {
    void addTo(QJsonObject& fields) const;

    ImportId import;
    // Stands for the note as it was in the export. Empty for a notebook.
    QString fingerprint;
};

// The documents that carry a stamp; derived from the documents.
class ImportIndex {
public:
    explicit ImportIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    void update(const DocumentId& id, const std::optional<Content>& former, const Content& content);

    std::optional<DocumentId> find(const QString& fingerprint);
    std::vector<DocumentId> madeBy(const ImportId& import);

private:
    Transaction& sql_;
};

} // namespace satchel
