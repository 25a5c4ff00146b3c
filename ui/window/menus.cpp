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

constexpr QStringView filingIds = u"pin moveToNotebook addTagAction";
constexpr QStringView collectionIds =
    u"newNotebook newNotebookInside renameCollection moveNotebook removeCollection";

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

QMenu* makeContextMenu(Commands& commands, QWidget* parent, QStringView layout) {
    auto* menu = new QMenu(parent);
    addCommands(*menu, commands, layout);
    return menu;
}

} // namespace

void fillMenuBar(QMenuBar& bar, Commands& commands) {
    const auto menu = [&](const QString& title) { return MenuBuilder(bar, commands, title); };
    menu(Menus::tr("&File"))
        .add(u"newNote |")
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
             u"closeWindow quit");
    menu(Menus::tr("&Edit"))
        .add(u"undo redo")
        .addSubmenu(Menus::tr("Undo a Chan&ge to Notes"), LibraryUndo::stepCommands().join(u' '))
        .add(u"| cut copy paste pastePlainText selectAll | copyCode copyBlockLink | find findAndReplace "
             u"findNext findPrevious");
    menu(Menus::tr("&Note"))
        .add(filingIds)
        .add(u"| attach openAttachment saveAttachment | history | trash restore");
    menu(Menus::tr("F&ormat"))
        .add(u"bold italic strike highlight code link | heading1 heading2 heading3 | bulletedList "
             u"numberedList task quotation codeBlock |")
        .add(u"indent outdent moveUp moveDown |")
        .addSubmenu(Menus::tr("Ins&ert"),
                    u"insertTable insertFormula insertCallout insertRule insertDate insertProperty")
        .addSubmenu(Menus::tr("T&able"), ElementCommands::tableLayout)
        .addSubmenu(Menus::tr("Pictu&re"), u"largerPicture smallerPicture originalPicture");
    menu(Menus::tr("&View"))
        .addSubmenu(Menus::tr("&Sort By"), u"sortByModified sortByCreated sortByTitle")
        .add(u"| showSource previewAlone previewBeside | toggleFold unfoldAll | showOutline focusMode | "
             u"zoomIn zoomOut zoomReset");
    menu(Menus::tr("&Go"))
        .add(u"searchNotes | quickOpen followLink previewLink back forward | allNotes pinnedNotes showTrash "
             u"| nextPane "
             u"previousPane");
    menu(Menus::tr("&Sync"))
        .add(u"syncNow workOffline | resolve review alwaysAsk | showActivity checkConnection |")
        .add(u"pauseWhenMetered trayIcon startAtLogin |")
        .add(u"turnOnEncryption enterPassphrase changePassphrase showRecoveryKey | showDevices showSignIn "
             u"signOut");
    if (isMac) {
        menu(Menus::tr("Window")).add(u"minimise zoomWindow");
    }
    menu(Menus::tr("&Help")).add(u"commands shortcuts | about");
}

QMenu* makeNoteMenu(Commands& commands, QWidget* parent) {
    return makeContextMenu(commands, parent, QString(filingIds.toString() + " | history | trash restore"_L1));
}

QMenu* makeCollectionMenu(Commands& commands, QWidget* parent) {
    return makeContextMenu(commands, parent, collectionIds);
}

} // namespace satchel
