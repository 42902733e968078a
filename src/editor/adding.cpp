#include "editor/adding.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/assemblies.hpp"
#include "editor/pulley_tools.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/excerpt.hpp"
#include "scene/edit/references.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/face.hpp"
#include "scene/file/json.hpp"
#include "scene/number.hpp"
#include "viewport/bounds.hpp"
#include "workspace/playback.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::optional<int> level_ground(const Setup& setup) {
    for (int i = 0; i < count_of(setup, EntityType::body); ++i) {
        const Body& body = setup.model->bodies[i];
        if (std::holds_alternative<Ground>(body.shape) && body.pose.rotation == Quat{}) return i;
    }
    return std::nullopt;
}

/// The level ground's; with none, that of the lowest body, where one would go.
double floor_level(const Setup& setup) {
    if (const std::optional<int> ground = level_ground(setup)) return setup.model->bodies[*ground].pose.position.y;
    const Extent all = starting_extent(setup);
    return all.empty() || setup.model->world.gravity == Vec3{} ? 0 : std::min(all.low.y, 0.0);
}

/// A box of more than a metre that is no cube is a table or a plank, for much smaller things to go on.
double size_beside(const Shape& shape) {
    const double size = longest_dimension(shape);
    if (is_particle(shape)) return 0.2;
    if (is_thin(shape)) return size / 5;
    return std::holds_alternative<Box>(shape) && size > 1 && min_dimension(shape) < size ? size / 10 : size;
}

/// JSON in which `#2` stands for twice `size`.
Value sized(std::string json, double size) {
    for (std::size_t at = json.find('#'); at != std::string::npos; at = json.find('#', at)) {
        const std::size_t end = json.find_first_not_of("-0123456789.", at + 1);
        json.replace(at, end - at, format_number(tidied(size * *parse_number(json.substr(at + 1, end - at - 1)))));
    }
    return parse_json(json);
}

/// The middle of the surface of a fluid or a tank, if that is all that is selected.
std::optional<Vec3> selected_surface(const Workspace& workspace) {
    const std::vector<EntityId>& chosen = workspace.selection();
    if (chosen.size() != 1 || chosen[0].type != EntityType::effector) return std::nullopt;
    const EffectorKind& kind = workspace.setup().model->effectors[chosen[0].index].kind;
    if (const auto* fluid = std::get_if<Fluid>(&kind)) return fluid->position + Vec3{0, fluid->size.y / 2};
    if (const auto* tank = std::get_if<Tank>(&kind)) return tank->position + Vec3{0, tank->level - tank->size.y / 2};
    return std::nullopt;
}

/// Afloat in the selected liquid, or on the selected passive body if it is free; else on the ground, else beside the
/// rest, where a ground would be.
void add_shape(Workspace& workspace, const std::string& name, const char* json, double half_width) {
    const Setup& setup = workspace.setup();
    const double size = usual_size(setup);
    Value entry = sized(json, size);
    const Vec3 spot = free_spot(setup, half_width * size);
    const std::vector<int> chosen = selected_bodies(workspace);
    const auto is_free_seat = [&](int index) {
        const Body& body = setup.model->bodies[index];
        const auto& placements = setup.placements[slot_of(EntityType::body)];
        const bool taken = std::any_of(placements.begin(), placements.end(),
                                       [&](const Placement& each) { return each.seat == index; });
        const bool has_top = std::holds_alternative<Track>(body.shape) ||
                             (volume(body.shape) > 0 && top_face(body.shape, body.pose.rotation));
        return !body.active && has_top && !taken;
    };
    if (entry.find("path") != nullptr) {
        entry.set("position", list_of(spot - Vec3{entry.find("width") != nullptr ? half_width * size : 0}));
    } else if (entry.find("points") != nullptr) {
        entry.set("position", list_of(spot));
    } else if (const Value* mass = entry.find("mass"); mass != nullptr && *mass == Value{0.0}) {
        entry.set("position", list_of(spot + Vec3{0, 5 * size}));
    } else if (const std::optional<Vec3> surface = selected_surface(workspace)) {
        entry.set("position", list_of(*surface));
    } else if (chosen.size() == 1 && is_free_seat(chosen[0])) {
        entry.set("on", {setup.names.bodies[chosen[0]]});
    } else if (const std::optional<int> ground = level_ground(setup)) {
        const Vec3 at = spot - setup.model->bodies[*ground].pose.position;
        entry.set("on", {Value::Object{{"body", {setup.names.bodies[*ground]}},
                                       {"at", {Value::List{{tidied(at.x, size)}, {tidied(at.z, size)}}}}}});
    } else {
        // A ramp's centre is a third of the way up its rise of five sizes.
        const bool has_height = entry.find("radius") != nullptr || entry.find("size") != nullptr;
        const double height = entry.find("angle") != nullptr ? 5 * size / 3 : has_height ? size / 2 : 0;
        entry.set("position", list_of(spot + Vec3{0, setup.model->world.gravity == Vec3{} ? 0 : height, 0}));
    }
    add_and_select(workspace, EntityType::body, name, std::move(entry));
}

