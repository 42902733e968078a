// Columns of numbers with names and units, from a file, a sweep or a run.
#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lab/csv.hpp"
#include "scene/problem.hpp"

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
    std::vector<int> lines;      ///< in the file, if it is of one of several runs; the rows past these are not its own
    bool is_plain = false;       ///< the user has said that it has no unit
    std::vector<double> errors;  ///< each value's stated uncertainty; it may end early
};

/// Something depends on a column's unit, which is missing or not understood.
struct DoubtfulUnit : BadInput {
    DoubtfulUnit(const std::string& place, const std::string& cause, std::string name)
        : BadInput(place, cause), column(std::move(name)) {}

    std::string column;
};

/// The unit that the user gives a column: `cm`, `0.002 m` for a unit of that size, or `1` for none.
struct ColumnUnit {
    std::string column;
    std::string unit;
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
    bool is_bare = false;  ///< as in Term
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

/// In place of the file's own, in that column of every run. Throws BadInput with no place.
void set_unit(Dataset& data, const ColumnUnit& given);

/// `The names are "t", "x"`, or the first few.
std::string columns_in_words(const Dataset& data);

/// Counts one more row under `reason`.
void leave_out(std::vector<LeftOut>& left_out, const std::string& reason, int line);

/// `2 rows left out, because "x" is empty (lines 4, 9)`. `noun` is what the numbers count: `line`, `row`.
std::string describe(const LeftOut& rows, std::string_view noun);

/// With its heading row.
std::string sheet_text(const Dataset& data, const CsvStyle& style);

}  // namespace freebody
