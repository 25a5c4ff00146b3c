#include "app/editing/block_edits.h"
#include "app/editing/note_tree.h"
#include "app/editing/pasting.h"
#include "app/editing/property_edits.h"
#include "tests/support/catch.h"
#include "tests/support/marked_text.h"
#include "tests/support/processes.h"

namespace satchel::test {
namespace {

TEST_CASE("Enter continues a list or a quote, and ends an empty item") {
    CHECK(edited(u"- milk|", continueList) == u"- milk\n- |"_s);
    CHECK(edited(u"  9) one| two", continueList) == u"  9) one\n  10) | two"_s);
    CHECK(edited(u"* [x] done|", continueList) == u"* [x] done\n* [ ] |"_s);
    CHECK(edited(u"> said|", continueList) == u"> said\n> |"_s);
    CHECK(edited(u"> - a|", continueList) == u"> - a\n> - |"_s);
    CHECK(edited(u"- [ ] |", continueList) == u"|"_s);
    CHECK(edited(u"- a\n- |", continueList) == u"- a\n\n|"_s);
    CHECK(edited(u"> a\n> |", continueList) == u"> a\n\n|"_s);
    CHECK(edited(u"1. a\n    - b\n    - |", continueList) == u"1. a\n    - b\n2. |"_s);
    CHECK(edited(u"- a\n  b|", continueList) == u"- a\n  b\n  |"_s);
    CHECK(edited(u"|- milk", continueList) == u"<none>"_s);
    CHECK(edited(u"  plain|", continueList) == u"<none>"_s);
}

TEST_CASE("A numbered list counts on after each edit") {
    const auto erase = [](const Draft& draft) { return replaceAndRenumber(draft, {}); };
    CHECK(edited(u"1. a|\n2. b\n3. c", continueList) == u"1. a\n2. |\n3. b\n4. c"_s);
    CHECK(edited(u"1. a|\n1. b", continueList) == u"1. a\n1. |\n1. b"_s);
    CHECK(edited(u"8. a|\n9. b\n   - c", continueList) == u"8. a\n9. |\n10. b\n    - c"_s);
    CHECK(edited(u"1. a\n|2. b\n|3. c", erase) == u"1. a\n|2. c"_s);
    CHECK(edited(u"|4. a\n|5. b\n6. c", erase) == u"|4. b\n5. c"_s);
    CHECK(edited(u"- a\n|    1. b\n|    2. c", erase) == u"- a\n|    1. c"_s);
    CHECK(edited(u"1990. a|\n1995. b", continueList) == u"1990. a\n1990. |\n1995. b"_s);
    for (const QString& pasted : {u"\n\nCV\n\n1990. born\n1995. school"_s, u"\n\nLazy\n\n1. x\n1. y"_s}) {
        CHECK(edited(u"- a|", [&](const Draft& draft) { return replaceAndRenumber(draft, pasted); }) ==
              QString(u"- a"_s + pasted + u'|'));
    }
    CHECK(edited(u"1. a|b|\n5. c", erase) == u"1. a|\n5. c"_s);
    CHECK(edited(u"- a\n    1. x\n    7. y\n- b\n- c|", continueList) ==
          u"- a\n    1. x\n    7. y\n- b\n- c\n- |"_s);
}

TEST_CASE("An item is indented with its children") {
    CHECK(edited(u"1. Budget\n2. |\n3. Staff", indentItems) == u"1. Budget\n    1. |\n2. Staff"_s);
    CHECK(edited(u"1. a\n   1. x\n2. b|\n   - y\n3. c", indentItems) ==
          u"1. a\n   1. x\n   2. b|\n      - y\n2. c"_s);
    CHECK(edited(u"- a\n\t- x\n- b\n- |c\n- d|", indentItems) == u"- a\n\t- x\n- b\n\t- |c\n\t- d|"_s);
    CHECK(edited(u"> - a\n> - b|", indentItems) == u"> - a\n>     - b|"_s);
    CHECK(edited(u"- a|", indentItems) == u"- a|"_s);
    CHECK(edited(u"plain|", indentItems) == u"<none>"_s);
    CHECK(edited(u"1. a\n    1. x|\n        - y\n2. b", outdentItems) == u"1. a\n2. x|\n    - y\n3. b"_s);
    CHECK(edited(u"- a\n    1. x\n    2. y|\n    3. z", outdentItems) == u"- a\n    1. x\n- y|\n    1. z"_s);
}

TEST_CASE("A block changes places with its neighbour") {
    const auto up = [](const Draft& draft) { return moveBlock(draft, Direction::Backward); };
    const auto down = [](const Draft& draft) { return moveBlock(draft, Direction::Forward); };
    CHECK(edited(u"1. a\n2. b|\n    - c\n3. d", up) == u"1. b|\n    - c\n2. a\n3. d"_s);
    CHECK(edited(u"- a|\n    - c\n- d", down) == u"- d\n- a|\n    - c"_s);
    CHECK(edited(u"o|ne\ntwo\n\n- a\n- b\n\nend", down) == u"- a\n- b\n\no|ne\ntwo\n\nend"_s);
    CHECK(edited(u"- |\n\n- a", down) == u"- a\n\n- |"_s);
    CHECK(edited(u"- a\n | \n- b", up) == u"<none>"_s);
    CHECK(edited(u"text|\n- a", down) == u"- a\n\ntext|"_s);
    CHECK(edited(u"```\na\nb|\n```", up) == u"```\nb|\na\n```"_s);
    CHECK(edited(u"```\na|\nb\n```", up) == u"<none>"_s);
    CHECK(edited(u"---\na: 1\n---\ntext|", up) == u"<none>"_s);
}

TEST_CASE("Code keeps its indentation, and its fences go on and off") {
    CHECK(edited(u"```\n  if x:|\n```", continueCode) == u"```\n  if x:\n  |\n```"_s);
    CHECK(edited(u"    code|", continueCode) == u"    code\n    |"_s);
    CHECK(edited(u"```\n>>> 1|\n```", continueCode) == u"```\n>>> 1\n|\n```"_s);
    CHECK(edited(u"> ```\n> a|", continueCode) == u"> ```\n> a\n> |"_s);
    CHECK(edited(u"- ```\n  a|\n  ```", toggleCodeBlock) == u"- a|"_s);
    CHECK(edited(u"```c|\ntext", closeFence) == u"```c\n|\n```\ntext"_s);
    CHECK(edited(u"```|\n\n```c\na\n```", closeFence) == u"```\n|\n```\n\n```c\na\n```"_s);
    CHECK(edited(u"```c|\na\n```", closeFence) == u"<none>"_s);
    CHECK(edited(u"```\na\n```|\n```", closeFence) == u"```\na\n```\n|"_s);
    CHECK(edited(u"> $$|", closeFence) == u"> $$\n> |\n> $$"_s);
    CHECK(edited(u"|a ``` b|", toggleCodeBlock) == u"````\n|a ``` b|\n````"_s);
    CHECK(edited(u"```c\na|\n```\nb", toggleCodeBlock) == u"a|\nb"_s);
}

TEST_CASE("Properties are added and stepped through") {
    const auto add = [](const Draft& draft) { return addProperty(draft, u"name"_s); };
    const auto next = [](const Draft& draft) { return stepThroughProperties(draft, Direction::Forward); };
    CHECK(edited(u"text|", add) == u"---\n|name|: \n---\ntext"_s);
    CHECK(edited(u"---\na: 1\n---\n|", add) == u"---\na: 1\n|name|: \n---\n"_s);
    CHECK(edited(u"---\na|: 1\nb:\n---\n", next) == u"---\na: |1|\nb:\n---\n"_s);
    CHECK(edited(u"---\na: 1\nb|:\n---\n", next) == u"---\na: 1\nb: |\n---\n"_s);
    CHECK(edited(u"---\na: 1\nb|\n---\n", next) == u"---\na: 1\nb: |\n---\n"_s);
    CHECK(edited(u"---\na: 1|\n---\ntext", next) == u"---\na: 1\n---\n|text"_s);
}

TEST_CASE("An address that is pasted over words links them") {
    const auto paste = [](const Draft& draft) { return pasteAsLink(draft, u"https://example.com/a\n"_s); };
    CHECK(edited(u"see |this page|.", paste) == u"see [this page](https://example.com/a)|."_s);
    CHECK(edited(u"see |", paste) == u"<none>"_s);
    CHECK(edited(u"[a](|old|)", paste) == u"<none>"_s);
    CHECK(edited(u"`|code|`", paste) == u"<none>"_s);
}

TEST_CASE("A long note's tree catches up with what was typed while it was parsed") {
    QString text = u"Some *prose* %%aside%%.\n\n"_s.repeated(20'000);
    NoteTree tree(text);
    REQUIRE_FALSE(tree.isComplete());
    text.insert(250'000, u"# "_s);
    tree.update({250'000, 250'000}, 2);
    CHECK(tree.around(250'003).elementsIn({250'003, 250'003}).front().kind == markdown::Kind::Heading);
    waitUntil([&] { return tree.isComplete() && tree.comments().size() == 20'000; });
    CHECK(slice(text, tree.comments().back()).toString() == u"%%aside%%"_s);
    const bool isAsParsed =
        tree.around(0).elementsIn({0, text.size()}) == markdown::Document(text).elementsIn({0, text.size()});
    CHECK(isAsParsed);
}

} // namespace
} // namespace satchel::test
