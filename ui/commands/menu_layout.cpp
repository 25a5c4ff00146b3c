#include "ui/commands/menu_layout.h"

#include "ui/commands/commands.h"

namespace satchel {

void addLayout(QMenu& menu, QStringView layout, const std::function<QAction*(const QString&)>& actionOf) {
    for (const QStringView id : layout.tokenize(u' ')) {
        if (id == u'|') {
            menu.addSeparator();
        } else {
            menu.addAction(actionOf(id.toString()));
        }
    }
}

void addCommands(QMenu& menu, Commands& commands, QStringView layout) {
    addLayout(menu, layout, [&commands](const QString& id) { return commands.action(id); });
}

} // namespace satchel
