#pragma once

#include "sync/server/api/api.h"
#include "sync/server/http/worker_pool.h"
#include "sync/server/storage/account_watcher.h"
#include "sync/server/storage/feed_news.h"

#include <atomic>

namespace satchel::server {

struct Outcome {
    HttpResponse response;
    std::optional<FeedWait> wait;
    std::optional<UserId> user;
};

// The threads that run the API against the database. Every handler is called on any of them.
class Workers {
public:
    Workers(StoragePlace place, NewsHandler onNews);
    ~Workers();
    Q_DISABLE_COPY_MOVE(Workers)

    Status start();

    void handle(const HttpRequest& request, const QString& address, const std::function<void(Outcome)>& done);
    void checkToken(const HttpRequest& request, const std::function<void(Result<UserId, Answer>)>& done);
    void sweep();

    struct Counts {
        qint64 changes = 0;
        qint64 commits = 0;
        qint64 waiting = 0;
    };
    Counts counts() const;

private:
    using Task = std::function<void(Database&)>;
    struct Writing {
        Change change;
        std::function<void(const Answer&)> done;
    };

    using Company = WorkerPool<Writing>::Company;

    void write(Writing writing, qint64 bodyBytes = 0, Company company = Company::Any);
    void commit(Database& database, std::vector<Writing> group);
    void sweepOn(const std::shared_ptr<std::vector<Change>>& remaining);

    StoragePlace place_;
    NewsHandler onNews_;
    Api api_;
    std::atomic<qint64> changes_ = 0;
    std::atomic<qint64> commits_ = 0;
    WorkerPool<Writing> writers_;
    WorkerPool<Task> readers_;
    // One thread, so that password hashing can neither starve sync nor exhaust memory.
    WorkerPool<Task> doorkeeper_;
    std::optional<NewsListener> listener_;
    std::optional<AccountWatcher> accountWatcher_;
};

} // namespace satchel::server
