#pragma once

#include "app/writing/undo_history.h"
#include "ui/widgets/exact_text_edit.h"

#include <map>

namespace satchel {

class FigureLayout;
class MarkdownHighlighter;

// A note's body, as a centred column of styled Markdown.
class NoteEditor : public ExactTextEdit {
    Q_OBJECT

public:
    // What is kept of a note while another is open.
    struct Memory {
        QString text;
        UndoHistory history;
        int anchor = 0;
        int caret = 0;
        int topParagraph = 0;
    };
    enum class Mark { Found, Misspelt };
    // Gives the spans to mark in a paragraph.
    using Marker = std::function<std::vector<Span>(const QString&)>;

    // Takes what is pasted or dropped, and returns true; or leaves it to be inserted as text.
    using PasteHandler = std::function<bool(const QMimeData&)>;

    NoteEditor();

    Memory takeMemory();
    // Neither of these counts as an edit.
    void load(const QString& text, std::optional<Memory> memory);
    // Leaves the caret, the selection and the view on the same words.
    void applyChange(const std::vector<TextEdit>& edits);

    bool isComposing() const;
    void goToLine(int line);
    // Or unticks it.
    void tickBox(Span box);
    int topLine() const { return firstVisibleBlock().blockNumber(); }
    FigureLayout& figureLayout() const { return *layout_; }
    void setPasteHandler(PasteHandler handler) { pasteHandler_ = std::move(handler); }
    void setMarker(Mark mark, Marker marker);
    // Those that can be seen now, in the document.
    std::vector<Span> marks(Mark mark) const;
    using ExactTextEdit::visibleBlocks;

public slots:
    // These hide Qt's own, whose history would also hold what other devices changed.
    void undo();
    void redo();
    void pastePlainText();

signals:
    void edited();
    void menuOpening(QMenu* menu, const QTextCursor& at, QPoint point);
    // The space on each side of the text, for what has to line up with it.
    void marginChanged(int margin);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void centreColumn();
    // From the start of the paragraph.
    std::vector<Span> marksIn(const QTextBlock& block, Mark mark) const;
    void paintMarks(QPainter& painter, const QTextBlock& block, Mark mark);
    void noticeChange(int position, int added);
    void replace(const std::vector<TextEdit>& edits);
    void takeStep(const std::vector<TextEdit>& edits);

    FigureLayout* layout_;
    MarkdownHighlighter* highlighter_;
    PasteHandler pasteHandler_;
    UndoHistory history_;
    std::map<Mark, Marker> markers_;
    // Where the last key left the caret. The word that ends there may not be finished.
    qsizetype typedUpTo_ = -1;
    // The text as of the last change, since a document does not say what was removed from it.
    QString known_;
    bool changingByItself_ = false;
};

} // namespace satchel
