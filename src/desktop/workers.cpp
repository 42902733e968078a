#include "desktop/workers.hpp"

#include <QDeadlineTimer>
#include <QThreadPool>
#include <algorithm>
#include <mutex>
#include <utility>

#include "studio/studio.hpp"
#include "workspace/task.hpp"

namespace freebody {
namespace {

constexpr int slice_ms = 40;

/// Never destroyed, since that would wait for its threads.
QThreadPool& pool() {
    static QThreadPool* const threads = [] {
        auto* made = new QThreadPool;
        made->setMaxThreadCount(32);  // a dropped task may hold one for as long as a single step takes
        return made;
    }();
    return *threads;
}

}  // namespace

/// Outlives the workers' owner, so that a late thread finds nobody at home.
struct Workers::Letterbox {
    std::mutex guard;
    Workers* owner = nullptr;
};

Workers::Workers(Studio& studio, std::function<void()> delivered)
    : studio_(studio), delivered_(std::move(delivered)), letterbox_(std::make_shared<Letterbox>()) {
    letterbox_->owner = this;
}

Workers::~Workers() {
    for (const auto& [task, wanted] : in_slice_) *wanted = false;
    const std::lock_guard held(letterbox_->guard);
    letterbox_->owner = nullptr;
}

bool Workers::any_at_work() { return pool().activeThreadCount() > 0; }

void Workers::run(std::function<void()> work, std::function<void()> then) {
    pool().start([work = std::move(work), then = std::move(then), letterbox = letterbox_] {
        work();
        const std::lock_guard held(letterbox->guard);
        if (letterbox->owner != nullptr) QMetaObject::invokeMethod(letterbox->owner, then, Qt::QueuedConnection);
    });
}

void Workers::attend() {
    const auto& tasks = studio_.tasks();
    for (const auto& slice : in_slice_) {
        *slice.second = std::ranges::any_of(tasks, [&](const auto& named) { return named.second == slice.first; });
    }
    for (const auto& [name, task] : tasks) {
        if (!in_slice_.contains(task)) start_slice(task);
    }
}

void Workers::start_slice(const std::shared_ptr<Task>& task) {
    const auto wanted = in_slice_[task] = std::make_shared<std::atomic<bool>>(true);
    const auto outcome = std::make_shared<SliceEnd>();
    const auto work = [task, wanted, outcome] {
        const QDeadlineTimer deadline(slice_ms, Qt::PreciseTimer);
        *outcome = run_slice(*task, [&] { return *wanted && !deadline.hasExpired(); });
    };
    run(work, [this, task, outcome] {
        in_slice_.erase(task);
        studio_.slice_ended(task, outcome->done, outcome->trouble);
        attend();
        delivered_();
    });
}

}  // namespace freebody
