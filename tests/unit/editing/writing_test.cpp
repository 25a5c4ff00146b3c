#include "app/editing/markdown_edits.h"
#include "app/markdown/outline.h"
#include "sync/support/result.h"
#include "tests/support/catch.h"

namespace satchel {
namespace {

// One bar is the caret, and two enclose the selection.
template <class Edit>
QString edited(QStringView marked, const Edit& edit) {
    const qsizetype begin = marked.indexOf(u'|');
    const std::optional<Passage> result =
        edit(Passage{marked.toString().remove(u'|'), {begin, std::max(begin, marked.lastIndexOf(u'|') - 1)}});
    if (!result) {
        return u"<none>"_s;
    }
    QString text = result->text;
    if (result->selection.size() > 0) {
        text.insert(result->selection.end, u'|');
    }
    return text.insert(result->selection.begin, u'|');
}

TEST_CASE("Enter continues a list or a quote, and ends an empty item") {
    CHECK(edited(u"- milk|", continueList) == u"- milk\n- |"_s);
    CHECK(edited(u"  9) one| two", continueList) == u"  9) one\n  10) | two"_s);
    CHECK(edited(u"* [x] done|", continueList) == u"* [x] done\n* [ ] |"_s);
    CHECK(edited(u"> said|", continueList) == u"> said\n> |"_s);
    CHECK(edited(u"- [ ] |", continueList) == u"|"_s);
    CHECK(edited(u"    - |", continueList) == u"- |"_s);
    CHECK(edited(u"|- milk", continueList) == u"<none>"_s);
    CHECK(edited(u"  plain|", continueList) == u"<none>"_s);
}

TEST_CASE("Lines are indented, made tasks and made headings") {
    CHECK(edited(u"|one line|", indent) == u"    |one line|"_s);
    CHECK(edited(u"- a|", indent) == u"    - a|"_s);
    CHECK(edited(u"plain|", indent) == u"<none>"_s);
    CHECK(edited(u"a|\n\n\tb|", indent) == u"    a|\n\n\t\tb|"_s);
    CHECK(edited(u"  - |a", outdent) == u"- |a"_s);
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
          std::vector<Heading>{{1, u"One"_s, 0}, {3, u"Three"_s, 5}});
    CHECK(headingsOf(u"````md\n```\n# code\n```\n````\n# One\n- ~~~\n  # code\n  ~~~\n# Two") ==
          std::vector<Heading>{{1, u"One"_s, 5}, {1, u"Two"_s, 9}});
    CHECK(countWords(u"# Don't re-read\n- [ ] 3 things\n\n世界 ok") == 7);
}

} // namespace
} // namespace satchel
