#include "ui/window/commands.h"

#include "sync/support/result.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/picker.h"

#include <QGridLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QScrollArea>

namespace satchel {
namespace {

class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

struct Command {
    QString menu;
    QString name;
    QString keys;
    QAction* action;
};

void collect(std::vector<Command>& commands, const QWidget& holder, const QString& menu,
             const QString& submenu) {
    for (const auto actions = holder.actions(); QAction * action : actions) {
        const QString name = plainNameOf(*action);
        if (const QMenu* inner = QMenu::menuInAction(action)) {
            collect(commands, *inner, menu.isEmpty() ? name : menu, menu.isEmpty() ? QString() : name);
        } else if (!action->isSeparator() && action->isVisible()) {
            commands.push_back({menu, submenu.isEmpty() ? name : Commands::tr("%1: %2").arg(submenu, name),
                                action->shortcut().toString(QKeySequence::NativeText), action});
        }
    }
}

std::vector<Command> commandsOf(const QMainWindow& window) {
    std::vector<Command> commands;
    collect(commands, *window.menuBar(), {}, {});
    return commands;
}

} // namespace

void showCommandPalette(QMainWindow& window) {
    std::vector<Picker::Entry> entries;
    for (const Command& command : commandsOf(window)) {
        if (command.action->isEnabled()) {
            entries.push_back({command.name,
                               command.keys.isEmpty() ? command.menu : command.menu + u" · "_s + command.keys,
                               [action = command.action] { action->trigger(); }});
        }
    }
    new Picker(
        Commands::tr("Run a command"),
        [entries](const QString& typed, const Picker::Answer& answer) {
            answer(Picker::matching(entries, typed));
        },
        window);
}

void showShortcutSheet(QMainWindow& window) {
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(24, 4, 24, 20);
    grid->setColumnStretch(0, 1);
    QString menu;
    for (const Command& command : commandsOf(window)) {
        if (command.keys.isEmpty()) {
            continue;
        }
        if (std::exchange(menu, command.menu) != command.menu) {
            QLabel* heading = makeHeading(menu, 1.1);
            heading->setContentsMargins(0, 12, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0);
        }
        const int row = grid->rowCount();
        QLabel* keys = makeQuietLabel(command.keys, command.action->objectName() + "Keys"_L1);
        keys->setWordWrap(false);
        grid->addWidget(makeLabel(command.name), row, 0);
        grid->addWidget(keys, row, 1, Qt::AlignRight);
    }
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Commands::tr("Keyboard Shortcuts"));
    auto* scrolling = new QScrollArea;
    scrolling->setAccessibleName(dialog->windowTitle());
    scrolling->setFrameShape(QFrame::NoFrame);
    scrolling->setWidgetResizable(true);
    scrolling->setWidget(sheet);
    (new QVBoxLayout(dialog))->setContentsMargins({});
    dialog->layout()->addWidget(scrolling);
    dialog->resize(QSize(440, 640).boundedTo(window.size()));
    dialog->open();
}

} // namespace satchel
