#pragma once

#include "sync/merge/text_diff.h"
#include "ui/widgets/exact_text_edit.h"

namespace satchel {

// Keeps an editor's caret, selection and view on the same words while its text is changed from elsewhere.
class ViewAnchor {
public:
    explicit ViewAnchor(ExactTextEdit& editor);

    // For each edit in the order that they are made.
    void follow(const TextEdit& edit, bool startsLine);
    void restore();

private:
    ExactTextEdit& editor_;
    Span selection_;
    bool isCaretAtStart_;
    // The caret if it can be seen, or else the first text that can; and its height in the viewport.
    qsizetype pivot_;
    int pivotTop_;
    bool staysAtTop_;
};

} // namespace satchel
