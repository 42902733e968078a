#include "lab/solve/scan.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/portable.hpp"

namespace freebody::search {
namespace {

constexpr int intervals = 48;  ///< of a range, at first

std::vector<double> values_across(double min, double max) {
    std::vector<double> values{min, max};
    for (int i = 1; i < intervals; ++i) {
        const double share = static_cast<double>(i) / intervals;
        values.push_back(min + share * (max - min));
        // Even steps would pass over the lower decades of a wide range.
        if (min > 0 && max > 100 * min && i % 2 == 0) values.push_back(min * portable::pow(max / min, share));
    }
    return values;
}

}  // namespace

Scan::Point Scan::at(double x) { return {x, tried_[x] = &trials_->at({x})}; }

std::vector<Scan::Point> Scan::points() const {
    std::vector<Point> points;
    for (const auto& [x, trial] : tried_) {
        if (trial != nullptr) points.push_back({x, trial});
    }
    return points;
}

void Scan::try_all(const std::vector<double>& values) {
    std::vector<Numbers> points;
    points.reserve(values.size());
    for (const double x : values) points.push_back({x});
    trials_->need(points);
    for (const double x : values) at(x);
}

void Scan::cover(const std::function<bool()>& is_enough) {
    if (variable_.min && variable_.max) return try_all(values_across(*variable_.min, *variable_.max));
    at(variable_.start);
    // A speed or a mass that is wanted nearly always has the sign that it has now.
    const double sign = variable_.start < 0 ? -1 : 1;
    go_outward(sign, is_enough);
    if (!is_enough()) at(variable_.clamped(0));
    go_outward(-sign, is_enough);
}

void Scan::go_outward(double sign, const std::function<bool()>& is_enough) {
    constexpr std::array<double, 18> doublings{0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 30};
    const double size = variable_.start != 0 ? std::abs(variable_.start) : 1;
    // A spring a billion times as stiff would take hours.
    const std::int64_t max_steps = 10'000 + 100 * at(variable_.start).trial->measured.steps;
    std::vector<double> ways{-1, 1};
    for (const double power : doublings) {
        if (is_enough()) return;
        const auto value_for = [&](double way) {
            return variable_.clamped(sign * size * portable::pow(2, way * power));
        };
        std::vector<double> values(ways.size());
        std::transform(ways.begin(), ways.end(), values.begin(), value_for);
        try_all(values);
        std::erase_if(ways, [&](double way) { return at(value_for(way)).trial->measured.steps > max_steps; });
    }
}

void Scan::follow_bends() {
    for (int round = 0; round < 4; ++round) {
        const std::vector<Point> all = points();
        std::vector<double> more;
        for (std::size_t i = 2; i < all.size(); ++i) {
            const Point& a = all[i - 2];
            const Point& b = all[i - 1];
            const Point& c = all[i];
            if (!a.has_value() || !b.has_value() || !c.has_value()) continue;
            const double bend = std::abs(b.miss() - a.miss() - (c.miss() - a.miss()) * (b.x - a.x) / (c.x - a.x));
            const double largest = std::max({std::abs(a.miss()), std::abs(b.miss()), std::abs(c.miss())});
            if (bend > 0.25 * largest && bend > b.trial->tolerance() * b.trial->size(0))
                more.insert(more.end(), {(a.x + b.x) / 2, (b.x + c.x) / 2});
        }
        try_all(more);
    }
}

std::vector<double> Scan::find_edges() {
    const std::vector<Point> all = points();
    std::vector<double> edges;
    Trials::side_by_side(all.size() - 1, [&](std::size_t i) {
        if (all[i].has_value() == all[i + 1].has_value()) return;
        const bool first = all[i].has_value();
        edges.push_back(last_passing(all[first ? i : i + 1].x, all[first ? i + 1 : i].x, &Point::has_value));
    });
    return edges;
}

double Scan::last_passing(double inside, double outside, const std::function<bool(const Point&)>& passes) {
    const double finest = 1e-12 * std::abs(outside - inside);
    while (std::abs(outside - inside) > finest + 1e-10 * std::abs(inside)) {
        const double middle = (inside + outside) / 2;
        (passes(at(middle)) ? inside : outside) = middle;
    }
    return inside;
}

// Chandrupatla, "A new hybrid quadratic/bisection algorithm for finding the zero of a nonlinear function without using
// derivatives", Advances in Engineering Software 28 (1997).
Scan::Point Scan::close_in(Point a, Point b) {
    const double finest = 1e-14 * std::abs(b.x - a.x);
    for (double share = 0.5;;) {
        const Point next = at(a.x + share * (b.x - a.x));
        if (!next.has_value()) return next;
        const bool keeps_sign = (next.miss() > 0) == (a.miss() > 0);
        const Point c = keeps_sign ? a : b;
        if (!keeps_sign) b = a;
        a = next;
        const Point best = std::abs(a.miss()) < std::abs(b.miss()) ? a : b;
        const double min_share = (1e-13 * std::abs(best.x) + finest) / std::abs(b.x - a.x);
        if (min_share >= 0.5 || std::abs(best.miss()) <= 1e-14 * best.trial->size(0)) return best;
        const double fa = a.miss();
        const double fb = b.miss();
        const double fc = c.miss();
        const double xi = (a.x - b.x) / (c.x - b.x);
        const double phi = (fa - fb) / (fc - fb);
        share = phi * phi < xi && (1 - phi) * (1 - phi) < 1 - xi
                    ? fa / (fb - fa) * fc / (fb - fc) + (c.x - a.x) / (b.x - a.x) * fa / (fc - fa) * fb / (fc - fb)
                    : 0.5;
        share = std::clamp(share, min_share, 1 - min_share);
    }
}

// Parabolas through three points, with a golden section whenever the last step did not halve the bracket.
Scan::Point Scan::descend(Point low, Point best, Point high, double sign, double enough) {
    constexpr double golden = 0.381966;
    const auto height = [&](const Point& point) { return point.has_value() ? sign * point.miss() : infinity; };
    const double finest = 1e-9 * (high.x - low.x) + 1e-12 * std::abs(best.x);
    const double flat = 1e-3 * best.trial->noise * best.trial->size(0);
    double last_width = infinity;
    while (high.x - low.x > 4 * finest && height(best) >= enough) {
        const double left_rise = height(low) - height(best);
        const double right_rise = height(high) - height(best);
        if (std::max(left_rise, right_rise) <= flat) break;
        const double left = best.x - low.x;
        const double right = high.x - best.x;
        double step =
            (left_rise * right * right - right_rise * left * left) / (left_rise * right + right_rise * left) / 2;
        const bool is_sound = left + right <= last_width / 2 && std::abs(step) > finest && -left < step && step < right;
        if (!is_sound) step = right > left ? golden * right : -golden * left;
        last_width = is_sound ? left + right : infinity;
        const Point next = at(best.x + step);
        if (height(next) < height(best)) {
            (step > 0 ? low : high) = best;
            best = next;
        } else {
            (step > 0 ? high : low) = next;
        }
    }
    return best;
}

double Scan::usual_size() const {
    std::vector<double> sizes;
    for (const Point& point : points()) {
        if (point.has_value() && point.miss() != 0) sizes.push_back(std::abs(point.miss()));
    }
    std::sort(sizes.begin(), sizes.end());
    return sizes.empty() ? 0 : sizes[sizes.size() / 2];
}

}  // namespace freebody::search
