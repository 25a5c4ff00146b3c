#include "sync/server/api/json_weight.h"
#include "sync/server/http/request_reader.h"
#include "sync/server/storage/quota.h"
#include "tests/support/api_client.h"
#include "tests/support/catch.h"

#include <QJsonArray>

namespace satchel::test {
namespace {

constexpr int trials = 3000;

// Fixed seeds, so that a failure comes again. It is reported with its seed.
void forEachSeed(int count, const std::function<void(QRandomGenerator&)>& property) {
    for (int seed = 1; seed <= count; ++seed) {
        CAPTURE(seed);
        QRandomGenerator random(seed);
        property(random);
    }
}

template <class T>
T pick(QRandomGenerator& random, const QList<T>& choices) {
    return choices[random.bounded(choices.size())];
}

// A few cuts, repeats and insertions of the bytes that parsers trip over.
QByteArray mutated(QByteArray text, QRandomGenerator& random) {
    static const QByteArrayList awkward{
        {1, '\0'}, "\r\n", "\n",      " ",       "-",    "+", ".", "/", "..", "%00", "%",
        "\"",      "\\",   "'",       "[",       "{",    "}", ",", ":", "0",  "-1",  "99999999999999999999",
        "1e99",    "null", "\\u0000", "\\ud800", "\xff", "٣"};
    for (int edits = random.bounded(1, 4); edits > 0; --edits) {
        const qsizetype at = random.bounded(text.size() + 1);
        const qsizetype length = random.bounded(4);
        text.replace(
            at, std::min(length, text.size() - at),
            pick<QByteArray>(
                random,
                {{}, text.mid(at, length).repeated(2), pick(random, awkward), pick(random, awkward)}));
    }
    return text;
}

QJsonValue anyJson(QRandomGenerator& random, int depth) {
    const int kind = random.bounded(depth == 0 ? 2 : 4);
    if (kind < 2) {
        return kind == 0 ? QJsonValue(random.bounded(100))
                         : QString::fromUtf8(mutated(R"(a,"b":[\{)", random));
    }
    QJsonArray array;
    QJsonObject object;
    for (int count = random.bounded(1, 4); count > 0; --count) {
        array.append(anyJson(random, depth - 1));
        object[QString::number(count) + R"(\")"_L1] = array.last();
    }
    return kind == 2 ? QJsonValue(array) : object;
}

qsizetype weigh(const QJsonValue& json) {
    qsizetype values = 1;
    for (const QJsonArray array = json.toArray(); const auto& item : array) {
        values += weigh(item);
    }
    for (const QJsonObject object = json.toObject(); const auto& member : object) {
        values += 1 + weigh(member);
    }
    return values;
}

Envelope anyEnvelope(QRandomGenerator& random) {
    const auto revision = [&] { return RevisionId::generate(random); };
    return {.revision = revision(),
            .parents = {revision()},
            .ancestry = {{revision(), {revision()}, u"seal"_s}},
            .blobs = {{u"blob"_s}},
            .payload = QString::fromUtf8(mutated("text", random))};
}

// What the reader makes of the bytes when they arrive in pieces of up to this size.
QByteArray reading(const QByteArray& bytes, QRandomGenerator& random, qsizetype largestPiece) {
    server::RequestReader reader;
    QByteArray input;
    for (qsizetype fed = 0;;) {
        const auto progress = reader.take(input);
        if (!progress) {
            return "refused";
        }
        if (*progress == server::RequestReader::Progress::IsWhole) {
            const HttpRequest& request = reader.request();
            return QByteArrayList{request.method, request.target, request.headers.values().join('|'),
                                  request.body, input + bytes.mid(fed)}
                .join('\n');
        }
        if (*progress == server::RequestReader::Progress::NeedsMore) {
            if (fed >= bytes.size()) {
                return "refused";
            }
            const qsizetype piece =
                largestPiece >= bytes.size() ? bytes.size() : 1 + random.bounded(largestPiece);
            input += bytes.mid(fed, piece);
            fed += piece;
        }
    }
}

TEST_CASE("A request is read the same however its bytes are cut") {
    forEachSeed(trials, [](QRandomGenerator& random) {
        const QByteArray body = noise(random.bounded(1, 40));
        const QByteArray size = QByteArray::number(body.size());
        const bool isChunked = random.bounded(2) == 0;
        const QByteArray framed = isChunked ? "Transfer-Encoding: chunked\r\n\r\n" +
                                                  QByteArray::number(body.size(), 16) + "\r\n" + body +
                                                  "\r\n0\r\n\r\n"
                                            : "Content-Length: " + size + "\r\n\r\n" + body;
        const QByteArray sound = "PUT /a?b HTTP/1.1\r\nA: 1\r\na: 2\r\n" + framed + "NEXT";
        REQUIRE(reading(sound, random, 7) ==
                "PUT\n/a?b\n1, 2|" + (isChunked ? "chunked" : size) + '\n' + body + "\nNEXT");
        const QByteArray doubtful = mutated(sound, random);
        CAPTURE(doubtful);
        REQUIRE(reading(doubtful, random, 7) == reading(doubtful, random, doubtful.size()));
    });
}

TEST_CASE("A cursor survives its text, and whatever else is taken for one does too") {
    forEachSeed(trials, [](QRandomGenerator& random) {
        const qint64 sequence = random.bounded(qint64{1} << random.bounded(1, 59));
        const server::FeedPosition position{{sequence, QString::number(random.generate64(), 16)},
                                            random.bounded(sequence + 1)};
        const auto parsed = server::FeedPosition::parse(position.text());
        REQUIRE((parsed && parsed->mark == position.mark && parsed->ancestrySince == position.ancestrySince));
        if (const auto other =
                server::FeedPosition::parse(QString::fromUtf8(mutated(position.text().toLatin1(), random)))) {
            REQUIRE((other->ancestrySince >= 0 && other->ancestrySince <= other->mark.sequence));
            REQUIRE(server::FeedPosition::parse(other->text())->text() == other->text());
        }
    });
}

TEST_CASE("An id has one spelling, but for its case") {
    forEachSeed(trials, [](QRandomGenerator& random) {
        const auto id = DocumentId::generate(random);
        REQUIRE((DocumentId::parse(id.text().toUpper()) == id));
        const QString doubtful = QString::fromLatin1(mutated(id.text().toLatin1(), random));
        const auto other = DocumentId::parse(doubtful);
        REQUIRE((!other || other->text() == doubtful));
    });
}

TEST_CASE("An envelope survives its JSON, and whatever else is taken for one does too") {
    forEachSeed(trials, [](QRandomGenerator& random) {
        const QByteArray json = serialize(toJson(anyEnvelope(random)));
        REQUIRE(serialize(toJson(must(parseEnvelope(parseObject(json).value())))) == json);
        if (const auto other = parseEnvelope(parseObject(mutated(json, random)).value_or(QJsonObject()))) {
            REQUIRE(serialize(toJson(must(parseEnvelope(toJson(*other))))) == serialize(toJson(*other)));
        }
    });
}

TEST_CASE("JSON values are counted as a parser counts them, whatever the strings hold") {
    forEachSeed(trials, [](QRandomGenerator& random) {
        const QJsonArray json{anyJson(random, 4)};
        REQUIRE(server::countJsonValues(serialize(json)) == weigh(json));
    });
}

TEST_CASE("Sizes are read as people write them") {
    CHECK(server::parseByteCount(u" 1.5 gb"_s) == 1'500'000'000);
    CHECK(server::parseByteCount(u"2MiB"_s) == 2 << 20);
    CHECK(server::parseByteCount(u"10G"_s) == 10'000'000'000);
    for (const QString& bad : {u""_s, u"-1"_s, u"1,5GB"_s, u"GB"_s, u"1iB"_s, u"999999999999TB"_s}) {
        CHECK_FALSE(server::parseByteCount(bad));
    }
    forEachSeed(trials, [](QRandomGenerator& random) {
        const qint64 count = random.bounded(1'000'000);
        REQUIRE(server::parseByteCount(u"%1kB"_s.arg(count)) == count * 1000);
        REQUIRE(server::parseByteCount(QString::fromUtf8(mutated(QByteArray::number(count) + "TiB", random)))
                    .value_or(0) >= 0);
    });
}

TEST_CASE_METHOD(ApiClient, "No damage to a request gets a 5xx, or spoils the feed", "[api]") {
    std::set<int> statuses;
    forEachSeed(trials / 2, [&](QRandomGenerator& random) {
        const QByteArray fresh = DocumentId::generate(fleet.random()).text().toLatin1();
        const QByteArray body = serialize(toJson(anyEnvelope(random)));
        auto request = pick<HttpRequest>(
            random,
            {{"PUT", "documents/" + fresh, {{"if-none-match", "*"}, {"idempotency-key", fresh}}, body},
             {"POST",
              "batch",
              {},
              R"({"operations":[{"id":")" + fresh + R"(","key":")" + fresh +
                  R"(","ifNoneMatch":"*","envelope":)" + body + "}]}"},
             {"GET", "changes?cursor=0-0&limit=2&wait=1", {{"satchel-seen", "0-0"}}},
             {"PUT", "blobs/blob/1?sha256=" + chunkDigest("bytes"), {}, "bytes"},
             {"POST", "blobs", {}, R"({"blobs":["blob"]})"},
             {"POST", "unwanted-blobs", {}, R"({"blobs":["blob"],"allPlainBut":["kept"]})"},
             {"POST", "keys", {}, R"({"remove":["wrapped"]})"},
             {"DELETE", "sessions/" + fresh}});
        request.headers[api::userHeader] = "ada";
        auto* part = pick<QByteArray*>(random, {&request.target, &request.body, &request.body,
                                                &request.headers[pick(random, request.headers.keys())]});
        *part = mutated(*part, random);
        request.target.prepend(api::root);
        request.headers["authorization"] = "Bearer " + token.text.toLatin1();
        const int status = fleet.handle(request).status;
        REQUIRE(status < 500);
        statuses.insert(status);
    });
    CHECK(std::ranges::includes(statuses, std::set{200, 201, 400, 403, 404}));
    const QJsonArray documents =
        parseObject(
            fleet.handle({"GET", "/api/v1/changes", {{"authorization", "Bearer " + token.text.toLatin1()}}})
                .body)
            ->value("documents"_L1)
            .toArray();
    CHECK(documents.size() == fleet.commits());
    for (const auto& json : documents) {
        CHECK(parseRemoteDocument(json).has_value());
    }
}

} // namespace
} // namespace satchel::test
