#pragma once

#include "tests/support/processes.h"

#include <QElapsedTimer>

#include <algorithm>

namespace satchel::test {

// Paragraphs of made-up words, whose frequencies fall off as those of a language do.
QString madeUpProse(quint32 seed, qsizetype length);
// Markdown files of 3 KB in 50 folders, each with front matter, a link, and the word "needle" with its
// number.
void writeMadeUpNotes(const QString& folder, int notes);

// Prints a figure as report.py reads it. The name ends in its unit.
void record(const QString& name, double value);
// Their median, and the 95th and 99th percentiles.
void recordTimes(const QString& name, std::vector<double> milliseconds);

double medianOf(std::vector<double> values);

template <class Work>
double millisecondsOf(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

// What each of so many runs takes.
template <class Work>
std::vector<double> millisecondsOfEach(size_t runs, const Work& work) {
    std::vector<double> times(runs);
    std::ranges::generate(times, [&work] { return millisecondsOf(work); });
    return times;
}

// What SQLite takes to commit one row durably in that folder.
double bareCommitMilliseconds(const QString& folder);

struct Cost {
    double seconds = 0;
    double cpuSeconds = 0;
    // The most of any command that this process has run so far.
    double peakMebibytes = 0;
};

// Runs a command that has to succeed, for as long as it takes.
Cost costOf(const QString& program, const QStringList& arguments);
Cost costOf(const CliProfile& profile, const QStringList& arguments);

// A number that Linux keeps of a process, such as "VmRSS" in its file "status".
double processFigure(qint64 process, const QString& file, const QByteArray& name);
double peakMebibytesOf(qint64 process);
double cpuSecondsOf(qint64 process);

// Does what the app does in the background after an import or a download. Returns the CPU seconds.
double indexWaitingNotesOf(const CliProfile& profile);

void copyProfile(const QString& folder, const CliProfile& to);

} // namespace satchel::test
