// Parameters and gravity: their values, and the parameters' ranges.
#include <algorithm>
#include <cmath>

#include "scene/compile/order.hpp"
#include "scene/compile/steps.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

void check_name(const Fields& fields, const std::string& name) {
    const std::vector<std::string>& reserved = top_level_words();
    if (name.empty() || !is_letter(to_code_points(name)[0]) || name.find('=') != std::string::npos) {
        fields.refuse("", "a parameter's name starts with a letter, and holds no \"=\"");
    } else if (is_pi(name) || std::find(reserved.begin(), reserved.end(), name) != reserved.end()) {
        fields.refuse("", in_quotes(name) + " is reserved, because formulas use that word; choose another name");
    }
}

void add_gravity(Compilation& work, const Fields& world) {
    const FaultWatch watch(work);
    const Value& given = world.raw("gravity");
    Vec3& gravity = work.model.world.gravity;
    if (!world.has("gravity") && world.raw("gravitation") != Value{false}) {
        gravity = {};
    } else if (given.list() != nullptr || given.object() != nullptr) {
        gravity = world.vector("gravity");
    } else {
        gravity = {0, 0 - world.number("gravity"), 0};
        if (gravity.y > 0) world.warn("gravity", "one number is the downward field, so a negative one pulls upward");
    }
    if (watch.all_well()) work.words.gravity = length(gravity);
}

void add_parameter(Compilation& work, const Fields& fields, const Value& entry, ParameterMeaning& meaning) {
    if (entry.object() != nullptr && !fields.has("value")) return fields.refuse("value", "it is missing");
    meaning.term = fields.attempt(entry.object() != nullptr ? "value" : "",
                                  [&] { return evaluator_of(work).term(value_of_parameter(entry), std::nullopt); });
}

std::string setting_text(double number, const Parameter& parameter) {
    return with_unit_text(number, parameter.unit, 12);
}

/// Rounding in a change of unit is no excess.
bool exceeds(double a, double b) { return a - b > 1e-14 * std::max(std::abs(a), std::abs(b)); }

void check_range(const Fields& fields, std::string_view key, const Parameter& parameter, double value) {
    const bool low = parameter.min && exceeds(*parameter.min, value);
    if (!low && !(parameter.max && exceeds(value, *parameter.max))) return;
    std::string range;
    if (parameter.min) range += "min " + setting_text(*parameter.min, parameter);
    if (parameter.max) range += (range.empty() ? "max " : ", max ") + setting_text(*parameter.max, parameter);
    fields.refuse(key, setting_text(value, parameter) + " is too " + (low ? "small" : "large") + " for " +
                           in_quotes(parameter.name) + " (" + range + ")");
}

/// In the parameter's own unit.
std::optional<double> later_in_own_unit(Compilation& work, const Sections& sections, int parameter, const Value& value,
                                        const Fields& fields, std::string_view key) {
    const OwnUnit own = own_unit(work.words, parameter, value_of_parameter((*sections.parameters)[parameter].value));
    return fields.attempt(
        key, [&] { return number_in_unit(work.words, value, later_value(work, parameter, own, value), own); });
}

}  // namespace

int ranged_parameter(const Compilation& work, const Sections& sections, const std::string& name, const char* use) {
    const int index = parameter_called(work.words, name);
    const Value& entry = (*sections.parameters)[index].value;
    if (entry.find("min") == nullptr || entry.find("max") == nullptr)
        throw BadInput("the parameter " + in_quotes(name) + " needs a min and a max to be " + use);
    return index;
}

std::optional<double> setting_of(Compilation& work, const Sections& sections, int parameter, const Value& value,
                                 const Fields& fields, std::string_view key) {
    const std::optional<double> setting = later_in_own_unit(work, sections, parameter, value, fields, key);
    if (setting) check_range(fields, key, work.setup.parameters[parameter], *setting);
    return setting;
}

void add_parameters_and_gravity(Compilation& work, const Sections& sections) {
    Vocabulary& words = work.words;
    const Value::Object& members = *sections.parameters;
    const int gravity = static_cast<int>(members.size());
    const auto fields_of = [&](int i) { return sections.scene.entry("parameters", members[i]); };
    for (int i = 0; i < gravity; ++i) {
        check_name(fields_of(i), members[i].key);
        words.parameters.push_back({members[i].key});
        words.parameter_index[members[i].key] = i;
    }
    words.uses.resize(members.size());

    std::vector<std::vector<int>> needs(members.size() + 1);
    for (int i = 0; i < gravity; ++i) needs[i] = parameters_named_in(words, value_of_parameter(members[i].value));
    needs[gravity] = parameters_named_in(words, sections.world.raw("gravity"));
    const Order order = order_by_need(needs);
    for (const std::vector<int>& circle : order.circles) {
        const std::string cause = "it is defined in a circle, by itself: " +
                                  circle_in_words(circle, [&](int i) { return i == gravity ? "g" : members[i].key; });
        if (circle[0] == gravity) sections.world.refuse("gravity", cause);
        if (circle[0] != gravity) fields_of(circle[0]).refuse("", cause);
    }
    for (const int i : order.sequence) {
        if (i == gravity) add_gravity(work, sections.world);
        if (i != gravity) add_parameter(work, fields_of(i), members[i].value, words.parameters[i]);
    }

    const std::optional<int> own_g = find_parameter(words, "g");
    if (own_g && words.parameters[*own_g].term && words.gravity &&
        value_of(*words.parameters[*own_g].term) != words.gravity) {
        fields_of(*own_g).warn(
            "", R"(formulas use it for g, but it does not set gravity; write "gravity": "g" in "world" for that)");
    }
}

void add_parameter_ranges(Compilation& work, const Sections& sections) {
    for (int i = 0; i < std::ssize(*sections.parameters); ++i) {
        const Member& member = (*sections.parameters)[i];
        work.setup.parameters.push_back({member.key});
        if (!work.words.parameters[i].term) continue;
        const Value& value = value_of_parameter(member.value);
        const OwnUnit own = own_unit(work.words, i, value);
        Parameter& parameter = work.setup.parameters.back();
        parameter.si = evaluate(work.words.parameters[i].term->expr, {});
        parameter.value = number_in_unit(work.words, value, parameter.si, own);
        parameter.unit = own.text;

        const Fields fields = sections.scene.entry("parameters", member);
        if (fields.has("min")) parameter.min = later_in_own_unit(work, sections, i, fields.raw("min"), fields, "min");
        if (fields.has("max")) parameter.max = later_in_own_unit(work, sections, i, fields.raw("max"), fields, "max");
        if (parameter.min && parameter.max && exceeds(*parameter.min, *parameter.max)) {
            fields.refuse("min", setting_text(*parameter.min, parameter) + " is more than its max, " +
                                     setting_text(*parameter.max, parameter));
        } else {
            check_range(fields, "", parameter, parameter.value);
        }
    }
}

}  // namespace freebody
