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

Documents::Situation Documents::situationOf(const Write& write) {
    Situation found;
    CommitMark current;
    sql_.query("SELECT (SELECT 1 FROM key_files WHERE owner = u.id LIMIT 1), used_bytes, quota_bytes, "
               "c.sequence, c.stamp, fingerprint, status, result, d.sequence, d.stamp, first_sequence, "
               "length(envelope), (SELECT 1 FROM revisions WHERE owner = u.id AND document = first_sequence "
               "AND id = ?) FROM users AS u "
               "LEFT JOIN commits AS c ON c.owner = u.id AND "
               "c.sequence = (SELECT max(sequence) FROM commits WHERE owner = u.id) "
               "LEFT JOIN operations AS o ON o.owner = u.id AND idempotency_key = ? AND o.created > ? "
               "LEFT JOIN documents AS d ON d.owner = u.id AND d.id = ? WHERE u.id = ?",
               write.envelope.revision, write.key, Time(environment_.clock->now() - api::keyLifetime),
               write.document, owner_)
        .nextInto(found.isEncrypted, found.stored.used, found.stored.quota, found.latest.sequence,
                  found.latest.stamp, found.fingerprint, found.status, found.result, current.sequence,
                  current.stamp, found.firstSequence, found.size, found.knowsRevision);
    found.latest = found.latest.sequence == 0 ? origin() : found.latest;
    if (current.sequence == 0) {
        found.firstSequence = found.latest.sequence + 1;
    } else {
        found.current = current;
    }
    return found;
}

Answer Documents::applyOnce(const Write& write) {
    const Situation situation = situationOf(write);
    // Not stored as the key's result: the same operation is welcome once it is encrypted.
    if (write.envelope.key ? retiredKeys().contains(*write.envelope.key) : situation.isEncrypted) {
        return problem(Problem::EncryptionRequired);
    }
    if (situation.fingerprint) {
        if (situation.fingerprint != write.fingerprint) {
            return problem(Problem::KeyReused);
        }
        return {situation.status, parseObject(situation.result).value_or(QJsonObject()), true};
    }
    Answer answer = apply(write, situation);
    if (answer.status >= 500) {
        return answer;
    }
    sql_.queue("INSERT INTO operations (owner, idempotency_key, fingerprint, status, result, created) "
               "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (owner, idempotency_key) DO UPDATE SET "
               "fingerprint = excluded.fingerprint, status = excluded.status, result = excluded.result, "
               "created = excluded.created",
               owner_, write.key, write.fingerprint, answer.status, serialize(answer.body),
               environment_.clock->now());
    return answer;
}

Answer Documents::apply(const Write& write, const Situation& situation) {
    const bool exists = situation.current.has_value();
    const Time now = environment_.clock->now();
    WaitingWriters others(sql_, owner_, write.document, now);
    if (write.base != (exists ? std::optional(ETag{situation.current->text()}) : std::nullopt)) {
        others.recordLoss(write.writer);
        return problem(Problem::StaleBase);
    }
    if (situation.knowsRevision && reusesRevision(write)) {
        return problem(Problem::InvalidDocument, u"Other content needs a new \"revision\"."_s);
    }
    // Their nodes take less room than their chunks, which go, so they always fit the quota.
    Chunks chunks(sql_, owner_, now);
    if (auto refusal = readAncestryBlobs(chunks, write.ancestryBlobs, [](const Lineage& /*node*/) {})) {
        return *std::move(refusal);
    }
    if (!fitsQuota(write, situation)) {
        return problem(Problem::QuotaExceeded);
    }
    // These two read, and so come before the rows that may be put off.
    const auto pause = exists ? others.recordWin(write.writer) : std::nullopt;
    if (exists || !write.envelope.blobs.empty()) {
        chunks.setUses(write.document, write.envelope.blobs);
    }
    const CommitMark mark = commitAfter(situation.latest);
    sql_.queue(
        "INSERT INTO documents (owner, id, first_sequence, sequence, stamp, revision, envelope) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (owner, id) DO UPDATE SET sequence = excluded.sequence, "
        "stamp = excluded.stamp, revision = excluded.revision, envelope = excluded.envelope",
        owner_, write.document, situation.firstSequence, mark.sequence, mark.stamp, write.envelope.revision,
        write.stored);
    Quota(sql_, owner_).record(write.stored.size() - situation.size + addToGraph(write, situation, mark));
    Answer answer{exists ? 200 : 201,
                  {{u"id"_s, write.document.text()},
                   {u"revision"_s, write.envelope.revision.text()},
                   {u"etag"_s, mark.text()},
                   {u"mark"_s, mark.text()},
                   {u"previousMark"_s, situation.latest.text()}}};
    if (pause) {
        answer.body["pauseMilliseconds"_L1] = qint64{pause->count()};
    }
    return answer;
}

