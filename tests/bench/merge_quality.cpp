#include "sync/merge/text_merge.h"
#include "sync/support/json.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/processes.h"

#include <cstdio>

namespace satchel::test {
namespace {

struct Score {
    int exact = 0;
    int asked = 0;
    int wrong = 0;
    int overlapsAsked = 0;
    int overlapsMissed = 0;
    int asymmetric = 0;

    void add(const QJsonObject& record) {
        const QString base = record["base"_L1].toString();
        const QString mine = record["mine"_L1].toString();
        const QString theirs = record["theirs"_L1].toString();
        const QJsonValue expected = record["expected"_L1];
        const auto merged = mergeText(base, mine, theirs).text();
        asymmetric += merged == mergeText(base, theirs, mine).text() ? 0 : 1;
        int& count = expected.isNull()                ? (merged ? overlapsMissed : overlapsAsked)
                     : !merged                        ? asked
                     : *merged == expected.toString() ? exact
                                                      : wrong;
        ++count;
        if (&count != &exact && &count != &overlapsAsked) {
            std::printf("%s: %s\n", qUtf8Printable(record["id"_L1].toString()), merged ? "WRONG" : "asked");
        }
    }
};

} // namespace

ExitCode measureMergeQuality(const QCommandLineParser& parser, const QStringList& /*operands*/) {
    const QString path = parser.value(u"cases"_s);
    if (path.isEmpty()) {
        return fail(u"Skipped: --cases names no file."_s, skipped);
    }
    const Output file = run(u"gzip"_s, {u"-dcf"_s, u"--"_s, path});
    if (file.code != 0) {
        return fail(file.errors);
    }
    Score score;
    for (const QByteArray& line : file.out.trimmed().split('\n')) {
        const auto record = parseObject(line);
        if (!record) {
            return fail(u"A line of %1 is not a JSON object."_s.arg(path));
        }
        score.add(*record);
    }
    const int independent = score.exact + score.asked + score.wrong;
    std::printf("%d independent edits: %d merged exactly, %d asked, %d wrong\n%d overlaps: %d asked\n"
                "%d differ with the sides swapped\n",
                independent, score.exact, score.asked, score.wrong,
                score.overlapsAsked + score.overlapsMissed, score.overlapsAsked, score.asymmetric);
    const bool meetsTargets =
        score.exact * 100 >= independent * 99 && score.wrong + score.overlapsMissed + score.asymmetric == 0;
    return meetsTargets ? ExitCode::Done : ExitCode::Failed;
}

} // namespace satchel::test
