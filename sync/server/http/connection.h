#pragma once

#include "sync/server/http/channel.h"
#include "sync/server/http/feed_waiters.h"
#include "sync/server/http/metrics.h"
#include "sync/server/http/request_reader.h"
#include "sync/server/http/serve_options.h"

#include <map>

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

namespace satchel::server {

class Connection;

// What the connections share. All of it belongs to the network's thread.
struct ServerContext {
    const ServeOptions& options;
    boost::asio::io_context& io;
    Workers& workers;
    FeedWaiters& waiters;
    Metrics metrics;
    std::set<std::shared_ptr<Connection>> connections;
    // Of the large bodies that are on their way in or out.
    qint64 bufferedBytes = 0;
    std::map<UserId, qint64> bufferedBytesOf;
    bool isStopping = false;
};

enum class Service { Api, Metrics };

// One client's requests, each answered before the next is read.
class Connection final : public std::enable_shared_from_this<Connection>, public FeedWaiters::Waiter {
public:
    Connection(ServerContext& board, std::unique_ptr<Channel> channel, Service service);

    void start();
    // Closes now if it is idle, and otherwise after the answer, which a long-poll gets at once.
    void finish();

private:
    using SteadyTime = std::chrono::steady_clock::time_point;
    enum class State { Idle, Receiving, Working, Waiting, Sending, Lingering, Closed };

    void awaitRequest(Duration limit);
    void read();
    void parse();
    void admit();
    void askForBody();
    void handle();
    void take(const Outcome& outcome, FeedWaiters::Moment asked);
    void wake() override;
    void refuse(const Answer& answer);
    void respond(const HttpResponse& response);
    void send(void (Connection::*next)());
    void afterResponse();
    void close();

    void enter(State state);
    void expire();
    void expectAnswer();
    void expireAt(SteadyTime time);
    void expectProgress();
    // False if the server holds too much already, in all or for this user.
    [[nodiscard]] bool hold(qint64 bytes);
    QString address() const;
    // For a worker to call: it runs `next` back on this thread, if the connection still waits for it.
    template <class Value, class Next>
    std::function<void(Value)> resume(Next next);

    ServerContext& board_;
    std::unique_ptr<Channel> channel_;
    Service service_;
    QString peer_;
    boost::asio::steady_timer timer_;
    State state_ = State::Idle;
    SteadyTime since_;
    // Bytes received or sent in this state.
    qint64 moved_ = 0;
    qint64 held_ = 0;

    QByteArray input_;
    // Not empty while a read is under way.
    QByteArray arriving_;
    std::optional<RequestReader> reader_;
    QByteArray output_;
    bool keepsAlive_ = false;

    // Whom the bytes that are held count against, and whose news is awaited.
    UserId user_{};
    std::optional<SteadyTime> endOfWait_;
};

} // namespace satchel::server
