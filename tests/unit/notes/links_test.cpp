#include "app/index/link_index.h"
#include "app/library/library.h"
#include "app/service/late_binding.h"
#include "app/versions/library_restore.h"
#include "app/versions/note_history.h"
#include "tests/support/catch.h"
#include "tests/support/importing.h"

namespace satchel::test {
namespace {

std::optional<DocumentId> resolve(TestDevice& device, const QString& target) {
    return device.change([&](StoreTransaction& store) { return LinkIndex(store.sql).resolve(target); });
}

std::vector<DocumentId> backlinks(TestDevice& device, const DocumentId& id) {
    return device.change([&](StoreTransaction& store) { return LinkIndex(store.sql).backlinks(id, 10); });
}

using Ids = std::vector<DocumentId>;

// With a null id for a link that leads nowhere.
Ids followed(TestDevice& device, const DocumentId& id) {
    return device.change([&](StoreTransaction& store) {
        Ids notes;
        for (const BoundLink& link : LinkIndex(store.sql).linksOf(Library(store).load(id))) {
            notes.push_back(link.note.value_or(DocumentId()));
        }
        return notes;
    });
}

// As a device does that binds no links.
void writeUnbound(TestDevice& device, const DocumentId& id, const NoteText& text) {
    device.clock.advance(1s);
    device.change([&](StoreTransaction& store) {
        const auto head = Document(store, id).head();
        Note note = head ? *Note::from(head->content) : Note::blank(store.now());
        note.edit(text, store.now());
        Document(store, id).commit(head ? std::vector{*head} : std::vector<Revision>(), note.content());
    });
}

SharedLibrary libraryOf(TestDevice& device) {
    return {device.databasePath(), [&device](const auto& work) { return device.store().write(work); }};
}

ImportId importOldPlan(TestDevice& device) {
    Progress progress;
    const Tree tree({{u"Plan.md"_s, "---\ncreated: 2001-01-01\n---\nImported"}});
    return importNotes({tree.path()}, libraryOf(device), progress).id;
}

// Both devices have a link to a note "Plan".
struct Linked : TwoDevices {
    Linked() {
        laptop.write(id, u"Old: [[Plan]].\n\nEnd.\n"_s);
        fleet.settle();
    }

    DocumentId replacePlan(TestDevice& device) const {
        device.rename(plan, u"Roadmap"_s);
        return device.create({}, u"Plan"_s);
    }

    void checkBothFollow(const DocumentId& source, const Ids& expected) {
        fleet.settle();
        for (TestDevice* device : {&laptop, &phone}) {
            CHECK(followed(*device, source) == expected);
            CHECK(device->status().state == SyncState::Synced);
        }
    }

