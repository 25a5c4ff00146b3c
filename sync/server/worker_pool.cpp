#include "sync/server/worker_pool.h"

#include <future>

namespace satchel::server {

Result<std::unique_ptr<WorkerPool>> WorkerPool::start(const QString& dataFolder, int threads) {
    std::unique_ptr<WorkerPool> pool(new WorkerPool);
    for (int count = 0; count < threads; ++count) {
        std::promise<Status> opened;
        auto outcome = opened.get_future();
        pool->threads_.emplace_back([self = pool.get(), dataFolder, opened = std::move(opened)]() mutable {
            const auto database = openStorage(dataFolder);
            opened.set_value(database ? Status(Done{}) : database.error());
            if (database) {
                self->work(**database);
            }
        });
        if (const Status status = outcome.get(); !status) {
            return status.error();
        }
    }
    return pool;
}

WorkerPool::~WorkerPool() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void WorkerPool::post(Job job) {
    {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    wake_.notify_one();
}

void WorkerPool::work(Database& database) {
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
        if (stopping_) {
            return;
        }
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job(database);
    }
}

} // namespace satchel::server
