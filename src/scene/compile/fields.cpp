#include "scene/compile/fields.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "scene/color.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

const Value& no_members() {
    static const Value empty{Value::Object{}};
    return empty;
}

std::string text_of(const Value& value) {
    if (value.text() == nullptr) throw BadInput("a text in quotes is needed, not " + shown(value));
    return *value.text();
}

/// Exactly zero at a right angle, where the rounding of π would leave a speck.
Expr polar_component(const Term& size, const Term& angle, Op op) {
    Term factor = apply(op, angle);
    constexpr double speck = 1e-15;
    const bool turned = std::abs(value_of(angle).value_or(0)) > 1;
    if (turned && std::abs(value_of(factor).value_or(1)) < speck) factor = number_term(0);
    return apply(Op::multiply, size, factor).expr;
}

}  // namespace

Fields::Fields(Compilation& work, const Value& object, const Table& table, std::string place)
    : work_(&work), object_(&object), table_(&table), place_(std::move(place)) {}

bool Fields::has_variant() const {
    if (table_->variants.empty()) return true;
    attempt(table_->chosen_by, [&]() -> bool {
        std::vector<std::string> words;
        std::string all;
        for (const Table& variant : table_->variants) {
            words.emplace_back(variant.noun);
            all += (all.empty() ? "" : ", ") + words.back();
        }
        if (!has(table_->chosen_by)) throw BadInput("it is missing; give one of " + all);
        const std::string word = text_of(raw(table_->chosen_by));
        const bool close = is_misspelling(word, nearest(word, words));
        throw BadInput("there is no " + std::string(table_->chosen_by) + " called " + in_quotes(word) +
                       (close ? did_you_mean(word, words) : "; give one of " + all));
    });
    return false;
}

const Property& Fields::property(std::string_view key) const {
    const Property* found = find_property(*table_, key);
    if (found == nullptr) throw std::logic_error("the property table lacks " + std::string(key));
    return *found;
}

const Value& Fields::raw(std::string_view key) const {
    const Value* own = object_->find(key);
    return own != nullptr ? *own : property(key).fallback;
}

const Value& Fields::needed(std::string_view key) const {
    const Value& value = raw(key);
    if (value == Value{} && !has(key)) throw BadInput("it is missing, and has no default");
    return value;
}

bool Fields::flag(std::string_view key) const {
    const Value& value = raw(key);
    if (value.flag() != nullptr) return *value.flag();
    refuse(key, "true or false is needed, not " + shown(value));
    return false;
}

std::string Fields::text(std::string_view key) const {
    return attempt(key, [&] { return text_of(needed(key)); }).value_or("");
}

std::size_t Fields::word_index(std::string_view key) const {
    const std::vector<std::string_view>& words = property(key).words;
    const auto chosen = [&] {
        const std::string given = text_of(needed(key));
        std::string all;
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (fold(given) == fold(words[i])) return i;
            all += (all.empty() ? "" : ", ") + std::string(words[i]);
        }
        throw BadInput("it cannot be " + in_quotes(given) + "; give one of " + all);
    };
    return attempt(key, chosen).value_or(0);
}

std::string_view Fields::word(std::string_view key) const { return property(key).words[word_index(key)]; }

std::optional<Color> Fields::stated_color(std::string_view key) const {
    if (!has(key)) return std::nullopt;
    return attempt(key, [&] { return parse_color(text_of(raw(key))); });
}

double Fields::checked_number(const Value& value, const Property& property) const {
    const double number = evaluator_of(*work_).number(value, property.dimension);
    const bool whole = property.holds == Holds::whole_number;
    if (contains(property.range, number) && (!whole || number == std::floor(number))) return number;
    const std::string worked = value.text() != nullptr ? ", which is " + format_rounded(number) : "";
    throw BadInput(std::string("it must be ") + (whole ? "a whole number " : "") + in_words(property.range) + ", not " +
                   shown(value) + worked);
}

double Fields::number(std::string_view key) const {
    return attempt(key, [&] { return checked_number(needed(key), property(key)); }).value_or(1);
}

double Fields::number(std::string_view key, const Range& range) const {
    Property narrowed = property(key);
    narrowed.range = range;
    return attempt(key, [&] { return checked_number(needed(key), narrowed); }).value_or(1);
}

std::optional<double> Fields::stated_number(std::string_view key) const {
    if (!has(key)) return std::nullopt;
    return number(key);
}

