#include "sync/server/api/sweep.h"

#include "sync/server/api/graph_sweep.h"
#include "sync/server/storage/chunks.h"
#include "sync/server/storage/invitations.h"
#include "sync/server/storage/sign_in_limits.h"
#include "sync/server/storage/waiting_writers.h"

namespace satchel::server {
namespace {

constexpr qint64 keysAtATime = 1000;
constexpr int blobsInOneSweep = 100'000;

Change forgetKeys(Time expired) {
    return {.apply = [expired](Transaction& sql) {
        // The outer test is for a key that is being used again at this moment.
        sql.run("DELETE FROM operations WHERE created <= ? AND (owner, idempotency_key) IN "
                "(SELECT owner, idempotency_key FROM operations WHERE created <= ? LIMIT ?)",
                expired, expired, keysAtATime);
        return Answer{};
    }};
}

Change forgetFailures(Time now) {
    return {.apply = [now](Transaction& sql) {
        sql.run("DELETE FROM failed_sign_ins WHERE created <= ?", Time(now - failedSignInLifetime));
        forgetLapsedWriters(sql, now);
        Invitations(sql, now).forgetExpired();
        return Answer{};
    }};
}

Change forgetBlob(UserId owner, const BlobId& blob, Time now) {
    return {owner, [=](Transaction& sql) {
                Chunks(sql, owner, now).dropIfUnused(blob, now - unusedBlobLifetime);
                return Answer{};
            }};
}

} // namespace

Result<std::vector<Change>> planSweep(Database& database, Time now) {
    return database.read([now](Transaction& sql) {
        std::vector<Change> changes = planGraphSweep(sql, now);
        changes.push_back(forgetFailures(now));
        const Time expired = now - api::keyLifetime;
        const qint64 keys =
            sql.value<qint64>("SELECT count(*) FROM operations WHERE created <= ?", expired).value();
        changes.insert(changes.end(), (keys + keysAtATime - 1) / keysAtATime, forgetKeys(expired));

        Rows rows =
            sql.query("SELECT owner, id FROM blobs WHERE wanted < ? AND NOT EXISTS "
                      "(SELECT 1 FROM blob_uses WHERE owner = blobs.owner AND blob = blobs.id) LIMIT ?",
                      Time(now - unusedBlobLifetime), blobsInOneSweep);
        BlobId blob;
        for (UserId owner{}; rows.nextInto(owner, blob);) {
            changes.push_back(forgetBlob(owner, blob, now));
        }
        return changes;
    });
}

} // namespace satchel::server
