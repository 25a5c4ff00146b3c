#include "app/backup/recovery.h"

#include "app/account/vault.h"
#include "app/backup/backup_plan.h"
#include "app/backup/backup_reader.h"
#include "app/backup/snapshot_writer.h"
#include "app/backup/unclaimed_attachments.h"
#include "app/service/open_store.h"
#include "sync/service/leadership.h"
#include "sync/store/blobs.h"
#include "sync/store/document.h"

#include <QDir>
#include <QTemporaryDir>

namespace satchel {
namespace {

enum class Occasion { Damage, Request };

// The database that is about to be replaced.
struct Former {
    enum class State { Empty, Sound, Damaged };

    State state = State::Empty;
    // A damaged one may still open.
    std::optional<Store> store;
    std::optional<RemoteBinding> binding;
};

Result<Former> examine(const Profile& profile) {
    auto store = openStore(profile.database());
    const Status sound = store ? store->checkIntegrity() : store.error();
    Former former{Former::State::Damaged};
    const Status read = !sound ? sound : store->read([&former](StoreTransaction& open) {
        former.state = latestChange(open.sql) > 0 ? Former::State::Sound : Former::State::Empty;
        former.binding = loadBinding(open.sql);
    });
    if (!read && read.error().cause != Cause::Damaged) {
        return read.error();
    }
    if (store) {
        former.store.emplace(*std::move(store));
    }
    return former;
}

// A backup holds the names of secrets, and never the secrets.
void keepUsableSecrets(RemoteBinding& binding, const Profile& profile, const Former& former) {
    if (former.binding) {
        // What the user chose since the backup stands: a new sign-in, a sign-out, or another account.
        const bool isSameAccount = former.binding->account == binding.account;
        binding.credential = isSameAccount ? former.binding->credential : std::nullopt;
        binding.keyRing =
            isSameAccount && binding.encryption != Encryption::Off ? former.binding->keyRing : std::nullopt;
        return;
    }
    const auto isHere = [&](const CredentialRef& name) {
        return Vault::placeOf(name) == SecretPlace::File ? QDir(profile.secrets()).exists(name.text)
                                                         : former.state == Former::State::Damaged;
    };
    if (binding.credential && !binding.account.user.isEmpty() && !isHere(*binding.credential)) {
        binding.credential.reset();
    }
    if (binding.keyRing && !isHere(*binding.keyRing)) {
        binding.keyRing.reset();
    }
}

// Returns whether the user has to sign in again.
bool adaptToProfile(StoreTransaction& store, const Profile& profile, const Former& former) {
    // What was due for removal by the backup's dates may be the very thing that it was restored for.
    store.sql.run("UPDATE blobs SET unused_since = NULL, retired = 0");
    store.sql.run("UPDATE thinning SET due = max(due, ?)", Time(store.now() + unusedBlobLifetime));
    for (const UsedBlob& used : usedBlobs(store.sql)) {
        if (!BlobFiles(profile.database()).has(used.blob) && !Blobs(store).files().has(used.blob)) {
            Blobs(store).markMissing(used.blob.id);
        }
    }
    bool needsSignIn = false;
    changeBinding(store.sql, [&](RemoteBinding& binding) {
        const bool wasSignedIn = binding.credential.has_value();
        keepUsableSecrets(binding, profile, former);
        binding.lastOutcome = SyncOutcome::Untried;
        needsSignIn = wasSignedIn && !binding.credential;
    });
    return needsSignIn;
}

// Gives an empty database if there is no sound backup.
Result<Store> unpackFirstSound(const std::vector<Backup>& backups, const QString& path, Recovery& recovery) {
    for (const Backup& backup : backups) {
        auto store = unpackDatabase(backup, path);
        if (store || store.error().cause != Cause::Damaged) {
            recovery.restored = backup;
            return store;
        }
        recovery.skipped += store.error().message;
        for (const auto left = QFileInfo(path).dir().entryInfoList(QDir::Files);
             const QFileInfo& file : left) {
            if (const Status removed = removeFile(file.filePath()); !removed) {
                return removed.error();
            }
        }
    }
    return openStore(path);
}

std::vector<Backup> preferOwn(const std::vector<Backup>& backups, const Profile& profile) {
    const std::vector<Backup> own = withoutOthers(backups, profile);
    return std::ranges::any_of(own, [](const Backup& backup) { return backup.notes.has_value(); }) ? own
                                                                                                   : backups;
}

// Prepares the new database and the attachments that it lacks, beside that path.
Result<Recovery> stage(const Profile& profile, const std::vector<Backup>& backups, Occasion occasion,
                       const QString& path) {
    auto former = examine(profile);
    if (!former) {
        return former.error();
    }
    Recovery recovery{.wasDamaged = former->state == Former::State::Damaged};
    if (occasion == Occasion::Damage && !recovery.wasDamaged) {
        return Error{Cause::Invalid, Message::tr("The database is not damaged, so nothing was changed.")};
    }
    if (occasion == Occasion::Damage) {
        recovery.missingFolders = describeMissingFolders(profile);
    }
    auto store = unpackFirstSound(
        former->state == Former::State::Empty ? backups : preferOwn(backups, profile), path, recovery);
    if (!store) {
        return store.error();
    }
    recovery.skipped.removeDuplicates();
    if (!recovery.restored && occasion == Occasion::Request) {
        return Error{Cause::Invalid, Message::tr("There is no sound backup, so nothing was changed.") + u' ' +
                                         recovery.skipped.mid(0, 3).join(u' ')};
    }
    const auto lost = recovery.restored ? unpackAttachments(*recovery.restored, *store, profile) : 0;
    const auto needsSignIn =
        lost ? store->write([&](StoreTransaction& open) { return adaptToProfile(open, profile, *former); })
             : lost.error();
    const auto unclaimed =
        needsSignIn ? listUnclaimedAttachments(profile, *store, recovery.restored.value_or(Backup()).time,
                                               former->store ? &*former->store : nullptr)
                    : needsSignIn.error();
    if (!unclaimed) {
        return unclaimed.error();
    }
    if (recovery.restored) {
        const auto device = store->read([](StoreTransaction& open) { return thisDevice(open.sql); });
        if (!device) {
            return device.error();
        }
        recovery.restored->device = device->name;
        recovery.restored->deviceId = device->id;
    }
    recovery.lostAttachments = *lost;
    recovery.needsSignIn = *needsSignIn;
    recovery.unclaimedAttachments = *unclaimed;
    // Copies beside an empty database are of an earlier library.
    if (former->state != Former::State::Empty || !listBackups(profile).empty()) {
        recovery.setAsideIn = u"%1/%2-%3-%4"_s.arg(
            profile.folder(), recovery.wasDamaged ? "damaged"_L1 : "replaced"_L1,
            QDate::currentDate().toString(Qt::ISODate), QUuid::createUuid().toString(QUuid::Id128).first(6));
    }
    return recovery;
}

Status moveAttachments(const BlobFiles& from, const BlobFiles& to) {
    const QStringList names = QDir(from.folder()).entryList(QDir::Files);
    if (const Status made = names.isEmpty() ? Done{} : makePrivateFolder(to.folder()); !made) {
        return made.error();
    }
    for (const QString& name : names) {
        if (const std::error_code failure = replaceFile(from.path({name}), to.path({name}))) {
            return cannotWrite(to.folder(), reasonOf(failure));
        }
    }
    return flushFolder(to.folder());
}

// What the restored database does not continue. The daily rotation would push these copies out.
QStringList filesToSetAside(const Profile& profile, const Recovery& recovery) {
    // The log goes first: left behind, it would be replayed into the backup.
    QStringList files{profile.database() + "-wal"_L1, profile.database() + "-shm"_L1, profile.database()};
    for (const Backup& copy : listBackups(profile)) {
        if (recovery.restored && copy.path == recovery.restored->path) {
            break;
        }
        files += copy.path;
    }
    files.removeIf([](const QString& file) { return !QFile::exists(file); });
    return files;
}

// After a failure, the files are back where they were.
Status swap(const Profile& profile, const QString& staged, const QStringList& files, const QString& aside) {
    if (const Status made = files.isEmpty() ? Done{} : makePrivateFolder(aside); !made) {
        return made.error();
    }
    std::vector<std::pair<QString, QString>> moves;
    for (const QString& file : files) {
        moves.emplace_back(file, aside + u'/' + QFileInfo(file).fileName());
    }
    moves.emplace_back(staged, profile.database());
    for (size_t next = 0; next < moves.size(); ++next) {
        if (const std::error_code failure = replaceFile(moves[next].first, moves[next].second)) {
            while (next > 0 && !replaceFile(moves[next - 1].second, moves[next - 1].first)) {
                --next;
            }
            QDir().rmdir(aside);
            return cannotWrite(profile.database(), reasonOf(failure));
        }
    }
    const Status flushed = flushFolder(aside);
    return flushed ? flushFolder(profile.folder()) : flushed;
}

Status install(const Profile& profile, const QString& staged, Recovery& recovery) {
    // SQLite moves the log into the file when it closes, and says nothing if that fails.
    if (QFileInfo(staged + "-wal"_L1).size() > 0) {
        return Error{
            Cause::Storage,
            Message::tr("The disk that holds %1 reported an error. Check that it is connected and has "
                        "free space.")
                .arg(QDir::toNativeSeparators(profile.database()))};
    }
    const Status planned = BackupPlan::change(profile, [&recovery](BackupPlan& plan) {
        if (recovery.restored) {
            plan.device = recovery.restored->deviceId;
        }
        plan.generation = QUuid::createUuid().toString();
        plan.lastDay = QDate();
    });
    const Status moved =
        planned ? moveAttachments(BlobFiles(staged), BlobFiles(profile.database())) : planned;
    if (!moved) {
        return moved.error();
    }
    const QStringList files = filesToSetAside(profile, recovery);
    if (files.isEmpty()) {
        recovery.setAsideIn.clear();
    }
    // An empty database goes with the staging folder.
    return swap(profile, staged, files,
                recovery.setAsideIn.isEmpty() ? QFileInfo(staged).path() + "/empty"_L1 : recovery.setAsideIn);
}

// A recovery that was killed leaves its folder, which holds only copies.
void removeAbandonedStaging(const Profile& profile) {
    for (const auto folders =
             QDir(profile.folder()).entryInfoList({u"restoring-??????"_s}, QDir::Dirs | QDir::NoSymLinks);
         const QFileInfo& folder : folders) {
        QDir(folder.filePath()).removeRecursively();
    }
}

Result<Recovery> recover(const Profile& profile, const std::vector<Backup>& backups, Occasion occasion) {
    FileLock flushLock(flushLockPath(profile.database()));
    FileLock windowLock(profile.windowLock());
    if (flushLock.take() == FileLock::Attempt::HeldByAnother ||
        windowLock.take() == FileLock::Attempt::HeldByAnother) {
        return Error{Cause::Storage,
                     Message::tr("Another Satchel process is using these notes. End it, and try again.")};
    }
    removeAbandonedStaging(profile);
    const QTemporaryDir staging(profile.folder() + "/restoring-XXXXXX"_L1);
    if (!staging.isValid()) {
        return cannotWrite(profile.folder(), staging.errorString());
    }
    const QString staged = Profile(staging.path()).database();
    auto recovery = stage(profile, backups, occasion, staged);
    if (const Status installed = recovery ? install(profile, staged, *recovery) : recovery.error();
        !installed) {
        return installed.error();
    }
    if (recovery->unclaimedAttachments > 0) {
        // If this fails, the files stay listed, and maintenance tries again and reports it.
        if (auto store = openStore(profile.database())) {
            std::ignore = offerUnclaimedAttachments(profile, *store);
        }
    }
    return recovery;
}

} // namespace

Result<Recovery> recoverDamagedProfile(const Profile& profile) {
    return recover(profile, knownBackups(profile), Occasion::Damage);
}

Result<Recovery> restoreBackup(const Profile& profile, const std::vector<Backup>& backups) {
    return recover(profile, backups, Occasion::Request);
}

QString headlineOf(const Recovery& recovery, const QString& day) {
    return recovery.restored ? Message::tr("The backup of %1 was restored.").arg(day)
                             : Message::tr("There was no sound backup, so the profile is empty.");
}

QStringList detailsOf(const Recovery& recovery) {
    QStringList details;
    if (const auto& backup = recovery.restored; backup && backup->kind == Backup::Kind::Snapshot) {
        details += Message::tr("It was made on %1, from the profile %2.")
                       .arg(backup->device, QDir::toNativeSeparators(backup->profile));
    } else if (backup) {
        details += Message::tr("It was made on %1.").arg(backup->device);
    }
    if (!recovery.setAsideIn.isEmpty()) {
        details +=
            (recovery.wasDamaged ? Message::tr("The damaged database is kept in %1.")
                                 : Message::tr("The notes as they were until now are kept in %1. To go "
                                               "back to them, restore from that folder."))
                .arg(QDir::toNativeSeparators(recovery.setAsideIn));
    }
    if (recovery.unclaimedAttachments > 0) {
        details +=
            Message::tr("%Ln attachment(s) that the backup does not know were kept. The note “%1” lists any "
                        "that sync does not bring back.",
                        nullptr, recovery.unclaimedAttachments)
                .arg(unclaimedAttachmentsTitle());
    }
    if (recovery.needsSignIn) {
        details += Message::tr("Sign in again to sync.");
    }
    return details;
}

QStringList problemsOf(const Recovery& recovery) {
    QStringList problems = recovery.skipped + recovery.missingFolders;
    if (recovery.lostAttachments > 0) {
        problems +=
            Message::tr("%Ln attachment(s) could not be restored, because their files in %1 are damaged or "
                        "missing.",
                        nullptr, recovery.lostAttachments)
                .arg(QDir::toNativeSeparators(attachmentFolderOf(*recovery.restored)));
    }
    return problems;
}

} // namespace satchel
