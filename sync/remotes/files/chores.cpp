#include "sync/remotes/files/chores.h"

#include "sync/crypto/library_key.h"
#include "sync/store/document.h"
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
    Planner(StoreTransaction& store, const Link& link)
        : store_(store), link_(link), index_(store), files_(index_.files()) {
        for (const RemoteFile& file :
             where([](const RemoteFile& each) { return each.kind == FileKind::Complaint; })) {
            complaints_.insert(FileName::parse(file.path)->hash);
        }
    }

    std::optional<Chore> next() {
        if (std::ranges::count(files_, FileState::Unread, &RemoteFile::state) > 0 ||
            index_.memory().isUnjudged) {
            return std::nullopt;
        }
        for (const auto plan :
             {&Planner::restoreMarker, &Planner::sealPlain, &Planner::removeReplaced, &Planner::removeLitter,
              &Planner::answerDamage, &Planner::compactRecent, &Planner::compactPacks}) {
            if (auto chore = (this->*plan)()) {
                return chore;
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

    std::optional<Chore> restoreMarker() {
        for (const LibraryId& library : link_.libraries) {
            if (RenewMarker renew = renewal(library);
                renew.former.isEmpty() || renew.former.size() > mostMarkers) {
                return renew;
            }
        }
        return std::nullopt;
    }

    std::optional<Chore> sealPlain() {
        return compact(liveBatches([this](const RemoteFile& file) {
            return link_.encryption == Encryption::Starting && file.kind == FileKind::PlainBatch;
        }));
    }

    std::optional<Chore> removeReplaced() {
        const Files replaced = where([this](const RemoteFile& file) {
            const bool isKnown = file.state == FileState::Plain ||
                                 (file.state == FileState::Damaged && index_.hasHoldings(file.path));
            return isKnown && !holdsLostRevisions(store_.sql, file.path);
        });
        const auto witness = unreadWitness(replaced);
        return witness ? witness : removal(replaced);
    }

    std::optional<Chore> removeLitter() {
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

    std::optional<Chore> answerDamage() {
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

    std::optional<Chore> compactRecent() {
        const Files recent = liveBatches([](const RemoteFile& file) { return !isPack(file.path); });
        const bool isDue =
            std::ssize(recent) > upkeep::mostRecentBatches || sizeOf(recent) > upkeep::mostRecentBytes;
        return isDue ? compact(recent) : std::nullopt;
    }

    // Packs grow only by a write that owes a marker, so no other time needs a look.
    std::optional<Chore> compactPacks() {
        if (!index_.memory().owesMarker) {
            return std::nullopt;
        }
        const Files small = liveBatches([](const RemoteFile& file) {
            return isPack(file.path) && file.size < upkeep::mostPackBytes / 4;
        });
        if (std::ssize(small) > upkeep::mostSmallPacks) {
            return compact(small);
        }
        Files outdated;
        for (const QString& path : index_.mostlyOutdated()) {
            if (isPack(path) && 2 * outdatedBytes(path) > fileAt(path).size) {
                outdated.push_back(fileAt(path));
            }
        }
        const auto chore = compact(outdated.empty() ? duplicates() : outdated);
        return chore ? chore : renewal(*link_.libraries.begin());
    }

    qint64 outdatedBytes(const QString& path) {
        qint64 bytes = 0;
        for (const Holding& holding : index_.holdingsOf(path)) {
            const auto newest = newestOf(holding.document);
            bytes += newest && std::ranges::count(holding.bodies, *newest) == 0 ? holding.bodyBytes : 0;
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

    // None while versions are concurrent: a device that merges them needs their ancestor too.
    std::optional<RevisionId> newestOf(const DocumentId& document) {
        const auto base = Document(store_, document).baseId();
        const RevisionIds bodies = index_.liveHolding(document).bodies;
        RevisionLog log(store_, document);
        const auto leadsToBase = [&](const RevisionId& body) {
            return body == base || log.order(body, *base) == Order::Older;
        };
        return base && std::ranges::count(bodies, *base) > 0 && std::ranges::all_of(bodies, leadsToBase)
                   ? base
                   : std::nullopt;
    }

    std::optional<Chore> unreadWitness(const Files& leaving) {
        for (const RemoteFile& file : leaving) {
            for (const QString& path : index_.unreadWitnessesOf(file.path)) {
                if (std::ranges::count(leaving, path, &RemoteFile::path) == 0) {
                    return ReadBack{fileAt(path)};
                }
            }
        }
        return std::nullopt;
    }

    static std::optional<Chore> removal(const Files& files) {
        Remove remove;
        std::ranges::transform(files, std::back_inserter(remove.paths), &RemoteFile::path);
        return files.empty() ? std::nullopt : std::optional<Chore>(remove);
    }

    std::optional<Chore> compact(const Files& files) {
        Compact chore;
        for (const RemoteFile& file : files) {
            if (chore.files.size() < 2 || sizeOf(chore.files) + file.size <= compactionBytes) {
                chore.files.push_back(file);
            }
        }
        if (auto witness = unreadWitness(chore.files); witness || files.empty()) {
            return witness;
        }
        std::set<DocumentId> documents;
        for (const RemoteFile& file : chore.files) {
            std::ranges::transform(index_.holdingsOf(file.path), std::inserter(documents, documents.end()),
                                   &Holding::document);
        }
        for (const DocumentId& document : documents) {
            if (const auto newest = newestOf(document)) {
                chore.newest[document] = *newest;
            }
        }
        return chore;
    }

    StoreTransaction& store_;
    const Link& link_;
    RemoteIndex index_;
    Files files_;
    // Their hashes.
    std::set<QString> complaints_;
};

} // namespace

std::optional<Chore> nextChore(StoreTransaction& store, const Link& link) {
    return Planner(store, link).next();
}

} // namespace satchel
