// How each type crosses the bridge: as a `Value`, and under what TypeScript type.
#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "scene/value.hpp"

namespace freebody::web {

/// The named types that have been met.
class TypeScript {
public:
    /// Gives the name; or, with none, the definition. Throws if two types share a name.
    std::string declare(std::string_view name, const std::string& definition);
    std::string declarations() const;

private:
    std::map<std::string, std::string> named_;
};

/// Has `type`; `write` if it can be a result; and `read` if it can be an argument. A type with none does not compile.
template <class Type>
struct Wire;

template <class Type>
Value to_wire(Type&& item) {
    return Wire<std::decay_t<Type>>::write(std::forward<Type>(item));
}

template <class Type>
std::string type_of(TypeScript& script) {
    return Wire<std::decay_t<Type>>::type(script);
}

[[noreturn]] void refuse_argument(const Value& given);

template <class Type>
Type& held_in(Value& value) {
    Type* held = std::get_if<Type>(&value.data);
    if (held == nullptr) refuse_argument(value);
    return *held;
}

/// JSON has only finite numbers. An infinity becomes the largest, and NaN becomes 0.
double nearest_finite(double number);

template <>
struct Wire<void> {
    static std::string type(TypeScript& /*unused*/) { return "null"; }
};

template <>
struct Wire<bool> {
    static std::string type(TypeScript& /*unused*/) { return "boolean"; }
    static Value write(bool flag) { return {flag}; }
    static bool read(Value& value) { return held_in<bool>(value); }
};

template <class Number>
    requires std::is_arithmetic_v<Number>
struct Wire<Number> {
    static std::string type(TypeScript& /*unused*/) { return "number"; }
    static Value write(Number number) { return {nearest_finite(static_cast<double>(number))}; }

    /// An integer drops any fraction.
    static Number read(Value& value) {
        using Limits = std::numeric_limits<Number>;
        const double number = held_in<double>(value);
        if (number < static_cast<double>(Limits::lowest()) || number >= static_cast<double>(Limits::max()))
            refuse_argument(value);
        return static_cast<Number>(number);
    }
};

/// Bytes that are not UTF-8 reach the page as U+FFFD.
template <class Text>
    requires std::is_convertible_v<Text, std::string_view>
struct Wire<Text> {
    static std::string type(TypeScript& /*unused*/) { return "string"; }
    static Value write(Text text) { return {std::string(std::move(text))}; }
    static Text read(Value& value) { return std::move(held_in<std::string>(value)); }
};

/// A file's content, as an argument of its own.
struct Binary {
    std::string bytes;
};

template <>
struct Wire<Binary> {
    static std::string type(TypeScript& /*unused*/) { return "Uint8Array"; }
    static Binary read(Value& value) { return {std::move(held_in<std::string>(value))}; }
};

template <class Item>
struct Wire<std::optional<Item>> {
    static std::string type(TypeScript& script) { return type_of<Item>(script) + " | null"; }
    static Value write(std::optional<Item> item) { return item ? to_wire(std::move(*item)) : Value{}; }

    static std::optional<Item> read(Value& value) {
        if (std::holds_alternative<std::monostate>(value.data)) return std::nullopt;
        return Wire<Item>::read(value);
    }
};

template <class Item>
struct Wire<std::vector<Item>> {
    static std::string type(TypeScript& script) { return "Array<" + type_of<Item>(script) + ">"; }

    // NOLINTNEXTLINE(performance-unnecessary-value-param): some kinds of item give up their buffers
    static Value write(std::vector<Item> items) {
        Value::List list;
        list.reserve(items.size());
        for (Item& item : items) list.push_back(to_wire(std::move(item)));
        return {std::move(list)};
    }

    static std::vector<Item> read(Value& value) {
        std::vector<Item> items;
        for (Value& element : held_in<Value::List>(value)) items.push_back(Wire<Item>::read(element));
        return items;
    }
};

/// Its keys are texts, or all the values of an enum.
template <class Key, class Item>
struct Wire<std::map<Key, Item>> {
    static std::string type(TypeScript& script) {
        return "Record<" + type_of<Key>(script) + ", " + type_of<Item>(script) + ">";
    }

    static Value write(std::map<Key, Item> items) {
        Value::Object members;
        for (auto& [key, item] : items) members.push_back({*to_wire(key).text(), to_wire(std::move(item))});
        return {std::move(members)};
    }
};

/// Of named records or structs. Each gains a member `kind`, which holds its name.
template <class... Items>
struct Wire<std::variant<Items...>> {
    static std::string type(TypeScript& script) {
        return (... +
                ("\n    | ({ kind: \"" + std::string(Wire<Items>::name) + "\" } & " + type_of<Items>(script) + ")"));
    }

    static Value write(std::variant<Items...> either) {
        const auto tagged = []<class Item>(Item& item) {
            Value value = to_wire(std::move(item));
            value.set("kind", to_wire(Wire<Item>::name));
            return value;
        };
        return std::visit(tagged, either);
    }
};

/// A vector of what `convert` gives for each.
template <class Items, class Convert>
auto map_each(const Items& items, Convert convert) {
    std::vector<std::decay_t<decltype(convert(*items.begin()))>> converted;
    converted.reserve(items.size());
    for (const auto& item : items) converted.push_back(convert(item));
    return converted;
}

/// A variant of what `convert` gives for each alternative.
template <class... Items, class Convert>
auto map_variant(const std::variant<Items...>& either, Convert convert) {
    using Converted = std::variant<std::invoke_result_t<Convert, const Items&>...>;
    return std::visit([&](const auto& item) { return Converted(convert(item)); }, either);
}

}  // namespace freebody::web
