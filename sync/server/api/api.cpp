#include "sync/server/api/api.h"

#include "sync/server/api/json_weight.h"

namespace satchel::server {
namespace {

constexpr Duration sightingInterval = 1h;
constexpr qsizetype maxJsonValues = 2'000'000;
// Room for the names of 100,000 blobs.
constexpr qint64 listBytes = qint64{8} << 20;

Step describeServer(Call& /*call*/) {
    return Answer{.body = {{u"service"_s, u"satchel"_s},
                           {u"version"_s, QCoreApplication::applicationVersion()},
                           {u"idempotencyKeySeconds"_s, static_cast<qint64>(api::keyLifetime.count())},
                           {u"maxBodyBytes"_s, api::maxBodyBytes},
                           {u"maxBatchOperations"_s, api::maxBatchOperations}}};
}

Step checkHealth(Call& call) {
    return call.read([](Transaction& sql) {
        refuseIfMoved(sql);
        sql.value<bool>("SELECT 1 FROM users LIMIT 1");
        return Answer{.body = {{u"status"_s, u"ok"_s}}};
    });
}

enum class Access { Anyone, SignedIn };

struct RouteEntry {
    // The method, and the path below the API's root.
    std::string_view name;
    Access access;
    Route route;
    qint64 maxBodyBytes = smallBodyBytes;

    QByteArrayView method() const { return name.substr(0, name.find(' ')); }
    // The path up to its first placeholder.
    QByteArrayView stem() const { return name.substr(0, name.find('{')).substr(name.find('/') + 1); }
    bool serves(QByteArrayView path) const {
        return name.ends_with('}') ? path.startsWith(stem()) : path == stem();
    }
};

constexpr std::array routes{
    RouteEntry{"GET /", Access::Anyone, describeServer},
    RouteEntry{"GET /health", Access::Anyone, checkHealth},
    RouteEntry{"POST /sessions", Access::Anyone, createSession},
    RouteEntry{"GET /sessions", Access::SignedIn, listSessions},
    RouteEntry{"DELETE /sessions/{id}", Access::SignedIn, deleteSession},
    RouteEntry{"POST /invitations", Access::SignedIn, createInvitation},
    RouteEntry{"GET /usage", Access::SignedIn, getUsage},
    RouteEntry{"GET /documents/{id}", Access::SignedIn, getDocument},
    RouteEntry{"PUT /documents/{id}", Access::SignedIn, putDocument, api::maxBodyBytes},
    RouteEntry{"POST /batch", Access::SignedIn, postBatch, api::maxBodyBytes},
    RouteEntry{"GET /changes", Access::SignedIn, getChanges},
    RouteEntry{"GET /keys", Access::SignedIn, listKeys},
    RouteEntry{"POST /keys", Access::SignedIn, changeKeys, listBytes},
    RouteEntry{"POST /blobs", Access::SignedIn, countChunks, listBytes},
    RouteEntry{"POST /unwanted-blobs", Access::SignedIn, dropBlobs, listBytes},
    RouteEntry{"GET /blobs/{id}/{number}", Access::SignedIn, getChunk},
    RouteEntry{"PUT /blobs/{id}/{number}", Access::SignedIn, putChunk, api::maxChunkBytes},
};
// So a chunk, which is not JSON, is never counted.
static_assert(api::maxChunkBytes < maxJsonValues);

std::optional<QByteArray> pathBelowRoot(const HttpRequest& request) {
    const QByteArray path = request.target.left(
        request.target.indexOf('?') < 0 ? request.target.size() : request.target.indexOf('?'));
    if (!(path + '/').startsWith(api::root)) {
        return std::nullopt;
    }
    return path.mid(static_cast<qsizetype>(qstrlen(api::root)));
}

// HEAD is GET, whose body the connection leaves out.
const RouteEntry* findRoute(const HttpRequest& request) {
    const auto path = pathBelowRoot(request);
    const QByteArray method = request.method == "HEAD" ? "GET" : request.method;
    const auto entry = std::ranges::find_if(routes, [&](const RouteEntry& candidate) {
        return path && candidate.method() == method && candidate.serves(*path);
    });
    return entry == routes.end() ? nullptr : &*entry;
}

Result<Caller, Answer> authorise(Database& database, const HttpRequest& request) {
    const QByteArrayList credentials = request.headers["authorization"].simplified().split(' ');
    if (credentials.size() != 2 || credentials[0].toLower() != "bearer") {
        return problem(Problem::SignedOut);
    }
    const Token token{QString::fromLatin1(credentials[1])};
    const auto caller = database.lookUp([&](Transaction& sql) { return Accounts(sql).authenticate(token); });
    if (!caller) {
        return storageProblem(caller.error());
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

Answer refuseRoute(const std::optional<QByteArray>& path) {
    QByteArrayList methods;
    for (const RouteEntry& entry : routes) {
        if (path && entry.serves(*path)) {
            methods.append(entry.method().toByteArray());
        }
    }
    if (methods.isEmpty()) {
        return problem(Problem::NoSuchRoute);
    }
    Answer answer = problem(Problem::MethodNotAllowed);
    answer.headers["allow"] = methods.join(", ");
    return answer;
}

std::optional<Change> sightingOf(const Caller& caller, Time now) {
    if (std::chrono::abs(now - caller.lastSeen) < sightingInterval) {
        return std::nullopt;
    }
    return Change{caller.user, [session = caller.session, now](Transaction& sql) {
                      Accounts(sql).recordSighting(session, now);
                      return Answer{};
                  }};
}

} // namespace

RouteTraits traitsOf(const HttpRequest& request) {
    const RouteEntry* entry = findRoute(request);
    return entry == nullptr ? RouteTraits{"other"}
                            : RouteTraits{entry->name, entry->maxBodyBytes, entry->route == createSession};
}

QByteArrayList routeNames() {
    QByteArrayList names;
    for (const RouteEntry& entry : routes) {
        names.append(QByteArrayView(entry.name).toByteArray());
    }
    return names;
}

Plan Api::plan(Database& database, const HttpRequest& request, const QString& address) {
    const auto path = pathBelowRoot(request);
    const RouteEntry* entry = findRoute(request);
    if (entry == nullptr) {
        return {refuseRoute(path)};
    }
    Call call{.request = request,
              .address = address,
              .query = QUrlQuery(QUrl::fromEncoded(request.target)),
              .argument = QString::fromLatin1(path->mid(entry->stem().size())),
              .database = database,
              .environment = environment_,
              .keysInUse = keysInUse_};
    if (entry->access == Access::SignedIn) {
        const auto caller = authorise(database, request);
        if (!caller) {
            return {caller.error()};
        }
        call.caller = *caller;
    }
    if (request.body.size() > entry->maxBodyBytes) {
        return {problem(Problem::TooLarge)};
    }
    if (request.body.size() > maxJsonValues && countJsonValues(request.body) > maxJsonValues) {
        return {problem(Problem::TooLarge, u"A body holds at most %1 JSON values."_s.arg(maxJsonValues))};
    }
    Step step = entry->route(call);
    if (!call.caller) {
        return {std::move(step)};
    }
    return {std::move(step), call.wait, sightingOf(*call.caller, environment_.clock->now()),
            call.caller->user};
}

Result<UserId, Answer> Api::userOf(Database& database, const HttpRequest& request) {
    const auto caller = authorise(database, request);
    return caller ? Result<UserId, Answer>(caller->user) : caller.error();
}

} // namespace satchel::server
