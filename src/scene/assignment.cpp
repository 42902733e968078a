#include "scene/assignment.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/portable.hpp"
#include "math/scramble.hpp"
#include "scene/formula/evaluator.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

bool covers(const Reading& allowed, Reading reading) {
    if (allowed.quantity == Quantity::force) {
        if (allowed.axis == no_axis) reading.axis = no_axis;
        if (allowed.source == -1) reading.source = -1;
    }
    return allowed == reading;
}

/// Its place among those allowed; past their end if it is not.
std::size_t sensor_for(const AssignmentRules& rules, const Reading& reading) {
    const auto found = std::find_if(rules.readings.begin(), rules.readings.end(),
                                    [&](const Reading& allowed) { return covers(allowed, reading); });
    return static_cast<std::size_t>(found - rules.readings.begin());
}

/// Format 1 knew letter case and accents in these blocks alone: most of Latin, Greek, Cyrillic and Armenian.
bool is_folded_in_format_1(char32_t point) {
    constexpr std::array<std::pair<char32_t, char32_t>, 11> blocks{{{0, 0x17E},
                                                                    {0x1A0, 0x1A1},
                                                                    {0x1AF, 0x1B0},
                                                                    {0x218, 0x21B},
                                                                    {0x300, 0x33F},
                                                                    {0x388, 0x3CE},
                                                                    {0x400, 0x45F},
                                                                    {0x48A, 0x4BF},
                                                                    {0x531, 0x586},
                                                                    {0x1E00, 0x1E95},
                                                                    {0x1EA0, 0x1EFF}}};
    return point == U'Ά' || is_space(point) || narrowed(point) != point ||
           std::any_of(blocks.begin(), blocks.end(),
                       [&](const auto& block) { return point >= block.first && point <= block.second; });
}

std::string folded_as_in_format_1(std::string_view name) {
    std::string folded;
    std::u32string run;
    for (const char32_t point : to_code_points(name)) {
        if (is_folded_in_format_1(point)) {
            run += point;
        } else {
            folded += fold(to_utf8(std::exchange(run, {}))) + to_utf8({&point, 1});
        }
    }
    return folded + fold(to_utf8(run));
}

std::string letters_and_digits_of(std::string_view folded) {
    std::u32string kept = to_code_points(folded);
    std::erase_if(kept, [](char32_t point) {
        const bool in_ascii_word = (point >= 'a' && point <= 'z') || is_digit(point);
        const bool typeset_mark = point >= 0x2000 && point <= 0x206F;  // what mail programs make of quotes and dashes
        return point < 0xC0 ? !in_ascii_word : typeset_mark;
    });
    return to_utf8(kept);
}

}  // namespace

std::string student_key(std::string_view name) { return letters_and_digits_of(fold(name)); }

std::string checked_student(std::string_view name) {
    std::u32string points = to_code_points(trim(name));
    if (points.size() > longest_student_name)
        throw BadInput("a name or ID has at most " + std::to_string(longest_student_name) + " characters");
    if (student_key(name).empty()) throw BadInput("a name or ID needs a letter or a digit");
    std::replace_if(
        points.begin(), points.end(), [](char32_t point) { return point < ' '; }, U' ');
    return to_utf8(points);
}

std::uint64_t student_seed(const AssignmentRules& rules, std::string_view student) {
    return scrambled(scrambled(0, rules.class_seed), rules.format_1_names
                                                         ? letters_and_digits_of(folded_as_in_format_1(student))
                                                         : student_key(student));
}

double value_for(const AssignmentRules& rules, const Unknown& unknown, std::string_view student) {
    return value_along(unknown, fraction_of(scrambled(student_seed(rules, student), unknown.name)));
}

std::vector<std::vector<double>> extreme_shares(std::size_t unknowns) {
    const std::size_t count = std::min<std::size_t>(unknowns, 4);
    std::vector<std::vector<double>> corners(std::size_t{1} << count);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        for (std::size_t i = 0; i < unknowns; ++i)
            corners[corner].push_back(((corner >> (i % count)) & 1U) != 0 ? 1 : 0);
    }
    return corners;
}

