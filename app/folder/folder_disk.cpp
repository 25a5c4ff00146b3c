#include "app/folder/folder_disk.h"

#include "app/library/attachment_files.h"
#include "app/text/paths.h"
#include "sync/support/guarded_files.h"

#include <QDir>
#include <QUuid>

#include <ranges>
#include <thread>

namespace satchel {
namespace {

// A write within one tick of the disk's clock may leave a file's times as they were.
constexpr Duration clockTick = 20ms;
constexpr Duration coarseClockTick = 2s;
// Where the system does not tell whether a file is open, its writer is given so long.
constexpr Duration writersTime = 200ms;
// A file that stays open for longer is read as it is.
constexpr Duration longestWrite = 10s;

Time realTime() {
    return Environment::system().clock->now();
}

Error changedMeanwhile() {
    return {Cause::Busy, Message::tr("Another program is writing it. Satchel waits until that is done.")};
}

Error renameFailure(const QString& path, const std::error_code& failure) {
    return failure == std::errc::file_exists || failure == std::errc::no_such_file_or_directory
               ? changedMeanwhile()
               : cannotWrite(path, reasonOf(failure));
}

// In the past, so that any later write changes it.
Time pastTime(Time modified) {
    return std::min(modified, realTime() - writersTime);
}

} // namespace

FileDigest fileDigestOf(const QByteArray& bytes) {
    return {QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex())};
}

FolderDisk::~FolderDisk() {
    for (const QString& draft : unplaced_) {
        // A draft that stays is hidden, and holds nothing that the library lacks.
        std::ignore = removeFile(wholePath(draft));
    }
}

bool FolderDisk::isTaken(const QString& path) const {
    const QFileInfo file(wholePath(path));
    return file.exists() || file.isSymLink();
}

Status FolderDisk::whileUnchanged(const QString& path, const FileFacts& facts,
                                  const std::function<Status()>& use) const {
    if (const Duration age = realTime() - facts.touched; age > -coarseClockTick && age < longestWrite) {
        const auto isOpen = isOpenForWriting(wholePath(path));
        if (isOpen.value_or(false)) {
            return changedMeanwhile();
        }
        const bool isCoarse = toMilliseconds(facts.touched) % 1000 == 0 && facts.touched == facts.modified;
        const Duration rest = isCoarse ? coarseClockTick : isOpen ? clockTick : writersTime;
        std::this_thread::sleep_for(std::clamp<Duration>(rest - age, 0ms, rest));
    }
    const Status used = use();
    return factsOf(wholePath(path)).value_or(FileFacts()).stamp == facts.stamp ? used : changedMeanwhile();
}

Result<QByteArray> FolderDisk::read(const QString& path, const FileFacts& facts) const {
    QByteArray bytes;
    const Status read = whileUnchanged(path, facts, [&]() -> Status {
        QFile file(wholePath(path));
        bytes = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(facts.size) : QByteArray();
        if (file.error() != QFile::NoError) {
            return Error{Cause::Invalid, Message::tr("It cannot be read: %1").arg(file.errorString())};
        }
        return Done{};
    });
    return read ? Result<QByteArray>(bytes) : read.error();
}

Result<FileDigest> FolderDisk::digestOf(const QString& path) const {
    QFile file(wholePath(path));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!factsOf(file.fileName())) {
        return changedMeanwhile();
    }
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
        return cannotRead(file.fileName(), file.errorString());
    }
    return FileDigest{QString::fromLatin1(hash.result().toHex())};
}

Status FolderDisk::makeFolderFor(const QString& path) {
    if (const auto obstacle = obstacleAbove(root_, path)) {
        return Error{Cause::Invalid,
                     Message::tr("“%1” is a link or a file, so nothing is written into it.").arg(*obstacle)};
    }
    for (QString folder = path; !folder.isEmpty();) {
        folder = folderOf(folder);
        changedFolders_.insert(folder);
    }
    // The root is never made here: its drive may have been taken away.
    const bool isMade = QFileInfo(root_).isDir() && QDir().mkpath(wholePath(folderOf(path)));
    return isMade ? Status(Done{}) : cannotWrite(wholePath(folderOf(path)), qt_error_string());
}

Result<QString> FolderDisk::draftBeside(const QString& path) {
    if (const Status made = makeFolderFor(path); !made) {
        return made.error();
    }
    const QString name = u".satchel-%1.tmp"_s.arg(QUuid::createUuid().toString(QUuid::Id128).first(12));
    return *unplaced_.insert(joinedPath(folderOf(path), name)).first;
}

Result<QString> FolderDisk::draft(const QString& path, const QByteArray& bytes, Time modified) {
    auto name = draftBeside(path);
    if (!name) {
        return name;
    }
    // Until it has the old file's permissions, others may not read it.
    auto file = std::make_unique<OutputFile>(
        wholePath(*name), isTaken(path) ? Readers::Owner : Readers::Usual, OutputFile::Naming::AtOnce);
    file->setModified(toLocalTime(pastTime(modified)));
    Status written = file->write(bytes);
    written = written ? drafts_.add(std::move(file)) : written;
    return written ? name : written.error();
}

