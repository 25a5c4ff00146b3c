#include "ui/search/replace_dialog.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace satchel {

ReplaceDialog::ReplaceDialog(LibraryService& library, const QString& wanted, QWidget* parent)
    : QDialog(parent), library_(library), wanted_(new QLineEdit(wanted)), with_(new QLineEdit),
      matchCase_(new QCheckBox(tr("Match case"))), isPattern_(new QCheckBox(tr("Regular expression"))),
      preview_(new QTreeWidget), status_(makeQuietLabel({}, u"replaceStatus"_s)),
      replace_(makeButton(tr("Replace"), u"replaceInNotes"_s)) {
    setWindowTitle(tr("Replace in All Notes"));
    setAttribute(Qt::WA_DeleteOnClose);
    wanted_->setObjectName(u"replaceWhat"_s);
    with_->setObjectName(u"replaceWith"_s);
    isPattern_->setObjectName(u"replaceByPattern"_s);
    preview_->setObjectName(u"replacePreview"_s);
    preview_->setAccessibleName(tr("What would change"));
    preview_->setHeaderLabels({tr("Note"), tr("Times"), tr("Now"), tr("Afterwards")});
    preview_->setRootIsDecorated(false);
    preview_->setUniformRowHeights(true);
    preview_->header()->setSectionResizeMode(QHeaderView::Stretch);
    preview_->header()->setSectionResizeMode(0, QHeaderView::Interactive);
    preview_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    preview_->setColumnWidth(0, fontMetrics().averageCharWidth() * 26);
    auto* options = new QHBoxLayout;
    options->addWidget(matchCase_);
    options->addWidget(isPattern_, 1);
    auto* form = new QFormLayout;
    form->addRow(tr("Find"), wanted_);
    form->addRow(tr("Replace with"), with_);
    form->addRow(QString(), options);
    QPushButton* cancel = makeButton(tr("Cancel"), u"cancelReplace"_s);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(status_, 1);
    buttons->addWidget(cancel);
    buttons->addWidget(replace_);
    replace_->setDefault(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addLayout(form);
    column->addWidget(preview_, 1);
    column->addLayout(buttons);
    resize(QSize(900, 560).boundedTo(parent->size()));

    pause_.setSingleShot(true);
    pause_.setInterval(200ms);
    connect(&pause_, &QTimer::timeout, this, [this] { readOn({}); });
    connect(wanted_, &QLineEdit::textChanged, this, &ReplaceDialog::startOver);
    connect(with_, &QLineEdit::textChanged, this, &ReplaceDialog::startOver);
    connect(matchCase_, &QCheckBox::toggled, this, &ReplaceDialog::startOver);
    connect(isPattern_, &QCheckBox::toggled, this, &ReplaceDialog::startOver);
    connect(&library, &LibraryService::lockKeysChanged, this, &ReplaceDialog::startOver);
    connect(preview_, &QTreeWidget::itemChanged, this, &ReplaceDialog::describe);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(replace_, &QPushButton::clicked, this, &ReplaceDialog::confirm);
    startOver();
}

void ReplaceDialog::startOver() {
    ++generation_;
    found_.clear();
    preview_->clear();
    const auto made = Replacement::make(wanted_->text(), with_->text(),
                                        isPattern_->isChecked() ? Replacement::Syntax::RegularExpression
                                                                : Replacement::Syntax::Plain,
                                        matchCase_->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive);
    problem_ = made ? QString() : made.error().message;
    replacement_ = made && !wanted_->text().isEmpty() ? std::optional(*made) : std::nullopt;
    isReading_ = replacement_.has_value();
    isReading_ ? pause_.start() : pause_.stop();
    describe();
}

void ReplaceDialog::readOn(SearchCursor from) {
    library_.run(
        op::previewReplacement(*replacement_, from), this,
        [this, generation = generation_](const Result<op::FoundSoFar<op::ReplacementPreview>>& found) {
            if (generation != generation_) {
                return;
            }
            isReading_ = found && found->next;
            if (found) {
                std::ranges::for_each(found->rows, std::bind_front(&ReplaceDialog::addRow, this));
            } else {
                problem_ = found.error().message;
            }
            if (isReading_) {
                readOn(*found->next);
            }
            describe();
        });
}

void ReplaceDialog::addRow(const op::ReplacementPreview& preview) {
    found_.push_back(preview);
    auto* row = new QTreeWidgetItem(
        {preview.title, QLocale().toString(preview.count), preview.before, preview.after});
    row->setCheckState(0, Qt::Checked);
    preview_->addTopLevelItem(row);
}

void ReplaceDialog::describe() {
    int notes = 0;
    int times = 0;
    for (int row = 0; row < preview_->topLevelItemCount() && !isReading_; ++row) {
        if (preview_->topLevelItem(row)->checkState(0) == Qt::Checked) {
            ++notes;
            times += found_.at(row).count;
        }
    }
    // Only what has been shown whole can be confirmed.
    replace_->setEnabled(notes > 0 && problem_.isEmpty());
    status_->setText(!problem_.isEmpty() ? problem_
                     : isReading_        ? tr("%Ln found so far…", nullptr, static_cast<int>(found_.size()))
                     : !replacement_     ? tr("Titles and notes in the trash are left as they are.")
                     : found_.empty()    ? tr("No note would change.")
                                         : tr("%Ln note(s) would change", nullptr, notes) + u" · "_s +
                                            tr("%Ln place(s)", nullptr, times));
}

void ReplaceDialog::confirm() {
    std::vector<DocumentId> notes;
    for (int row = 0; row < preview_->topLevelItemCount(); ++row) {
        if (preview_->topLevelItem(row)->checkState(0) == Qt::Checked) {
            notes.push_back(found_.at(row).note);
        }
    }
    accept();
    emit confirmed(*replacement_, notes);
}

} // namespace satchel
