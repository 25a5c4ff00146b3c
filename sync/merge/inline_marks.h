#pragma once

#include "sync/diff/text_view.h"

#include <span>
#include <vector>

namespace satchel::merging {

// Backticks or dollar signs.
struct InlineMark {
    enum class Role { Opens, Closes, Alone };

    Offset position = 0;
    Role role = Role::Alone;
};

// Those of a paragraph, in order, but for any within code or a formula.
std::vector<InlineMark> inlineMarksOf(TextView text);

bool isBetweenMarks(std::span<const InlineMark> marks, Offset position);

} // namespace satchel::merging
