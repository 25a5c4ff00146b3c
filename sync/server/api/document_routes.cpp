#include "sync/server/api/ancestry_blobs.h"
#include "sync/server/api/routes.h"
#include "sync/server/storage/secrets.h"
#include "sync/support/json.h"

#include <QRegularExpression>

namespace satchel::server {
namespace {

constexpr int defaultPageLimit = 500;
constexpr int maxPageLimit = 1000;
constexpr int maxWaitSeconds = 60;
constexpr int maxNesting = 32;

// One write as it arrives, in headers or in a batch.
struct WriteRequest {
    QString id;
    QString key;
    QString ifMatch;
    QString ifNoneMatch;
    QJsonValue envelope;
};

using Checked = Result<Write, Answer>;

Answer badId() {
    return problem(Problem::InvalidDocument, u"A document's id must be a UUID."_s);
}

bool isNestedDeeperThan(const QJsonValue& json, int levels) {
    const auto anyDeeper = [levels](const auto& container) {
        return levels == 0 ||
               std::any_of(container.begin(), container.end(),
                           [levels](const QJsonValue& part) { return isNestedDeeperThan(part, levels - 1); });
    };
    return json.isArray() ? anyDeeper(json.toArray()) : json.isObject() && anyDeeper(json.toObject());
}

// PostgreSQL's text cannot hold a NUL.
bool hasStorableNames(const Envelope& envelope) {
    return std::ranges::all_of(envelope.blobs, isBlobName, &BlobId::text) &&
           !envelope.seal.contains(QChar::Null) && hasStorableSeals(envelope.ancestry);
}

Checked check(const WriteRequest& request) {
    static const QRegularExpression keyForm(uR"(\A[ -~]{1,255}\z)"_s);
    const auto id = DocumentId::parse(request.id);
    if (!id) {
        return badId();
    }
    // "If-Match: *" would overwrite whatever is there.
    const bool updates =
        !request.ifMatch.isEmpty() && request.ifMatch != u'*' && request.ifNoneMatch.isEmpty();
    const bool creates = request.ifMatch.isEmpty() && request.ifNoneMatch == u'*';
    if (!updates && !creates) {
        return problem(Problem::PreconditionRequired);
    }
    if (!keyForm.match(request.key).hasMatch()) {
        return problem(Problem::KeyRequired,
                       u"The Idempotency-Key must be 1 to 255 printable ASCII characters."_s);
    }
    QJsonValue json = request.envelope;
    auto ancestryBlobs = takeAncestryBlobs(json);
    if (!ancestryBlobs) {
        return problem(
            Problem::InvalidDocument,
            u"A blob in \"ancestry\" is listed once, with its number of \"chunks\", and its id starts with \"ancestry-\"."_s);
    }
    auto envelope = parseEnvelope(json);
    if (!envelope) {
        return problem(Problem::InvalidDocument, envelope.error().message);
    }
    if (!hasStorableNames(*envelope)) {
        return problem(Problem::InvalidDocument,
                       u"A blob's id holds letters, digits, - and _, and a seal holds no NUL."_s);
    }
    QJsonObject stored = request.envelope.toObject();
    stored.remove("ancestry"_L1);
    // Wrapped in a page of the feed, it could pass what a client's parser takes.
    if (isNestedDeeperThan(stored, maxNesting)) {
        return problem(Problem::InvalidDocument,
                       u"An envelope may be nested %1 levels deep."_s.arg(maxNesting));
    }
    // Done here, since the thread that writes is the one that all clients wait for.
    const QByteArray bytes = serialize(stored);
    QByteArray ancestry = serialize(toJson(envelope->ancestry));
    for (const AncestryBlob& blob : *ancestryBlobs) {
        ancestry += ' ' + blob.id.text.toLatin1();
    }
    return Write{.document = *id,
                 .key = {request.key},
                 .base = updates ? std::optional(ETag{request.ifMatch}) : std::nullopt,
                 .envelope = *std::move(envelope),
                 .stored = bytes,
                 .fingerprint = digest(id->bytes() + digest(bytes) + ancestry),
                 .ancestryBlobs = *std::move(ancestryBlobs)};
}

// Why the client has to start over, or mend its request, before it goes on.
std::optional<Answer> divergence(const QByteArray& header, Documents& documents) {
    if (header.isEmpty()) {
        return std::nullopt;
    }
    const auto seen = CommitMark::parse(QString::fromLatin1(header));
    if (!seen) {
        return problem(Problem::BadRequest, u"Satchel-Seen must be a mark that the server gave."_s);
    }
    return documents.hasCommit(*seen) ? std::nullopt : std::optional(problem(Problem::HistoryDiverged));
}

template <class Work>
auto onDocuments(const Call& call, Work work) {
    return [work = std::move(work), user = call.caller->user, environment = call.environment,
            seen = call.request.headers[api::seenHeader]](Transaction& sql) {
        Documents documents(sql, user, environment);
        const auto refusal = divergence(seen, documents);
        return refusal ? *refusal : work(documents);
    };
}

// Applies the writes in one transaction, and makes the reply from their answers.
Step commit(Call& call, std::vector<Checked> writes,
            const std::function<Answer(const std::vector<Answer>&)>& reply) {
    const auto claims = std::make_shared<KeysInUse::Claims>(call.keysInUse, call.caller->user);
    for (Checked& write : writes) {
        if (write && claims->claim(write->key)) {
            write->writer = call.caller->session;
        } else if (write) {
            write = problem(Problem::KeyInUse);
        }
    }
    if (std::ranges::none_of(writes, [](const Checked& write) { return static_cast<bool>(write); })) {
        std::vector<Answer> refusals;
        std::ranges::transform(writes, std::back_inserter(refusals), &Checked::error);
        return reply(refusals);
    }
    auto apply = [claims, reply, writes = std::move(writes)](Documents& documents) {
        std::vector<Answer> answers;
        answers.reserve(writes.size());
        for (const Checked& write : writes) {
            answers.push_back(write ? documents.write(*write) : write.error());
        }
        return reply(answers);
    };
    return Change{call.caller->user, onDocuments(call, std::move(apply)), Change::Effect::WakesWaiters};
}

std::optional<int> numberIn(const QUrlQuery& query, const QString& name, int absent, int most) {
    if (!query.hasQueryItem(name)) {
        return absent;
    }
    bool isNumber = false;
    const int number = query.queryItemValue(name).toInt(&isNumber);
    return isNumber && number >= 0 ? std::optional(std::min(number, most)) : std::nullopt;
}

} // namespace

Step getDocument(Call& call) {
    const auto id = DocumentId::parse(call.argument);
    if (!id) {
        return badId();
    }
    return call.read(onDocuments(call, [&](Documents& documents) { return documents.read(*id); }));
}

Step putDocument(Call& call) {
    const Headers& headers = call.request.headers;
    const auto body = parseObject(call.request.body);
    Checked write = check({call.argument, unquote(headers["idempotency-key"]), unquote(headers["if-match"]),
                           unquote(headers["if-none-match"]), body ? QJsonValue(*body) : QJsonValue()});
    return commit(call, {std::move(write)},
                  [](const std::vector<Answer>& answers) { return answers.front(); });
}

Step postBatch(Call& call) {
    const QJsonValue list = parseObject(call.request.body).value_or(QJsonObject()).value("operations"_L1);
    if (!list.isArray()) {
        return problem(Problem::BadRequest, u"Send a JSON object with a list of \"operations\"."_s);
    }
    const QJsonArray operations = list.toArray();
    if (operations.size() > api::maxBatchOperations) {
        return problem(Problem::TooLarge,
                       u"A batch holds at most %1 operations."_s.arg(api::maxBatchOperations));
    }
    std::vector<Checked> writes;
    QStringList keys;
    for (const auto& operation : operations) {
        const auto text = [&](QLatin1StringView name) { return operation[name].toString(); };
        keys.append(text("key"_L1));
        writes.push_back(check({text("id"_L1), text("key"_L1), text("ifMatch"_L1), text("ifNoneMatch"_L1),
                                operation["envelope"_L1]}));
    }
    return commit(call, std::move(writes), [keys](const std::vector<Answer>& answers) {
        QJsonArray results;
        for (const Answer& answer : answers) {
            results.append(QJsonObject{{u"key"_s, keys[results.size()]},
                                       {u"status"_s, answer.status},
                                       {u"replayed"_s, answer.replayed},
                                       {u"body"_s, answer.body}});
        }
        return Answer{.body = {{u"results"_s, results}}};
    });
}

Step getChanges(Call& call) {
    const auto from = FeedPosition::parse(call.query.queryItemValue(u"cursor"_s, QUrl::FullyDecoded));
    const auto limit = numberIn(call.query, u"limit"_s, defaultPageLimit, maxPageLimit);
    const auto wait = numberIn(call.query, u"wait"_s, 0, maxWaitSeconds);
    const auto newest = numberIn(call.query, u"newest"_s, 0, maxPageLimit);
    if (!from || !limit || !wait || !newest) {
        return problem(
            Problem::BadRequest,
            u"\"cursor\" must be one that the server gave; \"limit\", \"newest\" and \"wait\" are whole numbers."_s);
    }
    return call.read(onDocuments(call, [&](Documents& documents) {
        // It would ask for a passphrase that it cannot use. It shows the detail of this answer.
        if (call.request.headers["user-agent"] == "Satchel/0.1.0" && !documents.retiredKeys().empty()) {
            return problem(Problem::BadRequest, u"The library's key was replaced. Update Satchel on this "
                                                "device to go on syncing."_s);
        }
        if (!documents.hasCommit(from->mark)) {
            return problem(Problem::HistoryDiverged);
        }
        if (*wait > 0 && documents.latestMark() == from->mark) {
            call.wait = {call.caller->user, std::chrono::seconds(*wait)};
        }
        const auto ahead = from->mark.sequence == 0 ? documents.newest(*newest, *limit) : std::nullopt;
        return ahead ? *ahead : documents.page(*from, *limit);
    }));
}

} // namespace satchel::server
