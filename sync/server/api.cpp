#include "sync/server/api.h"

#include "sync/support/json.h"

namespace satchel::server {
namespace {

Result<Answer> describeServer(Call& /*call*/) {
    return Answer{.body = {{u"service"_s, u"satchel"_s},
                           {u"version"_s, QCoreApplication::applicationVersion()},
                           {u"idempotencyKeySeconds"_s, static_cast<qint64>(api::keyLifetime.count())},
                           {u"maxBodyBytes"_s, api::maxBodyBytes},
                           {u"maxBatchOperations"_s, api::maxBatchOperations}}};
}

enum class Access { Anyone, SignedIn };

struct RouteEntry {
    QByteArrayView method;
    // Below the API's root. A final slash is followed by the argument.
    QByteArrayView path;
    Access access;
    Route route;

    bool serves(QByteArrayView requested) const {
        return path.endsWith('/') ? requested.startsWith(path) : requested == path;
    }
};

constexpr std::array routes{
    RouteEntry{"GET", "", Access::Anyone, describeServer},
    RouteEntry{"POST", "sessions", Access::Anyone, createSession},
    RouteEntry{"GET", "sessions", Access::SignedIn, listSessions},
    RouteEntry{"DELETE", "sessions/", Access::SignedIn, deleteSession},
    RouteEntry{"GET", "documents/", Access::SignedIn, getDocument},
    RouteEntry{"PUT", "documents/", Access::SignedIn, putDocument},
    RouteEntry{"POST", "batch", Access::SignedIn, postBatch},
    RouteEntry{"GET", "changes", Access::SignedIn, getChanges},
    RouteEntry{"GET", "keys", Access::SignedIn, listKeys},
    RouteEntry{"POST", "keys", Access::SignedIn, changeKeys},
    RouteEntry{"POST", "blobs", Access::SignedIn, countChunks},
    RouteEntry{"POST", "unwanted-blobs", Access::SignedIn, dropBlobs},
    RouteEntry{"GET", "blobs/", Access::SignedIn, getChunk},
    RouteEntry{"PUT", "blobs/", Access::SignedIn, putChunk},
};

std::optional<QByteArray> pathBelowRoot(const HttpRequest& request) {
    const QByteArray path = request.target.left(
        request.target.indexOf('?') < 0 ? request.target.size() : request.target.indexOf('?'));
    if (!(path + '/').startsWith(api::root)) {
        return std::nullopt;
    }
    return path.mid(static_cast<qsizetype>(qstrlen(api::root)));
}

Answer unavailable(const Error& error) {
    // The cause names the server's files, so it goes to the log alone.
    qWarning("%s", qUtf8Printable(error.message));
    return problem(Problem::Unavailable);
}

Result<Caller, Answer> authorise(Database& database, const HttpRequest& request) {
    const QByteArrayList credentials = request.headers["authorization"].simplified().split(' ');
    if (credentials.size() != 2 || credentials[0].toLower() != "bearer") {
        return problem(Problem::SignedOut);
    }
    const Token token{QString::fromLatin1(credentials[1])};
    const auto caller = database.read([&](Transaction& sql) { return Accounts(sql).authenticate(token); });
    if (!caller) {
        return unavailable(caller.error());
    }
    if (!*caller) {
        return problem(Problem::SignedOut);
    }
    const auto named = request.headers.find(api::userHeader);
    if (named != request.headers.end() &&
        canonicalUserName(QUrl::fromPercentEncoding(*named)) != (*caller)->name) {
        return problem(Problem::OtherUser);
    }
    return **caller;
}

HttpResponse refuseRoute(const std::optional<QByteArray>& path) {
    QByteArrayList methods;
    for (const RouteEntry& entry : routes) {
        if (path && entry.serves(*path)) {
            methods.append(entry.method.toByteArray());
        }
    }
    if (methods.isEmpty()) {
        return toResponse(problem(Problem::NoSuchRoute));
    }
    HttpResponse response = toResponse(problem(Problem::MethodNotAllowed));
    response.headers["allow"] = methods.join(", ");
    return response;
}

} // namespace

HttpResponse toResponse(const Answer& answer) {
    Headers headers{{"content-type", answer.status < 400 ? "application/json" : "application/problem+json"},
                    {"cache-control", "no-store"}};
    if (answer.bytes) {
        headers["content-type"] = "application/octet-stream";
        headers["x-content-type-options"] = "nosniff";
        return {answer.status, headers, *answer.bytes};
    }
    if (const QJsonValue etag = answer.body["etag"_L1]; etag.isString()) {
        headers["etag"] = quote(etag.toString());
    }
    if (answer.replayed) {
        headers["idempotent-replayed"] = "true";
    }
    if (answer.status == 401) {
        headers["www-authenticate"] = "Bearer";
    }
    if (answer.status == 503) {
        headers["retry-after"] = "5";
    }
    return {answer.status, headers, serialize(answer.body) + '\n'};
}

bool isSignIn(const HttpRequest& request) {
    return request.method == "POST" && pathBelowRoot(request) == "sessions";
}

Outcome Api::handle(Database& database, const HttpRequest& request) {
    const auto path = pathBelowRoot(request);
    const auto* entry = std::ranges::find_if(routes, [&](const RouteEntry& candidate) {
        return path && candidate.method == request.method && candidate.serves(*path);
    });
    if (entry == routes.end()) {
        return {refuseRoute(path)};
    }
    Call call{.request = request,
              .query = QUrlQuery(QUrl::fromEncoded(request.target)),
              .argument = QString::fromLatin1(path->mid(entry->path.size())),
              .database = database,
              .environment = environment_,
              .keysInUse = keysInUse_};
    if (entry->access == Access::SignedIn) {
        const auto caller = authorise(database, request);
        if (!caller) {
            return {toResponse(caller.error())};
        }
        call.caller = *caller;
    }
    const Result<Answer> answer = entry->route(call);
    return {toResponse(answer ? *answer : unavailable(answer.error())), call.committed, call.wait};
}

std::optional<HttpResponse> Api::refuseUnauthorised(Database& database, const HttpRequest& request) {
    const auto caller = authorise(database, request);
    return caller ? std::nullopt : std::optional(toResponse(caller.error()));
}

} // namespace satchel::server
