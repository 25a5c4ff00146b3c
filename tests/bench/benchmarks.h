#pragma once

#include "sync/support/command_line.h"
#include "tests/bench/measuring.h"

namespace satchel::test {

// CTest takes this exit status to mean that a test was skipped.
inline constexpr auto skipped = static_cast<ExitCode>(77);

ExitCode measureMergeQuality(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureMergeSpeed(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureHistory(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureLongTyping(const QCommandLineParser& parser, const QStringList& operands);
ExitCode generateLibrary(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureMarkdownImport(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureExport(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureBackup(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureProfileSize(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measurePrivacy(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureEnexImport(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureSearch(const QCommandLineParser& parser, const QStringList& operands);

ExitCode measureWebDav(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureS3(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureServerSync(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureBesideJoplin(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureBesideRelease(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureLongPolls(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureServerWrites(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureFeedPages(const QCommandLineParser& parser, const QStringList& operands);

// These open windows.
ExitCode measureNewestNotes(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureTypingTraffic(const QCommandLineParser& parser, const QStringList& operands);
ExitCode measureLongRun(const QCommandLineParser& parser, const QStringList& operands);

} // namespace satchel::test
