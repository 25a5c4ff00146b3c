#include "ui/history/history_dialog.h"

#include "ui/compare/comparison_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/two_line_list.h"

#include <QBoxLayout>

namespace satchel {
namespace {

QString describe(const Version& version) {
    const std::map<Origin, QString> deeds{{Origin::AutomaticMerge, HistoryDialog::tr("Merged: %1")},
                                          {Origin::Merge, HistoryDialog::tr("%1 merged two versions")},
                                          {Origin::Replace, HistoryDialog::tr("%1 kept its version")},
                                          {Origin::Discard, HistoryDialog::tr("%1 discarded its version")},
                                          {Origin::Restore, HistoryDialog::tr("%1 restored a version")}};
    const QString device = version.authors.isEmpty() ? HistoryDialog::tr("Another device") : version.authors;
    return deeds.contains(version.origin) ? deeds.at(version.origin).arg(device) : device;
}

} // namespace

HistoryDialog::HistoryDialog(LibraryThread& library, const DocumentId& id, const QString& title,
                             std::vector<Version> timeline, QWidget* parent)
    : QDialog(parent), library_(library), id_(id), timeline_(std::move(timeline)),
      list_(new TwoLineList(u"timeline"_s, tr("Versions"))), comparison_(new ComparisonView),
      failure_(new Banner(u"historyFailure"_s)), hint_(makeQuietLabel({}, u"historyHint"_s)),
      restore_(makeButton(tr("&Restore This Version"), u"restoreVersion"_s)) {
    setWindowTitle(tr("History"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const Version& version : timeline_) {
        list_->addRow(list_->count() == 0 ? tr("Now") : longTime(version.time), describe(version));
    }
    QLabel* headline = makeHeading({}, 1.35);
    headline->setText(title.isEmpty()
                          ? tr("History of this note")
                          : tr("History of “%1”").arg(excerpt(title, headline->fontMetrics(), 44)));
    auto* middle = new QHBoxLayout;
    middle->addWidget(list_);
    middle->addWidget(comparison_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addWidget(headline);
    column->addWidget(failure_);
    column->addLayout(middle, 1);
    column->addLayout(makeButtons());
    resize(QSize(1080, 700).boundedTo(parent->size()));

    connect(list_, &QListWidget::currentRowChanged, this, &HistoryDialog::showVersion);
    list_->setCurrentRow(std::min(1, list_->count() - 1));
    list_->setFocus();
}

QLayout* HistoryDialog::makeButtons() {
    QPushButton* close = makeButton(tr("Close"), u"closeHistory"_s);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(restore_, &QPushButton::clicked, this, &HistoryDialog::restoreShown);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(hint_, 1);
    for (const auto& [button, step, key] :
         {std::tuple(makeIconButton(Icon::Up, tr("Previous change"), u"previousChange"_s), -1,
                     QKeySequence::FindPrevious),
          std::tuple(makeIconButton(Icon::Down, tr("Next change"), u"nextChange"_s), 1,
                     QKeySequence::FindNext)}) {
        row->addWidget(button);
        addShortcut(*button, key);
        connect(button, &QToolButton::clicked, this,
                [this, by = step] { comparison_->stepThroughChanges(by); });
    }
    row->addSpacing(8);
    row->addWidget(close);
    row->addWidget(restore_);
    return row;
}

void HistoryDialog::showVersion(int row) {
    restore_->setEnabled(false);
    const auto read = [id = id_, version = timeline_.at(row).id](StoreTransaction& store) {
        const Revision revision = loadVersion(store, id, version);
        return std::pair(revision, compareWithNow(store, id, revision.content));
    };
    library_.read(read, this, [this, row](const Result<std::pair<Revision, Comparison>>& found) {
        if (row != list_->currentRow()) {
            return;
        }
        failure_->setNotice(found ? std::nullopt : std::optional(failureNotice(found.error())));
        if (!found) {
            comparison_->clear();
            return;
        }
        const auto& [revision, comparison] = *found;
        const Version& version = timeline_.at(row);
        shown_ = revision;
        comparison_->present(comparison, {{u"then"_s, longTime(version.time), version.authors, Tint::Theirs},
                                          {u"now"_s, tr("Now"), {}, Tint::Mine}});
        const bool isSame = comparison.versions.front() == comparison.versions.back();
        hint_->setText(timeline_.size() == 1 ? tr("Earlier versions will appear here as you change the note.")
                       : isSame              ? tr("This is how the note is now.")
                                : tr("If you restore it, the present version stays in the history."));
        restore_->setEnabled(!isSame && revision.content.fields);
        restore_->setDefault(true);
    });
}

void HistoryDialog::restoreShown() {
    restore_->setEnabled(false);
    library_.write(
        [id = id_, version = *shown_](StoreTransaction& store) { return restoreVersion(store, id, version); },
        this,
        [this](const Result<Restored>& restore) {
            if (restore) {
                emit restored(*restore);
                accept();
            } else {
                failure_->setNotice(failureNotice(restore.error()));
                restore_->setEnabled(true);
            }
        });
}

} // namespace satchel
