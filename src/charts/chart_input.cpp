#include "charts/chart_input.hpp"

#include <algorithm>
#include <array>

#include "scene/number.hpp"

namespace freebody {
namespace {

constexpr std::array<std::string_view, 3> act_words{"press", "drag", "release"};

}  // namespace

std::string text_of(const ChartInput& input) {
    return std::string(act_words.at(static_cast<std::size_t>(input.act))) + ' ' + format_number(input.at.x) + ' ' +
           format_number(input.at.y);
}

std::optional<ChartInput> parse_chart_input(std::string_view text) {
    const std::size_t first = text.find(' ');
    const std::size_t last = text.rfind(' ');
    if (first == last) return {};
    const auto act = std::find(act_words.begin(), act_words.end(), text.substr(0, first)) - act_words.begin();
    const auto x = parse_number(text.substr(first + 1, last - first - 1));
    const auto y = parse_number(text.substr(last + 1));
    if (static_cast<std::size_t>(act) == act_words.size() || !x || !y) return {};
    return ChartInput{static_cast<ChartInput::Act>(act), {*x, *y}};
}

}  // namespace freebody
