// The scene as a document: what the user typed, with formulas and units kept. Running never changes it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/problem.hpp"
#include "scene/value.hpp"

namespace freebody {

/// Of every Scene. Reading migrates a file in an earlier one.
inline constexpr double format_version = 2;

/// Keys and fixed words are spelt as in the property table (properties.hpp), which says what each may hold.
struct Scene {
    Value root;
    bool operator==(const Scene&) const = default;
};

struct LoadedScene {
    Scene scene;
    bool had_comments = false;     ///< writing drops them
    std::vector<Problem> changes;  ///< of meaning, that its migration made and the user should be told of
};

/// Reads a scene file's text, or a web page that Freebody saved. Throws BadInput for bad syntax or an
/// unknown or repeated key, listing with them whatever `compile` finds too. A scene that reads may still fail to
/// compile.
LoadedScene read_scene(std::string_view saved);

/// Reads a built-in scene by its id. Throws BadInput.
LoadedScene load_scene(const std::string& id);

/// Tidy UTF-8 JSON that ends in a newline, and is written the same when read back.
std::string write_scene(const Scene& scene);

/// Gives a parameter a new value: a quantity, a formula, or a plain number in the unit that its value is written in.
/// Throws BadInput for an unknown name or a value that is faulty or of the wrong kind. `compile` checks the range,
/// which may depend on other parameters still to be set.
void set_parameter(Scene& scene, std::string_view name, std::string_view text);
void set_parameter(Scene& scene, std::string_view name, double number_in_its_unit);

/// What `text` comes to in the unit that the parameter is written in: `1 rad` is 57.29… for one written in degrees,
/// and a plain number is itself. Throws as `set_parameter` does.
double in_parameter_unit(const Scene& scene, std::string_view name, std::string_view text);

struct BuiltIn {
    std::string id;
    std::string title;
};

/// The demo first, then by id.
std::vector<BuiltIn> built_in_scenes();

}  // namespace freebody
