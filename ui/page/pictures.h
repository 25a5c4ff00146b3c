#pragma once

#include "app/service/attachment_operations.h"

#include <QImage>

namespace satchel {

// What it takes to show an attachment.
struct ShownAttachment : op::FoundAttachment {
    // Empty unless it is a picture that can be shown.
    QSize pixels;

    bool operator==(const ShownAttachment&) const = default;
};

using ShownAttachments = std::map<DocumentId, ShownAttachment>;

// These two wait for the disk, and may be called on any thread.
ShownAttachments withPictureSizes(const op::FoundAttachments& found);
// Null for a damaged one.
QImage decodePicture(const AttachmentFile& file, QSize size);

} // namespace satchel
