#include "app/folder/folder_scan.h"

#include "app/text/paths.h"
#include "sync/support/result.h"

#include <QDir>

#include <filesystem>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/stat.h>
#endif

namespace satchel {
namespace {

enum class EntryKind { Missing, File, Folder, Other };

struct DiskEntry {
    EntryKind kind = EntryKind::Missing;
    FileFacts facts;
};

qint64 stampFrom(std::initializer_list<qint64> numbers) {
    // FNV-1a, since the stamp is stored and qHash may differ between versions of Qt.
    constexpr quint64 prime = 0x100000001b3;
    quint64 hash = 0xcbf29ce484222325;
    for (const qint64 number : numbers) {
        for (int shift = 0; shift < 64; shift += 8) {
            hash = (hash ^ ((static_cast<quint64>(number) >> shift) & 0xff)) * prime;
        }
    }
    return static_cast<qint64>(hash | 1);
}

#ifdef Q_OS_WIN
// QFileInfo gives the time of the last write in its place, which a sync service sets back. FAT has none.
std::optional<qint64> changeTimeOf(const QFileInfo& file) {
    constexpr qint64 ticksInMillisecond = 10'000;
    constexpr qint64 millisecondsBefore1970 = 11'644'473'600'000;
    const HANDLE handle =
        CreateFileW(QDir::toNativeSeparators(file.filePath()).toStdWString().c_str(), FILE_READ_ATTRIBUTES,
                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                    FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return std::nullopt;
    }
    FILE_BASIC_INFO times{};
    const bool isKnown = GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times) != 0 &&
                         times.ChangeTime.QuadPart != 0;
    CloseHandle(handle);
    return isKnown ? std::optional(times.ChangeTime.QuadPart / ticksInMillisecond - millisecondsBefore1970)
                   : std::nullopt;
}

DiskEntry entryAt(const QString& path) {
    const QFileInfo file(path);
    if (file.isSymbolicLink() || file.isJunction()) {
        return {EntryKind::Other};
    }
    const qint64 modified = file.lastModified().toMSecsSinceEpoch();
    const qint64 touched = changeTimeOf(file).value_or(modified);
    return {file.isDir()    ? EntryKind::Folder
            : file.isFile() ? EntryKind::File
                            : EntryKind::Missing,
            {stampFrom({file.size(), modified, touched, file.birthTime().toMSecsSinceEpoch()}), file.size(),
             fromMilliseconds(modified), fromMilliseconds(touched)}};
}
#else
// QFileInfo has neither the inode nor the nanoseconds, and takes several times as long.
DiskEntry entryAt(const QString& path) {
    struct stat status{};
    if (lstat(QFile::encodeName(path).constData(), &status) != 0) {
        return {errno == ENOENT || errno == ENOTDIR ? EntryKind::Missing : EntryKind::Other};
    }
#ifdef Q_OS_MACOS
    const auto [modified, touched] = std::pair(status.st_mtimespec, status.st_ctimespec);
#else
    const auto [modified, touched] = std::pair(status.st_mtim, status.st_ctim);
#endif
    const auto timeOf = [](const timespec& time) {
        return fromMilliseconds(time.tv_sec * 1000 + time.tv_nsec / 1'000'000);
    };
    return {S_ISDIR(status.st_mode)   ? EntryKind::Folder
            : S_ISREG(status.st_mode) ? EntryKind::File
                                      : EntryKind::Other,
            {stampFrom({status.st_size, modified.tv_sec, modified.tv_nsec, touched.tv_sec, touched.tv_nsec,
                        static_cast<qint64>(status.st_ino)}),
             status.st_size, timeOf(modified), timeOf(touched)}};
}
#endif

bool isIgnoredName(QStringView name) {
    // Vim tries whether it can write with a file named 4913. The last two are Satchel's own.
    static constexpr std::array names{"4913"_L1,     "Thumbs.db"_L1,    "desktop.ini"_L1,
                                      "__MACOSX"_L1, "node_modules"_L1, "satchel-backup"_L1};
    static constexpr std::array endings{
        "~"_L1,           ".swp"_L1,      ".swx"_L1,         ".tmp"_L1,         ".crswap"_L1, ".part"_L1,
        ".crdownload"_L1, ".kate-swp"_L1, "___jb_tmp___"_L1, "___jb_old___"_L1, ".satchel"_L1};
    return name.startsWith(u'.') || name.startsWith(u"~$") ||
           (name.startsWith(u'#') && name.endsWith(u'#')) ||
           std::ranges::any_of(names, [name](QLatin1StringView each) { return name == each; }) ||
           std::ranges::any_of(endings, [name](QLatin1StringView each) { return name.endsWith(each); });
}

class Scanner {
public:
    Scanner(const QString& root, const FolderVisitor& visit, const Progress& progress)
        : root_(root), visit_(visit), progress_(progress) {}

