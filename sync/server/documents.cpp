#include "sync/server/documents.h"

#include "sync/server/chunks.h"
#include "sync/server/key_shelf.h"
#include "sync/server/secrets.h"
#include "sync/support/json.h"

namespace satchel::server {
namespace {

constexpr qsizetype maxPageBytes = qsizetype{2} << 20;
constexpr qsizetype bytesPerAncestor = 100;

// Every history starts here.
Mark origin() {
    return {0, u"0"_s};
}

} // namespace

Answer problem(Problem problem, const QString& detail) {
    const QJsonObject body = toJson(problem, detail);
    return {body["status"_L1].toInt(), body};
}

QString FeedPosition::text() const {
    return ancestrySince == mark.sequence ? mark.text() : mark.text() + u'.' + QString::number(ancestrySince);
}

std::optional<FeedPosition> FeedPosition::parse(const QString& text) {
    const auto mark = text.isEmpty() ? origin() : Mark::parse(text.section(u'.', 0, 0));
    if (!mark) {
        return std::nullopt;
    }
    bool isNumber = true;
    const qint64 since = text.contains(u'.') ? text.section(u'.', 1).toLongLong(&isNumber) : mark->sequence;
    if (!isNumber || since < 0 || since > mark->sequence) {
        return std::nullopt;
    }
    return FeedPosition{*mark, since};
}

Mark Documents::latestMark() {
    Mark mark = origin();
    sql_.query("SELECT sequence, stamp FROM commits WHERE owner = ? ORDER BY sequence DESC LIMIT 1", owner_)
        .nextInto(mark.sequence, mark.stamp);
    return mark;
}

bool Documents::hasCommit(const Mark& mark) {
    return mark == origin() ||
           sql_.value<QString>("SELECT stamp FROM commits WHERE owner = ? AND sequence = ?", owner_,
                               mark.sequence) == mark.stamp;
}

Answer Documents::read(const DocumentId& id) {
    Mark mark;
    QByteArray envelope;
    if (!sql_.query("SELECT sequence, stamp, envelope FROM documents WHERE owner = ? AND id = ?", owner_, id)
             .nextInto(mark.sequence, mark.stamp, envelope)) {
        return problem(Problem::NoSuchDocument);
    }
    QJsonObject body = toJson(id, mark, envelope, 0);
    body["mark"_L1] = mark.text();
    return {.body = body};
}

Answer Documents::write(const Write& write) {
    // Not stored as the key's result: the same operation is welcome once it is encrypted.
    if (!write.envelope.key && KeyShelf(sql_, owner_).isInUse()) {
        return problem(Problem::EncryptionRequired);
    }
    const QByteArray envelope = serialize(write.stored);
    const QByteArray fingerprint = digest(write.document.bytes() + digest(envelope) +
                                          serialize(satchel::toJson(write.envelope.ancestry)));
    const Time now = environment_.clock->now();

    QByteArray earlierFingerprint;
    QByteArray earlierResult;
    int earlierStatus = 0;
    if (sql_.query("SELECT fingerprint, status, result FROM operations "
                   "WHERE owner = ? AND idempotency_key = ? AND created > ?",
                   owner_, write.key, Time(now - api::keyLifetime))
            .nextInto(earlierFingerprint, earlierStatus, earlierResult)) {
        if (earlierFingerprint != fingerprint) {
            return problem(Problem::KeyReused);
        }
        return {earlierStatus, parseObject(earlierResult).value_or(QJsonObject()), true};
    }
    Answer answer = apply(write, envelope);
    sql_.run("INSERT INTO operations (owner, idempotency_key, fingerprint, status, result, created) "
             "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (owner, idempotency_key) DO UPDATE SET "
             "fingerprint = excluded.fingerprint, status = excluded.status, result = excluded.result, "
             "created = excluded.created",
             owner_, write.key, fingerprint, answer.status, serialize(answer.body), now);
    return answer;
}

Answer Documents::apply(const Write& write, const QByteArray& envelope) {
    Mark current;
    const bool exists =
        sql_.query("SELECT sequence, stamp FROM documents WHERE owner = ? AND id = ?", owner_, write.document)
            .nextInto(current.sequence, current.stamp);
    if (write.base != (exists ? std::optional(ETag{current.text()}) : std::nullopt)) {
        return problem(Problem::StaleBase);
    }
    if (exists && reusesRevision(write)) {
        return problem(Problem::InvalidDocument, u"Other content needs a new \"revision\"."_s);
    }
    const Mark previous = latestMark();
    const Mark mark{previous.sequence + 1,
                    u"%1"_s.arg(environment_.random->generate64(), 16, 16, QChar(u'0'))};
    sql_.run("INSERT INTO commits (owner, sequence, stamp) VALUES (?, ?, ?)", owner_, mark.sequence,
             mark.stamp);
    sql_.run("INSERT INTO documents (owner, id, sequence, stamp, envelope) VALUES (?, ?, ?, ?, ?) "
             "ON CONFLICT (owner, id) DO UPDATE SET sequence = excluded.sequence, stamp = excluded.stamp, "
             "envelope = excluded.envelope",
             owner_, write.document, mark.sequence, mark.stamp, envelope);
    Chunks(sql_, owner_, environment_.clock->now()).setUses(write.document, write.envelope.blobs);
    const auto addNode = [&](const Lineage& node) {
        sql_.run(
            "INSERT INTO revisions (owner, document, id, parents, sequence, seal) VALUES (?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (owner, document, id) DO UPDATE SET parents = excluded.parents, sequence = "
            "excluded.sequence, "
            "seal = excluded.seal WHERE excluded.seal NOT IN ('', revisions.seal)",
            owner_, write.document, node.revision, node.parents, mark.sequence, node.seal);
    };
    addNode({write.envelope.revision, write.envelope.parents, write.envelope.seal});
    std::ranges::for_each(write.envelope.ancestry, addNode);
    return {exists ? 200 : 201,
            {{u"id"_s, write.document.text()},
             {u"revision"_s, write.envelope.revision.text()},
             {u"etag"_s, mark.text()},
             {u"mark"_s, mark.text()},
             {u"previousMark"_s, previous.text()}}};
}

// Devices that know the id would take the new content for the old. Only another key may change its payload.
bool Documents::reusesRevision(const Write& write) {
    if (!sql_.value<bool>("SELECT 1 FROM revisions WHERE owner = ? AND document = ? AND id = ?", owner_,
                          write.document, write.envelope.revision)) {
        return false;
    }
    const auto stored = sql_.value<QByteArray>("SELECT envelope FROM documents WHERE owner = ? AND id = ?",
                                               owner_, write.document);
    const auto current = parseEnvelope(parseObject(*stored).value_or(QJsonObject()));
    return current && current->revision == write.envelope.revision && current->key == write.envelope.key &&
           current->payload != write.envelope.payload;
}

Answer Documents::page(const FeedPosition& from, int limit) {
    const Mark latest = latestMark();
    FeedPosition to = from;
    QJsonArray documents;
    qsizetype bytes = 0;
    Rows rows =
        sql_.query("SELECT id, sequence, stamp, envelope FROM documents WHERE owner = ? AND sequence > ? "
                   "ORDER BY sequence LIMIT ?",
                   owner_, from.mark.sequence, limit);
    DocumentId id;
    QByteArray envelope;
    while (bytes < maxPageBytes && rows.nextInto(id, to.mark.sequence, to.mark.stamp, envelope)) {
        const QJsonObject document = toJson(id, to.mark, envelope, from.ancestrySince);
        bytes += envelope.size() + bytesPerAncestor * document["envelope"_L1]["ancestry"_L1].toArray().size();
        documents.append(document);
    }
    const bool more = to.mark != latest;
    if (!more) {
        to.ancestrySince = latest.sequence;
    }
    return {.body = {{u"documents"_s, documents},
                     {u"cursor"_s, to.text()},
                     {u"more"_s, more},
                     {u"mark"_s, latest.text()},
                     {u"keys"_s, satchel::toJson(KeyShelf(sql_, owner_).all())}}};
}

QJsonObject Documents::toJson(const DocumentId& id, const Mark& mark, const QByteArray& envelope,
                              qint64 ancestrySince) {
    QJsonObject stored = parseObject(envelope).value_or(QJsonObject());
    const auto head = RevisionId::parse(stored.value("revision"_L1).toString());
    std::vector<Lineage> ancestry;
    Rows rows = sql_.query(
        "SELECT id, parents, seal FROM revisions WHERE owner = ? AND document = ? AND sequence > ? "
        "ORDER BY sequence",
        owner_, id, ancestrySince);
    for (Lineage node; rows.nextInto(node.revision, node.parents, node.seal);) {
        if (node.revision != head) {
            ancestry.push_back(node);
        }
    }
    stored["ancestry"_L1] = satchel::toJson(ancestry);
    return {{u"id"_s, id.text()}, {u"etag"_s, mark.text()}, {u"envelope"_s, stored}};
}

void forgetExpiredKeys(Transaction& sql, Time now) {
    sql.run("DELETE FROM operations WHERE created <= ?", Time(now - api::keyLifetime));
}

} // namespace satchel::server
