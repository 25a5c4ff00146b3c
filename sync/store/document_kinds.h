#pragma once

#include "sync/store/blob.h"
#include "sync/store/sealing.h"

namespace satchel {

// What the layer above knows about its documents. Called on any thread.
class DocumentKinds {
public:
    virtual ~DocumentKinds() = default;

    // None where a person has to decide. The result must not depend on which side is called mine.
    virtual std::optional<Content> merge(const std::optional<Content>& ancestor, const Content& mine,
                                         const Content& theirs) const = 0;
    // Part of an automatic merge's id: raise it whenever merge() could give another result.
    virtual int mergeVersion() const = 0;

    // Whether a person would want to know that these two were merged, or be asked first.
    virtual bool differVisibly(const Content& one, const Content& other) const = 0;
    // Whether so much goes that the history should hold on to the version before.
    virtual bool removesMuch(const Content& before, const Content& after) const = 0;

    virtual const Sealing& sealing() const = 0;

    // The bytes that a record stands for; none for any other document.
    virtual std::optional<Blob> blobOf(const Content& content) const = 0;
    // The records that the content links to, in order of id.
    virtual std::vector<DocumentId> recordsUsedBy(const Content& content) const = 0;

    // Tables derived from the documents. They are rebuilt when the version differs from the stored one.
    virtual int projectionVersion() const = 0;
    virtual void resetProjection(Transaction& sql) const = 0;
    // `former` is what was projected before.
    virtual void project(Transaction& sql, const DocumentId& id, const std::optional<Content>& former,
                         const Content& content) const = 0;
    // Does what project() has put off. Each write ends with that, and leaves it for later if it is much.
    enum class Effort { Little, Any };
    virtual void finishProjection(StoreTransaction& store, Effort effort) const = 0;
};

} // namespace satchel
