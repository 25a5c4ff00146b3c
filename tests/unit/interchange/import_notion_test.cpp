#include "tests/support/catch.h"
#include "tests/support/importing.h"

namespace satchel::test {
namespace {

// Each @ and the digit after it stand for an id of 32 such digits.
Files withNotionIds(const Files& files) {
    const auto expanded = [](QByteArray text) {
        for (char digit = '1'; digit <= '9'; ++digit) {
            text.replace(QByteArray("@") + digit, QByteArray(32, digit));
        }
        return text;
    };
    Files result;
    for (const auto& [path, bytes] : files) {
        result[u"Export-01234567-89ab-cdef-0123-456789abcdef/"_s +
               QString::fromUtf8(expanded(path.toUtf8()))] = expanded(bytes);
    }
    return result;
}

QByteArray notionHtml(const QByteArray& title, const QByteArray& header, const QByteArray& body) {
    return "<html><head><title>" + title +
           R"(</title></head><body><article><header><h1 class="page-title">)" + title + "</h1>" + header +
           R"(</header><div class="page-body">)" + body + "</div></article></body></html>";
}

TEST_CASE_METHOD(Importing, "a Notion export in Markdown arrives without its ids, however it is packed") {
    const Files first =
        withNotionIds({{u"Trip North @1.md"_s, "# Trip: North\n\n<aside>\n💡 Pack early.\n\n- [x]  "
                                               "boots\n\n</aside>\n\n[Day](Trip%20North%20@1/Day%20@2.md) "
                                               "[web](https://www.notion.so/Day-@2?pvs=21) "
                                               "[Gone](Gone%20@9.md) #plain $`x^2`$\n\n```\n<aside>\n```\n\n"
                                               "![map.png](Trip%20North%20@1/map.png)"},
                       {u"index.html"_s, R"(<ul id="id::1"></ul>)"}});
    const Files second = withNotionIds(
        {{u"Trip North @1/Day @2.md"_s, "# Day\n\nNote: one line"}, {u"Trip North @1/map.png"_s, "M"}});
    const Files parts{{u"a-Part-1.zip"_s, archiveOf(first, u"zip"_s)},
                      {u"a-Part-2.zip"_s, archiveOf(second, u"zip"_s)}};
    Files all = first;
    all.insert(second.begin(), second.end());
    const Tree chosen(parts);
    const int packing = GENERATE(range(0, 5));
    const auto report = packing == 0   ? import(all)
                        : packing == 1 ? importFile(u"a.zip"_s, archiveOf(all, u"zip"_s))
                        : packing == 2 ? importFile(u"a.zip"_s, archiveOf(parts, u"zip"_s))
                        : packing == 3
                            ? import(parts)
                            : importNotes({chosen.path(u"a-Part-1.zip"_s), chosen.path(u"a-Part-2.zip"_s)},
                                          library, progress);

    CHECK(note(u"Trip: North"_s).body == u"> [!note] 💡\n> Pack early.\n>\n> - [x] boots\n\n[[Day]] "
                                         u"[[Day|web]] Gone \\#plain $x^2$\n\n```\n<aside>\n```\n\n"
                                         u"![map.png]({map.png=M})\n"_s);
    CHECK(note(u"Day"_s).body == u"Note: one line\n"_s);
    CHECK(notebooks() == QStringList{u"Trip: North"_s});
    CHECK(report.formats == QStringList{u"Notion"_s});
    CHECK(problemsOf(report.problems) == u"Trip: North: It links to “Gone”, which is not in the import.\n"_s);
}

TEST_CASE_METHOD(Importing, "a Notion database becomes a table whose rows lead to their pages") {
    const auto report = import(withNotionIds(
        {{u"Books @1.csv"_s, "Name\nTwin\n"},
         {u"Books @1_all.csv"_s, "\xef\xbb\xbfName,Shelf,Tags\r\nTwin,high,\r\nTwin,low,\"old, "
                                 "thick\"\r\n@May 1,window,\r\nNo page,\"a|\"\"b\"\"\nc\",\r\n"},
         {u"Books/Twin @2.md"_s, "# Twin\n\nShelf: low\nTags: old, thick\n\nsecond"},
         {u"Books/Twin @3.md"_s, "# Twin\n\nShelf: high\n\nfirst"},
         {u"Books/@Today @4.md"_s, "# @Today\n\nShelf: window"},
         {u"Alone @5.md"_s,
          "# Alone\n\nCreated: March 4, 2021 5:06 PM (UTC)\nLast edited time: 01/02/2022\nTags: a, b c\n"
          "Read: Books (Books%20@1.csv)\nScan: Alone%20@5/p.pdf\n\ntext"},
         {u"Alone @5/p.pdf"_s, "P"}}));
    CHECK(note(u"Books"_s).body ==
          u"| Name | Shelf | Tags |\n| --- | --- | --- |\n| [[Twin (1)\\|Twin]] | high |  |\n| [[Twin "
          u"(2)\\|Twin]] | low | old, thick |\n"
          u"| [[@Today\\|@May 1]] | window |  |\n| No page | a\\|\"b\"<br>c |  |\n"_s);
    CHECK(bodyBehind(u"Twin (1)"_s).contains("first"_L1));
    CHECK(bodyBehind(u"Twin (2)"_s).contains("Shelf: low"_L1));
    CHECK(note(u"@Today"_s).notebook == u"Books"_s);
    const SeenNote alone = note(u"Alone"_s);
    CHECK(alone.tags == QStringList{u"a"_s, u"b c"_s});
    CHECK(alone.created == u"2021-03-04T17:06:00.000Z"_s);
    CHECK(alone.body.contains("text\n\n[p.pdf]({p.pdf=P})"_L1));
    CHECK((alone.body.contains("[[Books]]"_L1) && alone.body.contains("01/02/2022"_L1)));
    CHECK((report.imported == 5 && report.problems.size() == 1));
    CHECK(problemsOf(report.problems).contains("its day or its month first"_L1));
}

TEST_CASE_METHOD(Importing, "a Notion database may have its titles in any column") {
    import(withNotionIds(
        {{u"Pets @1.csv"_s, "Legs,Name\n4,Cat\n"}, {u"Pets @1/Cat @2.md"_s, "# Cat\n\nLegs: 4"}}));
    CHECK(note(u"Pets"_s).body == u"| Legs | Name |\n| --- | --- |\n| 4 | [[Cat]] |\n"_s);
}

TEST_CASE_METHOD(Importing, "a Notion export in HTML keeps its blocks, tables and properties") {
    const auto report = import(withNotionIds(
        {{u"Jobs @1.html"_s,
          notionHtml(
              "Jobs", {},
              R"(<table class="collection-content"><tr><th><span class="icon"><svg></svg></span>Name</th><th>Kind</th><th>Done</th></tr>)"
              R"(<tr><td><a href="Jobs%20@1/Paint%20@2.html">Paint</a></td><td><span class="selected-value">a</span>)"
              R"(<span class="selected-value">b</span></td><td><div class="checkbox checkbox-on"></div></td></tr></table>)")},
         {u"Jobs @1.csv"_s, "Name\nPaint\n"},
         {u"Jobs @1/Paint @2.html"_s,
          notionHtml(
              "Paint",
              R"(<table class="properties"><tr class="property-row property-row-created_time"><th>Born</th><td><time>@May 6, 2020 7:08 AM (UTC)</time></td></tr>)"
              R"(<tr class="property-row property-row-multi_select"><th>Tags</th><td><span class="selected-value">home</span><span class="selected-value">wet</span></td></tr>)"
              R"(<tr class="property-row property-row-text"><th>Colour</th><td>teal</td></tr></table>)",
              R"(<ul class="to-do-list"><li><div class="checkbox checkbox-on"></div> <span>sand</span></li></ul>)"
              R"(<ul class="to-do-list"><li><div class="checkbox checkbox-off"></div> <span>coat</span></li></ul>)"
              R"(<ul class="toggle"><li><details><summary>Why</summary><p>rust</p></details></li></ul>)"
              R"(<ol class="numbered-list" start="1"><li>a</li></ol><ol class="numbered-list" start="2"><li>b</li></ol>)"
              R"(<figure class="callout"><div><span class="icon">🔥</span></div><div>Hot</div></figure>)"
              R"(<pre class="code"><code class="language-Python">f()</code></pre>)"
              R"(<p><mark class="highlight-red">red</mark> <mark class="highlight-red_background">lit</mark> )"
              R"(<span style="border-bottom:0.05em solid">under</span></p>)"
              R"(<figure class="image"><a href="Paint%20@2/w.png"><img src="Paint%20@2/w.png"/></a></figure>)")},
         {u"Jobs @1/Paint @2/w.png"_s, "W"},
         {u"Cut @3.html"_s, "<html><head><title>Cut</title></head><body>ha"}}));
    CHECK(note(u"Jobs"_s).body ==
          u"| Name | Kind | Done |\n| --- | --- | --- |\n| [[Paint]] | a, b | Yes |\n"_s);
    const SeenNote paint = note(u"Paint"_s);
    CAPTURE(paint.body);
    CHECK(paint.body.contains(
        u"- [x] sand\n- [ ] coat\n\n> [!note]- Why\n>\n> rust\n\n1. a\n2. b\n\n> [!note] 🔥\n> Hot\n\n"
        u"```python\nf()\n```\n\nred ==lit== <u>under</u>\n\n![]({w.png=W})\n"_s));
    CHECK(paint.body.contains("teal"_L1));
    CHECK(paint.tags == QStringList{u"home"_s, u"wet"_s});
    CHECK((paint.created == u"2020-05-06T07:08:00.000Z"_s && paint.notebook == u"Jobs"_s));
    CHECK((report.problems.size() == 1 && problemsOf(report.problems).contains("cut short"_L1)));
}

} // namespace
} // namespace satchel::test
