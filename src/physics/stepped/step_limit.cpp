#include "physics/stepped/step_limit.hpp"

#include <algorithm>

#include "math/portable.hpp"
#include "physics/drives.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/forces/gravitation.hpp"
#include "physics/formulas.hpp"
#include "physics/links/hinge.hpp"
#include "physics/liquids.hpp"
#include "physics/observing.hpp"
#include "physics/stepped/stiffness.hpp"

namespace freebody::stepped {
namespace {

/// Where a formula is sampled within a step, so that no period can hide between the samples.
constexpr double golden_section = 0.381966;

/// Collects, for each body, the rates at which the forces on it can change its motion.
class StepLimiter {
public:
    StepLimiter(const Rig& rig, const Stage& stage)
        : rig_(rig), stage_(stage), model_(*rig.model), phase_(step_phase(stage.tuning)), rates_(stage.bodies.size()) {}

    StepLimit run() {
        add_gravitation();
        if (limit_.step == infinity || model_.world.gravity != Vec3{}) limit(longest_step, the_world, limit_);
        horizon_ = limit_.step;
        // A link's friction follows its forces a step late.
        if (!rig_.rough_links.empty()) limit(longest_step / 32, the_world, limit_);
        add_springs();
        add_torsion_springs();
        if (!stage_.tuning.substepped) add_link_rows();
        for (std::size_t i = 0; i < model_.effectors.size(); ++i) {
            if (!stage_.state.effectors[i].exists) continue;
            std::visit([&](const auto& kind) { add(kind, stage_.state.effectors[i]); }, model_.effectors[i].kind);
        }
        for (const int body : rig_.moving) {
            if (stage_.bodies[body].awake) limit_by_rates(body);
        }
        limit_by_crowding();
        limit_.step = resolving_step(rig_, stage_.state, limit_.step);
        limit_.step = step_along_motion(rig_, stage_.state, forecast(), limit_.step);
        for (const Push* push : pushes_) limit_by_push(*push);
        for (const int body : rig_.driven) limit(phase_ / length(stage_.frames[body].spin), body, limit_);
        each_prescription(
            rig_, [&](const Expr& formula, Given given, int body) { limit_by_prescription(formula, given, body); });
        return limit_;
    }

private:
    struct Rates {
        double stiffness = 0;  ///< 1/s²
        double damping = 0;    ///< 1/s
        bool levered = false;  ///< a force acts away from its centre, so its turning matters
    };

    double give(int body, double arm) const { return give_at(rig_, body, arm); }

    /// m that a body's outline may come towards something in the step.
    double range(int body) const {
        return hull_at(rig_, body).radius +
               2 * (length(stage_.frames[body].velocity) + stage_.bodies[body].pull * horizon_) * horizon_;
    }

    bool is_near(int body, const Pose& pose, const Vec3& size) const {
        const Vec3 at = to_local(pose, stage_.frames[body].position);
        return std::max({std::abs(at.x) - size.x / 2, std::abs(at.y) - size.y / 2, std::abs(at.z) - size.z / 2}) <=
               range(body);
    }

    /// A field changes over the distance to its source. Orbits run for many turns, so they get a finer step.
    void add_field(int body, double distance, double speed, double acceleration) {
        limit(phase_ / 4 * distance / (speed + std::sqrt(acceleration * distance)), body, limit_);
    }

    void add_gravitation() {
        if (model_.world.gravitation == 0) return;
        for (const int a : rig_.moving) {
            for (int b = 0; b < std::ssize(model_.bodies); ++b) {
                const Body& other = model_.bodies[b];
                if (other.mass == 0 || (other.active && b <= a)) continue;
                const double distance =
                    std::max(length(stage_.frames[b].position - stage_.frames[a].position), attracting_radius(other));
                const double mass = other.mass + (other.active ? model_.bodies[a].mass : 0);
                add_field(a, distance, length(stage_.frames[b].velocity - stage_.frames[a].velocity),
                          std::abs(model_.world.gravitation) * mass / square(distance));
            }
        }
    }

