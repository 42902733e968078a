#include "scene/edit/fill.hpp"
#include "scene/edit/guard.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "physics/start.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/limits.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Cells along each axis, each `spread` times as long as a copy needs, or else the whole region.
Vec3 grid_of(const Vec3& size, const Vec3& room, double spread) {
    Vec3 cells;
    for (int axis = 0; axis < 3; ++axis)
        cells[axis] = std::max(1.0, std::floor(size[axis] / room[axis] / spread + 1e-9));
    return cells;
}

double product_of(const Vec3& v) { return v.x * v.y * v.z; }

std::vector<Pose> places_in(const Vec3& cells, const Filling& filling, const Body& body, const Vec3& room) {
    std::mt19937 generator(static_cast<unsigned>(filling.count));
    const auto chance = [&] { return static_cast<double>(generator()) / 0x1p32 - 0.5; };
    std::vector<Pose> places(static_cast<std::size_t>(product_of(cells)), body.pose);
    for (std::size_t i = 0; i < places.size(); ++i) {
        std::size_t rest = i;
        for (const int axis : {0, 2, 1}) {
            const auto count = static_cast<std::size_t>(cells[axis]);
            const double pitch = filling.size[axis] / cells[axis];
            const double stray = filling.jumbled ? chance() * (pitch - room[axis]) : 0;
            const double along = (static_cast<double>(rest % count) + 0.5) * pitch + stray;
            places[i].position[axis] = filling.centre[axis] - filling.size[axis] / 2 + along;
            rest /= count;
        }
        if (filling.jumbled) places[i].rotation = normalized({chance(), {chance(), chance(), chance()}});
    }
    return places;
}

std::vector<Pose> clear_of_bodies(const std::vector<Pose>& places, const Model& model, Body copy) {
    Model trial{.bodies = model.bodies};
    copy.active = copy.collides = true;
    copy.drive.reset();
    for (const Pose& place : places) {
        copy.pose = place;
        trial.bodies.push_back(copy);
    }
    std::vector<bool> blocked(trial.bodies.size());
    for (const Overlap& overlap : starting_overlaps(trial)) blocked[overlap.first] = blocked[overlap.second] = true;
    std::vector<Pose> clear;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!blocked[model.bodies.size() + i]) clear.push_back(places[i]);
    }
    return clear;
}

/// In the widest grid that has enough free cells.
std::vector<Pose> find_places(const Model& model, const Filling& filling) {
    const Body& body = model.bodies[filling.body];
    const Vec3 room = room_for_a_copy(body, filling.jumbled);
    double spread = 1;
    for (int axis = 0; axis < 3; ++axis) {
        if (!(filling.size[axis] >= (1 - 1e-9) * room[axis])) {
            throw BadInput(std::string("the region is too small along ") + "xyz"[axis] + ", where one copy needs " +
                           format_rounded(room[axis], 3) + " m");
        }
        spread = std::max(spread, filling.size[axis] / room[axis]);
    }
    if (!(spread < 1e9)) throw BadInput("the region is too large: over a billion copies would fit along one edge");
    const auto wanted = static_cast<std::size_t>(filling.count);
    const double max_cells = 4.0 * filling.count + 4000;
    std::size_t max_found = 0;
    for (double enough = filling.count; enough <= max_cells;) {
        while (spread > 1 && product_of(grid_of(filling.size, room, spread)) < enough)
            spread = std::max(1.0, 0.98 * spread);
        const Vec3 cells = grid_of(filling.size, room, spread);
        std::vector<Pose> places = clear_of_bodies(places_in(cells, filling, body, room), model, body);
        if (places.size() >= wanted) return {places.begin(), places.begin() + filling.count};
        max_found = std::max(max_found, places.size());
        if (spread == 1) break;
        enough = 1.2 * product_of(cells);
    }
    throw BadInput("there is room for only " + std::to_string(max_found) + " of the " + std::to_string(wanted) +
                   " copies: make the region larger, or move it clear of other bodies");
}

}  // namespace

Vec3 room_for_a_copy(const Body& body, bool jumbled) {
    constexpr double with_a_gap = 1.04;
    Vec3 room;
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 along;
        along[axis] = 1;
        along = rotate(inverse(body.pose.rotation), along);
        const auto reach = [&](const Vec3& way) { return dot(farthest_point(body.shape, way), way); };
        room[axis] = 2 * with_a_gap * (jumbled ? bounding_radius(body.shape) : std::max(reach(along), reach(-along)));
    }
    return room;
}

EntityId fill_region(Scene& scene, const Setup& setup, const Filling& filling) {
    const std::string& name = setup.names.bodies[filling.body];
    refuse_if_shaped_by_hidden(scene, setup, {EntityType::body, filling.body});
    if (is_terrain(setup.model->bodies[filling.body].shape))
        throw BadInput(in_quotes(name) + " is a ground or a track, which cannot fill a region");
    if (filling.count < 1) throw BadInput("there must be at least one copy");
    if (setup.model->bodies.size() + filling.count > limits::bodies) throw BadInput(limits::too_many_bodies);
    const std::vector<Pose> places = find_places(*setup.model, filling);

    NameStock names(scene);
    Value group;
    group.set("name", {names.take_like("copies of " + name)});
    Value copy = entry_of(scene, {EntityType::body, filling.body});
    copy.erase("on");
    unfasten(copy);
    copy.set("parent", *group.find("name"));
    const std::string stem = name_stem(name);
    int number = 2;
    for (const Pose& place : places) {
        while (!names.take(stem + std::to_string(number))) ++number;
        copy.set("name", {stem + std::to_string(number)});
        write_pose(setup, copy, stated_pose(setup, {EntityType::body, filling.body}, place));
        add_entity(scene, EntityType::body, copy);
    }
    return add_entity(scene, EntityType::group, std::move(group));
}

}  // namespace freebody
