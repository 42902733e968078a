#include "scene/edit/restructure.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>

#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/guard.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/references.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// One mark for each thing of a setup.
class Marks {
public:
    Marks(const Setup& setup, const std::vector<EntityId>& entities) {
        for (const EntityType type : entity_types) marks_.at(slot_of(type)).resize(count_of(setup, type));
        for (const EntityId& entity : entities) marks_.at(slot_of(entity.type))[entity.index] = true;
    }
    bool has(const EntityId& entity) const { return marks_.at(slot_of(entity.type))[entity.index]; }

private:
    std::array<std::vector<bool>, entity_types.size()> marks_;
};

Pose inverse_of(const Pose& pose) { return {to_local(pose, {}), inverse(pose.rotation)}; }

void erase_all(Scene& scene, std::vector<Path> paths) {
    // From the back, so that no path is moved by another's going.
    std::sort(paths.begin(), paths.end(), std::greater<>());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    for (const Path& path : paths) erase_at(scene.root, path);
}

/// Entries of the scene's lists that have lost a key which they need, as a graph does with its last reading.
std::vector<Path> left_incomplete(const Scene& scene) {
    std::vector<Path> paths;
    for (const Member& section : *scene.root.object()) {
        const Property& property = *find_property(scene_table(), section.key);
        for (int i = 0; property.holds == Holds::list && i < std::ssize(*section.value.list()); ++i) {
            const Value& entry = (*section.value.list())[i];
            const std::vector<Property>& keys = table_for(property, entry)->properties;
            const auto is_lacking = [&](const Property& key) { return key.required && entry.find(key.key) == nullptr; };
            if (std::any_of(keys.begin(), keys.end(), is_lacking)) paths.push_back({section.key, i});
        }
    }
    return paths;
}

/// The owners of mentions of those among `all` that are no longer in the scene.
std::vector<Path> left_dangling(const Scene& scene, const std::vector<std::string>& all) {
    std::unordered_set<std::string> alive;
    for (const std::string& name : names_in(scene)) alive.insert(fold(name));
    std::vector<Path> owners;
    for (const Reference& reference : references_in(scene)) {
        for (const std::string& name : entities_named_in(reference, all)) {
            if (!alive.contains(fold(name))) owners.push_back(reference.owner);
        }
    }
    return owners;
}

/// Formulas of the measures among `all` that are no longer in the scene.
std::vector<Path> left_orphaned(const Scene& scene, const Value::Object& all) {
    std::vector<Path> orphans;
    for (const Member& measure : scene.root.members_at("measures")) {
        const std::string* text = measure.value.text_at("of");
        if (text == nullptr || measure.value.object()->size() > 1) continue;
        const auto is_missed = [&](const Member& other) {
            return find_at(scene.root, {"measures", other.key}) == nullptr &&
                   names_parameter(scene, {.role = Reference::Role::value, .text = *text}, other.key);
        };
        if (std::any_of(all.begin(), all.end(), is_missed)) orphans.push_back({"measures", measure.key});
    }
    return orphans;
}

/// A lesson or a suggested sweep that has lost its measures is about another scene now.
void drop_what_no_longer_fits(Scene& scene) {
    const auto compiles = [](const Scene& trial) {
        try {
            compile(trial);
            return true;
        } catch (const BadInput&) {
            return false;
        }
    };
    if ((scene.root.find("lesson") == nullptr && scene.root.find("sweep") == nullptr) || compiles(scene)) return;
    for (const std::vector<const char*>& keys : {std::vector{"sweep"}, {"lesson"}, {"sweep", "lesson"}}) {
        Scene trial = scene;
        for (const char* key : keys) trial.root.erase(key);
        if (!compiles(trial)) continue;
        scene = std::move(trial);
        return;
    }
}

}  // namespace

void write_pose(const Setup& setup, Value& entry, const Pose& pose) {
    Value rotation;
    amend_rotation(setup, rotation, pose.rotation);
    entry.set("position", list_of(pose.position));
    entry.set("rotation", rotation);
    if (rotation == list_of({})) entry.erase("rotation");
}

void pin_names(Scene& scene, const Setup& setup) {
    for (const EntityType type : {EntityType::link, EntityType::effector}) {
        for (EntityId entity{type}; entity.index < count_of(setup, type); ++entity.index) {
            Value& entry = entry_of(scene, entity);
            if (entry.find("name") == nullptr) entry.set("name", {name_of(setup, entity)});
        }
    }
}

void rename_entity(Scene& scene, const Setup& setup, const EntityId& entity, std::string_view name) {
    const std::string wanted(trim(name));
    if (wanted == name_of(setup, entity)) return;
    if (entity.type == EntityType::contact) throw BadInput("a contact pair is called by its bodies' names");
    if (wanted.empty()) throw BadInput("a name cannot be empty");
    if (const std::optional<EntityId> other = entity_named(setup, wanted); other && *other != entity) {
        throw BadInput("there is already a " + noun_of(other->type) + " called " + in_quotes(name_of(setup, *other)));
    }
    pin_names(scene, setup);
    redirect_entity(scene, name_of(setup, entity), wanted);
    entry_of(scene, entity).set("name", {wanted});
}