double value_along(const Unknown& unknown, double share) {
    constexpr int figures = 5;  // as many as a code carries, so that an answer can be exactly right
    const double value = unknown.min * (1 - share) + unknown.max * share;
    return std::clamp(rounded_to_figures(value, figures), unknown.min, unknown.max);
}

void set_student(Scene& scene, std::string_view name) {
    Value* assignment = scene.root.find("assignment");
    if (assignment == nullptr || assignment->object() == nullptr) throw BadInput("this scene is not an assignment");
    const std::string* before = assignment->text_at("student");
    if (before == nullptr || student_key(*before) != student_key(name)) assignment->erase("answers");
    if (trim(name).empty()) return assignment->erase("student");
    assignment->set("student", Value{checked_student(name)});
}

std::string instructions_of(const AssignmentRules& rules) {
    return rules.instructions.empty() ? "Find the hidden values." : rules.instructions;
}

std::vector<std::string> hidden_in(const Vocabulary& words, const Scene& scene) {
    const Value* assignment = scene.root.find("assignment");
    if (assignment == nullptr) return {};
    std::vector<std::string> hidden;
    for (const Value& entry : assignment->elements_at("hidden")) {
        if (const std::string* name = entry.text_at("parameter")) hidden.emplace_back(trim(*name));
    }
    const auto hide_if_made = [&](const std::string& name, const Value& value) {
        if (std::find(hidden.begin(), hidden.end(), name) == hidden.end() && mentions_any(words, value, hidden))
            hidden.push_back(name);
    };
    const Value* world = scene.root.find("world");
    const Value* gravity = world != nullptr && !find_parameter(words, "g") ? world->find("gravity") : nullptr;
    for (std::size_t before = 0; before != hidden.size();) {
        before = hidden.size();
        for (const Member& member : scene.root.members_at("parameters"))
            hide_if_made(member.key, value_of_parameter(member.value));
        if (gravity != nullptr) hide_if_made("g", *gravity);
    }
    return hidden;
}

bool mentions_any(const Vocabulary& words, const Value& value, const std::vector<std::string>& parameters) {
    const std::vector<int> named = parameters_named_in(words, value);
    return std::any_of(named.begin(), named.end(), [&](int index) {
        const std::string name = index < std::ssize(words.parameters) ? words.parameters[index].name : "g";
        return std::find(parameters.begin(), parameters.end(), name) != parameters.end();
    });
}

bool uses_hidden(const Setup& setup, std::string_view formula) {
    return setup.assignment && mentions_any(*setup.vocabulary, Value{std::string(formula)}, setup.assignment->hidden);
}

bool may_see(const Setup& setup, const Reading& reading) {
    if (!setup.assignment || reading.quantity == Quantity::time) return true;
    return sensor_for(*setup.assignment, reading) < setup.assignment->readings.size();
}

bool may_see(const Setup& setup, const Formula& formula) {
    return std::all_of(formula.readings.begin(), formula.readings.end(),
                       [&](const Reading& reading) { return may_see(setup, reading); });
}

bool is_hidden(const Setup& setup, std::string_view parameter) {
    if (!setup.assignment) return false;
    const std::vector<std::string>& hidden = setup.assignment->hidden;
    return std::find(hidden.begin(), hidden.end(), parameter) != hidden.end();
}

bool is_locked(const Setup& setup) { return setup.assignment && setup.assignment->locked; }

double as_sensed(const Setup& setup, const Reading& reading, double time, double value) {
    if (!setup.assignment || setup.assignment->noise == 0 || reading.quantity == Quantity::time) return value;
    const std::uint64_t sensor =
        4 * sensor_for(*setup.assignment, reading) + static_cast<std::uint64_t>(reading.axis + 1);
    constexpr double ticks_a_second = 1e6;
    const std::uint64_t draw = scrambled(scrambled(setup.assignment->seed + sensor) +
                                         static_cast<std::uint64_t>(std::llround(time * ticks_a_second)));
    // Box and Muller's normal deviate.
    const double size = std::sqrt(-2 * portable::log(1 - fraction_of(draw)));
    return value * (1 + setup.assignment->noise * size * portable::cos(2 * pi * fraction_of(scrambled(draw))));
}

}  // namespace freebody
