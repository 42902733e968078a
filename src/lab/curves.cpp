#include "lab/curves.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "math/vec.hpp"
#include "physics/model.hpp"

namespace freebody {
namespace {

std::optional<double> slope_through(const std::vector<ChartPoint>& points) {
    ChartPoint mean;
    for (const ChartPoint& point : points) mean = {mean.x + point.x, mean.y + point.y};
    const auto count = static_cast<double>(points.size());
    double spread = 0;
    double together = 0;
    for (const ChartPoint& point : points) {
        spread += square(point.x - mean.x / count);
        together += (point.x - mean.x / count) * (point.y - mean.y / count);
    }
    return spread > 0 ? std::optional(together / spread) : std::nullopt;
}

}  // namespace

/// The last sample that is not after `time`.
std::size_t Curve::piece_at(double time) const {
    const auto after = std::upper_bound(times_->begin(), times_->end(), time);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - times_->begin() - 1, 0));
}

/// By Newton's divided differences, through the nearest samples that are not huddled together.
Curve::Local Curve::within(std::size_t piece, double time) const {
    const std::vector<double>& times = *times_;
    std::array<std::size_t, 4> nodes{piece};
    std::size_t count = 1;
    std::size_t low = piece;
    std::size_t high = piece;
    const auto goes_on = [&](std::size_t from, std::size_t to) {
        return to < times.size() && times[to] != times[from];
    };
    const auto gap = [&](std::size_t from, std::size_t to) {
        return goes_on(from, to) ? std::abs(times[to] - times[from]) : 0;
    };
    const double huddled = 1e-3 * std::max({gap(piece, piece + 1), gap(piece, piece - 1)});
    for (int tries = 0; count < (noisy_ ? 2 : nodes.size()) && tries < 8; ++tries) {
        const bool forward = goes_on(high, high + 1) && (tries % 2 == 0 || !goes_on(low, low - 1));
        if (!forward && !goes_on(low, low - 1)) break;
        const std::size_t next = forward ? ++high : --low;
        const auto is_near = [&](std::size_t node) { return std::abs(times[node] - times[next]) < huddled; };
        if (std::none_of(nodes.begin(), nodes.begin() + static_cast<std::ptrdiff_t>(count), is_near))
            nodes.at(count++) = next;
    }
    const auto follow = [&](const std::vector<double>& values, double& value, double& rate) {
        std::array<double, 4> differences{};
        for (std::size_t i = 0; i < count; ++i) differences.at(i) = values[nodes.at(i)];
        for (std::size_t order = 1; order < count; ++order) {
            for (std::size_t i = count - 1; i >= order; --i)
                differences.at(i) =
                    (differences.at(i) - differences.at(i - 1)) / (times[nodes.at(i)] - times[nodes.at(i - order)]);
        }
        for (std::size_t i = count; i-- > 0;) {
            rate = rate * (time - times[nodes.at(i)]) + value;
            value = value * (time - times[nodes.at(i)]) + differences.at(i);
        }
    };
    Local local;
    follow(*x_, local.value.x, local.rate.x);
    follow(*y_, local.value.y, local.rate.y);
    return local;
}

ChartPoint Curve::at(double time) const {
    const std::size_t piece = piece_at(time);
    if (time <= (*times_)[piece] || piece + 1 == times_->size()) return {(*x_)[piece], (*y_)[piece]};
    return within(piece, time).value;
}

std::optional<double> Curve::slope_at(double time) const {
    if (noisy_) return slope_through(points(time - 0.05 * times_->back(), time + 0.05 * times_->back()));
    time = std::min(time, times_->back());
    const ChartPoint rate = within(piece_at(time), time).rate;
    const auto [min, max] = std::minmax_element(x_->begin(), x_->end());
    const bool still = std::abs(rate.x) * times_->back() <= 1e-7 * (*max - *min);
    return !still && std::isfinite(rate.y / rate.x) ? std::optional(rate.y / rate.x) : std::nullopt;
}

double Curve::area(double from, double to) const {
    // Gauss's three points are exact for a cubic times a cubic's rate.
    const double out = std::sqrt(0.6);
    const std::array<std::pair<double, double>, 3> rule{{{-out, 5.0 / 9}, {0, 8.0 / 9}, {out, 5.0 / 9}}};
    const std::vector<double>& times = *times_;
    double sum = 0;
    for (std::size_t i = piece_at(from); i + 1 < times.size() && times[i] < to; ++i) {
        const double begin = std::max(from, times[i]);
        const double half = (std::min(to, times[i + 1]) - begin) / 2;
        if (!(half > 0)) continue;
        for (const auto& [place, weight] : rule) {
            const Local local = within(i, begin + half * (1 + place));
            sum += half * weight * local.value.y * local.rate.x;
        }
    }
    return sum;
}

std::vector<ChartPoint> Curve::points(double from, double to) const {
    const std::vector<double>& times = *times_;
    std::vector<ChartPoint> points;
    std::size_t i = piece_at(from);
    if (times[i] < from && !noisy_) points.push_back(at(from));
    for (i += times[i] < from ? 1 : 0; i < times.size() && times[i] <= to; ++i) points.push_back({(*x_)[i], (*y_)[i]});
    if (!noisy_ && i > 0 && i < times.size() && times[i - 1] < to) points.push_back(at(to));
    return points;
}

std::vector<ChartPoint> Curve::even_points(double from, double to) const {
    constexpr int count = 200;
    to = std::min(to, times_->back());
    std::vector<ChartPoint> even = noisy_ ? points(from, to) : std::vector<ChartPoint>{};
    for (int i = 0; !noisy_ && from < to && i < count; ++i) even.push_back(at(from + (to - from) * (i + 0.5) / count));
    std::erase_if(even, [](const ChartPoint& point) { return !is_finite(point); });
    return even;
}

double Curve::time_nearest(const ChartPoint& point, const ChartBounds& bounds) const {
    double min = infinity;
    double time = 0;
    for (std::size_t i = 0; i < times_->size(); ++i) {
        const double distance = square(((*x_)[i] - point.x) / (bounds.x.to - bounds.x.from)) +
                                square(((*y_)[i] - point.y) / (bounds.y.to - bounds.y.from));
        if (!(distance < min)) continue;
        min = distance;
        time = (*times_)[i];
    }
    return time;
}

}  // namespace freebody
