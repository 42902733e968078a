#include "physics/stepped/impacts.hpp"

#include <algorithm>
#include <cassert>

#include "physics/stepped/constraints.hpp"
#include "physics/stepped/faces.hpp"
#include "physics/stepped/islands.hpp"
#include "physics/stepped/patch.hpp"
#include "physics/stepped/self_stress.hpp"
#include "physics/stepped/stiffness.hpp"
#include "physics/totals.hpp"

namespace freebody::stepped {
namespace {

/// A gap as it is changing.
struct Approach {
    double gap = 0;
    double speed = 0;
    double acceleration = 0;
    Margins margins;
};

Approach approach_of(const Stage& stage, const Pair& pair, const Point& point) {
    const auto acceleration_of = [&](int body) {
        const Motion& change = stage.bodies[body].change;
        return change.velocity + cross(change.spin, point.position - stage.frames[body].position);
    };
    return {
        point.constraint.gap, opening_speed(stage, pair, point),
        point.constraint.bias + dot(point.normal, acceleration_of(pair.bodies[1]) - acceleration_of(pair.bodies[0])),
        pair.margins};
}

Approach approach_of(const Stage& stage, int row) {
    const ConstraintState& constraint = stage.link_constraints[row];
    Approach approach{constraint.gap, opening_speed(stage.link_rows, row, stage.frames), constraint.bias,
                      link_margins(stage, row)};
    for (const Term& term : terms_of(stage.link_rows, row)) {
        const Motion& change = stage.bodies[term.body].change;
        approach.acceleration += dot(term.linear, change.velocity) + dot(term.angular, change.spin);
    }
    return approach;
}

bool is_closed(const Approach& approach) { return approach.gap <= approach.margins.slop; }

/// s until it closes, if it is closing faster than gently; else `infinity`.
double time_to_close(const Approach& approach) {
    if (approach.speed >= -approach.margins.gentle) return infinity;
    if (is_closed(approach)) return 0;
    const double final_squared = square(approach.speed) - 2 * approach.acceleration * approach.gap;
    return final_squared > 0 ? 2 * approach.gap / (std::sqrt(final_squared) - approach.speed) : infinity;
}

bool bounces(const Pair& pair) { return pair.material.restitution > 0 && !pair.material.sticky; }

class IslandImpacts {
public:
    IslandImpacts(const Rig& rig, double window, const Island& island, Stage& stage, Impulses& system)
        : rig_(rig), window_(window), island_(island), stage_(stage), system_(system) {
        for (const int body : island.bodies) {
            const BodyFrame& frame = stage.frames[body];
            fastest_ =
                std::max(fastest_, length(frame.velocity) + length(frame.spin) * stage.bodies[body].length_scale);
        }
    }

    bool run() {
        const bool links_new = stage_.links_changed && !island_.link_rows.empty();
        if (!find_due() && !links_new) return false;
        const bool lively = std::any_of(island_.pairs.begin(), island_.pairs.end(),
                                        [&](int pair) { return bounces(stage_.pairs[pair]); });
        bool due = true;
        for (int left = lively ? 2 * sweeps_for(stage_, island_) : 0; due && left > 0; --left) {
            solve_round(due_, true);
            due = find_due();
        }
        // Rounds without a bounce only creep towards what one solve of them all gives.
        if (due) solve_round(island_.pairs, false);
        for (const int pair : island_.pairs) {
            for (Point& point : stage_.pairs[pair].points) forget_grip(point);
        }
        return true;
    }

private:
    /// What does not bounce is slowed so as to arrive as the window ends, and is stopped then.
    double arrival_speed(const Approach& approach) const { return is_closed(approach) ? 0 : -approach.gap / window_; }

    bool is_due(const Approach& approach, bool bouncing) const {
        if (approach.speed >= -stage_.tuning.tolerance * fastest_) return false;
        if (bouncing) return time_to_close(approach) <= window_;
        return approach.speed < arrival_speed(approach) - approach.margins.gentle - stage_.tuning.tolerance * fastest_;
    }

    /// Lists the pairs that are due, and returns whether they or any rope are.
    bool find_due() {
        due_.clear();
        for (const int index : island_.pairs) {
            Pair& pair = stage_.pairs[index];
            const auto closing = [&](const Point& point) {
                return opening_speed(stage_, pair, point) < -pair.margins.gentle;
            };
            if (std::none_of(pair.points.begin(), pair.points.end(), closing)) continue;
            // A bounce that is not foreseen is lost, and the biases depend on the velocities.
            if (bounces(pair)) follow_points(stage_, pair);
            bool due = false;
            for (const Point& point : pair.points) {
                const Approach approach = approach_of(stage_, pair, point);
                if (!is_due(approach, bounces(pair))) continue;
                due = true;
                pair.struck = pair.struck || bounces(pair) || is_closed(approach);
            }
            if (due) due_.push_back(index);
        }
        return !due_.empty() || std::any_of(island_.link_rows.begin(), island_.link_rows.end(), [&](int row) {
            return stage_.link_rows.rows[row].one_way && is_due(approach_of(stage_, row), false);
        });
    }

