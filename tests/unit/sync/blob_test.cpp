#include "app/library/attachment_files.h"
#include "sync/store/blobs.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

#include <QDir>

namespace satchel::test {
namespace {

// The laptop has attached a file of four chunks, and has sent nothing yet.
struct Attached : TwoDevices {
    static void syncAll(TestDevice& device) {
        device.sync();
        device.transfer();
    }

    static qsizetype chunkRequests(const TestDevice& device, const char* method) {
        return std::ranges::count_if(device.requests, [method](const HttpRequest& request) {
            return request.method == method && request.target.contains("/blobs/");
        });
    }

    bool isChunk(const HttpRequest& request, int number) const {
        return request.target.contains(film.blob.id.text.toLatin1() + '/' + QByteArray::number(number));
    }

    int chunksOnServer() {
        return must(fleet.serverDatabase().read(
            [](Transaction& sql) { return sql.value<int>("SELECT count(*) FROM chunks").value(); }));
    }

    QString fileOn(const TestDevice& device) const {
        return BlobFiles(device.databasePath()).path(film.blob.id);
    }

    QByteArray bytes = noise(3'500'000);
    Attachment film = laptop.attach(id, u"film.mp4"_s, bytes);
};

TEST_CASE_METHOD(Attached, "text arrives before its attachment, which shows as waiting until it follows",
                 "[api]") {
    laptop.sync();
    CHECK(laptop.status().state == SyncState::Waiting);
    syncAll(phone);
    CHECK(phone.body(id) == u"Meet at noon on Friday.\n[film.mp4](%1)\n"_s.arg(film.address()));
    CHECK(phone.status().counts.awaitedBlobs == 1);
    CHECK_FALSE(phone.bytesOf(film));

    laptop.transfer();
    syncAll(phone);
    CHECK((phone.bytesOf(film) == bytes));
    CHECK(phone.status().counts.awaitedBlobs == 0);
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(Attached, "the same bytes are sent once, whatever their name or device", "[api]") {
    syncAll(laptop);
    laptop.attach(laptop.create({}), u"copy.mp4"_s, bytes);
    phone.attach(phone.create({}), u"film.mp4"_s, bytes);
    syncAll(laptop);
    syncAll(phone);
    CHECK(chunkRequests(laptop, "PUT") == 4);
    CHECK(chunkRequests(phone, "PUT") + chunkRequests(phone, "GET") == 0);
    CHECK(phone.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(Attached, "an interrupted transfer goes on from the last whole chunk", "[api]") {
    const int stop = GENERATE(0, 2, 3);
    const bool crashes = GENERATE(false, true);
    const Network failing = [&](const HttpRequest& request, const Forward& forward) -> Result<HttpResponse> {
        const HttpResponse response = forward(request);
        if (isChunk(request, stop) && crashes) {
            throw TestDevice::Crash();
        }
        return isChunk(request, stop) ? offline()(request, forward) : response;
    };
    for (TestDevice* device : {&laptop, &phone}) {
        device->network = failing;
        syncAll(*device);
        CHECK_FALSE(phone.bytesOf(film));
        device->network = {};
        syncAll(*device);
    }
    CHECK((phone.bytesOf(film) == bytes));
    // The chunk whose reply was lost is on the server all the same.
    CHECK(chunkRequests(laptop, "PUT") == 4);
    CHECK(chunkRequests(phone, "GET") == 5);
}

TEST_CASE_METHOD(Attached, "a chunk that is altered on its way is never taken", "[api]") {
    laptop.network = [&](HttpRequest request, const Forward& forward) {
        if (isChunk(request, 1)) {
            request.body[7] = static_cast<char>(~request.body[7]);
        }
        return forward(request);
    };
    syncAll(laptop);
    CHECK(chunksOnServer() == 1);
    CHECK(laptop.status().state == SyncState::Waiting);
    laptop.network = {};
    syncAll(laptop);

    phone.network = [&](const HttpRequest& request, const Forward& forward) {
        HttpResponse response = forward(request);
        if (isChunk(request, 1)) {
            response.body[7] = static_cast<char>(~response.body[7]);
        }
        return response;
    };
    syncAll(phone);
    CHECK_FALSE(phone.bytesOf(film));
    CHECK(phone.status().lastError.contains("arrived damaged"_L1));
    phone.network = {};
    syncAll(phone);
    CHECK((phone.bytesOf(film) == bytes));
}

TEST_CASE_METHOD(Attached, "a login page in place of the server does not count as a stored chunk", "[api]") {
    laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        return request.target.contains("/blobs/")
                   ? HttpResponse{200, {{"content-type", "text/html"}}, "<html>"}
                   : forward(request);
    };
    syncAll(laptop);
    CHECK(laptop.status().counts.pending == 1);
    laptop.network = {};
    syncAll(laptop);
    CHECK(chunksOnServer() == 4);
}

TEST_CASE_METHOD(Attached, "a blob that keeps failing holds up neither text nor other blobs", "[api]") {
    laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        return isChunk(request, 0) ? HttpResponse{413} : forward(request);
    };
    syncAll(laptop);
    const Attachment larger = laptop.attach(id, u"larger.bin"_s, noise(4'000'001));
    syncAll(laptop);
    syncAll(phone);
    CHECK(phone.body(id) == laptop.body(id));
    CHECK(phone.bytesOf(larger));
    CHECK(laptop.status().lastError.contains("parts of 1 MB"_L1));
}

TEST_CASE_METHOD(Attached, "a file that was damaged on disk is not sent, and is kept aside", "[api]") {
    writeFile(fileOn(laptop), QByteArray(bytes).replace(9, 4, "oops"));
    syncAll(laptop);
    syncAll(laptop);
    CHECK(laptop.status().state == SyncState::Waiting);
    CHECK(chunksOnServer() == 0);
    CHECK(laptop.status().lastError.contains("Attach the file again"_L1));
    CHECK(QFile::exists(fileOn(laptop) + ".damaged"_L1));

    laptop.attach(id, film.name, bytes);
    syncAll(laptop);
    CHECK(laptop.status().state == SyncState::Synced);
    CHECK(chunksOnServer() == 4);
}

TEST_CASE_METHOD(Attached, "a damaged copy is never handed out, and is fetched again", "[api]") {
    syncAll(laptop);
    writeFile(fileOn(laptop), QByteArray(bytes).replace(9, 4, "oops"));
    const QTemporaryDir folder;
    const Status saved = copyOut(BlobFiles(laptop.databasePath()), film, folder.filePath(film.name));
    CHECK(saved.error().cause == Cause::Damaged);
    CHECK(QDir(folder.path()).isEmpty());

    laptop.change([&](StoreTransaction& store) { Attachments(store).fetchIfMissing(film); });
    syncAll(laptop);
    CHECK((laptop.bytesOf(film) == bytes));
}

TEST_CASE_METHOD(Attached, "a server that lost its blobs gets them again from any device", "[api]") {
    const QByteArray before = fleet.backUpServer();
    syncAll(laptop);
    syncAll(phone);
    fleet.restoreServer(before);
    phone.sync();
    syncAll(phone);

    TestDevice& tablet = fleet.addDevice(u"Tablet"_s);
    syncAll(tablet);
    CHECK((tablet.bytesOf(film) == bytes));
}

TEST_CASE_METHOD(Attached, "a server that lost a blob, and no commit, gets it again", "[api]") {
    laptop.sync();
    const QByteArray before = fleet.backUpServer();
    laptop.transfer();
    fleet.restoreServer(before);
    syncAll(laptop);
    syncAll(phone);
    CHECK((phone.bytesOf(film) == bytes));
}

TEST_CASE_METHOD(Attached,
                 "a chunk that is damaged on the server is sent again, and a lost file fetched again",
                 "[api]") {
    syncAll(laptop);
    must(fleet.serverDatabase().write([](Transaction& sql) {
        sql.run("UPDATE chunks SET bytes = ? WHERE number = 1", QByteArray(1'000'000, '\0'));
    }));
    syncAll(phone);
    CHECK_FALSE(phone.bytesOf(film));
    syncAll(laptop);
    syncAll(phone);
    CHECK((phone.bytesOf(film) == bytes));

    REQUIRE(QFile::remove(fileOn(phone)));
    syncAll(phone);
    CHECK((phone.bytesOf(film) == bytes));
}

TEST_CASE_METHOD(Attached, "an empty file travels too", "[api]") {
    const Attachment empty = laptop.attach(id, u"empty"_s, {});
    syncAll(laptop);
    syncAll(phone);
    CHECK(phone.bytesOf(empty) == QByteArray());
}

TEST_CASE_METHOD(Attached, "a file stays while a note or a kept version refers to it", "[api]") {
    const auto passAYear = [&] {
        for (int month = 0; month < 12; ++month) {
            fleet.advanceClocks(std::chrono::days(31));
            must(ageHistories(laptop.store()));
            must(cleanUpBlobs(laptop.store()));
        }
    };
    syncAll(laptop);
    fleet.advanceClocks(std::chrono::days(40));
    laptop.write(id, u"No link any more."_s);
    syncAll(laptop);
    passAYear();
    REQUIRE(laptop.history(id).join(u' ').contains(film.address()));
    CHECK(laptop.bytesOf(film));

    laptop.setTrashed(id, true);
    laptop.emptyTrash();
    syncAll(laptop);
    must(cleanUpBlobs(laptop.store()));
    CHECK(laptop.bytesOf(film));
    passAYear();
    CHECK_FALSE(laptop.bytesOf(film));
}

TEST_CASE_METHOD(Attached, "the server drops only unused blobs, and restoring a version brings one back",
                 "[api]") {
    const auto sweep = [&](Duration after = std::chrono::days(90) + 1h) {
        fleet.advanceClocks(after);
        fleet.sweepServer();
    };
    const QString linked = laptop.body(id);
    syncAll(laptop);
    sweep();
    CHECK(chunksOnServer() == 4);

    laptop.write(id, u"No link any more."_s);
    syncAll(laptop);
    sweep(std::chrono::days(89));
    CHECK(chunksOnServer() == 4);
    sweep(25h);
    CHECK(chunksOnServer() == 0);

    laptop.write(id, linked);
    syncAll(laptop);
    syncAll(phone);
    CHECK((phone.bytesOf(film) == bytes));
}

TEST_CASE_METHOD(Attached, "another user neither reads nor detects a blob", "[api]") {
    syncAll(laptop);
    const Headers headers{{"authorization", "Bearer " + fleet.issueToken(u"bob"_s).text.toLatin1()}};
    const QByteArray name = film.blob.id.text.toLatin1();
    CHECK(fleet.handle({"GET", "/api/v1/blobs/" + name + "/0", headers}).status == 404);
    CHECK(
        fleet.handle({"POST", "/api/v1/blobs", headers, R"({"blobs":[")" + name + R"("]})"}).body.trimmed() ==
        R"({"chunks":{")" + name + R"(":0}})");
}

TEST_CASE_METHOD(Attached, "the server refuses a chunk that is too large or wrongly named", "[api]") {
    const auto put = [&](const QByteArray& name, const QByteArray& chunk) {
        return fleet
            .handle({"PUT",
                     "/api/v1/blobs/" + name + "?sha256=" + chunkDigest(chunk),
                     {{"authorization", "Bearer " + laptop.token.text.toLatin1()}},
                     chunk})
            .status;
    };
    CHECK(put("a/255", noise(api::maxChunkBytes)) == 200);
    CHECK(put("a/0", noise(api::maxChunkBytes + 1)) == 413);
    for (const char* name : {"a/256", "a/-1", "a", "a.b/0", "a/0/0"}) {
        CHECK(put(name, "x") == 400);
    }
}

TEST_CASE("a draft that is finished twice keeps its bytes", "[api]") {
    const QTemporaryDir folder;
    BlobDraft draft{BlobFiles(folder.filePath(u"satchel.db"_s))};
    must(draft.append("bytes"));
    must(draft.finish());
    must(draft.finish());
    CHECK(readFile(draft.path()) == "bytes");
}

TEST_CASE("a record cannot name a file outside the folder", "[api]") {
    const auto blobOf = [](const QString& hash, qint64 size) {
        return Attachment::blobOf({Attachment::kind, QJsonObject{{u"sha256"_s, hash}, {u"size"_s, size}}});
    };
    CHECK(blobOf(QString(64, u'a'), maxBlobBytes));
    CHECK_FALSE(blobOf(QString(64, u'a'), maxBlobBytes + 1));
    CHECK_FALSE(blobOf(u"../"_s + QString(61, u'a'), 1));
}

} // namespace
} // namespace satchel::test
