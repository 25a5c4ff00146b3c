#include "app/backup/snapshot_writer.h"

#include "sync/store/document.h"
#include "sync/store/folding.h"
#include "sync/store/remote_binding.h"
#include "sync/store/store_file.h"
#include "sync/support/sqlite_rows.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace satchel {
namespace {

BlobId idOf(const QByteArray& bytes) {
    return {QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex())};
}

// Thinning, and the bookkeeping of a round with nothing to do, do not count as changes.
QString libraryStateOf(Transaction& sql) {
    const RemoteBinding binding = loadBinding(sql).value_or(RemoteBinding());
    const auto newestHead = sql.value<RevisionId>("SELECT head FROM documents ORDER BY changed DESC LIMIT 1");
    const QStringList facts{
        QString::number(latestChange(sql)),
        newestHead.value_or(RevisionId()).text(),
        QString::number(sql.value<qint64>("SELECT max(position) FROM history").value_or(0)),
        QString::number(sql.value<int>("PRAGMA user_version").value_or(0)),
        thisDevice(sql).name,
        binding.account.key(),
        binding.credential.value_or(CredentialRef()).text,
        binding.keyRing.value_or(CredentialRef()).text,
        QString::number(static_cast<int>(binding.encryption))};
    return idOf(facts.join(u'\n').toUtf8()).text;
}

bool isSound(const QString& path, const BlobId& id) {
#ifdef Q_OS_LINUX
    // Or the bytes would come from the system's cache, and say nothing of the disk.
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED);
    }
#endif
    const auto checked = readChecked(path, id);
    return checked && *checked;
}

} // namespace

std::vector<UsedBlob> usedBlobs(Transaction& sql) {
    Rows rows = sql.query("SELECT id, size, in_head FROM blobs WHERE EXISTS (SELECT 1 FROM blob_records "
                          "JOIN blob_uses ON record = blob_records.document WHERE blob = blobs.id)");
    std::vector<UsedBlob> used;
    for (UsedBlob next; rows.nextInto(next.blob.id, next.blob.size, next.isInHead);) {
        used.push_back(next);
    }
    return used;
}

SnapshotWriter::SnapshotWriter(Store& store, BackupFolder folder, Snapshot previous, Progress& progress)
    : store_(store), folder_(std::move(folder)), previous_(std::move(previous)), progress_(progress) {}

Result<BackupReport> SnapshotWriter::write(const QString& series) {
    snapshot_.series = series;
    snapshot_.profile = QFileInfo(store_.path()).canonicalPath();
    snapshot_.time = store_.environment().clock->now();
    readsAll_ = std::chrono::abs(snapshot_.time - previous_.verified) >= std::chrono::days(7);
    snapshot_.verified = readsAll_ ? snapshot_.time : previous_.verified;
    const Status gathered = gather();
    const auto added = gathered ? folder_.add(snapshot_) : gathered.error();
    if (!added) {
        // Or a backup that does not fit would leave the disk full. Earlier ones may need a mended file.
        for (const BlobId& id : written_) {
            if (!progress_.isCancelled && !damaged_.contains(id)) {
                QFile::remove(folder_.pathOf(id));
            }
        }
        return added.error();
    }
    if (!damaged_.empty()) {
        report_.problems +=
            Message::tr("%Ln file(s) in %1 were damaged or missing, so earlier backups there may "
                        "be incomplete.",
                        nullptr, static_cast<int>(damaged_.size()))
                .arg(QDir::toNativeSeparators(folder_.path()));
    }
    report_.backup = *added;
    return report_;
}

Status SnapshotWriter::gather() {
    // The rows come from the file, which on a full disk may be of an earlier version than the store shows.
    const auto version = versionOfFile(store_.path());
    if (!version) {
        return version.error();
    }
    snapshot_.schemaVersion = *version;
    const Status described = store_.read([this](StoreTransaction& open) {
        snapshot_.device = thisDevice(open.sql).name;
        snapshot_.libraryState = libraryStateOf(open.sql);
        snapshot_.deviceId = thisDevice(open.sql).id;
        snapshot_.notes =
            snapshot_.libraryState == previous_.libraryState
                ? previous_.notes
                : open.sql.value<int>("SELECT count(*) FROM notes WHERE NOT trashed").value_or(0);
        progress_.total = QFileInfo(store_.path()).size() +
                          open.sql.value<qint64>("SELECT sum(size) FROM blobs WHERE in_head").value_or(0);
    });
    const Status hasDatabase = described ? addDatabase() : described;
    const Status hasAttachments = hasDatabase ? addAttachments() : hasDatabase;
    const Status committed = hasAttachments ? batch_.commit() : hasAttachments;
    return committed ? verifyWritten() : committed;
}

