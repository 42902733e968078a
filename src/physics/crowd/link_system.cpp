#include "physics/crowd/link_system.hpp"

#include <algorithm>

#include "physics/crowd/tuning.hpp"

namespace freebody::crowd {
namespace {

using stepped::Lever;

/// m/s that one lever's row gains from a unit impulse in another's, on the same body.
double coupling_of(const Lever& a, const Lever& b) {
    return a.inverse_mass * dot(a.linear, b.linear) + dot(a.angular, b.turn);
}

double shortfall(const LinkSystem& system, const LinkRow& row) {
    return row.target - row.compliance * row.impulse - speed_of(system, row);
}

void sweep(LinkSystem& system) {
    for (LinkRow& row : system.rows)
        set_impulse(std::clamp(row.impulse + row.mass * shortfall(system, row), row.low, row.high), row, system);
}

void factorise(LinkSystem& system) {
    SparseLdl& matrix = *system.matrix;
    const std::span<double> values = matrix.values();
    std::fill(values.begin(), values.end(), 0.0);
    for (const auto& [first, second, entry] : system.couplings)
        values[entry] += coupling_of(system.levers[first], system.levers[second]);
    for (int i = 0; i < std::ssize(system.rows); ++i) {
        const LinkRow& row = system.rows[i];
        values[matrix.entry(i, i)] = row.pinned || row.mass == 0 ? 0 : 1 / row.mass;
    }
    matrix.factorise();
    system.factorised = true;
}

/// Solves the rows that are not pinned, as if they had no bounds.
void solve_free_rows(LinkSystem& system) {
    if (!system.factorised) factorise(system);
    system.changes.resize(system.rows.size());
    for (std::size_t i = 0; i < system.rows.size(); ++i) system.changes[i] = shortfall(system, system.rows[i]);
    system.matrix->solve(system.changes);
    for (std::size_t i = 0; i < system.rows.size(); ++i)
        set_impulse(system.rows[i].impulse + system.changes[i], system.rows[i], system);
}

/// Pins the rows that have passed a bound or, if none has, frees those that would leave theirs. Returns whether there
/// were any.
bool pivot(bool may_free, LinkSystem& system) {
    for (LinkRow& row : system.rows) {
        if (row.impulse >= row.low && row.impulse <= row.high) continue;
        set_impulse(std::clamp(row.impulse, row.low, row.high), row, system);
        row.pinned = true;
        system.factorised = false;
    }
    if (!system.factorised || !may_free) return !system.factorised;
    for (LinkRow& row : system.rows) {
        if (!row.pinned) continue;
        const double wanted = row.impulse + row.mass * shortfall(system, row);
        if (std::clamp(wanted, row.low, row.high) == row.impulse) continue;
        row.pinned = system.factorised = false;
    }
    return !system.factorised;
}

std::vector<int> pattern_of(const LinkSystem& system) {
    std::vector<int> pattern;
    pattern.reserve(system.levers.size() + system.rows.size());
    for (const LinkRow& row : system.rows) {
        for (int i = row.first_lever; i < row.end_lever; ++i) pattern.push_back(system.levers[i].body);
        pattern.push_back(-1);
    }
    return pattern;
}

/// Gives nothing if there are more than `max`.
std::optional<std::vector<Coupling>> find_couplings(const LinkSystem& system, std::span<const int> row_of,
                                                    std::size_t max) {
    std::vector<Coupling> couplings;
    std::vector<std::vector<int>> levers_on(system.motions.size());
    for (int i = 0; i < std::ssize(system.levers); ++i) {
        if (system.levers[i].inverse_mass == 0) continue;
        std::vector<int>& earlier = levers_on[system.levers[i].body];
        for (const int other : earlier) {
            if (row_of[other] != row_of[i]) couplings.push_back({other, i});
        }
        if (couplings.size() > max) return std::nullopt;
        earlier.push_back(i);
    }
    return couplings;
}

}  // namespace

void analyse(LinkSystem& system) {
    std::vector<int> pattern = pattern_of(system);
    if (pattern == system.pattern) return;
    system.pattern = std::move(pattern);
    system.matrix.reset();
    std::vector<int> row_of;
    for (int i = 0; i < std::ssize(system.rows); ++i) row_of.resize(system.rows[i].end_lever, i);
    const std::size_t max_work = factor_work + factor_work_per_row * system.rows.size();
    std::optional<std::vector<Coupling>> couplings = find_couplings(system, row_of, max_work);
    if (!couplings) return;
    system.couplings = std::move(*couplings);

    std::vector<std::vector<int>> neighbours(system.rows.size());
    for (const Coupling& coupling : system.couplings) {
        neighbours[row_of[coupling.first]].push_back(row_of[coupling.second]);
        neighbours[row_of[coupling.second]].push_back(row_of[coupling.first]);
    }
    for (std::vector<int>& list : neighbours) {
        std::sort(list.begin(), list.end());
        list.erase(std::unique(list.begin(), list.end()), list.end());
    }
    system.matrix = SparseLdl::analyse(std::move(neighbours), max_work);
    if (!system.matrix) return;
    for (Coupling& coupling : system.couplings)
        coupling.entry = system.matrix->entry(row_of[coupling.first], row_of[coupling.second]);
}

void weigh(LinkRow& row, LinkSystem& system) {
    double gross = 0;
    double shared = 0;  // a rope may pull on one body twice, and the two pulls may cancel
    for (int i = row.first_lever; i < row.end_lever; ++i) {
        const Lever& lever = system.levers[i];
        gross += row.turns ? coupling_of(lever, lever) : lever.inverse_mass * dot(lever.linear, lever.linear);
        for (int j = row.first_lever; j < i; ++j) {
            if (system.levers[j].body == lever.body) shared += 2 * coupling_of(system.levers[j], lever);
        }
    }
    const bool movable = gross + shared + row.compliance > 1e-12 * gross;
    row.compliance += link_compliance * (gross + shared);
    row.mass = movable ? 1 / (gross + shared + row.compliance) : 0;
    system.factorised = false;
}

// Block principal pivoting (Júdice and Pires, Computers & Operations Research 21, 1994). It can cycle, so its later
// rounds only pin.
void solve(int sweeps, LinkSystem& system) {
    constexpr int freeing_rounds = 6;
    constexpr int max_rounds = 12;
    for (int round = 0; system.matrix && round < max_rounds; ++round) {
        solve_free_rows(system);
        if (!pivot(round < freeing_rounds, system)) return;
    }
    for (int i = 0; i < sweeps; ++i) sweep(system);
    for (LinkRow& row : system.rows) row.pinned = row.impulse == row.low || row.impulse == row.high;
}

}  // namespace freebody::crowd
