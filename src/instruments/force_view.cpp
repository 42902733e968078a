#include "instruments/force_view.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "instruments/instruments.hpp"
#include "lab/sensing.hpp"
#include "math/portable.hpp"
#include "scene/assignment.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double rounding = 1e-7;

/// An arrow may grow to this many times the usual length before all are drawn smaller.
constexpr double longest_arrow = 1.7;

/// Okabe and Ito's hues, darkened where text in them would be faint.
std::uint32_t color_of(Cause cause) {
    switch (cause) {
        case Cause::weight:
        case Cause::gravitation:
            return 0x0068a8;
        case Cause::normal:
            return 0xb0478a;
        case Cause::friction:
            return 0xc85200;
        case Cause::link:
            return 0x007f5c;
        case Cause::drag:
            return 0x66707f;
        default:
            return 0x9c6a00;
    }
}

std::string subscript_of(const std::string& cause) {
    static const std::map<std::string, std::string> usual{{"weight", "g"},  {"gravity", "g"}, {"normal", "N"},
                                                          {"tension", "T"}, {"thrust", "T"},  {"support", "h"}};
    const auto found = usual.find(cause);
    return found != usual.end() ? found->second : cause.substr(0, 1);
}

void number_twins(std::vector<ShownForce>& forces) {
    std::map<std::string, int> counts;
    std::map<std::string, int> numbers;
    for (const ShownForce& force : forces) ++counts[force.symbol.subscript];
    for (ShownForce& force : forces) {
        std::string& subscript = force.symbol.subscript;
        if (counts[subscript] > 1) subscript += std::to_string(++numbers[subscript]);
    }
}

/// The x-y plane if they lie in it; else the upright plane that holds the largest sideways force; else the picture's.
void choose_plane(ForceView& view, const Sketch& sketch) {
    const Quat& facing = sketch.frame.camera.pose.rotation;
    view.right = rotate(facing, {1, 0, 0});
    view.up = rotate(facing, {0, 1, 0});
    const bool from_above = std::abs(view.up.y) < 0.35;
    const Vec3 up = unit(-sketch.setup.model->world.gravity);
    Vec3 sideways;
    bool flat = true;
    for (const ShownForce& shown : view.forces) {
        flat = flat && std::abs(shown.force.z) <= 1e-6 * length(shown.force);
        if (length(across(shown.force, up)) > length(sideways)) sideways = across(shown.force, up);
    }
    if (flat && !from_above) {
        view.right = {view.right.x < 0 ? -1.0 : 1.0, 0, 0};
        view.up = {0, 1, 0};
    } else if (up != Vec3{}) {
        const Vec3 level = unit(sideways, unit(across(view.right, up), {1, 0, 0}));
        view.right = dot(level, view.right) < 0 ? -level : level;
        view.up = up;
    }
}

void choose_axes(ForceView& view, const ForceDiagram& diagram, const std::vector<Force>& forces) {
    double tilt = diagram.tilt.value_or(0);
    const auto normal =
        std::find_if(forces.begin(), forces.end(), [](const Force& force) { return force.cause == Cause::normal; });
    if (!diagram.tilt && normal != forces.end() && normal->force.y != 0)
        tilt = cleaned(std::remainder(std::atan2(-normal->force.x, normal->force.y), pi), 10);
    view.tilted = tilt != 0;
    const bool flat = view.right.z == 0 && view.up.z == 0;
    const Vec3 x{portable::cos(tilt), portable::sin(tilt), 0};
    view.axes = flat || diagram.tilt ? std::array{x, Vec3{-x.y, x.x, 0}} : std::array{view.right, view.up};
    view.tilted = view.tilted || !flat;
}

void choose_pivot(ForceView& view, const ForceDiagram& diagram, const Sketch& sketch) {
    const Snapshot& now = sketch.now;
    view.pivot = now.bodies[view.body].pose.position;
    const std::vector<Link>& links = sketch.setup.model->links;
    for (std::size_t i = links.size(); i-- > 0;) {
        const auto* hinge = std::get_if<Hinge>(&links[i].kind);
        if (hinge == nullptr || !now.links[i].exists || now.links[i].path.size() < 2) continue;
        if (hinge->bodies[0] != view.body && hinge->bodies[1] != view.body) continue;
        view.pivot = now.links[i].path[0];
        view.torque_axis = now.links[i].path[1] - now.links[i].path[0];
    }
    if (diagram.torques_about) view.pivot = point_of(*diagram.torques_about, now);
}

/// By how much a student's sensor is out just now.
double gain_of(const Sketch& sketch, const Reading& sensor) {
    return as_sensed(sketch.setup, sensor, sketch.now.time, 1);
}

