#include "scene/edit/pulleys.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/guard.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/references.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/edit/transform.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr Vec3 up{0, 1, 0};

double angle_between(const Vec3& a, const Vec3& b) { return portable::atan2(length(cross(a, b)), dot(a, b)); }

bool faces_us(const Body& wheel) { return std::abs(rotate(wheel.pose.rotation, {0, 0, 1}).z) > 1 - 1e-12; }

/// Where a rope's ends and pulleys are, in the order in which it passes them.
std::vector<Vec3> route_of(const Setup& setup, int link) {
    std::vector<Vec3> route;
    for (const LinkPoint& point : points_of_link(setup, link))
        route.push_back(starting_place(*setup.model, point.anchor));
    return route;
}

bool is_pressed_down(const Setup& setup, int wheel) {
    for (int link = 0; link < count_of(setup, EntityType::link); ++link) {
        const auto* rope = std::get_if<Rope>(&setup.model->links[link].kind);
        for (std::size_t i = 0; rope != nullptr && i < rope->over.size(); ++i) {
            if (!rope->over[i].wheel || rope->over[i].anchor.body != wheel) continue;
            const std::vector<Vec3> route = route_of(setup, link);
            if (dot(unit(route[i] - route[i + 1]) + unit(route[i + 2] - route[i + 1]), up) < 0) return true;
        }
    }
    return false;
}

bool is_held(const Scene& scene, const std::string& name, int but_by_link = -1) {
    const std::vector<Reference> references = references_in(scene);
    return std::any_of(references.begin(), references.end(), [&](const Reference& each) {
        const auto is_at = [&](std::size_t step, const char* key) { return each.path[step] == Path::value_type(key); };
        return each.role == Reference::Role::entity && each.path.size() > 2 && is_at(0, "links") && !is_at(2, "over") &&
               !is_at(2, "parent") && each.path[1] != Path::value_type(but_by_link) && fold(each.text) == fold(name);
    });
}

void add_axle(Scene& scene, const Setup& setup, int wheel) {
    const std::string& name = setup.names.bodies[wheel];
    pin_names(scene, setup);
    add_entity(scene, EntityType::link,
               {Value::Object{{"name", {unique_name(scene, "axle")}},
                              {"type", {std::string("hinge")}},
                              {"bodies", {Value::List{{name}}}},
                              {"parent", {name}}}});
}

/// Moves the far end of a rope sideways, to be plumb with the nearer side of a drum, if it is roughly so.
void make_plumb_with_rim(Scene& scene, const Setup& setup, int link, int drum, const LinkPoint& far) {
    const Body& wheel = setup.model->bodies[drum];
    const Vec3 place = starting_place(*setup.model, far.anchor);
    const Vec3 offset = place - wheel.pose.position;
    const Side side = offset.x < 0 ? Side::left : Side::right;
    const Vec3 shift{sign_of(side) * std::get<Cylinder>(wheel.shape).radius - offset.x, 0, 0};
    const EntityId body{EntityType::body, far.anchor.body};
    if (std::abs(shift.x) > std::abs(offset.y) / 3 || !faces_us(wheel)) return;
    if (body.index == the_world) return set_link_point(scene, setup, link, far, place + shift);
    if (placement_of(setup, body).seat || !setup.model->bodies[body.index].active) return;
    if (far.anchor.at == Vec3{} && can_hang_under(scene, setup, body.index, drum))
        return hang_under(scene, setup, body.index, drum, side, -offset.y);
    move_entities(scene, setup, {body}, {shift});
}

/// Between two slopes a wheel goes along the other leg, which so stays as it is.
Vec3 shift_of_wheel(const RopeLeg& leg, const std::optional<RopeLeg>& other) {
    if (!other || !other->face || other->wheel != leg.wheel) return -leg.misfit;
    const Vec3 crossing = across(other->way, leg.way);
    if (length(crossing) < 0.1) return -leg.misfit;
    return -leg.misfit - dot(leg.misfit, crossing) / dot(crossing, crossing) * (other->way - crossing);
}

}  // namespace

std::optional<RopeLeg> leg_of(const Setup& setup, int link, int end) {
    const auto* rope = std::get_if<Rope>(&setup.model->links[link].kind);
    if (rope == nullptr || rope->over.empty() || rope->spools[end]) return std::nullopt;
    const Pulley& pulley = end == 0 ? rope->over.front() : rope->over.back();
    RopeLeg leg{rope->ends[end].body, pulley.anchor.body};
    if (!pulley.wheel || leg.body == the_world || !setup.model->bodies[leg.body].active) return std::nullopt;

    std::vector<Vec3> route = route_of(setup, link);
    if (end == 1) std::reverse(route.begin(), route.end());
    const Body& wheel = setup.model->bodies[leg.wheel];
    const Vec3 axis = rotate(wheel.pose.rotation, {0, 0, 1});
    const Vec3 in = route[1] - route[0];
    const double span = length(across(in, axis));
    // Positive where the rope turns left round the wheel.
    const double radius =
        std::copysign(std::get<Cylinder>(wheel.shape).radius, dot(cross(in, route[2] - route[1]), axis));
    if (span <= std::abs(radius)) return std::nullopt;
    const auto to_rim = [&](const Vec3& way) { return in - radius * cross(axis, way); };
    const Vec3 actual = to_rim(rotate(rotation_about(axis, -portable::asin(radius / span)), across(in, axis) / span));

    const Placement& placement = placement_of(setup, {EntityType::body, leg.body});
    Vec3 normal = up;
    leg.way = up;
    if (placement.seat) {
        const Vec3 face_normal = rotate(placement.base.rotation, up);
        const Vec3 along = unit(across(across(actual, face_normal), axis));
        if (dot(along, actual) > dot(up, actual)) {
            leg.face = placement.seat;
            leg.way = along;
            normal = face_normal;
        }
    }
    leg.slant = angle_between(actual, leg.way);
    leg.misfit = across(to_rim(leg.way), leg.way);
    if (std::abs(dot(axis, normal)) > 1e-9 || leg.slant >= pi / 2) return std::nullopt;
    return leg;
}

