// Runs the studio's tasks, and other slow work, on other threads. Nothing here ever waits for one.
#pragma once

#include <QObject>
#include <atomic>
#include <functional>
#include <map>
#include <memory>

namespace freebody {

class Studio;
class Task;

class Workers : public QObject {
public:
    /// `delivered` is called after each slice.
    Workers(Studio& studio, std::function<void()> delivered);
    ~Workers() override;

    /// Starts a slice of each task that is not in one, and cuts short those of tasks that have been dropped.
    void attend();

    /// Calls `work` on another thread, then `then` on this one, unless this has gone by then.
    void run(std::function<void()> work, std::function<void()> then);

    /// Whether any thread is still at work, for this window or for one that has closed.
    static bool any_at_work();

private:
    struct Letterbox;

    void start_slice(const std::shared_ptr<Task>& task);

    Studio& studio_;
    std::function<void()> delivered_;
    std::shared_ptr<Letterbox> letterbox_;
    std::map<std::shared_ptr<Task>, std::shared_ptr<std::atomic<bool>>> in_slice_;  ///< and whether it is still wanted
};

}  // namespace freebody
