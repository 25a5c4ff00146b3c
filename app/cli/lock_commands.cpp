#include "app/backup/purging.h"
#include "app/cli/commands.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/locks/lock_operations.h"
#include "app/service/note_operations.h"

namespace satchel::cli {
namespace {

using op::Locking;

ExitCode askForPassphrase() {
    return fail(Message::tr("Pass --password-stdin, and give the passphrase on standard input."),
                ExitCode::Usage);
}

// These commands promise that the copies are gone, so they fail while any is left.
ExitCode purgeAfter(const Invocation& call, ExitCode printed) {
    Progress progress;
    const auto purged = finishPurges(call.profile, call.store, progress);
    call.announceChange();
    call.hasWritten = false;
    return purged ? printed : failWithAdvice(purged.error());
}

ExitCode printLockKey(const Invocation& call, const std::optional<QString>& key) {
    return call.reply(QJsonObject{{u"recoveryKey"_s, key ? QJsonValue(*key) : QJsonValue()}},
                      key ? *key + u'\n' : QString());
}

// `find` gives what is to be locked, so that a mistyped name sets no passphrase.
ExitCode changeLock(const Invocation& call, Locking locking,
                    const std::function<DocumentId(StoreTransaction&)>& find,
                    const std::function<Status(const DocumentId&)>& change) {
    const bool isTyped = call.parser.isSet(u"password-stdin"_s);
    if (!isTyped && call.sealing.keys().isEmpty()) {
        return askForPassphrase();
    }
    const auto id = call.store.read(find);
    const auto files = id ? call.run(op::lockFiles()) : id.error();
    const auto typed = !files ? files.error() : isTyped ? readPasswordLine() : QString();
    const auto open = locking == Locking::Lock ? openOrMakeLockKeys : openLockKeys;
    const auto grant = !typed    ? typed.error()
                       : isTyped ? open(call.sealing.keys(), *files, *typed)
                                 : LockGrant{call.sealing.keys()};
    if (const Status opened = grant ? call.useLockKeys(*grant) : grant.error(); !opened) {
        return failWithAdvice(opened.error());
    }
    if (const Status changed = change(*id); !changed) {
        return failWithAdvice(changed.error());
    }
    if (grant->recoveryKey) {
        printNotice(
            Message::tr("Keep this recovery key in a safe place. Without it or the passphrase, nobody can "
                        "open the locked notes."));
    }
    return purgeAfter(call, printLockKey(call, grant->recoveryKey));
}

ExitCode changeNoteLock(const Invocation& call, Locking locking) {
    const auto find = [&call](StoreTransaction& store) {
        Library(store).head(call.noteId());
        return call.noteId();
    };
    return changeLock(call, locking, find,
                      [&](const DocumentId& id) { return call.run(op::setLocks({id}, locking)); });
}

ExitCode changeNotebookLock(const Invocation& call, Locking locking) {
    const auto change = [&](const DocumentId& notebook) -> Status {
        const auto notes = call.run(op::beginNotebookLock(notebook, locking));
        if (!notes) {
            return notes.error();
        }
        for (auto rest = std::span(*notes); !rest.empty();) {
            const auto part = rest.first(std::min(rest.size(), op::lockedAtATime));
            rest = rest.subspan(part.size());
            if (const Status set = call.run(op::setLocks({part.begin(), part.end()}, locking)); !set) {
                return set.error();
            }
        }
        return call.run(op::finishNotebookLock(notebook, locking));
    };
    return changeLock(
        call, locking,
        [&call](StoreTransaction& store) { return Notebooks(store).find(call.operands.front()); }, change);
}

} // namespace

ExitCode lockNote(const Invocation& call) {
    return changeNoteLock(call, Locking::Lock);
}

ExitCode unlockNote(const Invocation& call) {
    return changeNoteLock(call, Locking::Unlock);
}

ExitCode lockNotebook(const Invocation& call) {
    return changeNotebookLock(call, Locking::Lock);
}

ExitCode unlockNotebook(const Invocation& call) {
    return changeNotebookLock(call, Locking::Unlock);
}

ExitCode setLockPassphrase(const Invocation& call) {
    if (!call.parser.isSet(u"password-stdin"_s)) {
        return askForPassphrase();
    }
    const auto files = call.run(op::lockFiles());
    const auto typed = files ? readPasswordLine() : files.error();
    const auto grant = typed ? changeLockPassphrase(call.sealing.keys(), *files, *typed,
                                                    call.store.environment().clock->now())
                             : typed.error();
    const Status kept = grant ? call.useLockKeys(*grant) : grant.error();
    return kept ? purgeAfter(call, call.reply(QJsonObject(), {})) : failWithAdvice(kept.error());
}

ExitCode showLockRecoveryKey(const Invocation& call) {
    const KeyRing keys = call.sealing.keys();
    return keys.isEmpty() ? failWithAdvice(noteIsLocked()) : printLockKey(call, keys.primary().recoveryKey());
}

ExitCode eraseNote(const Invocation& call) {
    const Status erased =
        call.store.write([&](StoreTransaction& store) { op::eraseNotes({call.noteId()}).write(store); });
    return erased ? purgeAfter(call, call.reply(QJsonObject(), {})) : failWithAdvice(erased.error());
}

} // namespace satchel::cli
