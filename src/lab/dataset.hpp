// Columns of numbers with names and units, from a file, a sweep or a run.
#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/csv.hpp"

namespace freebody {

/// In a cell that holds no number.
inline constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

struct DataColumn {
    std::string name;  ///< without its unit: `Run 1: Time`
    std::string unit;
    std::vector<double> values;  ///< in `unit`, one for each row
    std::string heading;         ///< as a file has it
    std::vector<std::string> short_names;
    std::map<std::size_t, std::string> texts;  ///< by row, what a cell holds in place of a number
};

/// Rows that share one reason for not being used.
struct LeftOut {
    std::string reason;  ///< `"x" is empty`
    std::size_t count = 0;
    std::vector<int> lines;  ///< of the first few
};

/// A number that formulas of the columns may name.
struct NamedNumber {
    std::string name;
    double value = 0;
    std::string unit;
};

struct Dataset {
    std::vector<DataColumn> columns;
    std::vector<NamedNumber> constants;
    std::vector<int> lines;          ///< each row's line in its file; empty if it is not from one
    std::vector<LeftOut> left_out;   ///< rows of the file that are not among these
    std::vector<std::string> notes;  ///< how the file was read, where that could be doubted

    std::size_t rows() const { return columns.empty() ? 0 : columns.front().values.size(); }
};

bool has_numbers(const DataColumn& column);

/// A column answers to its heading and to its name; where that stays unique, to a short name and in any letter case.
/// Throws BadInput if several answer.
std::optional<std::size_t> find_column(const Dataset& data, std::string_view name);

/// `The names are "t", "x"`, or the first few.
std::string columns_in_words(const Dataset& data);

/// Counts one more row under `reason`.
void leave_out(std::vector<LeftOut>& left_out, const std::string& reason, int line);

/// `2 rows left out, because "x" is empty (lines 4, 9)`. `noun` is what the numbers count: `line`, `row`.
std::string describe(const LeftOut& rows, std::string_view noun);

/// With its heading row.
std::string sheet_text(const Dataset& data, const CsvStyle& style);

}  // namespace freebody
