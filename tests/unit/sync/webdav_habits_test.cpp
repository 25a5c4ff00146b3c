#include "tests/support/catch.h"
#include "tests/support/fleet.h"

#include <QUrlQuery>

namespace satchel::test {
namespace {

void syncWithAttachments(TestDevice& device) {
    device.sync();
    device.transfer();
}

struct Paging {
    // Gives the Link header, from the collection's path and the next page's number.
    std::function<QString(const QString&, int)> link;
    bool repeatsCollection = true;

    // Lists two members at a time.
    Result<HttpResponse> operator()(const HttpRequest& request, const Forward& forward) const {
        HttpResponse response = forward(request);
        if (response.status != 207) {
            return response;
        }
        const QUrl url = QUrl::fromEncoded(request.target);
        const int page = QUrlQuery(url).queryItemValue(u"mk"_s).toInt();
        const QStringList parts =
            QString::fromUtf8(response.body).remove("</multistatus>"_L1).split(u"<response>"_s);
        QStringList shown{parts[0]};
        if (page == 0 || repeatsCollection) {
            shown += parts[1];
        }
        shown += parts.mid(2 + (2 * page), 2);
        response.body = shown.join("<response>"_L1).toUtf8() + "</multistatus>";
        if (4 + (2 * page) < parts.size()) {
            response.headers["link"] = link(url.path(), page + 1).toUtf8();
        }
        return response;
    }
};

// More notes and chunks than a page holds, which the phone has not seen.
struct Crowded : TwoDevicesWithFiles {
    Crowded() {
        for (int note = 0; note < 5; ++note) {
            laptop.create(QString::number(note));
            laptop.sync();
        }
        syncWithAttachments(laptop);
    }

    Attachment film = laptop.attach(id, u"film.mp4"_s, noise(4'100'000));
};

TEST_CASE_METHOD(Crowded, "A listing that comes in pages is read to its end") {
    const QString form = GENERATE(
        uR"(<https://notes.example.com%1?mk=%2>; rel="next")"_s, u"<%1?mk=%2>;rel=next"_s,
        uR"(</a,b>; rel="prev"; title="x, rel=next", <https://NOTES.example.com:443%1?mk=%2>; REL="last next")"_s);
    phone.network = Paging{[form](const QString& path, int page) { return form.arg(path).arg(page); },
                           GENERATE(true, false)};
    syncWithAttachments(phone);
    CHECK(phone.bodies() == laptop.bodies());
    CHECK((phone.bytesOf(film) == noise(4'100'000)));
    CHECK(phone.status().state == SyncState::Synced);
    CHECK(phone.writes().empty());
}

TEST_CASE_METHOD(Crowded, "A listing that cannot be read to its end is never taken for the whole") {
    const auto [address, words] = GENERATE(table<const char*, const char*>({
        {"https://elsewhere.example.com/?mk=1", "another server"},
        {"http://notes.example.com/?mk=1", "another server"},
        {"https://notes.example.com:8443/?mk=1", "another server"},
        {"//elsewhere.example.com/?mk=1", "another server"},
        {"/?mk=1", "never ends"},
        {"/gone/?mk=1", "404"},
    }));
    phone.network = Paging{[next = QLatin1StringView(address)](const QString& /*path*/, int /*page*/) {
        return u"<%1>; rel=next"_s.arg(next);
    }};
    CHECK(phone.sync().error.contains(QLatin1StringView(words)));
    CHECK(phone.writes().empty());
    for (const HttpRequest& request : phone.requests) {
        CHECK((request.target == "/" || request.target.startsWith("https://notes.example.com/")));
    }
}

TEST_CASE_METHOD(Crowded, "A listing that says that it was cut short is refused") {
    phone.network = [](const HttpRequest& request, const Forward& forward) {
        HttpResponse response = forward(request);
        response.body.replace("</multistatus>", "<response><href>/</href><status>HTTP/1.1 507 Insufficient "
                                                "Storage</status></response></multistatus>");
        return response;
    };
    CHECK(phone.sync().lastOutcome == SyncOutcome::Failed);
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "A file that the server labels as HTML arrives, and is mended if damaged") {
    const QByteArray page =
        GENERATE(QByteArray("<html><p>A saved page</p></html>"), QByteArray("<!-- a drawing -->"));
    const Attachment file = laptop.attach(id, u"page.html"_s, page);
    syncWithAttachments(laptop);
    phone.network = laptop.network = [](const HttpRequest& request, const Forward& forward) {
        HttpResponse response = forward(request);
        if (request.method == "GET" && response.body.startsWith('<')) {
            response.headers["content-type"] = "text/html; charset=utf-8";
        }
        return response;
    };
    if (GENERATE(false, true)) {
        dav.rot(dav.paths(u"blobs/"_s).front());
        syncWithAttachments(phone);
        syncWithAttachments(laptop);
    }
    syncWithAttachments(phone);
    CHECK(phone.bytesOf(file) == page);
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "A login page in place of a chunk is not taken for damage") {
    const Attachment file = laptop.attach(id, u"a.bin"_s, noise(500));
    syncWithAttachments(laptop);
    phone.sync();
    phone.network = [](const HttpRequest& request, const Forward& forward) {
        return request.method == "GET"
                   ? HttpResponse{200, {{"content-type", "text/html"}}, "<html>Welcome</html>"}
                   : forward(request);
    };
    phone.transfer();
    CHECK_FALSE(phone.bytesOf(file));
    CHECK(phone.status().lastError.contains("sign in to the network"_L1));
    CHECK(phone.writes().empty());
}

} // namespace
} // namespace satchel::test
