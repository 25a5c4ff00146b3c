#include "ui/preview/preview_actions.h"

#include "ui/editor/editor_pane.h"
#include "ui/preview/preview_pane.h"
#include "ui/widgets/parts.h"

namespace satchel {

PreviewActions::PreviewActions(Workspace& workspace, EditorPane& editor, PreviewPane& preview)
    : QObject(&editor), workspace_(workspace), editor_(editor), preview_(preview),
      alone_(makeAction(this, tr("&Preview"), u"previewAlone"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_E})),
      beside_(makeAction(this, tr("Preview &Beside the Text"), u"previewBeside"_s,
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_D})) {
    editor.addBesideBody(&preview);
    for (const auto& [action, where] :
         {std::pair(alone_, PreviewPlace::Alone), std::pair(beside_, PreviewPlace::Beside)}) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, to = where](bool on) { place(on ? to : PreviewPlace::Hidden); });
    }
    QToolButton* button = makeIconButton(Icon::Preview, tr("Preview"), u"previewButton"_s);
    button->setCheckable(true);
    editor.addStatus(button);
    connect(button, &QToolButton::clicked, this, [this, button] {
        alone_->trigger();
        button->setChecked(alone_->isChecked());
    });
    connect(alone_, &QAction::toggled, button, &QToolButton::setChecked);
    connect(&workspace, &Workspace::settingsChanged, this, &PreviewActions::follow);
    connect(&editor, &EditorPane::noteChanged, this, &PreviewActions::follow);
    follow();
}

void PreviewActions::revealEditorFor(const QList<QAction*>& commands) {
    for (const QAction* command : commands) {
        connect(command, &QAction::triggered, this, [this] {
            if (workspace_.settings().preview == PreviewPlace::Alone) {
                place(PreviewPlace::Hidden);
            }
        });
    }
}

void PreviewActions::place(PreviewPlace where) {
    written_.reset();
    workspace_.changeSettings([where](Settings& settings) { settings.preview = where; });
    follow();
}

void PreviewActions::follow() {
    const PreviewPlace where = workspace_.settings().preview;
    NoteEditor& body = editor_.body();
    // An empty note has nothing to read, and stays in the editor while it is typed.
    const bool isBeingWritten = body.document()->isEmpty() || (editor_.session()->id() == written_);
    const bool isAlone = where == PreviewPlace::Alone && !isBeingWritten;
    written_ = where == PreviewPlace::Alone && isBeingWritten ? std::optional(editor_.session()->id())
                                                              : std::nullopt;
    alone_->setChecked(isAlone);
    beside_->setChecked(where == PreviewPlace::Beside);
    const bool movesFocus = body.isHidden() != isAlone && (body.hasFocus() || preview_.hasFocus());
    const auto readUpTo = body.isHidden() && !isAlone ? preview_.lineScrolledTo() : std::nullopt;
    body.setHidden(isAlone);
    if (readUpTo) {
        body.goToLine(*readUpTo);
    }
    preview_.setHidden(!isAlone && where != PreviewPlace::Beside);
    preview_.setFont(body.font());
    editor_.setFocusProxy(isAlone ? static_cast<QWidget*>(&preview_) : &body);
    if (movesFocus) {
        editor_.setFocus();
    }
}

} // namespace satchel
