#pragma once

#include "sync/store/revision.h"
#include "sync/support/database.h"

namespace satchel {

struct AttachmentText {
    DocumentId record;
    QString name;
    QString text;
};

// The names of attachments, derived from their records, and their texts, which are read from the files later.
class AttachmentIndex {
public:
    explicit AttachmentIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    void add(const DocumentId& record, const QString& name);
    // Of a sealed one it keeps nothing but that.
    void addSealed(const DocumentId& record);
    void remove(const DocumentId& record);
    // In order of id.
    std::vector<DocumentId> sealed();
    // As SearchIndex::removeTraces.
    void removeTraces();

    // The records whose files are yet to be read.
    std::vector<DocumentId> unread();
    // Empty for a file that has none. It does nothing if the record has gone.
    void setText(const DocumentId& record, const QString& text);

    // Those of files that no version uses. They count as unread again.
    void forgetUnusedTexts();

    // `match` is in the syntax of the full-text tables.
    std::vector<DocumentId> matching(const QString& match);
    std::optional<AttachmentText> find(const DocumentId& record);

private:
    void insert(const DocumentId& record, const QString& name, const std::optional<QString>& text);

    Transaction& sql_;
};

} // namespace satchel
