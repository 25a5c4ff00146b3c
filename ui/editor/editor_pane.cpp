#include "ui/editor/editor_pane.h"

#include "ui/theme/theme.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/composition.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QValidator>

namespace satchel {
namespace {

// QLineEdit draws its text this far from its edge.
constexpr int fieldInset = 2;

// Refuses an edit whole, where a maximum length would silently cut it.
class TitleLimit final : public QValidator {
public:
    using QValidator::QValidator;
    State validate(QString& title, int& /*position*/) const override {
        return checkLimits({.title = title}) ? Acceptable : Invalid;
    }
};

} // namespace

EditorPane::EditorPane()
    : title_(new QLineEdit), body_(new NoteEditor), belowTitle_(new QVBoxLayout), bodies_(new QHBoxLayout),
      footers_(new QVBoxLayout), statuses_(new QHBoxLayout) {
    title_->setObjectName(u"title"_s);
    title_->setAccessibleName(tr("Note title"));
    title_->setPlaceholderText(tr("Title"));
    title_->setFrame(false);
    setNoteFont(noteFont());
    title_->setValidator(new TitleLimit(title_));
    title_->installEventFilter(this);
    body_->installEventFilter(this);
    setFocusProxy(body_);
    setMinimumWidth(360);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 28, 0, 0);
    column->setSpacing(0);
    column->addWidget(title_);
    column->addLayout(belowTitle_);
    column->addLayout(bodies_, 1);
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

    connect(body_, &NoteEditor::marginChanged, this, &EditorPane::lineUp);
    connect(body_, &NoteEditor::refused, this, &EditorPane::refused);
    connect(title_, &QLineEdit::textEdited, this,
            [this](const QString& title) { buffer_->editTitle(title, this); });
    connect(title_, &QLineEdit::inputRejected, this, [this] { emit refused(titleTooLong()); });
    connect(title_, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
}

EditorPane::~EditorPane() {
    closeNote();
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
    title_->setText(buffer.text().title);
    title_->setCursorPosition(0);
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

void EditorPane::setNoteFont(const QFont& font) {
    title_->setFont(scaled(font, 1.65, QFont::Bold));
    if (body_->font() != font) {
        body_->setFont(font);
    }
}

void EditorPane::addBelowTitle(QWidget* widget) {
    belowTitle_->addWidget(widget);
}

void EditorPane::addBesideBody(QWidget* widget) {
    bodies_->addWidget(widget, 1);
}

void EditorPane::lineUp(int margin) {
    title_->setTextMargins(margin - fieldInset, 0, margin - fieldInset, 0);
    belowTitle_->setContentsMargins(margin - 2 * fieldInset, 2, margin, 0);
}

void EditorPane::addStatus(QWidget* status) {
    statuses_->insertWidget(1, status);
}

void EditorPane::addFooter(QWidget* footer) {
    footers_->addWidget(footer);
    if (auto* banner = qobject_cast<Banner*>(footer)) {
        banners_.emplace_back(banner);
    }
}

bool EditorPane::eventFilter(QObject* watched, QEvent* event) {
    if (watched == title_ && event->type() == QEvent::InputMethod) {
        titleIsComposing_ = !static_cast<QInputMethodEvent*>(event)->preeditString().isEmpty();
    }
    return event->type() == QEvent::KeyPress && crossesOver(*static_cast<QKeyEvent*>(event));
}

bool EditorPane::crossesOver(const QKeyEvent& key) {
    // A key that is held down stops at the top of the text.
    if (key.matches(QKeySequence::MoveToPreviousLine) && !key.isAutoRepeat() && body_->hasFocus() &&
        !body_->textCursor().hasSelection() && !body_->textCursor().movePosition(QTextCursor::Up)) {
        title_->setFocus();
        return true;
    }
    if (key.matches(QKeySequence::MoveToNextLine) && title_->hasFocus()) {
        setFocus();
        return true;
    }
    return false;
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
    const int caret = title_->cursorPosition();
    const bool isOwn = change.cause != TextChange::Cause::Remote;
    if (isOwn) {
        // Inserted text is a step of the field's own undo.
        const QSignalBlocker notAnEdit(title_);
        title_->selectAll();
        title_->insert(*change.title);
    }
    if (!isOwn || title_->text() != change.title) {
        // This ends the field's undo, which would otherwise take back the other device's title.
        title_->setText(*change.title);
    }
    title_->setCursorPosition(caret);
}

bool EditorPane::isComposing() const {
    return titleIsComposing_;
}

} // namespace satchel
