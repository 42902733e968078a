// What a graph is to plot: the readings that are offered, and the line that a user types.
#include <algorithm>
#include <utility>

#include "analysis/graphs.hpp"
#include "scene/assignment.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "viewport/preview.hpp"
#include "workspace/panel.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// The selected bodies that move; else the first two that do.
std::vector<int> subjects_of(const Workspace& workspace) {
    constexpr std::size_t max = 4;
    const std::vector<Body>& bodies = workspace.setup().model->bodies;
    std::vector<int> subjects;
    for (const int body : selected_bodies(workspace)) {
        if (can_move(bodies[body]) && subjects.size() < max) subjects.push_back(body);
    }
    if (!subjects.empty()) return subjects;
    for (int i = 0; i < std::ssize(bodies) && subjects.size() < 2; ++i) {
        if (can_move(bodies[i])) subjects.push_back(i);
    }
    return subjects;
}

/// The curves and the x of `ball.y vs ball.x`. A name may hold `vs` too, so a cut that makes sense wins.
std::pair<std::string, std::string> cut_at_versus(const Setup& setup, const std::string& text) {
    const auto reads = [&](const std::string& list) {
        const std::vector<std::string> names = split_columns(setup, list);
        return std::all_of(names.begin(), names.end(),
                           [&](const std::string& name) { return visible_formula(setup, name).has_value(); });
    };
    std::pair<std::string, std::string> cut{text, "t"};
    if (reads(text)) return cut;
    for (const std::string_view word : {" vs ", " vs. ", " versus ", " against "}) {
        for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
            cut = {text.substr(0, at), std::string(trim(text.substr(at + word.size())))};
            if (reads(cut.first) && reads(cut.second)) return cut;
        }
    }
    return cut;
}

}  // namespace

std::vector<Choice> reading_choices(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    std::vector<Choice> choices;
    if (setup.assignment) {
        for (const Reading& reading : setup.assignment->readings)
            choices.push_back({reading_name(setup.names, reading)});
        return choices;
    }
    for (const int body : subjects_of(workspace)) {
        for (const char* reading :
             {"x",  "y",      "z",     "vx",       "vy",         "vz",           "speed",    "ax",
              "ay", "px",     "py",    "distance", "angle",      "wz",           "alpha.z",  "L.z",
              "ke", "ke_rot", "F.net", "F.normal", "F.friction", "torque.net.z", "work.net", "impulse.net.x"})
            choices.push_back({setup.names.bodies[body] + "." + reading});
    }
    for (const char* reading : {"energy.kinetic", "energy.potential", "energy.thermal", "momentum.x", "momentum.y",
                                "angular_momentum.z", "com.x", "com.y"})
        choices.push_back({reading});
    return choices;
}

void write_formulas(const Setup& setup, const std::string& text, Value& entry) {
    const auto [curves, x] = cut_at_versus(setup, text);
    if (trim(curves).empty()) throw BadInput("give a reading or a formula, such as ball.y or ball.y vs ball.x");
    const auto checked = [&](const std::string& name) {
        if (!may_see(setup, parse_column(setup, name)))
            throw BadInput(in_quotes(name) + " is hidden in this assignment");
        return Value{name};
    };
    Value::List list;
    for (const std::string& name : split_columns(setup, curves)) list.push_back(checked(name));
    entry.set("y", list.size() == 1 ? list[0] : Value{list});
    entry.erase("x");
    if (x != "t") entry.set("x", checked(x));
}

std::vector<Choice> suggested_graphs(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    if (setup.assignment) {
        std::vector<Choice> choices = reading_choices(workspace);
        for (Choice& choice : choices) choice.label = choice.value;
        return choices;
    }
    const std::vector<int> subjects = subjects_of(workspace);
    if (subjects.empty()) return {};
    const auto of_each = [&](const std::string& reading) {
        std::string list;
        for (const int body : subjects) list += (list.empty() ? "" : ", ") + setup.names.bodies[body] + "." + reading;
        return list;
    };
    const std::string& first = setup.names.bodies[subjects[0]];
    return {{of_each("x"), "Position, x"},
            {of_each("y"), "Height, y"},
            {of_each("vx"), "Velocity, x"},
            {of_each("vy"), "Velocity, y"},
            {of_each("speed"), "Speed"},
            {of_each("ax"), "Acceleration, x"},
            {of_each("ay"), "Acceleration, y"},
            {of_each("F.net"), "Net force"},
            {of_each("angle"), "Angle"},
            {of_each("wz"), "Angular velocity"},
            {first + ".y vs " + first + ".x", "Path of " + first},
            {of_each("px") + (subjects.size() > 1 ? ", momentum.x" : ""), "Momentum, x"},
            {"energy.kinetic, energy.potential, energy.thermal", "Energy"}};
}

void add_graph(Workspace& workspace, const std::string& text) {
    const auto count = static_cast<int>(graphs_of(workspace.setup()).size());
    workspace.edit("Add a graph", [&](Scene& scene) {
        write_formulas(workspace.setup(), text, make_at(scene.root, {"graphs", count}));
    });
    workspace.part<Graphs>().shows_last = true;
}

}  // namespace freebody
