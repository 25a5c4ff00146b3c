#include "app/folder/folder_sync.h"

#include "app/folder/folder_reader.h"
#include "app/folder/folder_writer.h"
#include "app/library/library.h"
#include "app/text/awkward_names.h"
#include "app/text/paths.h"
#include "sync/service/file_lock.h"
#include "sync/store/blobs.h"
#include "sync/store/document.h"
#include "sync/store/remote_binding.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <filesystem>

namespace satchel {
namespace {

using Halt = FolderReport::Halt;

QString profileOf(const Store& store) {
    return QFileInfo(store.path()).absolutePath();
}

// Also for one that does not exist yet.
QString realPathOf(const QString& path) {
    std::error_code ignored;
    const auto real =
        std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored);
    return QDir::cleanPath(real.empty() ? QFileInfo(path).absoluteFilePath() : QDir(real).path());
}

// A linked folder may hold the other where it does not look.
bool overlap(const QString& linked, const QString& other) {
    const QString down = QDir(linked).relativeFilePath(realPathOf(other));
    const QString up = QDir(realPathOf(other)).relativeFilePath(linked);
    const auto isWithin = [](const QString& path) {
        return QDir::isRelativePath(path) && !(path + u'/').startsWith("../"_L1);
    };
    return isWithin(up) || (isWithin(down) && !isIgnoredPath(down));
}

std::optional<QString> refusalOf(StoreTransaction& store, const QString& path) {
    if (overlap(path, QFileInfo(store.databasePath).absolutePath())) {
        return Message::tr("This folder holds Satchel's profile, or lies in it. Choose another folder.");
    }
    const auto account = boundAccount(store.sql);
    if (account && account->address.isLocalFile() && overlap(path, account->address.toLocalFile())) {
        return Message::tr("Satchel syncs through this folder, or through one around or in it. Link another "
                           "folder, or sync through another.");
    }
    return std::nullopt;
}

// One process at a time works on a profile's folders.
Status waitFor(FileLock& lock, const Progress& progress) {
    constexpr Duration patience = 60s;
    for (const QDeadlineTimer deadline(patience); lock.take() == FileLock::Attempt::HeldByAnother;
         QThread::msleep(20)) {
        if (deadline.hasExpired() || progress.isCancelled) {
            return Error{Cause::Busy, Message::tr("Another Satchel is still at work on the linked folder.")};
        }
    }
    return Done{};
}

// Git takes this while it changes files. One that is old was left by a crash.
bool isGitAtWork(const QString& root) {
    const auto lock = factsOf(root + "/.git/index.lock"_L1);
    return lock && abs(Environment::system().clock->now() - lock->modified) < 1min;
}

// Without those that lie within another.
QStringList outermost(const QStringList& paths) {
    const QSet<QString> all(paths.begin(), paths.end());
    QStringList tops;
    for (const QString& path : all) {
        bool isWithin = false;
        for (QString above = path; !above.isEmpty() && !isWithin;) {
            above = folderOf(above);
            isWithin = all.contains(above);
        }
        if (!isWithin) {
            tops += path;
        }
    }
    return tops;
}

Halt haltFor(const FolderChanges& changes, int files) {
    constexpr qsizetype few = 5;
    constexpr qsizetype many = 20;
    const qsizetype vanished = std::ssize(changes.vanished);
    if (vanished > 0 && vanished == files && changes.changed.empty()) {
        return Halt::FolderEmpty;
    }
    return vanished >= many || (vanished >= few && 2 * vanished > files) ? Halt::ManyDeleted : Halt::None;
}

class FolderSync {
public:
    FolderSync(Store& store, const FolderLink& link, const PassOptions& options, Progress& progress)
        : pass_{store, link, progress, options.patience}, options_(options),
          paths_(outermost(options.paths)) {}

