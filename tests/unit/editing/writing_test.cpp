#include "app/editing/markdown_edits.h"
#include "app/markdown/outline.h"
#include "sync/support/result.h"
#include "tests/support/catch.h"
#include "tests/support/marked_text.h"

namespace satchel {
namespace {

using test::edited;

TEST_CASE("Lines are indented, and made tasks, headings, lists and quotations") {
    CHECK(edited(u"|one line|", indentLines) == u"    |one line|"_s);
    CHECK(edited(u"a|\n\n\tb|", indentLines) == u"    a|\n\n\t\tb|"_s);
    CHECK(edited(u"  - |a", outdentLines) == u"- |a"_s);
    const auto numbered = [](const Passage& lines) { return toggleList(lines, ListKind::Numbered); };
    CHECK(edited(u"a|\n  b\n- [ ] c|", numbered) == u"1. a|\n  1. b\n2. [ ] c|"_s);
    CHECK(edited(u"1. a|\n2. b|", numbered) == u"a|\nb|"_s);
    CHECK(edited(u"a|\n\nb|", toggleQuote) == u"> a|\n>\n> b|"_s);
    CHECK(edited(u"> a|\n>\n> b|", toggleQuote) == u"a|\n\nb|"_s);
    CHECK(edited(u"call|", toggleTask) == u"- [ ] call|"_s);
    CHECK(edited(u"1. call|", toggleTask) == u"1. [ ] call|"_s);
    CHECK(edited(u"|- [x] a\n- [ ] b|", toggleTask) == u"|- [x] a\n- [x] b|"_s);
    CHECK(edited(u"- [X] a|", toggleTask) == u"- [ ] a|"_s);
    const auto second = [](const Passage& lines) { return toggleHeading(lines, 2); };
    CHECK(edited(u"# Ti|tle", second) == u"## Ti|tle"_s);
    CHECK(edited(u"## Ti|tle", second) == u"Ti|tle"_s);
}

TEST_CASE("Emphasis goes on and off, and a link takes the selection") {
    const auto bold = [](const Passage& lines) { return toggleEmphasis(lines, u"**"_s); };
    const auto italic = [](const Passage& lines) { return toggleEmphasis(lines, u"*"_s); };
    CHECK(edited(u"a wo|rd", bold) == u"a **wo|rd**"_s);
    CHECK(edited(u"a **wo|rd**", bold) == u"a wo|rd"_s);
    CHECK(edited(u"|two words |after", bold) == u"**|two words|** after"_s);
    CHECK(edited(u"|**all**|", bold) == u"|all|"_s);
    CHECK(edited(u"**wo|rd**", italic) == u"***wo|rd***"_s);
    CHECK(edited(u"***wo|rd***", italic) == u"**wo|rd**"_s);
    CHECK(edited(u"**two words|** after", bold) == u"**two words**| after"_s);
    CHECK(edited(u"**word|**", italic) == u"***word|***"_s);
    CHECK(edited(u"|", bold) == u"**|**"_s);
    CHECK(edited(u"see |this|", makeLink) == u"see [this](|)"_s);
    CHECK(edited(u"|https://example.com/%1|", makeLink) == u"[|](https://example.com/%1)"_s);
}

TEST_CASE("The outline skips code, and words are counted without markers") {
    CHECK(headingsOf(u"# One\n```\n# code\n```\n```x``` #tag\n### Three ") ==
          std::vector<Heading>{{1, u"One"_s, 0}, {3, u"Three"_s, 34}});
    CHECK(headingsOf(u"````md\n```\n# code\n```\n````\n# One\n- ~~~\n  # code\n  ~~~\n# Two") ==
          std::vector<Heading>{{1, u"One"_s, 27}, {1, u"Two"_s, 54}});
    CHECK(countWords(u"# Don't re-read\n- [ ] 3 things\n\n世界 ok") == 7);
}

} // namespace
} // namespace satchel
