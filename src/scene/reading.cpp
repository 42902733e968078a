// Readings and their names, both ways.
#include "scene/reading.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "scene/formula/vocabulary.hpp"
#include "scene/text.hpp"
#include "scene/weather.hpp"

namespace freebody {
namespace {

using Sort = Thing::Sort;

enum class Owner : std::uint8_t { scene, body, link, hinge, tank, pipe, section };

struct Entry {
    Owner owner;
    std::string name;  ///< after the owner's, in lower case
    Quantity quantity;
    int axis;
    Kind kind;
};

constexpr std::string_view axes = "xyz";
constexpr std::string_view drive_word = "drive";
constexpr Kind angular_acceleration = combine(kinds::spin, kinds::time, -1);

/// A body's readings that are spelt in parts: `WORD.CAUSE.about.POINT.AXIS`.
struct Family {
    std::string_view word;
    std::string_view noun;  ///< for messages
    Quantity quantity;
    Kind kind;
    std::string_view unit;
    bool has_cause;
    bool has_pivot;
    bool has_axes;
};

constexpr std::array<Family, 6> families{{
    {"F", "a force", Quantity::force, kinds::force, "N", true, false, true},
    {"torque", "a torque", Quantity::torque, kinds::energy, "N·m", true, true, true},
    {"impulse", "an impulse", Quantity::impulse, kinds::momentum, "N·s", true, false, true},
    {"work", "work", Quantity::work_done, kinds::energy, "J", true, false, false},
    {"power", "power", Quantity::power, kinds::power, "W", true, false, false},
    {"L", "an angular momentum", Quantity::body_angular_momentum, kinds::angular_momentum, "kg·m²/s", false, true,
     true},
}};

const Family* family_of(Quantity quantity) {
    for (const Family& family : families) {
        if (family.quantity == quantity) return &family;
    }
    return nullptr;
}

std::vector<Entry> make_entries() {
    std::vector<Entry> all;
    const auto scalar = [&](Owner owner, const char* name, Quantity quantity, const Kind& kind) {
        all.push_back({owner, name, quantity, no_axis, kind});
    };
    const auto vector = [&](Owner owner, const std::string& stem, Quantity quantity, const Kind& kind) {
        for (int axis = 0; axis < 3; ++axis) all.push_back({owner, stem + axes[axis], quantity, axis, kind});
    };
    scalar(Owner::scene, "t", Quantity::time, kinds::time);
    vector(Owner::body, "", Quantity::position, kinds::length);
    vector(Owner::body, "v", Quantity::velocity, kinds::speed);
    scalar(Owner::body, "speed", Quantity::velocity, kinds::speed);
    vector(Owner::body, "a", Quantity::acceleration, kinds::acceleration);
    vector(Owner::body, "w", Quantity::spin, kinds::spin);
    vector(Owner::body, "p", Quantity::body_momentum, kinds::momentum);
    scalar(Owner::body, "ke", Quantity::body_kinetic_energy, kinds::energy);
    scalar(Owner::body, "angle", Quantity::angle, kinds::angle);
    scalar(Owner::body, "distance", Quantity::distance, kinds::length);
    scalar(Owner::body, "alpha", Quantity::angular_acceleration, angular_acceleration);
    vector(Owner::body, "alpha.", Quantity::angular_acceleration, angular_acceleration);
    scalar(Owner::body, "ke_rot", Quantity::rotational_energy, kinds::energy);
    scalar(Owner::body, "ke_trans", Quantity::translational_energy, kinds::energy);
    scalar(Owner::body, "pressure", Quantity::liquid_pressure, kinds::pressure);
    scalar(Owner::body, "exact", Quantity::body_exact, kinds::plain);
    scalar(Owner::link, "tension", Quantity::tension, kinds::force);
    scalar(Owner::link, "length", Quantity::length, kinds::length);
    scalar(Owner::hinge, "spin", Quantity::hinge_spin, kinds::spin);
    scalar(Owner::hinge, "motor_torque", Quantity::motor_torque, kinds::energy);
    scalar(Owner::hinge, "friction_torque", Quantity::friction_torque, kinds::energy);
    scalar(Owner::hinge, "power", Quantity::motor_power, kinds::power);
    scalar(Owner::tank, "level", Quantity::level, kinds::length);
    scalar(Owner::tank, "speed", Quantity::jet_speed, kinds::speed);
    scalar(Owner::tank, "range", Quantity::jet_range, kinds::length);
    scalar(Owner::tank, "volume", Quantity::liquid_volume, kinds::volume);
    scalar(Owner::tank, "pressure", Quantity::bottom_pressure, kinds::pressure);
    for (const Owner owner : {Owner::tank, Owner::pipe})
        scalar(owner, "flow", Quantity::flow, combine(kinds::volume, kinds::time, -1));
    scalar(Owner::section, "speed", Quantity::section_speed, kinds::speed);
    scalar(Owner::section, "pressure", Quantity::section_pressure, kinds::pressure);
    scalar(Owner::section, "area", Quantity::section_area, kinds::area);
    vector(Owner::scene, "momentum.", Quantity::momentum, kinds::momentum);
    vector(Owner::scene, "angular_momentum.", Quantity::angular_momentum, kinds::angular_momentum);
    vector(Owner::scene, "com.", Quantity::centre_of_mass, kinds::length);
    scalar(Owner::scene, "collisions", Quantity::collisions, kinds::plain);
    scalar(Owner::scene, "energy.kinetic", Quantity::kinetic_energy, kinds::energy);
    scalar(Owner::scene, "energy.rotational", Quantity::total_rotational_energy, kinds::energy);
    scalar(Owner::scene, "energy.potential", Quantity::potential_energy, kinds::energy);
    scalar(Owner::scene, "energy.thermal", Quantity::thermal_energy, kinds::energy);
    scalar(Owner::scene, "energy.work", Quantity::work, kinds::energy);
    scalar(Owner::scene, "energy.error", Quantity::energy_error, kinds::energy);
    scalar(Owner::scene, "exact", Quantity::exact, kinds::plain);
    return all;
}

/// Every reading that is in no family.
const std::vector<Entry>& entries() {
    static const std::vector<Entry> all = make_entries();
    return all;
}

/// The index of a cause's word: `net` first, then in the order of Cause.
std::size_t word_index(const std::optional<Cause>& cause) { return cause ? 1 + static_cast<std::size_t>(*cause) : 0; }

std::string joined(std::span<const Word> path) {
    std::string text;
    for (const Word& word : path) text += word.text + ".";
    if (!text.empty()) text.pop_back();
    return text;
}

/// Takes the longest name that the path starts with and that leaves `spare` words: a name may itself hold dots.
std::optional<Thing> take_thing(const Vocabulary& words, std::span<const Word>& path, std::size_t spare) {
    for (std::size_t count = path.size() - std::min(spare, path.size()); count > 0; --count) {
        if (count > 1 && path[0].quoted) continue;
        if (const std::optional<Thing> thing = find_thing(words, joined(path.first(count)))) {
            path = path.subspan(count);
            return thing;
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

Reading listed_reading(Owner owner, int subject, std::span<const Word> path, const std::string& whose) {
    const std::string name = fold(joined(path));
    std::vector<std::string> candidates;
    for (const Entry& entry : entries()) {
        if (entry.owner != owner) continue;
        if (entry.name == name) return {entry.quantity, subject, entry.axis};
        candidates.push_back(entry.name);
    }
    for (const Family& family : families) {
        if (owner == Owner::body) candidates.push_back(std::string(family.word) + (family.has_cause ? ".net" : ".z"));
    }
    throw BadInput(whose + " no reading called " + in_quotes(joined(path)) + did_you_mean(name, candidates));
}

/// A section's reading ends in its number, from 1.
Reading pipe_reading(int pipe, int sections, std::span<const Word> path, const std::string& whose) {
    const std::string name = fold(joined(path));
    for (const Entry& entry : entries()) {
        if (entry.owner != Owner::section || !name.starts_with(entry.name)) continue;
        for (int i = 0; i < sections; ++i) {
            if (name == entry.name + std::to_string(i + 1))
                return {.quantity = entry.quantity, .subject = pipe, .source = i};
        }
        throw BadInput(whose + " no reading called " + in_quotes(joined(path)) + "; write a section's number after " +
                       in_quotes(entry.name) + ", from 1 to " + std::to_string(sections));
    }
    return listed_reading(Owner::pipe, pipe, path, whose);
}

void take_cause(const Vocabulary& words, const std::string& family, std::span<const Word>& path, Reading& reading) {
    const std::vector<std::string>& causes = cause_words();
    const std::string word = path[0].text;
    if (const auto found = std::find(causes.begin(), causes.end(), fold(word)); found != causes.end()) {
        if (found != causes.begin()) reading.cause = static_cast<Cause>(found - causes.begin() - 1);
        path = path.subspan(1);
        return;
    }
    const std::optional<Thing> source = take_thing(words, path, 0);
    // A link or an effector may be called so too, and then has the word.
    if (fold(word) == drive_word && (!source || (source->sort != Sort::link && source->sort != Sort::effector))) {
        if (!source) path = path.subspan(1);
        reading.cause = Cause::drive;
        return;
    }
    if (source && source->sort == Sort::body) {
        throw BadInput("a body is not a cause of force; write " + family + ".normal." + word + " or " + family +
                       ".friction." + word);
    }
    if (!source || source->sort == Sort::group || source->sort == Sort::scenery) {
        throw BadInput("there is no cause of force, link or effector called " + in_quotes(word) +
                       suggestion(words, word, {causes, words.names.links, words.names.effectors}));
    }
    reading.cause = source->sort == Sort::link ? Cause::link : Cause::effector;
    reading.source = source->index;
}

bool starts_pivot(const Family& family, std::span<const Word> path) {
    return family.has_pivot && !path.empty() && !path[0].quoted && fold(path[0].text) == "about";
}

void take_other_body(const Vocabulary& words, std::span<const Word>& path, Reading& reading) {
    std::span<const Word> rest = path;
    const std::size_t used = take_thing(words, rest, 0) ? path.size() - rest.size() : 1;
    reading.source = body_called(words, joined(path.first(used)));
    if (reading.source == reading.subject) throw BadInput("a body does not touch itself");
    path = path.subspan(used);
}

/// `path` is what follows `about`.
Pivot take_pivot(const Vocabulary& words, std::span<const Word>& path) {
    if (path.empty()) throw BadInput("'about' needs a body, a hinge or 'origin' after it");
    const std::string word = path[0].text;
    const std::optional<Thing> thing = take_thing(words, path, 0);
    if (thing && thing->sort == Sort::body) return {Pivot::At::body, thing->index};
    if (thing && thing->sort == Sort::link && words.link_is_hinge[thing->index])
        return {Pivot::At::hinge, thing->index};
    if (thing) throw BadInput(in_quotes(word) + " is no point; take it about a body, a hinge or 'origin'");
    const std::vector<std::string> origin{"origin"};
    if (fold(word) != origin[0]) {
        throw BadInput("there is no body or hinge called " + in_quotes(word) +
                       suggestion(words, word, {origin, words.names.bodies, words.names.links}));
    }
    path = path.subspan(1);
    return {Pivot::At::origin};
}

/// `path` is what follows the family's word.
Reading family_reading(const Vocabulary& words, const Family& family, int body, std::span<const Word> path) {
    const std::string word(family.word);
    const std::string noun(family.noun);
    Reading reading{family.quantity, body};
    if (family.has_cause) {
        if (path.empty() || (axis_of(path) && !find_thing(words, path[0].text))) {
            throw BadInput(noun + " is read by its cause, as in " + word + ".net, " + word + ".weight or " + word +
                           (family.has_axes ? ".normal.x" : ".friction"));
        }
        take_cause(words, word, path, reading);
    }
    const bool of_contact = reading.cause == Cause::normal || reading.cause == Cause::friction;
    if (of_contact && !path.empty() && !(family.has_axes && axis_of(path)) && !starts_pivot(family, path)) {
        if (!axis_of(path) || find_thing(words, path[0].text)) take_other_body(words, path, reading);
    }
    if (starts_pivot(family, path)) {
        path = path.subspan(1);
        reading.about = take_pivot(words, path);
    }
    if (path.empty()) return reading;
    if (!family.has_axes) throw BadInput(noun + " has no components; leave out " + in_quotes(joined(path)));
    const std::optional<int> axis = axis_of(path);
    if (!axis) throw BadInput(noun + " has no component called " + in_quotes(joined(path)) + "; use x, y or z");
    reading.axis = *axis;
    return reading;
}

Reading body_reading(const Vocabulary& words, int body, std::span<const Word> path, const std::string& whose) {
    const auto* family = std::find_if(families.begin(), families.end(),
                                      [&](const Family& each) { return fold(path[0].text) == fold(each.word); });
    const Reading reading = family != families.end() ? family_reading(words, *family, body, path.subspan(1))
                                                     : listed_reading(Owner::body, body, path, whose + " has");
    const bool needs_mass = kind_of(reading).mass != 0 && reading.quantity != Quantity::liquid_pressure;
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
        return listed_reading(Owner::scene, -1, path, "there is");
    }
    if (path.size() > 1) {
        throw BadInput("there is no body or link called " + in_quotes(first) +
                       suggestion(words, first, {words.names.bodies, words.names.links, top}));
    }
    if (const std::optional<Thing> thing = find_thing(words, first)) {
        throw BadInput(in_quotes(first) + " needs a reading after it, as in " +
                       in_quotes(first + (thing->sort == Sort::link ? ".tension" : ".x")));
    }
    throw BadInput("there is no parameter or reading called " + in_quotes(first) +
                   suggestion(words, first, {parameter_names(words), top, words.names.bodies}));
}

std::string cause_name(const Names& names, const Reading& reading) {
    if (reading.cause == Cause::drive) return std::string(drive_word);
    if (reading.cause == Cause::link) return names.links.at(reading.source);
    if (reading.cause == Cause::effector) return names.effectors.at(reading.source);
    const std::string& word = cause_words().at(word_index(reading.cause));
    return reading.source < 0 ? word : word + "." + names.bodies.at(reading.source);
}

std::string pivot_name(const Names& names, const Pivot& pivot) {
    if (pivot.at == Pivot::At::origin) return "origin";
    return (pivot.at == Pivot::At::body ? names.bodies : names.links).at(pivot.index);
}

std::string family_name(const Names& names, const Family& family, const Reading& reading) {
    std::string name = names.bodies.at(reading.subject) + "." + std::string(family.word);
    if (family.has_cause) name += "." + cause_name(names, reading);
    if (reading.about != Pivot{}) name += ".about." + pivot_name(names, reading.about);
    return reading.axis == no_axis ? name : name + "." + axes[reading.axis];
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
    const std::optional<Thing> thing = take_thing(words, path, 1);
    if (!thing) return scene_reading(words, path);
    const std::string whose =
        "the " + noun_of(thing->sort) + " " + in_quotes(joined(whole.first(whole.size() - path.size())));
    if (thing->sort == Sort::body) return body_reading(words, thing->index, path, whose);
    if (thing->sort == Sort::link && words.link_has_length[thing->index]) {
        return listed_reading(Owner::link, thing->index, path, whose + " has");
    }
    if (thing->sort == Sort::link && words.link_is_hinge[thing->index])
        return listed_reading(Owner::hinge, thing->index, path, whose + " has");
    if (thing->sort == Sort::effector && words.effector_is_tank[thing->index])
        return listed_reading(Owner::tank, thing->index, path, whose + " has");
    if (thing->sort == Sort::effector && words.pipe_sections[thing->index] > 0)
        return pipe_reading(thing->index, words.pipe_sections[thing->index], path, whose + " has");
    throw BadInput(whose + " has no " + in_quotes(joined(path)) +
                   ": only bodies, springs, rods, ropes, hinges, tanks and pipes have readings, and a force is read as "
                   "BODY.F.NAME");
}

Kind kind_of(const Reading& reading) {
    if (reading.quantity == Quantity::sky)
        return static_cast<SkyReading>(reading.subject) == SkyReading::turn ? kinds::angle : kinds::plain;
    for (const Entry& entry : entries()) {
        if (entry.quantity == reading.quantity) return entry.kind;
    }
    return family_of(reading.quantity)->kind;
}

std::string unit_of(const Reading& reading) {
    if (reading.quantity == Quantity::motor_torque || reading.quantity == Quantity::friction_torque) return "N·m";
    const Family* family = family_of(reading.quantity);
    return family != nullptr ? std::string(family->unit) : si_unit(kind_of(reading));
}

Formula formula_of(const Reading& reading) { return {{{{Op::slot, 0}}}, {reading}, unit_of(reading)}; }

std::string reading_name(const Names& names, const Reading& reading) {
    if (reading.quantity == Quantity::sky) return "sky." + std::string(sky_reading_words.at(reading.subject));
    for (const Entry& entry : entries()) {
        if (entry.quantity != reading.quantity || entry.axis != reading.axis) continue;
        if (entry.owner == Owner::scene) return entry.name;
        const auto& owners = entry.owner == Owner::body  ? names.bodies
                             : entry.owner < Owner::tank ? names.links
                                                         : names.effectors;
        return owners.at(reading.subject) + "." + entry.name +
               (entry.owner == Owner::section ? std::to_string(reading.source + 1) : "");
    }
    return family_name(names, *family_of(reading.quantity), reading);
}

}  // namespace freebody
