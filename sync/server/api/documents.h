#pragma once

#include "sync/server/api/answer.h"
#include "sync/server/storage/storage.h"

namespace satchel::server {

using IdempotencyKey = Opaque<struct IdempotencyKeyTag>;

struct Write {
    DocumentId document;
    IdempotencyKey key;
    // None for If-None-Match: *.
    std::optional<ETag> base;
    Envelope envelope;
    // The envelope as it came, less its ancestry, so that members unknown to this version are kept.
    QByteArray stored;
    // Tells a retry from another write under the same key.
    QByteArray fingerprint;
    std::vector<AncestryBlob> ancestryBlobs;
    SessionId writer;
};

// A place in the change feed. A document is listed only at its latest commit, so until the feed is drained
// the client may lack ancestry from as far back as `ancestrySince`.
struct FeedPosition {
    CommitMark mark;
    qint64 ancestrySince = 0;

    QString text() const;
    static std::optional<FeedPosition> parse(const QString& text);
};

// One user's documents, within a transaction.
class Documents {
public:
    Documents(Transaction& sql, UserId owner, Environment environment)
        : sql_(sql), owner_(owner), environment_(environment) {}

    CommitMark latestMark();
    bool hasCommit(const CommitMark& mark);

    Answer read(const DocumentId& id);
    Answer write(const Write& write);
    Answer page(const FeedPosition& from, int limit);
    // The documents of the latest commits, as a page that leaves the cursor at the start. None if the first
    // page holds them anyway.
    std::optional<Answer> newest(int count, int pageLimit);
    // Moves it to the end of the feed, unchanged but for its ETag.
    void listAgain(const DocumentId& id);
    const std::set<KeyId>& retiredKeys();

private:
    struct Listed {
        QJsonObject heading;
        QByteArray envelope;
    };

    // All that most writes have to know, which one query reads.
    struct Situation {
        bool isEncrypted = false;
        Usage stored;
        CommitMark latest;
        // Of an earlier write under this key.
        std::optional<QByteArray> fingerprint;
        int status = 0;
        QByteArray result;
        // Of the document, if it exists.
        std::optional<CommitMark> current;
        qint64 firstSequence = 0;
        qint64 size = 0;
        bool knowsRevision = false;
    };

    Situation situationOf(const Write& write);
    std::optional<QString> stampOf(qint64 sequence);
    bool reusesRevision(const Write& write);
    Answer applyOnce(const Write& write);
    std::optional<Envelope> envelopeOf(const DocumentId& id);
    bool fitsQuota(const Write& write, const Situation& situation);
    CommitMark commitAfter(const CommitMark& previous);
    Answer apply(const Write& write, const Situation& situation);
    qint64 addToGraph(const Write& write, const Situation& situation, const CommitMark& mark);
    // Returns by how much the graph has grown.
    qint64 addNode(const Lineage& node, qint64 firstSequence, const CommitMark& mark);
    Answer pageOf(const std::vector<Listed>& documents, const FeedPosition& to, const CommitMark& latest);
    qint64 pageEnd(const FeedPosition& from, int limit);
    // The documents whose latest commits come after the first number, up to the second.
    std::vector<Listed> between(qint64 after, qint64 last, qint64 ancestrySince);

    Transaction& sql_;
    UserId owner_;
    Environment environment_;
    std::optional<std::set<KeyId>> retiredKeys_;
};

} // namespace satchel::server
