#include "ui/window/menus.h"

#include "app/profile/installation.h"
#include "ui/commands/menu_layout.h"
#include "ui/context/library_undo.h"
#include "ui/widgets/parts.h"
#include "ui/writing/element_commands.h"

#include <QMenuBar>

namespace satchel {
namespace {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

constexpr QStringView filingIds = u"pin moveToNotebook addTagAction removeTag";
constexpr QStringView collectionIds =
    u"newNotebook newNotebookInside renameCollection moveNotebook lockNotebook removeCollection";
constexpr QStringView templateIds = u"newFromTemplate insertTemplate | newTemplate editDailyTemplate";
constexpr QStringView textViewIds = u"showSource previewAlone previewBeside | toggleFold unfoldAll";
constexpr QStringView goingIds = u"quickOpen today calendar | followLink previewLink back forward";
constexpr QStringView paneIds = u"nextTab previousTab otherSide nextPane previousPane";

class MenuBuilder {
public:
    MenuBuilder(QMenuBar& bar, Commands& commands, const QString& title)
        : menu_(*bar.addMenu(title)), commands_(commands) {}

    MenuBuilder& add(QStringView layout) {
        addLayout(menu_, layout, [this](const QString& id) {
            return commands_.place(id, plainNameOf(*menu_.menuAction()), {});
        });
        return *this;
    }

