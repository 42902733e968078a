#include "physics/exact/taut_watch.hpp"

#include <algorithm>

namespace freebody::exact {
namespace {

/// Of the size. A linkage that is only passing through a singular position is gone long before it has moved so far.
constexpr double departure = 0.01;

/// Of a link's size. Passing through a singular position leaves a twentieth of this.
constexpr double stretch = 2e-7;
constexpr int max_stretched_steps = 20;

std::vector<int> link_rows_of(const RowBasis& basis, const Instant& now) {
    std::vector<int> rows = basis.island().rows;
    std::erase_if(rows, [&](int row) { return row >= link_row_count(now); });
    return rows;
}

/// With no redundant row, only a singular position keeps the removal of drift from closing a gap.
bool is_stretched(const RowBasis& basis, const Instant& now) {
    const auto gapes = [&](int row) {
        return row < link_row_count(now) && std::abs(now.rows.rows[row].gap) > stretch * now.rows.rows[row].size;
    };
    const std::vector<int>& rows = basis.island().rows;
    return basis.is_near_singular() && basis.redundant_rows().empty() && std::any_of(rows.begin(), rows.end(), gapes);
}

}  // namespace

std::vector<int> TautWatch::check(const Rig& rig, const Mechanism& mechanism, double seconds) {
    const Instant& now = mechanism.now;
    const auto has_left = [&](const std::pair<int, Vec3>& place) {
        return length(now.frames[place.first].position - place.second) > departure * size_;
    };
    if (std::any_of(places_.begin(), places_.end(), has_left)) *this = {};
    const int stretched_before = std::exchange(stretched_steps_, 0);
    for (const RowBasis& basis : mechanism.dynamics.bases()) {
        if (is_stretched(basis, now)) stretched_steps_ = stretched_before + 1;
        const bool singular = basis.is_all_but_singular() && basis.island().rows.front() < link_row_count(now);
        if (stretched_steps_ > max_stretched_steps ||
            (singular && (marks_time(rig, basis, now, seconds) || makes_energy(rig, basis, mechanism))))
            return link_rows_of(basis, now);
    }
    return {};
}

/// Whether its bodies' speeds have added up to twice the distance that none of them has gone.
bool TautWatch::marks_time(const Rig& rig, const RowBasis& basis, const Instant& now, double seconds) {
    const std::vector<int>& bodies = basis.island().bodies;
    if (places_.empty()) {
        for (const int row : link_rows_of(basis, now)) size_ = std::max(size_, now.rows.rows[row].size);
        for (const int body : bodies) {
            places_.emplace_back(body, now.frames[body].position);
            size_ = std::max(size_, hull_at(rig, body).size);
        }
    }
    double fastest = 0;
    for (const int body : bodies) fastest = std::max(fastest, length(now.frames[body].velocity));
    travel_ += fastest * seconds;
    return travel_ > 2 * departure * size_;
}

/// Whether being put back has given its bodies a millionth of the energy that they have in play.
bool TautWatch::makes_energy(const Rig& rig, const RowBasis& basis, const Mechanism& mechanism) {
    const Ledger& ledger = mechanism.state.ledger;
    const double energy = mechanical_energy(rig, mechanism.state, mechanism.now.frames) + ledger.thermal - ledger.work;
    if (!first_energy_) first_energy_ = energy;
    double in_play = 1e-8 * std::abs(energy);
    for (const int body : basis.island().bodies)
        in_play += rig.model->bodies[body].mass * square(mechanism.now.scales[body].speed);
    return energy - *first_energy_ > 1e-6 * in_play;
}

}  // namespace freebody::exact
