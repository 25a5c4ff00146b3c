#include "app/profile/settings.h"

#include "sync/support/output_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QSettings>

namespace satchel {
namespace {

// QSettings reports no failure of its last write, so it writes a draft, in which each key must have its line.
Status replaceWithDraft(const QString& path, QSettings& draft) {
    draft.sync();
    QFile file(draft.fileName());
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const auto keys =
        std::ranges::count_if(bytes.split('\n'), [](const QByteArray& line) { return line.contains('='); });
    if (draft.status() != QSettings::NoError || !bytes.endsWith('\n') || keys != draft.allKeys().size()) {
        return Error{Cause::Storage,
                     Message::tr("The settings cannot be saved to %1. Check that the disk has "
                                 "free space.")
                         .arg(QDir::toNativeSeparators(path))};
    }
    return saveFile(path, bytes, Readers::Owner);
}

std::optional<Paper> paperOf(const QStringList& numbers) {
    const auto at = [&numbers](int index) { return numbers[index].toDouble(); };
    return numbers.size() == 6 ? std::optional(Paper{{at(0), at(1)}, {at(2), at(3), at(4), at(5)}})
                               : std::nullopt;
}

QStringList numbersOf(const Paper& paper) {
    QStringList numbers;
    for (const qreal each : {paper.millimetres.width(), paper.millimetres.height(), paper.margins.left(),
                             paper.margins.top(), paper.margins.right(), paper.margins.bottom()}) {
        numbers += QString::number(each);
    }
    return numbers;
}

std::vector<WindowLayout> windowsIn(const QSettings& file) {
    // Satchel 0.1.0 remembered one note.
    if (const auto id = DocumentId::parse(file.value("window/openNote").toString())) {
        const TabHistory tab{{*id}, 0};
        return {WindowLayout{.panes = {PaneLayout{.tabs = {tab}}}}};
    }
    return windowLayoutsIn(QJsonDocument::fromJson(file.value("window/tabs").toString().toUtf8()).array());
}

} // namespace

Settings Settings::load(const QString& path) {
    QSettings file(path, QSettings::IniFormat);
    QMap<QString, QString> shortcuts;
    file.beginGroup("shortcuts");
    for (const QStringList ids = file.childKeys(); const QString& id : ids) {
        shortcuts[id] = file.value(id).toString();
    }
    file.endGroup();
    return {.showsTrayIcon = file.value("desktop/trayIcon").toBool(),
            .appearance = static_cast<Appearance>(std::clamp(file.value("window/appearance").toInt(), 0, 2)),
            .windowGeometry = file.value("window/geometry").toByteArray(),
            .paneSizes = file.value("window/panes").toByteArray(),
            .windows = windowsIn(file),
            .recentNotes = unpackIds<DocumentTag>(
                QByteArray::fromHex(file.value("window/recent").toString().toLatin1())),
            .sorting = static_cast<Sorting>(std::clamp(file.value("list/sorting").toInt(), 0, 2)),
            .listsInnerNotebooks = file.value("list/innerNotebooks").toBool(),
            .taskGrouping = static_cast<TaskGrouping>(std::clamp(file.value("tasks/grouping").toInt(), 0, 2)),
            .remindedUntil = fromMilliseconds(file.value("tasks/remindedUntil").toLongLong()),
            .fontFamily = file.value("editor/font").toString(),
            .zoomPercent = std::clamp(file.value("editor/zoom", 100).toInt(), leastZoom, mostZoom),
            .showsOutline = file.value("editor/outline").toBool(),
            .dictionary = file.value("spelling/dictionary").toString(),
            .moreDictionaries = file.value("spelling/more").toStringList(),
            .ownWords = file.value("spelling/words").toStringList(),
            .preview = static_cast<PreviewPlace>(std::clamp(file.value("editor/preview").toInt(), 0, 2)),
            .showsSource = file.value("editor/source").toBool(),
            .paper = paperOf(file.value("print/paper").toStringList()),
            .language = file.value("window/language").toString(),
            .foldedRows = file.value("sidebar/folded").toStringList(),
            .shortcuts = shortcuts,
            .lockMinutes =
                std::clamp(file.value("locks/minutes", Settings().lockMinutes).toInt(), 1, mostLockMinutes)};
}

Status Settings::save(const QString& path) const {
    const QString draft = path + ".new"_L1;
    const auto cleanUp = qScopeGuard([&draft] { QFile::remove(draft); });
    QSettings file(draft, QSettings::IniFormat);
    // Keys that this version does not know are kept.
    const QSettings former(path, QSettings::IniFormat);
    for (const QStringList keys = former.allKeys(); const QString& key : keys) {
        file.setValue(key, former.value(key));
    }
    file.setValue("desktop/trayIcon", showsTrayIcon);
    file.setValue("window/appearance", static_cast<int>(appearance));
    file.setValue("window/geometry", windowGeometry);
    file.setValue("window/panes", paneSizes);
    file.remove("window/openNote");
    file.setValue("window/tabs",
                  QString::fromUtf8(QJsonDocument(toJson(windows)).toJson(QJsonDocument::Compact)));
    file.setValue("window/recent", QString::fromLatin1(packIds(recentNotes).toHex()));
    file.setValue("list/innerNotebooks", listsInnerNotebooks);
    file.setValue("tasks/grouping", static_cast<int>(taskGrouping));
    file.setValue("tasks/remindedUntil", toMilliseconds(remindedUntil));
    file.setValue("list/sorting", static_cast<int>(sorting));
    file.setValue("editor/font", fontFamily);
    file.setValue("editor/zoom", zoomPercent);
    file.setValue("editor/outline", showsOutline);
    file.setValue("spelling/dictionary", dictionary);
    file.setValue("spelling/words", ownWords);
    file.setValue("editor/preview", static_cast<int>(preview));
    file.setValue("spelling/more", moreDictionaries);
    file.setValue("editor/source", showsSource);
    file.setValue("print/paper", paper ? numbersOf(*paper) : QStringList());
    file.setValue("window/language", language);
    file.setValue("sidebar/folded", foldedRows);
    file.setValue("locks/minutes", lockMinutes);
    file.remove("shortcuts");
    for (const auto& [id, keys] : shortcuts.asKeyValueRange()) {
        file.setValue(QString("shortcuts/"_L1 + id), keys);
    }
    return replaceWithDraft(path, file);
}

} // namespace satchel
