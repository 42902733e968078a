#include "editor/pulley_tools.hpp"

#include <algorithm>
#include <utility>

#include "editor/adding.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/pulleys.hpp"
#include "scene/file/json.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double meant_in_line = pi / 12;  ///< rad: a leg that is nearer than this was placed by eye

std::optional<int> seat_of(const Setup& setup, int body) { return placement_of(setup, {EntityType::body, body}).seat; }

std::optional<int> rider_on(const Setup& setup, int support) {
    for (int i = 0; i < count_of(setup, EntityType::body); ++i) {
        if (seat_of(setup, i) == support && setup.model->bodies[i].active) return i;
    }
    return std::nullopt;
}

bool is_mounted(const Workspace& workspace, int support, Side side) {
    for (EntityId body{EntityType::body}; body.index < count_of(workspace.setup(), EntityType::body); ++body.index) {
        const std::string* edge = entry_of(workspace.scene(), body).text_at("edge");
        if (edge != nullptr && *edge == word_of(side) &&
            placement_of(workspace.setup(), body).parent == EntityId{EntityType::body, support})
            return true;
    }
    return false;
}

struct Mount {
    int support = 0;
    Side side = Side::left;
};

/// The top of a ramp, or the right of a table and then its left.
std::optional<Mount> free_mount_on(const Workspace& workspace, int support) {
    const Body& body = workspace.setup().model->bodies[support];
    const bool is_table = std::holds_alternative<Box>(body.shape);
    if (!(is_table || std::holds_alternative<Ramp>(body.shape))) return std::nullopt;
    if (body.active && !rider_on(workspace.setup(), support)) return std::nullopt;
    if (is_table && !is_mounted(workspace, support, Side::right)) return Mount{support, Side::right};
    if (!is_mounted(workspace, support, Side::left)) return Mount{support, Side::left};
    return std::nullopt;
}

/// On what is selected or what that sits on; else on anything that a body sits on; else on a ramp.
std::optional<Mount> mount_for(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    std::vector<int> supports;
    for (const int body : selected_bodies(workspace))
        supports.insert(supports.end(), {body, seat_of(setup, body).value_or(body)});
    for (int i = 0; i < count_of(setup, EntityType::body); ++i) {
        if (!setup.model->bodies[i].active && rider_on(setup, i)) supports.push_back(i);
    }
    for (int i = 0; i < count_of(setup, EntityType::body); ++i) {
        if (std::holds_alternative<Ramp>(setup.model->bodies[i].shape)) supports.push_back(i);
    }
    for (const int support : supports) {
        if (const std::optional<Mount> mount = free_mount_on(workspace, support)) return mount;
    }
    return std::nullopt;
}

Value pulley_entry(double radius, const Vec3& position) {
    Value entry = parse_json(R"({"shape": "cylinder", "active": false, "restitution": 0})");
    entry.set("radius", {tidied(radius)});
    entry.set("length", {tidied(radius / 2)});
    entry.set("position", list_of(position));
    return entry;
}

/// Its centre is in the face's plane, and so its top is level with the rider's centre.
Value mounted_pulley(const Setup& setup, const Mount& mount) {
    double radius = usual_size(setup) / 2;
    double depth = 0;
    if (const std::optional<int> rider = rider_on(setup, mount.support)) {
        const Placement& seated = placement_of(setup, {EntityType::body, *rider});
        radius = seated_height(setup.model->bodies[*rider].shape);
        depth = to_local(seated.base, seated.pose.position).z;
    }
    Value entry = pulley_entry(radius, {sign_of(mount.side) * 1.5 * radius, 0, depth});
    entry.set("parent", {setup.names.bodies[mount.support]});
    entry.set("edge", {word_of(mount.side)});
    return entry;
}

void add_pulley(Workspace& workspace) {
    const Setup& setup = workspace.setup();
    const std::optional<Mount> mount = mount_for(workspace);
    const double size = usual_size(setup);
    add_and_select(workspace, EntityType::body, "pulley",
                   mount ? mounted_pulley(setup, *mount)
                         : pulley_entry(0.75 * size, free_spot(setup, 1.5 * size) + Vec3{0, 8 * size, 0}));
}

std::string ideal_of(const Setup& setup, const RopeLeg& leg) {
    return leg.face ? "parallel to " + setup.names.bodies[*leg.face] : "plumb";
}

