#include "ui/editor/note_editor.h"

#include "app/editing/hidden_marks.h"
#include "app/editing/list_edits.h"
#include "app/editing/positions.h"
#include "app/markdown/extensions.h"
#include "app/markdown/scanning.h"
#include "ui/editor/accessible_editor.h"
#include "ui/editor/caret.h"
#include "ui/editor/clipboard.h"
#include "ui/editor/key_input.h"
#include "ui/editor/mouse_selection.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyleHints>

namespace satchel {

NoteEditor::NoteEditor(ScreenResources& resources) : page_(resources), blinking_(new Caret(*this)) {
    setObjectName(u"body"_s);
    setAccessibleName(tr("Note text"));
    setFrameShape(QFrame::NoFrame);
    // Or the column would shift when the note outgrows the window.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(0, 6, 0, 0);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    setInputMethodHints(Qt::ImhMultiLine);
    setFont(noteFont());
    makeAccessible(*this);
    new MouseSelection(*this);
    connect(&resources, &ScreenResources::changed, this,
            [this] { keepingPlace([this] { page_.forgetLayout(); }); });
    connect(&resources, &ScreenResources::pictureDecoded, viewport(), qOverload<>(&QWidget::update));
}

NoteEditor::~NoteEditor() {
    closeBuffer();
}

void NoteEditor::showBuffer(NoteBuffer& buffer) {
    closeBuffer();
    buffer_ = &buffer;
    buffer.attach(*this);
    page_.show(buffer_);
    connect(&buffer.tree(), &NoteTree::refined, this, [this] {
        keepingPlace([this] { page_.forgetLayout(); });
        emit selectionChanged();
    });
    const auto [anchor, caret, top] = buffer.lastPosition;
    // Typing at the very start would spoil the properties.
    const auto properties = anchor + caret == 0 ? markdown::frontMatterOf(text()) : std::nullopt;
    const qsizetype first = properties ? markdown::nextLine(text(), properties->range.end) : 0;
    anchor_ = std::clamp(anchor, first, text().size());
    caret_ = std::clamp(caret, first, text().size());
    typedUpTo_ = -1;
    showMarks();
    page_.scrollTo({std::min(top, text().size())});
    refresh();
    emit textChanged();
    emit selectionChanged();
}

void NoteEditor::closeBuffer() {
    if (NoteBuffer* buffer = std::exchange(buffer_, nullptr)) {
        buffer->lastPosition = {std::exchange(anchor_, 0), std::exchange(caret_, 0), page_.top().position};
        page_.show(nullptr);
        disconnect(&buffer->tree(), nullptr, this, nullptr);
        buffer->detach(*this);
    }
    for (const auto& each : std::exchange(tracked_, {})) {
        if (const auto span = each.lock()) {
            span->reset();
        }
    }
}

void NoteEditor::setMode(PageMode mode) {
    if (std::exchange(mode_, mode) != mode) {
        setAttribute(Qt::WA_InputMethodEnabled, !isReadOnly());
        followLook();
        emit selectionChanged();
    }
}

void NoteEditor::followLook() {
    const int margin = columnMargin(*this);
    keepingPlace([&] {
        page_.setLook({font(), &colors(), mode_, std::max(width() - 2.0 * margin, 50.0),
                       static_cast<qreal>(margin), 40.0 * fontInfo().pixelSize()},
                      viewport()->height());
        showMarks();
    });
    emit marginChanged(margin);
}

void NoteEditor::showMarks() {
    const bool isWrittenIn = window()->focusWidget() == this || anchor_ != caret_;
    const auto wanted = isWrittenIn && !isReadOnly() ? std::optional(selection()) : std::nullopt;
    // What is found in the reading view opens the callout that hides it.
    const auto sought = isReadOnly() && anchor_ != caret_ ? std::optional(selection()) : std::nullopt;
    if (!holdsMarks_ && (wanted != page_.state().selection || sought != page_.state().sought)) {
        page_.changeState([&](ViewState& state) {
            state.selection = wanted;
            state.sought = sought;
        });
    }
}

void NoteEditor::holdMarks(bool holds) {
    if (std::exchange(holdsMarks_, holds) && !holds) {
        keepingPlace([this] { showMarks(); });
        emit selectionChanged();
    }
}

ScrolledPage::Pin NoteEditor::pivot() {
    const std::vector<ScrolledPage::Placed> shown = page_.visible();
    const bool isCaretSeen = !isReadOnly() && !shown.empty() && caret_ >= shown.front().box->line.begin &&
                             caret_ <= shown.back().box->line.end;
    return isCaretSeen ? page_.pin(caret_) : page_.top();
}

void NoteEditor::keepingPlace(const std::function<void()>& change) {
    const ScrolledPage::Pin pin = page_.scrolled() == 0 ? page_.top() : pivot();
    change();
    page_.scrollTo(pin);
    refresh();
}

void NoteEditor::select(qsizetype anchor, qsizetype caret) {
    anchor_ = anchor;
    caret_ = caret;
    goalX_.reset();
    const auto hidesCaret = [caret](Span fold) { return fold.begin < caret && caret <= fold.end; };
    if (std::vector<Span> folds = page_.folds(); std::erase_if(folds, hidesCaret) > 0) {
        page_.setFolds(folds);
    }
    keepingPlace([this] { showMarks(); });
    page_.reveal(caret);
    refresh();
    emit selectionChanged();
}

void NoteEditor::selectAll() {
    const ScrolledPage::Pin top = page_.top();
    anchor_ = 0;
    caret_ = text().size();
    showMarks();
    page_.scrollTo(top);
    refresh();
    emit selectionChanged();
}

void NoteEditor::goTo(qsizetype position) {
    position = std::min(position, text().size());
    setFocus();
    select(position, position);
    page_.scrollTo({position});
    refresh();
}

void NoteEditor::refresh() {
    if (QScrollBar& bar = *verticalScrollBar(); !bar.isSliderDown()) {
        const QScopedValueRollback moving(isMovingBar_, true);
        bar.setRange(0, qRound(page_.mostScrolled()));
        bar.setPageStep(viewport()->height());
        bar.setSingleStep(qRound(page_.shaper().lineHeight({})));
        bar.setValue(qRound(page_.scrolled()));
    }
    viewport()->update();
    if (hasFocus()) {
        QGuiApplication::inputMethod()->update(Qt::ImQueryInput);
    }
    emit scrolled();
}

QRect NoteEditor::caretRect() {
    const QRectF place =
        page_.caretRect(caret_, isComposing() ? std::optional(caretInPreedit_) : std::nullopt);
    return {qRound(place.x()) - 1, qRound(place.y()), 2, qRound(place.height())};
}

void NoteEditor::replace(const TextEdit& edit) {
    // A key cannot take a note far past its limit, and checking would be felt.
    constexpr qsizetype longestKey = 16;
    if (buffer_ == nullptr || buffer_->isSealed() || slice(text(), edit.replaced) == edit.text) {
        return;
    }
    if (edit.text.size() > edit.replaced.size() + longestKey &&
        (text().size() + edit.text.size()) * 3 > maxNoteBytes) {
        if (const Status fits = checkLimits(
                {.body = QString(text()).replace(edit.replaced.begin, edit.replaced.size(), edit.text)});
            !fits) {
            emit refused(fits.error());
            return;
        }
    }
    buffer_->editBody(edit, nullptr);
    if (!isRewriting_) {
        emit edited();
    }
}

void NoteEditor::apply(const Rewrite& rewrite) {
    const TextEdit& edit = rewrite.edit;
    const bool changes = slice(text(), edit.replaced) != edit.text;
    const qsizetype length = text().size() - edit.replaced.size() + edit.text.size();
    {
        const QScopedValueRollback rewriting(isRewriting_, true);
        replace(edit);
    }
    if (text().size() == length) {
        typedUpTo_ = changes ? rewrite.selection.end : -1;
        holdsMarks_ = false;
        if (changes) {
            // The top stays where it is, so the caret's line need not be laid out as it was.
            std::tie(anchor_, caret_) = std::pair(rewrite.selection.begin, rewrite.selection.end);
            showMarks();
        }
        select(rewrite.selection);
        if (changes) {
            emit textChanged();
            emit edited();
        }
    }
}

void NoteEditor::type(Span span, const QString& text) {
    const Draft now = draft();
    const auto careful = mode_ == PageMode::Live ? replaceAroundHiddenMarks(now, span, text) : std::nullopt;
    apply(careful ? *careful : replaceAndRenumber({now.text, now.tree, span}, text));
}

std::shared_ptr<const std::optional<Span>> NoteEditor::track(Span span) {
    auto tracked = std::make_shared<std::optional<Span>>(span);
    std::erase_if(tracked_, [](const auto& each) { return each.expired(); });
    tracked_.push_back(tracked);
    return tracked;
}

// It leaves the caret, the selection and the view on the same words.
void NoteEditor::showChange(const TextChange& change) {
    if (change.body.empty()) {
        return;
    }
    // The page still has the lines as they were, and can lay none of them out.
    const auto caretTop =
        isRewriting_ || isReadOnly() || caret_ == 0 ? std::nullopt : page_.knownTopOf(caret_);
    const bool staysAtTop = caret_ == 0 && page_.scrolled() == 0;
    Span selected = selection();
    for (const TextEdit& edit : change.body) {
        // Typing goes on from the word before the caret, unless there is none on its line.
        const bool startsLine =
            page_.lines().startOf(page_.lines().indexAt(edit.replaced.begin)) == edit.replaced.begin;
        const qsizetype caret =
            positionAfter(edit, selected.begin, startsLine ? Sticks::ToNext : Sticks::ToPrevious);
        selected =
            selected.size() > 0 ? spanAfter(edit.replaced, edit.text.size(), selected) : Span{caret, caret};
        for (const auto& each : tracked_) {
            if (const auto span = each.lock()) {
                const qsizetype place = positionAfter(edit, (*span)->begin, Sticks::ToPrevious);
                *span = (*span)->size() > 0 ? spanAfter(edit.replaced, edit.text.size(), **span)
                                            : Span{place, place};
            }
        }
    }
    std::tie(anchor_, caret_) =
        caret_ < anchor_ ? std::pair(selected.end, selected.begin) : std::pair(selected.begin, selected.end);
    typedUpTo_ = -1;
    page_.follow(change);
    announceChange(*this, change);
    page_.changeState([&](ViewState& state) {
        state.selection = state.selection ? std::optional(selected) : std::nullopt;
    });
    if (isRewriting_) {
        return;
    }
    page_.scrollTo(staysAtTop ? ScrolledPage::Pin()
                   : caretTop ? ScrolledPage::Pin{caret_, *caretTop}
                              : page_.top());
    refresh();
    emit textChanged();
    emit selectionChanged();
}

void NoteEditor::undo() {
    finishStep(buffer_->undo());
}

void NoteEditor::redo() {
    finishStep(buffer_->redo());
}

void NoteEditor::finishStep(std::optional<qsizetype> caret) {
    if (caret) {
        select(*caret, *caret);
        emit edited();
    }
}

void NoteEditor::cut() {
    copy();
    if (!isReadOnly()) {
        insert({});
    }
}

void NoteEditor::copy() {
    if (anchor_ != caret_) {
        QGuiApplication::clipboard()->setMimeData(copyOfSelection(*this).release());
    }
}

void NoteEditor::paste() {
    if (const QMimeData* copied = QGuiApplication::clipboard()->mimeData()) {
        pasteInto(*this, *copied, PasteAs::Markdown);
    }
}

void NoteEditor::pastePlainText() {
    QMimeData plain;
    plain.setText(QGuiApplication::clipboard()->text());
    pasteInto(*this, plain, PasteAs::PlainText);
}

bool NoteEditor::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride && isEditorKey(*this, *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    const bool isHandled = QAbstractScrollArea::event(event);
    if (type == QEvent::PaletteChange || type == QEvent::FontChange) {
        followLook();
    } else if (type == QEvent::FocusIn || type == QEvent::FocusOut) {
        // The click that brings the focus has to find the text where it was.
        holdsMarks_ = type == QEvent::FocusIn &&
                      static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason &&
                      viewport()->underMouse();
        keepingPlace([this] { showMarks(); });
    }
    return isHandled;
}

bool NoteEditor::focusNextPrevChild(bool next) {
    return isReadOnly() && QAbstractScrollArea::focusNextPrevChild(next);
}

void NoteEditor::keyPressEvent(QKeyEvent* event) {
    holdsMarks_ = false;
    event->setAccepted(handleKey(*this, *event, goalX_));
}

void NoteEditor::contextMenuEvent(QContextMenuEvent* event) {
    holdMarks(false);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& text, const QString& name, bool isPossible,
                         void (NoteEditor::*slot)()) {
        QAction* action = makeAction(menu, text, name);
        action->setEnabled(isPossible);
        connect(action, &QAction::triggered, this, slot);
        menu->addAction(action);
    };
    add(tr("&Undo"), u"edit-undo"_s, buffer_->canUndo(), &NoteEditor::undo);
    add(tr("&Redo"), u"edit-redo"_s, buffer_->canRedo(), &NoteEditor::redo);
    menu->addSeparator();
    add(tr("Cu&t"), u"edit-cut"_s, anchor_ != caret_ && !isReadOnly(), &NoteEditor::cut);
    add(tr("&Copy"), u"edit-copy"_s, anchor_ != caret_, &NoteEditor::copy);
    add(tr("&Paste"), u"edit-paste"_s, !isReadOnly(), &NoteEditor::paste);
    add(tr("Paste as Plain Te&xt"), u"edit-paste-plain"_s, !isReadOnly(), &NoteEditor::pastePlainText);
    add(tr("Select &All"), u"select-all"_s, !text().isEmpty(), &NoteEditor::selectAll);
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    const QPoint point = isByMouse ? event->pos() : caretRect().bottomLeft();
    emit menuOpening(menu, isByMouse ? page_.positionAt(point) : caret_, point);
    menu->popup(viewport()->mapToGlobal(point));
}