Status SnapshotWriter::addDatabase() {
    const bool isUnchanged = !readsAll_ && snapshot_.libraryState == previous_.libraryState &&
                             snapshot_.schemaVersion == previous_.schemaVersion;
    if (isUnchanged &&
        std::ranges::all_of(previous_.parts, [this](const TablePart& part) { return reuse(part.file); })) {
        snapshot_.parts = previous_.parts;
    } else {
        const Status sound = store_.checkIntegrity();
        const Status kept = sound ? keepHeadsUnfolded(store_) : sound;
        const Status dumped = kept ? dumpParts(store_.path(), snapshot_.schemaVersion,
                                               std::bind_front(&SnapshotWriter::addPart, this))
                                   : kept;
        if (!dumped) {
            return dumped.error();
        }
    }
    progress_.done = QFileInfo(store_.path()).size();
    return Done{};
}

Status SnapshotWriter::addPart(const QString& table, const QByteArray& bytes) {
    const BlobId id = idOf(bytes);
    snapshot_.parts.push_back({table, id});
    if (const Status goesOn = advance(bytes.size()); !goesOn || reuse(id)) {
        return goesOn ? Status(Done{}) : goesOn.error();
    }
    auto file = startFile(id);
    const Status written = file ? (*file)->write(bytes) : file.error();
    return written ? finishFile(id, *std::move(file), bytes.size()) : written;
}

Status SnapshotWriter::addAttachments() {
    // After the rows, so that every attachment that they use is among these.
    const auto used = store_.read([](StoreTransaction& open) { return usedBlobs(open.sql); });
    if (!used) {
        return used.error();
    }
    int lacking = 0;
    for (const auto& [blob, isInHead] : *used) {
        const auto isKept = reuse(blob.id) ? true : copyAttachment(blob.id);
        if (const Status goesOn = isKept ? advance(blob.size) : isKept.error(); !goesOn) {
            return goesOn.error();
        }
        lacking += isInHead && !*isKept ? 1 : 0;
    }
    if (lacking > 0) {
        report_.problems +=
            Message::tr("%Ln attachment(s) are not in the backup, because they are missing or "
                        "damaged on this device, or are fetched only when opened.",
                        nullptr, lacking);
    }
    return Done{};
}

Result<bool> SnapshotWriter::copyAttachment(const BlobId& id) {
    auto file = startFile(id);
    if (!file) {
        return file.error();
    }
    qint64 size = 0;
    Status written = Done{};
    const auto wasSound = readChecked(BlobFiles(store_.path()).path(id), id, [&](const QByteArray& bytes) {
        size += bytes.size();
        return written = (*file)->write(bytes);
    });
    if (!written) {
        return written.error();
    }
    // One attachment that cannot be read must not keep all else from being backed up.
    if (!wasSound || !*wasSound) {
        return false;
    }
    const Status finished = finishFile(id, *std::move(file), size);
    return finished ? Result<bool>(true) : finished.error();
}

bool SnapshotWriter::reuse(const BlobId& id) {
    if (snapshot_.files.contains(id)) {
        return true;
    }
    const QString stamp = folder_.stampOf(id);
    const auto known = previous_.files.find(id);
    const bool wasThere = known != previous_.files.end();
    if (!stamp.isEmpty() &&
        ((!readsAll_ && wasThere && known->second == stamp) || isSound(folder_.pathOf(id), id))) {
        snapshot_.files[id] = stamp;
        return true;
    }
    if (wasThere || !stamp.isEmpty()) {
        damaged_.insert(id);
    }
    return false;
}

Result<std::unique_ptr<OutputFile>> SnapshotWriter::startFile(const BlobId& id) {
    const QString path = folder_.pathOf(id);
    if (const Status made = makePrivateFolder(QFileInfo(path).path()); !made) {
        return made.error();
    }
    return std::make_unique<OutputFile>(path, Readers::Owner);
}

Status SnapshotWriter::finishFile(const BlobId& id, std::unique_ptr<OutputFile> file, qint64 bytes) {
    snapshot_.files[id] = QString();
    written_.push_back(id);
    report_.addedBytes += bytes;
    return batch_.add(std::move(file));
}

Status SnapshotWriter::verifyWritten() {
    for (const BlobId& id : written_) {
        snapshot_.files[id] = folder_.stampOf(id);
        if (!isSound(folder_.pathOf(id), id)) {
            return cannotWrite(folder_.pathOf(id), Message::tr("The disk did not keep what was written."));
        }
        if (const Status goesOn = advance(0); !goesOn) {
            return goesOn.error();
        }
    }
    // The folders that were made for the files have to be on the disk too.
    return written_.empty() ? Done{} : flushFolder(folder_.path() + "/files"_L1);
}

Status SnapshotWriter::advance(qint64 bytes) {
    progress_.done += bytes;
    return progress_.isCancelled ? Error{Cause::Invalid, Message::tr("The backup was cancelled.")}
                                 : Status(Done{});
}

} // namespace satchel
