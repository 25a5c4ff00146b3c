#include "ui/page/pictures.h"

#include <QImageReader>
#include <QXmlStreamReader>

namespace satchel {
namespace {

constexpr qint64 mostPixels = 120'000'000;
constexpr qint64 largestSvg = qint64{5} << 20;

bool isTurned(const QImageReader& reader) {
    return reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
}

// Qt would load the files that an SVG names.
bool isSelfContainedSvg(QIODevice& bytes) {
    if (bytes.size() > largestSvg) {
        return false;
    }
    QXmlStreamReader xml(&bytes);
    while (!xml.atEnd()) {
        xml.readNext();
        const bool namesFile = xml.name() != "a"_L1 &&
                               std::ranges::any_of(xml.attributes(), [](const QXmlStreamAttribute& each) {
                                   return each.name() == "href"_L1 && !each.value().startsWith(u'#') &&
                                          !each.value().startsWith("data:image/png"_L1) &&
                                          !each.value().startsWith("data:image/jpeg"_L1);
                               });
        if (namesFile || xml.isProcessingInstruction() || !xml.entityDeclarations().isEmpty()) {
            return false;
        }
    }
    return !xml.hasError();
}

// Empty for any that is not shown, such as a PDF, for which a plugin may be installed.
QByteArray formatOf(QIODevice& bytes) {
    static const QByteArrayList bitmaps{"png", "jpeg", "gif", "webp", "bmp"};
    const QByteArray found = QImageReader::imageFormat(&bytes);
    const QByteArray format = bitmaps.contains(found)     ? found
                              : isSelfContainedSvg(bytes) ? QByteArray("svg")
                                                          : QByteArray();
    return bytes.reset() ? format : QByteArray();
}

QSize pictureSize(const op::FoundAttachment& attachment) {
    // A locked file is read whole, which is not done on the chance that it is a picture.
    const bool mayBeOne =
        !attachment.path.isEmpty() && (!attachment.record->isLocked || attachment.record->isNamedAsPicture());
    const auto bytes = mayBeOne ? attachment.file().open() : nullptr;
    const QByteArray format = bytes ? formatOf(*bytes) : QByteArray();
    if (format.isEmpty()) {
        return {};
    }
    const QImageReader reader(bytes.get(), format);
    const QSize size = reader.size();
    if (size.isEmpty() || qint64{size.width()} * size.height() > mostPixels) {
        return {};
    }
    return isTurned(reader) ? size.transposed() : size;
}

} // namespace

ShownAttachments withPictureSizes(const op::FoundAttachments& found) {
    ShownAttachments attachments;
    for (const auto& [id, attachment] : found) {
        attachments[id] = {attachment, pictureSize(attachment)};
    }
    return attachments;
}

QImage decodePicture(const AttachmentFile& file, QSize size) {
    const auto bytes = file.open();
    if (!bytes) {
        return {};
    }
    QImageReader reader(bytes.get(), formatOf(*bytes));
    reader.setAutoTransform(true);
    if (const QSize unturned = isTurned(reader) ? size.transposed() : size;
        unturned.width() < reader.size().width() || reader.format() == "svg") {
        reader.setScaledSize(unturned);
    }
    const QImage picture = reader.read();
    return picture.isNull() ? picture : picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace satchel