    FolderReport run() {
        if (mayBegin()) {
            queueLibraryChanges(pass_);
            findChanges();
            if (pass_.report.halt == Halt::None && !pass_.progress.isCancelled) {
                takeChanges();
                writeFiles(pass_);
            }
        }
        pass_.read([this](StoreTransaction& store) {
            for (const DocumentId& id : conflictedDocuments(store.sql)) {
                pass_.report.conflicts += LinkedFiles(store, pass_.link).find(id) ? 1 : 0;
            }
        });
        pass_.report.unsettled.removeDuplicates();
        return std::move(pass_.report);
    }

private:
    bool mayBegin() {
        const QString& root = pass_.link.path;
        bool isLinked = false;
        std::optional<QString> refusal;
        pass_.read([&](StoreTransaction& store) {
            isLinked = std::ranges::count(activeLinks(store.sql), pass_.link) > 0;
            refusal = pass_.link.note ? std::nullopt : refusalOf(store, root);
        });
        const bool remakes = options_.missing == MissingFiles::WriteAgain || pass_.link.note;
        if (refusal) {
            pass_.report.halt = Halt::Refused;
            pass_.report.refusal = *refusal;
        } else if (isLinked && !QFileInfo(root).isDir() && !(remakes && QDir().mkpath(root))) {
            pass_.report.halt = Halt::FolderMissing;
        } else if (isGitAtWork(root)) {
            pass_.report.complain(
                {},
                {Cause::Busy, Message::tr("Git is changing the folder. Satchel waits until that is done.")});
            pass_.report.problems.back().item = root;
            return false;
        }
        return isLinked && pass_.report.halt == Halt::None;
    }

    void findChanges() {
        FolderScan scan = scanFolder(pass_.link.path, paths_, options_.visit, pass_.progress);
        pass_.report.problems = scan.problems;
        for (const QString& path : std::as_const(scan.passedOver)) {
            pass_.foreign += pathKey(path);
        }
        pass_.read([&](StoreTransaction& store) {
            LinkedFiles files(store, pass_.link);
            changes_ = changesIn(scan, paths_, files);
            if (pass_.link.note) {
                // Any other file there is the editor's.
                std::erase_if(changes_.changed, [](const ChangedFile& file) { return !file.document; });
                return;
            }
            for (const auto& [path, document] : changes_.vanished) {
                leftFolders_.insert(folderOf(path));
            }
            const auto isNew = [](const ChangedFile& file) { return !file.document; };
            if (std::ranges::any_of(changes_.changed, isNew)) {
                wanted_ = wantedPaths(store, pass_.link);
            }
            followMoves(changes_, store, files, pass_.disk, wanted_);
            const bool mayAsk =
                options_.missing == MissingFiles::TrashFew || options_.missing == MissingFiles::Wait;
            if (mayAsk && !changes_.vanished.empty()) {
                pass_.report.halt = haltFor(changes_, files.count());
            }
        });
        for (const auto& [path, document] : changes_.vanished) {
            if (pass_.report.halt != Halt::None) {
                pass_.report.missing += path;
            }
        }
    }

    void takeChanges() {
        std::vector<DocumentId> vanished;
        for (const auto& [path, document] : changes_.vanished) {
            // A file that another has been moved over does not come back.
            const bool isReplaced =
                std::ranges::binary_search(changes_.changed, path, {}, &ChangedFile::path);
            if (options_.missing == MissingFiles::Wait && !isReplaced) {
                pass_.report.unsettled += path;
            } else {
                vanished.push_back(document);
            }
        }
        if (options_.missing == MissingFiles::WriteAgain || pass_.link.note) {
            forget(vanished);
        } else {
            trashDocuments(pass_, vanished);
        }
        readFiles(pass_, changes_.changed, wanted_);
        if (options_.missing != MissingFiles::WriteAgain) {
            trashEmptiedNotebooks(pass_, leftFolders_);
        }
        nameAwkwardFiles();
    }

    void forget(const std::vector<DocumentId>& documents) {
        if (documents.empty()) {
            return;
        }
        pass_.write([&](StoreTransaction& store) {
            LinkedFiles files(store, pass_.link);
            for (const DocumentId& id : documents) {
                files.remove(id);
                files.queue(id);
            }
        });
    }

    void nameAwkwardFiles() {
        QStringList paths;
        pass_.read([&](StoreTransaction& store) {
            for (const ChangedFile& file : changes_.changed) {
                for (const LinkedFile& other : file.document
                                                   ? std::vector<LinkedFile>()
                                                   : LinkedFiles(store, pass_.link).withKeyOf(file.path)) {
                    paths += other.path;
                }
            }
        });
        paths.sort();
        paths.removeDuplicates();
        for (const auto& [path, reason] : awkwardNamesIn(paths)) {
            pass_.report.problems.push_back({path, reason});
        }
    }

