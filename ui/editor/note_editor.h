#pragma once

#include "app/editing/passage.h"
#include "ui/editor/scrolled_page.h"
#include "ui/page/screen_resources.h"

#include <QAbstractScrollArea>

class QMenu;
class QMimeData;

namespace satchel {

class Caret;

// A view of a buffer's body, as a centred column. It has no text of its own: positions are those of the
// buffer's Markdown, and every edit goes to the buffer. Keys, the mouse and the clipboard are in files of
// their own.
class NoteEditor : public QAbstractScrollArea, private NoteView {
    Q_OBJECT

public:
    enum class Decoration { Found, Misspelt };
    // Gives the spans to decorate in a line. For misspellings, all of it but the prose is blank.
    using Decorator = std::function<std::vector<Span>(const QString&)>;
    // Takes what is pasted or dropped, and returns true; or leaves it to be inserted as text.
    using PasteHandler = std::function<bool(const QMimeData&)>;

    explicit NoteEditor(ScreenResources& resources);
    ~NoteEditor() override;

    // It starts where the buffer's last view stood.
    void showBuffer(NoteBuffer& buffer);
    void closeBuffer();
    NoteBuffer* buffer() const { return buffer_; }
    PageMode mode() const { return mode_; }
    void setMode(PageMode mode);
    bool isReadOnly() const { return mode_ == PageMode::Reading; }

    const QString& text() const { return page_.text(); }
    Draft draft() const { return {text(), page_.treeAround(caret_), selection()}; }
    // Those that overlap or touch the span, parents first.
    std::vector<markdown::Element> elementsIn(Span span) const {
        return page_.treeAround(span.begin).elementsIn(span);
    }

    qsizetype anchor() const { return anchor_; }
    qsizetype caret() const { return caret_; }
    Span selection() const { return {std::min(anchor_, caret_), std::max(anchor_, caret_)}; }
    QString selectedText() const { return slice(text(), selection()).toString(); }
    // It unfolds and scrolls to show the caret.
    void select(qsizetype anchor, qsizetype caret);
    void select(Span span) { select(span.begin, span.end); }
    // Puts the caret there, and its line at the top.
    void goTo(qsizetype position);
    // While the mouse selects, no mark comes or goes, so that the text stays under it.
    void holdMarks(bool holds);
    bool isHoldingMarks() const { return holdsMarks_; }

    // Each is one step to undo. Text past a note's limit is refused.
    void apply(const Rewrite& rewrite);
    void insert(const QString& text) { type(selection(), text); }
    // In the place of a span at the selection. It keeps lists counting, and in live preview spares hidden
    // marks.
    void type(Span span, const QString& text);
    // The selection and the view stay where they are.
    void replace(const TextEdit& edit);
    // A span that moves with its text, for as long as it is held. It is empty once another note is shown.
    std::shared_ptr<const std::optional<Span>> track(Span span);

    ScrolledPage& page() { return page_; }
    // Call it after scrolling the page, or changing its state or its folds.
    void refresh();
    QRect caretRect();

    const PasteHandler& pasteHandler() const { return pasteHandler_; }
    void setPasteHandler(PasteHandler handler) { pasteHandler_ = std::move(handler); }
    void setDecorator(Decoration decoration, Decorator decorator);
    // Those that can be seen now.
    std::vector<Span> decorations(Decoration decoration);

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

public slots:
    // The Edit menu calls these by their names.
    void undo();
    void redo();
    void cut();
    void copy();
    void paste();
    void pastePlainText();
    void selectAll();

signals:
    // In this view.
    void edited();
    // By anything, or another note is shown.
    void textChanged();
    void selectionChanged();
    void scrolled();
    void refused(const satchel::Error& error);
    void webPagePasted(satchel::Span span);
    void menuOpening(QMenu* menu, qsizetype position, QPoint point);
    // For what is drawn over the text.
    void painting(QPainter& painter);
    // The space on each side of the text, for what has to line up with it.
    void marginChanged(int margin);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int across, int down) override;

private:
    void showChange(const TextChange& change) override;
    bool isComposing() const override { return !page_.state().preedit.isEmpty(); }
    // What is to stay where it is while the layout changes: the caret if it can be seen, or else the top.
    ScrolledPage::Pin pivot();
    void keepingPlace(const std::function<void()>& change);
    void followLook();
    void showMarks();
    void finishStep(std::optional<qsizetype> caret);
    std::vector<Span> decorationsIn(Span line, Decoration decoration) const;
    void paintLine(QPainter& painter, const LineBox& box);

    NoteBuffer* buffer_ = nullptr;
    ScrolledPage page_;
    PageMode mode_ = PageMode::Live;
    qsizetype anchor_ = 0;
    qsizetype caret_ = 0;
    // Into what an input method is composing.
    int caretInPreedit_ = 0;
    // Up and Down keep to it.
    std::optional<qreal> goalX_;
    Caret* blinking_;
    PasteHandler pasteHandler_;
    std::map<Decoration, Decorator> decorators_;
    std::vector<std::weak_ptr<std::optional<Span>>> tracked_;
    // Where the last key left the caret. The word that ends there may not be finished.
    qsizetype typedUpTo_ = -1;
    bool holdsMarks_ = false;
    bool isRewriting_ = false;
    bool isMovingBar_ = false;
};

} // namespace satchel
