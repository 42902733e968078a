#include "physics/stepped/impulses.hpp"

#include <algorithm>

#include "physics/stepped/refinement.hpp"

namespace freebody::stepped {
namespace {

double whole_speed(const Impulses& system, const ImpulseRow& row) { return speed_of(system, row) + row.carried[1]; }

/// Returns the speed that it corrected.
double settle_row(ImpulseRow& row, Impulses& system) {
    double impulse = row.impulse + row.mass * shortfall(system, row);
    if (row.bound == Bound::one_way) impulse = std::max(impulse, 0.0);
    if (row.bound == Bound::capped) impulse = std::clamp(impulse, -row.cap, row.cap);
    const double change = impulse - row.impulse;
    if (change == 0) return 0;
    row.impulse = impulse;
    push(row, change, system);
    return std::abs(change) / row.mass;
}

/// Both rows take the same mass, or sliding friction would not end up opposite to the slip.
double settle_friction(double normal, ImpulseRow& u, ImpulseRow& v, Impulses& system) {
    const double limit = u.friction * normal;
    if (limit == 0 && u.impulse == 0 && v.impulse == 0) return 0;
    const double mass = std::min(u.mass, v.mass);
    double along_u = u.impulse + mass * (u.target - speed_of(system, u));
    double along_v = v.impulse + mass * (v.target - speed_of(system, v));
    const double size_squared = square(along_u) + square(along_v);
    if (size_squared > square(limit)) {
        const double share = limit / std::sqrt(size_squared);
        along_u *= share;
        along_v *= share;
    }
    const double change = std::max(std::abs(along_u - u.impulse), std::abs(along_v - v.impulse));
    push(u, along_u - u.impulse, system);
    push(v, along_v - v.impulse, system);
    u.impulse = along_u;
    v.impulse = along_v;
    return change / mass;
}

/// One pass of projected Gauss-Seidel. Returns the largest speed that it corrected.
double sweep(Impulses& system) {
    std::vector<ImpulseRow>& rows = system.rows;
    double largest = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].bound == Bound::friction) {
            largest = std::max(largest, settle_friction(rows[i - 1].impulse, rows[i], rows[i + 1], system));
        } else if (rows[i].bound != Bound::friction_too) {
            largest = std::max(largest, settle_row(rows[i], system));
        }
    }
    return largest;
}

bool converge(const Effort& effort, Impulses& system) {
    constexpr int sweeps_between = 6;
    int left = effort.sweeps;
    bool converged = false;
    for (int done = 1; left > 0 && !converged; ++done, --left) {
        converged = sweep(system) <= effort.tolerance;
        if (!converged && done % sweeps_between == 0 && left > 2 * sweeps_between) {
            left -= refine({effort.tolerance / 2, left - sweeps_between}, system);
        }
    }
    system.rows_visited += static_cast<double>(system.rows.size()) * (effort.sweeps - left);
    return converged;
}

/// A slip that turned back passed through rest, where static friction had its chance.
bool catch_reversals(Impulses& system) {
    bool caught = false;
    for (std::size_t i = 0; i < system.rows.size(); ++i) {
        ImpulseRow& u = system.rows[i];
        const double holding = u.choices.static_coefficient;
        if (u.bound != Bound::friction || holding <= u.friction || system.rows[i - 1].impulse == 0) continue;
        const ImpulseRow& v = system.rows[i + 1];
        if (u.before * whole_speed(system, u) + v.before * whole_speed(system, v) >= 0) continue;
        u.friction = holding;
        caught = true;
    }
    return caught;
}

/// Static friction that could not hold gives way to kinetic.
bool release_slips(double least_slip, Impulses& system) {
    bool released = false;
    for (std::size_t i = 0; i < system.rows.size(); ++i) {
        ImpulseRow& u = system.rows[i];
        if (u.bound != Bound::friction || u.friction != u.choices.static_coefficient) continue;
        if (u.friction == u.choices.kinetic_coefficient || system.rows[i - 1].impulse == 0) continue;
        const ImpulseRow& v = system.rows[i + 1];
        if (length({speed_of(system, u) - u.target, speed_of(system, v) - v.target, 0}) <= least_slip) continue;
        u.friction = u.choices.kinetic_coefficient;
        released = true;
    }
    return released;
}

}  // namespace

