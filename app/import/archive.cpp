#include "app/import/archive.h"

#include "sync/store/blob_files.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <clocale>

#include <archive.h>
#include <archive_entry.h>

namespace satchel {
namespace {

constexpr qint64 mostUnpackedBytes = qint64{32} << 30;
constexpr qint64 alwaysAllowedBytes = qint64{256} << 20;
constexpr qint64 mostExpansion = 50;
constexpr qint64 mostEntries = 1'000'000;

Error expandsTooFar() {
    return {Cause::TooLarge,
            Message::tr(
                "The archive expands past the limit: 50 times its size or 256 MiB, whichever is more, "
                "and at most 32 GiB in a million files. If you trust it, unpack it and import the folder.")};
}

class Archive {
public:
    explicit Archive(const QString& path)
        : room_(std::clamp(QFileInfo(path).size() * mostExpansion, alwaysAllowedBytes, mostUnpackedBytes)) {
        constexpr size_t blockBytes = 1 << 16;
        archive_read_support_filter_gzip(handle());
        archive_read_support_format_tar(handle());
        // A zip that was cut short would pass for whole with the streaming reader.
        archive_read_support_format_zip_seekable(handle());
#ifdef Q_OS_WIN
        status_ = archive_read_open_filename_w(handle(), path.toStdWString().c_str(), blockBytes);
#else
        status_ = archive_read_open_filename(handle(), QFile::encodeName(path).constData(), blockBytes);
#endif
    }

    // Adds up the sizes that the archive declares, without writing anything.
    Status measure(const Progress& progress) {
        for (qint64 entries = 1; !progress.isCancelled && advance(); ++entries) {
            if (entries > mostEntries || !claim(archive_entry_size(entry_))) {
                return expandsTooFar();
            }
        }
        return outcome();
    }

    Status unpack(QFile& spool, const Progress& progress,
                  const std::function<void(const ArchiveEntry&)>& visit) {
        while (!progress.isCancelled && advance()) {
            if (archive_entry_is_encrypted(entry_) != 0) {
                return Error{Cause::Invalid,
                             Message::tr("The archive needs a password. Unpack it, and import the folder.")};
            }
            ArchiveEntry found{path(), kind(), fromMilliseconds(archive_entry_mtime(entry_) * qint64{1000}),
                               spool.pos()};
            if (const Status copied = copyData(spool, progress); !copied) {
                return copied.error();
            }
            found.size = spool.pos() - found.offset;
            visit(found);
        }
        return spool.flush() ? outcome() : cannotWrite(spool.fileName(), spool.errorString());
    }

private:
    archive* handle() const { return archive_.get(); }

    bool advance() {
        if (status_ >= ARCHIVE_WARN) {
            status_ = archive_read_next_header(handle(), &entry_);
        }
        return status_ == ARCHIVE_OK || status_ == ARCHIVE_WARN;
    }

    bool claim(qint64 bytes) {
        room_ -= std::clamp<qint64>(bytes, 0, room_ + 1);
        return room_ >= 0;
    }

    QByteArray path() const {
        const char* unicode = archive_entry_pathname_utf8(entry_);
        return unicode != nullptr ? unicode : archive_entry_pathname(entry_);
    }

    ArchiveEntry::Kind kind() const {
        const auto type = archive_entry_filetype(entry_);
        if (type == AE_IFDIR) {
            return ArchiveEntry::Kind::Folder;
        }
        return type == AE_IFREG && archive_entry_hardlink(entry_) == nullptr ? ArchiveEntry::Kind::File
                                                                             : ArchiveEntry::Kind::Other;
    }

    Status copyData(QFile& spool, const Progress& progress) {
        for (la_ssize_t size = 1; size > 0 && !progress.isCancelled;) {
            size = archive_read_data(handle(), buffer_.data(), buffer_.size());
            if (size < 0) {
                return damaged();
            }
            // The declared sizes may have been lies.
            if (!claim(size)) {
                return expandsTooFar();
            }
            if (!writeAll(spool, {buffer_.constData(), size})) {
                return cannotWrite(spool.fileName(), spool.errorString());
            }
        }
        return Done{};
    }

    Error damaged() const {
        return {Cause::Invalid,
                Message::tr("The archive is cut short or damaged (%1). Export or download it again.")
                    .arg(QString::fromUtf8(archive_error_string(handle())))};
    }

    Status outcome() const { return status_ >= ARCHIVE_WARN ? Status(Done{}) : damaged(); }

    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
    archive_entry* entry_ = nullptr;
    int status_ = ARCHIVE_OK;
    qint64 room_;
    QByteArray buffer_{1 << 18, Qt::Uninitialized};
};

} // namespace

Status unpack(const QString& path, QFile& spool, const Progress& progress,
              const std::function<void(const ArchiveEntry&)>& visit) {
#ifdef Q_OS_LINUX
    // libarchive loses each name that the thread's locale cannot spell.
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto restore = qScopeGuard([former = uselocale(unicode)] { uselocale(former); });
#endif
    const Status fits = Archive(path).measure(progress);
    return fits ? Archive(path).unpack(spool, progress, visit) : fits;
}

} // namespace satchel
