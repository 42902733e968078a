#include "scene/properties.hpp"

#include <cmath>

#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Keys may still be as they were typed.
const Value* find_loosely(const Value& object, std::string_view key) {
    if (const Value* exact = object.find(key)) return exact;
    if (const Value::Object* members = object.object()) {
        for (const Member& member : *members) {
            if (fold(member.key) == key) return &member.value;
        }
    }
    return nullptr;
}

const std::string* find_text_loosely(const Value& object, std::string_view key) {
    const Value* value = find_loosely(object, key);
    return value == nullptr ? nullptr : value->text();
}

}  // namespace

bool contains(const Range& range, double number) {
    return (range.excludes_min ? number > range.min : number >= range.min) && number <= range.max;
}

std::string in_words(const Range& range) {
    if (!std::isfinite(range.min)) return "";
    const std::string min = format_number(range.min);
    if (std::isfinite(range.max)) return "from " + min + " to " + format_number(range.max);
    if (range.excludes_min) return range.min == 0 ? "positive" : "more than " + min;
    return min + " or more";
}

const Property* find_property(const Table& table, std::string_view key) {
    for (const Property& property : table.properties) {
        if (property.key == key) return &property;
    }
    return nullptr;
}

const Table* variant_for(const Table& table, const Value& object) {
    const std::string* word = table.variants.empty() ? nullptr : find_text_loosely(object, table.chosen_by);
    if (word == nullptr) return nullptr;
    const std::string folded = fold(*word);
    for (const Table& variant : table.variants) {
        if (variant.noun == folded) return &variant;
    }
    return nullptr;
}

const Table* table_for(const Property& property, const Value& object) {
    if (property.table == nullptr) return nullptr;
    if (property.holds == Holds::holes &&
        (find_loosely(object, "to") != nullptr || find_loosely(object, "arc") != nullptr))
        return property.inner;
    const bool is_fixed_point = property.holds == Holds::ends && find_loosely(object, "body") == nullptr &&
                                (find_loosely(object, "size") != nullptr || find_loosely(object, "angle") != nullptr);
    if (is_fixed_point) return find_property(*property.table, "at")->table;
    const Table* variant = variant_for(*property.table, object);
    return variant != nullptr ? variant : property.table;
}

std::string place_of(const Table& table, const Value& element, std::size_t index) {
    const std::string* name = find_text_loosely(element, "name");
    const bool named = name != nullptr && !trim(*name).empty();
    std::string place = std::string(table.noun) + " " + (named ? in_quotes(*name) : std::to_string(index + 1));
    const Value* between = find_loosely(element, "between");
    const Value::List* pair = between == nullptr ? nullptr : between->list();
    if (pair != nullptr && pair->size() == 2 && pair->front().text() != nullptr && pair->back().text() != nullptr) {
        place += " (" + in_quotes(*pair->front().text()) + " and " + in_quotes(*pair->back().text()) + ")";
    }
    return place;
}

std::string place_within(const std::string& place, std::string_view key) {
    if (key.empty()) return place;
    return place.empty() ? std::string(key) : place + ", " + std::string(key);
}

}  // namespace freebody
