#include "app/import/imported_feet.h"
#include "app/library/notebooks.h"
#include "app/notes/import_stamp.h"
#include "app/service/note_operations.h"
#include "sync/store/document.h"
#include "tests/support/catch.h"
#include "tests/support/importing.h"

namespace satchel::test {
namespace {

struct Reimporting : Importing {
    ImportReport again() { return import(vault.path()); }

    Tree vault{{{u"Plan.md"_s, "One.\n\nTwo.\n\n![](cat.png)\n"}, {u"cat.png"_s, "C"}}};
    ImportReport first = again();
    DocumentId plan = idOf(u"Plan"_s);
};

TEST_CASE_METHOD(Reimporting,
                 "A note that changed in the export is merged, again and again, and can be undone") {
    device.write(plan, device.body(plan).replace("One"_L1, "Mine"_L1));
    device.file(plan, {device.notebook(u"Filed"_s), {u"own"_s}});
    for (const QByteArray word : {"Second", "Third", "Two"}) {
        vault.write(u"Plan.md"_s, "One.\n\n" + word + ".\n\n![](cat.png)\n");
        vault.write(u"cat.png"_s, word);
        const ImportReport report = again();
        CHECK(std::tuple(report.imported, report.updated, report.files) == std::tuple(0, 1, 1));
        CHECK(device.body(plan) == u"Mine.\n\n%1.\n\n![](cat.png)\n"_s.arg(QString::fromUtf8(word)));
        CHECK(filesLinkedFrom(plan) == word);
        CHECK_FALSE(again().changesAnything());
        first = report;
    }
    CHECK(must(undoImport(first.id, library, progress)).reverted == 1);
    CHECK(device.body(plan) == u"Mine.\n\nThird.\n\n![](cat.png)\n"_s);
    CHECK(filesLinkedFrom(plan) == "Third");
    CHECK((note(u"Plan"_s).notebook == u"Filed"_s && note(u"Plan"_s).tags == QStringList{u"own"_s}));
    CHECK(again().updated == 1);
}

TEST_CASE_METHOD(Reimporting, "Changes to one place are a conflict, which a repeat leaves and Undo ends") {
    device.write(plan, u"Mine."_s);
    vault.write(u"Plan.md"_s, "Theirs.");
    const ImportReport report = again();
    CHECK(report.conflicts == 1);
    CHECK(device.body(plan) == u"Mine."_s);
    CHECK(textOf(device.conflict(plan).value().theirs.content).body == u"Theirs."_s);
    CHECK(again().known == 1);
    CHECK(must(undoImport(report.id, library, progress)).reverted == 1);
    CHECK((!device.conflict(plan) && device.body(plan) == u"Mine."_s));
}

TEST_CASE_METHOD(Reimporting, "A device that lacks the imported version updates too, and so can both") {
    device.file(plan, {.tags = {u"own"_s}});
    const bool isEdited = GENERATE(false, true);
    if (isEdited) {
        device.write(plan, device.body(plan) + "Mine.\n"_L1);
    }
    fleet.settle();
    TestDevice& phone = fleet.addDevice(u"Phone"_s);
    fleet.settle();
    vault.write(u"Plan.md"_s, "One.\n\nSecond.\n\n![](cat.png)\n");
    const SharedLibrary other{phone.databasePath(),
                              [&phone](const auto& work) { return phone.store().write(work); }};
    CHECK(importNotes({vault.path()}, other, progress).conflicts == (isEdited ? 1 : 0));
    if (!isEdited) {
        CHECK(again().updated == 1);
        fleet.settle();
        CHECK((!device.conflict(plan) && !phone.conflict(plan)));
        CHECK(phone.bodies() == QStringList{u"One.\n\nSecond.\n\n![](cat.png)\n"_s});
        CHECK(phone.note(plan)->filing().tags == QStringList{u"own"_s});
    }
}

TEST_CASE_METHOD(Reimporting, "Undo keeps the files of a note that stays") {
    device.write(plan, device.body(plan) + "Mine.\n"_L1);
    CHECK(must(undoImport(first.id, library, progress)).kept == 1);
    CHECK(filesLinkedFrom(plan) == "C");
}

TEST_CASE_METHOD(Importing, "Another vault's file of the same name is another note") {
    const auto vault = [](const QByteArray& word) {
        Files files{{u"Readme.md"_s, "the same"}};
        for (const char* day : {"1", "2", "3"}) {
            files[u"Daily/%1.md"_s.arg(QLatin1StringView(day))] = "Things to do today, and more\n" + word;
        }
        return files;
    };
    import(vault("work"));
    const auto second = import(vault("home"));
    CHECK(std::pair(second.imported, second.updated) == std::pair(3, 0));
    CHECK(import(vault("work"), {u"Copy"_s}).imported == 4);
    CHECK(exported(u"Copy"_s) == vault("work"));
}

TEST_CASE_METHOD(Importing, "The library's own export adds nothing, and what was changed in it is merged") {
    import({{u"A/x.md"_s, "# Big\nx"}, {u"Todo.md"_s, "one"}}, {.titlesFromHeadings = true});
    import({{u"Todo.md"_s, "two"}});
    device.change(
        [](StoreTransaction& store) { Notebooks(store).rename(Notebooks(store).find(u"A"_s), u"C"_s); });
    const DocumentId own = device.create(u"One.\n\nTwo.\n"_s, u"Own"_s);
    Files files = exported();
    device.write(own, u"First.\n\nTwo.\n"_s);
    CHECK_FALSE(import(files).changesAnything());

    files[u"Own.md"_s].replace("Two", "Second");
    CHECK(import(files).updated == 1);
    CHECK((device.body(own) == u"First.\n\nSecond.\n"_s && notes().size() == 4));
    CHECK_FALSE(import(files).changesAnything());
}

TEST_CASE_METHOD(Importing, "A file that was kept for want of its encoding gives way to its note") {
    const Tree vault({{u"a.md"_s, "a"}, {u"b.md"_s, "caf\xe9"}});
    import(vault.path());
    import(vault.path(), {.encoding = u"windows-1252"_s});
    CHECK(exported() == Files{{u"a.md"_s, "a"}, {u"b.md"_s, "café"}});
}

TEST_CASE_METHOD(Importing, "An app's note is followed by its id, and an older export changes nothing") {
    const auto simplenote = [](const QByteArray& content, const QByteArray& year) -> QByteArray {
        return R"({"activeNotes": [{"id": "1", "content": ")" + content +
               R"(", "creationDate": "2020-01-01T00:00:00Z", "lastModified": ")" + year +
               R"(-01-01T00:00:00Z"}]})";
    };
    importFile(u"notes.json"_s, simplenote("Plan\\nfirst", "2021"));
    CHECK(importFile(u"notes.json"_s, simplenote("Roadmap\\nall new", "2022")).updated == 1);
    CHECK(importFile(u"notes.json"_s, simplenote("Plan\\nfirst", "2021")).known == 1);
    REQUIRE(notes().size() == 1);
    CHECK(note(u"Roadmap"_s).body == u"all new"_s);
}

