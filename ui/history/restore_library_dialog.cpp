#include "ui/history/restore_library_dialog.h"

#include "ui/compare/comparison_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/two_line_list.h"

#include <QBoxLayout>
#include <QDateTimeEdit>
#include <QProgressBar>

namespace satchel {
namespace {

using Effect = RestoreStep::Effect;

QString describe(Effect effect) {
    switch (effect) {
    case Effect::Revert:
        return RestoreLibraryDialog::tr("Goes back to how it was");
    case Effect::BringBack:
        return RestoreLibraryDialog::tr("Comes back");
    case Effect::Trash:
        return RestoreLibraryDialog::tr("Goes to the trash");
    case Effect::Conflicted:
        return RestoreLibraryDialog::tr("Stays: it has a conflict");
    case Effect::Locked:
        return RestoreLibraryDialog::tr("Left as it is: it is locked");
    case Effect::NoVersion:
        return RestoreLibraryDialog::tr("Stays: no version that old here");
    }
    return {};
}

} // namespace

RestoreLibraryDialog::RestoreLibraryDialog(LibraryService& library, QWidget* parent)
    : QDialog(parent), library_(library), choosing_(new QWidget),
      moment_(new QDateTimeEdit(QDateTime::currentDateTime().addSecs(-3600))),
      list_(new TwoLineList(u"restoreSteps"_s, tr("What would change"))), comparison_(new ComparisonView),
      failure_(new Banner(u"restoreFailure"_s)), summary_(makeQuietLabel({}, u"restoreSummary"_s)),
      progress_(new QProgressBar), restore_(makeButton(tr("&Restore"), u"restoreAllToMoment"_s)) {
    setWindowTitle(tr("Restore the Library"));
    setAttribute(Qt::WA_DeleteOnClose);
    choosing_->setLayout(makeMomentRow());
    auto* middle = new QHBoxLayout;
    list_->setMaximumWidth(list_->minimumWidth());
    middle->addWidget(list_);
    middle->addWidget(comparison_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addWidget(makeHeading(tr("Restore the library to a moment"), 1.35));
    column->addWidget(choosing_);
    column->addWidget(failure_);
    column->addLayout(middle, 1);
    column->addLayout(makeButtons());
    resize(QSize(1080, 700).boundedTo(parent->size()));

    connect(moment_, &QDateTimeEdit::dateTimeChanged, this, &RestoreLibraryDialog::startPlan);
    connect(list_, &QListWidget::currentRowChanged, this, &RestoreLibraryDialog::preview);
    moment_->setFocus();
    startPlan();
}

QLayout* RestoreLibraryDialog::makeMomentRow() {
    moment_->setObjectName(u"moment"_s);
    moment_->setAccessibleName(tr("The moment to go back to"));
    //: The format of a date and time that the user types
    moment_->setDisplayFormat(tr("d MMM yyyy, HH:mm"));
    moment_->setCalendarPopup(true);
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(moment_);
    row->addSpacing(8);
    for (const auto& [label, name, ago] :
         {std::tuple(tr("10 &Minutes Ago"), u"tenMinutesAgo"_s, Duration(10min)),
          std::tuple(tr("An &Hour Ago"), u"anHourAgo"_s, Duration(1h)),
          std::tuple(tr("A &Day Ago"), u"aDayAgo"_s, Duration(24h)),
          std::tuple(tr("A &Week Ago"), u"aWeekAgo"_s, Duration(7 * 24h))}) {
        QPushButton* button = makeButton(label, name);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, by = ago] {
            moment_->setDateTime(QDateTime::currentDateTime().addMSecs(-by.count()));
        });
    }
    row->addStretch();
    return row;
}

