#pragma once

#include "app/text/text_edits.h"

namespace satchel {

// Which text a position stays with when more is inserted exactly there.
enum class Sticks { ToPrevious, ToNext };

inline qsizetype positionAfter(Span replaced, qsizetype inserted, qsizetype position, Sticks sticks) {
    const auto [begin, end] = replaced;
    if (position < begin || (position == begin && (begin < end || sticks == Sticks::ToPrevious))) {
        return position;
    }
    return position >= end ? position + inserted - (end - begin) : begin + inserted;
}

inline qsizetype positionAfter(const TextEdit& edit, qsizetype position, Sticks sticks) {
    return positionAfter(edit.replaced, edit.text.size(), position, sticks);
}

// What is inserted at either end stays outside it.
inline Span spanAfter(Span replaced, qsizetype inserted, Span span) {
    const qsizetype begin = positionAfter(replaced, inserted, span.begin, Sticks::ToNext);
    return {begin, std::max(begin, positionAfter(replaced, inserted, span.end, Sticks::ToPrevious))};
}

} // namespace satchel
