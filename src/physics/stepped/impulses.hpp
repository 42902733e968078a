// Finds the impulses that give a set of rows their target speeds. It knows nothing of shapes, links or time.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "physics/rows.hpp"

namespace freebody::stepped {

struct Motion {
    Vec3 velocity;
    Vec3 spin;
};

struct Mobility {
    double inverse_mass = 0;  ///< zero if passive
    Mat3 inverse_inertia;     ///< in world axes
};

/// One body's part in a row, and its answer to a unit impulse.
struct Lever {
    int body = 0;
    double inverse_mass = 0;
    Vec3 linear;
    Vec3 angular;
    Vec3 turn;
};

/// A contact's `one_way` rows are followed by blocks of friction. A block is a `friction` row and up to two more, whose
/// impulses lie within a sphere: its radius is the coefficient times the sum of the contact's `one_way` impulses.
enum class Bound : std::uint8_t { none, one_way, capped, friction, friction_too };

struct ImpulseRow {
    Bound bound = Bound::none;
    double target = 0;      ///< m/s: the speed at which it must open, or at least open
    double impulse = 0;     ///< N·s: a first guess, then the answer
    double friction = 0;    ///< the coefficient in use
    Friction choices;       ///< those that it may change to, as the slip stops or starts
    double compliance = 0;  ///< m/s by which it may fall short of its target, for each N·s
    double before = 0;      ///< m/s: its speed when it was added
    double mass = 0;        ///< kg: impulse per unit of speed; zero if nothing in it can move
    int first_lever = 0;
    int lever_count = 0;
    double cap = 0;      ///< N·s either way, for Bound::capped
    bool motor = false;  ///< what it does is work, and no loss
    /// m/s of its opening that drives and motors give, before and after. `before` includes the first; `target`, once
    /// the row is added, and `speed_of` leave out the second.
    std::array<double, 2> carried{};
    int contact = -1;       ///< the first row of its contact; once added, its own if it has none
    int normals = 0;        ///< of friction: how many `one_way` rows that contact has
    int block = 1;          ///< of friction: how many rows share its limit
    bool left_out = false;  ///< of the solve, for now
};

/// How many rows, from this one on, are solved as one.
inline std::size_t rows_with(const ImpulseRow& row) { return static_cast<std::size_t>(row.block); }

struct Effort {
    double tolerance = 0;  ///< m/s
    int sweeps = 0;        ///< the most passes over the rows
};

struct Impulses {
    std::vector<Motion> motions;  ///< for each of the model's bodies
    /// Likewise, or empty if none is driven: a passive body's motion before and after the impulses.
    std::vector<std::array<Motion, 2>> carriers;
    std::vector<ImpulseRow> rows;
    std::vector<Lever> levers;
    double rows_visited = 0;  ///< a running count of the effort spent
};

inline void clear(Impulses& system) {
    system.rows.clear();
    system.levers.clear();
}

void add_row(ImpulseRow row, std::span<const Term> terms, std::span<const Mobility> mobilities, Impulses& system);

inline std::span<const Lever> levers_of(const Impulses& system, const ImpulseRow& row) {
    return {system.levers.data() + row.first_lever, static_cast<std::size_t>(row.lever_count)};
}

inline double speed_of(const Impulses& system, const ImpulseRow& row) {
    double speed = 0;
    for (const Lever& lever : levers_of(system, row)) {
        const Motion& motion = system.motions[lever.body];
        speed += dot(lever.linear, motion.velocity) + dot(lever.angular, motion.spin);
    }
    return speed;
}

/// m/s by which a row is too slow.
inline double shortfall(const Impulses& system, const ImpulseRow& row) {
    return row.target - speed_of(system, row) - row.compliance * row.impulse;
}

/// Changes the motions, but not the row's own record of its impulse.
inline void push(const ImpulseRow& row, double impulse, Impulses& system) {
    for (const Lever& lever : levers_of(system, row)) {
        Motion& motion = system.motions[lever.body];
        motion.velocity += impulse * lever.inverse_mass * lever.linear;
        motion.spin += impulse * lever.turn;
    }
}

/// Applies the rows' first guesses to the motions and improves on them. Returns whether they met the tolerance.
bool solve(const Effort& effort, Impulses& system);

/// Likewise, for impulses that the motions already have in them.
bool improve(const Effort& effort, Impulses& system);

/// J of kinetic energy that the rows' impulses took away: each impulse times its row's mean speed.
struct Losses {
    double friction = 0;
    double other = 0;
    double work = 0;  ///< J that drives and motors put in
};

Losses losses_of(const Impulses& system);

/// Weakens all the impulses alike, if that is needed for them to create no energy.
void forbid_gain(Impulses& system);

/// N·s by which a block of friction, whose first row this is, would fall short of its limit with some impulses.
template <class ImpulseOf>
double grip_left(const Impulses& system, std::size_t first, ImpulseOf impulse_of) {
    const ImpulseRow& row = system.rows[first];
    double normal = 0;
    double size_squared = 0;
    for (int i = 0; i < row.normals; ++i) normal += impulse_of(row.contact + i);
    for (std::size_t i = 0; i < rows_with(row); ++i) size_squared += square(impulse_of(first + i));
    // Friction that has been cut back to its limit must not seem to be inside it by rounding.
    return (1 - 1e-9) * row.friction * normal - std::sqrt(size_squared);
}

inline double grip_left(const Impulses& system, std::size_t first) {
    return grip_left(system, first, [&](std::size_t i) { return system.rows[i].impulse; });
}

/// N·s by which a row is inside its bound: as it is, and with the impulses that `after` gives.
template <class ImpulseOf>
std::array<double, 2> room_of(const Impulses& system, std::size_t i, ImpulseOf after) {
    const ImpulseRow& row = system.rows[i];
    if (row.bound == Bound::one_way) return {row.impulse, after(i)};
    if (row.bound == Bound::friction) return {std::max(0.0, grip_left(system, i)), grip_left(system, i, after)};
    if (row.bound != Bound::capped) return {infinity, infinity};
    return {row.cap - std::copysign(1.0, after(i)) * row.impulse, row.cap - std::abs(after(i))};
}

}  // namespace freebody::stepped
