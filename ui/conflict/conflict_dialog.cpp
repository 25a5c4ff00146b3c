#include "ui/conflict/conflict_dialog.h"

#include "ui/conflict/conflict_page.h"
#include "ui/conflict/conflict_words.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace satchel {
ConflictDialog::ConflictDialog(Workspace& workspace, Subject subject, const DocumentId& id, QWidget* parent)
    : QDialog(parent), workspace_(workspace), subject_(subject), headline_(makeHeading({}, 1.35)),
      ancestor_(new QCheckBox(tr("Show the &original"))), place_(makeQuietLabel({}, u"conflictPlace"_s)),
      stepping_(new QWidget), column_(new QVBoxLayout(this)), notice_(new Banner(u"conflictNotice"_s)) {
    setWindowTitle(subject == Subject::Conflicts ? tr("Resolve Conflicts") : tr("Review Merge"));
    setAttribute(Qt::WA_DeleteOnClose);
    column_->setContentsMargins(20, 16, 20, 16);
    column_->setSpacing(10);
    column_->addLayout(makeHeader());
    column_->addWidget(notice_);
    resize(QSize(1080, 760).boundedTo(parent->size()));
    if (subject == Subject::Conflicts) {
        connect(&workspace.library(), &LibraryService::changed, this, &ConflictDialog::noticeChanges);
    }
    connect(&workspace.library(), &LibraryService::lockKeysChanged, this, &ConflictDialog::followLocks);
    load(id);
}

// What was typed in the result of a locked note waits out of sight until the notes are opened again.
void ConflictDialog::followLocks() {
    if (page_ == nullptr || !page_->conflict().isLocked) {
        return;
    }
    if (workspace_.locks().isOpen()) {
        open();
    } else {
        page_->wasTypedIn() ? hide() : done(Rejected);
    }
}

