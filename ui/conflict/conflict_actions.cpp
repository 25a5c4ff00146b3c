#include "ui/conflict/conflict_actions.h"

#include "ui/editor/editor_pane.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>

namespace satchel {

ConflictActions::ConflictActions(Workspace& workspace, EditorPane& editor)
    : LibraryActions(workspace, editor),
      resolve_(makeAction(this, tr("Resolve &Conflicts…"), u"resolve"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_R})),
      review_(makeAction(this, tr("&Review Merge…"), u"review"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_M})),
      alwaysAsk_(makeAction(this, tr("Al&ways Ask Me Before Merging"), u"alwaysAsk"_s)), mark_(new QWidget),
      markText_(makeIconButton(Icon::Merged, tr("Review or undo the merge"), u"mergeMark"_s)) {
    makeMark();
    alwaysAsk_->setCheckable(true);
    connect(resolve_, &QAction::triggered, this, [this] { openDialog(ConflictDialog::Subject::Conflicts); });
    connect(review_, &QAction::triggered, this,
            [this] { openDialog(ConflictDialog::Subject::AutomaticMerge); });
    connect(alwaysAsk_, &QAction::triggered, this, [this](bool on) {
        workspace_.library().write([on](StoreTransaction& store) { setAlwaysAsks(store, on); }, this,
                                   unlessFailed([](Done /*set*/) {}));
        loadAlwaysAsk();
    });
    connect(&editor, &EditorPane::noteChanged, this, &ConflictActions::follow);
    connect(&workspace.sync(), &SyncService::statusChanged, this, &ConflictActions::follow);
    loadAlwaysAsk();
    follow();
}

void ConflictActions::makeMark() {
    QToolButton* dismiss = makeIconButton(Icon::Close, tr("Dismiss"), u"mergeMarkDismiss"_s);
    markText_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    markText_->setFont(scaled(markText_->font(), 0.92));
    markText_->setAccessibleName({});
    auto* row = new QHBoxLayout(mark_);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QToolButton* button : {markText_, dismiss}) {
        button->setIconSize({16, 16});
        row->addWidget(button);
    }
    editor_.addStatus(mark_);
    connect(markText_, &QToolButton::clicked, review_, &QAction::trigger);
    connect(dismiss, &QToolButton::clicked, this, [this] {
        change([id = editor_.session()->id(), merged = editor_.session()->state().merge->merged](
                   StoreTransaction& store) { clearMergeMark(store.sql, id, merged); },
               [](Done /*cleared*/) {});
    });
}

void ConflictActions::openDialog(ConflictDialog::Subject subject) {
    afterSaving([this, subject, id = editor_.session()->id()] {
        if (!dialog_) {
            dialog_ = new ConflictDialog(workspace_, subject, id, editor_.window());
            connect(dialog_, &ConflictDialog::failed, this, &ConflictActions::report);
        }
    });
}

void ConflictActions::loadAlwaysAsk() {
    workspace_.library().read([](StoreTransaction& store) { return alwaysAsks(store.sql); }, this,
                              unlessFailed([this](bool asks) { alwaysAsk_->setChecked(asks); }));
}

void ConflictActions::follow() {
    const NoteState& state = editor_.session()->state();
    resolve_->setEnabled(state.conflictWith || workspace_.sync().status().counts.conflicts > 0);
    const bool isMarked = state.merge && !state.conflictWith;
    review_->setEnabled(isMarked);
    mark_->setVisible(isMarked);
    if (isMarked) {
        const QString device = excerpt(state.merge->otherDevice, markText_->fontMetrics(), 20);
        markText_->setText(withoutMnemonic(device.isEmpty() ? tr("Merged with changes from another device")
                                                            : tr("Merged with changes from %1").arg(device)));
    }
}

} // namespace satchel
