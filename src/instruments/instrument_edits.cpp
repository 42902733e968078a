#include "instruments/instrument_edits.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "instruments/energy_diagram.hpp"
#include "instruments/instruments.hpp"
#include "lab/assigning.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/amend.hpp"
#include "viewport/framing.hpp"
#include "viewport/sight.hpp"
#include "viewport/staging.hpp"
#include "workspace/actions.hpp"
#include "workspace/playback.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr std::array<InstrumentKind, 15> kinds_on_offer{{
    {"forces", "Forces", "Free-body diagram", "Draw every force on the selected body", "B"},
    {"energy", "Energy", "Energy bars", "Show where a system's energy is, and what crosses its boundary", "U"},
    {"momentum", "Momentum", "Momentum bars", "Show a system's momentum, and the impulses from outside it", "P"},
    {"angular_momentum", "Ang. momentum", "Angular momentum bars", "Show a system's angular momentum about a point",
     "Shift+P"},
    {"centre_of_mass", "Center of mass", "Center of mass", "Mark a system's center of mass, and its path", "O"},
    {"trail", "Trail", "Trail", "Draw the paths that bodies have taken", "I"},
    {"strobe", "Strobe", "Strobe", "Leave pictures of bodies at equal times", "Shift+I"},
    {"ruler", "Ruler", "Ruler", "Measure between two points; drag its ends", "D"},
    {"protractor", "Protractor", "Protractor", "Measure an angle; drag its corner and its arms", "Shift+D"},
    {"photogate", "Photogate", "Photogate", "Time the bodies that pass through a beam", ""},
    {"pressure", "Pressure", "Pressure probe", "Read the pressure at a point in a liquid", ""},
    {"frame", "Moving frame", "Moving frame", "See the scene as the selected body sees it", "Shift+O"},
    {"energy_diagram", "Energy diagram", "Energy diagram",
     "Draw a body's potential energy against its place, with its total", ""},
    {"field", "Field", "Field", "Draw the force that a body would feel at each point", ""},
    {"swept_area", "Swept area", "Swept area", "Shade the areas that an orbit sweeps in equal times", ""},
}};

/// The first that is selected, or else the first that moves.
std::optional<int> chief_body(const Workspace& workspace) {
    const std::vector<Body>& bodies = workspace.setup().model->bodies;
    for (const int body : selected_bodies(workspace)) {
        if (can_move(bodies[body])) return body;
    }
    const auto moving = std::find_if(bodies.begin(), bodies.end(), can_move);
    return moving != bodies.end() ? std::optional(static_cast<int>(moving - bodies.begin())) : std::nullopt;
}

/// The middle of the picture, in the plane of the bodies, and two steps from it of a round length that suits the view.
struct Site {
    Vec3 centre;
    Vec3 right;
    Vec3 up;
};

Site site_of(const Workspace& workspace) {
    const Camera camera = camera_of(workspace);
    const Vec3 normal = facing_axis(camera);
    const std::optional<int> body = chief_body(workspace);
    const Vec3 plane = body ? workspace.playback().now().bodies[*body].pose.position : Vec3{};
    const Ray middle = ray_through(camera, {0.42 * camera.width, 0.45 * camera.height});
    const Vec3 centre = meet_plane(middle, plane, normal).value_or(focus_point(camera));
    const double reach = round_step(0.3 * camera.height * pixel_at(camera, centre));
    Site site{{}, normal.x != 0 ? Vec3{0, 0, -reach} : Vec3{reach, 0, 0}};
    site.up = cross(normal, site.right);
    for (int axis = 0; axis < 3; ++axis)
        site.centre[axis] = normal[axis] != 0 ? centre[axis] : snapped(centre[axis], reach / 10);
    return site;
}

Vec3 point_in_liquid(const Model& model, const Vec3& otherwise) {
    for (const Effector& effector : model.effectors) {
        if (const auto* fluid = std::get_if<Fluid>(&effector.kind)) return fluid->position;
        if (const auto* pipe = std::get_if<Pipe>(&effector.kind))
            return to_world(pipe->pose, {pipe->sections.front().length / 2, pipe->sections.front().height, 0});
        if (const auto* tank = std::get_if<Tank>(&effector.kind))
            return tank->position + Vec3{0, (tank->level - tank->size.y) / 2, 0};
    }
    return otherwise;
}

/// Halfway along the path that the chief body will take, if that is a straight one.
Vec3 point_on_the_way(const Workspace& workspace, const Vec3& otherwise) {
    const std::optional<int> body = chief_body(workspace);
    return body ? workspace.overview().travels[*body].centre() : otherwise;
}

/// Where bodies attract, the centre is the heaviest of them.
std::pair<int, std::optional<int>> orbiter_and_centre(const Workspace& workspace) {
    const Model& model = *workspace.setup().model;
    const int chief = chief_body(workspace).value_or(0);
    if (model.world.gravitation == 0 || model.bodies.size() < 2) return {chief, std::nullopt};
    const auto lighter = [](const Body& a, const Body& b) { return a.mass < b.mass; };
    const auto centre =
        static_cast<int>(std::max_element(model.bodies.begin(), model.bodies.end(), lighter) - model.bodies.begin());
    return {chief != centre ? chief : centre == 0 ? 1 : 0, centre};
}

