#include "sync/merge/text_merge.h"
#include "tests/bench/benchmarks.h"

#include <QRandomGenerator>

#include <cstdio>

#include <sys/resource.h>

namespace satchel::test {
namespace {

constexpr qsizetype megabyte = 1'000'000;
constexpr qsizetype largestNote = qsizetype{16} << 20;

// The text with a word added in so many places. A phase of a half puts them between another side's.
QString edited(const QString& text, int places, double phase, QStringView word) {
    QString result;
    qsizetype done = 0;
    for (int place = 0; place < places; ++place) {
        const auto from = static_cast<qsizetype>((place + phase) * static_cast<double>(text.size()) / places);
        const qsizetype at = text.contains(u' ') ? text.indexOf(u' ', from) : from;
        result += QStringView(text).sliced(done, at - done);
        result += word;
        done = at;
    }
    return result.append(QStringView(text).sliced(done));
}

QString drawnFrom(quint32 seed, qsizetype length, const QStringList& parts) {
    QRandomGenerator random(seed);
    QString text;
    while (text.size() < length) {
        text += parts[random.bounded(parts.size())];
    }
    return text.left(length);
}

void measure(const char* name, int runs, const QString& base, const QString& mine, const QString& theirs) {
    bool isMerged = false;
    const double time =
        medianMilliseconds(runs, [&] { isMerged = mergeText(base, mine, theirs).text().has_value(); });
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%-52s %-8s %7.1f ms   peak so far %4ld MiB\n", name, isMerged ? "merged" : "conflict", time,
                usage.ru_maxrss / 1024);
}

void measureEdits(const char* name, const QString& base, int places) {
    measure(name, 9, base, edited(base, places, 0.1, u" mine"), edited(base, places, 0.6, u" theirs"));
}

} // namespace

ExitCode measureMergeSpeed(const QCommandLineParser& /*parser*/, const QStringList& /*operands*/) {
    const QString prose = madeUpProse(1, megabyte);
    measureEdits("1 MB of prose, 10 edits a side", prose, 10);
    measureEdits("1 MB of prose, 1,000 edits a side", prose, 1000);
    measureEdits("1 MB of prose, 5,000 edits a side", prose, 5000);
    measureEdits("1 MB in one line, 100 edits a side", QString(prose).replace(u'\n', u' '), 100);
    measureEdits("1 MB in one sentence, 100 edits a side", QString(prose).replace(u'\n', u' ').remove(u'.'),
                 100);
    measureEdits(
        "1 MB of three lines repeated, 100 edits a side",
        drawnFrom(1, megabyte, {u"- [ ] water the plants\n"_s, u"- [x] call home\n"_s, u"- rest\n"_s}), 100);
    measureEdits(
        "1 MB of Chinese, 100 edits a side",
        drawnFrom(1, megabyte / 3, u"今天/我们/去/北京/开会/讨论/新/计划/以后/大家/回来/，/。"_s.split(u'/')),
        100);

    measure("16 MiB of prose, all different", 1, madeUpProse(1, largestNote), madeUpProse(2, largestNote),
            madeUpProse(3, largestNote));
    const auto shortLines = [](quint32 seed) {
        return drawnFrom(seed, largestNote, {u"a\n"_s, u"b\n"_s, u"\n"_s});
    };
    measure("16 MiB of one-letter lines, all different", 1, shortLines(1), shortLines(2), shortLines(3));
    const auto underHeadings = [](quint32 seed) {
        QString text;
        for (int section = 0; text.size() < largestNote - 1000; ++section) {
            text += u"# %1\n%2\n"_s.arg(section).arg(madeUpProse(seed * 100'000 + section, 500));
        }
        return text;
    };
    measure("16 MiB, all different under the same headings", 1, underHeadings(1), underHeadings(2),
            underHeadings(3));
    return ExitCode::Done;
}

} // namespace satchel::test
