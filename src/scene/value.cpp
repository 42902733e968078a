#include "scene/value.hpp"

#include <algorithm>
#include <utility>

namespace freebody {
namespace {

template <class Tree>
Tree* find_in(Tree& tree, std::string_view key) {
    if (auto* members = tree.object()) {
        for (auto& member : *members) {
            if (member.key == key) return &member.value;
        }
    }
    return nullptr;
}

}  // namespace

const Value* Value::find(std::string_view key) const { return find_in(*this, key); }

Value* Value::find(std::string_view key) { return find_in(*this, key); }

const std::string* Value::text_at(std::string_view key) const {
    const Value* member = find(key);
    return member != nullptr ? member->text() : nullptr;
}

const Value::List& Value::elements_at(std::string_view key) const {
    static const List none;
    const Value* member = find(key);
    return member != nullptr && member->list() != nullptr ? *member->list() : none;
}

const Value::Object& Value::members_at(std::string_view key) const {
    static const Object none;
    const Value* member = find(key);
    return member != nullptr && member->object() != nullptr ? *member->object() : none;
}

Value& Value::set(std::string_view key, Value value) {
    if (Value* old = find(key)) return *old = std::move(value);
    if (object() == nullptr) data = Object{};
    object()->push_back({std::string(key), std::move(value)});
    return object()->back().value;
}

void Value::erase(std::string_view key) {
    if (Object* members = object()) std::erase_if(*members, [&](const Member& member) { return member.key == key; });
}

bool Value::operator==(const Value& other) const { return data == other.data; }

}  // namespace freebody
