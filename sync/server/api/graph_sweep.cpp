#include "sync/server/api/graph_sweep.h"

#include "sync/server/storage/quota.h"

namespace satchel::server {
namespace {

constexpr int keptNodes = 1000;
constexpr qint64 commitsAtATime = 20'000;

Change setCheckpoint(UserId owner, Time now) {
    return {
        owner, [=](Transaction& sql) {
            const auto latest = sql.value<qint64>("SELECT max(sequence) FROM commits WHERE owner = ?", owner);
            sql.run("INSERT INTO checkpoints (owner, sequence, created) VALUES (?, ?, ?) ON CONFLICT (owner) "
                    "DO UPDATE SET sequence = excluded.sequence, created = excluded.created",
                    owner, latest.value_or(0), now);
            return Answer{};
        }};
}

// A page of the feed ends at a document's commit, so those stay.
Change forgetMarks(UserId owner, qint64 from, qint64 to) {
    return {owner, [=](Transaction& sql) {
                sql.run(
                    "DELETE FROM commits WHERE owner = ? AND sequence >= ? AND sequence < ? AND NOT EXISTS "
                    "(SELECT 1 FROM documents WHERE owner = commits.owner AND sequence = commits.sequence)",
                    owner, from, to);
                return Answer{};
            }};
}

Change forgetNodes(UserId owner, qint64 document, qint64 before) {
    return {owner, [=](Transaction& sql) {
                const auto bytes = sql.value<qint64>(
                    "SELECT CAST(sum(length(parents) + length(seal) + 32) AS BIGINT) FROM revisions "
                    "WHERE owner = ? AND document = ? AND sequence < ?",
                    owner, document, before);
                sql.run("DELETE FROM revisions WHERE owner = ? AND document = ? AND sequence < ?", owner,
                        document, before);
                Quota(sql, owner).record(-bytes.value_or(0));
                return Answer{};
            }};
}

// On PostgreSQL, the next query would discard the rows that are left.
template <class Key>
std::vector<std::pair<Key, qint64>> pairsOf(Rows rows) {
    std::vector<std::pair<Key, qint64>> pairs;
    for (std::pair<Key, qint64> next{}; rows.nextInto(next.first, next.second);) {
        pairs.push_back(next);
    }
    return pairs;
}

void planFor(Transaction& sql, UserId owner, qint64 checkpoint, std::vector<Change>& changes) {
    for (qint64 from = 0; from < checkpoint; from += commitsAtATime) {
        changes.push_back(forgetMarks(owner, from, std::min(from + commitsAtATime, checkpoint)));
    }
    const auto longGraphs = pairsOf<qint64>(
        sql.query("SELECT document, min(sequence) FROM revisions WHERE owner = ? GROUP BY document "
                  "HAVING count(*) > ?",
                  owner, keptNodes));
    for (const auto& [document, first] : longGraphs) {
        const auto kept = sql.value<qint64>("SELECT sequence FROM revisions WHERE owner = ? AND document = ? "
                                            "ORDER BY sequence DESC LIMIT 1 OFFSET ?",
                                            owner, document, keptNodes - 1);
        for (qint64 before = std::min(kept.value_or(0), checkpoint); before > first;
             before -= commitsAtATime) {
            changes.push_back(forgetNodes(owner, document, before));
        }
    }
}

} // namespace

std::vector<Change> planGraphSweep(Transaction& sql, Time now) {
    std::vector<Change> changes;
    const auto due =
        pairsOf<UserId>(sql.query("SELECT id, sequence FROM users LEFT JOIN checkpoints ON owner = id "
                                  "WHERE created IS NULL OR created < ?",
                                  Time(now - graphLifetime)));
    for (const auto& [owner, checkpoint] : due) {
        changes.push_back(setCheckpoint(owner, now));
        if (checkpoint > 0) {
            planFor(sql, owner, checkpoint, changes);
        }
    }
    return changes;
}

} // namespace satchel::server
