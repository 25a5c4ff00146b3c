#pragma once

#include "app/notes/attachment_address.h"
#include "app/notes/lock.h"
#include "sync/store/blob_files.h"
#include "sync/store/store.h"

namespace satchel {

// A document of the kind "attachment". It changes only when it is sealed, opened for good or erased, and its
// earlier versions then go.
struct Attachment {
    static constexpr QLatin1StringView kind = "attachment"_L1;

    // None for a document of another kind, or one that names no possible blob.
    static std::optional<Blob> blobOf(const Content& content);

    static int changesOf(const Content& content);
    // The content as the next version of a record.
    static Content following(const Content& former, Content content);
    static bool isSealed(const Content& content);

    // Whether its bytes can be read now.
    bool isOpen() const { return !isLocked || key; }
    QString address() const { return attachmentAddress(id); }
    bool isNamedAsPicture() const;
    // In Markdown.
    QString link() const;

    bool operator==(const Attachment&) const = default;

    DocumentId id;
    QString name;
    // For a locked one, that of the sealed bytes.
    Blob blob;
    qint64 size = blob.size;
    bool isLocked = false;
    // What opens a locked one, while the passphrase is entered.
    std::optional<LibraryKey> key;
};

// The attachments of a profile, within a transaction.
class Attachments {
public:
    explicit Attachments(StoreTransaction& store) : store_(store) {}

    // The same bytes under the same name give the same attachment.
    Attachment add(const QString& name, const BlobDraft& finished,
                   const std::optional<DocumentId>& idIfNew = std::nullopt);
    // For a draft that was sealed with this seal's key.
    Attachment addSealed(const QString& name, const BlobDraft& finished, const Seal& seal);
    // Gives it the draft's bytes, which are its own, sealed or opened.
    void replace(const Attachment& attachment, const BlobDraft& finished, const std::optional<Seal>& seal);
    // Takes its name and its bytes away. The record stays, since a device that is offline may still use it.
    void erase(const Attachment& attachment);
    // The one with that name and those bytes.
    std::optional<Attachment> findEqual(const Attachment& attachment);
    // None if its record has not arrived.
    std::optional<Attachment> find(const DocumentId& id);
    // For one whose file was left on the remote, or turned out to be gone or damaged.
    void fetchIfMissing(const Attachment& attachment);
    // Puts the links on lines of their own at the note's end.
    void appendTo(const DocumentId& note, const Attachment& attachment);

private:
    void commit(const Attachment& attachment, const std::optional<Seal>& seal);

    StoreTransaction& store_;
};

} // namespace satchel
