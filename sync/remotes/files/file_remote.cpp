#include "sync/remotes/files/file_remote.h"

#include "sync/remotes/files/handover.h"
#include "sync/remotes/files/maintenance.h"

namespace satchel {
namespace {

// A push of this size goes straight to the packs.
constexpr qint64 directPackBytes = 250'000;
constexpr Duration restAfterFailedTask = 1h;
constexpr qint64 graphPartBytes = 200'000;

// Leaves the batch with its versions alone. Returns the rest of the graph in parts, oldest first, less what
// an attempt that was cut off has written already.
std::vector<Batch> takeMissingGraph(Store& store, Batch& batch) {
    Batch missing;
    for (auto& [document, entry] : batch) {
        const auto held = store.read(
            [id = document](StoreTransaction& open) { return RemoteIndex(open).liveHolding(id).nodes; });
        for (auto& [revision, parents] : std::exchange(entry.graph, {})) {
            if (entry.bodies.contains(revision)) {
                entry.graph[revision] = std::move(parents);
            } else if (!held || !std::ranges::binary_search(*held, revision)) {
                missing[document].graph[revision] = std::move(parents);
            }
        }
    }
    std::vector<Batch> parts = split(missing, graphPartBytes);
    std::ranges::reverse(parts);
    return parts;
}

} // namespace

FileRemote::FileRemote(std::unique_ptr<FileStorage> storage, Store& store, const KeyRing& keys)
    : context_{store, keys, {std::move(storage), *store.environment().random}} {}

RemoteTraits FileRemote::traits() const {
    const FileStorage& storage = context_.folder.storage();
    return {.arrival = Arrival::AnyOrder,
            .batchOperations = 2048,
            .isPolled = !storage.isLocal(),
            .tempo = storage.tempo()};
}

void FileRemote::push(const RemoteBinding& binding, std::span<const Operation> batch,
                      ReplyHandler<std::vector<PushResult>> handler) {
    Batch file;
    for (const Operation& operation : batch) {
        add(file, operation.document, operation.envelope);
    }
    feed_.lookAgain();
    if (keepsHandovers(binding)) {
        // The round's next step meets a failure of the store too, and reports it.
        std::ignore = context_.store.read([&file](StoreTransaction& store) { addHandovers(store, file); });
    }
    std::vector<Step> steps;
    const auto write = [&](Batch part, qint64 packBytes) {
        steps.emplace_back([=, this, part = std::move(part)](const ReplyHandler<Done>& written) {
            context_.writeBatch(binding, part, packBytes, FileContext::Check::None, written);
        });
    };
    if (batch.front().hasLongAncestry()) {
        // The version comes last, so that no device sees it before the graph that leads to it.
        for (Batch& part : takeMissingGraph(context_.store, file)) {
            write(std::move(part), maintenance::leastPackBytes);
        }
    }
    // One long note that is being typed into stays on top, where compaction is cheap.
    write(std::move(file), batch.size() == 1 ? maintenance::mostRecentBytes : directPackBytes);
    runInOrder(std::move(steps), [handler, count = batch.size()](const Reply<Done>& written) {
        if (written) {
            handler(std::vector<PushResult>(count, Accepted{}));
        } else if (count == 1 && written.error().kind == Failure::Kind::BatchTooLarge) {
            handler(std::vector<PushResult>{Rejected{written.error().message}});
        } else {
            handler(written.error());
        }
    });
}

void FileRemote::pull(const RemoteBinding& binding, ReplyHandler<Page> handler) {
    feed_.pull(binding, handler);
}

// No write replaces another here, so there is nothing to learn before a document is sent again.
void FileRemote::fetch(const RemoteBinding& /*binding*/, const DocumentId& /*document*/,
                       ReplyHandler<Lookup> handler) {
    context_.folder.list({}, [handler](const Reply<std::optional<Directory>>& top) {
        handler(top ? Reply<Lookup>(Lookup{}) : top.error());
    });
}

// Only a round can tell whether there is any, and one with nothing to do costs a single listing.
void FileRemote::waitForNews(const RemoteBinding& /*binding*/, ReplyHandler<Cursor> handler) {
    context_.folder.storage().waitForChange([handler] { handler(Cursor{u"unread"_s}); });
}

bool FileRemote::cleanUp(const RemoteBinding& binding, ReplyHandler<Done> handler) {
    const Clock& clock = *context_.store.environment().clock;
    if (clock.monotonic() < restsUntil_ && !binding.isSwitchingKeys()) {
        return false;
    }
    // The round's next step meets a failure of the store too, and reports it.
    const Activity activity = feed_.hasFoundBatches() ? Activity::OthersAreWriting : Activity::Quiet;
    const auto task = context_.store.read([&](StoreTransaction& store) {
        return nextMaintenanceTask(store, binding, context_.keys, activity);
    });
    if (!task || !*task) {
        return false;
    }
    runTask(context_, binding, **task, [this, &clock, handler](const Reply<Done>& done) {
        restsUntil_ = done ? Duration() : clock.monotonic() + restAfterFailedTask;
        feed_.lookAgain();
        feed_.doubtPacks();
        handler(done);
    });
    return true;
}

void FileRemote::listKeys(const RemoteBinding& /*binding*/, ReplyHandler<RemoteKeys> handler) {
    context_.folder.list({}, [this, handler](const Reply<std::optional<Directory>>& top) {
        top ? context_.folder.readKeys(top->value_or(Directory()), handler) : handler(top.error());
    });
}

void FileRemote::changeKeys(const RemoteBinding& binding, const KeyChange& change,
                            ReplyHandler<Done> handler) {
    feed_.lookAgain();
    LibraryFolder& folder = context_.folder;
    folder.list({}, [=, &folder](const Reply<std::optional<Directory>>& top) {
        std::vector<Step> steps;
        for (const KeyFile& file : change.added) {
            const QByteArray bytes = file.text.toUtf8();
            const QString name = folder.nameFor(FileKind::Key, ownLibrary(binding), bytes);
            steps.insert(steps.end(),
                         {folder.publish(ownLibrary(binding), name, bytes), folder.readBack(name, bytes)});
        }
        for (const DirectoryEntry& entry : top ? top->value_or(Directory()) : Directory()) {
            const auto name = FileName::parse(entry.name);
            const auto isThisOne = [&](const KeyFile& file) {
                return contentHash(file.text.toUtf8()) == name->hash;
            };
            if (name && name->kind == FileKind::Key && std::ranges::any_of(change.removed, isThisOne)) {
                steps.push_back(folder.remove(entry.name));
            }
        }
        top ? runInOrder(steps, handler) : handler(top.error());
    });
}

void FileRemote::countChunks(const RemoteBinding& binding, const std::vector<BlobId>& blobs,
                             ReplyHandler<std::vector<int>> handler) {
    chunks_.count(binding, blobs, handler);
}

void FileRemote::putChunk(const RemoteBinding& binding, const BlobId& blob, int chunk,
                          const QByteArray& bytes, qint64 bytesToFollow, ReplyHandler<Done> handler) {
    chunks_.put(binding, blob, chunk, bytes, bytesToFollow, handler);
}

void FileRemote::getChunk(const RemoteBinding& binding, const BlobId& blob, int chunk, qint64 size,
                          ReplyHandler<QByteArray> handler) {
    chunks_.get(binding, blob, chunk, size, handler);
}

void FileRemote::dropBlobs(const RemoteBinding& binding, const UnwantedBlobs& blobs,
                           ReplyHandler<Done> handler) {
    chunks_.drop(binding, blobs, handler);
}

} // namespace satchel
