// The only file that includes Beast and Asio, which are slow to compile.
#include "sync/server/http_server.h"

#include "sync/server/api.h"
#include "sync/server/chunks.h"
#include "sync/server/worker_pool.h"

#include <QLocale>

#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>

namespace satchel::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;
using beast::error_code;

constexpr int syncThreads = 4;
constexpr Duration idleLimit = 60s;
constexpr Duration stallLimit = 20s;
constexpr Duration lingerLimit = 5s;
constexpr Duration sweepInterval = 1h;
constexpr uint32_t maxHeaderBytes = 16 << 10;
// A larger body is read only after its token has been checked.
constexpr uint64_t maxAnonymousBodyBytes = 64 << 10;

// Wakes long-polls. Used on the I/O thread alone.
class FeedWaiters {
public:
    bool hasPassed(const FeedEnd& end) const {
        const auto latest = latest_.find(end.user);
        return latest != latest_.end() && latest->second > end.sequence;
    }
    void add(UserId user, asio::steady_timer& timer) { waiting_[user].insert(&timer); }
    void remove(UserId user, asio::steady_timer& timer) { waiting_[user].erase(&timer); }

    void announce(const FeedEnd& end) {
        if (qint64& latest = latest_[end.user]; latest < end.sequence) {
            latest = end.sequence;
            for (asio::steady_timer* timer : waiting_[end.user]) {
                timer->cancel();
            }
        }
    }

private:
    std::map<UserId, qint64> latest_;
    std::map<UserId, std::set<asio::steady_timer*>> waiting_;
};

// The pools come last, so that they stop first: their jobs use the rest.
struct Server {
    Api api;
    FeedWaiters waiters;
    asio::io_context io{1};
    std::unique_ptr<WorkerPool> syncPool;
    // One thread, so that password hashing can neither starve sync nor exhaust memory.
    std::unique_ptr<WorkerPool> signInPool;
};

QByteArray toBytes(beast::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Server& server, Tcp::socket socket)
        : server_(server), stream_(std::move(socket)), feedTimer_(server.io) {}

    void readHeader() {
        request_ = {};
        serializer_.reset();
        response_ = {};
        parser_.emplace();
        parser_->header_limit(maxHeaderBytes);
        parser_->body_limit(api::maxBodyBytes);
        stream_.expires_after(idleLimit);
        http::async_read_header(stream_, buffer_, *parser_, afterIo(&Connection::checkHeader));
    }

private:
    using Completion = std::function<void(error_code, size_t)>;

    Completion afterIo(void (Connection::*next)()) {
        return [self = shared_from_this(), next](error_code error, size_t /*bytes*/) {
            if (error) {
                self->refuseUnreadable(error);
            } else {
                (*self.*next)();
            }
        };
    }

    // Runs `work` on a pool's thread, and `next` with its result back on this one.
    template <class Work, class Next>
    void offload(WorkerPool& pool, Work work, Next next) {
        pool.post([self = shared_from_this(), work, next](Database& database) mutable {
            auto result = work(database);
            asio::io_context& io = self->server_.io;
            asio::post(io, [self = std::move(self), next, result = std::move(result)] { next(result); });
        });
    }

    void checkHeader() {
        const auto& header = parser_->get();
        request_.method = toBytes(header.method_string());
        request_.target = toBytes(header.target());
        for (const auto& field : header) {
            QByteArray& value = request_.headers[toBytes(field.name_string()).toLower()];
            value += (value.isEmpty() ? "" : ", ") + toBytes(field.value());
        }
        // Beast 1.74 forgets the limit if the body's first bytes come with the header.
        const uint64_t length = parser_->content_length().value_or(0);
        if (length > api::maxBodyBytes || (isSignIn(request_) && length > maxAnonymousBodyBytes)) {
            refuseUnreadable(http::error::body_limit);
        } else if (isSignIn(request_) || (!parser_->chunked() && length <= maxAnonymousBodyBytes)) {
            parser_->body_limit(maxAnonymousBodyBytes);
            askForBody();
        } else {
            offload(
                *server_.syncPool,
                [this](Database& database) { return Api::refuseUnauthorised(database, request_); },
                [this](const std::optional<HttpResponse>& refusal) {
                    refusal ? respond(*refusal) : askForBody();
                });
        }
    }

    void askForBody() {
        static constexpr std::string_view goAhead = "HTTP/1.1 100 Continue\r\n\r\n";
        if (std::as_const(request_.headers)["expect"].toLower() == "100-continue") {
            asio::async_write(stream_, asio::buffer(goAhead), afterIo(&Connection::readBody));
        } else {
            readBody();
        }
    }

    void readBody() {
        if (parser_->is_done()) {
            request_.body = QByteArray::fromStdString(std::exchange(parser_->get().body(), {}));
            handle(MayWait::Yes);
            return;
        }
        // Beast reads no more at a time than the buffer has room for.
        buffer_.reserve(maxAnonymousBodyBytes);
        stream_.expires_after(stallLimit);
        http::async_read_some(stream_, buffer_, *parser_, afterIo(&Connection::readBody));
    }

    enum class MayWait { Yes, No };
    void handle(MayWait mayWait) {
        offload(
            isSignIn(request_) ? *server_.signInPool : *server_.syncPool,
            [this](Database& database) { return server_.api.handle(database, request_); },
            [this, mayWait](const Outcome& outcome) {
                if (outcome.committed) {
                    server_.waiters.announce(*outcome.committed);
                }
                if (outcome.wait && mayWait == MayWait::Yes) {
                    awaitNews(*outcome.wait);
                } else {
                    respond(outcome.response);
                }
            });
    }

    void awaitNews(const FeedWait& wait) {
        // A write may have been announced between the read and now.
        feedTimer_.expires_after(server_.waiters.hasPassed(wait.end) ? 0s : wait.timeout);
        server_.waiters.add(wait.end.user, feedTimer_);
        feedTimer_.async_wait([self = shared_from_this(), user = wait.end.user](error_code /*cancelled*/) {
            self->server_.waiters.remove(user, self->feedTimer_);
            self->handle(MayWait::No);
        });
    }

    void refuseUnreadable(error_code error) {
        const bool isMalformed =
            error.category() == http::make_error_code(http::error::bad_method).category() &&
            error != http::error::end_of_stream && error != http::error::partial_message;
        if (isMalformed) {
            const Problem reason = error == http::error::body_limit     ? Problem::TooLarge
                                   : error == http::error::header_limit ? Problem::HeaderTooLarge
                                                                        : Problem::BadRequest;
            wasUnreadable_ = true;
            respond(toResponse(problem(reason)));
        }
    }

    void respond(const HttpResponse& response) {
        response_.result(response.status);
        for (const auto& [name, value] : response.headers.asKeyValueRange()) {
            response_.set(name.constData(), value.constData());
        }
        const QString date =
            QLocale::c().toString(QDateTime::currentDateTimeUtc(), u"ddd, dd MMM yyyy HH:mm:ss 'GMT'");
        response_.set(http::field::date, date.toStdString());
        response_.keep_alive(!wasUnreadable_ && parser_->is_done() && parser_->get().keep_alive());
        response_.content_length(response.body.size());
        if (request_.method != "HEAD") {
            response_.body() = response.body.toStdString();
        }
        serializer_.emplace(response_);
        writeResponse();
    }

    void writeResponse() {
        if (!serializer_->is_done()) {
            stream_.expires_after(stallLimit);
            http::async_write_some(stream_, *serializer_, afterIo(&Connection::writeResponse));
        } else if (response_.keep_alive()) {
            buffer_.shrink_to_fit();
            readHeader();
        } else {
            error_code alreadyClosed;
            std::ignore = stream_.socket().shutdown(Tcp::socket::shutdown_send, alreadyClosed);
            stream_.expires_after(lingerLimit);
            discardInput();
        }
    }

    // Closing with input unread would reset the connection, and the client might never see the refusal.
    void discardInput() {
        buffer_.clear();
        stream_.async_read_some(buffer_.prepare(maxAnonymousBodyBytes), afterIo(&Connection::discardInput));
    }

    Server& server_;
    beast::tcp_stream stream_;
    asio::steady_timer feedTimer_;
    beast::flat_buffer buffer_{2 * maxAnonymousBodyBytes};
    std::optional<http::request_parser<http::string_body>> parser_;
    HttpRequest request_;
    bool wasUnreadable_ = false;
    http::response<http::string_body> response_;
    std::optional<http::response_serializer<http::string_body>> serializer_;
};

