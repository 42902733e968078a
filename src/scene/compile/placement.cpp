// Where things start: by `position` and `rotation` in a parent's axes, or seated `on` another body.
#include <cmath>

#include "physics/collision/riding.hpp"
#include "scene/compile/order.hpp"
#include "scene/compile/steps.hpp"
#include "scene/face.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// A body or a group. Groups are numbered after the bodies.
struct Node {
    const Fields* fields = nullptr;
    int base = the_world;  ///< its parent, or what it is on
    bool seated = false;
    Pose pose;  ///< in its base's axes until it is placed, then in the world's; a seated one's holds `at` till then
    bool sound = true;
    Placement placement;
    std::optional<Side> edge;
};

std::optional<EntityId> parent_of(const Compilation& work, const Fields& fields) {
    if (!fields.has("parent")) return std::nullopt;
    const FaultWatch watch(work);
    const std::string name = fields.text("parent");
    const Vocabulary& words = work.words;
    const std::optional<EntityId> entity = find_entity(words, name);
    if (!watch.all_well()) return std::nullopt;
    if (entity && (entity->type == EntityType::body || entity->type == EntityType::group)) return entity;
    fields.refuse("parent", "there is no body or group called " + in_quotes(name) +
                                suggestion(words, name, {words.names.bodies, words.names.groups}));
    return std::nullopt;
}

int node_number(const Compilation& work, const std::optional<EntityId>& entity) {
    if (!entity) return the_world;
    return entity->index + (entity->type == EntityType::group ? static_cast<int>(work.words.names.bodies.size()) : 0);
}

Node node_of(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    const std::optional<EntityId> parent = parent_of(work, fields);
    Node node{&fields, node_number(work, parent), fields.has("on")};
    node.placement.parent = parent;
    if (!node.seated) {
        node.pose = fields.pose();
    } else if (fields.raw("on").object() == nullptr) {
        node.base = fields.body("on");
    } else {
        const Fields seat = fields.section("on");
        node.base = seat.body("body");
        node.pose.position = seat.pair("at");
    }
    for (const char* key : {"position", "rotation"}) {
        if (node.seated && fields.has(key)) {
            fields.refuse(
                key, R"("on" takes the place of "position" and "rotation"; to shift it, write "on": {"body", "at"})");
        }
    }
    if (fields.takes("edge") && fields.has("edge") && watch.all_well()) {
        node.edge = fields.choice<Side>("edge");
        if (node.seated || !parent || parent->type != EntityType::body)
            fields.refuse("edge", R"(it needs a "parent" that is a body, and a "position" in place of "on")");
    }
    if (fields.takes("spot") && fields.has("spot") && watch.all_well() &&
        (node.seated || node.edge || !parent || parent->type != EntityType::body))
        fields.refuse("spot", R"(it needs a "parent" that is a body, and no "on" or "edge")");
    if (fields.takes("own_spot") && node.seated && fields.has("own_spot"))
        fields.refuse("own_spot", R"(it needs a "position" in place of "on")");
    node.sound = watch.all_well();
    return node;
}

void seat_on_track(Node& node, const Shape& shape, const Track& track, const Pose& base) {
    const Vec3 at = node.pose.position;
    constexpr double rounding = 1 + 1e-9;
    if (at.x < 0 || at.x > rounding * length_of(track) || std::abs(at.z) > rounding * track.width / 2) {
        node.fields->warn("on", "\"at\" is beyond the edge of the track, which is " + format_rounded(length_of(track)) +
                                    " m long and " + format_rounded(track.width) + " m wide");
    }
    node.pose = base * resting_pose(track, shape, at.x) * Pose{{0, 0, at.z}};
    node.placement.seat = node.base;
    node.placement.base = node.pose * Pose{-Vec3{at.x, seated_height(shape), at.z}};
}

void seat(const Compilation& work, Node& node, const Shape& shape, const Node& base) {
    if (const auto* track = std::get_if<Track>(&work.model.bodies[node.base].shape))
        return seat_on_track(node, shape, *track, base.pose);
    const std::string& name = work.words.names.bodies[node.base];
    const std::optional<TopFace> face = top_face(work.model.bodies[node.base].shape, base.pose.rotation);
    if (!face) {
        node.sound = false;
        return node.fields->refuse(
            "on", in_quotes(name) +
                      " has no flat top face: a body can rest on a box, a ramp, a stick, a ground, a track "
                      "or a cylinder that stands on its end");
    }
    const Vec3 at = node.pose.position;
    constexpr double rounding = 1 + 1e-9;
    if (std::abs(at.x) > rounding * face->half_x || std::abs(at.z) > rounding * face->half_z) {
        node.fields->warn("on", "\"at\" is beyond the edge of the top face of " + in_quotes(name));
    }
    node.placement.seat = node.base;
    node.placement.base = base.pose * face->pose;
    const Shape& under = work.model.bodies[node.base].shape;
    const double hair = is_thin(shape) && is_thin(under) ? thin_gap * longest_dimension(under) : 0;
    node.pose = node.placement.base * Pose{{at.x, seated_height(shape) + hair, at.z}, {}};
}

