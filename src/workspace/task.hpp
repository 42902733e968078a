// Work that is too long to do between two pictures.
#pragma once

#include <functional>
#include <string>

namespace freebody {

class Workspace;

/// Asked between small pieces of work: may the slice go on?
using HasTime = std::function<bool()>;

/// A shell calls `advance` and `deliver` in turn, never both at once, until `advance` says that it is done. A task that
/// has been replaced or cancelled is dropped after the slice that it is in, and delivers nothing more.
class Task {
public:
    virtual ~Task() = default;

    /// One slice, with at least one piece of work in it. It touches only the task's own data, so any thread may call
    /// it. It gives true when there is no more to do. What it throws is shown to the user, and ends the task.
    virtual bool advance(const HasTime& has_time) = 0;

    /// Hands over the results so far, on the workspace's thread.
    virtual void deliver(Workspace& workspace, bool done) = 0;
};

/// Within a slice, calls `work` on up to `max` cores at once, and waits for all. The others' time is up when this
/// thread's call returns. The page has one core.
void on_cores(int max, const HasTime& has_time, const std::function<void(const HasTime&)>& work);

struct SliceEnd {
    bool done = true;
    std::string trouble;  ///< what it threw, in words for the user
};

/// Calls `advance`, on any thread, and catches what it throws. The rest is for `Workspace::slice_ended`.
SliceEnd run_slice(Task& task, const HasTime& has_time);

}  // namespace freebody
