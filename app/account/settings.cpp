#include "app/account/settings.h"

#include <QDir>
#include <QSettings>

namespace satchel {

Settings Settings::load(const QString& path) {
    const QSettings file(path, QSettings::IniFormat);
    return {.showsTrayIcon = file.value("desktop/trayIcon").toBool(),
            .appearance = static_cast<Appearance>(std::clamp(file.value("window/appearance").toInt(), 0, 2)),
            .windowGeometry = file.value("window/geometry").toByteArray(),
            .paneSizes = file.value("window/panes").toByteArray(),
            .openNote = DocumentId::parse(file.value("window/openNote").toString())};
}

Status Settings::save(const QString& path) const {
    QSettings file(path, QSettings::IniFormat);
    file.setValue("desktop/trayIcon", showsTrayIcon);
    file.setValue("window/appearance", static_cast<int>(appearance));
    file.setValue("window/geometry", windowGeometry);
    file.setValue("window/panes", paneSizes);
    file.setValue("window/openNote", openNote ? openNote->text() : QString());
    file.sync();
    if (file.status() == QSettings::AccessError) {
        return Error{Cause::Storage,
                     Message::tr("The settings cannot be saved to %1. Check that the disk has "
                                 "free space.")
                         .arg(QDir::toNativeSeparators(path))};
    }
    return Done{};
}

} // namespace satchel
