// Formulas of a scene's measures and parameters. Each function throws BadInput with no place.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/setup.hpp"

namespace freebody {

/// Slot i of the program holds the measure called measures[i]. Parameters are already worked in.
struct MeasureFormula {
    Expr expr;
    std::vector<std::string> measures;
    std::string unit;  ///< SI; empty if it has none, or none can be told
};

struct MeasureEquation {
    MeasureFormula left;
    MeasureFormula right;
};

MeasureFormula parse_measure_formula(const Vocabulary& words, std::span<const Measure> measures, std::string_view text);

/// Its sides must be of one dimension.
MeasureEquation parse_measure_equation(const Vocabulary& words, std::span<const Measure> measures,
                                       std::string_view left_text, std::string_view right_text);

/// By index. A text that is no formula names none.
std::vector<int> measures_named_in(const Vocabulary& words, std::span<const Measure> measures, std::string_view text);

/// Takes out those that are formulas of measures which are no longer there.
void drop_orphans(std::vector<Measure>& measures);

}  // namespace freebody