QLayout* RestoreLibraryDialog::makeButtons() {
    QPushButton* cancel = makeButton(tr("Cancel"), u"cancelRestore"_s);
    connect(cancel, &QPushButton::clicked, this, &RestoreLibraryDialog::reject);
    connect(restore_, &QPushButton::clicked, this, [this] {
        isRestoring_ = true;
        choosing_->setEnabled(false);
        restore_->setEnabled(false);
        progress_->setMaximum(static_cast<int>(steps_.size()));
        progress_->show();
        restoreFrom(0);
    });
    progress_->setAccessibleName(tr("Restoring"));
    progress_->hide();
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(summary_, 1);
    row->addWidget(progress_);
    row->addWidget(cancel);
    row->addWidget(restore_);
    return row;
}

// The start of the minute that is shown.
Time RestoreLibraryDialog::moment() const {
    return floor<std::chrono::minutes>(fromMilliseconds(moment_->dateTime().toMSecsSinceEpoch()));
}

void RestoreLibraryDialog::startPlan() {
    planning_ = std::make_unique<QObject>();
    list_->clear();
    steps_.clear();
    comparison_->clear();
    restore_->setEnabled(false);
    summary_->setText(tr("Looking for changes…"));
    continuePlan(std::nullopt);
}

void RestoreLibraryDialog::continuePlan(const std::optional<DocumentId>& after) {
    library_.run(op::planLibraryRestore(moment(), after), planning_.get(),
                 [this](const Result<RestorePlanPart>& part) {
                     if (!part) {
                         failure_->setNotice(failureNotice(part.error()));
                         return;
                     }
                     for (const RestoreStep& step : part->steps) {
                         steps_.push_back(step);
                         list_->addRow(step.isNotebook        ? tr("Notebook “%1”").arg(step.title)
                                       : step.title.isEmpty() ? tr("New note")
                                                              : step.title,
                                       describe(step.effect));
                     }
                     part->next ? continuePlan(part->next) : showSummary();
                 });
}

void RestoreLibraryDialog::showSummary() {
    const auto changes = static_cast<int>(std::ranges::count_if(steps_, &RestoreStep::changesAnything));
    summary_->setText(
        steps_.empty()
            ? tr("Nothing has changed since then. Choose an earlier moment.")
            : tr("%Ln change(s). Restoring syncs like any edit, and you can undo it.", nullptr, changes));
    restore_->setEnabled(changes > 0);
    if (list_->currentRow() < 0) {
        list_->setCurrentRow(0);
    }
}

void RestoreLibraryDialog::preview(int row) {
    if (row < 0 || steps_.at(row).isNotebook) {
        comparison_->clear();
        return;
    }
    library_.run(op::previewLibraryRestore(moment(), steps_.at(row).document), planning_.get(),
                 [this, row](const Result<Comparison>& comparison) {
                     if (!comparison) {
                         failure_->setNotice(failureNotice(comparison.error()));
                     } else if (row == list_->currentRow()) {
                         comparison_->present(*comparison,
                                              {{u"then"_s, tr("After restoring"), {}, Tint::Theirs},
                                               {u"now"_s, tr("Now"), {}, Tint::Mine}});
                     }
                 });
}

void RestoreLibraryDialog::restoreFrom(size_t first) {
    progress_->setValue(static_cast<int>(first));
    isComplete_ = first == steps_.size();
    if (isComplete_ || isStopping_) {
        finish();
        return;
    }
    const size_t end = std::min(first + restoredAtATime, steps_.size());
    const auto part = std::span(steps_).subspan(first, end - first);
    library_.run(op::restoreLibrary(moment(), {part.begin(), part.end()}), this,
                 [this, end](const Result<std::vector<Restored>>& restores) {
                     if (restores) {
                         std::ranges::copy(*restores, std::back_inserter(done_));
                         restoreFrom(end);
                         return;
                     }
                     isRestoring_ = false;
                     progress_->hide();
                     restore_->setEnabled(true);
                     failure_->setNotice(failureNotice(restores.error()));
                 });
}

void RestoreLibraryDialog::reject() {
    isStopping_ = true;
    if (!isRestoring_) {
        finish();
    }
}

void RestoreLibraryDialog::finish() {
    if (!done_.empty()) {
        emit restored(done_, isComplete_);
    }
    done(isStopping_ ? Rejected : Accepted);
}

} // namespace satchel
