#include "editor/present_readings.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "editor/inspector.hpp"
#include "lab/figures.hpp"
#include "lab/sensing.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/references.hpp"
#include "scene/number.hpp"
#include "scene/read_out.hpp"
#include "scene/text.hpp"
#include "viewport/sketch.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// In its formulas, `@` stands for the thing.
struct Line {
    std::string label;
    std::string formula;
    const char* vector = nullptr;  ///< the readings of its direction, but for a last letter x, y or z
};

std::vector<Line> lines_of_motion() {
    return {{"x", "@.x"},
            {"Height", "@.y"},
            {"Speed", "@.speed", "@.v"},
            {"Acceleration", "sqrt(@.ax^2 + @.ay^2 + @.az^2)", "@.a"}};
}

std::string distance_from(const Vec3& start) {
    const auto part = [&](int axis) {
        return std::string("(@.") + static_cast<char>('x' + axis) + " - (" + format_number(start[axis]) + " m))^2";
    };
    return "sqrt(" + part(0) + " + " + part(1) + " + " + part(2) + ")";
}

std::vector<Line> lines_for_body(const Workspace& workspace, int index) {
    const Model& model = *workspace.setup().model;
    const auto is_liquid = [](const Effector& each) {
        return std::holds_alternative<Fluid>(each.kind) || std::holds_alternative<Tank>(each.kind);
    };
    const Vec3& spin = workspace.playback().now().bodies[index].spin;
    std::vector<Line> lines = lines_of_motion();
    if (spin != Vec3{})
        lines.push_back(
            {"Spin", std::abs(spin.z) > (1 - 1e-9) * length(spin) ? "@.wz" : "sqrt(@.wx^2 + @.wy^2 + @.wz^2)"});
    if (std::any_of(model.effectors.begin(), model.effectors.end(), is_liquid)) lines.push_back({"Depth", "@.depth"});
    lines.insert(lines.begin() + 2, {"From its start", distance_from(model.bodies[index].pose.position)});
    lines.push_back({"Net force", "@.F.net", "@.F.net."});
    if (placement_of(workspace.setup(), {EntityType::body, index}).seat)
        lines.push_back({"Normal force", "@.F.normal"});
    lines.push_back({"Kinetic energy", "@.ke"});
    return lines;
}

std::vector<Line> lines_for_hinge(const Hinge& hinge) {
    if (!hinge.motor) return {{"Spin", "@.spin"}};
    return {{"Spin", "@.spin"}, {"Motor's torque", "@.motor_torque"}, {"Power", "@.power"}};
}

std::vector<Line> lines_for_pipe(const Pipe& pipe) {
    std::vector<Line> lines{{"Flow", "@.flow"}, {"At the inlet", "@.inlet"}, {"At the outlet", "@.outlet"}};
    for (std::size_t i = 1; i <= pipe.sections.size(); ++i)
        lines.push_back({"Speed " + std::to_string(i), "@.speed" + std::to_string(i)});
    return lines;
}

std::vector<Line> lines_for_tube(const UTube& tube) {
    std::vector<Line> lines{{"Pressure at the bottom", "@.pressure"}};
    for (std::size_t i = 0; i < tube.arms.size(); ++i) {
        const std::string number = std::to_string(i + 1);
        lines.push_back({"Level " + number, "@.level" + number});
        if (tube.arms[i].poured > 0) lines.push_back({"Top " + number, "@.top" + number});
    }
    return lines;
}

std::vector<Line> lines_for(const Workspace& workspace, const EntityId& entity) {
    if (entity.type == EntityType::body) {
        const Body& body = workspace.setup().model->bodies[entity.index];
        if (has_dynamics(body)) return lines_for_body(workspace, entity.index);
        if (body.drive) return lines_of_motion();
    }
    const std::string type = variant_of(workspace, entity);
    if (type == "marker") return lines_of_motion();
    if (type == "pad") return {{"Compression", "@.compression"}};
    if (type == "rail") return {{"Normal force", "@.normal"}, {"Friction", "@.friction"}};
    if (type == "hinge") return lines_for_hinge(std::get<Hinge>(workspace.setup().model->links[entity.index].kind));
    if (type == "hydraulic") return {{"Pressure", "@.pressure"}};
    if (type == "tank") return {{"Level", "@.level"}, {"Pressure at the bottom", "@.pressure"}, {"Weight", "@.weight"}};
    if (type == "pipe") return lines_for_pipe(std::get<Pipe>(workspace.setup().model->effectors[entity.index].kind));
    if (type == "u_tube") return lines_for_tube(std::get<UTube>(workspace.setup().model->effectors[entity.index].kind));
    if (type != "spring" && type != "rod" && type != "rope") return {};
    std::vector<Line> lines{{"Tension", "@.tension"}, {"Length", "@.length"}};
    const std::vector<Body>& bodies = workspace.setup().model->bodies;
    const std::vector<LinkPoint> ends = points_of_link(workspace.setup(), entity.index);
    for (const auto& [hauler, load] : {std::pair(ends.front().anchor.body, ends.back().anchor.body),
                                       {ends.back().anchor.body, ends.front().anchor.body}}) {
        if (hauler != the_world && load != the_world && bodies[hauler].drive && bodies[load].active)
            lines.push_back({"Power", spelt_in_formulas(workspace.setup().names.bodies[load]) + ".power.@"});
    }
    return lines;
}