    Blows blows_of_round() const {
        Blows blows;
        std::size_t at = 0;
        std::vector<double> impulses(island_.link_rows.empty() ? 0 : row_count(stage_.link_rows));
        for (const int row : island_.link_rows) {
            const double impulse = impulses[row] = system_.rows[at++].impulse;
            const int spring = spring_index(stage_, row);
            if (spring < 0) continue;
            for (const Term& term : terms_of(stage_.link_rows, row))
                blows.add({term.body, Cause::link, stage_.spring_rows[spring].link, impulse * term.linear,
                           impulse * term.angular});
        }
        if (!impulses.empty()) blows.add_links(stage_.state, stage_.frames, stage_.link_rows, impulses);
        for (const Face& face : faces_) {
            const BodyPair& bodies = face.pair->bodies;
            at = face.first_row;
            for (const Point& point : face.points)
                blows.add_contact(bodies, Cause::normal, system_.rows[at++].impulse * point.normal, point.position,
                                  stage_.frames);
            const FaceImpulse impulse = read_face(system_, face);
            blows.add_contact(bodies, Cause::friction, impulse.friction, impulse.centre, stage_.frames, impulse.couple);
        }
        return blows;
    }

    /// Until a solve has `shared` the blow among the points, those that close take it by their speeds.
    void add_face(const Pair& pair, std::span<Point> points, bool bouncing, bool shared) {
        for (Point& point : points) {
            const Approach approach = approach_of(stage_, pair, point);
            const bool due = is_due(approach, bouncing);
            double target = arrival_speed(approach);
            if (bouncing && due) {
                target = -pair.material.restitution * approach.speed;
            } else if (bouncing && !is_closed(approach)) {
                target = -infinity;  // it may bounce in a later round
            }
            add_point_row(stage_, pair, point.position, point.normal, {Bound::one_way, target}, system_);
            if (shared) continue;
            point.share = due ? -approach.speed : 0;
            point.load_offset = {};
            point.strained = false;
        }
        share_load(pair, points);
        faces_.push_back(add_friction_rows(rig_, stage_, pair, points, {}, system_));
    }

    void add_rows(const std::vector<int>& pairs, bool lively, bool shared) {
        begin_system(stage_, island_, system_);
        faces_.clear();
        for (const int row : island_.link_rows) {
            const bool one_way = stage_.link_rows.rows[row].one_way;
            ImpulseRow impulse{.target = one_way ? arrival_speed(approach_of(stage_, row)) : 0};
            if (const int spring = spring_index(stage_, row); spring >= 0) {
                impulse.compliance = compliance_of(stage_.spring_rows[spring], stiff_step(stage_.tuning));
            }
            add_link_row(stage_, row, impulse, system_);
        }
        for (const int index : pairs) {
            Pair& pair = stage_.pairs[index];
            for (std::span<Point> rest = pair.points; !rest.empty(); rest = rest.subspan(faces_.back().points.size()))
                add_face(pair, first_face(rest), lively && bounces(pair), shared);
        }
    }

    /// Friction's limit depends on where the blow falls and how the face then slips, which only a solve can tell.
    bool solve_with_refits(const std::vector<int>& pairs, bool lively, const Effort& effort) {
        const int max_refits = stage_.tuning.crowd ? 0 : 2;
        add_rows(pairs, lively, false);
        bool converged = solve(effort, system_);
        for (int refits = 0; converged && refits < max_refits; ++refits) {
            bool misfit = false;
            for (const Face& face : faces_) misfit = needs_refit(face, read_face(system_, face)) || misfit;
            if (!misfit) break;
            const std::vector<ImpulseRow> last = system_.rows;
            add_rows(pairs, lively, true);
            assert(last.size() == system_.rows.size());
            for (std::size_t i = 0; i < last.size(); ++i)
                system_.rows[i].impulse = system_.rows[i].mass > 0 ? last[i].impulse : 0;
            converged = solve(effort, system_);
        }
        return converged;
    }

    void solve_round(const std::vector<int>& pairs, bool lively) {
        // An impact has no earlier answer to start from, so it gets more sweeps than a step.
        const Effort effort{1e-2 * stage_.tuning.tolerance * fastest_, 2 * sweeps_for(stage_, island_)};
        if (solve_with_refits(pairs, lively, effort) && can_relieve(stage_, island_))
            relieve(effort, island_, stage_, system_);
        forbid_gain(system_);
        const Losses losses = losses_of(system_);
        stage_.state.ledger.thermal += losses.friction + losses.other;
        stage_.state.ledger.work += losses.work;
        const Blows blows = stage_.state.impacts ? blows_of_round() : Blows();
        blows.book_half(stage_.frames, stage_.state);
        take_motions(system_, island_, stage_);
        blows.book_half(stage_.frames, stage_.state);
    }

    const Rig& rig_;
    double window_;
    const Island& island_;
    Stage& stage_;
    Impulses& system_;
    double fastest_ = 0;  ///< m/s
    std::vector<int> due_;
    std::vector<Face> faces_;  ///< of this round
};

}  // namespace

bool resolve_impacts(const Rig& rig, double window, Stage& stage, Impulses& system) {
    bool any = false;
    for (const Island& island : stage.islands) {
        if (island.row_count > 0) any = IslandImpacts(rig, window, island, stage, system).run() || any;
    }
    stage.links_changed = false;
    return any;
}

double time_to_impact(const Stage& stage) {
    double soonest = infinity;
    const auto consider = [&](const Approach& approach) {
        if (!is_closed(approach)) soonest = std::min(soonest, time_to_close(approach));
    };
    for (const Island& island : stage.islands) {
        for (const int index : island.pairs) {
            const Pair& pair = stage.pairs[index];
            for (const Point& point : pair.points) consider(approach_of(stage, pair, point));
        }
        for (const int row : island.link_rows) {
            if (stage.link_rows.rows[row].one_way) consider(approach_of(stage, row));
        }
    }
    return soonest;
}

}  // namespace freebody::stepped