CommitMark Documents::commitAfter(const CommitMark& previous) {
    CommitMark mark{previous.sequence + 1,
                    u"%1"_s.arg(environment_.random->generate64(), 16, 16, QChar(u'0'))};
    sql_.queue("INSERT INTO commits (owner, sequence, stamp) VALUES (?, ?, ?)", owner_, mark.sequence,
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

bool Documents::fitsQuota(const Write& write, const Situation& situation) {
    if (!situation.stored.quota) {
        return true;
    }
    const qint64 growth = write.stored.size() - situation.size;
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

qint64 Documents::addToGraph(const Write& write, const Situation& situation, const CommitMark& mark) {
    const qint64 firstSequence = situation.firstSequence;
    qint64 growth = 0;
    const auto add = [&](const Lineage& node) { growth += addNode(node, firstSequence, mark); };
    if (const Lineage own{write.envelope.revision, write.envelope.parents, write.envelope.seal};
        situation.knowsRevision) {
        add(own);
    } else {
        sql_.queue(
            "INSERT INTO revisions (owner, document, id, parents, sequence, seal) VALUES (?, ?, ?, ?, ?, ?)",
            owner_, firstSequence, own.revision, own.parents, mark.sequence, own.seal);
        growth += storedSize(own);
    }
    std::ranges::for_each(write.envelope.ancestry, add);
    Chunks chunks(sql_, owner_, environment_.clock->now());
    if (readAncestryBlobs(chunks, write.ancestryBlobs, add)) {
        throw Rollback({Cause::Storage, u"A write's ancestry changed while it was being read."_s});
    }
    return growth;
}

// Devices that know the id would take the new content for the old. Only another key may change its payload.
bool Documents::reusesRevision(const Write& write) {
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
    std::vector<Listed> documents;
    if (limit > 0 && from.mark != latest) {
        to.mark.sequence = pageEnd(from, limit);
        to.mark.stamp = stampOf(to.mark.sequence).value_or(QString());
        documents = between(from.mark.sequence, to.mark.sequence, from.ancestrySince);
    }
    if (to.mark == latest) {
        to.ancestrySince = latest.sequence;
    }
    return pageOf(documents, to, latest);
}

std::optional<Answer> Documents::newest(int count, int pageLimit) {
    const CommitMark latest = latestMark();
    if (count == 0 || pageLimit == 0 || pageEnd({origin()}, pageLimit) == latest.sequence) {
        return std::nullopt;
    }
    qint64 first = latest.sequence + 1;
    {
        Rows rows = sql_.query("SELECT sequence, length(envelope), (SELECT count(*) FROM revisions "
                               "WHERE owner = documents.owner AND document = documents.first_sequence) "
                               "FROM documents WHERE owner = ? ORDER BY sequence DESC LIMIT ?",
                               owner_, count);
        for (qint64 bytes = 0, size = 0, nodes = 0;
             bytes < maxPageBytes && rows.nextInto(first, size, nodes);) {
            bytes += size + bytesPerAncestor * nodes;
        }
    }
    return pageOf(between(first - 1, latest.sequence, 0), {origin()}, latest);
}

Answer Documents::pageOf(const std::vector<Listed>& documents, const FeedPosition& to,
                         const CommitMark& latest) {
    QByteArrayList listed;
    for (const auto& [heading, envelope] : documents) {
        listed.append(withMember(serialize(heading), "envelope", envelope));
    }
    return {.body = {{u"cursor"_s, to.text()},
                     {u"more"_s, to.mark != latest},
                     {u"mark"_s, latest.text()},
                     {u"keys"_s, toJson(KeyFileStore(sql_, owner_).all())}},
            .readyMembers = {{"documents", '[' + listed.join(',') + ']'}}};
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
