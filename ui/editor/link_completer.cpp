#include "ui/editor/link_completer.h"

#include "ui/editor/note_editor.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QRegularExpression>
#include <QStringListModel>

namespace satchel {

LinkCompleter::LinkCompleter(NoteEditor& editor, LibraryService& library)
    : QObject(&editor), editor_(editor), library_(library), titles_(new QStringListModel(this)),
      completer_(new QCompleter(titles_, this)) {
    completer_->setWidget(&editor);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->popup()->installEventFilter(this);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &LinkCompleter::complete);
    // Queued, since the caret has not moved yet.
    connect(&editor, &NoteEditor::edited, this, &LinkCompleter::offer, Qt::QueuedConnection);
    connect(&editor, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (completer_->popup()->isVisible() && !typedTarget()) {
            completer_->popup()->hide();
        }
    });
}

std::optional<QString> LinkCompleter::typedTarget() const {
    constexpr int longestTarget = 120;
    static const QRegularExpression opened(uR"(\[\[([^\[\]|#\n]*)\z)"_s);
    const QTextCursor caret = editor_.textCursor();
    const int begin = std::max(caret.block().position(), caret.position() - longestTarget);
    const auto match =
        opened.match(ExactTextEdit::selectedText(editor_.cursorOver({begin, caret.position()})));
    return match.hasMatch() && !caret.hasSelection() ? std::optional(match.captured(1)) : std::nullopt;
}

void LinkCompleter::offer() {
    constexpr int mostOffered = 8;
    const auto typed = typedTarget();
    if (!typed) {
        return;
    }
    library_.run(op::linkOffers(*typed, mostOffered), this, [this, typed](const Result<Offers>& offers) {
        if (typed == typedTarget()) {
            present(offers ? *offers : Offers());
        }
    });
}

void LinkCompleter::present(const Offers& offers) {
    offers_ = offers;
    QStringList names;
    std::ranges::transform(offers, std::back_inserter(names), &op::LinkOffer::name);
    titles_->setStringList(names);
    QRect below = editor_.cursorRect().translated(editor_.viewport()->pos());
    below.setWidth(editor_.fontMetrics().averageCharWidth() * 36);
    completer_->complete(below);
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void LinkCompleter::complete(const QString& title) {
    if (const auto typed = typedTarget()) {
        if (const auto offer = std::ranges::find(offers_, title, &op::LinkOffer::name);
            offer != offers_.end()) {
            // It runs before the link is saved. If it fails, so does that save, which reports the cause.
            library_.run(op::acceptLinkOffer(*offer), this, [](const Status& /*added*/) {});
        }
        // In a link that is closed already, the rest of its title goes too.
        static const QRegularExpression rest(uR"(\A[^\[\]|#]*+(?:(\]\])|(?=[|#][^\[\]]*+\]\])))"_s);
        const QTextCursor caret = editor_.textCursor();
        const auto closed = rest.match(caret.block().text().sliced(caret.positionInBlock()));
        QTextCursor link = editor_.cursorOver(
            {caret.position() - typed->size(), caret.position() + closed.capturedLength()});
        link.insertText(closed.hasMatch() ? title + closed.captured(1) : title + "]]"_L1);
        editor_.setTextCursor(link);
    }
}

// The completer would give these keys to the editor first.
bool LinkCompleter::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool takes = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab;
    if (takes || key == Qt::Key_Escape) {
        const QString title = completer_->popup()->currentIndex().data().toString();
        completer_->popup()->hide();
        if (takes && !title.isEmpty()) {
            complete(title);
        }
        return true;
    }
    return false;
}

} // namespace satchel
