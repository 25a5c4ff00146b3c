#include "ui/editor/note_editor.h"

#include "app/formats/html_to_markdown.h"
#include "app/library/attachments.h"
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
#include <QScopedValueRollback>
#include <QScrollBar>

namespace satchel {
namespace {

// Room for a code block's tint around its text.
constexpr int textInset = 10;

// In the middle of a line, such Markdown would be only text.
bool startsWithBlock(const QString& source) {
    const markdown::Node root = markdown::parse(QStringView(source).left(1000));
    return !root.children.empty() && root.children.front().kind != markdown::Kind::Paragraph;
}

} // namespace

NoteEditor::NoteEditor() : layout_(new FigureLayout(new QTextDocument(this))) {
    layout_->document()->setDocumentLayout(layout_);
    setDocument(layout_->document());
    setObjectName(u"body"_s);
    setAccessibleName(tr("Note text"));
    setPlaceholderText(tr("Start typing. Everything is saved as you go."));
    setFrameShape(QFrame::NoFrame);
    // Or the column would shift when the note outgrows the window.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(textInset);
    setUndoRedoEnabled(false);
    connect(document(), &QTextDocument::contentsChange, this,
            [this](int position, int /*removed*/, int added) {
                if (!changingByItself_ && buffer_ != nullptr) {
                    noticeChange(position, added);
                }
            });
    // After that connection, since it reads the tree that the edit has changed.
    highlighter_ = new MarkdownHighlighter(*this);
    setFont(noteFont());
}

NoteEditor::~NoteEditor() {
    closeBuffer();
}

void NoteEditor::showBuffer(NoteBuffer& buffer) {
    closeBuffer();
    buffer_ = &buffer;
    {
        const QScopedValueRollback loading(changingByItself_, true);
        setText(buffer.text().body);
    }
    const auto within = [&buffer](qsizetype position) {
        return std::min(position, buffer.text().body.size());
    };
    if (const auto [anchor, caret, top] = buffer.lastPosition; anchor + caret + top > 0) {
        setTextCursor(cursorOver({within(anchor), within(caret)}));
        verticalScrollBar()->setValue(document()->findBlock(static_cast<int>(within(top))).firstLineNumber());
    }
    buffer.attach(*this);
    connect(&buffer, &NoteBuffer::reinterpreted, highlighter_, &MarkdownHighlighter::restyleAfterChange);
}

void NoteEditor::closeBuffer() {
    if (NoteBuffer* buffer = std::exchange(buffer_, nullptr)) {
        buffer->lastPosition = {textCursor().anchor(), textCursor().position(),
                                firstVisibleBlock().position()};
        disconnect(buffer, nullptr, highlighter_, nullptr);
        buffer->detach(*this);
    }
}

std::vector<markdown::Element> NoteEditor::elementsIn(Span span) const {
    return buffer_ == nullptr ? std::vector<markdown::Element>() : buffer_->markdown().elementsIn(span);
}

std::vector<markdown::Element> NoteEditor::elementsOf(const QTextBlock& block) const {
    return elementsIn({block.position(), block.position() + block.length() - 1});
}

std::optional<markdown::Element> NoteEditor::elementOf(const QTextBlock& block, markdown::Kind kind) const {
    const auto elements = elementsOf(block);
    const auto found = std::ranges::find(elements, kind, &markdown::Element::kind);
    return found == elements.end() ? std::nullopt : std::optional(*found);
}

bool NoteEditor::isCode(const QTextBlock& block) const {
    const int end = block.position() + block.length() - 1;
    return std::ranges::any_of(elementsIn({end, end}), [](const markdown::Element& element) {
        return element.kind == markdown::Kind::CodeBlock || element.kind == markdown::Kind::FrontMatter;
    });
}

// The name of an attached file is no prose either.
QString NoteEditor::proseOf(const QTextBlock& block) const {
    const QString line = block.text();
    QString prose(line.size(), u' ');
    qsizetype skippedUpTo = 0;
    for (const markdown::Element& element : elementsOf(block)) {
        const qsizetype begin = std::max<qsizetype>(element.content.begin - block.position(), 0);
        if (element.kind == markdown::Kind::Autolink || element.value.startsWith(Attachment::scheme)) {
            skippedUpTo = element.range.end;
        } else if (element.kind == markdown::Kind::Text && element.value.isNull() &&
                   element.range.begin >= skippedUpTo) {
            const QString words = line.mid(begin, element.content.size());
            prose.replace(begin, words.size(), words);
        }
    }
    return prose;
}

void NoteEditor::goToLine(int line) {
    if (const QTextBlock block = document()->findBlockByNumber(line); block.isValid()) {
        setTextCursor(QTextCursor(block));
        verticalScrollBar()->setValue(block.firstLineNumber());
        setFocus();
    }
}

void NoteEditor::toggleTaskBox(Span box) {
    QTextCursor tick = cursorOver({box.begin + 1, box.end - 1});
    tick.insertText(tick.selectedText() == u' ' ? u"x"_s : u" "_s);
}

void NoteEditor::setDecorator(Decoration decoration, Decorator decorator) {
    decorators_[decoration] = std::move(decorator);
    viewport()->update();
}

std::vector<Span> NoteEditor::decorationsIn(const QTextBlock& block, Decoration decoration) const {
    const bool isProse = block.length() <= MarkdownHighlighter::longestStyledLine;
    if (!decorators_.contains(decoration) || (!isProse && decoration != Decoration::Found)) {
        return {};
    }
    std::vector<Span> spans =
        decorators_.at(decoration)(decoration == Decoration::Misspelt ? proseOf(block) : block.text());
    if (decoration == Decoration::Misspelt && textCursor().position() == typedUpTo_) {
        std::erase_if(spans, [end = typedUpTo_ - block.position()](Span span) { return span.end == end; });
    }
    return spans;
}

std::vector<Span> NoteEditor::decorations(Decoration decoration) const {
    std::vector<Span> all;
    for (const auto& [block, rect] : visibleBlocks()) {
        for (const Span& span : decorationsIn(block, decoration)) {
            all.push_back({block.position() + span.begin, block.position() + span.end});
        }
    }
    return all;
}

void NoteEditor::paintDecorations(QPainter& painter, const QTextBlock& block, Decoration decoration) {
    painter.setPen(QPen(colors().warning, 1.5, Qt::DotLine));
    const QPointF origin = blockBoundingGeometry(block).translated(contentOffset()).topLeft();
    for (const Span& span : decorationsIn(block, decoration)) {
        const auto end = static_cast<int>(span.end);
        for (auto at = static_cast<int>(span.begin); at < end;) {
            const QTextLine line = block.layout()->lineForTextPosition(at);
            const int until = std::clamp(line.textStart() + line.textLength(), at + 1, end);
            if (line.rect().translated(origin).intersects(viewport()->rect())) {
                const QRectF place(QPointF(line.cursorToX(at), line.y()),
                                   QPointF(line.cursorToX(until), line.y() + line.height()));
                if (const QRectF shown = place.normalized().translated(origin);
                    decoration == Decoration::Found) {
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
    const QString& known = buffer_->text().body;
    const QString was = known.mid(position, end - position + known.size() - length);
    if (was == is) {
        return;
    }
    // A key that is typed over a selection replaces all of it, also where that starts or ends alike.
    const bool isOvertyped = is.size() == 1 && was.size() > 1;
    const Hunk change = isOvertyped ? Hunk{{0, was.size()}, {0, 1}} : differingCharacters(was, is);
    typedUpTo_ = position + change.after.end;
    buffer_->editBody(
        {{position + change.before.begin, position + change.before.end}, slice(is, change.after).toString()},
        this);
    emit edited();
}

// It leaves the caret, the selection and the view on the same words.
void NoteEditor::showChange(const TextChange& change) {
    if (change.body.empty()) {
        return;
    }
    ViewAnchor anchor(*this);
    {
        const QScopedValueRollback replacing(changingByItself_, true);
        QTextCursor whole(document());
        whole.beginEditBlock();
        for (const TextEdit& edit : change.body) {
            anchor.follow(edit, cursorOver({edit.replaced.begin, edit.replaced.begin}).atBlockStart());
            prepareFor(edit.text);
            cursorOver(edit.replaced).insertText(edit.text);
        }
        whole.endEditBlock();
    }
    anchor.restore();
}

void NoteEditor::undo() {
    finishStep(buffer_->undo());
}

void NoteEditor::redo() {
    finishStep(buffer_->redo());
}

void NoteEditor::finishStep(std::optional<qsizetype> caret) {
    if (caret) {
        setTextCursor(cursorOver({*caret, *caret}));
        emit edited();
    }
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
         {std::tuple(u"edit-undo"_s, buffer_->canUndo(), &NoteEditor::undo),
          std::tuple(u"edit-redo"_s, buffer_->canRedo(), &NoteEditor::redo)}) {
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
    if (pasteHandler_ && pasteHandler_(*source)) {
        return;
    }
    const QString html = isCode(textCursor().block()) ? QString() : source->html();
    const auto converted =
        html.isEmpty() || html.size() > mostHtml ? std::nullopt : pastedHtmlToMarkdown(html);
    QMimeData text;
    if (converted) {
        const bool isMidLine =
            !cursorOver({textCursor().selectionStart(), textCursor().selectionStart()}).atBlockStart();
        text.setText(isMidLine && startsWithBlock(*converted) ? u'\n' + *converted : *converted);
    }
    ExactTextEdit::insertFromMimeData(converted ? &text : source);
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
    if (highlighter_ != nullptr &&
        (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)) {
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
            if (isCode(block)) {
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
                paintDecorations(painter, block, Decoration::Found);
                paintDecorations(painter, block, Decoration::Misspelt);
            }
        }
    }
    ExactTextEdit::paintEvent(event);
}

} // namespace satchel
