#include <algorithm>
#include <array>
#include <cmath>

#include "lab/solve/scan.hpp"
#include "lab/solve/searches.hpp"

namespace freebody::search {
namespace {

using Point = Scan::Point;
using Points = std::vector<Point>;

bool is_between_signs(const Point& a, const Point& b) {
    return a.has_value() && b.has_value() && (a.miss() > 0) != (b.miss() > 0);
}

/// A difference of misses that means nothing.
double noise_at(const Point& point, double usual_size) {
    return point.trial->noise * std::max(point.trial->size(0), usual_size);
}

/// Sorted, and with those that are the same to six digits made one.
std::vector<Numbers> distinct(std::vector<double> values, const Points& tried) {
    const double floor = 1e-9 * (tried.back().x - tried.front().x);
    std::sort(values.begin(), values.end());
    std::vector<Numbers> kept;
    for (const double x : values) {
        if (kept.empty() || x - kept.back()[0] > std::max(1e-6 * std::abs(x), std::min(floor, 1e-9)))
            kept.push_back({x});
    }
    return kept;
}

/// The bottom of the dip in `sign` times the miss at which all[i] is lowest, if it is so and the dip is real.
std::optional<Point> bottom_near(Scan& scan, const Points& all, std::size_t i, double sign, double enough) {
    const auto rise_to = [&](std::size_t k) {
        return k < all.size() && all[k].has_value() ? std::optional(sign * (all[k].miss() - all[i].miss()))
                                                    : std::nullopt;
    };
    if (!all[i].has_value()) return std::nullopt;
    const std::optional<double> left = rise_to(i - 1);
    const std::optional<double> right = rise_to(i + 1);
    if (left.value_or(1) <= 0 || right.value_or(0) < 0) return std::nullopt;
    if (std::max(left.value_or(0), right.value_or(0)) <= 4 * noise_at(all[i], 0)) return all[i];
    if (left && right) return scan.descend(all[i - 1], all[i], all[i + 1], sign, enough);
    // At an end, the bottom may be just inside.
    const Point& other = all[left ? i - 1 : i + 1];
    const Point inside = scan.at(all[i].x + 1e-3 * (other.x - all[i].x));
    if (!inside.has_value() || sign * inside.miss() >= sign * all[i].miss()) return all[i];
    return left ? scan.descend(other, inside, all[i], sign, enough) : scan.descend(all[i], inside, other, sign, enough);
}

/// Comparing values finds a round bottom only to the square root of their noise. Its slope, from five points that are
/// well apart, finds it to the noise itself. A corner is left as it is.
Point polished(Scan& scan, const Point& bottom, double spacing) {
    std::array<double, 4> around{};
    constexpr std::array<double, 4> offsets{-2, -1, 1, 2};
    const auto is_outside = [&](double x) { return scan.variable().clamped(x) != x; };
    if (is_outside(bottom.x - 2 * spacing) || is_outside(bottom.x + 2 * spacing)) return bottom;
    Trials::side_by_side(4, [&](std::size_t k) { around.at(k) = scan.at(bottom.x + offsets.at(k) * spacing).miss(); });
    const double slope = (around[0] - 8 * around[1] + 8 * around[2] - around[3]) / 12;
    const double shift = -slope / (around[1] + around[2] - 2 * bottom.miss());
    if (!(std::abs(shift) < 1)) return bottom;
    const Point better = scan.at(bottom.x + shift * spacing);
    return better.miss() <= bottom.miss() + noise_at(bottom, 0) ? better : bottom;
}

const Point& best_of(const Points& all, double (*badness)(const Point&)) {
    return *std::min_element(all.begin(), all.end(),
                             [&](const Point& a, const Point& b) { return badness(a) < badness(b); });
}

double size_of_miss(const Point& point) { return std::abs(point.miss()); }
double miss_of(const Point& point) { return point.miss(); }

class ZeroSearch {
public:
    ZeroSearch(Trials& trials, const Variable& variable) : scan_(trials, variable) {}

