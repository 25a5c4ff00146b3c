#include "app/library/library.h"
#include "app/library/note_sealing.h"
#include "app/locks/lock_keys.h"
#include "app/locks/lock_operations.h"
#include "app/search/search.h"
#include "app/service/note_kinds.h"
#include "tests/bench/benchmarks.h"

namespace satchel::test {

namespace {

// Both commands hash a passphrase, and then send every note.
void measureKeyReplacement(const QString& name, const QString& library,
                           const std::function<void(const CliProfile&)>& link) {
    const CliProfile profile;
    copyProfile(library, profile);
    link(profile);
    const auto secondsOf = [&profile](const QString& what, const QByteArray& passphrase) {
        const double milliseconds = millisecondsOf([&] {
            Daemon command = profile.start(
                QStringList{u"encryption"_s, what, u"--password-stdin"_s} + inFile(), passphrase);
            ensure(command.wait(1h) == 0, what + " failed"_L1);
        });
        ensure(profile.status("state"_L1) == "synced"_L1, u"notes are left to send"_s);
        return milliseconds / 1000;
    };
    record(name + ".first.s"_L1, secondsOf(u"enable"_s, "open sesame\n"));
    record(name + ".replaced.s"_L1, secondsOf(u"rotate"_s, "a fresh start\n"));
}

void measureLockedNotes(const CliProfile& profile) {
    constexpr int lockedNotes = 1000;
    const auto sealing = std::make_shared<NoteSealing>();
    const auto kinds = noteKindsWith(sealing);
    Store store = must(Store::open(profile.database(), *kinds));
    const LockGrant grant = must(openOrMakeLockKeys({}, {}, u"open sesame"_s));
    must(store.write(op::keepLockFiles(grant).write));
    sealing->setKeys(grant.keys);
    must(store.write([](StoreTransaction& open) {
        for (int note = 0; note < lockedNotes; ++note) {
            const QString body = madeUpProse(note, 3000) + u" secret%1x"_s.arg(note);
            op::setLocks({Library(open).create({u"Locked %1"_s.arg(note), body})}, op::Locking::Lock)
                .write(open);
        }
    }));
    recordTimes(u"locks.searchable"_s, millisecondsOfEach(5, [&] {
                    must(store.write(op::reviewLockedNotes().write));
                    const auto found = must(store.read([](StoreTransaction& open) {
                        return search(open, SearchQuery(u"secret7x"_s), SearchIn::Notes, 50);
                    }));
                    ensure(found.size() == 1, u"the locked note was not found"_s);
                }));
}

} // namespace

ExitCode measurePrivacy(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const ServerProcess server;
    measureKeyReplacement(u"key.server"_s, operands.front(),
                          [&](const CliProfile& profile) { profile.signIn(server.address()); });
    const QTemporaryDir folder;
    measureKeyReplacement(u"key.folder"_s, operands.front(), [&](const CliProfile& profile) {
        profile.ok({u"login"_s, QUrl::fromLocalFile(folder.path()).toString()});
    });

    const CliProfile profile;
    copyProfile(operands.front(), profile);
    const QString erased = profile.create(u"To be erased"_s);
    profile.ok({u"delete"_s, erased});
    record(u"erase.s"_s, costOf(profile, {u"erase"_s, erased}).seconds);
    measureLockedNotes(profile);
    return ExitCode::Done;
}

} // namespace satchel::test
