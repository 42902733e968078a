#include "lab/data_cells.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "lab/unit_product.hpp"
#include "scene/number.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view digits = "0123456789";

/// With typeset digits, signs and spaces as their ASCII twins.
std::string plainly(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char byte) { return byte > 0; })) return std::string(text);
    std::u32string points = to_code_points(text);
    for (char32_t& point : points) {
        point = narrowed(point);
        if (point == U'−' || point == U'–') point = '-';
        if (point == U'’') point = '\'';
        if (point == U'×') point = 'x';
        if (is_space(point)) point = ' ';
    }
    return to_utf8(points);
}

/// `1 234` or `1,234` as `1234`; none unless the groups are of three.
std::optional<std::string> ungrouped(std::string_view whole) {
    const std::size_t first = whole.find_first_not_of(digits);
    if (first == npos) return std::string(whole);
    if (first == 0 || first > 3 || whole.front() == '0' || (whole.size() - first) % 4 != 0) return std::nullopt;
    std::string joined(whole.substr(0, first));
    for (std::size_t at = first; at < whole.size(); at += 4) {
        if (whole[at] != whole[first]) return std::nullopt;
        joined += whole.substr(at + 1, 3);
    }
    return joined;
}

std::optional<double> read_with(char mark, std::string_view figures, const std::string& exponent) {
    const std::size_t at = std::min(figures.find(mark), figures.size());
    const std::optional<std::string> whole = ungrouped(figures.substr(0, at));
    if (!whole || (!exponent.empty() && whole->size() != at)) return std::nullopt;
    return parse_number(*whole + "." + std::string(figures.substr(std::min(at + 1, figures.size()))) + exponent);
}

/// Takes `E-3` or `x10^-3` off the front, and gives it as `e-3`.
std::string take_exponent(std::string_view& text) {
    for (const std::string_view lead : {"e", "E", "x10^", "x 10^", "*10^"}) {
        if (!text.starts_with(lead)) continue;
        const bool has_sign = text.find_first_of("+-", lead.size()) == lead.size();
        const std::size_t first = lead.size() + (has_sign ? 1 : 0);
        const std::size_t end = std::min(text.find_first_not_of(digits, first), text.size());
        if (end <= first) return "";
        const std::string_view power = text.substr(lead.size(), end - lead.size());
        text.remove_prefix(end);
        return "e" + std::string(power);
    }
    return "";
}

/// `h:mm:ss`, or `m:ss.f`. Without a fraction, `12:30` could be either.
std::optional<CellNumber> clock_in(std::string_view text) {
    const auto colons = std::count(text.begin(), text.end(), ':');
    const bool has_fraction = text.find_first_of(".,") != npos;
    if (text.find_first_not_of("0123456789:.,") != npos || colons > 2 || (colons == 1 && !has_fraction)) return {};
    constexpr double sixty = 60;
    double minutes = 0;
    for (std::size_t colon = text.find(':'); colon != npos; colon = text.find(':')) {
        if (colon == 0 || text.find_first_not_of(digits) != colon) return std::nullopt;
        minutes = sixty * minutes + parse_number(text.substr(0, colon)).value_or(0);
        text.remove_prefix(colon + 1);
    }
    std::string figures(text);
    std::replace(figures.begin(), figures.end(), ',', '.');
    const std::optional<double> seconds = parse_number(figures);
    if (!seconds || *seconds >= sixty) return std::nullopt;
    return CellNumber{sixty * minutes + *seconds, sixty * minutes + *seconds, "s", true};
}

DataCell cell_of(std::string_view text) {
    DataCell cell{std::string(trim(text))};
    if (cell.text.empty()) return cell;
    if (number_in(cell.text)) {
        cell.sort = CellSort::number;
    } else {
        cell.sort = marks_no_value(cell.text) ? CellSort::no_value : CellSort::text;
    }
    return cell;
}

/// Takes lines off the front of a text, one at a time.
class Cutter {
public:
    Cutter(std::string_view text, char separator) : text_(text), separator_(separator) {}

    bool at_end() const { return text_.empty(); }

    DataLine take_line() {
        DataLine line{++line_};
        bool more = true;
        while (more) {
            const std::string text = take_cell();
            more = !text_.empty() && text_.front() == separator_;
            text_.remove_prefix(text_.empty() ? 0 : 1);
            const bool spaced = separator_ == ' ';
            if (spaced && text.find_first_of("([") == 0 && !line.cells.empty()) {
                line.cells.back() = cell_of(line.cells.back().text + " " + text);  // a heading's unit
            } else if (!spaced || (!text.empty() && text != "#")) {
                line.cells.push_back(cell_of(text));
            }
        }
        return line;
    }

private:
    bool ends_cell(std::size_t at) const { return at >= text_.size() || text_[at] == separator_ || text_[at] == '\n'; }