    Findings run() {
        scan_.cover([&] {
            const Points all = scan_.points();
            return std::adjacent_find(all.begin(), all.end(), is_between_signs) != all.end() ||
                   (all.size() > 1 && std::any_of(all.begin(), all.end(), [&](const Point& p) { return is_zero(p); }));
        });
        usual_size_ = scan_.usual_size();
        find_stretches();
        scan_.follow_bends();
        scan_.find_edges();
        search_dips();
        search_crossings();
        const Points all = scan_.points();
        found_.solutions = distinct(zeros_, all);
        if (!found_.solutions.empty()) return found_;
        const Point& nearest = best_of(all, size_of_miss);
        if (!nearest.has_value()) return {.shortfall = Shortfall::no_value};
        if (jump_) return {.shortfall = Shortfall::jumps, .nearest = {*jump_}};
        const auto is_alike = [&](const Point& point) {
            return !point.has_value() || std::abs(point.miss() - nearest.miss()) <= noise_at(nearest, 0);
        };
        if (std::all_of(all.begin(), all.end(), is_alike))
            return {.shortfall = Shortfall::constant, .nearest = {nearest.x}};
        return {.shortfall = Shortfall::misses, .nearest = {nearest.x}};
    }

private:
    bool is_zero(const Point& point) const {
        return point.has_value() && std::abs(point.miss()) <= 1e-9 * std::max(point.trial->size(0), usual_size_);
    }

    bool is_met(const Point& point) const {
        return point.has_value() &&
               std::abs(point.miss()) <= point.trial->tolerance() * std::max(point.trial->size(0), usual_size_);
    }

    bool is_in_stretch(double x) const {
        return std::any_of(found_.stretches.begin(), found_.stretches.end(),
                           [&](const auto& stretch) { return stretch.first <= x && x <= stretch.second; });
    }

    /// A speed of 0, say, may hold for every force up to some limit, which is then what is wanted.
    void find_stretches() {
        const Points all = scan_.points();
        const auto holds = [&](const Point& point) { return is_zero(point); };
        for (std::size_t first = 0, end = 0; first < all.size(); first = end + 1) {
            end = std::find_if_not(all.begin() + static_cast<std::ptrdiff_t>(first), all.end(), holds) - all.begin();
            if (end == first + 1) zeros_.push_back(all[first].x);
            if (end <= first + 1) continue;
            const double from = first > 0 ? scan_.last_passing(all[first].x, all[first - 1].x, holds) : all[first].x;
            const double to = end < all.size() ? scan_.last_passing(all[end - 1].x, all[end].x, holds) : all.back().x;
            found_.stretches.emplace_back(from, to);
            zeros_.insert(zeros_.end(), {from, to});
        }
    }

    /// A dip towards zero may touch it, or hide two crossings.
    void search_dips() {
        const Points all = scan_.points();
        Trials::side_by_side(all.size(), [&](std::size_t i) {
            const bool is_inner = i > 0 && i + 1 < all.size() && all[i - 1].has_value() && all[i + 1].has_value();
            // At an edge, a value may only be dying away.
            const auto counts = [&](const Point& point) {
                return is_inner || i == 0 || i + 1 == all.size() || point.trial->size(0) > std::abs(point.miss());
            };
            if (is_zero(all[i])) {
                if (!is_inner && counts(all[i]) && !is_in_stretch(all[i].x)) zeros_.push_back(all[i].x);
                return;
            }
            const double sign = all[i].miss() > 0 ? 1 : -1;
            const std::optional<Point> bottom = bottom_near(scan_, all, i, sign, 0);
            if (!bottom || sign * bottom->miss() < 0 || !is_met(*bottom) || is_in_stretch(bottom->x)) return;
            if (counts(*bottom)) zeros_.push_back(bottom->x);
        });
    }

