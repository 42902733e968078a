#include "physics/links/rail.hpp"

#include "math/expr_rates.hpp"
#include "physics/links/joint.hpp"

namespace freebody {

void lay_rail(const Model& model, const Rail& rail, const State& state, LinkState& now) {
    Vec3 direction = rail.direction;
    if (rail.along != the_world) {
        const Quat turned = state.bodies[rail.along].pose.rotation * inverse(model.bodies[rail.along].pose.rotation);
        direction = rotate(turned, direction);
    }
    now.joint = joint_at(state.bodies, {rail.body, rail.along}, state.bodies[rail.body].pose.position, direction);
    if (rail.motion) now.origin = evaluate(*rail.motion, std::array{state.time});
}

void add_rail_rows(const Rig& rig, const Rail& rail, const State& state, const LinkState& now, Frames frames,
                   Rows& rows) {
    const Pose& mount = now.joint.mounts[1];
    const double size = smaller_size(rig, rail.body, rail.along);
    const BodyFrame& carrier = frame_at(frames, rail.along);
    const DualVec centre{frames[rail.body].position, frames[rail.body].velocity};
    const Vec3 offset = centre.value - carried_point(carrier, mount.position).value;
    const auto add_along = [&](const Vec3& axis, Row row) {
        const DualVec way = carried_direction(carrier, rotate(mount.rotation, axis));
        row.gap += dot(way.value, offset);
        row.size = size;
        add_row(row, rows);
        add_point_term(frames, rail.body, centre, way, rows);
        add_point_term(frames, rail.along, centre, -way, rows);
    };
    if (rail.along == the_world) {
        add_joint_rows(rig, now.joint, Freedom::slides, frames, rows);
    } else {
        add_along({1, 0, 0}, {});
        add_along({0, 1, 0}, {});
        // A bead that cannot turn must not keep its wire from turning.
        if (rig.model->bodies[rail.body].rotates) add_square_rows(now.joint, false, size, frames, rows);
    }
    if (!rail.motion) return;
    const Derivatives wanted = rates_of(*rail.motion, state.time, state.piece.inside);
    add_along({0, 0, 1}, {.gap = now.origin - wanted[0], .bias = -wanted[2], .motor = true, .rate = -wanted[1]});
}

}  // namespace freebody
