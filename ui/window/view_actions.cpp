#include "ui/window/view_actions.h"

#include "ui/editor/editor_pane.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QActionGroup>

namespace satchel {

ViewActions::ViewActions(Workspace& workspace, const Panes& panes)
    : QObject(&panes.editor), workspace_(workspace), panes_(panes),
      outline_(
          makeAction(this, tr("&Outline and Links"), u"showOutline"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_O})),
      focusMode_(makeAction(this, tr("&Focus Mode"), u"focusMode"_s, {Qt::CTRL | Qt::Key_Period})) {
    addSorting(tr("Last &Changed"), u"sortByModified"_s, Sorting::Modified);
    addSorting(tr("Last C&reated"), u"sortByCreated"_s, Sorting::Created);
    addSorting(tr("&Title"), u"sortByTitle"_s, Sorting::Title);
    auto* oneOf = new QActionGroup(this);
    for (QAction* sorting : std::as_const(sortings_)) {
        oneOf->addAction(sorting);
    }
    addZoom(tr("Zoom &In"), u"zoomIn"_s, {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}, 10);
    addZoom(tr("Zoom O&ut"), u"zoomOut"_s, {QKeySequence::ZoomOut}, -10);
    addZoom(tr("Actual Si&ze"), u"zoomReset"_s, {Qt::CTRL | Qt::Key_0}, 0);
    outline_->setCheckable(true);
    focusMode_->setCheckable(true);
    connect(outline_, &QAction::triggered, this, [this](bool on) {
        focusMode_->setChecked(false);
        workspace_.changeSettings([on](Settings& settings) { settings.showsOutline = on; });
    });
    connect(focusMode_, &QAction::toggled, this, [this] {
        panes_.editor.setFocus();
        follow();
    });
    connect(&workspace, &Workspace::settingsChanged, this, &ViewActions::follow);
    follow();
}

void ViewActions::addSorting(const QString& text, const QString& objectName, Sorting sorting) {
    QAction* action = sortings_.emplace_back(makeAction(this, text, objectName));
    action->setCheckable(true);
    action->setChecked(workspace_.settings().sorting == sorting);
    connect(action, &QAction::triggered, this, [this, sorting] {
        workspace_.changeSettings([sorting](Settings& settings) { settings.sorting = sorting; });
    });
}

void ViewActions::addZoom(const QString& text, const QString& objectName, const QList<QKeySequence>& keys,
                          int step) {
    connect(zooms_.emplace_back(makeAction(this, text, objectName, keys)), &QAction::triggered, this,
            [this, step] {
                workspace_.changeSettings([step](Settings& settings) {
                    settings.zoomPercent = step == 0 ? Settings().zoomPercent
                                                     : std::clamp(settings.zoomPercent + step,
                                                                  Settings::leastZoom, Settings::mostZoom);
                });
            });
}

void ViewActions::follow() {
    const Settings& settings = workspace_.settings();
    const bool isFocused = focusMode_->isChecked();
    outline_->setChecked(settings.showsOutline);
    panes_.sidebar.setHidden(isFocused);
    panes_.list.setHidden(isFocused);
    panes_.outline.setHidden(isFocused || !settings.showsOutline);
    QFont font = scaled(noteFont(), settings.zoomPercent / 100.0);
    if (!settings.fontFamily.isEmpty()) {
        font.setFamilies({settings.fontFamily});
    }
    panes_.editor.setNoteFont(font);
}

} // namespace satchel