Value ground_entry(double level) {
    Value entry = parse_json(R"({"shape": "ground", "restitution": 0})");
    if (level != 0) entry.set("position", list_of({0, level, 0}));
    return entry;
}

void add_ground(Workspace& workspace) {
    const Extent all = starting_extent(workspace.setup());
    add_and_select(workspace, EntityType::body, "ground", ground_entry(all.empty() ? 0 : std::min(all.low.y, 0.0)));
}

/// Round the selected body, or else beside the rest, with its middle `height` sizes up.
void add_effector(Workspace& workspace, const std::string& type, const char* json, double height, bool surrounds) {
    const Setup& setup = workspace.setup();
    const double size = usual_size(setup);
    const std::vector<int> chosen = selected_bodies(workspace);
    Value entry = sized(json, size);
    entry.set("type", {type});
    Vec3 place = free_spot(setup, 3 * size) + Vec3{0, height * size, 0};
    if (surrounds && !chosen.empty()) place = setup.model->bodies[chosen[0]].pose.position;
    entry.set("position", list_of(place));
    add_and_select(workspace, EntityType::effector, type, std::move(entry));
    const std::vector<Body>& bodies = workspace.setup().model->bodies;
    if (type == "magnet" &&
        std::none_of(bodies.begin(), bodies.end(), [](const Body& body) { return body.magnetic; })) {
        workspace.say("A magnet pulls only the bodies that have Magnetic ticked, under More in their properties.");
    }
}

/// The selected one, or else the first that is active.
int body_to_act_on(const Workspace& workspace) {
    const std::vector<Body>& bodies = workspace.setup().model->bodies;
    for (const int body : selected_bodies(workspace)) {
        if (bodies[body].active) return body;
    }
    const auto first = std::find_if(bodies.begin(), bodies.end(), [](const Body& body) { return body.active; });
    if (first == bodies.end()) throw BadInput("add a body for it to act on first");
    return static_cast<int>(first - bodies.begin());
}

/// A well about the origin, in which it swings in about three seconds.
void add_potential(Workspace& workspace) {
    const int body = body_to_act_on(workspace);
    const std::string place = spelt_in_formulas(workspace.setup().names.bodies[body]) + ".x";
    const std::string energy = format_rounded(2 * workspace.setup().model->bodies[body].mass, 3) + "*" + place + "^2";
    add_and_select(workspace, EntityType::effector, "potential",
                   {Value::Object{{"type", {std::string("potential")}}, {"energy", {energy}}}});
}

/// It lifts twice the body's weight on Earth, and burns half its mass in five seconds.
void add_thruster(Workspace& workspace) {
    const int body = body_to_act_on(workspace);
    const double mass = workspace.setup().model->bodies[body].mass;
    Value entry = parse_json(R"({"type": "thruster", "exhaust": [0, -200, 0]})");
    entry.set("body", {workspace.setup().names.bodies[body]});
    entry.set("rate", {rounded_to_figures(mass / 10, 2)});
    entry.set("fuel", {rounded_to_figures(mass / 2, 2)});
    add_and_select(workspace, EntityType::effector, "thruster", std::move(entry));
}

void present(Workspace& workspace, const EntityId& added) {
    workspace.select({added});
    workspace.show("properties");
    if (workspace.playback().cursor() > 0)
        workspace.say("It is added at t = 0, and may have moved since. Reset (Shift+Space) shows the start.");
}

