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
            .openNote = DocumentId::parse(file.value("window/openNote").toString()),
            .sorting = static_cast<Sorting>(std::clamp(file.value("list/sorting").toInt(), 0, 2)),
            .fontFamily = file.value("editor/font").toString(),
            .zoomPercent = std::clamp(file.value("editor/zoom", 100).toInt(), leastZoom, mostZoom),
            .showsOutline = file.value("editor/outline").toBool(),
            .dictionary = file.value("spelling/dictionary").toString(),
            .ownWords = file.value("spelling/words").toStringList(),
            .preview = static_cast<PreviewPlace>(std::clamp(file.value("editor/preview").toInt(), 0, 2)),
            .language = file.value("window/language").toString(),
            .foldedNotebooks = file.value("sidebar/folded").toStringList()};
}

Status Settings::save(const QString& path) const {
    QSettings file(path, QSettings::IniFormat);
    file.setValue("desktop/trayIcon", showsTrayIcon);
    file.setValue("window/appearance", static_cast<int>(appearance));
    file.setValue("window/geometry", windowGeometry);
    file.setValue("window/panes", paneSizes);
    file.setValue("window/openNote", openNote ? openNote->text() : QString());
    file.setValue("list/sorting", static_cast<int>(sorting));
    file.setValue("editor/font", fontFamily);
    file.setValue("editor/zoom", zoomPercent);
    file.setValue("editor/outline", showsOutline);
    file.setValue("spelling/dictionary", dictionary);
    file.setValue("spelling/words", ownWords);
    file.setValue("editor/preview", static_cast<int>(preview));
    file.setValue("window/language", language);
    file.setValue("sidebar/folded", foldedNotebooks);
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
