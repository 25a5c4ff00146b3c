#pragma once

#include "ui/context/window_context.h"
#include "ui/widgets/owned.h"

namespace satchel {

// Links a folder, lets another program edit a note, and says when either needs the user.
class FolderCommands : public QObject {
    Q_OBJECT

public:
    explicit FolderCommands(WindowContext& context);

private:
    FolderService& folders() const { return context_.workspace().folders(); }
    void chooseFolder();
    void link(const QString& path);
    void unlink();
    void announce(const FolderReport& report);
    void showReport(const FolderReport& report);
    void askAboutMissingFiles();
    void editElsewhere();
    void refresh();

    WindowContext& context_;
    QAction* link_;
    std::array<QAction*, 3> whileLinked_;
    Banner* trouble_;
    // The banner may have been dismissed, and comes again only for more than these.
    int toldProblems_ = 0;
    Banner* editing_;
    Owned<ProgressBanner> progress_;
};

} // namespace satchel
