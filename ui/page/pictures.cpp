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
bool isSelfContainedSvg(const QString& path) {
    QFile file(path);
    if (file.size() > largestSvg || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    QXmlStreamReader xml(&file);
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
QByteArray formatOf(const QString& path) {
    static const QByteArrayList bitmaps{"png", "jpeg", "gif", "webp", "bmp"};
    const QByteArray format = QImageReader::imageFormat(path);
    return bitmaps.contains(format) ? format : isSelfContainedSvg(path) ? QByteArray("svg") : QByteArray();
}

QSize pictureSize(const QString& path) {
    const QByteArray format = formatOf(path);
    const QImageReader reader(path, format);
    const QSize size = format.isEmpty() ? QSize() : reader.size();
    if (size.isEmpty() || qint64{size.width()} * size.height() > mostPixels) {
        return {};
    }
    return isTurned(reader) ? size.transposed() : size;
}

} // namespace

ShownAttachments withPictureSizes(const op::FoundAttachments& found) {
    ShownAttachments attachments;
    for (const auto& [id, attachment] : found) {
        attachments[id] = {attachment, attachment.path.isEmpty() ? QSize() : pictureSize(attachment.path)};
    }
    return attachments;
}

QImage decodePicture(const QString& path, QSize size) {
    QImageReader reader(path, formatOf(path));
    reader.setAutoTransform(true);
    if (const QSize unturned = isTurned(reader) ? size.transposed() : size;
        unturned.width() < reader.size().width() || reader.format() == "svg") {
        reader.setScaledSize(unturned);
    }
    const QImage picture = reader.read();
    return picture.isNull() ? picture : picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace satchel
