#include "editor/derived_rows.hpp"

#include <cmath>
#include <utility>

#include "math/portable.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/transform.hpp"
#include "scene/edit/upkeep.hpp"
#include "scene/number.hpp"
#include "scene/path.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::optional<int> primary_of(const Model& model, int body) {
    const Body& own = model.bodies[body];
    std::optional<int> primary;
    double max = 0;
    for (int i = 0; i < std::ssize(model.bodies); ++i) {
        const Body& other = model.bodies[i];
        const double distance = length(other.pose.position - own.pose.position);
        if (distance == 0 || (other.active && other.mass < own.mass)) continue;
        const double pull = model.world.gravitation * other.mass / square(distance);
        if (pull <= max) continue;
        max = pull;
        primary = i;
    }
    return primary;
}

/// It keeps the way that it is going round, if it has one, and else goes anticlockwise.
Vec3 circular_velocity(const Model& model, const Body& own, const Body& primary) {
    const Vec3 out = own.pose.position - primary.pose.position;
    const Vec3 usual = unit(cross(Vec3{0, 0, 1}, out), {1, 0, 0});
    const Vec3 sideways = across(own.velocity - primary.velocity, unit(out));
    const double speed =
        std::sqrt(model.world.gravitation * (primary.mass + (primary.active ? own.mass : 0)) / length(out));
    return primary.velocity + speed * (length(sideways) > 1e-6 * speed ? unit(sideways) : usual);
}

}  // namespace

std::optional<Row> slant_row(const Workspace& workspace, int link) {
    const Setup& setup = workspace.setup();
    std::vector<LinkPoint> ends = points_of_link(setup, link);
    if (setup.assignment || ends.size() != 2) return std::nullopt;
    if (ends[0].anchor.body == the_world) std::swap(ends[0], ends[1]);
    if (ends[0].anchor.body == the_world || ends[1].anchor.body != the_world) return std::nullopt;
    const Vec3 from = starting_place(*setup.model, ends[0].anchor);
    const Vec3 span = ends[1].anchor.at - from;
    if (span == Vec3{} || std::abs(span.z) > 1e-9 * length(span)) return std::nullopt;
    const auto swing = [=, fixed = ends[1]](Workspace& own, const std::string& text) {
        const double angle = number_in(own.setup(), value_from_text(text), dimensions::angle);
        const Vec3 place = from + length(span) * Vec3{portable::cos(angle), portable::sin(angle), 0};
        own.edit("Set the angle", [&](Scene& scene) { set_link_point(scene, own.setup(), link, fixed, place); });
    };
    const std::string help =
        "From +x, as seen from " + setup.names.bodies[ends[0].anchor.body] +
        ": 90 is straight up, and 150 is 30° above the level on the left. Typing one moves the fixed end.";
    Field field =
        entry_field("slant", "Angle", help, format_rounded(portable::atan2(span.y, span.x) * 180 / pi, 6), swing);
    field.unit = "°";
    return Row{"Angle", {std::move(field)}};
}

Row volume_row(const Setup& setup, const EntityId& body, bool by_mass) {
    const double present = volume(setup.model->bodies[body.index].shape);
    const double amount = by_mass ? setup.model->bodies[body.index].mass : present;
    const auto resize = [=](Workspace& own, const std::string& text) {
        const double wanted =
            number_in(own.setup(), value_from_text(text), by_mass ? dimensions::mass : dimensions::volume);
        if (!(wanted > 0)) throw BadInput("it must be more than 0");
        const Vec3 size = std::cbrt(wanted / amount) * dimensions_of(own.scene(), own.setup(), body).value_or(Vec3{});
        own.edit("Change volume", [&](Scene& scene) {
            for (int axis = 0; axis < 3; ++axis) set_dimension(scene, compile(scene), body, axis, size[axis]);
            keep_through_sizing(scene, own.setup());
        });
    };
    const std::string label = by_mass ? "Size for a mass" : "Volume";
    Field field = entry_field(by_mass ? "sized_mass" : "volume", label,
                              by_mass ? "Sizes the body to have this mass at its density." : "Sizes the body.",
                              format_rounded(amount, 6), resize);
    field.unit = by_mass ? "kg" : "m³";
    return {label, {std::move(field)}};
}

std::optional<Row> orbit_row(const Setup& setup, int body) {
    const std::optional<int> primary = primary_of(*setup.model, body);
    if (!primary || !setup.model->bodies[body].active) return std::nullopt;
    const auto launch = [=](Workspace& own) {
        const Model& model = *own.setup().model;
        const Vec3 velocity = circular_velocity(model, model.bodies[body], model.bodies[*primary]);
        const Body& centre = model.bodies[*primary];
        const double period = 2 * pi * length(model.bodies[body].pose.position - centre.pose.position) /
                              length(velocity - centre.velocity);
        own.edit("Put in orbit", [&](Scene& scene) {
            entry_of(scene, {EntityType::body, body}).set("velocity", list_of(velocity));
            if (own.setup().duration < 2 * period)
                make_at(scene.root, {"world", "duration"}) = {rounded_to_figures(2.5 * period, 2)};
        });
    };
    return Row{"",
               {button_field("orbit", "Circular orbit",
                             "Sets its velocity for a circle round " + setup.names.bodies[*primary] +
                                 ", and a duration of two turns or more",
                             launch)}};
}

Row track_end_row(const Setup& setup, int body) {
    const Body& own = setup.model->bodies[body];
    const std::vector<TrackPiece>& pieces = *std::get<Track>(own.shape).pieces;
    const Vec3 end = to_world(own.pose, pieces.back().ends[1].point);
    const double rise = end.y - to_world(own.pose, pieces.front().ends[0].point).y;
    const auto metres = [&](double value) {
        return format_rounded(tidied(value, longest_dimension(own.shape)), 6) + " m";
    };
    return {"Ends at",
            {note_field("end", "x = " + metres(end.x) + ", y = " + metres(end.y) + ", which is " +
                                   metres(std::abs(rise)) + (rise > 0 ? " above" : " below") + " its start")}};
}

}  // namespace freebody
