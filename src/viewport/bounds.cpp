#include "viewport/bounds.hpp"

#include <algorithm>

#include "scene/edit/pose.hpp"
#include "scene/edit/restructure.hpp"
#include "viewport/draw_scenery.hpp"
#include "viewport/drawing.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Sort = Thing::Sort;

void add_corners(std::vector<Vec3>& points, const Pose& pose, const Extent& box) {
    for (const Vec3& corner : box.corners()) points.push_back(to_world(pose, corner));
}

void add_effector(std::vector<Vec3>& points, const Effector& effector, const Pose& pose) {
    std::visit(
        [&](const auto& kind) {
            if constexpr (requires { kind.region; }) {
                add_corners(points, pose, {-kind.region.size / 2, kind.region.size / 2});
            } else if constexpr (requires { kind.size.x; }) {
                add_corners(points, pose, {-kind.size / 2, kind.size / 2});
            } else if constexpr (requires { kind.size_x; }) {
                const Vec3 half{kind.size_x / 2, 0, kind.size_z / 2};
                add_corners(points, pose, {-half, half});
            } else if constexpr (requires { kind.sections; }) {
                double along = 0;
                for (const auto& section : kind.sections) {
                    points.push_back(to_world(pose, {along, section.height - section.radius, 0}));
                    along += section.length;
                    points.push_back(to_world(pose, {along, section.height + section.radius, 0}));
                }
            } else if constexpr (requires { kind.position; }) {
                points.push_back(kind.position);
            }
        },
        effector.kind);
}

}  // namespace

std::vector<Thing> all_things(const Setup& setup) {
    std::vector<Thing> things;
    for (const Sort sort : all_sorts) {
        for (int i = 0; sort != Sort::contact && i < count_of(setup, sort); ++i) things.push_back({sort, i});
    }
    return things;
}

bool is_ground(const Setup& setup, const Thing& thing) {
    return thing.sort == Sort::body && std::holds_alternative<Ground>(setup.model->bodies[thing.index].shape);
}

Extent box_round(const Shape& shape) {
    Extent box;
    for (const Vec3& axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
        box.add(farthest_point(shape, axis));
        box.add(farthest_point(shape, -axis));
    }
    return box;
}

std::vector<Vec3> starting_points(const Setup& setup, const std::vector<Thing>& things) {
    const Model& model = *setup.model;
    std::vector<Vec3> points;
    for (const Thing& thing : things) {
        if (thing.sort == Sort::body && !is_ground(setup, thing))
            add_corners(points, model.bodies[thing.index].pose, box_round(model.bodies[thing.index].shape));
        if (thing.sort == Sort::effector)
            add_effector(points, model.effectors[thing.index], placement_of(setup, thing).pose);
        if (thing.sort == Sort::scenery) {
            for (const Vec3& corner : scenery_corners(setup, thing.index)) points.push_back(corner);
        }
        if (thing.sort == Sort::group) points.push_back(placement_of(setup, thing).pose.position);
        if (thing.sort != Sort::link) continue;
        for (const LinkPoint& point : points_of_link(setup, thing.index)) {
            points.push_back(starting_place(model, point.anchor));
        }
    }
    return points;
}

std::vector<Vec3> shown_points(const Workspace& workspace, const std::vector<Thing>& things) {
    const Setup& setup = workspace.setup();
    const auto is_wanted = [&](const Thing& thing) {
        return std::any_of(things.begin(), things.end(), [&](const Thing& wanted) {
            if (wanted.sort != Sort::contact) {
                return wanted == thing || (wanted.sort == Sort::group && is_within(setup, thing, wanted));
            }
            const auto& pair = setup.model->contacts[wanted.index].bodies;
            return thing == Thing{Sort::body, pair[0]} || thing == Thing{Sort::body, pair[1]};
        });
    };
    const bool everything = things.size() >= all_things(setup).size();
    const Drawing drawing = drawing_of(workspace);
    std::vector<Vec3> points;
    for (const Drawn& drawn : drawing.drawn) {
        if (is_ground(setup, drawn.thing) || (!everything && !is_wanted(drawn.thing))) continue;
        for (std::size_t i = drawn.solids.first; i < drawn.solids.end; ++i) {
            const Solid& solid = drawing.frame.solids[i];
            add_corners(points, solid.pose, {-solid.scale, solid.scale});
        }
        for (std::size_t i = drawn.strokes.first; i < drawn.strokes.end; ++i) {
            points.insert(points.end(), {drawing.frame.strokes[i].from, drawing.frame.strokes[i].to});
        }
    }
    return points;
}

Extent starting_extent(const Setup& setup) { return extent_of(starting_points(setup, all_things(setup))); }

Vec3 starting_pivot(const Setup& setup, const std::vector<Thing>& things) {
    const Extent extent = things.size() > 1 ? extent_of(starting_points(setup, things)) : Extent{};
    return extent.empty() ? placement_of(setup, things.front()).pose.position : extent.centre();
}

Extent extent_of(const std::vector<Vec3>& points) {
    Extent extent;
    for (const Vec3& point : points) extent.add(point);
    return extent;
}

}  // namespace freebody
