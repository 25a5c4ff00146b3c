#include "sync/remotes/satchel/satchel_replies.h"

#include "sync/support/json.h"

namespace satchel {
namespace {

using Kind = Failure::Kind;

constexpr qsizetype maxDetailLength = 300;

QString explanation(const QJsonObject& problem) {
    return problem["detail"_L1].toString(problem["title"_L1].toString()).left(maxDetailLength);
}

Failure brokenReply() {
    return {Kind::Unknown, Message::tr("The server's reply was incomplete, or not a Satchel server's.")};
}

Failure failureOf(int status, const QJsonObject& body) {
    const auto problem = parseProblem(body);
    if (status == 401 || status == 403) {
        return {Kind::SignedOut, Message::tr("The server has signed this device out. Sign in again.")};
    }
    if (problem == Problem::HistoryDiverged) {
        return {Kind::Diverged, Message::tr("The server has lost changes that it had confirmed.")};
    }
    if (problem == Problem::QuotaExceeded) {
        return {Kind::Blocked, Message::tr("Your space on the server is used up. Delete notes and empty the "
                                           "trash, or ask whoever runs the server for more.")};
    }
    if (problem == Problem::DiskFull) {
        return {Kind::Blocked, Message::tr("The server's disk is full. Tell whoever runs the server.")};
    }
    if (problem) {
        return {Kind::Unknown, Message::tr("The server answered %1: %2").arg(status).arg(explanation(body))};
    }
    return status >= 300 ? Failure{Kind::Unknown, explainStatus(status)} : brokenReply();
}

QJsonObject bodyOf(const Exchange& exchange) {
    return exchange.response ? parseObject(exchange.response->body).value_or(QJsonObject()) : QJsonObject();
}

int statusOf(const Exchange& exchange) {
    return exchange.response ? exchange.response->status : 0;
}

Failure failureOf(const Exchange& exchange, const QJsonObject& body) {
    if (!exchange.response) {
        return unanswered(exchange.response.error());
    }
    const HttpResponse& response = *exchange.response;
    Failure failure = failureOf(response.status, body);
    const bool isGateway = response.status >= 500 && response.status != 511;
    if (isWebPage(response) && response.status / 100 != 3 && !isGateway) {
        failure = {Kind::Unknown,
                   Message::tr("A web page answered instead of the Satchel server (%1). Sign in to "
                               "the network if it asks for that, or check the server's address.")
                       .arg(response.status)};
    }
    failure.retryAfter = retryAfter(response.headers, exchange.now);
    return failure;
}

std::optional<CommitMark> markOf(const QJsonValue& json) {
    return CommitMark::parse(json.toString());
}

std::optional<RemoteKeys> keysIn(const QJsonObject& body) {
    const auto files = parseKeyFiles(body["keys"_L1]);
    return files ? std::optional(RemoteKeys{*files, !files->empty()}) : std::nullopt;
}

// None where the reply leaves the operation's outcome unknown.
std::optional<PushResult> pushResultOf(int status, const QJsonObject& body, const Operation& operation) {
    if (status / 100 == 2) {
        const ETag etag{body["etag"_L1].toString()};
        const auto mark = markOf(body["mark"_L1]);
        if (body["id"_L1] != operation.document.text() ||
            body["revision"_L1] != operation.envelope.revision.text() || etag.text.isEmpty() || !mark) {
            return std::nullopt;
        }
        return Accepted{etag, mark,
                        std::pair(Cursor{body["previousMark"_L1].toString()}, Cursor{mark->text()}),
                        Duration(body["pauseMilliseconds"_L1].toInt())};
    }
    if (status == 413) {
        return Rejected{tooLargeForServer()};
    }
    const auto problem = parseProblem(body);
    if (problem == Problem::StaleBase || problem == Problem::EncryptionRequired ||
        problem == Problem::KeyReused || problem == Problem::NoSuchDocument ||
        problem == Problem::NoSuchChunk) {
        return Stale{};
    }
    if (problem == Problem::InvalidDocument) {
        return Rejected{operation.hasLongAncestry()
                            ? Message::tr("The server is too old for a note with so many versions. Ask "
                                          "whoever runs it to update it, and then send the note again.")
                            : explanation(body)};
    }
    // A smaller write may still fit, so this one holds up only itself.
    if (problem == Problem::QuotaExceeded) {
        return failureOf(status, body);
    }
    return std::nullopt;
}

} // namespace

Reply<QJsonObject> readBody(const Exchange& exchange) {
    const QJsonObject body = bodyOf(exchange);
    if (statusOf(exchange) / 100 != 2 || body.isEmpty()) {
        return failureOf(exchange, body);
    }
    return body;
}

Reply<std::vector<PushResult>> readPutReply(const Exchange& exchange, const Operation& operation) {
    const QJsonObject body = bodyOf(exchange);
    const int status = statusOf(exchange);
    if (auto pushResult = pushResultOf(status, body, operation)) {
        return std::vector{std::move(*pushResult)};
    }
    // Reading the document is safe whoever said this, and fails in its turn if it was not the server.
    const bool doubtsBase = status == 404 || status == 410 || status == 412;
    if (doubtsBase && !parseProblem(body) && !isWebPage(*exchange.response)) {
        return std::vector<PushResult>{Stale{}};
    }
    return failureOf(exchange, body);
}

Reply<std::vector<PushResult>> readBatchReply(const Exchange& exchange, std::span<const Operation> batch) {
    if (statusOf(exchange) == 413) {
        return Failure{Kind::BatchTooLarge, tooLargeForServer()};
    }
    const auto body = readBody(exchange);
    if (!body) {
        return body.error();
    }
    const QJsonArray results = (*body)["results"_L1].toArray();
    if (results.size() != std::ssize(batch)) {
        return brokenReply();
    }
    std::vector<PushResult> pushResults;
    for (const Operation& operation : batch) {
        const QJsonValue result = results[std::ssize(pushResults)];
        if (result["key"_L1] != operation.id.text()) {
            return brokenReply();
        }
        const int status = result["status"_L1].toInt();
        const QJsonObject answer = result["body"_L1].toObject();
        const auto decided = pushResultOf(status, answer, operation);
        pushResults.push_back(decided ? *decided : failureOf(status, answer));
    }
    return pushResults;
}

Reply<Page> readPageReply(const Exchange& exchange) {
    const auto body = readBody(exchange);
    if (!body) {
        return body.error();
    }
    Page page{.cursor = {(*body)["cursor"_L1].toString()},
              .more = (*body)["more"_L1].toBool(),
              .mark = markOf((*body)["mark"_L1])};
    const auto keys = keysIn(*body);
    if (!keys || page.cursor.text.isEmpty() || !page.mark || !(*body)["documents"_L1].isArray()) {
        return brokenReply();
    }
    page.keys = *keys;
    for (const QJsonArray documents = (*body)["documents"_L1].toArray(); const auto& json : documents) {
        auto document = parseRemoteDocument(json);
        if (!document) {
            return brokenReply();
        }
        page.documents.push_back(std::move(*document));
    }
    return page;
}

Reply<Lookup> readLookupReply(const Exchange& exchange, const DocumentId& document) {
    if (statusOf(exchange) == 404 && parseProblem(bodyOf(exchange)) == Problem::NoSuchDocument) {
        return Lookup{};
    }
    const auto body = readBody(exchange);
    if (!body) {
        return body.error();
    }
    Lookup lookup{parseRemoteDocument(*body), markOf((*body)["mark"_L1])};
    if (!lookup.document || lookup.document->id != document || !lookup.mark) {
        return brokenReply();
    }
    return lookup;
}

Reply<RemoteKeys> readKeysReply(const Exchange& exchange) {
    const auto body = readBody(exchange);
    if (!body) {
        return body.error();
    }
    const auto keys = keysIn(*body);
    return keys && body->contains("keys"_L1) ? Reply<RemoteKeys>(*keys) : brokenReply();
}

Reply<Done> readDroppedReply(const Exchange& exchange) {
    const auto body = readBody(exchange);
    return !body ? body.error() : body->contains("dropped"_L1) ? Reply<Done>(Done{}) : brokenReply();
}

Reply<std::vector<int>> readCountReply(const Exchange& exchange, const std::vector<BlobId>& blobs) {
    const auto body = readBody(exchange);
    if (!body) {
        return body.error();
    }
    const QJsonObject chunks = (*body)["chunks"_L1].toObject();
    std::vector<int> counts;
    for (const BlobId& blob : blobs) {
        if (counts.emplace_back(chunks[blob.text].toInt(-1)) < 0) {
            return brokenReply();
        }
    }
    return counts;
}

Reply<Done> readStoredReply(const Exchange& exchange, const QByteArray& digest) {
    if (statusOf(exchange) == 413) {
        return Failure{
            Kind::Unknown,
            Message::tr(
                "Attachments travel in parts of 1 MB, which the server, or a proxy on the way, refuses.")};
    }
    const auto body = readBody(exchange);
    if (!body) {
        return body.error();
    }
    return (*body)["sha256"_L1] == QLatin1StringView(digest) ? Reply<Done>(Done{}) : brokenReply();
}

Reply<QByteArray> readChunkReply(const Exchange& exchange, qint64 size) {
    if (statusOf(exchange) == 200 && exchange.response->body.size() == size) {
        return exchange.response->body;
    }
    if (parseProblem(bodyOf(exchange)) == Problem::NoSuchChunk) {
        return Failure{Kind::Unknown, Message::tr("A part of it was damaged on the server. A device that has "
                                                  "the file will send that again.")};
    }
    return failureOf(exchange, bodyOf(exchange));
}

} // namespace satchel