Result<QString> FolderDisk::draft(const QString& path, const BlobFiles& blobs, const Blob& blob,
                                  Time modified) {
    const auto name = draftBeside(path);
    const Status copied =
        name ? copyOut(blobs, {.blob = blob}, wholePath(*name), pastTime(modified)) : name.error();
    return copied ? name : copied.error();
}

qint64 FolderDisk::stampIfStill(const QString& path, const std::optional<FileFacts>& before) const {
    const auto now = factsOf(wholePath(path));
    return now && before && now->size == before->size && now->modified == before->modified ? now->stamp : 0;
}

Status FolderDisk::checkUnchanged(const QString& path, const FileDigest& expected) const {
    const auto digest = obstacleAbove(root_, path) ? changedMeanwhile() : digestOf(path);
    if (!digest) {
        return digest.error();
    }
    // Its writer would go on writing to a file that no longer has a name.
    return *digest != expected || isOpenForWriting(wholePath(path)).value_or(false) ? changedMeanwhile()
                                                                                    : Status(Done{});
}

Result<qint64> FolderDisk::create(const QString& path, const QString& draft) {
    const auto facts = factsOf(wholePath(draft));
    if (const std::error_code failure = renameIfFree(wholePath(draft), wholePath(path))) {
        return renameFailure(wholePath(path), failure);
    }
    unplaced_.erase(draft);
    return stampIfStill(path, facts);
}

Result<qint64> FolderDisk::replace(const QString& path, const FileDigest& expected, const QString& draft) {
    const QFileInfo former(wholePath(path));
    if (former.exists() && !former.isWritable()) {
        return cannotWrite(former.filePath(), reasonOf(std::make_error_code(std::errc::permission_denied)));
    }
    // A memory stick may have no permissions to set.
    QFile::setPermissions(wholePath(draft),
                          former.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    const auto facts = factsOf(wholePath(draft));
    if (const Status unchanged = checkUnchanged(path, expected); !unchanged) {
        return unchanged.error();
    }
    std::error_code failure = exchangeFiles(wholePath(draft), wholePath(path));
    if (failure == std::errc::not_supported) {
        failure = replaceFile(wholePath(draft), wholePath(path));
    } else if (!failure && !checkUnchanged(draft, expected)) {
        // It was saved in the moment since the check, so it takes its place again.
        unplaced_.erase(draft);
        failure = replaceFile(wholePath(draft), wholePath(path));
        return failure ? cannotWrite(wholePath(draft), reasonOf(failure)) : changedMeanwhile();
    }
    return failure ? renameFailure(wholePath(path), failure) : Result<qint64>(stampIfStill(path, facts));
}

Result<qint64> FolderDisk::move(const QString& from, const FileDigest& expected, const QString& to,
                                Time modified) {
    // It is only a hint to other devices, so a system that refuses it does no harm.
    if (QFile file(wholePath(from)); checkUnchanged(from, expected) && file.open(QIODevice::ReadOnly)) {
        file.setFileTime(toLocalTime(pastTime(modified)), QFile::FileModificationTime);
    }
    const auto facts = factsOf(wholePath(from));
    Status ready = checkUnchanged(from, expected);
    if (ready = ready ? makeFolderFor(to) : ready; !ready) {
        return ready.error();
    }
    std::error_code failure = renameIfFree(wholePath(from), wholePath(to));
    // On a disk that is blind to case, the file is in its own way.
    if (failure == std::errc::file_exists && pathKey(from) == pathKey(to) &&
        factsOf(wholePath(to)).value_or(FileFacts()).stamp == facts.value_or(FileFacts()).stamp) {
        failure = replaceFile(wholePath(from), wholePath(to));
    }
    changedFolders_.insert(folderOf(from));
    return failure ? renameFailure(wholePath(to), failure) : Result<qint64>(stampIfStill(to, facts));
}

Status FolderDisk::remove(const QString& path, const FileDigest& expected) {
    if (!isTaken(path)) {
        return Done{};
    }
    const Status unchanged = checkUnchanged(path, expected);
    const auto aside = unchanged ? draftBeside(path) : unchanged.error();
    if (!aside) {
        return aside.error();
    }
    if (const std::error_code failure = renameIfFree(wholePath(path), wholePath(*aside))) {
        return renameFailure(wholePath(path), failure);
    }
    if (checkUnchanged(*aside, expected)) {
        return Done{};
    }
    // It was saved in the moment since the check.
    unplaced_.erase(*aside);
    const std::error_code failure = renameIfFree(wholePath(*aside), wholePath(path));
    return failure ? cannotWrite(wholePath(*aside), reasonOf(failure)) : changedMeanwhile();
}

Status FolderDisk::finish() {
    Status outcome = Done{};
    for (const auto drafts = std::exchange(unplaced_, {}); const QString& draft : drafts) {
        const Status removed = removeFile(wholePath(draft));
        outcome = outcome ? removed : outcome;
    }
    for (const auto folders = std::exchange(changedFolders_, {});
         QString folder : std::views::reverse(folders)) {
        // Only an empty one can be removed.
        while (!folder.isEmpty() && QDir(root_).rmdir(folder)) {
            folder = folderOf(folder);
        }
        const Status flushed = flushFolder(wholePath(folder));
        outcome = outcome ? flushed : outcome;
    }
    return outcome;
}

} // namespace satchel
