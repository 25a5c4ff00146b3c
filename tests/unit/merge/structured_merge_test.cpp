#include "tests/support/merging.h"
#include "tests/support/structured_edits.h"

#include <QRegularExpression>

namespace satchel::test {
namespace {

// SATCHEL_MERGE_SEEDS=100000 tries more.
quint32 seedCount() {
    return std::max(qEnvironmentVariableIntValue("SATCHEL_MERGE_SEEDS"), 2000);
}

TEST_CASE("Merge property: a rearrangement and an edit give the note with both") {
    for (quint32 seed = 1; seed <= seedCount(); ++seed) {
        const auto [description, base, mine, theirs, expected] = structuredCase(seed);
        INFO("Seed " << seed << ": " << description.toStdString() << "\n" << base.toStdString());
        REQUIRE(merged(base, mine, theirs) == expected);
    }
}

TEST_CASE("Merge property: in a broken note, nothing that was typed is lost or stands twice") {
    static const QRegularExpression typed(uR"(typed\d+)"_s);
    for (quint32 seed = 1; seed <= seedCount(); ++seed) {
        const StructuredCase note = structuredCase(seed);
        const Sides<QString> sides{scrambled(note.mine, seed), scrambled(note.theirs, ~seed)};
        INFO("Seed " << seed);
        const TextMerge merge = mergeBothWays(note.base, sides.mine, sides.theirs);
        for (const Side side : bothSides) {
            const QString chosen = QString::fromStdU16String(merge.choosing(side));
            REQUIRE(std::ranges::all_of(chosen, [](QChar character) { return character.unicode() < 0x80; }));
            for (const auto& word : typed.globalMatch(sides[side])) {
                REQUIRE(chosen.count(word.captured()) == 1);
            }
        }
    }
}

} // namespace
} // namespace satchel::test
