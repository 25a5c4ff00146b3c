#pragma once

#include "sync/protocol/envelope.h"
#include "sync/support/environment.h"

// What the client and the server both know of the API. docs/protocol.md describes it.
#include <set>

namespace satchel {

namespace api {

inline constexpr const char* root = "/api/v1/";
inline constexpr const char* userHeader = "satchel-user";
inline constexpr const char* seenHeader = "satchel-seen";

// Room for a 16 MiB note in which every character needs escaping twice.
inline constexpr qint64 maxBodyBytes = qint64{128} << 20;
inline constexpr int maxBatchOperations = 512;
// Satchel puts no more nodes into one request, which keeps them under 256 KiB.
inline constexpr int maxInlineAncestry = 1000;
inline constexpr Duration maxWritePause = 60s;
inline constexpr std::chrono::seconds keyLifetime = 7 * 24h;
inline constexpr qint64 maxChunkBytes = qint64{1} << 20;
inline constexpr int maxChunks = 256;
inline constexpr std::chrono::minutes invitationLifetime{10};
inline constexpr int maxKeyFiles = 256;
inline constexpr qsizetype maxKeyFileLength = 2048;

} // namespace api

// One commit in a user's history on the server. The stamp tells it from another history's commit with the
// same number.
struct CommitMark {
    qint64 sequence = 0;
    QString stamp;

    QString text() const;
    static std::optional<CommitMark> parse(const QString& text);

    bool operator==(const CommitMark&) const = default;
};

// Names are the same whatever their case, or the spaces typed around them.
QString canonicalUserName(const QString& typed);

// SHA-256 in lower-case hex.
QByteArray chunkDigest(const QByteArray& bytes);

// One device's sign-in.
struct SessionInfo {
    SessionId id;
    QString deviceName;
    Time created;
    // To within an hour.
    Time lastSeen;
};

// In bytes.
struct Usage {
    qint64 used = 0;
    std::optional<qint64> quota;
};

// Stands in a write's ancestry for nodes that were sent ahead. Each chunk is a JSON list of them.
struct AncestryBlob {
    static constexpr QLatin1StringView prefix = "ancestry-"_L1;

    BlobId id;
    int chunks = 0;
};

struct RemoteDocument {
    DocumentId id;
    ETag etag;
    Envelope envelope;
};

std::optional<RemoteDocument> parseRemoteDocument(const QJsonValue& json);

// A wrapped key, which a remote keeps for the library's devices and does not read.
using KeyFile = Opaque<struct KeyFileTag>;
using KeyFiles = std::set<KeyFile>;

struct KeyChange {
    KeyFiles added;
    KeyFiles removed;

    bool isEmpty() const { return added.empty() && removed.empty(); }
};

QJsonArray toJson(const KeyFiles& files);
// An absent list is an empty one.
std::optional<KeyFiles> parseKeyFiles(const QJsonValue& json);

enum class Problem {
    BadRequest,
    InvalidDocument,
    DamagedChunk,
    KeyRequired,
    WrongCredentials,
    SignedOut,
    OtherUser,
    NoSuchRoute,
    NoSuchDocument,
    NoSuchChunk,
    NoSuchSession,
    MethodNotAllowed,
    KeyInUse,
    EncryptionRequired,
    HistoryDiverged,
    StaleBase,
    TooLarge,
    KeyReused,
    PreconditionRequired,
    TooManyAttempts,
    HeaderTooLarge,
    Unavailable,
    QuotaExceeded,
    DiskFull,
};

// The body of an application/problem+json reply, with its "status".
QJsonObject toJson(Problem problem, const QString& detail);
// None where the body is not one of the Satchel server's own.
std::optional<Problem> parseProblem(const QJsonObject& body);

} // namespace satchel
