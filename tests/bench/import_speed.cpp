#include "sync/support/sqlite_database.h"
#include "tests/bench/benchmarks.h"

#include <QDirIterator>

namespace satchel::test {
namespace {

void measureImport(const QString& name, const CliProfile& profile, const QString& path) {
    const Cost cost = costOf(profile, {u"import"_s, path});
    record(name + ".cpu.s"_L1, cost.cpuSeconds);
    record(name + ".MiB"_L1, cost.peakMebibytes);
}

// Each file in one row, and in the same full-text index as Satchel's.
double cpuSecondsOfBareInsert(const QString& folder) {
    const QTemporaryDir place;
    const auto create = [](Transaction& sql) {
        sql.run("CREATE TABLE notes (body TEXT)");
        sql.run("CREATE VIRTUAL TABLE words USING fts5(body, content = '', tokenize = ascii)");
        sql.run("INSERT INTO words (words, rank) VALUES ('hashsize', 8000000)");
    };
    const auto database = must(SqliteDatabase::open(place.filePath(u"bare.db"_s), {.migrations = {create}}));
    const double before = cpuSecondsOf(QCoreApplication::applicationPid());
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        must(database->write([&files](Transaction& sql) {
            for (int count = 0; count < 1000 && files.hasNext(); ++count) {
                const QString body = QString::fromUtf8(readFile(files.next()));
                sql.run("INSERT INTO notes VALUES (?)", body);
                sql.run("INSERT INTO words (body) VALUES (?)", body);
            }
        }));
    }
    return cpuSecondsOf(QCoreApplication::applicationPid()) - before;
}

} // namespace

ExitCode measureMarkdownImport(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const QTemporaryDir folder;
    const int notes = operands.front().toInt();
    writeMadeUpNotes(folder.path(), notes);
    const CliProfile profile;
    measureImport(u"import"_s, profile, folder.path());
    record(u"import.index.cpu.s"_s, indexWaitingNotesOf(profile));
    record(u"import.bare.cpu.s"_s, cpuSecondsOfBareInsert(folder.path()));
    ensure(profile.json({u"search"_s, u"needle%1"_s.arg(notes - 1)})[0].isObject(),
           u"the last note is not found"_s);
    return ExitCode::Done;
}

ExitCode measureEnexImport(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    constexpr int partBytes = 300'000;
    const QTemporaryDir folder;
    QFile file(folder.filePath(u"large.enex"_s));
    ensure(file.open(QIODevice::WriteOnly), u"cannot write the file"_s);
    const auto write = [&file](const QByteArray& bytes) {
        ensure(file.write(bytes) == bytes.size(), u"cannot write the file"_s);
    };
    const QByteArray part = noise(partBytes).toBase64();
    write("<en-export>\n");
    for (int note = 0; file.pos() < operands.front().toLongLong() * 1'000'000; ++note) {
        write("<note><title>Note " + QByteArray::number(note) + "</title><content><![CDATA[<en-note><div>" +
              madeUpProse(note, 3000).toUtf8() + "</div></en-note>]]></content>");
        if (note % 10 == 0) {
            write("<resource><data encoding=\"base64\">" + QByteArray::number(100'000 + note).toBase64());
            // The first file has 180 MB, and the others 600 kB.
            for (int parts = note == 0 ? 600 : 2; parts > 0; --parts) {
                write(part + '\n');
            }
            write("</data><mime>application/pdf</mime></resource>");
        }
        write("</note>\n");
    }
    write("</en-export>\n");
    file.close();
    measureImport(u"enex"_s, CliProfile(), file.fileName());
    return ExitCode::Done;
}

} // namespace satchel::test
