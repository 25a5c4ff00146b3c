#include "ui/conflict/result_pane.h"

#include "ui/conflict/conflict_words.h"
#include "ui/conflict/field_choice.h"
#include "ui/conflict/result_editor.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>

namespace satchel {

ResultPane::ResultPane(const ConflictView& conflict)
    : isReview_(conflict.versions.merged.has_value()),
      title_(
          new FieldChoice(u"resultTitle"_s, tr("Title"), conflict.mergedTitle, FieldChoice::Typing::Allowed)),
      notebook_(new FieldChoice(u"resultNotebook"_s, tr("Notebook"), conflict.mine().notebook,
                                FieldChoice::Typing::Refused)),
      body_(new ResultEditor(conflict.mergedBody)), progress_(makeQuietLabel({}, u"progress"_s)),
      useMine_(makeButton({}, u"useMine"_s)), useTheirs_(makeButton({}, u"useTheirs"_s)),
      useBoth_(makeButton(tr("Use &both"), u"useBoth"_s)), subject_(makeLabel({}, u"overlapSubject"_s)) {
    body_->setObjectName(u"result"_s);
    body_->setAccessibleName(tr("Result"));
    if (conflict.titlesCollide) {
        title_->offer({conflict.mine().text.title, conflict.theirs().text.title});
    }
    if (conflict.notebooksCollide) {
        notebook_->offer({conflict.mine().notebook, conflict.theirs().notebook});
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(makeBar());
    column->addWidget(subject_);
    column->addWidget(title_);
    column->addWidget(notebook_);
    column->addWidget(body_, 1);
    title_->setHidden(conflict.mine().text.title == conflict.theirs().text.title);
    notebook_->setHidden(!conflict.notebooksCollide);
    // It keeps its room from one overlap to the next, so that the text does not jump.
    subject_->setHidden(std::ranges::none_of(conflict.mergedBody.passages, [](const auto& passage) {
        const auto* overlap = std::get_if<Overlap>(&passage);
        return overlap != nullptr && overlap->subject.kind != OverlapKind::Words;
    }));
    setFocusProxy(body_);

    connect(title_, &FieldChoice::resolved, this, &ResultPane::showProgress);
    connect(notebook_, &FieldChoice::resolved, this, &ResultPane::showProgress);
    connect(body_, &ResultEditor::overlapsChanged, this, &ResultPane::showProgress);
    connect(body_, &ResultEditor::refused, this, &ResultPane::refused);
    connect(body_, &ResultEditor::wentTo, this, [this, places = conflict.sides.overlaps](int index) {
        emit overlapShown(places.front().at(index).begin);
    });
    showProgress();
}

QLayout* ResultPane::makeBar() {
    using Choice = ResultEditor::Choice;
    progress_->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(makeHeading(tr("Result"), 1.0));
    row->addSpacing(2);
    row->addWidget(progress_, 1);
    for (const auto& [button, choice, key] :
         {std::tuple(useMine_, Choice::Mine, Qt::Key_1), std::tuple(useTheirs_, Choice::Theirs, Qt::Key_2),
          std::tuple(useBoth_, Choice::Both, Qt::Key_3)}) {
        row->addWidget(button);
        button->setHidden(body_->overlapCount() == 0);
        addShortcut(*button, Qt::CTRL | key);
        connect(button, &QPushButton::clicked, body_, [this, picked = choice] { body_->choose(picked); });
    }
    for (const auto& [button, step, key] :
         {std::tuple(makeIconButton(Icon::Up, tr("Previous overlap"), u"previousOverlap"_s), -1,
                     QKeySequence::FindPrevious),
          std::tuple(makeIconButton(Icon::Down, tr("Next overlap"), u"nextOverlap"_s), 1,
                     QKeySequence::FindNext)}) {
        row->addWidget(button);
        button->setHidden(body_->overlapCount() < 2);
        addShortcut(*button, key);
        connect(button, &QToolButton::clicked, body_,
                [this, by = step] { body_->goTo(body_->currentIndex() + by); });
    }
    return row;
}

MergedNote ResultPane::result() const {
    return {{title_->value(), body_->text()}, notebook_->side()};
}

bool ResultPane::wasTypedIn() const {
    return body_->wasTypedIn() || title_->wasTypedIn();
}

int ResultPane::openCount() const {
    return body_->openCount() + int{title_->isOpen()} + int{notebook_->isOpen()};
}

void ResultPane::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        body_->goTo(0);
    }
}

void ResultPane::showProgress() {
    const int open = openCount();
    progress_->setText(open > 0    ? tr("%Ln overlap(s) left", nullptr, open)
                       : isReview_ ? tr("As it was merged. You can edit it.")
                                   : tr("Ready to merge. You can edit it first."));
    if (body_->overlapCount() > 0) {
        const Overlap& overlap = body_->currentOverlap();
        const bool isOfOrder = overlap.subject.kind == OverlapKind::Order;
        const auto quoted = [&](Side side) {
            return quotedInButton(QString::fromStdU16String(overlap[side]), fontMetrics());
        };
        useMine_->setText(isOfOrder ? tr("Use m&y order") : tr("Use m&ine: %1").arg(quoted(Side::Mine)));
        useTheirs_->setText(isOfOrder ? tr("Use &their order")
                                      : tr("Use &theirs: %1").arg(quoted(Side::Theirs)));
        // Both would be the same text twice.
        useBoth_->setEnabled(!isOfOrder && overlap.subject.kind != OverlapKind::Columns);
        subject_->setText(explanationOf(overlap.subject, fontMetrics()));
    }
    emit progressed();
}

} // namespace satchel
