#include "app/workspace/translations.h"
#include "sync/support/command_line.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace satchel {
namespace {

QString chosenProfile() {
    QCommandLineParser parser;
    parser.setApplicationDescription(Message::tr("Notes that are never lost."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption profile(u"profile"_s, Message::tr("Use the notes in this folder."), u"DIR"_s);
    parser.addOption(profile);
    parser.process(QApplication::arguments());
    return parser.value(profile);
}

void explainAndExit(const Error& error) {
    printNotice(error.message);
    QMessageBox* box = makeMessageBox(nullptr, Message::tr("Satchel cannot open your notes."), error.message);
    QObject::connect(box, &QDialog::finished, qApp, [] { QApplication::exit(1); });
    box->show();
}

} // namespace
} // namespace satchel

int main(int argc, char** argv) {
    using namespace satchel;
    const QApplication application(argc, argv);
    nameApplication(u"satchel"_s);
    installTranslations();
    QApplication::setApplicationDisplayName(Message::tr("Satchel"));
    QApplication::setWindowIcon(applicationIcon());
    // The last save outlives the window.
    QApplication::setQuitOnLastWindowClosed(false);

    Workspace workspace{Profile(chosenProfile())};
    applyTheme(workspace.settings().appearance);
    std::optional<MainWindow> window;
    workspace.open([&](const Result<Workspace::Opening>& opening) {
        if (!opening) {
            explainAndExit(opening.error());
        } else if (*opening == Workspace::Opening::AlreadyOpen) {
            QApplication::exit();
        } else {
            window.emplace(workspace);
            QObject::connect(&*window, &MainWindow::finished, &application, [] { QApplication::exit(); });
            window->show();
        }
    });
    return QApplication::exec();
}
