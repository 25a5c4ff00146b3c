#include "sync/merge/text_merge.h"
#include "tests/bench/benchmarks.h"

#include <QRandomGenerator>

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

void measure(const QString& name, size_t runs, const QString& base, const QString& mine,
             const QString& theirs) {
    const auto times = millisecondsOfEach(runs, [&] { std::ignore = mergeText(base, mine, theirs); });
    record(u"merge.%1.ms"_s.arg(name), medianOf(times));
}

void measureEdits(const QString& name, const QString& base, int places) {
    const QString mine = edited(base, places, 0.1, u" mine");
    const QString theirs = edited(base, places, 0.6, u" theirs");
    ensure(mergeText(base, mine, theirs).text().has_value(), name + " does not merge"_L1);
    measure(name, 9, base, mine, theirs);
}

} // namespace

ExitCode measureMergeSpeed(const QCommandLineParser& /*parser*/, const QStringList& /*operands*/) {
    const QString prose = madeUpProse(1, megabyte);
    measureEdits(u"10-edits"_s, prose, 10);
    measureEdits(u"1000-edits"_s, prose, 1000);
    measureEdits(u"5000-edits"_s, prose, 5000);
    measureEdits(u"one-line"_s, QString(prose).replace(u'\n', u' '), 100);
    measureEdits(u"one-sentence"_s, QString(prose).replace(u'\n', u' ').remove(u'.'), 100);
    measureEdits(
        u"repeated-lines"_s,
        drawnFrom(1, megabyte, {u"- [ ] water the plants\n"_s, u"- [x] call home\n"_s, u"- rest\n"_s}), 100);
    measureEdits(
        u"chinese"_s,
        drawnFrom(1, megabyte / 3, u"今天/我们/去/北京/开会/讨论/新/计划/以后/大家/回来/，/。"_s.split(u'/')),
        100);

    measure(u"largest.prose"_s, 1, madeUpProse(1, largestNote), madeUpProse(2, largestNote),
            madeUpProse(3, largestNote));
    const auto shortLines = [](quint32 seed) {
        return drawnFrom(seed, largestNote, {u"a\n"_s, u"b\n"_s, u"\n"_s});
    };
    measure(u"largest.short-lines"_s, 1, shortLines(1), shortLines(2), shortLines(3));
    const auto underHeadings = [](quint32 seed) {
        QString text;
        for (int section = 0; text.size() < largestNote - 1000; ++section) {
            text += u"# %1\n%2\n"_s.arg(section).arg(madeUpProse(seed * 100'000 + section, 500));
        }
        return text;
    };
    measure(u"largest.headings"_s, 1, underHeadings(1), underHeadings(2), underHeadings(3));
    record(u"merge.largest.MiB"_s, peakMebibytesOf(QCoreApplication::applicationPid()));
    return ExitCode::Done;
}

} // namespace satchel::test
