#include "ui/writing/completer.h"

#include "app/markdown/scanning.h"
#include "ui/editor/note_editor.h"
#include "ui/theme/flat_style.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace satchel {

namespace {

// Rows that look like those of a menu.
class OfferDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected)) {
            paintBox(*painter, option.rect.adjusted(3, 1, -3, -1), colors().selection);
        }
        const QRect words = option.rect.adjusted(12, 0, -12, 0);
        painter->setPen(colors().text);
        painter->drawText(
            words, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, words.width()));
    }
};

} // namespace

Completer::Completer(NoteEditor& editor) : QObject(&editor), editor_(editor) {
    connect(&editor, &NoteEditor::edited, this, &Completer::ask);
    // Queued, since an edit moves the caret first.
    connect(
        &editor, &NoteEditor::selectionChanged, this,
        [this] {
            if (editor_.caret() != askedAt_) {
                present({});
            }
        },
        Qt::QueuedConnection);
}

QString Completer::typed() const {
    constexpr qsizetype longestTyped = 160;
    const QStringView before = QStringView(editor_.text()).first(editor_.caret()).right(longestTyped);
    return editor_.selection().size() > 0 ? QString()
                                          : before.sliced(before.lastIndexOf(u'\n') + 1).toString();
}

void Completer::ask() {
    using enum markdown::Kind;
    askedAt_ = editor_.caret();
    const QString before = typed();
    const bool isInCode =
        std::ranges::any_of(editor_.elementsIn({askedAt_, askedAt_}), [this](const markdown::Element& each) {
            return each.kind == CodeBlock ||
                   ((each.kind == Code || each.kind == Maths) && each.range.end > askedAt_);
        });
    const Answer answer = [this, before](std::vector<Offer> offers) {
        if (before == typed()) {
            present(std::move(offers));
        }
    };
    if (isInCode || !editor_.hasFocus() ||
        std::ranges::none_of(sources_, [&](const Source& source) { return source(before, answer); })) {
        present({});
    }
}

void Completer::present(std::vector<Offer> offers) {
    offers_ = std::move(offers);
    if (offers_.empty()) {
        if (completer_ != nullptr) {
            completer_->popup()->hide();
        }
        return;
    }
    if (completer_ == nullptr) {
        labels_ = new QStringListModel(this);
        completer_ = new QCompleter(labels_, this);
        completer_->setWidget(&editor_);
        completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        completer_->setMaxVisibleItems(2 * mostOffered);
        completer_->popup()->setItemDelegate(new OfferDelegate(completer_->popup()));
        completer_->popup()->installEventFilter(this);
        connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this,
                [this](const QModelIndex& index) { accept(index.row()); });
    }
    QStringList labels;
    std::ranges::transform(offers_, std::back_inserter(labels), &Offer::label);
    labels_->setStringList(labels);
    QRect below = editor_.caretRect().translated(editor_.viewport()->pos());
    below.setWidth(editor_.fontMetrics().averageCharWidth() * 36);
    completer_->complete(below);
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void Completer::accept(int row) {
    const auto chosen = row >= 0 && row < std::ssize(offers_) ? offers_[row].accept : nullptr;
    present({});
    if (chosen) {
        chosen();
        present({});
    }
}

// The completer would give these keys to the editor first.
bool Completer::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Escape) {
        accept(key == Qt::Key_Escape ? -1 : completer_->popup()->currentIndex().row());
        return true;
    }
    // It would also give the others straight to the editor, past those who filter its keys.
    if (key == Qt::Key_Backtab || key == Qt::Key_Left || key == Qt::Key_Right) {
        present({});
        return QCoreApplication::sendEvent(&editor_, event);
    }
    return false;
}

} // namespace satchel
