#pragma once

#include "ui/widgets/banner.h"

#include <QFileDialog>

namespace satchel {

// Deletes itself when it closes. Show it with open(), which does not nest an event loop.
QFileDialog* makeFileDialog(QWidget* parent, const QString& title);
QFileDialog* makeFolderDialog(QWidget* parent, const QString& title);
// Suggests the name in a form that any file system takes, and asks before a file is replaced.
void askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                    const std::function<void(const QString& path)>& chosen);
Notice savedNotice(const QString& path);

} // namespace satchel
