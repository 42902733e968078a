#include "scene/edit/restructure.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>

#include "scene/edit/amend.hpp"
#include "scene/edit/guard.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/references.hpp"
#include "scene/edit/things.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

using Sort = Thing::Sort;

/// One mark for each thing of a setup.
class Marks {
public:
    Marks(const Setup& setup, const std::vector<Thing>& things) {
        for (const Sort sort : all_sorts) marks_.at(slot_of(sort)).resize(count_of(setup, sort));
        for (const Thing& thing : things) marks_.at(slot_of(thing.sort))[thing.index] = true;
    }
    bool has(const Thing& thing) const { return marks_.at(slot_of(thing.sort))[thing.index]; }

private:
    std::array<std::vector<bool>, all_sorts.size()> marks_;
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
        for (const std::string& name : things_named_in(reference, all)) {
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
    for (const Sort sort : {Sort::link, Sort::effector}) {
        for (Thing thing{sort}; thing.index < count_of(setup, sort); ++thing.index) {
            Value& entry = entry_of(scene, thing);
            if (entry.find("name") == nullptr) entry.set("name", {name_of(setup, thing)});
        }
    }
}

void rename_thing(Scene& scene, const Setup& setup, const Thing& thing, std::string_view name) {
    const std::string wanted(trim(name));
    if (wanted == name_of(setup, thing)) return;
    if (thing.sort == Sort::contact) throw BadInput("a contact pair is called by its bodies' names");
    if (wanted.empty()) throw BadInput("a name cannot be empty");
    if (const std::optional<Thing> other = thing_named(setup, wanted); other && *other != thing) {
        throw BadInput("there is already a " + noun_of(other->sort) + " called " + in_quotes(name_of(setup, *other)));
    }
    pin_names(scene, setup);
    redirect_thing(scene, name_of(setup, thing), wanted);
    entry_of(scene, thing).set("name", {wanted});
}

bool is_within(const Setup& setup, const Thing& thing, const Thing& ancestor) {
    for (auto above = placement_of(setup, thing).parent; above; above = placement_of(setup, *above).parent) {
        if (*above == ancestor) return true;
        if (placement_of(setup, *above).seat) break;  // its parent places nothing, so there may be a circle
    }
    return false;
}

std::vector<Thing> with_contents(const Setup& setup, const std::vector<Thing>& things) {
    std::vector<Thing> groups = things;
    std::erase_if(groups, [](const Thing& thing) { return thing.sort != Sort::group; });
    const Marks chosen(setup, things);
    std::vector<Thing> all;
    for (const Sort sort : all_sorts) {
        for (Thing thing{sort}; thing.index < count_of(setup, sort); ++thing.index) {
            const auto holds_it = [&](const Thing& group) { return is_within(setup, thing, group); };
            if (chosen.has(thing) || std::any_of(groups.begin(), groups.end(), holds_it)) all.push_back(thing);
        }
    }
    return all;
}

void set_parent(Scene& scene, const Setup& setup, const Thing& thing, const std::optional<Thing>& parent) {
    const Placement& placement = placement_of(setup, thing);
    if (placement.parent == parent) return;
    if (thing.sort == Sort::contact) throw BadInput("a contact pair has no place, and so no parent");
    if (parent && parent->sort != Sort::body && parent->sort != Sort::group) {
        throw BadInput("only a body or a group can be a parent");
    }
    if (parent && (*parent == thing || is_within(setup, *parent, thing))) {
        throw BadInput(in_quotes(name_of(setup, thing)) + " cannot be put inside itself");
    }
    if (parent) refuse_if_shaped_by_hidden(scene, setup, *parent);
    const Pose base = parent ? placement_of(setup, *parent).pose : Pose{};
    // Its numbers are to be what they would be, in the old axes, if it stood to those as it stands to the new.
    if (!placement.seat && base != placement.base) {
        set_world_pose(scene, setup, thing, placement.base * inverse_of(base) * placement.pose);
    }
    Value& entry = entry_of(scene, thing);
    entry.erase("edge");
    if (parent) {
        entry.set("parent", {name_of(setup, *parent)});
    } else {
        entry.erase("parent");
    }
}

void unseat(Scene& scene, const Setup& setup, int body) {
    const Placement& placement = placement_of(setup, {Sort::body, body});
    if (!placement.seat) return;
    refuse_if_shaped_by_hidden(scene, setup, {Sort::body, body});
    if (placement.parent) refuse_if_shaped_by_hidden(scene, setup, *placement.parent);
    const Pose base = placement.parent ? placement_of(setup, *placement.parent).pose : Pose{};
    Value& entry = entry_of(scene, {Sort::body, body});
    entry.erase("on");
    write_pose(setup, entry, inverse_of(base) * placement.pose);
}

void cut_loose(Scene& scene, const Setup& setup, const Thing& thing, const std::function<bool(const Thing&)>& is_lost) {
    const Placement& placement = placement_of(setup, thing);
    const bool orphaned = placement.parent && is_lost(*placement.parent);
    if (orphaned) set_parent(scene, setup, thing, std::nullopt);
    if (!placement.seat || !is_lost({Sort::body, *placement.seat})) return;
    unseat(scene, setup, thing.index);
    if (orphaned) write_pose(setup, entry_of(scene, thing), placement.pose);
}

void remove_things(Scene& scene, const Setup& setup, const std::vector<Thing>& things) {
    const std::vector<Thing> doomed = with_contents(setup, things);
    const Marks gone(setup, doomed);
    pin_names(scene, setup);
    for (const Sort sort : all_sorts) {
        for (Thing thing{sort}; thing.index < count_of(setup, sort); ++thing.index) {
            if (!gone.has(thing)) cut_loose(scene, setup, thing, [&](const Thing& other) { return gone.has(other); });
        }
    }
    const std::vector<std::string> names = names_in(scene);
    std::vector<Path> paths;
    paths.reserve(doomed.size());
    for (const Thing& thing : doomed) paths.push_back(path_of(thing));
    const Value::Object measures = scene.root.members_at("measures");
    for (; !paths.empty(); paths = left_dangling(scene, names)) erase_all(scene, paths);
    while (!(paths = left_orphaned(scene, measures)).empty()) erase_all(scene, paths);
    erase_all(scene, left_incomplete(scene));
    drop_what_no_longer_fits(scene);
}

}  // namespace freebody
