// Making links, pushes and contact pairs by clicking what they join.
#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/adding.hpp"
#include "editor/pulley_tools.hpp"
#include "editor/scene_drag.hpp"
#include "editor/snapping.hpp"
#include "scene/edit/amend.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "viewport/picking.hpp"
#include "viewport/pointing.hpp"
#include "viewport/sight.hpp"
#include "workspace/playback.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// What was clicked.
struct Click {
    int body = the_world;
    Vec3 place;  ///< in world axes
    bool centre = false;
    std::optional<Vec3> snapped;  ///< the spot of the body, if it was on one
    bool operator==(const Click&) const = default;
};

Click centre_of(const Setup& setup, int body) { return {body, setup.model->bodies[body].pose.position, true}; }

bool is_wheel(const Setup& setup, const Click& spot) {
    return spot.centre && std::holds_alternative<Cylinder>(setup.model->bodies[spot.body].shape);
}

Value end_at(const Setup& setup, const Click& spot) {
    if (spot.body == the_world) return list_of(spot.place);
    Value name{setup.names.bodies[spot.body]};
    if (spot.centre) return name;
    if (spot.snapped) return {Value::Object{{"body", name}, {"spot", list_of(*spot.snapped)}}};
    return {Value::Object{{"body", name}, {"at", list_of(to_local(setup.model->bodies[spot.body].pose, spot.place))}}};
}

Value names_of(const Setup& setup, const std::vector<Click>& spots) {
    Value::List names;
    for (const Click& spot : spots) {
        if (spot.body != the_world) names.push_back({setup.names.bodies[spot.body]});
    }
    return {names};
}

bool has_ends(const std::string& type) { return type == "spring" || type == "rod" || type == "rope"; }

/// At a stiffness that gives a period of about a second.
double usual_stiffness(const Setup& setup, const std::vector<Click>& spots) {
    double mass = 0;
    for (const Click& spot : spots) {
        if (spot.body != the_world && setup.model->bodies[spot.body].active)
            mass = std::max(mass, setup.model->bodies[spot.body].mass);
    }
    return round_step(50 * (mass > 0 ? mass : 1));
}

int hinge_of(const Setup& setup, int body) {
    for (int i = 0; i < std::ssize(setup.model->links); ++i) {
        const auto* hinge = std::get_if<Hinge>(&setup.model->links[i].kind);
        if (hinge != nullptr && hinge->bodies[0] == body) return i;
    }
    throw BadInput("a gear joins two bodies that are on hinges; give " + in_quotes(setup.names.bodies[body]) +
                   " one first");
}

double half_width(const Setup& setup, const Click& spot) {
    return farthest_point(setup.model->bodies[spot.body].shape, {1, 0, 0}).x;
}

bool is_pair_rule(const std::string& type) { return type == "contact" || type == "sticky"; }

/// Two bodies are clicked.
bool joins_pair(const std::string& type) { return is_pair_rule(type) || type == "gear" || type == "hydraulic"; }

/// rad: a direction that is nearer than this to an axis was aimed along it by eye.
constexpr double meant_square = 5 * pi / 180;

Vec3 meant_way(Vec3 way) {
    for (int axis = 0; axis < 3; ++axis) way[axis] = std::abs(way[axis]) < meant_square ? 0 : way[axis];
    return unit(way);
}

/// One that is aslant in the x-y plane is written as a textbook gives it, by its size and its angle.
Value force_along(const Vec3& way, double size) {
    if (way.z != 0 || way.x == 0 || way.y == 0) return list_of(size * way);
    return {Value::Object{{"size", {size}}, {"angle", {std::round(std::atan2(way.y, way.x) * 180 / pi)}}}};
}

/// A wheel or a plate turns about its own axis, however it lies.
void write_axis(const Body& body, Value& hinge) {
    Vec3 axis = rotate(body.pose.rotation, {0, 0, 1});
    if (axis.x + axis.y + axis.z < 0) axis = -axis;
    const bool is_flat = std::holds_alternative<Cylinder>(body.shape) || std::holds_alternative<Outline>(body.shape);
    if (is_flat && axis.z < 1 - 1e-9) hinge.set("axis", list_of(axis));
}

