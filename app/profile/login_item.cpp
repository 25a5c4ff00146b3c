#include "app/profile/login_item.h"

#include "app/profile/installation.h"
#include "sync/support/output_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace satchel {
namespace {

constexpr QLatin1StringView runKey = R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run)"_L1;

// Each profile has an item of its own.
QString itemName(const Profile& profile) {
    const QByteArray digest = QCryptographicHash::hash(profile.folder().toUtf8(), QCryptographicHash::Sha256);
    return "satchel-"_L1 + QString::fromLatin1(digest.left(4).toHex());
}

QString itemFile(const Profile& profile) {
    return isMac ? QDir::homePath() + "/Library/LaunchAgents/"_L1 + itemName(profile) + ".plist"_L1
                 : QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                       "/autostart/"_L1 + itemName(profile) + ".desktop"_L1;
}

QStringList commandFor(const Profile& profile) {
    // An AppImage runs from a mount point that does not outlive it.
    const QString program = qEnvironmentVariable("APPIMAGE", QCoreApplication::applicationFilePath());
    return {QDir::toNativeSeparators(program), u"--background"_s, u"--profile"_s,
            QDir::toNativeSeparators(profile.folder())};
}

Error cannotSet(const QString& place) {
    return {Cause::Storage,
            Message::tr("Starting at login cannot be changed, because %1 cannot be written.").arg(place)};
}

} // namespace

QByteArray desktopEntry(const QStringList& command) {
    QStringList words;
    for (QString word : command) {
        // Quoted as an argument first, and then escaped as a string value.
        for (const QChar reserved : u"\\\"`$"_s) {
            word.replace(reserved, u"\\"_s + reserved);
        }
        word.replace(u'\\', uR"(\\)"_s).replace(u'\n', uR"(\n)"_s).replace(u'%', u"%%"_s);
        words += u'"' + word + u'"';
    }
    return u"[Desktop Entry]\nType=Application\nName=Satchel\nExec=%1\n"_s.arg(words.join(u' ')).toUtf8();
}

QByteArray launchAgent(const QString& label, const QStringList& command) {
    QString arguments;
    for (const QString& word : command) {
        arguments += u"    <string>%1</string>\n"_s.arg(word.toHtmlEscaped());
    }
    return uR"(<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key><string>%1</string>
  <key>RunAtLoad</key><true/>
  <key>ProgramArguments</key>
  <array>
%2  </array>
</dict>
</plist>
)"_s.arg(label, arguments)
        .toUtf8();
}

QString windowsCommandLine(const QStringList& command) {
    // A path holds no quotes, so only backslashes before the closing one need doubling.
    static const QRegularExpression trailingBackslashes(uR"((\\+)\z)"_s);
    QStringList words;
    for (QString word : command) {
        words += u'"' + word.replace(trailingBackslashes, uR"(\1\1)"_s) + u'"';
    }
    return words.join(u' ');
}

bool startsAtLogin(const Profile& profile) {
    return isWindows ? QSettings(runKey, QSettings::NativeFormat).contains(itemName(profile))
                     : QFile::exists(itemFile(profile));
}

Status setStartsAtLogin(const Profile& profile, bool starts) {
    if (isWindows) {
        QSettings run(runKey, QSettings::NativeFormat);
        starts ? run.setValue(itemName(profile), windowsCommandLine(commandFor(profile)))
               : run.remove(itemName(profile));
        run.sync();
        return run.status() == QSettings::NoError ? Status(Done{}) : cannotSet(runKey);
    }
    const QString path = itemFile(profile);
    if (!starts) {
        return !QFile::exists(path) || QFile::remove(path) ? Status(Done{}) : cannotSet(path);
    }
    const QByteArray item =
        isMac ? launchAgent(itemName(profile), commandFor(profile)) : desktopEntry(commandFor(profile));
    return QDir().mkpath(QFileInfo(path).path()) ? saveFile(path, item) : cannotSet(path);
}

} // namespace satchel
