#include "app/library/library.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

struct InConflict : TwoDevices {
    InConflict() {
        phone.write(id, theirs);
        phone.sync();
        laptop.write(id, mine);
        laptop.sync();
    }

    const QString mine = u"Meet at ten on Friday.\n"_s;
    const QString theirs = u"Meet at two on Friday.\n"_s;
};

TEST_CASE_METHOD(TwoDevices, "Concurrent edits that do not overlap merge without asking") {
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    phone.rename(id, u"Lunch"_s);
    fleet.settle();
    CHECK(laptop.note(id)->text() == NoteText{u"Lunch"_s, u"Meet at ten on Monday.\n"_s});
    CHECK(laptop.head(id) == phone.head(id));
    CHECK(phone.history(id).contains(u"Meet at ten on Friday.\n"_s));
    CHECK(phone.history(id).contains(u"Meet at noon on Monday.\n"_s));
}

TEST_CASE_METHOD(TwoDevices, "The same edit on both devices needs no second write, and no later conflict") {
    laptop.write(id, u"same"_s);
    phone.write(id, u"same"_s);
    fleet.settle();
    CHECK(fleet.commits() == 2);
    laptop.write(id, u"different now"_s);
    fleet.settle();
    CHECK(phone.body(id) == u"different now"_s);
    phone.write(id, u"and again"_s);
    fleet.settle();
    CHECK(laptop.body(id) == u"and again"_s);
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "The common ancestor is found behind thousands of saves") {
    must(laptop.store().write([&](StoreTransaction& store) {
        for (int save = 0; save <= 3000; ++save) {
            Library library(store);
            library.save(id, library.head(id), {{}, u"Meet at %1 on Friday.\n"_s.arg(save)}, Origin::Typing);
        }
    }));
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    phone.sync();
    fleet.settle();
    CHECK(phone.body(id) == u"Meet at 3000 on Monday.\n"_s);
}

TEST_CASE_METHOD(TwoDevices, "Different titles conflict") {
    laptop.rename(id, u"Lunch"_s);
    phone.rename(id, u"Dinner"_s);
    fleet.settle();
    CHECK(phone.conflict(id));
}

TEST_CASE_METHOD(InConflict,
                 "A conflict keeps all three versions, across a restart, and overwrites nothing") {
    laptop.restart();
    fleet.settle();
    const Conflict conflict = laptop.conflict(id).value();
    CHECK(textOf(*conflict.ancestor).body == u"Meet at noon on Friday.\n"_s);
    CHECK(textOf(conflict.mine.content).body == mine);
    CHECK(textOf(conflict.theirs.content).body == theirs);
    CHECK(conflict.theirs.deviceName == u"Phone"_s);
    CHECK(laptop.body(id) == mine);
    CHECK(phone.body(id) == theirs);
    CHECK(laptop.status().counts == OutboxCounts{.conflicts = 1});
}

TEST_CASE_METHOD(InConflict, "A conflict holds up no other note, and follows both sides' later edits") {
    const DocumentId other = laptop.create(u"other"_s);
    laptop.write(id, mine + u"Bring tea.\n"_s);
    phone.write(id, u"Meet at three on Friday.\n"_s);
    fleet.settle();
    CHECK(phone.note(other));
    CHECK(textOf(laptop.conflict(id)->mine.content).body == mine + u"Bring tea.\n"_s);
    CHECK(textOf(laptop.conflict(id)->theirs.content).body == u"Meet at three on Friday.\n"_s);
}

TEST_CASE_METHOD(InConflict,
                 "Each way out of a conflict reaches both devices, and keeps both sides in the history") {
    const auto [resolution, expected] =
        GENERATE_REF(std::pair(Resolution::Merge, QStringList{u"merged"_s}),
                     std::pair(Resolution::Replace, QStringList{mine}),
                     std::pair(Resolution::Discard, QStringList{theirs}),
                     std::pair(Resolution::KeepBoth, QStringList{mine, theirs}));
    laptop.resolve(id, resolution, u"merged"_s);
    fleet.settle();
    CHECK(laptop.bodies() == expected);
    CHECK(phone.bodies() == expected);
    CHECK(laptop.status().state == SyncState::Synced);
    CHECK(laptop.history(id).contains(mine));
    CHECK(laptop.history(id).contains(theirs));
}

TEST_CASE_METHOD(InConflict, "Keeping both sends the copy no later than the note that loses the text") {
    laptop.requests.clear();
    laptop.resolve(id, Resolution::KeepBoth);
    laptop.sync();
    const QByteArray sent = laptop.writes().at(0).body;
    CHECK(sent.left(sent.indexOf(id.text().toLatin1())).contains("Meet at ten"));
}

TEST_CASE_METHOD(InConflict, "A choice made while the other side moved on never overwrites that") {
    const Conflict seen = laptop.conflict(id).value();
    const bool overlaps = GENERATE(false, true);
    phone.write(id, overlaps ? u"Meet at three on Friday.\n"_s : theirs + u"Bring tea.\n"_s);
    fleet.settle();
    must(laptop.store().write(
        [&](StoreTransaction& store) { resolveConflict(store, id, seen, Resolution::Replace); }));
    fleet.settle();
    CHECK(laptop.conflict(id).has_value() == overlaps);
    CHECK(phone.body(id) == (overlaps ? u"Meet at three on Friday.\n"_s : mine + u"Bring tea.\n"_s));
}

TEST_CASE_METHOD(TwoDevices, "The trash syncs, and emptying it removes the note everywhere") {
    laptop.setTrashed(id, true);
    fleet.settle();
    CHECK(phone.note(id)->isTrashed());
    phone.setTrashed(id, false);
    fleet.settle();
    CHECK_FALSE(laptop.note(id)->isTrashed());
    laptop.setTrashed(id, true);
    phone.setTrashed(id, true);
    laptop.emptyTrash();
    fleet.settle();
    CHECK_FALSE(laptop.note(id));
    CHECK_FALSE(phone.note(id));
}

