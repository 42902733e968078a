// The graphs that a scene shows. Formulas are kept as typed, for their labels.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace freebody {

struct GraphPlan {
    static constexpr std::size_t max_curves = 8;

    std::string title;
    std::vector<std::string> y;  ///< a curve for each
    std::string x;
    bool slope = false;
    bool area = false;
    std::optional<double> from;  ///< s: where the area and the fit start
    std::optional<double> to;    ///< s
    std::string fit;             ///< a model's name; empty for none
    bool predict = false;
    bool match = false;  ///< its last curve is one to be matched
    bool operator==(const GraphPlan&) const = default;
};

/// In the order of the scene's list.
struct GraphSettings {
    static constexpr std::size_t max_graphs = 6;

    std::vector<GraphPlan> all;
    bool operator==(const GraphSettings&) const = default;
};

}  // namespace freebody
