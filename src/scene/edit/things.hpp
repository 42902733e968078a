// Adding things to a scene, and finding them in it.
#pragma once

#include <string>
#include <string_view>

#include "math/vec.hpp"
#include "scene/scene.hpp"
#include "scene/thing.hpp"

namespace freebody {

/// A scene with nothing in it.
Scene empty_scene();

/// The thing's keys and values.
Value& entry_of(Scene& scene, const Thing& thing);
const Value& entry_of(const Scene& scene, const Thing& thing);

/// `wanted` if it is free; else that with the first number that is: `box2`.
std::string unique_name(const Scene& scene, std::string_view wanted);

/// At the end of its list.
Thing add_thing(Scene& scene, Thing::Sort sort, Value entry);

/// `[x, y, z]`, without the specks that rounding leaves.
Value value_of(const Vec3& vector);

/// Rounded to twelve figures, so that a sum such as 0.1 + 0.2 is written as a person would write it.
double tidied(double number);

}  // namespace freebody
