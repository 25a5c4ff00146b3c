#include "app/import/archive.h"

#include "sync/store/blob_files.h"

#include <QByteArrayList>
#include <QFile>
#include <QScopeGuard>

#include <cerrno>
#include <clocale>
#include <cstdio>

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
    // `charset` is for a zip's names that are not marked as UTF-8. Empty leaves them to libarchive.
    Archive(const PackedBytes& packed, Unpacker::Room& room, const QByteArray& charset)
        : packed_(packed), room_(room) {
        archive_read_support_filter_gzip(handle());
        archive_read_support_format_tar(handle());
        // A zip that was cut short would pass for whole with the streaming reader.
        archive_read_support_format_zip_seekable(handle());
        if (!charset.isEmpty()) {
            status_ = archive_read_set_format_option(handle(), "zip", "hdrcharset", charset.constData());
        }
        archive_read_set_read_callback(handle(), readBlock);
        archive_read_set_seek_callback(handle(), seekTo);
        archive_read_set_skip_callback(handle(), skipAhead);
        archive_read_set_callback_data(handle(), this);
        status_ = status_ < ARCHIVE_WARN ? status_ : archive_read_open1(handle());
    }
    Q_DISABLE_COPY_MOVE(Archive)

    // Adds up the sizes that the archive declares, without writing anything.
    Status measure(const Progress& progress) {
        while (!progress.isCancelled && advance()) {
            if (!claim(archive_entry_size(entry_))) {
                return expandsTooFar();
            }
        }
        return outcome();
    }

    QByteArrayList paths() {
        QByteArrayList all;
        while (advance()) {
            all += path();
        }
        return all;
    }

    Status unpack(QFile& spool, const Progress& progress, std::vector<ArchiveEntry>& entries) {
        while (!progress.isCancelled && advance()) {
            if (archive_entry_is_encrypted(entry_) != 0) {
                return Error{Cause::Invalid,
                             Message::tr("The archive needs a password. Unpack it, and import the folder.")};
            }
            ArchiveEntry found{path(), kind(), fromMilliseconds(archive_entry_mtime(entry_) * qint64{1000}),
                               spool.size()};
            if (const Status copied = copyData(spool, progress); !copied) {
                return copied.error();
            }
            found.size = spool.size() - found.offset;
            entries.push_back(std::move(found));
        }
        return spool.flush() ? outcome() : cannotWrite(spool.fileName(), spool.errorString());
    }

private:
    static la_ssize_t readBlock(archive* reader, void* data, const void** block) {
        auto& self = *static_cast<Archive*>(data);
        const auto& [file, offset, size] = self.packed_;
        const qint64 wanted = std::min<qint64>(self.block_.size(), size - self.position_);
        const qint64 count = file.seek(offset + self.position_) ? file.read(self.block_.data(), wanted) : -1;
        if (count < 0) {
            archive_set_error(reader, EIO, "%s", qUtf8Printable(file.errorString()));
            return ARCHIVE_FATAL;
        }
        self.position_ += count;
        *block = self.block_.constData();
        return static_cast<la_ssize_t>(count);
    }

    static la_int64_t seekTo(archive* /*reader*/, void* data, la_int64_t offset, int whence) {
        auto& self = *static_cast<Archive*>(data);
        const qint64 size = self.packed_.size;
        const qint64 origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self.position_ : size;
        self.position_ = origin + std::clamp<qint64>(offset, -origin, size - origin);
        return self.position_;
    }

    static la_int64_t skipAhead(archive* reader, void* data, la_int64_t bytes) {
        const qint64 before = static_cast<Archive*>(data)->position_;
        return seekTo(reader, data, bytes, SEEK_CUR) - before;
    }

    archive* handle() const { return archive_.get(); }

    bool advance() {
        if (status_ >= ARCHIVE_WARN) {
            status_ = archive_read_next_header(handle(), &entry_);
            room_.entries -= status_ == ARCHIVE_EOF ? 0 : 1;
        }
        return status_ == ARCHIVE_OK || status_ == ARCHIVE_WARN;
    }

    bool claim(qint64 bytes) {
        room_.bytes -= std::clamp<qint64>(bytes, 0, room_.bytes + 1);
        return room_.bytes >= 0 && room_.entries >= 0;
    }

    QByteArray path() const {
#ifdef Q_OS_WIN
        // Its UTF-8 form comes by way of the system's code page, which cannot spell every name.
        if (const wchar_t* wide = archive_entry_pathname_w(entry_)) {
            return QString::fromWCharArray(wide).toUtf8();
        }
#endif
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
            if (!spool.seek(spool.size()) || !writeAll(spool, {buffer_.constData(), size})) {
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

    PackedBytes packed_;
    qint64 position_ = 0;
    QByteArray block_{1 << 16, Qt::Uninitialized};
    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
    archive_entry* entry_ = nullptr;
    int status_ = ARCHIVE_OK;
    Unpacker::Room& room_;
    QByteArray buffer_{1 << 18, Qt::Uninitialized};
};

} // namespace

Unpacker::Unpacker(QFile& spool, qint64 packedSize, TextEncoding encoding, const Progress& progress)
    : spool_(spool), encoding_(std::move(encoding)), progress_(progress),
      room_{std::clamp(packedSize * mostExpansion, alwaysAllowedBytes, mostUnpackedBytes), mostEntries} {}

Result<std::vector<ArchiveEntry>> Unpacker::unpack(const PackedBytes& packed) {
#ifdef Q_OS_LINUX
    // libarchive loses each name that the thread's locale cannot spell.
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto restore = qScopeGuard([former = uselocale(unicode)] { uselocale(former); });
#endif
#ifdef Q_OS_WIN
    // Here libarchive decodes the names itself, by the system's code page unless it is told another.
    const QByteArray& charset = encoding_.systemName();
#else
    const QByteArray charset;
#endif
    Room declared = room_;
    std::vector<ArchiveEntry> entries;
    const Status fits = Archive(packed, declared, charset).measure(progress_);
    const Status unpacked = fits ? Archive(packed, room_, charset).unpack(spool_, progress_, entries) : fits;
    if (!unpacked) {
        return unpacked.error();
    }
    if (encoding_.isSet() &&
        !std::ranges::all_of(entries, [](const ArchiveEntry& entry) { return entry.path.isValidUtf8(); })) {
        decodeNames(packed, entries);
    }
    return entries;
}

// A short name in GBK can be valid UTF-8 by chance. So where a zip has any name that is not, all that it does
// not mark as UTF-8 are in the encoding. libarchive does not tell the mark, but it converts only names that
// lack it.
void Unpacker::decodeNames(const PackedBytes& packed, std::vector<ArchiveEntry>& entries) const {
    Room unused = room_;
    const QByteArrayList converted = Archive(packed, unused, "ISO-8859-1").paths();
    for (qsizetype number = 0; ArchiveEntry & entry : entries) {
        const bool lacksMark = converted.value(number++, entry.path) != entry.path;
        if (const auto decoded = lacksMark ? encoding_.decodeAlways(entry.path) : std::nullopt) {
            entry.path = decoded->toUtf8();
        }
    }
}

} // namespace satchel
