// The tree that a scene is made of: what JSON can hold, with the order of keys kept.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace freebody {

struct Member;

struct Value {
    using List = std::vector<Value>;
    using Object = std::vector<Member>;

    std::variant<std::monostate, bool, double, std::string, List, Object> data;

    // Each is null if the value is of another sort.
    const bool* flag() const { return std::get_if<bool>(&data); }
    const double* number() const { return std::get_if<double>(&data); }
    const std::string* text() const { return std::get_if<std::string>(&data); }
    const List* list() const { return std::get_if<List>(&data); }
    List* list() { return std::get_if<List>(&data); }
    const Object* object() const { return std::get_if<Object>(&data); }
    Object* object() { return std::get_if<Object>(&data); }

    /// An object's member with exactly this key, or null.
    const Value* find(std::string_view key) const;
    Value* find(std::string_view key);

    /// A member's text; null if it is missing or no text.
    const std::string* text_at(std::string_view key) const;

    // A member's elements or members; none if it is missing or of another sort.
    const List& elements_at(std::string_view key) const;
    const Object& members_at(std::string_view key) const;

    /// Replaces a member or adds it at the end. A value that is not an object becomes one.
    Value& set(std::string_view key, Value value);
    void erase(std::string_view key);

    bool operator==(const Value& other) const;
};

struct Member {
    std::string key;
    Value value;
    bool operator==(const Member&) const = default;
};

}  // namespace freebody
