// The bridge's own types: a record that is put together on the spot, and a struct or an enum that is described once.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "web/wire.hpp"

namespace freebody::web {

/// A string literal as a template argument.
template <std::size_t size>
struct Literal {
    char letters[size]{};

    // NOLINTNEXTLINE(google-explicit-constructor): a template argument is converted implicitly
    constexpr Literal(const char (&text)[size]) {
        for (std::size_t i = 0; i < size; ++i) letters[i] = text[i];
    }
};

template <Literal key, class Type>
struct Keyed {
    static std::string line(TypeScript& script) {
        return "\n  " + std::string(key.letters) + ": " + type_of<Type>(script) + ";";
    }
};

/// `Record<"Tab">().with<"id">(info.id).with<"title">(info.title)`: its type lists its members, so a function that
/// returns one has declared it. With no name it is spelt out wherever it is used.
template <Literal name = "", class... Members>
struct Record {
    Value::Object members;

    template <Literal key, class Type>
    auto with(Type&& item) && {
        members.push_back({key.letters, to_wire(std::forward<Type>(item))});
        return Record<name, Members..., Keyed<key, std::decay_t<Type>>>{std::move(members)};
    }
};

template <Literal called, class... Members>
struct Wire<Record<called, Members...>> {
    static constexpr std::string_view name = called.letters;

    static std::string type(TypeScript& script) {
        return script.declare(name, (std::string("{") + ... + Members::line(script)) + "\n}");
    }

    static Value write(Record<called, Members...> record) { return {std::move(record.members)}; }
};

/// `Timeline::Mark` is `Mark`.
constexpr std::string_view unqualified(std::string_view name) { return name.substr(name.rfind(':') + 1); }

/// `min_width` is `minWidth`.
std::string camel_case(std::string_view name);

template <class Struct>
struct StructWire {
    static std::string type(TypeScript& script) {
        std::string lines;
        Wire<Struct>::each([&]<class Type>(std::string_view key, Type Struct::* /*unused*/) {
            lines += "\n  " + camel_case(key) + ": " + type_of<Type>(script) + ";";
        });
        return script.declare(Wire<Struct>::name, "{" + lines + "\n}");
    }

    static Value write(const Struct& item) {
        Value::Object members;
        Wire<Struct>::each([&](std::string_view key, auto member) {
            members.push_back({camel_case(key), to_wire(item.*member)});
        });
        return {std::move(members)};
    }

    static Struct read(Value& value) {
        Struct item{};
        Wire<Struct>::each([&]<class Type>(std::string_view key, Type Struct::*member) {
            Value* given = value.find(camel_case(key));
            if (given == nullptr) refuse_argument(value);
            item.*member = Wire<Type>::read(*given);
        });
        return item;
    }
};

template <class Enum>
struct EnumWire {
    static std::string type(TypeScript& script) {
        std::string words;
        for (const Enum each : Wire<Enum>::values) words += "\n  | \"" + *write(each).text() + '"';
        return script.declare(Wire<Enum>::name, words);
    }

    static Value write(Enum value) { return {camel_case(Wire<Enum>::word(value))}; }

    static Enum read(Value& value) {
        for (const Enum each : Wire<Enum>::values) {
            if (write(each) == value) return each;
        }
        refuse_argument(value);
    }
};

}  // namespace freebody::web

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names

/// Within freebody::web: the members of a plain struct that cross the bridge.
#define FREEBODY_STRUCT(Type, ...)                                                        \
    template <>                                                                           \
    struct Wire<Type> : StructWire<Type> {                                                \
        static constexpr std::string_view name = unqualified(#Type);                      \
        static void each(auto visit) { FREEBODY_EACH(FREEBODY_VISIT, Type, __VA_ARGS__) } \
    }

/// Within freebody::web: all the values of an enum. The switch does not compile if one is left out.
#define FREEBODY_ENUM(Type, ...)                                                          \
    template <>                                                                           \
    struct Wire<Type> : EnumWire<Type> {                                                  \
        static constexpr std::string_view name = unqualified(#Type);                      \
        static constexpr Type values[]{FREEBODY_EACH(FREEBODY_VALUE, Type, __VA_ARGS__)}; \
        static std::string_view word(Type value) {                                        \
            switch (value) { FREEBODY_EACH(FREEBODY_CASE, Type, __VA_ARGS__) }            \
            return {};                                                                    \
        }                                                                                 \
    }

#define FREEBODY_VISIT(Type, member) visit(#member, &Type::member);
#define FREEBODY_VALUE(Type, value) Type::value,
#define FREEBODY_CASE(Type, value) \
    case Type::value:              \
        return #value;

// `macro(Type, x)` for each of up to 40 arguments, after David Mazières, "Recursive macros with C++20 __VA_OPT__".
#define FREEBODY_EACH(...) FREEBODY_SCAN(FREEBODY_SCAN(FREEBODY_SCAN(FREEBODY_SCAN(FREEBODY_STEP(__VA_ARGS__, )))))
#define FREEBODY_STEP(macro, Type, first, ...) \
    macro(Type, first) __VA_OPT__(FREEBODY_AGAIN FREEBODY_PARENTHESES(macro, Type, __VA_ARGS__))
#define FREEBODY_AGAIN() FREEBODY_STEP
#define FREEBODY_PARENTHESES ()
#define FREEBODY_SCAN(...) FREEBODY_SCAN3(FREEBODY_SCAN3(FREEBODY_SCAN3(__VA_ARGS__)))
#define FREEBODY_SCAN3(...) FREEBODY_SCAN1(FREEBODY_SCAN1(FREEBODY_SCAN1(__VA_ARGS__)))
#define FREEBODY_SCAN1(...) __VA_ARGS__

// NOLINTEND(bugprone-macro-parentheses)
