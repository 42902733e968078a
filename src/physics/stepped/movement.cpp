#include "physics/stepped/movement.hpp"

#include <algorithm>
#include <utility>

#include "physics/links/hinge.hpp"
#include "physics/links/rope.hpp"
#include "physics/stepped/constraints.hpp"
#include "physics/stepped/islands.hpp"
#include "physics/stepped/pairs.hpp"
#include "physics/stepped/patch.hpp"

namespace freebody::stepped {
namespace {

/// Turns a free body, by the implicit midpoint rule on Euler's equations. With Cayley's form for the rotation, that
/// keeps both its energy and its angular momentum. Returns the turn, in world axes.
Vec3 spin_freely(const Rig& rig, int index, double duration, Stage& stage) {
    Quat& rotation = stage.state.bodies[index].pose.rotation;
    BodyFrame& frame = stage.frames[index];
    if (frame.spin == Vec3{}) return {};
    if (stage.bodies[index].isotropic) {
        rotation = normalized(rotation_by(duration * frame.spin) * rotation);
        return duration * frame.spin;
    }
    const Mat3& inertia = rig.model->bodies[index].inertia;
    const Vec3 start = transposed_times(frame.axes, frame.spin);
    // Cayley's form turns by 2 atan(θ/2), so θ is stretched to match.
    const double half = duration / 2 * (1 + std::min(0.1, square(duration) * dot(start, start) / 12));
    Vec3 middle = start;
    for (int round = 0; round < 30; ++round) {
        const Vec3 last = middle;
        middle = start - half * (rig.bodies[index].inverse_inertia * cross(middle, inertia * middle));
        if (dot(middle - last, middle - last) <= 1e-28 * dot(start, start)) break;
    }
    rotation = normalized(rotation * Quat{1, half * middle});
    frame.spin = rotate(rotation, 2 * middle - start);
    return duration * (frame.axes * middle);
}

/// Leaves in the system's motions the least displacements, weighed by mass, that mend the island's gaps.
void find_mending(const Stage& stage, const Island& island, Impulses& system) {
    clear(system);
    system.motions.resize(stage.frames.size());
    for (const int body : island.bodies) system.motions[body] = {};
    double worst = 0;
    for (const int row : island.link_rows) {
        const double error = link_error(stage, row);
        if (error > 1e-4 * stage.tuning.slop * stage.link_rows.rows[row].size) worst = std::max(worst, error);
    }
    for (const int index : island.pairs) {
        const Pair& pair = stage.pairs[index];
        if (min_gap(pair) < -pair.margins.slop)
            worst = std::max(worst, std::min(-min_gap(pair), pair.length_scale / 100));
    }
    if (worst == 0) return;

    for (const int row : island.link_rows) {
        const Row& own = stage.link_rows.rows[row];
        if (own.gapless) continue;
        // A row's target counts a rail's own motion, which is a speed and no part of its gap.
        add_link_row(stage, row, {.target = own.rate - stage.link_constraints[row].gap}, system);
        // Slack left to build up in a taut rope would be taken up with a jerk.
        if (is_tight(stage, row)) system.rows.back().bound = Bound::none;
    }
    for (const int index : island.pairs) {
        const Pair& pair = stage.pairs[index];
        for (const Point& point : pair.points) {
            const double depth = -point.constraint.gap - pair.margins.slop / 2;
            const double target = depth > 0 ? std::min(depth / 2, pair.length_scale / 100) : depth;
            add_point_row(stage, pair, point.position, point.normal, {Bound::one_way, target}, system);
        }
    }
    solve({worst / 100, sweeps_for(stage, island)}, system);

    // The rows are true only of small movements.
    double excess = 1;
    for (const int body : island.bodies) {
        const Motion& shift = system.motions[body];
        excess = std::max(excess, length(shift.spin) / 0.1);
        excess = std::max(excess, length(shift.velocity) / (0.05 * stage.bodies[body].length_scale));
    }
    for (const int body : island.bodies) {
        system.motions[body] = {system.motions[body].velocity / excess, system.motions[body].spin / excess};
    }
}

/// `turn` is one that the body's rotation has already made.
void shift_body(const Rig& rig, int index, const Motion& shift, const Vec3& turn, Stage& stage) {
    BodyState& body = stage.state.bodies[index];
    BodyFrame& frame = stage.frames[index];
    frame.position = body.pose.position += shift.velocity;
    const Motion& moved = stage.bodies[index].moved = {shift.velocity, turn + shift.spin};
    if (moved.spin == Vec3{}) return;
    if (shift.spin != Vec3{}) {
        const Quat extra = normalized({1, shift.spin / 2});
        body.pose.rotation = normalized(extra * body.pose.rotation);
    }
    BodyFrame middle{.axes = frame.axes, .spin = moved.spin};
    frame.axes = to_matrix(body.pose.rotation);
    middle.axes = 0.5 * (middle.axes + frame.axes);
    body.angle += angle_rate(rig, index, middle);
    stage.mobilities[index].inverse_inertia = inverse_inertia(rig, index, frame.axes);
}

/// Wheels pay rope from span to span by as much as they have turned, judged halfway through the movement.
void feed_spans(const Rig& rig, Stage& stage) {
    const auto is_fed = [](const Link& link) {
        if (const auto* hinge = std::get_if<Hinge>(&link.kind)) return counts_turns(*hinge);
        const auto* rope = std::get_if<Rope>(&link.kind);
        return rope != nullptr && (has_spool(*rope) || std::any_of(rope->over.begin(), rope->over.end(),
                                                                   [](const Pulley& p) { return p.wheel; }));
    };
    if (std::none_of(rig.model->links.begin(), rig.model->links.end(), is_fed)) return;
    std::vector<BodyFrame> halfway = stage.frames;
    for (const int i : rig.mobile) {
        const auto& [shift, turn] = stage.bodies[i].moved;
        const Pose& pose = stage.state.bodies[i].pose;
        halfway[i] = frame_of({{pose.position - shift / 2, rotation_by(turn / -2) * pose.rotation}, shift, turn});
    }
    LinkRows rows;
    find_link_rows(rig, stage.state, halfway, rows);
    std::size_t next = 0;
    each_span(stage.state, [&](double& span) { span += rows.feeds[next++]; });
}

}  // namespace

Vec3 gyroscopic_acceleration(const Rig& rig, int body, const BodyFrame& frame) {
    const Vec3 spin = transposed_times(frame.axes, frame.spin);
    return frame.axes * (rig.bodies[body].inverse_inertia * cross(rig.model->bodies[body].inertia * spin, spin));
}

void move_bodies(const Rig& rig, double duration, Stage& stage, Impulses& system) {
    // Mending is in displacements, to which drives add nothing.
    auto carriers = std::exchange(system.carriers, {});
    for (const Island& island : stage.islands) {
        find_mending(stage, island, system);
        for (const int body : island.bodies) {
            const Motion& mending = system.motions[body];
            const Vec3 turn = spin_freely(rig, body, duration, stage);
            shift_body(rig, body, {duration * stage.frames[body].velocity + mending.velocity, mending.spin}, turn,
                       stage);
        }
    }
    system.carriers = std::move(carriers);
    feed_spans(rig, stage);
    note_movement(stage);
}

}  // namespace freebody::stepped
