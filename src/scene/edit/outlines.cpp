#include "scene/edit/outlines.hpp"

#include <cmath>

#include "math/portable.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/guard.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

Value flat_list(const Vec3& point, double scale) {
    return {Value::List{{tidied(point.x, scale)}, {tidied(point.y, scale)}}};
}

double span_of(const ClosedPath& path) {
    double span = 0;
    for (const PathPoint& point : path) span = std::max(span, length(point.to - path[0].to));
    return span;
}

Value value_of(const PathPoint& point, double scale) {
    if (point.arc == 0) return flat_list(point.to, scale);
    return {Value::Object{{"to", flat_list(point.to, scale)}, {"arc", {tidied(point.arc * 180 / pi)}}}};
}

Value value_of(const ClosedPath& path) {
    Value::List points;
    for (const PathPoint& point : path) points.push_back(value_of(point, span_of(path)));
    return {points};
}

Value round_hole(const Vec3& centre, double radius) {
    return {Value::Object{{"center", flat_list(centre, radius)}, {"radius", {tidied(radius)}}}};
}

ClosedPath stated_path(const Setup& setup, const Value& value) {
    const auto place = [&](const Value* point) {
        return point != nullptr ? vector_in(setup, *point, dimensions::length) : Vec3{};
    };
    if (value.object() != nullptr)
        return circle_path(place(value.find("center")), number_in(setup, *value.find("radius"), dimensions::length));
    ClosedPath path;
    for (const Value& point : *value.list()) {
        const Value* arc = point.find("arc");
        path.push_back({place(point.object() != nullptr ? point.find("to") : &point),
                        arc != nullptr ? number_in(setup, *arc, dimensions::angle) : 0});
    }
    return path;
}

Value& path_value(Scene& scene, int body, int path) {
    return make_at(entry_of(scene, {EntityType::body, body}), path == 0 ? Path{"points"} : Path{"holes", path - 1});
}

}  // namespace

std::vector<ClosedPath> paths_of(const Scene& scene, const Setup& setup, int body) {
    refuse_if_shaped_by_hidden(scene, setup, {EntityType::body, body});
    const Value& entry = entry_of(scene, {EntityType::body, body});
    std::vector<ClosedPath> paths{stated_path(setup, *entry.find("points"))};
    for (const Value& hole : entry.elements_at("holes")) paths.push_back(stated_path(setup, hole));
    return paths;
}

void write_paths(std::span<const ClosedPath> paths, Value& entry) {
    entry.set("points", value_of(paths[0]));
    Value::List holes;
    for (const ClosedPath& path : paths.subspan(1)) {
        const bool round = path.size() == 2 && std::abs(path[0].arc) == pi && path[1].arc == path[0].arc;
        holes.push_back(round ? round_hole((path[0].to + path[1].to) / 2, span_of(path) / 2) : value_of(path));
    }
    holes.empty() ? entry.erase("holes") : void(entry.set("holes", {holes}));
}

Pose drawing_axes(const Body& body) { return body.pose * Pose{origin_of(body.shape)}; }

void move_point(Scene& scene, const Setup& setup, const OutlinePoint& point, const Vec3& place) {
    Value& path = path_value(scene, point.body, point.path);
    const ClosedPath was = stated_path(setup, path);
    const double scale = span_of(was);
    if (path.list() != nullptr) {
        Value& own = path.list()->at(point.index);
        return amend_vector(setup, own.object() != nullptr ? make_at(own, {"to"}) : own, place, dimensions::length,
                            scale);
    }
    const Vec3 centre = (was[0].to + was[1].to) / 2;
    if (point.index == 0)
        return amend(setup, make_at(path, {"radius"}), std::abs(place.x - centre.x), dimensions::length, scale);
    amend_vector(setup, make_at(path, {"center"}), centre + place - was[1].to, dimensions::length, scale);
}

void split_side(Scene& scene, const Setup& setup, const OutlinePoint& point) {
    Value& path = path_value(scene, point.body, point.path);
    const ClosedPath was = stated_path(setup, path);
    const std::size_t index = point.index % was.size();
    const Vec3& from = was[(index + was.size() - 1) % was.size()].to;
    const auto& [to, arc] = was[index];
    const Vec3 middle = (from + to) / 2 - portable::tan(arc / 4) / 2 * left_of(to - from);
    if (arc != 0) amend(setup, make_at(path.list()->at(index), {"arc"}), arc / 2, dimensions::angle);
    path.list()->insert(path.list()->begin() + point.index, value_of({middle, arc / 2}, span_of(was)));
}

void add_round_hole(Scene& scene, const Setup& setup, int body) {
    const Shape& shape = setup.model->bodies[body].shape;
    const Figure& figure = *std::get<Outline>(shape).figure;
    const double step = rounded_to_figures(bounding_radius(shape) / 20, 1);
    Vec3 best;
    double room = 0;
    for (int i = 0; i < 61 * 61; ++i) {
        const std::div_t cell = std::div(i, 61);
        const Vec3 drawn = step * Vec3{std::round(cell.rem - 30 - figure.origin.x / step),
                                       std::round(cell.quot - 30 - figure.origin.y / step)};
        const double own = -nearest_border(figure.contours, drawn + figure.origin).distance;
        if (own > room) best = drawn;
        room = std::max(room, own);
    }
    if (room == 0) throw BadInput("it is too thin for a hole");
    Value& entry = entry_of(scene, {EntityType::body, body});
    make_at(entry, {"holes", static_cast<int>(entry.elements_at("holes").size())}) =
        round_hole(best, rounded_to_figures(room / 2, 1));
}

void scale_outline(Scene& scene, const Setup& setup, int body, double factor) {
    const Vec3 centre = -origin_of(setup.model->bodies[body].shape);
    const std::vector<ClosedPath> paths = paths_of(scene, setup, body);
    for (int path = 0; path < std::ssize(paths); ++path) {
        const ClosedPath& points = paths[path];
        Value& value = path_value(scene, body, path);
        if (value.object() != nullptr) {
            amend(setup, make_at(value, {"radius"}), factor * span_of(points) / 2, dimensions::length);
            amend_vector(setup, make_at(value, {"center"}),
                         centre + factor * ((points[0].to + points[1].to) / 2 - centre), dimensions::length);
            continue;
        }
        for (int i = 0; i < std::ssize(points); ++i)
            move_point(scene, setup, {body, path, i}, centre + factor * (points[i].to - centre));
    }
}

}  // namespace freebody
