#include "sync/store/merge_marks.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

struct Apart : TwoDevices {
    Apart() {
        phone.write(id, theirs);
        phone.sync();
        laptop.write(id, mine);
    }

    std::optional<MergeMark> markOn(TestDevice& device) const {
        return device.change([&](StoreTransaction& store) { return findMergeMark(store.sql, id); });
    }
    void review(TestDevice& device, Resolution resolution, const QString& body = {}) const {
        device.change([&](StoreTransaction& store) {
            resolveConflict(store, id, Document(store, id).markedMerge().value(), resolution, {{{}, body}});
        });
    }
    void setAsking(bool asks) {
        laptop.change([asks](StoreTransaction& store) { setAlwaysAsks(store, asks); });
    }

    const QString mine = u"Meet at ten on Friday.\n"_s;
    const QString theirs = u"Meet at noon on Monday.\n"_s;
    const QString merged = u"Meet at ten on Monday.\n"_s;
};

TEST_CASE_METHOD(Apart, "An automatic merge is marked on both devices, with the other's name, for a week") {
    fleet.settle();
    CHECK(markOn(laptop).value().otherDevice == u"Phone"_s);
    CHECK(markOn(phone).value().otherDevice == u"Laptop"_s);
    TestDevice& bystander = fleet.addDevice(u"Tablet"_s);
    bystander.sync();
    CHECK_FALSE(markOn(bystander));
    fleet.advanceClocks(std::chrono::days(8));
    must(ageHistories(laptop.store()));
    CHECK_FALSE(markOn(laptop));
}

TEST_CASE_METHOD(Apart, "Keeping a merge as it is writes nothing") {
    fleet.settle();
    review(laptop, Resolution::Merge, merged);
    CHECK_FALSE(markOn(laptop));
    CHECK_FALSE(laptop.entry(id));
}

TEST_CASE_METHOD(Apart, "Undoing a merge keeps what was typed since, and syncs") {
    fleet.settle();
    laptop.write(id, merged + u"Bring tea.\n"_s);
    const bool keepsMine = GENERATE(true, false);
    review(laptop, keepsMine ? Resolution::Replace : Resolution::Discard);
    CHECK_FALSE(markOn(laptop));
    fleet.settle();
    CHECK(phone.body(id) == (keepsMine ? mine : theirs) + u"Bring tea.\n"_s);
}

TEST_CASE_METHOD(Apart, "Always asking holds back edits that would merge, until it is turned off") {
    setAsking(true);
    fleet.settle();
    CHECK(laptop.conflict(id));
    CHECK(phone.body(id) == theirs);
    setAsking(false);
    fleet.settle();
    CHECK(phone.body(id) == merged);
}

TEST_CASE_METHOD(Apart, "Always asking does not ask about the same edit") {
    setAsking(true);
    laptop.write(id, theirs);
    fleet.settle();
    CHECK(laptop.status().state == SyncState::Synced);
    CHECK_FALSE(markOn(laptop));
}

TEST_CASE_METHOD(Apart, "Always asking shows a note that was deleted here and edited elsewhere") {
    setAsking(true);
    laptop.setTrashed(id, true);
    laptop.emptyTrash();
    fleet.settle();
    CHECK(laptop.bodies() == QStringList{theirs});
    const ConflictView view = laptop.change([&](StoreTransaction& store) {
        return viewConflict(store, id, Document(store, id).conflict().value());
    });
    CHECK(view.deleter == Side::Theirs);
    CHECK(view.myDevice == u"Phone"_s);
    laptop.resolve(id, Resolution::Discard);
    fleet.settle();
    CHECK_FALSE(phone.note(id));
}

} // namespace
} // namespace satchel::test
