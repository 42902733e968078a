// What the types of shapes, links and effectors share.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "scene/compile/steps.hpp"
#include "scene/part_types.hpp"

namespace freebody {

// Shapes.

keys::Key radius_key();
keys::Key wall_key();

// Springs, rods and ropes.

keys::Key ends_key();
keys::Key length_key(const Range& range, keys::Text help);
std::vector<ReadingRow> span_readings();

std::array<Anchor, 2> ends_of(const Compilation& work, const Fields& fields);

/// Checks one against the distance that it spans at the start.
void check_span(const Compilation& work, const Fields& fields, const Link& link, const std::vector<Anchor>& points,
                const std::optional<double>& stated);

// Hinges and welds.

keys::Key joined_bodies_key();

// Effectors.

keys::Key centre_key();
keys::Key extent_key();
keys::Key liquid_density_key();

/// Of a tank or a pipe.
ReadingRow flow_reading();

/// Of formulas whose slots are `readings`, the first of which is the time. One that is no position, velocity, angle,
/// spin or length is refused as a fault of `key`.
std::vector<Observed> observed_in(const Compilation& work, const Fields& fields, std::string_view key,
                                  const std::vector<Reading>& readings);

// Pushes and motors.

keys::Key throttle_key();
keys::Key record_key();

/// If the thing at `path` has a throttle, multiplies the formulas by its level.
void apply_throttle(Compilation& work, const Fields& fields, Path path, const std::vector<Expr*>& formulas);

/// Refuses `what` unless gravity points straight down, or there is none.
void check_upright(const World& world, const Fields& fields, const std::string& what);

}  // namespace freebody
