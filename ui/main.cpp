#include "app/profile/installation.h"
#include "app/profile/translations.h"
#include "sync/support/command_line.h"
#include "ui/desktop/application.h"
#include "ui/theme/icons.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace satchel;
    const QApplication qt(argc, argv);
    nameApplication(u"satchel"_s);
    installTranslations();
    QApplication::setApplicationDisplayName(Message::tr("Satchel"));
    QApplication::setDesktopFileName(applicationId);
    // On macOS this would replace the bundle's icon in the Dock.
    if (!isMac) {
        QApplication::setWindowIcon(applicationIcon());
    }
    // Saving and sending outlive the window.
    QApplication::setQuitOnLastWindowClosed(false);

    QCommandLineParser parser;
    parser.setApplicationDescription(Message::tr("Notes that are never lost."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption profile(u"profile"_s, Message::tr("Use the notes in this folder."), u"DIR"_s);
    const QCommandLineOption background(u"background"_s, Message::tr("Sync without opening the window."));
    parser.addOptions({profile, background});
    parser.process(qt);
    if (parser.isSet(profile) && parser.value(profile).isEmpty()) {
        return static_cast<int>(fail(Message::tr("--profile needs the name of a folder."), ExitCode::Usage));
    }

    Application application(Profile(parser.value(profile)), parser.isSet(background)
                                                                ? Application::Launch::InBackground
                                                                : Application::Launch::WithWindow);
    QObject::connect(&application, &Application::ended, &qt, &QApplication::exit);
    return QApplication::exec();
}
