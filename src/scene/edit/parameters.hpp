// Making, renaming and removing parameters. Each throws BadInput to refuse.
#pragma once

#include <string>
#include <string_view>

#include "scene/path.hpp"
#include "scene/properties.hpp"
#include "scene/setup.hpp"

namespace freebody {

std::string unique_parameter_name(const Scene& scene, std::string_view wanted);

/// Every use follows.
void rename_parameter(Scene& scene, const std::string& from, std::string_view to);

/// Its value is written wherever it was used.
void remove_parameter(Scene& scene, const std::string& name);

/// Adds a parameter called like `wanted`, with a range for a slider, to stand for `value` in a key of this property.
/// Gives its name.
std::string add_parameter_for(Scene& scene, const Setup& setup, std::string_view wanted, const Value& value,
                              const Property& property);

}  // namespace freebody
