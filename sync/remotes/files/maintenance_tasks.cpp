#include "sync/remotes/files/maintenance_tasks.h"

#include "sync/crypto/library_key.h"
#include "sync/remotes/files/handover.h"
#include "sync/store/document.h"
#include "sync/store/graph_cuts.h"
#include "sync/store/purges.h"
#include "sync/store/remote_losses.h"

namespace satchel {
namespace {

using Files = std::vector<RemoteFile>;

// What one compaction holds in memory, unless two files are larger.
constexpr qint64 compactionBytes = qint64{8} << 20;
constexpr Duration litterLifetime = 1h;
constexpr qsizetype mostMarkers = 3;

qint64 sizeOf(const Files& files) {
    return std::transform_reduce(files.begin(), files.end(), qint64{0}, std::plus(),
                                 std::mem_fn(&RemoteFile::size));
}

// The hash of a complaint about it, which holds its path.
QString subjectOf(const RemoteFile& file) {
    return contentHash(file.path.toUtf8());
}

class Planner {
public:
    Planner(StoreTransaction& store, const RemoteBinding& binding, const KeyRing& keys, Activity activity)
        : store_(store), binding_(binding), keys_(keys), activity_(activity), index_(store),
          files_(index_.files()) {
        for (const RemoteFile& file :
             where([](const RemoteFile& each) { return each.kind == FileKind::Complaint; })) {
            complaints_.insert(FileName::parse(file.path)->hash);
        }
    }

    std::optional<MaintenanceTask> next() {
        if (std::ranges::count(files_, FileState::Unread, &RemoteFile::state) > 0 ||
            index_.memory().isUnjudged) {
            return std::nullopt;
        }
        for (const auto plan : {&Planner::restoreMarker, &Planner::sealAnew, &Planner::removeReplaced,
                                &Planner::removeLitter, &Planner::answerDamage, &Planner::purge,
                                &Planner::compactRecent, &Planner::compactPacks, &Planner::cutGraphs}) {
            if (auto task = (this->*plan)()) {
                return task;
            }
        }
        return std::nullopt;
    }

private:
    Files where(const std::function<bool(const RemoteFile&)>& holds) const {
        Files found;
        std::ranges::copy_if(files_, std::back_inserter(found), holds);
        return found;
    }

    Files liveBatches(const std::function<bool(const RemoteFile&)>& holds) const {
        return where([&](const RemoteFile& file) { return file.isBatch() && file.isLive() && holds(file); });
    }

    const RemoteFile& fileAt(const QString& path) const {
        return *std::ranges::find(files_, path, &RemoteFile::path);
    }

    RenewMarker renewal(const LibraryId& library) const {
        RenewMarker renew{library};
        for (const RemoteFile& file : files_) {
            if (file.kind == FileKind::Marker && FileName::parse(file.path)->library == library) {
                renew.former += file.path;
            }
        }
        return renew;
    }

    std::optional<MaintenanceTask> restoreMarker() {
        for (const LibraryId& library : binding_.libraries) {
            if (RenewMarker renew = renewal(library);
                renew.former.isEmpty() || renew.former.size() > mostMarkers) {
                return renew;
            }
        }
        return std::nullopt;
    }

    std::optional<MaintenanceTask> sealAnew() {
        const Files earlier = liveBatches([this](const RemoteFile& file) {
            const LibraryKey* key = keys_.find(file.key);
            return binding_.isSwitchingKeys() && (key == nullptr || !keys_.isCurrent(*key));
        });
        // One at a time, so that a remote that is nearly full has room for the new copy.
        return earlier.empty() ? std::nullopt : compact({earlier.front()});
    }

    std::optional<MaintenanceTask> removeReplaced() {
        const Files replaced = where([this](const RemoteFile& file) {
            const bool isKnown = file.state == FileState::Unprotected ||
                                 (file.state == FileState::Damaged && index_.hasHoldings(file.path));
            return isKnown && !holdsLostRevisions(store_.sql, file.path);
        });
        const auto witness = unreadWitness(replaced);
        return witness ? witness : removal(replaced);
    }