    void add_springs() {
        for (std::size_t i = 0; i < model_.links.size(); ++i) {
            const auto* spring = std::get_if<Spring>(&model_.links[i].kind);
            if (spring == nullptr || !stage_.state.links[i].exists) continue;
            if (is_stiff(stage_, static_cast<int>(i))) {
                limit(stiff_step(stage_.tuning), the_world, limit_);
                continue;
            }
            for (const auto& [body, at] : spring->ends) {
                if (body == the_world) continue;
                // Twice, since the other end may move as much.
                rates_[body].stiffness += 2 * spring->stiffness * give(body, length(at));
                rates_[body].damping += 2 * spring->damping * give(body, length(at));
                rates_[body].levered = rates_[body].levered || at != Vec3{};
            }
        }
    }

    /// 1/(kg·m²), at most.
    double turning_give(int body) const { return give(body, 1) - give(body, 0); }

    void add_torsion_springs() {
        for (std::size_t i = 0; i < model_.links.size(); ++i) {
            const auto* hinge = std::get_if<Hinge>(&model_.links[i].kind);
            if (hinge == nullptr || !stage_.state.links[i].exists) continue;
            const double damping =
                hinge->damping +
                (hinge->motor ? Axle(rig_, stage_.state, static_cast<int>(i), stage_.frames).droop() : 0);
            if (hinge->stiffness + damping == 0) continue;
            for (const int body : hinge->bodies) {
                if (body == the_world) continue;
                rates_[body].stiffness += 2 * hinge->stiffness * turning_give(body);
                rates_[body].damping += 2 * damping * turning_give(body);
            }
        }
    }

    Forecast forecast() const {
        return [this](double seconds) {
            std::vector<BodyFrame> frames = stage_.frames;
            for (const int i : rig_.mobile) {
                const SteppedBody& body = stage_.bodies[i];
                frames[i] = accelerated(frames[i], body.change.velocity, body.change.spin, seconds);
            }
            return frames;
        };
    }

    /// A taut link is a spring to sideways motion, and a swinging one must not turn far in a step.
    void add_link_rows() {
        for (int index = 0; index < row_count(stage_.link_rows); ++index) {
            const Row& row = stage_.link_rows.rows[index];
            const double force = row.couple ? 0 : std::abs(stage_.link_constraints[index].warm_force);
            for (const Term& term : terms_of(stage_.link_rows, index)) {
                const SteppedBody& body = stage_.bodies[term.body];
                if (!body.awake) continue;
                const double arm = length(term.point - stage_.frames[term.body].position);
                const double swing = (std::abs(row.bias) + body.pull) / row.size;
                // Only stability is at stake in the tension's part, so it counts for less.
                const double tension = force * give(term.body, arm) / std::max(arm, row.size) * square(2 * phase_);
                const double rate = std::sqrt(std::max(4 * swing, tension));
                limit(std::max(phase_ / rate, 1e-2 * phase_ * fall_time(row.size, body.pull + 4 * swing * row.size)),
                      term.body, limit_);
                rates_[term.body].levered = rates_[term.body].levered || term.angular != Vec3{};
            }
        }
    }

    void add_drag(int body, double density, const Vec3& stream) {
        const double per_metre = density * model_.bodies[body].drag * model_.bodies[body].area * give(body, 0);
        rates_[body].damping +=
            per_metre * length(stream - stage_.frames[body].velocity) + std::sqrt(per_metre * stage_.bodies[body].pull);
    }

