#pragma once

#include <QString>

namespace satchel {

// Also without the marks that reverse the direction of text, by which "gpj.exe" can pass for a picture.
QString withoutControls(QString name);

// One file's name that Windows, macOS and Linux all accept, and as near to this as may be. It keeps the
// suffix.
QString portableFileName(const QString& name);

// What a note's file is called, without its suffix, and what a notebook's folder is called.
QString stemForTitle(const QString& title);
QString folderForNotebook(const QString& name);

// Whether Windows refuses a name in the path.
bool isForbiddenOnWindows(const QString& path);

} // namespace satchel
