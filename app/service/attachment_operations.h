#pragma once

#include "app/library/attachment_files.h"
#include "app/library/attachments.h"
#include "app/notes/note.h"
#include "app/service/operation.h"

namespace satchel::op {

struct FoundAttachment {
    bool operator==(const FoundAttachment&) const = default;

    // None until its record has arrived.
    std::optional<Attachment> record;
    // Empty until its bytes have arrived, and while it is locked.
    QString path;
    // They come only when they are asked for.
    bool isLeftOnRemote = false;

    AttachmentFile file() const { return {path, record ? record->key : std::nullopt}; }
};
using FoundAttachments = std::map<DocumentId, FoundAttachment>;

Query<FoundAttachments> findAttachments(const std::vector<DocumentId>& ids);
// If its file is not here, sync is asked to bring it.
Change<FoundAttachment> fetchAttachment(const DocumentId& id);
// What a file for this note has to be sealed with. One that is not stored yet goes by its filing.
Query<std::optional<Seal>> sealForAttachments(const DocumentId& note, const Filing& ifNew = {});
Change<Attachment> addAttachment(const QString& name, const std::shared_ptr<AttachmentDraft>& finished);
Change<> appendAttachment(const DocumentId& note, const Attachment& attachment);

} // namespace satchel::op
