// The words in which the property table is declared. Each file beside this one declares a section of a scene.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "scene/properties.hpp"

namespace freebody::keys {

using Text = std::string_view;

inline constexpr Range positive{.min = 0, .excludes_min = true};
inline constexpr Range not_negative{.min = 0};

/// A property as it is being declared.
class Key {
public:
    Key(Text key, Text label, Holds holds, Text help)
        : property_{.key = key, .label = label, .holds = holds, .help = help} {}

    Key& of(const Dimension& dimension, const Range& range = {}) {
        property_.dimension = dimension;
        property_.unit = dimension == dimensions::angle    ? "°"
                         : dimension == dimensions::energy ? "N·m"
                                                           : si_unit(dimension);
        property_.range = range;
        return *this;
    }
    /// How a plain number's unit is written, where that is not its dimension's usual way.
    Key& in(Text unit) {
        property_.unit = unit;
        return *this;
    }
    Key& required() {
        property_.required = true;
        return *this;
    }
    Key& fallback(const char* json);
    Key& among(std::vector<Text> words) {
        property_.words = std::move(words);
        return *this;
    }
    Key& naming(Refers refers) {
        property_.refers = refers;
        return *this;
    }
    Key& rare() {
        property_.rare = true;
        return *this;
    }
    Key& otherwise(Text words) {
        property_.otherwise = words;
        return *this;
    }
    Key& with(const Table* table) {
        property_.table = table;
        return *this;
    }
    Key& within(const Table* inner) {
        property_.inner = inner;
        return *this;
    }
    const Property& property() const { return property_; }

private:
    Property property_;
};

using Keys = std::vector<Key>;

Table* table(Text noun, const Keys& keys);

/// Each variant has `first`, its own keys, then `last`. The last of `first` chooses the variant.
const Table* family(Text noun, const Keys& first, const std::vector<std::pair<Text, Keys>>& variants, const Keys& last);

Key number(Text key, Text label, const Dimension& dimension, const Range& range, Text help);
Key flag(Text key, Text label, bool fallback, Text help);
Key direction(Text key, Text label, Text help);
Key vector(Text key, Text label, const Dimension& dimension, Text help, Holds holds = Holds::vector);
Key required_point(Text key, Text label, Text help);

// Keys that several sections have.
Key position(Text help);
Key rotation();
Key size(Text help);
Key name();
Key body(Text help);
Key parent();
Key spot(Text key, Text label, Text help);
Key mesh(Text help);
Key friction();
Key restitution();
Key rolling();
Key stiffness(Text help);
const Table* end_table();
Keys name_and_type();
Keys lifetime_and_parent();

const Table* parameter_table();
const Table* world_table();
const Table* view_table();
const Table* group_table();
const Table* body_table();
const Table* contact_table();
const Table* link_table();
const Table* effector_table();
const Table* scenery_table();
const Table* weather_table();
const Table* mesh_table();
const Table* measure_table();
const Table* instrument_table();
const Table* graph_table();
const Table* sweep_table();
const Table* lesson_table();
const Table* question_table();
const Table* assignment_table();
const Table* puzzle_table();
const Table* stage_table();
const Table* arc_table();

}  // namespace freebody::keys