TEST_CASE_METHOD(Importing, "Evernote's notes of one second are told apart when one changes") {
    const auto enex = [](const QByteArray& first) -> QByteArray {
        const auto note = [](const QByteArray& title, const QByteArray& text) -> QByteArray {
            return "<note><title>" + title + "</title><content><![CDATA[<en-note>" + text +
                   "</en-note>]]></content><created>20200102T030405Z</created></note>";
        };
        return "<en-export>" + note("A", first) + note("B", "second") + "</en-export>";
    };
    importFile(u"Work.enex"_s, enex("first"));
    CHECK(importFile(u"Work (1).enex"_s, enex("changed")).updated == 1);
    CHECK(note(u"A"_s).body + note(u"B"_s).body == u"changed\nsecond\n"_s);
    CHECK(notebooks() == QStringList{u"Work"_s});
}

TEST_CASE_METHOD(Importing,
                 "A note that Satchel 0.1.0 imported is updated, and can have its properties back") {
    const DocumentId id = DocumentId::generate(fleet.random());
    device.change([&](StoreTransaction& store) {
        Note old = Note::blank(store.now());
        old.edit({u"Film"_s, u"Good, and long.\n\n---\nrating: 7\n"_s}, store.now());
        QJsonObject fields = old.fields();
        ImportStamp{{ImportId::generate(fleet.random())}, u"old"_s}.writeTo(fields);
        Document(store, id).commit({}, Note(fields).content());
    });
    device.create(u"Mine.\n\n---\nrating: 7\n"_s);
    QString expected = u"---\nrating: 7\n---\nGood, and long.\n"_s;
    if (GENERATE(false, true)) {
        expected.replace(u'7', u'8');
        CHECK(import({{u"Film.md"_s, expected.toUtf8()}}).updated == 1);
    }
    device.change([](StoreTransaction& store) {
        op::placeNotes(op::notesWithFoot().read(store), op::moveFootToTop).write(store);
    });
    CHECK(device.bodies() == QStringList{expected, u"Mine.\n\n---\nrating: 7\n"_s});
}

} // namespace
} // namespace satchel::test
