#include "tests/support/catch.h"
#include "tests/support/importing.h"

namespace satchel::test {
namespace {

TEST_CASE_METHOD(Importing, "a Bear backup arrives with its states, tags, marks and links") {
    Files backup{{u"B.bear2bk/tags.json"_s, "{}"},
                 {u"B.bear2bk/Soup.textbundle/assets/a b.png"_s, "A"},
                 {u"B.bear2bk/Soup.textbundle/assets/spare.pdf"_s, "S"}};
    const auto add = [&backup](const QString& name, const QByteArray& info, const QByteArray& text) {
        backup[u"B.bear2bk/%1.textbundle/info.json"_s.arg(name)] =
            R"({"net.shinyfrog.bear": {)" + info + "}}";
        backup[u"B.bear2bk/%1.textbundle/text.md"_s.arg(name)] = text;
    };
    add(u"Soup"_s,
        R"("uniqueIdentifier": "1", "pinned": 1, "archived": 1, "creationDate": "2020-01-02T03:04:05Z", "modificationDate": "2021-01-01T00:00:00Z")",
        "# Soup\n\n#slow food# #meals/hot ~low~ ~~no~~ ==🟢ripe== `~a~ #b c#` https://e.com/~a~b\n"
        "![](assets/a%20b.png)<!-- {\"width\":120} -->\n"
        "[[Salt\\/Pepper/How much|dose]] [[Not/written]] [x](bear://x-callback-url/open-note?id=2)");
    add(u"Salt-Pepper"_s, R"("uniqueIdentifier": "2", "trashed": 1)", "# Salt/Pepper\n## How much");
    add(u"Diary"_s, R"("uniqueIdentifier": "3", "encrypted": 1)", {});
    const auto report = importFile(u"B.bear2bk"_s, archiveOf(backup, u"zip"_s));

    CHECK(
        note(u"Soup"_s) ==
        SeenNote{
            u"Soup"_s,
            u"\\#slow food# #meals/hot <u>low</u> ~~no~~ ==ripe== `~a~ #b c#` https://e.com/~a~b\n![|120]({a "
            u"b.png=A})\n"
            u"[[Salt/Pepper#How much|dose]] [[Not/written]] [[Salt/Pepper|x]]\n\n[spare.pdf]({spare.pdf=S})\n"_s,
            u"Archive"_s,
            {u"meals/hot"_s, u"slow food"_s},
            u"2020-01-02T03:04:05.000Z"_s,
            u"2021-01-01T00:00:00.000Z"_s,
            {},
            true});
    CHECK(note(u"Salt/Pepper"_s).isTrashed);
    CHECK((report.imported == 2 && report.unreadable == 1 && report.formats == QStringList{u"Bear"_s}));
    REQUIRE(report.problems.size() == 1);
    CHECK(problemsOf(report.problems).contains("Diary.textbundle: It is encrypted"_L1));
}

TEST_CASE_METHOD(Importing, "a TextBundle takes its name as its title, however it is packed") {
    const Files bundle{{u"Plan.textbundle/text.markdown"_s, "~as is~ ![](assets/a.png)"},
                       {u"Plan.textbundle/info.json"_s, R"({"version": 2})"},
                       {u"Plan.textbundle/assets/a.png"_s, "A"}};
    const Files packs{{u"Plan.textpack"_s, archiveOf(bundle, u"zip"_s)}};
    const Tree tree(bundle);
    const int packing = GENERATE(range(0, 5));
    const auto report = packing == 0   ? import(tree.path(u"Plan.textbundle"_s))
                        : packing == 1 ? import(bundle)
                        : packing == 2 ? importFile(u"Plan.textpack"_s, packs.begin()->second)
                        : packing == 3 ? import(packs)
                                       : importFile(u"all.zip"_s, archiveOf(packs, u"zip"_s));
    CHECK(note(u"Plan"_s).body == u"~as is~ ![]({a.png=A})"_s);
    CHECK(notebooks().isEmpty());
    CHECK(
        (report.imported == 1 && report.problems.empty() && report.formats == QStringList{u"TextBundle"_s}));
}

TEST_CASE_METHOD(Importing, "a damaged TextPack is named, and the others arrive") {
    const QByteArray pack = archiveOf({{u"text.md"_s, "## Sound\n\nbody"}}, u"zip"_s);
    const auto report = import({{u"Drafts/a.textpack"_s, pack}, {u"b.textpack"_s, pack.chopped(30)}});
    CHECK((note(u"Sound"_s).body == u"body"_s && note(u"Sound"_s).notebook == u"Drafts"_s));
    CHECK(problemsOf(report.problems).startsWith("b.textpack: The archive is cut short"_L1));
}

} // namespace
} // namespace satchel::test
