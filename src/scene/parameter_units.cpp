#include "scene/parameter_units.hpp"

#include <cmath>
#include <utility>

#include "scene/assignment.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// A longer formula is not checked for dimension (`9.8*m` serves as a force), so the keys that it fills tell it best.
std::optional<Dimension> dimension_of_formula(const Term& term, const ParameterUse& use) {
    if (term.lone) return term.dimension;
    if (use.alone_as_several) return std::nullopt;
    if (use.alone_as) return use.alone_as == dimensions::angle && !term.has_angle ? std::nullopt : use.alone_as;
    return term.dimension == dimensions::angle || term.dimension == dimensions::spin ? term.dimension
                                                                                     : labelled_dimension(term);
}

Value quantity(double number, const OwnUnit& own) {
    if (own.text.empty()) return {number};
    return {quantity_text(format_number(number), own.text)};
}

/// A parameter of a scene that is about to be changed.
class Target {
public:
    Target(const Scene& scene, std::string_view name)
        : work_(work_out_parameters(scene)), index_(parameter_called(work_.words, name)) {
        work_.words.hidden = hidden_in(work_.words, scene);
        const Value& value = value_of_parameter(scene.root.members_at("parameters")[index_].value);
        if (!work_.words.parameters[index_].term) return;  // a faulty value may still be replaced
        if (!as_lone_number(work_.words, value)) work_ = work_out(scene);
        own_ = own_unit(work_.words, index_, value);
    }

    int index() const { return index_; }
    const Vocabulary& words() const { return work_.words; }
    const OwnUnit& own() const { return own_; }

    /// Checks a new value, and gives it in SI.
    double admit(const Scene& scene, const Value& value) {
        try {
            if (own_.text.empty()) adopt_unit(scene, evaluator_of(work_).term(value, std::nullopt));
            return later_value(work_, index_, own_, value);
        } catch (const BadInput& error) {
            if (error.problems().empty()) throw BadInput(work_.problems);
            throw BadInput("parameter " + in_quotes(work_.words.parameters[index_].name), error.problems()[0].cause);
        }
    }

    /// As it is saved. A formula with no angle in it is degrees for an angle, and must stay so.
    Value spelt_out(const Value& value) {
        if (const std::optional<double> number = plain_number(words(), value)) return quantity(*number, own_);
        const bool degrees =
            own_.dimension == dimensions::angle && !evaluator_of(work_).term(value, std::nullopt).has_angle;
        return degrees ? Value{"(" + *value.text() + ")*1 deg"} : value;
    }

private:
    /// A parameter with no unit is being given one. Its plain numbers were SI, or degrees unless sin took them.
    void adopt_unit(const Scene& scene, const Term& given) {
        if (given.dimension == dimensions::angle && !work_out(scene).words.uses[index_].as_radians) {
            own_ = {degree, "deg", dimensions::angle};
        } else if (given.dimension && (given.lone || given.dimension == dimensions::angle)) {
            own_ = {Unit{*given.dimension}, si_unit(*given.dimension), given.dimension};
        }
    }

    Compilation work_;
    int index_;
    OwnUnit own_;
};

void write_out_unit(Scene& scene, const Vocabulary& words, int parameter, const OwnUnit& own) {
    Member& member = (*scene.root.find("parameters")->object())[parameter];
    Value* puzzle = scene.root.find("puzzle");
    Value* solution = puzzle == nullptr ? nullptr : puzzle->find("solution");
    std::vector<Value*> later{member.value.find("min"), member.value.find("max"),
                              solution == nullptr ? nullptr : solution->find(member.key)};
    Value* sweep = scene.root.find("sweep");
    const std::string* varied = sweep == nullptr ? nullptr : sweep->text_at("vary");
    if (varied != nullptr && trim(*varied) == member.key)
        later.insert(later.end(), {sweep->find("from"), sweep->find("to"), sweep->find("step")});
    for (Value* value : later) {
        if (value == nullptr || own.text.empty()) continue;
        try {
            if (const std::optional<double> number = plain_number(words, *value)) *value = quantity(*number, own);
        } catch (const BadInput&) {
            continue;  // it stays as typed, for `compile` to refuse
        }
    }
}

