#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/engine/remote.h"
#include "sync/remotes/base/transport.h"

namespace satchel {

// The client's side of docs/protocol.md.
class SatchelRemote final : public Remote {
public:
    SatchelRemote(std::unique_ptr<Transport> transport, Token token, const KeyRing& keys, const Clock& clock);

    RemoteTraits traits() const override;
    void push(const RemoteBinding& binding, std::span<const Operation> batch,
              ReplyHandler<std::vector<PushResult>> handler) override;
    void whileRemoteWorks(const std::function<void()>& proceed) override { transport_->afterUpload(proceed); }
    void pull(const RemoteBinding& binding, ReplyHandler<Page> handler) override;
    void fetch(const RemoteBinding& binding, const DocumentId& document,
               ReplyHandler<Lookup> handler) override;
    void waitForNews(const RemoteBinding& binding, ReplyHandler<Cursor> handler) override;
    bool cleanUp(const RemoteBinding& binding, ReplyHandler<Done> handler) override;
    void listKeys(const RemoteBinding& binding, ReplyHandler<RemoteKeys> handler) override;
    void changeKeys(const RemoteBinding& binding, const KeyChange& change,
                    ReplyHandler<Done> handler) override;
    void countChunks(const RemoteBinding& binding, const std::vector<BlobId>& blobs,
                     ReplyHandler<std::vector<int>> handler) override;
    void putChunk(const RemoteBinding& binding, const BlobId& blob, int chunk, const QByteArray& bytes,
                  qint64 bytesToFollow, ReplyHandler<Done> handler) override;
    void getChunk(const RemoteBinding& binding, const BlobId& blob, int chunk, qint64 size,
                  ReplyHandler<QByteArray> handler) override;
    void dropBlobs(const RemoteBinding& binding, const UnwantedBlobs& blobs,
                   ReplyHandler<Done> handler) override;

private:
    template <class Read>
    void send(const RemoteBinding& binding, HttpRequest request, Read read, Duration patience = stallLimit);
    void pushInParts(const RemoteBinding& binding, const Operation& operation,
                     const ReplyHandler<std::vector<PushResult>>& handler);

    std::unique_ptr<Transport> transport_;
    Token token_;
    const KeyRing& keys_;
    const Clock& clock_;
};

} // namespace satchel
