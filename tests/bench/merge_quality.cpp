#include "sync/merge/text_merge.h"
#include "sync/support/json.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/moves_in_notes.h"
#include "tests/support/checks.h"
#include "tests/support/processes.h"

#include <QTemporaryDir>

#include <cstdio>

namespace satchel::test {
namespace {

using Merged = std::optional<QString>;

Merged mergeBySatchel(const QString& base, const QString& mine, const QString& theirs) {
    const auto text = mergeText(base, mine, theirs).text();
    return text ? Merged(QString::fromStdU16String(*text)) : std::nullopt;
}

Merged mergeByGit(const QString& base, const QString& mine, const QString& theirs) {
    const QTemporaryDir folder;
    QStringList arguments{u"merge-file"_s, u"--stdout"_s};
    for (const QString& text : {mine, base, theirs}) {
        arguments += folder.filePath(QString::number(arguments.size()));
        writeFile(arguments.back(), text.toUtf8());
    }
    // Its status is the number of conflicts, up to 127.
    const Output merged = run(u"git"_s, arguments);
    ensure(merged.code >= 0 && merged.code <= 127, merged.errors);
    return merged.code == 0 ? Merged(QString::fromUtf8(merged.out)) : std::nullopt;
}

struct Score {
    int merged = 0;
    int asked = 0;
    // Also an overlap that was merged.
    int wrong = 0;

    // Returns whether it is as expected.
    bool add(const Merged& result, const Merged& expected) {
        ++(!result ? asked : result == expected ? merged : wrong);
        return result == expected;
    }
};

struct Scores {
    Score satchel;
    Score git;
    int overlaps = 0;
    int asymmetric = 0;

    void add(const QJsonObject& record) {
        const QString base = record["base"_L1].toString();
        const QString mine = record["mine"_L1].toString();
        const QString theirs = record["theirs"_L1].toString();
        const Merged expected = record["expected"_L1].isNull() ? Merged() : record["expected"_L1].toString();
        const Merged result = mergeBySatchel(base, mine, theirs);
        overlaps += expected ? 0 : 1;
        asymmetric += result == mergeBySatchel(base, theirs, mine) ? 0 : 1;
        git.add(mergeByGit(base, mine, theirs), expected);
        if (!satchel.add(result, expected)) {
            std::printf("%s: %s\n", qUtf8Printable(record["id"_L1].toString()), result ? "WRONG" : "asked");
        }
    }

    bool meetTargets() const {
        const int mergeable = satchel.merged + satchel.asked - overlaps;
        return satchel.wrong + asymmetric == 0 && satchel.merged * 100 >= mergeable * 99;
    }
};

std::vector<QJsonObject> casesIn(const QString& path) {
    const Output file = run(u"gzip"_s, {u"-dcf"_s, u"--"_s, path});
    ensure(file.code == 0, file.errors);
    std::vector<QJsonObject> records;
    for (const QByteArray& line : file.out.trimmed().split('\n')) {
        const auto record = parseObject(line);
        ensure(record.has_value(), u"A line of %1 is not a JSON object."_s.arg(path));
        records.push_back(*record);
    }
    return records;
}

} // namespace

ExitCode measureMergeQuality(const QCommandLineParser& parser, const QStringList& /*operands*/) {
    const QString cases = parser.value(u"cases"_s);
    const QString notes = parser.value(u"notes"_s);
    if (cases.isEmpty() && notes.isEmpty()) {
        return fail(u"Skipped: --cases names no file, and --notes no folder."_s, skipped);
    }
    std::map<QString, Scores> byKind;
    for (const auto& records : {cases.isEmpty() ? std::vector<QJsonObject>() : casesIn(cases),
                                notes.isEmpty() ? std::vector<QJsonObject>() : movesInNotes(notes)}) {
        for (const QJsonObject& record : records) {
            byKind[record["kind"_L1].toString(u"all"_s)].add(record);
        }
    }
    std::printf("%-14s %28s %28s %10s\n", "", "Satchel: merged asked wrong", "git: merged asked wrong",
                "asymmetric");
    for (const auto& [kind, scores] : byKind) {
        const auto& [ours, git, overlaps, asymmetric] = scores;
        std::printf("%-14s %16d %5d %5d %16d %5d %5d %10d\n", qUtf8Printable(kind), ours.merged, ours.asked,
                    ours.wrong, git.merged, git.asked, git.wrong, asymmetric);
    }
    const bool meetTargets =
        std::ranges::all_of(byKind, [](const auto& kind) { return kind.second.meetTargets(); });
    return meetTargets && !byKind.empty() ? ExitCode::Done : ExitCode::Failed;
}

} // namespace satchel::test
