#include "scene/table/keys.hpp"

#include <deque>

#include "scene/file/json.hpp"

namespace freebody::keys {
namespace {

void add(Table& table, const Keys& keys) {
    for (const Key& key : keys) {
        if (find_property(table, key.property().key) == nullptr) table.properties.push_back(key.property());
    }
}

const Table* size_and_angle(bool is_velocity) {
    Keys keys{Key("size", "Size", Holds::number, "The vector's length.")};
    if (is_velocity) keys.push_back(Key("speed", "Speed", Holds::number, "Another word for `size`."));
    keys.push_back(number("angle", "Angle", dimensions::angle, {}, "In the x-y plane, from +x toward +y.").required());
    return table("vector", keys);
}

}  // namespace

Key& Key::fallback(const char* json) {
    property_.fallback = parse_json(json);
    return *this;
}

/// Tables point at each other, so each needs a place that stays.
Table* table(Text noun, const Keys& keys) {
    static std::deque<Table> all;
    all.push_back({noun});
    add(all.back(), keys);
    return &all.back();
}

/// The table itself has every key, for an object whose choice is missing or misspelt.
const Table* family(Text noun, const Keys& first, const std::vector<std::pair<Text, Keys>>& variants,
                    const Keys& last) {
    Table& all = *table(noun, first);
    all.chosen_by = all.properties.back().key;
    for (const auto& [word, own] : variants) {
        Table variant{word};
        for (const Keys* keys : {&first, &own, &last}) add(variant, *keys);
        all.variants.push_back(std::move(variant));
        add(all, own);
    }
    add(all, last);
    return &all;
}

Key number(Text key, Text label, const Dimension& dimension, const Range& range, Text help) {
    return Key(key, label, Holds::number, help).of(dimension, range);
}

Key flag(Text key, Text label, bool fallback, Text help) {
    return Key(key, label, Holds::flag, help).fallback(fallback ? "true" : "false");
}

Key direction(Text key, Text label, Text help) {
    return Key(key, label, Holds::vector, help).with(size_and_angle(false));
}

Key vector(Text key, Text label, const Dimension& dimension, Text help, Holds holds) {
    return Key(key, label, holds, help)
        .of(dimension)
        .with(size_and_angle(dimension == dimensions::speed))
        .fallback("[0, 0, 0]");
}

Key required_point(Text key, Text label, Text help) {
    return direction(key, label, help).of(dimensions::length).required();
}

Key position(Text help) { return vector("position", "Location", dimensions::length, help); }

Key rotation() {
    return Key("rotation", "Rotation", Holds::triple, "Turns about the fixed x, then y, then z axis.")
        .of(dimensions::angle)
        .fallback("[0, 0, 0]");
}

Key size(Text help) { return Key("size", "Size", Holds::triple, help).of(dimensions::length, positive); }

Key name() { return {"name", "Name", Holds::name, "Unique in the scene, whatever its letter case."}; }

Key body(Text help) { return Key("body", "Body", Holds::name, help).required(); }

Key parent() {
    return {"parent", "Parent", Holds::name,
            "A body or group in whose axes its place is given. It places, and never joins."};
}

Key mesh(Text help) { return Key("mesh", "Mesh", Holds::name, help).naming(Refers::other); }

Key friction() {
    const Table* both =
        table("friction",
              {number("static", "Static", dimensions::plain, not_negative, "Holds a pair that is not slipping.")
                   .otherwise("`kinetic`"),
               number("kinetic", "Kinetic", dimensions::plain, not_negative, "Acts while it slips; at most `static`.")
                   .otherwise("`static`")});
    return Key("friction", "Friction", Holds::friction, R"(One coefficient, or `{"static", "kinetic"}`.)")
        .of(dimensions::plain, not_negative)
        .with(both);
}

Key restitution() {
    return number("restitution", "Restitution", dimensions::plain, {0, 1}, "Speed of parting over speed of approach.");
}

Key rolling() {
    return number("rolling", "Rolling resistance", dimensions::plain, not_negative,
                  "A torque against rolling, of this times the radius and the normal force.")
        .otherwise("0");
}

Key stiffness(Text help) {
    return number("stiffness", "Stiffness", dimensions::stiffness, not_negative, help).required();
}

Key spot(Text key, Text label, Text help) {
    return vector(key, label, dimensions::plain, help).fallback("null").rare();
}

const Table* end_table() {
    return table(
        "end", {body("The body that it is fixed to."),
                vector("at", "At", dimensions::length, "In that body's own axes, from its center or its `spot`."),
                spot("spot", "Spot",
                     "From −1 to 1 across the body along each axis: `[1, 0]` is its right end, however it is sized.")});
}

Keys name_and_type() {
    return {name().otherwise("its type and a number"),
            Key("type", "Type", Holds::choice, "One of the types below.").required()};
}

Keys lifetime_and_parent() {
    const auto moment = [](Text key, Text label, Text help) {
        return Key(key, label, Holds::time_or_condition, help).of(dimensions::time, not_negative);
    };
    return {
        moment("from", "From", "It exists from this time, or from when a condition turns true: `ball touches cart`.")
            .fallback("0"),
        moment("until", "Until", "It is gone from this time, or from when a condition turns true: `bob.x > 0`.")
            .otherwise("never"),
        parent()};
}

}  // namespace freebody::keys