void add_assembly(Workspace& workspace, const Assembly& assembly) {
    const Setup& setup = workspace.setup();
    Scene excerpt = read_scene(assembly.scene).scene;
    const Setup own = compile(excerpt);
    const Vec3 spot = free_spot(setup, -starting_extent(own).low.x);
    // What passes through things needs no room, and its x stays as its slider says.
    if (spot != Vec3{} && own.model->bodies[0].collides)
        entry_of(excerpt, {EntityType::group, 0}).set("position", list_of(spot));
    EntityId group;
    workspace.edit("Add " + std::string(assembly.label), [&](Scene& scene) {
        if (assembly.grounded && count_of(setup, EntityType::body) == 0) {
            add_entity(scene, EntityType::body, ground_entry(0));
            entry_of(scene, {EntityType::body, 0}).set("name", {unique_name(scene, "ground")});
        }
        pin_names(scene, setup);
        group = insert_excerpt(scene, excerpt, false).front();
    });
    present(workspace, group);
}

}  // namespace

Vec3 free_spot(const Setup& setup, double half_width) {
    const Extent all = starting_extent(setup);
    const double step = usual_size(setup) / 2;
    return {all.empty() ? 0 : step * std::ceil((all.high.x + half_width) / step + 1), floor_level(setup), 0};
}

void add_and_select(Workspace& workspace, EntityType type, const std::string& name, Value entry,
                    const std::function<void(Scene&)>& finish) {
    EntityId added;
    workspace.edit("Add " + name, [&](Scene& scene) {
        pin_names(scene, workspace.setup());
        if (type != EntityType::contact) entry.set("name", {unique_name(scene, name)});
        added = add_entity(scene, type, entry);
        if (finish) finish(scene);
    });
    present(workspace, added);
}

double room_beside(const Setup& setup, const std::vector<EntityId>& entities) {
    std::vector<EntityId> solid = entities;
    std::erase_if(solid, [](const EntityId& entity) { return entity.type == EntityType::group; });
    const Extent own = extent_of(starting_points(setup, solid));
    if (own.empty()) return 0;
    std::vector<Extent> others;
    for (const EntityId& entity : all_entities(setup)) {
        if (entity.type != EntityType::group && std::find(entities.begin(), entities.end(), entity) == entities.end())
            others.push_back(extent_of(starting_points(setup, {entity})));
    }
    std::sort(others.begin(), others.end(), [](const Extent& a, const Extent& b) { return a.low.x < b.low.x; });
    const double step = round_step(std::max(own.size(), 1e-9) / 8);
    // A floor, a slope or a lake.
    const auto holds = [&](const Extent& other) { return other.size() > 3 * own.size(); };
    double shift = 0;
    for (const Extent& other : others) {
        const Extent inner = other.grown(-1e-6 * own.size());
        const bool meets = inner.low.x < own.high.x + shift && own.low.x + shift < inner.high.x &&
                           inner.low.y < own.high.y && own.low.y < inner.high.y && inner.low.z < own.high.z &&
                           own.low.z < inner.high.z;
        if (meets && !holds(other)) shift = step * std::ceil((other.high.x - own.low.x) / step + 0.99);
    }
    return shift;
}

double usual_size(const Setup& setup) {
    constexpr double classroom_size = 0.2;
    std::vector<double> sizes;
    for (const Body& body : setup.model->bodies) {
        if (body.active) sizes.push_back(size_beside(body.shape));
    }
    std::sort(sizes.begin(), sizes.end());
    return sizes.empty() ? classroom_size : round_step(1.3 * sizes[sizes.size() / 2]);
}

