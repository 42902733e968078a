// Keeps the links' rows up to date, and turns them and contact points into rows for the impulse solver.
#pragma once

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// Finds the links' rows for the frames as they are. Their forces carry over, link by link.
void update_link_rows(const Rig& rig, Stage& stage);

Margins link_margins(const Stage& stage, int row);

/// Whether a link's row must have no gap at all: it is rigid both ways, or a taut rope's.
inline bool is_tight(const Stage& stage, int row) {
    const ConstraintState& constraint = stage.link_constraints[row];
    return !stage.link_rows.rows[row].one_way ||
           (constraint.warm_force > 0 && constraint.gap <= link_margins(stage, row).slop);
}

/// m by which a link's row is not satisfied.
inline double link_error(const Stage& stage, int row) {
    const double gap = stage.link_constraints[row].gap;
    return is_tight(stage, row) ? std::abs(gap) : std::max(0.0, -gap);
}

void add_link_row(const Stage& stage, int index, const ImpulseRow& row, Impulses& system);

/// A row for the relative motion of a pair's material at a point, along a direction.
void add_point_row(const Stage& stage, const Pair& pair, const Vec3& position, const Vec3& direction,
                   const ImpulseRow& row, Impulses& system);

}  // namespace freebody::stepped
