#include "app/markdown/comments.h"
#include "app/notes/note.h"
#include "tests/support/catch.h"

namespace satchel::test {
namespace {

TEST_CASE("Comments are left out") {
    const auto [markdown, rest] = GENERATE(table<QString, QString>({
        {u"Offer %%our limit is 900%%700"_s, u"Offer 700"_s},
        {u"a<!-- private -->b<!-->c<!-- x -- y -->d"_s, u"abcd"_s},
        {u"a\n%%\nx\n\n# y\n%%\nb"_s, u"a\nb"_s},
        {u"a %%x\n\ny%% b"_s, u"a  b"_s},
        {u"a <!-- x\n\ny --> b"_s, u"a  b"_s},
        {u"- a\n  <!-- x -->\n- b"_s, u"- a\n- b"_s},
        {u"a\r\n%%x%% %%y%%\r\nb"_s, u"a\r\nb"_s},
        {u"|a|\n|-|\n|1 %%x|y%%|"_s, u"|a|\n|-|\n|1 |"_s},
        {u"%% <!-- %%a<!-- %% -->b"_s, u"ab"_s},
        {u"[a](http://b%%x%%) ![%%y%%c](d)"_s, u"[a](http://b) ![c](d)"_s},
        {u"<div>\n    <!-- x -->\n</div>"_s, u"<div>\n</div>"_s},
        {u"- a\n\n    %%x%%b"_s, u"- a\n\n    b"_s},
        {u"%%\n```\n%% x\n```\ny\n%%\na"_s, u"a"_s},
        {u"%%x `%%` y%%a"_s, u"a"_s},
        {u"%%it`s%%a `b` %%x%%`c`"_s, u"a `b` `c`"_s},
        {u"%%\n```\nx\n%%\na %%y%%"_s, u"a "_s},
        {u"50%% off\n\n%%x%%a"_s, u"50%% off\n\na"_s},
        {u"50%% off %%x%%a"_s, u"50%% off a"_s},
        {u"1200%%x\n\ny%%a %%z%%"_s, u"1200a "_s},
        {u"Use %% here.\n\na\n\n%%x%%"_s, u"Use %% here.\n\na\n\n"_s},
        {u"f(\"%d%%\")\n\n%%\nx\n\ny\n%%\na"_s, u"f(\"%d%%\")\n\na"_s},
        {u"a %% x %% b 100%%"_s, u"a  b 100%%"_s},
        {u"a %% x\n\ny %% b %% z %%"_s, u"a  b "_s},
        {u"a\n%% never closed\n\nx"_s, u"a\n"_s},
        {u"a\n<!-- never closed\n\nx"_s, u"a\n"_s},
        {u"`\ue0000\ue000` %%x%%"_s, u"`\ue0000\ue000` "_s},
    }));
    CHECK(withoutComments(markdown) == rest);
}

TEST_CASE("Code, and signs that open no comment, stay") {
    const QString markdown = GENERATE(
        u"`%%a%%` ``<!-- ` -->``"_s, u"`a %%b\nc%% d`"_s, u"```\n%%a%%\n```python\n<!-- b -->\n```"_s,
        u"> ~~~\n> %%a%%"_s, u"a\n\n    %%b%%\n    <!-- c -->"_s, u"`%%` and `%%`"_s, u"100%% sure"_s,
        u"a <!-- b"_s, u"a --> b"_s, uR"(\%%a\%% \<!-- b -->)"_s);
    CHECK(withoutComments(markdown) == markdown);
}

TEST_CASE("Comments that each mislead the parser are all left out") {
    CHECK(withoutComments(u"%%`%%a`\n\n"_s.repeated(5000)) == u"a`\n\n"_s.repeated(5000));
}

TEST_CASE("A title loses its comments too") {
    CHECK(withoutComments(NoteText{u"Offer %%low%%"_s, u"a"_s}) == NoteText{u"Offer"_s, u"a"_s});
}

} // namespace
} // namespace satchel::test
