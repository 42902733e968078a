#include "scene/edit/parameters.hpp"

#include <algorithm>
#include <cmath>

#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/references.hpp"
#include "scene/formula/vocabulary.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

void rename_member(Value* object, const std::string& from, const std::string& to) {
    if (object == nullptr || object->object() == nullptr) return;
    for (Member& member : *object->object()) {
        if (member.key == from) member.key = to;
    }
}

bool is_swept(const Scene& scene, const std::string& name) {
    const Value* varied = find_at(scene.root, {"sweep", "vary"});
    return varied != nullptr && varied->text() != nullptr && trim(*varied->text()) == name;
}

/// In the unit of `number`.
Range slider_range(double number, const Property& property, const Unit& unit) {
    const double min = from_si(property.range.min, unit);
    const double max = from_si(property.range.max, unit);
    if (std::isfinite(min) && std::isfinite(max)) return {min, max};
    if (property.dimension == dimensions::angle && unit == degree) {
        if (number > 0 && number < 90) return {std::min(1.0, number), std::max(85.0, number)};
        return {std::min(-180.0, number), std::max(180.0, number)};
    }
    const bool coefficient = property.dimension == dimensions::plain && std::abs(number) <= 1;
    const double reach = coefficient ? 1 : number == 0 ? 5 : rounded_to_figures(3 * std::abs(number), 1);
    // Only a passive body may have no mass.
    if (property.range.excludes_min || (property.dimension == dimensions::mass && number > 0))
        return {rounded_to_figures(number / 5, 1), reach};
    return {std::max(min, -reach), reach};
}

}  // namespace

std::string unique_parameter_name(const Scene& scene, std::string_view wanted) {
    std::string name(wanted);
    const std::string stem = name_stem(name);
    const std::vector<std::string>& reserved = top_level_words();
    const auto is_taken = [&] {
        return find_at(scene.root, {"parameters", name}) != nullptr ||
               std::find(reserved.begin(), reserved.end(), name) != reserved.end();
    };
    for (int number = 2; is_taken(); ++number) name = stem + std::to_string(number);
    return name;
}

void rename_parameter(Scene& scene, const std::string& from, std::string_view to) {
    const std::string name(trim(to));
    if (name == from) return;
    if (spelt_in_formulas(name) != name) throw BadInput("a parameter's name is one word that starts with a letter");
    if (find_at(scene.root, {"parameters", name}) != nullptr) {
        throw BadInput("there is already a parameter called " + in_quotes(name));
    }
    if (name == "g") throw BadInput("formulas use \"g\" for the size of gravity; choose another name");
    redirect_parameter(scene, from, name);
    if (is_swept(scene, from)) make_at(scene.root, {"sweep", "vary"}) = {name};
    rename_member(scene.root.find("parameters"), from, name);
    if (Value* puzzle = scene.root.find("puzzle")) {
        for (const char* key : {"solution", "equations"}) rename_member(puzzle->find(key), from, name);
    }
}

void remove_parameter(Scene& scene, const std::string& name) {
    for (const Reference& reference : references_in(scene)) {
        if (reference.role != Reference::Role::parameter || !names_parameter(scene, reference, name)) continue;
        throw BadInput("the scene's " + std::get<std::string>(reference.path.front()) + " needs " + in_quotes(name));
    }
    if (is_swept(scene, name)) scene.root.erase("sweep");
    const Value value = value_of_parameter(make_at(scene.root, {"parameters", name}));
    redirect_parameter(scene, name, text_of(value));
    erase_at(scene.root, {"parameters", name});
}

std::string add_parameter_for(Scene& scene, const Setup& setup, std::string_view wanted, const Value& value,
                              const Property& property) {
    if (value.number() == nullptr && value.text() == nullptr) throw BadInput("give it a value first");
    const Dimension dimension = property.dimension.value_or(dimensions::plain);
    const std::string text = text_of(value);
    std::optional<LoneNumber> lone = lone_number(tokenize(*setup.vocabulary, text));
    if (!lone || lone->unit_text.empty()) {
        const Unit unit = plain_unit(dimension);
        const double number = lone ? lone->number : tidied(from_si(evaluate_value(setup, text, dimension), unit));
        lone = {number, unit, dimension == dimensions::angle ? "deg" : property.unit};
    }
    const auto quantity = [&](double number) {
        return lone->unit_text.empty() ? Value{number} : Value{format_number(number) + " " + lone->unit_text};
    };
    const Range range = slider_range(lone->number, property, lone->unit);
    std::string name = unique_parameter_name(scene, wanted);
    make_at(scene.root, {"parameters", name}) = {
        Value::Object{{"value", quantity(lone->number)}, {"min", quantity(range.min)}, {"max", quantity(range.max)}}};
    return name;
}

}  // namespace freebody
