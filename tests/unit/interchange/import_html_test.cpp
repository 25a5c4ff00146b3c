#include "tests/support/catch.h"
#include "tests/support/importing.h"

namespace satchel::test {
namespace {

TEST_CASE_METHOD(Importing, "HTML files arrive with their titles, links and pictures") {
    const Files site{
        {u"index.html"_s, "<title>Start</title><meta name=keywords content='a, b'><meta name=created "
                          "content='2020-01-02T03:04:05Z'>"
                          "<h1>Start</h1><p><a href='in/p%20q.htm#s'>on</a> <img src='index_files/c.png'> <a "
                          "href=gone.html>x</a> #red"},
        {u"index_files/c.png"_s, "C"},
        {u"index_files/frame.html"_s, "advert"},
        {u"site.css"_s, "p {}"},
        {u"in/p q.htm"_s,
         "<meta charset=windows-1252><h1>Caf\xe9</h1><h2 id=s>Menu</h2><a href='../index.html'>back</a>"}};
    const auto report =
        GENERATE(true, false) ? import(site) : importFile(u"site.zip"_s, archiveOf(site, u"zip"_s));
    const SeenNote start = note(u"Start"_s);
    CHECK(start.body == u"[[Café#Menu|on]] ![]({c.png=C}) [x](gone.html) \\#red\n"_s);
    CHECK((start.tags == QStringList{u"a"_s, u"b"_s} && start.created == u"2020-01-02T03:04:05.000Z"_s));
    CHECK((note(u"Café"_s).body == u"## Menu\n\n[[Start|back]]\n"_s && note(u"Café"_s).notebook == u"in"_s));
    CHECK((report.imported == 2 && !report.needsEncoding && report.formats == QStringList{u"HTML"_s}));
    CHECK(problemsOf(report.problems) ==
          u"index.html: It links to “gone.html”, which is not in the import.\n"_s);
}

TEST_CASE_METHOD(Importing, "an HTML file is a note by itself, and a file among Markdown notes") {
    const Tree vault({{u"a.md"_s, "[page](page.html)"}, {u"page.html"_s, "<p>words"}});
    CHECK(import(vault.path()).imported == 1);
    CHECK(filesLinkedFrom(idOf(u"a"_s)) == "<p>words");
    CHECK(import(vault.path(u"page.html"_s)).imported == 1);
    CHECK(note(u"page"_s).body == u"words\n"_s);
}

} // namespace
} // namespace satchel::test
