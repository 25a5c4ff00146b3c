#pragma once

#include "sync/merge/text_merge.h"
#include "tests/support/catch.h"
#include "tests/support/checks.h"

namespace satchel::test {

// Merges both ways round, which must agree.
inline TextMerge mergeBothWays(QStringView base, QStringView mine, QStringView theirs) {
    TextMerge merge = mergeText(base, mine, theirs);
    const TextMerge swapped = mergeText(base, theirs, mine);
    REQUIRE(merge.hasOverlaps() == swapped.hasOverlaps());
    REQUIRE(QString::fromStdU16String(merge.choosing(Side::Mine)) ==
            QString::fromStdU16String(swapped.choosing(Side::Theirs)));
    return merge;
}

inline QString merged(QStringView base, QStringView mine, QStringView theirs) {
    return QString::fromStdU16String(mergeBothWays(base, mine, theirs).text().value_or(u"<conflict>"));
}

} // namespace satchel::test
