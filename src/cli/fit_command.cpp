#include "cli/fit_command.hpp"

#include <array>
#include <cerrno>
#include <cstring>

#include "cli/plot_file.hpp"
#include "lab/data_file.hpp"
#include "lab/data_plot.hpp"
#include "scene/file/bytes.hpp"
#include "scene/file/json.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

[[noreturn]] void refuse_file(int error) {
    if (error == EISDIR) throw BadInput("this is a folder, not a data file");
    if (error == ENOENT) throw BadInput("there is no such file");
    throw BadInput(std::string("the file cannot be read: ") + std::strerror(error));
}

std::optional<DecimalMark> chosen_mark(const Arguments& arguments) {
    const std::optional<std::string> text = arguments.one(Option::decimal);
    if (!text) return std::nullopt;
    const std::string word = fold(trim(*text));
    if (word == "point" || word == ".") return DecimalMark::point;
    if (word == "comma" || word == ",") return DecimalMark::comma;
    throw BadInput("--decimal", in_quotes(*text) + " is not point or comma");
}

Dataset read_data_file(const std::string& source, std::optional<DecimalMark> mark) {
    try {
        return read_data(read_bytes(source == "-" ? "/dev/stdin" : source, refuse_file), mark);
    } catch (const DoubtfulMark& bad) {
        throw BadInput(bad.doubt.place,
                       bad.doubt.cause + "; mend the file, or choose the decimal mark (--decimal point or comma)");
    }
}

[[noreturn]] void ask_for_unit(const std::string& place, const DoubtfulUnit& doubt) {
    throw BadInput(place,
                   doubt.problems().at(0).cause + "; give its unit (--unit " + in_quotes(doubt.column + "=UNIT") + ")");
}

void add_findings(DataPlot& plot, const Arguments& arguments) {
    try {
        for (const std::string& text : arguments.all(Option::find)) add_finding(plot, text);
    } catch (const DoubtfulUnit& doubt) {
        ask_for_unit("--find", doubt);
    } catch (const BadInput& bad) {
        throw BadInput("--find", bad.problems().at(0).cause);
    }
}

DataPlot chosen_plot(const Dataset& data, const Arguments& arguments) {
    const auto column = [&](Option option) {
        if (const std::optional<std::string> text = arguments.one(option)) return *text;
        throw BadInput("\"fit\" needs " + spelling(option) + " and a column. " + columns_in_words(data));
    };
    const std::string x = column(Option::x);
    const std::string y = column(Option::y);
    const std::string from = arguments.one(Option::from).value_or("");
    const std::string to = arguments.one(Option::to).value_or("");
    try {
        return plot_columns(data, {x, y, from, to});
    } catch (const DoubtfulUnit& doubt) {
        ask_for_unit("--" + doubt.problems().at(0).place, doubt);
    } catch (const BadInput& bad) {
        throw BadInput("--" + bad.problems().at(0).place, bad.problems().at(0).cause);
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
    const std::optional<DecimalMark> mark = chosen_mark(arguments);
    Dataset data = read_data_file(source, mark);
    for (const std::string& text : arguments.all(Option::unit)) {
        const NamedValue given = parse_named_value(Option::unit, text);
        at_place("--unit", [&] { set_unit(data, {given.name, given.value}); });
    }
    DataPlot plot = chosen_plot(data, arguments);
    // Rows that were left out may be why the rest cannot be fitted, so they are told first.
    for (const std::string& remark : remarks_on(plot)) warn(source, {"", remark});
    plot.notes.clear();
    const Fit& fit = add_fit(plot, model);
    add_findings(plot, arguments);
    for (const std::string& note : plot.notes) warn(source, {"", note});
    write_output(common.output,
                 arguments.one(Option::residuals) ? sheet_text(residual_table(plot), {}) : json_of(plot, fit));
    if (picture) write_plot(*picture, std::array{chart_of(plot), residual_chart(plot)});
    return Status::done;
}

}  // namespace freebody
