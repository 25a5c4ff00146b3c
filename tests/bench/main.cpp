#include "tests/bench/benchmarks.h"

using namespace satchel;

namespace {

QList<QCommandLineOption> options() {
    return {{u"cases"_s, u"JSON lines, plain or gzipped"_s, u"FILE"_s},
            {u"notes"_s, u"Markdown files to move blocks in"_s, u"FOLDER"_s},
            {u"postgres"_s, u"In place of SQLite"_s},
            {u"runs"_s, u"Take the median of so many"_s, u"COUNT"_s}};
}

std::vector<Command> serverLoads() {
    return {{u"server-polls"_s,
             {},
             {u"postgres"_s},
             u"Write while 10,000 devices wait"_s,
             test::measureLongPolls},
            {u"server-writes"_s,
             {},
             {u"postgres"_s},
             u"Make 30,000 single writes from 100 clients"_s,
             test::measureServerWrites},
            {u"server-feed"_s,
             {},
             {u"postgres"_s},
             u"Page through ten thousand documents, then a million"_s,
             test::measureFeedPages}};
}

std::vector<Command> comparisons() {
    return {{u"release"_s,
             {u"PROGRAMS"_s},
             {},
             u"Sync 10,000 notes, and have the release in that folder do the same"_s,
             test::measureBesideRelease},
            {u"size"_s,
             {u"DIR"_s},
             {},
             u"Weigh a generated profile with a week's backups against its text"_s,
             test::measureProfileSize}};
}

std::vector<Command> commands() {
    std::vector<Command> all{
        {u"merge-quality"_s,
         {},
         {u"cases"_s, u"notes"_s},
         u"Merge recorded cases, and score the results beside git's"_s,
         test::measureMergeQuality},
        {u"merge-speed"_s, {}, {}, u"Time merges of large notes"_s, test::measureMergeSpeed},
        {u"history"_s, {}, {}, u"Type all day, and weigh the history"_s, test::measureHistory},
        {u"long-typing"_s, {}, {}, u"Sync a week of typing"_s, test::measureLongTyping},
        {u"import-markdown"_s,
         {u"NOTES"_s},
         {},
         u"Import so many made-up notes of 3 KB"_s,
         test::measureMarkdownImport},
        {u"import-enex"_s,
         {u"MEGABYTES"_s},
         {},
         u"Import a made-up ENEX of that size"_s,
         test::measureEnexImport},
        {u"export"_s, {u"NOTES"_s}, {}, u"Export so many notes of one title"_s, test::measureExport},
        {u"backup"_s, {u"DIR"_s}, {}, u"Back up and restore a generated profile"_s, test::measureBackup},
        {u"privacy"_s,
         {u"DIR"_s},
         {},
         u"Replace the key, erase, and search locked notes"_s,
         test::measurePrivacy},
        {u"webdav"_s,
         {u"DIR"_s},
         {u"runs"_s},
         u"Sync a generated profile through Apache"_s,
         test::measureWebDav},
        {u"s3"_s,
         {u"DIR"_s},
         {},
         u"Count the requests that sync a generated profile through MinIO"_s,
         test::measureS3},
        {u"server-sync"_s,
         {u"DIR"_s},
         {u"runs"_s},
         u"Sync a generated profile through a Satchel server"_s,
         test::measureServerSync},
        {u"joplin"_s,
         {u"PROGRAM"_s},
         {},
         u"Import and sync 1,000 notes, and have Joplin do the same"_s,
         test::measureBesideJoplin},
        {u"generate"_s,
         {u"DIR"_s, u"NOTES"_s},
         {},
         u"Add made-up notes to a profile"_s,
         test::generateLibrary},
        {u"search"_s,
         {u"DIR"_s},
         {},
         u"Time searches, lists and saves in a generated profile"_s,
         test::measureSearch}};
    std::ranges::copy(serverLoads(), std::back_inserter(all));
    std::ranges::copy(comparisons(), std::back_inserter(all));
    return all;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    nameApplication(u"satchel_bench"_s);
    return static_cast<int>(
        dispatch({.summary = u"Measures Satchel."_s, .commandOptions = options(), .commands = commands()}));
}
