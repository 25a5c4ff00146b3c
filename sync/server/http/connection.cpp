#include "sync/server/http/connection.h"

#include "sync/server/http/web_app.h"

#include <boost/asio/post.hpp>

namespace satchel::server {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using SteadyClock = std::chrono::steady_clock;

constexpr Duration lingerLimit = 5s;
constexpr qint64 slowestBytesPerSecond = 1000;
constexpr qint64 maxBufferedBytes = qint64{512} << 20;
// Most connections are idle, and each holds this much.
constexpr qsizetype idleReadBytes = 1024;

// One subscriber has a whole IPv6 /64, so that counts as one address.
QString subscriberOf(const asio::ip::address& address) {
    if (address.is_v4()) {
        return QString::fromStdString(address.to_string());
    }
    if (address.to_v6().is_v4_mapped()) {
        return subscriberOf(asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()));
    }
    auto bytes = address.to_v6().to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return QString::fromStdString(asio::ip::address_v6(bytes).to_string()) + "/64"_L1;
}

HttpResponse metricsResponse(const ServerContext& board, const HttpRequest& request) {
    if (request.target != "/metrics") {
        return toResponse(problem(Problem::NoSuchRoute));
    }
    return {200,
            {{"content-type", "text/plain; version=0.0.4; charset=utf-8"}},
            board.metrics.text({std::ssize(board.connections), board.waiters.count(), board.bufferedBytes,
                                board.workers.counts()})};
}

} // namespace

Connection::Connection(ServerContext& board, std::unique_ptr<Channel> channel, Service service)
    : board_(board), channel_(std::move(channel)), service_(service), timer_(board.io) {
    error_code alreadyGone;
    peer_ = subscriberOf(channel_->socket().remote_endpoint(alreadyGone).address());
}

template <class Value, class Next>
std::function<void(Value)> Connection::resume(Next next) {
    return [&io = board_.io, weak = weak_from_this(), next](Value value) {
        asio::post(io, [weak, next, value = std::move(value)] {
            if (const auto self = weak.lock(); self && self->state_ == State::Working) {
                next(value);
            }
        });
    };
}

void Connection::start() {
    board_.connections.insert(shared_from_this());
    expireAt(SteadyClock::now() + board_.options.patience);
    channel_->open([self = shared_from_this()](std::optional<size_t> opened) {
        opened && self->state_ != State::Closed ? self->awaitRequest(self->board_.options.patience)
                                                : self->close();
    });
}

void Connection::finish() {
    if (state_ == State::Idle || state_ == State::Lingering) {
        close();
    } else if (state_ == State::Waiting) {
        wake();
    }
}

void Connection::awaitRequest(Duration limit) {
    reader_.emplace();
    endOfWait_.reset();
    enter(State::Idle);
    expireAt(since_ + limit);
    input_.squeeze();
    input_.isEmpty() ? read() : parse();
}

void Connection::read() {
    if (!arriving_.isEmpty()) {
        return;
    }
    arriving_.resize(state_ == State::Idle || state_ == State::Waiting ? idleReadBytes : smallBodyBytes);
    channel_->readSome({arriving_.data(), static_cast<size_t>(arriving_.size())},
                       [self = shared_from_this(), this](std::optional<size_t> bytes) {
                           const QByteArray arrived =
                               std::exchange(arriving_, {}).left(static_cast<qsizetype>(bytes.value_or(0)));
                           if (!bytes || state_ == State::Closed) {
                               close();
                           } else if (state_ == State::Lingering) {
                               read();
                           } else {
                               input_ += arrived;
                               if (state_ == State::Idle || state_ == State::Receiving) {
                                   parse();
                               }
                           }
                       });
}

void Connection::parse() {
    if (state_ == State::Idle) {
        enter(State::Receiving);
    }
    const qsizetype before = input_.size();
    const auto progress = reader_->take(input_);
    moved_ += before - input_.size();
    if (!progress) {
        refuse(problem(progress.error()));
    } else if (!hold(moved_)) {
        refuse(busyProblem());
    } else if (*progress == RequestReader::Progress::NeedsMore) {
        expectProgress();
        read();
    } else {
        *progress == RequestReader::Progress::HasHeader ? admit() : handle();
    }
}

void Connection::admit() {
    const qint64 limit =
        service_ == Service::Api ? traitsOf(reader_->request()).maxBodyBytes : smallBodyBytes;
    const auto length = reader_->declaredLength();
    reader_->limitBody(limit);
    if (length > limit) {
        refuse(problem(Problem::TooLarge));
    } else if (length.value_or(limit) <= smallBodyBytes) {
        askForBody();
    } else {
        expectAnswer();
        using Checked = Result<UserId, Answer>;
        board_.workers.checkToken(reader_->request(), resume<Checked>([this](const Checked& user) {
                                      if (user) {
                                          user_ = *user;
                                          askForBody();
                                      } else {
                                          refuse(user.error());
                                      }
                                  }));
    }
}

void Connection::askForBody() {
    if (reader_->request().headers["expect"].toLower() == "100-continue" && output_.isEmpty()) {
        output_ = "HTTP/1.1 100 Continue\r\n\r\n";
        enter(State::Sending);
        send(&Connection::askForBody);
        return;
    }
    output_.clear();
    enter(State::Receiving);
    parse();
}

void Connection::handle() {
    expectAnswer();
    keepsAlive_ = reader_->keepsAlive();
    if (service_ == Service::Metrics) {
        respond(metricsResponse(board_, reader_->request()));
        return;
    }
    if (const auto file = webAppFile(reader_->request())) {
        // Anyone may ask for these, so they count against no user's share of the memory.
        user_ = {};
        respond(hold(file->body.size()) ? *file : toResponse(busyProblem()));
        return;
    }
    board_.workers.handle(reader_->request(), address(),
                          resume<Outcome>([this, asked = board_.waiters.now()](const Outcome& outcome) {
                              take(outcome, asked);
                          }));
}

