#include "scene/edit/cutting.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/outlines.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// A part of a border that the other figure's does not cross.
struct Fragment {
    Waypoint from;
    Waypoint middle;
    Waypoint to;
    double curvature = 0;
    double span = 0;  ///< m
};

double area_of(const ClosedPath& path) { return moments_of(contour_of(path)).area; }

double area_of(std::span<const ClosedPath> paths) { return figure_of(paths).moments.area; }

/// With the solid on their left.
std::vector<Contour> contours_of(std::span<const ClosedPath> paths) {
    std::vector<Contour> contours;
    for (const ClosedPath& path : paths)
        contours.push_back(contour_of((area_of(path) > 0) == contours.empty() ? path : reversed(path)));
    return contours;
}

/// m from a piece's middle to a point that is on it.
double distance_along(const TrackPiece& piece, const Vec3& point) {
    const double ahead = dot(point - piece.middle.point, piece.middle.along);
    return piece.curvature == 0 ? ahead
                                : portable::asin(std::clamp(piece.curvature * ahead, -1.0, 1.0)) / piece.curvature;
}

void add_fragments(const TrackPiece& piece, const std::vector<Contour>& others, double near,
                   std::vector<Fragment>& all) {
    std::vector<double> stops{piece.length / 2};
    const Contour alone{piece};
    for (const Contour& contour : others) {
        for (const TrackPiece& other : contour) {
            for (const Vec3& point : crossings_of(piece, other)) stops.push_back(distance_along(piece, point));
            if (std::abs(nearest_border({&alone, 1}, other.ends[0].point).distance) < near)
                stops.push_back(distance_along(piece, other.ends[0].point));
        }
    }
    std::sort(stops.begin(), stops.end());
    double from = -piece.length / 2;
    for (const double to : stops) {
        if (to - from < near) continue;
        all.push_back({waypoint_on(piece, from), waypoint_on(piece, (from + to) / 2), waypoint_on(piece, to),
                       piece.curvature, to - from});
        from = to;
    }
}

std::vector<Fragment> fragments_of(const std::vector<Contour>& own, const std::vector<Contour>& others, double near) {
    std::vector<Fragment> all;
    for (const Contour& contour : own) {
        for (const TrackPiece& piece : contour) add_fragments(piece, others, near, all);
    }
    return all;
}

bool goes_on_as(const Fragment& before, const Fragment& after) {
    return std::abs(before.curvature - after.curvature) * after.span < 1e-7 &&
           length(before.to.along - after.from.along) < 1e-7;
}

/// Fragments of one line or circle are joined, up to half a turn.
ClosedPath path_along(std::vector<Fragment> loop) {
    const auto corner = std::adjacent_find(loop.begin(), loop.end(), std::not_fn(goes_on_as));
    if (corner != loop.end()) std::rotate(loop.begin(), corner + 1, loop.end());
    if (corner == loop.end()) {
        const Fragment& any = loop[0];
        const ClosedPath circle =
            circle_path(any.middle.point + left_of(any.middle.along) / any.curvature, 1 / std::abs(any.curvature));
        return any.curvature > 0 ? circle : reversed(circle);
    }
    ClosedPath path;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const double arc = loop[i].curvature * loop[i].span;
        if (i == 0 || !goes_on_as(loop[i - 1], loop[i]) || std::abs(path.back().arc + arc) > 1.01 * pi)
            path.emplace_back();
        path.back() = {loop[i].to.point, path.back().arc + arc};
    }
    return path;
}

std::vector<ClosedPath> loops_of(std::vector<Fragment> fragments, double near) {
    std::vector<ClosedPath> paths;
    while (!fragments.empty()) {
        std::vector<Fragment> loop{fragments.back()};
        fragments.pop_back();
        while (length(loop.back().to.point - loop[0].from.point) > 4 * near) {
            const auto next = std::find_if(fragments.begin(), fragments.end(), [&](const Fragment& each) {
                return length(each.from.point - loop.back().to.point) <= 4 * near;
            });
            if (next == fragments.end()) throw BadInput("the two borders only graze each other; move one a little");
            loop.push_back(*next);
            fragments.erase(next);
        }
        paths.push_back(path_along(std::move(loop)));
    }
    return paths;
}

std::vector<ClosedPath> own_paths_of(const Scene& scene, const Setup& setup, int body) {
    const Shape& shape = setup.model->bodies[body].shape;
    if (std::holds_alternative<Outline>(shape)) return paths_of(scene, setup, body);
    if (const auto* box = std::get_if<Box>(&shape)) {
        const Vec3 h = box->size / 2;
        return {{{{-h.x, -h.y}}, {{h.x, -h.y}}, {{h.x, h.y}}, {{-h.x, h.y}}}};
    }
    if (const auto* ramp = std::get_if<Ramp>(&shape)) {
        const Vec3 third{ramp->run / 3, ramp->rise / 3};
        return {{{-third}, {{2 * third.x, -third.y}}, {{-third.x, 2 * third.y}}}};
    }
    const auto* wheel = std::get_if<Cylinder>(&shape);
    if (wheel == nullptr) return {};
    if (wheel->inner_radius == 0) return {circle_path({}, wheel->radius)};
    return {circle_path({}, wheel->radius), circle_path({}, wheel->inner_radius)};
}

