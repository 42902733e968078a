#include "puzzle/settings.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"
#include "math/scramble.hpp"
#include "puzzle/judge.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/path.hpp"
#include "scene/level.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

double span_of(const Parameter& parameter) { return *parameter.max - *parameter.min; }

/// Metres by which the ball misses the exit's centre; 0 for a win.
double miss_of(const Scene& scene, const Setup& setup, const Settings& controls) {
    try {
        const Shot shot = judge(compile(with_settings(scene, setup, controls)), Judged::outcome);
        return shot.won_at ? 0 : shot.closest;
    } catch (const BadInput&) {
        return forever;
    }
}

/// With one control moved by a share of its range: up for an even `way`, and down for an odd one.
Settings stepped(const Setup& setup, Settings settings, std::size_t way, double share) {
    const Parameter& parameter = parameter_named(setup, settings[way / 2].parameter);
    double& value = settings[way / 2].value;
    value = std::clamp(value + (way % 2 == 0 ? share : -share) * span_of(parameter), *parameter.min, *parameter.max);
    return rounded(settings, 3);
}

/// Behind an obstacle, a nearer miss is no guide to the gap. So first each control is tried in small steps either way.
std::optional<Settings> look_about(const Scene& scene, const Setup& setup, const Settings& start) {
    for (int steps = 0; steps <= 12; ++steps) {
        for (std::size_t i = 0; i < (steps == 0 ? 1 : 2 * start.size()) && !start.empty(); ++i) {
            Settings trial = stepped(setup, start, i, steps / 120.0);
            if (wins(scene, setup, trial)) return trial;
        }
    }
    return std::nullopt;
}

/// A compass search: it steps each control either way, and halves the step when none of those is better.
std::optional<Settings> descend(const Scene& scene, const Setup& setup, Settings best) {
    best = rounded(best, 3);
    double least = miss_of(scene, setup, best);
    int tries_left = 150;
    for (double share = 1.0 / 16; least > 0 && share > 5e-4 && tries_left > 0;) {
        const double before = least;
        for (std::size_t i = 0; i < 2 * best.size() && least > 0; ++i, --tries_left) {
            const Settings trial = stepped(setup, best, i, share);
            const double miss = miss_of(scene, setup, trial);
            if (miss >= least) continue;
            least = miss;
            best = trial;
        }
        if (least == before) share /= 2;
    }
    return least == 0 ? std::optional(best) : std::nullopt;
}

}  // namespace

const Parameter& parameter_named(const Setup& setup, std::string_view name) {
    return *std::find_if(setup.parameters.begin(), setup.parameters.end(),
                         [&](const Parameter& each) { return each.name == name; });
}

Scene with_settings(Scene scene, const Setup& setup, const Settings& settings) {
    for (const Puzzle::Setting& setting : settings) {
        const Parameter& parameter = parameter_named(setup, setting.parameter);
        set_parameter(scene, setting.parameter,
                      std::clamp(setting.value, parameter.min.value_or(-forever), parameter.max.value_or(forever)));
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
    for (Puzzle::Setting& setting : settings) setting.value = *parse_number(format_rounded(setting.value, figures));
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

bool wins(const Scene& scene, const Setup& setup, const Settings& controls) {
    return miss_of(scene, setup, controls) == 0;
}

std::optional<Settings> find_winning_shot(const Scene& scene, const Setup& setup) {
    constexpr std::uint64_t restarts = 8;
    Settings start = setup.puzzle->solution.empty() ? controls_of(setup) : setup.puzzle->solution;
    try {
        start = from_equations(scene, setup).value_or(start);
    } catch (const BadInput&) {
        // They have no value for these givens, and the search may still find a shot.
        start = controls_of(setup);
    }
    if (std::optional<Settings> found = look_about(scene, setup, start)) return found;
    for (std::uint64_t attempt = 0; attempt <= restarts; ++attempt) {
        if (std::optional<Settings> found =
                descend(scene, setup, attempt == 0 ? start : random_controls(setup, attempt)))
            return found;
    }
    return std::nullopt;
}

}  // namespace freebody
