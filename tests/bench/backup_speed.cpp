#include "app/backup/backups.h"
#include "app/backup/profile_maintenance.h"
#include "app/library/library.h"
#include "app/search/late_indexing.h"
#include "app/service/list_operations.h"
#include "app/service/note_kinds.h"
#include "tests/bench/benchmarks.h"

#include <QDir>

namespace satchel::test {

ExitCode measureBackup(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const CliProfile profile;
    const CliProfile empty;
    const QTemporaryDir folder;
    copyProfile(operands.front(), profile);
    const QStringList backUp{u"backup"_s, folder.path()};
    const Cost first = costOf(profile, backUp);
    record(u"backup.first.s"_s, first.seconds);
    record(u"backup.MiB"_s, first.peakMebibytes);
    record(u"backup.unchanged.s"_s, medianOf(millisecondsOfEach(5, [&] { costOf(profile, backUp); })) / 1000);

    constexpr int editedNotes = 20;
    const QJsonArray found = profile.json({u"search"_s, u"tag:tag7"_s}).toArray();
    for (int note = 0; note < editedNotes; ++note) {
        profile.write(found[note]["id"_L1].toString(), madeUpProse(note, 3000));
    }
    double added = 0;
    record(u"backup.edited.s"_s,
           millisecondsOf([&] { added = profile.json(backUp)["addedBytes"_L1].toDouble(); }) / 1000);
    record(u"backup.edited.kB"_s, added / 1000);
    record(u"backup.restore.s"_s, costOf(empty, {u"recover"_s, u"--from"_s, folder.path()}).seconds);
    ensure(empty.ok({u"list"_s}) == profile.ok({u"list"_s}), u"the restored notes differ"_s);
    return ExitCode::Done;
}

ExitCode measureProfileSize(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    constexpr int editedEachDay = 20;
    const CliProfile cli;
    const Profile profile(cli.path());
    copyProfile(operands.front(), cli);
    double textBytes = 0;
    {
        Store store = must(Store::open(profile.database(), noteKinds()));
        const auto notes = must(store.read(op::notesIn(Section::All).read));
        QRandomGenerator random(1);
        for (int day = 0; day < keptBackups; ++day) {
            for (int edit = 0; edit < editedEachDay; ++edit) {
                must(store.write([&](StoreTransaction& open) {
                    const DocumentId& id = notes[random.bounded(static_cast<int>(notes.size()))];
                    Library(open).writeBody(id, Library(open).load(id).text().body + madeUpProse(edit, 300));
                }));
            }
            must(indexLate(store, Progress()));
            must(releaseFreePages(store));
            must(backUpIfDue(profile, QDate::currentDate().addDays(1 + day)));
        }
        must(store.read([&](StoreTransaction& open) {
            for (const DocumentId& id : notes) {
                const NoteText text = Library(open).load(id).text();
                textBytes += static_cast<double>(text.title.toUtf8().size() + text.body.toUtf8().size());
            }
        }));
    }
    ensure(listBackups(profile).size() == keptBackups, u"backups are missing"_s);
    // By the blocks that the files take.
    const auto mebibytesOf = [](const QString& path) {
        return run(u"du"_s, {u"-sk"_s, path}).out.split('\t').front().toDouble() / 1024;
    };
    record(u"size.text.MiB"_s, textBytes / (1 << 20));
    record(u"size.backups.MiB"_s, mebibytesOf(profile.backups()));
    record(u"size.profile.MiB"_s, mebibytesOf(profile.folder()));
    return ExitCode::Done;
}

ExitCode measureExport(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const QTemporaryDir folder;
    const CliProfile profile;
    must(Profile(profile.path()).prepare());
    must(must(Store::open(profile.database(), noteKinds())).write([&](StoreTransaction& open) {
        for (int note = operands.front().toInt(); note > 0; --note) {
            Library(open).create({u"Meeting"_s, u"See [[Meeting]]."_s});
        }
    }));
    const Cost cost = costOf(profile, {u"export"_s, folder.path()});
    record(u"export.s"_s, cost.seconds);
    record(u"export.cpu.s"_s, cost.cpuSeconds);
    ensure(QDir(folder.path()).entryList(QDir::Files).size() == operands.front().toInt(),
           u"notes are missing"_s);
    return ExitCode::Done;
}

} // namespace satchel::test
