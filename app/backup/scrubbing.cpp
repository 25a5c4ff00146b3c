#include "app/backup/scrubbing.h"

#include "app/backup/backups.h"
#include "app/backup/daily_backup.h"
#include "app/folder/linked_files.h"
#include "app/index/attachment_index.h"
#include "app/index/cut_links.h"
#include "app/index/search_index.h"
#include "app/index/word_index.h"
#include "app/service/open_store.h"
#include "sync/service/file_lock.h"
#include "sync/store/document.h"
#include "sync/store/folding.h"
#include "sync/store/purges.h"
#include "sync/store/store_file.h"
#include "sync/support/durable_files.h"
#include "sync/support/sqlite_rows.h"

#include <QDir>
#include <QTemporaryDir>

namespace satchel {
namespace {

using Documents = std::vector<DocumentId>;

// Each in a transaction of its own, so that a save can come between.
Status removeIndexTraces(Store& store) {
    const std::array<std::function<void(StoreTransaction&)>, 4> steps{
        &SearchIndex::catchUp, [](StoreTransaction& open) { SearchIndex(open.sql).removeTraces(); },
        [](StoreTransaction& open) { WordIndex(open).removeTraces(); },
        [](StoreTransaction& open) {
            AttachmentIndex(open.sql).removeTraces();
            CutLinks(open.sql).recreate();
        }};
    for (const auto& step : steps) {
        if (const Status done = store.write(step); !done) {
            return done.error();
        }
    }
    return Done{};
}

// With what it takes to open the locked ones.
Documents withTheirNeeds(StoreTransaction& live, const Documents& documents) {
    Documents all;
    for (const DocumentId& id : documents) {
        std::ranges::copy(live.kinds.recordsUsedBy(Document(live, id).head().value_or(Revision()).content),
                          std::back_inserter(all));
    }
    std::ranges::copy(live.sql.column<DocumentId>("SELECT id FROM lock_files"), std::back_inserter(all));
    all.insert(all.end(), documents.begin(), documents.end());
    return all;
}

// The copy takes the documents' present heads, and then does to their past what the profile has done.
Status adoptHeads(Store& live, Store& copy, const Documents& documents) {
    const auto adopted = live.read([&](StoreTransaction& from) {
        return copy.write([&](StoreTransaction& into) {
            for (const DocumentId& id : withTheirNeeds(from, documents)) {
                into.sql.run(
                    "DELETE FROM folder_files WHERE document = ? AND link IN (SELECT id FROM folder_links)",
                    id);
                forgetPastFiles(into.sql, id);
                Document(into, id).adopt(Document(from, id).copy());
            }
        });
    });
    return adopted ? *adopted : adopted.error();
}

Status purgeCopy(Store& live, const QString& path, const Documents& documents, const QString& purged) {
    auto copy = openStore(path, live.environment());
    const Status adopted = copy ? adoptHeads(live, *copy, documents) : copy.error();
    const Status cleaned = adopted ? removeIndexTraces(*copy) : adopted;
    return cleaned ? copy->copyTo(purged) : cleaned;
}

// The derived tables go into no part, so only the documents that are about to change need their rows.
Result<Store> openForPurge(Store& live, const QString& path, const Documents& documents) {
    const auto raw = SqliteDatabase::open(path, storeSchema());
    const Status emptied = !raw ? raw.error() : (*raw)->write([](Transaction& sql) {
        noteKinds().resetProjection(sql);
        sql.run("UPDATE profile SET projection_version = ?", noteKinds().projectionVersion());
    });
    const auto needed =
        emptied ? live.read([&](StoreTransaction& from) { return withTheirNeeds(from, documents); })
                : emptied.error();
    auto copy = needed ? openStore(path, live.environment()) : needed.error();
    const Status projected = !copy ? copy.error() : copy->write([&needed](StoreTransaction& into) {
        for (const DocumentId& id : std::set(needed->begin(), needed->end())) {
            if (const auto head = Document(into, id).head()) {
                into.kinds.project(into.sql, id, std::nullopt, head->content);
            }
        }
    });
    return projected ? std::move(copy) : projected.error();
}

Status scrubParts(const Profile& profile, Store& live, const QString& path, const Documents& purges) {
    const DailyBackup backup(path);
    const auto documents = backup.documentsAmong(purges);
    if (!documents || documents->empty()) {
        return documents ? Status(Done{}) : documents.error();
    }
    const QTemporaryDir staging(profile.folder() + "/scrubbing-XXXXXX"_L1);
    const QString draft = staging.filePath(u"draft.db"_s);
    const Status loaded =
        staging.isValid() ? backup.load(draft) : cannotWrite(profile.folder(), staging.errorString());
    auto copy = loaded ? openForPurge(live, draft, *documents) : loaded.error();
    const Status adopted = copy ? adoptHeads(live, *copy, *documents) : copy.error();
    // A backup is known by its time.
    return adopted ? backup.write(draft, QFileInfo(path).lastModified()) : adopted;
}

// It is for going back to an earlier Satchel, so it keeps its version, and loses those documents altogether.
Status purgeEarlierFormat(const QString& path, const Documents& documents, const QString& purged) {
    const auto version = versionOfFile(path);
    Schema schema = storeSchema();
    schema.migrations.resize(version ? std::min<size_t>(*version, schema.migrations.size()) : 0);
    const auto copy = version ? SqliteDatabase::open(path, schema) : version.error();
    const auto remove = [&documents](Transaction& sql) {
        for (const DocumentId& id : documents) {
            for (const Sql statement : {Sql("DELETE FROM history WHERE document = ?"),
                                        Sql("DELETE FROM conflicts WHERE document = ?"),
                                        Sql("DELETE FROM early_revisions WHERE document = ?"),
                                        Sql("DELETE FROM outbox WHERE document = ?"),
                                        Sql("DELETE FROM merge_marks WHERE document = ?"),
                                        Sql("DELETE FROM thinning WHERE document = ?"),
                                        Sql("DELETE FROM documents WHERE id = ?")}) {
                sql.run(statement, id);
            }
        }
        noteKinds().resetProjection(sql);
        sql.run("UPDATE profile SET projection_version = NULL");
    };
    const Status removed = copy ? (*copy)->write(remove) : copy.error();
    return removed ? (*copy)->copyTo(purged) : removed;
}

Status scrubCopy(const Profile& profile, Store& live, const QString& path, const Documents& purges) {
    if (DailyBackup::isListOfParts(path)) {
        return scrubParts(profile, live, path, purges);
    }
    QByteArrayList ids;
    std::ranges::transform(purges, std::back_inserter(ids), &DocumentId::bytes);
    const auto held = valuesInFile(path, u"SELECT 1 FROM documents WHERE id = ?"_s, ids);
    if (!held || held->isEmpty()) {
        return held ? Status(Done{}) : held.error();
    }
    Documents documents;
    std::ranges::transform(*held, std::back_inserter(documents), &DocumentId::fromBytes);
    const QTemporaryDir staging(profile.folder() + "/scrubbing-XXXXXX"_L1);
    const QString draft = staging.filePath(u"draft.db"_s);
    const QString purged = staging.filePath(u"purged.db"_s);
    if (QFile original(path); !staging.isValid() || !original.copy(draft)) {
        return cannotWrite(profile.folder(),
                           staging.isValid() ? original.errorString() : staging.errorString());
    }
    const Status written = QFileInfo(path).suffix().startsWith("before-v"_L1)
                               ? purgeEarlierFormat(draft, documents, purged)
                               : purgeCopy(live, draft, documents, purged);
    if (!written) {
        return written.error();
    }
    // A backup is known by its time.
    std::error_code failure;
    const auto time = std::filesystem::last_write_time(QFileInfo(path).filesystemFilePath(), failure);
    if (!failure) {
        std::filesystem::last_write_time(QFileInfo(purged).filesystemFilePath(), time, failure);
    }
    if (failure) {
        return cannotWrite(purged, QString::fromStdString(failure.message()));
    }
    return renameDurably(purged, path);
}

QStringList copiesIn(const Profile& profile) {
    const QDir top(profile.folder());
    const QString database = QFileInfo(profile.database()).fileName();
    QStringList paths = DailyBackup::allIn(profile);
    const auto add = [&paths](const QDir& folder, const QStringList& patterns) {
        for (const QStringList names = folder.entryList(patterns, QDir::Files); const QString& name : names) {
            paths += folder.filePath(name);
        }
    };
    add(profile.backups(), {u"daily-*.db"_s});
    add(top, {database + ".before-v?"_L1});
    for (const QStringList names = top.entryList({u"replaced-*"_s, u"damaged-*"_s}, QDir::Dirs);
         const QString& name : names) {
        add(top.filePath(name), {u"daily-*.db"_s});
        if (name.startsWith("replaced-"_L1)) {
            add(top.filePath(name), {database});
        }
    }
    return paths;
}

// A process that was killed may have left a part of a copy.
Status removeDrafts(const Profile& profile) {
    const QFileInfoList drafts =
        QDir(profile.folder())
            .entryInfoList({u"scrubbing-??????"_s, u"restoring-??????"_s}, QDir::Dirs | QDir::NoSymLinks);
    for (const QFileInfo& draft : drafts) {
        if (!QDir(draft.filePath()).removeRecursively()) {
            return cannotWrite(draft.filePath(), qt_error_string());
        }
    }
    return Done{};
}

Status scrubCopies(const Profile& profile, Store& store, const Documents& purges, Progress& progress) {
    const QStringList paths = copiesIn(profile);
    progress.total = paths.size() + 1;
    progress.done = 1;
    for (const QString& path : paths) {
        Status scrubbed = progress.isCancelled ? Done{} : scrubCopy(profile, store, path, purges);
        if (!scrubbed && scrubbed.error().cause == Cause::Damaged) {
            // Nothing could be restored from it, and it may hold the text. It may also be the profile's own
            // database that is damaged, and then every backup counts.
            scrubbed = store.checkIntegrity();
            scrubbed = scrubbed ? removeFile(path) : scrubbed;
        }
        if (!scrubbed) {
            return scrubbed.error();
        }
        ++progress.done;
    }
    return DailyBackup::removeUnusedParts(profile);
}

// A daily backup that is being made may hold the text too.
Status awaitBackups(const Profile& profile, FileLock& lock, const Progress& progress) {
    Status made = makePrivateFolder(profile.backups());
    for (const QDeadlineTimer deadline(10min); made && lock.take() == FileLock::Attempt::HeldByAnother;
         QThread::msleep(20)) {
        if (deadline.hasExpired() || progress.isCancelled) {
            return Error{Cause::Busy, Message::tr("Another Satchel is still at work on the backups.")};
        }
    }
    return made;
}

} // namespace

Status scrubProfile(const Profile& profile, Store& store, Progress& progress) {
    const auto readPurges = [&store] {
        return store.read([](StoreTransaction& open) { return Purges(open.sql).inProfile(); });
    };
    auto purges = readPurges();
    FileLock lock(backupLockOf(profile));
    if (purges && !purges->documents.empty()) {
        const Status alone = awaitBackups(profile, lock, progress);
        purges = alone ? readPurges() : alone.error();
    }
    if (!purges || purges->documents.empty()) {
        return purges ? Status(Done{}) : purges.error();
    }
    const std::array<std::function<Status()>, 5> steps{
        [&] { return removeDrafts(profile); }, [&] { return removeIndexTraces(store); },
        [&] { return store.removeTraces(); }, [&] { return keepHeadsUnfolded(store); },
        [&] { return scrubCopies(profile, store, purges->documents, progress); }};
    for (const auto& step : steps) {
        if (const Status done = step(); !done || progress.isCancelled) {
            return done;
        }
    }
    return store.write([&](StoreTransaction& open) { Purges(open.sql).markGoneFromProfile(*purges); });
}

} // namespace satchel
