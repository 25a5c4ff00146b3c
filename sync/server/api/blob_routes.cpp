#include "sync/server/api/documents.h"
#include "sync/server/api/routes.h"
#include "sync/server/storage/chunks.h"
#include "sync/support/json.h"

#include <QRegularExpression>
#include <QSet>

namespace satchel::server {
namespace {

struct ChunkName {
    BlobId blob;
    int number = 0;
};

Result<ChunkName, Answer> parseChunkName(const QString& argument) {
    static const QRegularExpression form(uR"(\A(.*)/(\d{1,3})\z)"_s);
    const auto match = form.match(argument);
    if (!isBlobName(match.captured(1)) || match.captured(2).toInt() >= api::maxChunks) {
        return problem(
            Problem::BadRequest,
            u"A chunk is named ID/NUMBER: letters, digits, - and _, then 0 to %1."_s.arg(api::maxChunks - 1));
    }
    return ChunkName{{match.captured(1)}, match.captured(2).toInt()};
}

Change changeChunks(const Call& call, const std::function<Answer(Chunks&)>& work,
                    Change::Effect effect = Change::Effect::None) {
    const auto apply = [work, user = call.caller->user,
                        now = call.environment.clock->now()](Transaction& sql) {
        Chunks chunks(sql, user, now);
        return work(chunks);
    };
    return {call.caller->user, apply, effect};
}

Result<QStringList, Answer> listedBlobs(const QJsonObject& body) {
    const QJsonValue list = body["blobs"_L1];
    const QStringList ids = list.toVariant().toStringList();
    if (!list.isArray() || ids.size() > api::maxBatchOperations || !std::ranges::all_of(ids, isBlobName)) {
        return problem(
            Problem::BadRequest,
            u"Send a JSON object with a list of at most %1 ids as \"blobs\"."_s.arg(api::maxBatchOperations));
    }
    return ids;
}

Answer countsOf(Chunks& chunks, const QStringList& ids) {
    QJsonObject counts;
    for (const QString& id : ids) {
        counts[id] = chunks.count({id});
    }
    return {.body = {{u"chunks"_s, counts}}};
}

// A device checks the blobs of each document that the feed brings, so one that has the blob sends it again.
Change dropDamagedChunk(const Call& call, const ChunkName& name) {
    const auto apply = [name, user = call.caller->user, environment = call.environment](Transaction& sql) {
        Chunks chunks(sql, user, environment.clock->now());
        const auto chunk = chunks.get(name.blob, name.number);
        if (chunk && chunkDigest(chunk->bytes) == chunk->digest) {
            return Answer{.bytes = chunk->bytes};
        }
        chunks.remove(name.blob, name.number);
        if (const auto document = chunks.anyUserOf(name.blob); chunk && document) {
            Documents(sql, user, environment).listAgain(*document);
        }
        return problem(Problem::NoSuchChunk);
    };
    return {call.caller->user, apply, Change::Effect::WakesWaiters};
}

} // namespace

Step countChunks(Call& call) {
    const auto ids = listedBlobs(parseObject(call.request.body).value_or(QJsonObject()));
    if (!ids) {
        return ids.error();
    }
    bool isAnyUnused = false;
    Answer counted = call.read([&](Transaction& sql) {
        Chunks chunks(sql, call.caller->user, call.environment.clock->now());
        isAnyUnused = std::ranges::any_of(*ids, [&](const QString& id) { return chunks.isUnused({id}); });
        return countsOf(chunks, *ids);
    });
    // Without a write, a server whose disk is full still hands blobs out.
    if (!isAnyUnused) {
        return counted;
    }
    // A write is about to name the unused ones.
    return changeChunks(call, [ids = *ids](Chunks& chunks) {
        for (const QString& id : ids) {
            chunks.keep({id});
        }
        return countsOf(chunks, ids);
    });
}

Step dropBlobs(Call& call) {
    const QJsonObject body = parseObject(call.request.body).value_or(QJsonObject());
    const auto ids = listedBlobs(body);
    if (!ids) {
        return ids.error();
    }
    const bool dropsPlain = body["allPlainBut"_L1].isArray();
    const QStringList keptIds = body["allPlainBut"_L1].toVariant().toStringList();
    const auto drop = [ids = *ids, dropsPlain, kept = QSet(keptIds.begin(), keptIds.end())](Chunks& chunks) {
        int dropped = 0;
        for (const BlobId& plain : dropsPlain ? chunks.plainBlobs() : std::vector<BlobId>()) {
            dropped += !kept.contains(plain.text) && chunks.dropIfUnused(plain) ? 1 : 0;
        }
        for (const QString& id : ids) {
            dropped += chunks.dropIfUnused({id}) ? 1 : 0;
        }
        return Answer{.body = {{u"dropped"_s, dropped}}};
    };
    // It is the last step of turning encryption on, after which no plain text may be left in any file.
    return changeChunks(call, drop, Change::Effect::MustLeaveNoTrace);
}

Step putChunk(Call& call) {
    const auto name = parseChunkName(call.argument);
    if (!name) {
        return name.error();
    }
    const QString digest = QString::fromLatin1(chunkDigest(call.request.body));
    if (call.query.queryItemValue(u"sha256"_s) != digest) {
        return problem(Problem::DamagedChunk);
    }
    bool isNumber = true;
    const qint64 following = call.query.hasQueryItem(u"following"_s)
                                 ? call.query.queryItemValue(u"following"_s).toLongLong(&isNumber)
                                 : 0;
    if (!isNumber || following < 0 || following > api::maxChunks * api::maxChunkBytes) {
        return problem(Problem::BadRequest, u"\"following\" is the number of bytes in the later chunks."_s);
    }
    return changeChunks(call, [name = *name, digest, following, bytes = call.request.body](Chunks& chunks) {
        return chunks.put(name.blob, name.number, {bytes, digest.toLatin1()}, following)
                   ? Answer{.body = {{u"sha256"_s, digest}}}
                   : problem(Problem::QuotaExceeded);
    });
}

Step getChunk(Call& call) {
    const auto name = parseChunkName(call.argument);
    if (!name) {
        return name.error();
    }
    const auto chunk = call.database.read([&](Transaction& sql) {
        return Chunks(sql, call.caller->user, call.environment.clock->now()).get(name->blob, name->number);
    });
    if (!chunk || !*chunk) {
        return chunk ? problem(Problem::NoSuchChunk) : storageProblem(chunk.error());
    }
    if (chunkDigest((*chunk)->bytes) == (*chunk)->digest) {
        return Answer{.bytes = (*chunk)->bytes};
    }
    return dropDamagedChunk(call, *name);
}

} // namespace satchel::server
