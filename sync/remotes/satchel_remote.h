#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/engine/remote.h"
#include "sync/remotes/transport.h"

namespace satchel {

// The client's side of docs/protocol.md.
class SatchelRemote final : public Remote {
public:
    SatchelRemote(std::unique_ptr<Transport> transport, Token token, const KeyRing& keys, const Clock& clock);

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
    template <class Read>
    void send(const Link& link, HttpRequest request, Read read, Duration patience = stallLimit);

    std::unique_ptr<Transport> transport_;
    Token token_;
    const KeyRing& keys_;
    const Clock& clock_;
};

} // namespace satchel
