#include "app/formats/dates.h"
#include "app/formats/front_matter.h"
#include "app/notes/stated_fields.h"
#include "tests/support/catch.h"
#include "tests/support/checks.h"

namespace satchel::test {
namespace {

IncomingNote parsed(const QString& block) {
    return parseMarkdownFile(u"---\n%1\n---\nText"_s.arg(block));
}

TEST_CASE("tags are read however they are typed") {
    const QString block = GENERATE(
        u"tags: [work, two words]"_s, u"Tags:\n  - work\n  - two words"_s,
        u"TAGS:\n- work\n- 'two words'\n-"_s, u"tags: work, two words"_s, u"tags:\n#work\n#two words"_s,
        uR"(tags: "work", "two words")"_s, u"tags: [work,\ntwo words]"_s, u"tag: \"work, two words\""_s,
        u"tags: #work #two words"_s, u"tags: #work, #two words,"_s, u"tags: [#work, #two words]"_s,
        u"tags:\n\t- #work\n\t- \"#two words\""_s, u"tags:work; two words # a comment"_s,
        u"tags: [work,\n  two words\n]"_s, u"  tags : [work, two words"_s);
    CAPTURE(block);
    QStringList tags;
    for (const auto typed = parsed(block).tags; QString tag : typed) {
        tags += tag.remove(u'#').trimmed();
    }
    CHECK(tags.join(u'|') == u"work|two words"_s);
    CHECK(parsed(block).foot.isEmpty());
}

TEST_CASE("a title is taken as it was meant") {
    const auto [block, title] = GENERATE(table<QString, QString>({
        {u"Title: Plan: part #2"_s, u"Plan: part #2"_s},
        {u"title: 'It''s 007'"_s, u"It's 007"_s},
        {u"title: 007"_s, u"007"_s},
        {u"title: [Draft] Plan"_s, u"[Draft] Plan"_s},
        {u"title: \"Quoted\" and more"_s, u"\"Quoted\" and more"_s},
        {u"title: >-\n  Folded\n  twice"_s, u"Folded twice"_s},
    }));
    CHECK(parsed(block).text == NoteText{title, u"Text"_s});
}

TEST_CASE("empty fields, and what is not understood, are kept as typed") {
    const IncomingNote empty =
        parseMarkdownFile(u"---\ntitle:\ntags: []\ncreated: ''\npinned: null\n---\n\nText"_s);
    CHECK(empty.text.title.isEmpty());
    CHECK((empty.tags + empty.problems).isEmpty());
    CHECK(empty.foot.join(u'|') == u"title:|tags: []|created: ''|pinned: null"_s);
    const QString known = u"deleted:\npin:\nnotebook:\nlastmod:\ncreated:\naliases:\ntags:"_s;
    CHECK(parsed(known).foot.join(u'\n') == known);
    CHECK(empty.text.body == u"Text"_s);
    CHECK(parsed(u"director:\nrating: 7\nseen: \ncast: []\nyear: null\ndate:"_s).foot.join(u'|') ==
          u"director:|rating: 7|seen:|cast: []|year: null|date:"_s);

    const IncomingNote note = parsed(
        u"# why\nid: \"007\"\ndate: 2020-01-01\nplace:\n  town: Bonn\npinned: perhaps\nCreated At: 2021-01-01T00:00Z"_s);
    CHECK(note.foot.join(u'|') ==
          u"# why|id: \"007\"|place:\n  town: Bonn|pinned: perhaps|date: 2020-01-01"_s);
    CHECK(toIsoUtc(*note.created) == u"2021-01-01T00:00:00.000Z"_s);
}

TEST_CASE("an odd line costs no more than itself") {
    const IncomingNote note = parsed(u"tags: a\nup:: [[Note]]"_s);
    CHECK((note.tags + note.foot).join(u'|') == u"a|up:: [[Note]]"_s);
}

TEST_CASE("a rule is no front matter") {
    const QString text =
        GENERATE(u"---\nJust a thought.\n---\nMore"_s, u"---\n# Heading\n---\n"_s,
                 u"---\n- one\n- two\n---\n"_s, u"---\ntitle: never closed\n"_s,
                 u"Text\n---\ntitle: x\n---\n"_s, u"---\nhttps://example.com\n---\n"_s,
                 u"---\nNote: this is prose,\nand it goes on.\n---\n"_s, u"----\na: b\n----\n"_s,
                 u"---\n# Slide\n\nAuthor: Me\n---\n"_s, u"---\nNote: this\n\nWarning: that\n---\n"_s);
    CHECK(parseMarkdownFile(text).text.body == text);
}

TEST_CASE("a date that can be read one way only tells how to read the others") {
    const auto day = [](const std::optional<Time>& time) { return toLocalTime(time.value()).date(); };
    CHECK(day(parsed(u"created_at: 07-01-2024 06:24 PM\nupdated_at: 27-01-2024 06:24 PM"_s).created) ==
          QDate(2024, 1, 7));
    CHECK(day(parsed(u"created: 07/01/2024\nupdated: 07/27/2024"_s).created) == QDate(2024, 7, 1));
    const QString alone = u"---\ncreated: 07/01/2024\n---\n"_s;
    CHECK(day(parseMarkdownFile(alone, {DateOrder::DayFirst}).created) == QDate(2024, 1, 7));
    CHECK_FALSE(parseMarkdownFile(alone, {DateOrder::DayFirst, DateOrder::MonthFirst}).created);
}

TEST_CASE("a change of tags keeps the style of their property") {
    const auto [before, after] = GENERATE(table<QString, QString>({
        {u"tags:\n    - a\n    - \"#b\"\nx: 1"_s, u"tags:\n    - \"#b\"\n    - new one\nx: 1"_s},
        {u"Tags: [a, b]\nx: 1"_s, u"Tags: [b, new one]\nx: 1"_s},
        {u"x: 1\ntag: a b"_s, u"x: 1\ntag: [b, new one]"_s},
        {u"tags:\nx: 1"_s, u"tags:\n  - b\n  - new one\nx: 1"_s},
        {u"x: 1"_s, u"x: 1\ntags:\n  - b\n  - new one"_s},
    }));
    const QString form = u"---\n%1\n---\nText"_s;
    CHECK(statingTags(form.arg(before), {u"b"_s, u"new one"_s}) == form.arg(after));
}

TEST_CASE("any title or tag comes back from its property") {
    const QString text = GENERATE(u"a: b"_s, u"#1"_s, u"true"_s, u"null"_s, u"\"q\""_s, u"[x]"_s, u"- a"_s,
                                  u"a, b"_s, u"c#"_s, u"it's"_s, u"語"_s, u"a #b"_s, u"{{x}}"_s, u"a\\b"_s);
    CAPTURE(text);
    CHECK(statedIn(statingTitle(u"Text"_s, text)).title == text);
    const QStringList tags{u'x' + text, u"y"_s};
    CHECK(statedIn(statingTags(u"Text"_s, tags)).tags == tags);
    CHECK(statedIn(statingTags(u"---\ntags: [z]\n---\n"_s, tags)).tags == tags);
}

TEST_CASE("only a foot of properties is moved to the top") {
    CHECK(withFootAsProperties(u"Good.\n\n---\ncategory: \"[[Films]]\"\ncast:\n  - A\nseen:\n"_s) ==
          u"---\ncategory: \"[[Films]]\"\ncast:\n  - A\nseen:\n---\nGood.\n"_s);
    CHECK(withFootAsProperties(u"rating: 7\n"_s) == u"---\nrating: 7\n---\n"_s);
    for (const char* text : {"Good.\n\n---\nThe end.\n", "Good.\n\n---\n# Note: this\n", "Good.\n", "",
                             "a\n\n---\nNote: this\nand more prose\n", "a\n\n---\n"}) {
        CAPTURE(text);
        CHECK_FALSE(withFootAsProperties(QString::fromUtf8(text)));
    }
}

TEST_CASE("dates are read in their many spellings") {
    const QString zoned =
        GENERATE(u"2020-01-02T15:04:05Z"_s, u"2020-01-02 15:04:05Z"_s, u"2020-01-02T16:04:05.000+01:00"_s,
                 u"2020-01-02 10:04:05 -0500"_s, u"2020-01-02 20:34:05 +05:30"_s, u"2020/1/2 15:04:05 UTC"_s,
                 u"Thu, 02 Jan 2020 15:04:05 GMT"_s, u"20200102T150405Z"_s, u"2020-01-02 07:04:05 PST"_s,
                 u"Thu Jan 2 16:04:05 CET 2020"_s, u"1577977445"_s, u"1577977445000"_s);
    CAPTURE(zoned);
    CHECK(toIsoUtc(must(parseDate(zoned))) == u"2020-01-02T15:04:05.000Z"_s);
}

TEST_CASE("a date with no zone is local") {
    const auto [written, time] = GENERATE(table<QString, QTime>({
        {u"2020-01-22"_s, {0, 0}},
        {u"20200122"_s, {0, 0}},
        {u"22.1.2020"_s, {0, 0}},
        {u"22/01/2020"_s, {0, 0}},
        {u"1/22/2020 12:30 AM"_s, {0, 30}},
        {u"22 January 2020"_s, {0, 0}},
        {u"22. Januar 2020"_s, {0, 0}},
        {u"Jan 22, 2020 at 3:04 p.m."_s, {15, 4}},
        {u"2020年1月22日"_s, {0, 0}},
        {u"Wednesday, January 22nd 2020, 3:04:05 pm"_s, {15, 4, 5}},
        {u"2020-01-22T09:30"_s, {9, 30}},
        {u"202001220930"_s, {9, 30}},
    }));
    CAPTURE(written);
    CHECK(toLocalTime(must(parseDate(written))) == QDateTime(QDate(2020, 1, 22), time));
}

TEST_CASE("a date that is ambiguous or none is named, and kept with the note") {
    const auto [written, cause] =
        GENERATE(table<QString, QString>({{u"01/02/2024"_s, u"day or its month first"_s},
                                          {u"yesterday"_s, u"not a date"_s},
                                          {u"2020-01-02 10:00 IST"_s, u"not a date"_s},
                                          {u"2024-02-30"_s, u"not a date"_s},
                                          {u"2024-02-03 25:00"_s, u"not a date"_s}}));
    const IncomingNote note = parsed("created: "_L1 + written);
    CHECK_FALSE(note.created);
    CHECK(note.problems.join(u' ').contains(cause));
    CHECK(note.foot == QStringList{"created: "_L1 + written});
}

} // namespace
} // namespace satchel::test
