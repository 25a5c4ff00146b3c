#include "tests/support/catch.h"
#include "tests/support/importing.h"

namespace satchel::test {
namespace {

TEST_CASE_METHOD(Importing, "a Logseq graph arrives with its names, properties and journals") {
    const Files graph{
        {u"g/logseq/config.edn"_s, "{;; :journal/page-title-format \"yyyy\"\n :journal/page-title-format "
                                   "\"EEE, do MMMM yyyy\"\n :favorites [\"bees\"]}"},
        {u"g/logseq/bak/pages/old.md"_s, "- old"},
        {u"g/logseq/version-files/base/pages/old.md"_s, "- old"},
        {u"g/logseq/.recycle/pages_old.md"_s, "- old"},
        {u"g/pages/contents.md"_s, "-\n"},
        {u"g/pages/hive.md"_s, "title:: Bees\ntags:: garden, [[small, busy]], #buzz\nalias:: Hive\nqueen:: "
                               "Berta\n\n- see [[Farm/Barn]]"},
        {u"g/pages/Farm___Barn.md"_s, "- hay"},
        {u"g/pages/Farm%2FWhy%3F.md"_s, "- tags:: doubt\n- because"},
        {u"g/pages/tasks.org"_s, "* TODO"},
        {u"g/journals/2021_03_22.md"_s, "- #[[long day]] with [them]([[Hive]])"}};
    const auto report =
        GENERATE(true, false) ? import(graph) : importFile(u"g.zip"_s, archiveOf(graph, u"zip"_s));
    const SeenNote bees = note(u"Bees"_s);
    CHECK(bees.tags == QStringList{u"buzz"_s, u"garden"_s, u"small, busy"_s});
    CHECK((bees.isPinned && bees.aliases == QStringList{u"Hive"_s} && bees.body.contains("Berta"_L1) &&
           !bees.body.contains("::"_L1)));
    CHECK(bodiesLinkedFrom(u"Bees"_s) == u"- hay\n"_s);
    CHECK((note(u"Farm/Why?"_s).body == u"- because\n"_s && note(u"Farm/Why?"_s).notebook == u"Farm"_s));
    const SeenNote day = note(u"Mon, 22nd March 2021"_s);
    CHECK(day.body == u"- [[long day]] with [[Hive|them]]\n"_s);
    CHECK((day.notebook == u"Journals"_s && day.created == u"2021-03-22T12:00:00.000Z"_s &&
           day.tags == QStringList{u"long day"_s}));
    CHECK((report.imported == 4 && report.formats == QStringList{u"Logseq"_s}));
    REQUIRE(report.problems.size() == 1);
    CHECK(problemsOf(report.problems)
              .contains("tasks.org: Satchel does not know this format, which is that of Org"_L1));
}

TEST_CASE_METHOD(Importing, "Logseq's blocks become lists, tasks and links") {
    const QByteArray id = "60000000-0000-4000-8000-0123456789ab";
    const auto report = import(
        {{u"pages/Work.md"_s,
          "## Week\n- DONE Mend **gate**\n  id:: " + id +
              "\n  collapsed:: true\n  done:: 1616400000000\n  :LOGBOOK:\n  CLOCK: [2021-03-22]\n  :END:\n"
              "\t- TODO oil\n\t  cost:: 3\n\t\t- DOING ^^wait^^\n\t- CANCELED paint\n"
              "- one\n  logseq.order-list-type:: number\n\t- ```\n\t  - id:: ((" +
              id +
              "))\n\t  ```\n"
              "- #+BEGIN_TIP\n  Mind it\n  #+END_TIP\n"
              "- ![g](../assets/g.png){:height 10, :width 20} ![m](../assets/m.pdf)\n  "
              "id:: 60000000-0000-4000-8000-000000000000\n-"},
         {u"journals/2021_03_01.md"_s,
          "- ((" + id + ")) [it](((" + id + ")))\n- {{embed ((" + id + "))}}\n- {{embed [[Work]]}}"},
         {u"assets/g.png"_s, "G"},
         {u"assets/m.pdf"_s, "M"}});
    CHECK(
        note(u"Work"_s).body ==
        u"## Week\n\n- [x] Mend **gate** ^0123456789ab\n  - [ ] oil\n    cost: 3\n    - [ ] DOING ==wait==\n "
        u" - [x] ~~paint~~\n"
        u"1. one\n   - ```\n     - id:: ((%1))\n     ```\n- > [!tip]\n  > Mind it\n- ![g|20]({g.png=G}) [m]({m.pdf=M})\n"_s
            .arg(QLatin1StringView(id)));
    CHECK(
        note(u"Mar 1st, 2021"_s).body ==
        u"- [[Work#^0123456789ab|Mend gate]] [[Work#^0123456789ab|it]]\n- ![[Work#^0123456789ab]]\n- ![[Work]]\n"_s);
    CHECK(problemsOf(report.problems) == QString());
}

} // namespace
} // namespace satchel::test
