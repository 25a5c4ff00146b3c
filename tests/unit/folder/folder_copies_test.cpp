#include "tests/support/catch.h"
#include "tests/support/linked_device.h"

namespace satchel::test {
namespace {

// Two devices sync, and each links its own copy of one folder.
struct Copies {
    Copies() {
        laptop.tree.write(u"Plan.md"_s, "Meet at noon.\n");
        laptop.tree.write(u"Work/cat.png"_s, "C");
        carry();
        laptop.link();
        phone.link();
    }

    bool carry() {
        const bool hasSent = carrier.carry(laptop.tree);
        const bool hasFetched = carrier.carry(phone.tree);
        return carrier.carry(laptop.tree) || hasSent || hasFetched;
    }

    void checkBothHave(QStringList bodies, size_t files) {
        bodies.sort();
        int rounds = 0;
        for (bool isBusy = true; isBusy && rounds < 10; ++rounds) {
            const int commits = fleet.commits();
            fleet.settle();
            isBusy = fleet.commits() != commits;
            for (LinkedDevice* each : {&laptop, &phone}) {
                each->device.transfer();
                const FolderReport report = each->pass();
                isBusy = isBusy || report.read + report.written > 0;
            }
            isBusy = carry() || isBusy;
        }
        CHECK(rounds < 10);
        for (LinkedDevice* each : {&laptop, &phone}) {
            CHECK(each->device.bodies() == bodies);
            CHECK(each->device.status().counts.conflicts == 0);
            CHECK(each->tree.files().size() == files);
        }
    }

    Fleet fleet{1, GENERATE(RemoteKind::Server, RemoteKind::WebDav)};
    LinkedDevice laptop{fleet.addDevice(u"Laptop"_s)};
    LinkedDevice phone{fleet.addDevice(u"Phone"_s)};
    FolderCarrier carrier;
};

TEST_CASE_METHOD(Copies, "Devices that link copies of a vault before they sync have each note once") {
    laptop.device.write(laptop.at(u"Plan.md"_s), u"First.\n\nMeet at noon.\n"_s);
    phone.device.write(phone.at(u"Plan.md"_s), u"Meet at noon.\n\nLast.\n"_s);
    laptop.pass();
    phone.pass();
    fleet.settle();
    laptop.pass();
    phone.pass();
    checkBothHave({u"First.\n\nMeet at noon.\n\nLast.\n"_s}, 2);
}

TEST_CASE_METHOD(Copies, "A note whose file arrives before it makes no twin") {
    const DocumentId id = laptop.device.create(u"Draft"_s, u"New: 1"_s);
    laptop.device.file(id, {laptop.device.notebook(u"Work"_s), {u"a"_s}});
    const Attachment dog = laptop.device.attach(id, u"dog.png"_s, "D");
    laptop.pass();
    carry();
    phone.pass();
    const QString body =
        GENERATE(false, true) ? QString("Quite other words\n"_L1 + dog.link()) : laptop.device.body(id);
    laptop.device.write(id, body);
    checkBothHave({body, u"Meet at noon.\n"_s}, 4);
    CHECK(phone.at(u"Work/New- 1.md"_s) == id);
}

TEST_CASE_METHOD(Copies, "An edit that arrives both ways, in either order, is one edit") {
    checkBothHave({u"Meet at noon.\n"_s}, 2);
    const DocumentId id = laptop.at(u"Plan.md"_s);
    laptop.device.write(id, u"Meet at one.\n"_s);
    laptop.pass();
    carry();
    laptop.device.write(id, u"Meet at two.\n"_s);
    if (GENERATE(false, true)) {
        phone.pass();
    }
    checkBothHave({u"Meet at two.\n"_s}, 2);

    // Going back on purpose, as git does, is an edit like any other.
    laptop.tree.write(u"Plan.md"_s, "Meet at one.\n");
    checkBothHave({u"Meet at one.\n"_s}, 2);
}

TEST_CASE_METHOD(Copies, "A file that overtakes the sync by two edits brings no replaced line back") {
    checkBothHave({u"Meet at noon.\n"_s}, 2);
    const DocumentId id = laptop.at(u"Plan.md"_s);
    laptop.device.write(id, u"Meet at noon.\nBring tea.\n"_s);
    laptop.device.sync();
    laptop.device.write(id, u"Meet at noon.\nCall first.\n"_s);
    laptop.pass();
    carry();
    phone.pass();
    phone.device.sync();
    REQUIRE(phone.device.body(id).contains("tea"_L1));
    const QString body = GENERATE(u"Meet at noon.\nCall first.\n"_s, u"Meet at noon.\nWrite first.\n"_s);
    laptop.device.write(id, body);
    checkBothHave({body}, 2);
}

TEST_CASE_METHOD(Copies, "A file that comes back from an earlier version takes no later line away") {
    checkBothHave({u"Meet at noon.\n"_s}, 2);
    const DocumentId id = laptop.at(u"Plan.md"_s);
    laptop.device.write(id, u"Meet at noon.\n\nBring tea.\n"_s);
    laptop.pass();
    laptop.tree.remove(u"Plan.md"_s);
    laptop.pass();
    fleet.advanceClocks(1min);
    laptop.tree.write(u"Plan.md"_s, "Today\n\nMeet at noon.\n", fleet.now());
    laptop.pass();
    CHECK(laptop.device.body(id) == u"Today\n\nMeet at noon.\n\nBring tea.\n"_s);
}

TEST_CASE_METHOD(Copies, "A file that is restored from a backup with its old date is an edit") {
    checkBothHave({u"Meet at noon.\n"_s}, 2);
    const Time saved = fleet.now();
    laptop.tree.write(u"Plan.md"_s, "Meet at one.\n", saved);
    checkBothHave({u"Meet at one.\n"_s}, 2);
    fleet.advanceClocks(1min);
    laptop.device.write(laptop.at(u"Plan.md"_s), u"Meet at two.\n"_s);
    checkBothHave({u"Meet at two.\n"_s}, 2);
    laptop.tree.write(u"Plan.md"_s, "Meet at one.\n", saved);
    laptop.pass();
    CHECK(laptop.device.bodies() == QStringList{u"Meet at one.\n"_s});
    checkBothHave({u"Meet at one.\n"_s}, 2);
}

TEST_CASE_METHOD(Copies, "The file of a device that is behind takes nothing back") {
    checkBothHave({u"Meet at noon.\n"_s}, 2);
    const DocumentId id = laptop.at(u"Plan.md"_s);
    laptop.device.write(id, u"Meet at one.\n"_s);
    laptop.pass();
    fleet.settle();
    CHECK(phone.pass({.patience = 1h}).written == 0);
    phone.pass();
    fleet.advanceClocks(1min);
    laptop.device.write(id, u"Meet at two.\n"_s);
    laptop.pass();
    carrier.carry(phone.tree);
    carrier.carry(laptop.tree);
    REQUIRE(laptop.tree.files().at(u"Plan.md"_s) == "Meet at one.\n");
    CHECK(problemsOf(laptop.pass().problems).contains("This copy holds nothing"_L1));
    checkBothHave({u"Meet at two.\n"_s}, 3);
}

TEST_CASE_METHOD(Copies, "A file from before this device knew the note takes nothing back") {
    checkBothHave({u"Meet at noon.\n"_s}, 2);
    laptop.tree.write(u"List.md"_s, "Milk\nEggs\n");
    laptop.pass();
    laptop.tree.write(u"List (conflicted copy 1).md"_s, "Milk\nEggs\n");
    laptop.tree.write(u"List.md"_s, "Milk\n");
    QFile late(laptop.tree.path(u"List.md"_s));
    REQUIRE(late.open(QIODevice::ReadOnly));
    REQUIRE(late.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000), QFile::FileModificationTime));
    late.close();
    laptop.pass();
    CHECK(laptop.tree.files().at(u"List.md"_s) == "Milk\nEggs\n");
    checkBothHave({u"Meet at noon.\n"_s, u"Milk\nEggs\n"_s}, 4);
}

