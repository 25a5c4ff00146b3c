#pragma once

#include "app/folder/folder_sync.h"
#include "app/folder/folder_watcher.h"
#include "app/service/library_service.h"
#include "sync/support/background.h"

#include <QElapsedTimer>
#include <QTimer>

namespace satchel {

// Keeps the profile's linked folders equal to the library while the program runs, on a thread of its own.
class FolderService : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void(const Result<FolderReport>&)>;

    FolderService(QString databasePath, LibraryService& library);
    // Writes the last edits to their files.
    ~FolderService() override;

    // Empty while none is linked.
    QString linkedFolder() const;
    bool isEditedElsewhere(const DocumentId& note) const;
    // Of the library's folder: how it stands now, and all the problems that still hold.
    const FolderReport& report() const { return report_; }

    // `done` gets the report of the first pass.
    void link(const QString& path, const std::shared_ptr<Progress>& progress, const Then& done);
    void answer(MissingFiles missing, const Then& done);
    // `done` gets the path of the note's file.
    void editElsewhere(const DocumentId& note, const std::function<void(const Result<QString>&)>& done);
    // With no note, it unlinks the library's folder.
    void unlink(const std::optional<DocumentId>& note, const std::function<void(const Status&)>& done);
    // Call it to begin, and for changes that no watch reports, as on a network drive.
    void lookAgain();

signals:
    void changed();
    void libraryWritten();
    void failed(const satchel::Error& error);

private:
    struct Watched {
        FolderLink link;
        // The paths that the next pass looks at. With none, it only writes.
        std::optional<QStringList> due;
        // Those that may be gone for good, or that another program was at.
        QStringList unsettled;
    };

    void reloadLinks();
    void followLinks(const std::vector<FolderLink>& links);
    void notice(const QString& wholePath);
    void passAfter(Duration delay);
    void runPass();
    void conclude(const FolderLink& link, const QStringList& paths, const Result<FolderReport>& report);
    void remember(const QStringList& paths, const FolderReport& report);
    void retry();
    // Runs `prepare`, and then a whole pass over its folder.
    void runWhole(const std::function<Result<FolderLink>(Store&)>& prepare, MissingFiles missing,
                  const std::shared_ptr<Progress>& progress, const Then& done);
    PassOptions optionsFor(const QStringList& paths, MissingFiles missing);

    QString databasePath_;
    LibraryService& library_;
    std::map<qint64, Watched> links_;
    FolderReport report_;
    bool isRunning_ = false;
    std::atomic<bool> missesChanges_ = false;
    QTimer passing_;
    QTimer retrying_;
    Duration retryDelay_{};
    QElapsedTimer sinceChange_;
    QElapsedTimer sinceWholePass_;
    FolderWatcher watcher_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    std::optional<Background> background_{std::in_place};
};

} // namespace satchel
