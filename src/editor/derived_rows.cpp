#include "editor/derived_rows.hpp"

#include <cmath>
#include <utility>

#include "math/portable.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/transform.hpp"
#include "scene/edit/upkeep.hpp"
#include "scene/number.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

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

Row volume_row(const Setup& setup, const EntityId& body) {
    const double present = volume(setup.model->bodies[body.index].shape);
    const auto resize = [=](Workspace& own, const std::string& text) {
        const double wanted = number_in(own.setup(), value_from_text(text), dimensions::volume);
        if (!(wanted > 0)) throw BadInput("it must be more than 0");
        const Vec3 size = std::cbrt(wanted / present) * dimensions_of(own.scene(), own.setup(), body).value_or(Vec3{});
        own.edit("Change volume", [&](Scene& scene) {
            for (int axis = 0; axis < 3; ++axis) set_dimension(scene, compile(scene), body, axis, size[axis]);
            keep_through_sizing(scene, own.setup());
        });
    };
    Field field = entry_field("volume", "Volume",
                              "Sizes the body. For a given mass and density, type as in 2 kg / (2700 kg/m^3).",
                              format_rounded(present, 6), resize);
    field.unit = "m³";
    return {"Volume", {std::move(field)}};
}

}  // namespace freebody
