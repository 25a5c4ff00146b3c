#pragma once

#include "sync/merge/text_diff.h"
#include "ui/widgets/exact_text_edit.h"

namespace satchel {

class MarkdownHighlighter;

// A note's body, as a centred column of styled Markdown.
class NoteEditor : public ExactTextEdit {
    Q_OBJECT

public:
    NoteEditor();

    // Neither of these counts as an edit.
    void load(const QString& text);
    // Leaves the caret, the selection and the view on the same words.
    void applyChange(const std::vector<TextEdit>& edits);

    bool isComposing() const;

signals:
    void edited();
    // The space on each side of the text, for what has to line up with it.
    void marginChanged(int margin);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void centreColumn();

    MarkdownHighlighter* highlighter_;
    bool changingByItself_ = false;
};

} // namespace satchel