    DocumentId plan = laptop.create({}, u"Plan"_s);
};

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
    CHECK(backlinks(laptop, plan) == std::vector{id});
    CHECK(backlinks(laptop, successor).empty());
}

TEST_CASE_METHOD(Linked,
                 "An old link keeps its note, and a new one leads to the note that has the title now") {
    const DocumentId successor = replacePlan(laptop);
    checkBothFollow(id, {plan});
    checkBothFollow(phone.create(u"[[Plan]]"_s), {successor});
    for (const auto& [body, expected] : std::initializer_list<std::pair<QString, Ids>>{
             {u"```\nOld: [[Plan]].\n\nEnd.\n"_s, {}},
             {u"Old: [[Plan#]].\n\nEnd.\n"_s, {plan}},
             {u"Old: [[Plan#Costs|it]].\n\nEnd.\n"_s, {plan}},
             {u"Old: [[plan]].\n\nEnd.\n"_s, {plan}},
             {u"[[Plan]] is new. Old: [[plan]].\n\nEnd.\n"_s, {successor, plan}},
             {u"[[Plan]] is new. Old: [[plan]].\n\nEnd. [[Plan]]\n"_s, {successor, plan, successor}},
             {u"Old: [[plan]].\n\nEnd. [[Plan]]\n"_s, {plan, successor}},
             {u"End. [[Plan]]\n\nOld: [[plan]].\n"_s, {successor, plan}},
             {u"End. [[Plan]]\n"_s, {successor}}}) {
        CAPTURE(body);
        phone.type(id, body);
        checkBothFollow(id, expected);
    }
}

TEST_CASE_METHOD(Linked,
                 "A link that is cut and pasted keeps its note, and one that is typed again does not") {
    const DocumentId successor = replacePlan(laptop);
    laptop.type(id, u"End.\n"_s);
    laptop.type(id, u"End. Old: [[Plan]].\n"_s);
    CHECK(followed(laptop, id) == Ids{plan});
    laptop.type(id, u"End.\n"_s);
    const DocumentId other = laptop.create(u"Other"_s);
    laptop.type(other, u"Other\nOld: [[Plan]]"_s);
    CHECK(followed(laptop, other) == Ids{plan});
    laptop.type(id, u"End. Old: [[Pl.\n"_s);
    laptop.type(id, u"End. Old: [[Plan]].\n"_s);
    CHECK(followed(laptop, id) == Ids{successor});
}

TEST_CASE_METHOD(Linked, "A link that is broken and mended in place keeps its note") {
    const DocumentId source = DocumentId::generate(fleet.random());
    const QString form = GENERATE(u"see %1"_s, u"%1"_s, u"a %1 b\n\nLater: [[Plan]]"_s);
    const QString whole = form.arg(u"[[Plan]]"_s);
    writeUnbound(laptop, source, {u"S"_s, whole});
    replacePlan(laptop);
    const Ids before = followed(laptop, source);
    REQUIRE(before.front() == plan);
    for (const QString& steps : {u"[[Plan]"_s, u"[Plan]]"_s, u"[[Plxan]]"_s, u"[[Pl\nan]]"_s,
                                 u"x [[Other]] y"_s, u"[[Plan];[[Pl;[[Plan"_s, u"[[Pla]];[[]];[[P]]"_s}) {
        CAPTURE(form, steps);
        for (const auto texts = steps.split(u';'); const QString& text : texts) {
            laptop.type(source, form.arg(text));
        }
        laptop.type(source, whole);
        CHECK(followed(laptop, source) == before);
    }
}

TEST_CASE_METHOD(Linked, "A link that is erased key by key and typed again is a new one") {
    const DocumentId successor = replacePlan(laptop);
    for (const QString& text : {u"[[Plan]"_s, u"[[P"_s, QString(), u"[[Pl"_s, u"[[Plan]]"_s}) {
        laptop.type(id, u"Old: %1.\n\nEnd.\n"_s.arg(text));
    }
    CHECK(followed(laptop, id) == Ids{successor});
}

TEST_CASE_METHOD(TwoDevices, "A restored version from before its link was bound leads where the link led") {
    laptop.write(id, u"See [[Plan]]"_s);
    const RevisionId first = laptop.head(id);
    const Time moment = laptop.clock.now();
    fleet.advanceClocks(1h);
    const DocumentId plan = laptop.create({}, u"Plan"_s);
    laptop.write(id, GENERATE(u"See [[Plan]] soon"_s, u"No link"_s));
    laptop.rename(plan, u"Roadmap"_s);
    laptop.create({}, u"Plan"_s);
    const bool isByMoment = GENERATE(false, true);
    laptop.change([&](StoreTransaction& store) {
        if (isByMoment) {
            restoreToMoment(store, moment, std::vector<RestoreStep>{{.document = id}});
        } else {
            restoreVersion(store, id, loadVersion(store, id, first));
        }
    });
    CHECK(laptop.body(id) == u"See [[Plan]]"_s);
    CHECK(followed(laptop, id) == Ids{plan});
}

TEST_CASE_METHOD(TwoDevices,
                 "An unbound link keeps its note when another device gives the title to a second") {
    const DocumentId plan = laptop.create({}, u"Plan"_s);
    fleet.advanceClocks(1h);
    fleet.settle();
    const DocumentId source = DocumentId::generate(fleet.random());
    writeUnbound(laptop, source, {u"S"_s, u"[[Plan]]"_s});
    fleet.advanceClocks(1h);
    SECTION("by importing a note with an earlier date") {
        importOldPlan(phone);
    }
    SECTION("by renaming an older note") {
        phone.rename(id, u"Plan"_s);
    }
    SECTION("by making one after a rename") {
        phone.rename(plan, u"Roadmap"_s);
        phone.create({}, u"Plan"_s);
    }
    fleet.settle();
    for (TestDevice* device : {&laptop, &phone}) {
        CHECK(followed(*device, source) == Ids{plan});
        CHECK(backlinks(*device, plan) == Ids{source});
        CHECK(must(bindDoubtfulLinks(device->store())));
    }
    fleet.advanceClocks(1h);
    fleet.settle();
    writeUnbound(laptop, source, {u"S"_s, u"[[Plan]] again"_s});
    fleet.settle();
    for (TestDevice* device : {&laptop, &phone}) {
        CHECK(followed(*device, source) == Ids{plan});
        CHECK_FALSE(must(bindDoubtfulLinks(device->store())));
        CHECK(device->status().state == SyncState::Synced);
    }
}

TEST_CASE_METHOD(TwoDevices, "A link whose note was erased stays with the next note that it leads to") {
    const ImportId import = importOldPlan(laptop);
    laptop.write(id, u"See [[Plan]]"_s);
    Progress progress;
    REQUIRE(must(undoImport(import, libraryOf(laptop), progress)).removed == 1);
    const DocumentId second = laptop.create({}, u"Plan"_s);
    laptop.rename(second, u"Roadmap"_s);
    laptop.create({}, u"Plan"_s);
    CHECK(followed(laptop, id) == Ids{second});
}

TEST_CASE_METHOD(Linked, "The links of a restored version lead where they led") {
    const RevisionId earlier = laptop.head(id);
    laptop.write(id, u"No link."_s);
    replacePlan(laptop);
    laptop.write(id, u"New: [[Plan]]"_s);
    laptop.change(
        [&](StoreTransaction& store) { restoreVersion(store, id, loadVersion(store, id, earlier)); });
    checkBothFollow(id, {plan});
}

TEST_CASE_METHOD(Linked, "Links that devices write apart lead where each device meant") {
    const DocumentId successor = replacePlan(laptop);
    laptop.write(id, u"Laptop: [[Plan]]\n\nOld: [[Plan]].\n\nEnd.\n"_s);
    phone.write(id, u"Old: [[Plan]].\n\nEnd.\n\nPhone: [[Plan]]\n"_s);
    const DocumentId offline = phone.create(u"[[Plan]] [[Trip]]"_s);
    const DocumentId myTrip = laptop.create({}, u"Trip"_s);
    const DocumentId mine = laptop.create(u"[[Trip]]"_s);
    const DocumentId theirTrip = phone.create({}, u"Trip"_s);
    checkBothFollow(id, {successor, plan, plan});
    checkBothFollow(offline, {plan, theirTrip});
    checkBothFollow(mine, {myTrip});
}

TEST_CASE_METHOD(Linked, "Resolving a conflict keeps the links of both sides") {
    const DocumentId successor = replacePlan(laptop);
    laptop.write(id, u"Old: [[Plan]].\n\nLaptop [[Plan]]\n"_s);
    phone.write(id, u"Old: [[Plan]].\n\nPhone.\n"_s);
    fleet.settle();
    phone.resolve(id, Resolution::Merge, u"Old: [[Plan]].\n\nPhone.\nLaptop [[Plan]]\n"_s);
    checkBothFollow(id, {plan, successor});
}

TEST_CASE_METHOD(Linked, "An older note that takes the title takes no link, bound or not") {
    const DocumentId unbound = DocumentId::generate(fleet.random());
    writeUnbound(laptop, unbound, {{}, u"See [[Plan]]"_s});
    const Time modified = laptop.note(unbound)->modified();
    laptop.rename(id, u"Plan"_s);
    checkBothFollow(id, {plan});
    checkBothFollow(unbound, {plan});
    CHECK(phone.note(unbound)->modified() == modified);
}

TEST_CASE_METHOD(Linked, "A link that no device has bound goes to the note that was there before it") {
    const DocumentId unbound = DocumentId::generate(fleet.random());
    laptop.rename(plan, u"Roadmap"_s);
    writeUnbound(laptop, unbound, {{}, u"See [[Plan]]"_s});
    writeUnbound(laptop, DocumentId::generate(fleet.random()), {u"Plan"_s, {}});
    checkBothFollow(unbound, {plan});
    CHECK(backlinks(phone, plan).size() == 2);
    laptop.write(unbound, u"See [[Plan]] again"_s);
    checkBothFollow(unbound, {plan});
}

TEST_CASE_METHOD(Linked,
                 "A link follows its note into the trash, and goes by its title once that is deleted") {
    laptop.setTrashed(plan, true);
    const DocumentId successor = laptop.create({}, u"Plan"_s);
    checkBothFollow(id, {plan});
    laptop.emptyTrash();
    checkBothFollow(id, {successor});
    CHECK(backlinks(phone, successor) == Ids{id});
}

TEST_CASE_METHOD(TwoDevices, "A first line that becomes a link does not lead to its own note") {
    const DocumentId draft = laptop.create(GENERATE(u"[[Plan"_s, u"[[Plan]"_s, u"Plan"_s));
    laptop.type(draft, u"[[Plan]]"_s);
    CHECK(followed(laptop, draft) == Ids{DocumentId()});
    const DocumentId plan = laptop.create({}, u"Plan"_s);
    CHECK(followed(laptop, draft) == Ids{plan});
}

TEST_CASE_METHOD(TwoDevices, "A title that is being typed takes no link on its way") {
    laptop.write(id, u"See [[Plan]]"_s);
    const auto typed = DocumentId::generate(fleet.random());
    for (const QString& title : {u"Pla"_s, u"Plan"_s, u"Planning"_s}) {
        laptop.change([&](StoreTransaction& store) {
            Library(store).save(typed, Document(store, typed).head(), {title, {}}, Origin::Typing);
        });
    }
    const DocumentId plan = laptop.create({}, u"Plan"_s);
    CHECK(followed(laptop, id) == Ids{plan});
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