std::vector<ClosedPath> carried(std::vector<ClosedPath> paths, const Pose& by) {
    for (ClosedPath& path : paths) {
        for (PathPoint& point : path) point.to = across(to_world(by, point.to), {0, 0, 1});
    }
    return paths;
}

/// Its coordinates are the axes that it had.
void make_outline(Scene& scene, const Setup& setup, int body) {
    const Body& own = setup.model->bodies[body];
    if (std::holds_alternative<Outline>(own.shape)) return;
    const EntityId id{EntityType::body, body};
    for (int other = 0; other < count_of(setup, EntityType::body); ++other) {
        if (other == body || placement_of(setup, {EntityType::body, other}).seat == body) unseat(scene, setup, other);
    }
    Value& entry = entry_of(scene, id);
    for (const char* key : {"size", "angle", "length", "radius", "inner_radius", "wall", "hollow", "mesh", "own_spot"})
        entry.erase(key);
    set_world_pose(scene, setup, id, own.pose);
    entry.set("shape", {std::string("outline")});
    entry.set("width", {tidied(2 * farthest_point(own.shape, {0, 0, 1}).z)});
}

}  // namespace

std::vector<std::vector<ClosedPath>> difference_of(std::span<const ClosedPath> figure,
                                                   std::span<const ClosedPath> cutter) {
    const std::vector<Contour> kept = contours_of(figure);
    const std::vector<Contour> taken = contours_of(cutter);
    const double near = 1e-7 * std::sqrt(area_of(figure));
    std::vector<Fragment> border = fragments_of(kept, taken, near);
    std::erase_if(border, [&](const Fragment& each) {
        const NearestBorder other = nearest_border(taken, each.middle.point);
        return std::abs(other.distance) < near ? dot(other.outwards, left_of(each.middle.along)) < 0
                                               : other.distance < 0;
    });
    for (const Fragment& each : fragments_of(taken, kept, near)) {
        const auto back = [](const Waypoint& at) { return Waypoint{at.point, -at.along}; };
        if (nearest_border(kept, each.middle.point).distance <= -near)
            border.push_back({back(each.to), back(each.middle), back(each.from), 0 - each.curvature, each.span});
    }
    std::vector<ClosedPath> loops = loops_of(std::move(border), near);
    std::stable_sort(loops.begin(), loops.end(),
                     [](const ClosedPath& a, const ClosedPath& b) { return area_of(a) > area_of(b); });
    std::vector<std::vector<ClosedPath>> parts;
    for (const ClosedPath& loop : loops) {
        if (area_of(loop) > 0) {
            parts.push_back({loop});
            continue;
        }
        const auto owner = std::find_if(parts.rbegin(), parts.rend(), [&](const std::vector<ClosedPath>& part) {
            const Contour outside = contour_of(part[0]);
            return nearest_border({&outside, 1}, loop[0].to).distance < 0;
        });
        if (owner != parts.rend()) owner->push_back(loop);
    }
    return parts;
}

std::vector<ClosedPath> silhouette_of(const Scene& scene, const Setup& setup, int body) {
    const Pose axes = drawing_axes(setup.model->bodies[body]);
    if (rotate(axes.rotation, {0, 0, 1}).z < 1 - 1e-9) return {};
    return carried(own_paths_of(scene, setup, body), axes);
}

bool cut_from(Scene& scene, const Setup& setup, int body, std::span<const ClosedPath> cutter) {
    if (silhouette_of(scene, setup, body).empty()) return false;
    const Pose axes = drawing_axes(setup.model->bodies[body]);
    const std::vector<ClosedPath> before = own_paths_of(scene, setup, body);
    const std::vector<std::vector<ClosedPath>> parts =
        difference_of(before, carried({cutter.begin(), cutter.end()}, {to_local(axes, {}), inverse(axes.rotation)}));
    if (parts.empty()) throw BadInput("nothing would be left of " + in_quotes(setup.names.bodies[body]));
    if (parts.size() == 1 && area_of(parts[0]) > (1 - 1e-9) * area_of(before)) return false;
    make_outline(scene, setup, body);
    const Value whole = entry_of(scene, {EntityType::body, body});
    for (const std::vector<ClosedPath>& part : parts) {
        Value entry = whole;
        write_paths(part, entry);
        const Value* mass = whole.find("mass");
        if (mass != nullptr && mass->number() != nullptr)
            entry.set("mass", {rounded_to_figures(*mass->number() * area_of(part) / area_of(before), 6)});
        if (&part == parts.data()) {
            entry_of(scene, {EntityType::body, body}) = std::move(entry);
        } else {
            entry.set("name", {unique_name(scene, setup.names.bodies[body])});
            add_entity(scene, EntityType::body, std::move(entry));
        }
    }
    return true;
}

}  // namespace freebody
