#include "app/index/collections.h"
#include "app/index/link_index.h"
#include "app/library/kept_files.h"
#include "app/library/library.h"
#include "tests/support/catch.h"
#include "tests/support/importing.h"

#include <set>

namespace satchel::test {
namespace {

struct ImportingApart {
    explicit ImportingApart(RemoteKind kind = GENERATE(RemoteKind::Server, RemoteKind::WebDav))
        : fleet(1, kind) {}

    static SharedLibrary libraryOf(TestDevice& device) {
        return {device.databasePath(), [&device](const auto& work) { return device.store().write(work); }};
    }

    // The laptop has the export as a folder, and the others as an archive, with other times.
    ImportReport importOn(TestDevice& device) {
        const Tree tree(&device == &laptop ? files : Files{{u"notes.zip"_s, archiveOf(files, u"zip"_s)}});
        return importNotes({tree.path(&device == &laptop ? QString() : u"notes.zip"_s)}, libraryOf(device),
                           progress);
    }

    static DocumentId titled(TestDevice& device, const QString& title) {
        return device.change(
            [&](StoreTransaction& store) { return LinkIndex(store.sql).resolve(title).value(); });
    }

    static QString summary(TestDevice& device) {
        return device.change([](StoreTransaction& store) {
            QStringList parts;
            std::set<DocumentId> attachments;
            for (const NotebookPath& notebook : notebookPaths(CollectionIndex(store.sql).overview())) {
                parts += u"%1:%2"_s.arg(notebook.path).arg(notebook.count);
            }
            const auto notes = CollectionIndex(store.sql).notesIn(Section::All);
            for (const DocumentId& id : notes) {
                std::ranges::copy(KeptFiles(store).attachmentsOf(Library(store).load(id)),
                                  std::inserter(attachments, attachments.end()));
            }
            return (parts << u"%1 notes, %2 files"_s.arg(notes.size()).arg(attachments.size())).join(u' ');
        });
    }

    void checkAllHave(const QString& expected) {
        fleet.settle();
        for (TestDevice* device : {&laptop, &phone, &tablet}) {
            device->transfer();
            CHECK(summary(*device) == expected);
            CHECK(device->bodies() == laptop.bodies());
            CHECK(device->status().state == SyncState::Synced);
        }
    }

