// The approximate solver for all but a few bodies: long steps in soft substeps, in SIMD lanes, on threads. Its scheme
// is Box2D's soft step (Erin Catto, "Solver2D", 2024).
#pragma once

#include <optional>
#include <span>

#include "physics/crowd/crowd.hpp"

namespace freebody {

/// It is used as a SteppedSolver is. A copy goes on to give the same bits, whatever the threads and the lanes.
class CrowdSolver {
public:
    CrowdSolver(const Rig& given, State state);

    /// Before the first step: takes over the contact forces, touches and calm of some of another solver's bodies.
    /// `new_index` gives each of its bodies the number that it has here, or −1.
    void inherit(const CrowdSolver& old, std::span<const int> new_index);

    std::optional<Failure> advance(const Rig& given, Step& step);
    State& cut(const Rig& given, double time);
    void sample(const Rig& given, double time, Detail detail, Snapshot& out) const;

    /// Its `touching` is filled in only by `cut` and `handover`, since sorting it in every step would be slow.
    const State& state() const { return crowd_.stage.state; }

    /// The state for another solver to go on from.
    State handover() const;

    bool settled() const;
    bool asleep() const;

    /// The pairs that the latest step solved.
    int contacts() const;

private:
    std::optional<Failure> begin_step(const Rig& rig, Step& step);
    void take_throws(const Rig& rig);
    std::optional<Failure> weigh_loads(const Rig& rig);
    std::optional<Failure> weigh_loads_midway(const Rig& rig, double duration);
    stepped::StepLimit first_step_limit(const Rig& rig) const;
    void narrow_phase(const Rig& rig, const crowd::ThreadPool& pool, stepped::StepLimit& step_limit, Step& step);
    void bond_sticky_pairs(const Rig& rig);
    void note_beginning();
    std::optional<Failure> take_step(const Rig& rig, const crowd::ThreadPool& pool, double end);

    crowd::Crowd crowd_;
    crowd::Scratch scratch_;
    std::vector<int> waking_;
    std::int64_t steps_ = 0;
    int quiet_steps_ = 0;                ///< since the last event or change of contact
    double last_step_limit_ = infinity;  ///< s
};

}  // namespace freebody
