#include "sync/remotes/satchel/satchel_remote.h"

#include "sync/remotes/satchel/ancestry_upload.h"
#include "sync/remotes/satchel/satchel_replies.h"
#include "sync/remotes/satchel/sealed_envelopes.h"
#include "sync/store/blobs.h"
#include "sync/support/json.h"

namespace satchel {
namespace {

// Shorter than the 30 s and 60 s after which proxies commonly cut an idle request.
constexpr std::chrono::seconds longPollWait = 25s;

QByteArray documentTarget(const DocumentId& document) {
    return api::root + ("documents/" + document.text().toLatin1());
}

QByteArray feedTarget(const RemoteBinding& binding) {
    return api::root + ("changes?cursor=" + QUrl::toPercentEncoding(binding.cursor.value_or(Cursor()).text));
}

QByteArray chunkTarget(const BlobId& blob, int chunk) {
    return api::root + ("blobs/" + blob.text.toLatin1() + '/' + QByteArray::number(chunk));
}

HttpRequest putRequest(const Operation& operation, const QJsonObject& envelope) {
    Headers headers{{"idempotency-key", quote(operation.id.text())}};
    if (operation.base) {
        headers["if-match"] = quote(operation.base->text);
    } else {
        headers["if-none-match"] = "*";
    }
    return {"PUT", documentTarget(operation.document), headers, serialize(envelope)};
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

// The server lists a document again when it has dropped a damaged chunk of one of its blobs.
std::function<void(StoreTransaction&)> recheckingBlobs(const std::vector<RemoteDocument>& versions) {
    std::vector<DocumentId> users;
    for (const RemoteDocument& version : versions) {
        if (!version.envelope.blobs.empty()) {
            users.push_back(version.id);
        }
    }
    return [users](StoreTransaction& store) {
        for (const DocumentId& document : users) {
            Blobs(store).recheckUsedBy(document);
        }
    };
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
void SatchelRemote::send(const RemoteBinding& binding, HttpRequest request, Read read, Duration patience) {
    request.headers["authorization"] = "Bearer " + token_.text.toLatin1();
    request.headers[api::userHeader] = QUrl::toPercentEncoding(binding.account.user);
    if (binding.seen) {
        request.headers[api::seenHeader] = binding.seen->text().toLatin1();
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

void SatchelRemote::push(const RemoteBinding& binding, std::span<const Operation> batch,
                         ReplyHandler<std::vector<PushResult>> handler) {
    const std::vector plain(batch.begin(), batch.end());
    const auto sent = binding.encryption == Encryption::Off ? plain : sealAll(keys_, plain);
    if (sent.front().hasLongAncestry()) {
        pushInParts(binding, sent.front(), handler);
        return;
    }
    send(binding,
         sent.size() == 1 ? putRequest(sent.front(), toJson(sent.front().envelope)) : batchRequest(sent),
         [handler, sent](const Exchange& exchange) {
             handler(sent.size() == 1 ? readPutReply(exchange, sent.front())
                                      : readBatchReply(exchange, sent));
         });
}

void SatchelRemote::pushInParts(const RemoteBinding& binding, const Operation& operation,
                                const ReplyHandler<std::vector<PushResult>>& handler) {
    const auto sent = std::make_shared<const Operation>(operation);
    uploadAncestry(
        *this, binding, operation.envelope.ancestry, [=, this](const Reply<QJsonArray>& references) {
            if (references) {
                Envelope bare = sent->envelope;
                bare.ancestry.clear();
                QJsonObject envelope = toJson(bare);
                envelope["ancestry"_L1] = *references;
                send(binding, putRequest(*sent, envelope),
                     [handler, sent](const Exchange& exchange) { handler(readPutReply(exchange, *sent)); });
            } else if (references.error().kind == Failure::Kind::Blocked) {
                // A smaller write may still fit, so this one holds up only itself.
                handler(std::vector<PushResult>{references.error()});
            } else {
                handler(references.error());
            }
        });
}

void SatchelRemote::pull(const RemoteBinding& binding, ReplyHandler<Page> handler) {
    // A new device can show these long before the feed has come to them.
    const QByteArray newestFirst = binding.cursor ? "" : "&newest=100";
    send(binding, {"GET", feedTarget(binding) + newestFirst},
         [this, handler, binding](const Exchange& exchange) {
             auto page = readPageReply(exchange);
             for (RemoteDocument& version :
                  page ? std::exchange(page->documents, {}) : std::vector<RemoteDocument>()) {
                 auto opened = unseal(keys_, binding, std::move(version));
                 opened ? page->documents.push_back(*std::move(opened))
                        : page->refusals.push_back(opened.error());
             }
             if (page) {
                 page->alongside = recheckingBlobs(page->documents);
             }
             handler(std::move(page));
         });
}

void SatchelRemote::fetch(const RemoteBinding& binding, const DocumentId& document,
                          ReplyHandler<Lookup> handler) {
    send(binding, {"GET", documentTarget(document)},
         [this, handler, document, binding](const Exchange& exchange) {
             const auto lookup = readLookupReply(exchange, document);
             if (!lookup || !lookup->document) {
                 handler(lookup);
             } else if (const auto opened = unseal(keys_, binding, *lookup->document)) {
                 handler(Lookup{*opened, lookup->mark});
             } else {
                 handler(Lookup{std::nullopt, lookup->mark, opened.error()});
             }
         });
}

void SatchelRemote::waitForNews(const RemoteBinding& binding, ReplyHandler<Cursor> handler) {
    const QByteArray target =
        feedTarget(binding) + "&limit=0&wait=" + QByteArray::number(longPollWait.count());
    const auto read = [handler](const Exchange& exchange) {
        const auto page = readPageReply(exchange);
        handler(page ? Reply<Cursor>(Cursor{page->mark->text()}) : page.error());
    };
    send(binding, {"GET", target}, read, longPollWait + stallLimit);
}

bool SatchelRemote::cleanUp(const RemoteBinding& /*binding*/, ReplyHandler<Done> /*handler*/) {
    return false;
}

void SatchelRemote::listKeys(const RemoteBinding& binding, ReplyHandler<RemoteKeys> handler) {
    send(binding, {"GET", api::root + QByteArray("keys")},
         [handler](const Exchange& exchange) { handler(readKeysReply(exchange)); });
}

void SatchelRemote::changeKeys(const RemoteBinding& binding, const KeyChange& change,
                               ReplyHandler<Done> handler) {
    const QJsonObject body{{u"add"_s, toJson(change.added)}, {u"remove"_s, toJson(change.removed)}};
    send(binding, {"POST", api::root + QByteArray("keys"), {}, serialize(body)},
         [handler](const Exchange& exchange) {
             const auto keys = readKeysReply(exchange);
             handler(keys ? Reply<Done>(Done{}) : keys.error());
         });
}

void SatchelRemote::countChunks(const RemoteBinding& binding, const std::vector<BlobId>& blobs,
                                ReplyHandler<std::vector<int>> handler) {
    send(binding,
         {"POST", api::root + QByteArray("blobs"), {}, serialize(QJsonObject{{u"blobs"_s, blobList(blobs)}})},
         [handler, blobs](const Exchange& exchange) { handler(readCountReply(exchange, blobs)); });
}

void SatchelRemote::putChunk(const RemoteBinding& binding, const BlobId& blob, int chunk,
                             const QByteArray& bytes, qint64 bytesToFollow, ReplyHandler<Done> handler) {
    const QByteArray digest = chunkDigest(bytes);
    send(binding,
         {"PUT",
          chunkTarget(blob, chunk) + "?sha256=" + digest + "&following=" + QByteArray::number(bytesToFollow),
          {{"content-type", "application/octet-stream"}},
          bytes},
         [handler, digest](const Exchange& exchange) { handler(readStoredReply(exchange, digest)); });
}

void SatchelRemote::getChunk(const RemoteBinding& binding, const BlobId& blob, int chunk, qint64 size,
                             ReplyHandler<QByteArray> handler) {
    send(binding, {"GET", chunkTarget(blob, chunk)},
         [handler, size](const Exchange& exchange) { handler(readChunkReply(exchange, size)); });
}

void SatchelRemote::dropBlobs(const RemoteBinding& binding, const UnwantedBlobs& blobs,
                              ReplyHandler<Done> handler) {
    QJsonObject body{{u"blobs"_s, blobList(blobs.names)}};
    if (blobs.plainToKeep) {
        body["allPlainBut"_L1] = blobList(*blobs.plainToKeep);
    }
    send(binding, {"POST", api::root + QByteArray("unwanted-blobs"), {}, serialize(body)},
         [handler](const Exchange& exchange) { handler(readDroppedReply(exchange)); });
}

} // namespace satchel
