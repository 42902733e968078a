#include "physics/stepped/kicks.hpp"

#include <algorithm>
#include <cassert>

#include "physics/stepped/constraints.hpp"
#include "physics/stepped/faces.hpp"
#include "physics/stepped/islands.hpp"
#include "physics/stepped/self_stress.hpp"
#include "physics/stepped/stiffness.hpp"

namespace freebody::stepped {
namespace {

/// Whether a pair slips at a point that bears load, or if none does, at one that touches.
bool is_sliding(const Stage& stage, const Pair& pair) {
    const bool pressed = is_pressed(pair);
    const double still = min_slip(stage, pair);
    return std::any_of(pair.points.begin(), pair.points.end(), [&](const Point& point) {
        if (point.gripping || (pressed ? point.constraint.warm_force == 0 : point.constraint.gap > pair.margins.slop))
            return false;
        return length(across(relative_velocity(stage, pair, point.position), point.normal)) > still;
    });
}

/// Whether a loaded point runs round a body too fast for a step to follow, as under a coin that is nearly flat. Its
/// force is then a slap, which makes heat.
bool is_whirling(const Stage& stage, const Pair& pair, const Point& point, double step) {
    double rim_speed = 0;
    for (const int body : pair.bodies) rim_speed += length(stage.frames[body].spin) * stage.bodies[body].sweep;
    // The drift is the spin times the speed at which the point runs.
    return point.constraint.warm_force > 0 && rim_speed > pair.margins.gentle &&
           length(point.drift) * step > 0.1 * rim_speed;
}

class IslandKick {
public:
    IslandKick(const Rig& rig, Half half, const Stride& stride, Island& island, Stage& stage, Impulses& system,
               std::vector<Face>& faces)
        : rig_(rig),
          first_(half == Half::first),
          step_(stride.duration),
          trust_(std::min(1.0, 2 * stride.duration / stride.usual)),
          island_(island),
          stage_(stage),
          system_(system),
          faces_(faces) {}

    void run() {
        begin_system(stage_, island_, system_);
        faces_.clear();
        for (const int row : island_.link_rows) add_link(row);
        for (const int pair : island_.pairs) add_pair(stage_.pairs[pair]);
        for (const int row : island_.link_rows) {
            if (spring_index(stage_, row) >= 0) add_steadying_rows(stage_, row, step_, system_);
        }
        const double scale = apply_loads();
        if (island_.row_count > 0) {
            const Effort effort{stage_.tuning.tolerance * scale, sweeps_for(stage_, island_)};
            const double visited = system_.rows_visited;
            const bool converged = solve(effort, system_);
            island_.rough = island_.rough || !converged;
            earn_relief(system_.rows_visited - visited, island_, stage_);
            if (converged && can_relieve(stage_, island_) && forces_have_changed(effort)) {
                relieve(effort, island_, stage_, system_);
                note_relief();
            }
            keep_forces();
            book_heat();
        }
        take_motions(system_, island_, stage_);
    }

private:
    /// Returns the scale of the speeds involved.
    double apply_loads() {
        double scale = 0;
        for (const int body : island_.bodies) {
            const Load& load = stage_.loads.bodies[body];
            const Mobility& mobility = stage_.mobilities[body];
            Motion& motion = system_.motions[body];
            motion.velocity += step_ / 2 * mobility.inverse_mass * load.force;
            motion.spin += step_ / 2 * (mobility.inverse_inertia * load.torque);
            const double speed = length(motion.velocity) + length(motion.spin) * stage_.bodies[body].length_scale;
            scale = std::max(scale, stage_.bodies[body].pull * step_ + 1e-3 * speed);
        }
        return scale;
    }

    /// The least speed at which a one-way gap may open.
    double min_speed(const ConstraintState& constraint, double slop) const {
        if (!first_) return constraint.arriving ? -infinity : -std::max(0.0, constraint.gap - slop) / step_;
        double room = constraint.warm_force > 0 && constraint.gap <= slop ? 0 : constraint.gap;
        // An arrival keeps its whole speed for the impact, even if that was foreseen a little late.
        if (constraint.arriving) room += slop / 2;
        return -std::max(0.0, room) / step_ - constraint.bias * step_ / 2;
    }

    ImpulseRow one_way_row(const Margins& margins, double speed, ConstraintState& constraint) {
        if (first_) constraint.arriving = constraint.warm_force == 0 && speed < -margins.gentle;
        return {Bound::one_way, min_speed(constraint, margins.slop),
                constraint.arriving ? 0 : constraint.warm_force * step_ / 2};
    }

    void add_link(int index) {
        ConstraintState& constraint = stage_.link_constraints[index];
        ImpulseRow row{Bound::none, first_ ? -constraint.bias * step_ / 2 : 0, constraint.warm_force * step_ / 2};
        if (stage_.link_rows.rows[index].one_way) {
            row = one_way_row(link_margins(stage_, index), opening_speed(stage_.link_rows, index, stage_.frames),
                              constraint);
        } else if (const int spring = spring_index(stage_, index); spring >= 0) {
            row.target += relaxing_speed(stage_.spring_rows[spring], step_);
            row.compliance = compliance_of(stage_.spring_rows[spring], step_);
        }
        row.cap = stage_.link_rows.rows[index].limit * step_ / 2;
        row.motor = stage_.link_rows.rows[index].motor;
        add_link_row(stage_, index, row, system_);
    }

