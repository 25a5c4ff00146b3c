#include "app/backup/backup_reader.h"
#include "app/library/library.h"
#include "app/service/note_operations.h"
#include "sync/store/blobs.h"
#include "tests/support/catch.h"
#include "tests/support/secret_notes.h"

namespace satchel::test {
namespace {

TEST_CASE("An erased note leaves no word on any device, in any backup or on the remote") {
    SecretNote both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    REQUIRE(both.traces({"zebra", "quokka"}).count(u':') == 6);
    both.laptop.erase(both.id);
    both.settle();
    CHECK(both.traces().isEmpty());
    CHECK(both.traces({"Plans"}).isEmpty());
    CHECK(both.fleet.bodiesOnRemote() == QStringList{u"An ordinary note"_s});

    const QTemporaryDir unpacked;
    must(unpackDatabase(listBackups(both.phone.profile()).at(0), unpacked.filePath(u"satchel.db"_s)));
    both.phone.restore(readFile(unpacked.filePath(u"satchel.db"_s)));
    CHECK(both.phone.bodies() == QStringList{u"An ordinary note"_s});
}

TEST_CASE("A note that was typed a moment ago and never sent leaves the backups too") {
    Fleet fleet;
    TestDevice& device = fleet.addDevice(u"Laptop"_s, {});
    const DocumentId id = DocumentId::generate(fleet.random());
    device.change([&](StoreTransaction& store) {
        Library(store).save(id, std::nullopt, {{}, u"The code is zebra."_s}, Origin::Typing);
    });
    must(backUpIfDue(device.profile()));
    device.openLockedNotes();
    GENERATE(false, true) ? device.erase(id) : device.lock(id);
    device.purge();
    CHECK_FALSE(folderHolds(device.profile().folder(), "zebra"));
}

TEST_CASE("Only a note in the trash can be erased") {
    TwoDevices both;
    CHECK_FALSE(both.laptop.store().write(op::eraseNotes({both.id}).write));
    CHECK(both.laptop.body(both.id) == "Meet at noon on Friday.\n"_L1);
}

TEST_CASE("An emptied trash is erased when its 30 days are over") {
    SecretNote both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.laptop.setTrashed(both.id, true);
    both.laptop.emptyTrash();
    both.settle();
    const auto age = [&both](Duration by) {
        both.fleet.advanceClocks(by);
        for (TestDevice* device : {&both.laptop, &both.phone}) {
            must(ageHistories(device->store()));
        }
        both.settle();
    };
    age(24h * 29);
    CHECK(both.laptop.history(both.id).join(u' ').contains("zebra"_L1));
    age(24h * 2);
    CHECK(both.traces().isEmpty());
}

TEST_CASE("An edit that was not yet sent survives the erasing, with the note's attachment") {
    SecretNote both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const QString edited = both.phone.body(both.id) + "Still needed.\n"_L1;
    both.phone.write(both.id, edited);
    both.laptop.erase(both.id);
    for (int pass = 0; pass < 3; ++pass) {
        both.laptop.purge();
        both.laptop.sync();
        both.laptop.transfer();
    }
    both.settle();
    REQUIRE(both.phone.body(both.id) == edited);
    if (both.phone.conflict(both.id)) {
        both.phone.resolve(both.id, Resolution::Replace);
    }
    both.settle();
    CHECK(both.laptop.body(both.id) == edited);
    CHECK(both.laptop.bytesOf(both.file) == "a scanned quokka");
}

TEST_CASE("An attachment that another note shows outlasts the erasing") {
    SecretNote both(RemoteKind::Server);
    both.laptop.write(both.other, both.file.link());
    both.settle();
    both.laptop.erase(both.id);
    both.settle();
    CHECK(both.phone.bytesOf(both.file) == "a scanned quokka");
    CHECK(both.traces({"zebra", "aardvark"}).isEmpty());
}

TEST_CASE("A remote that is restored from before the erasing does not bring the note back") {
    SecretNote both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const QByteArray server = both.fleet.backUpServer();
    const MemoryDav files = both.fleet.dav();
    both.laptop.erase(both.id);
    both.settle();
    both.fleet.restoreServer(server);
    both.fleet.dav().restore(files);
    both.settle();
    CHECK_FALSE(both.phone.note(both.id));
    CHECK(both.traces({"zebra", "aardvark", "narwhal"}).isEmpty());
}

} // namespace
} // namespace satchel::test