    // It is disabled while it shows nothing.
    MenuBuilder& addSubmenu(const QString& title, QStringView layout) {
        QMenu* submenu = menu_.addMenu(title);
        const auto follow = [submenu] {
            submenu->setEnabled(std::ranges::any_of(submenu->actions(), &QAction::isVisible));
        };
        addLayout(*submenu, layout, [&](const QString& id) {
            QAction* action =
                commands_.place(id, plainNameOf(*menu_.menuAction()), plainNameOf(*submenu->menuAction()));
            QObject::connect(action, &QAction::visibleChanged, submenu, follow);
            return action;
        });
        follow();
        return *this;
    }

private:
    QMenu& menu_;
    Commands& commands_;
};

MenuBuilder addEditMenu(QMenuBar& bar, Commands& commands) {
    return MenuBuilder(bar, commands, Menus::tr("&Edit"))
        .add(u"undo redo")
        .addSubmenu(Menus::tr("Undo a Chan&ge to Notes"), LibraryUndo::stepCommands().join(u' '))
        .add(u"| cut copy copyRichText paste pastePlainText selectAll | copyCode copyBlockLink | find "
             u"findAndReplace "
             u"findNext findPrevious");
}

void addFormatMenu(QMenuBar& bar, Commands& commands) {
    MenuBuilder(bar, commands, Menus::tr("F&ormat"))
        .add(u"bold italic strike highlight code link | heading1 heading2 heading3 | bulletedList "
             u"numberedList task quotation codeBlock |")
        .add(u"indent outdent moveUp moveDown |")
        .addSubmenu(Menus::tr("Ins&ert"),
                    u"insertTable insertFormula insertCallout insertRule insertDate insertProperty")
        .addSubmenu(Menus::tr("T&able"), ElementCommands::tableLayout)
        .addSubmenu(Menus::tr("Pictu&re"), u"largerPicture smallerPicture originalPicture");
}

void addLastMenus(QMenuBar& bar, Commands& commands) {
    if (isMac) {
        MenuBuilder(bar, commands, Menus::tr("Window")).add(u"minimise zoomWindow");
    }
    MenuBuilder(bar, commands, Menus::tr("&Help")).add(u"commands shortcuts | about");
}

QMenu* makeContextMenu(Commands& commands, QWidget* parent, QStringView layout) {
    auto* menu = new QMenu(parent);
    addCommands(*menu, commands, layout);
    return menu;
}

} // namespace

void fillMenuBar(QMenuBar& bar, Commands& commands) {
    const auto menu = [&](const QString& title) { return MenuBuilder(bar, commands, title); };
    menu(Menus::tr("&File"))
        .add(u"newNote newTab")
        .addSubmenu(Menus::tr("Templates"), templateIds)
        .add(u"|")
        .add(collectionIds)
        .add(u"|")
        .addSubmenu(Menus::tr("Impor&t"), u"importFiles importFolder lastImportReport | restoreProperties")
        .addSubmenu(Menus::tr("E&xport"),
                    u"exportAll exportNotebook exportMarkdown exportHtml lastExportReport")
        .add(u"linkFolder")
        .addSubmenu(Menus::tr("Linked Folde&r"), u"openLinkedFolder folderReport unlinkFolder")
        .add(u"editElsewhere")
        .add(u"| pageSetup savePdf print | restoreAllAction emptyTrashAction restoreLibrary backups | "
             u"settings | "
             u"closeTab closeWindow quit");
    addEditMenu(bar, commands).add(u"replaceInAll");
    menu(Menus::tr("&Note"))
        .add(filingIds)
        .add(u"| openInNewTab openInWindow | copyLink copyAddress | duplicate mergeNotes extractSelection | "
             u"attach openAttachment saveAttachment | history | lockNote")
        .addSubmenu(Menus::tr("Locked Notes"),
                    u"openLocked shutLocked | changeLockPassphrase showLockRecoveryKey")
        .add(u"| archive trash restore erase");
    addFormatMenu(bar, commands);
    menu(Menus::tr("&View"))
        .addSubmenu(Menus::tr("&Sort By"), u"sortByModified sortByCreated sortByTitle")
        .addSubmenu(Menus::tr("Group Tasks By"), u"tasksByDate tasksByNotebook tasksByTag")
        .add(u"listInnerNotebooks |")
        .add(textViewIds)
        .add(u"| showSidebar showOutline showGraph split focusMode | zoomIn zoomOut zoomReset");
    menu(Menus::tr("&Go"))
        .add(u"searchNotes saveSearch |")
        .add(goingIds)
        .add(u"| allNotes pinnedNotes showTasks showTrash |")
        .add(paneIds);
    menu(Menus::tr("&Sync"))
        .add(u"syncNow workOffline | resolve review alwaysAsk | showActivity checkConnection |")
        .add(u"fetchWhenOpened pauseWhenMetered trayIcon startAtLogin |")
        .add(u"turnOnEncryption enterPassphrase changePassphrase replaceKey showRecoveryKey | addDevice "
             u"showDevices showSignIn "
             u"signOut");
    addLastMenus(bar, commands);
}

void fillNoteWindowsMenuBar(QMenuBar& bar, Commands& commands) {
    const auto menu = [&](const QString& title) { return MenuBuilder(bar, commands, title); };
    menu(Menus::tr("&File"))
        .add(u"newTab")
        .addSubmenu(Menus::tr("Templates"), templateIds)
        .add(u"| pageSetup savePdf print | closeTab closeWindow");
    addEditMenu(bar, commands);
    menu(Menus::tr("&Note"))
        .add(u"copyLink copyAddress | extractSelection | attach openAttachment saveAttachment | history");
    addFormatMenu(bar, commands);
    menu(Menus::tr("&View")).add(textViewIds).add(u"| showGraph split | zoomIn zoomOut zoomReset");
    menu(Menus::tr("&Go")).add(goingIds).add(u"|").add(paneIds);
    menu(Menus::tr("&Sync")).add(u"resolve review");
    addLastMenus(bar, commands);
}

QMenu* makeNoteMenu(Commands& commands, QWidget* parent) {
    QMenu* menu = makeContextMenu(commands, parent, u"openInNewTab openInWindow |");
    addCommands(*menu, commands, filingIds);
    addCommands(*menu, commands, u"| copyLink duplicate mergeNotes");
    addCommands(*menu->addMenu(plainNameOf(QAction(Menus::tr("E&xport")))), commands,
                u"exportMarkdown exportHtml savePdf");
    addCommands(*menu, commands, u"history lockNote | archive trash restore erase");
    return menu;
}

QMenu* makeCollectionMenu(Commands& commands, QWidget* parent) {
    return makeContextMenu(commands, parent, collectionIds);
}

} // namespace satchel
