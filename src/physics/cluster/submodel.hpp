// A cluster's own model, and the renumbering between it and the whole scene's.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "physics/report.hpp"
#include "physics/state.hpp"

namespace freebody::cluster {

/// What belongs to one cluster alone: a body that can move, by its index; or a tank, whose level couples the bodies in
/// it, by the number of bodies plus its index. Ascending.
using Members = std::vector<int>;

Members members_of(const Rig& rig);

/// Some members, with their links and pushes, and a copy of all the fixed bodies and the other effectors. Everything
/// keeps its order.
struct Submodel {
    std::shared_ptr<const Rig> rig;
    bool whole = false;  ///< it is the scene's own rig, and nothing is renumbered

    // Each one's number in the scene.
    Members members;
    std::vector<int> bodies;
    std::vector<int> links;
    std::vector<int> effectors;

    std::vector<Hull> tanks;  ///< of the members that are tanks
};

Submodel submodel_of(const std::shared_ptr<const Rig>& scene, Members members);

/// The submodel's number for one of the scene's bodies; `the_world` if it has no such body.
int own_body(const Submodel& sub, int body);

/// The submodel's share of the scene's state. Its ledger and its counts start afresh.
State extract(const Submodel& sub, const State& scene);

/// The other way. Its ledger, counts and pairs are added to the scene's.
void deposit(const Submodel& sub, State own, State& scene);

// These give the scene's numbers for the submodel's.
Touch lifted(const Submodel& sub, const Touch& touch);
Failure lifted(const Submodel& sub, Failure failure);
void add_lifted(const Submodel& sub, std::span<const Total> own, std::vector<Total>& totals);

/// Adds a snapshot, short of its totals, to one of the whole scene that has room for it.
void add_lifted(const Submodel& sub, const Snapshot& own, Detail detail, Snapshot& scene);

}  // namespace freebody::cluster