Value entry_for(const Workspace& workspace, std::string_view type) {
    const Setup& setup = workspace.setup();
    const std::vector<int> selected = selected_bodies(workspace);
    const auto name = [&](int body) { return Value{setup.names.bodies[body]}; };
    const Site site = site_of(workspace);
    Value entry;
    entry.set("type", Value{std::string(type)});
    if (type == "ruler") {
        entry.set("ends", {selected.size() == 2
                               ? Value::List{name(selected[0]), name(selected[1])}
                               : Value::List{list_of(site.centre - site.right), list_of(site.centre + site.right)}});
    } else if (type == "protractor") {
        entry.set("at", list_of(site.centre));
        entry.set("ends",
                  {Value::List{list_of(site.centre + site.right), list_of(site.centre + site.right + site.up)}});
    } else if (type == "photogate") {
        entry.set("position", list_of(point_on_the_way(workspace, site.centre)));
    } else if (type == "pressure") {
        entry.set("at", list_of(point_in_liquid(*setup.model, site.centre)));
    } else if (type == "energy_diagram" || type == "field") {
        if (const std::optional<int> body = probe_for(workspace, chief_body(workspace))) entry.set("body", name(*body));
    } else if (type == "swept_area") {
        const auto [body, centre] = orbiter_and_centre(workspace);
        entry.set("body", name(body));
        entry.set("about", centre ? name(*centre) : list_of({}));
    } else if (type == "frame") {
        entry.set("body", name(chief_body(workspace).value_or(0)));
    }
    return entry;
}

void erase_instrument(Scene& scene, std::size_t index) {
    erase_at(scene.root, {"instruments", static_cast<int>(index)});
}

/// It reads more than the picture shows, so in an assignment only the teacher places one.
bool is_sensor(std::string_view type) { return type == "photogate" || type == "pressure"; }

/// Takes away all of a type, or adds one if there is none.
void toggle_instrument(Workspace& workspace, std::string_view type) {
    if (!first_of_type(workspace.setup(), type)) return add_instrument(workspace, type);
    const std::vector<Instrument> all = instruments_of(workspace.setup()).all;
    workspace.edit("Remove " + std::string(kind_called(type).title), [&](Scene& scene) {
        for (std::size_t i = all.size(); i-- > 0;) {
            if (type_of(all[i]) == type) erase_instrument(scene, i);
        }
    });
}

}  // namespace

std::span<const InstrumentKind> instrument_kinds() { return kinds_on_offer; }

std::string action_of(const InstrumentKind& kind) {
    return kind.type == "frame" ? "moving_frame" : std::string(kind.type);
}

const InstrumentKind& kind_called(std::string_view type) {
    for (const InstrumentKind& kind : kinds_on_offer) {
        if (kind.type == type) return kind;
    }
    throw std::logic_error("there is no instrument " + std::string(type));
}

bool can_add_instrument(const Workspace& workspace, std::string_view type) {
    if (is_sensor(type)) return !is_locked(workspace.setup());
    if (type == "energy_diagram" || type == "field") return probe_for(workspace, std::nullopt).has_value();
    return type == "ruler" || type == "protractor" || chief_body(workspace).has_value();
}

void add_instrument(Workspace& workspace, std::string_view type) {
    if (const std::string_view hidden = hidden_from_instrument(workspace.setup(), type); !hidden.empty())
        throw BadInput("this assignment hides " + std::string(hidden) + ", so that instrument has nothing to show");
    const Value entry = entry_for(workspace, type);
    const auto count = static_cast<int>(instruments_of(workspace.setup()).all.size());
    const Rectangle area = workspace.mode().scene_area(workspace);
    workspace.edit("Add " + std::string(kind_called(type).title), [&](Scene& scene) {
        make_at(scene.root, {"instruments", count}) = entry;
    });
    const Rectangle left = workspace.mode().scene_area(workspace);
    if (!workspace.viewpoint().moved || workspace.viewpoint().moved == workspace.viewpoint().home ||
        left.width != area.width || left.height != area.height)
        make_room_for_cards(workspace);
}

void remove_instrument(Workspace& workspace, std::size_t index) {
    const std::string_view type = type_of(instruments_of(workspace.setup()).all.at(index));
    workspace.edit("Remove " + std::string(kind_called(type).title),
                   [&](Scene& scene) { erase_instrument(scene, index); });
}

void set_in_instrument(Workspace& workspace, std::size_t index, const Path& path, const Value& value) {
    const std::string_view type = type_of(instruments_of(workspace.setup()).all.at(index));
    Path whole{"instruments", static_cast<int>(index)};
    whole.insert(whole.end(), path.begin(), path.end());
    workspace.edit("Change " + std::string(kind_called(type).title), [&](Scene& scene) {
        if (value == Value{}) return erase_at(scene.root, whole);
        make_at(scene.root, whole) = value;
    });
}

Actions instrument_actions() {
    Actions actions;
    for (const InstrumentKind& kind : kinds_on_offer) {
        const std::string_view type = kind.type;
        actions.push_back({action_of(kind),
                           std::string(kind.label),
                           std::string(kind.help),
                           "Instruments",
                           {},
                           [type](Workspace& workspace) { toggle_instrument(workspace, type); },
                           [type](const Workspace& workspace) {
                               const bool on = first_of_type(workspace.setup(), type).has_value();
                               return ActionState{(on && !is_sensor(type)) || can_add_instrument(workspace, type), on};
                           },
                           true});
        if (!kind.key.empty()) actions.back().keys.emplace_back(kind.key);
    }
    return actions;
}

}  // namespace freebody