void write_pin(const Setup& setup, const Click& pin, Value& entry) {
    if (!pin.centre) entry.set(pin.snapped ? "spot" : "at", list_of(pin.snapped.value_or(pin.place)));
    write_axis(setup.model->bodies[pin.body], entry);
}

/// A pin that is put anywhere near a wheel's axle is meant for that.
bool is_at_axle(const Setup& setup, int body, const Vec3& own) {
    return is_wheel(setup, centre_of(setup, body)) &&
           length(across(own, {0, 0, 1})) < std::get<Cylinder>(setup.model->bodies[body].shape).radius / 3;
}

void make(Workspace& workspace, const std::string& type, const std::vector<Click>& spots) {
    const Setup& setup = workspace.setup();
    const Click& first = spots.front();
    const Vec3 way = meant_way(unit(spots.back().place - first.place, {1, 0, 0}));
    Value entry;
    if (is_pair_rule(type)) {
        entry.set("between", names_of(setup, spots));
        if (type == "sticky") entry.set("sticky", {true});
        return add_and_select(workspace, EntityType::contact, "contact pair", entry);
    }
    entry.set("type", {type});
    if (has_ends(type)) entry.set("ends", {Value::List{end_at(setup, first), end_at(setup, spots.back())}});
    for (std::size_t i = 1; type == "rope" && i + 1 < spots.size(); ++i)
        make_at(entry, {"over", static_cast<int>(i - 1)}) = end_at(setup, spots[i]);
    if (type == "spring") entry.set("stiffness", {usual_stiffness(setup, spots)});
    // So that moving an end stretches it.
    if (type == "spring") entry.set("length", {tidied(length(spots.back().place - first.place))});
    for (int i = 0; type == "gear" && i < 2; ++i)
        make_at(entry, {"hinges", i}) = {setup.names.links[hinge_of(setup, spots[i].body)]};
    for (int i = 0; type == "hydraulic" && i < 2; ++i)
        make_at(entry, {"areas", i}) = {rounded_to_figures(square(2 * half_width(setup, spots[i])), 3)};
    if (type == "hinge" || type == "weld" || type == "hydraulic") entry.set("bodies", names_of(setup, spots));
    if (type == "hinge") write_pin(setup, first, entry);
    if (type == "marker") {
        entry = end_at(setup, {first.body, first.place, false, first.snapped});
        entry.set("type", {type});
    }
    if (type == "push" && !first.centre)
        entry.set("at", list_of(to_local(setup.model->bodies[first.body].pose, first.place)));
    if (type == "rail" || type == "push") entry.set("body", {setup.names.bodies[first.body]});
    if (type == "rail") entry.set("direction", list_of(way));
    if (type == "push")
        entry.set("force", force_along(way, round_step(5 * std::max(setup.model->bodies[first.body].mass, 1e-9))));
    std::string rigged;
    const bool is_effector = type == "push" || type == "marker";
    add_and_select(workspace, is_effector ? EntityType::effector : EntityType::link, type, entry, [&](Scene& scene) {
        if (type == "rope") rigged = rig_new_rope(scene);
    });
    if (!rigged.empty()) workspace.say(rigged);
}

class Linker final : public Tool {
public:
    explicit Linker(std::string type) : type_(std::move(type)), id_("add_" + type_) {}

    std::string_view id() const override { return id_; }
    void hover(const Workspace& workspace, const Pointer& pointer) override { next_ = spot_under(workspace, pointer); }
    std::string hint() const override { return advice() + "  ·  Esc to cancel"; }

    void click(Workspace& workspace, const Pointer& pointer) override {
        if (const std::optional<Click> spot = spot_under(workspace, pointer)) take(workspace, *spot);
    }

    void choose(Workspace& workspace, int body) override { take(workspace, centre_of(workspace.setup(), body)); }

