#include "ui/writing/selection_bar.h"

#include "app/text/text_edits.h"
#include "ui/commands/commands.h"
#include "ui/editor/note_editor.h"
#include "ui/theme/flat_style.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

namespace satchel {

SelectionBar::SelectionBar(Commands& commands, NoteEditor& editor)
    : QWidget(editor.viewport()), commands_(commands), editor_(editor) {
    setObjectName(u"selectionBar"_s);
    setCursor(Qt::ArrowCursor);
    hide();
    // It waits until the selection has come to rest.
    pause_.setSingleShot(true);
    pause_.setInterval(300ms);
    connect(&pause_, &QTimer::timeout, this, &SelectionBar::place);
    connect(&editor, &NoteEditor::selectionChanged, this, &SelectionBar::follow);
    connect(&editor, &NoteEditor::scrolled, this, [this] {
        if (isVisible()) {
            place();
        }
    });
    connect(qApp, &QApplication::focusChanged, this, &SelectionBar::follow);
}

// Tab selects a cell's text to type over it, and needs no bar.
bool SelectionBar::isWanted() const {
    const Span selected = editor_.selection();
    if (selected.size() == 0 || !editor_.hasFocus() || editor_.isReadOnly() || editor_.isHoldingMarks()) {
        return false;
    }
    const Draft draft = editor_.draft();
    const auto elements = editor_.elementsIn({selected.begin, selected.begin});
    return !isBlank(slice(draft.text, selected)) && !draft.enclosing(markdown::Kind::CodeBlock) &&
           !draft.enclosing(markdown::Kind::FrontMatter) &&
           std::ranges::none_of(elements, [selected](const markdown::Element& each) {
               return each.kind == markdown::Kind::Maths ||
                      (each.kind == markdown::Kind::Cell && each.content == selected);
           });
}

void SelectionBar::follow() {
    if (!isWanted()) {
        pause_.stop();
        hide();
    } else if (isHidden()) {
        pause_.start();
    }
}

void SelectionBar::addButtons() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(0);
    for (const auto& [id, icon] :
         {std::pair("bold", Icon::Bold), std::pair("italic", Icon::Italic), std::pair("strike", Icon::Strike),
          std::pair("highlight", Icon::Highlight), std::pair("code", Icon::Code),
          std::pair("link", Icon::Link), std::pair("bulletedList", Icon::List),
          std::pair("quotation", Icon::Quote)}) {
        QAction* action = commands_.action(QString::fromLatin1(id));
        QToolButton* button = makeIconButton(icon, plainNameOf(*action), action->objectName() + "Button"_L1);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    }
    adjustSize();
}

void SelectionBar::place() {
    constexpr int gap = 6;
    if (!isWanted()) {
        return;
    }
    if (layout() == nullptr) {
        addButtons();
    }
    for (const QString& name : {u"bulletedListButton"_s, u"quotationButton"_s}) {
        findChild<QWidget*>(name)->setEnabled(!editor_.draft().enclosing(markdown::Kind::Table));
    }
    const QRect start = editor_.page().caretRect(editor_.selection().begin).toRect();
    const QRect end = editor_.page().caretRect(editor_.selection().end).toRect();
    const int above = start.top() - height() - gap;
    move(std::max(gap, std::min(start.left() - gap, parentWidget()->width() - width() - gap)),
         above >= 0 ? above : end.bottom() + gap);
    show();
}

void SelectionBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), colors().page, colors().outline);
}

// Or a click beside a button would go to the text, and end the selection.
void SelectionBar::mousePressEvent(QMouseEvent* event) {
    event->accept();
}

} // namespace satchel
