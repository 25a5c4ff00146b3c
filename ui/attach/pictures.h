#pragma once

#include "app/service/attachment_operations.h"
#include "sync/support/background.h"

#include <QCache>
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
QImage decodePicture(const QString& path, QSize size);

// Scaled down to fit, and never up.
QSize fitted(QSize picture, QSize room);

// Decodes pictures off the main thread at the size that they are shown in, and keeps the latest.
class Pictures : public QObject {
    Q_OBJECT

public:
    explicit Pictures(QObject* parent);

    // None while it is being decoded, and null if it is damaged.
    std::optional<QImage> get(const QString& path, QSize size);

signals:
    void decoded();

private:
    using Key = std::pair<QString, QSize>;

    void decodeNext();

    QCache<Key, QImage> cache_;
    // The latest wish last. Those that were scrolled past are forgotten.
    QList<Key> wanted_;
    std::optional<Key> decoding_;
    Background background_;
};

} // namespace satchel
