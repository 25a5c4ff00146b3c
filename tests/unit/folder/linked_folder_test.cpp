#include "app/folder/note_translator.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/notes/import_stamp.h"
#include "app/text/text_form.h"
#include "sync/store/document.h"
#include "sync/support/guarded_files.h"
#include "tests/support/catch.h"
#include "tests/support/linked_device.h"

#include <filesystem>

namespace satchel::test {
namespace {

using Halt = FolderReport::Halt;

struct Linking : Importing {
    void start(const Files& files) {
        for (const auto& [path, bytes] : files) {
            tree.write(path, bytes);
        }
        linked.link();
    }

    // One pass, after which a second has to find nothing to do.
    FolderReport pass(const PassOptions& options = {}) {
        FolderReport report = linked.pass(options);
        const FolderReport again = linked.pass();
        CHECK(again.read + again.written == 0);
        return report;
    }

    QByteArray file(const QString& path) const { return readFile(tree.path(path)); }

    LinkedDevice linked{device};
    const Tree& tree = linked.tree;
};

TEST_CASE_METHOD(Linking, "Linking a vault rewrites none of its files, and adds the library's notes") {
    const Files vault{{u"Work/Plan.md"_s, "---\r\ntags: [a]\r\nx:   1\r\n---\r\n![[cat.png]] [[Diary]]"},
                      {u"Work/cat.png"_s, "C"},
                      {u"Diary.md"_s, "the vault's own"},
                      {u".obsidian/app.json"_s, "{}"}};
    const DocumentId own = device.create(u"See [[Plan]]"_s, u"Diary"_s);
    device.file(device.create(u"Text"_s, u"a/b?"_s), {device.notebook(u"Home: 1"_s), {u"two words"_s}, true});
    device.attach(own, u"my cat.png"_s, "M");
    for (const auto& [path, bytes] : vault) {
        tree.write(path, bytes);
    }
    const qint64 stamp = factsOf(tree.path(u"Work/Plan.md"_s))->stamp;
    CHECK(linked.link().problems.empty());

    Files expected = vault;
    expected[secondPath(u"Diary.md"_s, own)] =
        "---\ntitle: Diary\n---\nSee [[Plan]]\n![my cat.png](_attachments/my%20cat.png)\n";
    expected[u"_attachments/my cat.png"_s] = "M";
    expected[u"Home- 1/a-b-.md"_s] = "---\ntitle: a/b?\ntags:\n  - two words\npinned: true\n---\nText";
    CHECK(tree.files() == expected);
    CHECK(factsOf(tree.path(u"Work/Plan.md"_s))->stamp == stamp);
    CHECK((note(u"Plan"_s).notebook == u"Work"_s && note(u"Plan"_s).tags == QStringList{u"a"_s}));
    CHECK(filesLinkedFrom(idOf(u"Plan"_s)) == "C");
    CHECK(pass().read == 0);

    // What was added for the files stays out of the notes.
    const QString body = device.body(own);
    tree.write(secondPath(u"Diary.md"_s, own), file(secondPath(u"Diary.md"_s, own)) + "More");
    tree.write(u"Home- 1/a-b-.md"_s, "---\ntitle: a/b?\ntags:\n  - other\n---\nText!");
    tree.write(u"Home- 1/New.md"_s, "new");
    CHECK(pass().written == 0);
    CHECK(device.body(own) == body + "More"_L1);
    CHECK((note(u"a/b?"_s).body == u"Text!"_s && note(u"a/b?"_s).tags == QStringList{u"other"_s}));
    CHECK((!note(u"a/b?"_s).isPinned && note(u"New"_s).notebook == u"Home: 1"_s));
}

TEST_CASE_METHOD(Linking, "The library's edits, renames, moves and deletions arrive in the folder") {
    start({{u"Work/Plan.txt"_s, "a\r\nb\r\n"}, {u"Work/media/1.png"_s, "1"}, {u"Old/Gone.md"_s, "gone"}});
    const DocumentId plan = idOf(u"Plan"_s);
    device.write(plan, u"a\nb\nc\n"_s);
    device.rename(plan, u"Roadmap"_s);
    device.setTrashed(idOf(u"Gone"_s), true);
    device.change([](StoreTransaction& store) {
        Notebooks(store).moveToPath(Notebooks(store).find(u"Work"_s), u"A/Job"_s);
    });
    pass();
    CHECK(tree.files() == Files{{u"A/Job/Roadmap.txt"_s, "a\r\nb\r\nc\r\n"}, {u"A/Job/media/1.png"_s, "1"}});
    CHECK(QDir(tree.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot) == QStringList{u"A"_s});

    device.setTrashed(idOf(u"Gone"_s), false);
    device.file(plan, {});
    device.rename(plan, u"roadmap"_s);
    pass();
    CHECK((file(u"Old/Gone.md"_s) == "gone" && linked.at(u"roadmap.txt"_s) == plan));
}

TEST_CASE_METHOD(Linking, "A file that is renamed or moved keeps its note") {
    start({{u"Work/Plan.md"_s, "one two three"},
           {u"Work/cat.png"_s, "C"},
           {u"b.md"_s, "[[Plan]]"},
           {u"c.md"_s, "c"}});
    const DocumentId plan = idOf(u"Plan"_s);
    tree.rename(u"Work"_s, u"Job"_s);
    pass();
    CHECK((linked.at(u"Job/Plan.md"_s) == plan && notebooks() == QStringList{u"Job"_s}));

    tree.rename(u"Job/Plan.md"_s, u"Roadmap.md"_s);
    tree.write(u"Roadmap.md"_s, "one two three ![[cat.png]]");
    CHECK(pass().written == 0);
    CHECK((idOf(u"Roadmap"_s) == plan && note(u"Roadmap"_s).notebook.isEmpty()));
    CHECK(device.history(plan).contains(u"one two three"_s));
    CHECK((bodiesLinkedFrom(u"b"_s) == device.body(plan) && filesLinkedFrom(plan) == "C"));

    const DocumentId other = idOf(u"c"_s);
    tree.rename(u"c.md"_s, u"x"_s);
    tree.rename(u"Roadmap.md"_s, u"c.md"_s);
    tree.rename(u"x"_s, u"Roadmap.md"_s);
    pass();
    CHECK((linked.at(u"c.md"_s) == plan && linked.at(u"Roadmap.md"_s) == other));

    tree.rename(u"c.md"_s, u"Roadmap.md"_s);
    pass();
    CHECK((linked.at(u"Roadmap.md"_s) == plan && device.note(other)->isTrashed()));
}

TEST_CASE_METHOD(Linking, "A deleted file goes to the trash, and its note comes back with it") {
    start({{u"a.md"_s, "one ![](cat.png)"}, {u"b.md"_s, "b"}, {u"cat.png"_s, "C"}});
    const DocumentId id = idOf(u"a"_s);
    const Files all = tree.files();
    tree.remove(u"a.md"_s);
    tree.remove(u"cat.png"_s);
    CHECK(linked.pass({.missing = MissingFiles::Wait}).unsettled.size() == 2);
    CHECK_FALSE(note(u"a"_s).isTrashed);
    pass();
    CHECK((note(u"a"_s).isTrashed && filesLinkedFrom(id) == "C" && tree.files().size() == 1));

    if (GENERATE(false, true)) {
        start(all);
        CHECK((linked.at(u"a.md"_s) == id && notes().size() == 2 && !note(u"a"_s).isTrashed));
        CHECK(exported() == all);
    } else {
        start({{u"a.md"_s, "quite another"}});
        CHECK((linked.at(u"a.md"_s) != id && device.note(id)->isTrashed()));
    }
}

TEST_CASE_METHOD(Linking, "An edit on one side beats a deletion on the other") {
    start({{u"a.md"_s, "a"}, {u"b.md"_s, "b"}, {u"c.md"_s, "c"}});
    device.write(idOf(u"a"_s), u"a!"_s);
    tree.remove(u"a.md"_s);
    device.setTrashed(idOf(u"b"_s), true);
    device.emptyTrash();
    tree.write(u"b.md"_s, "b!");
    pass();
    CHECK(tree.files() == Files{{u"a.md"_s, "a!"}, {u"b.md"_s, "b!"}, {u"c.md"_s, "c"}});
    CHECK(device.bodies() == QStringList{u"a!"_s, u"b!"_s, u"c"_s});
}

TEST_CASE_METHOD(Linking, "Changes on both sides are merged, also after much typing and a long time") {
    start({{u"a.md"_s, "One.\n\nTwo.\n"}});
    const DocumentId id = idOf(u"a"_s);
    device.type(id, u"One!\n\nTwo.\n"_s);
    pass();
    for (int key = 0; key < 350; ++key) {
        device.type(id, u"One! %1\n\nTwo.\n"_s.arg(key));
    }
    fleet.advanceClocks(std::chrono::days(400));
    must(ageHistories(device.store()));
    tree.write(u"a.md"_s, "One!\n\nSecond.\n");
    pass();
    CHECK((device.body(id) == u"One! 349\n\nSecond.\n"_s && file(u"a.md"_s) == device.body(id).toUtf8()));
}

TEST_CASE_METHOD(Linking, "Changes to one place wait for the user, and each side keeps its own meanwhile") {
    start({{u"a.md"_s, "Meet at noon."}});
    const DocumentId id = idOf(u"a"_s);
    device.write(id, u"Meet at one."_s);
    tree.write(u"a.md"_s, "Meet at two.");
    CHECK(pass().needsUser());
    device.write(id, u"Meet at one, then."_s);
    tree.write(u"a.md"_s, "Meet at three.");
    CHECK(pass().conflicts == 1);
    CHECK((device.body(id) == u"Meet at one, then."_s && file(u"a.md"_s) == "Meet at three."));
    const Conflict conflict = device.conflict(id).value();
    CHECK(textOf(conflict.ancestor.value()).body == u"Meet at noon."_s);
    CHECK(conflict.theirs.deviceName == u"Laptop (file)"_s);

    device.resolve(id, Resolution::Replace);
    CHECK((!pass().needsUser() && file(u"a.md"_s) == "Meet at one, then."));
}

TEST_CASE_METHOD(Linking, "No write replaces, moves or removes a change that has not been read") {
    start({{u"a.md"_s, "One.\n\nTwo.\n"}, {u"b.md"_s, "b"}, {u"c.md"_s, "c"}});
    device.write(idOf(u"a"_s), u"First.\n\nTwo.\n"_s);
    device.rename(idOf(u"b"_s), u"renamed"_s);
    device.setTrashed(idOf(u"c"_s), true);
    device.create(u"mine"_s, u"d"_s);
    const Files outside{
        {u"a.md"_s, "One.\n\nSecond.\n"}, {u"b.md"_s, "b!"}, {u"c.md"_s, "c!"}, {u"d.md"_s, "theirs"}};
    for (const auto& [path, bytes] : outside) {
        tree.write(path, bytes);
    }
    CHECK(linked.pass({.paths = {}}).unsettled.size() == 4);
    CHECK(tree.files() == outside);
    pass();
    CHECK(device.bodies() == QStringList{u"First.\n\nSecond.\n"_s, u"b!"_s, u"c!"_s, u"mine"_s, u"theirs"_s});
    CHECK((tree.files().size() == 5 && file(u"renamed.md"_s) == "b!"));
}

TEST_CASE_METHOD(Linking, "A crash between a write and its record does no harm") {
    start({{u"a.md"_s, "Meet at noon."}});
    const DocumentId id = idOf(u"a"_s);
    device.write(id, u"Meet at one."_s);
    const DocumentId fresh = device.create(u"Draft one"_s, u"b"_s);
    const auto run = [this](Sql sql) { device.change([&](StoreTransaction& store) { store.sql.run(sql); }); };
    run("CREATE TEMP TRIGGER crash BEFORE DELETE ON folder_queue BEGIN SELECT RAISE(ABORT, 'crash'); END");
    CHECK_FALSE(syncFolder(device.store(), linked.folder, {}, progress));
    run("DROP TRIGGER crash");
    REQUIRE(tree.files() == Files{{u"a.md"_s, "Meet at one."}, {u"b.md"_s, "Draft one"}});
    device.write(id, u"Meet at two."_s);
    device.write(fresh, u"Quite another"_s);
    CHECK_FALSE(pass().needsUser());
    CHECK(tree.files() == Files{{u"a.md"_s, "Meet at two."}, {u"b.md"_s, "Quite another"}});
}

TEST_CASE_METHOD(Linking, "A folder that is missing, is empty or has lost much stops the pass") {
    Files files;
    for (int number = 0; number < 8; ++number) {
        files[u"%1/%2.md"_s.arg(number < 6 ? u"Many"_s : u"Few"_s).arg(number)] = QByteArray::number(number);
    }
    start(files);
    const auto [gone, halt] = GENERATE(table<QStringList, Halt>({{{QString()}, Halt::FolderMissing},
                                                                 {{u"Many"_s, u"Few"_s}, Halt::FolderEmpty},
                                                                 {{u"Many"_s}, Halt::ManyDeleted}}));
    std::ranges::for_each(gone, std::bind_front(&Tree::remove, &tree));
    const Files left = tree.files();
    device.create(u"new"_s, u"New"_s);
    CHECK(pass().halt == halt);
    CHECK((device.bodies().size() == 9 && tree.files() == left));
    if (halt == Halt::FolderMissing || GENERATE(false, true)) {
        pass({.missing = MissingFiles::WriteAgain});
        files[u"New.md"_s] = "new";
        CHECK(tree.files() == files);
    } else {
        pass({.missing = MissingFiles::TrashAll});
        CHECK((std::cmp_equal(device.bodies().size(), left.size() + 1) && notes().size() == 9));
    }
}

TEST_CASE_METHOD(Linking,
                 "A changed picture shows in its notes, and one changed on two devices is kept twice") {
    const DocumentId own = device.create({}, u"Own"_s);
    device.attach(own, u"cat.png"_s, "C");
    start({{u"a.md"_s, "![[dog.png]]"}, {u"dog.png"_s, "D"}});
    LinkedDevice phone{fleet.addDevice(u"Phone"_s)};
    const auto settle = [&] {
        for (int round = 0; round < 3; ++round) {
            fleet.settle();
            phone.pass();
            device.transfer();
            phone.device.transfer();
            linked.pass();
        }
    };
    phone.link();
    settle();
    CHECK(phone.tree.files() == tree.files());
    tree.write(u"_attachments/cat.png"_s, "C2");
    tree.write(u"dog.png"_s, "D2");
    phone.tree.write(u"dog.png"_s, "D3");
    pass();
    CHECK(
        (filesLinkedFrom(own) == "C2" && filesLinkedFrom(idOf(u"a"_s)) == "D2" && tree.files().size() == 4));
    phone.pass();
    settle();
    for (const Tree* each : {&tree, &std::as_const(phone.tree)}) {
        std::multiset<QByteArray> pictures;
        for (const auto& [path, bytes] : each->files()) {
            pictures.insert(path.endsWith(".png"_L1) ? bytes : QByteArray());
        }
        CHECK(pictures == std::multiset<QByteArray>{"", "", "C2", "D2", "D3"});
    }
}

TEST_CASE_METHOD(Linking, "A vault whose import by 0.1.0 rewrote its notes makes no twins") {
    const DocumentId id = *DocumentId::parse(u"b44ee24f-77c3-4402-937d-770766bd8188"_s);
    device.change([&](StoreTransaction& store) {
        Note note = Note::blank(store.now());
        note.edit({u"Films"_s, u"[Films.base](attachment:%1)\n\n---\nseen: 7\n"_s.arg(id.text())},
                  store.now());
        QJsonObject fields = note.fields();
        ImportStamp{{*ImportId::parse(id.text())}, u"print"_s}.writeTo(fields);
        Document(store, id).commit({}, Note(fields).content());
    });
    const QByteArray text = "---\ntags: [lists]\nseen: 7\n---\n\n![[Films.base]]\n";
    tree.write(u"Films.md"_s, text);
    CHECK_FALSE(linked.link().needsUser());
    CHECK(linked.at(u"Films.md"_s) == id);
    CHECK(device.bodies() == QStringList{QString::fromUtf8(text)});
    CHECK(tree.files().at(u"Films.md"_s) == text);
}

TEST_CASE_METHOD(Linking, "A vault that was imported, exported or linked before makes no twins") {
    const Files vault{
        {u"a.md"_s, "One.\n\nTwo.\n"}, {u"Work/b.md"_s, "![](cat.png)"}, {u"Work/cat.png"_s, "C"}};
    import(vault);
    device.create(u"Made here"_s, u"Own"_s);
    const int way = GENERATE(0, 1, 2);
    if (way == 2) {
        start({});
        must(unlinkFolder(device.store(), linked.folder));
    }
    for (const auto& [path, bytes] : way == 0 ? vault : way == 1 ? exported() : Files()) {
        tree.write(path, bytes);
    }
    device.write(idOf(u"a"_s), u"First.\n\nTwo.\n"_s);
    tree.write(u"a.md"_s, "One.\n\nSecond.\n");
    CHECK_FALSE(linked.link().needsUser());
    CHECK(device.bodies() == QStringList{u"![](cat.png)"_s, u"First.\n\nSecond.\n"_s, u"Made here"_s});
    CHECK((tree.files().size() == 4 && exported().size() == 4 && pass().written == 0));
}

TEST_CASE_METHOD(Linking,
                 "Links by path lead on after a notebook is renamed, and a link resumes after changes") {
    start(
        {{u"A/x.md"_s, "x"}, {u"A/p.png"_s, "P"}, {u"y.md"_s, "[x](A/x.md) ![](A/p.png)"}, {u"z.md"_s, "z"}});
    device.change(
        [](StoreTransaction& store) { Notebooks(store).rename(Notebooks(store).find(u"A"_s), u"C"_s); });
    pass();
    CHECK((bodiesLinkedFrom(u"y"_s) == u"x"_s && filesLinkedFrom(idOf(u"y"_s)) == "P"));
    must(unlinkFolder(device.store(), linked.folder));
    tree.write(u"C/x.md"_s, "other");
    tree.remove(u"z.md"_s);
    tree.remove(u"y.md"_s);
    CHECK_FALSE(linked.link().needsUser());
    CHECK((note(u"x"_s).body == u"other"_s && tree.files().size() == 4));
}

TEST_CASE_METHOD(Linking, "Editors' scratch files and undecodable files are left alone") {
    start({{u"a.md"_s, "Grüße"}});
    const Files strays{{u".a.md.swp"_s, "x"},     {u"a.md~"_s, "x"},     {u"#a.md#"_s, "x"},
                       {u"4913"_s, ""},           {u".git/x.md"_s, "x"}, {u"a.md"_s, "Gr\xc3"},
                       {u"latin.md"_s, "caf\xe9"}};
    for (const auto& [path, bytes] : strays) {
        tree.write(path, bytes);
    }
    device.write(idOf(u"a"_s), u"Hi. Grüße"_s);
    const DocumentId latin = device.create(u"own"_s, u"latin"_s);
    const QString problems = problemsOf(pass().problems);
    CHECK(
        (problems.contains("a.md: The text is cut short"_L1) && problems.contains("latin.md: The text"_L1)));
    CHECK((std::ranges::includes(tree.files(), strays) &&
           linked.at(secondPath(u"latin.md"_s, latin)) == latin));

    tree.write(u"a.md"_s, encodeText(u"Grüße\n\nand more"_s, {TextForm::Encoding::Utf16LittleEndian}));
    pass();
    CHECK(file(u"a.md"_s) == encodeText(u"Hi. Grüße\n\nand more"_s, {TextForm::Encoding::Utf16LittleEndian}));
}

TEST_CASE_METHOD(Linking, "The profile and a second folder are refused") {
    const QString profile = QFileInfo(device.databasePath()).path();
    for (const QString& path : {profile, QString(profile + "/notes"_L1), QFileInfo(profile).path()}) {
        CHECK(linkFolder(device.store(), path).error().message.contains("profile"_L1));
    }
    start({});
    CHECK(linkFolder(device.store(), Tree().path()).error().message.contains("linked already"_L1));
}

TEST_CASE_METHOD(Linking, "Another program edits one note by the same means") {
    const DocumentId id = device.create(u"One.\n\nTwo.\n"_s, u"Plan: 1"_s);
    device.create(u"other"_s);
    linked.folder = must(linkNote(device.store(), id));
    pass();
    const QString path = linked.folder.path + "/Plan- 1.md"_L1;
    CHECK(QDir(linked.folder.path).entryList(QDir::Files).size() == 1);
    writeFile(path, readFile(path).replace("Two", "Second"));
    device.write(id, u"First.\n\nTwo.\n"_s);
    device.rename(id, u"Roadmap"_s);
    pass();
    CHECK(readFile(path) == "First.\n\nSecond.\n");

    writeFile(path, "caf\xe9");
    CHECK_FALSE(unlinkFolder(device.store(), linked.folder));
    writeFile(path, "Last.");
    must(unlinkFolder(device.store(), linked.folder));
    CHECK((device.note(id)->text() == NoteText{u"Roadmap"_s, u"Last."_s} &&
           !QFile::exists(linked.folder.path)));
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Linking, "Links are not followed, and names that differ only in case or form are all kept") {
    const Tree outside({{u"secret.md"_s, "secret"}});
    std::filesystem::create_directory_symlink(outside.path().toStdString(),
                                              tree.path(u"Out"_s).toStdString());
    std::filesystem::create_symlink(outside.path(u"secret.md"_s).toStdString(),
                                    tree.path(u"s.md"_s).toStdString());
    std::filesystem::create_symlink("circle", tree.path(u"circle"_s).toStdString());
    const Files files{
        {u"a.md"_s, "1"}, {u"A.md"_s, "2"}, {u"é.md"_s, "3"}, {u"e\u0301.md"_s, "4"}, {u"b?.md"_s, "5"}};
    for (const auto& [path, bytes] : files) {
        tree.write(path, bytes);
    }
    device.file(device.create(u"6"_s, u"secret"_s), {device.notebook(u"Out"_s)});
    device.create(u"7"_s, u"s"_s);
    const QString problems = problemsOf(linked.link().problems);
    CHECK(problems.count("was not followed"_L1) == 3);
    CHECK((problems.count("only in case"_L1) == 2 && problems.contains("b?.md: Windows"_L1)));
    CHECK(problems.contains(u"“Out” is a link"_s));
    CHECK(outside.files() == Files{{u"secret.md"_s, "secret"}});
    CHECK(device.bodies().join(QString()) == u"1234567"_s);

    LinkedDevice phone{fleet.addDevice(u"Phone"_s)};
    fleet.settle();
    phone.link();
    CHECK(std::ranges::includes(phone.tree.files(), files));
    CHECK(phone.device.bodies().size() == 7);
}

TEST_CASE_METHOD(Linking, "A file that is still being written is neither read nor replaced") {
    start({{u"a.md"_s, "One.\n\nTwo.\n"}});
    if (!isOpenForWriting(tree.path(u"a.md"_s))) {
        WARN("This file system does not tell which files are open.");
        return;
    }
    device.write(idOf(u"a"_s), u"First.\n\nTwo.\n"_s);
    QFile writer(tree.path(u"a.md"_s));
    REQUIRE((writer.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writer.write("One.\n") > 0));
    CHECK(problemsOf(pass().problems).startsWith("a.md: Another program is writing"_L1));
    writer.write("\nSecond.\n");
    writer.close();
    pass();
    CHECK(file(u"a.md"_s) == "First.\n\nSecond.\n");
}
#endif

} // namespace
} // namespace satchel::test
