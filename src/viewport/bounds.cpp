#include "viewport/bounds.hpp"

#include <algorithm>

#include "physics/liquids.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/restructure.hpp"
#include "viewport/draw_scenery.hpp"
#include "viewport/drawing.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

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
            } else if constexpr (requires { kind.arms; }) {
                for (int i = 0; i < std::ssize(kind.arms); ++i)
                    points.insert(points.end(),
                                  {foot_of(kind, i), foot_of(kind, i) + Vec3{0, kind.level + kind.arms[i].poured}});
            } else if constexpr (requires { kind.position; }) {
                points.push_back(kind.position);
            }
        },
        effector.kind);
}

}  // namespace

std::vector<EntityId> all_entities(const Setup& setup) {
    std::vector<EntityId> entities;
    for (const EntityType type : entity_types) {
        for (int i = 0; type != EntityType::contact && i < count_of(setup, type); ++i) entities.push_back({type, i});
    }
    return entities;
}

bool is_ground(const Setup& setup, const EntityId& entity) {
    return entity.type == EntityType::body && std::holds_alternative<Ground>(setup.model->bodies[entity.index].shape);
}

Extent box_round(const Shape& shape) {
    Extent box;
    for (const Vec3& axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
        box.add(farthest_point(shape, axis));
        box.add(farthest_point(shape, -axis));
    }
    return box;
}

std::vector<Vec3> starting_points(const Setup& setup, const std::vector<EntityId>& entities) {
    const Model& model = *setup.model;
    std::vector<Vec3> points;
    for (const EntityId& entity : entities) {
        if (entity.type == EntityType::body && !is_ground(setup, entity))
            add_corners(points, model.bodies[entity.index].pose, box_round(model.bodies[entity.index].shape));
        if (entity.type == EntityType::effector)
            add_effector(points, model.effectors[entity.index], placement_of(setup, entity).pose);
        if (entity.type == EntityType::scenery) {
            for (const Vec3& corner : scenery_corners(setup, entity.index)) points.push_back(corner);
        }
        if (entity.type == EntityType::group) points.push_back(placement_of(setup, entity).pose.position);
        if (entity.type != EntityType::link) continue;
        for (const LinkPoint& point : points_of_link(setup, entity.index)) {
            points.push_back(starting_place(model, point.anchor));
        }
    }
    return points;
}

std::vector<Vec3> shown_points(const Workspace& workspace, const std::vector<EntityId>& entities) {
    const Setup& setup = workspace.setup();
    const auto is_wanted = [&](const EntityId& entity) {
        return std::any_of(entities.begin(), entities.end(), [&](const EntityId& wanted) {
            if (wanted.type != EntityType::contact) {
                return wanted == entity || (wanted.type == EntityType::group && is_within(setup, entity, wanted));
            }
            const auto& pair = setup.model->contacts[wanted.index].bodies;
            return entity == EntityId{EntityType::body, pair[0]} || entity == EntityId{EntityType::body, pair[1]};
        });
    };
    const bool everything = entities.size() >= all_entities(setup).size();
    const Drawing drawing = drawing_of(workspace);
    std::vector<Vec3> points;
    for (const Drawn& drawn : drawing.drawn) {
        if (is_ground(setup, drawn.entity) || (!everything && !is_wanted(drawn.entity))) continue;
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

Extent starting_extent(const Setup& setup) { return extent_of(starting_points(setup, all_entities(setup))); }

Vec3 starting_pivot(const Setup& setup, const std::vector<EntityId>& entities) {
    const Extent extent = entities.size() > 1 ? extent_of(starting_points(setup, entities)) : Extent{};
    return extent.empty() ? placement_of(setup, entities.front()).pose.position : extent.centre();
}

Extent extent_of(const std::vector<Vec3>& points) {
    Extent extent;
    for (const Vec3& point : points) extent.add(point);
    return extent;
}

}  // namespace freebody
