#include "ui/window/view_commands.h"

#include "ui/list/note_list_pane.h"
#include "ui/sidebar/sidebar.h"
#include "ui/theme/theme.h"

#include <QActionGroup>

namespace satchel {

ViewCommands::ViewCommands(WindowContext& context, const Panes& panes)
    : QObject(&context), context_(context), panes_(panes) {
    Commands& commands = context.commands();
    auto* sortings = new QActionGroup(this);
    sortings->addAction(addSorting({u"sortByModified"_s, tr("Last &Changed")}, Sorting::Modified));
    sortings->addAction(addSorting({u"sortByCreated"_s, tr("Last C&reated")}, Sorting::Created));
    sortings->addAction(addSorting({u"sortByTitle"_s, tr("&Title")}, Sorting::Title));
    panes.list.setSortings(sortings->actions());
    commands.add({u"zoomIn"_s, tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}}, this,
                 [this] { zoomTo(context_.workspace().settings().zoomPercent + 10); });
    commands.add({u"zoomOut"_s, tr("Zoom O&ut"), {QKeySequence::ZoomOut}}, this,
                 [this] { zoomTo(context_.workspace().settings().zoomPercent - 10); });
    commands.add({u"zoomReset"_s, tr("Actual Si&ze"), {Qt::CTRL | Qt::Key_0}}, this,
                 [this] { zoomTo(Settings().zoomPercent); });
    outline_ = commands.addOption(
        {u"showOutline"_s, tr("&Outline and Links"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}}, this,
        [this](bool on) {
            focusMode_->setChecked(false);
            context_.workspace().changeSettings([on](Settings& settings) { settings.showsOutline = on; });
        });
    focusMode_ = commands.addOption({u"focusMode"_s, tr("&Focus Mode"), {Qt::CTRL | Qt::Key_Period}}, this,
                                    [](bool /*on*/) {});
    // Other commands leave it too.
    connect(focusMode_, &QAction::toggled, this, [this] {
        context_.editor().setFocus();
        follow();
    });
    commands.add({u"searchNotes"_s, tr("&Search All Notes"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}}, this,
                 [this] {
                     focusMode_->setChecked(false);
                     panes_.list.focusSearch();
                 });
    commands.add({u"allNotes"_s, tr("&All Notes"), {Qt::CTRL | Qt::Key_L}}, this,
                 [this] { panes_.sidebar.choose(Section::All); });
    commands.add({u"pinnedNotes"_s, tr("&Pinned Notes")}, this,
                 [this] { panes_.sidebar.choose(Section::Pinned); });
    commands.add({u"showTrash"_s, tr("&Trash"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L}}, this,
                 [this] { panes_.sidebar.choose(Section::Trash); });
    connect(&context.workspace(), &Workspace::settingsChanged, this, &ViewCommands::follow);
    follow();
}

QAction* ViewCommands::addSorting(const CommandInfo& command, Sorting sorting) {
    QAction* action = context_.commands().addOption(command, this, [this, sorting](bool /*on*/) {
        context_.workspace().changeSettings([sorting](Settings& settings) { settings.sorting = sorting; });
    });
    action->setChecked(context_.workspace().settings().sorting == sorting);
    return action;
}

void ViewCommands::zoomTo(int percent) {
    context_.workspace().changeSettings([percent](Settings& settings) {
        settings.zoomPercent = std::clamp(percent, Settings::leastZoom, Settings::mostZoom);
    });
}

void ViewCommands::follow() {
    const Settings& settings = context_.workspace().settings();
    const bool isFocused = focusMode_->isChecked();
    outline_->setChecked(settings.showsOutline);
    panes_.sidebar.parentWidget()->setHidden(isFocused);
    panes_.list.setHidden(isFocused);
    panes_.outline.setHidden(isFocused || !settings.showsOutline);
    QFont font = scaled(noteFont(), settings.zoomPercent / 100.0);
    if (!settings.fontFamily.isEmpty()) {
        font.setFamilies({settings.fontFamily});
    }
    context_.editor().setNoteFont(font);
}

} // namespace satchel
