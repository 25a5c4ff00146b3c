#include "app/index/collections.h"
#include "app/library/library.h"
#include "app/search/search.h"
#include "app/versions/notebook_conflict.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

DocumentId createIn(TestDevice& device, const QString& path, const QString& title) {
    return device.change([&](StoreTransaction& store) {
        return Library(store).create({title, {}}, {Notebooks(store).findOrCreate(path)});
    });
}

Relocation relocate(TestDevice& device, const QString& from, const QString& to) {
    return device.change([&](StoreTransaction& store) {
        return Notebooks(store).moveToPath(Notebooks(store).find(from), to);
    });
}

// Each notebook with its notes, which are read one at a time, as a list that is scrolled reads them.
QString contents(TestDevice& device) {
    return device.change([](StoreTransaction& store) {
        CollectionIndex collections(store.sql);
        QStringList lines;
        for (const Collection& collection : collections.overview()) {
            if (collection.scope.section != Section::Notebook) {
                continue;
            }
            QStringList titles;
            for (auto page = collections.page(collection.scope, Sorting::Title, std::nullopt, 1);
                 !page.empty(); page = collections.page(collection.scope, Sorting::Title, page.back(), 1)) {
                CHECK(collection.scope.holds(page.back()));
                titles += page.back().title;
            }
            CHECK(collection.count == titles.size());
            CHECK(std::ssize(collections.notesIn(collection.scope)) == titles.size());
            lines +=
                u"%1(%2)"_s.arg(NotebookTree(store.sql).path(collection.scope.notebook), titles.join(u','));
        }
        return lines.join(u' ');
    });
}

std::vector<NotebookConflict> conflicts(TestDevice& device) {
    return device.change([](StoreTransaction& store) { return notebookConflicts(store); });
}

struct TwinNotebooks : TwoDevices {
    TwinNotebooks() {
        createIn(laptop, u"Work"_s, u"a"_s);
        createIn(phone, u"Work"_s, u"b"_s);
        createIn(laptop, u"Work"_s, u"c"_s);
        createIn(laptop, u"Work/Plans"_s, u"d"_s);
        createIn(phone, u"Work/Plans"_s, u"e"_s);
        createIn(phone, u"Work/Trips"_s, u"f"_s);
        fleet.settle();
    }

    void checkBothHave(const QString& expected) {
        fleet.settle();
        for (TestDevice* device : {&laptop, &phone}) {
            CHECK(contents(*device) == expected);
            CHECK(device->status().state == SyncState::Synced);
        }
    }
};

TEST_CASE_METHOD(TwinNotebooks, "Notebooks of one name that two devices made are one, at every depth") {
    checkBothHave(u"Work(a,b,c) Work/Plans(d,e) Work/Trips(f)"_s);
    CHECK(laptop.notebook(u"work/PLANS"_s) == phone.notebook(u"Work/Plans"_s));
    CHECK(laptop.change([](StoreTransaction& store) {
        return search(store, SearchQuery(u"notebook:work"_s), SearchIn::Notes, 10).size();
    }) == 6);
}

TEST_CASE_METHOD(TwinNotebooks, "Joined notebooks are renamed, moved and deleted as one") {
    relocate(laptop, u"Work"_s, u"Job"_s);
    relocate(phone, u"Work/Plans"_s, u"Old/Ideas"_s);
    checkBothHave(u"Job(a,b,c) Job/Trips(f) Old() Old/Ideas(d,e)"_s);
    phone.change([](StoreTransaction& store) {
        for (const DocumentId& each : Notebooks(store).branch(Notebooks(store).find(u"Job"_s))) {
            Notebooks(store).setTrashed(each, true);
            for (const DocumentId& note : CollectionIndex(store.sql).notesIn(Scope::ofNotebook(each))) {
                Library(store).setTrashed(note, true);
            }
        }
    });
    checkBothHave(u"Old() Old/Ideas(d,e)"_s);
}

TEST_CASE_METHOD(TwinNotebooks, "A notebook that takes another's name joins it, and Undo parts them") {
    const Relocation joined = relocate(laptop, u"Work/Trips"_s, u"Work/Plans"_s);
    CHECK(joined.hasJoined);
    checkBothHave(u"Work(a,b,c) Work/Plans(d,e,f)"_s);
    laptop.change([&](StoreTransaction& store) { Notebooks(store).undo(joined); });
    CHECK_FALSE(relocate(laptop, u"Work/Plans"_s, u"Work/PLANS"_s).hasJoined);
    checkBothHave(u"Work(a,b,c) Work/PLANS(d,e) Work/Trips(f)"_s);
}

TEST_CASE_METHOD(TwinNotebooks, "Two devices that move something into their own new notebook agree") {
    for (TestDevice* device : {&laptop, &phone}) {
        device->file(id, {device->notebook(u"Archive"_s)});
        relocate(*device, u"Work/Trips"_s, u"Archive/Trips"_s);
    }
    checkBothHave(u"Archive(Meet at noon on Friday.) Archive/Trips(f) Work(a,b,c) Work/Plans(d,e)"_s);
}

TEST_CASE_METHOD(TwinNotebooks, "Two different renames or moves are put to the user, once") {
    const auto [mine, theirs] = GENERATE(table<QString, QString>({{u"Work/Goals"_s, u"Work/Aims"_s},
                                                                  {u"Plans"_s, u"Work/Trips/Plans"_s},
                                                                  {u"Goals"_s, u"Work/Aims"_s}}));
    relocate(laptop, u"Work/Plans"_s, theirs);
    relocate(phone, u"Work/Plans"_s, mine);
    laptop.sync();
    fleet.settle();
    const auto open = conflicts(phone);
    REQUIRE(open.size() == 1);
    CHECK(phone.status().state == SyncState::Conflict);
    CHECK(open.front().base == u"Work/Plans"_s);
    CHECK(open.front().mine == mine);
    CHECK(open.front().theirs == theirs);
    CHECK(open.front().theirDevice == u"Laptop"_s);

    const Side side = GENERATE(Side::Mine, Side::Theirs);
    phone.change([&](StoreTransaction& store) { resolveNotebookConflict(store, open.front(), side); });
    checkBothHave(contents(phone));
    CHECK(contents(laptop).split(u' ').contains((side == Side::Mine ? mine : theirs) + u"(d,e)"_s));
}

TEST_CASE_METHOD(TwinNotebooks,
                 "A rename here and a move there, or the same rename twice, need no question") {
    relocate(laptop, u"Work/Plans"_s, u"Work/Goals"_s);
    relocate(phone, u"Work/Plans"_s, u"Plans"_s);
    relocate(laptop, u"Work/Trips"_s, u"Work/Travel"_s);
    relocate(phone, u"Work/Trips"_s, u"Work/Travel"_s);
    checkBothHave(u"Goals(d,e) Work(a,b,c) Work/Travel(f)"_s);
}

} // namespace
} // namespace satchel::test