Expr Fields::number_in_time(std::string_view key) const {
    const auto formula = [&] {
        return evaluator_of(*work_).term(needed(key), property(key).dimension, Reach::time).expr;
    };
    return attempt(key, formula).value_or(Expr{});
}

std::array<Expr, 3> Fields::from_size_and_angle(const std::optional<Dimension>& dimension, Reach reach,
                                                std::vector<Reading>* readings) const {
    if (has("size") && has("speed")) refuse("speed", "it is another word for \"size\"; give one of the two");
    const auto term = [&](std::string_view key, const std::optional<Dimension>& of) {
        return attempt(key, [&] { return evaluator_of(*work_).term(needed(key), of, reach, readings); })
            .value_or(number_term(1));
    };
    const Term size = term(has("speed") ? "speed" : "size", dimension);
    const Term angle = term("angle", dimensions::angle);
    return {polar_component(size, angle, Op::cos), polar_component(size, angle, Op::sin), Expr{}};
}

std::array<Expr, 3> Fields::components(std::string_view key, const Value& value, Reach reach,
                                       std::vector<Reading>* readings) const {
    const std::optional<Dimension>& dimension = property(key).dimension;
    if (value.object() != nullptr) return part(key, value).from_size_and_angle(dimension, reach, readings);
    const Value::List* list = value.list();
    std::array<Expr, 3> parts;
    if (list == nullptr || list->size() < 2 || list->size() > 3) {
        const bool commas = list != nullptr && list->size() > 3;
        refuse(key, R"(a vector is needed, as [x, y, z], [x, y] or {"size", "angle"}, not )" + shown(value) +
                        (commas ? "; in a list a comma separates, so write decimals with a point" : ""));
        return parts;
    }
    for (std::size_t i = 0; i < list->size(); ++i) {
        parts.at(i) = attempt(key, [&] {
                          return evaluator_of(*work_).term((*list)[i], dimension, reach, readings).expr;
                      }).value_or(Expr{});
    }
    return parts;
}

Vec3 Fields::vector(std::string_view key, const Value& value) const {
    const std::array<Expr, 3> parts = components(key, value, Reach::constants);
    return {evaluate(parts[0], {}), evaluate(parts[1], {}), evaluate(parts[2], {})};
}

Vec3 Fields::vector(std::string_view key) const {
    return attempt(key, [&] { return vector(key, needed(key)); }).value_or(Vec3{});
}

std::array<Expr, 3> Fields::vector_in_time(std::string_view key) const {
    return components(key, raw(key), Reach::time);
}

Expr Fields::number_of_motion(std::string_view key, std::vector<Reading>& readings) const {
    const auto formula = [&] {
        return evaluator_of(*work_).term(needed(key), property(key).dimension, Reach::motion, &readings).expr;
    };
    return attempt(key, formula).value_or(Expr{});
}

std::array<Expr, 3> Fields::vector_of_motion(std::string_view key, std::vector<Reading>& readings) const {
    return components(key, raw(key), Reach::motion, &readings);
}

std::vector<double> Fields::numbers(std::string_view key) const {
    std::vector<double> all;
    attempt(key, [&] {
        const Value::List* list = needed(key).list();
        if (list == nullptr) throw BadInput("a list of values in [ ] is needed, not " + shown(raw(key)));
        for (const Value& value : *list)
            all.push_back(attempt(key, [&] { return checked_number(value, property(key)); }).value_or(1));
        return true;
    });
    return all;
}

Vec3 Fields::direction(std::string_view key) const {
    const FaultWatch watch(*work_);
    const Vec3 given = vector(key);
    const double largest = std::max({std::abs(given.x), std::abs(given.y), std::abs(given.z)});
    if (largest > 0) return axes_ ? rotate(axes_->rotation, unit(given / largest)) : unit(given / largest);
    if (watch.all_well()) refuse(key, "it is zero, and so has no direction");
    return {1, 0, 0};
}

Vec3 Fields::exactly(std::size_t count, std::string_view key) const {
    Vec3 numbers{1, 1, 1};
    attempt(key, [&] {
        const Value::List* list = needed(key).list();
        if (list == nullptr || list->size() != count) {
            throw BadInput(
                std::string(count == 2 ? "two values are needed, as [x, z]" : "three values are needed, as [x, y, z]") +
                ", not " + shown(raw(key)));
        }
        for (int i = 0; i < static_cast<int>(count); ++i) {
            numbers[i] = attempt(key, [&] { return checked_number((*list)[i], property(key)); }).value_or(1);
        }
        return true;
    });
    return numbers;
}

Vec3 Fields::triple(std::string_view key) const { return exactly(3, key); }

