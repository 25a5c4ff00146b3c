#include "sync/remotes/base/device_code.h"
#include "tests/support/api_client.h"
#include "tests/support/catch.h"

namespace satchel::test {
namespace {

struct Invited : ApiClient {
    Invited() {
        const QJsonObject invitation{{u"proof"_s, code.proof()}, {u"box"_s, code.seal({})}};
        ensure(send("POST", "invitations", {}, serialize(invitation)).status == 201, u"no invitation"_s);
    }

    HttpResponse accept(const QString& proof) {
        return send("POST", "sessions", {},
                    serialize(QJsonObject{{u"proof"_s, proof}, {u"deviceName"_s, u"Phone"_s}}));
    }

    DeviceCode code = DeviceCode::generate(QUrl(u"https://notes.example.com"_s), {});
};

TEST_CASE_METHOD(Invited, "An invitation signs one device in, once", "[api]") {
    CHECK(accept(DeviceCode::generate({}, {}).proof()).status == 401);
    fleet.advanceClocks(api::invitationLifetime - 1s);
    const QJsonObject session = json(accept(code.proof()));
    CHECK(session["user"_L1] == u"ada"_s);
    CHECK(code.open(session["box"_L1].toString()));
    CHECK(accept(code.proof()).status == 401);
    token = {session["token"_L1].toString()};
    CHECK(send("GET", "usage").status == 200);
}

TEST_CASE_METHOD(Invited, "An invitation expires", "[api]") {
    fleet.advanceClocks(api::invitationLifetime + 1s);
    CHECK(accept(code.proof()).status == 401);
}

TEST_CASE_METHOD(Invited, "An invitation ends with the sign-in of the device that made it", "[api]") {
    fleet.revoke(token);
    CHECK(accept(code.proof()).status == 401);
}

TEST_CASE_METHOD(Invited, "An invitation needs a long proof", "[api]") {
    CHECK(send("POST", "invitations", {}, R"({"proof": "1234", "box": "x"})").status == 400);
}

TEST_CASE("What the server has of a code does not open its box") {
    KeyRing keys;
    keys.add(LibraryKey::fromBytes(noise(32)).value());
    const DeviceCode code = DeviceCode::generate(QUrl(u"https://example.com/notes"_s), {});
    const QString box = code.seal(keys);
    CHECK(must(DeviceCode::parse(code.link())).open(box)->ids() == keys.ids());
    CHECK_FALSE(
        DeviceCode{.secret = QByteArray::fromHex(code.proof().toLatin1()).left(code.secret.size())}.open(
            box));
    CHECK_FALSE(code.open(DeviceCode::generate({}, {}).seal({})));
}

} // namespace
} // namespace satchel::test
