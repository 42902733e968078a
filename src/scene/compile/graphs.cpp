#include "scene/graphs.hpp"

#include "scene/compile/steps.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/sweep_plan.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// A value that has been found to be a number or a text.
std::string as_typed(const Value& value) {
    if (value.number() != nullptr) return format_number(*value.number());
    return value.text() != nullptr ? std::string(trim(*value.text())) : "";
}

std::string checked_formula(const Compilation& work, const Fields& fields, std::string_view key, const Value& value) {
    fields.attempt(key, [&] { return formula_aside(work.words, value); });
    return as_typed(value);
}

std::string fit_of(const Fields& fields) {
    const std::string_view model = fields.word("fit");
    return model == "none" ? "" : std::string(model);
}

GraphPlan graph_of(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    GraphPlan plan{.title = fields.text("title"),
                   .x = checked_formula(work, fields, "x", fields.raw("x")),
                   .slope = fields.flag("slope"),
                   .area = fields.flag("area"),
                   .from = fields.stated_number("from"),
                   .to = fields.stated_number("to"),
                   .fit = fit_of(fields),
                   .predict = fields.flag("predict"),
                   .match = fields.flag("match")};
    if (watch.all_well() && plan.from && plan.to && *plan.to <= *plan.from)
        fields.refuse("to",
                      format_rounded(*plan.to) + " s is not after \"from\", " + format_rounded(*plan.from) + " s");
    const Value& y = fields.raw("y");
    const Value::List curves = y.list() != nullptr ? *y.list() : Value::List{y};
    if (!fields.has("y") || curves.empty()) {
        fields.refuse("y", "it is missing; give a reading or a formula, such as \"ball.y\"");
    } else if (curves.size() > GraphPlan::max_curves) {
        fields.refuse("y", "one graph holds at most " + std::to_string(GraphPlan::max_curves) + " curves");
    } else {
        for (const Value& curve : curves) plan.y.push_back(checked_formula(work, fields, "y", curve));
    }
    return plan;
}

}  // namespace

void add_graphs(Compilation& work, const Sections& sections) {
    const std::vector<Fields> list = sections.scene.list("graphs");
    if (sections.scene.is_too_long("graphs", list.size(), GraphSettings::max_graphs)) return;
    GraphSettings settings;
    for (const Fields& fields : list) settings.all.push_back(graph_of(work, fields));
    if (!list.empty()) work.setup.graphs = std::make_shared<const GraphSettings>(std::move(settings));
}

void add_sweep(Compilation& work, const Sections& sections) {
    const std::optional<Fields> stated = sections.scene.stated_section("sweep");
    if (!stated) return;
    const Fields& fields = *stated;
    const FaultWatch watch(work);
    const auto words = [&](std::string_view key) { return fields.has(key) ? std::string(trim(fields.text(key))) : ""; };
    SweepPlan plan{.vary = std::string(trim(fields.text("vary"))),
                   .x = words("x"),
                   .y = words("y"),
                   .fit = fit_of(fields),
                   .find = words("find")};
    if (!watch.all_well()) return;
    const std::optional<int> varied = fields.attempt("vary", [&] { return parameter_called(work.words, plan.vary); });
    if (!varied || !work.words.parameters[*varied].term) return;
    const OwnUnit own = own_unit(work.words, *varied, value_of_parameter((*sections.parameters)[*varied].value));
    const auto value = [&](std::string_view key) {
        if (fields.has(key)) fields.attempt(key, [&] { return later_value(work, *varied, own, fields.raw(key)); });
        return as_typed(fields.raw(key));
    };
    plan.from = value("from");
    plan.to = value("to");
    plan.step = value("step");
    work.setup.sweep = std::make_shared<const SweepPlan>(std::move(plan));
}

}  // namespace freebody
