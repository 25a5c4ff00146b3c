#include "tests/support/catch.h"
#include "tests/support/importing.h"

namespace satchel::test {
namespace {

Files manyNotes(int count) {
    Files files;
    for (int number = 0; number < count; ++number) {
        files[u"Work/%1.md"_s.arg(number)] = QByteArray::number(number);
    }
    return files;
}

TEST_CASE_METHOD(Importing, "L6: importing again adds nothing, yet identical notes all arrive") {
    const QByteArray twin = "---\ntitle: Twin\ncreated: 2020-01-01\nupdated: 2020-01-01\n---\n![](cat.png)";
    Files files{{u"a.md"_s, twin},
                {u"b.md"_s, twin},
                {u"A/plain.md"_s, "x"},
                {u"B/plain.md"_s, "x"},
                {u"cat.png"_s, "C"}};
    CHECK(import(files).imported == 4);
    const auto before = notes();
    const auto again = import(files);
    CHECK((again.imported == 0 && again.known == 4));
    CHECK(notes() == before);

    files[u"c.md"_s] = twin;
    files[u"B/plain.md"_s] = "changed since";
    const auto changed = import(files);
    CHECK((changed.imported == 1 && changed.updated == 1));
}

TEST_CASE_METHOD(Importing, "an imported note is known after it was edited, and on another device") {
    const Files files{{u"a.md"_s, "x"}};
    import(files);
    device.write(device.change([](StoreTransaction& store) {
        return *store.sql.value<DocumentId>("SELECT id FROM notes");
    }),
                 u"edited"_s);
    TestDevice& phone = fleet.addDevice(u"Phone"_s);
    fleet.settle();
    library = {phone.databasePath(), [&phone](const auto& work) { return phone.store().write(work); }};
    CHECK(import(files).known == 1);
    CHECK(phone.bodies() == QStringList{u"edited"_s});
}

TEST_CASE_METHOD(Importing, "undoing an import leaves what was there before, and what was changed since") {
    import({{u"Old/earlier.md"_s, "earlier"}});
    const Files files{{u"Old/a.md"_s, "a"}, {u"New/Inner/b.md"_s, "b"}, {u"Kept/c.md"_s, "c"}};
    const ImportId id = import(files).id;
    device.write(device.change([](StoreTransaction& store) {
        return *store.sql.value<DocumentId>("SELECT id FROM notes WHERE title = 'c'");
    }),
                 u"edited"_s);

    const UndoneImport undone = must(undoImport(id, library, progress));
    CHECK((undone.removed == 2 && undone.kept == 1));
    CHECK(notes().size() == 2);
    CHECK(notebooks().join(u' ') == u"Kept Old"_s);
    CHECK(import(files).imported == 2);
}

TEST_CASE_METHOD(Importing,
                 "an import that is cancelled or fails says how far it came, and can be finished") {
    const bool fails = GENERATE(false, true);
    const SharedLibrary sound = library;
    library.write = [&](const auto& work) {
        const bool hasNotes = !device.bodies().isEmpty();
        progress.isCancelled = hasNotes && !fails;
        return hasNotes && fails ? Error{Cause::Storage, u"The disk is full."_s} : sound.write(work);
    };
    const Tree tree(manyNotes(800));
    const auto stopped = import(tree.path());
    CHECK(stopped.wasCancelled == !fails);
    CHECK(stopped.failure.has_value() == fails);
    CHECK(stopped.imported == device.bodies().size());
    CHECK((progress.done > 0 && progress.done < progress.total));

    library = sound;
    progress.isCancelled = false;
    CHECK(import(tree.path()).known == stopped.imported);
    CHECK(device.bodies().size() == 800);
}

TEST_CASE_METHOD(Importing, "a truncated, empty or unknown file is named with its cause") {
    const Files one{{u"a.md"_s, noise(20'000).toHex()}};
    const auto [name, bytes, cause] = GENERATE_COPY(table<QString, QByteArray, QString>({
        {u"a.zip"_s, archiveOf(one, u"zip"_s).first(9000), u"cut short"_s},
        {u"a.jex"_s, archiveOf(one, u"tar"_s).first(9000), u"cut short"_s},
        {u"a.tgz"_s, archiveOf(one, u"tgz"_s).first(9000), u"cut short"_s},
        {u"a.zip"_s, archiveOf({{u"a.exe"_s, "x"}}, u"zip"_s), u"does not know this format"_s},
        {u"a.jex"_s, {}, u"It is empty"_s},
        {u"a.enex"_s, {}, u"It is empty"_s},
        {u"a.md"_s, {}, u"It is empty"_s},
        {u"a.enex"_s, "<html></html>", u"not an export from Evernote"_s},
        {u"a.enex"_s, "<en-export></en-export>", u"holds no notes"_s},
        {u"a.json"_s, R"({"activeNotes": [{"id)", u"cut short"_s},
        {u"a.json"_s, R"({"other": 1})", u"does not know this format"_s},
        {u"a.docx"_s, noise(100), u"does not know this format"_s},
    }));
    const auto report = importFile(name, bytes);
    CAPTURE(name, problemsOf(report.problems));
    CHECK_FALSE(report.foundNotes());
    REQUIRE(report.problems.size() == 1);
    CHECK(report.problems.front().reason.contains(cause));
}

TEST_CASE_METHOD(Importing, "no path in an archive reaches outside it") {
    const Tree outside;
    const auto report = importFile(u"a.tar"_s, archiveOf({{u"../up.md"_s, "x"},
                                                          {outside.path(u"root.md"_s), "x"},
                                                          {uR"(C:\drive.md)"_s, "x"},
                                                          {u"./Größe/in.md"_s, "in"}},
                                                         u"tar"_s));
    CHECK(note(u"in"_s).notebook == u"Größe"_s);
    CHECK(report.imported == 1);
    CHECK(problemsOf(report.problems).count("leads out of the archive"_L1) == 3);
    CHECK(outside.files().empty());
}

TEST_CASE_METHOD(Importing, "an archive that expands past the limit is refused whole") {
    const QByteArray zeros(qsizetype{129} << 20, '\0');
    const auto report =
        importFile(u"a.zip"_s, archiveOf({{u"a.md"_s, "a"}, {u"b"_s, zeros}, {u"c"_s, zeros}}, u"zip"_s));
    CHECK(report.imported == 0);
    CHECK(problemsOf(report.problems).contains("expands past the limit: 50 times its size or 256 MiB"_L1));
}

} // namespace
} // namespace satchel::test
