#include "app/export/export_folder.h"

#include "app/library/attachment_files.h"
#include "app/text/awkward_names.h"
#include "app/text/file_names.h"
#include "app/text/paths.h"

#include <QDateTime>

namespace satchel {
namespace {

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
            taken_.insert(hashOf(joinedPath(within, other)));
        }
    }
    const qsizetype before = taken_.size();
    taken_.insert(hashOf(joinedPath(within, name)));
    return taken_.size() > before;
}

QString ExportFolder::numbered(const QString& within, const QString& stem, const QString& suffix) {
    int& number = lastNumbers_[hashOf(joinedPath(within, stem + suffix))];
    QString free;
    for (bool isFree = false; !isFree; isFree = take(within, free)) {
        free = u"%1 (%2)%3"_s.arg(stem, QString::number(++number + 1), suffix);
    }
    return joinedPath(within, free);
}

QString ExportFolder::claim(const QString& within, const QString& name, const QString& suffix) {
    const QString stem = suffix.isEmpty() ? folderForNotebook(name) : stemForTitle(name);
    return take(within, stem + suffix) ? joinedPath(within, stem + suffix) : numbered(within, stem, suffix);
}

QString ExportFolder::claimExactly(const QString& path) {
    QString allowed = pathForThisSystem(path);
    const QString name = fileNameOf(allowed);
    const bool isAlone = take(folderOf(allowed), name);
    if (exact_.contains(allowed) || (!isAlone && QFileInfo::exists(root_.filePath(allowed)))) {
        const qsizetype dot = name.lastIndexOf(u'.');
        return numbered(folderOf(allowed), name.left(dot), dot < 0 ? QString() : name.sliced(dot));
    }
    if (!isAlone) {
        shared_.insert(hashOf(allowed));
    }
    exact_.insert(allowed);
    return allowed;
}

Status ExportFolder::makeFolder(const QString& path) const {
    const QString whole = QDir::cleanPath(root_.absoluteFilePath(path));
    return QDir().mkpath(whole) ? Status(Done{}) : cannotWrite(whole, qt_error_string());
}

bool ExportFolder::hasRoomFor(const QString& within, const QString& name) const {
    // macOS takes paths of 1,024 bytes, and a note's file has a name of at most 140.
    constexpr qsizetype mostBytes = 1024 - 160;
    return root_.absoluteFilePath(joinedPath(within, portableFileName(name))).toUtf8().size() <= mostBytes;
}

Result<QString> ExportFolder::prepare(const QString& path) {
    const bool isShared = shared_.contains(hashOf(path));
    // Only the disk can tell whether it takes two names for one.
    const Status ready = isShared ? batch_.commit() : Done{};
    if (const Status made = ready ? makeFolder(folderOf(path)) : ready; !made) {
        return made.error();
    }
    if (!QFileInfo::exists(root_.filePath(path))) {
        return path;
    }
    // A folder that cannot be listed hides which names are taken.
    return isShared
               ? Result<QString>(claimExactly(path))
               : cannotWrite(root_.filePath(path), reasonOf(std::make_error_code(std::errc::file_exists)));
}

Result<QString> ExportFolder::write(const QString& path, const QByteArray& bytes, Time modified) {
    auto free = prepare(path);
    if (!free) {
        return free;
    }
    auto file = std::make_unique<OutputFile>(root_.filePath(*free));
    file->setModified(toLocalTime(modified));
    Status written = file->write(bytes);
    written = written ? batch_.add(std::move(file)) : written;
    return written ? free : written.error();
}

Result<QString> ExportFolder::copy(const QString& path, const Attachment& attachment, const BlobFiles& blobs,
                                   Time modified) {
    const auto free = blobs.has(attachment.blob) ? prepare(path) : attachmentNotHere();
    const Status copied = free ? copyOut(blobs, attachment, root_.filePath(*free), modified) : free.error();
    return copied ? free : copied.error();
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
    for (int& number = lastNumbers_[hashOf(joinedPath(folder, name))]; !take(folder, name);) {
        folder = joinedPath(attachmentFolder, QString::number(++number + 1));
    }
    const QString path = joinedPath(folder, name);
    const Status made = makeFolder(folder);
    const Status copied = made ? copyOut(blobs, attachment, root_.filePath(path)) : made;
    return copied ? Result<QString>(placed_[attachment.id] = path) : copied.error();
}

} // namespace satchel
