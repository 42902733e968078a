#include "physics/stepped/kicks.hpp"

#include <algorithm>

#include "physics/stepped/islands.hpp"
#include "physics/stepped/stiffness.hpp"
#include "physics/stepped/ties.hpp"

namespace freebody::stepped {
namespace {

/// Whether a pair slips at a point that bears load, or if none does, at one that touches.
bool is_sliding(const Stage& stage, const Pair& pair) {
    const bool pressed = is_pressed(pair);
    const double still = 100 * stage.tuning.tolerance * pair.margins.gentle;
    return std::any_of(pair.points.begin(), pair.points.end(), [&](const Point& point) {
        if (point.gripping || (pressed ? point.tie.guess == 0 : point.tie.gap > pair.margins.slop)) return false;
        return length(across(relative_velocity(stage, pair, point.position), point.normal)) > still;
    });
}

class IslandKick {
public:
    IslandKick(Half half, const Stride& stride, Island& island, Stage& stage, Impulses& system)
        : first_(half == Half::first),
          step_(stride.duration),
          trust_(std::min(1.0, 2 * stride.duration / stride.usual)),
          island_(island),
          stage_(stage),
          system_(system) {}

    void run() {
        begin_system(stage_, island_, system_);
        for (const int row : island_.link_rows) add_link(row);
        for (const int pair : island_.pairs) add_pair(stage_.pairs[pair]);
        for (const int row : island_.link_rows) {
            if (spring_index(stage_, row) >= 0) add_steadying_rows(stage_, row, step_, system_);
        }
        const double scale = apply_loads();
        if (island_.row_count > 0) {
            const bool converged = solve({stage_.tuning.tolerance * scale, sweeps_for(stage_, island_)}, system_);
            island_.rough = island_.rough || !converged;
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
            const double speed = length(motion.velocity) + length(motion.spin) * stage_.bodies[body].gauge;
            scale = std::max(scale, stage_.bodies[body].pull * step_ + 1e-3 * speed);
        }
        return scale;
    }

    /// The least speed at which a one-way gap may open.
    double least_speed(const Tie& tie, double slop) const {
        if (!first_) return tie.arriving ? -forever : -std::max(0.0, tie.gap - slop) / step_;
        double room = tie.guess > 0 && tie.gap <= slop ? 0 : tie.gap;
        // An arrival keeps its whole speed for the impact, even if that was foreseen a little late.
        if (tie.arriving) room += slop / 2;
        return -std::max(0.0, room) / step_ - tie.bias * step_ / 2;
    }

    ImpulseRow one_way_row(const Margins& margins, double speed, Tie& tie) {
        if (first_) tie.arriving = tie.guess == 0 && speed < -margins.gentle;
        return {Bound::one_way, least_speed(tie, margins.slop), tie.arriving ? 0 : tie.guess * step_ / 2};
    }

    void add_link(int index) {
        Tie& tie = stage_.link_ties[index];
        ImpulseRow row{Bound::none, first_ ? -tie.bias * step_ / 2 : 0, tie.guess * step_ / 2};
        if (stage_.link_rows.rows[index].one_way) {
            row = one_way_row(link_margins(stage_, index), opening_speed(stage_.link_rows, index, stage_.frames), tie);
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
        for (Point& point : pair.points) {
            const auto [holding, kinetic] = point.friction;
            const double speed = first_ ? opening_speed(stage_, pair, point) : 0;
            add_point_row(stage_, pair, point.position, point.normal, one_way_row(pair.margins, speed, point.tie),
                          system_);
            if (holding == 0) continue;
            Bound bound = Bound::friction;
            for (const Vec3& tangent : tangents_of(point)) {
                const double target = first_ ? -dot(tangent, point.drift) * step_ / 2 : 0;
                const double guess = point.tie.arriving ? 0 : dot(tangent, point.friction_guess) * step_ / 2;
                add_point_row(stage_, pair, point.position, tangent,
                              {bound, target, guess, pair.sliding ? kinetic : holding, point.friction}, system_);
                bound = Bound::friction_too;
            }
        }
    }

    /// A very short step makes much of any small speed that it has to stop, so its forces are a poor guess for the
    /// next.
    void keep_force(const ImpulseRow& row, Tie& tie) {
        const double force = 2 * row.impulse / step_;
        if (row.bound == Bound::one_way && force > 0 && (tie.guess == 0 || tie.arriving)) island_.rough = true;
        tie.forces[first_ ? 0 : 1] = force;
        tie.guess = force == 0 || tie.arriving ? 0 : tie.guess + trust_ * (force - tie.guess);
    }

    void keep_forces() {
        std::size_t at = 0;
        for (const int row : island_.link_rows) {
            Tie& tie = stage_.link_ties[row];
            keep_force(system_.rows[at++], tie);
            const int spring = spring_index(stage_, row);
            if (first_ && spring >= 0) island_.loss -= yield(tie.forces[0], step_, stage_.spring_rows[spring]);
        }
        for (const int index : island_.pairs) {
            Pair& pair = stage_.pairs[index];
            for (Point& point : pair.points) {
                keep_force(system_.rows[at++], point.tie);
                if (first_) point.first_normal = point.normal;
                if (!is_rough(point)) continue;
                const std::array<Vec3, 2> tangents = tangents_of(point);
                const Vec3 force =
                    2 / step_ * (system_.rows[at].impulse * tangents[0] + system_.rows[at + 1].impulse * tangents[1]);
                point.frictions[first_ ? 0 : 1] = force;
                point.friction_guess += trust_ * (force - point.friction_guess);
                if (point.tie.guess == 0) point.friction_guess = {};
                point.gripping = grip_left(system_, at) > 0;
                at += 2;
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

    bool first_;
    double step_;
    double trust_;
    Island& island_;
    Stage& stage_;
    Impulses& system_;
};

}  // namespace

void kick(Half half, const Stride& stride, Stage& stage, Impulses& system) {
    for (Island& island : stage.islands) IslandKick(half, stride, island, stage, system).run();
    if (half == Half::first || stage.unbooked_heat <= 0) return;
    stage.state.ledger.thermal += stage.unbooked_heat;
    stage.unbooked_heat = 0;
}

}  // namespace freebody::stepped
