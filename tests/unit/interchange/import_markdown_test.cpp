#include "app/notes/tags.h"
#include "app/profile/installation.h"
#include "tests/support/catch.h"
#include "tests/support/importing.h"

#include <QProcess>
#include <QStringEncoder>

#include <filesystem>
#include <fstream>

namespace satchel::test {
namespace {

TEST_CASE_METHOD(Importing, "folders become notebooks, and front matter the note's fields") {
    const QByteArray plan = "---\ntitle: The plan\ntags: [b, A]\npinned: yes\nauthor: Ada\n"
                            "created: 2020-01-02 03:04:05Z\nupdated: 2021-01-01 00:00:00Z\n---\n\nText";
    const auto report = import({{u"Work/Plans/a.md"_s, plan},
                                {u"List.TXT"_s, "milk #2 #dairy"},
                                {u"Empty/"_s, {}},
                                {u"stray.png"_s, "x"},
                                {u".git/HEAD.md"_s, "x"},
                                {u".secret/a.md"_s, "x"}});
    CHECK(note(u"The plan"_s) == SeenNote{u"The plan"_s,
                                          QString::fromUtf8(plan),
                                          u"Work/Plans"_s,
                                          {u"A"_s, u"b"_s},
                                          u"2020-01-02T03:04:05.000Z"_s,
                                          u"2021-01-01T00:00:00.000Z"_s,
                                          {},
                                          true});
    CHECK(note(u"List"_s).tags.isEmpty());
    CHECK(notebooks().join(u' ') == u"Empty Work Work/Plans"_s);
    CHECK(report.imported == 2);
    CHECK(problemsOf(report.problems).startsWith(".secret: Hidden folders"_L1));
    CHECK((report.problems.size() == 1 && report.files == 1));
}

TEST_CASE_METHOD(Importing, "L4: a note is the same however its text was saved") {
    const QString text =
        u"---\ntitle: Café\ncreated: 2020-01-02T00:00Z\nupdated: 2020-01-02T00:00Z\n---\nGrüße 🎉\nand more\n"_s;
    const QString windows = QString(text).replace(u'\n', "\r\n"_L1);
    const auto encoded = [](QStringConverter::Encoding encoding, const QString& plain) -> QByteArray {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(plain);
    };
    const auto report = import({{u"a.md"_s, text.toUtf8()},
                                {u"b.md"_s, encoded(QStringConverter::Utf8, text)},
                                {u"c.md"_s, windows.toUtf8()},
                                {u"d.md"_s, encoded(QStringConverter::Utf16LE, windows)},
                                {u"e.md"_s, encoded(QStringConverter::Utf16BE, text)},
                                {u"f.md"_s, "Caf\xe9 \x93quoted\x94"},
                                {u"g.md"_s, QByteArray("H\0i\0", 4)}});
    CHECK(notes() == std::vector(5, notes().front()));
    CHECK(notes().front().body == text);
    CHECK(report.unreadable == 2);
    CHECK(problemsOf(report.problems).count("The text is not UTF-8"_L1) == 2);
}

TEST_CASE_METHOD(Importing, "an Obsidian vault keeps its links, embeds, tags and trash") {
    const Files vault{
        {u"Vault/.obsidian/app.json"_s, "{}"},
        {u"Vault/Home.md"_s,
         "[[plan#Costs|money]] [[Old/Index]] [[New/Index.md]] ![[plan]] [[Unwritten]] [[file name]]\n"
         "![[cat.png|300]] ![[Docs/a b.pdf]] ![dog](Files/Dog%20(1).png \"Rex\") <img src=\"cat.png\" "
         "width=9>\n"
         "| [[Old/Index\\|old]] |\n#idea #work/now #1984 a#b `#code` `[[Old/Index]]`\n```\n#include "
         "![[cat.png]]\n```\n"},
        {u"Vault/Deep/Plan.md"_s, "---\naliases: [Roadmap]\n---\nthe plan"},
        {u"Vault/Deep/file name.md"_s, "---\ntitle: Titled\n---\ntitled"},
        {u"Vault/Old/Index.md"_s, "old [[New/Index]]"},
        {u"Vault/New/Index.md"_s, "new"},
        {u"Vault/Files/cat.png"_s, "C"},
        {u"Vault/Files/Dog (1).png"_s, "D"},
        {u"Vault/Files/Docs/a b.pdf"_s, "P"},
        {u"Vault/.trash/Gone.md"_s, "gone"}};
    const auto report = GENERATE(true, false) ? importFile(u"vault.zip"_s, archiveOf(vault, u"zip"_s))
                                              : import(Tree(vault).path(u"Vault"_s));

    CHECK(problemsOf(report.problems).isEmpty());
    CHECK(note(u"Home"_s).body.toUtf8() == vault.at(u"Vault/Home.md"_s));
    const QString plan = u"---\naliases: [Roadmap]\n---\nthe plan"_s;
    CHECK(bodiesLinkedFrom(u"Home"_s) ==
          u"%1 old [[New/Index]] new %1 ? ---\ntitle: Titled\n---\ntitled ? ? old [[New/Index]]"_s.arg(plan));
    CHECK(filesLinkedFrom(idOf(u"Home"_s)) == "C P D");
    CHECK(tagsInText(note(u"Home"_s).body).join(u' ') == u"idea work/now"_s);
    CHECK(bodyBehind(u"Roadmap"_s) == plan);
    CHECK(note(u"Gone"_s).isTrashed);
    CHECK(notebooks().join(u' ') == u"Deep New Old"_s);
}

TEST_CASE_METHOD(Importing, "links lead to the notes of their own import, also when it is repeated") {
    import({{u"Todo.md"_s, "first"}, {u"A.md"_s, "[[Todo]]"}});
    Files second{{u"Todo.md"_s, "second"},
                 {u"B.md"_s, "[[Todo]]"},
                 {u"x/Index.md"_s, "x"},
                 {u"y/Index.md"_s, "y"},
                 {u"C.md"_s, "[[y/Index]]"}};
    import(second);
    second[u"0.md"_s] = "[[x/Index]] [[y/Index]] [[Todo]]";
    CHECK(import(second).imported == 1);

    CHECK(bodiesLinkedFrom(u"A"_s) == u"first"_s);
    CHECK(bodiesLinkedFrom(u"B"_s) == u"second"_s);
    CHECK(bodiesLinkedFrom(u"C"_s) == u"y"_s);
    CHECK(bodiesLinkedFrom(u"0"_s) == u"x y second"_s);
}

TEST_CASE_METHOD(Importing,
                 "links by title stay within their import, and the library's stay in the library") {
    device.create(u"[[Plan]] [[Awaited]]"_s, u"Diary"_s);
    device.type(device.create(u"ours"_s, u"Plan"_s), u"ours!"_s);
    const auto enex = [](const QByteArray& title, const QByteArray& content) -> QByteArray {
        return "<note><title>" + title + "</title><content><![CDATA[<en-note>" + content +
               "</en-note>]]></content><created>20010102T030405Z</created></note>";
    };
    import({{u"a.enex"_s, "<en-export>" + enex("From Evernote", R"(<a href="evernote:///view/1">Plan</a>)") +
                              enex("Plan", "older") + enex("Awaited", "came") + "</en-export>"}});
    import({{u"A.md"_s, "[[Plan]] [[Diary]]"}, {u"z.md"_s, "---\naliases: Plan\n---\naliased"}});
    CHECK(bodiesLinkedFrom(u"Diary"_s) == u"ours! came\n"_s);
    CHECK(bodiesLinkedFrom(u"From Evernote"_s) == u"older\n"_s);
    CHECK(bodiesLinkedFrom(u"A"_s) == u"---\naliases: Plan\n---\naliased [[Plan]] [[Awaited]]"_s);
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Importing, "a file or a folder whose name is not UTF-8 is named") {
    const Tree tree({{u"Grüße/x.md"_s, "fine"}});
    const std::filesystem::path folder(tree.path(u"Grüße"_s).toStdString());
    std::filesystem::create_directory(folder / "B\374cher");
    std::ofstream(folder / "caf\351.md") << "latin";
    std::ofstream(folder / "B\374cher" / "inner.md") << "latin";
    const Tree packed;
    const QString archive = GENERATE(QString(), u"notes.tar"_s, u"notes.tgz"_s);
    if (!archive.isEmpty()) {
        const QString format = GENERATE(u"--format=gnu"_s, u"--format=pax"_s);
        REQUIRE(QProcess::execute(
                    u"tar"_s, {format, u"-caf"_s, packed.path(archive), u"-C"_s, tree.path(), u"."_s}) == 0);
    }
    const auto report = import(archive.isEmpty() ? tree.path() : packed.path(archive));
    std::filesystem::remove_all(folder);
    CHECK(report.imported == 1);
    const QString cause =
        u": Its name is not UTF-8, so it was left out. Give the encoding that it is in, and import again.\n"_s;
    CHECK(problemsOf(report.problems) == u"Grüße/B%FCcher"_s + cause + u"Grüße/caf%E9.md"_s + cause);
}
#endif

TEST_CASE_METHOD(Importing, "a title or a name of emoji that is at its limit is not cut") {
    const QString title = u"👍🏽"_s.repeated(1000);
    const QString name = u"🎉"_s.repeated(100);
    const auto report =
        import({{u"a.md"_s, u"---\ntitle: %1\ntags: %2\nnotebook: %2\n---\nlong"_s.arg(title, name).toUtf8()},
                {u"b.md"_s, u"[[%1]] [x](a.md)"_s.arg(title).toUtf8()}});
    CHECK(problemsOf(report.problems).isEmpty());
    CHECK((note(title).tags == QStringList{name} && note(title).notebook == name));
    CHECK(bodiesLinkedFrom(u"b"_s) == note(title).body + u' ' + note(title).body);
}

TEST_CASE_METHOD(Importing, "a fence in a list hides nothing after it, and a plain link means its own path") {
    import({{u"a.md"_s, "- ```js\n  a\n  ```\n\n![[cat.png]] ![](dog.png) #tag"},
            {u"other/cat.png"_s, "C"},
            {u"other/dog.png"_s, "D"}});
    CHECK(filesLinkedFrom(idOf(u"a"_s)) == "C");
    CHECK(tagsInText(note(u"a"_s).body) == QStringList{u"tag"_s});
}

TEST_CASE_METHOD(Importing, "no link reaches outside the import") {
    const Tree tree({{u"secret.png"_s, "S"}, {u"in/.hidden/key.png"_s, "K"}, {u"in/beside/cat.png"_s, "C"}});
    // There, QFile::link makes a shortcut, which Qt follows if it is named as one.
    const QByteArray end = isWindows ? ".lnk" : "";
    const QByteArray outside = "![](../secret.png) ![[../secret.png]] ![](%2e%2e/secret.png) ![](" +
                               tree.path(u"secret.png"_s).toUtf8() + ") ![](link.png" + end + ") ![](up" +
                               end + "/secret.png) ![](.hidden/key.png) ";
    writeFile(tree.path(u"in/a.md"_s), outside + "![](beside/cat.png)");
    REQUIRE(QFile::link(tree.path(u"secret.png"_s), tree.path(QString::fromLatin1("in/link.png" + end))));
    REQUIRE(QFile::link(tree.path(), tree.path(QString::fromLatin1("in/up" + end))));

    const auto report = import(tree.path(GENERATE(u"in"_s, u"in/a.md"_s)));
    CHECK(filesLinkedFrom(idOf(u"a"_s)) == "C");
    CHECK(report.files == 1);
    CHECK(problemsOf(report.problems)
              .contains(u"a.md: It links to “../secret.png”, which is not in the import."_s));
}

TEST_CASE_METHOD(Importing, "what is past a limit is cut or refused, and named") {
    const QByteArray title(1200, 't');
    const auto report =
        import({{u"long.md"_s, "---\ntitle: " + title + "\ntags: " + QByteArray(101, 'g') + "\n---\nText"},
                {u"huge.md"_s, QByteArray(maxNoteBytes + 1, 'x')},
                {u"d/"_s.repeated(70) + u"deep.md"_s, "deep"}});
    CHECK(note(QString(1000, u't')).body.contains(QString::fromLatin1(title)));
    CHECK(note(u"deep"_s).notebook.count(u'd') == 64);
    for (const auto cause : {"1,000 characters"_L1, "100 characters"_L1,
                             "huge.md: A note can hold at most 16 MiB"_L1, "64 deep"_L1}) {
        CHECK(problemsOf(report.problems).contains(cause));
    }
}

} // namespace
} // namespace satchel::test
