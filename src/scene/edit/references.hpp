// Where a scene's texts name its things and parameters. The property table says which keys may.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scene/path.hpp"
#include "scene/scene.hpp"

namespace freebody {

struct Reference {
    enum class Role : std::uint8_t {
        entity,     ///< the whole text is a thing's name
        parameter,  ///< or a parameter's
        readings,   ///< a formula or a condition, which may name both
        value,      ///< a formula of parameters
    };

    Role role = Role::entity;
    Path path;
    Path owner;  ///< the least that must go if what it names does
    std::string text;
};

std::vector<Reference> references_in(const Scene& scene);

/// The names that a scene's things state.
std::vector<std::string> names_in(const Scene& scene);

/// Those of `names` that it mentions. They must be all the scene's names, since one may be part of another.
std::vector<std::string> entities_named_in(const Reference& reference, const std::vector<std::string>& names);

bool names_parameter(const Scene& scene, const Reference& reference, std::string_view parameter);

/// Changes every mention, but not the name itself.
void redirect_entity(Scene& scene, const std::string& from, const std::string& to);

/// Puts `formula` wherever the parameter is used.
void redirect_parameter(Scene& scene, const std::string& from, const std::string& formula);

/// As a formula must spell it: in quotes unless it is one word.
std::string spelt_in_formulas(std::string_view name);

}  // namespace freebody
