#include "tests/bench/benchmarks.h"

int main(int argc, char** argv) {
    using namespace satchel;
    const QCoreApplication application(argc, argv);
    nameApplication(u"satchel_bench"_s);
    return static_cast<int>(dispatch(
        {.summary = u"Measures Satchel."_s,
         .commandOptions = {{u"cases"_s, u"JSON lines, plain or gzipped"_s, u"FILE"_s}},
         .commands = {{u"merge-quality"_s,
                       {},
                       {u"cases"_s},
                       u"Merge recorded cases, and score the results"_s,
                       test::measureMergeQuality},
                      {u"merge-speed"_s, {}, {}, u"Time merges of large notes"_s, test::measureMergeSpeed},
                      {u"history"_s, {}, {}, u"Type all day, and weigh the history"_s, test::measureHistory},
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
                      {u"webdav"_s,
                       {u"NOTES"_s},
                       {},
                       u"Sync so many made-up notes through Apache"_s,
                       test::measureWebDav},
                      {u"generate"_s,
                       {u"DIR"_s, u"NOTES"_s},
                       {},
                       u"Add made-up notes to a profile"_s,
                       test::generateLibrary},
                      {u"search"_s,
                       {u"DIR"_s},
                       {},
                       u"Time searches and lists in a generated profile"_s,
                       test::measureSearch}}}));
}
