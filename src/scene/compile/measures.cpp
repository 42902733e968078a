#include <algorithm>
#include <array>

#include "scene/compile/order.hpp"
#include "scene/compile/steps.hpp"
#include "scene/measure_formula.hpp"

namespace freebody {
namespace {

struct Form {
    MeasureForm form;
    std::string_view key;          ///< that marks it
    std::string_view formula_key;  ///< that holds what it reads
};

constexpr std::array<Form, 6> forms{{{MeasureForm::at, "at", "of"},
                                     {MeasureForm::when, "when", "of"},
                                     {MeasureForm::max, "max", "max"},
                                     {MeasureForm::min, "min", "min"},
                                     {MeasureForm::period, "period", "period"},
                                     {MeasureForm::frequency, "frequency", "frequency"}}};

/// Null unless its keys are those of exactly one form.
const Form* form_of(const Fields& fields) {
    const Form* found = nullptr;
    for (const Form& form : forms) {
        if (!fields.has(form.key)) continue;
        if (found != nullptr || fields.has("of") != (form.formula_key == "of")) return nullptr;
        found = &form;
    }
    return found;
}

bool is_of_measures(const Fields& fields) {
    constexpr std::array others{"at", "when", "max", "min", "period", "frequency", "count", "after"};
    return fields.has("of") &&
           std::none_of(others.begin(), others.end(), [&](const char* key) { return fields.has(key); });
}

Measure measure_of(Compilation& work, const Fields& fields, const std::string& name) {
    if (name.empty()) fields.refuse("", "its name is empty");
    if (is_of_measures(fields)) return {name, MeasureForm::formula};
    const Form* form = form_of(fields);
    if (form == nullptr) {
        fields.refuse(
            "",
            R"(a measure is one of {"of", "at"}, {"of", "when"}, {"of"}, {"max"}, {"min"}, {"period"} and {"frequency"})");
        return {name};
    }
    Measure measure{name, form->form};
    const std::string_view key = form->formula_key;
    measure.formula =
        fields.attempt(key, [&] { return evaluator_of(work).formula(fields.raw(key)); }).value_or(Formula{});
    measure.unit = form->form == MeasureForm::period      ? "s"
                   : form->form == MeasureForm::frequency ? "Hz"
                                                          : measure.formula.unit;
    if (form->form == MeasureForm::at) measure.time = fields.number("at");
    if (form->form == MeasureForm::when) {
        const FaultWatch watch(work);
        const std::string text = fields.text("when");
        if (watch.all_well()) {
            measure.condition =
                fields.attempt("when", [&] { return evaluator_of(work).condition(text); }).value_or(Condition{});
        }
        measure.count = static_cast<int>(fields.number("count"));
        measure.after = fields.flag("after");
        const auto* touching = std::get_if<Touching>(&measure.condition);
        const bool arrives =
            touching != nullptr ? touching->meets : std::holds_alternative<Comparison>(measure.condition);
        if (fields.has("after") && !measure.after && watch.all_well() && !arrives)
            fields.warn("after", "it is ignored, because only A touches B or a comparison is read before an impact");
        return measure;
    }
    for (const char* other : {"count", "after"}) {
        if (fields.has(other)) fields.refuse(other, "it goes only with \"when\"");
    }
    return measure;
}

std::string formula_text(const Fields& fields) {
    const Value& value = fields.raw("of");
    return value.text() != nullptr ? *value.text() : shown(value);
}

/// Each after those that it names, whose units make its own.
void add_formulas_of_measures(Compilation& work, const std::vector<Fields>& entries) {
    std::vector<Measure>& measures = work.setup.measures;
    std::vector<std::vector<int>> needs(measures.size());
    for (std::size_t i = 0; i < measures.size(); ++i) {
        if (measures[i].form == MeasureForm::formula)
            needs[i] = measures_named_in(work.words, measures, formula_text(entries[i]));
    }
    const Order order = order_by_need(needs);
    for (const std::vector<int>& circle : order.circles) {
        entries[circle.front()].refuse(
            "of", "it is made from itself: " + circle_in_words(circle, [&](int i) { return measures[i].name; }));
    }
    for (const int i : order.sequence) {
        if (measures[i].form != MeasureForm::formula) continue;
        const auto parse = [&] { return parse_measure_formula(work.words, measures, formula_text(entries[i])); };
        const MeasureFormula formula = entries[i].attempt("of", parse).value_or(MeasureFormula{});
        measures[i].formula = {formula.expr, {}, formula.unit};
        measures[i].unit = formula.unit;
        measures[i].inputs = formula.measures;
    }
}

}  // namespace

void add_measures(Compilation& work, const Sections& sections) {
    std::vector<Fields> entries;
    for (const Member& member : sections.scene.named("measures")) {
        entries.push_back(sections.scene.entry("measures", member));
        work.setup.measures.push_back(measure_of(work, entries.back(), member.key));
    }
    add_formulas_of_measures(work, entries);
}

}  // namespace freebody
