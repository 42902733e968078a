#include "scene/edit/excerpt.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>
#include <utility>

#include "scene/edit/entities.hpp"
#include "scene/edit/meshes.hpp"
#include "scene/edit/parameters.hpp"
#include "scene/edit/references.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/mesh/import.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// The links, effectors and contact pairs that act on some of the held bodies and on no others.
void add_what_joins(const Scene& scene, const Setup& setup, std::vector<EntityId>& held) {
    std::unordered_set<std::string> names;
    for (const EntityId& entity : held) names.insert(fold(name_of(setup, entity)));
    std::map<Path, bool> all_held;
    for (const Reference& reference : references_in(scene)) {
        if (reference.role != Reference::Role::entity || reference.path.size() < 3) continue;
        if (reference.path.back() == Path::value_type("parent")) continue;
        bool& all = all_held.emplace(Path(reference.path.begin(), reference.path.begin() + 2), true).first->second;
        all = all && names.contains(fold(reference.text));
    }
    for (const EntityType type : {EntityType::link, EntityType::effector, EntityType::contact}) {
        for (EntityId entity{type}; entity.index < count_of(setup, type); ++entity.index) {
            if (all_held[path_of(entity)] && !names.contains(fold(name_of(setup, entity)))) held.push_back(entity);
        }
    }
}

void add_parameters_used(const Scene& scene, Scene& excerpt) {
    const Value* all = scene.root.find("parameters");
    for (bool grown = all != nullptr; grown;) {
        grown = false;
        const std::vector<Reference> references = references_in(excerpt);
        for (const Member& member : *all->object()) {
            const auto uses = [&](const Reference& reference) { return names_parameter(scene, reference, member.key); };
            const Path path{"parameters", member.key};
            if (find_at(excerpt.root, path) != nullptr || std::none_of(references.begin(), references.end(), uses))
                continue;
            make_at(excerpt.root, path) = member.value;
            grown = true;
        }
    }
}

/// Calls `visit` with each thing's sort and entry.
template <class Visit>
void each_entry(Scene& scene, const Visit& visit) {
    for (const EntityType type : entity_types) {
        Value* list = scene.root.find(list_key_of(type));
        if (list == nullptr || list->list() == nullptr) continue;
        for (Value& entry : *list->list()) visit(type, entry);
    }
}

void rename_afresh(const Scene& scene, Scene& excerpt, const std::string& name) {
    Scene both = empty_scene();
    for (const Scene* own : {&scene, &std::as_const(excerpt)}) {
        for (const Member& taken : own->root.members_at("parameters")) make_at(both.root, {"parameters", taken.key});
    }
    rename_parameter(excerpt, name, unique_parameter_name(both, name));
}

void bring_parameters(Scene& scene, Scene& excerpt, bool share) {
    const auto clashes = [&](const Member& member) {
        const Value* same_name = find_at(scene.root, {"parameters", member.key});
        return same_name != nullptr && !(share && *same_name == member.value);
    };
    // A new name changes the formulas that use it, which may then clash in their turn.
    for (;;) {
        const Value::Object members = excerpt.root.members_at("parameters");
        const auto clash = std::find_if(members.begin(), members.end(), clashes);
        if (clash == members.end()) break;
        rename_afresh(scene, excerpt, clash->key);
    }
    for (const Member& member : excerpt.root.members_at("parameters"))
        make_at(scene.root, {"parameters", member.key}) = member.value;
}