void add_row(ImpulseRow row, std::span<const Term> terms, std::span<const Mobility> mobilities, Impulses& system) {
    std::vector<Lever>& levers = system.levers;
    row.first_lever = static_cast<int>(levers.size());
    double gross = 0;
    for (const Term& term : terms) {
        const Mobility& mobility = mobilities[term.body];
        if (mobility.inverse_mass == 0) {
            for (std::size_t i = 0; i < 2 && !system.carriers.empty(); ++i) {
                const Motion& motion = system.carriers[term.body][i];
                row.carried[i] += dot(term.linear, motion.velocity) + dot(term.angular, motion.spin);
            }
            continue;
        }
        const Vec3 turn = mobility.inverse_inertia * term.angular;
        levers.push_back({term.body, mobility.inverse_mass, term.linear, term.angular, turn});
        gross += mobility.inverse_mass * dot(term.linear, term.linear) + dot(term.angular, turn);
    }
    row.lever_count = static_cast<int>(levers.size()) - row.first_lever;
    // A rope may pull on one body twice, and the two pulls may cancel.
    double give = gross;
    const std::span<const Lever> own = levers_of(system, row);
    for (std::size_t i = 1; i < own.size(); ++i) {
        for (const Lever& other : own.first(i)) {
            if (other.body != own[i].body) continue;
            give += 2 * (other.inverse_mass * dot(own[i].linear, other.linear) + dot(own[i].angular, other.turn));
        }
    }
    give += row.compliance;
    row.mass = give > 1e-12 * gross ? 1 / give : 0;
    if (row.mass == 0) row.impulse = 0;
    row.before = speed_of(system, row) + row.carried[0];
    row.target -= row.carried[1];
    system.rows.push_back(row);
}

bool solve(const Effort& effort, Impulses& system) {
    for (const ImpulseRow& row : system.rows) {
        if (row.impulse != 0) push(row, row.impulse, system);
    }
    bool converged = converge(effort, system);
    if (catch_reversals(system)) converged = converge(effort, system);
    if (converged && release_slips(100 * effort.tolerance, system)) converged = converge(effort, system);
    return converged;
}

Losses losses_of(const Impulses& system) {
    Losses losses;
    for (const ImpulseRow& row : system.rows) {
        if (row.impulse == 0) continue;
        const double loss = -row.impulse * (row.before + whole_speed(system, row)) / 2;
        losses.work -= row.impulse * (row.carried[0] + row.carried[1]) / 2;
        if (row.motor) {
            losses.work -= loss;
        } else {
            (row.bound >= Bound::capped ? losses.friction : losses.other) += loss;
        }
    }
    return losses;
}

void forbid_gain(Impulses& system) {
    // With the impulses scaled by s, the energy gained is s · linear + s² · quadratic.
    double linear = 0;
    double quadratic = 0;
    for (const ImpulseRow& row : system.rows) {
        linear += row.impulse * row.before;
        quadratic += row.impulse * (whole_speed(system, row) - row.before) / 2;
    }
    if (linear + quadratic <= 0 || quadratic <= 0) return;
    const double share = std::max(0.0, -linear / quadratic);
    for (ImpulseRow& row : system.rows) {
        push(row, (share - 1) * row.impulse, system);
        row.impulse *= share;
    }
}

double grip_left(const Impulses& system, std::size_t row) {
    const std::vector<ImpulseRow>& rows = system.rows;
    // Friction that has been cut back to its limit must not seem to be inside it by rounding.
    return (1 - 1e-9) * rows[row].friction * rows[row - 1].impulse -
           std::sqrt(square(rows[row].impulse) + square(rows[row + 1].impulse));
}

}  // namespace freebody::stepped
