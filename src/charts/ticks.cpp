#include "charts/ticks.hpp"

#include <algorithm>
#include <cmath>

#include "lab/figures.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

/// `digits`·10^`power`, with as many decimals as `power` asks for, unless it is very large or small.
std::string tick_label(double digits, int power, bool scientific) {
    if (digits == 0) return "0";
    std::string text = format_number(std::abs(digits));
    const auto size = static_cast<int>(text.size());
    if (scientific) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.size() > 1) text.insert(1, ".");
        text += "e" + std::to_string(power + size - 1);
    } else if (power >= 0) {
        text.append(power, '0');
    } else {
        text.insert(0, std::max(0, 1 - power - size), '0');
        text.insert(text.size() + power, ".");
    }
    return typeset_number(digits < 0 ? "-" + text : text);
}

}  // namespace

std::vector<Tick> round_ticks(double from, double to, int max) {
    const double size = std::max(std::abs(from), std::abs(to));
    const double min_step = std::max((to - from) / std::max(max, 1), 1e-14 * size);
    if (!(min_step > 1e-300) || !std::isfinite(min_step)) return {};
    auto power = static_cast<int>(std::floor(std::log10(min_step)));
    const double leading = min_step / std::pow(10.0, power) * (1 - 1e-9);
    double stride = 1;
    if (leading > 1) stride = leading > 2 ? 5 : 2;
    if (leading > 5) {
        stride = 1;
        ++power;
    }
    const double step = stride * std::pow(10.0, power);
    const bool scientific = (size >= 1e6 && power >= 4) || size < 1e-4;
    const double first = std::ceil(from / step - 1e-9);
    std::vector<Tick> ticks;
    for (int i = 0; first + i <= to / step + 1e-9; ++i) {
        ticks.push_back({(first + i) * step, tick_label((first + i) * stride, power, scientific)});
    }
    return ticks;
}

}  // namespace freebody
