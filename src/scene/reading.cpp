// Readings and their names, both ways.
#include "scene/reading.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "scene/formula/vocabulary.hpp"
#include "scene/part_types.hpp"
#include "scene/text.hpp"
#include "scene/weather.hpp"

namespace freebody {
namespace {

using Rows = std::vector<ReadingRow>;

constexpr std::string_view axes = "xyz";

/// Causes that came after names were free to take their words.
constexpr std::array<std::pair<std::string_view, Cause>, 2> unreserved_causes{
    {{"drive", Cause::drive}, {"buoyancy", Cause::buoyancy}}};

bool takes(const ReadingRow& row, ReadingRow::Takes part) { return (row.takes & part) != 0; }

/// It is spelt in parts: `WORD.CAUSE.about.POINT.AXIS`.
bool is_compound(const ReadingRow& row) { return takes(row, ReadingRow::cause) || takes(row, ReadingRow::pivot); }

/// The index of a cause's word: `net` first, then in the order of Cause.
std::size_t word_index(const std::optional<Cause>& cause) { return cause ? 1 + static_cast<std::size_t>(*cause) : 0; }

std::string joined(std::span<const Word> path) {
    std::string text;
    for (const Word& word : path) text += word.text + ".";
    if (!text.empty()) text.pop_back();
    return text;
}

/// Takes the longest name that the path starts with and that leaves `spare` words: a name may itself hold dots.
std::optional<EntityId> take_entity(const Vocabulary& words, std::span<const Word>& path, std::size_t spare) {
    for (std::size_t count = path.size() - std::min(spare, path.size()); count > 0; --count) {
        if (count > 1 && path[0].quoted) continue;
        if (const std::optional<EntityId> entity = find_entity(words, joined(path.first(count)))) {
            path = path.subspan(count);
            return entity;
        }
    }
    return std::nullopt;
}

std::optional<int> axis_of(std::span<const Word> path) {
    if (path.size() != 1 || path[0].quoted) return std::nullopt;
    const std::string word = fold(path[0].text);
    if (word.size() != 1 || axes.find(word) == std::string_view::npos) return std::nullopt;
    return static_cast<int>(axes.find(word));
}

/// A section's reading ends in its number, from 1.
Reading section_reading(const ReadingRow& row, int pipe, int sections, const std::string& name,
                        const std::string& whose) {
    for (int i = 0; i < sections; ++i) {
        if (fold(name) == row.name + std::to_string(i + 1))
            return {.quantity = row.quantity, .subject = pipe, .source = i};
    }
    throw BadInput(whose + " no reading called " + in_quotes(name) + "; write a number after " + in_quotes(row.name) +
                   ", from 1 to " + std::to_string(sections));
}

Reading listed_reading(const Rows& rows, int subject, std::span<const Word> path, const std::string& whose,
                       int sections = 0) {
    const std::string name = fold(joined(path));
    std::vector<std::string> candidates;
    for (const ReadingRow& row : rows) {
        if (takes(row, ReadingRow::number)) {
            if (name.starts_with(row.name)) return section_reading(row, subject, sections, joined(path), whose);
        } else if (is_compound(row)) {
            candidates.push_back(row.name + (takes(row, ReadingRow::cause)  ? ".net"
                                             : takes(row, ReadingRow::size) ? ".z"
                                                                            : ""));
        } else if (takes(row, ReadingRow::axis)) {
            for (int axis = 0; axis < 3; ++axis) {
                if (candidates.emplace_back(row.name + axes[axis]) == name) return {row.quantity, subject, axis};
            }
        } else if (candidates.emplace_back(row.name) == name) {
            return {row.quantity, subject};
        }
    }
    const bool means_spin = (name == "spin" || name == "omega") &&
                            std::find(candidates.begin(), candidates.end(), "wz") != candidates.end();
    throw BadInput(whose + " no reading called " + in_quotes(joined(path)) +
                   (means_spin ? "; its spin about z is " + in_quotes("wz") : did_you_mean(name, candidates)));
}

void take_cause(const Vocabulary& words, const std::string& family, std::span<const Word>& path, Reading& reading) {
    const std::vector<std::string>& causes = cause_words();
    const std::string word = path[0].text;
    if (const auto found = std::find(causes.begin(), causes.end(), fold(word)); found != causes.end()) {
        if (found != causes.begin()) reading.cause = static_cast<Cause>(found - causes.begin() - 1);
        path = path.subspan(1);
        return;
    }
    const std::optional<EntityId> source = take_entity(words, path, 0);
    // A link or an effector may be called so too, and then has the word.
    for (const auto& [own_word, cause] : unreserved_causes) {
        if (fold(word) != own_word ||
            (source && (source->type == EntityType::link || source->type == EntityType::effector)))
            continue;
        if (!source) path = path.subspan(1);
        reading.cause = cause;
        return;
    }
    if (source && source->type == EntityType::body) {
        throw BadInput("a body is not a cause of force; write " + family + ".normal." + word + " or " + family +
                       ".friction." + word);
    }
    if (!source || source->type == EntityType::group || source->type == EntityType::scenery) {
        throw BadInput("there is no cause of force, link or effector called " + in_quotes(word) +
                       suggestion(words, word, {causes, words.names.links, words.names.effectors}));
    }
    reading.cause = source->type == EntityType::link ? Cause::link : Cause::effector;
    reading.source = source->index;
}

bool starts_pivot(const ReadingRow& family, std::span<const Word> path) {
    return takes(family, ReadingRow::pivot) && !path.empty() && !path[0].quoted && fold(path[0].text) == "about";
}

void take_other_body(const Vocabulary& words, std::span<const Word>& path, Reading& reading) {
    std::span<const Word> rest = path;
    const std::size_t used = take_entity(words, rest, 0) ? path.size() - rest.size() : 1;
    reading.source = body_called(words, joined(path.first(used)));
    if (reading.source == reading.subject) throw BadInput("a body does not touch itself");
    path = path.subspan(used);
}

/// `path` is what follows `about`.
Pivot take_pivot(const Vocabulary& words, std::span<const Word>& path) {
    if (path.empty()) throw BadInput("'about' needs a body, a hinge or 'origin' after it");
    const std::string word = path[0].text;
    const std::optional<EntityId> entity = take_entity(words, path, 0);
    if (entity && entity->type == EntityType::body) return {Pivot::At::body, entity->index};
    if (entity && entity->type == EntityType::link && words.link_types[entity->index] == "hinge")
        return {Pivot::At::hinge, entity->index};
    if (entity) throw BadInput(in_quotes(word) + " is no point; take it about a body, a hinge or 'origin'");
    const std::vector<std::string> origin{"origin"};
    if (fold(word) != origin[0]) {
        throw BadInput("there is no body or hinge called " + in_quotes(word) +
                       suggestion(words, word, {origin, words.names.bodies, words.names.links}));
    }
    path = path.subspan(1);
    return {Pivot::At::origin};
}

/// `path` is what follows the family's word.
Reading family_reading(const Vocabulary& words, const ReadingRow& family, int body, std::span<const Word> path) {
    const std::string& word = family.name;
    const std::string& noun = family.noun;
    Reading reading{family.quantity, body};
    if (takes(family, ReadingRow::cause)) {
        if (path.empty() || (axis_of(path) && !find_entity(words, path[0].text))) {
            throw BadInput(noun + " is read by its cause, as in " + word + ".net, " + word + ".weight or " + word +
                           (takes(family, ReadingRow::size) ? ".normal.x" : ".friction"));
        }
        take_cause(words, word, path, reading);
    }
    const bool of_contact = reading.cause == Cause::normal || reading.cause == Cause::friction;
    if (of_contact && !path.empty() && !(takes(family, ReadingRow::size) && axis_of(path)) &&
        !starts_pivot(family, path)) {
        if (!axis_of(path) || find_entity(words, path[0].text)) take_other_body(words, path, reading);
    }
    if (starts_pivot(family, path)) {
        path = path.subspan(1);
        reading.about = take_pivot(words, path);
    }
    if (path.empty()) return reading;
    if (!takes(family, ReadingRow::size))
        throw BadInput(noun + " has no components; leave out " + in_quotes(joined(path)));
    const std::optional<int> axis = axis_of(path);
    if (!axis) throw BadInput(noun + " has no component called " + in_quotes(joined(path)) + "; use x, y or z");
    reading.axis = *axis;
    return reading;
}

Reading body_reading(const Vocabulary& words, int body, std::span<const Word> path, const std::string& whose) {
    const Rows& rows = body_readings();
    const auto family = std::find_if(rows.begin(), rows.end(), [&](const ReadingRow& row) {
        return is_compound(row) && fold(path[0].text) == fold(row.name);
    });
    const Reading reading = family != rows.end() ? family_reading(words, *family, body, path.subspan(1))
                                                 : listed_reading(rows, body, path, whose + " has");
    const bool needs_mass = dimension_of(reading).mass != 0 && reading.quantity != Quantity::liquid_pressure;
    if (needs_mass && words.body_lacks_mass[body]) {
        throw BadInput(whose + R"( has a "motion" but no "mass", which its forces, momentum and energy need; )" +
                       "give it a mass, or 0");
    }
    return reading;
}

Reading sky_reading(const Vocabulary& words, std::span<const Word> path) {
    if (!words.has_weather) throw BadInput("sky readings need a scene with weather");
    const std::vector<std::string> names(sky_reading_words.begin(), sky_reading_words.end());
    const auto found = std::find(names.begin(), names.end(), fold(joined(path)));
    if (found != names.end()) return {Quantity::sky, static_cast<int>(found - names.begin())};
    if (path.empty()) throw BadInput("'sky' needs a reading after it, as in 'sky.clouds'");
    throw BadInput("the sky has no reading called " + in_quotes(joined(path)) + did_you_mean(joined(path), names));
}

Reading scene_reading(const Vocabulary& words, std::span<const Word> path) {
    const std::string& first = path[0].text;
    const std::vector<std::string>& top = top_level_words();
    if (fold(first) == "sky") return sky_reading(words, path.subspan(1));
    if (first != "T" && std::find(top.begin(), top.end(), fold(first)) != top.end()) {
        return listed_reading(scene_readings(), -1, path, "there is");
    }
    if (path.size() > 1) {
        throw BadInput("there is no body or link called " + in_quotes(first) +
                       suggestion(words, first, {words.names.bodies, words.names.links, top}));
    }
    if (const std::optional<EntityId> entity = find_entity(words, first)) {
        throw BadInput(in_quotes(first) + " needs a reading after it, as in " +
                       in_quotes(first + (entity->type == EntityType::link ? ".tension" : ".x")));
    }
    if (axis_of(path) && !words.names.bodies.empty()) {
        throw BadInput(in_quotes(first) + " needs a body's name before it, as in " +
                       in_quotes(words.names.bodies.back() + "." + first));
    }
    throw BadInput("there is no parameter or reading called " + in_quotes(first) +
                   suggestion(words, first, {parameter_names(words), top, words.names.bodies}));
}

std::string cause_name(const Names& names, const Reading& reading) {
    for (const auto& [word, cause] : unreserved_causes) {
        if (reading.cause == cause) return std::string(word);
    }
    if (reading.cause == Cause::link) return names.links.at(reading.source);
    if (reading.cause == Cause::effector) return names.effectors.at(reading.source);
    const std::string& word = cause_words().at(word_index(reading.cause));
    return reading.source < 0 ? word : word + "." + names.bodies.at(reading.source);
}

std::string pivot_name(const Names& names, const Pivot& pivot) {
    if (pivot.at == Pivot::At::origin) return "origin";
    return (pivot.at == Pivot::At::body ? names.bodies : names.links).at(pivot.index);
}

std::string family_name(const Names& names, const ReadingRow& family, const Reading& reading) {
    std::string name = names.bodies.at(reading.subject) + "." + family.name;
    if (takes(family, ReadingRow::cause)) name += "." + cause_name(names, reading);
    if (reading.about != Pivot{}) name += ".about." + pivot_name(names, reading.about);
    return reading.axis == no_axis ? name : name + "." + axes[reading.axis];
}

/// Those of a link's or an effector's type; none if that is not known.
template <class Type>
const Rows& readings_of(const std::vector<Type>& types, std::string_view word) {
    static const Rows none;
    const Type* type = type_called(types, word);
    return type != nullptr ? type->readings : none;
}

/// Of the rows that may spell a reading, the one that takes an axis just if it has one.
const ReadingRow& row_for(const Reading& reading) {
    for (const ReadingRow& row : body_readings()) {
        if (row.quantity == reading.quantity && takes(row, ReadingRow::axis) == (reading.axis != no_axis)) return row;
    }
    return row_of(reading.quantity);
}

}  // namespace

const std::vector<std::string>& top_level_words() {
    static const std::vector<std::string> all{"t",     "momentum", "angular_momentum", "com", "collisions", "energy",
                                              "exact", "sky"};
    return all;
}

const std::vector<std::string>& cause_words() {
    static const std::vector<std::string> all{"net", "weight", "normal", "friction", "drag", "gravitation"};
    return all;
}

Reading reading_called(const Vocabulary& words, std::span<const Word> path) {
    const std::span<const Word> whole = path;
    const std::optional<EntityId> entity = take_entity(words, path, 1);
    if (!entity) return scene_reading(words, path);
    const std::string name = joined(whole.first(whole.size() - path.size()));
    const std::string whose = "the " + noun_of(entity->type) + " " + in_quotes(name);
    if (entity->type == EntityType::body) return body_reading(words, entity->index, path, whose);
    const int index = entity->index;
    if (entity->type == EntityType::link || entity->type == EntityType::effector) {
        const bool is_link = entity->type == EntityType::link;
        const Rows& rows = is_link ? readings_of(link_types(), words.link_types[index])
                                   : readings_of(effector_types(), words.effector_types[index]);
        if (!rows.empty())
            return listed_reading(rows, index, path, whose + " has", is_link ? 0 : words.pipe_sections[index]);
    }
    throw BadInput(whose + " has no " + in_quotes(joined(path)) +
                   ": it has no readings of its own. Its force on a body is BODY.F." + name +
                   ", and its work BODY.work." + name);
}

Dimension dimension_of(const Reading& reading) {
    const bool is_turn =
        reading.quantity == Quantity::sky && static_cast<SkyReading>(reading.subject) == SkyReading::turn;
    return is_turn ? dimensions::angle : row_of(reading.quantity).dimension;
}

std::string unit_of(const Reading& reading) {
    const std::string& own = row_of(reading.quantity).unit;
    return own.empty() ? si_unit(dimension_of(reading)) : own;
}

Formula formula_of(const Reading& reading) { return {{{{Op::slot, 0}}}, {reading}, unit_of(reading)}; }

std::string reading_name(const Names& names, const Reading& reading) {
    if (reading.quantity == Quantity::sky) return "sky." + std::string(sky_reading_words.at(reading.subject));
    using Of = ReadingRow::Of;
    const ReadingRow& row = row_for(reading);
    if (is_compound(row)) return family_name(names, row, reading);
    std::string name = row.name;
    if (takes(row, ReadingRow::axis) && reading.axis != no_axis) name += axes[reading.axis];
    if (takes(row, ReadingRow::number)) name += std::to_string(reading.source + 1);
    const Of of = row_of(reading.quantity).of;
    if (of == Of::scene) return name;
    return (of == Of::body   ? names.bodies
            : of == Of::link ? names.links
                             : names.effectors)
               .at(reading.subject) +
           "." + name;
}

}  // namespace freebody
