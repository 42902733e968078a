// Lines of comma-separated values, as spreadsheets read them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace freebody {

struct CsvStyle {
    bool decimal_comma = false;  ///< cells are then parted by semicolons
    bool tabs = false;           ///< between cells, as a spreadsheet expects of what is pasted
};

class CsvLine {
public:
    CsvLine() = default;
    explicit CsvLine(const CsvStyle& style) : style_(style) {}

    /// Text that a spreadsheet would run as a formula gets an apostrophe in front.
    void add_text(std::string_view text);

    /// `name (unit)`, or the name alone, as text.
    void add_heading(std::string_view name, std::string_view unit);

    /// The cell is empty if there is no finite value.
    void add_number(std::optional<double> value);

    /// The line with its end, valid until a cell is next added, which starts a new one.
    std::string_view finish();

private:
    void start_cell();

    CsvStyle style_;
    std::string text_;
    bool open_ = false;
};

/// With a byte-order mark, unless it is all ASCII. Without one, Excel garbles é and m/s².
std::string for_spreadsheet(const std::string& csv);

}  // namespace freebody
