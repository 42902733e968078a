#include "puzzle/settings.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"
#include "math/scramble.hpp"
#include "scene/edit/amend.hpp"
#include "scene/level.hpp"
#include "scene/number.hpp"

namespace freebody {

const Parameter& parameter_named(const Setup& setup, std::string_view name) { return *find_parameter(setup, name); }

Scene with_settings(Scene scene, const Setup& setup, const Settings& settings) {
    for (const Puzzle::Setting& setting : settings) {
        const Parameter& parameter = parameter_named(setup, setting.parameter);
        set_parameter(scene, setting.parameter,
                      std::clamp(setting.value, parameter.min.value_or(-infinity), parameter.max.value_or(infinity)));
    }
    return scene;
}

Settings controls_of(const Setup& setup) {
    Settings settings;
    for (const std::string& name : setup.puzzle->controls)
        settings.push_back({name, parameter_named(setup, name).value});
    return settings;
}

Settings rounded(Settings settings, int figures) {
    for (Puzzle::Setting& setting : settings) setting.value = rounded_to_figures(setting.value, figures);
    return settings;
}

Settings fresh_givens(const Setup& setup, std::uint64_t seed) {
    Settings settings;
    for (const Level::Given& given : setup.level->givens) {
        const Parameter& parameter = setup.parameters[given.parameter];
        if (!parameter.min || !parameter.max || !(span_of(parameter) > 0)) continue;
        const double step = portable::pow(10, std::floor(portable::log10(span_of(parameter) / 9.9)));
        const double drawn = *parameter.min + fraction_of(scrambled(seed, parameter.name)) * span_of(parameter);
        settings.push_back({parameter.name, tidied(step * std::round(drawn / step))});
    }
    return settings;
}

Settings random_controls(const Setup& setup, std::uint64_t seed) {
    Settings settings = controls_of(setup);
    for (Puzzle::Setting& setting : settings) {
        const Parameter& parameter = parameter_named(setup, setting.parameter);
        setting.value = *parameter.min + fraction_of(scrambled(seed, parameter.name)) * span_of(parameter);
    }
    return settings;
}

std::optional<Settings> from_equations(const Scene& scene, const Setup& setup) {
    Settings settings;
    for (const Level::Equation& equation : setup.level->equations) {
        settings.push_back({equation.control, in_parameter_unit(scene, equation.control, equation.formula)});
    }
    return settings.empty() ? std::nullopt : std::optional(settings);
}

}  // namespace freebody