TEST_CASE_METHOD(Copies, "An attachment that arrives both ways is linked once") {
    checkBothHave({u"Meet at noon.\n"_s}, 2);
    const DocumentId id = laptop.at(u"Plan.md"_s);
    laptop.device.attach(id, u"a.pdf"_s, "A");
    laptop.pass();
    carry();
    phone.pass();
    checkBothHave({laptop.device.body(id)}, 3);
}

TEST_CASE_METHOD(Copies, "A file that is added to before its note arrives is no conflict") {
    laptop.device.create(u"hello\n"_s, u"New"_s);
    laptop.pass();
    carry();
    phone.tree.write(u"New.md"_s, "hello\nmore\n");
    phone.pass();
    checkBothHave({u"hello\nmore\n"_s, u"Meet at noon.\n"_s}, 3);
}

TEST_CASE_METHOD(Copies, "A file keeps its new name, however far its twins had been joined") {
    for (int steps = GENERATE(range(0, 5)), step = 0; step < steps; ++step) {
        LinkedDevice& each = step % 2 == 0 ? laptop : phone;
        each.pass();
        each.device.sync();
    }
    laptop.tree.rename(u"Plan.md"_s, u"Roadmap.md"_s);
    laptop.tree.write(u"Roadmap.md"_s, "Meet at noon.\nmore\n");
    carry();
    for (LinkedDevice* each : {&laptop, &phone, &laptop, &phone}) {
        each->pass();
        each->device.sync();
    }
    checkBothHave({u"Meet at noon.\nmore\n"_s}, 2);
    CHECK(laptop.tree.files().contains(u"Roadmap.md"_s));
}

TEST_CASE_METHOD(Copies, "Notes of one name that both have made get the same files on both") {
    laptop.device.create(u"one"_s, u"Same"_s);
    phone.device.create(u"two"_s, u"Same"_s);
    laptop.pass();
    phone.pass();
    fleet.settle();
    laptop.pass();
    phone.pass();
    CHECK(laptop.tree.files() == phone.tree.files());
    checkBothHave({u"Meet at noon.\n"_s, u"one"_s, u"two"_s}, 4);
}

} // namespace
} // namespace satchel::test
