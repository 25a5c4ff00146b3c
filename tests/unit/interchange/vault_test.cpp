#include "app/export/export.h"
#include "app/index/link_index.h"
#include "app/library/kept_files.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/notes/note_file.h"
#include "app/text/text_form.h"
#include "sync/store/document.h"
#include "tests/support/catch.h"
#include "tests/support/importing.h"

namespace satchel::test {
namespace {

Files awkwardVault() {
    using enum TextForm::Encoding;
    const QString text = u"---\nRating : 7\nseen:\n# why\ntags:   [b,a]\n---\nGrüße\n"_s;
    return {{u".obsidian/app.json"_s, "{}"},
            {u".gitignore"_s, "x"},
            {u".trash/Old/Gone.md"_s, "gone"},
            {u"Main.md"_s, "![[Part]]\n![[Part#^one]]\n[[book.pdf#page=42]] [p. 7](book.pdf#page=7)\n"
                           "![[pic.png|300]] ![](_attachments/a%20b.png) [t](<My  notes/Part.markdown>)"},
            {u"My  notes/Part.markdown"_s, "## Steps\nStir. ^one"},
            {u"My  notes/Café/é [1].txt"_s, "brackets"},
            {u"Forms/windows.md"_s, encodeText(text, {Utf8, TextForm::LineEnd::CrLf})},
            {u"Forms/marked.md"_s, encodeText(text, {MarkedUtf8})},
            {u"Forms/wide.md"_s, encodeText(text, {Utf16LittleEndian, TextForm::LineEnd::CrLf})},
            {u"Forms/old mac.md"_s, encodeText(text, {Utf16BigEndian, TextForm::LineEnd::Cr})},
            {u"Forms/mixed.md"_s, "a\r\nb\nc\r"},
            {u"Forms/empty.md"_s, ""},
            {u"Forms/latin.md"_s, "caf\xe9"},
            {u"Forms/titled.md"_s, "---\ntitle: Another: title\nnotebook: Else/Where\ndeleted: no\n---\n"},
            {u"Board.canvas"_s, "{}"},
            {u"Files/book.pdf"_s, "B"},
            {u"Files/page.html"_s, "<p>kept</p>"},
            {u"Files/old.enex"_s, "<en-export><note><title>T</title></note></en-export>"},
            {u"Files/Deep/pic.png"_s, "P"},
            {u"Files/nothing"_s, ""},
            {u"_attachments/a b.png"_s, "A"}};
}

TEST_CASE_METHOD(Importing, "A vault comes back with the same paths and bytes") {
    const Files vault = awkwardVault();
    const QString into = GENERATE(QString(), u"Vaults/Mine"_s);
    const Tree packed({{u"a.zip"_s, archiveOf(vault, u"zip"_s)}});
    const auto report =
        GENERATE(false, true) ? import(packed.path(u"a.zip"_s), {into}) : import(vault, {into});
    CHECK(report.unreadable == 1);
    CHECK(exported(into) == vault);

    TestDevice& phone = fleet.addDevice(u"Phone"_s);
    fleet.settle();
    device.transfer();
    phone.transfer();
    const Tree there;
    must(exportNotes(phone.store(), into.isEmpty() ? std::nullopt : std::optional(phone.notebook(into)),
                     there.path(), progress));
    CHECK(there.files() == vault);
    CHECK_FALSE(import(there.path()).changesAnything());
}

TEST_CASE_METHOD(Importing, "What the user changes in a vault is the only difference") {
    Files vault{{u"Work/Plan.md"_s, "---\r\nb: 1\r\ntags:\r\n- one\r\n- two\r\na: 2\r\n---\r\nText\r\n"},
                {u"Work/Bare.md"_s, "Bare #idea"},
                {u"Work/media/1.png"_s, "1"},
                {u"slug.md"_s, "---\ntitle: Old\n---\n"},
                {u"Name.txt"_s, "![](Work/media/1.png)"},
                {u"Gone.md"_s, "gone"}};
    import(vault);
    const DocumentId plan = idOf(u"Plan"_s);
    device.write(plan, device.body(plan) + "More\n"_L1);
    device.file(plan, {device.notebook(u"Work"_s), {u"two"_s, u"three"_s}});
    device.file(idOf(u"Bare"_s), {device.notebook(u"Work"_s), {u"a"_s}, true});
    device.rename(idOf(u"Old"_s), u"New: 2"_s);
    device.rename(idOf(u"Name"_s), u"Renamed"_s);
    device.setTrashed(idOf(u"Gone"_s), true);
    device.change(
        [](StoreTransaction& store) { Notebooks(store).rename(Notebooks(store).find(u"Work"_s), u"Job"_s); });

    CHECK(exported() == Files{{u"Job/Plan.md"_s,
                               "---\r\nb: 1\r\ntags:\r\n- two\r\n- three\r\na: 2\r\n---\r\nText\r\nMore\r\n"},
                              {u"Job/Bare.md"_s, "---\ntags:\n  - a\npinned: true\n---\nBare #idea"},
                              {u"Job/media/1.png"_s, "1"},
                              {u"slug.md"_s, "---\ntitle: \"New: 2\"\n---\n"},
                              {u"Renamed.txt"_s, "![](Work/media/1.png)"},
                              {u".trash/Gone.md"_s, "gone"}});
    CHECK(filesLinkedFrom(idOf(u"Renamed"_s)) == "1");
    Importing other;
    other.import(exported());
    CHECK(other.note(u"Bare"_s).tags == QStringList{u"a"_s});
    CHECK((other.note(u"Bare"_s).isPinned && other.note(u"Gone"_s).isTrashed));
    CHECK(import(exported()).imported == 0);
}

TEST_CASE_METHOD(Importing, "Tags and aliases follow their properties as those are edited") {
    import({{u"a.md"_s, "---\ntags: [one, two]\n---\n"}});
    device.write(idOf(u"a"_s), u"---\ntags: [two, three]\naliases: [Other]\npinned: true\n---\n"_s);
    CHECK(note(u"a"_s).tags == QStringList{u"three"_s, u"two"_s});
    CHECK((note(u"a"_s).isPinned && idOf(u"Other"_s) == idOf(u"a"_s)));
}

TEST_CASE_METHOD(Importing, "A link means the nearest file of its name, and that of its own vault") {
    const QByteArray terms = "![[1.png]]";
    const QByteArray use = "[[Terms]] [[A/Terms]] [[B/Terms#H|b]] [t](Terms.md) [r](A/Terms.md)";
    import({{u"A/Terms.md"_s, terms + 'A'},
            {u"A/media/1.png"_s, "A"},
            {u"B/Terms.md"_s, terms + 'B'},
            {u"B/Use.md"_s, use},
            {u"B/media/1.png"_s, "B"}});
    CHECK(bodiesLinkedFrom(u"Use"_s).remove(QString::fromUtf8(terms)) == u"B A B B A"_s);
    const auto links = device.change([&](StoreTransaction& store) {
        return LinkIndex(store.sql).linksOf(
            Library(store).load(LinkIndex(store.sql).resolve(u"Use"_s).value()));
    });
    CHECK(filesLinkedFrom(*links.at(0).note) == "B");
    CHECK(filesLinkedFrom(*links.at(1).note) == "A");

    import({{u"B/Second.md"_s, "![](media/1.png)"}, {u"B/media/1.png"_s, "second"}});
    CHECK(filesLinkedFrom(idOf(u"Second"_s)) == "second");
    CHECK(filesLinkedFrom(*links.at(0).note) == "B");
    CHECK(std::ranges::count_if(exported(),
                                [](const auto& file) { return file.first.startsWith("B/media/"_L1); }) == 2);
}

TEST_CASE_METHOD(Importing, "A note that is exported alone takes its files along") {
    import({{u"Work/a.md"_s, "![x](../cat.png) ![[dog.png|300]]"}, {u"cat.png"_s, "C"}, {u"dog.png"_s, "D"}});
    CHECK(exported(u"Work"_s) == Files{{u"a.md"_s, "![x](_attachments/cat.png) ![[dog.png|300]]"},
                                       {u"_attachments/cat.png"_s, "C"},
                                       {u"_attachments/dog.png"_s, "D"}});
    const Tree target;
    must(exportNote(device.store(), idOf(u"a"_s), target.path(u"a.html"_s), NoteFormat::Html));
    CHECK(target.files().at(u"a.html"_s).contains(R"(base64,Qw==" alt="x">)"));
    CHECK(target.files().at(u"a.html"_s).contains(R"(base64,RA==" alt="dog.png" width="300">)"));
}

TEST_CASE_METHOD(Importing, "Titles can come from first headings, and the files keep their names") {
    const Files files{{u"2024-01.md"_s, "---\nx: 1\n---\n\n# The plan\n"}, {u"b.md"_s, "[[2024-01]]"}};
    import(files, {.titlesFromHeadings = true});
    CHECK(bodiesLinkedFrom(u"b"_s) == note(u"The plan"_s).body);
    CHECK(exported() == files);
}

TEST_CASE_METHOD(Importing, "A preview changes nothing, and foretells the import") {
    Files files{{u"Work/a.md"_s, "one two ![](../cat.png)"}, {u"b.md"_s, "b"}, {u"cat.png"_s, "C"}};
    import(files, {u"Vault"_s});
    files[u"Work/a.md"_s] += " three";
    files[u"New/c.md"_s] = "![](dog.png)";
    files[u"New/dog.png"_s] = "D";
    const auto changes = [this] {
        return device.change([](StoreTransaction& store) { return latestChange(store.sql); });
    };
    const qint64 before = changes();
    const auto preview = import(files, {.isPreview = true});
    CHECK(changes() == before);
    const auto real = import(files, {preview.earlierNotebook.value()});
    for (const ImportReport& report : {preview, real}) {
        CHECK(std::tuple(report.imported, report.updated, report.known) == std::tuple(1, 1, 1));
    }
    CHECK(exported(u"Vault"_s) == files);
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Importing, "Names that other systems cannot hold are kept, and named") {
    const Files files{{u"a.md"_s, "1"},      {u"A.md"_s, "2"},
                      {u"é.md"_s, "3"},      {u"e\u0301.md"_s, "4"},
                      {u"what?.md"_s, "5"},  {u"con.png"_s, "6"},
                      {u"Work/x.md"_s, "7"}, {u"work/x.md"_s, "8"},
                      {u"a:b/c.md"_s, "9"},  {u"Cafe\u0301/d.md"_s, "10"}};
    const QString problems = problemsOf(import(files).problems);
    CHECK(problems.count("only in case"_L1) == 3);
    CHECK(problems.count("Windows does not allow"_L1) == 3);
    CHECK(exported() == files);
}
#endif

TEST_CASE_METHOD(Importing,
                 "A path from another device leads neither out of the export nor into git's folder") {
    const QString path = GENERATE(u"../up.md"_s, u"/up.md"_s, u".git/hooks/up.md"_s, uR"(..\up.md)"_s);
    const DocumentId id = device.create(u"text"_s, u"up"_s);
    const Attachment attachment = device.attach(device.create({}, u"b"_s), u"b.png"_s, "B");
    device.change([&](StoreTransaction& store) {
        const Revision head = Library(store).head(id);
        const NoteFile file{NoteFile::Maker::Import, path, u"up"_s};
        Document(store, id).commit({head}, withFile(*Note::from(head.content), file).content());
        KeptFiles(store).add({.path = path, .attachment = attachment.id, .blob = attachment.blob.id});
    });
    const Tree around;
    must(exportNotes(device.store(), std::nullopt, around.path(u"in"_s), progress));
    QStringList paths;
    for (const auto& [written, bytes] : around.files()) {
        paths += written;
    }
    CHECK(paths.join(u' ') == u"in/_attachments/b.png in/b.md in/up.md"_s);
}

} // namespace
} // namespace satchel::test
