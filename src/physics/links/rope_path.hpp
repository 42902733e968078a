// Where a rope runs. Its stations are its ends and the pulleys that it is on; a leg is the straight part between two.
#pragma once

#include "physics/state.hpp"

namespace freebody::rope_path {

struct Station {
    int body = the_world;
    DualVec centre;
    DualVec axis;       ///< of a wheel: the rope goes anticlockwise about it
    double radius = 0;  ///< zero for a point
};

struct Leg {
    Station from;
    Station to;
    DualVec start;
    DualVec finish;
    DualVec direction;
    double length = 0;
};

/// A spool's own z, and the direction across it towards the other end of its leg, from which its winding is measured.
struct Dial {
    DualVec axis;
    DualVec zero;
};

inline int leg_count(const RopeState& laid) { return static_cast<int>(laid.seated.size()) + 1; }
inline int leg_of_end(const RopeState& laid, int end) { return end == 0 ? 0 : leg_count(laid) - 1; }
inline bool can_run_out(const Rope& rope, int end) { return rope.spools[end] && rope.spools[end]->wound < infinity; }

/// `index` is among all of the rope's pulleys, whether it is on them or not.
Station pulley_station(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int index);

Station station_at(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int index);
Leg leg_at(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int index);

/// rad of rope on the wheel between two legs, within half a turn of `near`. It is negative once pulled past straight.
double wrap_angle(const Leg& in, const Leg& out, double near);

Dial dial_of(const Leg& leg, int end, Frames frames);

/// rad on its dial at which a leg meets its spool.
double leaving_angle(const Leg& leg, int end, const Dial& dial);

}  // namespace freebody::rope_path
