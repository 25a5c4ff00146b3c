#include "tests/bench/benchmarks.h"
#include "tests/support/processes.h"

#include <QDir>

#include <cstdio>

#include <sys/resource.h>

namespace satchel::test {
namespace {

// Runs the command as this process's only child so far, since the system adds children's costs up.
void measureImport(const CliProfile& profile, const QString& path) {
    QProcess import;
    const double waited = medianMilliseconds(1, [&] {
        import.start(builtProgram(u"satchel-cli"_s), {u"--profile"_s, profile.path(), u"import"_s, path});
        ensure(import.waitForFinished(-1) && import.exitCode() == 0,
               QString::fromUtf8(import.readAllStandardError()));
    });
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    std::printf("%s%.2f s of CPU, %.1f s in all, at most %ld MiB\n", import.readLine().constData(),
                seconds(usage.ru_utime) + seconds(usage.ru_stime), waited / 1000, usage.ru_maxrss / 1024);
}

} // namespace

ExitCode measureMarkdownImport(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const QTemporaryDir folder;
    const int notes = operands.front().toInt();
    for (int note = 0; note < notes; ++note) {
        const QString notebook = folder.filePath(u"Notebook %1"_s.arg(note % 50));
        ensure(QDir().mkpath(notebook), u"cannot make a folder"_s);
        writeFile(
            u"%1/Note %2.md"_s.arg(notebook).arg(note),
            u"---\ntags: [tag%1, all]\ncreated: 2020-01-02 03:04\n---\n# Heading\n\n%2 [[Note %3]] needle%4\n"_s
                .arg(note % 100)
                .arg(madeUpProse(note, 2950))
                .arg(note / 2)
                .arg(note)
                .toUtf8());
    }
    const CliProfile profile;
    measureImport(profile, folder.path());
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
    measureImport(CliProfile(), file.fileName());
    return ExitCode::Done;
}

} // namespace satchel::test
