#include "physics/exact/step_limit.hpp"

#include <algorithm>

#include "physics/collision/riding.hpp"
#include "physics/exact/free_spin.hpp"
#include "physics/exact/tolerances.hpp"
#include "physics/exact/trajectory.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/forces/gravitation.hpp"
#include "physics/formulas.hpp"
#include "physics/observing.hpp"

namespace freebody::exact {
namespace {

/// Seconds to cover a distance, at worst.
double time_to_cover(double distance, const Vec3& velocity, const Vec3& acceleration) {
    const double speed = length(velocity);
    const double sum = speed + std::sqrt(speed * speed + 2 * length(acceleration) * distance);
    return sum > 0 && distance > 0 ? 2 * distance / sum : infinity;
}

/// A body must not pass a magnet, or a mass that attracts it, within one step.
double flyby_limit(const Rig& rig, const Mechanism& mechanism, int body) {
    const Model& model = *rig.model;
    const Instant& now = mechanism.now;
    const BodyFrame& frame = now.frames[body];
    const Vec3& acceleration = now.accelerations[body].linear;
    double limit = infinity;
    for (std::size_t i = 0; i < model.effectors.size() && model.bodies[body].magnetic; ++i) {
        const auto* magnet = std::get_if<Magnet>(&model.effectors[i].kind);
        if (magnet == nullptr || !mechanism.state.effectors[i].exists) continue;
        const double distance = field_scale(*magnet, frame.position, hull_at(rig, body).size);
        limit = std::min(limit, time_to_cover(distance / 2, frame.velocity, acceleration));
    }
    for (int other = 0; other < std::ssize(model.bodies) && model.world.gravitation != 0; ++other) {
        if (model.bodies[other].mass == 0) continue;
        const double distance = length(now.frames[other].position - frame.position);
        limit = std::min(limit, time_to_cover(std::max(distance, attracting_radius(model.bodies[other])) / 2,
                                              frame.velocity - now.frames[other].velocity,
                                              acceleration - now.accelerations[other].linear));
    }
    return limit;
}

/// A slack rope's length is checked at three times in a step, which is enough while its ends move little.
double slack_limit(const Mechanism& mechanism) {
    const Instant& now = mechanism.now;
    double limit = infinity;
    for (const Unilateral& unilateral : mechanism.modes.unilaterals) {
        if (unilateral.contact >= 0 || is_closed(unilateral) || now.rows.rows[unilateral.row].couple) continue;
        const std::span<const Term> terms = terms_of(now.rows, unilateral.row);
        for (const Term& term : terms) {
            // Ends that fly along together, with no fixed point between them, keep their distance.
            const int base = terms.size() == 2 ? terms[0].body + terms[1].body - term.body : the_world;
            const Vec3 velocity = now.frames[term.body].velocity - frame_at(now.frames, base).velocity;
            const Vec3 acceleration =
                now.accelerations[term.body].linear - (base == the_world ? Vec3{} : now.accelerations[base].linear);
            limit = std::min(limit, time_to_cover(now.rows.rows[unilateral.row].size / 8, velocity, acceleration));
        }
    }
    return limit;
}

/// A row that was left out at a singular position must be taken up again just past it.
double coasting_limit(const Rig& rig, const Mechanism& mechanism) {
    double limit = infinity;
    for (const RowBasis& basis : mechanism.dynamics.bases()) {
        if (!basis.is_coasting()) continue;
        for (const int body : basis.island().bodies) {
            const BodyFrame& frame = mechanism.now.frames[body];
            const double turning =
                length(frame.spin) > 0 ? length(frame.spin) : length(frame.velocity) / hull_at(rig, body).size;
            limit = std::min(limit, tolerance::singular / turning);
        }
    }
    return limit;
}

/// A body that rides a track or an outline must not pass through another part of it between two looks.
double riding_limit(const Rig& rig, const Mechanism& mechanism) {
    const Instant& now = mechanism.now;
    double limit = infinity;
    for (const Contact& contact : mechanism.modes.contacts) {
        const Placed a = placed(rig, mechanism.state, contact.bodies, 0, now.frames);
        const Placed b = placed(rig, mechanism.state, contact.bodies, 1, now.frames);
        if (has_parting_plane(a, b)) continue;
        const auto [first, second] = contact.bodies;
        const Vec3 velocity = b.frame.velocity - a.frame.velocity;
        const Vec3 acceleration = now.accelerations[second].linear - now.accelerations[first].linear;
        for (const int body : contact.bodies) {
            const Hull& hull = hull_at(rig, body);
            if (!(is_outline(a) || is_outline(b)) || std::holds_alternative<Sphere>(hull.shape)) continue;
            limit = std::min(limit, time_to_cover(2 * safe_travel(a, b) / hull.radius, now.frames[body].spin,
                                                  now.accelerations[body].angular));
        }
        if (!is_track(a) && !is_track(b)) {
            limit = std::min(limit, time_to_cover(2 * safe_travel(a, b), velocity, acceleration));
            continue;
        }
        std::vector<const TrackPiece*> touched;
        for (const Unilateral& unilateral : unilaterals_of(mechanism.modes, contact))
            touched.push_back(piece_of(unilateral.feature));
        limit = std::min(
            limit, time_to_cover(std::max(2 * safe_travel(a, b), room_to_ride(a, b, touched)), velocity, acceleration));
    }
    return limit;
}

}  // namespace

double step_limit(const Rig& rig, const Mechanism& mechanism) {
    constexpr double max_turn = 0.8;      // rad
    constexpr double max_free_turn = 25;  // rad: whatever reads the run must still follow it through a step
    const double time = mechanism.state.time;
    double limit = has_varying_formula(rig, mechanism.state) ? std::max(0.01, time / 200) : std::max(1.0, time);
    for (const int i : rig.moving) {
        const Vec3& spin = mechanism.now.frames[i].spin;
        const Vec3 tumble = spins_true(rig, mechanism, i) ? Vec3{} : spin;
        limit = std::min({limit, flyby_limit(rig, mechanism, i), time_to_cover(max_free_turn, spin, {}),
                          time_to_cover(max_turn, tumble, mechanism.now.accelerations[i].angular)});
    }
    for (const int i : rig.driven) {
        limit = std::min(limit, time_to_cover(max_turn, mechanism.now.frames[i].spin, mechanism.now.free[i].angular));
    }
    limit = std::min({limit, slack_limit(mechanism), riding_limit(rig, mechanism), coasting_limit(rig, mechanism)});
    const Forecast ahead = [&](double seconds) {
        std::vector<BodyFrame> frames = mechanism.now.frames;
        for (const int i : rig.mobile) {
            const Twist& acceleration = mechanism.now.accelerations[i];
            frames[i] = accelerated(frames[i], acceleration.linear, acceleration.angular, seconds);
        }
        return frames;
    };
    return step_along_motion(rig, mechanism.state, ahead, resolving_step(rig, mechanism.state, limit));
}

}  // namespace freebody::exact
