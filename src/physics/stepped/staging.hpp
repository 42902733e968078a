// What both of the stepped solver's cores do with a stage, around their steps.
#pragma once

#include <optional>

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// Fills in an empty stage.
void set_stage(const Rig& rig, State state, Stage& stage);

/// The given rig, unless its pads had to be softened.
inline const Rig& rig_in_use(const Rig& given, const Stage& stage) { return stage.softened ? *stage.softened : given; }
const Rig& rig_in_use(Rig&& given, const Stage& stage) = delete;

/// Far beyond any scene, yet small enough to square.
inline bool is_bounded(const Vec3& vector) { return dot(vector, vector) < 1e200; }

template <class Test>
std::optional<Failure> blow_up_unless(const Rig& rig, double time, Test is_sound) {
    Failure failure{Trouble::blow_up, time};
    for (const int body : rig.mobile) {
        if (!is_sound(body)) failure.bodies.push_back(body);
    }
    return failure.bodies.empty() ? std::nullopt : std::optional(failure);
}

/// The failure of a run that needs too short a step.
Failure too_fast(const Rig& rig, double time, const StepLimit& step_limit);

/// Forces may need steps of under a microsecond for a while, but a run that went on so would never end.
bool can_afford(const Rig& rig, double step, Stage& stage);

/// Where a step from `now` to `end` must end instead, if something switches at `scheduled`.
double end_before(double scheduled, double now, double end);

/// Finds the loads on bodies in these frames, and each body's pull.
std::optional<Failure> weigh_loads(const Rig& rig, Frames frames, Stage& stage);

/// Books the heat and the work of the loads, for some seconds.
void book_loads(double duration, Stage& stage);

/// Links that the bodies satisfy cannot contradict each other, so only one that comes to exist unsatisfied can.
std::optional<Failure> misfit_links(const Rig& rig, const Stage& stage);

/// Whether a body has come into a fan or a pad, or left it.
bool zones_differ(const State& a, const State& b);

}  // namespace freebody::stepped
