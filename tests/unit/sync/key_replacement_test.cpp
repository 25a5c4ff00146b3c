#include "sync/store/blobs.h"
#include "sync/store/encryption.h"
#include "tests/support/catch.h"
#include "tests/support/retired_keys.h"

namespace satchel::test {
namespace {

constexpr QLatin1StringView newPassphrase = "a fresh start"_L1;

struct EncryptedPair : TwoDevices {
    explicit EncryptedPair(RemoteKind kind) : TwoDevices(u"Meet at noon on Friday.\n"_s, kind) {
        oldRecoveryKey = must(laptop.encrypt()).value();
        file = laptop.attach(laptop.create(u"With a file"_s), u"scan.pdf"_s, "the scanned page");
        catchUp(laptop);
        phone.sync();
        must(phone.encrypt());
        catchUp(phone);
        fleet.settle();
        oldKeys = laptop.keys();
    }

    static void catchUp(TestDevice& device) {
        for (int round = 0; round < 2; ++round) {
            device.sync();
            device.transfer();
        }
    }

    TestDevice& join(const QString& passphrase = newPassphrase) {
        TestDevice& device = fleet.addDevice(u"Tablet"_s);
        device.sync();
        must(device.encrypt(passphrase));
        catchUp(device);
        return device;
    }

    bool hasOldFile() {
        const QString name = sealedName(oldKeys.primary(), file.blob.id).text;
        return fleet.remoteHolds(name.toLatin1());
    }

    bool hasOldData() { return holdsDataUnder(fleet, oldKeys.primary()) || hasOldFile(); }

