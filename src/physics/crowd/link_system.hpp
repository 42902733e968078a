// The impulses that give the links' rows their target speeds. Chains, trees and small loops are solved exactly,
// whatever their masses, by factorising J M⁻¹ Jᵀ. A wide net would fill that in, and gets Gauss-Seidel sweeps instead.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/crowd/sparse_ldl.hpp"
#include "physics/stepped/impulses.hpp"

namespace freebody::crowd {

struct LinkRow {
    int index = 0;  ///< among the stage's
    int first_lever = 0;
    int end_lever = 0;
    bool turns = false;     ///< some lever has an angular part
    bool pinned = false;    ///< at a bound, and so out of the exact solve
    double target = 0;      ///< m/s at which its levers must open it
    double impulse = 0;     ///< N·s
    double low = 0;         ///< N·s: the bounds of that
    double high = 0;        ///< likewise
    double compliance = 0;  ///< m/s by which it may fall short, for each N·s
    double mass = 0;        ///< kg: impulse per unit of speed; zero if nothing in it can move
    double yielding = 0;    ///< m/N, if it closes a loop
    double creep_time = 0;  ///< s that it takes to yield
};

/// Two levers on one body, and the entry of the matrix that they add to.
struct Coupling {
    int first = 0;
    int second = 0;
    int entry = 0;
};

struct LinkSystem {
    std::vector<stepped::Motion> motions;  ///< for each of the model's bodies
    std::vector<LinkRow> rows;
    std::vector<stepped::Lever> levers;  ///< a driven body's has no inverse mass

    std::vector<int> pattern;  ///< the levers' bodies, and −1 after each row, as last analysed
    std::optional<SparseLdl> matrix;
    std::vector<Coupling> couplings;
    bool factorised = false;  ///< for the levers and the pinned rows as they are
    std::vector<double> changes;
};

/// Once the rows have their levers' bodies and inverse masses: chooses the method.
void analyse(LinkSystem& system);

/// After the levers have changed: finds a row's mass, and adds a trace to its compliance.
void weigh(LinkRow& row, LinkSystem& system);

/// m/s, from its levers alone.
inline double speed_of(const LinkSystem& system, const LinkRow& row) {
    double speed = 0;
    for (int i = row.first_lever; i < row.end_lever; ++i) {
        const stepped::Lever& lever = system.levers[i];
        const stepped::Motion& motion = system.motions[lever.body];
        speed += dot(lever.linear, motion.velocity);
        if (row.turns) speed += dot(lever.angular, motion.spin);
    }
    return speed;
}

/// Gives the bodies the difference.
inline void set_impulse(double impulse, LinkRow& row, LinkSystem& system) {
    const double change = impulse - row.impulse;
    row.impulse = impulse;
    for (int i = row.first_lever; i < row.end_lever; ++i) {
        const stepped::Lever& lever = system.levers[i];
        stepped::Motion& motion = system.motions[lever.body];
        motion.velocity += change * lever.inverse_mass * lever.linear;
        if (row.turns) motion.spin += change * lever.turn;
    }
}

/// Improves on the impulses that the rows have. If it must sweep, it does so that many times.
void solve(int sweeps, LinkSystem& system);

}  // namespace freebody::crowd
