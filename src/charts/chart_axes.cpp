#include "charts/chart_axes.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "charts/ticks.hpp"

namespace freebody {
namespace {

constexpr double number_gap = 6;  ///< pixels from the y axis to its numbers

double widest_of(const Stationery& on, const std::vector<Tick>& ticks) {
    double widest = 0;
    for (const Tick& tick : ticks) widest = std::max(widest, on.width_of(tick.label));
    return widest;
}

/// The most that stand `spacing(ticks)` pixels apart, but never fewer than the two that make a scale.
template <class Spacing>
std::vector<Tick> spaced_ticks(const ChartRange& range, double length, Spacing spacing) {
    std::vector<Tick> chosen;
    for (int max = 10; max >= 2; --max) {
        std::vector<Tick> ticks = round_ticks(range.from, range.to, max);
        if (ticks.size() < 2) break;
        chosen = std::move(ticks);
        if ((chosen[1].value - chosen[0].value) / (range.to - range.from) * length >= spacing(chosen)) break;
    }
    return chosen;
}

std::vector<Tick> y_ticks(const Stationery& on, const ChartRange& range, double height) {
    const double spacing = std::clamp(height / 8, on.line_height(), 2 * on.line_height());
    return spaced_ticks(range, height, [&](const std::vector<Tick>& /*unused*/) { return spacing; });
}

}  // namespace

double width_of_numbers(const Stationery& on, const ChartRange& y, double height) {
    return widest_of(on, y_ticks(on, y, height)) + number_gap;
}

void add_rules(InkMarks& marks, const Stationery& on, const ChartPlane& plane, double right) {
    using Align = InkText::Align;
    InkLines faint{{}, 1, on.rule};
    InkLines zero{{}, 1, mix(on.soft_ink, on.paper, 0.4F)};

    const auto spacing = [&](const std::vector<Tick>& ticks) { return widest_of(on, ticks) + 2 * on.text_size; };
    double free_from = 0;
    for (const Tick& tick : spaced_ticks(plane.bounds.x, plane.right - plane.left, spacing)) {
        const double x = plane({tick.value, 0}).x;
        (tick.value == 0 ? zero : faint).paths.push_back({{x, plane.top}, {x, plane.bottom}});
        const double half = on.width_of(tick.label) / 2;
        const Point at{std::min(std::max(x, half), right - half), plane.bottom + on.line_height() + 1};
        if (at.x - half < free_from) continue;
        marks.emplace_back(InkText{tick.label, at, on.text_size, on.soft_ink, Align::centre});
        free_from = at.x + half + on.text_size / 2;
    }

    double free_above = plane.bottom + 1;
    for (const Tick& tick : y_ticks(on, plane.bounds.y, plane.bottom - plane.top)) {
        const double y = plane({0, tick.value}).y;
        (tick.value == 0 ? zero : faint).paths.push_back({{plane.left, y}, {plane.right, y}});
        if (y > free_above) continue;
        const Point at{plane.left - number_gap, y + 0.36 * on.text_size};
        marks.emplace_back(InkText{tick.label, at, on.text_size, on.soft_ink, Align::right});
        free_above = y - on.text_size;
    }

    marks.emplace_back(std::move(faint));
    marks.emplace_back(std::move(zero));
    marks.emplace_back(InkLines{
        {{{plane.left, plane.top}, {plane.left, plane.bottom}, {plane.right, plane.bottom}}}, 1.2, on.soft_ink});
}

void add_zero_line(InkMarks& marks, const Stationery& on, const ChartPlane& plane) {
    const double y = plane({0, 0}).y;
    marks.emplace_back(InkLines{{{{plane.right, plane.top}, {plane.right, plane.bottom}}}, 1, on.rule});
    marks.emplace_back(
        InkLines{{{{plane.left, plane.top}, {plane.left, plane.bottom}}, {{plane.left, y}, {plane.right, y}}},
                 1.2,
                 on.soft_ink});
    for (const auto& [label, at] : {std::pair{"+", plane.top + on.text_size}, std::pair{"0", y + 0.36 * on.text_size},
                                    std::pair{"−", plane.bottom}})
        marks.emplace_back(
            InkText{label, {plane.left - number_gap, at}, on.text_size, on.soft_ink, InkText::Align::right});
}

std::string axis_name(const Stationery& on, const ChartAxis& axis, double room) {
    const double unit = axis.unit.empty() ? 0 : on.width_of(" (" + axis.unit + ")");
    const std::vector<std::string> label = on.lines_of(axis.label, room - unit, 1);
    const std::vector<std::string> name = on.lines_of(with_unit(label.empty() ? "" : label[0], axis.unit), room, 1);
    return name.empty() ? "" : name[0];
}

}  // namespace freebody
