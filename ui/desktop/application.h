#pragma once

#include "app/backup/recovery.h"
#include "ui/desktop/capture_window.h"
#include "ui/desktop/caret_rest.h"
#include "ui/desktop/tray.h"
#include "ui/window/main_window.h"

namespace satchel {

// The life of the process: opening the profile, the window coming and going, and the last sync before the
// end.
class Application : public QObject {
    Q_OBJECT

public:
    enum class Launch { WithWindow, InBackground };

    Application(Profile profile, Launch launch, const LaunchRequest& request = {});

signals:
    void ended(int exitCode);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open();
    void start();
    void answer(const LaunchRequest& request);
    void showWindow();
    void showCapture();
    void windowFinished(MainWindow::Closing closing);
    void quit();
    void finishSending();
    void explain(const Error& error);
    void findBackups();
    void offerRecovery(const std::vector<Backup>& backups, const QStringList& missingFolders);
    void restoreFromFolder();
    // Ends the application, unless the notes had opened.
    void giveUp();
    // Closes the workspace for the work, and opens it again afterwards.
    void recover(const std::function<Result<Recovery>(const Profile&)>& work);

    Profile profile_;
    Launch launch_;
    // Until the workspace is open.
    LaunchRequest request_;
    // Each outlives those below it.
    std::optional<Workspace> workspace_;
    CaretRest caret_;
    std::optional<Tray> tray_;
    std::optional<MainWindow> window_;
    std::optional<CaptureWindow> capture_;
    // Lives while the last changes are sent. Destroying it calls the exit off.
    std::unique_ptr<QObject> leaving_;
    // Typed into a database that turned out to be damaged.
    std::vector<UnsavedText> rescued_;
    Background background_;
};

} // namespace satchel