void accept(Server& server, Tcp::acceptor& acceptor, asio::steady_timer& pause) {
    acceptor.async_accept([&](error_code error, Tcp::socket socket) {
        if (error) {
            // Usually out of file descriptors, which trying again at once would not mend.
            qWarning("Cannot accept a connection: %s", error.message().c_str());
            pause.expires_after(1s);
            pause.async_wait([&](error_code /*cancelled*/) { accept(server, acceptor, pause); });
            return;
        }
        std::ignore = socket.set_option(Tcp::no_delay(true), error);
        std::make_shared<Connection>(server, std::move(socket))->readHeader();
        accept(server, acceptor, pause);
    });
}

void sweep(Server& server, asio::steady_timer& timer) {
    server.syncPool->post([](Database& database) {
        const Time now = Environment::system().clock->now();
        const Status forgotten = database.write([&](Transaction& sql) { forgetExpiredKeys(sql, now); });
        if (const Status swept = forgotten ? forgetUnusedBlobs(database, now) : forgotten; !swept) {
            qWarning("%s", qUtf8Printable(swept.error().message));
        }
    });
    timer.expires_after(sweepInterval);
    timer.async_wait([&](error_code /*cancelled*/) { sweep(server, timer); });
}

Result<Tcp::acceptor> listen(asio::io_context& io, const ServeOptions& options) {
    try {
        const auto endpoints =
            Tcp::resolver(io).resolve(options.host.toStdString(), std::to_string(options.port));
        return Tcp::acceptor(io, endpoints.begin()->endpoint());
    } catch (const boost::system::system_error& error) {
        return Error{Cause::Invalid,
                     Message::tr("Cannot listen on %1:%2: %3. Choose another address with --listen.")
                         .arg(options.host, QString::number(options.port),
                              QString::fromStdString(error.code().message()))};
    }
}

} // namespace

Status serve(const ServeOptions& options, const std::function<void(quint16)>& listening) {
    Server server;
    auto syncPool = WorkerPool::start(options.dataFolder, syncThreads);
    auto signInPool = syncPool ? WorkerPool::start(options.dataFolder, 1) : syncPool.error();
    if (!signInPool) {
        return signInPool.error();
    }
    server.syncPool = *std::move(syncPool);
    server.signInPool = *std::move(signInPool);
    auto acceptor = listen(server.io, options);
    if (!acceptor) {
        return acceptor.error();
    }
    asio::signal_set stopSignals(server.io, SIGINT, SIGTERM);
    stopSignals.async_wait([&](error_code /*error*/, int /*signal*/) { server.io.stop(); });
    asio::steady_timer acceptPause(server.io);
    accept(server, *acceptor, acceptPause);
    asio::steady_timer sweepTimer(server.io);
    sweep(server, sweepTimer);

    listening(acceptor->local_endpoint().port());
    server.io.run();
    return Done{};
}

} // namespace satchel::server
