#include "physics/stepped/sleep.hpp"

#include <algorithm>

#include "physics/stepped/islands.hpp"

namespace freebody::stepped {
namespace {

/// s for which a body must be calm.
double time_to_sleep(const SteppedBody& body) {
    return body.pull > 0 ? 2 * fall_time(body.length_scale, body.pull) : 0.5;
}

void stop(const Rig& rig, int index, Stage& stage) {
    book_stop(rig, index, stage);
    BodyFrame& frame = stage.frames[index];
    frame.velocity = frame.spin = stage.state.bodies[index].velocity = stage.state.bodies[index].spin = {};
    SteppedBody& stepped = stage.bodies[index];
    stepped.awake = false;
    stepped.change = stepped.moved = {};
}

}  // namespace

void book_stop(const Rig& rig, int index, Stage& stage) {
    const BodyFrame& frame = stage.frames[index];
    const Body& body = rig.model->bodies[index];
    const Vec3 spin = transposed_times(frame.axes, frame.spin);
    stage.state.ledger.thermal += mass_share(rig, stage.state, index) *
                                  (body.mass * dot(frame.velocity, frame.velocity) + dot(spin, body.inertia * spin)) /
                                  2;
}

bool load_changed(const Stage& stage, int index) {
    const SteppedBody& body = stage.bodies[index];
    const Load& now = stage.loads.bodies[index];
    const double change =
        length(now.force - body.calm_load.force) + length(now.torque - body.calm_load.torque) / body.length_scale;
    return now.ramping || change > stage.tuning.tolerance * body.calm_load.gross;
}

void note_calm(const Rig& rig, double duration, Stage& stage) {
    for (const int i : rig.moving) {
        SteppedBody& body = stage.bodies[i];
        if (!body.awake) continue;
        const double radius = hull_at(rig, i).radius;
        // A body that is being eased out of another moves without any velocity.
        const double speed = std::max(length(stage.frames[i].velocity) + length(stage.frames[i].spin) * radius,
                                      (length(body.moved.velocity) + length(body.moved.spin) * radius) / duration);
        // With nothing to hold it, however slow a body is, it goes on.
        const double still = body.pull > 0 ? stage.tuning.stillness * body.length_scale / time_to_sleep(body) : 0;
        if (speed <= still && !load_changed(stage, i)) {
            body.calm_for += duration;
        } else {
            body.calm_for = 0;
            body.calm_load = stage.loads.bodies[i];
        }
    }
}

void put_to_sleep(const Rig& rig, Stage& stage) {
    const auto drowsy = [&](int body) { return stage.bodies[body].calm_for >= time_to_sleep(stage.bodies[body]); };
    for (const Island& island : stage.islands) {
        // A stiff damper creeps more slowly than rest is judged.
        if (has_stiff_spring(stage, island)) continue;
        if (!std::all_of(island.bodies.begin(), island.bodies.end(), drowsy)) continue;
        for (const int body : island.bodies) {
            stop(rig, body, stage);
            stage.bodies[body].group = island.bodies.front();
        }
        for (const int row : island.link_rows)
            stage.link_constraints[row].forces[0] = stage.link_constraints[row].forces[1];
        for (const int pair : island.pairs) {
            for (Point& point : stage.pairs[pair].points) {
                point.constraint.forces[0] = point.constraint.forces[1];
                point.first_normal = point.normal;
                point.frictions[0] = point.frictions[1];
            }
        }
    }
}

void wake_disturbed(Stage& stage) {
    std::vector<int> groups;
    for (int i = 0; i < std::ssize(stage.bodies); ++i) {
        const int group = stage.bodies[i].group;
        if (group != no_group && (stage.links_changed || load_changed(stage, i))) groups.push_back(group);
    }
    if (!groups.empty()) wake_groups(std::move(groups), stage);
}

void wake_groups(std::vector<int> groups, Stage& stage) {
    std::sort(groups.begin(), groups.end());
    for (SteppedBody& body : stage.bodies) {
        if (!std::binary_search(groups.begin(), groups.end(), body.group)) continue;
        body.awake = true;
        body.group = no_group;
        body.calm_for = 0;
    }
}

}  // namespace freebody::stepped
