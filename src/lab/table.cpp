#include "lab/table.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/sensing.hpp"
#include "scene/assignment.hpp"
#include "scene/read_out.hpp"
#include "scene/text.hpp"

namespace freebody {

std::vector<Column> default_columns(const Setup& setup) {
    std::vector<Column> columns;
    if (setup.assignment) {
        for (const Reading& reading : setup.assignment->readings) {
            columns.push_back({reading_name(setup.names, reading), formula_of(reading)});
        }
        return columns;
    }
    for (std::size_t body = 0; body < setup.model->bodies.size(); ++body) {
        if (!setup.model->bodies[body].active) continue;
        for (const Quantity quantity : {Quantity::position, Quantity::velocity}) {
            for (int axis = 0; axis < 3; ++axis) {
                const Reading reading{quantity, static_cast<int>(body), axis};
                columns.push_back({reading_name(setup.names, reading), formula_of(reading)});
            }
        }
    }
    return columns;
}

std::vector<Column> parse_columns(const Setup& setup, std::string_view list) {
    std::vector<Column> columns;
    std::vector<Problem> problems;
    for (const std::string& name : split_columns(setup, list)) {
        try {
            columns.push_back({name, parse_column(setup, name)});
            if (!may_see(setup, columns.back().formula))
                throw BadInput(in_quotes(name) + " is hidden in this assignment");
        } catch (const BadInput& bad) {
            problems.insert(problems.end(), bad.problems().begin(), bad.problems().end());
        }
    }
    if (!problems.empty()) throw BadInput(problems);
    return columns;
}

ReadingTable::ReadingTable(const Setup& setup, std::vector<Column> columns, const CsvStyle& style)
    : setup_(&setup), columns_(std::move(columns)), line_(style) {
    std::erase_if(columns_, [](const Column& column) { return column.name == "t"; });
    columns_.insert(columns_.begin(), {"t", formula_of({Quantity::time})});
    for (const Column& column : columns_) detail_ = std::max(detail_, detail_for(column.formula));
    has_gap_.resize(columns_.size());
    values_.resize(columns_.size());
}

std::string_view ReadingTable::header() {
    for (const Column& column : columns_) line_.add_heading(column.name, column.formula.unit);
    return line_.finish();
}

std::string_view ReadingTable::row(const Snapshot& now) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const double value = sense(*setup_, columns_[i].formula, now, slots_);
        values_[i] = value;
        line_.add_number(value);
        if (std::isfinite(value) || has_gap_[i]) continue;
        has_gap_[i] = true;
        gaps_.push_back({columns_[i].name, now.time});
    }
    return line_.finish();
}

}  // namespace freebody
