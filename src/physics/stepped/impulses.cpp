#include "physics/stepped/impulses.hpp"

#include <algorithm>
#include <cassert>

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

double normal_impulse(const Impulses& system, const ImpulseRow& friction) {
    double sum = 0;
    for (int i = 0; i < friction.normals; ++i) sum += system.rows[friction.contact + i].impulse;
    return sum;
}

/// The nearest impulses within a limit to some that are beyond it, in the metric of their masses. Then what is left of
/// the slip is opposite to the friction. Each is wanted / (1 + mass · ν), and Newton's method on the reciprocal of
/// their size rises to ν, as for a trust region.
Vec3 within_limit(const Vec3& wanted, double limit, double mass, double twist_mass) {
    const double sliding = square(wanted.x) + square(wanted.y);
    const double twisting = square(wanted.z);
    double keep = 1;
    double keep_twist = 1;
    double size = std::sqrt(sliding + twisting);
    double multiplier = 0;
    for (int turn = 0; turn < 8 && twisting > 0 && limit > 0 && size > (1 + 1e-9) * limit; ++turn) {
        const double fading =
            sliding * mass * keep * square(keep) + twisting * twist_mass * keep_twist * square(keep_twist);
        multiplier += (size / limit - 1) * square(size) / fading;
        keep = 1 / (1 + mass * multiplier);
        keep_twist = 1 / (1 + twist_mass * multiplier);
        size = std::sqrt(sliding * square(keep) + twisting * square(keep_twist));
    }
    return limit / size * Vec3{keep * wanted.x, keep * wanted.y, keep_twist * wanted.z};
}

/// The first two rows take the same mass, which makes a plain slide's limit a matter of scaling.
double settle_friction(std::span<ImpulseRow> block, Impulses& system) {
    const double limit = block[0].friction * normal_impulse(system, block[0]);
    if (limit == 0 && std::all_of(block.begin(), block.end(), [](const ImpulseRow& row) { return row.impulse == 0; }))
        return 0;
    const int count = static_cast<int>(block.size());
    const double mass = std::min(block[0].mass, block[count > 1 ? 1 : 0].mass);
    const std::array masses{mass, mass, count > 2 ? block[2].mass : 0};
    std::array<double, 3> wanted{};
    for (int i = 0; i < count; ++i)
        wanted[i] = block[i].impulse + masses[i] * (block[i].target - speed_of(system, block[i]));
    Vec3 held{wanted[0], wanted[1], wanted[2]};
    if (dot(held, held) > square(limit)) held = within_limit(held, limit, mass, masses[2]);
    wanted = {held.x, held.y, held.z};
    double largest = 0;
    for (int i = 0; i < count; ++i) {
        const double change = wanted[i] - block[i].impulse;
        if (change == 0 || masses[i] == 0) continue;
        block[i].impulse = wanted[i];
        push(block[i], change, system);
        largest = std::max(largest, std::abs(change) / masses[i]);
    }
    return largest;
}

/// One pass of projected Gauss-Seidel. Returns the largest speed that it corrected.
double sweep(Impulses& system) {
    std::vector<ImpulseRow>& rows = system.rows;
    double largest = 0;
    for (std::size_t i = 0; i < rows.size(); i += rows_with(rows[i])) {
        if (rows[i].left_out) continue;
        largest =
            std::max(largest, rows[i].bound == Bound::friction ? settle_friction({&rows[i], rows_with(rows[i])}, system)
                                                               : settle_row(rows[i], system));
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

/// Sums something over the rows of a block of friction that is in the solve and bears load; else gives zero.
template <class Of>
double sum_over_block(const Impulses& system, std::size_t first, Of of) {
    const ImpulseRow& row = system.rows[first];
    if (row.bound != Bound::friction || row.left_out || normal_impulse(system, row) == 0) return 0;
    double sum = 0;
    for (const ImpulseRow& each : std::span(system.rows).subspan(first, rows_with(row))) {
        if (each.mass > 0) sum += of(each);
    }
    return sum;
}

/// A slip that turned back passed through rest, where static friction had its chance.
bool catch_reversals(Impulses& system) {
    const auto onwards = [&](const ImpulseRow& row) { return row.before * whole_speed(system, row); };
    bool caught = false;
    for (std::size_t i = 0; i < system.rows.size(); ++i) {
        ImpulseRow& row = system.rows[i];
        if (row.choices.static_coefficient <= row.friction || sum_over_block(system, i, onwards) >= 0) continue;
        row.friction = row.choices.static_coefficient;
        caught = true;
    }
    return caught;
}

/// Static friction that could not hold gives way to kinetic.
bool release_slips(double min_slip, Impulses& system) {
    const auto slip_squared = [&](const ImpulseRow& row) { return square(shortfall(system, row)); };
    bool released = false;
    for (std::size_t i = 0; i < system.rows.size(); ++i) {
        ImpulseRow& row = system.rows[i];
        if (row.friction != row.choices.static_coefficient || row.friction == row.choices.kinetic_coefficient) continue;
        if (sum_over_block(system, i, slip_squared) <= square(min_slip)) continue;
        row.friction = row.choices.kinetic_coefficient;
        released = true;
    }
    return released;
}

/// As a sweep leaves them, converged or not. Forces that have blown up are reported elsewhere.
[[maybe_unused]] bool keeps_its_bounds(const Impulses& system) {
    for (std::size_t i = 0; i < system.rows.size(); ++i) {
        const ImpulseRow& row = system.rows[i];
        if (row.left_out && row.impulse != 0) return false;
        if (row.bound == Bound::one_way && row.impulse < 0) return false;
        if (row.bound == Bound::capped && std::abs(row.impulse) > row.cap) return false;
        if (row.bound == Bound::friction &&
            grip_left(system, i) < -1e-6 * row.friction * normal_impulse(system, row) - 1e-100)
            return false;
    }
    return true;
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
    if (row.contact < 0) row.contact = static_cast<int>(system.rows.size());
    assert(row.bound != Bound::one_way || !(row.impulse < 0));
    assert(row.bound < Bound::friction || row.contact + row.normals <= std::ssize(system.rows));
    system.rows.push_back(row);
}

bool solve(const Effort& effort, Impulses& system) {
    for (const ImpulseRow& row : system.rows) {
        if (row.impulse != 0) push(row, row.impulse, system);
    }
    return improve(effort, system);
}

bool improve(const Effort& effort, Impulses& system) {
    bool converged = converge(effort, system);
    if (catch_reversals(system)) converged = converge(effort, system);
    if (converged && release_slips(100 * effort.tolerance, system)) converged = converge(effort, system);
    assert(keeps_its_bounds(system));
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

}  // namespace freebody::stepped
