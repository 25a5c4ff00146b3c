#include "sync/crypto/key_files.h"
#include "tests/support/catch.h"
#include "tests/support/checks.h"

namespace satchel::test {
namespace {

constexpr Effort little{1, 8192};

KeyRing ringOf(std::initializer_list<LibraryKey> keys) {
    KeyRing ring;
    for (const LibraryKey& key : keys) {
        ring.add(key);
    }
    return ring;
}

TEST_CASE("What is sealed opens only whole, with its key and its context") {
    const LibraryKey key = LibraryKey::generate();
    const QByteArray plain = GENERATE(QByteArray(""), QByteArray("Meet at noon"));
    const QByteArray sealed = key.seal(plain, "here");

    CHECK(key.open(sealed, "here") == plain);
    CHECK(sealed == key.seal(plain, "here"));
    CHECK(sealed.left(24) != key.seal(plain, "there").left(24));
    CHECK(sealed.left(24) != key.seal(plain + '!', "here").left(24));
    CHECK_FALSE(key.open(sealed, "there"));
    CHECK_FALSE(LibraryKey::generate().open(sealed, "here"));
    for (qsizetype at = 0; at < sealed.size(); ++at) {
        QByteArray altered = sealed;
        ++altered[at];
        CHECK_FALSE(key.open(altered, "here"));
        CHECK_FALSE(key.open(sealed.left(at), "here"));
    }
}

TEST_CASE("A recovery key is taken as people copy it, and refused with any digit wrong") {
    const LibraryKey key = LibraryKey::fromBytes(noise(32)).value();
    const QString printed = key.recoveryKey();
    const QStringList copies{printed,
                             printed.toLower(),
                             QString(printed).replace(u'-', u' ') + u'\n',
                             QString(printed).replace(u'-', u'–'),
                             QString(printed).remove(u'-'),
                             QString(printed).replace(u'0', u'O').replace(u'1', u'l')};
    for (const QString& copied : copies) {
        CHECK(LibraryKey::fromRecoveryKey(copied).value().bytes() == key.bytes());
    }
    for (qsizetype at = 0; at < printed.size(); ++at) {
        CHECK_FALSE(
            LibraryKey::fromRecoveryKey(QString(printed).replace(at, 1, printed[at] == u'7' ? u'8' : u'7')));
    }
}

TEST_CASE("A passphrase opens its key however its accents were typed, and no other does") {
    const KeyRing ring = ringOf({LibraryKey::generate()});
    const KeyFiles files = must(wrapByPassphrase(ring, u"caf\u00e9 au lait"_s, {}, little));

    CHECK(must(unlock({}, files, u"cafe\u0301 au lait"_s)).ids() == ring.ids());
    CHECK(must(unlock({}, files, ring.primary().recoveryKey())).ids() == ring.ids());
    CHECK(must(unlock({}, {}, ring.primary().recoveryKey())).ids() == ring.ids());
    CHECK(unlock({}, files, u"cafe au lait"_s).error().cause == Cause::WrongPassphrase);
    CHECK_FALSE(unlock({}, files, LibraryKey::generate().recoveryKey()));
    CHECK_FALSE(wrapByPassphrase(ring, u" "_s, {}, little));
    CHECK_FALSE(files.begin()->text.contains(QString::fromLatin1(ring.primary().bytes().toBase64())));
}

TEST_CASE("A key file that asks for more than a device can give is not tried") {
    const KeyFile file =
        *must(wrapByPassphrase(ringOf({LibraryKey::generate()}), u"pass"_s, {}, little)).begin();
    const KeyFile greedy{QString(file.text).replace(R"("passes":1)"_L1, R"("passes":4000000000)"_L1)};
    REQUIRE(greedy != file);
    CHECK(unlock({}, {greedy}, u"pass"_s).error().message.contains("damaged"_L1));
}

TEST_CASE("A new passphrase replaces the old key file, and a forged one replaces nothing") {
    const KeyRing ring = ringOf({LibraryKey::generate()});
    const KeyFiles first = must(wrapByPassphrase(ring, u"first"_s, {}, little));
    const KeyFiles second = must(wrapByPassphrase(ring, u"second"_s, first, little));
    const KeyFiles forged{
        {QString(first.begin()->text).replace(R"("generation":1)"_L1, R"("generation":9)"_L1)}};

    CHECK(reviewKeyFiles(ring, first, second).kept == second);
    CHECK_FALSE(unlock({}, {*first.begin(), *second.begin()}, u"first"_s));
    CHECK(unlock({}, {*first.begin(), *forged.begin()}, u"first"_s));
    const KeyFiles later = must(wrapByPassphrase(ring, u"later, and made apart"_s, {}, little, Time(1s)));
    CHECK(reviewKeyFiles(ring, later, second).kept == later);
    const KeyReview replayed = reviewKeyFiles(ring, second, first);
    CHECK(replayed.forRemote.added == second);
    CHECK(replayed.forRemote.removed == first);
    const KeyReview attacked = reviewKeyFiles(ring, second, forged);
    CHECK(attacked.kept == second);
    CHECK(attacked.foundForged);
}

TEST_CASE("Once a device holds two keys, either passphrase opens both") {
    const LibraryKey one = LibraryKey::generate();
    const LibraryKey other = LibraryKey::generate();
    const KeyFiles own = must(wrapByPassphrase(ringOf({one}), u"one"_s, {}, little));
    const KeyFiles theirs = must(wrapByPassphrase(ringOf({other}), u"other"_s, {}, little));
    CHECK(reviewKeyFiles(ringOf({one}), own, theirs).isLocked());

    const KeyRing both = ringOf({one, other});
    const KeyFiles all = reviewKeyFiles(both, own, theirs).kept;
    CHECK(must(unlock({}, all, u"one"_s)).ids() == both.ids());
    CHECK(must(unlock({}, all, u"other"_s)).ids() == both.ids());
}

} // namespace
} // namespace satchel::test
