#include "scene/edit/entities.hpp"

#include <utility>

#include "scene/edit/references.hpp"
#include "scene/formula/vocabulary.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"

namespace freebody {

Scene empty_scene() { return {Value{Value::Object{{"freebody", Value{format_version}}}}}; }

Value& entry_of(Scene& scene, const EntityId& entity) {
    return scene.root.find(list_key_of(entity.type))->list()->at(entity.index);
}

const Value& entry_of(const Scene& scene, const EntityId& entity) {
    return scene.root.find(list_key_of(entity.type))->list()->at(entity.index);
}

std::string name_stem(const std::string& name) { return name.substr(0, name.find_last_not_of("0123456789") + 1); }

NameStock::NameStock(const Scene& scene) : taken_(top_level_words().begin(), top_level_words().end()) {
    taken_.insert(cause_words().begin(), cause_words().end());
    for (const std::string& name : names_in(scene)) take(name);
}

bool NameStock::take(std::string_view name) { return taken_.insert(fold(name)).second; }

std::string NameStock::take_like(std::string_view wanted) {
    std::string name(wanted);
    const std::string stem = name_stem(name);
    for (int number = 2; !take(name); ++number) name = stem + std::to_string(number);
    return name;
}

std::string unique_name(const Scene& scene, std::string_view wanted) { return NameStock(scene).take_like(wanted); }

EntityId add_entity(Scene& scene, EntityType type, Value entry) {
    Value& list = make_at(scene.root, {std::string(list_key_of(type))});
    if (list.list() == nullptr) list.data = Value::List{};
    list.list()->push_back(std::move(entry));
    return {type, static_cast<int>(list.list()->size()) - 1};
}

}  // namespace freebody
