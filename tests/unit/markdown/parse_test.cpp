#include "app/markdown/plain_lines.h"
#include "app/markdown/sections.h"
#include "sync/support/result.h"
#include "tests/support/catch.h"
#include "tests/support/markdown_checks.h"

#include <QDebug>
#include <QFile>
#include <QRegularExpression>

namespace satchel::test {
namespace {

using markdown::Kind;

TEST_CASE("Each node knows its place in the source") {
    const auto [source, expected] = GENERATE(table<const char*, const char*>({
        {"**bold *and* more**", "Strong<**bold *and* more**> Emphasis<*and*>"},
        {"***c*** \\*plain\\*", "Emphasis<***c***> Strong<**c**>"},
        {"é😀 `a\nb` [x](h://a_(b) \"t\") y", "Code<`a\nb`> Link<[x](h://a_(b) \"t\")>"},
        {"```\na\n```python\n\n```\n# H #", "CodeBlock<```\na\n```python\n\n```> Heading<# H #>"},
        {"- ```\n  a\n\n  ```\n- ~~~\n  b\n\nc",
         "Item<- ```\n  a\n\n  ```> CodeBlock<```\n  a\n\n  ```> Item<- ~~~\n  b\n> CodeBlock<~~~\n  b\n>"},
        {"[](*)*", "Link<[](*)>"},
        {"_a [b](h://c_(d) \"e*\") f_", "Emphasis<_a [b](h://c_(d) \"e*\") f_> Link<[b](h://c_(d) \"e*\")>"},
        {"[a](not *an* address)", "Emphasis<*an*>"},
        {"- \n\n- a", "Item<-> Item<- a>"},
        {"* *a*\n*\n\n***", "Item<* *a*> Emphasis<*a*> Item<*> Rule<***>"},
        {"> a\n>\n\n> > *b\n> c*", "Quote<> a\n>> Quote<> > *b\n> c*> Quote<> *b\n> c*> Emphasis<*b\n> c*>"},
        {"[a]: <b c> 't'\n[![i](p)][a]\n===",
         "Definition<[a]: <b c> 't'> Heading<[![i](p)][a]\n===> Link<[![i](p)][a]> Image<![i](p)>"},
        {"text\n|a|[[b|c]]|\n|-|-|\n|\\| *d*|",
         "Table<|a|[[b|c]]|\n|-|-|\n|\\| *d*|> Row<|a|[[b|c]]|\n|-|-|> Cell<a> Cell<[[b|c]]> "
         "WikiLink<[[b|c]]> Row<|\\| *d*|> Cell<\\| *d*> Emphasis<*d*>"},
        {"1. [x] a\r\n2. [ ] <i\r\n   b>",
         "Item<1. [x] a> TaskBox<[x]> Item<2. [ ] <i\r\n   b>> TaskBox<[ ]> Html<<i\r\n   b>>"},
    }));
    CHECK(outlineOf(QString::fromUtf8(source)) == QString::fromUtf8(expected));
}

TEST_CASE("Signs of emphasis in a link's address stay as they are written") {
    const QString source = uR"(*[a](b*_\_c_d "e*")*)"_s;
    const markdown::Node link = markdown::parse(source).children.at(0).children.at(0).children.at(0);
    CHECK(link.value == u"b*__c_d"_s);
    CHECK(link.title == u"e*"_s);
}

TEST_CASE("Our extensions are nodes, and their lookalikes are text") {
    const auto [source, expected] = GENERATE(table<const char*, const char*>({
        {"---\nsee: \"[[A]]\"\n---\n# B",
         "FrontMatter<---\nsee: \"[[A]]\"\n---> WikiLink<[[A]]> Heading<# B>"},
        {"---\nprose\n\n---", "Rule<---> Rule<--->"},
        {"[[a *b* c]] ![[p.png|200]] `[[d]]` \\[[e]] [[1]](f)",
         "WikiLink<[[a *b* c]]> Embed<![[p.png|200]]> Code<`[[d]]`> Link<[[1]](f)>"},
        {"#tag a#b #12 #2024/05 `#c` *#x #a_b*",
         "Tag<#tag> Tag<#2024/05> Code<`#c`> Emphasis<*#x #a_b*> Tag<#a_b>"},
        {"==a **b**== c == d ~~e~~ ~5 and ~6", "Highlight<==a **b**==> Strong<**b**> Strikethrough<~~e~~>"},
        {"<u>a <sub>*b*</sub></u> <b>c <x>d</x> 2^e ^id",
         "HtmlSpan<<u>a <sub>*b*</sub></u>> HtmlSpan<<sub>*b*</sub>> Emphasis<*b*> Html<<b>> Html<<x>> "
         "Html<</x>> BlockId<^id>"},
        {"- a\n    - \n1. b\n    1. ", "Item<- a\n    -> Item<-> Item<1. b\n    1.> Item<1.>"},
        {"if a==b && f(c)==d", ""},
        {"> [!tip]- Title\n> more", "Callout<> [!tip]- Title\n> more> CalloutType<[!tip]->"},
        {"$a*b$ and $c*d$ cost $5 and $6", "Maths<$a*b$> Maths<$c*d$>"},
        {"$$\n- x\n=\n$$\n\n    $$\n*a* $$", "Maths<$$\n- x\n=\n$$> CodeBlock<$$> Emphasis<*a*>"},
        {"a[^1]\n[^1]: *b*\n\n    c", "FootnoteReference<[^1]> Footnote<[^1]: *b*\n\n    c> Emphasis<*b*>"},
        {"(https://a.example/_b_/(c)), **www.a.example**. a_b@c.example.",
         "Autolink<https://a.example/_b_/(c)> Strong<**www.a.example**> Autolink<www.a.example> "
         "Autolink<a_b@c.example>"},
    }));
    CHECK(outlineOf(QString::fromUtf8(source)) == QString::fromUtf8(expected));
}

TEST_CASE("An address keeps what looks like an extension") {
    const markdown::Node root = markdown::parse(u"[a][r]\n\n[r]: https://a.example/[[b]]");
    CHECK(root.children.at(0).children.at(0).value == u"https://a.example/[[b]]"_s);
    CHECK(markdown::parse(u"[a](https://a.example/€*)").children.at(0).children.at(0).value ==
          u"https://a.example/€*"_s);
}

TEST_CASE("Endless nesting gives a shallow tree that keeps the words") {
    const auto [opening, closing] = GENERATE(table<QString, QString>({{u"["_s, u"]"_s},
                                                                      {u"["_s, u"](a)"_s},
                                                                      {u"!["_s, u"](a)"_s},
                                                                      {u"> "_s, {}},
                                                                      {u"- "_s, {}},
                                                                      {u"1. > "_s, {}},
                                                                      {u"*a "_s, u" b*"_s},
                                                                      {u"==a ~~a "_s, u"b~~ b=="_s}}));
    const QString source = opening.repeated(100'000) + u"core"_s + closing.repeated(100'000);
    const markdown::Node root = markdown::parse(source);
    const std::function<int(const markdown::Node&)> depthOf = [&](const markdown::Node& node) {
        int deepest = 0;
        for (const markdown::Node& child : node.children) {
            deepest = std::max(deepest, depthOf(child));
        }
        return deepest + 1;
    };
    CHECK(depthOf(root) < 150);
    CHECK(plainText(root, source).contains("core"_L1));
    CHECK(faultIn(root, source) == QString());
}

QString randomMarkdown(QRandomGenerator& random, int pieces) {
    static const QStringList all =
        u"a¦word ¦é😀¦ ¦  ¦    ¦\n¦\n¦\n¦\n\n¦\n\n¦- ¦1. ¦> ¦# ¦```¦~~~¦`¦*¦**¦_¦[¦]¦](x)¦](*)¦[[¦]]¦[r]¦[r]: x\n¦[^1]¦[^1]: ¦$¦$$¦==¦~~¦#t¦|¦|a|b|\n|-|-|\n¦---¦===¦k: v¦\\¦[ ] ¦<b>¦</b>¦ ^i¦&amp;¦http://a.b¦[!n]¦\t"_s
            .split(u'¦');
    QString text;
    for (; pieces > 0; --pieces) {
        text += all[random.bounded(all.size())];
    }
    return text;
}

TEST_CASE("An edited document is what a new parse would give") {
    for (int seed = 1; seed <= std::max(400, qEnvironmentVariableIntValue("SATCHEL_SEEDS")); ++seed) {
        QRandomGenerator random(seed);
        QString text = randomMarkdown(random, 40);
        markdown::Document document(text);
        for (int step = 0; step < 25; ++step) {
            const QString before = text;
            const qsizetype begin = random.bounded(text.size() + 1);
            const Span replaced{begin, std::min(text.size(), begin + random.bounded(4))};
            const QString typed = randomMarkdown(random, random.bounded(3));
            document.update(text.replace(begin, replaced.size(), typed), replaced, typed.size());
            if (const QString fault = faultIn(markdown::parse(text), text);
                !fault.isEmpty() || document.elementsIn({0, text.size()}) !=
                                        markdown::Document(text).elementsIn({0, text.size()})) {
                CAPTURE(seed, step, begin, QDebug::toString(before).toStdString(),
                        QDebug::toString(text).toStdString());
                FAIL(fault.toStdString());
            }
        }
        CHECK(document.elementsIn({0, text.size()}).empty() == isBlank(text));
    }
}

TEST_CASE("A key in a note of 1 MB parses only the blocks beside it") {
    const QString block =
        GENERATE(u"Some *prose* with a [link][r].\n\n"_s, u"- an item\n"_s, u"# Title\n$$x$$\n\n"_s);
    QString text = u"[r]: https://a.example\n\n"_s + block.repeated(1'000'000 / block.size());
    markdown::Document document(text);
    const qsizetype at = text.indexOf(block, 500'000) + 3;
    CHECK(document.update(text.insert(at, u'k'), {at, at}, 1).parsed.size() < 6 * block.size());
}

TEST_CASE("A link names a heading's section or a block") {
    const QString body = u"# A\n## B, c\none ^x\n### D\n- two ^y\n  - three\n## E\n|a|\n|-|\n\n^z"_s;
    const auto named = [&](const QString& anchor) {
        return slice(body, markdown::sectionOf(body, anchor).value_or(Span())).toString();
    };
    CHECK(named(u"b-c"_s) == u"## B, c\none ^x\n### D\n- two ^y\n  - three\n"_s);
    CHECK(named(u"^x"_s) == u"one ^x"_s);
    CHECK(named(u"^y"_s) == u"- two ^y\n  - three"_s);
    CHECK(named(u"^z"_s) == u"|a|\n|-|"_s);
    CHECK_FALSE(markdown::sectionOf(body, u"F"_s));
    CHECK(markdown::anchorsOf(body) == u"A|B, c|D|E|^x|^y|^z"_s.split(u'|'));
}

TEST_CASE("A snippet shows no marks") {
    CHECK(plainLines(u"> [!tip] ==Big== <u>news</u>%%secret%%[^1] $x^2$<br>![cat|200](a) ^id"_s) ==
          QStringList{u"Big news x^2"_s, u"cat"_s});
    CHECK(plainLines(u"![[a.png|200]] ![[b.png|dog|200]] [[Year|2024]]"_s) ==
          QStringList{u"a.png dog 2024"_s});
}

// With every address and picture let through, as the specification has them.
class TrustingWriter final : public markdown::HtmlWriter {
public:
    using HtmlWriter::HtmlWriter;

private:
    std::optional<QString> hrefFor(const QString& address) override { return address; }
    void writePicture(const markdown::Picture& picture, const QString& title) override {
        html_ += uR"(<img src="%1" alt="%2"%3 />)"_s.arg(
            picture.address, picture.description.toHtmlEscaped(),
            title.isEmpty() ? QString() : uR"( title="%1")"_s.arg(title.toHtmlEscaped()));
    }
};

TEST_CASE("The examples of the CommonMark specification", "[.commonmark]") {
    QFile file(qEnvironmentVariable("SATCHEL_COMMONMARK_SPEC"));
    REQUIRE(file.open(QIODevice::ReadOnly));
    const QRegularExpression example(uR"((?ms)^`{32} example\n(.*?)^\.\n(.*?)^`{32}$)"_s);
    const auto withBreaksAlike = [](QString html) {
        return html.replace("<br />\n"_L1, "\n"_L1).replace("<br />"_L1, "\n"_L1);
    };
    std::map<std::string, int> counts;
    for (int number = 0;
         const auto& match : example.globalMatch(QString::fromUtf8(file.readAll()).replace(u'→', u'\t'))) {
        const QString source = match.captured(1);
        const markdown::Node root = markdown::parse(source);
        ++number;
        CAPTURE(number, source);
        CHECK(faultIn(root, source) == QString());
        // Raw HTML shows in the expected output as it was written.
        const QString tag = QRegularExpression(uR"(<[a-zA-Z/!?][^\s>]*)"_s).match(source).captured();
        std::string outcome = !tag.isEmpty() && match.captured(2).contains(tag) ? "raw HTML" : "wrong";
        forEachNode(root, [&](const markdown::Node& node) {
            const bool isOurs = node.kind == Kind::WikiLink || node.kind == Kind::Embed ||
                                node.kind == Kind::Tag ||
                                (node.kind == Kind::Autolink && node.range == node.content);
            outcome = node.kind == Kind::Html ? "raw HTML"
                      : isOurs                ? "wiki link, tag or bare address"
                                              : outcome;
        });
        const QString html = withBreaksAlike(TrustingWriter(source).html());
        if (html == withBreaksAlike(match.captured(2))) {
            outcome = "alike";
        } else if (outcome == "wrong") {
            CHECK(html == match.captured(2));
        }
        ++counts[outcome];
    }
    for (const auto& [outcome, count] : counts) {
        WARN(count << ": " << outcome);
    }
    CHECK(counts["alike"] > 500);
}

} // namespace

} // namespace satchel::test
