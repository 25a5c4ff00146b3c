#include "app/text/text_edits.h"
#include "app/typeset/typesetter.h"
#include "tests/support/catch.h"

#include <QJsonArray>

namespace satchel::test {
namespace {

TEST_CASE("Maths is typeset, and an error is named") {
    Typesetter typesetter;
    for (
        const QString& tex :
        {uR"(a\,b)"_s, uR"(\frac{-b\pm\sqrt{b^2-4ac}}{2a})"_s,
         uR"(\begin{pmatrix}1&2\\3&4\\5&6\end{pmatrix})"_s, uR"(\begin{align}a&=b\\c&=d\tag{2}\end{align})"_s,
         uR"(\ce{H2O} \cancel{x} \color{red}\boldsymbol\alpha)"_s,
         uR"(\text{größe 世界 😀} \mathbb{R} \bra{a} \coloneqq \xrightarrow{f} \underbrace{a+b}_n \boxed{c})"_s,
         uR"(\begin{cases}1&x>0\\0\end{cases} \begin{array}{c|c}a&b\\\hline c&d\end{array} \operatorname*{max}_i \pmod 2)"_s}) {
        const auto svg = typesetter.svgOf(tex, MathsStyle::Display);
        CAPTURE(tex, svg ? QString() : svg.error().message);
        CHECK((svg && svg->startsWith("<svg"_L1) && svg->contains("<path"_L1) &&
               svg->left(300).contains("viewBox"_L1)));
    }
    CHECK(typesetter.svgOf(uR"(\frac{1)"_s, MathsStyle::Inline).error().message == u"Missing close brace"_s);
    CHECK(typesetter.svgOf(uR"(\def\a{\a\a}\a)"_s, MathsStyle::Inline).error().cause == Cause::Invalid);
    CHECK(typesetter.svgOf(QString(Typesetter::longestFormula + 1, u'x'), MathsStyle::Inline).error().cause ==
          Cause::TooLarge);
}

TEST_CASE("A formula links to nothing, and defines nothing for the next") {
    Typesetter typesetter;
    CHECK_FALSE(typesetter.svgOf(uR"(\href{javascript:run()}{x})"_s, MathsStyle::Inline));
    for (const QString& tex :
         {uR"tex(\mmlToken{mi}[href="javascript:run()"]{x})tex"_s,
          uR"tex(\text{<script>run()</script>})tex"_s, uR"tex(\color{" onload="run()}x)tex"_s,
          uR"tex(\mmlToken{mi}[style="background:url(//run)"]{x})tex"_s}) {
        const auto svg = typesetter.svgOf(tex, MathsStyle::Inline);
        CAPTURE(tex);
        CHECK((!svg || !(svg->contains("href="_L1) || svg->contains("<script"_L1) ||
                         svg->contains("onload=\""_L1) || svg->contains("url("_L1))));
    }
    CHECK(typesetter.svgOf(uR"(\newcommand{\mine}{x}\mine)"_s, MathsStyle::Inline));
    CHECK_FALSE(typesetter.svgOf(uR"(\mine)"_s, MathsStyle::Inline));
}

TEST_CASE("A script that is out of time is stopped, and the next runs") {
    Script script(u"code"_s);
    const QJsonObject request{{u"language"_s, u"c"_s}, {u"code"_s, u"int x;"_s}};
    CHECK_FALSE(script.call(request, std::chrono::milliseconds(0)));
    CHECK_FALSE(script.call(request, std::chrono::minutes(1)).value()["runs"_L1].toArray().isEmpty());
}

TEST_CASE("Code is coloured in each language that the guide promises") {
    Typesetter typesetter;
    const QString python = u"# 😀\nreturn \"é\" + 1"_s;
    QStringList found;
    for (const CodeToken& token : typesetter.tokensOf(u"Python"_s, python)) {
        found += QString::number(static_cast<int>(token.kind)) + slice(python, token.span).toString();
    }
    CHECK(found == QStringList{u"1# 😀"_s, u"2return"_s, u"3\"é\""_s, u"41"_s});
    const QString anything =
        u"# a\n// b\n-- c\n; d\n% e\n/* f */\n<!-- g -->\n+ h\n[i]\nj = \"k\" 12\n' l\n! m\nGET / HTTP/1.1\n"_s;
    for (const auto names = u"html xml css js c c++ c# java kotlin scala groovy swift objc dart go rust zig "
                            u"nim d ts jsx tsx json yaml toml ini "
                            "properties markdown latex python ruby perl php lua r julia matlab haskell ocaml "
                            "fsharp elixir erlang clojure lisp "
                            "scheme sh powershell batch sql graphql diff dockerfile makefile cmake nginx hcl "
                            "nix protobuf scss less vim http "
                            "fortran pascal vb"_s.split(u' ');
         const QString& language : names) {
        CAPTURE(language);
        CHECK_FALSE(typesetter.tokensOf(language, anything).empty());
    }
    CHECK(typesetter.tokensOf(u"no-such-language"_s, anything).empty());
    CHECK(typesetter.tokensOf(u"extend"_s, anything).empty());
}

} // namespace
} // namespace satchel::test