bool is_on_fixed_axle(const Model& model, int wheel) {
    return !model.bodies[wheel].active || std::any_of(model.links.begin(), model.links.end(), [&](const Link& link) {
        const auto* hinge = std::get_if<Hinge>(&link.kind);
        return hinge != nullptr && hinge->bodies == std::array{wheel, the_world} &&
               length(across(hinge->at - model.bodies[wheel].pose.position, hinge->axis)) < 1e-9;
    });
}

/// A rope to a fixed axle would do nothing. To any other it may be meant: a roller, or a load under a moving pulley.
std::string wind_if_meant(Scene& scene, int link, int end, int drum) {
    const Setup setup = compile(scene);
    const std::string& name = setup.names.bodies[drum];
    if (!is_on_fixed_axle(*setup.model, drum))
        return "The rope is tied to the center of " + name + ". To pull on its rim, press Wind it. ";
    wind_on(scene, setup, link, end);
    return "The rope is wound on " + name + ". ";
}

Row winding_row(const Setup& setup, int link, int end, int drum) {
    const auto wind = [=](Workspace& own) {
        own.edit("Wind the rope", [&](Scene& scene) { wind_on(scene, own.setup(), link, end); });
    };
    return {"On " + setup.names.bodies[drum],
            {button_field("wind." + std::to_string(end), "Wind it",
                          "Wraps the rope around the rim, as on a drum or a yo-yo", wind)}};
}

}  // namespace

ActionInfo pulley_action() {
    return {"add_wheel",  "Pulley", "Add an ideal pulley, at the top of a ramp or the edge of a table if there is one",
            "Add/Shapes", {},       add_pulley,
            unless_locked};
}

std::string rig_new_rope(Scene& scene) {
    Setup setup = compile(scene);
    if (setup.assignment) return "";
    const int link = count_of(setup, EntityType::link) - 1;
    std::string done;
    // Wheels go first, since what hangs from them follows.
    for (const bool along_face : {true, false}) {
        for (const int end : {0, 1}) {
            const std::optional<RopeLeg> leg = leg_of(setup, link, end);
            if (!leg || leg->face.has_value() != along_face || leg->slant > meant_in_line) continue;
            if (!is_lined_up(*leg))
                done += "The rope to " + setup.names.bodies[leg->body] + " is made " + ideal_of(setup, *leg) + ". ";
            line_up(scene, setup, link, end);
            setup = compile(scene);
        }
    }
    for (const Pulley& pulley : std::get<Rope>(setup.model->links[link].kind).over) {
        const int wheel = pulley.anchor.body;
        if (pulley.wheel && setup.model->bodies[wheel].active && pin_if_loose(scene, setup, wheel))
            done += setup.names.bodies[wheel] + " is given an axle, and its inertia counts. ";
        if (!pulley.wheel || !is_rough_post(setup.model->bodies[wheel])) continue;
        const Value friction = *entry_of(scene, {EntityType::body, wheel}).find("friction");
        entry_of(scene, {EntityType::link, link}).set("friction", friction);
        done += "The rope takes the friction of " + setup.names.bodies[wheel] + ". ";
    }
    for (const int end : {0, 1}) {
        if (const std::optional<int> drum = drum_at(setup, link, end)) done += wind_if_meant(scene, link, end, *drum);
    }
    return std::string(trim(done));
}

std::vector<Row> leg_rows(const Setup& setup, int link) {
    std::vector<Row> rows;
    if (setup.assignment) return rows;
    for (const int end : {0, 1}) {
        if (const std::optional<int> drum = drum_at(setup, link, end))
            rows.push_back(winding_row(setup, link, end, *drum));
        const std::optional<RopeLeg> leg = leg_of(setup, link, end);
        if (!leg) continue;
        const std::string id = "leg." + std::to_string(end);
        const bool off = !is_lined_up(*leg);
        const std::string slant = off ? format_rounded(leg->slant * 180 / pi, 3) + "° from " : "";
        rows.push_back({"To " + setup.names.bodies[leg->body], {note_field(id, slant + ideal_of(setup, *leg))}});
        if (!off) continue;
        const auto mend = [=](Workspace& own) {
            own.edit("Line up the rope", [&](Scene& scene) { line_up(scene, own.setup(), link, end); });
        };
        const std::string moved = setup.names.bodies[leg->face ? leg->wheel : leg->body];
        rows.push_back(
            {"", {button_field(id + ".line_up", "Make it " + ideal_of(setup, *leg), "Moves " + moved, mend)}});
    }
    return rows;
}

}  // namespace freebody
