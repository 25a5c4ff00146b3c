#include "tests/support/merging.h"

// In these texts, "/" stands for a line break.
namespace satchel::test {
namespace {

QString withBreaks(QStringView text) {
    return text.toString().replace(u'/', u'\n');
}

QString mergeOfLines(QStringView base, QStringView mine, QStringView theirs) {
    return merged(withBreaks(base), withBreaks(mine), withBreaks(theirs)).replace(u'\n', u'/');
}

// The one overlap that there must be.
Overlap overlapOf(QStringView base, QStringView mine, QStringView theirs) {
    std::vector<Overlap> overlaps;
    for (const auto& passage :
         mergeBothWays(withBreaks(base), withBreaks(mine), withBreaks(theirs)).passages) {
        if (const auto* overlap = std::get_if<Overlap>(&passage)) {
            overlaps.push_back(*overlap);
        }
    }
    REQUIRE(overlaps.size() == 1);
    return overlaps.front();
}

OverlapKind questionOf(QStringView base, QStringView mine, QStringView theirs) {
    return overlapOf(base, mine, theirs).subject.kind;
}

TEST_CASE("Two new footnotes or links get two labels") {
    CHECK(mergeOfLines(u"One.//Two.", u"One.[^1]//Two.//[^1]: first", u"One.//Two.[^1]//[^1]: second") ==
          u"One.[^1]//Two.[^2]//[^1]: first//[^2]: second"_s);
    CHECK(mergeOfLines(u"A[^2]//B//[^2]: old", u"A[^2][^1]//B//[^2]: old/[^1]: a",
                       u"A[^2]//B[^1] `[^1]`//[^2]: old/[^1]: b") ==
          u"A[^2][^1]//B[^3] `[^1]`//[^2]: old/[^1]: a/[^3]: b"_s);
    CHECK(mergeOfLines(u"A//B", u"A[^n]//B//[^n]: a", u"A//B[^N]") == u"A[^n]//B[^n-2]//[^n]: a"_s);
    CHECK(mergeOfLines(u"A//B", u"[A][1]//B//[1]: a.org", u"A//[B][1]//[1]: b.org") ==
          u"[A][1]//[B][2]//[1]: a.org//[2]: b.org"_s);
    CHECK(mergeOfLines(u"A//B", u"A[^1]//B//[^1]: same", u"A//B[^1]//[^1]: same") ==
          u"A[^1]//B[^1]//[^1]: same"_s);
}

TEST_CASE("A label that would have two meanings, or none, asks") {
    using enum OverlapKind;
    CHECK(questionOf(u"A[^1]//B", u"A[^1]//B//[^1]: a", u"A[^1]//B//[^1]: b") == Label);
    CHECK(questionOf(u"A//B", u"[doc]//B//[doc]: a.org", u"A//[doc] too//[doc]: b.org") == Label);
    CHECK(questionOf(u"A//B", u"A ^id//B", u"A//B ^id") == Label);
    CHECK(questionOf(u"A[^1]//B//[^1]: a", u"A//B", u"A[^1]//B[^1]//[^1]: a") == Label);
    CHECK(questionOf(u"A//B[^1]//C//[^1]: b", u"A[^1]//B[^2]//C//[^1]: a/[^2]: b",
                     u"A//B[^1]//C[^1]//[^1]: b") == Label);
}

TEST_CASE("Text never silently becomes code, a formula, a row or a heading") {
    using Case = std::array<QStringView, 3>;
    const auto [base, mine, theirs] =
        GENERATE(values<Case>({{u"a//b//c", u"```/a//b/```//c", u"a//new//b//c"},
                               {u"a//b//c//d", u"```/a//b/```//c//d", u"a//```/b//c/```//d"},
                               {u"a//b//c", u"$$/a//b/$$//c", u"a//new//b//c"},
                               {u"a//b//c", u"%%/a//b/%%//c", u"a//new//b//c"},
                               {u"```/a/b/```//c", u"```/a/b//c", u"```/a/b/```//c//new"},
                               {u"```/a/b/c", u"```/a/```/b/c", u"```/a/b/c/```"},
                               {u"- a//end", u"a//end", u"- a//    more//end"},
                               {u"a|b/1|2/end", u"a|b/-|-/1|2//end", u"a|b/1|2/words/3|4/end"},
                               {u"x `a b` y z", u"x `a b y` z", u"x `a` b y z"},
                               {u"it was cheap at ten", u"it was $cheap at ten", u"it was cheap at ten$"}}));
    CHECK(mergeOfLines(base, mine, theirs) == u"<conflict>"_s);
}

TEST_CASE("A question about structure covers the lines that cause it, and the rest merges") {
    const TextMerge merge =
        mergeBothWays(withBreaks(u"the top//a//b//the end"), withBreaks(u"the peak//```/a//b/```//the end"),
                      withBreaks(u"the top//a//new//b//the foot"));
    CHECK(merge.passages == decltype(merge.passages){
                                u"the peak\n\n",
                                Overlap{u"```\na\n\nb\n```\n", u"a\n\nnew\n\nb\n", {OverlapKind::Structure}},
                                u"\nthe foot"});
    CHECK(TextView(mergeBothWays(u"a b c d e", u"x\n- y b c d e", u"a z\n\nd e").choosing(Side::Mine))
              .contains(u"- y"));
    CHECK(mergeOfLines(u"a//b//c", u"```/a//b/```//c", u"a//b too//c") == u"```/a//b too/```//c"_s);
}

TEST_CASE("A numbered list counts on") {
    CHECK(mergeOfLines(u"1. a/2. b", u"1. a/2. b/3. c", u"1. a/2. b/3. d") == u"1. a/2. b/3. c/4. d"_s);
    CHECK(mergeOfLines(u"1. a/2. b/3. c", u"1. z/2. a/3. b/4. c", u"1. a/2. b/3. y/4. c") ==
          u"1. z/2. a/3. b/4. y/5. c"_s);
    CHECK(mergeOfLines(u"8) a/9) b", u"8) a/9) b/10) c", u"8) a/9) b/10) d") == u"8) a/9) b/10) c/11) d"_s);
    CHECK(mergeOfLines(u"1. a/2. b/3. c", u"1. b/2. c", u"1. a/2. b/3. c/4. d") == u"1. b/2. c/3. d"_s);
}

TEST_CASE("Numbers that do not count are left as they are") {
    CHECK(mergeOfLines(u"1. a/1. b", u"1. a/1. b/1. c", u"1. a/1. b/1. d") == u"1. a/1. b/1. c/1. d"_s);
    CHECK(mergeOfLines(u"2019. a/2020. b", u"2019. a/2020. b/2021. c", u"2019. a/2020. b/2021. d") ==
          u"2019. a/2020. b/2021. c/2021. d"_s);
    CHECK(mergeOfLines(u"1. a/2. b/3. c", u"1. a/3. c", u"1. a/2. b/3. c too") == u"1. a/3. c too"_s);
    CHECK(mergeOfLines(u"1. a/2. b", u"```/1. a/2. b/```", u"1. a/2. b too") == u"```/1. a/2. b too/```"_s);
}

TEST_CASE("What moves takes the other side's edit with it") {
    CHECK(mergeOfLines(u"The first one.//Two.//Three.", u"Two.//Three.//The first one.",
                       u"The 1st one.//Two.//Three.") == u"Two.//Three.//The 1st one."_s);
    CHECK(mergeOfLines(u"- [ ] a/- [ ] b/- [ ] c", u"- [ ] c/- [ ] a/- [ ] b",
                       u"- [ ] a/- [ ] b/- [x] c/- [ ] d") == u"- [x] c/- [ ] a/- [ ] b/- [ ] d"_s);
    CHECK(mergeOfLines(u"- a/- b/- c", u"- b/- c/- a", u"- a/  - a2/- b/- c") == u"- b/- c/- a/  - a2"_s);
    CHECK(mergeOfLines(u"# A/## Notes/- a/# B/## Notes/- b", u"# B/## Notes/- b/# A/## Notes/- a",
                       u"# A/## Notes/new/- a/# B/## Notes/- b") ==
          u"# B/## Notes/- b/# A/## Notes/new/- a"_s);
    CHECK(mergeOfLines(u"We meet at noon on the old pier.//b//c", u"b//c//We meet at ten on the old pier.",
                       u"We meet at noon on the new pier.//b//c") ==
          u"b//c//We meet at ten on the new pier."_s);
    CHECK(mergeOfLines(u"# A//a//x//# B//b", u"# A//a//# B//b//x", u"# A//a//x//new//# B//b") ==
          u"# A//a//new//# B//b//x"_s);
}

TEST_CASE("A block that has moved is known as a whole, though each of its lines has a twin") {
    CHECK(mergeOfLines(u"```js/a/b/```//```js/b/a/```//x//y", u"```js/b/a/```//x//y//```js/a/b/```",
                       u"```py/a/b/```//```js/b/a/```//x//y") == u"```js/b/a/```//x//y//```py/a/b/```"_s);
}

TEST_CASE("Moves of different blocks merge, and the same move stands once") {
    CHECK(mergeOfLines(u"a//b//c//d//e", u"b//c//d//e//a", u"e//a//b//c//d") == u"e//b//c//d//a"_s);
    CHECK(mergeOfLines(u"a//b//c//d", u"b//c//a//d!", u"b//c//a!//d") == u"b//c//a!//d!"_s);
}

TEST_CASE("Two moves of one block ask about its place alone") {
    const TextMerge merge = mergeBothWays(withBreaks(u"a//b//c//d//e"), withBreaks(u"b//a//c//d!//e"),
                                          withBreaks(u"b//c!//d//a//e"));
    CHECK(merge.choosing(Side::Mine) == u"b\n\na\n\nc!\n\nd!\n\ne");
    CHECK(merge.choosing(Side::Theirs) == u"b\n\nc!\n\nd!\n\na\n\ne");
    CHECK(questionOf(u"a//b//c//d//e", u"b//a//c//d//e", u"a//c//d//e//b") == OverlapKind::Order);
    CHECK(questionOf(u"a//b//c//d", u"b//c//d//a", u"b//c//d") == OverlapKind::MovedAndDeleted);
    CHECK(mergeOfLines(u"one two//x//y//three", u"x//y//three//one two", u"one two x//y//three") ==
          u"<conflict>"_s);
}

TEST_CASE("A tick or an edit follows its item, and never lands on another") {
    CHECK(mergeOfLines(u"- [ ] Cut/- [ ] a/- [ ] b/- [ ] Salt", u"- [ ] Salt/- [ ] a/- [ ] b/- [ ] Cut",
                       u"- [x] Cut/- [ ] a/- [ ] b/- [ ] Salt") == u"- [ ] Salt/- [ ] a/- [ ] b/- [x] Cut"_s);
    CHECK(mergeOfLines(u"|n|job|state|/|-|-|-|/|1|Fry|open|/|2|Salt|open|",
                       u"|n|job|state|/|-|-|-|/|1|Salt|open|/|2|Fry|open|",
                       u"|n|job|state|/|-|-|-|/|1|Fry|done|/|2|Salt|open|") ==
          u"|n|job|state|/|-|-|-|/|1|Salt|open|/|2|Fry|done|"_s);
    CHECK(mergeOfLines(u"- [ ] call Bob/- [ ] a/- [ ] b", u"- [ ] a/- [ ] b/- [ ] call Ann",
                       u"- [x] call Bob/- [ ] a/- [ ] b") == u"<conflict>"_s);
}

TEST_CASE("Nothing lands under a heading, an item or a column that its writer did not mean") {
    using Case = std::array<QStringView, 3>;
    const auto [base, mine, theirs] = GENERATE(values<Case>(
        {{u"- Anna/  - [ ] paid/- Bob/  - [ ] paid", u"- Bob/  - [ ] paid/- Carl/  - [ ] paid",
          u"- Anna/  - [x] paid/- Bob/  - [ ] paid"},
         {u"# Mon/- [ ] gym//# Tue/- [ ] gym", u"# Tue/- [ ] gym//# Wed/- [ ] gym",
          u"# Mon/- [x] gym//# Tue/- [ ] gym"},
         {u"# Work/- send//# Later/- paint//# Home/- cook/- call",
          u"# Work/- send//# Later/- paint/- call//# Home/- cook", u"# Work/- send//# Home/- cook/- call"},
         {u"- [ ] Send the bill to Anna/- [ ] a/- [ ] b", u"- [ ] a/- [ ] b/- [ ] Send the bill to Carl",
          u"- [x] Send the bill to Anna/- [ ] a/- [ ] b"},
         {u"- Work/- Trip/- hotel/- Home", u"- Work/- Trip/  - hotel/- Home",
          u"- Work/- hotel/- Home/- Trip"},
         {u"A long line of some words", u"A long line of/some words", u"## A long line of some words"},
         {u"|Who|Phone|Age|/|-|-|-|/|Al||3|", u"|Who|Age|Email|/|-|-|-|/|Al|3||",
          u"|Who|Phone|Age|/|-|-|-|/|Al|555|3|"}}));
    CAPTURE(base.toString());
    CHECK(mergeOfLines(base, mine, theirs) == u"<conflict>"_s);
}

TEST_CASE("What is added or ticked stays with its parent, wherever that goes") {
    CHECK(mergeOfLines(u"- Trip/  - hotel/- Work/- Home", u"- Trip/- Work/- Home/- hotel",
                       u"- Trip/  - hotel/    - cheap/- Work/- Home") ==
          u"- Trip/- Work/- Home/- hotel/  - cheap"_s);
    CHECK(mergeOfLines(u"# Mon/- [ ] gym//# Tue/- [ ] gym", u"# Tue 2 May/- [ ] gym//# Mon 1 May/- [ ] gym",
                       u"# Mon/- [x] gym//# Tue/- [ ] gym") ==
          u"# Tue 2 May/- [ ] gym//# Mon 1 May/- [x] gym"_s);
    CHECK(mergeOfLines(u"- a/- b", u"1. a/2. b", u"- a/  - kid/- new/- b") == u"1. a/   - kid/2. new/3. b"_s);
    CHECK(mergeOfLines(u"# A//a//b//c", u"# A//a//# B//b//c", u"# A//a//b//new//c!") ==
          u"# A//a//# B//b//new//c!"_s);
    CHECK(mergeOfLines(u"# A//a", u"# B//a", u"# A//a//new") == u"# B//a//new"_s);
    CHECK(mergeOfLines(u"", u"# Tue/## Work/a/## Home/d", u"# Tue/## Work/b/## Home/c") ==
          u"# Tue/## Work/a/## Home/d//## Work/b/## Home/c"_s);
}

TEST_CASE("Tables merge by cell") {
    const QString table = u"| Name | Seats |/|---|---|/| Hall | 80 |/| Attic | 12 |"_s;
    CHECK(mergeOfLines(table, u"| Name | Seats | Floor |/|---|---|---|/| Hall | 80 | 0 |/| Attic | 12 | 3 |",
                       table + u"/| Barn | 40 |"_s) ==
          u"| Name | Seats | Floor |/|---|---|---|/| Hall | 80 | 0 |/| Attic | 12 | 3 |/| Barn | 40 |  |"_s);
    CHECK(mergeOfLines(
              table,
              u"| Name       | Seats |/|------------|------:|/| Great Hall |    80 |/| Attic      |    12 |",
              QString(table).replace("12"_L1, "120"_L1)) ==
          u"| Name       | Seats |/|------------|------:|/| Great Hall |    80 |/| Attic      |   120 |"_s);
    CHECK(mergeOfLines(u"a | b/--|--/1 | 2", u"a | b | c/--|--|--/1 | 2 | 3", u"a | b/--|--/1 | 2/4 | 5") ==
          u"a | b | c/--|--|--/1 | 2 | 3/4 | 5|  |"_s);
    CHECK(mergeOfLines(u"> |a|b|/> |-|-|/> |`x|y`|2|", u"> |b|a|/> |-|-|/> |2|`x|y`|",
                       u"> |a|b|/> |-|-|/> |`x|y`|[[n|3]]|") == u"> |b|a|/> |-|-|/> |[[n|3]]|`x|y`|"_s);
}

TEST_CASE("A table's overlap is one cell, one row or its columns") {
    using enum OverlapKind;
    const QString table = u"| Name | Seats |/|---|---|/| Hall | 80 |/| Attic | 12 |"_s;
    const auto with = [&](const char* was, const char* is) {
        return QString(table).replace(QLatin1StringView(was), QLatin1StringView(is));
    };
    CHECK(overlapOf(table, with("80", "90"), with("| 80 |", "|   70   |")) ==
          Overlap{u"90", u"70", {Cell, u"Hall", u"Seats"}});
    CHECK(overlapOf(table, with("| Hall | 80 |/", ""), with("80", "70")) ==
          Overlap{u"", u"| Hall | 70 |\n", {Row, u"Hall"}});
    CHECK(questionOf(table, u"| Name |/|---|/| Hall |/| Attic |", with("80", "70")) == Columns);
    CHECK(mergeOfLines(table, u"| Name |/|---|/| Hall |/| Attic |", with("Hall", "Foyer")) ==
          u"| Name |/|---|/| Foyer |/| Attic |"_s);
}

TEST_CASE("Properties merge by key, and their lists as sets") {
    const auto properties = [](QStringView base, QStringView mine, QStringView theirs) {
        const auto note = [](QStringView lines) { return u"---/%1/---/text"_s.arg(lines); };
        return mergeOfLines(note(base), note(mine), note(theirs)).remove("---/"_L1).remove("/text"_L1);
    };
    CHECK(properties(u"a: 1/b: 2", u"b: 2/a: 1/c: 3", u"a: 5/b: 2/d: 4") == u"b: 2/a: 5/c: 3/d: 4"_s);
    CHECK(properties(u"a: 1", u"due: May/a: 1", u"a: 1/due: \"May\"") == u"due: \"May\"/a: 1"_s);
    CHECK(properties(u"tags: [a, b]", u"tags: [a, b, c]", u"tags: [b, d, c]") == u"tags: [b, c, d]"_s);
    CHECK(properties(u"tags: [a, b]", u"tags:/  - a/  - b/  - c, d", u"tags: [\"b\", e]") ==
          u"tags:/  - \"b\"/  - c, d/  - e"_s);
    CHECK(properties(u"tags:/a: 1", u"tags:/  - x/a: 1", u"tags:/  - y/a: 1") == u"tags:/  - x/  - y/a: 1"_s);
    CHECK(properties(u"tags: [a]", u"tags:/- a/- b", u"tags:/  - a/  - c") == u"tags:/  - a/  - b/  - c"_s);
    CHECK(properties(u"tags:/  - a", u"tags:/  - a b", u"tags:   - a") == u"tags:   - a b"_s);
    CHECK(properties(u"due: May", u"date: May", u"due: June") == u"date: June"_s);
    CHECK(properties(u"trip:/  to: Rome", u"trip:/  to: Rome/  by: car", u"trip:/  on: Monday/  to: Pisa") ==
          u"trip:/  on: Monday/  to: Pisa/  by: car"_s);
    CHECK(properties(u"at: [48.1, 11.5]", u"at: [48.2, 11.5]", u"at: [48.3, 11.5]") == u"<conflict>"_s);
    CHECK(properties(u"a: 1/b: 2", u"b: 2", u"a: 3/b: 2") == u"<conflict>"_s);
    CHECK(properties(u"a: 1/b: 2", u"c: 1/b: 2", u"a: 1/b: 2/c: 3") == u"<conflict>"_s);
}

TEST_CASE("A property with two values asks, and front matter stays in front") {
    CHECK(overlapOf(u"---/kind: trip/---/x", u"---/due: May/kind: trip/---/x",
                    u"---/kind: trip/due: June/---/x") ==
          Overlap{u"May", u"June", {OverlapKind::Property, u"due"}});
    CHECK(mergeOfLines(u"x", u"---/a: 1/---//x", u"---/b: 2/---//x") == u"---/a: 1/b: 2/---//x"_s);
    CHECK(mergeOfLines(u"x", u"---/a: 1/---//x", u"# Top//x") == u"---/a: 1/---//# Top//x"_s);
}

TEST_CASE("Re-wrapping and re-indenting merge with an edit of the words") {
    CHECK(mergeOfLines(u"one two three/four five six", u"one two/three four/five six",
                       u"one 2 three/four 5 six") == u"one 2/three four/5 six"_s);
    CHECK(mergeOfLines(u"one two three/four five", u"one two three four five",
                       u"one two three and/four five") == u"one two three and four five"_s);
    CHECK(mergeOfLines(u"aa bb cc dd/ee ff gg hh", u"aa bb cc/dd ee ff/gg hh",
                       u"aa bb cc dd/xx yy/ee ff gg hh") == u"aa bb cc/dd xx yy/ee ff/gg hh"_s);
    CHECK(mergeOfLines(u"one two three four", u"one two/three four", u"one four") == u"one four"_s);
    CHECK(mergeOfLines(u"> one two three/> four five six", u"> one two/> three four/> five six",
                       u"> one two 3/> four 5 six") == u"> one two/> 3 four/> 5 six"_s);
    CHECK(mergeOfLines(u"- a/  - b/  - c", u"* a/\t* b/\t* c", u"- a/  - x/  - c") == u"* a/\t* x/\t* c"_s);
    CHECK(mergeOfLines(u"- a/- b/  - c/- e", u"- a/  - b/    - c/- e", u"- a/- b/  - c/  - d/- e") ==
          u"- a/  - b/    - c/    - d/- e"_s);
    CHECK(mergeOfLines(u"- a/  - b/  - c", u"- a/    - b/    - c", u"- a/  - x/  - c/  - d") ==
          u"- a/    - x/    - c/    - d"_s);
    CHECK(mergeOfLines(u"- a/- b", u"- a/  - b", u"- a/- b/- c") == u"- a/  - b/- c"_s);
    CHECK(mergeOfLines(u"one/two", u"one two", u"one/- two") == u"<conflict>"_s);
}

TEST_CASE("A new paragraph stays in its section when a new section is added there too") {
    CHECK(mergeOfLines(u"# A//a", u"# A//a//# B//b", u"# A//a//more") == u"# A//a//more//# B//b"_s);
}

TEST_CASE("Two beginnings of an empty note are both kept") {
    CHECK(mergeOfLines(u"", u"ran 5 km", u"rang the bank") == u"ran 5 km//rang the bank"_s);
    CHECK(mergeOfLines(u"/", u"# Monday//ran/", u"# Monday//rang/") == u"# Monday//ran//rang/"_s);
    CHECK(mergeOfLines(u"", u"- a/- b", u"- b/- c") == u"- a/- b/- c"_s);
    CHECK(mergeOfLines(u"", u"1. a/2. b", u"1. c") == u"1. a/2. b/3. c"_s);
    CHECK(mergeOfLines(u"", u"```/code", u"words") == u"words//```/code"_s);
    CHECK(mergeOfLines(u"", u"```/a/```", u"```/b/```") == u"```/a/```//```/b/```"_s);
    CHECK(mergeOfLines(u"", u"a[^1]//[^1]: p", u"---/k: v/---/b[^1]//[^1]: q") ==
          u"---/k: v/---/a[^1]//[^1]: p//b[^2]//[^2]: q"_s);
}

TEST_CASE("Text that is not Markdown merges by its lines") {
    CHECK(mergeOfLines(u"f() {/    a/    b/    c/}", u"f() {//    a/    b/    c/}",
                       u"f() {/    a/    b/    new/    c/}") == u"f() {//    a/    b/    new/    c/}"_s);
    CHECK(mergeOfLines(u"cd a/ls/rm b", u"cd \"$a\"/ls/rm b", u"cd a/ls/rm \"$b\"") ==
          u"cd \"$a\"/ls/rm \"$b\""_s);
    CHECK(mergeOfLines(u"a/-----/z", u"a/b/-----/z", u"a/c/-----/z") == u"a/b/c/-----/z"_s);
    CHECK(mergeOfLines(u"1. \ufdd0/2. \ufdd1", u"1. \ufdd0 a/2. \ufdd1", u"1. \ufdd0/2. \ufdd1 b") ==
          u"1. \ufdd0 a/2. \ufdd1 b"_s);
}

TEST_CASE("Among thousands of equal blocks, a moved one and edits keep their places") {
    const QString blocks = u"Same again.//"_s.repeated(2000);
    CHECK(mergeOfLines(u"%1Odd.//%1%1End."_s.arg(blocks), u"%1%1Odd.//%1End."_s.arg(blocks),
                       u"%1Odd one.//%1Same once more.//%1End."_s.arg(blocks))
              .count("Odd one."_L1) == 1);
    CHECK(mergeOfLines(u"%1%1End."_s.arg(blocks), u"%1New.//%1End."_s.arg(blocks),
                       u"%1%1The end."_s.arg(blocks)) == u"%1New.//%1The end."_s.arg(blocks));
}

} // namespace
} // namespace satchel::test
