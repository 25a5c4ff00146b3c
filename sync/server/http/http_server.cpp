#include "sync/server/http/http_server.h"

#include "sync/server/http/connection.h"
#include "sync/support/command_line.h"

#include <future>
#include <list>
#include <thread>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace satchel::server {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;

constexpr Duration sweepInterval = 1h;
constexpr Duration stoppingLimit = 10s;

// Many systems start a process with room for only 1,024 files.
size_t makeRoomForConnections() {
    constexpr size_t most = 50'000;
#ifdef Q_OS_UNIX
    // The database needs some too.
    constexpr size_t reserve = 100;
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        const rlimit raised{std::min<rlim_t>(files.rlim_max, most + reserve), files.rlim_max};
        const size_t allowed = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
        return allowed - std::min(reserve, allowed / 2);
    }
#endif
    return most;
}

class HttpServer {
public:
    explicit HttpServer(const ServeOptions& options)
        : options_(options), workers_(options.storage, [this](std::optional<UserId> user) {
              asio::post(io_, [this, user] { waiters_.announce(user); });
          }) {}

    Status run() {
#ifdef SIGHUP
        signals_.add(SIGHUP);
#endif
        Status ready = loadCertificate();
        ready = ready ? workers_.start() : ready;
        ready = ready && options_.metricsAddress ? listen(*options_.metricsAddress, Service::Metrics) : ready;
        ready = ready ? listen(options_.address, Service::Api) : ready;
        if (!ready) {
            return ready;
        }
        awaitSignal();
        sweep();
        while (!board_.isStopping) {
            io_.run_one();
        }
        const auto deadline = std::chrono::steady_clock::now() + stoppingLimit;
        while (!board_.connections.empty() && io_.run_one_until(deadline) > 0) {
        }
        return Done{};
    }

private:
    struct Door {
        Tcp::acceptor acceptor;
        asio::steady_timer pause;
        Service service;
    };

    Status loadCertificate() {
        if (options_.certificateFile.isEmpty()) {
            return Done{};
        }
        const auto maker = loadTls({options_.certificateFile, options_.keyFile});
        if (!maker) {
            return maker.error();
        }
        makeChannel_ = *maker;
        return Done{};
    }

    Status listen(QUrl address, Service service) {
        try {
            const auto endpoints =
                Tcp::resolver(io_).resolve(address.host().toStdString(), std::to_string(address.port()));
            doors_.push_back(
                {Tcp::acceptor(io_, endpoints.begin()->endpoint()), asio::steady_timer(io_), service});
        } catch (const boost::system::system_error& error) {
            return Error{Cause::Invalid,
                         Message::tr("Cannot listen on %1: %2. Choose another address with %3.")
                             .arg(address.authority(), QString::fromStdString(error.code().message()),
                                  service == Service::Api ? u"--listen"_s : u"--metrics"_s)};
        }
        accept(doors_.back());
        address.setPort(doors_.back().acceptor.local_endpoint().port());
        address.setScheme(service == Service::Api && !options_.certificateFile.isEmpty() ? u"https"_s
                                                                                         : u"http"_s);
        printNotice(
            (service == Service::Api ? Message::tr("Listening on %1") : Message::tr("Metrics are on %1"))
                .arg(address.toString()));
        return Done{};
    }

    void accept(Door& door) {
        if (board_.connections.size() >= maxConnections_) {
            acceptLater(door, "too many are open");
            return;
        }
        door.acceptor.async_accept([this, &door](error_code error, Tcp::socket socket) {
            if (board_.isStopping) {
                return;
            }
            if (error) {
                acceptLater(door, error.message());
                return;
            }
            std::ignore = socket.set_option(Tcp::no_delay(true), error);
            const ChannelMaker make = door.service == Service::Api ? makeChannel_ : makePlainChannel;
            std::make_shared<Connection>(board_, make(std::move(socket)), door.service)->start();
            accept(door);
        });
    }

    // Meanwhile, new clients wait in the system's queue.
    void acceptLater(Door& door, const std::string& reason) {
        qWarning("Cannot accept a connection: %s", reason.c_str());
        door.pause.expires_after(1s);
        door.pause.async_wait([this, &door](error_code /*cancelled*/) { accept(door); });
    }

    void awaitSignal() {
        signals_.async_wait([this](error_code /*cancelled*/, int number) {
            if (number == SIGINT || number == SIGTERM) {
                stop();
                return;
            }
            if (const Status loaded = loadCertificate(); !loaded) {
                qWarning("The former certificate stays in use. %s", qUtf8Printable(loaded.error().message));
            } else if (!options_.certificateFile.isEmpty()) {
                qInfo("Read the certificate again");
            }
            awaitSignal();
        });
    }

    void stop() {
        qInfo("Stopping");
        board_.isStopping = true;
        for (Door& door : doors_) {
            error_code alreadyClosed;
            std::ignore = door.acceptor.close(alreadyClosed);
        }
        // A copy, since each removes itself.
        std::ranges::for_each(std::set(board_.connections), &Connection::finish);
    }

    void sweep() {
        workers_.sweep();
        sweepTimer_.expires_after(sweepInterval);
        sweepTimer_.async_wait([this](error_code /*cancelled*/) { sweep(); });
    }

    const ServeOptions& options_;
    size_t maxConnections_ = makeRoomForConnections();
    // Before the workers, which post to it until they stop.
    asio::io_context io_{1};
    FeedWaiters waiters_;
    Workers workers_;
    ServerContext board_{options_, io_, workers_, waiters_};
    ChannelMaker makeChannel_ = makePlainChannel;
    std::list<Door> doors_;
    asio::signal_set signals_{io_, SIGINT, SIGTERM};
    asio::steady_timer sweepTimer_{io_};
};

} // namespace

Status serve(const ServeOptions& options) {
    std::optional<HttpServer> server(options);
    Status served = server->run();
    // Its threads may be waiting for a database that never answers. Nothing of theirs was acknowledged.
    std::promise<void> stopped;
    std::thread watchdog([done = stopped.get_future()] {
        if (done.wait_for(stoppingLimit) == std::future_status::timeout) {
            qWarning("Stopped without waiting longer for the database");
            std::_Exit(EXIT_FAILURE);
        }
    });
    server.reset();
    stopped.set_value();
    watchdog.join();
    return served;
}

} // namespace satchel::server