    void add_pair(Pair& pair) {
        const auto grips_better = [](const Point& point) {
            return point.friction.static_coefficient > point.friction.kinetic_coefficient;
        };
        if (std::any_of(pair.points.begin(), pair.points.end(), grips_better)) pair.sliding = is_sliding(stage_, pair);
        const FrictionPlan plan{!pair.sliding, true, step_ / 2, first_ ? step_ / 2 : 0};
        for (std::span<Point> rest = pair.points; !rest.empty(); rest = rest.subspan(faces_.back().points.size())) {
            const std::span<Point> points = first_face(rest);
            for (Point& point : points) {
                const double speed = first_ ? opening_speed(stage_, pair, point) : 0;
                add_point_row(stage_, pair, point.position, point.normal,
                              one_way_row(pair.margins, speed, point.constraint), system_);
                point.share = point.constraint.warm_force;
                island_.rough = island_.rough || is_whirling(stage_, pair, point, step_);
            }
            share_load(pair, points);
            faces_.push_back(add_friction_rows(rig_, stage_, pair, points, plan, system_));
        }
    }

    /// Visits each pair with the whole force on one of its bodies, and the kg of its first row.
    template <class Visit>
    void each_pair_force(Visit visit) const {
        auto face = faces_.begin();
        for (const int index : island_.pairs) {
            Pair& pair = stage_.pairs[index];
            const double mass = system_.rows[face->first_row].mass;
            Vec3 impulse;
            for (; face != faces_.end() && face->pair == &pair; ++face) {
                const std::size_t rows = face->points.size() + face->sliding_rows;
                for (const ImpulseRow& row : std::span(system_.rows).subspan(face->first_row, rows))
                    if (row.impulse != 0) impulse += row.impulse * system_.levers[row.first_lever].linear;
            }
            visit(pair, 2 / step_ * impulse, mass);
        }
    }

    /// By a per cent, since self-stress was last taken out.
    bool forces_have_changed(const Effort& effort) const {
        const auto differs = [&](double change, double force, double mass) {
            return change > 0.01 * force + 1e3 * effort.tolerance * mass / step_;
        };
        bool changed = false;
        for (std::size_t i = 0; i < island_.link_rows.size(); ++i) {
            const double force = 2 * system_.rows[i].impulse / step_;
            const double change = std::abs(force - stage_.link_constraints[island_.link_rows[i]].relieved);
            changed = changed || differs(change, std::abs(force), system_.rows[i].mass);
        }
        each_pair_force([&](const Pair& pair, const Vec3& force, double mass) {
            changed = changed || differs(length(force - pair.relieved), length(force), mass);
        });
        return changed;
    }

    void note_relief() {
        for (std::size_t i = 0; i < island_.link_rows.size(); ++i)
            stage_.link_constraints[island_.link_rows[i]].relieved = 2 * system_.rows[i].impulse / step_;
        each_pair_force([](Pair& pair, const Vec3& force, double /*mass*/) { pair.relieved = force; });
    }

    /// A very short step makes much of any small speed that it has to stop, so its forces are a poor guess for the
    /// next.
    void keep_force(const ImpulseRow& row, ConstraintState& constraint) {
        const double force = 2 * row.impulse / step_;
        if (row.bound == Bound::one_way && force > 0 && (constraint.warm_force == 0 || constraint.arriving))
            island_.rough = true;
        constraint.forces[first_ ? 0 : 1] = force;
        constraint.warm_force =
            force == 0 || constraint.arriving ? 0 : constraint.warm_force + trust_ * (force - constraint.warm_force);
    }

    void keep_forces() {
        std::size_t at = 0;
        for (const int row : island_.link_rows) {
            ConstraintState& constraint = stage_.link_constraints[row];
            keep_force(system_.rows[at++], constraint);
            const int spring = spring_index(stage_, row);
            if (first_ && spring >= 0) island_.loss -= yield(constraint.forces[0], step_, stage_.spring_rows[spring]);
        }
        for (const Face& face : faces_) {
            const FaceImpulse impulse = read_face(system_, face);
            assert(face.first_row >= static_cast<int>(at));
            at = face.first_row;
            for (Point& point : face.points) {
                keep_force(system_.rows[at++], point.constraint);
                if (first_) point.first_normal = point.normal;
                const double rate = 2 * point.share / step_;
                const Rubbing& own = point.frictions[first_ ? 0 : 1] = {rate * impulse.friction, rate * impulse.couple};
                Rubbing& guess = point.warm_friction;
                guess = {guess.force + trust_ * (own.force - guess.force),
                         guess.couple + trust_ * (own.couple - guess.couple)};
                if (point.constraint.warm_force == 0) guess = {};
            }
        }
    }

    /// In smooth motion only friction and stiff springs make heat. What other forces seem to do is the solver's error.
    void book_heat() {
        const Losses losses = losses_of(system_);
        stage_.state.ledger.work += losses.work;
        stage_.unbooked_heat += losses.friction;
        island_.loss += losses.other;
        if (!first_ && (island_.rough || has_stiff_spring(stage_, island_))) stage_.unbooked_heat += island_.loss;
    }

    const Rig& rig_;
    bool first_;
    double step_;
    double trust_;
    Island& island_;
    Stage& stage_;
    Impulses& system_;
    std::vector<Face>& faces_;
};

}  // namespace

void kick(const Rig& rig, Half half, const Stride& stride, Stage& stage, Impulses& system) {
    thread_local std::vector<Face> faces;
    for (Island& island : stage.islands) IslandKick(rig, half, stride, island, stage, system, faces).run();
    if (half == Half::first || stage.unbooked_heat <= 0) return;
    stage.state.ledger.thermal += stage.unbooked_heat;
    stage.unbooked_heat = 0;
}

}  // namespace freebody::stepped
