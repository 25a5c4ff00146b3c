#include "ui/desktop/application.h"

#include "app/workspace/backups.h"
#include "app/workspace/installation.h"
#include "app/workspace/translations.h"
#include "sync/support/command_line.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>

namespace satchel {

Application::Application(Profile profile, Launch launch) : profile_(std::move(profile)), launch_(launch) {
    // Listing the fonts is the longest step of the start, and can go on while the profile opens.
    if (launch == Launch::WithWindow) {
        background_.run([] { return QFontDatabase::families().size(); }, [](qsizetype /*listed*/) {});
    }
    if (isMac) {
        // A click on the Dock's icon shows as a second activation in a row.
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
                [this, former = QGuiApplication::applicationState()](Qt::ApplicationState state) mutable {
                    if (std::exchange(former, state) == Qt::ApplicationActive &&
                        state == Qt::ApplicationActive && tray_) {
                        showWindow();
                    }
                });
    }
    open();
}

void Application::open() {
    workspace_.emplace(profile_);
    installTranslations(workspace_->settings().language);
    applyTheme(workspace_->settings().appearance);
    const auto ifOpen = launch_ == Launch::WithWindow ? Workspace::IfOpen::Raise : Workspace::IfOpen::Leave;
    workspace_->open(ifOpen, [this](const Result<Workspace::Opening>& opening) {
        if (!opening) {
            explain(opening.error());
        } else if (*opening == Workspace::Opening::AlreadyOpen) {
            emit ended(0);
        } else {
            start();
        }
    });
}

void Application::start() {
    workspace_->notes().adopt(std::exchange(rescued_, {}));
    tray_.emplace(*workspace_);
    connect(&*tray_, &Tray::openRequested, this, &Application::showWindow);
    connect(&*tray_, &Tray::quitRequested, this, &Application::quit);
    connect(&*workspace_, &Workspace::raiseRequested, this, &Application::showWindow);
    connect(&*workspace_, &Workspace::foundDamaged, this, &Application::explain, Qt::SingleShotConnection);
    if (launch_ == Launch::WithWindow) {
        showWindow();
    }
}

void Application::showWindow() {
    leaving_.reset();
    if (!window_) {
        window_.emplace(*workspace_);
        connect(&*window_, &MainWindow::finished, this, &Application::windowFinished);
    }
    window_->setWindowState(window_->windowState() & ~Qt::WindowMinimized);
    window_->show();
    window_->raise();
    window_->activateWindow();
}

void Application::windowFinished(MainWindow::Closing closing) {
    const bool staysOn = closing == MainWindow::Closing::Window &&
                         (isMac || launch_ == Launch::InBackground || tray_->isShown());
    // The window may have been asked for again while its last text was being saved.
    if (!staysOn && !window_->isVisible()) {
        finishSending();
    }
}

void Application::quit() {
    window_ ? window_->quit() : finishSending();
}

void Application::finishSending() {
    leaving_ = std::make_unique<QObject>();
    workspace_->sync().finishSending(leaving_.get(), [this] { emit ended(0); });
}

void Application::explain(const Error& error) {
    printNotice(error.message);
    const bool wasOpen = tray_.has_value();
    QString detail = error.message;
    const std::vector<Backup> backups = listBackups(profile_);
    if (error.cause == Cause::Damaged) {
        detail =
            backups.empty()
                ? tr("There is no backup yet. Satchel can set the damaged file aside and start empty. Notes "
                     "that were synced return when you sign in.")
                : tr("Satchel can set the damaged file aside and restore the backup of %1. What was synced "
                     "since then returns from the server; other changes stay in the damaged file.")
                      .arg(QLocale().toString(backups.front().day));
    }
    QMessageBox* box =
        makeMessageBox(window_ ? &*window_ : nullptr,
                       error.cause == Cause::Damaged ? tr("The database of your notes is damaged.")
                                                     : tr("Satchel cannot open your notes."),
                       detail);
    const QPushButton* restore = nullptr;
    if (error.cause == Cause::Damaged) {
        QPushButton* button = box->addButton(backups.empty() ? tr("Start Empty") : tr("Restore the Backup"),
                                             QMessageBox::AcceptRole);
        button->setObjectName(u"recover"_s);
        button->setAutoDefault(false);
        restore = button;
    }
    // The default, because a key that was meant for a note must not set the database aside.
    box->setDefaultButton(box->addButton(wasOpen ? tr("Later") : tr("Quit"), QMessageBox::RejectRole));
    connect(box, &QDialog::finished, this, [this, box, restore, wasOpen] {
        if (box->clickedButton() == restore && restore != nullptr) {
            QMetaObject::invokeMethod(this, &Application::recover, Qt::QueuedConnection);
        } else if (!wasOpen) {
            emit ended(1);
        }
    });
    box->open();
}

void Application::recover() {
    if (workspace_) {
        std::ranges::copy(workspace_->notes().unsavedTexts(), std::back_inserter(rescued_));
    }
    window_.reset();
    tray_.reset();
    workspace_.reset();
    launch_ = Launch::WithWindow;
    const auto finish = [this](const Result<Recovery>& recovery) {
        if (!recovery) {
            explain(recovery.error());
            return;
        }
        const QString done =
            recovery->restored
                ? tr("The backup of %1 was restored.").arg(QLocale().toString(recovery->restored->day))
                : tr("There was no sound backup, so Satchel starts empty.");
        QMessageBox* box = makeMessageBox(
            nullptr, done,
            tr("The damaged database is kept in %1.").arg(QDir::toNativeSeparators(recovery->setAsideIn)));
        box->setObjectName(u"recovered"_s);
        connect(box, &QDialog::finished, this, &Application::open);
        box->open();
    };
    background_.run([profile = profile_] { return recoverDamagedProfile(profile); }, finish);
}

} // namespace satchel