    std::optional<MaintenanceTask> removeLitter() {
        return removal(where([this](const RemoteFile& file) {
            if (file.state == FileState::Damaged) {
                return hasSoundTwin(file, files_);
            }
            const auto isItsSubject = [&](const RemoteFile& other) {
                return other.isBatch() && file.path.contains(subjectOf(other));
            };
            const bool isIdle =
                file.kind == FileKind::Temporary ||
                (file.kind == FileKind::Complaint && std::ranges::none_of(files_, isItsSubject));
            return isIdle && std::chrono::abs(store_.now() - file.since) > litterLifetime;
        }));
    }

    std::optional<MaintenanceTask> answerDamage() {
        for (const RemoteFile& file : files_) {
            if (file.isBatch() && file.state == FileState::Damaged && !index_.hasHoldings(file.path) &&
                !complaints_.contains(subjectOf(file))) {
                return Complain{file.path};
            }
        }
        // It may be sound here, and damaged in another device's copy of the folder.
        const Files suspects = liveBatches([this](const RemoteFile& file) {
            return !complaints_.empty() && complaints_.contains(subjectOf(file));
        });
        return compact(suspects);
    }

    std::optional<MaintenanceTask> purge() {
        std::set<QString> paths;
        for (const DocumentId& document : Purges(store_.sql).dueOnRemote()) {
            // Compaction keeps the base, which is the purged version until what follows it has been sent.
            const auto base = Document(store_, document).baseId();
            const RevisionId firstKept = *Purges(store_.sql).firstKept(document);
            if (keptOf(document) && RevisionLog(store_, document).order(*base, firstKept) != Order::Older) {
                std::ranges::copy(index_.filesToPurge(document), std::inserter(paths, paths.end()));
            }
        }
        return compact(where([&paths](const RemoteFile& file) { return paths.contains(file.path); }));
    }

    std::optional<MaintenanceTask> compactRecent() {
        const Files recent = liveBatches([](const RemoteFile& file) { return !isPack(file.path); });
        // Devices that all compact at once each leave a copy, and so have to compact again.
        const int leeway = activity_ == Activity::OthersAreWriting ? 4 : 1;
        const bool isDue = std::ssize(recent) > qsizetype{leeway} * maintenance::mostRecentBatches ||
                           sizeOf(recent) > leeway * maintenance::mostRecentBytes;
        return isDue ? compact(recent) : std::nullopt;
    }

    // Packs grow only by a write that owes a marker, so no other time needs a look.
    std::optional<MaintenanceTask> compactPacks() {
        if (!index_.memory().owesMarker) {
            return std::nullopt;
        }
        const Files small = liveBatches([](const RemoteFile& file) {
            return isPack(file.path) && file.size < maintenance::mostPackBytes / 4;
        });
        if (std::ssize(small) > maintenance::mostSmallPacks) {
            return compact(small);
        }
        Files outdated;
        for (const QString& path : index_.mostlyOutdated()) {
            if (isPack(path) && 2 * outdatedBytes(path) > fileAt(path).size) {
                outdated.push_back(fileAt(path));
            }
        }
        const auto task = compact(outdated.empty() ? duplicates() : outdated);
        return task ? task : renewal(*binding_.libraries.begin());
    }

    std::optional<MaintenanceTask> cutGraphs() {
        GraphCuts cuts(store_);
        for (const GraphCuts::Cut& cut : cuts.unfinished()) {
            RevisionLog log(store_, cut.document);
            const auto isBefore = [&](const RevisionId& id) {
                return log.order(id, cut.version) == Order::Older;
            };
            if (const auto kept = keptOf(cut.document); !kept || std::ranges::any_of(*kept, isBefore)) {
                continue;
            }
            const std::vector<QString> paths = cuts.filesInTheWay(cut);
            auto task = compact(
                where([&paths](const RemoteFile& file) { return std::ranges::count(paths, file.path) > 0; }));
            if (auto* compaction = task ? std::get_if<Compact>(&*task) : nullptr;
                compaction != nullptr && cut.stage == GraphCuts::Stage::Nodes) {
                compaction->keptNodes[cut.document] = cuts.nodesOf(cut.document);
            }
            if (task) {
                return task;
            }
        }
        return std::nullopt;
    }

