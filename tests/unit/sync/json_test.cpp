#include "sync/support/json.h"
#include "tests/support/catch.h"

#include <QJsonDocument>

namespace satchel::test {
namespace {

TEST_CASE("JSON is read as Qt reads it") {
    const QByteArray json =
        GENERATE(as<QByteArray>{}, R"({"b":[1,-2.5,1e3,true,null,{}],"a":{"é\n":"\u00e9\u0000😀"}})",
                 R"({"a":1,"b":2,"a":3})", R"({"n":[9223372036854775807,18446744073709551615,1e25]})",
                 R"({"half":"\ud83d and \ude00"})", R"({"\ufeffkey":"\ufeff"})", "\xEF\xBB\xBF{\"a\":1}");
    CAPTURE(json);
    REQUIRE(parseObject(json));
    CHECK(*parseObject(json) == QJsonDocument::fromJson(json).object());
}

TEST_CASE("Only a whole JSON object is read") {
    CHECK_FALSE(
        parseObject(GENERATE(as<QByteArray>{}, "", "[]", "1", "{", R"({"a":1}x)", "{\"a\":\"\xff\"}")));
}

} // namespace
} // namespace satchel::test
