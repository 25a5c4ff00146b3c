#include "app/formats/html_to_markdown.h"
#include "app/markdown/html.h"
#include "tests/support/catch.h"

namespace satchel::test {
namespace {

void checkConversion(const char* html, const char* markdown) {
    CAPTURE(html);
    CHECK(htmlToMarkdown(QString::fromUtf8(html)) == QString::fromUtf8(markdown) + u'\n');
}

TEST_CASE("HTML's lines, paragraphs and headings become Markdown's") {
    checkConversion("<div>one</div><div>two<br></div><div><br></div><div>three</div>", "one\ntwo\n\nthree");
    checkConversion("<h2>A <b>head</b></h2>\n<p>one\n  two</p><p>three<br>four</p><hr>",
                    "## A head\n\none two\n\nthree\nfour\n\n---");
    checkConversion("<meta charset=utf-8><title>Tab</title><main><b>no body</b></main>", "**no body**");
    checkConversion("<blockquote><p>one</p><p>two</p></blockquote>after", "> one\n>\n> two\n\nafter");
    checkConversion("<style>p{}</style><script>run()</script><!-- x -->caf&eacute;&nbsp;1 < 2", "café 1 < 2");
    checkConversion("<div style='white-space: pre-wrap'>one\ntwo</div></body></html>three",
                    "one\ntwo\nthree");
}

TEST_CASE("HTML's styles hug their words") {
    checkConversion("a<b> bold </b>b<i></i><b>x</b><strong>y</strong>", "a **bold** b**xy**");
    checkConversion("<b>one<br>two <i>three</i></b>", "**one**\n**two *three***");
    checkConversion("<b style='font-weight:normal'><span style='font-weight:700'>a</span> <s>b</s></b>",
                    "**a** ~~b~~");
    checkConversion("<code>a*b</code> <code>`</code>", "`a*b` `` ` ``");
}

TEST_CASE("HTML's highlights, underlining and scripts survive") {
    checkConversion("<mark>a</mark>, <span style='--en-highlight:yellow;background-color:#ffef9e'>b</span>, "
                    "<span style='background-color: rgb(255, 250, 165);-evernote-highlight:true'>c</span>, "
                    "<span style='background:#0f0'>d</span> mid<mark>word</mark>",
                    "==a==, ==b==, ==c==, ==d== mid<mark>word</mark>");
    checkConversion("<span style='background-color:#fff'>a</span> <span style='background-color:rgb(30, 30, "
                    "90)'>b</span> "
                    "<span style='orphans:2;background-color:#ff0'>c</span>",
                    "a b c");
    checkConversion("<u>a</u>, <span style='text-decoration: underline'>b</span> x<span "
                    "style='vertical-align:super'>2</span>",
                    "<u>a</u>, <u>b</u> x<sup>2</sup>");
    checkConversion("<u><a href='https://e.com'><u>link</u></a></u>", "[link](https://e.com)");
    checkConversion("一<b><u>二</u></b>三", "一<u>**二**</u>三");
    CHECK(pastedHtmlToMarkdown(u"<u>a</u> <mark>b</mark>"_s) == u"<u>a</u> ==b=="_s);
}

TEST_CASE("HTML's formulas and folded parts keep their meaning") {
    checkConversion(
        "<span class=katex><math><mi>x</mi><annotation encoding='application/x-tex'> x_1 </annotation></math>"
        "<span>x1</span></span> is <math display=block><annotation "
        "encoding='application/x-tex'>a\n\nb</annotation></math>",
        "$x_1$ is\n\n$$\na\nb\n$$");
    checkConversion("<details><summary>More</summary>one<br>two</details>after",
                    "> [!note]- More\n> one\n> two\n\nafter");
}

TEST_CASE("HTML's links and pictures keep their addresses") {
    checkConversion("<a href='https://e.com/a (b)'>[1] x</a>", R"([\[1\] x](https://e.com/a%20%28b%29))");
    checkConversion("<a href='https://e.com/_a_'>https://e.com/_a_</a>", "https://e.com/_a_");
    checkConversion("<a href='javascript:run()'>go</a>!<a href='mailto:a@e.com'>me</a>",
                    R"(go\![me](mailto:a@e.com))");
    checkConversion("<a href='https://e.com'><img src='https://e.com/c.png' alt=cat></a>",
                    "[![cat](https://e.com/c.png)](https://e.com)");
}

TEST_CASE("HTML's lists nest, however they are written") {
    const char* nested = "- a\n  1. b\n  2. c\n- d";
    checkConversion("<ul><li>a<ol><li>b</li><li>c</li></ol></li><li>d</li></ul>", nested);
    checkConversion("<ul><li><div>a</div></li><ol><li>b</li><li>c</li></ol><li>d</li></ul>", nested);
    checkConversion("<ul>\n<li><p>a</p></li>\n<li>\n<ol><li>b<li>c</ol>\n</li><li>d</ul>", nested);
    checkConversion("<ol start=9><li>a<br>b</li><li>c<pre>x\n\ny</pre></li></ol>",
                    "9. a\n   b\n10. c\n\n    ```\n    x\n\n    y\n    ```");
    checkConversion(
        "<ul><li><input type=checkbox checked> a</li><li style='--en-checked:false;'><div> b</div></li></ul>",
        "- [x] a\n- [ ] b");
}

TEST_CASE("HTML's tables and code keep their shape") {
    checkConversion("<table><tr><th colspan=2>a|b<th>c<tr><td "
                    "rowspan=2>d<td><div>e</div><div>f</div><td><tr><td><b>g</b></table>",
                    "| a\\|b |  | c |\n| --- | --- | --- |\n| d | e<br>f |  |\n|  | **g** |");
    checkConversion("<table><tr><td><h1>Layout</h1></td></tr><tr><td>text</td></tr></table>",
                    "# Layout\n\ntext");
    checkConversion("<pre><code class='language-py'>if a &lt; b:\n    <b>f</b>('```')\n</code></pre>",
                    "````py\nif a < b:\n    f('```')\n````");
    checkConversion("<div style='-en-codeblock:true'><div># a</div><div><br></div><div>  b<br></div></div>",
                    "```\n# a\n\n  b\n```");
}

TEST_CASE("nothing in HTML changes its meaning on the way") {
    checkConversion("<div><input type=checkbox checked></div><h1>Head</h1>", "- [x] \n\n# Head");
    checkConversion(
        "<div><input type=checkbox>a</div><div style='padding-left:80px'><input type=checkbox>b</div>",
        "- [ ] a\n  - [ ] b");
    checkConversion("<div>a</div><div style='padding-left:40px;'>b</div><div>c</div>",
                    "a\n\u00a0\u00a0\u00a0\u00a0b\nc");
    checkConversion("<ul><li><i><b><input type=checkbox checked></b></i>a</li></ul>", "- [x] a");
    checkConversion("2<sup>10</sup> H<sub>2</sub>O e<sup>x</sup> 4<sup>th</sup>",
                    "2<sup>10</sup> H<sub>2</sub>O e<sup>x</sup> 4<sup>th</sup>");
    checkConversion("<b>Note:</b>text <s><p>struck</p></s>", "**Note**:text\n\n~~struck~~");
    checkConversion("<pre><ol><li>a_b * 2:</li><li>  *p</li></ol></pre>", "```\na_b * 2:\n  *p\n```");
    checkConversion(
        "<a href='https://e.com'><table><tr><td>Read</table></a><code><a href='https://f.com'>f</a></code>",
        "[Read](https://e.com)\n\n[f](https://f.com)");
    checkConversion("<ul><li>a</li><li><img src='https://e.com/c'><ul><li>b</li></ul></li></ul>",
                    "- a\n- ![](https://e.com/c)\n  - b");
}

TEST_CASE("text in HTML stays text in Markdown") {
    const QString text =
        GENERATE(u"# not a heading"_s, u"> not a quote"_s, u"---"_s, u"*a* _b_ `c` ~~d~~ a_b 2 * 3"_s,
                 u"[a](b) [[c]] <b> &amp;"_s, u"a ==b== c==d"_s, uR"(C:\dir\*.txt \)"_s);
    const QString markdown = htmlToMarkdown(u"<div>%1</div>"_s.arg(text.toHtmlEscaped()));
    CAPTURE(markdown);
    CHECK(markdown::HtmlWriter(markdown).html().endsWith(u">%1</p>\n"_s.arg(text.toHtmlEscaped())));
}

TEST_CASE("endlessly nested HTML keeps its words") {
    const QString tag = GENERATE(u"<div>"_s, u"<b>"_s, u"<ul><li>"_s, u"<table><tr><td>x<td>"_s);
    CHECK(htmlToMarkdown(tag.repeated(2000) + u"core"_s).contains("core"_L1));
}

TEST_CASE("pasted HTML is converted only where that adds something") {
    CHECK(pastedHtmlToMarkdown(u"<meta charset='utf-8'><span>a <em>b</em></span>"_s) == u"a *b*"_s);
    CHECK_FALSE(pastedHtmlToMarkdown(u"<p style='color: red'>**typed** Markdown</p>"_s));
    CHECK_FALSE(pastedHtmlToMarkdown(
        uR"(<div style="font-family: monospace; white-space: pre;"><div><i>// code</i></div></div>)"_s));
}

} // namespace
} // namespace satchel::test
