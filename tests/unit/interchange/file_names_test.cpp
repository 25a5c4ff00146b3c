#include "app/text/file_names.h"
#include "sync/support/result.h"
#include "tests/support/catch.h"

namespace satchel::test {
namespace {

TEST_CASE("a file's name is valid on all three systems") {
    const auto [name, portable] = GENERATE(table<QString, QString>({
        {u"Plan 2026.pdf"_s, u"Plan 2026.pdf"_s},
        {u"a/b:c?.md"_s, u"a-b-c-.md"_s},
        {u"../../x"_s, u"-..-x"_s},
        {u".."_s, u"Untitled"_s},
        {QString(), u"Untitled"_s},
        {u"CON"_s, u"CON_"_s},
        {u"nul.tar.gz"_s, u"nul_.tar.gz"_s},
        {u"console"_s, u"console"_s},
        {u"ends. "_s, u"ends"_s},
        {u"e\u0301\ttab"_s, u"é tab"_s},
        {u"photo\u202egnp.exe"_s, u"photo gnp.exe"_s},
        {QString(300, u'x') + u".txt"_s, QString(120, u'x') + u".txt"_s},
        {u"👩‍👩‍👧"_s.repeated(20), u"👩‍👩‍👧"_s.repeated(6)},
    }));
    CHECK(portableFileName(name) == portable);
}

} // namespace
} // namespace satchel::test
