#include "tests/sim/wire_checks.h"

#include "sync/remotes/satchel/sealed_envelopes.h"
#include "sync/support/json.h"
#include "tests/sim/attachments.h"
#include "tests/sim/file_faults.h"
#include "tests/support/retired_keys.h"

namespace satchel::test {
namespace {

bool writesDocuments(const HttpRequest& request) {
    return isWrite(request) && (request.target.contains("/documents/") || request.target.endsWith("/batch"));
}

// A PUT, as a batch of one would have put it.
QJsonArray operationsIn(const HttpRequest& request) {
    if (!writesDocuments(request)) {
        return {};
    }
    const QJsonObject body = parseObject(request.body).value_or(QJsonObject());
    if (request.method != "PUT") {
        return body["operations"_L1].toArray();
    }
    return {QJsonObject{{u"id"_s, QString::fromLatin1(request.target.split('/').last())},
                        {u"key"_s, unquote(request.headers["idempotency-key"])},
                        {u"envelope"_s, body}}};
}

QJsonArray resultsIn(const HttpRequest& request, const HttpResponse& response) {
    if (request.method != "PUT") {
        return parseObject(response.body).value_or(QJsonObject()).value("results"_L1).toArray();
    }
    return {QJsonObject{{u"key"_s, unquote(request.headers["idempotency-key"])},
                        {u"status"_s, response.status},
                        {u"replayed"_s, response.headers.contains("idempotent-replayed")}}};
}

} // namespace

std::map<DocumentId, Envelope> WatchedServer::documents() {
    return must(fleet_.serverDatabase().read([](Transaction& sql) {
        std::map<DocumentId, Envelope> stored;
        Rows rows = sql.query("SELECT id, envelope FROM documents");
        DocumentId id;
        for (QByteArray json; rows.nextInto(id, json);) {
            stored[id] = must(parseEnvelope(parseObject(json).value()));
        }
        return stored;
    }));
}

bool WatchedServer::descends(const DocumentId& document, const RevisionId& revision,
                             const RevisionId& ancestor) {
    return must(fleet_.serverDatabase().read([&](Transaction& sql) {
        const ParentLookup parents = [&](const RevisionId& id) {
            return sql
                .value<RevisionIds>("SELECT parents FROM revisions WHERE owner = 1 AND id = ? AND document = "
                                    "(SELECT first_sequence FROM documents WHERE owner = 1 AND id = ?)",
                                    id, document)
                .value_or(RevisionIds());
        };
        return compare(parents, revision, ancestor) == Order::Newer;
    }));
}

HttpResponse WatchedServer::handle(const HttpRequest& request) {
    if (!writesDocuments(request) || fleet_.kind() != RemoteKind::Server) {
        return fleet_.handle(request);
    }
    const auto before = documents();
    HttpResponse response = fleet_.handle(request);
    const QJsonArray operations = operationsIn(request);
    const QJsonArray results = resultsIn(request, response);
    for (qsizetype index = 0; index < results.size(); ++index) {
        if (results[index]["status"_L1].toInt() / 100 != 2 || results[index]["replayed"_L1].toBool()) {
            continue;
        }
        ensure(applied_.insert(results[index]["key"_L1].toString()).second,
               u"an operation was applied twice"_s);
        const auto id = DocumentId::parse(operations[index]["id"_L1].toString()).value();
        if (const auto replaced = before.find(id); replaced != before.end()) {
            QJsonObject json = operations[index]["envelope"_L1].toObject();
            json.remove("ancestry"_L1);
            const Envelope written = must(parseEnvelope(json));
            // A version that is plain or under a retired key is not believed, and its own device sends it
            // again.
            const bool isSealing = written.key && (replaced->second.key != written.key ||
                                                   written.revision == replaced->second.revision);
            ensure(isSealing || descends(id, written.revision, replaced->second.revision),
                   u"a write replaced a version that it was not made from"_s);
        }
    }
    return response;
}

Markers WatchedServer::markers() {
    Markers found;
    for (const auto& [id, envelope] : documents()) {
        const auto opened = unseal(allKeys(fleet_), {.encryption = Encryption::Starting}, {id, {}, envelope});
        found = found |
                markersIn(decodePayload({}, std::nullopt, opened->envelope.payload.toUtf8()).value().content);
    }
    return found;
}

bool WatchedServer::holdsPlainText() {
    const auto chunks = must(fleet_.serverDatabase().read(
        [](Transaction& sql) { return sql.column<QByteArray>("SELECT bytes FROM chunks"); }));
    return fleet_.dav().holds(R"("fields")") || fleet_.dav().holds(attachedText.toByteArray()) ||
           std::ranges::any_of(chunks,
                               [](const QByteArray& chunk) { return chunk.contains(attachedText); }) ||
           std::ranges::any_of(documents(), [](const auto& document) { return !document.second.key; });
}

bool WatchedServer::holdsDataUnderOtherThan(const KeyRing& keys) {
    const KeyRing all = allKeys(fleet_);
    return std::ranges::any_of(all.all(), [&](const LibraryKey& key) {
        return key.version() < keys.version() && holdsDataUnder(fleet_, key);
    });
}

void WatchedServer::restore(const Backup& backup) {
    fleet_.restoreServer(backup.file);
    applied_ = backup.applied;
    fleet_.dav().restore(backup.files);
}

void RetryCheck::sent(const HttpRequest& request, Time now) {
    if (request.target.endsWith("/blobs")) {
        askedAbout_[parseObject(request.body).value().value("blobs"_L1)[0].toString()] = now;
    }
    for (const QJsonArray operations = operationsIn(request); const auto& operation : operations) {
        const QJsonValue envelope = operation["envelope"_L1];
        const auto asked = askedAbout_.find(envelope["ancestry"_L1][0]["blob"_L1].toString());
        const Attempt attempt{operation["key"_L1].toString(), envelope,
                              asked == askedAbout_.end() ? now : asked->second};
        const Attempt& first = unanswered_.try_emplace(operation["id"_L1].toString(), attempt).first->second;
        ensure(first.key == attempt.key && first.envelope == attempt.envelope,
               u"a retry did not repeat its key and bytes"_s);
    }
    reached(now);
}

void RetryCheck::answered(const HttpRequest& request, const HttpResponse& response) {
    if (response.status == 410) {
        forget();
    }
    for (const QJsonArray results = resultsIn(request, response); const auto& result : results) {
        if (result["status"_L1].toInt() < 500) {
            std::erase_if(unanswered_,
                          [&](const auto& entry) { return entry.second.key == result["key"_L1].toString(); });
        }
    }
}

void RetryCheck::reached(Time now) {
    std::erase_if(unanswered_,
                  [now](const auto& entry) { return now - entry.second.first > api::keyLifetime / 2; });
}

} // namespace satchel::test
