// Fish: bodies that are given a new velocity at every beat, to swim round each other, the wall and what stands in it.
#pragma once

#include <array>
#include <vector>

#include "physics/model.hpp"
#include "physics/report.hpp"
#include "scene/weather.hpp"

namespace freebody {

inline constexpr double beats_a_second = 10;

bool has_fish(const Weather& weather);

/// The round fluid that they swim in.
const Fluid& water_of(const Fountain& fountain, const Model& model);

struct Collider {
    Vec3 centre;        ///< m
    double radius = 0;  ///< m
};

/// Head, body, lower body and tail. Seen from above, they cover its whole shape.
std::array<Collider, 4> colliders_of(const Shape& fish, const Pose& pose);

/// Whether a point is below a round fluid's surface, and within its wall.
bool is_under(const Fluid& water, const Vec3& point);

/// The motion until the next beat of each fish that is in the water.
void swim(const Fountain& fountain, const Model& model, const Snapshot& now, std::vector<Throw>& strokes);

}  // namespace freebody
