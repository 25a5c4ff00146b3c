#include "app/editing/hidden_marks.h"
#include "app/editing/pasting.h"
#include "sync/support/result.h"
#include "tests/support/catch.h"
#include "tests/support/marked_text.h"

namespace satchel::test {
namespace {

QString afterEdit(QStringView marked, TableEdit edit) {
    return edited(marked, [edit](const Draft& draft) { return editTable(draft, edit); }, u'^');
}

TEST_CASE("Tab and Enter go from cell to cell, and add rows") {
    CHECK(afterEdit(u"| a^ | b |\n|-|-|\n|1|2|", TableEdit::NextCell) == u"| a | ^b^ |\n|-|-|\n|1|2|"_s);
    CHECK(afterEdit(u"|a|b^|\n|-|-|\n|1|2|", TableEdit::NextCell) == u"|a|b|\n|-|-|\n|^1^|2|"_s);
    CHECK(afterEdit(u"|a|b|\n|-|-|\n|^1|2|", TableEdit::PreviousCell) == u"|a|^b^|\n|-|-|\n|1|2|"_s);
    CHECK(afterEdit(u"|a|b|\n|-|-|\n|1|2^|", TableEdit::NextCell) == u"|a|b|\n|-|-|\n|1|2|\n| ^ |  |"_s);
    CHECK(afterEdit(u"|a|b^|\n|-|-|\n|1|", TableEdit::CellBelow) == u"|a|b|\n|-|-|\n|1| ^ |"_s);
    CHECK(afterEdit(u"|a|b|\n|-|-|\n|1|2|\n| ^ |  |", TableEdit::CellBelow) == u"|a|b|\n|-|-|\n|1|2|\n\n^"_s);
    CHECK(afterEdit(u"|`a|b`^|[[c|d]]|\\||\n|-|-|-|", TableEdit::NextCell) ==
          u"|`a|b`|^[[c|d]]^|\\||\n|-|-|-|"_s);
    CHECK(afterEdit(u"text^", TableEdit::NextCell) == u"<none>"_s);
}

TEST_CASE("Rows and columns change, and the other cells stay as they are written") {
    const QStringView table = u"> |a  | b|\n> |---|:-|\n> |1^|  2|\n> |3|4|";
    CHECK(afterEdit(table, TableEdit::AddRowAbove) ==
          u"> |a  | b|\n> |---|:-|\n> | ^ |  |\n> |1|  2|\n> |3|4|"_s);
    CHECK(afterEdit(table, TableEdit::AddColumnAfter) ==
          u"> |a  |  | b|\n> |---| --- |:-|\n> |1| ^ |  2|\n> |3|  |4|"_s);
    CHECK(afterEdit(table, TableEdit::MoveRowDown) == u"> |a  | b|\n> |---|:-|\n> |3|4|\n> |1^|  2|"_s);
    CHECK(afterEdit(table, TableEdit::MoveRowUp) == table.toString());
    CHECK(afterEdit(table, TableEdit::MoveColumnForward) == u"> | b|a  |\n> |:-|---|\n> |  2|1^|\n> |4|3|"_s);
    CHECK(afterEdit(table, TableEdit::DeleteRow) == u"> |a  | b|\n> |---|:-|\n> |3^|4|"_s);
    CHECK(afterEdit(table, TableEdit::DeleteColumn) == u"> | b|\n> |:-|\n> |  2^|\n> |4|"_s);
    CHECK(afterEdit(table, TableEdit::AlignRight) == u"> |a  | b|\n> | --: |:-|\n> |1^|  2|\n> |3|4|"_s);
    CHECK(afterEdit(u"a^ | b\n--|--\n1 | 2", TableEdit::AddColumnBefore) ==
          u"| ^ |a | b|\n| --- |--|--|\n|  |1 | 2|"_s);
}

TEST_CASE("No key breaks the marks that live preview hides") {
    const auto typed = [](QStringView marked, const QString& text) {
        return edited(
            marked,
            [&](const Draft& draft) { return replaceAroundHiddenMarks(draft, draft.selection, text); }, u'^');
    };
    CHECK(typed(u"| a^b | cd |\n|-|-|\n| e^f | g |", u"X"_s) == u"| aX^ |  |\n|-|-|\n| f | g |"_s);
    CHECK(typed(u"ab^ove\n\n|he^ad|\n|-|", {}) == u"ab^\n|ad|\n|-|"_s);
    CHECK(typed(u"|a|\n|-|\n|b^c|\n\nbe^low", {}) == u"|a|\n|-|\n|b^|\n\nlow"_s);
    CHECK(typed(u"|a|\n|-|\n^\nbelow", u"x"_s) == u"|a|\n|-|\n\nx^\nbelow"_s);
    CHECK(typed(u"|C:^|b|\n|-|-|", u"\\"_s) == u"|C:\\^ |b|\n|-|-|"_s);
    CHECK(typed(u"|a^|\n|-|", u"|\nb"_s) == u"|a\\|<br>b^|\n|-|"_s);
    CHECK(typed(u"---\na: ^1\n---\nte^xt", {}) == u"---\na: ^\n---\nxt"_s);
    CHECK(typed(u"^|a|\n|-|^", {}) == u"<none>"_s);
    CHECK(typed(u"|a|\n|-|\n^", u"|"_s) == u"<none>"_s);
}

TEST_CASE("A column sorts numbers by their value and words by the alphabet") {
    const QStringView table = u"|n^|\n|-|\n|pear|\n|$10|\n| |\n|**Apple**|\n|-2.5|\n|9|";
    CHECK(afterEdit(table, TableEdit::SortAscending) ==
          u"|n^|\n|-|\n|-2.5|\n|9|\n|$10|\n|**Apple**|\n|pear|\n| |"_s);
    CHECK(afterEdit(table, TableEdit::SortDescending) ==
          u"|n^|\n|-|\n|pear|\n|**Apple**|\n|$10|\n|9|\n|-2.5|\n| |"_s);
}

TEST_CASE("Cells that a spreadsheet has copied make a table, or fill one") {
    const auto cells = copiedCells(u"a|b\t\"two\nlines\"\n*1*\t\n"_s);
    REQUIRE(cells);
    CHECK(tableOf(*cells) == u"| a\\|b | two<br>lines |\n| --- | --- |\n| \\*1\\* |  |"_s);
    CHECK(edited(
              u"|h|i|\n|-|-|\n|1|2^|",
              [](const Draft& draft) { return fillTable(draft, *copiedCells(u"w\tx\ny\tz"_s)); },
              u'^') == u"|h|i|  |\n|-|-| --- |\n|1| w | x |\n|  | y | z^ |"_s);
    CHECK_FALSE(copiedCells(u"\tindented();\n\tcode();"_s));
    CHECK_FALSE(copiedCells(u"a\tb\nc"_s));
}

} // namespace
} // namespace satchel::test
