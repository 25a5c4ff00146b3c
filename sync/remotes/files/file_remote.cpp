#include "sync/remotes/files/file_remote.h"

#include "sync/remotes/files/upkeep.h"

namespace satchel {
namespace {

// A push of this size goes straight to the packs.
constexpr qint64 directPackBytes = 250'000;
constexpr Duration restAfterFailedChore = 1h;

} // namespace

FileRemote::FileRemote(std::unique_ptr<FileStorage> storage, Store& store, const KeyRing& keys)
    : context_{store, keys, {std::move(storage), *store.environment().random}} {}

RemoteTraits FileRemote::traits() const {
    return {.arrival = Arrival::AnyOrder, .batchOperations = 2048, .pace = 3s};
}

void FileRemote::push(const Link& link, std::span<const Operation> batch,
                      ReplyHandler<std::vector<Verdict>> handler) {
    Batch file;
    for (const Operation& operation : batch) {
        add(file, operation.document, operation.envelope);
    }
    feed_.lookAgain();
    // One long note that is being typed into stays on top, where compaction is cheap.
    const qint64 packBytes = batch.size() == 1 ? upkeep::mostRecentBytes : directPackBytes;
    context_.writeBatch(link, file, packBytes, FileContext::Check::None,
                        [handler, count = batch.size()](const Reply<Done>& written) {
                            if (written) {
                                handler(std::vector<Verdict>(count, Accepted{}));
                            } else if (count == 1 && written.error().kind == Failure::Kind::BatchTooLarge) {
                                handler(std::vector<Verdict>{Refused{written.error().message}});
                            } else {
                                handler(written.error());
                            }
                        });
}

void FileRemote::pull(const Link& link, ReplyHandler<Page> handler) {
    feed_.pull(link, handler);
}

// No write replaces another here, so there is nothing to learn before a document is sent again.
void FileRemote::fetch(const Link& /*link*/, const DocumentId& /*document*/, ReplyHandler<Lookup> handler) {
    context_.folder.list({}, [handler](const Reply<std::optional<Directory>>& top) {
        handler(top ? Reply<Lookup>(Lookup{}) : top.error());
    });
}

// Only a round can tell whether there is any, and one with nothing to do costs a single listing.
void FileRemote::waitForNews(const Link& /*link*/, ReplyHandler<Cursor> handler) {
    context_.folder.storage().waitForChange([handler] { handler(Cursor{u"unread"_s}); });
}

bool FileRemote::tidy(const Link& link, ReplyHandler<Done> handler) {
    const Clock& clock = *context_.store.environment().clock;
    if (clock.monotonic() < restsUntil_ && link.encryption != Encryption::Starting) {
        return false;
    }
    // The round's next step meets a failure of the store too, and reports it.
    const auto chore = context_.store.read([&](StoreTransaction& store) { return nextChore(store, link); });
    if (!chore || !*chore) {
        return false;
    }
    doChore(context_, link, **chore, [this, &clock, handler](const Reply<Done>& done) {
        restsUntil_ = done ? Duration() : clock.monotonic() + restAfterFailedChore;
        feed_.lookAgain();
        feed_.doubtPacks();
        handler(done);
    });
    return true;
}

void FileRemote::listKeys(const Link& /*link*/, ReplyHandler<RemoteKeys> handler) {
    context_.folder.list({}, [this, handler](const Reply<std::optional<Directory>>& top) {
        top ? context_.folder.readKeys(top->value_or(Directory()), handler) : handler(top.error());
    });
}

void FileRemote::changeKeys(const Link& link, const KeyChange& change, ReplyHandler<Done> handler) {
    feed_.lookAgain();
    LibraryFolder& folder = context_.folder;
    folder.list({}, [=, &folder](const Reply<std::optional<Directory>>& top) {
        std::vector<Step> steps;
        for (const KeyFile& file : change.added) {
            const QByteArray bytes = file.text.toUtf8();
            const QString name = folder.nameFor(FileKind::Key, ownLibrary(link), bytes);
            steps.insert(steps.end(),
                         {folder.publish(ownLibrary(link), name, bytes), folder.readBack(name, bytes)});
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

void FileRemote::countChunks(const Link& link, const std::vector<BlobId>& blobs,
                             ReplyHandler<std::vector<int>> handler) {
    chunks_.count(link, blobs, handler);
}

void FileRemote::putChunk(const Link& link, const BlobId& blob, int chunk, const QByteArray& bytes,
                          ReplyHandler<Done> handler) {
    chunks_.put(link, blob, chunk, bytes, handler);
}

void FileRemote::getChunk(const Link& /*link*/, const BlobId& blob, int chunk, qint64 size,
                          ReplyHandler<QByteArray> handler) {
    chunks_.get(blob, chunk, size, handler);
}

void FileRemote::dropBlobs(const Link& link, const UnwantedBlobs& blobs, ReplyHandler<Done> handler) {
    chunks_.drop(link, blobs, handler);
}

} // namespace satchel