void set_value(Scene& scene, std::string_view name, const Value& value) {
    Target target(scene, name);
    refuse_if_hidden(target.words(), trim(name));
    target.admit(scene, value);
    write_out_unit(scene, target.words(), target.index(), target.own());
    Value& entry = (*scene.root.find("parameters")->object())[target.index()].value;
    if (entry.object() != nullptr) {
        entry.set("value", target.spelt_out(value));
    } else {
        entry = target.spelt_out(value);
    }
}

}  // namespace

const Value& value_of_parameter(const Value& entry) {
    const Value* inner = entry.find("value");
    return *(inner != nullptr ? inner : &entry);
}

OwnUnit own_unit(const Vocabulary& words, int parameter, const Value& value) {
    if (const std::optional<LoneNumber> lone = as_lone_number(words, value)) {
        if (lone->unit_text.empty()) return {};
        return {lone->unit, lone->unit_text, lone->unit.dimension};
    }
    const Term& term = *words.parameters[parameter].term;
    const std::optional<Dimension> dimension = dimension_of_formula(term, words.uses[parameter]);
    if (!dimension || dimension == dimensions::plain) return {};
    const bool certain = term.lone || dimension == dimensions::angle;
    return {Unit{*dimension}, si_unit(*dimension), certain ? dimension : std::nullopt};
}

std::optional<LoneNumber> as_lone_number(const Vocabulary& words, const Value& value) {
    if (const double* number = value.number()) return LoneNumber{*number};
    if (value.text() == nullptr) return std::nullopt;
    return lone_number(tokenize(words, *value.text()));
}

std::optional<double> plain_number(const Vocabulary& words, const Value& value) {
    const std::optional<LoneNumber> lone = as_lone_number(words, value);
    if (!lone || !lone->unit_text.empty()) return std::nullopt;
    return lone->number;
}

double later_value(Compilation& work, int parameter, const OwnUnit& own, const Value& value) {
    if (const std::optional<double> number = plain_number(work.words, value)) return to_si(*number, own.unit);
    const Term given = evaluator_of(work).term(value, own.dimension);
    const bool in_degrees =
        own.text.empty() && given.dimension == dimensions::angle && work.words.uses[parameter].as_degrees;
    const double si = evaluate(given.expr, {});
    return in_degrees ? from_si(si, degree) : si;
}

double number_in_unit(const Vocabulary& words, const Value& value, double si, const OwnUnit& own) {
    const std::optional<LoneNumber> lone = as_lone_number(words, value);
    return lone && (lone->unit_text.empty() || lone->unit == own.unit) ? lone->number : from_si(si, own.unit);
}

void write_out_units(Scene& scene) {
    const Value* parameters = scene.root.find("parameters");
    if (parameters == nullptr || parameters->object() == nullptr) return;
    const Vocabulary words = work_out(scene).words;
    for (int i = 0; i < std::ssize(words.parameters); ++i) {
        if (!words.parameters[i].term) continue;
        write_out_unit(scene, words, i, own_unit(words, i, value_of_parameter((*parameters->object())[i].value)));
    }
}

void set_parameter(Scene& scene, std::string_view name, std::string_view text) {
    set_value(scene, name, Value{to_utf8(to_code_points(trim(text)))});
}

void set_parameter(Scene& scene, std::string_view name, double number_in_its_unit) {
    set_value(scene, name, Value{number_in_its_unit});
}

double in_parameter_unit(const Scene& scene, std::string_view name, std::string_view text) {
    Target target(scene, name);
    const Value value{std::string(text)};
    const double si = target.admit(scene, value);
    const std::optional<LoneNumber> lone = as_lone_number(target.words(), value);
    if (lone && (lone->unit_text.empty() || lone->unit == target.own().unit)) return lone->number;
    // The two conversions round, and a sweep's rows should read 30, not 29.999999999999996. A third keeps every figure.
    const double converted = from_si(si, target.own().unit);
    const double tidy = rounded_to_figures(converted, 12);
    return std::abs(tidy - converted) <= 1e-15 * std::abs(converted) ? tidy : converted;
}

}  // namespace freebody