    void add(const Push& push, const EffectorState& /*now*/) {
        if (!model_.bodies[push.body].active) return;
        pushes_.push_back(&push);
        const auto is_zero = [](const Expr& formula) { return is_constant(formula) && evaluate(formula, {}) == 0; };
        Rates& rates = rates_[push.body];
        rates.levered = rates.levered || push.in_body_axes || !std::all_of(push.at.begin(), push.at.end(), is_zero);
        // A formula's slope against a place is a spring's stiffness, and against a speed a damper's.
        const std::vector<double> slots = slots_for(push.observed, rig_, stage_.state, stage_.frames);
        for (int i = 0; i < std::ssize(push.observed); ++i) {
            using Of = Observed::Of;
            const Of of = push.observed[i].of;
            const auto slope = [&](const std::array<Expr, 3>& formulas) {
                const auto part = [&](int axis) { return partials_of(formulas.at(axis), slots, i + 1)[1]; };
                const double size = length({part(0), part(1), part(2)});
                return std::isfinite(size) ? std::abs(model_.world.force_scale) * size : 0;
            };
            const double radius = hull_at(rig_, push.body).radius;
            const double arm = of == Of::angle || of == Of::spin ? radius : 1;
            (of == Of::velocity || of == Of::spin ? rates.damping : rates.stiffness) +=
                2 * (slope(push.force) * give(push.body, 0) + slope(push.torque) * turning_give(push.body) * radius) /
                arm;
        }
    }

    /// By the well's curvature at both ends of the step, since it passes through zero on the way to a steep wall.
    void add(const Potential& potential, const EffectorState& /*now*/) {
        // Orbits run for many turns, so they get a finer step.
        const auto step_at = [&](Frames frames) {
            const std::vector<double> slots = slots_for(potential.observed, rig_, stage_.state, frames);
            double stiffness = 0;
            for (int i = 0; i < std::ssize(potential.observed); ++i) {
                const double bend = std::abs(model_.world.force_scale * partials_of(potential.energy, slots, i + 1)[2]);
                if (std::isfinite(bend)) stiffness += bend * give(potential.observed[i].subject, 0);
            }
            return phase_ / 4 / std::sqrt(stiffness);
        };
        const int body = potential.observed[0].subject;
        limit(step_at(stage_.frames), body, limit_);
        if (limit_.step == infinity) limit(longest_step, body, limit_);
        while (limit_.step > 4 * shortest_step && step_at(forecast()(limit_.step)) < limit_.step / 1.5)
            limit_ = {limit_.step / 2, body};
    }

    void add(const Thruster& thruster, const EffectorState& now) {
        if (!now.burning) return;
        limit(phase_ * mass_of(rig_, stage_.state, thruster.body) / thruster.rate / 2, thruster.body, limit_);
        rates_[thruster.body].levered = true;
    }

    void add(const Fan& fan, const EffectorState& /*now*/) {
        const Vec3 stream = rotate(fan.region.pose.rotation, {fan.speed, 0, 0});
        for (const int body : rig_.moving) {
            if (!is_near(body, fan.region.pose, fan.region.size)) continue;
            if (!fan.steady) add_drag(body, std::abs(model_.world.force_scale) * model_.world.air.density, stream);
            // A crowd's steps do not end at the jet's edges, so they must not span it.
            const double width = std::min({fan.region.size.x, fan.region.size.y, fan.region.size.z});
            const double crossing = width / length(stage_.frames[body].velocity);
            if (stage_.tuning.crowd) limit(std::max(crossing / 8, 1e-3 * horizon_), body, limit_);
        }
    }

    void add(const Magnet& magnet, const EffectorState& /*now*/) {
        for (const int body : rig_.moving) {
            if (!model_.bodies[body].magnetic || !stage_.bodies[body].awake) continue;
            const double distance = field_scale(magnet, stage_.frames[body].position, hull_at(rig_, body).size);
            const double force = model_.world.force_scale * magnet.strength * portable::pow(distance, -magnet.falloff);
            add_field(body, distance / std::max(1.0, magnet.falloff / 2), length(stage_.frames[body].velocity),
                      std::abs(force) * give(body, 0));
        }
    }

    void add(const Pad& pad, const EffectorState& now) {
        for (const int body : rig_.moving) {
            if (now.zones[body] != Zone::inside && !is_near(body, pad.pose, {pad.size_x, 0, pad.size_z})) continue;
            const double stiffness = std::abs(model_.world.force_scale) * pad.stiffness;
            rates_[body].stiffness += stiffness * give(body, stage_.bodies[body].sweep);
            rates_[body].damping +=
                std::abs(model_.world.force_scale) * pad.damping * give(body, stage_.bodies[body].sweep);
            rates_[body].levered = rates_[body].levered || stage_.bodies[body].sweep > 0;
        }
    }

