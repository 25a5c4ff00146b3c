#include "sync/server/http/workers.h"

#include "sync/server/api/sweep.h"

#include <set>

namespace satchel::server {
namespace {

constexpr int readerThreads = 4;
constexpr size_t maxWaitingSignIns = 32;

// The writes that are waiting share one commit.
constexpr size_t groupSize = 256;
constexpr int postgresWriterThreads = 4;
// On its way to PostgreSQL a body takes twenty times its size, so large ones go one at a time.
constexpr qint64 largeWriteBytes = qint64{8} << 20;
constexpr qint64 laneOfLargeWrites = -1;

void runEach(Database& database, const std::vector<std::function<void(Database&)>>& tasks) {
    for (const auto& task : tasks) {
        task(database);
    }
}

} // namespace

Workers::Workers(StoragePlace place, NewsHandler onNews)
    : place_(std::move(place)), onNews_(std::move(onNews)),
      writers_(groupSize, std::bind_front(&Workers::commit, this)), readers_(1, runEach),
      doorkeeper_(1, runEach) {}

Workers::~Workers() {
    // The writers last: the others post to them, and the last connection to close empties SQLite's log.
    accountWatcher_.reset();
    doorkeeper_.stop();
    readers_.stop();
    writers_.stop();
}

Status Workers::start() {
    const bool isShared = place_.dialect() == Dialect::Postgres;
    Status started = writers_.start(place_, isShared ? postgresWriterThreads : 1);
    started = started ? readers_.start(place_, readerThreads) : started;
    started = started ? doorkeeper_.start(place_, 1) : started;
    if (started && isShared) {
        listener_.emplace(place_.postgresUrl, onNews_);
    } else if (started) {
        accountWatcher_.emplace(place_, onNews_);
    }
    return started;
}

void Workers::handle(const HttpRequest& request, const QString& address,
                     const std::function<void(Outcome)>& done) {
    const bool isSignIn = traitsOf(request).hashesPassword;
    if (isSignIn && doorkeeper_.waiting() >= maxWaitingSignIns) {
        done({toResponse(busyProblem())});
        return;
    }
    (isSignIn ? doorkeeper_ : readers_).post([this, request, address, done](Database& database) {
        Plan plan = api_.plan(database, request, address);
        if (plan.aside) {
            write({*std::move(plan.aside), [](const Answer& /*a failure is logged*/) {}});
        }
        if (auto* change = std::get_if<Change>(&plan.step)) {
            write({std::move(*change), [done](const Answer& answer) { done({toResponse(answer)}); }},
                  request.body.size());
        } else {
            done({toResponse(std::get<Answer>(plan.step)), plan.wait, plan.user});
        }
    });
}

void Workers::checkToken(const HttpRequest& request,
                         const std::function<void(Result<UserId, Answer>)>& done) {
    readers_.post([request, done](Database& database) { done(Api::userOf(database, request)); });
}

void Workers::write(Writing writing, qint64 bodyBytes, Company company) {
    WorkerPool<Writing>::Lane lane;
    if (place_.dialect() == Dialect::Postgres && writing.change.owner) {
        // A user's writes would only wait for one another's lock, each on a thread that others need.
        lane = bodyBytes > largeWriteBytes ? laneOfLargeWrites : static_cast<qint64>(*writing.change.owner);
    }
    // On PostgreSQL, other threads are free for those that a slow change would hold up.
    const bool mayBeSlow = place_.dialect() == Dialect::Postgres && (!lane || bodyBytes > smallBodyBytes);
    writers_.post(std::move(writing), lane, mayBeSlow ? Company::None : company);
}

void Workers::commit(Database& database, std::vector<Writing> group) {
    std::vector<Change> changes;
    changes.reserve(group.size());
    for (Writing& writing : group) {
        changes.push_back(std::exchange(writing.change, {}));
    }
    const auto answers = commitChanges(database, changes);
    std::set<UserId> toWake;
    for (size_t index = 0; index < group.size(); ++index) {
        if (!answers[index]) {
            write({std::move(changes[index]), std::move(group[index].done)}, 0, Company::None);
        } else if (changes[index].effect == Change::Effect::WakesWaiters) {
            toWake.insert(*changes[index].owner);
        }
    }
    changes_ += std::ranges::count_if(answers, &std::optional<Answer>::has_value);
    ++commits_;
    // This frees their idempotency keys, before any client can send one again.
    changes.clear();
    for (size_t index = 0; index < group.size(); ++index) {
        if (answers[index]) {
            group[index].done(*answers[index]);
        }
    }
    std::ranges::for_each(toWake, onNews_);
}

void Workers::sweep() {
    readers_.post([this](Database& database) {
        if (auto changes = planSweep(database, Environment::system().clock->now())) {
            sweepOn(std::make_shared<std::vector<Change>>(*std::move(changes)));
        } else {
            qWarning("%s", qUtf8Printable(changes.error().message));
        }
    });
}

void Workers::sweepOn(const std::shared_ptr<std::vector<Change>>& remaining) {
    Change next = std::move(remaining->back());
    remaining->pop_back();
    write({std::move(next), [this, remaining](const Answer& answer) {
               if (answer.status < 500 && !remaining->empty()) {
                   sweepOn(remaining);
               }
           }});
}

Workers::Counts Workers::counts() const {
    return {changes_, commits_,
            static_cast<qint64>(writers_.waiting() + readers_.waiting() + doorkeeper_.waiting())};
}

} // namespace satchel::server
