#include "classroom/suggested_results.hpp"

#include <algorithm>

#include "scene/edit/references.hpp"
#include "scene/number.hpp"
#include "scene/part_types.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// Conditions, with the words that end a result's name.
std::vector<Choice> moments_of(const Workspace& workspace, const std::string& body) {
    constexpr std::size_t max = 4;
    const std::string it = spelt_in_formulas(body);
    std::vector<Choice> moments;
    for (const std::string& other : workspace.setup().names.bodies) {
        if (other != body && moments.size() < max)
            moments.push_back({it + " touches " + spelt_in_formulas(other), "as it meets " + other});
    }
    moments.push_back({it + " stops", "as it stops"});
    return moments;
}

std::vector<Choice> own_measures(const Setup& setup, bool only_times) {
    std::vector<Choice> choices;
    for (const Measure& measure : setup.measures) {
        if (!only_times || measure.unit == "s")
            choices.push_back({spelt_in_formulas(measure.name), measure.name + " (the scene's measure)"});
    }
    return choices;
}

}  // namespace

std::string body_asked_about(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    std::vector<int> bodies = selected_bodies(workspace);
    for (int i = 0; i < std::ssize(setup.model->bodies); ++i) bodies.push_back(i);
    const auto mover =
        std::find_if(bodies.begin(), bodies.end(), [&](int i) { return can_move(setup.model->bodies[i]); });
    return mover != bodies.end() ? setup.names.bodies[*mover] : "";
}

std::vector<Choice> suggested_results(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    std::vector<Choice> choices = own_measures(setup, false);
    const std::string body = body_asked_about(workspace);
    if (body.empty()) return choices;
    const std::string it = spelt_in_formulas(body);
    choices.insert(choices.end(),
                   // A book's ball is a point, which is at no height when it lies on the ground.
                   {{"max " + it + ".bottom", "Greatest height of " + body + " (its underside)"},
                    {"max " + it + ".y", "Greatest height of its center"},
                    {"max " + it + ".speed", "Greatest speed"},
                    {"sqrt(" + it + ".ax^2 + " + it + ".ay^2 + " + it + ".az^2) at 0", "Acceleration at the start"},
                    {it + ".F.normal at 0", "Normal force at the start"},
                    {it + ".F.friction at 0", "Friction at the start"},
                    {"period " + it + ".x", "Period, from side to side"},
                    {"period " + it + ".y", "Period, up and down"}});
    for (std::size_t i = 0; i < setup.model->links.size(); ++i) {
        const std::string_view force = type_of(setup.model->links[i]).force;
        if (force == "tension" || force == "spring")
            choices.push_back({spelt_in_formulas(setup.names.links[i]) + ".tension at 0",
                               "Tension of " + setup.names.links[i] + " at the start"});
    }
    for (const Choice& moment : moments_of(workspace, body)) {
        choices.push_back({"t when " + moment.value, "Time " + moment.label});
        choices.push_back({it + ".x when " + moment.value, "Position x " + moment.label});
        choices.push_back(moment.value.ends_with(" stops")
                              ? Choice{it + ".distance when " + moment.value, "Distance " + moment.label}
                              : Choice{it + ".speed when " + moment.value, "Speed " + moment.label});
    }
    return choices;
}

std::vector<Choice> suggested_instants(const Workspace& workspace) {
    std::vector<Choice> choices = own_measures(workspace.setup(), true);
    const std::string body = body_asked_about(workspace);
    if (body.empty()) return choices;
    const std::string now = format_rounded(workspace.playback().cursor(), 4) + " s";
    choices.push_back({now, "The time that is shown, " + now});
    choices.push_back({"t when " + spelt_in_formulas(body) + ".vy < 0", "At the top of " + body + "'s path"});
    for (const Choice& moment : moments_of(workspace, body))
        choices.push_back({"t when " + moment.value, capitalised(moment.label)});
    return choices;
}

std::vector<Choice> suggested_readings(const Workspace& workspace) {
    const std::string body = body_asked_about(workspace);
    if (body.empty()) return {};
    const std::string it = spelt_in_formulas(body);
    return {{it + ".x", "Position x of " + body}, {it + ".bottom", "Height"},     {it + ".vx", "Velocity along x"},
            {it + ".vy", "Velocity along y"},     {it + ".speed", "Speed"},       {it + ".ax", "Acceleration along x"},
            {it + ".ay", "Acceleration along y"}, {it + ".ke", "Kinetic energy"}, {it + ".px", "Momentum along x"},
            {it + ".wz", "Angular velocity"}};
}

}  // namespace freebody
