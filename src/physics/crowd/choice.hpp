// Which of the stepped solver's two cores suits a model.
#pragma once

#include <algorithm>

#include "physics/model.hpp"

namespace freebody {

/// There are many moving bodies, most are not held by links, and none would sink through another's soft contacts.
inline bool is_large_crowd(const Model& model) {
    constexpr std::ptrdiff_t most_for_care = 128;
    constexpr double widest_mass_ratio = 1e4;
    std::ptrdiff_t moving = 0;
    double lightest = forever;
    double heaviest = 0;
    for (const Body& body : model.bodies) {
        moving += body.active ? 1 : 0;
        if (!body.active || !body.collides) continue;
        lightest = std::min(lightest, body.mass);
        heaviest = std::max(heaviest, body.mass);
    }
    return moving > most_for_care && 2 * std::ssize(model.links) <= moving && heaviest <= widest_mass_ratio * lightest;
}

/// Whether the crowd solver should run a model that is to be approximate. If not, the careful one does.
bool suits_crowd_solver(const Model& model);

}  // namespace freebody
