#include "cli/fit_command.hpp"

#include <array>

#include "cli/data_options.hpp"
#include "cli/plot_file.hpp"
#include "scene/file/json.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

void add_findings(DataPlot& plot, const Arguments& arguments) {
    try {
        for (const std::string& text : arguments.all(Option::find)) add_finding(plot, text);
    } catch (const DoubtfulUnit& doubt) {
        ask_for_unit("--find", doubt);
    } catch (const BadInput& bad) {
        throw BadInput("--find", bad.problems().at(0).cause);
    }
}

Value number_or_null(std::optional<double> number) { return number ? Value{*number} : Value{}; }

std::string json_of(const DataPlot& plot, const Fit& fit) {
    Value coefficients;
    Value errors;
    Value units;
    for (const Estimate& each : fit.coefficients) {
        coefficients.set(each.name, {each.value});
        errors.set(each.name, number_or_null(each.standard_error()));
        units.set(each.name, {each.unit});
    }
    Value json;
    json.set("model", {info_of(fit.model).name});
    json.set("equation", {equation_text(plot)});
    json.set("n", {static_cast<double>(plot.points.size())});
    double left_out = 0;
    for (const LeftOut& rows : plot.left_out) left_out += static_cast<double>(rows.count);
    json.set("left_out", {left_out});
    json.set("coefficients", coefficients);
    json.set("errors", errors);
    json.set("units", units);
    json.set("rmse", {fit.rmse});
    json.set("r_squared", number_or_null(fit.r_squared));
    Value found;
    for (const Estimate& each : plot.findings) {
        found.set(each.name, {Value::Object{{"value", {each.value}},
                                            {"error", number_or_null(each.standard_error())},
                                            {"unit", {each.unit}}}});
    }
    if (!plot.findings.empty()) json.set("found", found);
    return json_page(json);
}

}  // namespace

Status fit_command(const std::string& source, const Arguments& arguments, const CommonOptions& common) {
    const std::string name = arguments.one(Option::model).value_or("linear");
    const FitModel model = at_place("--model", [&] { return fit_model_called(name); });
    const std::optional<std::string> picture = plot_path(arguments);
    DataPlot plot = plot_from_options(source, arguments);
    const Fit& fit = add_fit(plot, model);
    add_findings(plot, arguments);
    for (const std::string& note : plot.notes) warn(source, {"", note});
    write_output(common.output,
                 arguments.one(Option::residuals) ? sheet_text(residual_table(plot), {}) : json_of(plot, fit));
    if (picture) write_plot(*picture, std::array{chart_of(plot), residual_chart(plot)});
    return Status::done;
}

}  // namespace freebody
