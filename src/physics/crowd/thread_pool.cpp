#include "physics/crowd/thread_pool.hpp"

#ifdef __EMSCRIPTEN__

namespace freebody::crowd {

ThreadPool::ThreadPool(int /*max_threads*/) {}
ThreadPool::~ThreadPool() = default;
void ThreadPool::run(int count, const Job& job) const { job.call(job.work, 0, count); }

}  // namespace freebody::crowd

#else

#include <algorithm>
#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "physics/cores.hpp"

namespace freebody::crowd {
namespace {

constexpr int max_seats = 16;
constexpr int patient_spins = 4000;  // some tens of microseconds, after which a thread gives up its core

void rest_briefly() {
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
}

/// One thread's share of a loop. What nobody has taken yet is packed in one word, so that one exchange claims a part.
struct alignas(128) Seat {
    std::atomic<std::uint64_t> left{0};
    std::atomic<int> grain{1};
    ThreadPool::Job job;  ///< to be read only by one who has claimed a part
};

constexpr std::uint64_t packed(int begin, int end) {
    return static_cast<std::uint64_t>(begin) << 32U | static_cast<std::uint64_t>(end);
}
constexpr int begin_of(std::uint64_t range) { return static_cast<int>(range >> 32U); }
constexpr int end_of(std::uint64_t range) { return static_cast<int>(range & 0xffffffffU); }
bool has_work(const Seat& seat) {
    const std::uint64_t left = seat.left.load(std::memory_order_relaxed);
    return begin_of(left) < end_of(left);
}

class Pool {
public:
    /// Returns how many threads the caller has, itself included. More than one must be given back.
    int borrow(int wanted) {
        if (wanted <= 1 || lent_.exchange(true, std::memory_order_acquire)) return 1;
        try {
            for (; started_ < wanted; ++started_) std::thread([this, seat = started_] { serve(seat); }).detach();
        } catch (const std::system_error&) {
            wanted = started_;  // fewer threads only take longer
        }
        threads_.store(wanted, std::memory_order_relaxed);
        if (wanted == 1) give_back();
        return wanted;
    }

    void give_back() { lent_.store(false, std::memory_order_release); }

    void run(int threads, int count, const ThreadPool::Job& job) {
        done_.store(0, std::memory_order_relaxed);
        for (int i = threads - 1; i >= 0; --i) {
            seats_[i].job = job;
            seats_[i].grain.store(job.grain, std::memory_order_relaxed);
            seats_[i].left.store(packed(count * i / threads, count * (i + 1) / threads), std::memory_order_release);
        }
        // A helper that drops off just now misses this loop, and is woken for the next.
        if (wake_wanted_.load(std::memory_order_relaxed)) wake();
        int own = drain(seats_[0], true);
        const auto finished = [&] { return own + done_.load(std::memory_order_acquire) == count; };
        for (int i = 1; i < threads && !finished(); ++i) own += drain(seats_[i], false);
        for (int spins = 0; !finished(); spins = std::min(spins + 1, patient_spins)) {
            spins < patient_spins ? rest_briefly() : std::this_thread::yield();
        }
        if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
    }

private:
    /// Its owner works from the front, and others from the back. Returns how much it did.
    int drain(Seat& seat, bool owner) {
        int done = 0;
        for (std::uint64_t left = seat.left.load(std::memory_order_relaxed); begin_of(left) < end_of(left);) {
            const int begin = begin_of(left);
            const int end = end_of(left);
            const int size = std::min(end - begin, seat.grain.load(std::memory_order_relaxed));
            const std::uint64_t rest = owner ? packed(begin + size, end) : packed(begin, end - size);
            if (!seat.left.compare_exchange_weak(left, rest, std::memory_order_acquire)) continue;
            try {
                seat.job.call(seat.job.work, owner ? begin : end - size, owner ? begin + size : end);
            } catch (...) {
                const std::scoped_lock lock(mutex_);
                thrown_ = std::current_exception();
            }
            done += size;
            left = rest;
        }
        return done;
    }

    void wake() {
        const std::scoped_lock lock(mutex_);
        wake_wanted_.store(false, std::memory_order_relaxed);
        ++calls_;
        called_.notify_all();
    }

    void sleep(int seat) {
        std::unique_lock lock(mutex_);
        wake_wanted_.store(true, std::memory_order_relaxed);
        called_.wait(lock, [&, seen = calls_] { return calls_ != seen && seat < threads_; });
    }

    [[noreturn]] void serve(int seat) {
        for (;;) {
            for (int spins = 0; !has_work(seats_[seat]); ++spins) {
                rest_briefly();
                if (spins < patient_spins) continue;
                sleep(seat);
                spins = 0;
            }
            const int threads = threads_.load(std::memory_order_relaxed);
            for (int i = 0; i < threads; ++i) {
                const int done = drain(seats_[(seat + i) % threads], i == 0);
                if (done > 0) done_.fetch_add(done, std::memory_order_release);
            }
        }
    }

    std::array<Seat, max_seats> seats_;
    alignas(128) std::atomic<int> done_{0};  ///< by the helpers
    alignas(128) std::atomic<bool> lent_{false};
    std::atomic<bool> wake_wanted_{false};
    std::atomic<int> threads_{1};
    int started_ = 1;
    std::mutex mutex_;
    std::condition_variable called_;
    std::uint64_t calls_ = 0;
    std::exception_ptr thrown_;
};

/// Never destroyed, since its threads never end.
Pool& pool() {
    static Pool* const only = new Pool;
    return *only;
}

}  // namespace

ThreadPool::ThreadPool(int max_threads)
    : threads_(pool().borrow(std::min({max_threads, solver_threads(), max_seats}))) {}

ThreadPool::~ThreadPool() {
    if (threads_ > 1) pool().give_back();
}

void ThreadPool::run(int count, const Job& job) const { pool().run(threads_, count, job); }

}  // namespace freebody::crowd

#endif
