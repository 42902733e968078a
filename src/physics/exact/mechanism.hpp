// What the parts of the exact solver hand to each other.
#pragma once

#include <map>

#include <vector>

#include "physics/exact/dynamics.hpp"

namespace freebody::exact {

/// A dying bounce or rocking whose last hops are too low to follow. Its contact is held closed, but what hops bears
/// nothing until they end.
struct LastHops {
    BodyPair bodies{};
    double until = 0;  ///< s
    Vec3 way;          ///< from the contact's middle towards the side that hops; zero if all of it does
};

/// The exact solver's whole state.
struct Mechanism {
    State state;
    Modes modes;
    Instant now;
    Dynamics dynamics;
    std::vector<RowBasis> unstuck_bases;  ///< the held rows without static friction's, if there are any of those
    std::vector<LastHops> last_hops;
    std::map<BodyPair, Vec3> parting_axes;  ///< the latest on which each nearby pair was apart
    double alarm = infinity;                ///< s: the time of the next event that is known in advance
};

/// Brings the frames, rows and loads up to date with the state.
inline void refresh(const Rig& rig, Mechanism& mechanism) {
    update_frames(rig, mechanism.state, mechanism.now);
    update_rows(rig, mechanism.state, mechanism.modes, mechanism.now);
    update_loads(rig, mechanism.state, mechanism.now);
}

}  // namespace freebody::exact
