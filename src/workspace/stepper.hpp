// Takes a run to where playback wants it, a slice at a time, on any one thread.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "lab/run.hpp"
#include "workspace/snapshot_cache.hpp"
#include "workspace/task.hpp"

namespace freebody {

struct SeekRequest {
    double time = 0;                    ///< s
    std::optional<double> event_after;  ///< s: stop short at the first event after this, if there is one
    std::vector<Input> inputs;
    int epoch = 0;  ///< playback's, by which it knows a result that it no longer wants
    bool operator==(const SeekRequest&) const = default;
};

/// A run at one instant.
struct Moment {
    Snapshot snapshot;
    Solver solver = Solver::exact;
    std::optional<Failure> failure;   ///< it was asked to go further, and this is the last instant before that
    std::vector<BodyState> arriving;  ///< at an event, the bodies just before it; else empty
};

class Stepper {
public:
    /// Quick: nothing is worked out until the first slice.
    explicit Stepper(Script script);

    /// Only between slices.
    void send(SeekRequest seek_request) { seek_request_ = std::move(seek_request); }
    const SeekRequest& seek_request() const { return seek_request_; }

    /// Gives true once the seek_request is done.
    bool advance(const HasTime& has_time);

    /// Where the latest slice ended.
    const Moment& moment() const { return moment_; }

    // These are known after the first slice.
    const Moment& start() const { return start_; }
    const Chronicle& chronicle() const { return run_->chronicle(); }

    const SnapshotCache& cache() const { return cache_; }

    /// The one that lies ahead, once the run has met it.
    const std::optional<Failure>& failure() const { return failure_; }

private:
    bool take_step();
    Moment read();

    Script script_;
    std::optional<Run> run_;
    SnapshotCache cache_;
    SeekRequest seek_request_;
    Moment start_;
    Moment moment_;
    std::optional<Failure> failure_;
    double fails_at_ = infinity;  ///< s
    std::vector<BodyState> arriving_;
    double arrival_time_ = -1;  ///< s: the event that `arriving_` is of
};

}  // namespace freebody
