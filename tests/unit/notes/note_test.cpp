#include "app/index/collections.h"
#include "app/library/library.h"
#include "app/text/line_breaks.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"
#include "tests/support/raw_database.h"

namespace satchel::test {
namespace {

NoteSummary summaryOf(TestDevice& device, const DocumentId& id) {
    return must(
        device.store().read([&](StoreTransaction& store) { return NoteIndex(store.sql).find(id).value(); }));
}

TEST_CASE("Any text reaches another device exactly") {
    const QString text =
        GENERATE(awkwardText(), u"\ufeff"_s, u"\ufffe a"_s, u"a\r\nb\rc\u2029d\ufdd0"_s, QString());
    TwoDevices both(text);
    both.laptop.rename(both.id, text);
    both.fleet.settle();
    both.phone.restart();
    CHECK(both.phone.body(both.id) == text);
    CHECK(both.phone.note(both.id)->text().title == text);
}

TEST_CASE("A title that starts like a byte order mark is listed as it is") {
    const QString title = GENERATE(u"\ufeffPlan"_s, u"\ufffePlan"_s);
    TwoDevices both(u"text"_s);
    both.laptop.rename(both.id, title);
    // SQLite gives the replacement character for U+FFFE, which is no character.
    CHECK(summaryOf(both.laptop, both.id).title == QString(title).replace(u'\ufffe', u'\ufffd'));
}

TEST_CASE("An edit keeps the line breaks that it did not touch") {
    const auto edit = [](const QString& exact, const QString& from, const QString& to) {
        return withOriginalBreaks(exact, withPlainBreaks(exact).replace(from, to));
    };
    CHECK(withPlainBreaks(u"a\r\nb\rc\u2029d\ufdd0e\u2028"_s) == u"a\nb\nc\nd\ne\u2028"_s);
    CHECK(edit(u"one\r\ntwo\r\n"_s, u"two"_s, u"two\nthree"_s) == u"one\r\ntwo\r\nthree\r\n"_s);
    CHECK(edit(u"x\ny\rz\r\nw\u2029x"_s, u"x"_s, u"X"_s) == u"X\ny\rz\r\nw\u2029X"_s);
    CHECK(withPlainBreaks(edit(u"a\rb\nc"_s, u"b"_s, {})) == u"a\n\nc"_s);
}

TEST_CASE("The list shows a title and a preview without Markdown") {
    Fleet fleet;
    TestDevice& device = fleet.addDevice(u"Laptop"_s);
    const QString body =
        u"\n# Trip *plan*\r\n\n- [ ] Book **train**\n> See [the map](https://example.com) in snake_case_name\n"_s;
    const NoteSummary untitled = summaryOf(device, device.create(body));
    CHECK(untitled.title == u"Trip plan"_s);
    CHECK(untitled.preview == u"Book train See the map in snake_case_name"_s);
    CHECK(summaryOf(device, device.create(u"text"_s, u"# Own title"_s)).title == u"# Own title"_s);
    CHECK(summaryOf(device, device.create(u"x"_s + u"👍🏽"_s.repeated(100))).title.endsWith(u"👍🏽"_s));
}

TEST_CASE("The list is paged newest first, and can be rebuilt from the documents") {
    Fleet fleet;
    TestDevice& device = fleet.addDevice(u"Laptop"_s);
    for (const QString& body : {u"old"_s, u"middle"_s, u"new"_s}) {
        device.create(body);
    }
    device.setTrashed(device.create(u"binned"_s), true);
    {
        const RawDatabase raw(device.databasePath());
        raw.run(u"DELETE FROM notes"_s);
        raw.run(u"UPDATE profile SET projection_version = 0"_s);
    }
    device.restart();
    must(device.store().read([](StoreTransaction& store) {
        CollectionIndex index(store.sql);
        const auto first = index.page(Section::All, Sorting::Modified, std::nullopt, 2);
        REQUIRE(first.size() == 2);
        CHECK(first[0].title == u"new"_s);
        const auto rest = index.page(Section::All, Sorting::Modified, first.back(), 2);
        REQUIRE(rest.size() == 1);
        CHECK(rest[0].title == u"old"_s);
        CHECK(index.overview().front().count == 3);
        CHECK(index.overview().back().count == 1);
    }));
}

TEST_CASE("A note at the limit syncs, and one past it is refused with the old text kept") {
    TwoDevices both;
    const QString largest = u"é"_s.repeated(maxNoteBytes / 2);
    both.laptop.write(both.id, largest);
    const Status refused = both.laptop.store().write(
        [&](StoreTransaction& store) { Library(store).writeBody(both.id, largest + u'x'); });
    REQUIRE_FALSE(refused);
    CHECK(refused.error().message.contains("16 MiB"_L1));
    both.fleet.settle();
    CHECK(both.phone.body(both.id) == largest);
}

TEST_CASE("Fields and kinds from a later version are kept") {
    TwoDevices both;
    const auto other = DocumentId::generate(both.fleet.random());
    const Content whiteboard{u"whiteboard"_s, QJsonObject{{u"strokes"_s, QJsonArray{1, 2}}}};
    must(both.phone.store().write([&](StoreTransaction& store) {
        Revision head = Library(store).head(both.id);
        Content content = head.content;
        content.fields->insert(u"colour"_s, u"green"_s);
        Document(store, both.id).commit({head}, content);
        Document(store, other).commit({}, whiteboard);
    }));
    both.laptop.write(both.id, u"edited meanwhile"_s);
    both.fleet.settle();
    both.laptop.write(both.id, u"and again"_s);
    both.fleet.settle();
    CHECK(both.phone.note(both.id)->fields()["colour"_L1] == u"green"_s);
    CHECK(both.laptop.bodies() == QStringList{u"and again"_s});
    CHECK(must(both.laptop.store().read([&](StoreTransaction& store) {
              return Document(store, other).head()->content;
          })) == whiteboard);
}

} // namespace
} // namespace satchel::test