bool is_within(const Setup& setup, const EntityId& entity, const EntityId& ancestor) {
    for (auto above = placement_of(setup, entity).parent; above; above = placement_of(setup, *above).parent) {
        if (*above == ancestor) return true;
        if (placement_of(setup, *above).seat) break;  // its parent places nothing, so there may be a circle
    }
    return false;
}

std::vector<EntityId> with_contents(const Setup& setup, const std::vector<EntityId>& entities) {
    std::vector<EntityId> groups = entities;
    std::erase_if(groups, [](const EntityId& entity) { return entity.type != EntityType::group; });
    const Marks chosen(setup, entities);
    std::vector<EntityId> all;
    for (const EntityType type : entity_types) {
        for (EntityId entity{type}; entity.index < count_of(setup, type); ++entity.index) {
            const auto holds_it = [&](const EntityId& group) { return is_within(setup, entity, group); };
            if (chosen.has(entity) || std::any_of(groups.begin(), groups.end(), holds_it)) all.push_back(entity);
        }
    }
    return all;
}

void set_parent(Scene& scene, const Setup& setup, const EntityId& entity, const std::optional<EntityId>& parent) {
    const Placement& placement = placement_of(setup, entity);
    if (placement.parent == parent) return;
    if (entity.type == EntityType::contact) throw BadInput("a contact pair has no place, and so no parent");
    if (parent && parent->type != EntityType::body && parent->type != EntityType::group) {
        throw BadInput("only a body or a group can be a parent");
    }
    if (parent && (*parent == entity || is_within(setup, *parent, entity))) {
        throw BadInput(in_quotes(name_of(setup, entity)) + " cannot be put inside itself");
    }
    if (parent) refuse_if_shaped_by_hidden(scene, setup, *parent);
    const Pose base = parent ? placement_of(setup, *parent).pose : Pose{};
    // Its numbers are to be what they would be, in the old axes, if it stood to those as it stands to the new.
    if (!placement.seat && base != placement.base) {
        set_world_pose(scene, setup, entity, placement.base * inverse_of(base) * placement.pose);
    }
    Value& entry = entry_of(scene, entity);
    entry.erase("edge");
    if (entity.type == EntityType::body) entry.erase("spot");
    if (parent) {
        entry.set("parent", {name_of(setup, *parent)});
    } else {
        entry.erase("parent");
    }
}

void unseat(Scene& scene, const Setup& setup, int body) {
    const Placement& placement = placement_of(setup, {EntityType::body, body});
    if (!placement.seat) return;
    refuse_if_shaped_by_hidden(scene, setup, {EntityType::body, body});
    if (placement.parent) refuse_if_shaped_by_hidden(scene, setup, *placement.parent);
    const Pose base = placement.parent ? placement_of(setup, *placement.parent).pose : Pose{};
    Value& entry = entry_of(scene, {EntityType::body, body});
    entry.erase("on");
    write_pose(setup, entry, stated_pose(setup, {EntityType::body, body}, inverse_of(base) * placement.pose));
}

void cut_loose(Scene& scene, const Setup& setup, const EntityId& entity,
               const std::function<bool(const EntityId&)>& is_lost) {
    const Placement& placement = placement_of(setup, entity);
    const bool orphaned = placement.parent && is_lost(*placement.parent);
    if (orphaned) set_parent(scene, setup, entity, std::nullopt);
    if (!placement.seat || !is_lost({EntityType::body, *placement.seat})) return;
    unseat(scene, setup, entity.index);
    if (orphaned) write_pose(setup, entry_of(scene, entity), stated_pose(setup, entity, placement.pose));
}

void remove_entities(Scene& scene, const Setup& setup, const std::vector<EntityId>& entities) {
    const std::vector<EntityId> doomed = with_contents(setup, entities);
    const Marks gone(setup, doomed);
    pin_names(scene, setup);
    for (const EntityType type : entity_types) {
        for (EntityId entity{type}; entity.index < count_of(setup, type); ++entity.index) {
            if (!gone.has(entity))
                cut_loose(scene, setup, entity, [&](const EntityId& other) { return gone.has(other); });
        }
    }
    const std::vector<std::string> names = names_in(scene);
    std::vector<Path> paths;
    paths.reserve(doomed.size());
    for (const EntityId& entity : doomed) paths.push_back(path_of(entity));
    const Value::Object measures = scene.root.members_at("measures");
    for (; !paths.empty(); paths = left_dangling(scene, names)) erase_all(scene, paths);
    while (!(paths = left_orphaned(scene, measures)).empty()) erase_all(scene, paths);
    erase_all(scene, left_incomplete(scene));
    drop_what_no_longer_fits(scene);
}

}  // namespace freebody