    void draw(Sketch& sketch) const override {
        std::vector<Click> spots = spots_;
        if (next_) spots.push_back(*next_);
        std::optional<Point> last;
        for (const Click& spot : spots) {
            const std::optional<Point> at = project(sketch.frame.camera, spot.place);
            if (at && last) add_dashes(sketch.frame.overlay, *last, *at, 2 * sketch.frame.scale, sketch.theme.accent);
            if (at) sketch.frame.overlay.emplace_back(disc_patch(*at, 6 * sketch.frame.scale, sketch.theme.card));
            if (at) sketch.frame.overlay.emplace_back(disc_patch(*at, 4.5 * sketch.frame.scale, sketch.theme.accent));
            last = at;
        }
    }

private:
    void take(Workspace& workspace, const Click& spot) {
        if (spot.body == the_world && (joins_pair(type_) || (spots_.empty() && !has_ends(type_))))
            throw BadInput("click a body");
        const bool again =
            !spots_.empty() && (spot == spots_.back() || (spot.body != the_world && spot.body == spots_.back().body));
        if (again && spots_.size() == 1 && (has_ends(type_) || joins_pair(type_))) return;
        std::vector<Click> spots = spots_;
        if (!again) spots.push_back(spot);
        const bool is_pulley =
            type_ == "rope" && !again && (spot.body == the_world || is_wheel(workspace.setup(), spot));
        if ((spots_.empty() && type_ != "marker") || is_pulley) {
            spots_ = std::move(spots);
            return;
        }
        make(workspace, type_, spots);
        take_tool(workspace, nullptr);
    }

    std::string advice() const {
        if (is_pair_rule(type_)) return spots_.empty() ? "Click the pair's first body" : "Click the pair's other body";
        if (type_ == "gear")
            return spots_.empty() ? "Click a wheel that is on a hinge" : "Click the wheel that it drives";
        if (type_ == "marker") return "Click the point of a body whose motion is to be read";
        if (type_ == "hydraulic") return spots_.empty() ? "Click one piston" : "Click the other piston";
        if (spots_.empty() && has_ends(type_))
            return "Click the " + type_ + "'s first end: a body, or empty space for a fixed point";
        if (spots_.empty()) return type_ == "hinge" ? "Click a body where the pin goes" : "Click the body";
        if (type_ == "rope")
            return "Click each pulley (a cylinder, or empty space), then the last body  ·  Click twice to end on a "
                   "pulley";
        if (has_ends(type_))
            return "Click the other end  ·  It snaps to a corner or an end  ·  Ctrl+click ties it anywhere";
        if (type_ == "rail" || type_ == "push") return "Click the way that it goes";
        return "Click the body to join it to, or empty space to fix it to the world";
    }