void bring_meshes(Scene& scene, Scene& excerpt) {
    std::map<std::string, std::string> renamed;
    for (const Member& mesh : excerpt.root.members_at("meshes")) {
        std::string name = mesh.key;
        for (int number = 2;; ++number) {
            const Member* taken = stored_mesh(scene, name);
            const bool is_free = taken == nullptr && stock_mesh(name) == nullptr;
            if (is_free) make_at(scene.root, {"meshes", name}) = mesh.value;
            if (is_free || (taken != nullptr && taken->value == mesh.value)) break;
            name = mesh.key + std::to_string(number);
        }
        renamed[fold(mesh.key)] = name;
    }
    each_entry(excerpt, [&](EntityType /*unused*/, Value& entry) {
        const std::string* mesh = entry.text_at("mesh");
        if (mesh != nullptr && renamed.contains(fold(*mesh))) entry.set("mesh", {renamed[fold(*mesh)]});
    });
}

void free_names(const Scene& scene, Scene& excerpt) {
    NameStock stock(scene);
    std::vector<std::string> clashing;
    for (const std::string& name : names_in(excerpt)) {
        if (!stock.take(name)) clashing.push_back(name);
    }
    for (const std::string& name : clashing) {
        const std::string fresh = stock.take_like(name);
        redirect_entity(excerpt, name, fresh);
        each_entry(excerpt, [&](EntityType /*unused*/, Value& entry) {
            const std::string* own = entry.text_at("name");
            if (own != nullptr && trim(*own) == name) entry.set("name", {fresh});
        });
    }
}

}  // namespace

Scene excerpt_of(const Scene& scene, const Setup& setup, const std::vector<EntityId>& entities, bool stand_alone) {
    Scene whole = scene;
    pin_names(whole, setup);
    std::vector<EntityId> held = with_contents(setup, entities);
    add_what_joins(whole, setup, held);
    if (stand_alone) {
        const auto left = [&](const EntityId& entity) {
            return std::find(held.begin(), held.end(), entity) == held.end();
        };
        for (const EntityId& entity : held) cut_loose(whole, setup, entity, left);
    }
    Scene excerpt = empty_scene();
    for (const EntityId& entity : held) {
        const Value& entry = entry_of(whole, entity);
        add_entity(excerpt, entity.type, entry);
        const std::string* mesh = entry.text_at("mesh");
        if (const Member* stored = mesh != nullptr ? stored_mesh(whole, *mesh) : nullptr)
            make_at(excerpt.root, {"meshes", stored->key}) = stored->value;
    }
    add_parameters_used(whole, excerpt);
    return excerpt;
}

void give_groups_own_parameters(const Scene& scene, const Setup& setup, Scene& excerpt) {
    if (excerpt.root.elements_at("groups").empty() || setup.assignment) return;
    std::vector<EntityId> groups;
    for (EntityId group{EntityType::group}; group.index < count_of(setup, EntityType::group); ++group.index)
        groups.push_back(group);
    const std::vector<EntityId> grouped = with_contents(setup, groups);
    Scene inside = empty_scene();
    Scene outside = empty_scene();
    if (const Value* world = scene.root.find("world")) outside.root.set("world", *world);
    for (const EntityType type : entity_types) {
        for (EntityId entity{type}; entity.index < count_of(setup, type); ++entity.index) {
            const bool is_grouped = std::find(grouped.begin(), grouped.end(), entity) != grouped.end();
            add_entity(is_grouped ? inside : outside, type, entry_of(scene, entity));
        }
    }
    for (Scene* part : {&inside, &outside}) add_parameters_used(scene, *part);
    for (const Member& member : Value::Object(excerpt.root.members_at("parameters"))) {
        const Path path{"parameters", member.key};
        if (find_at(inside.root, path) != nullptr && find_at(outside.root, path) == nullptr)
            rename_afresh(scene, excerpt, member.key);
    }
}

std::vector<EntityId> insert_excerpt(Scene& scene, Scene excerpt, bool share_parameters) {
    bring_parameters(scene, excerpt, share_parameters);
    bring_meshes(scene, excerpt);
    free_names(scene, excerpt);
    std::vector<EntityId> added;
    each_entry(excerpt,
               [&](EntityType type, Value& entry) { added.push_back(add_entity(scene, type, std::move(entry))); });
    return added;
}

}  // namespace freebody
