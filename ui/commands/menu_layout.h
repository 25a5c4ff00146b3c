#pragma once

#include <QMenu>

namespace satchel {

class Commands;

// A layout is the ids of commands, with a bar for each separator.
void addLayout(QMenu& menu, QStringView layout, const std::function<QAction*(const QString&)>& actionOf);
// For a context menu, whose commands have their place in the menu bar.
void addCommands(QMenu& menu, Commands& commands, QStringView layout);

} // namespace satchel
