#include "sync/server/http/web_app.h"

#include "sync/support/result.h"

#include <QRegularExpression>
#include <QResource>

namespace satchel::server {
namespace {

// Scripts, styles and requests stay on this origin, and the browser takes no string as markup or script.
constexpr auto contentPolicy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob: data:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types satchel";

QByteArray mediaTypeOf(const QString& suffix) {
    static const QMap<QString, QByteArray> types{{u"css"_s, "text/css; charset=utf-8"},
                                                 {u"html"_s, "text/html; charset=utf-8"},
                                                 {u"js"_s, "text/javascript; charset=utf-8"},
                                                 {u"json"_s, "application/manifest+json"},
                                                 {u"png"_s, "image/png"},
                                                 {u"svg"_s, "image/svg+xml"},
                                                 {u"txt"_s, "text/plain; charset=utf-8"},
                                                 {u"wasm"_s, "application/wasm"}};
    return types[suffix];
}

} // namespace

std::optional<HttpResponse> webAppFile(const HttpRequest& request) {
    static const QRegularExpression fileName(uR"(\A/(\w+(?<hash>-\w+)?\.(?<suffix>\w+))\z)"_s);
    const QString path = QString::fromLatin1(request.target).section(u'?', 0, 0);
    const auto name = fileName.match(path == u'/' ? u"/index.html"_s : path);
    if (!name.hasMatch() || (request.method != "GET" && request.method != "HEAD")) {
        return std::nullopt;
    }
    const QResource file(":/web"_L1 + name.captured());
    if (!file.isValid()) {
        return std::nullopt;
    }
    HttpResponse response{
        200,
        {{"content-type", mediaTypeOf(name.captured(u"suffix"))},
         {"cache-control", name.hasCaptured(u"hash") ? "public, max-age=31536000, immutable" : "no-cache"},
         {"content-security-policy", contentPolicy},
         {"cross-origin-opener-policy", "same-origin"},
         {"referrer-policy", "no-referrer"},
         {"vary", "accept-encoding"},
         {"x-content-type-options", "nosniff"}}};
    if (file.compressionAlgorithm() == QResource::ZlibCompression &&
        request.headers["accept-encoding"].contains("deflate")) {
        // After its length, a resource is compressed as HTTP's "deflate" is.
        constexpr qsizetype lengthBytes = 4;
        response.headers["content-encoding"] = "deflate";
        response.body = QByteArrayView(file.data(), file.size()).sliced(lengthBytes).toByteArray();
    } else {
        response.body = file.uncompressedData();
    }
    return response;
}

} // namespace satchel::server
