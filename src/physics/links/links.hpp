// The links of a model taken together: their coming and going, their rows, and their readings.
#pragma once

#include <span>
#include <vector>

#include "physics/rows.hpp"
#include "physics/state.hpp"

namespace freebody {

/// The rows of all that is rigid: every link but a spring, and bonds. Which rows there are changes only with
/// `update_links`, `update_all_docks` and `add_bond`. Other rows may be added after them.
struct LinkRows : Rows {
    std::vector<int> first_rows;  ///< of each link, then of each bond, then one past the last
    std::vector<double> feeds;    ///< the rate of each number that `each_span` visits
};

void find_link_rows(const Rig& rig, const State& state, Frames frames, LinkRows& rows);

/// The link that a row belongs to, or −1.
int link_of_row(const LinkRows& rows, const State& state, int row);

/// Calls `visit` with a reference to each rope's spans and windings, and each hinge's `turned`, in the links' order.
template <class AnyState, class Visit>
void each_span(AnyState& state, Visit visit) {
    for (auto& link : state.links) {
        for (auto& span : link.rope.spans) visit(span);
        for (auto& winding : link.rope.windings) visit(winding);
        if (link.turned) visit(*link.turned);
    }
}

/// Part of `update_switches`.
void update_links(const Rig& rig, Frames frames, State& state);

/// See `update_wraps` and `update_docks`.
void update_all_docks(const Rig& rig, Frames frames, double lookahead, State& state);

/// m along a spring, a rod or a rope; 0 while it does not exist.
double length_of_link(const Rig& rig, const State& state, int link, Frames frames);

/// Fills in all of a snapshot's `links` but the tensions.
void read_links(const Rig& rig, const State& state, Frames frames, Snapshot& snapshot);

/// Given each row's force, or its impulse, adds what the links and bonds do to each body.
void add_link_forces(const State& state, Frames frames, const LinkRows& rows, std::span<const double> forces,
                     std::vector<Force>& out);

/// Given each row's force, adds the links' and bonds' forces to a snapshot and sets the rods' and ropes' tensions.
void read_link_forces(const Rig& rig, const State& state, Frames frames, const LinkRows& rows,
                      std::span<const double> forces, Snapshot& snapshot);

}  // namespace freebody
