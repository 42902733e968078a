#include "lab/data_cells.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {

DataCell cell_of(std::string_view text) {
    DataCell cell{std::string(trim(text))};
    if (cell.text.empty()) return cell;
    if (number_in(cell.text)) {
        cell.type = CellType::number;
    } else {
        cell.type = marks_no_value(cell.text) ? CellType::no_value : CellType::text;
    }
    return cell;
}

namespace {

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
        if (cell.type == CellType::text && separator == ' ') return 0;
        if (cell.type == CellType::number) score += 2;
        if (cell.type == CellType::text && cell.text.find_first_of("0123456789") != std::string::npos) --score;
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

DataLines cut_into_cells(std::string_view text) {
    constexpr std::size_t max_cells = 20'000'000;
    const std::optional<char> declared = declared_separator(text);
    DataLines sheet{declared ? *declared : likeliest_separator(text)};
    Cutter cutter(text, sheet.separator);
    if (declared) cutter.take_line();
    std::size_t cells = 0;
    while (!cutter.at_end()) {
        DataLine line = cutter.take_line();
        const auto is_empty = [](const DataCell& cell) { return cell.type == CellType::empty; };
        if (std::all_of(line.cells.begin(), line.cells.end(), is_empty)) continue;
        if (line.cells.front().text.starts_with("```")) continue;
        cells += line.cells.size();
        if (cells > max_cells) throw BadInput("the file has more than the limit of 20 million cells");
        sheet.lines.push_back(std::move(line));
    }
    return sheet;
}

}  // namespace freebody
