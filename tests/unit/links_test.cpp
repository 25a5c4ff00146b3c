#include "app/library/links.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

std::optional<DocumentId> resolve(TestDevice& device, const QString& target) {
    return device.change([&](StoreTransaction& store) { return LinkIndex(store.sql).resolve(target); });
}

std::vector<DocumentId> backlinks(TestDevice& device, const DocumentId& id) {
    return device.change([&](StoreTransaction& store) { return LinkIndex(store.sql).backlinks(id, 10); });
}

TEST_CASE("Wiki links are found outside code") {
    QStringList targets;
    std::ranges::transform(
        wikiLinksIn(
            u"```x``` [[One]] `[[no]]` [[ Two |shown]]\n```\n[[no]]\n```\n[[]] [[Three#Part]]\n~~~\n[[no]]"_s),
        std::back_inserter(targets), &WikiLink::target);
    CHECK(targets == QStringList{u"One"_s, u"Two"_s, u"Three#Part"_s});
}

TEST_CASE_METHOD(TwoDevices, "A link finds its note by title, in any case and with a heading") {
    const DocumentId plan = laptop.create({}, u"Café [draft]"_s);
    const DocumentId sharp = laptop.create({}, u"C#"_s);
    CHECK(resolve(laptop, u"cafe\u0301  DRAFT#Costs"_s) == plan);
    CHECK(resolve(laptop, u"c#"_s) == sharp);
    CHECK(resolve(laptop, u"Meet at noon on Friday."_s) == id);
    CHECK_FALSE(resolve(laptop, u"Nothing"_s));
}

TEST_CASE_METHOD(TwoDevices, "Renaming breaks no link, not even one that another device made meanwhile") {
    const DocumentId plan = laptop.create({}, u"Plan"_s);
    fleet.settle();
    phone.write(id, u"See [[Plan]]."_s);
    laptop.rename(plan, u"Roadmap"_s);
    fleet.settle();
    for (TestDevice* device : {&laptop, &phone}) {
        CHECK(resolve(*device, u"Plan"_s) == plan);
        CHECK(backlinks(*device, plan) == std::vector{id});
    }
    const DocumentId successor = laptop.create({}, u"Plan"_s);
    CHECK(resolve(laptop, u"Plan"_s) == successor);
    CHECK(backlinks(laptop, plan).empty());
}

TEST_CASE_METHOD(TwoDevices, "A first line that serves as a title is remembered only if it was linked to") {
    const DocumentId draft = laptop.create(u"Id"_s);
    laptop.type(draft, u"Ideas"_s);
    laptop.write(id, u"[[Ideas]]"_s);
    laptop.type(draft, u"Ideas for"_s);
    laptop.type(draft, u"Ideas for May"_s);
    CHECK(laptop.note(draft)->formerTitles() == QStringList{u"Ideas"_s});
}

} // namespace
} // namespace satchel::test
