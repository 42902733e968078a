#include "physics/stepped/impacts.hpp"

#include <algorithm>

#include "physics/stepped/islands.hpp"
#include "physics/stepped/patch.hpp"
#include "physics/stepped/stiffness.hpp"
#include "physics/stepped/ties.hpp"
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
    return {point.tie.gap, opening_speed(stage, pair, point),
            point.tie.bias + dot(point.normal, acceleration_of(pair.bodies[1]) - acceleration_of(pair.bodies[0])),
            pair.margins};
}

Approach approach_of(const Stage& stage, int row) {
    const Tie& tie = stage.link_ties[row];
    Approach approach{tie.gap, opening_speed(stage.link_rows, row, stage.frames), tie.bias, link_margins(stage, row)};
    for (const Term& term : terms_of(stage.link_rows, row)) {
        const Motion& change = stage.bodies[term.body].change;
        approach.acceleration += dot(term.linear, change.velocity) + dot(term.angular, change.spin);
    }
    return approach;
}

bool is_closed(const Approach& approach) { return approach.gap <= approach.margins.slop; }

/// s until it closes, if it is closing faster than gently; else `forever`.
double time_to_close(const Approach& approach) {
    if (approach.speed >= -approach.margins.gentle) return forever;
    if (is_closed(approach)) return 0;
    const double final_squared = square(approach.speed) - 2 * approach.acceleration * approach.gap;
    return final_squared > 0 ? 2 * approach.gap / (std::sqrt(final_squared) - approach.speed) : forever;
}

bool bounces(const Pair& pair) { return pair.material.restitution > 0 && !pair.material.sticky; }

struct ContactRow {
    BodyPair bodies{};
    Cause cause = Cause::normal;
    Vec3 position;
    Vec3 direction;
};

class IslandImpacts {
public:
    IslandImpacts(double window, const Island& island, Stage& stage, Impulses& system)
        : window_(window), island_(island), stage_(stage), system_(system) {
        for (const int body : island.bodies) {
            const BodyFrame& frame = stage.frames[body];
            fastest_ = std::max(fastest_, length(frame.velocity) + length(frame.spin) * stage.bodies[body].gauge);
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
            for (Point& point : stage_.pairs[pair].points) point.gripping = false;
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

    void add_contact_row(const Pair& pair, const Point& point, const Vec3& direction, const ImpulseRow& row) {
        add_point_row(stage_, pair, point.position, direction, row, system_);
        const Cause cause = row.bound == Bound::one_way ? Cause::normal : Cause::friction;
        if (stage_.state.impacts) contact_rows_.push_back({pair.bodies, cause, point.position, direction});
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
        for (const ContactRow& row : contact_rows_)
            blows.add_contact(row.bodies, row.cause, system_.rows[at++].impulse * row.direction, row.position,
                              stage_.frames);
        return blows;
    }

    void add_point(const Pair& pair, const Point& point, bool bouncing) {
        const Approach approach = approach_of(stage_, pair, point);
        double target = arrival_speed(approach);
        if (bouncing && is_due(approach, true)) {
            target = -pair.material.restitution * approach.speed;
        } else if (bouncing && !is_closed(approach)) {
            return;  // it may bounce in a later round
        }
        add_contact_row(pair, point, point.normal, {Bound::one_way, target});
        const double friction = point.friction.kinetic_coefficient;
        if (friction == 0) return;
        const std::array<Vec3, 2> tangents = tangents_of(point);
        add_contact_row(pair, point, tangents[0], {Bound::friction, 0, 0, friction});
        add_contact_row(pair, point, tangents[1], {Bound::friction_too});
    }

    void solve_round(const std::vector<int>& pairs, bool lively) {
        begin_system(stage_, island_, system_);
        contact_rows_.clear();
        for (const int row : island_.link_rows) {
            const bool one_way = stage_.link_rows.rows[row].one_way;
            ImpulseRow impulse{.target = one_way ? arrival_speed(approach_of(stage_, row)) : 0};
            if (const int spring = spring_index(stage_, row); spring >= 0) {
                impulse.compliance = compliance_of(stage_.spring_rows[spring], stiff_step(stage_.tuning));
            }
            add_link_row(stage_, row, impulse, system_);
        }
        for (const int index : pairs) {
            const Pair& pair = stage_.pairs[index];
            for (const Point& point : pair.points) add_point(pair, point, lively && bounces(pair));
        }
        // An impact has no earlier answer to start from, so it gets more sweeps than a step.
        solve({1e-2 * stage_.tuning.tolerance * fastest_, 2 * sweeps_for(stage_, island_)}, system_);
        forbid_gain(system_);
        const Losses losses = losses_of(system_);
        stage_.state.ledger.thermal += losses.friction + losses.other;
        stage_.state.ledger.work += losses.work;
        const Blows blows = stage_.state.impacts ? blows_of_round() : Blows();
        blows.book_half(stage_.frames, stage_.state);
        take_motions(system_, island_, stage_);
        blows.book_half(stage_.frames, stage_.state);
    }

    double window_;
    const Island& island_;
    Stage& stage_;
    Impulses& system_;
    double fastest_ = 0;  ///< m/s
    std::vector<int> due_;
    std::vector<ContactRow> contact_rows_;  ///< of this round, after the links'; listed only if totals are kept
};

}  // namespace

bool resolve_impacts(double window, Stage& stage, Impulses& system) {
    bool any = false;
    for (const Island& island : stage.islands) {
        if (island.row_count > 0) any = IslandImpacts(window, island, stage, system).run() || any;
    }
    stage.links_changed = false;
    return any;
}

double time_to_impact(const Stage& stage) {
    double soonest = forever;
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