Vec3 Fields::pair(std::string_view key) const {
    const Vec3 numbers = exactly(2, key);
    return {numbers.x, 0, numbers.y};
}

Pose Fields::pose() const {
    const Vec3 position = vector("position");
    const Pose written{position, has("rotation") ? rotation_from_angles(triple("rotation")) : Quat{}};
    return axes_ ? *axes_ * written : written;
}

std::vector<std::string> Fields::names(std::string_view key) const {
    std::vector<std::string> all;
    attempt(key, [&] {
        const Value& value = needed(key);
        if (const Value::List* list = value.list()) {
            for (const Value& element : *list) all.push_back(text_of(element));
        } else {
            all.push_back(text_of(value));
        }
        return true;
    });
    return all;
}

int Fields::body(std::string_view key, const Value& value) const {
    return attempt(key, [&] { return body_called(work_->words, text_of(value)); }).value_or(the_world);
}

int Fields::body(std::string_view key) const {
    return attempt(key, [&] { return body(key, needed(key)); }).value_or(the_world);
}

std::array<int, 2> Fields::bodies(std::string_view key, std::size_t min) const {
    const FaultWatch watch(*work_);
    const std::vector<std::string> given = names(key);
    std::array<int, 2> found{the_world, the_world};
    if (!watch.all_well()) return found;
    if (given.size() < min || given.size() > 2) {
        refuse(key, std::string(min == 1 ? "one or two" : "two") + " bodies are needed, not " +
                        std::to_string(given.size()));
        return found;
    }
    for (std::size_t i = 0; i < given.size(); ++i) found.at(i) = body(key, Value{given[i]});
    if (watch.all_well() && found[0] == found[1])
        refuse(key, "it joins the body " + in_quotes(given[0]) + " to itself");
    return found;
}

Fields Fields::part(std::string_view key, const Value& value) const {
    return {*work_, value, *table_for(property(key), value), place_within(place_, key)};
}

Fields Fields::section(std::string_view key) const {
    const Value& value = raw(key);
    if (value.object() != nullptr) return part(key, value);
    if (has(key)) refuse(key, "keys and values in { } are needed, not " + shown(value));
    return part(key, no_members());
}

std::optional<Fields> Fields::stated_section(std::string_view key) const {
    if (!has(key)) return std::nullopt;
    Fields fields = section(key);
    if (raw(key).object() == nullptr) return std::nullopt;
    return fields;
}

std::vector<Fields> Fields::list(std::string_view key) const {
    std::vector<Fields> objects;
    const Value::List* elements = raw(key).list();
    if (elements == nullptr) {
        if (has(key)) refuse(key, "a list in [ ] is needed, not " + shown(raw(key)));
        return objects;
    }
    const Property& of = property(key);
    objects.reserve(elements->size());
    for (std::size_t i = 0; i < elements->size(); ++i) {
        const Value& element = (*elements)[i];
        Fields fields(*work_, element, *table_for(of, element), place_of(*of.table, element, i));
        if (element.object() != nullptr) {
            objects.push_back(std::move(fields));
        } else {
            fields.refuse("", "keys and values in { } are needed, not " + shown(element));
        }
    }
    return objects;
}

const Value::Object& Fields::named(std::string_view key) const {
    if (const Value::Object* members = raw(key).object()) return *members;
    if (has(key)) refuse(key, "names and values in { } are needed, not " + shown(raw(key)));
    return *no_members().object();
}

Fields Fields::entry(std::string_view key, const Member& member) const {
    const Table& table = *property(key).table;
    return {*work_, member.value, table, std::string(table.noun) + " " + in_quotes(member.key)};
}

void Fields::refuse(std::string_view key, std::string cause) const {
    constexpr std::size_t always_suggested = 4;
    constexpr std::size_t max_names_to_compare = 300'000;
    Vocabulary& words = work_->words;
    ++work_->faults;
    work_->problems.push_back({place_within(place_, key), std::move(cause)});
    const std::size_t count = work_->problems.size();
    words.suggests =
        count < always_suggested || count * (words.entities.size() + words.parameters.size()) < max_names_to_compare;
}

void Fields::warn(std::string_view key, std::string cause) const {
    work_->setup.warnings.push_back({place_within(place_, key), std::move(cause)});
}

bool Fields::is_too_long(std::string_view key, std::size_t count, std::size_t max) const {
    if (count > max) refuse(key, "there are over " + std::to_string(max) + " of them");
    return count > max;
}

}  // namespace freebody
