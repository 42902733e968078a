// An outline: any closed figure of lines and arcs, drawn out along z.

#include <algorithm>
#include <cmath>

#include "scene/number.hpp"
#include "scene/parts/shared.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_outline_points = 1000;

Vec3 plane_point(const Fields& fields, std::string_view key, const Value& value) {
    const Vec3 point = fields.vector(key, value);
    if (point.z != 0)
        fields.refuse(key, R"(an outline lies in its own x-y plane; move it with "position" and "rotation")");
    if (!(length(point) < 1e100)) fields.refuse(key, "it is too large to work with");
    return {point.x, point.y, 0};
}

PathPoint path_point(const Fields& fields, std::string_view key, const Value& value) {
    if (value.object() == nullptr) return {plane_point(fields, key, value)};
    const Fields point = fields.part(key, value);
    if (!point.takes("to") || !point.has("to")) {
        fields.refuse(key, R"(a point is [x, y], or {"to": [x, y], "arc": 90}, not )" + shown(value));
        return {};
    }
    const double arc = point.number("arc");
    if (std::abs(arc) > 1.99 * pi)
        point.refuse("arc", "it must be less than a full turn; make a circle of two arcs of 180");
    return {plane_point(point, "to", point.raw("to")), arc};
}

ClosedPath hole_of(const Fields& fields, const Value& value) {
    if (value.object() == nullptr) return path_in(fields, "holes", value);
    const Fields hole = fields.part("holes", value);
    if (hole.takes("center"))
        return circle_path(plane_point(hole, "center", hole.raw("center")), hole.number("radius"));
    fields.refuse("holes", "it is a list of holes, so a hole's points need brackets of their own");
    return {};
}

void refuse_fault(const Fields& fields, const FigureFault& fault) {
    const std::string at = "(" + format_rounded(fault.at.x, 3) + ", " + format_rounded(fault.at.y, 3) + ")";
    const std::string it = fault.path == 0 ? "it" : "hole " + std::to_string(fault.path);
    const std::array<std::string, 4> causes{
        " encloses no area", " crosses itself at " + at + "; list the points in order around the figure",
        " meets the border or another hole at " + at + "; a hole must be clear of both",
        " is not within the solid part of the figure"};
    fields.refuse(fault.path == 0 ? "points" : "holes", it + causes.at(static_cast<std::size_t>(fault.kind)));
}

Shape compile_outline(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    std::vector<ClosedPath> paths{path_in(fields, "points", fields.raw("points"))};
    if (const Value::List* holes = fields.raw("holes").list()) {
        for (const Value& hole : *holes) paths.push_back(hole_of(fields, hole));
    } else if (fields.has("holes")) {
        fields.refuse("holes", "a list of holes in [ ] is needed, not " + shown(fields.raw("holes")));
    }
    std::size_t count = 0;
    for (const ClosedPath& path : paths) count += path.size();
    const double width = fields.number("width");
    if (!fields.is_too_long("points", count, max_outline_points) && watch.all_well()) {
        if (const std::optional<FigureFault> fault = fault_in(paths)) refuse_fault(fields, *fault);
    }
    if (!watch.all_well()) paths = {circle_path({}, 1)};
    return Outline{std::make_shared<const Figure>(figure_of(paths)), width};
}

}  // namespace

ClosedPath path_in(const Fields& fields, std::string_view key, const Value& value) {
    if (value.list() == nullptr || value.list()->size() < 2) {
        fields.refuse(key, "a list of points is needed, as [[0, 0], [1, 0], [0, 1]], " +
                               (fields.has(key) ? "not " + shown(value) : "but it is missing"));
        return {};
    }
    ClosedPath path;
    for (const Value& point : *value.list()) path.push_back(path_point(fields, key, point));
    return path;
}

ShapeType type_of(std::type_identity<Outline> /*kind*/) {
    using keys::Key, keys::number, keys::positive, keys::table, keys::vector;
    const Table* point = keys::arc_table();
    const Table* hole =
        table("hole", {vector("center", "Center", dimensions::length, "Of a round hole."),
                       number("radius", "Radius", dimensions::length, positive, "Of a round hole.").required()});
    return {"outline",
            {Key("points", "Points", Holds::points,
                 "Round its border, in its own x-y plane. Each is `[x, y]`, or an arc to one.")
                 .of(dimensions::length)
                 .with(point)
                 .required(),
             Key("holes", "Holes", Holds::holes, "Each is a list of such points, or a round hole.")
                 .of(dimensions::length)
                 .with(hole)
                 .within(point),
             number("width", "Width", dimensions::length, positive, "Along z.").fallback("0.5")},
            compile_outline};
}

}  // namespace freebody