    /// In line with the last one, if it nearly is: a string should hang plumb.
    Vec3 lined_up(Vec3 place, const Vec3& with, const Vec3& normal, double step, bool snaps) const {
        const Vec3 loose = place;
        const double near = snaps && !spots_.empty() ? std::max(step, meant_square * length(loose - with)) : step;
        place = snapped_across(place, normal, step);
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(loose[axis] - with[axis]) < near) place[axis] = with[axis];
        }
        return place;
    }

    bool pins_axle(const Setup& setup, const Hit& hit, const Pointer& pointer) const {
        return type_ == "hinge" && !pointer.control && is_at_axle(setup, hit.entity.index, hit.own);
    }

    std::optional<Click> spot_under(const Workspace& workspace, const Pointer& pointer) const {
        const Setup& setup = workspace.setup();
        const Camera camera = camera_of(workspace);
        const bool takes_place =
            has_ends(type_) || (spots_.empty() && (type_ == "hinge" || type_ == "push" || type_ == "marker"));
        if (const std::optional<Spot> near =
                takes_place && !pointer.control ? spot_near(workspace, pointer) : std::nullopt) {
            // A rope is led over a wheel by a click anywhere on it.
            const bool whole =
                near->spot == Vec3{} || (type_ == "rope" && is_wheel(setup, centre_of(setup, near->body)));
            return whole ? centre_of(setup, near->body)
                         : Click{near->body, starting_place(*setup.model, *near), false, near->spot};
        }
        const std::optional<Hit> hit = pick_body(workspace, pointer.at);
        const int body = hit && hit->entity.type == EntityType::body ? hit->entity.index : the_world;
        const bool on_body = body != the_world &&
                             (is_pair_rule(type_) || !std::holds_alternative<Ground>(setup.model->bodies[body].shape));
        const bool small = on_body && (setup.model->bodies[body].active || is_wheel(setup, centre_of(setup, body)));
        const bool along_it = on_body && std::holds_alternative<Stick>(setup.model->bodies[body].shape);
        const bool anywhere =
            along_it || pointer.control || type_ == "hinge" || type_ == "marker" || (has_ends(type_) && !small);
        if (on_body && (!takes_place || !anywhere || is_particle(setup.model->bodies[body].shape) ||
                        pins_axle(setup, *hit, pointer)))
            return centre_of(setup, body);
        const Vec3 normal = facing_axis(camera);
        const Vec3 known = on_body          ? setup.model->bodies[body].pose.position
                           : spots_.empty() ? Vec3{}
                                            : spots_.back().place;
        const Vec3 depth = spots_.empty() ? known : spots_.back().place;
        const std::optional<Vec3> met = on_body ? hit->point - dot(hit->point - depth, normal) * normal
                                                : meet_plane(ray_through(camera, pointer.at), depth, normal);
        if (!met) return std::nullopt;
        const double step = round_step((workspace.tools().snapping ? 14 : 1) * scale_of(workspace.viewpoint()) *
                                       pixel_at(camera, *met));
        if (along_it) {
            const Body& stick = setup.model->bodies[body];
            const double half = longest_dimension(stick.shape) / 2;
            const double from_end = snapped(to_local(stick.pose, *met).x + half, step);
            return Click{body, to_world(stick.pose, {std::min(from_end - half, half)})};
        }
        return Click{on_body ? body : the_world,
                     lined_up(*met, depth, normal, step, workspace.tools().snapping && !on_body)};
    }

    std::string type_;
    std::string id_;
    std::vector<Click> spots_;
    std::optional<Click> next_;
};

/// Selected bodies serve as the clicks, in their order. One alone is tied to the world if the action is repeated.
void start(Workspace& workspace, const std::string& type) {
    const Setup& setup = workspace.setup();
    const bool repeated = holds_tool(workspace, "add_" + type);
    std::vector<Click> spots;
    for (const int body : selected_bodies(workspace)) spots.push_back(centre_of(setup, body));
    if (spots.size() == 1 && repeated && has_ends(type))
        spots.push_back({the_world, spots[0].place + Vec3{0, 5 * usual_size(setup), 0}});
    take_tool(workspace, nullptr);
    const bool enough = spots.size() == 2 || (spots.size() > 2 && type == "rope") ||
                        (spots.size() == 1 && repeated && !joins_pair(type));
    if (enough) return make(workspace, type, spots);
    if (repeated) return;
    workspace.playback().reset();
    keep_up(workspace);
    take_tool(workspace, std::make_shared<Linker>(type));
}

}  // namespace

Actions link_actions() {
    const auto link = [](const std::string& type, const char* label, const char* help, const char* menu = "Add/Links") {
        const auto state = [type](const Workspace& s) {
            return ActionState{!is_locked(s), holds_tool(s, "add_" + type)};
        };
        return ActionInfo{"add_" + type, label, help, menu, {}, [type](Workspace& s) { start(s, type); }, state};
    };
    return {link("spring", "Spring", "Click its two ends"),
            link("rod", "Rod", "Click its two ends"),
            link("rope", "Rope", "Click one end, what it passes over, and the other end"),
            link("hinge", "Hinge", "Click where its pin goes, then what it joins"),
            link("weld", "Weld", "Click the two bodies that are to be one"),
            link("rail", "Rail", "Click a body, then the way that it slides"),
            link("gear", "Gear or belt", "Click two wheels that are on hinges"),
            link("hydraulic", "Hydraulic link", "Click two bodies, to make them pistons on one liquid"),
            link("contact", "Contact pair", "Click two bodies, to give the pair its own friction and bounce"),
            link("sticky", "Stick together", "Click two bodies that are to become one when they touch"),
            link("push", "Push", "Click a body, then the way that it is pushed", "Add/Effectors"),
            link("marker", "Marker", "Click a point of a body, to read its position, velocity and acceleration",
                 "Add/Effectors")};
}

}  // namespace freebody