    Files files{{u"Work/Plan.md"_s, "One.\n\nTwo.\n\n![](../cat.png) [[Diary]]\n"},
                {u"Work/Old/Twin.md"_s, "---\ntitle: Same\n---\nsame"},
                {u"Work/Old/Twin 2.md"_s, "---\ntitle: Same\n---\nsame"},
                {u"Diary.md"_s, "---\ntags: [a, b]\ncreated: 2020-01-01\n---\n![](cat.png) [[Plan]]"},
                {u"cat.png"_s, "C"}};
    const QString whole = u"Work:1 Work/Old:2 4 notes, 1 files"_s;
    Fleet fleet;
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s);
    TestDevice& phone = fleet.addDevice(u"Phone"_s);
    TestDevice& tablet = fleet.addDevice(u"Tablet"_s);
    Progress progress;
};

TEST_CASE_METHOD(ImportingApart,
                 "Devices that each import one export have each note once, and nothing to review") {
    for (TestDevice* device : {&laptop, &phone, &tablet}) {
        CHECK(importOn(*device).imported == 4);
    }
    checkAllHave(whole);
    for (TestDevice* device : {&laptop, &phone, &tablet}) {
        CHECK(device->note(titled(*device, u"Plan"_s))->fields() ==
              laptop.note(titled(laptop, u"Plan"_s))->fields());
        CHECK(device->change([](StoreTransaction& store) {
            return store.sql.value<int>("SELECT count(*) FROM merge_marks");
        }) == 0);
        CHECK(importOn(*device).known == 4);
    }
}

TEST_CASE_METHOD(ImportingApart, "What devices changed in their copies of an import is merged") {
    for (TestDevice* device : {&laptop, &phone, &tablet}) {
        importOn(*device);
    }
    const DocumentId plan = titled(laptop, u"Plan"_s);
    const DocumentId diary = titled(laptop, u"Diary"_s);
    const QString merged = laptop.body(plan).replace("One"_L1, "First"_L1).replace("Two"_L1, "Second"_L1);
    laptop.write(plan, laptop.body(plan).replace("One"_L1, "First"_L1));
    phone.write(plan, phone.body(plan).replace("Two"_L1, "Second"_L1));
    tablet.rename(plan, u"Roadmap"_s);
    phone.file(diary, {std::nullopt, {u"a"_s, u"c"_s}, true});
    tablet.write(diary, tablet.body(diary).remove("![](cat.png) "_L1));
    tablet.setTrashed(titled(tablet, u"Same"_s), true);
    phone.change(
        [](StoreTransaction& store) { Notebooks(store).rename(Notebooks(store).find(u"Work"_s), u"Job"_s); });
    checkAllHave(u"Job:1 Job/Old:1 3 notes, 1 files"_s);
    CHECK(laptop.note(plan)->text() == NoteText{u"Roadmap"_s, merged});
    CHECK(laptop.body(diary) == u"---\ntags: [a, c]\ncreated: 2020-01-01\n---\n[[Plan]]"_s);
    CHECK(laptop.note(diary)->filing() == Filing{std::nullopt, {u"a"_s, u"c"_s}, true});
}

TEST_CASE_METHOD(ImportingApart,
                 "Overlapping edits of two copies of an import are a conflict, with both texts") {
    importOn(laptop);
    importOn(phone);
    const DocumentId plan = titled(laptop, u"Plan"_s);
    laptop.write(plan, u"Mine."_s);
    phone.write(plan, u"Theirs."_s);
    fleet.settle();
    const auto conflict = phone.conflict(plan);
    REQUIRE(conflict);
    CHECK(textOf(conflict->mine.content).body + textOf(conflict->theirs.content).body == u"Theirs.Mine."_s);
}

TEST_CASE_METHOD(ImportingApart,
                 "Either device can undo an import that both made, and both can make it again") {
    if (GENERATE(false, true)) {
        // The two exports are then not quite the same.
        files[u"unused.bin"_s] = "x";
    }
    const ImportId first = importOn(laptop).id;
    files.erase(u"unused.bin"_s);
    const std::array ids{first, importOn(phone).id};
    fleet.settle();
    laptop.write(titled(laptop, u"Diary"_s), u"edited"_s);
    fleet.settle();
    const UndoneImport undone = must(undoImport(ids.at(GENERATE(0, 1)), libraryOf(phone), progress));
    CHECK((undone.removed == 3 && undone.kept == 1));
    checkAllHave(u"1 notes, 0 files"_s);
    CHECK(importOn(laptop).imported == 3);
    CHECK(importOn(phone).imported == 3);
    checkAllHave(whole);
}

TEST_CASE_METHOD(ImportingApart,
                 "Undoing an import does not take another device's with it before they have met") {
    must(undoImport(importOn(laptop).id, libraryOf(laptop), progress));
    importOn(phone);
    checkAllHave(whole);
}

TEST_CASE_METHOD(Importing, "Notes that differ in one field alone both arrive, together or apart") {
    const auto file = [](const QByteArray& more) -> QByteArray {
        return "---\ntitle: T\ncreated: 2020-01-01T00:00Z\n" + more +
               (more.contains("updated") ? "" : "\nupdated: 2020-01-02T00:00Z") + "\n---\nx";
    };
    const auto [one, other] = GENERATE(table<QByteArray, QByteArray>({
        {"tags: a", "tags: b"},
        {"tags: [a, b]", "tags: a"},
        {"pinned: no", "pinned: yes"},
        {"trashed: no", "trashed: yes"},
        {"aliases: a", "aliases: b"},
        {"notebook: A", "notebook: B"},
        {"author: A", "author: B"},
        {"director:", "seen:"},
        {"updated: 2021-01-01T00:00Z", "updated: 2022-01-01T00:00Z"},
    }));
    CAPTURE(one, other);
    if (GENERATE(false, true)) {
        import({{u"a.md"_s, file(one)}});
    }
    const Files second{{u"b.md"_s, file(other)}};
    import(notes().empty() ? Files{{u"a.md"_s, file(one)}, *second.begin()} : second);
    REQUIRE(notes().size() == 2);
    CHECK(notes().front() != notes().back());
    CHECK(import({{u"a.md"_s, file(one)}, *second.begin()}).known == 2);
}

TEST_CASE_METHOD(Importing, "An export is known under another file name, and from a folder further up") {
    const QByteArray enex =
        "<en-export><note><title>T</title><created>20200102T030405Z</created><tag>a</tag></note>"
        "<note><title>T</title><created>20200102T030405Z</created><tag>b</tag></note></en-export>";
    CHECK(importFile(u"Work.enex"_s, enex).imported == 2);
    CHECK(importFile(u"Work (1).enex"_s, enex).known == 2);
    const QByteArray dated = "---\ncreated: 2020-01-01\n---\nx";
    import({{u"Home/a.md"_s, dated}});
    CHECK(import({{u"Export/Home/a.md"_s, dated}}).known == 1);
}

} // namespace
} // namespace satchel::test