/// The axes in which a thing that is not seated has its place.
Pose base_for(const Compilation& work, Node& node, const Node& base) {
    if (node.fields->takes("spot") && node.fields->has("spot"))
        return base.pose * Pose{spot_on(*node.fields, "spot", node.base)};
    if (!node.edge) return base.pose;
    const std::optional<Pose> edge = edge_of(work.model.bodies[node.base].shape, base.pose, *node.edge);
    if (edge) return *edge;
    node.sound = false;
    node.fields->refuse("edge", in_quotes(work.words.names.bodies[node.base]) +
                                    " has no edge to be placed from: only a box, a ramp or a cylinder has");
    return base.pose;
}

/// Brings a node's pose into the world's axes, from those of a base that is there already.
void place_on(Compilation& work, int index, Node& node, const Node& base) {
    if (node.seated) seat(work, node, work.model.bodies[index].shape, base);
    if (!node.seated) {
        node.placement.base = base_for(work, node, base);
        node.pose = node.placement.base * node.pose;
    }
    node.pose.rotation = normalized(node.pose.rotation);
}

void place_bodies_and_groups(Compilation& work, const Sections& sections) {
    const int bodies = static_cast<int>(sections.bodies.size());
    std::vector<Node> nodes;
    std::vector<std::vector<int>> needs;
    for (const std::vector<Fields>* list : {&sections.bodies, &sections.groups}) {
        for (const Fields& fields : *list) {
            nodes.push_back(node_of(work, fields));
            needs.emplace_back(nodes.back().base == the_world ? 0 : 1, nodes.back().base);
        }
    }
    for (int i = 0; i < bodies; ++i) {
        Node& node = nodes[i];
        node.sound = node.sound && work.body_sound[i];
        const Vec3 origin = origin_of(work.model.bodies[i].shape);
        if (node.fields->has("own_spot")) {
            node.pose = node.pose * Pose{-spot_on(*node.fields, "own_spot", i)};
        } else if (!node.seated && origin != Vec3{}) {
            node.pose = node.pose * Pose{-origin};
        }
    }

    const Order order = order_by_need(needs);
    const auto name_of = [&](int i) {
        return i < bodies ? work.words.names.bodies[i] : work.words.names.groups[i - bodies];
    };
    for (const std::vector<int>& circle : order.circles) {
        const Node& first = nodes[circle[0]];
        first.fields->refuse(first.seated ? "on" : "parent",
                             "it is placed in a circle, by itself: " + circle_in_words(circle, name_of));
        for (const int i : circle) nodes[i].sound = false;
    }
    for (const int i : order.sequence) {
        Node& node = nodes[i];
        if (node.base == the_world) continue;
        const Node& base = nodes[node.base];
        node.sound = node.sound && base.sound;
        if (node.sound) place_on(work, i, node, base);
    }
    for (int i = 0; i < bodies; ++i) {
        work.model.bodies[i].pose = nodes[i].pose;
        work.body_sound[i] = nodes[i].sound;
    }
    for (int i = 0; i < std::ssize(nodes); ++i) {
        nodes[i].placement.pose = nodes[i].pose;
        work.setup.placements[slot_of(i < bodies ? EntityType::body : EntityType::group)].push_back(nodes[i].placement);
    }
}

/// Things that can have a parent but cannot be one.
void place_leaves(Compilation& work, std::vector<Fields>& list, EntityType type) {
    for (Fields& fields : list) {
        Placement placement{parent_of(work, fields)};
        if (placement.parent) {
            placement.base = placement_of(work.setup, *placement.parent).pose;
            fields.set_axes(placement.base);
        }
        placement.pose = placement.base;
        if (fields.takes("position") && (fields.has("position") || fields.has("rotation"))) {
            // An effector's own reading tells of faults in its place, and they are to be told once.
            const std::size_t told = work.problems.size();
            const std::size_t warned = work.setup.warnings.size();
            placement.pose = fields.pose();
            if (type != EntityType::scenery) {
                work.problems.resize(told);
                work.setup.warnings.resize(warned);
            }
        }
        work.setup.placements[slot_of(type)].push_back(placement);
    }
}

}  // namespace

void place_entities(Compilation& work, Sections& sections) {
    place_bodies_and_groups(work, sections);
    place_leaves(work, sections.links, EntityType::link);
    place_leaves(work, sections.effectors, EntityType::effector);
    place_leaves(work, sections.scenery, EntityType::scenery);
}

}  // namespace freebody
