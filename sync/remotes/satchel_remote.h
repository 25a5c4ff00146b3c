#pragma once

#include "sync/engine/remote.h"
#include "sync/remotes/transport.h"

namespace satchel {

// The client's side of docs/protocol.md.
class SatchelRemote final : public Remote {
public:
    SatchelRemote(std::unique_ptr<Transport> transport, Token token, const Clock& clock);

    void push(const Link& link, std::span<const Operation> batch,
              ReplyHandler<std::vector<Verdict>> handler) override;
    void pull(const Link& link, ReplyHandler<Page> handler) override;
    void fetch(const Link& link, const DocumentId& document, ReplyHandler<Lookup> handler) override;
    void waitForNews(const Link& link, ReplyHandler<Cursor> handler) override;
    void countChunks(const Link& link, const std::vector<BlobId>& blobs,
                     ReplyHandler<std::vector<int>> handler) override;
    void putChunk(const Link& link, const BlobId& blob, int chunk, const QByteArray& bytes,
                  ReplyHandler<Done> handler) override;
    void getChunk(const Link& link, const Blob& blob, int chunk, ReplyHandler<QByteArray> handler) override;

private:
    template <class Read>
    void send(const Link& link, HttpRequest request, Read read, Duration patience = stallLimit);

    std::unique_ptr<Transport> transport_;
    Token token_;
    const Clock& clock_;
};

} // namespace satchel
