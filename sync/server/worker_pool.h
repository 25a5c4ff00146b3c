#pragma once

#include "sync/server/storage.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace satchel::server {

// Threads that each own a database connection, and take jobs from one queue.
class WorkerPool {
public:
    using Job = std::function<void(Database&)>;

    static Result<std::unique_ptr<WorkerPool>> start(const QString& dataFolder, int threads);
    // Finishes the jobs that are running, and drops those that are waiting.
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    void post(Job job);

private:
    WorkerPool() = default;
    void work(Database& database);

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Job> jobs_;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

} // namespace satchel::server
