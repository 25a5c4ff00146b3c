#include "ui/attach/incoming_files.h"

#include "app/notes/note.h"

#include <QBuffer>
#include <QFileInfo>
#include <QMimeData>
#include <QStringTokenizer>
#include <QUrl>

namespace satchel {
namespace {

// An editor takes seconds to lay out a longer line, and again for every key.
constexpr qsizetype longestPastedLine = 500'000;

QString datedName(const QString& pattern, const QString& suffix) {
    return pattern.arg(QDateTime::currentDateTime().toString(u"yyyy-MM-dd HH.mm.ss")) + u'.' + suffix;
}

bool isBinary(QStringView text) {
    constexpr qsizetype sampled = 8000;
    const QStringView sample = text.left(sampled);
    const auto strange = std::ranges::count_if(sample, [](QChar character) {
        return character == QChar::ReplacementCharacter ||
               (character.category() == QChar::Other_Control && !character.isSpace());
    });
    return strange > 16 && strange > sample.size() / 8;
}

bool hasEndlessLine(QStringView text) {
    return std::ranges::any_of(text.tokenize(u'\n'),
                               [](QStringView line) { return line.size() > longestPastedLine; });
}

} // namespace

std::vector<IncomingFile> incomingFiles(const QStringList& paths) {
    std::vector<IncomingFile> files;
    for (const QString& path : paths) {
        files.push_back({QFileInfo(path).fileName(), path});
    }
    return files;
}

std::vector<IncomingFile> incomingFiles(const QMimeData& data, qsizetype room) {
    if (const QList<QUrl> urls = data.urls();
        !urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        QStringList paths;
        std::ranges::transform(urls, std::back_inserter(paths), &QUrl::toLocalFile);
        return incomingFiles(paths);
    }
    const QString dataName = Message::tr("Pasted data %1");
    // An office program offers a picture of the text as well, and a browser the address of the picture.
    if (const QString text = data.text(); !text.isEmpty() && !(data.hasUrls() && data.hasImage())) {
        if (isBinary(text)) {
            return {{datedName(dataName, u"bin"_s), data.data(u"text/plain"_s)}};
        }
        // Text past the limit of a note is refused as that.
        if (text.size() <= room && hasEndlessLine(text)) {
            return {{datedName(dataName, u"txt"_s), text.toUtf8()}};
        }
        return {};
    }
    const QString pictureName = Message::tr("Picture %1");
    // As it is encoded, since decoding a huge one here would hold up the window.
    for (const QString& format : {u"png"_s, u"jpeg"_s, u"gif"_s, u"webp"_s}) {
        if (const QString type = "image/"_L1 + format; data.hasFormat(type)) {
            return {{datedName(pictureName, format), data.data(type)}};
        }
    }
    if (const auto picture = data.imageData().value<QImage>(); !picture.isNull()) {
        return {{datedName(pictureName, u"png"_s), picture}};
    }
    for (const auto& [type, suffix] :
         {std::pair(u"application/pdf"_s, u"pdf"_s), std::pair(u"application/octet-stream"_s, u"bin"_s)}) {
        if (data.hasFormat(type)) {
            return {{datedName(dataName, suffix), data.data(type)}};
        }
    }
    return {};
}

Result<qint64> checkAttachable(const std::vector<IncomingFile>& files) {
    qint64 total = 0;
    for (const IncomingFile& file : files) {
        if (const auto* path = std::get_if<QString>(&file.source)) {
            const auto size = checkAttachable(*path);
            if (!size) {
                return size.error();
            }
            total += *size;
        }
    }
    return total;
}

Result<bool> copyIn(const IncomingFile& file, AttachmentDraft& draft, const CopyProgress& progress) {
    if (const auto* path = std::get_if<QString>(&file.source)) {
        return copyIn(*path, draft, progress);
    }
    QBuffer bytes;
    if (const auto* picture = std::get_if<QImage>(&file.source); picture == nullptr) {
        bytes.setData(std::get<QByteArray>(file.source));
    } else if (!picture->save(&bytes, "png")) {
        return Error{Cause::Invalid, Message::tr("The pasted picture cannot be read.")};
    }
    const Status added = draft.append(bytes.data());
    const Status finished = added ? draft.finish() : added;
    return finished ? Result<bool>(true) : finished.error();
}

} // namespace satchel
