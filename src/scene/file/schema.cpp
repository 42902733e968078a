#include "scene/file/schema.hpp"

#include <cmath>
#include <utility>

#include "scene/file/json.hpp"
#include "scene/properties.hpp"
#include "scene/scene.hpp"

namespace freebody {
namespace {

using List = Value::List;
using Object = Value::Object;

Value word(std::string_view text) { return {std::string(text)}; }
Value of_type(std::string_view type) { return {Object{{"type", word(type)}}}; }
Value any_of(List choices) { return {Object{{"anyOf", {std::move(choices)}}}}; }

Value with(Value schema, std::string_view key, Value value) {
    schema.set(key, std::move(value));
    return schema;
}

Value list_of(Value item) { return with(of_type("array"), "items", std::move(item)); }

Value list_of(Value item, double min, double max) {
    return with(with(list_of(std::move(item)), "minItems", {min}), "maxItems", {max});
}

Value one_of(const std::vector<std::string_view>& words) {
    List all;
    for (const std::string_view each : words) all.push_back(word(each));
    return {Object{{"enum", {std::move(all)}}}};
}

/// A number, or a text with a quantity or a formula.
Value quantity() { return {Object{{"type", {List{word("number"), word("string")}}}}}; }

Value quantity_for(const Property& property) {
    Value schema = quantity();
    if (property.dimension == dimensions::angle) return schema;  // its range is in radians, and a plain one in degrees
    const Range& range = property.range;
    if (std::isfinite(range.min)) schema.set(range.excludes_min ? "exclusiveMinimum" : "minimum", {range.min});
    if (std::isfinite(range.max)) schema.set("maximum", {range.max});
    return schema;
}

Value object_for(const Table& table);

Value vector_for(const Property& property) {
    const Value components = list_of(quantity(), 2, 3);
    return property.table == nullptr ? components : any_of({components, object_for(*property.table)});
}

Value named_for(const Property& property) {
    const Value entry = property.table == nullptr ? quantity() : any_of({object_for(*property.table), quantity()});
    return with(of_type("object"), "additionalProperties", entry);
}

Value place_for(const Property& property) {
    return any_of({of_type("string"), list_of(quantity(), 2, 3), object_for(*property.table)});
}

Value points_for(const Table& arc) { return list_of(any_of({list_of(quantity(), 2, 3), object_for(arc)})); }

Value value_for(const Property& property, const Table& table) {
    switch (property.holds) {
        case Holds::flag:
            return of_type("boolean");
        case Holds::text:
        case Holds::name:
        case Holds::color:
        case Holds::condition:
            return of_type("string");
        case Holds::names:
        case Holds::formulas:
            return any_of({list_of(of_type("string")), of_type("string")});
        case Holds::choice:
            return one_of({table.noun});
        case Holds::word:
            return one_of(property.words);
        case Holds::number:
        case Holds::number_in_time:
        case Holds::time_or_condition:
        case Holds::whole_number:
        case Holds::formula:
            return quantity_for(property);
        case Holds::flag_or_number:
            return any_of({of_type("boolean"), quantity_for(property)});
        case Holds::number_or_vector:
            return any_of({quantity_for(property), vector_for(property)});
        case Holds::vector:
        case Holds::vector_in_time:
        case Holds::vector_of_motion:
            return vector_for(property);
        case Holds::numbers:
            return list_of(quantity_for(property));
        case Holds::triple:
            return list_of(quantity_for(property), 3, 3);
        case Holds::pair:
            return list_of(quantity_for(property), 2, 2);
        case Holds::points:
            return points_for(*property.table);
        case Holds::holes:
            return list_of(any_of({points_for(*property.inner), object_for(*property.table)}));
        case Holds::friction:
            return any_of({quantity_for(property), object_for(*property.table)});
        case Holds::seat:
            return place_for(property);
        case Holds::ends:
            return list_of(place_for(property));
        case Holds::section:
            return object_for(*property.table);
        case Holds::list:
            return list_of(object_for(*property.table));
        case Holds::scenes:
            return list_of(of_type("object"));
        case Holds::named:
            return named_for(property);
    }
    return {Object{}};
}

Value object_for(const Table& table) {
    if (!table.variants.empty()) {
        List variants;
        for (const Table& variant : table.variants) variants.push_back(object_for(variant));
        return any_of(std::move(variants));
    }
    Object keys;
    List required;
    for (const Property& property : table.properties) {
        const std::string unit = property.unit.empty() ? "" : " A plain number is in " + property.unit + ".";
        Value key = with(value_for(property, table), "description", {std::string(property.help) + unit});
        if (property.fallback != Value{}) key.set("default", property.fallback);
        keys.push_back({std::string(property.key), std::move(key)});
        if (property.required) required.push_back(word(property.key));
    }
    Value schema{Object{{"title", word(table.noun)},
                        {"type", word("object")},
                        {"properties", {std::move(keys)}},
                        {"required", {std::move(required)}},
                        {"additionalProperties", {false}}}};
    const bool needs_mass = find_property(table, "active") != nullptr && table.noun != "ground" &&
                            table.noun != "track" && table.noun != "lathe" && table.noun != "point";
    if (needs_mass) {
        schema.set("if", parse_json(R"({"properties": {"active": {"const": false}}, "required": ["active"]})"));
        schema.set("else", parse_json(R"({"properties": {"mass": {"exclusiveMinimum": 0}}})"));
    }
    return schema;
}

}  // namespace

std::string scene_schema() {
    Value schema = object_for(scene_table());
    schema.find("properties")->find("freebody")->set("const", {format_version});
    schema.object()->insert(schema.object()->begin(), {"$schema", word("http://json-schema.org/draft-07/schema#")});
    return json_line(with(schema, "title", word("Freebody scene"))) + "\n";
}

}  // namespace freebody
