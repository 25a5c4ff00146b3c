#include "app/notes/field_merge.h"
#include "app/text/text_edits.h"
#include "sync/merge/conflict_markers.h"
#include "sync/merge/text_merge.h"
#include "sync/support/result.h"
#include "tests/support/catch.h"
#include "tests/support/merging.h"

namespace satchel {
namespace {

using test::merged;

TEST_CASE("Independent edits merge") {
    CHECK(merged(u"a\nb\nc\n", u"A\nb\nc\n", u"a\nb\nC\n") == u"A\nb\nC\n"_s);
    CHECK(merged(u"a\nb\n", u"A\nb\n", u"a\nB\n") == u"A\nB\n"_s);
    CHECK(merged(u"Meet at noon on Friday.", u"Meet at ten on Friday.", u"Meet at noon on Monday.") ==
          u"Meet at ten on Monday."_s);
    CHECK(merged(u"one\n\ntwo\n\nthree\n", u"two\n\nthree\n", u"one\n\ntwo\n\nthree\n\nfour\n") ==
          u"two\n\nthree\n\nfour\n"_s);
    CHECK(merged(u"x y", u"x z", u"x z") == u"x z"_s);
}

TEST_CASE("Edits of the same words are put to the user") {
    CHECK(merged(u"at noon", u"at ten", u"at two") == u"<conflict>"_s);
    CHECK(merged(u"pay 100", u"pay 200", u"pay 105") == u"<conflict>"_s);
    CHECK(merged(u"keep\nold line\n", u"keep\n", u"keep\nold new line\n") == u"<conflict>"_s);
    CHECK(merged(u"ok 👍", u"ok 👍🏽", u"ok 👎") == u"<conflict>"_s);
}

TEST_CASE("An overlap is as small as the collision, with the rest merged around it") {
    const TextMerge merge =
        mergeText(u"Meet at noon on Friday. Bring tea.", u"Meet at ten on Friday. Bring cake.",
                  u"Meet at two on Friday. Bring tea.");
    CHECK(merge.passages ==
          decltype(merge.passages){u"Meet at ", Overlap{u"ten", u"two"}, u" on Friday. Bring cake."});
}

TEST_CASE("With no ancestor, every difference is an overlap") {
    const TextMerge merge = compareText(u"same\nmine\n", u"same\n");
    CHECK(merge.passages == decltype(merge.passages){u"same\n", Overlap{u"mine\n", {}}});
}

TEST_CASE("M1: different words of one paragraph merge, with or without spaces") {
    CHECK(merged(u"the big dog", u"the small dog", u"the big cat") == u"the small cat"_s);
    CHECK(merged(u"the big dog ran", u"the dog ran", u"the big cat ran") == u"the cat ran"_s);
    CHECK(merged(u"The end.", u"The finish.", u"The end. More.") == u"The finish. More."_s);
    CHECK(merged(u"buy big apples\n", u"buy small apples in town\n", u"get big apples\n") ==
          u"get small apples in town\n"_s);
    CHECK(merged(u"|a|b|", u"|x|b|", u"|a|y|") == u"|x|y|"_s);
    CHECK(merged(u"我今天去北京开会", u"我明天去北京开会", u"我今天去上海开会") == u"我明天去上海开会"_s);
    CHECK(merged(u"我们明天早上九点出发", u"我们后天早上九点出发", u"我们明天早上十点出发") ==
          u"我们后天早上十点出发"_s);
    CHECK(merged(u"猫が魚を食べる", u"犬が魚を食べる", u"猫が肉を食べる") == u"犬が肉を食べる"_s);
    CHECK(merged(u"コーヒーとケーキ", u"ジュースとケーキ", u"コーヒーとパン") == u"ジュースとパン"_s);
    CHECK(merged(u"ฉันชอบกินข้าว", u"เขาชอบกินข้าว", u"ฉันชอบกินขนม") == u"เขาชอบกินขนม"_s);
    CHECK(merged(u"오늘 서울에 간다", u"내일 서울에 간다", u"오늘 부산에 간다") == u"내일 부산에 간다"_s);
}

TEST_CASE("M1: no word, number or grapheme is made of both sides' halves") {
    using Case = std::array<QStringView, 3>;
    const auto [base, mine, theirs] =
        GENERATE(values<Case>({{u"unhappy", u"happy", u"unhappily"},
                               {u"well-known", u"little-known", u"well-liked"},
                               {u"pay 1,000.50 now", u"pay 2,000.50 now", u"pay 1,000.75 now"},
                               {u"1 000 000 euros", u"2 000 000 euros", u"1 000 500 euros"},
                               {u"on 2026-03-14", u"on 2026-04-14", u"on 2026-03-31"},
                               {u"(555) 123 4567", u"(666) 123 4567", u"(555) 123 9876"},
                               {u"take 5 mg", u"take 500 mg", u"take 5 g"},
                               {u"at 12:30", u"at 13:30", u"at 12:45"},
                               {u"5 degrees", u"-5 degrees", u"7 degrees"},
                               {u"https://a.org/x?p=1", u"https://b.org/x?p=1", u"https://a.org/x?p=2"},
                               {u"共三百五十元", u"共四百五十元", u"共三百六十元"},
                               {u"价格1234元", u"价格9234元", u"价格1239元"},
                               {u"中华人民共和国", u"大华人民共和国", u"中华人民共和党"},
                               {u"旅游目的地图", u"旅行目的地图", u"旅游目的地点"},
                               {u"ありがとう", u"かりがとう", u"ありがとる"},
                               {u"去图书馆", u"去读书馆", u"去图书室"},
                               {u"コンピューター", u"ロンピューター", u"コンピューティング"},
                               {u"ไปโรงเรียน", u"ไปนักเรียน", u"ไปโรงแรม"},
                               {u"cafe", u"cafe\u0301", u"safe"},
                               {u"👩‍👩‍👧", u"👨‍👩‍👧", u"👩‍👩‍👦"},
                               {u"🇩🇪", u"🇧🇪", u"🇩🇰"}}));
    CHECK(merged(base, mine, theirs) == u"<conflict>"_s);
}

TEST_CASE("M2: both append to a list, however they end it") {
    CHECK(merged(u"- a\n", u"- a\n- milk\n", u"- a\n- eggs\n") == u"- a\n- eggs\n- milk\n"_s);
    CHECK(merged(u"- a", u"- a\n- milk", u"- a\n- eggs") == u"- a\n- eggs\n- milk"_s);
    CHECK(merged(u"- a\n", u"- a\n- milk", u"- a\n- eggs") == u"- a\n- eggs\n- milk"_s);
    CHECK(merged(u"- a\n", u"- a\n- milk", u"- a\n- eggs\n") == u"- a\n- eggs\n- milk"_s);
    CHECK(merged(u"- a\n- ", u"- a\n- milk", u"- a\n- eggs") == u"- a\n- eggs\n- milk"_s);
    CHECK(merged(u"- a\r\n- b", u"- a\r\n- b\r\n- d", u"- a\r\n- b\r\n- c") == u"- a\r\n- b\r\n- c\r\n- d"_s);
    CHECK(merged(u"- a\n\nEnd", u"- a\n- c\n\nEnd", u"- a too\n- b\n\nEnd") == u"- a too\n- b\n- c\n\nEnd"_s);
    CHECK(merged(u"- a", u"- a\n- b\n", u"- a\n- c") == u"- a\n- c\n- b\n"_s);
    CHECK(merged(u"a", u"a\n\n# Mon\n- gym", u"a\n\n# Tue\n- gym") == u"a\n\n# Mon\n- gym\n\n# Tue\n- gym"_s);
    CHECK(merged(u"Log", u"Log\n\n# Tue\n\nRain.", u"Log\n\n# Mon\n\nSun.") ==
          u"Log\n\n# Mon\n\nSun.\n\n# Tue\n\nRain."_s);
}

TEST_CASE("M2: both tick boxes, and a change that both make stands once") {
    CHECK(merged(u"- [ ] a\n- [ ] b\n", u"- [x] a\n- [ ] b\n", u"- [ ] a\n- [x] b\n") ==
          u"- [x] a\n- [x] b\n"_s);
    CHECK(merged(u"- [ ] milk\n", u"- [x] milk\n", u"- [ ] oat milk\n") == u"- [x] oat milk\n"_s);
    CHECK(merged(u"teh cat sat", u"the cat sat", u"the cat slept") == u"the cat slept"_s);
    CHECK(merged(u"a\nb\n", u"a\nB\nc\n", u"a\nb\nc\n") == u"a\nB\nc\n"_s);
    CHECK(merged(u"- a\n", u"- a\n- tea\n- milk\n", u"- a\n- eggs\n- tea\n") ==
          u"- a\n- eggs\n- tea\n- milk\n"_s);
}

TEST_CASE("M3: a deleted paragraph stays deleted beside a new one, and an edit of it asks") {
    const QStringView base = u"One.\n\nThe second one.\n\nThree.";
    const QStringView deleted = u"One.\n\nThree.";
    CHECK(merged(base, deleted, u"One.\n\nNew.\n\nThe second one.\n\nThree.") == u"One.\n\nNew.\n\nThree."_s);
    CHECK(merged(base, deleted, u"One.\n\nThe second one.\n\nNew.\n\nThree.") == u"One.\n\nNew.\n\nThree."_s);
    CHECK(merged(u"One.\n\nTwo.", u"One.", u"One.\n\nTwo.\n\nNew.") == u"One.\n\nNew."_s);
    CHECK(merged(base, deleted, u"One.\n\nThe second one.") == u"One.\n"_s);
    for (const QString& edit :
         {u"The 2nd one."_s, u"Yes. The second one."_s, u"The second one. Yes."_s, u"The one."_s}) {
        CHECK(merged(base, deleted, u"One.\n\n%1\n\nThree."_s.arg(edit)) == u"<conflict>"_s);
    }
}

TEST_CASE("Changes that would merge into nonsense ask") {
    CHECK(merged(u"Buy milk", u"Buy milk today", u"Buy milk and eggs") == u"<conflict>"_s);
    CHECK(merged(u"buy milk\n", u"call home\n", u"buy milk cheaply\n") == u"<conflict>"_s);
    CHECK(merged(u"Somebody waters the tomatoes", u"Tomorrow we paint the front door",
                 u"Somebody waters my tomatoes") == u"<conflict>"_s);
    CHECK(merged(u"a\nb\nc\nd\n", u"b\nc\nd\na\n", u"b\nc\nd\n") == u"<conflict>"_s);
    CHECK(merged(u"a\nb\nc\nd\ne\nf\ng\n", u"d\na\nb\nc\ne\nf\ng\n", u"a\nb\nc\ne\nf\ng\nd\n") ==
          u"<conflict>"_s);
}

TEST_CASE("Words added beside a word that the other side changed ask") {
    CHECK(merged(u"We meet Monday.", u"We meet on Monday.", u"We meet on Tuesday.") == u"<conflict>"_s);
    CHECK(merged(u"Call Bob", u"Call Bob today", u"Call Rob today") == u"<conflict>"_s);
    CHECK(merged(u"I will go.", u"I will not go.", u"I won't go.") == u"<conflict>"_s);
}

TEST_CASE("A tick or an edit never lands on another item") {
    using Case = std::array<QStringView, 3>;
    const auto [base, mine, theirs] = GENERATE(values<Case>(
        {{u"|1|Fry|open|\n|2|Salt|open|", u"|1|Salt|open|\n|2|Fry|open|", u"|1|Fry|done|\n|2|Salt|open|"},
         {u"| 1 | Fry | open |\n| 2 | Salt | open |", u"| 1 | Salt | open |\n| 2 | Fry | open |",
          u"| 1 | Fry | done |\n| 2 | Salt | open |"},
         {u"- [ ] buy milk", u"- [x] buy milk", u"- [ ] pay rent"},
         {u"# A\n- a\n# B\n- b\n# C\n- c", u"# A\n- a\n# B\n- b\n- b2\n# C\n- c", u"# A\n- a\n# C\n- c"},
         {u"- a\n- b\n- c", u"- a\n- b\n  - b2\n- c", u"- a\n- c"}}));
    CHECK(merged(base, mine, theirs) == u"<conflict>"_s);
}

TEST_CASE("Edits of one item merge while it stays that item") {
    CHECK(merged(u"- [ ] buy milk", u"- [x] buy milk", u"- [ ] buy cream") == u"- [x] buy cream"_s);
    CHECK(merged(u"1. Salt\n2. Fry", u"1. Rinse\n2. Salt\n3. Fry", u"1. Salt it\n2. Fry") ==
          u"1. Rinse\n2. Salt it\n3. Fry"_s);
    CHECK(merged(u"- [ ] Milk", u"- [x] Milk", u"- [ ] Oat milk") == u"- [x] Oat milk"_s);
    CHECK(merged(u"| Fry | open |", u"| Roast | open |", u"| Fry | done |") == u"| Roast | done |"_s);
    CHECK(merged(u"- a\n- b", u"- a", u"- a\n- b\n- c") == u"- a\n- c"_s);
}

TEST_CASE("A change of all the line breaks merges with an edit") {
    CHECK(merged(u"a\nb\n", u"a\r\nb\r\n", u"a\nB\nc\n") == u"a\r\nB\r\nc\r\n"_s);
    CHECK(merged(u"a\r\nb\r\n", u"A\nb\n", u"a\r\nB\r\n") == u"A\nB\n"_s);
    CHECK(merged(u"a\r\nb\n", u"A\r\nb\n", u"a\r\nB\n") == u"A\r\nB\n"_s);
}

TEST_CASE("Conflict markers stand around whole lines, with the rest merged") {
    CHECK(withConflictMarkers(mergeText(u"a\nat noon or one with tea\nz", u"A\nat ten or six with tea\nz",
                                        u"a\nat two or five with cake\nz")) ==
          u"A\n<<<<<<< mine\nat ten or six with cake\n=======\nat two or five with cake\n>>>>>>> theirs\nz");
    CHECK(withConflictMarkers(mergeText(u"a\r\nb\r\nc\r\n", u"a\r\nc\r\n", u"a\r\nB\r\nc\r\n")) ==
          u"a\r\n<<<<<<< mine\r\n=======\r\nB\r\n>>>>>>> theirs\r\nc\r\n");
}

TEST_CASE("A long note with no line of its own still merges") {
    const QString lines = u"same\nagain\n"_s.repeated(50'000);
    CHECK(merged(u"a\n%1b\n%1c\n"_s.arg(lines), u"A\n%1b\n%1C\n"_s.arg(lines),
                 u"a\n%1B\n%1c\n"_s.arg(lines)) == u"A\n%1B\n%1C\n"_s.arg(lines));
}

TEST_CASE("Long notes are diffed by their changes, however many lines lie between") {
    QStringList lines;
    for (int line = 0; line < 50'000; ++line) {
        lines += u"line %1"_s.arg(line);
    }
    const QString base = lines.join(u'\n');
    const QString mine =
        QString(base).replace(u"line 3\n"_s, u"third\n"_s).replace(u"line 49990\n"_s, u"late\n"_s);
    const auto withTheirs = [](QString text) { return text.replace(u"line 25000\n"_s, u"middle\n"_s); };
    CHECK(diffLines(base, mine).size() == 2);
    CHECK(merged(base, mine, withTheirs(base)) == withTheirs(mine));
    CHECK(merged(base, QString(base).replace(u"line"_s, u"row"_s),
                 QString(base).replace(u"line"_s, u"item"_s)) == u"<conflict>"_s);
}

TEST_CASE("Fields merge one by one") {
    const QJsonObject base{{u"a"_s, 1}, {u"b"_s, 1}, {u"c"_s, 1}, {u"gone"_s, 1}};
    const FieldMerge merge = mergeFields(base, {{u"a"_s, 2}, {u"b"_s, 1}, {u"c"_s, 2}, {u"gone"_s, 1}},
                                         {{u"a"_s, 1}, {u"b"_s, 3}, {u"c"_s, 3}, {u"new"_s, 3}});
    CHECK(merge.fields == QJsonObject{{u"a"_s, 2}, {u"b"_s, 3}, {u"c"_s, 2}, {u"new"_s, 3}});
    CHECK(merge.collisions == QStringList{u"c"_s});
    CHECK(mergeSets({u"kept"_s, u"gone"_s}, {u"kept"_s, u"mine"_s}, {u"theirs"_s, u"kept"_s, u"gone"_s}) ==
          QStringList{u"kept"_s, u"mine"_s, u"theirs"_s});
}

} // namespace
} // namespace satchel
