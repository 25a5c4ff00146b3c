#include "sync/remotes/satchel_remote.h"

#include "sync/remotes/satchel_replies.h"
#include "sync/remotes/sealed_envelopes.h"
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
    return {"PUT", documentTarget(operation.document), headers, serialize(toJson(operation.envelope))};
}

HttpRequest batchRequest(std::span<const Operation> batch) {
    QJsonArray operations;
    for (const Operation& operation : batch) {
        QJsonObject json{{u"id"_s, operation.document.text()}, {u"key"_s, operation.id.text()}};
        if (operation.base) {
            json["ifMatch"_L1] = operation.base->text;
        } else {
            json["ifNoneMatch"_L1] = "*"_L1;
        }
        json["envelope"_L1] = toJson(operation.envelope);
        operations.append(json);
    }
    return {
        "POST", api::root + QByteArray("batch"), {}, serialize(QJsonObject{{u"operations"_s, operations}})};
}

QJsonArray blobList(const std::vector<BlobId>& blobs) {
    QJsonArray ids;
    std::ranges::transform(blobs, std::back_inserter(ids), &BlobId::text);
    return ids;
}

// The same key and envelope give the same sealed bytes, so a retry still repeats itself.
std::vector<Operation> sealAll(const KeyRing& keys, std::vector<Operation> batch) {
    for (Operation& operation : batch) {
        operation.envelope = seal(keys, operation.document, operation.envelope);
    }
    return batch;
}

} // namespace

SatchelRemote::SatchelRemote(std::unique_ptr<Transport> transport, Token token, const KeyRing& keys,
                             const Clock& clock)
    : transport_(std::move(transport)), token_(std::move(token)), keys_(keys), clock_(clock) {}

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

RemoteTraits SatchelRemote::traits() const {
    return {};
}

void SatchelRemote::push(const Link& link, std::span<const Operation> batch,
                         ReplyHandler<std::vector<Verdict>> handler) {
    const std::vector plain(batch.begin(), batch.end());
    const auto sent = link.encryption == Encryption::Off ? plain : sealAll(keys_, plain);
    send(link, sent.size() == 1 ? putRequest(sent.front()) : batchRequest(sent),
         [handler, sent](const Exchange& exchange) {
             handler(sent.size() == 1 ? readPutReply(exchange, sent.front())
                                      : readBatchReply(exchange, sent));
         });
}

void SatchelRemote::pull(const Link& link, ReplyHandler<Page> handler) {
    send(link, {"GET", feedTarget(link)},
         [this, handler, encryption = link.encryption](const Exchange& exchange) {
             auto page = readPageReply(exchange);
             for (RemoteDocument& version :
                  page ? std::exchange(page->documents, {}) : std::vector<RemoteDocument>()) {
                 auto opened = unseal(keys_, encryption, std::move(version));
                 opened ? page->documents.push_back(*std::move(opened))
                        : page->refusals.push_back(opened.error());
             }
             handler(std::move(page));
         });
}

void SatchelRemote::fetch(const Link& link, const DocumentId& document, ReplyHandler<Lookup> handler) {
    send(link, {"GET", documentTarget(document)},
         [this, handler, document, encryption = link.encryption](const Exchange& exchange) {
             const auto lookup = readLookupReply(exchange, document);
             if (!lookup || !lookup->document) {
                 handler(lookup);
             } else if (const auto opened = unseal(keys_, encryption, *lookup->document)) {
                 handler(Lookup{*opened, lookup->mark});
             } else {
                 handler(Lookup{std::nullopt, lookup->mark, opened.error()});
             }
         });
}

void SatchelRemote::waitForNews(const Link& link, ReplyHandler<Cursor> handler) {
    const QByteArray target = feedTarget(link) + "&limit=0&wait=" + QByteArray::number(longPollWait.count());
    const auto read = [handler](const Exchange& exchange) {
        const auto page = readPageReply(exchange);
        handler(page ? Reply<Cursor>(Cursor{page->mark->text()}) : page.error());
    };
    send(link, {"GET", target}, read, longPollWait + stallLimit);
}

bool SatchelRemote::tidy(const Link& /*link*/, ReplyHandler<Done> /*handler*/) {
    return false;
}

void SatchelRemote::listKeys(const Link& link, ReplyHandler<RemoteKeys> handler) {
    send(link, {"GET", api::root + QByteArray("keys")},
         [handler](const Exchange& exchange) { handler(readKeysReply(exchange)); });
}

void SatchelRemote::changeKeys(const Link& link, const KeyChange& change, ReplyHandler<Done> handler) {
    const QJsonObject body{{u"add"_s, toJson(change.added)}, {u"remove"_s, toJson(change.removed)}};
    send(link, {"POST", api::root + QByteArray("keys"), {}, serialize(body)},
         [handler](const Exchange& exchange) {
             const auto keys = readKeysReply(exchange);
             handler(keys ? Reply<Done>(Done{}) : keys.error());
         });
}

void SatchelRemote::countChunks(const Link& link, const std::vector<BlobId>& blobs,
                                ReplyHandler<std::vector<int>> handler) {
    send(link,
         {"POST", api::root + QByteArray("blobs"), {}, serialize(QJsonObject{{u"blobs"_s, blobList(blobs)}})},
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

void SatchelRemote::getChunk(const Link& link, const BlobId& blob, int chunk, qint64 size,
                             ReplyHandler<QByteArray> handler) {
    send(link, {"GET", chunkTarget(blob, chunk)},
         [handler, size](const Exchange& exchange) { handler(readChunkReply(exchange, size)); });
}

void SatchelRemote::dropBlobs(const Link& link, const UnwantedBlobs& blobs, ReplyHandler<Done> handler) {
    QJsonObject body{{u"blobs"_s, blobList(blobs.names)}};
    if (blobs.plainToKeep) {
        body["allPlainBut"_L1] = blobList(*blobs.plainToKeep);
    }
    send(link, {"POST", api::root + QByteArray("unwanted-blobs"), {}, serialize(body)},
         [handler](const Exchange& exchange) { handler(readDroppedReply(exchange)); });
}

} // namespace satchel
