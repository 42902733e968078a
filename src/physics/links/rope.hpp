// Ropes: how they are laid, their rows and their readings. rope_path.hpp says what stations and legs are.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/rows.hpp"
#include "physics/state.hpp"

namespace freebody {

inline bool has_spool(const Rope& rope) { return rope.spools[0] || rope.spools[1]; }

/// m from end to end, for a rope laid now. None if a station lies inside a wheel next to it.
std::optional<double> laid_length(const Model& model, const Rope& rope, Frames frames);

/// Lays a rope where its stations are now, sharing any slack equally among its spans. On a spool its length
/// changes, and `link.length` is only a scale.
void lay_rope(const Rig& rig, const Rope& rope, Frames frames, LinkState& link);

/// A one-way row for each span, whose gap is its slack and whose force its tension; then three for each docked leg.
/// `feeds` gets, for each span, the m/s at which wheels pay rope into it; then the rates of its windings.
void add_rope_rows(const Rig& rig, const Rope& rope, const LinkState& link, Frames frames, Rows& rows,
                   std::vector<double>& feeds);

/// A leg that can be drawn in to nothing, as a solver must watch it.
struct LegWatch {
    Vec3 extent;          ///< from its start to its finish
    double distance = 0;  ///< m: it docks when shorter than this, and is let go when twice as long
    bool docked = false;
};

void add_leg_watches(const Model& model, const Rope& rope, const LinkState& link, Frames frames,
                     std::vector<LegWatch>& watches);

/// Docks the legs that have closed, and lets go of those that have opened. With a `lookahead`, in seconds, it also
/// docks those that will close within it.
void update_docks(const Model& model, const Rope& rope, Frames frames, double lookahead, LinkState& link);

/// Fills in `length` and `path`.
void read_rope(const Model& model, const Rope& rope, const LinkState& link, Frames frames, LinkReading& reading);

}  // namespace freebody