    qint64 outdatedBytes(const QString& path) {
        qint64 bytes = 0;
        for (const Holding& holding : index_.holdingsOf(path)) {
            const auto kept = keptOf(holding.document);
            const bool isOutdated =
                kept && std::ranges::find_first_of(holding.bodies, *kept) == holding.bodies.end();
            bytes += isOutdated ? holding.bodyBytes : 0;
        }
        return bytes;
    }

    // They are merged, and never dropped for each other: two devices could each drop one.
    Files duplicates() {
        for (const RemoteFile& pack : liveBatches([](const RemoteFile& file) { return isPack(file.path); })) {
            Files group{pack};
            qint64 shared = 0;
            for (const auto& [path, bytes] : index_.twinsOf(pack.path)) {
                group.push_back(fileAt(path));
                shared += bytes;
            }
            if (2 * shared > pack.size) {
                return group;
            }
        }
        return {};
    }

    // Among so many, one is likely to be writing from an earlier version right now.
    bool isCrowded(const DocumentId& document) {
        return store_.sql.value<int>(
                   "SELECT count(DISTINCT device) FROM history WHERE document = ? AND time BETWEEN ? AND ?",
                   document, Time(store_.now() - missingAncestorPatience), store_.now()) > 2;
    }

    // None while versions are or may be concurrent: a device that merges them needs their ancestor too.
    std::optional<RevisionIds> keptOf(const DocumentId& document) {
        const auto base = Document(store_, document).baseId();
        const RevisionIds bodies = index_.liveHolding(document).bodies;
        const bool isNewest =
            base && RevisionLog(store_, document).nearestAncestors(bodies, bodies) == RevisionIds{*base};
        if (!isNewest ||
            (bodies.size() > 1 && isCrowded(document) && index_.filesToPurge(document).empty())) {
            return std::nullopt;
        }
        const auto handover =
            keepsHandovers(binding_) ? handoverAmong(store_, document, *base, bodies) : std::nullopt;
        return RevisionIds{*base, handover.value_or(*base)};
    }

    std::optional<MaintenanceTask> unreadWitness(const Files& leaving) {
        for (const RemoteFile& file : leaving) {
            for (const QString& path : index_.unreadWitnessesOf(file.path)) {
                if (std::ranges::count(leaving, path, &RemoteFile::path) == 0) {
                    return ReadBack{fileAt(path)};
                }
            }
        }
        return std::nullopt;
    }

    static std::optional<MaintenanceTask> removal(const Files& files) {
        Remove remove;
        std::ranges::transform(files, std::back_inserter(remove.paths), &RemoteFile::path);
        return files.empty() ? std::nullopt : std::optional<MaintenanceTask>(remove);
    }

    std::optional<MaintenanceTask> compact(const Files& files) {
        Compact task;
        for (const RemoteFile& file : files) {
            if (task.files.size() < 2 || sizeOf(task.files) + file.size <= compactionBytes) {
                task.files.push_back(file);
            }
        }
        if (auto witness = unreadWitness(task.files); witness || files.empty()) {
            return witness;
        }
        std::set<DocumentId> documents;
        for (const RemoteFile& file : task.files) {
            std::ranges::transform(index_.holdingsOf(file.path), std::inserter(documents, documents.end()),
                                   &Holding::document);
        }
        for (const DocumentId& document : documents) {
            if (const auto kept = keptOf(document)) {
                task.kept[document] = *kept;
            }
        }
        return task;
    }

    StoreTransaction& store_;
    const RemoteBinding& binding_;
    const KeyRing& keys_;
    Activity activity_;
    RemoteIndex index_;
    Files files_;
    // Their hashes.
    std::set<QString> complaints_;
};

} // namespace

std::optional<MaintenanceTask> nextMaintenanceTask(StoreTransaction& store, const RemoteBinding& binding,
                                                   const KeyRing& keys, Activity activity) {
    return Planner(store, binding, keys, activity).next();
}

} // namespace satchel
