#include "sync/remotes/files/chunk_files.h"

#include "sync/remotes/files/file_survey.h"

#include <QRegularExpression>

namespace satchel {
namespace {

constexpr Duration listingLifetime = 1min;
constexpr QLatin1StringView setAsideSuffix = ".damaged"_L1;

// A sealed name is shorter, which tells the two apart.
constexpr qsizetype plainStemLength = 40;

QString stemOf(const BlobId& blob) {
    return blob.text.left(plainStemLength);
}

// Sixteen of them keep each listing short, and each folder within what FAT holds.
QString shelfOf(const BlobId& blob) {
    return blobsFolder + u'/' + blob.text.left(1);
}

Failure damagedChunk(const QString& path) {
    return {Failure::Kind::Unknown, damagedFile().arg(path)};
}

} // namespace

void ChunkFiles::listShelves(const Link& link, const ReplyHandler<Directory>& handler) {
    context_.folder.list(blobsFolder, [=, this](const Reply<std::optional<Directory>>& listed) {
        const Directory shelves = listed ? listed->value_or(Directory()) : Directory();
        const auto note = [&](StoreTransaction& store) {
            RemoteIndex(store).remember([&](FolderMemory& memory) { memory.blobsStamp = stampOf(shelves); });
        };
        const Reply<Done> noted = listed ? context_.write(link, note) : listed.error();
        handler(noted ? Reply<Directory>(shelves) : noted.error());
    });
}

void ChunkFiles::refresh(const Link& link, const std::vector<BlobId>& blobs, const ReplyHandler<Done>& done) {
    listShelves(link, [=, this](const Reply<Directory>& present) {
        if (!present) {
            done(present.error());
            return;
        }
        const Duration now = context_.store.environment().clock->monotonic();
        std::map<QString, Step> listings;
        for (const BlobId& blob : blobs) {
            const QString path = shelfOf(blob);
            Shelf& shelf = shelves_[path];
            const auto entry = std::ranges::find(*present, path.right(1), &DirectoryEntry::name);
            if (entry == present->end()) {
                shelf = {};
            } else if (shelf.stamp != entry->stamp || now - shelf.listed > listingLifetime ||
                       !shelf.chunks.contains(stemOf(blob))) {
                listings[path] = listShelf(path, entry->stamp);
            }
        }
        std::vector<Step> steps;
        std::ranges::transform(listings, std::back_inserter(steps),
                               [](const auto& listing) { return listing.second; });
        runInOrder(steps, done);
    });
}

Step ChunkFiles::listShelf(const QString& path, const QString& stamp) {
    static const QRegularExpression form(
        uR"(\A([0-9a-f]{32,40})-(\d{1,3})-(\d+)-[0-9a-f]{8}-([0-9a-f]{32})[^/\\]*\.(satchel|damaged)\z)"_s);
    return [=, this](const ReplyHandler<Done>& done) {
        context_.folder.list(path, [=, this](const Reply<std::optional<Directory>>& entries) {
            if (!entries) {
                done(entries.error());
                return;
            }
            Shelf shelf{stamp, context_.store.environment().clock->monotonic()};
            for (const DirectoryEntry& entry : entries->value_or(Directory())) {
                if (const auto name = form.match(entry.name); name.hasMatch()) {
                    const bool isSound =
                        entry.size == name.captured(3).toLongLong() && entry.name.endsWith(fileSuffix);
                    shelf.chunks.emplace(name.captured(1),
                                         Chunk{path + u'/' + entry.name, name.captured(2).toInt(),
                                               name.captured(4), isSound,
                                               entry.name.endsWith(setAsideSuffix)});
                }
            }
            shelves_[path] = std::move(shelf);
            done(Done{});
        });
    };
}

std::vector<ChunkFiles::Chunk> ChunkFiles::chunksOf(const BlobId& blob) {
    std::vector<Chunk> found;
    const auto [first, last] = shelves_[shelfOf(blob)].chunks.equal_range(stemOf(blob));
    std::transform(first, last, std::back_inserter(found), [](const auto& item) { return item.second; });
    std::ranges::stable_sort(found, {}, &Chunk::number);
    return found;
}

std::vector<int> ChunkFiles::countsOf(const std::vector<BlobId>& blobs) {
    std::vector<int> counts;
    counts.reserve(blobs.size());
    for (const BlobId& blob : blobs) {
        int& held = counts.emplace_back();
        for (const Chunk& chunk : chunksOf(blob)) {
            held += chunk.isSound && chunk.number == held ? 1 : 0;
        }
    }
    return counts;
}

void ChunkFiles::count(const Link& link, const std::vector<BlobId>& blobs,
                       const ReplyHandler<std::vector<int>>& handler) {
    refresh(link, blobs, [=, this](const Reply<Done>& refreshed) {
        if (!refreshed) {
            handler(refreshed.error());
            return;
        }
        std::vector<Step> steps;
        for (const BlobId& blob : blobs) {
            const auto all = chunksOf(blob);
            for (auto [item, end] = shelves_[shelfOf(blob)].chunks.equal_range(stemOf(blob)); item != end;
                 ++item) {
                Chunk& chunk = item->second;
                const bool isMissed = std::ranges::none_of(
                    all, [&](const Chunk& other) { return other.isSound && other.number == chunk.number; });
                // In a local folder it may still be growing, and each start checks its size anyway.
                if (isMissed && (chunk.isSetAside || !context_.folder.storage().isLocal())) {
                    steps.push_back(reconsider(chunk));
                }
            }
        }
        runInOrder(steps, [=, this](const Reply<Done>& done) {
            handler(done ? Reply<std::vector<int>>(countsOf(blobs)) : done.error());
        });
    });
}

Step ChunkFiles::reconsider(Chunk& chunk) {
    return [&chunk, &storage = context_.folder.storage()](const ReplyHandler<Done>& done) {
        storage.get(chunk.path, [&chunk, &storage, done](const Reply<std::optional<QByteArray>>& bytes) {
            chunk.isSound = bytes && *bytes && contentHash(**bytes) == chunk.hash;
            if (!bytes || !*bytes || chunk.isSound != chunk.isSetAside) {
                done(bytes ? Reply<Done>(Done{}) : bytes.error());
                return;
            }
            chunk.isSetAside = !chunk.isSound;
            const QString former =
                std::exchange(chunk.path, chunk.isSound ? chunk.path.chopped(setAsideSuffix.size())
                                                        : chunk.path + setAsideSuffix);
            storage.move(former, chunk.path, done);
        });
    };
}

void ChunkFiles::put(const Link& link, const BlobId& blob, int chunk, const QByteArray& bytes,
                     const ReplyHandler<Done>& handler) {
    LibraryFolder& folder = context_.folder;
    const QStringList parts{stemOf(blob), QString::number(chunk), QString::number(bytes.size()),
                            randomPart(folder.random()), contentHash(bytes)};
    const QString path = shelfOf(blob) + u'/' + parts.join(u'-') + fileSuffix;
    std::vector<Step> steps{folder.publish(ownLibrary(link), path, bytes)};
    for (const Chunk& former : chunksOf(blob)) {
        if (former.number == chunk && !former.isSound) {
            steps.insert(steps.end(), {folder.readBack(path, bytes), folder.remove(former.path)});
        }
    }
    shelves_[shelfOf(blob)].stamp.clear();
    runInOrder(steps, [=, this](const Reply<Done>& stored) {
        stored ? listShelves(link,
                             [handler](const Reply<Directory>& listed) {
                                 handler(listed ? Reply<Done>(Done{}) : listed.error());
                             })
               : handler(stored);
    });
}

void ChunkFiles::get(const BlobId& blob, int chunk, qint64 size, const ReplyHandler<QByteArray>& handler) {
    const auto chunks = chunksOf(blob);
    const auto found = std::ranges::find_if(
        chunks, [chunk](const Chunk& each) { return each.isSound && each.number == chunk; });
    const Chunk wanted = found == chunks.end() ? Chunk{shelfOf(blob) + u'/' + stemOf(blob)} : *found;
    FileStorage& storage = context_.folder.storage();
    storage.get(wanted.path, [=, this, &storage](const Reply<std::optional<QByteArray>>& bytes) {
        if (bytes && *bytes && (*bytes)->size() == size && contentHash(**bytes) == wanted.hash) {
            handler(**bytes);
            return;
        }
        shelves_[shelfOf(blob)].stamp.clear();
        if (!bytes || !*bytes) {
            handler(bytes ? damagedChunk(wanted.path) : bytes.error());
            return;
        }
        // Once it is out of the way, a device that has the blob sends it again.
        storage.move(wanted.path, wanted.path + setAsideSuffix, [=](const Reply<Done>& moved) {
            handler(moved ? damagedChunk(wanted.path) : moved.error());
        });
    });
}

void ChunkFiles::drop(const Link& link, const UnwantedBlobs& blobs, const ReplyHandler<Done>& handler) {
    std::vector<BlobId> sought = blobs.names;
    std::set<QString> kept;
    if (blobs.plainToKeep) {
        std::ranges::transform(*blobs.plainToKeep, std::inserter(kept, kept.end()), stemOf);
        std::ranges::transform("0123456789abcdef"_L1, std::back_inserter(sought),
                               [](char digit) { return BlobId{QChar::fromLatin1(digit)}; });
    }
    shelves_.clear();
    refresh(link, sought, [=, this](const Reply<Done>& refreshed) {
        std::set<QString> named;
        std::ranges::transform(blobs.names, std::inserter(named, named.end()), stemOf);
        std::vector<Step> steps;
        for (const auto& [path, shelf] : std::exchange(shelves_, {})) {
            for (const auto& [stem, chunk] : shelf.chunks) {
                if (named.contains(stem) ||
                    (blobs.plainToKeep && stem.size() == plainStemLength && !kept.contains(stem))) {
                    steps.push_back(context_.folder.remove(chunk.path));
                }
            }
        }
        refreshed ? runInOrder(steps, handler) : handler(refreshed);
    });
}

} // namespace satchel
