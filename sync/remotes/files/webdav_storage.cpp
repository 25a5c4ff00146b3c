#include "sync/remotes/files/webdav_storage.h"

#include "sync/remotes/files/multistatus.h"
#include "sync/remotes/http_replies.h"

#include <QTimer>

namespace satchel {
namespace {

using Kind = Failure::Kind;

QByteArray fileTarget(const QString& path) {
    return '/' + QUrl::toPercentEncoding(path, "/");
}

// Without the slash, nginx refuses to make it and Apache redirects.
QByteArray folderTarget(const QString& folder) {
    return folder.isEmpty() ? "/" : fileTarget(folder) + '/';
}

Failure failure(Kind kind, Cause cause, const QString& message) {
    return {.kind = kind, .message = message, .origin = Error{cause, message}};
}

Failure unauthorised(const HttpResponse& response) {
    const QByteArray challenge = response.headers["www-authenticate"].toLower();
    return failure(Kind::SignedOut, Cause::WrongPassword,
                   challenge.isEmpty() || challenge.contains("basic")
                       ? Message::tr("The server does not accept this user name and password. With "
                                     "two-factor sign-in, use an app password.")
                       : Message::tr("The server does not offer Basic authentication, which is the only kind "
                                     "that Satchel speaks."));
}

} // namespace

QUrl overHttp(QUrl address) {
    address.setScheme(address.scheme().replace("dav"_L1, "http"_L1));
    return address;
}

WebDavStorage::WebDavStorage(std::unique_ptr<Transport> transport, Account account, Token password,
                             const Clock& clock)
    : transport_(std::move(transport)), account_(std::move(account)), password_(std::move(password)),
      clock_(clock) {}

void WebDavStorage::send(HttpRequest request, Transport::Handler handler) {
    if (!account_.user.isEmpty()) {
        request.headers["authorization"] =
            "Basic " + (account_.user + u':' + password_.text).toUtf8().toBase64();
    }
    request.headers["cache-control"] = "no-cache";
    transport_->send(request, stallLimit, std::move(handler));
}

void WebDavStorage::list(const QString& folder, ReplyHandler<std::optional<Directory>> handler) {
    const HttpRequest request{
        "PROPFIND",
        folderTarget(folder),
        {{"depth", "1"}, {"content-type", "application/xml; charset=utf-8"}},
        R"(<?xml version="1.0"?><propfind xmlns="DAV:"><prop><resourcetype/><getcontentlength/>)"
        "<getlastmodified/><getetag/></prop></propfind>"};
    send(request, [this, handler](const Result<HttpResponse>& response) {
        const auto entries =
            response && response->status == 207 ? parseMultistatus(response->body) : std::nullopt;
        if (entries || (response && response->status == 404)) {
            handler(entries);
        } else {
            handler(failureOf("PROPFIND", response));
        }
    });
}

void WebDavStorage::get(const QString& path, ReplyHandler<std::optional<QByteArray>> handler) {
    send({"GET", fileTarget(path)}, [this, handler](const Result<HttpResponse>& response) {
        if (response && response->status == 200 && !response->headers["content-type"].contains("html")) {
            handler(std::optional(response->body));
        } else if (response && response->status == 404) {
            handler(std::optional<QByteArray>());
        } else {
            handler(failureOf("GET", response));
        }
    });
}

void WebDavStorage::put(const QString& path, const QByteArray& bytes, ReplyHandler<Done> handler) {
    change({"PUT", fileTarget(path), {{"content-type", "application/octet-stream"}}, bytes}, {200, 201, 204},
           handler);
}

void WebDavStorage::move(const QString& from, const QString& to, ReplyHandler<Done> handler) {
    const QByteArray destination = overHttp(account_.address).toEncoded() + fileTarget(to);
    change({"MOVE", fileTarget(from), {{"destination", destination}, {"overwrite", "F"}}}, {201, 204},
           handler);
}

void WebDavStorage::remove(const QString& path, ReplyHandler<Done> handler) {
    change({"DELETE", fileTarget(path)}, {200, 202, 204, 404}, handler);
}

void WebDavStorage::makeFolder(const QString& folder, ReplyHandler<Done> handler) {
    change({"MKCOL", folderTarget(folder)}, {201, 405}, handler);
}

void WebDavStorage::change(const HttpRequest& request, const std::vector<int>& statuses,
                           const ReplyHandler<Done>& handler) {
    send(request, [this, statuses, handler, method = request.method](const Result<HttpResponse>& response) {
        // A network's login page answers everything with 200.
        const bool isDone = response && std::ranges::count(statuses, response->status) > 0 &&
                            (response->status != 200 || !isWebPage(*response));
        handler(isDone ? Reply<Done>(Done{}) : failureOf(method, response));
    });
}

void WebDavStorage::waitForChange(std::function<void()> changed) {
    QTimer::singleShot(storagePollInterval, &listener_, std::move(changed));
}

Failure WebDavStorage::failureOf(const QByteArray& method, const Result<HttpResponse>& response) const {
    if (!response) {
        return unanswered(response.error());
    }
    Failure explained = explain(method, *response);
    explained.retryAfter = retryAfter(response->headers, clock_.now());
    return explained;
}

Failure WebDavStorage::explain(const QByteArray& method, const HttpResponse& response) const {
    const int status = response.status;
    const bool isWrite = method != "GET" && method != "PROPFIND";
    if (status == 401) {
        return unauthorised(response);
    }
    if (status == 413) {
        return {Kind::BatchTooLarge, tooLargeForServer()};
    }
    if (status == 507) {
        return failure(Kind::Blocked, Cause::Storage,
                       Message::tr("There is no space left at %1.").arg(place()));
    }
    if (isWrite && (status == 403 || status == 405)) {
        return failure(
            Kind::Blocked, Cause::Storage,
            Message::tr("%1 is read-only for this user (%2).").arg(place(), QString::number(status)));
    }
    if (status == 403) {
        return failure(Kind::Blocked, Cause::NotWebDav,
                       Message::tr("This user may not read %1.").arg(place()));
    }
    if (method == "MKCOL" && (status == 404 || status == 409)) {
        return failure(Kind::Blocked, Cause::NoFolder,
                       Message::tr("%1 cannot be made, since the folder above it is missing.").arg(place()));
    }
    if (isWrite && status == 500) {
        // Apache and nginx say no more than this when their own disk refuses.
        return failure(
            Kind::Blocked, Cause::Storage,
            Message::tr("The server could not write to %1 (500). It may be full or read-only.").arg(place()));
    }
    if (status / 100 == 2 || (method == "PROPFIND" && (status == 400 || status == 405 || status == 501))) {
        return failure(Kind::Unknown, Cause::NotWebDav,
                       Message::tr("What answers at %1 is not WebDAV (%2). Check the address, or sign in to "
                                   "the network if it asks for that.")
                           .arg(place(), QString::number(status)));
    }
    return {Kind::Unknown, explainStatus(status)};
}

} // namespace satchel
