#include "app/export/export_folder.h"

#include "app/library/attachment_files.h"
#include "app/text/file_names.h"

#include <QDateTime>
#include <QRegularExpression>

namespace satchel {
namespace {

constexpr QLatin1StringView attachmentFolder = "_attachments"_L1;

QString joined(const QString& folder, const QString& name) {
    return folder.isEmpty() ? name : folder + u'/' + name;
}

size_t hashOf(const QString& path) {
    return qHash(path.normalized(QString::NormalizationForm_C).toUpper().toCaseFolded());
}

} // namespace

bool ExportFolder::take(const QString& within, const QString& name) {
    if (!listed_.contains(within)) {
        listed_.insert(within);
        for (const auto present =
                 QDir(root_.filePath(within)).entryList(QDir::AllEntries | QDir::Hidden | QDir::System);
             const QString& other : present) {
            taken_.insert(hashOf(joined(within, other)));
        }
    }
    const qsizetype before = taken_.size();
    taken_.insert(hashOf(joined(within, name)));
    return taken_.size() > before;
}

QString ExportFolder::claim(const QString& within, const QString& name, const QString& suffix) {
    // Obsidian cannot link to a name with these.
    static const QRegularExpression linkSyntax(uR"([#^\[\]])"_s);
    const QString stem = portableFileName(QString(name).replace(linkSyntax, u" "_s) + ".md"_L1).chopped(3);
    // An import takes what is in these two for attachments.
    const bool isReserved = suffix.isEmpty() && (stem == attachmentFolder || stem == "_resources"_L1);
    QString free = stem + suffix;
    if (isReserved || !take(within, free)) {
        int& number = lastNumbers_[hashOf(joined(within, free))];
        for (bool isFree = false; !isFree; isFree = take(within, free)) {
            free = u"%1 (%2)%3"_s.arg(stem, QString::number(++number + 1), suffix);
        }
    }
    return joined(within, free);
}

Status ExportFolder::makeFolder(const QString& path) const {
    const QString whole = QDir::cleanPath(root_.absoluteFilePath(path));
    return QDir().mkpath(whole) ? Status(Done{}) : cannotWrite(whole, qt_error_string());
}

bool ExportFolder::hasRoomFor(const QString& within, const QString& name) const {
    // macOS takes paths of 1,024 bytes, and a note's file has a name of at most 140.
    constexpr qsizetype mostBytes = 1024 - 160;
    return root_.absoluteFilePath(joined(within, portableFileName(name))).toUtf8().size() <= mostBytes;
}

Status ExportFolder::write(const QString& path, const QByteArray& bytes, Time modified) {
    auto file = std::make_unique<OutputFile>(root_.filePath(path));
    // A folder that cannot be listed hides which names are taken.
    if (QFileInfo::exists(file->path())) {
        return cannotWrite(file->path(), reasonOf(std::make_error_code(std::errc::file_exists)));
    }
    file->setModified(toLocalTime(modified));
    const Status written = file->write(bytes);
    return written ? batch_.add(std::move(file)) : written;
}

Result<QString> ExportFolder::place(const Attachment& attachment, const BlobFiles& blobs) {
    if (const auto earlier = placed_.find(attachment.id); earlier != placed_.end()) {
        return earlier->second;
    }
    if (!blobs.has(attachment.blob)) {
        return attachmentNotHere();
    }
    // A second file of one name keeps that name, in a folder of its own.
    const QString name = portableFileName(attachment.name);
    QString folder = attachmentFolder;
    for (int& number = lastNumbers_[hashOf(joined(folder, name))]; !take(folder, name);) {
        folder = joined(attachmentFolder, QString::number(++number + 1));
    }
    const QString path = joined(folder, name);
    const Status made = makeFolder(folder);
    const Status copied = made ? copyOut(blobs, attachment.blob, root_.filePath(path)) : made;
    return copied ? Result<QString>(placed_[attachment.id] = path) : copied.error();
}

QString relativeAddress(const QString& from, const QString& to) {
    QStringList up = from.split(u'/');
    QStringList down = to.split(u'/');
    up.removeLast();
    while (!up.isEmpty() && down.size() > 1 && up.front() == down.front()) {
        up.removeFirst();
        down.removeFirst();
    }
    return u"../"_s.repeated(up.size()) + down.join(u'/').replace(u'%', "%25"_L1).replace(u'#', "%23"_L1);
}

} // namespace satchel