    QString oldRecoveryKey;
    KeyRing oldKeys;
    Attachment file;
};

TEST_CASE("A new key encrypts all anew, and nothing of the old one opens the library") {
    EncryptedPair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    REQUIRE(holdsDataUnder(both.fleet, both.oldKeys.primary()));
    REQUIRE(both.hasOldFile());
    const RevisionId before = both.laptop.head(both.id);
    const QString recoveryKey = must(both.laptop.replaceKey(newPassphrase));
    EncryptedPair::catchUp(both.laptop);
    CHECK_FALSE(both.hasOldData());
    CHECK(both.laptop.status().state == SyncState::Synced);
    CHECK(both.laptop.status().warning.isEmpty());

    TestDevice& thief = both.fleet.addDevice(u"Thief"_s);
    thief.sync();
    CHECK_FALSE(thief.encrypt());
    CHECK_FALSE(thief.encrypt(both.oldRecoveryKey));
    KeyRing stolen = both.oldKeys;
    extend(stolen, thief.change([](StoreTransaction& store) { return loadKeyFiles(store.sql); }));
    CHECK(stolen.ids() == both.oldKeys.ids());

    TestDevice& tablet = both.join(GENERATE(false, true) ? recoveryKey : QString(newPassphrase));
    CHECK(tablet.head(both.id) == before);
    CHECK(tablet.bytesOf(both.file) == "the scanned page");
}

TEST_CASE("The passphrase that is being shut out is refused as the new one") {
    EncryptedPair both(RemoteKind::Server);
    CHECK_FALSE(both.laptop.replaceKey(u"open sesame"_s));
    CHECK(both.laptop.keys().ids() == both.oldKeys.ids());
}

TEST_CASE("A device that was offline sends nothing under the old key, and loses nothing") {
    EncryptedPair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.phone.network = offline();
    both.phone.write(both.id, u"Meet at ten on Friday.\n"_s);
    const Attachment unsent = both.phone.attach(both.phone.create({}), u"new.pdf"_s, "an unsent file");
    both.phone.sync();
    both.phone.network = {};
    must(both.laptop.replaceKey(newPassphrase));
    both.laptop.write(both.id, u"Meet at noon on Monday.\n"_s);
    EncryptedPair::catchUp(both.laptop);

    CHECK(both.phone.sync().lastOutcome == SyncOutcome::Locked);
    CHECK_FALSE(both.hasOldData());
    CHECK(both.phone.body(both.id) == "Meet at ten on Friday.\n"_L1);
    CHECK_FALSE(both.phone.encrypt());
    must(both.phone.encrypt(newPassphrase));
    EncryptedPair::catchUp(both.phone);
    both.fleet.settle();
    EncryptedPair::catchUp(both.laptop);
    CHECK(both.laptop.body(both.id) == "Meet at ten on Monday.\n"_L1);
    CHECK(both.laptop.bytesOf(unsent) == "an unsent file");
    CHECK_FALSE(both.hasOldData());
}

TEST_CASE("What was sent just before the key was replaced comes under the new one") {
    EncryptedPair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const DocumentId late = both.phone.create(u"Just in time"_s);
    const Attachment file = both.phone.attach(late, u"late.pdf"_s, "a late file");
    EncryptedPair::catchUp(both.phone);
    must(both.laptop.replaceKey(newPassphrase));
    EncryptedPair::catchUp(both.laptop);
    TestDevice& tablet = both.join();
    CHECK(tablet.head(late) == both.phone.head(late));
    CHECK(tablet.bytesOf(file) == "a late file");
    CHECK_FALSE(both.hasOldData());
}

TEST_CASE("An attachment that was left on the remote is encrypted anew too") {
    EncryptedPair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.laptop.change([](StoreTransaction& store) { Blobs(store).setFetching(Fetching::WhenWanted); });
    const Attachment file = both.phone.attach(both.id, u"far.pdf"_s, "never fetched");
    EncryptedPair::catchUp(both.phone);
    EncryptedPair::catchUp(both.laptop);
    REQUIRE_FALSE(both.laptop.bytesOf(file));
    must(both.laptop.replaceKey(newPassphrase));
    EncryptedPair::catchUp(both.laptop);
    CHECK(both.join().bytesOf(file) == "never fetched");
    CHECK_FALSE(both.hasOldData());
}

TEST_CASE("Replacing the key survives a crash at any request") {
    const RemoteKind kind = GENERATE(RemoteKind::Server, RemoteKind::WebDav);
    for (int fatal = 0, made = 1; fatal < made; ++fatal) {
        CAPTURE(fatal);
        EncryptedPair both(kind);
        const QStringList bodies = both.laptop.bodies();
        must(both.laptop.replaceKey(newPassphrase));
        made = 0;
        both.laptop.network = [&](const HttpRequest& request, const Forward& forward) {
            HttpResponse response = forward(request);
            if (isWrite(request) && made++ == fatal) {
                throw TestDevice::Crash();
            }
            return response;
        };
        EncryptedPair::catchUp(both.laptop);
        both.fleet.advanceClocks(1h);
        EncryptedPair::catchUp(both.laptop);
        TestDevice& tablet = both.join();
        CHECK(tablet.bodies() == bodies);
        CHECK(tablet.bytesOf(both.file) == "the scanned page");
        CHECK_FALSE(both.hasOldData());
    }
}

TEST_CASE("A remote that is put back under the old key leads no device back to it") {
    EncryptedPair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const QByteArray server = both.fleet.backUpServer();
    const MemoryDav files = both.fleet.dav();
    must(both.laptop.replaceKey(newPassphrase));
    EncryptedPair::catchUp(both.laptop);
    const KeyId current = both.laptop.keys().primary().id();

    // The phone is the stolen device, and its holder has the remote too.
    both.fleet.restoreServer(server);
    both.fleet.dav().restore(files);
    both.phone.write(both.id, u"Forged.\n"_s);
    both.phone.sync();
    const DocumentId secret = both.laptop.create(u"Written afterwards"_s);
    both.laptop.requests.clear();
    EncryptedPair::catchUp(both.laptop);

    CHECK(both.laptop.keys().primary().id() == current);
    CHECK(both.laptop.body(both.id) == "Meet at noon on Friday.\n"_L1);
    CHECK_FALSE(both.laptop.status().warning.isEmpty());
    CHECK(both.phone.sync().lastOutcome == SyncOutcome::Locked);
    CHECK_FALSE(both.phone.note(secret));
    CHECK(both.join().body(secret) == "Written afterwards"_L1);
}

TEST_CASE("A key that the thief makes in turn is not used, even if the user enters its passphrase") {
    EncryptedPair both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    must(both.phone.replaceKey(u"the thief's own"_s));
    must(both.phone.replaceKey(u"one that the user once had"_s));
    EncryptedPair::catchUp(both.phone);
    must(both.laptop.replaceKey(newPassphrase));
    const DocumentId secret = both.laptop.create(u"Written afterwards"_s);
    EncryptedPair::catchUp(both.laptop);
    CHECK_FALSE(both.laptop.encrypt(u"one that the user once had"_s));
    EncryptedPair::catchUp(both.laptop);
    EncryptedPair::catchUp(both.phone);
    CHECK_FALSE(both.phone.note(secret));
    CHECK(both.laptop.body(secret) == "Written afterwards"_L1);
}

} // namespace
} // namespace satchel::test
