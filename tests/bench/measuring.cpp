#include "tests/bench/measuring.h"

#include "app/search/late_indexing.h"
#include "app/service/open_store.h"
#include "tests/support/raw_database.h"

#include <QDir>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>

#include <sys/resource.h>

namespace satchel::test {
namespace {

rusage usageOfEndedCommands() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

double cpuSecondsIn(const rusage& usage) {
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
}

} // namespace

QString madeUpProse(quint32 seed, qsizetype length) {
    constexpr double vocabulary = 20'000;
    QRandomGenerator random(seed);
    QString text;
    while (text.size() < length) {
        const auto rank = static_cast<quint32>(std::pow(vocabulary, random.generateDouble()));
        for (quint32 letters = rank * 37; letters > 0; letters /= 19) {
            text += u"etaoinshrdlcumwfgyp"[letters % 19];
        }
        const int roll = random.bounded(60);
        text += roll == 0 ? ".\n\n"_L1 : roll < 4 ? ". "_L1 : " "_L1;
    }
    return text.left(length);
}

void writeMadeUpNotes(const QString& folder, int notes) {
    for (int note = 0; note < notes; ++note) {
        const QString notebook = u"%1/Notebook %2"_s.arg(folder).arg(note % 50);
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
}

void record(const QString& name, double value) {
    std::printf("%-44s %12.3f\n", qPrintable(name), value);
    std::fflush(stdout);
}

void recordTimes(const QString& name, std::vector<double> milliseconds) {
    std::ranges::sort(milliseconds);
    for (const size_t rank : {50, 95, 99}) {
        record(u"%1.p%2.ms"_s.arg(name).arg(rank), milliseconds[milliseconds.size() * rank / 100]);
    }
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double bareCommitMilliseconds(const QString& folder) {
    constexpr int commits = 2000;
    const RawDatabase bare(folder + "/bare.db"_L1);
    for (const QString& statement :
         {u"PRAGMA journal_mode = WAL"_s, u"PRAGMA synchronous = FULL"_s, u"CREATE TABLE t (n)"_s}) {
        bare.run(statement);
    }
    const double total = millisecondsOf([&] {
        for (int count = 0; count < commits; ++count) {
            bare.run(u"INSERT INTO t VALUES (1)"_s);
        }
    });
    return total / commits;
}

Cost costOf(const QString& program, const QStringList& arguments) {
    const double before = cpuSecondsIn(usageOfEndedCommands());
    QProcess process;
    const double milliseconds = millisecondsOf([&] {
        QEventLoop loop;
        QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
        process.start(program, arguments);
        ensure(process.waitForStarted(), u"cannot start "_s + program);
        loop.exec();
    });
    ensure(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
           QString::fromUtf8(process.readAllStandardOutput() + process.readAllStandardError()));
    const rusage usage = usageOfEndedCommands();
    return {milliseconds / 1000, cpuSecondsIn(usage) - before, static_cast<double>(usage.ru_maxrss) / 1024};
}

Cost costOf(const CliProfile& profile, const QStringList& arguments) {
    return costOf(builtProgram(u"satchel-cli"_s), QStringList{u"--profile"_s, profile.path()} + arguments);
}

double processFigure(qint64 process, const QString& file, const QByteArray& name) {
    const QByteArrayList words = readFile(u"/proc/%1/%2"_s.arg(process).arg(file)).simplified().split(' ');
    ensure(words.contains(name + ':'), u"no such figure"_s);
    return words[words.indexOf(name + ':') + 1].toDouble();
}

double peakMebibytesOf(qint64 process) {
    return processFigure(process, u"status"_s, "VmHWM") / 1024;
}

double cpuSecondsOf(qint64 process) {
    clockid_t clock{};
    timespec time{};
    ensure(clock_getcpuclockid(static_cast<pid_t>(process), &clock) == 0 && clock_gettime(clock, &time) == 0,
           u"the process has ended"_s);
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) / 1e9);
}

double indexWaitingNotesOf(const CliProfile& profile) {
    const double before = cpuSecondsOf(QCoreApplication::applicationPid());
    Store store = must(openStore(profile.database()));
    must(indexWaitingNotes(store, Progress()));
    return cpuSecondsOf(QCoreApplication::applicationPid()) - before;
}

void copyProfile(const QString& folder, const CliProfile& to) {
    copyFolder(folder, to.path());
    // Or its pages would be written during the measurement.
    costOf(u"sync"_s, {});
}

} // namespace satchel::test
