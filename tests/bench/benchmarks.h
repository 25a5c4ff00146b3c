#pragma once

#include "sync/support/command_line.h"

#include <QElapsedTimer>

#include <algorithm>

namespace satchel::test {

// CTest takes this exit status to mean that a test was skipped.
inline constexpr auto skipped = static_cast<ExitCode>(77);

ExitCode measureMergeQuality(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureMergeSpeed(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureHistory(const QCommandLineParser& parser, const QStringList& operands);
ExitCode generateLibrary(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureMarkdownImport(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureEnexImport(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureSearch(const QCommandLineParser& parser, const QStringList& operands);

ExitCode measureWebDav(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureLongPolls(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureServerWrites(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureFeedPages(const QCommandLineParser& parser, const QStringList& operands);

// Paragraphs of made-up words, whose frequencies fall off as those of a language do.
QString madeUpProse(quint32 seed, qsizetype length);

// Prints a line of percentiles, and returns the median.
double report(const char* what, std::vector<double> milliseconds);

template <class Work>
double medianMilliseconds(int runs, const Work& work) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace satchel::test
