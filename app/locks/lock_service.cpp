#include "app/locks/lock_service.h"

namespace satchel {

Error damagedLockedNotes(const QStringList& titles) {
    constexpr qsizetype mostNamed = 5;
    return {
        Cause::Invalid,
        Message::tr("%Ln locked note(s) had been altered or damaged: %1. Where this device has an earlier "
                    "version, it shows that.",
                    nullptr, static_cast<int>(titles.size()))
            .arg(titles.mid(0, mostNamed).join(", "_L1))};
}

void LockService::open(const QString& typed, const Handler& done) {
    grant([typed](const KeyRing& held, const KeyFiles& files) { return openLockKeys(held, files, typed); },
          done);
}

void LockService::openOrChoose(const QString& typed, const Handler& done) {
    grant([typed](const KeyRing& held,
                  const KeyFiles& files) { return openOrMakeLockKeys(held, files, typed); },
          done);
}

void LockService::changePassphrase(const QString& passphrase, const Handler& done) {
    grant(
        [passphrase, now = Environment::system().clock->now()](const KeyRing& held, const KeyFiles& files) {
            return changeLockPassphrase(held, files, passphrase, now);
        },
        done);
}

void LockService::grant(const Granting& granting, const Handler& done) {
    library_.run(op::lockFiles(), this, [=, this](const Result<KeyFiles>& files) {
        hashing_.run(
            [=, held = library_.lockKeys()] { return files ? granting(held, *files) : files.error(); },
            [this, done](const Result<LockGrant>& granted) {
                granted ? adopt(*granted, done) : done(granted.error());
            });
    });
}

void LockService::adopt(const LockGrant& granted, const Handler& done) {
    library_.run(op::keepLockFiles(granted), this, [=, this](const Status& kept) {
        // A full disk is no reason not to read them, but a new passphrase counts only once it is stored.
        if (!kept && !granted.files.empty()) {
            done(kept.error());
            return;
        }
        library_.setLockKeys(granted.keys);
        library_.run(op::reviewLockedNotes(), this,
                     [done, key = granted.recoveryKey](const Result<QStringList>& damaged) {
                         Opened opened{key};
                         if (!damaged || !damaged->isEmpty()) {
                             opened.problem = damaged ? damagedLockedNotes(*damaged) : damaged.error();
                         }
                         done(opened);
                     });
    });
}

void LockService::setLocks(const std::vector<DocumentId>& notes, op::Locking locking, const Then& done) {
    const auto rest = notes.begin() + static_cast<qsizetype>(std::min(notes.size(), op::lockedAtATime));
    library_.run(op::setLocks({notes.begin(), rest}, locking), this,
                 [this, later = std::vector(rest, notes.end()), locking, done](const Status& set) {
                     set && !later.empty() ? setLocks(later, locking, done) : done(set);
                 });
}

void LockService::setNotebookLock(const DocumentId& notebook, op::Locking locking, const Then& done) {
    const auto finish = [=, this](const Status& set) {
        set ? library_.run(op::finishNotebookLock(notebook, locking), this, done) : done(set);
    };
    library_.run(op::beginNotebookLock(notebook, locking), this,
                 [=, this](const Result<std::vector<DocumentId>>& notes) {
                     notes ? setLocks(*notes, locking, finish) : done(notes.error());
                 });
}

} // namespace satchel
