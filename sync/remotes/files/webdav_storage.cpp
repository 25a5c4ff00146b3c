#include "sync/remotes/files/webdav_storage.h"

#include "sync/remotes/base/http_replies.h"
#include "sync/remotes/files/multistatus.h"

#include <QSet>
#include <QTimer>

namespace satchel {
namespace {

using Kind = Failure::Kind;

constexpr qsizetype mostPages = 10'000;
constexpr auto entryProperties = "<resourcetype/><getcontentlength/><getlastmodified/><getetag/>";

QByteArray fileTarget(const QString& path) {
    return '/' + QUrl::toPercentEncoding(path, "/");
}

// Without the slash, nginx refuses to make it and Apache redirects.
QByteArray folderTarget(const QString& folder) {
    return folder.isEmpty() ? "/" : fileTarget(folder) + '/';
}

HttpRequest propfind(const QByteArray& target, const QByteArray& depth, const QByteArray& properties) {
    return {"PROPFIND",
            target,
            {{"depth", depth}, {"content-type", "application/xml; charset=utf-8"}},
            R"(<?xml version="1.0"?><propfind xmlns="DAV:"><prop>)" + properties + "</prop></propfind>"};
}

std::optional<DavResources> resourcesIn(const Result<HttpResponse>& response) {
    return response && response->status == 207 ? parseMultistatus(response->body) : std::nullopt;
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

struct WebDavStorage::Listing {
    // Of the page that was asked for last.
    QUrl url;
    ReplyHandler<std::optional<Directory>> handler;
    QSet<QUrl> laterPages;
    DavResources resources;
};

void WebDavStorage::list(const QString& folder, ReplyHandler<std::optional<Directory>> handler) {
    const QByteArray target = folderTarget(folder);
    const QUrl url = QUrl::fromEncoded(overHttp(account_.address).toEncoded() + target);
    listPage(std::make_shared<Listing>(Listing{url, std::move(handler)}), target);
}

void WebDavStorage::listPage(const std::shared_ptr<Listing>& listing, const QByteArray& target) {
    send(propfind(target, "1", entryProperties),
         [this, listing](const Result<HttpResponse>& response) { takePage(listing, response); });
}

void WebDavStorage::takePage(const std::shared_ptr<Listing>& listing, const Result<HttpResponse>& response) {
    auto resources = resourcesIn(response);
    if (!resources) {
        const bool isMissing = response && response->status == 404 && listing->laterPages.isEmpty();
        listing->handler(isMissing ? Reply<std::optional<Directory>>(std::optional<Directory>())
                                   : failureOf("PROPFIND", response));
        return;
    }
    std::ranges::move(*resources, std::back_inserter(listing->resources));
    auto next = nextPage(response->headers, listing->url);
    if (!next) {
        const auto entries = membersOf(listing->resources);
        listing->handler(entries ? Reply<std::optional<Directory>>(entries)
                                 : failureOf("PROPFIND", response));
        return;
    }
    // Some servers percent-encode the collection's path twice.
    if (QUrl::fromPercentEncoding(next->path().toUtf8()) == listing->url.path()) {
        next->setPath(listing->url.path(QUrl::FullyEncoded), QUrl::TolerantMode);
    }
    if (!isSameOrigin(*next, listing->url)) {
        listing->handler(failure(Kind::Blocked, Cause::NotWebDav,
                                 Message::tr("The list of files at %1 continues on another server, to which "
                                             "Satchel does not send your password.")
                                     .arg(place())));
    } else if (listing->laterPages.contains(*next) || listing->laterPages.size() >= mostPages) {
        listing->handler(failure(Kind::Blocked, Cause::NotWebDav,
                                 Message::tr("The list of files at %1 never ends.").arg(place())));
    } else {
        listing->laterPages.insert(*next);
        listing->url = *next;
        listPage(listing, next->toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveFragment));
    }
}

void WebDavStorage::get(const QString& path, ReplyHandler<std::optional<QByteArray>> handler) {
    send({"GET", fileTarget(path)}, [this, path, handler](const Result<HttpResponse>& response) {
        if (!response || (response->status != 200 && response->status != 404)) {
            handler(failureOf("GET", response));
        } else if (response->status == 404) {
            handler(std::optional<QByteArray>());
        } else if (response->headers["content-type"].contains("html")) {
            confirmFile(path, *response, handler);
        } else {
            handler(std::optional(response->body));
        }
    });
}

// rclone guesses a file's type from its first bytes. A login page has neither WebDAV nor the file's size.
void WebDavStorage::confirmFile(const QString& path, const HttpResponse& fetched,
                                const ReplyHandler<std::optional<QByteArray>>& handler) {
    send(propfind(fileTarget(path), "0", entryProperties), [=, this](const Result<HttpResponse>& response) {
        const auto resources = resourcesIn(response);
        if (resources && resources->size() == 1 && resources->front().entry.size == fetched.body.size()) {
            handler(std::optional(fetched.body));
        } else {
            handler(resources ? failureOf("GET", fetched) : failureOf("PROPFIND", response));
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

void WebDavStorage::freeSpace(std::function<void(std::optional<qint64>)> handler) {
    send(propfind(folderTarget({}), "0", "<quota-available-bytes/>"),
         [handler](const Result<HttpResponse>& response) {
             const auto resources = resourcesIn(response);
             handler(resources && !resources->empty() ? resources->front().freeBytes : std::nullopt);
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
        return noSpace(place());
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
