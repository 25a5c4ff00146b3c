#include "ui/conflict/conflict_dialog.h"

#include "app/library/note_index.h"
#include "ui/conflict/result_editor.h"
#include "ui/conflict/version_pane.h"
#include "ui/theme/theme.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>

namespace satchel {
namespace {

QString excerpt(const QString& text, const QFontMetrics& metrics, int characters) {
    return metrics.elidedText(text.left(qsizetype{4} * characters).simplified(), Qt::ElideRight,
                              characters * metrics.averageCharWidth());
}

QLayout* makeVersionHeader(const QString& name, const Revision& version) {
    QLabel* time = makeQuietLabel(longTime(version.time));
    time->setWordWrap(false);
    QLabel* heading = makeHeading({}, 1.0);
    heading->setText(excerpt(name, heading->fontMetrics(), 28));
    auto* row = new QHBoxLayout;
    row->addWidget(heading);
    row->addStretch();
    row->addWidget(time);
    return row;
}

} // namespace

ConflictDialog::ConflictDialog(const ConflictView& conflict, QWidget* parent)
    : QDialog(parent),
      otherDevice_(conflict.versions.theirs.deviceName.isEmpty() ? tr("Another device")
                                                                 : conflict.versions.theirs.deviceName),
      mine_(new VersionPane(Side::Mine, conflict.mine.body, conflict.changedLines, conflict.changedWords)),
      theirs_(
          new VersionPane(Side::Theirs, conflict.theirs.body, conflict.changedLines, conflict.changedWords)),
      title_(new QLineEdit(conflict.mergedTitle)), result_(new ResultEditor(conflict.mergedBody)),
      progress_(makeQuietLabel({}, u"progress"_s)), useMine_(makeButton({}, u"useMine"_s)),
      useTheirs_(makeButton({}, u"useTheirs"_s)), merge_(makeButton(tr("&Merge"), u"merge"_s)),
      failure_(new Banner(u"conflictFailure"_s)) {
    setWindowTitle(tr("Resolve Conflict"));
    setAttribute(Qt::WA_DeleteOnClose);
    title_->setObjectName(u"resultTitle"_s);
    title_->setAccessibleName(tr("Title of the result"));
    title_->setPlaceholderText(tr("Title"));
    result_->setObjectName(u"result"_s);
    result_->setAccessibleName(tr("Result"));

    const QString name = excerpt(displayTitle(conflict.mine), fontMetrics(), 44);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(8);
    column->addWidget(makeHeading(
        name.isEmpty() ? tr("This note has two versions") : tr("“%1” has two versions").arg(name), 1.35));
    column->addLayout(makeVersions(conflict), 5);
    column->addSpacing(4);
    column->addLayout(makeResultBar());
    column->addWidget(title_);
    column->addWidget(result_, 4);
    column->addWidget(failure_);
    column->addSpacing(4);
    column->addLayout(makeExits());
    title_->setVisible(conflict.mine.title != conflict.theirs.title);
    resize(QSize(1080, 760).boundedTo(parent->size()));

    connect(result_, &ResultEditor::overlapsChanged, this, &ConflictDialog::showProgress);
    connect(result_, &ResultEditor::refused, this,
            [this](const Error& error) { failure_->setNotice(failureNotice(error)); });
    showProgress();
    result_->setFocus();
}

QLayout* ConflictDialog::makeVersions(const ConflictView& conflict) {
    mine_->setObjectName(u"mine"_s);
    mine_->setAccessibleName(tr("This device's version"));
    theirs_->setObjectName(u"theirs"_s);
    theirs_->setAccessibleName(tr("The version from %1").arg(otherDevice_));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(6);
    grid->addLayout(makeVersionHeader(tr("This device"), conflict.versions.mine), 0, 0);
    grid->addLayout(makeVersionHeader(otherDevice_, conflict.versions.theirs), 0, 1);
    if (conflict.mine.title != conflict.theirs.title) {
        for (int side = 0; const QString& title : {conflict.mine.title, conflict.theirs.title}) {
            grid->addWidget(makeLabel(title.isEmpty()
                                          ? tr("No title")
                                          : tr("Title: %1").arg(excerpt(title, fontMetrics(), 120))),
                            1, side++);
        }
    }
    for (int side = 0;
         const auto& [leader, follower] : {std::pair(mine_, theirs_), std::pair(theirs_, mine_)}) {
        grid->addWidget(leader, 2, side);
        grid->setColumnStretch(side++, 1);
        connect(leader->verticalScrollBar(), &QScrollBar::valueChanged, this,
                [this, from = leader, to = follower] {
                    if (!following_) {
                        const QScopedValueRollback following(following_, true);
                        to->follow(*from);
                    }
                });
    }
    return grid;
}

QLayout* ConflictDialog::makeResultBar() {
    QPushButton* useBoth = makeButton(tr("Use &both"), u"useBoth"_s);
    QToolButton* previous = makeIconButton(Icon::Up, tr("Previous overlap"), u"previousOverlap"_s);
    QToolButton* next = makeIconButton(Icon::Down, tr("Next overlap"), u"nextOverlap"_s);
    previous->setShortcut(QKeySequence::FindPrevious);
    next->setShortcut(QKeySequence::FindNext);
    progress_->setWordWrap(false);

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(makeHeading(tr("Result"), 1.0));
    row->addSpacing(4);
    row->addWidget(progress_, 1);
    using Choice = ResultEditor::Choice;
    for (const auto& [button, choice] :
         {std::pair(useMine_, Choice::Mine), std::pair(useTheirs_, Choice::Theirs),
          std::pair(useBoth, Choice::Both)}) {
        row->addWidget(button);
        button->setHidden(result_->overlapCount() == 0);
        connect(button, &QPushButton::clicked, result_, [this, picked = choice] { result_->choose(picked); });
    }
    for (const auto& [button, step] : {std::pair(previous, -1), std::pair(next, 1)}) {
        row->addWidget(button);
        button->setHidden(result_->overlapCount() < 2);
        connect(button, &QToolButton::clicked, result_,
                [this, by = step] { result_->goTo(result_->currentIndex() + by); });
    }
    return row;
}

QLayout* ConflictDialog::makeExits() {
    struct Exit {
        QPushButton* button;
        QString effect;
        Resolution resolution;
    };
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    QPushButton* later = makeButton(tr("Later"), u"later"_s);
    connect(later, &QPushButton::clicked, this, &QDialog::reject);
    grid->addWidget(later, 0, 0);
    grid->setColumnStretch(1, 1);
    int column = 2;
    for (const Exit& exit :
         {Exit{makeButton(tr("&Keep Both"), u"keepBoth"_s), tr("As separate notes"), Resolution::KeepBoth},
          Exit{makeButton(tr("&Discard"), u"discard"_s), tr("Drop mine, keep theirs"), Resolution::Discard},
          Exit{makeButton(tr("&Replace"), u"replace"_s), tr("Mine replaces theirs"), Resolution::Replace},
          Exit{merge_, tr("Save the result"), Resolution::Merge}}) {
        QLabel* caption = makeQuietLabel(exit.effect);
        caption->setFont(scaled(font(), 0.9));
        caption->setAlignment(Qt::AlignHCenter);
        caption->setWordWrap(false);
        exit.button->setAccessibleDescription(exit.effect);
        exit.button->setMinimumWidth(fontMetrics().averageCharWidth() * 19);
        grid->addWidget(exit.button, 0, column);
        grid->addWidget(caption, 1, column++);
        connect(exit.button, &QPushButton::clicked, this,
                [this, resolution = exit.resolution] { choose(resolution); });
    }
    // Enter in the result makes a new line.
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, merge_,
            &QPushButton::click);
    return grid;
}

void ConflictDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (!event->spontaneous()) {
        merge_->setDefault(true);
        mine_->scrollToFirstChange();
        result_->goTo(0);
    }
}

void ConflictDialog::showProgress() {
    const int open = result_->openCount();
    merge_->setEnabled(open == 0);
    progress_->setText(open == 0 ? tr("Ready to merge. You can edit it first.")
                                 : tr("%n overlap(s) left", nullptr, open));
    if (result_->overlapCount() == 0) {
        return;
    }
    const auto quoted = [this](const QString& text) {
        // An ampersand would become a mnemonic.
        const QString words = excerpt(text, fontMetrics(), 16).replace(u'&', "&&"_L1);
        return words.isEmpty() ? tr("nothing") : tr("“%1”").arg(words);
    };
    useMine_->setText(tr("Use m&ine: %1").arg(quoted(result_->currentOverlap().mine)));
    useTheirs_->setText(tr("Use &theirs: %1").arg(quoted(result_->currentOverlap().theirs)));
}

void ConflictDialog::choose(Resolution resolution) {
    if (!std::exchange(saving_, true)) {
        emit chosen(resolution, {title_->text(), result_->text()});
    }
}

void ConflictDialog::reject() {
    if (!result_->wasTypedIn() && !title_->isModified()) {
        QDialog::reject();
        return;
    }
    confirm(this, tr("Leave without merging?"),
            tr("What you typed in the result is not kept. Both versions stay as they are."), tr("Leave"),
            [this] { done(Rejected); });
}

void ConflictDialog::finish(const Status& saved) {
    saving_ = false;
    if (saved) {
        accept();
    } else {
        failure_->setNotice(failureNotice(saved.error()));
    }
}

} // namespace satchel
