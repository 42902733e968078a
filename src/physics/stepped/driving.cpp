#include "physics/stepped/driving.hpp"

#include "physics/drives.hpp"

namespace freebody::stepped {

void take_drives(const Rig& rig, Stage& stage, Impulses& system) {
    if (rig.driven.empty()) return;
    system.carriers.resize(stage.frames.size());
    for (const int i : rig.driven) {
        const BodyFrame& frame = stage.frames[i] = frame_of(stage.state.bodies[i]);
        const auto [linear, angular] =
            acceleration_of(*rig.model->bodies[i].drive, stage.state.time, stage.state.piece);
        stage.bodies[i].change = {linear, angular};
        stage.bodies[i].pull = length(linear) + length(angular) * stage.bodies[i].sweep;
        system.carriers[i].fill({frame.velocity, frame.spin});
    }
}

std::vector<BodyState> plan_drives(const Rig& rig, double end, Stage& stage, Impulses& system) {
    const double duration = end - stage.state.time;
    std::vector<BodyState> ends;
    for (const int i : rig.driven) {
        const Body& body = rig.model->bodies[i];
        const BodyState& now = stage.state.bodies[i];
        const BodyState& then = ends.emplace_back(driven_until(body, now, stage.state, end));
        const Motion& moved = stage.bodies[i].moved = {then.pose.position - now.pose.position,
                                                       (then.angle - now.angle) * body.drive->axis};
        // Across a sliver of a step, a difference of places would be mostly rounding.
        system.carriers[i][1] = duration > 100 * shortest_step
                                    ? Motion{moved.velocity / duration, moved.spin / duration}
                                    : Motion{(now.velocity + then.velocity) / 2, (now.spin + then.spin) / 2};
    }
    return ends;
}

void move_drives(const Rig& rig, const std::vector<BodyState>& ends, Stage& stage, Impulses& system) {
    for (std::size_t k = 0; k < ends.size(); ++k) {
        const int i = rig.driven[k];
        stage.frames[i] = frame_of(stage.state.bodies[i] = ends[k]);
        system.carriers[i] = {system.carriers[i][1], Motion{ends[k].velocity, ends[k].spin}};
    }
}

}  // namespace freebody::stepped
