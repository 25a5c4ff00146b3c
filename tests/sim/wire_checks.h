#pragma once

#include "tests/sim/ledger.h"
#include "tests/support/fleet.h"

// Ancestry mends so much that a broken rule need not lose text. These check the rules themselves.
namespace satchel::test {

// Passes requests to the server, and checks what it does with them.
class WatchedServer {
public:
    explicit WatchedServer(Fleet& fleet) : fleet_(fleet) {}

    // Throws if an operation is applied twice, or a write replaces a version that it was not made from.
    HttpResponse handle(const HttpRequest& request);
    Markers markers();
    bool holdsPlainText();
    bool holdsDataUnderOtherThan(const KeyRing& keys);

    struct Backup {
        QByteArray file;
        std::set<QString> applied;
        MemoryDav files;
    };
    Backup backUp() { return {fleet_.backUpServer(), applied_, fleet_.dav()}; }
    void restore(const Backup& backup);

private:
    std::map<DocumentId, Envelope> documents();
    bool descends(const DocumentId& document, const RevisionId& revision, const RevisionId& ancestor);

    Fleet& fleet_;
    // The keys of the operations that this history of the server has applied.
    std::set<QString> applied_;
};

// Checks one device's writes: until an operation is answered or its key is near expiry, the document is
// written with that key and those bytes, or not at all.
class RetryCheck {
public:
    void sent(const HttpRequest& request, Time now);
    void answered(const HttpRequest& request, const HttpResponse& response);
    // The device has lost what it knew.
    void forget() { unanswered_.clear(); }
    // The device's clock has passed this time, whatever it says later.
    void reached(Time now);

private:
    struct Attempt {
        QString key;
        QJsonValue envelope;
        Time first;
    };
    std::map<QString, Attempt> unanswered_;
    // A write with a long past begins when the device asks about the blob of that past, and its key ages from
    // then.
    std::map<QString, Time> askedAbout_;
};

} // namespace satchel::test
