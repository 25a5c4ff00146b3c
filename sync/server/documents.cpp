#include "sync/server/documents.h"

#include "sync/server/allowance.h"
#include "sync/server/chunks.h"
#include "sync/server/key_shelf.h"
#include "sync/support/json.h"

#include <QJsonArray>

#include <numeric>

namespace satchel::server {
namespace {

constexpr qsizetype maxPageBytes = qsizetype{2} << 20;
constexpr qsizetype bytesPerAncestor = 100;

constexpr qint64 ordinaryLineageBytes = 4096;

qint64 storedSize(const Lineage& node) {
    return (std::ssize(node.parents) + 2) * RevisionId::size + node.seal.size();
}

// Every history starts here.
Mark origin() {
    return {0, u"0"_s};
}

} // namespace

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

std::optional<QString> Documents::stampOf(qint64 sequence) {
    return sql_.value<QString>("SELECT stamp FROM commits WHERE owner = ? AND sequence = ?", owner_,
                               sequence);
}

bool Documents::hasCommit(const Mark& mark) {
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
    // Not stored as the key's result: the same operation is welcome once it is encrypted.
    if (!write.envelope.key && KeyShelf(sql_, owner_).isInUse()) {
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
    Mark current;
    qint64 formerSize = 0;
    const Mark previous = latestMark();
    qint64 firstSequence = previous.sequence + 1;
    const bool exists = sql_.query("SELECT sequence, stamp, first_sequence, length(envelope) FROM documents "
                                   "WHERE owner = ? AND id = ?",
                                   owner_, write.document)
                            .nextInto(current.sequence, current.stamp, firstSequence, formerSize);
    if (write.base != (exists ? std::optional(ETag{current.text()}) : std::nullopt)) {
        return problem(Problem::StaleBase);
    }
    if (exists && reusesRevision(write, firstSequence)) {
        return problem(Problem::InvalidDocument, u"Other content needs a new \"revision\"."_s);
    }
    Allowance allowance(sql_, owner_);
    // A deletion has to fit even a full account, so an ordinary ancestry is let pass.
    const qint64 lineage = std::transform_reduce(
        write.envelope.ancestry.begin(), write.envelope.ancestry.end(), qint64{0}, std::plus(), storedSize);
    const qint64 growth = write.stored.size() - formerSize;
    if (!allowance.hasRoomFor(growth + lineage) &&
        (lineage > ordinaryLineageBytes || !allowance.hasRoomFor(growth) || allowance.isFarOver())) {
        return problem(Problem::QuotaExceeded);
    }
    const Mark mark{previous.sequence + 1,
                    u"%1"_s.arg(environment_.random->generate64(), 16, 16, QChar(u'0'))};
    sql_.run("INSERT INTO commits (owner, sequence, stamp) VALUES (?, ?, ?)", owner_, mark.sequence,
             mark.stamp);
    sql_.run(
        "INSERT INTO documents (owner, id, first_sequence, sequence, stamp, revision, envelope) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (owner, id) DO UPDATE SET sequence = excluded.sequence, "
        "stamp = excluded.stamp, revision = excluded.revision, envelope = excluded.envelope",
        owner_, write.document, firstSequence, mark.sequence, mark.stamp, write.envelope.revision,
        write.stored);
    if (exists || !write.envelope.blobs.empty()) {
        Chunks(sql_, owner_, environment_.clock->now()).setUses(write.document, write.envelope.blobs);
    }
    allowance.record(growth + addToGraph(write, firstSequence, mark));
    return {exists ? 200 : 201,
            {{u"id"_s, write.document.text()},
             {u"revision"_s, write.envelope.revision.text()},
             {u"etag"_s, mark.text()},
             {u"mark"_s, mark.text()},
             {u"previousMark"_s, previous.text()}}};
}

qint64 Documents::addToGraph(const Write& write, qint64 firstSequence, const Mark& mark) {
    qint64 growth = 0;
    const auto add = [&](const Lineage& node) {
        growth += storedSize(node) *
                  sql_.run("INSERT INTO revisions (owner, document, id, parents, sequence, seal) VALUES (?, "
                           "?, ?, ?, ?, ?) "
                           "ON CONFLICT (owner, document, id) DO UPDATE SET parents = excluded.parents, "
                           "sequence = excluded.sequence, seal = excluded.seal WHERE excluded.seal NOT IN "
                           "('', revisions.seal)",
                           owner_, firstSequence, node.revision, node.parents, mark.sequence, node.seal);
    };
    add({write.envelope.revision, write.envelope.parents, write.envelope.seal});
    std::ranges::for_each(write.envelope.ancestry, add);
    return growth;
}

// Devices that know the id would take the new content for the old. Only another key may change its payload.
bool Documents::reusesRevision(const Write& write, qint64 firstSequence) {
    if (!sql_.value<bool>("SELECT 1 FROM revisions WHERE owner = ? AND document = ? AND id = ?", owner_,
                          firstSequence, write.envelope.revision)) {
        return false;
    }
    const auto stored = sql_.value<QByteArray>("SELECT envelope FROM documents WHERE owner = ? AND id = ?",
                                               owner_, write.document);
    const auto current = parseEnvelope(parseObject(*stored).value_or(QJsonObject()));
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
    const Mark latest = latestMark();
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
                     {u"keys"_s, toJson(KeyShelf(sql_, owner_).all())}},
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
    for (Mark mark; rows.nextInto(id, mark.sequence, mark.stamp, envelope);) {
        documents.push_back({{{u"id"_s, id.text()}, {u"etag"_s, mark.text()}},
                             withMember(envelope, "ancestry", serialize(toJson(ancestries[id])))});
    }
    return documents;
}

} // namespace satchel::server
