#pragma once

#include "sync/merge/text_diff.h"

namespace satchel {

// Which text a position stays with when more is inserted exactly there.
enum class Sticks { ToPrevious, ToNext };

inline qsizetype positionAfter(const TextEdit& edit, qsizetype position, Sticks sticks) {
    const auto [begin, end] = edit.replaced;
    if (position < begin || (position == begin && (begin < end || sticks == Sticks::ToPrevious))) {
        return position;
    }
    return position >= end ? position + edit.text.size() - (end - begin) : begin + edit.text.size();
}

} // namespace satchel