void line_up(Scene& scene, const Setup& setup, int link, int end) {
    const std::optional<RopeLeg> leg = leg_of(setup, link, end);
    if (!leg) return;
    if (leg->face)
        return move_entities(scene, setup, {{EntityType::body, leg->wheel}},
                             {shift_of_wheel(*leg, leg_of(setup, link, 1 - end))});
    const EntityId body{EntityType::body, leg->body};
    const bool at_centre = std::get<Rope>(setup.model->links[link].kind).ends[end].at == Vec3{};
    if (!at_centre || placement_of(setup, body).seat || !can_hang_under(scene, setup, leg->body, leg->wheel))
        return move_entities(scene, setup, {body}, {leg->misfit});
    const Vec3 offset =
        placement_of(setup, body).pose.position + leg->misfit - setup.model->bodies[leg->wheel].pose.position;
    hang_under(scene, setup, leg->body, leg->wheel, offset.x < 0 ? Side::left : Side::right, -offset.y);
}

bool can_hang_under(const Scene& scene, const Setup& setup, int body, int wheel) {
    const EntityId own{EntityType::body, body};
    const EntityId above{EntityType::body, wheel};
    const Body& round = setup.model->bodies[wheel];
    return body != wheel && std::holds_alternative<Cylinder>(round.shape) && faces_us(round) &&
           (!placement_of(setup, own).parent || entry_of(scene, own).find("edge") != nullptr) &&
           !is_placed_by_formula(scene, setup, own) && !is_placed_by(setup, above, own);
}

void hang_under(Scene& scene, const Setup& setup, int body, int wheel, Side side, double depth) {
    for (const int each : {body, wheel}) refuse_if_shaped_by_hidden(scene, setup, {EntityType::body, each});
    Value& entry = entry_of(scene, {EntityType::body, body});
    entry.erase("on");
    entry.erase("rotation");
    unfasten(entry);
    entry.set("parent", {setup.names.bodies[wheel]});
    entry.set("edge", {word_of(side)});
    entry.set("position", list_of({0, -depth, 0}));
}

bool pin_if_loose(Scene& scene, const Setup& setup, int wheel) {
    if (!is_pressed_down(setup, wheel) || is_held(scene, setup.names.bodies[wheel])) return false;
    add_axle(scene, setup, wheel);
    return true;
}

std::optional<int> drum_at(const Setup& setup, int link, int end) {
    const auto* rope = std::get_if<Rope>(&setup.model->links[link].kind);
    if (rope == nullptr || rope->spools[end]) return std::nullopt;
    const Anchor& anchor = rope->ends[end];
    if (anchor.body == the_world || anchor.at != Vec3{}) return std::nullopt;
    const Body& body = setup.model->bodies[anchor.body];
    return can_move(body) && body.rotates && std::holds_alternative<Cylinder>(body.shape) ? std::optional(anchor.body)
                                                                                          : std::nullopt;
}

void wind_on(Scene& scene, const Setup& setup, int link, int end) {
    const std::optional<int> drum = drum_at(setup, link, end);
    if (!drum) return;
    const Rope& rope = std::get<Rope>(setup.model->links[link].kind);
    Value& entry = entry_of(scene, {EntityType::link, link});
    entry.set(entry.find("spool") == nullptr ? "spool" : "second_spool",
              {Value::Object{{"body", {setup.names.bodies[*drum]}}}});
    if (!rope.over.empty()) return;
    const LinkPoint far = points_of_link(setup, link)[1 - end];
    make_plumb_with_rim(scene, setup, link, *drum, far);
    // A drum that hangs from its rope is a yo-yo, and one that sits on something rolls.
    const Body& wheel = setup.model->bodies[*drum];
    const bool bears_load =
        far.anchor.body != the_world && starting_place(*setup.model, far.anchor).y < wheel.pose.position.y;
    if (bears_load && wheel.active && !placement_of(setup, {EntityType::body, *drum}).seat &&
        !is_held(scene, setup.names.bodies[*drum], link))
        add_axle(scene, setup, *drum);
}

}  // namespace freebody
