#include "scene/edit/pose.hpp"

#include <utility>

#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/guard.hpp"
#include "scene/face.hpp"

namespace freebody {
namespace {

Value copy_of(const Value& entry, std::string_view key) {
    const Value* value = entry.find(key);
    return value != nullptr ? *value : Value{};
}

/// A key that was not there is not added only to hold zeros.
void store(Value& entry, std::string_view key, Value vector) {
    if (entry.find(key) != nullptr || vector != list_of({})) entry.set(key, std::move(vector));
}

void carry_link(Scene& scene, const Setup& setup, const EntityId& link, const Pose& pose) {
    const Pose& old = placement_of(setup, link).pose;
    for (const LinkPoint& point : points_of_link(setup, link.index)) {
        const bool stated = find_at(entry_of(scene, link), point.path) != nullptr;
        if (point.anchor.body != the_world || (!stated && pose == old)) continue;
        set_link_point(scene, setup, link.index, point, to_world(pose, to_local(old, point.anchor.at)));
    }
    const Quat turn = inverse(parent_pose(scene, setup, link).rotation) * pose.rotation;
    for (const std::string_view key : {"axis", "direction"}) {
        const Property* property = property_of(scene, link, key);
        if (property == nullptr || length(turn.v) < 1e-12) continue;
        Value& entry = entry_of(scene, link);
        Value direction = entry.find(key) != nullptr ? *entry.find(key) : property->fallback;
        amend_vector(setup, direction, rotate(turn, vector_in(setup, direction, dimensions::plain)), dimensions::plain);
        entry.set(key, std::move(direction));
    }
}

}  // namespace

const Property* property_of(const Scene& scene, const EntityId& entity, std::string_view key) {
    const Table& table = *find_property(scene_table(), list_key_of(entity.type))->table;
    const Table* variant = table.variants.empty() ? &table : variant_for(table, entry_of(scene, entity));
    return variant != nullptr ? find_property(*variant, key) : nullptr;
}

Pose parent_pose(const Scene& scene, const Setup& setup, const EntityId& entity) {
    const Value* name = entry_of(scene, entity).find("parent");
    const std::optional<EntityId> parent = name != nullptr ? entity_named(setup, *name->text()) : std::nullopt;
    if (!parent) return {};
    refuse_if_shaped_by_hidden(scene, setup, *parent);
    const Value& entry = entry_of(scene, entity);
    const bool off_centre =
        entity.type == EntityType::body && (entry.find("edge") != nullptr || entry.find("spot") != nullptr);
    return off_centre ? placement_of(setup, entity).base : placement_of(setup, *parent).pose;
}

Pose stated_pose(const Setup& setup, const EntityId& entity, const Pose& pose) {
    const Vec3 origin = entity.type == EntityType::body ? origin_of(setup.model->bodies[entity.index].shape) : Vec3{};
    return origin == Vec3{} ? pose : pose * Pose{origin};
}

void set_world_pose(Scene& scene, const Setup& setup, const EntityId& entity, const Pose& pose) {
    refuse_if_shaped_by_hidden(scene, setup, entity);
    if (entity.type == EntityType::link) return carry_link(scene, setup, entity, pose);
    if (property_of(scene, entity, "position") == nullptr) return;
    const Pose base = parent_pose(scene, setup, entity);
    Value& entry = entry_of(scene, entity);
    entry.erase("on");
    Value position = copy_of(entry, "position");
    const Value* own_spot = entry.find("own_spot");
    const Vec3 place = own_spot == nullptr
                           ? stated_pose(setup, entity, pose).position
                           : to_world(pose, point_at_spot(setup.model->bodies[entity.index].shape,
                                                          vector_in(setup, *own_spot, dimensions::plain)));
    amend_vector(setup, position, to_local(base, place), dimensions::length, length(base.position));
    store(entry, "position", std::move(position));
    if (property_of(scene, entity, "rotation") == nullptr) return;
    Value rotation = copy_of(entry, "rotation");
    amend_rotation(setup, rotation, normalized(inverse(base.rotation) * pose.rotation));
    store(entry, "rotation", std::move(rotation));
}

void set_seat(Scene& scene, const Setup& setup, int body, int base, const Vec3& at) {
    for (const int each : {body, base}) refuse_if_shaped_by_hidden(scene, setup, {EntityType::body, each});
    Value& entry = entry_of(scene, {EntityType::body, body});
    // The old place lends its units.
    Value::List pair(2);
    const Value* old_seat = find_at(entry, {"on", "at"});
    const Value* old = old_seat != nullptr ? old_seat : entry.find("position");
    if (old != nullptr && old->list() != nullptr) {
        pair = {old->list()->front(), old_seat != nullptr || old->list()->size() == 3 ? old->list()->back() : Value{}};
    }
    const double scale = longest_dimension(setup.model->bodies[body].shape);
    amend(setup, pair[0], at.x, dimensions::length, scale);
    amend(setup, pair[1], at.z, dimensions::length, scale);
    const Value name{setup.names.bodies[base]};
    const bool centred = old_seat == nullptr && pair == Value::List(2, Value{0.0});
    entry.set("on", centred ? name : Value{Value::Object{{"body", name}, {"at", {pair}}}});
    entry.erase("position");
    entry.erase("rotation");
    unfasten(entry);
}

void unfasten(Value& body) {
    if (body.find("edge") != nullptr || body.find("spot") != nullptr) body.erase("parent");
    for (const char* key : {"edge", "spot", "own_spot"}) body.erase(key);
}

void snap_to(Scene& scene, const Setup& setup, const Spot& own, const Spot& other) {
    const std::vector<Body>& bodies = setup.model->bodies;
    for (const int each : {own.body, other.body}) refuse_if_shaped_by_hidden(scene, setup, {EntityType::body, each});
    Value& entry = entry_of(scene, {EntityType::body, own.body});
    unfasten(entry);
    for (const char* key : {"on", "position"}) entry.erase(key);
    entry.set("parent", {setup.names.bodies[other.body]});
    entry.set("spot", list_of(other.spot));
    if (own.spot != Vec3{} || origin_of(bodies[own.body].shape) != Vec3{}) entry.set("own_spot", list_of(own.spot));
    Value rotation = copy_of(entry, "rotation");
    amend_rotation(setup, rotation,
                   normalized(inverse(bodies[other.body].pose.rotation) * bodies[own.body].pose.rotation));
    store(entry, "rotation", std::move(rotation));
}

Vec3 starting_place(const Model& model, const Spot& spot) {
    return to_world(model.bodies[spot.body].pose, point_at_spot(model.bodies[spot.body].shape, spot.spot));
}

std::vector<LinkPoint> points_of_link(const Setup& setup, int link) {
    const auto& kind = setup.model->links[link].kind;
    std::vector<LinkPoint> points;
    std::visit(
        [&](const auto& own) {
            if constexpr (requires { own.ends; }) points = {{{"ends", 0}, own.ends[0]}, {{"ends", 1}, own.ends[1]}};
        },
        kind);
    if (const auto* rope = std::get_if<Rope>(&kind)) {
        for (int i = 0; i < std::ssize(rope->over); ++i) {
            points.insert(points.end() - 1, {{"over", i}, rope->over[i].anchor});
        }
    }
    if (const auto* hinge = std::get_if<Hinge>(&kind)) points.push_back({{"at"}, {the_world, hinge->at}});
    return points;
}

Vec3 starting_place(const Model& model, const Anchor& anchor) {
    return anchor.body == the_world ? anchor.at : to_world(model.bodies[anchor.body].pose, anchor.at);
}

void set_link_point(Scene& scene, const Setup& setup, int link, const LinkPoint& point, const Vec3& place) {
    const EntityId entity{EntityType::link, link};
    const int body = point.anchor.body;
    if (body != the_world) refuse_if_shaped_by_hidden(scene, setup, {EntityType::body, body});
    const Pose axes = body == the_world ? parent_pose(scene, setup, entity) : setup.model->bodies[body].pose;
    entry_of(scene, entity).erase("spot");
    Value& value = make_at(entry_of(scene, entity), point.path);
    if (value.text() != nullptr) value = {Value::Object{{"body", value}}};
    if (body != the_world) value.erase("spot");
    amend_vector(setup, body == the_world ? value : make_at(value, {"at"}), to_local(axes, place), dimensions::length,
                 length(axes.position));
}

}  // namespace freebody
