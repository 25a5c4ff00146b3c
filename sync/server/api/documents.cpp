#include "sync/server/api/documents.h"

#include "sync/server/api/ancestry_blobs.h"
#include "sync/server/storage/key_file_store.h"
#include "sync/server/storage/quota.h"
#include "sync/server/storage/waiting_writers.h"
#include "sync/support/json.h"

#include <QJsonArray>

#include <numeric>

namespace satchel::server {
namespace {

constexpr qsizetype maxPageBytes = qsizetype{2} << 20;
constexpr qsizetype bytesPerAncestor = 100;

qint64 storedSize(const Lineage& node) {
    return (std::ssize(node.parents) + 2) * RevisionId::size + node.seal.size();
}

// Every history starts here.
CommitMark origin() {
    return {0, u"0"_s};
}

} // namespace

QString FeedPosition::text() const {
    return ancestrySince == mark.sequence ? mark.text() : mark.text() + u'.' + QString::number(ancestrySince);
}

std::optional<FeedPosition> FeedPosition::parse(const QString& text) {
    const auto mark = text.isEmpty() ? origin() : CommitMark::parse(text.section(u'.', 0, 0));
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

CommitMark Documents::latestMark() {
    CommitMark mark = origin();
    sql_.query("SELECT sequence, stamp FROM commits WHERE owner = ? ORDER BY sequence DESC LIMIT 1", owner_)
        .nextInto(mark.sequence, mark.stamp);
    return mark;
}

std::optional<QString> Documents::stampOf(qint64 sequence) {
    return sql_.value<QString>("SELECT stamp FROM commits WHERE owner = ? AND sequence = ?", owner_,
                               sequence);
}

bool Documents::hasCommit(const CommitMark& mark) {
    return mark == origin() || stampOf(mark.sequence) == mark.stamp;
}

Answer Documents::read(const DocumentId& id) {
    const auto sequence =
        sql_.value<qint64>("SELECT sequence FROM documents WHERE owner = ? AND id = ?", owner_, id);
    if (!sequence) {
        return problem(Problem::NoSuchDocument);
    }
    auto [body, envelope] = between(*sequence - 1, *sequence, 0).front();
    body.insert("mark"_L1, body.value("etag"_L1));
    return {.body = body, .readyMembers = {{"envelope", envelope}}};
}

Answer Documents::write(const Write& write) {
    Answer answer = applyOnce(write);
    Chunks chunks(sql_, owner_, environment_.clock->now());
    dropAncestryBlobs(chunks, write.ancestryBlobs);
    return answer;
}

const std::set<KeyId>& Documents::retiredKeys() {
    return retiredKeys_ ? *retiredKeys_ : retiredKeys_.emplace(KeyFileStore(sql_, owner_).retiredKeys());
}

Answer Documents::applyOnce(const Write& write) {
    // Not stored as the key's result: the same operation is welcome once it is encrypted.
    if (write.envelope.key ? retiredKeys().contains(*write.envelope.key)
                           : KeyFileStore(sql_, owner_).isInUse()) {
        return problem(Problem::EncryptionRequired);
    }
    const Time now = environment_.clock->now();

    QByteArray earlierFingerprint;
    QByteArray earlierResult;
    int earlierStatus = 0;
    if (sql_.query("SELECT fingerprint, status, result FROM operations "
                   "WHERE owner = ? AND idempotency_key = ? AND created > ?",
                   owner_, write.key, Time(now - api::keyLifetime))
            .nextInto(earlierFingerprint, earlierStatus, earlierResult)) {
        if (earlierFingerprint != write.fingerprint) {
            return problem(Problem::KeyReused);
        }
        return {earlierStatus, parseObject(earlierResult).value_or(QJsonObject()), true};
    }
    Answer answer = apply(write);
    if (answer.status >= 500) {
        return answer;
    }
    sql_.run("INSERT INTO operations (owner, idempotency_key, fingerprint, status, result, created) "
             "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (owner, idempotency_key) DO UPDATE SET "
             "fingerprint = excluded.fingerprint, status = excluded.status, result = excluded.result, "
             "created = excluded.created",
             owner_, write.key, write.fingerprint, answer.status, serialize(answer.body), now);
    return answer;
}

Answer Documents::apply(const Write& write) {
    CommitMark current;
    qint64 formerSize = 0;
    const CommitMark previous = latestMark();
    qint64 firstSequence = previous.sequence + 1;
    const bool exists = sql_.query("SELECT sequence, stamp, first_sequence, length(envelope) FROM documents "
                                   "WHERE owner = ? AND id = ?",
                                   owner_, write.document)
                            .nextInto(current.sequence, current.stamp, firstSequence, formerSize);
    const Time now = environment_.clock->now();
    WaitingWriters others(sql_, owner_, write.document, now);
    if (write.base != (exists ? std::optional(ETag{current.text()}) : std::nullopt)) {
        others.recordLoss(write.writer);
        return problem(Problem::StaleBase);
    }
    if (exists && reusesRevision(write, firstSequence)) {
        return problem(Problem::InvalidDocument, u"Other content needs a new \"revision\"."_s);
    }
    // Their nodes take less room than their chunks, which go, so they always fit the quota.
    Chunks chunks(sql_, owner_, now);
    if (auto refusal = readAncestryBlobs(chunks, write.ancestryBlobs, [](const Lineage& /*node*/) {})) {
        return *std::move(refusal);
    }
    const qint64 growth = write.stored.size() - formerSize;
    if (!fitsQuota(write, growth)) {
        return problem(Problem::QuotaExceeded);
    }
    const CommitMark mark = commitAfter(previous);
    sql_.run(
        "INSERT INTO documents (owner, id, first_sequence, sequence, stamp, revision, envelope) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (owner, id) DO UPDATE SET sequence = excluded.sequence, "
        "stamp = excluded.stamp, revision = excluded.revision, envelope = excluded.envelope",
        owner_, write.document, firstSequence, mark.sequence, mark.stamp, write.envelope.revision,
        write.stored);
    if (exists || !write.envelope.blobs.empty()) {
        chunks.setUses(write.document, write.envelope.blobs);
    }
    Quota(sql_, owner_).record(growth + addToGraph(write, firstSequence, mark));
    Answer answer{exists ? 200 : 201,
                  {{u"id"_s, write.document.text()},
                   {u"revision"_s, write.envelope.revision.text()},
                   {u"etag"_s, mark.text()},
                   {u"mark"_s, mark.text()},
                   {u"previousMark"_s, previous.text()}}};
    if (const auto pause = exists ? others.recordWin(write.writer) : std::nullopt) {
        answer.body["pauseMilliseconds"_L1] = qint64{pause->count()};
    }
    return answer;
}

CommitMark Documents::commitAfter(const CommitMark& previous) {
    CommitMark mark{previous.sequence + 1,
                    u"%1"_s.arg(environment_.random->generate64(), 16, 16, QChar(u'0'))};
    sql_.run("INSERT INTO commits (owner, sequence, stamp) VALUES (?, ?, ?)", owner_, mark.sequence,
             mark.stamp);
    return mark;
}

void Documents::listAgain(const DocumentId& id) {
    const CommitMark mark = commitAfter(latestMark());
    sql_.run("UPDATE documents SET sequence = ?, stamp = ? WHERE owner = ? AND id = ?", mark.sequence,
             mark.stamp, owner_, id);
}

std::optional<Envelope> Documents::envelopeOf(const DocumentId& id) {
    const auto stored =
        sql_.value<QByteArray>("SELECT envelope FROM documents WHERE owner = ? AND id = ?", owner_, id);
    auto envelope = parseEnvelope(parseObject(stored.value_or(QByteArray())).value_or(QJsonObject()));
    return envelope ? std::optional(*std::move(envelope)) : std::nullopt;
}

bool Documents::fitsQuota(const Write& write, qint64 growth) {
    const Envelope& envelope = write.envelope;
    const qint64 lineage = std::transform_reduce(
        envelope.ancestry.begin(), envelope.ancestry.end(),
        storedSize({envelope.revision, envelope.parents, envelope.seal}), std::plus(), storedSize);
    const qint64 reclaimed = Chunks(sql_, owner_, environment_.clock->now()).releasedBytes(envelope.blobs);
    Quota quota(sql_, owner_);
    if (quota.hasRoomForEdit(growth + reclaimed, lineage)) {
        return true;
    }
    // Encrypted text is larger, and a quota must not keep text on the server that is plain or under a retired
    // key.
    const auto former = envelope.key ? envelopeOf(write.document) : std::nullopt;
    return former && (!former->key || retiredKeys().contains(*former->key)) &&
           quota.hasReserveFor(growth + lineage);
}

qint64 Documents::addNode(const Lineage& node, qint64 firstSequence, const CommitMark& mark) {
    if (sql_.run(
            "INSERT INTO revisions (owner, document, id, parents, sequence, seal) VALUES (?, ?, ?, ?, ?, ?) "
            "ON CONFLICT DO NOTHING",
            owner_, firstSequence, node.revision, node.parents, mark.sequence, node.seal) > 0) {
        return storedSize(node);
    }
    Lineage former;
    if (node.seal.isEmpty() || !sql_.query("SELECT parents, seal FROM revisions WHERE owner = ? AND document "
                                           "= ? AND id = ? AND seal <> ?",
                                           owner_, firstSequence, node.revision, node.seal)
                                    .nextInto(former.parents, former.seal)) {
        return 0;
    }
    sql_.run("UPDATE revisions SET parents = ?, sequence = ?, seal = ? WHERE owner = ? AND document = ? AND "
             "id = ?",
             node.parents, mark.sequence, node.seal, owner_, firstSequence, node.revision);
    return storedSize(node) - storedSize(former);
}

qint64 Documents::addToGraph(const Write& write, qint64 firstSequence, const CommitMark& mark) {
    qint64 growth = 0;
    const auto add = [&](const Lineage& node) { growth += addNode(node, firstSequence, mark); };
    add({write.envelope.revision, write.envelope.parents, write.envelope.seal});
    std::ranges::for_each(write.envelope.ancestry, add);
    Chunks chunks(sql_, owner_, environment_.clock->now());
    if (readAncestryBlobs(chunks, write.ancestryBlobs, add)) {
        throw Rollback({Cause::Storage, u"A write's ancestry changed while it was being read."_s});
    }
    return growth;
}

// Devices that know the id would take the new content for the old. Only another key may change its payload.
bool Documents::reusesRevision(const Write& write, qint64 firstSequence) {
    if (!sql_.value<bool>("SELECT 1 FROM revisions WHERE owner = ? AND document = ? AND id = ?", owner_,
                          firstSequence, write.envelope.revision)) {
        return false;
    }
    const auto current = envelopeOf(write.document);
    return current && current->revision == write.envelope.revision && current->key == write.envelope.key &&
           current->payload != write.envelope.payload;
}

qint64 Documents::pageEnd(const FeedPosition& from, int limit) {
    qint64 last = from.mark.sequence;
    Rows rows =
        sql_.query("SELECT sequence, length(envelope), (SELECT count(*) FROM revisions "
                   "WHERE owner = documents.owner AND document = documents.first_sequence AND sequence > ?) "
                   "FROM documents WHERE owner = ? AND sequence > ? ORDER BY sequence LIMIT ?",
                   from.ancestrySince, owner_, from.mark.sequence, limit);
    for (qint64 bytes = 0, size = 0, nodes = 0; bytes < maxPageBytes && rows.nextInto(last, size, nodes);) {
        bytes += size + bytesPerAncestor * nodes;
    }
    return last;
}

Answer Documents::page(const FeedPosition& from, int limit) {
    const CommitMark latest = latestMark();
    FeedPosition to = from;
    QByteArrayList documents;
    if (limit > 0 && from.mark != latest) {
        to.mark.sequence = pageEnd(from, limit);
        to.mark.stamp = stampOf(to.mark.sequence).value_or(QString());
        for (const auto& [heading, envelope] :
             between(from.mark.sequence, to.mark.sequence, from.ancestrySince)) {
            documents.append(withMember(serialize(heading), "envelope", envelope));
        }
    }
    const bool more = to.mark != latest;
    if (!more) {
        to.ancestrySince = latest.sequence;
    }
    return {.body = {{u"cursor"_s, to.text()},
                     {u"more"_s, more},
                     {u"mark"_s, latest.text()},
                     {u"keys"_s, toJson(KeyFileStore(sql_, owner_).all())}},
            .readyMembers = {{"documents", '[' + documents.join(',') + ']'}}};
}

std::vector<Documents::Listed> Documents::between(qint64 after, qint64 last, qint64 ancestrySince) {
    std::map<DocumentId, std::vector<Lineage>> ancestries;
    DocumentId id;
    // CROSS JOIN tells SQLite to start from the documents.
    for (Rows rows =
             sql_.query("SELECT d.id, r.id, r.parents, r.seal FROM documents AS d CROSS JOIN revisions AS r "
                        "WHERE d.owner = ? AND d.sequence > ? AND d.sequence <= ? "
                        "AND r.owner = d.owner AND r.document = d.first_sequence AND r.sequence > ? "
                        "AND r.id <> d.revision ORDER BY d.sequence, r.sequence, r.id",
                        owner_, after, last, ancestrySince);
         rows.nextInto(id);) {
        ancestries[id].push_back(
            {rows.take<RevisionId>(), rows.take<std::vector<RevisionId>>(), rows.take<QString>()});
    }
    std::vector<Listed> documents;
    Rows rows = sql_.query("SELECT id, sequence, stamp, envelope FROM documents "
                           "WHERE owner = ? AND sequence > ? AND sequence <= ? ORDER BY sequence",
                           owner_, after, last);
    QByteArray envelope;
    for (CommitMark mark; rows.nextInto(id, mark.sequence, mark.stamp, envelope);) {
        documents.push_back({{{u"id"_s, id.text()}, {u"etag"_s, mark.text()}},
                             withMember(envelope, "ancestry", serialize(toJson(ancestries[id])))});
    }
    return documents;
}

} // namespace satchel::server
