// The property table: every key of a scene, declared once. It drives reading, writing, messages and the manual.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/dimension.hpp"
#include "scene/value.hpp"

namespace freebody {

enum class Holds : std::uint8_t {
    flag,
    text,
    name,
    names,
    choice,  ///< the word of one of its table's variants
    word,    ///< one of its `words`
    color,
    number,
    number_in_time,  ///< may be a formula of `t`
    time_or_condition,
    whole_number,
    flag_or_number,
    number_or_vector,
    vector,
    vector_in_time,    ///< a vector whose values may be formulas of `t`
    vector_of_motion,  ///< or of the bodies' motion too
    numbers,           ///< a list of them
    triple,            ///< `[x, y, z]`, all three
    pair,              ///< `[x, z]`
    points,            ///< round an outline: each `[x, y]`, or an object with the keys of `table`
    holes,  ///< each a list of points whose objects have the keys of `inner`, or an object with those of `table`
    friction,
    seat,
    ends,
    formula,
    formulas,  ///< a list of them
    condition,
    section,  ///< an object with the keys of `table`
    list,     ///< a list of such objects
    scenes,   ///< a list of whole scenes, each in a format of its own
    named,    ///< an object whose keys are the user's names
};

struct Range {
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    bool excludes_min = false;
};

bool contains(const Range& range, double number);

/// `more than 0`, `from 0 to 1`; empty if it holds every number.
std::string in_words(const Range& range);

/// What the names in a key stand for, so that they can follow a renaming.
enum class Refers : std::uint8_t { entities, parameters, other };

struct Table;

struct Property {
    std::string_view key;
    std::string_view label;
    Holds holds = Holds::number;
    std::optional<Dimension> dimension;  ///< none where any dimension will do
    std::string unit;                    ///< of a plain number
    Range range;
    bool required = false;
    Value fallback;              ///< what holds if the key is absent; null if nothing does
    std::string_view otherwise;  ///< in words, where that depends on other keys
    const Table* table = nullptr;
    std::string_view help;
    std::vector<std::string_view> words;
    Refers refers = Refers::entities;
    bool rare = false;  ///< the editor keeps it under “More”
    const Table* inner = nullptr;
};

/// The keys of one sort of object, in the order in which they are written.
struct Table {
    std::string_view noun;  ///< what messages call it; a variant's is the word that chooses it
    std::vector<Property> properties;
    std::string_view chosen_by;   ///< the key that picks a variant
    std::vector<Table> variants;  ///< each with every key that it takes
};

const Table& scene_table();

const Property* find_property(const Table& table, std::string_view key);

/// The variant of `table` that an object chooses, or null.
const Table* variant_for(const Table& table, const Value& object);

/// The keys of an object that is, or is an element of, the value of `property`; null if it takes no object.
const Table* table_for(const Property& property, const Value& object);

/// What messages call the element `index` of a list: `body "ball"`, or `body 3` if it has no name.
std::string place_of(const Table& table, const Value& element, std::size_t index);

/// `body "ball", mass`.
std::string place_within(const std::string& place, std::string_view key);

}  // namespace freebody
