#include "scene/path.hpp"

#include <algorithm>
#include <utility>

namespace freebody {

Path operator/(Path path, Path::value_type step) {
    path.push_back(std::move(step));
    return path;
}

Path path_of(const EntityId& entity) { return {std::string(list_key_of(entity.type)), entity.index}; }

const Value* find_at(const Value& root, const Path& path) {
    const Value* value = &root;
    for (const auto& step : path) {
        if (const auto* key = std::get_if<std::string>(&step)) {
            value = value->find(*key);
        } else {
            const Value::List* list = value->list();
            const int index = std::get<int>(step);
            value = list != nullptr && index < std::ssize(*list) ? &(*list)[index] : nullptr;
        }
        if (value == nullptr) return nullptr;
    }
    return value;
}

Value& make_at(Value& root, const Path& path) {
    Value* value = &root;
    for (const auto& step : path) {
        if (const auto* key = std::get_if<std::string>(&step)) {
            Value* member = value->find(*key);
            value = member != nullptr ? member : &value->set(*key, {});
            continue;
        }
        if (value->list() == nullptr) value->data = Value::List{};
        Value::List& list = *value->list();
        const auto index = static_cast<std::size_t>(std::get<int>(step));
        list.resize(std::max(list.size(), index + 1));
        value = &list[index];
    }
    return *value;
}

void erase_at(Value& root, const Path& path) {
    if (path.empty() || find_at(root, path) == nullptr) return;
    const Path outer(path.begin(), path.end() - 1);
    Value& holder = make_at(root, outer);
    if (const auto* key = std::get_if<std::string>(&path.back())) {
        holder.erase(*key);
    } else {
        holder.list()->erase(holder.list()->begin() + std::get<int>(path.back()));
    }
    const bool empty = holder.list() != nullptr ? holder.list()->empty() : holder.object()->empty();
    if (empty && !outer.empty() && std::holds_alternative<std::string>(outer.back())) erase_at(root, outer);
}

}  // namespace freebody
