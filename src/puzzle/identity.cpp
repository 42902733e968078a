#include "puzzle/identity.hpp"

#include <algorithm>

#include "math/scramble.hpp"
#include "puzzle/model_text.hpp"
#include "puzzle/settings.hpp"
#include "scene/level.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

std::string physics_with(const Scene& scene, const Setup& setup, const Settings& settings) {
    try {
        return physics_text(compile(with_settings(scene, setup, settings)));
    } catch (const BadInput&) {
        return "no scene";
    }
}

/// One line, whatever the parameter is called. The model at the ends of its range shows what it does.
std::string line_for(std::string role, const Scene& scene, const Setup& setup, const Settings& base,
                     const Parameter& parameter) {
    if (!parameter.min || !parameter.max) return "";
    for (const double end : {*parameter.min, *parameter.max}) {
        Settings settings = base;
        settings.push_back({parameter.name, end});
        role += " " + std::to_string(scrambled(0, physics_with(scene, setup, settings)));
    }
    return role + "\n";
}

std::string budget_text(const Level& level) {
    std::vector<double> numbers{level.ink, std::min(level.limits[0], 1e9), std::min(level.limits[1], 1e9)};
    for (const auto& [kind, count, size, force, stiffness] : level.bin)
        numbers.insert(numbers.end(), {static_cast<double>(kind), static_cast<double>(count), size, force, stiffness});
    if (level.pilot)
        numbers.insert(numbers.end(), {level.pilot->thrust, level.pilot->fuel, level.pilot->kick,
                                       static_cast<double>(level.pilot->ways)});
    std::string text = "budget";
    for (const double number : numbers) text += " " + format_rounded(number, 9);
    return text;
}

}  // namespace

std::string level_identity(const Scene& scene, const Setup& setup) {
    constexpr double share = 0.37;  // off the middle, where a range about zero would switch a control off
    Settings base = controls_of(setup);
    for (Puzzle::Setting& setting : base) {
        const Parameter& control = parameter_named(setup, setting.parameter);
        setting.value = *control.min + share * span_of(control);
    }
    const Level& level = *setup.level;
    std::vector<std::string> lines;
    for (const Puzzle::Setting& setting : base)
        lines.push_back(line_for("control", scene, setup, base, parameter_named(setup, setting.parameter)));
    for (const Level::Given& given : level.givens)
        lines.push_back(line_for("given", scene, setup, base, setup.parameters[given.parameter]));
    std::sort(lines.begin(), lines.end());

    const char* asked = std::array{"time", "peak", "speed", "nothing"}.at(static_cast<std::size_t>(level.asked));
    std::string text =
        physics_with(scene, setup, base) + "\npredict " + asked + " par " + std::to_string(level.par) + "\n";
    for (const std::string& line : lines) text += line;
    if (kind_of(level) >= PlayKind::workshop) text += budget_text(level);
    const std::uint64_t bits = scrambled(0, text);
    std::string identity = "level:";
    for (int shift = 60; shift >= 0; shift -= 4) identity += "0123456789abcdef"[(bits >> shift) % 16];
    return identity;
}

}  // namespace freebody
