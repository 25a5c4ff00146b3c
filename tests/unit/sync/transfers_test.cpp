#include "app/account/waiting_attachments.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

void syncAll(TestDevice& device) {
    device.sync();
    device.transfer();
}

bool sendsChunk(const HttpRequest& request) {
    return request.method == "PUT" && request.body.size() >= Blob::chunkBytes;
}

QString failureOn(TestDevice& device) {
    return device.change([](StoreTransaction& store) {
        return attachmentFailure(store, storedStatus(store)).value_or(QString());
    });
}

// Its remote is a Satchel server or WebDAV, which can be given a quota.
struct Limited : TwoDevices {
    explicit Limited(RemoteKind kind) : TwoDevices(u"Meet at noon on Friday.\n"_s, kind) {}

    qint64 used() {
        return fleet.dav().size() + must(fleet.serverDatabase().read([](Transaction& sql) {
                   return sql.value<qint64>("SELECT used_bytes FROM users").value();
               }));
    }

    void setQuota(qint64 bytes) {
        if (fleet.kind() == RemoteKind::Server) {
            must(fleet.serverDatabase().write(
                [bytes](Transaction& sql) { server::Accounts(sql).setQuota(u"ada"_s, bytes); }));
            return;
        }
        laptop.network = [this, bytes](const HttpRequest& request, const Forward& forward) {
            if (request.method == "PUT" && used() + request.body.size() > bytes) {
                return HttpResponse{507};
            }
            HttpResponse response = forward(request);
            if (request.body.contains("quota-available-bytes")) {
                response.body.replace("<prop>", "<prop><quota-available-bytes>" +
                                                    QByteArray::number(bytes - used()) +
                                                    "</quota-available-bytes>");
            }
            return response;
        };
    }
};

