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

    // Jobs of one lane never run on two threads at the same time.
    using Lane = std::optional<qint64>;
    enum class Company { Any, None };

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

    void post(Job job, Lane lane = std::nullopt, Company company = Company::Any) {
        {
            const std::scoped_lock lock(mutex_);
            jobs_.push_back({std::move(job), lane, company});
        }
        wake_.notify_one();
    }

    size_t waiting() const {
        const std::scoped_lock lock(mutex_);
        return jobs_.size();
    }

private:
    using Steady = std::chrono::steady_clock;
    static constexpr Duration groupPatience = 6ms;

    struct Queued {
        Job job;
        Lane lane;
        Company company;
    };

    void run(Database& database) {
        const auto isFree = [this](const Queued& each) {
            return !each.lane || !busyLanes_.contains(each.lane);
        };
        std::unique_lock lock(mutex_);
        while (true) {
            wake_.wait(lock, [&] { return stopping_ || std::ranges::any_of(jobs_, isFree); });
            // Jobs gather while one group runs, unless it is slow.
            if (const auto due = groupStarted_; due && !stopping_ && Steady::now() < *due + groupPatience) {
                wake_.wait_until(lock, *due + groupPatience,
                                 [&] { return stopping_ || groupStarted_ != due; });
                continue;
            }
            if (stopping_) {
                return;
            }
            auto next = std::ranges::find_if(jobs_, isFree);
            const size_t room = next->company == Company::Any ? groupSize_ : 1;
            std::vector<Job> group;
            std::set<Lane> lanes;
            while (group.size() < room && next != jobs_.end()) {
                if (group.empty() || (next->company == Company::Any && isFree(*next))) {
                    lanes.insert(next->lane);
                    group.push_back(std::move(next->job));
                    next = jobs_.erase(next);
                } else {
                    ++next;
                }
            }
            lanes.erase(std::nullopt);
            busyLanes_.insert(lanes.begin(), lanes.end());
            const auto started = room > 1 ? std::optional(Steady::now()) : std::nullopt;
            groupStarted_ = started;
            lock.unlock();
            work_(database, std::move(group));
            lock.lock();
            groupStarted_ = groupStarted_ == started ? std::nullopt : groupStarted_;
            std::erase_if(busyLanes_, [&lanes](const Lane& lane) { return lanes.contains(lane); });
            if (!lanes.empty() && !jobs_.empty()) {
                wake_.notify_all();
            }
        }
    }

    size_t groupSize_;
    Work work_;
    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Queued> jobs_;
    std::set<Lane> busyLanes_;
    std::optional<Steady::time_point> groupStarted_;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

} // namespace satchel::server
