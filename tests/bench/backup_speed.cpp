#include "app/library/library.h"
#include "app/profile/profile.h"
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