TEST_CASE("A small attachment overtakes a large one that has begun", "[api]") {
    TwoDevices both({}, GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const Attachment large = both.laptop.attach(both.id, u"film.mp4"_s, noise(3'500'000));
    std::optional<Attachment> small;
    std::vector<qsizetype> sent;
    both.laptop.sync();
    both.laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        if (sendsChunk(request) && !small) {
            small = both.laptop.attach(both.id, u"note.txt"_s, noise(10));
        }
        if (request.method == "PUT") {
            sent.push_back(request.body.size());
        }
        return forward(request);
    };
    both.laptop.transfer();
    CHECK(sent == std::vector<qsizetype>{1'000'000, 10, 1'000'000, 1'000'000, 500'000});

    both.laptop.network = {};
    both.phone.sync();
    std::vector<qsizetype> fetched;
    both.phone.network = [&](const HttpRequest& request, const Forward& forward) {
        HttpResponse response = forward(request);
        if (request.method == "GET" && request.target.contains("blobs/")) {
            fetched.push_back(response.body.size());
            if (fetched.size() == 1) {
                both.fleet.settle();
            }
        }
        return response;
    };
    both.phone.transfer();
    CHECK(fetched == sent);
    CHECK((both.phone.bytesOf(large) == noise(3'500'000)));
    CHECK(both.phone.bytesOf(small.value()) == noise(10));
}

TEST_CASE("A refused attachment is named, and the others go on in both directions", "[api]") {
    TwoDevices both({}, GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const Attachment theirs = both.phone.attach(both.phone.create({}), u"theirs.bin"_s, noise(700));
    syncAll(both.phone);
    both.laptop.attach(both.id, u"refused.exe"_s, "MZ");
    const Attachment other = both.laptop.attach(both.id, u"other.bin"_s, noise(900));
    both.laptop.network = [](const HttpRequest& request, const Forward& forward) {
        return request.body == "MZ" ? HttpResponse{415} : forward(request);
    };
    syncAll(both.laptop);
    syncAll(both.phone);
    CHECK(both.laptop.bytesOf(theirs));
    CHECK(both.phone.bytesOf(other));
    CHECK(failureOn(both.laptop) ==
          u"The attachment “refused.exe” could not be sent. The server, or a proxy on "
          "the way, answered with error 415."_s);
    const auto awaited =
        both.phone.change([](StoreTransaction& store) { return waitingAttachments(store, 9); });
    REQUIRE(awaited.size() == 1);
    CHECK(describe(awaited.front()).contains(u"“refused.exe” is not whole on the remote"_s));
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "A remote that refuses every attachment is not sent them all") {
    for (int file = 1; file <= 20; ++file) {
        laptop.attach(id, u"%1.bin"_s.arg(file), noise(file));
    }
    laptop.sync();
    laptop.requests.clear();
    laptop.network = [](const HttpRequest& request, const Forward& forward) {
        return request.method == "PUT" ? HttpResponse{507} : forward(request);
    };
    laptop.transfer();
    CHECK(std::ranges::count(laptop.requests, "PUT", &HttpRequest::method) == 5);
    CHECK(laptop.status().counts.failedBlobs == 20);

    laptop.network = {};
    syncAll(laptop);
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE("An attachment that cannot fit takes no room from notes and smaller ones", "[api]") {
    Limited both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.setQuota(2'100'000);
    both.laptop.attach(both.id, u"film.mp4"_s, noise(3'000'000));
    syncAll(both.laptop);
    CHECK(both.used() < 10'000);
    CHECK(failureOn(both.laptop).contains("film.mp4"_L1));
    CHECK(failureOn(both.laptop).contains("space"_L1));

    const Attachment small = both.laptop.attach(both.id, u"photo.jpg"_s, noise(1'500'000));
    syncAll(both.laptop);
    syncAll(both.phone);
    CHECK(both.phone.bytesOf(small));
}

TEST_CASE("A damaged chunk is replaced in the next round of a device that has the file", "[api]") {
    TwoDevices both({}, GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    if (GENERATE(false, true)) {
        must(both.laptop.encrypt());
        both.laptop.sync();
        both.phone.sync();
        must(both.phone.encrypt());
    }
    const Attachment file = both.laptop.attach(both.id, u"film.mp4"_s, noise(2'500'000));
    syncAll(both.laptop);
    MemoryDav& dav = both.fleet.dav();
    if (both.fleet.kind() == RemoteKind::WebDav) {
        dav.rot(dav.paths(u"blobs/"_s).front());
    }
    must(both.fleet.serverDatabase().write(
        [](Transaction& sql) { sql.run("UPDATE chunks SET bytes = ? WHERE number = 0", noise(1'000'040)); }));
    syncAll(both.phone);
    CHECK(failureOn(both.phone).contains("film.mp4"_L1));
    CHECK(failureOn(both.phone).contains("damaged"_L1));

    both.laptop.write(both.id, u"Edited meanwhile. "_s + both.laptop.body(both.id));
    syncAll(both.laptop);
    syncAll(both.phone);
    CHECK((both.phone.bytesOf(file) == noise(2'500'000)));
    CHECK(both.phone.body(both.id) == both.laptop.body(both.id));
    CHECK(dav.paths(u"blobs/"_s).size() == (both.fleet.kind() == RemoteKind::WebDav ? 3 : 0));
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "A damaged chunk on a read-only remote holds up no other attachment") {
    laptop.attach(id, u"damaged.bin"_s, noise(10));
    const Attachment sound = laptop.attach(id, u"sound.bin"_s, noise(20));
    syncAll(laptop);
    dav.write(dav.paths(u"-0-10-"_s).front(), GENERATE(QByteArray(10, 0), QByteArray(3, 0)));
    phone.network = answeringWrites({403});
    syncAll(phone);
    CHECK(phone.bytesOf(sound) == noise(20));
    CHECK(phone.status().counts.awaitedBlobs == 1);
}

TEST_CASE("Encryption is turned on at 85% of a quota, and leaves nothing plain", "[api]") {
    Limited both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    for (int note = 0; note < 105; ++note) {
        both.laptop.create(u"private %1 "_s.arg(note).repeated(80));
        if (note % 10 == 0) {
            both.laptop.sync();
        }
    }
    std::vector<Attachment> files;
    for (int file = GENERATE(0, 12); file > 0; --file) {
        files.push_back(both.laptop.attach(both.id, u"scan.bin"_s, "private" + noise(50'000 + file)));
    }
    syncAll(both.laptop);
    both.setQuota(both.used() * 100 / 85);

    must(both.laptop.encrypt());
    syncAll(both.laptop);
    CHECK(both.laptop.status().lastError == QString());
    CHECK(both.laptop.status().state == SyncState::Synced);
    CHECK_FALSE(both.fleet.dav().holds("private"));
    const int plain = must(both.fleet.serverDatabase().read([](Transaction& sql) {
        return static_cast<int>(std::ranges::count_if(
            sql.column<QByteArray>("SELECT envelope FROM documents UNION ALL SELECT bytes FROM chunks"),
            [](const QByteArray& stored) { return stored.contains("private"); }));
    }));
    CHECK(plain == 0);

    both.phone.sync();
    must(both.phone.encrypt());
    syncAll(both.phone);
    CHECK(both.phone.bodies() == both.laptop.bodies());
    CHECK(std::ranges::all_of(files,
                              [&](const Attachment& file) { return both.phone.bytesOf(file).has_value(); }));

    // The quota is none the weaker for it.
    both.laptop.create(QString(300'000, u'x'));
    both.laptop.sync();
    CHECK(both.laptop.status().counts.pending == 1);
}

} // namespace
} // namespace satchel::test
