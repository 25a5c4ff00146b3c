#include "app/folder/folder_service.h"

#include "app/service/open_store.h"
#include "app/text/paths.h"

#include <QDir>

namespace satchel {
namespace {

// An editor's save is several changes in a row.
constexpr Duration readDelay = 50ms;
// So often a note that is being typed in is written.
constexpr Duration writeDelay = 700ms;
// So long the folder has to rest before a missing file counts as deleted.
constexpr Duration deletionDelay = 1s;
constexpr Duration othersDelay = 5s;
constexpr Duration longestRetryDelay = 30s;

template <class Use>
auto withOwnStore(const QString& databasePath, const Use& use) -> std::invoke_result_t<Use, Store&> {
    auto store = openStore(databasePath);
    if (!store) {
        return store.error();
    }
    return use(*store);
}

} // namespace

FolderService::FolderService(QString databasePath, LibraryService& library)
    : databasePath_(std::move(databasePath)), library_(library) {
    passing_.setSingleShot(true);
    retrying_.setSingleShot(true);
    connect(&passing_, &QTimer::timeout, this, &FolderService::runPass);
    connect(&retrying_, &QTimer::timeout, this, &FolderService::retry);
    connect(&watcher_, &FolderWatcher::changed, this, &FolderService::notice);
    connect(&library, &LibraryService::changed, this, [this] {
        for (auto& [id, watched] : links_) {
            watched.due = watched.due.value_or(QStringList());
            passAfter(writeDelay);
        }
        // The command line may have linked a folder.
        reloadLinks();
    });
    sinceChange_.start();
    sinceWholePass_.start();
}

FolderService::~FolderService() {
    const bool isBehind = isRunning_ && progress_->total - progress_->done > 1;
    progress_->isCancelled = true;
    background_.reset();
    Progress progress;
    for (const auto& [id, watched] : links_) {
        if (!isBehind && report_.halt == FolderReport::Halt::None) {
            // What this cannot write stays in the queue for the next start.
            std::ignore = withOwnStore(databasePath_, [&, &link = watched.link](Store& store) {
                return syncFolder(store, link, {{}, MissingFiles::Wait}, progress);
            });
        }
    }
}

QString FolderService::linkedFolder() const {
    const auto found = std::ranges::find_if(links_, [](const auto& each) { return !each.second.link.note; });
    return found == links_.end() ? QString() : found->second.link.path;
}

bool FolderService::isEditedElsewhere(const DocumentId& note) const {
    return std::ranges::any_of(links_, [&note](const auto& each) { return each.second.link.note == note; });
}

void FolderService::reloadLinks() {
    library_.read([](StoreTransaction& store) { return activeLinks(store.sql); }, this,
                  [this](const Result<std::vector<FolderLink>>& links) {
                      // The library service reports its own failure.
                      if (links) {
                          followLinks(*links);
                      }
                  });
}

void FolderService::followLinks(const std::vector<FolderLink>& links) {
    bool differs = std::erase_if(links_, [&](const auto& each) {
                       return std::ranges::count(links, each.second.link) == 0;
                   }) > 0;
    for (const FolderLink& link : links) {
        if (links_.try_emplace(link.id, Watched{link, QStringList{QString()}}).second) {
            differs = true;
            passAfter(0ms);
        }
    }
    if (differs) {
        report_ = report_.folder == linkedFolder() ? report_ : FolderReport{linkedFolder()};
        emit changed();
    }
}

void FolderService::notice(const QString& wholePath) {
    for (auto& [id, watched] : links_) {
        const QString& root = watched.link.path;
        const QString path = wholePath.mid(root.size() + 1);
        if ((wholePath.isEmpty() || (wholePath + u'/').startsWith(root + u'/')) && !isIgnoredPath(path)) {
            watched.due = watched.due.value_or(QStringList()) << path;
            sinceChange_.restart();
            retryDelay_ = {};
            passAfter(readDelay);
        }
    }
}

void FolderService::lookAgain() {
    reloadLinks();
    if (sinceWholePass_.hasExpired(longestRetryDelay.count()) || report_.halt != FolderReport::Halt::None) {
        notice({});
    }
}

void FolderService::passAfter(Duration delay) {
    if (!passing_.isActive() || passing_.remainingTimeAsDuration() > delay) {
        passing_.start(delay);
    }
}

void FolderService::retry() {
    for (auto& [id, watched] : links_) {
        const bool isWhole =
            !watched.link.note && (missesChanges_ || report_.halt != FolderReport::Halt::None);
        watched.due =
            watched.due.value_or(QStringList()) + (isWhole ? QStringList{QString()} : QStringList());
    }
    runPass();
}

PassOptions FolderService::optionsFor(const QStringList& paths, MissingFiles missing) {
    return {paths, missing,
            [this](const QString& folder) {
                if (!watcher_.watch(folder)) {
                    missesChanges_ = true;
                }
            },
            othersDelay};
}

void FolderService::runPass() {
    const auto next =
        std::ranges::find_if(links_, [](const auto& each) { return each.second.due.has_value(); });
    if (isRunning_ || next == links_.end()) {
        return;
    }
    Watched& watched = next->second;
    QStringList paths = *std::exchange(watched.due, std::nullopt) + std::exchange(watched.unsettled, {});
    // The files that it stopped for are missing still.
    paths += watched.link.note ? QStringList() : report_.missing;
    const bool hasRested = sinceChange_.hasExpired(deletionDelay.count() / 2);
    isRunning_ = true;
    progress_ = std::make_shared<Progress>();
    background_->run(
        [database = databasePath_, link = watched.link, progress = progress_,
         options = optionsFor(paths, hasRested ? MissingFiles::TrashFew : MissingFiles::Wait)] {
            return withOwnStore(database,
                                [&](Store& store) { return syncFolder(store, link, options, *progress); });
        },
        [this, link = watched.link, paths](const Result<FolderReport>& report) {
            isRunning_ = false;
            conclude(link, paths, report);
        });
}

void FolderService::remember(const QStringList& paths, const FolderReport& report) {
    const QSet<QString> seen(paths.begin(), paths.end());
    std::vector<ItemProblem> problems = std::move(report_.problems);
    // A file that was not looked at has its problem still, unless that is one of writing, which is always
    // tried.
    std::erase_if(problems, [&](const ItemProblem& problem) {
        bool isSeen = report_.failure.has_value() || QDir::isAbsolutePath(problem.item) ||
                      std::ranges::count(report.problems, problem.item, &ItemProblem::item) > 0;
        for (QString path = problem.item; !isSeen && !path.isEmpty(); path = folderOf(path)) {
            isSeen = seen.contains(path);
        }
        return isSeen || seen.contains(QString());
    });
    report_ = report;
    report_.problems.insert(report_.problems.begin(), problems.begin(), problems.end());
    if (seen.contains(QString())) {
        sinceWholePass_.restart();
    }
    emit changed();
}

void FolderService::conclude(const FolderLink& link, const QStringList& paths,
                             const Result<FolderReport>& report) {
    if (!report || report->read + report->written > 0) {
        library_.lookForChanges();
        emit libraryWritten();
    }
    const auto watched = links_.find(link.id);
    if (watched == links_.end()) {
        passAfter(0ms);
        return;
    }
    const bool isStopped = !report || report->halt != FolderReport::Halt::None;
    watched->second.unsettled += isStopped ? paths : report->unsettled;
    watched->second.unsettled.removeDuplicates();
    if (!link.note) {
        remember(paths, report ? *report : FolderReport{.folder = link.path, .failure = report.error()});
    } else if (!report || !report->problems.empty()) {
        emit failed(report ? Error{Cause::Invalid, u"%1: %2"_s.arg(report->problems.front().item,
                                                                   report->problems.front().reason)}
                           : report.error());
    }
    if (isStopped || report->failure || !report->unsettled.isEmpty() || missesChanges_) {
        retryDelay_ = std::clamp(2 * retryDelay_, deletionDelay, longestRetryDelay);
        retrying_.start(retryDelay_);
    }
    if (report && report->waitsForOthers) {
        retrying_.start(deletionDelay);
    }
    if (!passing_.isActive()) {
        passing_.start(readDelay);
    }
}

void FolderService::runWhole(const std::function<Result<FolderLink>(Store&)>& prepare, MissingFiles missing,
                             const std::shared_ptr<Progress>& progress, const Then& done) {
    using Passed = std::pair<FolderLink, Result<FolderReport>>;
    background_->run(
        [=, database = databasePath_, options = optionsFor({QString()}, missing)] {
            return withOwnStore(database, [&](Store& store) -> Result<Passed> {
                const auto link = prepare(store);
                return link ? Result<Passed>({*link, syncFolder(store, *link, options, *progress)})
                            : link.error();
            });
        },
        [this, done](const Result<Passed>& passed) {
            if (passed) {
                const FolderLink& link = passed->first;
                std::erase_if(links_, [&](const auto& each) { return each.second.link.note == link.note; });
                // What the watcher has reported during the pass belonged to no link yet.
                links_[link.id] = {link, QStringList{QString()}};
                conclude(link, {QString()}, passed->second);
                emit changed();
            }
            done(passed ? passed->second : passed.error());
        });
}

void FolderService::link(const QString& path, const std::shared_ptr<Progress>& progress, const Then& done) {
    runWhole([path](Store& store) { return linkFolder(store, path); }, MissingFiles::WriteAgain, progress,
             done);
}

void FolderService::answer(MissingFiles missing, const Then& done) {
    const auto find = [](Store& store) -> Result<FolderLink> {
        const auto link = store.read([](StoreTransaction& open) { return libraryLink(open.sql); });
        return !link ? link.error() : *link ? Result<FolderLink>(**link) : noFolderLinked();
    };
    runWhole(find, missing, std::make_shared<Progress>(), done);
}

void FolderService::editElsewhere(const DocumentId& note,
                                  const std::function<void(const Result<QString>&)>& done) {
    const auto findFile = [note](StoreTransaction& store) {
        const auto links = activeLinks(store.sql);
        const auto link = std::ranges::find(links, note, &FolderLink::note);
        const auto file = link == links.end() ? std::nullopt : LinkedFiles(store, *link).find(note);
        if (!file) {
            throw Rollback(noFolderLinked());
        }
        return QString(link->path + u'/' + file->path);
    };
    runWhole([note](Store& store) { return linkNote(store, note); }, MissingFiles::WriteAgain,
             std::make_shared<Progress>(),
             [=, this](const Result<FolderReport>& report) {
                 if (report && !report->failure) {
                     library_.read(findFile, this, done);
                 } else {
                     done(report ? *report->failure : report.error());
                 }
             });
}

void FolderService::unlink(const std::optional<DocumentId>& note,
                           const std::function<void(const Status&)>& done) {
    const auto found =
        std::ranges::find_if(links_, [&note](const auto& each) { return each.second.link.note == note; });
    if (found == links_.end()) {
        done(noFolderLinked());
        return;
    }
    progress_->isCancelled = progress_->isCancelled || !note;
    background_->run(
        [database = databasePath_, link = found->second.link] {
            return withOwnStore(database, [&](Store& store) { return unlinkFolder(store, link); });
        },
        [this, done](const Status& unlinked) {
            library_.lookForChanges();
            emit libraryWritten();
            reloadLinks();
            done(unlinked);
        });
}

} // namespace satchel
