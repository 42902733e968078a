#include "cli/data_options.hpp"

#include <cerrno>
#include <cstring>

#include "lab/data_file.hpp"
#include "scene/file/bytes.hpp"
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

DataPlot chosen_plot(const Dataset& data, const Arguments& arguments) {
    const auto column = [&](Option option) {
        if (const std::optional<std::string> text = arguments.one(option)) return *text;
        throw BadInput(in_quotes(info_of(arguments.command).name) + " needs " + spelling(option) + " and a column. " +
                       columns_in_words(data));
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

}  // namespace

void ask_for_unit(const std::string& place, const DoubtfulUnit& doubt) {
    throw BadInput(place,
                   doubt.problems().at(0).cause + "; give its unit (--unit " + in_quotes(doubt.column + "=UNIT") + ")");
}

DataPlot plot_from_options(const std::string& source, const Arguments& arguments) {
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
    return plot;
}

}  // namespace freebody
