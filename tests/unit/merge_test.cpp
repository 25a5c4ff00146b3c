#include "sync/merge/field_merge.h"
#include "sync/merge/text_diff.h"
#include "sync/merge/text_merge.h"
#include "sync/support/result.h"
#include "tests/support/catch.h"

#include <QRandomGenerator>

namespace satchel {
namespace {

// Merges both ways round, which must agree.
QString merged(QStringView base, QStringView mine, QStringView theirs) {
    const auto text = mergeText(base, mine, theirs).text();
    REQUIRE(text == mergeText(base, theirs, mine).text());
    return text.value_or(u"<conflict>"_s);
}

QString randomText(QRandomGenerator& random, int pieces) {
    static const QStringList vocabulary{u"a"_s, u"the"_s, u"cat"_s, u"12"_s,   u" "_s,
                                        u" "_s, u"\n"_s,  u"."_s,   u"👍🏽"_s, u"文"_s};
    QString text;
    for (int count = random.bounded(pieces); count > 0; --count) {
        text += vocabulary[random.bounded(vocabulary.size())];
    }
    return text;
}

QString applied(QString text, const std::vector<TextEdit>& edits) {
    for (const TextEdit& edit : edits) {
        text.replace(edit.replaced.begin, edit.replaced.size(), edit.text);
    }
    return text;
}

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
          decltype(merge.passages){u"Meet at "_s, Overlap{u"ten"_s, u"two"_s}, u" on Friday. Bring cake."_s});
}

TEST_CASE("With no ancestor, every difference is an overlap") {
    const TextMerge merge = compareText(u"same\nmine\n", u"same\n");
    CHECK(merge.passages == decltype(merge.passages){u"same\n"_s, Overlap{u"mine\n"_s, {}}});
}

TEST_CASE("For any texts, edits lead from one to the other, and a one-sided change merges to itself") {
    QRandomGenerator random(7);
    for (int round = 0; round < 2000; ++round) {
        const QString base = randomText(random, 40);
        const QString other = randomText(random, 40);
        CAPTURE(base, other);
        REQUIRE(applied(base, editsBetween(base, other)) == other);
        REQUIRE(merged(base, base, other) == other);
        REQUIRE(merged(base, other, other) == other);
        merged(base, other, randomText(random, 40));
    }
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
}

} // namespace
} // namespace satchel