QLayout* ConflictDialog::makeHeader() {
    headline_->setObjectName(u"headline"_s);
    headline_->setWordWrap(true);
    ancestor_->setObjectName(u"showAncestor"_s);
    addShortcut(*ancestor_, Qt::CTRL | Qt::Key_0);
    connect(ancestor_, &QCheckBox::toggled, this, [this](bool shown) { page_->showAncestor(shown); });

    QToolButton* previous = makeIconButton(Icon::Left, tr("Previous conflict"), u"previousConflict"_s);
    QToolButton* next = makeIconButton(Icon::Right, tr("Next conflict"), u"nextConflict"_s);
    addShortcut(*previous, Qt::CTRL | Qt::Key_PageUp);
    addShortcut(*next, Qt::CTRL | Qt::Key_PageDown);
    connect(previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(next, &QToolButton::clicked, this, [this] { step(1); });
    place_->setWordWrap(false);
    auto* steps = new QHBoxLayout(stepping_);
    steps->setContentsMargins(12, 0, 0, 0);
    steps->setSpacing(2);
    steps->addWidget(previous);
    steps->addWidget(place_);
    steps->addWidget(next);

    auto* row = new QHBoxLayout;
    row->addWidget(headline_, 1);
    row->addWidget(ancestor_);
    row->addWidget(stepping_);
    return row;
}

void ConflictDialog::load(const DocumentId& id, const QString& ifSameNote) {
    isBusy_ = true;
    workspace_.library().run(
        subject_ == Subject::AutomaticMerge ? op::automaticMerge(id) : op::conflictQueue(id, index_), this,
        [this, id, ifSameNote](const Result<op::ConflictQueue>& loaded) {
            isBusy_ = false;
            if (!loaded) {
                showFailure(loaded.error());
            } else if (!loaded->shown) {
                isVisible() ? accept() : deleteLater();
            } else {
                present(*loaded);
                const bool isExplained = loaded->shown->id == id && !ifSameNote.isEmpty();
                notice_->setNotice(isExplained ? std::optional(Notice{Icon::Conflict, ifSameNote})
                                               : std::nullopt);
            }
        });
}

void ConflictDialog::present(const op::ConflictQueue& loaded) {
    delete page_;
    page_ = new ConflictPage(*loaded.shown);
    const ConflictView& conflict = page_->conflict();
    headline_->setText(headlineOf(conflict, headline_->fontMetrics()));
    ancestor_->setEnabled(conflict.withAncestor.has_value());
    ancestor_->setText(conflict.withAncestor ? tr("Show the &original") : tr("The original is not known"));
    showPlace(loaded.notes);
    page_->showAncestor(ancestor_->isChecked());
    column_->addWidget(page_, 1);
    connect(page_, &ConflictPage::chosen, this, [this](Resolution resolution, const MergedNote& merged) {
        const auto proceed = [=, this] { save(resolution, merged); };
        resolution == Resolution::Merge ? proceed() : leavePage(proceed);
    });
    connect(page_, &ConflictPage::postponed, this, &ConflictDialog::reject);
    connect(page_, &ConflictPage::refused, this, &ConflictDialog::showFailure);
    // The layout would show it only later, and until then its keys would do nothing.
    page_->show();
    page_->setFocus();
    if (isHidden()) {
        open();
    }
}

void ConflictDialog::showPlace(const std::vector<DocumentId>& queue) {
    queue_ = queue;
    if (const auto found = std::ranges::find(queue_, page_->conflict().id); found != queue_.end()) {
        index_ = found - queue_.begin();
        place_->setText(tr("%1 of %2").arg(index_ + 1).arg(queue_.size()));
    }
    stepping_->setVisible(queue_.size() > 1);
}

void ConflictDialog::step(int by) {
    leavePage([this, by] {
        if (const qsizetype count = std::ssize(queue_); count > 0 && !isBusy_) {
            load(queue_[(index_ + by + count) % count]);
        }
    });
}

void ConflictDialog::save(Resolution resolution, const MergedNote& merged) {
    if (std::exchange(isBusy_, true)) {
        return;
    }
    const DocumentId id = page_->conflict().id;
    workspace_.library().run(op::resolve(page_->conflict(), resolution, merged), this,
                             [this, id](const Status& saved) {
                                 isBusy_ = false;
                                 if (!saved) {
                                     showFailure(saved.error());
                                 } else if (subject_ == Subject::AutomaticMerge) {
                                     accept();
                                 } else {
                                     load(id, tr("Your choice is saved, but the note has also changed in "
                                                 "another way. Choose once more."));
                                 }
                             });
}

// The page is never swapped unasked: a click that is on its way would choose for versions that nobody saw.
void ConflictDialog::noticeChanges(const LibraryChanges& changes) {
    if (!changes.touchesNotes() || isBusy_ || page_ == nullptr) {
        return;
    }
    const ConflictView& shown = page_->conflict();
    workspace_.library().run(op::checkConflict(shown), page_, [this, id = shown.id](const auto& found) {
        if (!found) {
            showFailure(found.error());
            return;
        }
        const auto& [queue, isCurrent] = *found;
        showPlace(queue);
        if (!isCurrent) {
            const bool isOpen = std::ranges::count(queue, id) > 0;
            notice_->setNotice(
                Notice{Icon::Info,
                       isOpen ? tr("This note has changed again. What you choose here is merged with that.")
                              : tr("This conflict has been resolved elsewhere."),
                       isOpen ? tr("Show the Latest") : tr("Move On"),
                       [this, id] { leavePage([this, id] { load(id); }); }});
        }
    });
}

void ConflictDialog::leavePage(const std::function<void()>& leave) {
    if (page_ != nullptr && page_->wasTypedIn()) {
        confirm(this, tr("Drop what you typed?"),
                tr("What you typed in the result is kept only if you merge."), tr("Drop It"), leave);
    } else {
        leave();
    }
}

void ConflictDialog::reject() {
    leavePage([this] { done(Rejected); });
}

void ConflictDialog::showFailure(const Error& error) {
    if (page_ != nullptr) {
        notice_->setNotice(failureNotice(error));
    } else {
        emit failed(error);
        deleteLater();
    }
}

} // namespace satchel
