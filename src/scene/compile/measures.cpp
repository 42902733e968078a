#include <array>

#include "scene/compile/steps.hpp"

namespace freebody {
namespace {

struct Form {
    MeasureForm form;
    std::string_view key;          ///< that marks it
    std::string_view formula_key;  ///< that holds what it reads
};

constexpr std::array<Form, 5> forms{{{MeasureForm::at, "at", "of"},
                                     {MeasureForm::when, "when", "of"},
                                     {MeasureForm::max, "max", "max"},
                                     {MeasureForm::min, "min", "min"},
                                     {MeasureForm::period, "period", "period"}}};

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

Measure measure_of(Compilation& work, const Fields& fields, const std::string& name) {
    if (name.empty()) fields.refuse("", "its name is empty");
    const Form* form = form_of(fields);
    if (form == nullptr) {
        fields.refuse("", R"(a measure is one of {"of", "at"}, {"of", "when"}, {"max"}, {"min"} and {"period"})");
        return {};
    }
    Measure measure{name, form->form};
    const std::string_view key = form->formula_key;
    measure.formula =
        fields.attempt(key, [&] { return evaluator_of(work).formula(fields.raw(key)); }).value_or(Formula{});
    measure.unit = form->form == MeasureForm::period ? "s" : measure.formula.unit;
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
        if (fields.has("after") && !measure.after && watch.all_well() && (touching == nullptr || !touching->meets))
            fields.warn("after", "it is ignored, because only A touches B is read before its event");
        return measure;
    }
    for (const char* other : {"count", "after"}) {
        if (fields.has(other)) fields.refuse(other, "it goes only with \"when\"");
    }
    return measure;
}

}  // namespace

void add_measures(Compilation& work, const Sections& sections) {
    for (const Member& member : sections.scene.named("measures")) {
        work.setup.measures.push_back(measure_of(work, sections.scene.entry("measures", member), member.key));
    }
}

}  // namespace freebody
