#include "ui/attach/pictures.h"

#include <QImageReader>

namespace satchel {
namespace {

constexpr qint64 mostPixels = 120'000'000;
constexpr qsizetype cachedBytes = qsizetype{64} << 20;
constexpr qsizetype mostWanted = 48;

bool isTurned(const QImageReader& reader) {
    return reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
}

QSize pictureSize(const QString& path) {
    // Not SVG or PDF, for which a plugin may be installed, and which can refer to other files.
    static const QByteArrayList formats{"png", "jpeg", "gif", "webp", "bmp"};
    const QImageReader reader(path);
    const QSize size = formats.contains(reader.format()) ? reader.size() : QSize();
    if (size.isEmpty() || qint64{size.width()} * size.height() > mostPixels) {
        return {};
    }
    return isTurned(reader) ? size.transposed() : size;
}

} // namespace

ShownAttachments withPictureSizes(const op::FoundAttachments& found) {
    ShownAttachments attachments;
    for (const auto& [id, attachment] : found) {
        attachments[id] = {attachment};
    }
    for (auto& [id, attachment] : attachments) {
        attachment.pixels = attachment.path.isEmpty() ? QSize() : pictureSize(attachment.path);
    }
    return attachments;
}

QImage decodePicture(const QString& path, QSize size) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (const QSize unturned = isTurned(reader) ? size.transposed() : size;
        unturned.width() < reader.size().width()) {
        reader.setScaledSize(unturned);
    }
    const QImage picture = reader.read();
    return picture.isNull() ? picture : picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QSize fitted(QSize picture, QSize room) {
    return picture.scaled(room.boundedTo(picture), Qt::KeepAspectRatio).expandedTo({1, 1});
}

Pictures::Pictures(QObject* parent) : QObject(parent), cache_(cachedBytes) {}

std::optional<QImage> Pictures::get(const QString& path, QSize size) {
    const Key key(path, size);
    if (const QImage* known = cache_.object(key)) {
        return *known;
    }
    if (key != decoding_) {
        wanted_.removeIf([&](const Key& earlier) { return earlier == key; });
        wanted_ = wanted_.last(std::min(wanted_.size(), mostWanted)) << key;
        decodeNext();
    }
    return std::nullopt;
}

void Pictures::decodeNext() {
    if (decoding_ || wanted_.isEmpty()) {
        return;
    }
    decoding_ = wanted_.takeLast();
    background_.run([key = *decoding_] { return decodePicture(key.first, key.second); },
                    [this](const QImage& picture) {
                        // Even the largest is kept, or it would be decoded again for every repaint.
                        cache_.insert(*std::exchange(decoding_, std::nullopt), new QImage(picture),
                                      std::clamp<qsizetype>(picture.sizeInBytes(), 1, cachedBytes / 8));
                        decodeNext();
                        emit decoded();
                    });
}

} // namespace satchel