void add_forces(ForceView& view, const ForceDiagram& diagram, const Sketch& sketch, const std::vector<Force>& forces) {
    const Setup& setup = sketch.setup;
    const Snapshot& now = sketch.now;
    const Vec3& centre = now.bodies[view.body].pose.position;
    ShownForce net{{"ΣF", ""}, "net force", "net", sketch.theme.ink, {}, centre, {}, {}, true};
    double net_torque = 0;
    double largest = 0;
    for (const Force& force : forces) largest = std::max(largest, length(force.force));
    const double arm =
        bounding_radius(setup.model->bodies[view.body].shape) + length(view.pivot.value_or(centre) - centre);
    for (const Force& force : forces) {
        const double torque = dot(torque_about(force, now, view.pivot.value_or(centre)), view.torque_axis);
        net.force += force.force;
        net_torque += torque;
        const std::optional<Reading> sensor = sensor_for(setup, force);
        if (!sensor) continue;
        const double gain = gain_of(sketch, *sensor);
        const std::string cause = cause_in_words(force, *setup.model, now);
        ShownForce shown{{"F", subscript_of(cause)},
                         force_in_words(force, setup, now),
                         cause,
                         in_theme(sketch.theme, color_of(force.cause)),
                         gain * force.force,
                         force.point};
        if (view.pivot) shown.torque = gain * cleaned(torque, largest * arm);
        if (diagram.partners) shown.partner = partner_of(force, setup, now);
        view.forces.push_back(std::move(shown));
    }
    number_twins(view.forces);
    const Reading sum{Quantity::force, view.body};
    if (!(diagram.net || diagram.torques) || !may_see(setup, sum)) return;
    net.force = length(net.force) > 10 * rounding * largest ? gain_of(sketch, sum) * net.force : Vec3{};
    if (view.pivot && !setup.assignment) net.torque = cleaned(net_torque, 10 * largest * arm);
    view.forces.push_back(std::move(net));
}

ForceView view_of(const Easel& easel, const ForceDiagram& diagram, int body) {
    const Sketch& sketch = easel.sketch;
    const std::vector<Force> forces = free_body(*sketch.setup.model, sketch.now, body);
    ForceView view{body, diagram.predict && !has_played(easel.workspace)};
    if (diagram.torques) choose_pivot(view, diagram, sketch);
    add_forces(view, diagram, sketch, forces);
    choose_plane(view, sketch);
    if (diagram.components && !view.hidden) choose_axes(view, diagram, forces);
    view.rows = view.forces.size();
    if (easel.recording != nullptr && !sketch.setup.assignment) {
        view.usual = easel.recording->usual_forces[body];
        view.rows = std::max(view.rows, easel.recording->max_forces[body] + (diagram.net || diagram.torques ? 1 : 0));
    }
    const auto& guesses = easel.workspace.notebook().guesses;
    if (diagram.predict && guesses.contains(body)) view.guesses = guesses.at(body);
    if (view.hidden) view.forces.clear();
    return view;
}

double largest_in(const ForceView& view) {
    double largest = 0;
    for (const ShownForce& shown : view.forces) largest = std::max(largest, length(shown.force));
    return largest;
}

/// The student chose their own scale, so the longest guess is matched to the longest force.
void match_guesses(ForceView& view) {
    double longest = 0;
    for (const Vec3& guess : view.guesses) longest = std::max(longest, length(guess));
    if (longest == 0 || largest_in(view) == 0) return;
    for (Vec3& guess : view.guesses) guess = largest_in(view) / view.usual / longest * guess;
}

}  // namespace

std::vector<ForceView> force_views(const Easel& easel, const ForceDiagram& diagram) {
    std::vector<ForceView> views;
    double usual = 0;
    double largest = 0;
    for (const int body : bodies_of(easel.workspace, diagram)) {
        views.push_back(view_of(easel, diagram, body));
        usual = std::max(usual, views.back().usual);
        largest = std::max(largest, largest_in(views.back()));
    }
    for (ForceView& view : views) {
        view.usual = usual > 0 ? std::max(usual, largest / longest_arrow) : largest;
        match_guesses(view);
    }
    return views;
}

std::vector<Vec3> components_of(const ForceView& view, const ShownForce& shown) {
    std::vector<Vec3> parts;
    if (!view.axes || shown.is_net) return parts;
    for (const Vec3& axis : *view.axes) {
        const double share = std::abs(dot(unit(shown.force), axis));
        if (share > 1e-3 && share < 0.9995) parts.push_back(dot(shown.force, axis) * axis);
    }
    return parts;
}

std::string axis_name(const ForceView& view, std::size_t axis) {
    return std::string(axis == 0 ? "x" : "y") + (view.tilted ? "′" : "");
}

double cleaned(double value, double scale) { return std::abs(value) > rounding * scale ? value : 0; }

}  // namespace freebody