    void add(const Fluid& fluid, const EffectorState& /*now*/) {
        const double density = std::abs(model_.world.force_scale) * fluid.density;
        for (const int body : rig_.moving) {
            if (!is_near(body, {fluid.position}, fluid.size)) continue;
            const Shape& shape = model_.bodies[body].shape;
            const double waterline = 2 * volume(shape) / min_dimension(shape);  // m², at most
            rates_[body].stiffness += density * length(model_.world.gravity) * waterline * give(body, 0);
            rates_[body].levered = rates_[body].levered || stage_.bodies[body].sweep > 0;
            if (!fluid.resistance) continue;
            add_drag(body, density, {});
            add_drag(body, density,
                     stage_.frames[body].velocity + stage_.bodies[body].sweep * stage_.frames[body].spin);
        }
    }

    void add(const Tank& tank, const EffectorState& now) { add(liquid_in(tank, tank.size.y), now); }
    void add(const Pipe& /*pipe*/, const EffectorState& /*now*/) {}
    void add(const UTube& /*tube*/, const EffectorState& /*now*/) {}
    void add(const Marker& /*marker*/, const EffectorState& /*now*/) {}

    void limit_by_rates(int index) {
        const Air& air = model_.world.air;
        if (air.resistance) add_drag(index, air.density, air.wind);
        const Rates& rates = rates_[index];
        // Damping only has to be followed until it has done its work, so it can take longer steps.
        limit(phase_ / (std::sqrt(rates.stiffness) + std::sqrt(phase_) * rates.damping), index, limit_);
        if (stage_.bodies[index].isotropic && !rates.levered) return;
        const double spin_up = length(stage_.mobilities[index].inverse_inertia * stage_.loads.bodies[index].torque);
        limit(phase_ / (length(stage_.frames[index].spin) + std::sqrt(spin_up)), index, limit_);
    }

    /// If most of a crowd moved many times its own size in a step, every body would be paired with every other.
    void limit_by_crowding() {
        if (!stage_.tuning.crowd || model_.world.gravitation != 0) return;
        double length_scales = 0;
        double speeds = 0;
        for (const int body : rig_.moving) {
            if (!model_.bodies[body].collides) continue;
            length_scales += stage_.bodies[body].length_scale;
            speeds += length(stage_.frames[body].velocity) +
                      std::sqrt(stage_.bodies[body].pull * stage_.bodies[body].length_scale);
        }
        if (speeds > 0) limit(length_scales / speeds / 4, rig_.moving.front(), limit_);
    }

    /// s of the step that come before the next corner of a formula.
    double span() const { return std::min(limit_.step, stage_.state.piece.until - stage_.state.time); }

    /// A brief ramp is straight, but one step across it would misplace the body and misjudge the work. A step's error
    /// is about rate × step², which must be small beside the body's momentum and the impulse that is still to come.
    void limit_by_ramp(const Expr& formula, double momentum, int body) {
        const Piece& piece = stage_.state.piece;
        if (!has_corners(formula) || reads_motion(formula)) return;
        const Derivatives now = rates_of(formula, stage_.state.time, piece.inside);
        const double left = piece.until - stage_.state.time;
        const double to_come = (std::abs(now[0]) + std::abs(now[1]) * left / 2) * left;
        const double step = phase_ / 2 * std::sqrt((momentum + to_come) / std::abs(now[1]));
        if (std::isfinite(step)) limit(std::max(step, 4 * shortest_step), body, limit_);
    }

