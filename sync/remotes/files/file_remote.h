#pragma once

#include "sync/remotes/files/chunk_files.h"
#include "sync/remotes/files/file_feed.h"

namespace satchel {

// A library in storage that can only keep files: WebDAV, or a folder. docs/storage.md describes it.
class FileRemote final : public Remote {
public:
    FileRemote(std::unique_ptr<FileStorage> storage, Store& store, const KeyRing& keys);

    RemoteTraits traits() const override;
    void push(const Link& link, std::span<const Operation> batch,
              ReplyHandler<std::vector<Verdict>> handler) override;
    void pull(const Link& link, ReplyHandler<Page> handler) override;
    void fetch(const Link& link, const DocumentId& document, ReplyHandler<Lookup> handler) override;
    void waitForNews(const Link& link, ReplyHandler<Cursor> handler) override;
    bool tidy(const Link& link, ReplyHandler<Done> handler) override;
    void listKeys(const Link& link, ReplyHandler<RemoteKeys> handler) override;
    void changeKeys(const Link& link, const KeyChange& change, ReplyHandler<Done> handler) override;
    void countChunks(const Link& link, const std::vector<BlobId>& blobs,
                     ReplyHandler<std::vector<int>> handler) override;
    void putChunk(const Link& link, const BlobId& blob, int chunk, const QByteArray& bytes,
                  ReplyHandler<Done> handler) override;
    void getChunk(const Link& link, const BlobId& blob, int chunk, qint64 size,
                  ReplyHandler<QByteArray> handler) override;
    void dropBlobs(const Link& link, const UnwantedBlobs& blobs, ReplyHandler<Done> handler) override;

private:
    FileContext context_;
    FileFeed feed_{context_};
    ChunkFiles chunks_{context_};
    // After a chore has failed, the next waits until then.
    Duration restsUntil_{};
};

} // namespace satchel
