#pragma once

#include "app/editing/note_buffer.h"
#include "ui/widgets/exact_text_edit.h"

#include <map>

namespace satchel {

class FigureLayout;
class MarkdownHighlighter;

// A view of a buffer's body, as a centred column of styled Markdown.
class NoteEditor : public ExactTextEdit, private NoteView {
    Q_OBJECT

public:
    enum class Decoration { Found, Misspelt };
    // Gives the spans to decorate in a paragraph. For misspellings, all of it but the prose is blank.
    using Decorator = std::function<std::vector<Span>(const QString&)>;

    // Takes what is pasted or dropped, and returns true; or leaves it to be inserted as text.
    using PasteHandler = std::function<bool(const QMimeData&)>;

    NoteEditor();
    ~NoteEditor() override;

    // It starts where the buffer's last view stood.
    void showBuffer(NoteBuffer& buffer);
    // Those that overlap or touch a part of the document, parents first.
    std::vector<markdown::Element> elementsIn(Span span) const;
    std::vector<markdown::Element> elementsOf(const QTextBlock& block) const;
    std::optional<markdown::Element> elementOf(const QTextBlock& block, markdown::Kind kind) const;
    bool isCode(const QTextBlock& block) const;
    void goToLine(int line);
    void toggleTaskBox(Span box);
    int topLine() const { return firstVisibleBlock().blockNumber(); }
    FigureLayout& figureLayout() const { return *layout_; }
    void setPasteHandler(PasteHandler handler) { pasteHandler_ = std::move(handler); }
    void setDecorator(Decoration decoration, Decorator decorator);
    // Those that can be seen now, in the document.
    std::vector<Span> decorations(Decoration decoration) const;
    using ExactTextEdit::visibleBlocks;

public slots:
    // These hide Qt's own, whose history would also hold what other devices changed.
    void undo();
    void redo();
    void pastePlainText();

signals:
    // In this view.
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
    std::vector<Span> decorationsIn(const QTextBlock& block, Decoration decoration) const;
    void paintDecorations(QPainter& painter, const QTextBlock& block, Decoration decoration);
    void noticeChange(int position, int added);
    void closeBuffer();
    void showChange(const TextChange& change) override;
    bool isComposing() const override;
    void finishStep(std::optional<qsizetype> caret);
    QString proseOf(const QTextBlock& block) const;

    FigureLayout* layout_;
    MarkdownHighlighter* highlighter_ = nullptr;
    PasteHandler pasteHandler_;
    NoteBuffer* buffer_ = nullptr;
    std::map<Decoration, Decorator> decorators_;
    // Where the last key left the caret. The word that ends there may not be finished.
    qsizetype typedUpTo_ = -1;
    bool changingByItself_ = false;
};

} // namespace satchel
