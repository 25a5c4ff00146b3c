#include "sync/remotes/satchel_remote.h"

#include "sync/remotes/satchel_replies.h"
#include "sync/support/json.h"

namespace satchel {
namespace {

// Shorter than the 30 s and 60 s after which proxies commonly cut an idle request.
constexpr std::chrono::seconds longPollWait = 25s;

QByteArray documentTarget(const DocumentId& document) {
    return api::root + ("documents/" + document.text().toLatin1());
}

QByteArray feedTarget(const Link& link) {
    return api::root + ("changes?cursor=" + QUrl::toPercentEncoding(link.cursor.value_or(Cursor()).text));
}

QByteArray chunkTarget(const BlobId& blob, int chunk) {
    return api::root + ("blobs/" + blob.text.toLatin1() + '/' + QByteArray::number(chunk));
}

HttpRequest putRequest(const Operation& operation) {
    Headers headers{{"idempotency-key", quote(operation.id.text())}};
    if (operation.base) {
        headers["if-match"] = quote(operation.base->text);
    } else {
        headers["if-none-match"] = "*";
    }
    return {"PUT", documentTarget(operation.document), headers, operation.envelope};
}

HttpRequest batchRequest(std::span<const Operation> batch) {
    QByteArrayList operations;
    for (const Operation& operation : batch) {
        QJsonObject json{{u"id"_s, operation.document.text()}, {u"key"_s, operation.id.text()}};
        if (operation.base) {
            json["ifMatch"_L1] = operation.base->text;
        } else {
            json["ifNoneMatch"_L1] = "*"_L1;
        }
        // The frozen bytes go in as they are.
        operations.append(serialize(json).chopped(1) + R"(,"envelope":)" + operation.envelope + '}');
    }
    return {"POST", api::root + QByteArray("batch"), {}, R"({"operations":[)" + operations.join(',') + "]}"};
}

} // namespace

SatchelRemote::SatchelRemote(std::unique_ptr<Transport> transport, Token token, const Clock& clock)
    : transport_(std::move(transport)), token_(std::move(token)), clock_(clock) {}

template <class Read>
void SatchelRemote::send(const Link& link, HttpRequest request, Read read, Duration patience) {
    request.headers["authorization"] = "Bearer " + token_.text.toLatin1();
    request.headers[api::userHeader] = QUrl::toPercentEncoding(link.account.user);
    if (link.seen) {
        request.headers[api::seenHeader] = link.seen->text().toLatin1();
    }
    if (!request.body.isEmpty() && !request.headers.contains("content-type")) {
        request.headers["content-type"] = "application/json";
    }
    transport_->send(request, patience, [this, read = std::move(read)](Result<HttpResponse> response) {
        read(Exchange{std::move(response), clock_.now()});
    });
}

void SatchelRemote::push(const Link& link, std::span<const Operation> batch,
                         ReplyHandler<std::vector<Verdict>> handler) {
    send(link, batch.size() == 1 ? putRequest(batch.front()) : batchRequest(batch),
         [handler, sent = std::vector(batch.begin(), batch.end())](const Exchange& exchange) {
             handler(sent.size() == 1 ? readPutReply(exchange, sent.front())
                                      : readBatchReply(exchange, sent));
         });
}

void SatchelRemote::pull(const Link& link, ReplyHandler<Page> handler) {
    send(link, {"GET", feedTarget(link)},
         [handler](const Exchange& exchange) { handler(readPageReply(exchange)); });
}

void SatchelRemote::fetch(const Link& link, const DocumentId& document, ReplyHandler<Lookup> handler) {
    send(link, {"GET", documentTarget(document)},
         [handler, document](const Exchange& exchange) { handler(readLookupReply(exchange, document)); });
}

void SatchelRemote::waitForNews(const Link& link, ReplyHandler<Cursor> handler) {
    const QByteArray target = feedTarget(link) + "&limit=0&wait=" + QByteArray::number(longPollWait.count());
    const auto read = [handler](const Exchange& exchange) {
        const auto page = readPageReply(exchange);
        handler(page ? Reply<Cursor>(Cursor{page->mark->text()}) : page.error());
    };
    send(link, {"GET", target}, read, longPollWait + stallLimit);
}

void SatchelRemote::countChunks(const Link& link, const std::vector<BlobId>& blobs,
                                ReplyHandler<std::vector<int>> handler) {
    QJsonArray ids;
    std::ranges::transform(blobs, std::back_inserter(ids), &BlobId::text);
    send(link, {"POST", api::root + QByteArray("blobs"), {}, serialize(QJsonObject{{u"blobs"_s, ids}})},
         [handler, blobs](const Exchange& exchange) { handler(readCountReply(exchange, blobs)); });
}

void SatchelRemote::putChunk(const Link& link, const BlobId& blob, int chunk, const QByteArray& bytes,
                             ReplyHandler<Done> handler) {
    const QByteArray digest = chunkDigest(bytes);
    send(link,
         {"PUT",
          chunkTarget(blob, chunk) + "?sha256=" + digest,
          {{"content-type", "application/octet-stream"}},
          bytes},
         [handler, digest](const Exchange& exchange) { handler(readStoredReply(exchange, digest)); });
}

void SatchelRemote::getChunk(const Link& link, const Blob& blob, int chunk,
                             ReplyHandler<QByteArray> handler) {
    send(link, {"GET", chunkTarget(blob.id, chunk)},
         [handler, size = blob.sizeOf(chunk)](const Exchange& exchange) {
             handler(readChunkReply(exchange, size));
         });
}

} // namespace satchel