    void add(const QString& path) {
        const DiskEntry entry = entryAt(joinedPath(root_, path));
        if (entry.kind == EntryKind::File) {
            scan.files.insert(path, entry.facts);
        } else if (entry.kind == EntryKind::Folder) {
            addFolder(path);
        } else if (entry.kind == EntryKind::Other) {
            passOver(path, Message::tr(
                               "It is a link to another file, or no ordinary file, so it was not followed."));
        }
    }

    FolderScan scan;

private:
    void passOver(const QString& path, const QString& reason) {
        scan.passedOver += path;
        scan.problems.push_back({path, reason});
    }

    void addFolder(const QString& path) {
        if (visit_) {
            visit_(joinedPath(root_, path));
        }
        QStringList names;
        std::error_code error;
        for (std::filesystem::directory_iterator entry(QDir(joinedPath(root_, path)).filesystemPath(), error),
             end;
             !error && entry != end; entry.increment(error)) {
            const std::u8string spelled = entry->path().filename().u8string();
            const QByteArray bytes = QByteArray::fromStdString({spelled.begin(), spelled.end()});
            if (bytes.isValidUtf8()) {
                names += QString::fromUtf8(bytes);
            } else {
                scan.problems.push_back(
                    {joinedPath(path, QString::fromLatin1(bytes.toPercentEncoding(" "))),
                     Message::tr("Its name is not UTF-8. Rename it, and it becomes a note.")});
            }
        }
        if (error || progress_.isCancelled) {
            passOver(path, Message::tr("The folder cannot be read. Check its permissions."));
            return;
        }
        for (const QString& name : std::as_const(names)) {
            if (!isIgnoredName(name)) {
                add(joinedPath(path, name));
            }
        }
    }

    const QString& root_;
    const FolderVisitor& visit_;
    const Progress& progress_;
};

} // namespace

std::optional<FileFacts> factsOf(const QString& path) {
    const DiskEntry entry = entryAt(path);
    return entry.kind == EntryKind::File ? std::optional(entry.facts) : std::nullopt;
}

bool isIgnoredPath(const QString& path) {
    return std::ranges::any_of(QStringView(path).split(u'/'), isIgnoredName);
}

bool FolderScan::hides(const QString& path) const {
    return std::ranges::any_of(passedOver, [&path](const QString& above) {
        return above.isEmpty() || path == above || path.startsWith(above + u'/');
    });
}

std::optional<QString> obstacleAbove(const QString& root, const QString& path) {
    for (qsizetype end = path.indexOf(u'/'); end >= 0; end = path.indexOf(u'/', end + 1)) {
        if (const EntryKind kind = entryAt(joinedPath(root, path.first(end))).kind;
            kind == EntryKind::File || kind == EntryKind::Other) {
            return path.first(end);
        }
    }
    return std::nullopt;
}

FolderScan scanFolder(const QString& root, const QStringList& paths, const FolderVisitor& visit,
                      const Progress& progress) {
    Scanner scanner(root, visit, progress);
    for (const QString& path : paths) {
        if (!isIgnoredPath(path)) {
            scanner.add(obstacleAbove(root, path).value_or(path));
        }
    }
    return std::move(scanner.scan);
}

} // namespace satchel
