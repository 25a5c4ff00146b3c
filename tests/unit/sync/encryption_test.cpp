#include "sync/store/blobs.h"
#include "sync/support/json.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"
#include "tests/support/processes.h"

#include <QRegularExpression>

namespace satchel::test {
namespace {

struct Pair : TwoDevices {
    explicit Pair(RemoteKind kind) : TwoDevices(u"Meet at noon on Friday.\n"_s, kind) {}

    void encryptBoth() {
        must(laptop.encrypt());
        syncAll(laptop);
        phone.sync();
        must(phone.encrypt());
        syncAll(phone);
        fleet.settle();
        laptop.requests.clear();
        phone.requests.clear();
    }

    static void syncAll(TestDevice& device) {
        device.sync();
        device.transfer();
    }

    bool remoteHolds(const QByteArray& bytes) { return fleet.remoteHolds(bytes); }

    // Plays a server that rewrites what its feed says.
    static Network altering(const std::function<void(QJsonObject& envelope)>& alter) {
        return [alter](const HttpRequest& request, const Forward& forward) {
            HttpResponse response = forward(request);
            QJsonObject body = parseObject(response.body).value();
            QJsonArray documents = body.value("documents"_L1).toArray();
            for (auto&& each : documents) {
                QJsonObject document = each.toObject();
                QJsonObject envelope = document["envelope"_L1].toObject();
                alter(envelope);
                document["envelope"_L1] = envelope;
                each = document;
            }
            body["documents"_L1] = documents;
            response.body = serialize(body);
            return response;
        };
    }