    /// Halves the step until the formula is nearly straight across it, or too weak to matter.
    void limit_by_push(const Push& push) {
        const double length_scale = stage_.bodies[push.body].length_scale;
        const double negligible = 1e-9 * length_scale / longest_step / give(push.body, 0);  // N·s
        const auto follow = [&](const Expr& formula, double min_impulse) {
            const Expr ahead = reads_motion(formula)
                                   ? CourseAhead(push.observed, rig_, stage_.state, forecast(), limit_.step).of(formula)
                                   : Expr{};
            const auto at = [&](double share) {
                if (!ahead.code.empty()) return evaluate(ahead, std::array{share * span()});
                return value_in(stage_.state.piece, formula, stage_.state.time + share * span());
            };
            while (!is_constant(formula) && limit_.step >= shortest_step) {
                const double first = at(0);
                const double last = at(1);
                const double bend = std::abs(at(golden_section) - first - golden_section * (last - first));
                const double size = std::max(std::abs(first), std::abs(last));
                if (std::isfinite(bend) && (bend <= square(phase_) / 8 * size || bend * limit_.step <= min_impulse))
                    return;
                // A jump is stepped over, but not a force that grows without bound.
                if (std::isfinite(bend) && limit_.step < 4 * shortest_step &&
                    size * give(push.body, 0) * limit_.step < length_scale * 1e-2)
                    return;
                limit_ = {limit_.step / 2, push.body};
            }
        };
        const BodyFrame& frame = stage_.frames[push.body];
        const double momentum = (length(frame.velocity) + length_scale * length(frame.spin)) / give(push.body, 0);
        for (const Expr& formula : push.force) limit_by_ramp(formula, momentum + negligible, push.body);
        for (const Expr& formula : push.torque)
            limit_by_ramp(formula, (momentum + negligible) * length_scale, push.body);
        for (const Expr& formula : push.force) follow(formula, negligible);
        for (const Expr& formula : push.torque) follow(formula, negligible * length_scale);
    }

    /// Likewise for the acceleration that a drive or a motor prescribes.
    void limit_by_prescription(const Expr& formula, Given given, int body) {
        const auto at = [&](double share) {
            return acceleration_from(formula, given, stage_.state.time + share * span(), stage_.state.piece);
        };
        // One that starts from nothing as a power of the time looks as bent at every scale, so there is a floor.
        constexpr double finest = 1e-5;  // s
        while (!is_constant(formula) && limit_.step > finest) {
            const double bend = std::abs(at(golden_section) - at(0) - golden_section * (at(1) - at(0)));
            if (bend <= square(phase_) / 8 * std::max(std::abs(at(0)), std::abs(at(1))) || bend * limit_.step < 1e-9)
                return;
            limit_ = {limit_.step / 2, body};
        }
    }

    const Rig& rig_;
    const Stage& stage_;
    const Model& model_;
    double phase_;  ///< rad of any oscillation that a step may span
    std::vector<Rates> rates_;
    std::vector<const Push*> pushes_;
    StepLimit limit_;
    double horizon_ = 0;  ///< s: the step will be no longer
};

}  // namespace

double regular_step(double step) {
    if (!(step > 0)) return step;
    int exponent = 0;
    std::frexp(step / longest_step, &exponent);
    return std::ldexp(longest_step, exponent - 1);
}

StepLimit step_limit_of(const Rig& rig, const Stage& stage) {
    StepLimit step_limit = StepLimiter(rig, stage).run();
    step_limit.step = regular_step(step_limit.step);
    return step_limit;
}

double time_to_boundary(const Rig& rig, const Stage& stage, double duration) {
    std::vector<Boundary> now;
    if (!stage.tuning.crowd) add_boundaries(rig, stage.state, stage.frames, now);
    if (now.empty()) return infinity;
    std::vector<BodyFrame> ahead = stage.frames;
    for (const int i : rig.moving) ahead[i] = frame_ahead(stage, i, duration);
    std::vector<Boundary> then;
    add_boundaries(rig, stage.state, ahead, then);
    double share = infinity;
    for (std::size_t i = 0; i < now.size(); ++i) {
        const double change = now[i].distance - then[i].distance;
        if ((now[i].distance < 0) == (then[i].distance < 0)) continue;
        // A body that stays on an edge must not hold the steps back.
        if (std::abs(change) > stage.tuning.slop * stage.bodies[now[i].body].length_scale) {
            share = std::min(share, now[i].distance / change);
        }
    }
    return (share + 1e-6) * duration;
}

}  // namespace freebody::stepped
