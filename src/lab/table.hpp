// Readings against time, a row at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/csv.hpp"
#include "scene/setup.hpp"

namespace freebody {

struct Column {
    std::string name;
    Formula formula;
};

/// Each active body's position and velocity; in an assignment, the readings that may be seen.
std::vector<Column> default_columns(const Setup& setup);

/// The columns of a comma-separated list, named as typed. Throws BadInput, with no place.
std::vector<Column> parse_columns(const Setup& setup, std::string_view list);

/// Turns snapshots into lines of CSV. The time comes first, once. A line is valid until the next is asked for.
class ReadingTable {
public:
    struct Gap {
        std::string column;
        double time = 0;  ///< s, of its first empty cell
    };

    /// It refers to `setup`.
    ReadingTable(const Setup& setup, std::vector<Column> columns, const CsvStyle& style = {});

    const Setup& setup() const { return *setup_; }
    const std::vector<Column>& columns() const { return columns_; }

    /// What a snapshot must hold.
    Detail detail() const { return detail_; }

    std::string_view header();
    std::string_view row(const Snapshot& now);

    /// Of the latest row.
    const std::vector<double>& values() const { return values_; }

    /// The columns that have had no finite value in some row.
    const std::vector<Gap>& gaps() const { return gaps_; }

private:
    const Setup* setup_;
    std::vector<Column> columns_;
    std::vector<double> values_;
    Detail detail_ = Detail::motion;
    std::vector<bool> has_gap_;
    std::vector<Gap> gaps_;
    std::vector<double> slots_;
    CsvLine line_;
};

}  // namespace freebody
