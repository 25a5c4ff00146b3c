#pragma once

#include "sync/remotes/base/transport.h"
#include "sync/remotes/files/file_storage.h"

namespace satchel {

// The http or https address of a dav or davs one.
QUrl overHttp(QUrl address);

// A WebDAV collection, with Basic authentication.
class WebDavStorage final : public FileStorage {
public:
    // `transport` leads to the account's collection.
    WebDavStorage(std::unique_ptr<Transport> transport, Account account, Token password, const Clock& clock);

    bool isLocal() const override { return false; }
    QString place() const override { return account_.place(); }
    void list(const QString& folder, ReplyHandler<std::optional<Directory>> handler) override;
    void get(const QString& path, ReplyHandler<std::optional<QByteArray>> handler) override;
    void put(const QString& path, const QByteArray& bytes, ReplyHandler<Done> handler) override;
    void move(const QString& from, const QString& to, ReplyHandler<Done> handler) override;
    void remove(const QString& path, ReplyHandler<Done> handler) override;
    void makeFolder(const QString& folder, ReplyHandler<Done> handler) override;
    void freeSpace(std::function<void(std::optional<qint64>)> handler) override;
    void waitForChange(std::function<void()> changed) override;

private:
    struct Listing;

    void send(HttpRequest request, Transport::Handler handler);
    void listPage(const std::shared_ptr<Listing>& listing, const QByteArray& target);
    void takePage(const std::shared_ptr<Listing>& listing, const Result<HttpResponse>& response);
    // Hands on a file that came labelled as HTML, unless it is a network's login page.
    void confirmFile(const QString& path, const HttpResponse& fetched,
                     const ReplyHandler<std::optional<QByteArray>>& handler);
    // Succeeds on one of these statuses.
    void change(const HttpRequest& request, const std::vector<int>& statuses,
                const ReplyHandler<Done>& handler);
    Failure failureOf(const QByteArray& method, const Result<HttpResponse>& response) const;
    Failure explain(const QByteArray& method, const HttpResponse& response) const;

    std::unique_ptr<Transport> transport_;
    Account account_;
    Token password_;
    const Clock& clock_;
    QObject listener_;
};

} // namespace satchel
