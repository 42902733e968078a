// What a chosen system holds of energy, momentum or angular momentum, and what has crossed its boundary.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "scene/instruments.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// One line of an account. The lines before `total` add up to it; so do the lines after it.
struct Holding {
    enum class Part : std::uint8_t {
        kinetic,
        rotational,
        gravitational,
        elastic,
        potential,  ///< of a formula
        thermal,
        body,
        total,
        start,
        crossed,
        held,  ///< the angular impulse that keeps bodies that do not rotate from turning
    };

    Part part = Part::total;
    int axis = no_axis;
    Cause cause = Cause::weight;  ///< of what crossed
    int source = -1;              ///< of what crossed, as in Force; or the body that holds it
    double value = 0;             ///< SI
};

/// Lines are sorted by this, and the same line has the same one at every time.
inline auto key_of(const Holding& line) { return std::tuple(line.axis, line.part, line.cause, line.source); }

/// The line like `line` in a sorted list; it is added with no value if need be.
Holding& line_in(std::vector<Holding>& lines, const Holding& line);

/// A flag for each body: those listed, or all if none is.
std::vector<bool> members_of(const Model& model, const std::vector<int>& bodies);

struct MassCentre {
    double mass = 0;  ///< kg; zero if no member is active
    Vec3 position;
    Vec3 velocity;
};

MassCentre centre_of(const Model& model, const Snapshot& now, const std::vector<bool>& members);

/// `start` is at t = 0. Both snapshots need Detail::totals. Only `held` is a remainder, so the two sums check each
/// other.
std::vector<Holding> account_of(const Bars& bars, const Model& model, const Snapshot& start, const Snapshot& now);

/// `thermal`, `cart`, `friction, from floor`.
std::string in_words(const Holding& line, const Names& names);

}  // namespace freebody
