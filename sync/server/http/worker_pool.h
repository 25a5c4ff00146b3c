#pragma once

#include "sync/server/storage/storage.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <set>
#include <thread>

namespace satchel::server {

// Threads that each own a database connection, and take jobs from one queue.
template <class Job>
class WorkerPool {
public:
    // Gets the jobs that have been waiting longest: at least one, and at most `groupSize`.
    using Work = std::function<void(Database&, std::vector<Job>)>;

    // Jobs of one lane never run at the same time.
    using Lane = std::optional<qint64>;

    WorkerPool(size_t groupSize, Work work) : groupSize_(groupSize), work_(std::move(work)) {}
    ~WorkerPool() { stop(); }
    Q_DISABLE_COPY_MOVE(WorkerPool)

    Status start(const StoragePlace& place, int threads) {
        for (int count = 0; count < threads; ++count) {
            std::promise<Status> opened;
            auto outcome = opened.get_future();
            threads_.emplace_back([this, place, opened = std::move(opened)]() mutable {
                const auto database = openStorage(place);
                opened.set_value(database ? Status(Done{}) : database.error());
                if (database) {
                    run(**database);
                }
            });
            if (Status status = outcome.get(); !status) {
                return status;
            }
        }
        return Done{};
    }

    // Finishes the jobs that are running. Those that are waiting never run.
    void stop() {
        {
            const std::scoped_lock lock(mutex_);
            stopping_ = true;
        }
        wake_.notify_all();
        for (std::thread& thread : std::exchange(threads_, {})) {
            thread.join();
        }
    }

    void post(Job job, Lane lane = std::nullopt) {
        {
            const std::scoped_lock lock(mutex_);
            jobs_.push_back({std::move(job), lane});
        }
        wake_.notify_one();
    }

    size_t waiting() const {
        const std::scoped_lock lock(mutex_);
        return jobs_.size();
    }

private:
    struct Queued {
        Job job;
        Lane lane;
    };

    void run(Database& database) {
        const auto isFree = [this](const Queued& each) {
            return !each.lane || !busyLanes_.contains(each.lane);
        };
        std::unique_lock lock(mutex_);
        while (true) {
            wake_.wait(lock, [&] { return stopping_ || std::ranges::any_of(jobs_, isFree); });
            if (stopping_) {
                return;
            }
            auto next = std::ranges::find_if(jobs_, isFree);
            const Lane lane = next->lane;
            std::vector<Job> group;
            for (; group.size() < groupSize_ && next != jobs_.end() && next->lane == lane;
                 next = jobs_.erase(next)) {
                group.push_back(std::move(next->job));
            }
            busyLanes_.insert(lane);
            lock.unlock();
            work_(database, std::move(group));
            lock.lock();
            busyLanes_.erase(lane);
            if (lane) {
                wake_.notify_one();
            }
        }
    }

    size_t groupSize_;
    Work work_;
    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Queued> jobs_;
    std::set<Lane> busyLanes_;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

} // namespace satchel::server
