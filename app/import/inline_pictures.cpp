#include "app/import/inline_pictures.h"

#include <QMimeDatabase>
#include <QRegularExpression>

namespace satchel {

QString nameForType(const QString& name, const QString& mediaType) {
    static const QRegularExpression suffixForm(uR"(\.[A-Za-z]\w{0,7}\z|\.(?:7z|3gp)\z)"_s);
    QString stem = name.trimmed().isEmpty() ? u"attachment"_s : name.trimmed();
    if (stem.contains(suffixForm) && !mediaType.startsWith("image/"_L1)) {
        return stem;
    }
    const QMimeType type = QMimeDatabase().mimeTypeForName(mediaType.trimmed());
    const bool isTold = type.suffixes().contains(stem.section(u'.', -1), Qt::CaseInsensitive) ||
                        Attachment{.name = stem}.isNamedAsPicture();
    return isTold || type.preferredSuffix().isEmpty() ? stem : stem + u'.' + type.preferredSuffix();
}

bool attachInlinePicture(const MarkupNode& element, MarkdownWriter& writer, ImportWriter& importWriter,
                         IncomingNote& note) {
    const QString source = element.name() == "img"_L1 ? element.attribute("src") : QString();
    if (!source.startsWith("data:"_L1)) {
        return false;
    }
    const QString header = source.section(u',', 0, 0).sliced(5);
    const QString fileName = element.attribute("data-file-name");
    const QByteArray data = QByteArray::fromPercentEncoding(source.section(u',', 1).toUtf8());
    const auto attached =
        importWriter.attach(nameForType(fileName, header.section(u';', 0, 0)),
                            header.endsWith(";base64"_L1) ? QByteArray::fromBase64(data) : data);
    attached ? writer.addMarkdown(attached->link()) : note.problems.append(attached.error().message);
    return true;
}

} // namespace satchel
