// Numbered tasks worked on by several threads, and handed back in order.
#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace freebody {

/// The threads get only a fixed distance ahead of the reader, so memory does not grow with the number of tasks.
template <class Result>
class InOrder {
public:
    InOrder(std::int64_t tasks, int threads, std::function<Result(std::int64_t)> work)
        : work_(std::move(work)), tasks_(tasks), slots_(static_cast<std::size_t>(threads) * 64) {
        try {
            while (std::ssize(threads_) < std::min<std::int64_t>(threads, tasks))
                threads_.emplace_back([this] { serve(); });
        } catch (const std::system_error&) {
            if (threads_.empty()) throw;  // fewer threads only take longer
        }
    }

    InOrder(const InOrder&) = delete;
    InOrder& operator=(const InOrder&) = delete;

    /// Waits for the tasks in hand, and starts no more.
    ~InOrder() {
        {
            const std::lock_guard lock(mutex_);
            tasks_ = 0;
        }
        room_.notify_all();
        for (std::thread& thread : threads_) thread.join();
    }

    /// The next task's result, or nothing if it is not ready within `timeout`. Throws what that task threw.
    std::optional<Result> take(std::chrono::milliseconds timeout) {
        std::unique_lock lock(mutex_);
        Slot& next = slot(taken_);
        if (!ready_.wait_for(lock, timeout, [&] { return next.result || next.error; })) return {};
        Slot done = std::exchange(next, {});
        ++taken_;
        room_.notify_one();
        if (done.error) std::rethrow_exception(done.error);
        return std::move(done.result);
    }

private:
    struct Slot {
        std::optional<Result> result;
        std::exception_ptr error;
    };

    Slot& slot(std::int64_t task) { return slots_[static_cast<std::size_t>(task) % slots_.size()]; }

    void serve() {
        std::unique_lock lock(mutex_);
        while (true) {
            room_.wait(lock, [&] { return started_ >= tasks_ || started_ < taken_ + std::ssize(slots_); });
            if (started_ >= tasks_) return;
            const std::int64_t task = started_++;
            lock.unlock();
            Slot done;
            try {
                done.result = work_(task);
            } catch (...) {
                done.error = std::current_exception();
            }
            lock.lock();
            slot(task) = std::move(done);
            // Waking the reader costs as much as a small task, so results are left to gather.
            if (started_ >= tasks_ || started_ - taken_ >= std::ssize(slots_) / 2) ready_.notify_one();
        }
    }

    std::function<Result(std::int64_t)> work_;
    std::mutex mutex_;
    std::condition_variable room_;
    std::condition_variable ready_;
    std::int64_t tasks_;
    std::int64_t started_ = 0;
    std::int64_t taken_ = 0;
    std::vector<Slot> slots_;
    std::vector<std::thread> threads_;
};

}  // namespace freebody
