#include "lab/grid.hpp"

#include <cmath>
#include <initializer_list>

namespace freebody {
namespace {

/// The least power of ten that makes all of `values` whole, or zero if none does within a double's digits.
double common_divisor(std::initializer_list<double> values) {
    double divisor = 1;
    for (int places = 0; places <= 22; ++places) {
        bool whole = true;
        for (const double value : values) {
            const double scaled = std::round(value * divisor);
            whole = whole && std::abs(scaled) < 1e15 && scaled / divisor == value;
        }
        if (whole) return divisor;
        divisor *= 10;
    }
    return 0;
}

/// A step that is rounded, as 1/3 is, may pass the end by this share of itself and still count as reaching it.
constexpr double overshoot = 1e-6;

}  // namespace

Grid Grid::by_step(double from, double to, double step) {
    const double divisor = common_divisor({from, step});
    Grid grid;
    grid.first_ = divisor > 0 ? std::round(from * divisor) : from;
    grid.stride_ = divisor > 0 ? std::round(step * divisor) : step;
    grid.divisor_ = divisor > 0 ? divisor : 1;
    const double steps = (to - from) / step;
    grid.size_ = std::floor(steps + overshoot) + 1;
    const bool ends_on_to = grid.size_ > 1 && steps - (grid.size_ - 1) <= overshoot;
    grid.last_ = ends_on_to ? to : (grid.first_ + (grid.size_ - 1) * grid.stride_) / grid.divisor_;
    return grid;
}

Grid Grid::by_rate(double to, double rate) {
    const double divisor = common_divisor({rate});
    Grid grid;
    grid.stride_ = divisor > 0 ? divisor : 1;
    grid.divisor_ = divisor > 0 ? std::round(rate * divisor) : rate;
    grid.size_ = std::floor(to * rate + overshoot) + 1;
    grid.last_ = (grid.size_ - 1) * grid.stride_ / grid.divisor_;
    return grid;
}

double Grid::operator[](std::int64_t i) const {
    const auto index = static_cast<double>(i);
    return index + 1 == size_ ? last_ : (first_ + index * stride_) / divisor_;
}

}  // namespace freebody
