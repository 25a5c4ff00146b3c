#pragma once

#include "app/editing/passage.h"

namespace satchel::test {

// Runs an edit on a text in which one sign is the caret, and two enclose the selection, and marks the result
// alike.
template <class Edit>
QString edited(QStringView marked, const Edit& edit, QChar sign = u'|') {
    const qsizetype begin = marked.indexOf(sign);
    Passage passage{marked.toString().remove(sign), {begin, std::max(begin, marked.lastIndexOf(sign) - 1)}};
    if constexpr (std::is_invocable_v<Edit, Passage>) {
        passage = edit(passage);
    } else {
        const std::optional<Rewrite> rewrite =
            edit(Draft{passage.text, markdown::Document(passage.text), passage.selection});
        if (!rewrite) {
            return QStringLiteral("<none>");
        }
        passage.apply(rewrite->edit);
        passage.selection = rewrite->selection;
    }
    if (passage.selection.size() > 0) {
        passage.text.insert(passage.selection.end, sign);
    }
    return passage.text.insert(passage.selection.begin, sign);
}

} // namespace satchel::test
