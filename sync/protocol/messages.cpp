#include "sync/protocol/messages.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace satchel {
namespace {

struct ProblemType {
    Problem problem;
    int status;
    QLatin1StringView name;
    QLatin1StringView title;

    QString uri() const { return "urn:satchel:problem:"_L1 + name; }
};

constexpr std::array problemTypes{
    ProblemType{Problem::BadRequest, 400, "bad-request"_L1, "The request is malformed"_L1},
    ProblemType{Problem::InvalidDocument, 400, "invalid-document"_L1, "The document is malformed"_L1},
    ProblemType{Problem::DamagedChunk, 400, "damaged-chunk"_L1, "The bytes do not have that sha256"_L1},
    ProblemType{Problem::KeyRequired, 400, "key-required"_L1, "A write needs an Idempotency-Key"_L1},
    ProblemType{Problem::WrongCredentials, 401, "wrong-credentials"_L1, "Wrong user name or password"_L1},
    ProblemType{Problem::SignedOut, 401, "signed-out"_L1, "The token is missing or revoked"_L1},
    ProblemType{Problem::OtherUser, 403, "other-user"_L1, "The token is another user's"_L1},
    ProblemType{Problem::NoSuchRoute, 404, "no-such-route"_L1, "There is no such route"_L1},
    ProblemType{Problem::NoSuchDocument, 404, "no-such-document"_L1, "There is no such document"_L1},
    ProblemType{Problem::NoSuchChunk, 404, "no-such-chunk"_L1, "There is no such chunk"_L1},
    ProblemType{Problem::NoSuchSession, 404, "no-such-session"_L1, "There is no such session"_L1},
    ProblemType{Problem::MethodNotAllowed, 405, "method-not-allowed"_L1, "The route has no such method"_L1},
    ProblemType{Problem::KeyInUse, 409, "key-in-use"_L1, "A request with this key is still running"_L1},
    ProblemType{Problem::EncryptionRequired, 409, "encryption-required"_L1,
                "The library is encrypted, and this write is not"_L1},
    ProblemType{Problem::HistoryDiverged, 410, "history-diverged"_L1, "The server lacks that commit"_L1},
    ProblemType{Problem::StaleBase, 412, "stale-base"_L1, "The document is not as the precondition says"_L1},
    ProblemType{Problem::TooLarge, 413, "too-large"_L1, "The request is too large"_L1},
    ProblemType{Problem::KeyReused, 422, "key-reused"_L1, "This key was used for another write"_L1},
    ProblemType{Problem::PreconditionRequired, 428, "precondition-required"_L1,
                "A write needs If-Match with an ETag, or If-None-Match: *"_L1},
    ProblemType{Problem::TooManyAttempts, 429, "too-many-attempts"_L1, "Too many sign-ins have failed"_L1},
    ProblemType{Problem::HeaderTooLarge, 431, "header-too-large"_L1, "The header is too large"_L1},
    ProblemType{Problem::Unavailable, 503, "unavailable"_L1, "The server cannot use its storage"_L1},
    ProblemType{Problem::QuotaExceeded, 507, "quota-exceeded"_L1, "The account has no room for this"_L1},
    ProblemType{Problem::DiskFull, 507, "disk-full"_L1, "The server's disk is full"_L1},
};

} // namespace

QString CommitMark::text() const {
    return QString::number(sequence) + u'-' + stamp;
}

std::optional<CommitMark> CommitMark::parse(const QString& text) {
    static const QRegularExpression form(uR"(\A([0-9]{1,18})-([0-9a-f]{1,32})\z)"_s);
    const auto match = form.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return CommitMark{match.captured(1).toLongLong(), match.captured(2)};
}

QString canonicalUserName(const QString& typed) {
    return typed.trimmed().toCaseFolded().normalized(QString::NormalizationForm_C);
}

QByteArray chunkDigest(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

std::optional<RemoteDocument> parseRemoteDocument(const QJsonValue& json) {
    const auto id = DocumentId::parse(json["id"_L1].toString());
    const ETag etag{json["etag"_L1].toString()};
    auto envelope = parseEnvelope(json["envelope"_L1]);
    if (!id || etag.text.isEmpty() || !envelope) {
        return std::nullopt;
    }
    return RemoteDocument{*id, etag, *std::move(envelope)};
}

QJsonArray toJson(const KeyFiles& files) {
    QJsonArray texts;
    std::ranges::transform(files, std::back_inserter(texts), &KeyFile::text);
    return texts;
}

std::optional<KeyFiles> parseKeyFiles(const QJsonValue& json) {
    if (!json.isArray() && !json.isUndefined()) {
        return std::nullopt;
    }
    KeyFiles files;
    for (const QJsonArray texts = json.toArray(); const auto& text : texts) {
        if (text.toString().isEmpty() || text.toString().size() > api::maxKeyFileLength) {
            return std::nullopt;
        }
        files.insert({text.toString()});
    }
    return files;
}

QJsonObject toJson(Problem problem, const QString& detail) {
    const ProblemType& type = *std::ranges::find(problemTypes, problem, &ProblemType::problem);
    QJsonObject body{{u"type"_s, type.uri()}, {u"title"_s, type.title}, {u"status"_s, type.status}};
    if (!detail.isEmpty()) {
        body["detail"_L1] = detail;
    }
    return body;
}

std::optional<Problem> parseProblem(const QJsonObject& body) {
    const auto* type = std::ranges::find(problemTypes, body["type"_L1].toString(), &ProblemType::uri);
    return type == problemTypes.end() ? std::nullopt : std::optional(type->problem);
}

} // namespace satchel
