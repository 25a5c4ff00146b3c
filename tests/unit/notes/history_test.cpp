#include "app/versions/library_restore.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

using std::chrono::days;
using Effect = RestoreStep::Effect;

struct Aging : TwoDevices {
    std::vector<Version> timeline(TestDevice& device) const {
        return device.change([&](StoreTransaction& store) { return timelineOf(store, id); });
    }
    void wait(Duration time) {
        fleet.advanceClocks(time);
        must(ageHistories(laptop.store()));
    }
    // One save every so often, each of them sent.
    void typeFor(Duration time, Duration betweenSaves) {
        for (Duration spent{}; spent < time; spent += betweenSaves) {
            fleet.advanceClocks(betweenSaves);
            laptop.type(id, laptop.body(id) + u'x');
            laptop.sync();
        }
    }
    std::map<QString, Effect> plan(Time moment) {
        steps.clear();
        std::map<QString, Effect> effects;
        for (RestorePlanPart part{.next = DocumentId()}; part.next;) {
            part =
                laptop.change([&](StoreTransaction& store) { return planRestore(store, moment, part.next); });
            for (const RestoreStep& step : part.steps) {
                effects[step.title] = steps.emplace_back(step).effect;
            }
        }
        return effects;
    }
    std::vector<Restored> restore(Time moment) {
        plan(moment);
        return laptop.change([&](StoreTransaction& store) { return restoreToMoment(store, moment, steps); });
    }
    // A moment with a minute on either side.
    Time mark() {
        fleet.advanceClocks(2min);
        return laptop.clock.now() - 1min;
    }

    const QString first = u"Meet at noon on Friday.\n"_s;
    std::vector<RestoreStep> steps;
};

TEST_CASE_METHOD(Aging, "The timeline names each version's device, time and origin, newest first") {
    fleet.advanceClocks(5min);
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    phone.sync();
    fleet.advanceClocks(5min);
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    fleet.settle();
    const auto versions = timeline(laptop);
    REQUIRE(versions.size() == 4);
    CHECK(versions[0].origin == Origin::AutomaticMerge);
    CHECK(versions[0].authors == u"Laptop, Phone"_s);
    CHECK(versions[1].authors == u"Laptop"_s);
    CHECK(versions[2].authors == u"Phone"_s);
    CHECK(versions[2].time == phone.clock.now() - 5min);
}

TEST_CASE_METHOD(Aging, "A version from a device with a wrong clock stands where it arrived") {
    phone.clock.skew = GENERATE(days(-365), days(365));
    fleet.advanceClocks(1h);
    phone.write(id, u"changed"_s);
    fleet.settle();
    CHECK(timeline(laptop).front().time == laptop.clock.now());
}

TEST_CASE_METHOD(Aging, "The history is thinned by age") {
    typeFor(3h, 20s);
    // The last hour by the minute, two more by the quarter, and the 20 latest; periods at the edges add a
    // few.
    CHECK(std::abs(laptop.history(id).size() - (60 + 8 + 20)) <= 3);
    CHECK(std::abs(std::ssize(timeline(laptop)) - (60 + 8)) <= 3);
    wait(days(2));
    CHECK(laptop.history(id).size() == 4);
    wait(days(10));
    CHECK(laptop.history(id) == QStringList{laptop.body(id)});
}

TEST_CASE_METHOD(Aging, "Earlier versions are compressed, and read back exactly") {
    const QString text = awkwardText().repeated(200);
    laptop.write(id, text);
    laptop.write(id, u"later"_s);
    CHECK(timeline(laptop).at(1).bytes < text.size() / 10);
    CHECK(laptop.history(id).contains(text));
}

TEST_CASE_METHOD(Aging, "Text that is typed and wiped within a minute is kept for a month") {
    const QString precious = first + u"A thought that took all morning to find."_s;
    laptop.type(id, precious);
    laptop.type(id, u"x"_s);
    wait(days(29));
    CHECK(laptop.history(id).contains(precious));
    wait(days(60));
    CHECK_FALSE(laptop.history(id).contains(precious));
}

TEST_CASE_METHOD(Aging, "Both sides of every merge, replace and discard are kept for good") {
    const auto resolution =
        GENERATE(std::optional<Resolution>(), Resolution::Merge, Resolution::Replace, Resolution::Discard);
    const QString mine = u"Meet at ten on Friday.\n"_s;
    const QString theirs = resolution ? u"Meet at two on Friday.\n"_s : u"Meet at noon on Monday.\n"_s;
    phone.type(id, theirs);
    phone.sync();
    laptop.type(id, mine);
    laptop.sync();
    if (resolution) {
        laptop.resolve(id, *resolution, u"merged"_s);
    }
    fleet.settle();
    phone.type(id, phone.body(id) + u'y');
    fleet.settle();
    typeFor(30s, 1s);
    wait(days(400));
    CHECK(laptop.history(id).contains(mine));
    CHECK(laptop.history(id).contains(theirs));
    CHECK((resolution || laptop.history(id).contains(first)));
}

