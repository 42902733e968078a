#include "physics/stepped/constraints.hpp"

#include <algorithm>

#include "physics/links/rubbing.hpp"
#include "physics/stepped/stiffness.hpp"

namespace freebody::stepped {
namespace {

/// The states of the links and bonds that have as many rows as before.
std::vector<ConstraintState> constraints_carried_over(const std::vector<int>& old_firsts, const Stage& stage) {
    const std::vector<int>& firsts = stage.link_rows.first_rows;
    std::vector<ConstraintState> constraints(stage.link_rows.rows.size());
    for (std::size_t i = 0; i + 1 < std::min(firsts.size(), old_firsts.size()); ++i) {
        const int count = firsts[i + 1] - firsts[i];
        if (count != old_firsts[i + 1] - old_firsts[i]) continue;
        std::copy_n(stage.link_constraints.begin() + old_firsts[i], count, constraints.begin() + firsts[i]);
    }
    return constraints;
}

}  // namespace

void update_link_rows(const Rig& rig, Stage& stage) {
    if (stage.state.links.empty() && stage.state.bonds.empty()) return;
    const std::vector<int> old_firsts = stage.link_rows.first_rows;
    if (!rig.rough_links.empty() && !old_firsts.empty()) {
        std::vector<double> forces;
        forces.reserve(stage.link_constraints.size());
        for (const ConstraintState& constraint : stage.link_constraints) forces.push_back(constraint.warm_force);
        note_pressings(rig, stage.frames, stage.link_rows, forces, stage.state);
    }
    find_link_rows(rig, stage.state, stage.frames, stage.link_rows);
    add_spring_rows(rig, stage, stage.frames, stage.link_rows);
    if (stage.link_rows.first_rows != old_firsts || stage.link_rows.rows.size() != stage.link_constraints.size()) {
        stage.link_constraints = constraints_carried_over(old_firsts, stage);
        stage.links_changed = true;
    }
    for (int row = 0; row < row_count(stage.link_rows); ++row) {
        ConstraintState& constraint = stage.link_constraints[row];
        constraint.gap = stage.link_rows.rows[row].gap;
        constraint.bias = stage.link_rows.rows[row].bias;
        for (const Term& term : terms_of(stage.link_rows, row)) {
            constraint.bias += dot(term.angular, stage.bodies[term.body].gyroscopic);
        }
    }
}

Margins link_margins(const Stage& stage, int row) {
    double length_scale = stage.link_rows.rows[row].size;
    double pull = 0;
    for (const Term& term : terms_of(stage.link_rows, row)) {
        length_scale = std::min(length_scale, stage.bodies[term.body].length_scale);
        pull = std::max(pull, stage.bodies[term.body].pull);
    }
    return {stage.tuning.slop * length_scale, gentle_speed(stage.tuning, length_scale, pull)};
}

void add_link_row(const Stage& stage, int index, const ImpulseRow& row, Impulses& system) {
    const Row& own = stage.link_rows.rows[index];
    ImpulseRow bounded = row;
    bounded.bound = own.one_way ? Bound::one_way : own.limit < infinity ? Bound::capped : Bound::none;
    bounded.carried.fill(own.rate);
    add_row(bounded, terms_of(stage.link_rows, index), stage.mobilities, system);
}

void add_point_row(const Stage& stage, const Pair& pair, const Vec3& position, const Vec3& direction,
                   const ImpulseRow& row, Impulses& system) {
    const auto term = [&](int body, const Vec3& along) {
        return Term{body, along, cross(position - stage.frames[body].position, along)};
    };
    const std::array terms{term(pair.bodies[0], -direction), term(pair.bodies[1], direction)};
    add_row(row, terms, stage.mobilities, system);
}

}  // namespace freebody::stepped