    QJsonObject envelopeOf(const DocumentId& document) {
        const HttpRequest read{"GET",
                               "/api/v1/documents/" + document.text().toLatin1(),
                               {{"authorization", "Bearer " + laptop.token.text.toLatin1()}}};
        return parseObject(fleet.handle(read).body).value().value("envelope"_L1).toObject();
    }
};

bool anyHolds(const std::vector<HttpRequest>& requests, const QByteArray& bytes) {
    return std::ranges::any_of(requests, [&](const HttpRequest& request) {
        return (request.target + request.body + request.headers["destination"]).contains(bytes);
    });
}

TEST_CASE("Turning encryption on replaces every plain copy, under the same revision") {
    Pair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const Attachment file = both.phone.attach(both.id, u"diagnosis.pdf"_s, "%PDF very private");
    both.phone.rename(both.id, u"Secret title"_s);
    Pair::syncAll(both.phone);
    const QByteArrayList secrets{"Meet at noon", "Secret title", "diagnosis.pdf", "very private",
                                 file.blob.id.text.toLatin1()};
    REQUIRE(std::ranges::all_of(secrets, [&](const QByteArray& secret) { return both.remoteHolds(secret); }));

    // The laptop has seen neither that edit nor the file.
    must(both.laptop.encrypt());
    Pair::syncAll(both.laptop);
    for (const QByteArray& secret : secrets) {
        CAPTURE(secret);
        CHECK_FALSE(both.remoteHolds(secret));
    }
    TestDevice& tablet = both.fleet.addDevice(u"Tablet"_s);
    CHECK(tablet.sync().lastOutcome == SyncOutcome::Locked);
    must(tablet.encrypt());
    Pair::syncAll(tablet);
    CHECK(tablet.head(both.id) == both.phone.head(both.id));
    CHECK(tablet.bytesOf(file) == "%PDF very private");
    CHECK(tablet.status().state == SyncState::Synced);
    CHECK(tablet.status().warning.isEmpty());
    CHECK(both.laptop.status().warning.isEmpty());
}

TEST_CASE("A plain attachment stays until it has an encrypted copy, whichever device tidies first") {
    Pair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const Attachment file = both.phone.attach(both.id, u"scan.pdf"_s, "the only copy");
    Pair::syncAll(both.phone);
    must(both.laptop.encrypt());
    both.laptop.sync();
    TestDevice& tablet = both.fleet.addDevice(u"Tablet"_s);
    tablet.sync();
    must(tablet.encrypt());
    Pair::syncAll(tablet);

    Pair::syncAll(both.laptop);
    Pair::syncAll(tablet);
    CHECK(tablet.bytesOf(file) == "the only copy");
    CHECK_FALSE(both.remoteHolds("the only copy"));
}

TEST_CASE("An attachment that nothing has used for a month leaves the remote") {
    Pair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const DocumentId note = both.laptop.create({});
    both.laptop.attach(note, u"scan.pdf"_s, "no longer wanted");
    Pair::syncAll(both.laptop);
    both.laptop.setTrashed(note, true);
    both.laptop.emptyTrash();
    for (int month = 0; month < 2; ++month) {
        Pair::syncAll(both.laptop);
        CHECK(both.remoteHolds("no longer wanted"));
        both.fleet.advanceClocks(24h * 31);
        must(ageHistories(both.laptop.store()));
        must(cleanUpBlobs(both.laptop.store()));
    }
    Pair::syncAll(both.laptop);
    CHECK_FALSE(both.remoteHolds("no longer wanted"));
}

TEST_CASE("In an encrypted library, no request shows text or a file's hash") {
    Pair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.encryptBoth();
    const Attachment file = both.laptop.attach(both.id, u"diagnosis.pdf"_s, "%PDF very private");
    Pair::syncAll(both.laptop);
    Pair::syncAll(both.phone);
    REQUIRE(both.phone.bytesOf(file));
    for (const QByteArray& secret :
         QByteArrayList{"Meet at", "diagnosis", "private", "Laptop", file.blob.id.text.left(16).toLatin1()}) {
        CHECK_FALSE(anyHolds(both.laptop.requests, secret));
        CHECK_FALSE(anyHolds(both.phone.requests, secret));
    }
}

TEST_CASE("A device that was offline retires its frozen write, and sends the same revision encrypted") {
    Pair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const DocumentId fresh = both.phone.create(u"written in the tunnel"_s);
    both.phone.write(both.id, u"Meet at noon on Monday.\n"_s);
    both.phone.network = answeringWrites({503});
    both.phone.sync();
    REQUIRE(both.phone.entry(fresh)->state == EntryState::Frozen);
    both.laptop.write(both.id, u"Meet at ten on Friday.\n"_s);
    must(both.laptop.encrypt());
    both.laptop.sync();

    both.phone.network = {};
    both.phone.requests.clear();
    CHECK(both.phone.sync().lastOutcome == SyncOutcome::Locked);
    CHECK(both.phone.status().counts.pending == 2);
    CHECK(both.phone.encrypt(u"wrong"_s).error().cause == Cause::WrongPassphrase);
    must(both.phone.encrypt());
    both.fleet.settle();
    CHECK_FALSE(anyHolds(both.phone.requests, "tunnel"));
    CHECK(both.laptop.head(fresh) == both.phone.head(fresh));
    CHECK(both.laptop.body(both.id) == u"Meet at ten on Monday.\n"_s);
}

TEST_CASE_METHOD(TwoDevices, "The server takes no plain write once it has a key") {
    must(laptop.encrypt());
    laptop.sync();
    phone.create(u"in a race"_s);
    CHECK(phone.sync().lastOutcome == SyncOutcome::Locked);
    CHECK(anyHolds(phone.requests, "in a race"));
    CHECK_FALSE(folderHolds(fleet.serverFolder(), "in a race"));
}

TEST_CASE("Two devices that turn encryption on at once lose nothing") {
    Pair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const Attachment file = both.phone.attach(both.phone.create(u"from the phone"_s), u"a.bin"_s, noise(99));
    both.laptop.create(u"from the laptop"_s);
    must(both.laptop.encrypt());
    must(both.phone.encrypt(u"another one"_s));
    const int moment = GENERATE(range(0, 6));
    both.laptop.network = [&, left = moment](const HttpRequest& request, const Forward& forward) mutable {
        if (left-- == 0) {
            Pair::syncAll(both.phone);
        }
        return forward(request);
    };
    both.laptop.sync();

    // One passphrase, entered on one device, is enough.
    const bool laptopAsks = both.laptop.sync().lastOutcome == SyncOutcome::Locked;
    REQUIRE((laptopAsks || both.phone.sync().lastOutcome == SyncOutcome::Locked));
    must(laptopAsks ? both.laptop.encrypt(u"another one"_s) : both.phone.encrypt());
    Pair::syncAll(laptopAsks ? both.laptop : both.phone);
    both.fleet.settle();
    Pair::syncAll(both.phone);
    Pair::syncAll(both.laptop);
    CHECK(both.laptop.bodies().size() == 3);
    CHECK(both.laptop.bytesOf(file) == noise(99));
    CHECK(both.phone.bodies() == both.laptop.bodies());
    CHECK(both.fleet.bodiesOnRemote() == both.laptop.bodies());
}

TEST_CASE("A new passphrase sends only a key file, and the old one stops working") {
    Pair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.encryptBoth();
    both.laptop.changePassphrase(u"something new"_s);
    CHECK(both.laptop.sync().traffic.sent == 0);
    both.fleet.settle();
    CHECK(both.phone.writes().empty());

    TestDevice& tablet = both.fleet.addDevice(u"Tablet"_s);
    tablet.sync();
    CHECK_FALSE(tablet.encrypt());
    must(tablet.encrypt(u"something new"_s));
    tablet.sync();
    CHECK(tablet.bodies() == both.laptop.bodies());
}

TEST_CASE("A server's plain, altered or swapped version is refused and named") {
    Pair both(RemoteKind::Server);
    const QJsonObject plain = both.envelopeOf(both.id);
    const DocumentId other = both.laptop.create(u"other"_s);
    both.encryptBoth();
    const QJsonObject older = both.envelopeOf(both.id);
    const QJsonObject foreign = both.envelopeOf(other);
    both.laptop.write(both.id, u"second"_s);
    both.laptop.sync();

    using Attack = std::pair<std::function<void(QJsonObject&)>, QLatin1StringView>;
    const std::array attacks{
        Attack{[&](QJsonObject& sent) {
                   sent.remove("key"_L1);
                   sent["payload"_L1] = plain["payload"_L1];
               },
               "unencrypted"_L1},
        Attack{[&](QJsonObject& sent) {
                   sent["payload"_L1] = sent["payload"_L1].toString().replace(40, 8, u"AAAAAAAA"_s);
               },
               "altered"_L1},
        Attack{[&](QJsonObject& sent) { sent["payload"_L1] = older["payload"_L1]; }, "swapped"_L1},
        Attack{[&](QJsonObject& sent) { sent = foreign; }, "swapped"_L1},
        Attack{[&](QJsonObject& sent) { sent["parents"_L1] = QJsonArray(); }, "altered"_L1},
        Attack{[&](QJsonObject& sent) { sent["key"_L1] = u"another"_s; }, "under a key"_L1}};
    const Attack& attack = attacks.at(GENERATE(range(0, 6)));
    both.phone.network = Pair::altering(attack.first);
    both.phone.sync();
    CHECK(both.phone.body(both.id) == u"Meet at noon on Friday.\n"_s);
    CHECK(both.phone.status().state == SyncState::Rejected);
    CHECK(both.phone.status().lastError.contains(attack.second));
    CHECK(both.phone.status().lastError.contains(both.id.text()));

    both.phone.network = {};
    both.laptop.write(both.id, u"third"_s);
    both.fleet.settle();
    CHECK(both.phone.body(both.id) == u"third"_s);
    CHECK(both.phone.status().state == SyncState::Synced);
}

TEST_CASE("A forged ancestry cannot make a concurrent version pass for newer") {
    Pair both(RemoteKind::Server);
    both.encryptBoth();
    both.phone.write(both.id, u"mine"_s);
    both.phone.network = answeringWrites({503});
    both.phone.sync();
    both.laptop.write(both.id, u"step"_s);
    both.laptop.write(both.id, u"theirs"_s);
    both.laptop.sync();

    both.phone.network = Pair::altering([&](QJsonObject& envelope) {
        QJsonObject node = envelope["ancestry"_L1].toArray().last().toObject();
        node["parents"_L1] = QJsonArray{both.phone.head(both.id).text()};
        envelope["ancestry"_L1] = QJsonArray{node};
    });
    both.phone.sync();
    CHECK(both.phone.body(both.id) == u"mine"_s);
    CHECK(both.phone.conflict(both.id));
}

TEST_CASE("A remote that goes back to older data is named, and gets the newer again") {
    Pair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const bool toPlain = GENERATE(false, true);
    both.laptop.attach(both.laptop.create({}), u"scan.pdf"_s, "very private");
    Pair::syncAll(both.laptop);
    if (!toPlain) {
        both.encryptBoth();
    }
    const QByteArray database = both.fleet.backUpServer();
    const MemoryDav files = both.fleet.dav();
    if (toPlain) {
        both.encryptBoth();
    }
    both.laptop.write(both.id, u"second"_s);
    both.fleet.settle();

    both.fleet.restoreServer(database);
    both.fleet.dav().restore(files);
    Pair::syncAll(both.phone);
    CHECK_FALSE(both.remoteHolds("very private"));
    CHECK(both.phone.body(both.id) == u"second"_s);
    CHECK(both.phone.status().warning.contains(QRegularExpression(u"older data|unencrypted"_s)));
    CHECK_FALSE(anyHolds(both.phone.requests, "second"));
    CHECK(both.fleet.bodiesOnRemote().contains(u"second"_s));
}

TEST_CASE("An old version that the server serves as new is named, and replaced") {
    Pair both(RemoteKind::Server);
    both.encryptBoth();
    const QJsonObject older = both.envelopeOf(both.id);
    both.laptop.write(both.id, u"second"_s);
    both.fleet.settle();

    const Headers signedIn{{"authorization", "Bearer " + both.laptop.token.text.toLatin1()}};
    HttpRequest replay{"GET", "/api/v1/documents/" + both.id.text().toLatin1(), signedIn};
    replay.headers.insert(
        {{"if-match", both.fleet.handle(replay).headers["etag"]}, {"idempotency-key", "replay"}});
    REQUIRE(both.fleet.handle({"PUT", replay.target, replay.headers, serialize(older)}).status == 200);
    both.phone.sync();
    CHECK(both.phone.status().warning.contains("older data"_L1));
    CHECK(both.fleet.bodiesOnRemote() == QStringList{u"second"_s});
}

TEST_CASE("A plain or forged file is refused and named, and never removed unreplaced") {
    Pair both(RemoteKind::WebDav);
    MemoryDav& dav = both.fleet.dav();
    const MemoryDav before = dav;

    const QByteArray profile = both.phone.backUp();
    both.phone.write(both.id, u"planted"_s);
    both.phone.sync();
    QString path =
        dav.batches().first() == before.batches().first() ? dav.batches().last() : dav.batches().first();
    QByteArray bytes = dav.take(path);
    both.phone.restore(profile);
    both.laptop.write(both.id, u"true"_s);
    both.encryptBoth();
    if (GENERATE(false, true)) {
        path = dav.batches().front();
        bytes = dav.read(path);
        path.replace(contentHash(bytes), contentHash(bytes + '!'));
        bytes += '!';
    }

    dav.write(path, bytes);
    both.fleet.settle();
    CHECK(both.phone.body(both.id) == u"true"_s);
    CHECK(both.phone.status().state == SyncState::Incomplete);
    CHECK(both.phone.status().lastError.contains(path));
    CHECK(both.phone.status().lastError.contains("refused"_L1));
    CHECK(dav.batches().contains(path));
}

TEST_CASE("A chunk that was swapped for another is refused") {
    Pair both(RemoteKind::Server);
    both.encryptBoth();
    const Attachment file = both.laptop.attach(both.id, u"a.bin"_s, noise(2'000'000));
    Pair::syncAll(both.laptop);
    both.phone.network = [](HttpRequest request, const Forward& forward) {
        if (request.target.contains("/blobs/")) {
            request.target.back() = '1';
        }
        return forward(request);
    };
    Pair::syncAll(both.phone);
    CHECK_FALSE(both.phone.bytesOf(file));
    CHECK(both.phone.status().lastError.contains("swapped"_L1));
}

TEST_CASE("A key file that decays unseen is replaced within a day") {
    Pair both(RemoteKind::WebDav);
    both.encryptBoth();
    both.fleet.dav().rot(both.fleet.dav().paths(u"key-"_s).front());
    both.fleet.advanceClocks(25h);
    both.fleet.settle();

    TestDevice& tablet = both.fleet.addDevice(u"Tablet"_s);
    tablet.sync();
    must(tablet.encrypt());
    tablet.sync();
    CHECK(tablet.bodies() == both.laptop.bodies());
}

} // namespace
} // namespace satchel::test
