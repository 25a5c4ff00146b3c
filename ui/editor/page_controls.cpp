#include "ui/editor/page_controls.h"

#include "app/editing/block_edits.h"
#include "app/markdown/pictures.h"
#include "app/markdown/scanning.h"
#include "ui/editor/note_editor.h"
#include "ui/theme/flat_style.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>

#include <ranges>

namespace satchel {
namespace {

using Action = Control::Action;

constexpr qreal narrowestPicture = 24;

QRectF handleOf(const QRectF& picture) {
    return {picture.bottomRight() - QPointF(8, 8), QSizeF(13, 13)};
}

} // namespace

PageControls::PageControls(NoteEditor& editor) : QObject(&editor), editor_(editor) {
    editor.viewport()->installEventFilter(this);
    connect(&editor, &NoteEditor::painting, this, &PageControls::paint);
    // Its spans are those of the text as it was.
    connect(&editor, &NoteEditor::textChanged, this, [this] { pressed_.reset(); });
}

std::vector<Control> PageControls::visibleControls() const {
    std::vector<Control> all;
    for (const auto& [origin, box] : editor_.page().visible()) {
        for (const Control& control : box->controls) {
            all.emplace_back(control).rect.translate(origin);
        }
    }
    return all;
}

std::vector<std::pair<QRectF, Figure>> PageControls::visibleFigures() const {
    std::vector<std::pair<QRectF, Figure>> all;
    for (const auto& [origin, box] : editor_.page().visible()) {
        for (const Field& field : box->fields) {
            for (const auto& [rect, figure] : field.figures()) {
                if (figure->attachment) {
                    all.emplace_back(rect.translated(origin), *figure);
                }
            }
        }
    }
    return all;
}

std::optional<Control> PageControls::controlAt(QPointF point) const {
    const std::vector<Control> all = visibleControls();
    const auto found = std::ranges::find_if(
        all.rbegin(), all.rend(), [point](const Control& each) { return each.rect.contains(point); });
    return found == all.rend() ? std::nullopt : std::optional(*found);
}

std::optional<std::pair<QRectF, Figure>> PageControls::figureAt(QPointF point) const {
    const auto all = visibleFigures();
    const auto found = std::ranges::find_if(
        all, [point](const auto& each) { return each.first.united(handleOf(each.first)).contains(point); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

bool PageControls::isOnHandle(QPointF point) const {
    const auto figure = figureAt(point);
    return figure && figure->second.kind == Figure::Kind::Picture && !editor_.isReadOnly() &&
           handleOf(figure->first).contains(point);
}

bool PageControls::isFolded(const Control& control) const {
    return control.action == Action::Fold &&
           std::ranges::count(editor_.page().folds(), control.subject.end, &Span::begin) > 0;
}

bool PageControls::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
        return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease:
        if (const auto pressed = std::exchange(pressed_, std::nullopt);
            pressed && pressed->rect.contains(static_cast<QMouseEvent*>(event)->position())) {
            act(*pressed);
        }
        finishResizing();
        return false;
    case QEvent::Leave:
        pointer_.reset();
        editor_.viewport()->update();
        return false;
    default:
        return false;
    }
}

bool PageControls::press(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton) {
        return false;
    }
    pressed_ = controlAt(event.position());
    const auto figure = pressed_ ? std::nullopt : figureAt(event.position());
    if (pressed_ && pressed_->action == Action::ScrollTable) {
        scrollTable(*pressed_, event.position().x());
    } else if (figure && isOnHandle(event.position())) {
        resizing_ = {editor_.track(figure->second.source), figure->first};
    } else if (figure && event.type() == QEvent::MouseButtonDblClick) {
        emit attachmentActivated(*figure->second.attachment);
        return true;
    }
    return pressed_ || resizing_;
}

bool PageControls::move(const QMouseEvent& event) {
    // All that decides which buttons and handles are drawn.
    const auto lookAt = [this](QPointF point) {
        return std::tuple(editor_.page().lines().indexAt(editor_.page().positionAt(point)),
                          controlAt(point).value_or(Control()).rect, figureAt(point).has_value());
    };
    if (const auto former = std::exchange(pointer_, event.position());
        resizing_ || !former || lookAt(*former) != lookAt(*pointer_)) {
        editor_.viewport()->update();
    }
    if (resizing_) {
        const qreal width = std::clamp(pointer_->x() - resizing_->rect.left(), narrowestPicture,
                                       std::max(editor_.page().look().width, narrowestPicture));
        resizing_->rect.setSize(resizing_->rect.size() * width / resizing_->rect.width());
    } else if (pressed_ && pressed_->action == Action::ScrollTable) {
        scrollTable(*pressed_, pointer_->x());
    }
    if (event.buttons() != Qt::NoButton) {
        return pressed_ || resizing_;
    }
    const bool isOnControl = controlAt(*pointer_).has_value();
    copied_ = isOnControl ? copied_ : std::nullopt;
    if (!isOnControl && !figureAt(*pointer_)) {
        return false;
    }
    editor_.viewport()->setCursor(isOnControl             ? Qt::PointingHandCursor
                                  : isOnHandle(*pointer_) ? Qt::SizeFDiagCursor
                                                          : Qt::ArrowCursor);
    return true;
}

void PageControls::finishResizing() {
    const auto resized = std::exchange(resizing_, std::nullopt);
    if (!resized || !*resized->picture) {
        return;
    }
    for (const markdown::Element& element : editor_.elementsIn(**resized->picture)) {
        if (element.range == **resized->picture &&
            (element.kind == markdown::Kind::Embed || markdown::pictureOf(element, editor_.text()))) {
            editor_.replace(
                {element.range, markdown::withWidth(element, editor_.text(), qRound(resized->rect.width()))});
            return;
        }
    }
}

void PageControls::act(const Control& control) {
    const QStringView subject = slice(editor_.text(), control.subject);
    switch (control.action) {
    case Action::Tick:
        editor_.replace({control.subject, subject == u' ' ? u"x"_s : u" "_s});
        break;
    case Action::SwitchFlag:
        editor_.replace({control.subject, subject == "true"_L1 ? u"false"_s : u"true"_s});
        break;
    case Action::Disclose:
    case Action::Fold:
        toggleFold(editor_.page().positionAt({control.rect.right(), control.rect.center().y()}));
        break;
    case Action::CopyCode:
        copyCode(control.subject);
        break;
    case Action::TableMenu:
        if (const qsizetype caret = editor_.caret();
            caret < control.subject.begin || caret > control.subject.end) {
            const qsizetype cell = editor_.page().positionAt(control.rect.center());
            editor_.select(cell, cell);
        }
        emit tableMenuRequested(editor_.viewport()->mapToGlobal(control.rect.bottomLeft().toPoint()));
        break;
    case Action::ScrollTable:
        break;
    }
}

void PageControls::copyCode(Span block) {
    for (const markdown::Element& code : editor_.elementsIn({block.begin, block.begin})) {
        if (code.kind == markdown::Kind::CodeBlock) {
            QGuiApplication::clipboard()->setText(code.value.endsWith(u'\n') ? code.value.chopped(1)
                                                                             : code.value);
            copied_ = code.range;
            editor_.viewport()->update();
        }
    }
}

// False if the line has nothing to fold.
bool PageControls::toggleFold(qsizetype position) {
    ScrolledPage& page = editor_.page();
    const ScrolledPage::Pin top = page.top();
    const LineBox box = page.restingBox(page.lines().indexAt(position));
    const auto disclosure = std::ranges::find(box.controls, Action::Disclose, &Control::action);
    const auto hidden = disclosure != box.controls.end()
                            ? Span{box.line.end, disclosure->subject.end}
                            : foldableAt(editor_.text(), page.treeAround(position), position);
    if (!hidden) {
        return false;
    }
    if (editor_.caret() > hidden->begin && editor_.caret() <= hidden->end) {
        editor_.select(hidden->begin, hidden->begin);
    }
    std::vector<Span> folds = page.folds();
    if (disclosure != box.controls.end()) {
        page.changeState([start = disclosure->subject.begin](ViewState& state) {
            if (state.toggled.erase(start) == 0) {
                state.toggled.insert(start);
            }
        });
    } else if (std::erase_if(folds, [&](Span each) { return each.begin == hidden->begin; }) == 0) {
        folds.push_back(*hidden);
    }
    page.setFolds(folds);
    page.scrollTo(top);
    editor_.refresh();
    return true;
}

void PageControls::toggleFoldAtCaret() {
    const qsizetype caret = editor_.caret();
    if (toggleFold(caret)) {
        return;
    }
    for (const auto elements = editor_.elementsIn({caret, caret});
         const markdown::Element& outer : std::views::reverse(elements)) {
        if (!outer.isInline() && toggleFold(outer.range.begin)) {
            return;
        }
    }
    const markdown::Document& tree = editor_.page().treeAround(caret);
    auto block = tree.blockBefore(caret);
    while (block && block->kind != markdown::Kind::Heading) {
        block = tree.blockBefore(block->range.begin);
    }
    if (block) {
        toggleFold(block->range.begin);
    }
}

void PageControls::unfoldAll() {
    editor_.page().setFolds({});
    editor_.refresh();
}

void PageControls::scrollTable(const Control& bar, qreal x) {
    if (const auto window = editor_.page().placed(bar.subject.end).box->window) {
        const qreal share = (x - bar.rect.left()) / bar.rect.width();
        editor_.page().changeState([&](ViewState& state) {
            state.tableOffsets[window->table] =
                share * (bar.rect.width() + window->mostOffset) - bar.rect.width() / 2;
        });
        editor_.refresh();
    }
}

void PageControls::paint(QPainter& painter) const {
    const Colors& set = colors();
    const auto pointed = pointer_ ? std::optional(editor_.page().positionAt(*pointer_)) : std::nullopt;
    const auto caret =
        editor_.hasFocus() && !editor_.isReadOnly() ? std::optional(editor_.caret()) : std::nullopt;
    for (const Control& control : visibleControls()) {
        const auto holds = [&](std::optional<qsizetype> position) {
            return position >= control.subject.begin && position <= control.subject.end;
        };
        const bool isShown =
            holds(pointed) || isFolded(control) || (holds(caret) && control.action != Action::Fold);
        if (!control.icon || !isShown) {
            continue;
        }
        const bool isPointedAt = pointer_ && control.rect.contains(*pointer_);
        if (control.action == Action::CopyCode || isPointedAt) {
            paintBox(painter, control.rect.toRect(), isPointedAt ? set.hover : set.page,
                     control.action == Action::CopyCode ? set.hairline : QColor());
        }
        const qreal inset = control.rect.width() * (control.action == Action::CopyCode ? 0.18 : 0.1);
        paintIcon(painter,
                  isFolded(control)            ? Icon::Right
                  : copied_ == control.subject ? Icon::Check
                                               : *control.icon,
                  control.rect.adjusted(inset, inset, -inset, -inset),
                  isFolded(control) ? set.accent : set.quietText);
    }
    for (const Span fold : editor_.page().folds()) {
        const QRectF end = editor_.page().caretRect(fold.begin);
        if (editor_.page().placed(fold.begin).box->height > 0) {
            const QRect dots(qRound(end.x()) + 8, qRound(end.center().y()) - 6, 24, 14);
            paintBox(painter, dots, set.hover);
            painter.setPen(set.quietText);
            painter.drawText(dots, Qt::AlignCenter, u"···"_s);
        }
    }
    const auto figure = pointer_ && !editor_.isReadOnly() ? figureAt(*pointer_) : std::nullopt;
    if (resizing_ || (figure && figure->second.kind == Figure::Kind::Picture)) {
        const QRectF picture = resizing_ ? resizing_->rect : figure->first;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(set.accent, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(picture);
        painter.setBrush(set.page);
        painter.drawEllipse(handleOf(picture).adjusted(1, 1, -1, -1));
    }
}

} // namespace satchel
