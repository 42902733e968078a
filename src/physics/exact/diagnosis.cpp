#include "physics/exact/diagnosis.hpp"

#include <algorithm>
#include <set>

#include "physics/exact/tolerances.hpp"

namespace freebody::exact {
namespace {

double bounded_pull(const Rig& rig, const Instant& now, int body) {
    const double pull = pull_on(rig, now, body);
    return std::isfinite(pull) ? pull : infinity;
}

}  // namespace

double greatest_pull(const Rig& rig, const Instant& now) {
    double greatest = 0;
    for (const int i : rig.moving) greatest = std::max(greatest, bounded_pull(rig, now, i));
    return greatest;
}

Failure blow_up(const Rig& rig, const Instant& now, double time, int body) {
    // By force rather than acceleration, so that both of a pair that attract each other are named.
    const auto force_on = [&](int i) { return bounded_pull(rig, now, i) * rig.model->bodies[i].mass; };
    double max = 0;
    for (const int i : rig.moving) max = std::max(max, force_on(i));
    Failure failure{Trouble::blow_up, time};
    for (const int i : rig.moving) {
        if (i == body || force_on(i) >= max / 2) failure.bodies.push_back(i);
    }
    if (body >= 0 && rig.model->bodies[body].drive) failure.bodies = {body};
    return failure;
}

Failure contradiction(const Mechanism& mechanism, double time, const std::vector<int>& rows) {
    std::set<int> bodies;
    std::set<int> links;
    for (const int row : rows) {
        links.insert(link_of_row(mechanism.now.rows, mechanism.state, row));
        for (const Term& term : terms_of(mechanism.now.rows, row)) bodies.insert(term.body);
    }
    links.erase(-1);
    return {Trouble::links_contradict, time, {bodies.begin(), bodies.end()}, {links.begin(), links.end()}};
}

std::vector<int> broken_link_rows(const Instant& now) {
    std::vector<int> broken;
    for (int i = 0; i < link_row_count(now); ++i) {
        const Row& row = now.rows.rows[i];
        if ((row.one_way ? -row.gap : std::abs(row.gap)) > 1e-4 * row.size) broken.push_back(i);
    }
    return broken;
}

std::vector<int> overstrained_rows(const Mechanism& mechanism) {
    const Instant& now = mechanism.now;
    const auto gives = [&](int row) {
        return std::abs(opening_speed(now, row)) > tolerance::no_slip * speed_scale(now, row);
    };
    for (const RowBasis& basis : mechanism.dynamics.bases()) {
        const std::vector<int>& rows = basis.island().rows;
        const bool only_links = rows.back() < link_row_count(now);
        if (only_links && !basis.is_coasting() &&
            std::any_of(basis.redundant_rows().begin(), basis.redundant_rows().end(), gives))
            return rows;
    }
    return {};
}

}  // namespace freebody::exact
