// The rows that the Sweep, Data and Readings panels share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analysis/analysis.hpp"
#include "analysis/exports.hpp"

namespace freebody {

/// Takes `x`, `y`, `from`, `to`, `fit` or `find`, and what was typed for it.
using ChoiceSetter = std::function<void(Workspace&, const std::string& key, const std::string& text)>;

/// An entry with its name inside it, and any problem of the worksheet's that is its own.
Field choice_entry(const FitSheet& sheet, const std::string& key, const std::string& help, const std::string& value,
                   const ChoiceSetter& set);

/// What to plot, what to fit to it, and what to find from that.
std::vector<Row> fit_rows(const FitSheet& sheet, const FitChoice& choice, const std::vector<Choice>& columns,
                          const ChoiceSetter& set);

/// A row for each remark on its plot, if it has one.
void add_remarks(const FitSheet& sheet, Section& section);

/// The result, above the graph, the residuals or the table. `own` finds the worksheet again.
Section result_section(const Workspace& workspace, const FitSheet& sheet, FitSheet& (*own)(Workspace&), Chart graph,
                       const Exportable& source, const Setter& choose_row);

Row measure_row(const Setup& setup, Setter add);

}  // namespace freebody
