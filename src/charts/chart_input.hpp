// What a user does on a chart. A shell hands it back as text, as it does for any field of a panel.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lab/chart.hpp"

namespace freebody {

struct ChartInput {
    enum class Act : std::uint8_t { press, drag, release };

    Act act = Act::press;
    ChartPoint at;  ///< within the axes
};

/// `drag 1.5 -2`.
std::string text_of(const ChartInput& input);
std::optional<ChartInput> parse_chart_input(std::string_view text);

}  // namespace freebody