    std::string take_cell() {
        text_.remove_prefix(std::min(text_.find_first_not_of(' '), text_.size()));
        if (std::optional<std::string> quoted = take_quoted()) return std::move(*quoted);
        std::size_t end = 0;
        while (!ends_cell(end)) ++end;
        std::string cell(text_.substr(0, end));
        text_.remove_prefix(end);
        return cell;
    }

    /// A quote that does not close at the end of a cell is a letter like any other, so it cannot swallow rows.
    std::optional<std::string> take_quoted() {
        if (!text_.starts_with('"')) return std::nullopt;
        std::string cell;
        std::size_t at = 1;
        for (; at < text_.size() && (text_[at] != '"' || text_.substr(at).starts_with("\"\"")); ++at) {
            cell += text_[at];
            if (text_[at] == '"') ++at;
        }
        if (at >= text_.size()) return std::nullopt;
        for (++at; !ends_cell(at); ++at) {
            if (text_[at] != ' ') return std::nullopt;
        }
        line_ += static_cast<int>(std::count(cell.begin(), cell.end(), '\n'));
        std::replace(cell.begin(), cell.end(), '\n', ' ');
        text_.remove_prefix(at);
        return cell;
    }

    std::string_view text_;
    char separator_;
    int line_ = 0;
};

/// A number counts for a separator, and what is left of two numbers cut in the wrong place counts against it.
int score_of(const DataLine& line, char separator) {
    if (line.cells.size() < 2) return 0;
    int score = 0;
    for (const DataCell& cell : line.cells) {
        if (cell.sort == CellSort::text && separator == ' ') return 0;
        if (cell.sort == CellSort::number) score += 2;
        if (cell.sort == CellSort::text && cell.text.find_first_of(digits) != npos) --score;
    }
    return std::max(score, 0);
}

char likeliest_separator(std::string_view text) {
    constexpr int lines_sampled = 500;
    char best = ',';
    long best_score = 0;
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        Cutter cutter(text, separator);
        long score = 0;
        for (int i = 0; i < lines_sampled && !cutter.at_end(); ++i) score += score_of(cutter.take_line(), separator);
        if (score <= best_score) continue;
        best = separator;
        best_score = score;
    }
    return best;
}

std::optional<char> declared_separator(std::string_view text) {
    if (text.starts_with('"')) text.remove_prefix(1);
    constexpr std::size_t lead = 4;
    if (text.size() <= lead || fold(text.substr(0, lead)) != "sep=") return std::nullopt;
    if (text.substr(lead).starts_with("\\t")) return '\t';
    return text[lead] == '\n' ? std::nullopt : std::optional(text[lead]);
}

}  // namespace

std::optional<CellNumber> number_in(std::string_view cell) {
    constexpr std::size_t longest = 400;
    if (cell.size() > longest) return std::nullopt;
    const std::string plain = plainly(cell);
    std::string_view text = plain;
    if (text.starts_with('\'')) text.remove_prefix(1);  // a spreadsheet's mark for text
    if (text.find(':') != npos) return clock_in(text);
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text = trim(text.substr(1));

    const std::size_t end = std::min(text.find_first_not_of("0123456789.,' "), text.size());
    const std::string_view figures = trim(text.substr(0, end));
    if (figures.empty() || figures.back() == ',') return std::nullopt;
    text.remove_prefix(end);
    const std::string exponent = take_exponent(text);
    CellNumber number{read_with('.', figures, exponent), read_with(',', figures, exponent), std::string(trim(text))};
    if (!number.with_point && !number.with_comma) return std::nullopt;
    if (!number.unit.empty() && number.unit != "%" && !is_known_unit(number.unit)) return std::nullopt;
    for (std::optional<double>* value : {&number.with_point, &number.with_comma}) {
        if (*value && negative) **value = -**value;
    }
    return number;
}

bool marks_no_value(std::string_view cell) {
    constexpr std::array<std::string_view, 19> marks{"nan",       "-nan", "na", "n/a",  "inf",  "-inf", "+inf",
                                                     "infinity",  "∞",    "-∞", "null", "none", "-",    "--",
                                                     "-infinity", "—",    "–",  "?",    "#n/a"};
    if (cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'))) return true;
    return std::find(marks.begin(), marks.end(), fold(cell)) != marks.end();
}

DataLines cut_into_cells(std::string_view text) {
    constexpr std::size_t most_cells = 20'000'000;
    const std::optional<char> declared = declared_separator(text);
    DataLines sheet{declared ? *declared : likeliest_separator(text)};
    Cutter cutter(text, sheet.separator);
    if (declared) cutter.take_line();
    std::size_t cells = 0;
    while (!cutter.at_end()) {
        DataLine line = cutter.take_line();
        const auto is_empty = [](const DataCell& cell) { return cell.sort == CellSort::empty; };
        if (std::all_of(line.cells.begin(), line.cells.end(), is_empty)) continue;
        if (line.cells.front().text.starts_with("```")) continue;
        cells += line.cells.size();
        if (cells > most_cells) throw BadInput("the file has more than the limit of 20 million cells");
        sheet.lines.push_back(std::move(line));
    }
    return sheet;
}

}  // namespace freebody
