#include "ui/editor/note_editor.h"

#include "app/interchange/html_to_markdown.h"
#include "ui/editor/figures.h"
#include "ui/editor/markdown_highlighter.h"
#include "ui/editor/view_anchor.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace satchel {
namespace {

// Room for a code block's tint around its text.
constexpr int textInset = 10;

} // namespace

NoteEditor::NoteEditor()
    : layout_(new FigureLayout(new QTextDocument(this))),
      highlighter_(new MarkdownHighlighter(layout_->document())) {
    layout_->document()->setDocumentLayout(layout_);
    setDocument(layout_->document());
    setObjectName(u"body"_s);
    setAccessibleName(tr("Note text"));
    setPlaceholderText(tr("Start typing. Everything is saved as you go."));
    setFrameShape(QFrame::NoFrame);
    setFont(noteFont());
    // Or the column would shift when the note outgrows the window.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(textInset);
    setUndoRedoEnabled(false);
    connect(document(), &QTextDocument::contentsChange, this,
            [this](int position, int /*removed*/, int added) {
                if (!changingByItself_) {
                    noticeChange(position, added);
                }
            });
}

NoteEditor::Memory NoteEditor::takeMemory() {
    return {known_, std::exchange(history_, {}), textCursor().anchor(), textCursor().position(), topLine()};
}

void NoteEditor::load(const QString& text, std::optional<Memory> memory) {
    // Comparing more than this would be felt.
    constexpr qsizetype longestFollowedChange = 100'000;
    if (memory && differingStretch(memory->text, text).after.size() > longestFollowedChange) {
        memory.reset();
    }
    {
        const QScopedValueRollback loading(changingByItself_, true);
        known_ = memory ? memory->text : text;
        setText(known_);
    }
    history_ = memory ? std::move(memory->history) : UndoHistory();
    if (memory) {
        setTextCursor(cursorOver({memory->anchor, memory->caret}));
        verticalScrollBar()->setValue(document()->findBlockByNumber(memory->topParagraph).firstLineNumber());
        applyChange(editsBetween(known_, text));
    }
}

void NoteEditor::goToLine(int line) {
    if (const QTextBlock block = document()->findBlockByNumber(line); block.isValid()) {
        setTextCursor(QTextCursor(block));
        verticalScrollBar()->setValue(block.firstLineNumber());
        setFocus();
    }
}

void NoteEditor::tickBox(Span box) {
    QTextCursor mark = cursorOver({box.begin + 1, box.end - 1});
    mark.insertText(mark.selectedText() == u' ' ? u"x"_s : u" "_s);
}

void NoteEditor::setMarker(Mark mark, Marker marker) {
    markers_[mark] = std::move(marker);
    viewport()->update();
}

std::vector<Span> NoteEditor::marksIn(const QTextBlock& block, Mark mark) const {
    const bool isProse =
        !MarkdownHighlighter::isCode(block) && block.length() <= MarkdownHighlighter::longestStyledLine;
    if (!markers_.contains(mark) || (!isProse && mark != Mark::Found)) {
        return {};
    }
    std::vector<Span> spans = markers_.at(mark)(block.text());
    if (mark == Mark::Misspelt && textCursor().position() == typedUpTo_) {
        std::erase_if(spans, [end = typedUpTo_ - block.position()](Span span) { return span.end == end; });
    }
    return spans;
}

std::vector<Span> NoteEditor::marks(Mark mark) const {
    std::vector<Span> all;
    for (const auto& [block, rect] : visibleBlocks()) {
        for (const Span& span : marksIn(block, mark)) {
            all.push_back({block.position() + span.begin, block.position() + span.end});
        }
    }
    return all;
}

void NoteEditor::paintMarks(QPainter& painter, const QTextBlock& block, Mark mark) {
    painter.setPen(QPen(colors().warning, 1.5, Qt::DotLine));
    const QPointF origin = blockBoundingGeometry(block).translated(contentOffset()).topLeft();
    for (const Span& span : marksIn(block, mark)) {
        const auto end = static_cast<int>(span.end);
        for (auto at = static_cast<int>(span.begin); at < end;) {
            const QTextLine line = block.layout()->lineForTextPosition(at);
            const int until = std::clamp(line.textStart() + line.textLength(), at + 1, end);
            if (line.rect().translated(origin).intersects(viewport()->rect())) {
                const QRectF place(QPointF(line.cursorToX(at), line.y()),
                                   QPointF(line.cursorToX(until), line.y() + line.height()));
                if (const QRectF shown = place.normalized().translated(origin); mark == Mark::Found) {
                    painter.fillRect(shown, colors().found);
                } else {
                    painter.drawLine(QLineF(shown.bottomLeft(), shown.bottomRight()).translated(0, -2));
                }
            }
            at = until;
        }
    }
}

// Qt reports a range that holds the change, and for an input method a whole paragraph that may hold none.
void NoteEditor::noticeChange(int position, int added) {
    const qsizetype length = document()->characterCount() - 1;
    const qsizetype end = std::min<qsizetype>(position + added, length);
    const QString is = selectedText(cursorOver({position, end}));
    const QString was = known_.mid(position, end - position + known_.size() - length);
    const Hunk change = differingCharacters(was, is);
    if (change.before.size() + change.after.size() > 0) {
        typedUpTo_ = position + change.after.end;
        known_.replace(position, was.size(), is);
        history_.record(position + change.before.begin, slice(was, change.before).toString(),
                        slice(is, change.after).toString());
        emit edited();
    }
}

