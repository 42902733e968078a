#include "physics/exact/instant.hpp"

#include <algorithm>

#include "physics/drives.hpp"
#include "physics/exact/patches.hpp"
#include "physics/exact/tolerances.hpp"
#include "physics/find_loads.hpp"

namespace freebody::exact {
namespace {

/// Cholesky's lower factor.
Mat3 square_root(const Mat3& m) {
    Mat3 root;
    if (m.x.x == 0) return root;
    root.x = m.x / std::sqrt(m.x.x);
    root.y.y = std::sqrt(m.y.y - square(root.x.y));
    root.y.z = (m.y.z - root.x.y * root.x.z) / root.y.y;
    root.z.z = std::sqrt(m.z.z - square(root.x.z) - square(root.y.z));
    return root;
}

void add_contact_row(const Contact& contact, const Unilateral& unilateral, const ContactPoint& at, Instant& now) {
    const DualVec normal = normal_at(unilateral, at);
    add_row({.gap = at.gap, .size = contact.scale.size, .one_way = true}, now.rows);
    add_point_term(now.frames, contact.bodies[0], at.point, -normal, now.rows);
    add_point_term(now.frames, contact.bodies[1], at.point, normal, now.rows);
}

void weigh_terms_from(std::size_t first, Instant& now) {
    now.blocks.resize(now.rows.terms.size());
    for (std::size_t k = first; k < now.blocks.size(); ++k) {
        const Term& term = now.rows.terms[k];
        const Vec3 linear = now.weights[term.body].linear * term.linear;
        const Vec3 angular = transposed_times(now.weights[term.body].angular, term.angular);
        now.blocks[k] = {linear.x, linear.y, linear.z, angular.x, angular.y, angular.z};
    }
}

}  // namespace

Instant instant_for(const Rig& rig, const State& state) {
    Instant now;
    now.frames = frames_of(state.bodies);
    for (const RiggedBody& body : rig.bodies) {
        now.hulls.push_back(&rig.hulls[body.hull]);
        now.own_weights.push_back({std::sqrt(body.inverse_mass), square_root(body.inverse_inertia)});
    }
    now.weights = now.own_weights;
    now.scales.resize(rig.bodies.size());
    double smallest = rig.moving.empty() ? 1 : infinity;
    for (const int i : rig.moving) smallest = std::min(smallest, now.scales[i].radius = hull_at(rig, i).radius);
    // A driven body may be vast, and must be followed finely enough for the least thing that rides on it.
    for (const int i : rig.driven) now.scales[i].radius = smallest;
    now.free.resize(rig.bodies.size());
    now.accelerations.resize(rig.bodies.size());
    return now;
}

void update_frames(const Rig& rig, const State& state, Instant& now) {
    for (const int i : rig.mobile) now.frames[i] = frame_of(state.bodies[i]);
}

void update_rows(const Rig& rig, const State& state, const Modes& modes, Instant& now) {
    find_link_rows(rig, state, now.frames, now.rows);
    now.points.resize(modes.unilaterals.size());
    for (const Contact& contact : modes.contacts) {
        for (int i = contact.first_unilateral; i < contact.first_unilateral + contact.unilateral_count; ++i) {
            now.points[i] =
                contact_at(modes.unilaterals[i].feature, now.frames[contact.bodies[0]], now.frames[contact.bodies[1]]);
            add_contact_row(contact, modes.unilaterals[i], now.points[i], now);
        }
    }
    add_patch_rows(modes, now);
    for (const int i : rig.moving) now.weights[i].angular = now.frames[i].axes * now.own_weights[i].angular;
    for (const int index : rig.thrusters) {
        const int i = std::get<Thruster>(rig.model->effectors[index].kind).body;
        const double gain = 1 / std::sqrt(mass_share(rig, state, i));
        now.weights[i] = {gain * now.own_weights[i].linear, gain * (now.frames[i].axes * now.own_weights[i].angular)};
    }
    now.effort += 200 + 100 * static_cast<double>(rig.mobile.size()) + 35 * link_row_count(now) +
                  120 * (row_count(now.rows) - link_row_count(now));
    weigh_terms_from(0, now);
}

void update_patch_rows(const Modes& modes, Instant& now) {
    if (modes.patches.empty()) return;
    const int first_term = now.rows.rows[modes.patches[0].row].first_term;
    now.rows.rows.resize(modes.patches[0].row);
    now.rows.terms.resize(first_term);
    add_patch_rows(modes, now);
    weigh_terms_from(first_term, now);
}

void update_loads(const Rig& rig, const State& state, Instant& now) {
    find_loads(rig, state, now.frames, now.loads);
    const auto is_liquid = [](const Effector& each) {
        return std::holds_alternative<Fluid>(each.kind) || std::holds_alternative<Tank>(each.kind);
    };
    const auto liquids = std::count_if(rig.model->effectors.begin(), rig.model->effectors.end(), is_liquid);
    now.effort += 1000.0 * static_cast<double>(liquids * std::ssize(rig.moving));
    for (const int i : rig.moving) {
        const Mat3& axes = now.frames[i].axes;
        const Body& body = rig.model->bodies[i];
        const Load& load = now.loads.bodies[i];
        // Euler's equations, in the body's own axes.
        const Vec3 spin = transposed_times(axes, now.frames[i].spin);
        const double gain = rig.thrusters.empty() ? 1 : 1 / mass_share(rig, state, i);
        const Vec3 torque = gain * transposed_times(axes, load.torque) - cross(spin, body.inertia * spin);
        now.free[i] = {is_knot(body) ? rig.bodies[i].inverse_mass * load.force : gain * load.force / body.mass,
                       axes * (rig.bodies[i].inverse_inertia * torque)};
    }
    for (const int i : rig.driven) {
        const auto [linear, angular] = acceleration_of(*rig.model->bodies[i].drive, state.time, state.piece);
        now.free[i] = {linear, angular};
    }
}

double pull_on(const Rig& rig, const Instant& now, int body) {
    if (is_knot(rig.model->bodies[body])) return 0;
    return now.loads.bodies[body].gross * rig.bodies[body].inverse_mass +
           length(now.free[body].angular) * hull_at(rig, body).radius;
}

void update_scales(const Rig& rig, Instant& now) {
    double fastest = 0;
    for (const int i : rig.moving) {
        const Hull& hull = hull_at(rig, i);
        const BodyFrame& frame = now.frames[i];
        BodyScale& scale = now.scales[i];
        // A body at rest is judged by the speed that its loads would give it over its own length.
        const double pull = pull_on(rig, now, i);
        scale.speed = std::max(
            {scale.speed, length(frame.velocity), length(frame.spin) * hull.radius, std::sqrt(pull * hull.size)});
        scale.travel = std::max({scale.travel, hull.size, length(frame.position - rig.model->bodies[i].pose.position)});
        fastest = std::max(fastest, scale.speed);
    }
    for (const int i : rig.driven) {
        BodyScale& scale = now.scales[i];
        const double pull = length(now.free[i].linear) + length(now.free[i].angular) * scale.radius;
        scale.speed = std::max({scale.speed, length(now.frames[i].velocity), length(now.frames[i].spin) * scale.radius,
                                std::sqrt(pull * scale.radius), 1e-3 * fastest, 1e-9 * scale.radius});
        scale.travel = scale.radius;
        fastest = std::max(fastest, scale.speed);
    }
    // With no loads and no motion there is no scale of time, so a microscopic speed stands in until there is.
    for (const int i : rig.moving)
        now.scales[i].speed = std::max({now.scales[i].speed, 1e-3 * fastest, 1e-9 * hull_at(rig, i).size});
}

double opening_acceleration(const Instant& now, int row, std::span<const Twist> accelerations) {
    double sum = now.rows.rows[row].bias;
    for (const Term& term : terms_of(now.rows, row)) {
        sum += dot(term.linear, accelerations[term.body].linear) + dot(term.angular, accelerations[term.body].angular);
    }
    return sum;
}

double speed_scale(const Instant& now, int row) {
    double speed = std::numeric_limits<double>::min();
    for (const Term& term : terms_of(now.rows, row)) speed = std::max(speed, now.scales[term.body].speed);
    return speed;
}

bool is_opening(const Instant& now, const Unilateral& unilateral) {
    return opening_speed(now, unilateral.row) > tolerance::at_rest * speed_scale(now, unilateral.row);
}

PairScale gap_scale(const Instant& now, const Modes& modes, const Unilateral& unilateral) {
    if (unilateral.contact >= 0) return modes.contacts[unilateral.contact].scale;
    const double size = now.rows.rows[unilateral.row].size;
    double farthest = size;
    for (const Term& term : terms_of(now.rows, unilateral.row)) farthest += length(term.point);
    PairScale scale = scale_of(size, farthest);
    scale.touch = 16 * scale.fine;  // a rope has no touching distance
    return scale;
}

Twist combined(const Instant& now, int body, const Twist& twist, const Twist& change) {
    const double radius = now.scales[body].radius;
    const auto size = [](const Vec3& v) { return std::abs(v.x) + std::abs(v.y) + std::abs(v.z); };
    const double rounding = 1e-13 * (size(change.linear) + radius * size(change.angular));
    Twist sum{twist.linear + change.linear, twist.angular + change.angular};
    for (int i = 0; i < 3; ++i) {
        if (std::abs(sum.linear[i]) < rounding) sum.linear[i] = 0;
        if (radius * std::abs(sum.angular[i]) < rounding) sum.angular[i] = 0;
    }
    return sum;
}

Twist unweighted(const Instant& now, int body, std::span<const double> six) {
    return {now.weights[body].linear * Vec3{six[0], six[1], six[2]},
            now.weights[body].angular * Vec3{six[3], six[4], six[5]}};
}

}  // namespace freebody::exact