Actions shape_actions() {
    const auto shape = [](const std::string& word, const char* label, const char* help, const char* name,
                          const char* json, double half_width) {
        return ActionInfo{"add_" + word, label, help,
                          "Add/Shapes",  {},    [=](Workspace& s) { add_shape(s, name, json, half_width); },
                          unless_locked};
    };
    const auto add_cube = [](Workspace& s) {
        Value cube = parse_json(R"({"shape": "box", "restitution": 1})");
        if (const std::optional<int> ground = level_ground(s.setup()); ground && floor_level(s.setup()) > -0.5)
            cube.set("on", {s.setup().names.bodies[*ground]});
        add_and_select(s, EntityType::body, "cube", std::move(cube));
    };
    return {
        {"cube", "Cube", "Add a one-meter cube at the world's center", "Add/Shapes", {}, add_cube, unless_locked},
        shape("box", "Box", "Add a box", "box", R"({"shape": "box", "size": [#1, #1, #1]})", 0.5),
        shape("sphere", "Sphere", "Add a ball", "ball", R"({"shape": "sphere", "radius": #0.5})", 0.5),
        shape("cylinder", "Cylinder", "Add a cylinder: a wheel, a can or a tube", "cylinder",
              R"({"shape": "cylinder", "radius": #0.5, "length": #1})", 0.5),
        shape("point", "Point", "Add a particle, which has mass and no size", "point", R"({"shape": "point"})", 0.5),
        shape("stick", "Stick", "Add a thin rod that has mass: a beam, a lever or a ladder", "stick",
              R"({"shape": "stick", "length": #5})", 2.5),
        shape("knot", "Knot", "Add a point with no mass, at which ropes and springs meet", "knot",
              R"({"shape": "point", "mass": 0})", 0.5),
        pulley_action(),
        shape("ramp", "Ramp", "Add a fixed wedge", "ramp",
              R"({"shape": "ramp", "angle": 30, "length": #10, "width": #3, "active": false, "restitution": 0})", 3),
        shape("track", "Track", "Add a fixed track of lines, arcs and curves", "track",
              R"({"shape": "track", "start": [0, #7], "angle": -45, "width": #2, "restitution": 0,
                  "path": [{"line": #7}, {"arc": 45, "radius": #6}, {"line": #6}]})",
              7),
        shape("outline", "Outline", "Add a figure whose points you can drag, with arcs and holes", "figure",
              R"({"shape": "outline", "width": #2,
                  "points": [[#-2, 0], [#2, 0], [#2, #0.5], {"to": [#-1, #3.5], "arc": -90}, [#-2, #3.5]]})",
              2),
        shape("lathe", "Bowl", "Add a fixed surface that is turned about an upright axis", "bowl",
              R"({"shape": "lathe", "restitution": 0, "path": [{"arc": 90, "radius": #5}]})", 5),

        {"add_ground", "Ground", "Add an endless floor under everything", "Add/Shapes", {}, add_ground, unless_locked},
    };
}

Actions effector_actions() {
    const auto effector = [](const std::string& type, const char* label, const char* help, const char* json,
                             double height, bool surrounds) {
        return ActionInfo{"add_" + type,   label, help,
                          "Add/Effectors", {},    [=](Workspace& s) { add_effector(s, type, json, height, surrounds); },
                          unless_locked};
    };
    return {
        {"add_potential",
         "Potential",
         "Give a body a potential energy, as a formula of its position",
         "Add/Effectors",
         {},
         add_potential,
         unless_locked},
        {"add_thruster",
         "Thruster",
         "Make a body a rocket, which loses mass as it burns",
         "Add/Effectors",
         {},
         add_thruster,
         unless_locked},
        effector("fan", "Fan", "Add a region of moving air", R"({"size": [#6, #3, #3], "speed": 10})", 1.5, true),
        effector("magnet", "Magnet", "Add a point that pulls magnetic bodies", R"({"strength": 1})", 2, false),
        effector("pad", "Sprung pad", "Add a sprung plate to bounce on", R"({"size": [#4, #4], "stiffness": 1000})", 1,
                 false),
        effector("fluid", "Fluid", "Add a body of liquid to float or sink in", R"({"size": [#6, #4, #4]})", 2, true),
        effector("tank", "Tank", "Add a tank that drains through a hole",
                 R"({"size": [#2, #5, #2], "hole_height": #1, "hole_radius": #0.05})", 2.5, false),
        effector("pipe", "Pipe", "Add a pipe that narrows, with liquid flowing in it",
                 R"({"sections": [{"radius": #0.5, "length": #3}, {"radius": #0.3, "length": #3}]})", 2, false),
        effector("u_tube", "U-tube", "Add joined tubes with two liquids: a manometer",
                 R"({"level": #2, "arms": [{"radius": #0.15, "poured": #1}, {"radius": #0.15}]})", 0.5, false),
    };
}

Actions assembly_actions() {
    Actions actions;
    for (const Assembly& assembly : all_assemblies()) {
        actions.push_back({"add_" + std::string(assembly.id),
                           std::string(assembly.label),
                           std::string(assembly.help),
                           "Add/Assemblies",
                           {},
                           [&assembly](Workspace& s) { add_assembly(s, assembly); },
                           unless_locked});
    }
    return actions;
}

}  // namespace freebody