    void search_crossings() {
        const Points all = scan_.points();
        Trials::side_by_side(all.size() - 1, [&](std::size_t i) {
            if (!is_between_signs(all[i], all[i + 1]) || is_in_stretch(all[i].x) || is_in_stretch(all[i + 1].x)) return;
            const Point zero = scan_.close_in(all[i], all[i + 1]);
            if (is_met(zero)) {
                zeros_.push_back(zero.x);
            } else if (zero.has_value() && !jump_) {
                jump_ = zero.x;
            }
        });
    }

    Scan scan_;
    double usual_size_ = 0;
    std::vector<double> zeros_;
    std::optional<double> jump_;
    Findings found_;
};

}  // namespace

Findings zeros_along(Trials& trials, const Variable& variable) { return ZeroSearch(trials, variable).run(); }

Findings min_along(Trials& trials, const Variable& variable) {
    Scan scan(trials, variable);
    const auto is_hemmed_in = [&] {
        const Points all = scan.points();
        const Point& best = best_of(all, miss_of);
        const auto is_wall = [&](const Point& end, const std::optional<double>& limit) {
            return end.x == limit || end.miss() > best.miss() + 4 * noise_at(best, 0);
        };
        return best.has_value() && is_wall(all.front(), variable.min) && is_wall(all.back(), variable.max);
    };
    scan.cover(is_hemmed_in);
    const Points coarse = scan.points();
    const Point first_best = best_of(coarse, miss_of);
    if (!first_best.has_value()) return {.shortfall = Shortfall::no_value};
    const auto is_as_good = [](const Point& point, const Point& best) {
        return point.miss() <= best.miss() + noise_at(best, 0);
    };
    if (std::all_of(coarse.begin(), coarse.end(),
                    [&](const Point& p) { return !p.has_value() || is_as_good(p, first_best); }))
        return {.shortfall = Shortfall::constant, .nearest = {first_best.x}};
    if (!is_hemmed_in()) return {.shortfall = Shortfall::unbounded, .nearest = {first_best.x}};

    scan.follow_bends();
    scan.find_edges();
    const Points all = scan.points();
    Points bottoms;
    Trials::side_by_side(all.size(), [&](std::size_t i) {
        const std::optional<Point> bottom = bottom_near(scan, all, i, 1, -infinity);
        if (!bottom) return;
        const double room = all[std::min(i + 1, all.size() - 1)].x - all[i > 0 ? i - 1 : 0].x;
        bottoms.push_back(polished(scan, *bottom, room / 40));
    });
    const Point best = best_of(bottoms, miss_of);
    std::vector<double> places;
    for (const Point& bottom : bottoms) {
        if (is_as_good(bottom, best)) places.push_back(bottom.x);
    }
    return {distinct(places, all)};
}

Findings edges_along(Trials& trials, const Variable& variable) {
    Scan scan(trials, variable);
    // A value that makes no scene, such as a negative mass, is no edge of what happens.
    const auto is_edge = [](const Point& a, const Point& b) {
        return a.has_value() != b.has_value() && a.trial->measured.steps > 0 && b.trial->measured.steps > 0;
    };
    scan.cover([&] {
        const Points all = scan.points();
        return std::adjacent_find(all.begin(), all.end(), is_edge) != all.end();
    });
    scan.find_edges();
    const Points all = scan.points();
    std::vector<double> edges;
    for (std::size_t i = 1; i < all.size(); ++i) {
        if (is_edge(all[i - 1], all[i])) edges.push_back(all[all[i].has_value() ? i : i - 1].x);
    }
    if (!edges.empty()) return {distinct(edges, all)};
    const Point& any = best_of(all, size_of_miss);
    return any.has_value() ? Findings{.shortfall = Shortfall::constant, .nearest = {any.x}}
                           : Findings{.shortfall = Shortfall::no_value};
}

}  // namespace freebody::search