void NoteEditor::wheelEvent(QWheelEvent* event) {
    constexpr qreal anglePerNotch = 120;
    QPointF pixels = !event->pixelDelta().isNull() ? event->pixelDelta()
                                                   : QPointF(event->angleDelta()) / anglePerNotch *
                                                         QGuiApplication::styleHints()->wheelScrollLines() *
                                                         page_.shaper().lineHeight({});
    pixels = event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? pixels.transposed() : pixels;
    if (std::abs(pixels.x()) <= std::abs(pixels.y())) {
        page_.scrollBy(-pixels.y());
    } else if (const auto window = page_.placed(page_.positionAt(event->position())).box->window) {
        page_.changeState(
            [&](ViewState& state) { state.tableOffsets[window->table] = window->offset - pixels.x(); });
    }
    refresh();
}

void NoteEditor::resizeEvent(QResizeEvent* /*event*/) {
    followLook();
}

void NoteEditor::scrollContentsBy(int /*across*/, int down) {
    if (isMovingBar_) {
        return;
    }
    const QScrollBar& bar = *verticalScrollBar();
    if (bar.value() == 0 || bar.value() == bar.maximum()) {
        page_.scrollToEstimate(bar.value() == 0 ? 0 : page_.mostScrolled());
    } else if (std::abs(down) <= viewport()->height()) {
        page_.scrollBy(-down);
    } else {
        page_.scrollToEstimate(bar.value() * page_.mostScrolled() / bar.maximum());
    }
    refresh();
}

} // namespace satchel