    FolderPass pass_;
    const PassOptions& options_;
    QStringList paths_;
    FolderChanges changes_;
    std::multimap<QString, DocumentId> wanted_;
    std::set<QString> leftFolders_;
};

FolderLink addLink(StoreTransaction& store, const QString& path, const std::optional<DocumentId>& note) {
    const qint64 id = store.sql.value<qint64>("SELECT max(id) FROM folder_links").value_or(0) + 1;
    store.sql.run("INSERT INTO folder_links VALUES (?, ?, ?, 1, 0)", id, path, note);
    return {id, path, note};
}

// Whether the link's files are there. In a new place most have to be as they were, and in the old one some.
bool isSameFolder(LinkedFiles& files, const QString& path, bool isSamePlace) {
    constexpr size_t samples = 20;
    const FolderDisk disk(path);
    const auto all = files.all(LinkedFile::State::Present);
    int unchanged = 0;
    int others = 0;
    for (size_t index = 0; index < all.size(); index += all.size() / samples + 1) {
        const auto digest = disk.digestOf(all[index].path);
        ++(digest && *digest == all[index].digest ? unchanged : others);
    }
    return isSamePlace ? unchanged > 0 || others < 3 : unchanged > others;
}

} // namespace

Error noFolderLinked() {
    return {Cause::NotFound, Message::tr("No folder is linked.")};
}

Result<FolderReport> syncFolder(Store& store, const FolderLink& link, const PassOptions& options,
                                Progress& progress) {
    FileLock lock(profileOf(store) + "/folder.lock"_L1);
    try {
        FolderPass::check(waitFor(lock, progress));
        return FolderSync(store, link, options, progress).run();
    } catch (const Rollback& stopped) {
        return stopped.error;
    }
}

Result<FolderLink> linkFolder(Store& store, const QString& path) {
    const QString real = realPathOf(path);
    return store.write([&](StoreTransaction& open) {
        // The folder holds every attachment.
        Blobs(open).setFetching(Fetching::AtOnce);
        const auto active = libraryLink(open.sql);
        if (const auto refusal = refusalOf(open, real)) {
            throw Rollback({Cause::Invalid, *refusal});
        }
        if (active && active->path != real && QFileInfo(active->path).isDir()) {
            throw Rollback({Cause::Invalid, Message::tr("%1 is linked already. Unlink it first.")
                                                .arg(QDir::toNativeSeparators(active->path))});
        }
        if (!QDir().mkpath(real)) {
            throw Rollback(cannotWrite(real, qt_error_string()));
        }
        FolderLink former;
        if (open.sql.query("SELECT id, path FROM folder_links WHERE note IS NULL")
                .nextInto(former.id, former.path)) {
            LinkedFiles files(open, former);
            // Another folder may have taken the path since, so the files have to tell.
            if ((active && active->path == real) || isSameFolder(files, real, former.path == real)) {
                open.sql.run("UPDATE folder_links SET path = ?, active = 1 WHERE id = ?", real, former.id);
                return FolderLink{former.id, real};
            }
            files.removeAll();
        }
        return addLink(open, real, std::nullopt);
    });
}

Result<FolderLink> linkNote(Store& store, const DocumentId& note) {
    return store.write([&](StoreTransaction& open) {
        std::ignore = Library(open).loadOrdinary(note);
        const auto links = activeLinks(open.sql);
        const auto own = std::ranges::find(links, note, &FolderLink::note);
        // An editor may still have the file of an earlier time open.
        const QString name = RevisionId::generate(*open.environment.random).text().first(8);
        return own != links.end() ? *own : addLink(open, profileOf(store) + "/editing/"_L1 + name, note);
    });
}

Status unlinkFolder(Store& store, const FolderLink& link) {
    Progress progress;
    const auto last = link.note ? syncFolder(store, link, {}, progress) : FolderReport();
    if (!last || !last->problems.empty()) {
        return last ? Error{Cause::Invalid,
                            u"%1: %2"_s.arg(last->problems.front().item, last->problems.front().reason)}
                    : last.error();
    }
    FileLock lock(profileOf(store) + "/folder.lock"_L1);
    const Status waited = waitFor(lock, progress);
    return !waited ? waited : store.write([&](StoreTransaction& open) {
        if (!link.note) {
            open.sql.run("UPDATE folder_links SET active = 0 WHERE id = ?", link.id);
            return;
        }
        LinkedFiles files(open, link);
        FolderDisk disk(link.path);
        if (const auto file = files.find(*link.note)) {
            FolderPass::check(disk.remove(file->path, file->digest));
            FolderPass::check(disk.finish());
        }
        // It stays if the editor has left files of its own in it.
        QDir().rmdir(link.path);
        files.removeAll();
    });
}

} // namespace satchel
