#include "cli/data_options.hpp"

#include <algorithm>

#include "codecs/text_files.hpp"
#include "lab/data_file.hpp"
#include "scene/file/bytes.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::optional<DecimalMark> chosen_mark(const Arguments& arguments) {
    const std::optional<std::string> text = arguments.one(Option::decimal);
    if (!text) return std::nullopt;
    const std::string word = fold(trim(*text));
    if (word == "point" || word == ".") return DecimalMark::point;
    if (word == "comma" || word == ",") return DecimalMark::comma;
    throw BadInput("--decimal", in_quotes(*text) + " is not point or comma");
}

Dataset read_table(const std::string& text, std::optional<DecimalMark> mark) {
    try {
        return read_data(text, mark);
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

DataPlot plot_of(const std::string& text, std::optional<DecimalMark> mark, const Arguments& arguments) {
    Dataset data = read_table(text, mark);
    for (const std::string& each : arguments.all(Option::unit)) {
        const NamedValue given = parse_named_value(Option::unit, each);
        at_place("--unit", [&] { set_unit(data, {given.name, given.value}); });
    }
    return chosen_plot(data, arguments);
}

std::string names_of(const std::vector<NamedText>& texts) {
    std::string names;
    for (const NamedText& each : texts) names += (names.empty() ? "" : ", ") + in_quotes(each.name);
    return names;
}

/// The one that --sheet names, or else the only one that has the columns.
NamedText chosen_table(std::vector<NamedText> texts, std::optional<DecimalMark> mark, const Arguments& arguments) {
    if (const std::optional<std::string> name = arguments.one(Option::sheet)) {
        if (texts[0].name.empty()) throw BadInput("--sheet", "the file is no workbook or archive");
        for (const NamedText& each : texts) {
            if (fold(each.name) == fold(*name) || fold(each.name) == fold(*name + ".csv")) return each;
        }
        throw BadInput("--sheet", "there is no " + in_quotes(*name) + "; the file holds " + names_of(texts));
    }
    if (texts.size() == 1) return texts[0];
    std::vector<NamedText> tables = tables_among(texts);
    texts = tables;
    std::erase_if(texts, [&](const NamedText& each) {
        try {
            plot_of(each.text, mark, arguments);
            return false;
        } catch (const BadInput&) {
            return true;
        }
    });
    if (texts.size() == 1 || tables.size() == 1) return texts.empty() ? tables[0] : texts[0];
    throw BadInput(
        std::string(texts.empty() ? "none of its tables gives that plot" : "several of its tables have those columns") +
        "; choose one with --sheet: " + names_of(texts.empty() ? tables : texts));
}

}  // namespace

void ask_for_unit(const std::string& place, const DoubtfulUnit& doubt) {
    throw BadInput(place,
                   doubt.problems().at(0).cause + "; give its unit (--unit " + in_quotes(doubt.column + "=UNIT") + ")");
}

DataPlot plot_from_options(const std::string& source, const Arguments& arguments) {
    const std::optional<DecimalMark> mark = chosen_mark(arguments);
    const std::vector<NamedText> texts = texts_in(read_bytes(source));
    const NamedText table = chosen_table(texts, mark, arguments);
    DataPlot plot = plot_of(table.text, mark, arguments);
    if (texts.size() > 1 && !arguments.one(Option::sheet))
        tell(source, {"", "the table is that of " + in_quotes(table.name)});
    // Rows that were left out may be why the rest cannot be fitted, so they are told first.
    for (const std::string& remark : remarks_on(plot)) warn(source, {"", remark});
    plot.notes.clear();
    return plot;
}

}  // namespace freebody
