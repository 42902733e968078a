// Shares out a loop among threads, hundreds of times in a step.
#pragma once

namespace freebody::crowd {

/// Borrows the process's helper threads for as long as it lives, if nobody else has them.
class ThreadPool {
public:
    explicit ThreadPool(int max_threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Calls `work(begin, end)` on stretches of up to `grain` that cover 0 to `count`, and returns when all are done.
    /// Each thread starts on the same share every time, which keeps its data in its own cache, and then takes what the
    /// others have left. So nobody waits for a helper that has not turned up.
    template <class Work>
    void share(int count, int grain, const Work& work) const {
        if (threads_ > 1 && count > 1) {
            run(count, {[](const void* what, int begin, int end) { (*static_cast<const Work*>(what))(begin, end); },
                        &work, grain});
        } else {
            work(0, count);
        }
    }

    struct Job {
        void (*call)(const void* work, int begin, int end) = nullptr;
        const void* work = nullptr;
        int grain = 1;
    };

private:
    void run(int count, const Job& job) const;

    int threads_ = 1;
};

}  // namespace freebody::crowd
