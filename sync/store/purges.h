#pragma once

#include "sync/protocol/ids.h"
#include "sync/support/database.h"

namespace satchel {

// Once a document's earlier versions have been erased or sealed, copies of them are left in the profile's
// files and on the remote. This lists the documents for which that is still so.
class Purges {
public:
    explicit Purges(Transaction& sql) : sql_(sql) {}

    void note(const DocumentId& document);
    // Call it when the document has one head. What leads to that has to leave the remote.
    void settle(const DocumentId& document, const RevisionId& head);
    void setUnfinished(const DocumentId& document, bool isUnfinished);
    std::vector<DocumentId> unfinished();

    struct InProfile {
        std::vector<DocumentId> documents;
        // Tells these purges from later ones.
        qint64 latest = 0;
    };
    InProfile inProfile();
    void markGoneFromProfile(const InProfile& purges);

    // Those of which the remote has the version that stays.
    std::vector<DocumentId> dueOnRemote();
    std::optional<RevisionId> firstKept(const DocumentId& document);
    void markGoneFromRemote(const DocumentId& document);

private:
    Transaction& sql_;
};

} // namespace satchel
