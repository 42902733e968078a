#include "scene/edit/things.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>

#include "scene/edit/path.hpp"
#include "scene/formula/vocabulary.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {

Scene empty_scene() { return {Value{Value::Object{{"freebody", Value{1.0}}}}}; }

Value& entry_of(Scene& scene, const Thing& thing) {
    return scene.root.find(list_key_of(thing.sort))->list()->at(thing.index);
}

const Value& entry_of(const Scene& scene, const Thing& thing) {
    return scene.root.find(list_key_of(thing.sort))->list()->at(thing.index);
}

std::string unique_name(const Scene& scene, std::string_view wanted) {
    std::unordered_set<std::string> taken(top_level_words().begin(), top_level_words().end());
    taken.insert(cause_words().begin(), cause_words().end());
    for (const Thing::Sort sort : all_sorts) {
        const Value* list = scene.root.find(list_key_of(sort));
        if (list == nullptr || list->list() == nullptr) continue;
        for (const Value& entry : *list->list()) {
            const Value* name = entry.find("name");
            if (name != nullptr && name->text() != nullptr) taken.insert(fold(trim(*name->text())));
        }
    }
    std::string name(wanted);
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    for (int number = 2; taken.contains(fold(name)); ++number) name = stem + std::to_string(number);
    return name;
}

Thing add_thing(Scene& scene, Thing::Sort sort, Value entry) {
    Value& list = make_at(scene.root, {std::string(list_key_of(sort))});
    if (list.list() == nullptr) list.data = Value::List{};
    list.list()->push_back(std::move(entry));
    return {sort, static_cast<int>(list.list()->size()) - 1};
}

double tidied(double number) { return parse_number(format_rounded(number, 12)).value_or(number); }

Value value_of(const Vec3& vector) {
    const double speck = 1e-13 * std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
    Value::List parts;
    for (int axis = 0; axis < 3; ++axis)
        parts.push_back({std::abs(vector[axis]) <= speck ? 0.0 : tidied(vector[axis])});
    return {parts};
}

}  // namespace freebody