struct Read {
    Formula formula;
    double value = 0;
};

/// None if an assignment hides it.
std::optional<Read> read_now(const Workspace& workspace, const Scales& scales, const EntityId& entity,
                             std::string_view pattern) {
    const Setup& setup = workspace.setup();
    std::string typed;
    for (const char letter : pattern)
        typed += letter == '@' ? spelt_in_formulas(name_of(setup, entity)) : std::string(1, letter);
    Formula formula = parse_column(setup, typed);
    if (!may_see(setup, formula)) return std::nullopt;
    const Snapshot& now = workspace.playback().now();
    const double value = sense_to_show(setup, formula, now, scales);
    return Read{std::move(formula), value};
}

/// An angle from +x for a vector in the x-y plane, and else a unit vector.
std::string direction_text(const Workspace& workspace, const Vec3& vector) {
    if (vector == Vec3{}) return "";
    Vec3 way = unit(vector);
    for (int axis = 0; axis < 3; ++axis) way[axis] = std::abs(way[axis]) < 1e-9 ? 0 : way[axis];
    if (way.z == 0)
        return " at " + reading_text(std::atan2(way.y, way.x) * 180 / pi, "°", workspace.setup().view.figures);
    if (way.y == 0)
        return " at " + reading_text(std::atan2(-way.z, way.x) * 180 / pi, "°", workspace.setup().view.figures) +
               " from above";
    return " along (" + format_rounded(way.x, 3) + ", " + format_rounded(way.y, 3) + ", " + format_rounded(way.z, 3) +
           ")";
}

std::string direction_now(const Workspace& workspace, const Scales& scales, const EntityId& entity,
                          const std::string& stem) {
    Vec3 vector;
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<Read> part = read_now(workspace, scales, entity, stem + static_cast<char>('x' + axis));
        if (!part) return "";
        vector[axis] = part->value;
    }
    return direction_text(workspace, vector);
}

/// At an impact the readings are of the body as it leaves, and what a problem asks is how it arrived.
std::optional<Row> arrival_row(const Workspace& workspace, const EntityId& entity) {
    if (entity.type != EntityType::body || workspace.setup().assignment) return std::nullopt;
    const std::optional<Vec3> velocity = workspace.playback().arrival_of(entity.index);
    if (!velocity) return std::nullopt;
    return Row{"Arrived at",
               {note_field("now.arrival", with_unit(length(*velocity), "m/s", workspace.setup().view.figures) +
                                              direction_text(workspace, *velocity))}};
}

}  // namespace

Section present_readings(const Workspace& workspace, const EntityId& entity) {
    Section section{"Now"};
    const Scales scales(*workspace.setup().model, workspace.playback().now());
    for (const Line& line : lines_for(workspace, entity)) {
        std::optional<Read> now = read_now(workspace, scales, entity, line.formula);
        if (!now) continue;
        if (line.label == "From its start" && now->value < 1e-12 * scales.of({Quantity::position, entity.index}))
            now->value = 0;
        std::string text = with_unit(now->value, now->formula.unit, workspace.setup().view.figures);
        if (line.vector != nullptr && now->value != 0) text += direction_now(workspace, scales, entity, line.vector);
        section.rows.push_back({line.label, {note_field("now." + fold(line.label), text)}});
        if (const auto arrival = line.label == "Speed" ? arrival_row(workspace, entity) : std::nullopt)
            section.rows.push_back(*arrival);
    }
    const Snapshot& now = workspace.playback().now();
    if (entity.type == EntityType::body && !section.rows.empty() && !now.exact) {
        const bool exact = !now.fallbacks.empty() && now.fallbacks[entity.index] == Solver::exact;
        section.rows.push_back(
            note_row("now.exact", exact ? "This body's numbers are exact." : "This body's numbers are approximate."));
    }
    return section;
}

}  // namespace freebody
