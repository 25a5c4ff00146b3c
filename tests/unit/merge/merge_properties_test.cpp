#include "app/text/text_edits.h"
#include "sync/diff/word_breaks.h"
#include "sync/merge/text_merge.h"
#include "sync/support/result.h"
#include "tests/support/catch.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <set>

#include <rapidcheck.h>

// Each property runs from a fixed seed. RC_PARAMS="seed=N max_success=M" tries others.
namespace satchel {
namespace {

void holds(const std::function<void()>& property) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=5000");
    }
    REQUIRE(rc::check(property));
}

int below(qsizetype limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(limit)));
}

QString anyOf(const QStringList& choices) {
    return choices[below(choices.size())];
}

QString logged(const QString& text) {
    RC_LOG() << '"' << QString(text).replace(u'\n', R"(\n)"_L1).replace(u'\r', R"(\r)"_L1).toStdString()
             << "\"\n";
    return text;
}

// Few and awkward, so that texts repeat themselves and changes collide. None is less than a grapheme.
const QStringList& partsOfText() {
    static const QStringList parts =
        u"a/the/cat/12/500/ / / /\n/\n/\r\n/./,/-/- /👍🏽/👩‍👧/👨‍👧/👩‍👦/e\u0301/o\u0301/e\u0308/文/三/が/カ/น้ำ/เก/क्षि/한"_s
            .split(u'/');
    return parts;
}

QString anyPart() {
    return anyOf(partsOfText());
}

QStringList several(int limit, const std::function<QString()>& make) {
    QStringList parts;
    for (int count = below(limit); count > 0; --count) {
        parts += make();
    }
    return parts;
}

QString anyChangeOf(QStringList parts, const std::function<QString()>& make) {
    for (int count = below(3); count >= 0; --count) {
        const int at = below(parts.size() + 1);
        parts = parts.first(at) + several(3, make) + parts.mid(at + below(3));
    }
    return logged(parts.join(QString()));
}

struct Versions {
    explicit Versions(const std::function<QString()>& makePart = anyPart) {
        const QStringList parts = several(25, makePart);
        base = logged(parts.join(QString()));
        mine = anyChangeOf(parts, makePart);
        theirs = anyChangeOf(parts, makePart);
    }

    QString base;
    QString mine;
    QString theirs;
};

std::multiset<QString> matches(const QString& text, const QString& pattern) {
    std::multiset<QString> found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text)) {
        found.insert(match.captured());
    }
    return found;
}

QString choosing(const TextMerge& merge, Side side) {
    return QString::fromStdU16String(merge.choosing(side));
}

TEST_CASE("Merge property: edits lead from one text to the other") {
    holds([] {
        const Versions texts;
        QString text = texts.mine;
        for (const TextEdit& edit : editsBetween(texts.mine, texts.theirs)) {
            text.replace(edit.replaced.begin, edit.replaced.size(), edit.text);
        }
        RC_ASSERT(text == texts.theirs);
    });
}

TEST_CASE("Merge property: a change on one side, or the same on both, merges to itself") {
    holds([] {
        const auto [base, mine, theirs] = Versions();
        RC_ASSERT(mergeText(base, mine, base).text() == mine.toStdU16String());
        RC_ASSERT(mergeText(base, base, theirs).text() == theirs.toStdU16String());
        RC_ASSERT(mergeText(base, mine, mine).text() == mine.toStdU16String());
    });
}

TEST_CASE("Merge property: it does not matter which side is mine") {
    holds([] {
        const auto [base, mine, theirs] = Versions();
        const TextMerge merge = mergeText(base, mine, theirs);
        const TextMerge swapped = mergeText(base, theirs, mine);
        RC_ASSERT(merge.text() == swapped.text());
        RC_ASSERT(choosing(merge, Side::Mine) == choosing(swapped, Side::Theirs));
    });
}

TEST_CASE("Merge property: nothing typed is dropped, and nothing deleted returns") {
    holds([] {
        // Every word is unlike any other, so that each can be traced.
        int words = 0;
        const Versions texts([&words] {
            return u"w%1"_s.arg(++words) + anyOf({u" "_s, u" "_s, u". "_s, u"\n"_s, u"\n\n"_s, u"\n- "_s});
        });
        const TextMerge merge = mergeText(texts.base, texts.mine, texts.theirs);
        const QString word = uR"(\w+)"_s;
        const auto base = matches(texts.base, word);
        const auto mine = matches(texts.mine, word);
        const auto theirs = matches(texts.theirs, word);
        const auto withMine = matches(logged(choosing(merge, Side::Mine)), word);
        const auto withTheirs = matches(logged(choosing(merge, Side::Theirs)), word);
        for (int number = 1; number <= words; ++number) {
            const QString traced = u"w%1"_s.arg(number);
            const bool isWanted = base.contains(traced) ? mine.contains(traced) && theirs.contains(traced)
                                                        : mine.contains(traced) || theirs.contains(traced);
            if (merge.text()) {
                RC_ASSERT(withMine.count(traced) == size_t{isWanted});
            } else if (isWanted) {
                RC_ASSERT(withMine.contains(traced) || withTheirs.contains(traced));
            }
        }
    });
}

TEST_CASE("Merge property: no word, number or grapheme is invented") {
    holds([] {
        const auto [base, mine, theirs] = Versions();
        const QString merged =
            logged(QString::fromStdU16String(mergeText(base, mine, theirs).text().value_or(Text())));
        for (const QString& pattern :
             {uR"([a-z0-9\x{301}\x{308}]+)"_s, uR"(\d+(?:[.,]\d+)*)"_s, u"三+"_s, u"カ+"_s}) {
            const auto typed = matches(mine + u'\n' + theirs, pattern);
            for (const QString& found : matches(merged, pattern)) {
                RC_ASSERT(typed.contains(found));
            }
        }
        QString rest = merged;
        for (const QString& part : partsOfText()) {
            rest.remove(part.size() > 1 && part.back() > u'\x7f' ? part : QString());
        }
        RC_ASSERT(!rest.contains(QRegularExpression(uR"([^\x00-\x7f文三がカ한]|\r(?!\n))"_s)));
    });
}

TEST_CASE("Merge property: a word boundary is never inside a grapheme") {
    holds([] {
        const QString text = logged(several(30, anyPart).join(QString()));
        QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
        for (qsizetype at = 1; at < text.size(); ++at) {
            graphemes.setPosition(at);
            RC_ASSERT(!isWordBoundary(text, at) || graphemes.isAtBoundary());
        }
    });
}

} // namespace
} // namespace satchel
