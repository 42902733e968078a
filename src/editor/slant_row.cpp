#include "editor/slant_row.hpp"

#include <cmath>
#include <utility>

#include "math/portable.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/pose.hpp"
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

}  // namespace freebody