void NoteEditor::replace(const std::vector<TextEdit>& edits) {
    const QScopedValueRollback replacing(changingByItself_, true);
    QTextCursor change(document());
    change.beginEditBlock();
    for (const TextEdit& edit : edits) {
        prepareFor(edit.text);
        cursorOver(edit.replaced).insertText(edit.text);
    }
    change.endEditBlock();
    known_ = text();
}

void NoteEditor::applyChange(const std::vector<TextEdit>& edits) {
    if (edits.empty()) {
        return;
    }
    ViewAnchor anchor(*this);
    for (const TextEdit& edit : edits) {
        anchor.follow(edit, isLineStart(known_, edit.replaced.begin));
        history_.followRemoteEdit(edit);
    }
    replace(edits);
    anchor.restore();
}

void NoteEditor::undo() {
    takeStep(history_.undo(known_));
}

void NoteEditor::redo() {
    takeStep(history_.redo(known_));
}

void NoteEditor::takeStep(const std::vector<TextEdit>& edits) {
    if (edits.empty()) {
        return;
    }
    replace(edits);
    const qsizetype caret = edits.back().replaced.begin + edits.back().text.size();
    setTextCursor(cursorOver({caret, caret}));
    emit edited();
}

void NoteEditor::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Undo)) {
        undo();
    } else if (event->matches(QKeySequence::Redo)) {
        redo();
    } else {
        ExactTextEdit::keyPressEvent(event);
    }
}

void NoteEditor::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu(event->pos());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [name, isPossible, slot] :
         {std::tuple(u"edit-undo"_s, history_.canUndo(), &NoteEditor::undo),
          std::tuple(u"edit-redo"_s, history_.canRedo(), &NoteEditor::redo)}) {
        auto* action = menu->findChild<QAction*>(name);
        action->setEnabled(isPossible);
        connect(action, &QAction::triggered, this, slot);
    }
    auto* plain = new QAction(tr("Paste as Plain Te&xt"), menu);
    connect(plain, &QAction::triggered, this, &NoteEditor::pastePlainText);
    menu->insertAction(menu->findChild<QAction*>(u"edit-delete"_s), plain);
    emit menuOpening(
        menu, event->reason() == QContextMenuEvent::Mouse ? cursorForPosition(event->pos()) : textCursor(),
        event->pos());
    menu->popup(event->globalPos());
}

void NoteEditor::dropEvent(QDropEvent* event) {
    ExactTextEdit::dropEvent(event);
    if (event->mimeData()->hasUrls()) {
        // After a move, the file manager would delete the file while it is being read.
        event->setDropAction(Qt::CopyAction);
    }
}

bool NoteEditor::canInsertFromMimeData(const QMimeData* source) const {
    return !source->formats().isEmpty();
}

void NoteEditor::insertFromMimeData(const QMimeData* source) {
    // Converting more would be felt.
    constexpr qsizetype mostHtml = 4'000'000;
    static const QRegularExpression startsBlock(uR"(\A(?:#+ |[->|] |\d+\. |```))"_s);
    if (pasteHandler_ && pasteHandler_(*source)) {
        return;
    }
    const QString html = MarkdownHighlighter::isCode(textCursor().block()) ? QString() : source->html();
    const auto markdown =
        html.isEmpty() || html.size() > mostHtml ? std::nullopt : pastedHtmlToMarkdown(html);
    QMimeData converted;
    if (markdown) {
        const bool isMidLine =
            !cursorOver({textCursor().selectionStart(), textCursor().selectionStart()}).atBlockStart();
        converted.setText(isMidLine && markdown->contains(startsBlock) ? u'\n' + *markdown : *markdown);
    }
    ExactTextEdit::insertFromMimeData(markdown ? &converted : source);
}

void NoteEditor::pastePlainText() {
    // What is no text at all is better attached than left to hang the editor.
    QMimeData plain;
    plain.setText(QGuiApplication::clipboard()->text());
    insertFromMimeData(&plain);
}

bool NoteEditor::isComposing() const {
    return !textCursor().block().layout()->preeditAreaText().isEmpty();
}

bool NoteEditor::event(QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        // The margins scroll too.
        wheelEvent(static_cast<QWheelEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        centreColumn();
    }
    const bool isHandled = ExactTextEdit::event(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        const QScopedValueRollback restyling(changingByItself_, true);
        setTabStopDistance(4 * fontMetrics().horizontalAdvance(u'0'));
        highlighter_->rehighlight();
    }
    return isHandled;
}

void NoteEditor::centreColumn() {
    const int margin = columnMargin(*this) - textInset;
    setViewportMargins(margin, 0, margin - verticalScrollBar()->sizeHint().width(), 0);
    emit marginChanged(margin + textInset);
}

void NoteEditor::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        QRect code;
        const auto paintCode = [&] { paintBox(painter, std::exchange(code, {}), colors().code); };
        const auto blocks = visibleBlocks();
        for (const auto& [block, rect] : blocks) {
            if (MarkdownHighlighter::isCode(block)) {
                code |= rect;
            } else if (!code.isNull()) {
                paintCode();
            }
            if (Figures* figures = layout_->figures()) {
                figures->paint(painter, block, rect);
            }
        }
        paintCode();
        for (const auto& [block, rect] : blocks) {
            if (rect.intersects(event->rect())) {
                paintMarks(painter, block, Mark::Found);
                paintMarks(painter, block, Mark::Misspelt);
            }
        }
    }
    ExactTextEdit::paintEvent(event);
}

} // namespace satchel
