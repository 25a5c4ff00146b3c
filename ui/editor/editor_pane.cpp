#include "ui/editor/editor_pane.h"

#include "ui/editor/caret_moves.h"
#include "ui/theme/theme.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/composition.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace satchel {

EditorPane::EditorPane(LibraryService& library)
    : resources_(library, nullptr), title_(new TitleEdit), body_(new NoteEditor(resources_)),
      links_(new LinkClicks(*body_)), controls_(new PageControls(*body_)), belowTitle_(new QVBoxLayout),
      views_(new QWidget), bodies_(new QHBoxLayout(views_)), footers_(new QVBoxLayout),
      statuses_(new QHBoxLayout) {
    setNoteFont(noteFont());
    body_->installEventFilter(this);
    setFocusProxy(body_);
    setMinimumWidth(320);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addSpacing(28);
    column->addWidget(title_);
    column->addLayout(belowTitle_);
    column->addWidget(views_, 1);
    bodies_->setContentsMargins({});
    bodies_->setSpacing(0);
    bodies_->addWidget(body_, 1);
    column->addLayout(footers_);
    column->addLayout(statuses_);
    statuses_->setContentsMargins(12, 2, 14, 6);
    statuses_->setSpacing(10);
    statuses_->addStretch();
    // As high as a button, so that the text stays put when one comes.
    statuses_->addStrut(fontMetrics().height() + 8);
    footers_->setContentsMargins(12, 0, 12, 0);
    footers_->setSpacing(6);

    connect(body_, &NoteEditor::marginChanged, this, [this](int margin) {
        title_->setMargin(margin);
        belowTitle_->setContentsMargins(margin - 4, 2, margin, 0);
    });
    connect(body_, &NoteEditor::textChanged, this,
            [this] { title_->setAsksQuietly(!body_->text().isEmpty()); });
    connect(body_, &NoteEditor::refused, this, &EditorPane::refused);
    connect(title_, &TitleEdit::refused, this, &EditorPane::refused);
    connect(this, &EditorPane::noteChanged, this, &EditorPane::followSeal);
    connect(&resources_, &ScreenResources::failed, this, &EditorPane::refused);
    connect(title_, &TitleEdit::edited, this,
            [this](const QString& title) { buffer_->editTitle(title, this); });
    connect(title_, &TitleEdit::left, this, qOverload<>(&QWidget::setFocus));
}

// The views go before the resources that they use.
EditorPane::~EditorPane() {
    closeNote();
    while (const std::unique_ptr<QLayoutItem> view{bodies_->takeAt(bodies_->count() - 1)}) {
        delete view->widget();
    }
}

void EditorPane::showNote(NoteBuffer& buffer) {
    if (&buffer == buffer_) {
        return;
    }
    // Text that is still being composed belongs to the note that is closing.
    commitComposition();
    emit noteClosing();
    closeNote();
    buffer_ = &buffer;
    title_->showTitle(buffer.text().title);
    body_->showBuffer(buffer);
    buffer.attach(*this);
    connect(&buffer, &NoteBuffer::changed, this, &EditorPane::noteChanged);
    connect(&buffer, &NoteBuffer::edited, this, &EditorPane::textEdited);
    connect(&buffer, &NoteBuffer::received, this, &EditorPane::textReceived);
    emit noteChanged();
}

void EditorPane::closeNote() {
    if (buffer_ != nullptr) {
        disconnect(buffer_, nullptr, this, nullptr);
        buffer_->detach(*this);
    }
}

void EditorPane::setCover(QWidget* cover) {
    cover_ = cover;
    auto* column = qobject_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(views_), cover, 1);
    cover->hide();
    followSeal();
}

void EditorPane::followSeal() {
    const bool isSealed = buffer_ != nullptr && buffer_->isSealed();
    if (cover_ == nullptr || views_->isHidden() == isSealed) {
        return;
    }
    QWidget* leaving = isSealed ? views_ : cover_;
    const bool hadFocus = leaving->isAncestorOf(window()->focusWidget());
    (isSealed ? cover_ : views_)->show();
    setFocusProxy(isSealed ? cover_ : body_);
    if (hadFocus) {
        setFocus();
    }
    leaving->hide();
    title_->setReadOnly(isSealed);
}

void EditorPane::setNoteFont(const QFont& font) {
    title_->setFont(scaled(font, 1.65, QFont::Bold));
    if (body_->font() != font) {
        body_->setFont(font);
    }
}

void EditorPane::addHeader(QWidget* header) {
    qobject_cast<QBoxLayout*>(layout())->insertWidget(0, header);
}

void EditorPane::addBelowTitle(QWidget* widget) {
    belowTitle_->addWidget(widget);
}

NoteEditor& EditorPane::addViewBesideBody() {
    auto* view = new NoteEditor(resources_);
    const auto* links = new LinkClicks(*view);
    connect(links, &LinkClicks::noteLinkFollowed, links_, &LinkClicks::noteLinkFollowed);
    connect(links, &LinkClicks::noteLinkHovered, links_, &LinkClicks::noteLinkHovered);
    connect(links, &LinkClicks::addressFollowed, links_, &LinkClicks::addressFollowed);
    connect(links, &LinkClicks::tagFollowed, links_, &LinkClicks::tagFollowed);
    connect(new PageControls(*view), &PageControls::attachmentActivated, controls_,
            &PageControls::attachmentActivated);
    bodies_->addWidget(view, 1);
    return *view;
}

void EditorPane::addStatus(QWidget* status) {
    statuses_->insertWidget(1, status);
}

void EditorPane::addFooter(QWidget* footer) {
    if (auto* banner = qobject_cast<Banner*>(footer)) {
        footers_->insertWidget(static_cast<int>(banners_.size()), banner);
        banners_.emplace_back(banner);
    } else {
        footers_->addWidget(footer);
    }
}

// Up in the first row of the text goes to the title. A key that is held down stops there.
bool EditorPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool leaves = key != nullptr && key->matches(QKeySequence::MoveToPreviousLine) &&
                        !key->isAutoRepeat() && !body_->isReadOnly() && body_->selection().size() == 0 &&
                        !afterRow(body_->page(), body_->caret(), 0, Direction::Backward);
    if (leaves) {
        title_->setFocus();
    }
    return leaves;
}

void EditorPane::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || std::ranges::none_of(banners_, [](Banner* banner) {
            return banner != nullptr && banner->dismiss();
        })) {
        QWidget::keyPressEvent(event);
    }
}

void EditorPane::showChange(const TextChange& change) {
    if (!change.title) {
        return;
    }
    const qsizetype caret = std::min<qsizetype>(title_->textCursor().position(), change.title->size());
    // Undo must not take back another device's title.
    if (change.cause == TextChange::Cause::Remote) {
        title_->showTitle(*change.title);
    } else {
        title_->restoreTitle(*change.title);
    }
    title_->setTextCursor(title_->cursorOver({caret, caret}));
}

bool EditorPane::isComposing() const {
    return title_->isComposing();
}

} // namespace satchel