TEST_CASE_METHOD(TwoDevices, "A concurrent edit beats the trash and a tombstone, whoever syncs first") {
    laptop.setTrashed(id, true);
    if (GENERATE(false, true)) {
        laptop.emptyTrash();
    }
    phone.write(id, u"still needed"_s);
    (GENERATE(false, true) ? laptop : phone).sync();
    fleet.settle();
    CHECK(laptop.bodies() == QStringList{u"still needed"_s});
    CHECK(phone.bodies() == QStringList{u"still needed"_s});
}

TEST_CASE_METHOD(TwoDevices, "A missing ancestor body gives a conflict, never a guess") {
    const RevisionId ancestor = laptop.head(id);
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    must(laptop.store().write(
        [&](StoreTransaction& store) { store.sql.run("DELETE FROM history WHERE revision = ?", ancestor); }));
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    phone.sync();
    laptop.sync();
    CHECK_FALSE(laptop.conflict(id).value().ancestor);
}

// What a remote with no conditional write does: each device simply gets the other's head.
void exchangeHeads(TwoDevices& both) {
    const auto headOf = [&](TestDevice& device) {
        return must(device.store().write([&](StoreTransaction& store) {
            return RemoteDocument{
                both.id,
                {u"none"_s},
                RevisionLog(store, both.id).prepareToSend(*Document(store, both.id).headId())};
        }));
    };
    const RemoteDocument fromLaptop = headOf(both.laptop);
    const RemoteDocument fromPhone = headOf(both.phone);
    must(both.laptop.store().write(
        [&](StoreTransaction& store) { Document(store, both.id).receive(fromPhone); }));
    must(both.phone.store().write(
        [&](StoreTransaction& store) { Document(store, both.id).receive(fromLaptop); }));
}

TEST_CASE_METHOD(TwoDevices, "Two devices that merge the same heads at once make the same revision") {
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    phone.clock.skew = 24h;
    exchangeHeads(*this);
    CHECK(laptop.head(id) == phone.head(id));
    CHECK(laptop.note(id)->fields() == phone.note(id)->fields());
    CHECK(laptop.body(id) == u"Meet at ten on Monday.\n"_s);
}

TEST_CASE_METHOD(TwoDevices, "Devices agree although only one still had the ancestor to merge against") {
    const RevisionId ancestor = laptop.head(id);
    laptop.setTrashed(id, true);
    laptop.emptyTrash();
    phone.setTrashed(id, true);
    phone.change(
        [&](StoreTransaction& store) { store.sql.run("DELETE FROM history WHERE revision = ?", ancestor); });
    exchangeHeads(*this);
    REQUIRE(laptop.note(id).has_value() != phone.note(id).has_value());
    exchangeHeads(*this);
    CHECK(laptop.note(id).has_value() == phone.note(id).has_value());
}

TEST_CASE("Several common ancestors are merged into one") {
    TwoDevices both(u"a\n\nb\n"_s);
    const DocumentId id = both.id;
    both.laptop.write(id, u"A\n\nb\n"_s);
    both.phone.write(id, u"a\n\nB\n"_s);
    const RevisionIds crossed{both.laptop.head(id), both.phone.head(id)};
    exchangeHeads(both);
    // Each now edits from both of those heads without the shared merge, as two different merges would.
    for (const auto& [device, body] :
         {std::pair(&both.laptop, u"A\n\nB2\n"_s), std::pair(&both.phone, u"A2\n\nB\n"_s)}) {
        Note note = device->note(id).value();
        note.edit({{}, body}, Time());
        must(device->store().write([&](StoreTransaction& store) {
            RevisionLog log(store, id);
            store.sql.run("UPDATE documents SET head = ?", crossed[0]);
            Document(store, id).commit({log.load(crossed[0]), log.load(crossed[1])}, note.content());
        }));
    }
    exchangeHeads(both);
    CHECK(both.laptop.body(id) == u"A2\n\nB2\n"_s);
    CHECK(both.laptop.head(id) == both.phone.head(id));
}

TEST_CASE("A version that turns out to be an ancestor is not merged into its own descendant") {
    TwoDevices both(u"a\n\nb\n"_s);
    const DocumentId id = both.id;
    const auto envelopeOfHead = [&] {
        return both.laptop.change([&](StoreTransaction& store) {
            store.sql.run("UPDATE revisions SET exposure = ?", UploadState::MaybeSent);
            return RevisionLog(store, id).prepareToSend(*Document(store, id).headId());
        });
    };
    const Envelope first = envelopeOfHead();
    both.laptop.write(id, u"a\n\nb\n\nc\n"_s);
    both.fleet.settle();
    both.laptop.write(id, u"A\n\nb\n\nc\n"_s);
    both.phone.write(id, u"a\n\nb\n\nC\n"_s);
    both.fleet.settle();
    const Envelope merge = envelopeOfHead();
    Envelope mergeAlone = merge;
    mergeAlone.ancestry.clear();

    TestDevice& tablet = both.fleet.addDevice(u"Tablet"_s);
    const auto receive = [&](const Envelope& envelope) {
        tablet.change([&](StoreTransaction& store) { Document(store, id).receive({id, {}, envelope}); });
    };
    receive(mergeAlone);
    receive(first);
    REQUIRE(tablet.conflict(id));
    receive(merge);
    CHECK(tablet.body(id) == u"A\n\nb\n\nC\n"_s);
    CHECK(tablet.head(id) == merge.revision);
    CHECK(!tablet.conflict(id));
}

} // namespace
} // namespace satchel::test