void Connection::take(const Outcome& outcome, FeedWaiters::Moment asked) {
    std::ignore = hold(0);
    user_ = outcome.user.value_or(user_);
    if (outcome.wait && !endOfWait_) {
        endOfWait_ = SteadyClock::now() + outcome.wait->timeout;
    }
    if (!outcome.wait || board_.isStopping || SteadyClock::now() >= *endOfWait_) {
        const bool isRead = reader_->request().method == "GET";
        respond(hold(outcome.response.body.size()) || !isRead ? outcome.response : toResponse(busyProblem()));
    } else if (board_.waiters.hasNewsSince(outcome.wait->user, asked)) {
        handle();
    } else {
        enter(State::Waiting);
        board_.waiters.add(user_, *this);
        expireAt(*endOfWait_);
        // To notice a client that leaves.
        if (input_.isEmpty()) {
            read();
        }
    }
}

void Connection::wake() {
    handle();
}

void Connection::refuse(const Answer& answer) {
    // A body that is left unread would be taken for the next request.
    keepsAlive_ = false;
    enter(State::Working);
    respond(toResponse(answer));
}

void Connection::respond(const HttpResponse& response) {
    const HttpRequest& request = reader_->request();
    if (service_ == Service::Api) {
        const QByteArrayView route = traitsOf(request).name;
        const std::chrono::duration<double> taken = SteadyClock::now() - since_;
        board_.metrics.record(route, response.status, taken);
        if (board_.options.logsRequests) {
            qInfo("%s %s %d %.1f ms", qUtf8Printable(address()), route.toByteArray().constData(),
                  response.status, taken.count() * 1000);
        }
    }
    keepsAlive_ = keepsAlive_ && !board_.isStopping;
    output_ = responseBytes(response, request, keepsAlive_);
    reader_.reset();
    enter(State::Sending);
    send(&Connection::afterResponse);
}

void Connection::send(void (Connection::*next)()) {
    expectProgress();
    channel_->writeSome({output_.constData() + moved_, static_cast<size_t>(output_.size() - moved_)},
                        [self = shared_from_this(), this, next](std::optional<size_t> bytes) {
                            moved_ += static_cast<qint64>(bytes.value_or(0));
                            if (!bytes || state_ == State::Closed) {
                                close();
                            } else {
                                moved_ < output_.size() ? send(next) : (this->*next)();
                            }
                        });
}

void Connection::afterResponse() {
    output_.clear();
    std::ignore = hold(0);
    if (board_.isStopping) {
        close();
    } else if (keepsAlive_) {
        awaitRequest(3 * board_.options.patience);
    } else {
        // Closing with input unread would reset the connection, and the client might never see a refusal.
        error_code alreadyClosed;
        std::ignore = channel_->socket().shutdown(Tcp::socket::shutdown_send, alreadyClosed);
        enter(State::Lingering);
        expireAt(since_ + lingerLimit);
        read();
    }
}

void Connection::close() {
    const auto self = shared_from_this();
    enter(State::Closed);
    std::ignore = hold(0);
    error_code alreadyClosed;
    std::ignore = channel_->socket().close(alreadyClosed);
    board_.connections.erase(self);
}

void Connection::enter(State state) {
    if (std::exchange(state_, state) == State::Waiting) {
        board_.waiters.remove(user_, *this);
    }
    since_ = SteadyClock::now();
    moved_ = 0;
    timer_.expires_at(SteadyTime::max());
}

void Connection::expireAt(SteadyTime time) {
    timer_.expires_at(time);
    timer_.async_wait([self = shared_from_this()](error_code cancelled) {
        // The timer may have been set again while this call was queued.
        if (!cancelled && self->timer_.expiry() <= SteadyClock::now()) {
            self->expire();
        }
    });
}

void Connection::expire() {
    if (state_ == State::Waiting) {
        wake();
    } else if (state_ == State::Working) {
        refuse(storageProblem({Cause::Storage, Message::tr("The database does not answer.")}));
    } else {
        close();
    }
}

// A write may be large, and may yet be applied after its 503; its idempotency key makes that safe.
void Connection::expectAnswer() {
    enter(State::Working);
    expireAt(since_ + (reader_->request().method == "GET" ? 1 : 6) * board_.options.patience);
}

// Neither silence nor a trickle keeps a connection open.
void Connection::expectProgress() {
    expireAt(std::min<SteadyTime>(SteadyClock::now(), since_ + 1s * moved_ / slowestBytesPerSecond) +
             board_.options.patience);
}

bool Connection::hold(qint64 bytes) {
    const qint64 counted = bytes > smallBodyBytes ? bytes : 0;
    const qint64 growth = counted - std::exchange(held_, counted);
    if (growth == 0 && counted == 0) {
        return true;
    }
    qint64& ofUser = board_.bufferedBytesOf[user_];
    ofUser += growth;
    board_.bufferedBytes += growth;
    return counted == 0 || (board_.bufferedBytes <= maxBufferedBytes && ofUser <= maxBufferedBytes / 2);
}

QString Connection::address() const {
    if (board_.options.isBehindProxy) {
        error_code error;
        // The proxy adds the last one. Any before it are the client's own claims.
        const QByteArray forwarded =
            reader_->request().headers["x-forwarded-for"].split(',').last().trimmed();
        if (const auto client = asio::ip::make_address(forwarded.constData(), error); !error) {
            return subscriberOf(client);
        }
    }
    return peer_;
}

} // namespace satchel::server
