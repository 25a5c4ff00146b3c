#include "sync/server/chunks.h"
#include "sync/server/routes.h"
#include "sync/support/json.h"

#include <QRegularExpression>

namespace satchel::server {
namespace {

struct ChunkName {
    BlobId blob;
    int number = 0;
};

Result<ChunkName, Answer> parseChunkName(const QString& argument) {
    static const QRegularExpression form(uR"(\A([\w-]{1,128})/(\d{1,3})\z)"_s);
    const auto match = form.match(argument);
    if (!match.hasMatch() || match.captured(2).toInt() >= api::maxChunks) {
        return problem(
            Problem::BadRequest,
            u"A chunk is named ID/NUMBER: letters, digits, - and _, then 0 to %1."_s.arg(api::maxChunks - 1));
    }
    return ChunkName{{match.captured(1)}, match.captured(2).toInt()};
}

Chunks chunksOf(const Call& call, Transaction& sql) {
    return {sql, call.caller->user, call.environment.clock->now()};
}

Result<QJsonArray, Answer> listedBlobs(const Call& call) {
    const QJsonValue list = parseObject(call.request.body).value_or(QJsonObject()).value("blobs"_L1);
    if (!list.isArray() || list.toArray().size() > api::maxBatchOperations) {
        return problem(Problem::BadRequest, u"Send a JSON object with a list of at most %1 \"blobs\"."_s.arg(
                                                api::maxBatchOperations));
    }
    return list.toArray();
}

} // namespace

Result<Answer> countChunks(Call& call) {
    const auto ids = listedBlobs(call);
    if (!ids) {
        return ids.error();
    }
    return call.database.write([&](Transaction& sql) {
        QJsonObject counts;
        for (const auto& id : *ids) {
            counts[id.toString()] = chunksOf(call, sql).count({id.toString()});
        }
        return Answer{.body = {{u"chunks"_s, counts}}};
    });
}

Result<Answer> dropBlobs(Call& call) {
    const auto ids = listedBlobs(call);
    if (!ids) {
        return ids.error();
    }
    const QJsonValue kept = parseObject(call.request.body)->value("allPlainBut"_L1);
    const QStringList keptIds = kept.toVariant().toStringList();
    const auto answer = call.database.write([&](Transaction& sql) {
        int dropped = 0;
        for (const BlobId& plain :
             kept.isArray() ? chunksOf(call, sql).plainBlobs() : std::vector<BlobId>()) {
            dropped += !keptIds.contains(plain.text) && chunksOf(call, sql).dropIfUnused(plain) ? 1 : 0;
        }
        for (const auto& id : *ids) {
            dropped += chunksOf(call, sql).dropIfUnused({id.toString()}) ? 1 : 0;
        }
        return Answer{.body = {{u"dropped"_s, dropped}}};
    });
    // It is the last step of turning encryption on, after which no plain text may be left in any file.
    const Status erased = answer ? call.database.emptyLog() : answer.error();
    return erased ? answer : erased.error();
}

Result<Answer> putChunk(Call& call) {
    const auto name = parseChunkName(call.argument);
    if (!name) {
        return name.error();
    }
    if (call.request.body.size() > api::maxChunkBytes) {
        return problem(Problem::TooLarge, u"A chunk holds at most 1 MiB."_s);
    }
    const QString digest = QString::fromLatin1(chunkDigest(call.request.body));
    if (call.query.queryItemValue(u"sha256"_s) != digest) {
        return problem(Problem::DamagedChunk);
    }
    return call.database.write([&](Transaction& sql) {
        chunksOf(call, sql).put(name->blob, name->number, call.request.body, digest.toLatin1());
        return Answer{.body = {{u"sha256"_s, digest}}};
    });
}

Result<Answer> getChunk(Call& call) {
    const auto name = parseChunkName(call.argument);
    if (!name) {
        return name.error();
    }
    const auto chunk = call.database.read(
        [&](Transaction& sql) { return chunksOf(call, sql).get(name->blob, name->number); });
    if (!chunk) {
        return chunk.error();
    }
    if (*chunk && chunkDigest((*chunk)->bytes) == (*chunk)->digest) {
        return Answer{.bytes = (*chunk)->bytes};
    }
    // Once a damaged one is gone, a device that has the blob sends it again.
    const Status gone = *chunk ? call.database.write([&](Transaction& sql) {
        chunksOf(call, sql).remove(name->blob, name->number);
    })
                               : Done{};
    return gone ? Result<Answer>(problem(Problem::NoSuchChunk)) : gone.error();
}

} // namespace satchel::server
