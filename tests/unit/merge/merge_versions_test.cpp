#include "app/service/note_kinds.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

// Merges a note's text by line and word alone, as Satchel 0.1.0 does, and under that version's number.
class ReleasedKinds final : public DocumentKinds {
public:
    const Sealing& sealing() const override { return now_.sealing(); }
    std::optional<Content> merge(const std::optional<Content>& ancestor, const Content& mine,
                                 const Content& theirs) const override {
        const auto body =
            mergeExcerpt(textOf(ancestor.value()).body, textOf(mine).body, textOf(theirs).body).text();
        const auto withBody = [&body](Content content) {
            content.fields->insert(Note::bodyField, QString::fromStdU16String(*body));
            return content;
        };
        return body ? now_.merge(withBody(*ancestor), withBody(mine), withBody(theirs)) : std::nullopt;
    }
    int mergeVersion() const override { return 2; }

    bool differVisibly(const Content& one, const Content& other) const override {
        return now_.differVisibly(one, other);
    }
    bool removesMuch(const Content& before, const Content& after) const override {
        return now_.removesMuch(before, after);
    }
    std::optional<Blob> blobOf(const Content& content) const override { return now_.blobOf(content); }
    std::vector<DocumentId> recordsUsedBy(const Content& content) const override {
        return now_.recordsUsedBy(content);
    }
    int projectionVersion() const override { return now_.projectionVersion(); }
    void resetProjection(Transaction& sql) const override { now_.resetProjection(sql); }
    void project(Transaction& sql, const DocumentId& id, const std::optional<Content>& former,
                 const Content& content) const override {
        now_.project(sql, id, former, content);
    }
    void finishProjection(StoreTransaction& store, Effort effort) const override {
        now_.finishProjection(store, effort);
    }

private:
    const DocumentKinds& now_ = noteKinds();
};

TEST_CASE("Two devices that both start the same empty note keep both texts") {
    TwoDevices both({}, GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.laptop.write(both.id, u"ran 5 km"_s);
    both.phone.write(both.id, u"rang the bank"_s);
    both.fleet.settle();
    CHECK(both.laptop.body(both.id) == u"ran 5 km\n\nrang the bank"_s);
    CHECK(both.phone.body(both.id) == u"ran 5 km\n\nrang the bank"_s);
}

// Each writes before it has seen what the other wrote, as through a folder that is slow to sync.
void syncCrosswise(MemoryDav& dav, TestDevice& first, TestDevice& second) {
    const QStringList known = dav.batches();
    first.sync();
    std::map<QString, QByteArray> underWay;
    for (const QString& path : dav.batches()) {
        if (!known.contains(path)) {
            underWay[path] = dav.take(path);
        }
    }
    second.sync();
    for (const auto& [path, bytes] : underWay) {
        dav.write(path, bytes);
    }
}

TEST_CASE("A released device and this one settle on this one's merge, where theirs differ") {
    const ReleasedKinds released;
    // The revisions' ids, and so their order, differ from seed to seed.
    Fleet fleet(GENERATE(range(1U, 9U)), RemoteKind::WebDav);
    TestDevice& newer = fleet.addDevice(u"Newer"_s);
    TestDevice& older = fleet.addDevice(u"Older"_s);
    older.restartWith(released);
    const DocumentId id = newer.create(u"1. a\n2. b"_s);
    fleet.settle();
    newer.write(id, u"1. a\n2. b\n3. c"_s);
    older.write(id, u"1. a\n2. b\n3. d"_s);
    syncCrosswise(fleet.dav(), newer, older);
    syncCrosswise(fleet.dav(), newer, older);
    REQUIRE(newer.body(id) == u"1. a\n2. b\n3. c\n4. d"_s);
    REQUIRE(older.body(id) == u"1. a\n2. b\n3. c\n3. d"_s);

    for (int round = 0; round < 3; ++round) {
        syncCrosswise(fleet.dav(), newer, older);
        CHECK(newer.body(id) == u"1. a\n2. b\n3. c\n4. d"_s);
        CHECK(older.body(id) == newer.body(id));
    }
    const QStringList batches = fleet.dav().batches();
    syncCrosswise(fleet.dav(), newer, older);
    CHECK(fleet.dav().batches() == batches);
}

} // namespace
} // namespace satchel::test
