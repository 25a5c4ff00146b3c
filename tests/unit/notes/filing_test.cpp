#include "app/index/collections.h"
#include "app/library/library.h"
#include "app/text/characters.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

void move(TestDevice& device, const DocumentId& id, const std::optional<DocumentId>& parent) {
    device.change([&](StoreTransaction& store) { Notebooks(store).move(id, parent); });
}

QStringList paths(TestDevice& device) {
    const auto tree = device.change([](StoreTransaction& store) { return NotebookTree(store.sql); });
    QStringList all;
    for (const auto& [id, each] : tree.all()) {
        all += tree.path(id);
    }
    all.sort();
    return all;
}

TEST_CASE_METHOD(TwoDevices, "M4: title, body, notebook, pin and tags each merge by themselves") {
    laptop.file(id, {.tags = {u"old"_s, u"kept"_s}});
    fleet.settle();
    const DocumentId work = laptop.notebook(u"Work"_s);
    laptop.rename(id, u"Lunch"_s);
    laptop.file(id, {work, {u"kept"_s, u"food"_s}});
    phone.write(id, u"Meet at ten.\n"_s);
    phone.file(id, {std::nullopt, {u"old"_s, u"kept"_s, u"friends"_s}, true});
    fleet.settle();
    for (TestDevice* device : {&laptop, &phone}) {
        CHECK(device->note(id)->text() == NoteText{u"Lunch"_s, u"Meet at ten.\n"_s});
        CHECK(device->note(id)->filing() == Filing{work, {u"food"_s, u"friends"_s, u"kept"_s}, true});
    }
}

TEST_CASE_METHOD(TwoDevices, "M4: notebooks that are moved into each other make one tree on every device") {
    const DocumentId work = laptop.notebook(u"Work"_s);
    const DocumentId home = laptop.notebook(u"Home"_s);
    fleet.settle();
    move(laptop, work, home);
    move(phone, home, work);
    fleet.settle();
    const QStringList tree = paths(laptop);
    CHECK(tree == paths(phone));
    CHECK(tree ==
          (work < home ? QStringList{u"Work"_s, u"Work/Home"_s} : QStringList{u"Home"_s, u"Home/Work"_s}));

    move(phone, std::max(work, home), std::nullopt);
    fleet.settle();
    CHECK(paths(laptop) == QStringList{u"Home"_s, u"Work"_s});
}

TEST_CASE_METHOD(TwoDevices,
                 "M5: a note that is edited while its notebook is deleted lives, in that notebook") {
    const DocumentId other = laptop.create(u"untouched"_s);
    laptop.file(id, {laptop.notebook(u"Work/Plans"_s)});
    laptop.file(other, {laptop.notebook(u"Work/Old"_s)});
    fleet.settle();
    const DocumentId work = laptop.notebook(u"Work"_s);
    laptop.change([&](StoreTransaction& store) {
        for (const DocumentId& each : Notebooks(store).branch(work)) {
            Notebooks(store).setTrashed(each, true);
        }
        Library(store).setTrashed(id, true);
        Library(store).setTrashed(other, true);
    });
    CHECK(paths(laptop).isEmpty());
    if (GENERATE(false, true)) {
        laptop.emptyTrash();
    }
    phone.write(id, u"still needed"_s);
    fleet.settle();
    for (TestDevice* device : {&laptop, &phone}) {
        CHECK(device->bodies() == QStringList{u"still needed"_s});
        CHECK(paths(*device) == QStringList{u"Work"_s, u"Work/Plans"_s});
    }
}

TEST_CASE_METHOD(TwoDevices, "Notebooks cannot be nested in themselves, or past the limit") {
    const DocumentId deepest = laptop.notebook(u"a/"_s.repeated(maxNotebookDepth));
    const auto causeOfMoving = [&](const DocumentId& moved) {
        return laptop.store()
            .write([&](StoreTransaction& store) { Notebooks(store).move(moved, deepest); })
            .error()
            .cause;
    };
    CHECK(causeOfMoving(laptop.notebook(u"a"_s)) == Cause::Invalid);
    CHECK(causeOfMoving(laptop.notebook(u"b"_s)) == Cause::TooLarge);
}

TEST_CASE("A limit counts characters as a reader does") {
    const QString character =
        GENERATE(u"x"_s, u"語"_s, u"🎉"_s, u"🇩🇪"_s, u"👍🏽"_s, u"👨‍👩‍👧‍👦"_s, u"q\u0301"_s);
    CHECK(checkLimits({character.repeated(maxTitleLength), {}}));
    CHECK_FALSE(checkLimits({character.repeated(maxTitleLength + 1), {}}));
    CHECK(normalisedName(character.repeated(maxNameLength)) == character.repeated(maxNameLength));
    CHECK_THROWS_AS(normalisedName(character.repeated(maxNameLength + 1)), Rollback);
    CHECK(firstCharacters(character.repeated(5), 3) == character.repeated(3));
    CHECK_FALSE(checkLimits({character + QString(100'000, u'\u0301'), {}}));
}

TEST_CASE("Each order pages through a scope with pinned notes first, and agrees with the list's own") {
    Fleet fleet;
    TestDevice& device = fleet.addDevice(u"Laptop"_s);
    std::map<QString, DocumentId> ids;
    for (const QString& title : {u"b 10"_s, u"Zed"_s, u"B 9"_s, u"élan"_s, u"untagged"_s}) {
        ids[title] = device.create({}, title);
        device.file(ids[title], {.tags = {title == u"untagged" ? QString()
                                          : title == u"Zed"    ? u"#work"_s
                                                               : u"Work"_s},
                                 .isPinned = title == u"Zed"});
    }
    device.write(ids[u"b 10"_s], u"changed last"_s);
    const auto order = GENERATE(std::pair(Sorting::Modified, u"Zed,b 10,élan,B 9"_s),
                                std::pair(Sorting::Created, u"Zed,élan,B 9,b 10"_s),
                                std::pair(Sorting::Title, u"Zed,B 9,b 10,élan"_s));
    device.change([&](StoreTransaction& store) {
        CollectionIndex collections(store.sql);
        auto notes = collections.page(Scope::ofTag(u"WORK"_s), order.first, std::nullopt, 2);
        std::ranges::copy(collections.page(Scope::ofTag(u"WORK"_s), order.first, notes.back(), 9),
                          std::back_inserter(notes));
        QStringList titles;
        std::ranges::transform(notes, std::back_inserter(titles), &NoteSummary::title);
        CHECK(titles.join(u',') == order.second);
        CHECK(std::ranges::is_sorted(notes, std::bind_front(comesBefore, order.first)));
        CHECK(collections.overview().at(3) == Collection{Scope::ofTag(u"Work"_s), u"Work"_s, 0, 4});
    });
}

} // namespace
} // namespace satchel::test
