// The run's readings at even times, for a spreadsheet or a report.
#pragma once

#include <memory>
#include <optional>

#include "analysis/exports.hpp"
#include "lab/dataset.hpp"
#include "lab/grid.hpp"
#include "lab/run.hpp"
#include "lab/table.hpp"
#include "workspace/task.hpp"

namespace freebody {

/// Those of the graphs; with no graphs, each moving body's position and velocity. It touches only its own data.
class ReadingsSheet {
public:
    /// With a round time between rows, such that there are at least about `min_rows`. Without that, a run of a second
    /// to ten minutes has 60 rows a second.
    ReadingsSheet(const Workspace& workspace, std::optional<int> min_rows);

    /// Gives true once it is complete, or the run has failed.
    bool advance(const HasTime& has_time);

    const Dataset& table() const { return table_; }

private:
    std::shared_ptr<const Setup> setup_;
    std::vector<Column> columns_;
    Detail detail_ = Detail::motion;
    Script script_;
    Grid times_;
    std::optional<Run> run_;
    Dataset table_;
};

/// That sheet, and the graphs.
Exportable exportable_readings();

}  // namespace freebody
