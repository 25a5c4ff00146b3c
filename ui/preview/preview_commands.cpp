#include "ui/preview/preview_commands.h"

#include "ui/preview/preview_pane.h"
#include "ui/widgets/parts.h"

namespace satchel {

PreviewCommands::PreviewCommands(WindowContext& context, PreviewPane& preview)
    : QObject(&context), context_(context), preview_(preview) {
    context.editor().addBesideBody(&preview);
    Commands& commands = context.commands();
    alone_ = commands.addOption({u"previewAlone"_s, tr("&Preview"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}}, this,
                                [this](bool on) { place(on ? PreviewPlace::Alone : PreviewPlace::Hidden); });
    beside_ = commands.addOption(
        {u"previewBeside"_s, tr("Preview &Beside the Text"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}}, this,
        [this](bool on) { place(on ? PreviewPlace::Beside : PreviewPlace::Hidden); });
    QToolButton* button = makeIconButton(Icon::Preview, tr("Preview"), u"previewButton"_s);
    button->setCheckable(true);
    context.editor().addStatus(button);
    connect(button, &QToolButton::clicked, this, [this, button] {
        alone_->trigger();
        button->setChecked(alone_->isChecked());
    });
    connect(alone_, &QAction::toggled, button, &QToolButton::setChecked);
    connect(&commands, &Commands::ran, this, [this](Context of) {
        if (of == Context::NoteText && context_.workspace().settings().preview == PreviewPlace::Alone) {
            place(PreviewPlace::Hidden);
        }
    });
    connect(&context.workspace(), &Workspace::settingsChanged, this, &PreviewCommands::follow);
    connect(&context.editor(), &EditorPane::noteChanged, this, &PreviewCommands::follow);
    follow();
}

void PreviewCommands::place(PreviewPlace where) {
    written_.reset();
    context_.workspace().changeSettings([where](Settings& settings) { settings.preview = where; });
    follow();
}

void PreviewCommands::follow() {
    const PreviewPlace where = context_.workspace().settings().preview;
    NoteEditor& body = context_.editor().body();
    // An empty note has nothing to read, and stays in the editor while it is typed.
    const bool isBeingWritten = body.document()->isEmpty() || (context_.note().id() == written_);
    const bool isAlone = where == PreviewPlace::Alone && !isBeingWritten;
    written_ =
        where == PreviewPlace::Alone && isBeingWritten ? std::optional(context_.note().id()) : std::nullopt;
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
    context_.editor().setFocusProxy(isAlone ? static_cast<QWidget*>(&preview_) : &body);
    if (movesFocus) {
        context_.editor().setFocus();
    }
}

} // namespace satchel