TEST_CASE_METHOD(Aging, "Thinning spares what a merge still needs") {
    laptop.type(id, u"Meet at noon on Friday.\nA\n"_s);
    SECTION("the base, however long the device is away") {
        fleet.settle();
    }
    SECTION("a write whose reply was lost") {
        laptop.network = losingWriteReplies();
        laptop.sync();
        phone.sync();
    }
    phone.write(id, u"Meet at noon on Monday.\nA\n"_s);
    phone.sync();
    for (int save = 0; save < 30; ++save) {
        laptop.type(id, u"Meet at noon on Friday.\nA%1\n"_s.arg(save));
    }
    wait(days(400));
    laptop.network = {};
    fleet.settle();
    CHECK(phone.body(id) == u"Meet at noon on Monday.\nA29\n"_s);
}

TEST_CASE_METHOD(Aging, "An open conflict keeps its ancestor, and refuses a restore") {
    phone.write(id, u"Meet at two on Friday.\n"_s);
    phone.sync();
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    typeFor(30s, 1s);
    wait(days(400));
    CHECK(textOf(laptop.conflict(id)->ancestor.value()).body == first);
    CHECK_FALSE(laptop.store().write([&](StoreTransaction& store) {
        return restoreVersion(store, id, loadVersion(store, id, timelineOf(store, id).back().id));
    }));
}

TEST_CASE_METHOD(Aging, "A deleted note's history is erased after 30 days") {
    laptop.setTrashed(id, true);
    laptop.emptyTrash();
    fleet.settle();
    wait(days(29));
    CHECK(laptop.history(id).contains(first));
    wait(days(2));
    CHECK(laptop.history(id) == QStringList{QString()});
}

TEST_CASE_METHOD(Aging, "A restored version syncs, and undoing that keeps later edits") {
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    const Restored restored = laptop.change([&](StoreTransaction& store) {
        return restoreVersion(store, id, loadVersion(store, id, timelineOf(store, id).back().id));
    });
    fleet.settle();
    CHECK(phone.body(id) == first);
    phone.write(id, first + u"Bring tea.\n"_s);
    fleet.settle();
    laptop.change([&](StoreTransaction& store) { undoRestore(store, restored); });
    fleet.settle();
    CHECK(phone.body(id) == u"Meet at ten on Friday.\nBring tea.\n"_s);
}

TEST_CASE_METHOD(Aging, "The library goes back to a moment by edits that sync and can be undone") {
    const DocumentId deleted = laptop.create(u"deleted"_s);
    const DocumentId binned = laptop.create(u"binned"_s);
    const DocumentId same = laptop.create(u"same"_s);
    laptop.setTrashed(binned, true);
    fleet.settle();
    const Time moment = mark();
    phone.setTrashed(binned, false);
    phone.write(id, u"wrecked"_s);
    phone.write(same, u"for a while"_s);
    phone.write(same, u"same"_s);
    phone.setTrashed(deleted, true);
    phone.emptyTrash();
    phone.create(u"later"_s);
    fleet.settle();
    const QStringList wrecked = laptop.bodies();
    const Time beforeRestoring = mark();

    CHECK(plan(moment) == std::map<QString, Effect>{{first.trimmed(), Effect::Revert},
                                                    {u"deleted"_s, Effect::BringBack},
                                                    {u"binned"_s, Effect::Trash},
                                                    {u"later"_s, Effect::Trash}});
    const auto restores = restore(moment);
    fleet.settle();
    CHECK(phone.bodies() == QStringList{first, u"deleted"_s, u"same"_s});
    CHECK(plan(moment).empty());

    SECTION("by Undo") {
        for (const Restored& each : restores) {
            laptop.change([&](StoreTransaction& store) { undoRestore(store, each); });
        }
    }
    SECTION("by restoring to just before") {
        restore(beforeRestoring);
    }
    fleet.settle();
    CHECK(phone.bodies() == wrecked);
}

TEST_CASE_METHOD(Aging, "Restoring the library leaves what it has no version of, and open conflicts") {
    const DocumentId old = phone.create(u"old"_s);
    const Time moment = mark();
    phone.write(old, u"seen only now"_s);
    phone.write(id, u"theirs"_s);
    phone.sync();
    laptop.write(id, u"mine"_s);
    fleet.settle();
    CHECK(plan(moment) == std::map<QString, Effect>{{first.trimmed(), Effect::Conflicted},
                                                    {u"seen only now"_s, Effect::NoVersion}});
    CHECK(restore(moment).empty());
}

TEST_CASE_METHOD(Aging, "A plan covers more notes than fit in one part") {
    const Time moment = mark();
    for (int note = 0; note < 450; ++note) {
        laptop.create(QString::number(note));
    }
    CHECK(plan(moment).size() == 450);
}

} // namespace
} // namespace satchel::test
