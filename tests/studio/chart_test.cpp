// A chart's words can be read at any size that it is given.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "charts/chart_drawing.hpp"
#include "charts/ticks.hpp"
#include "render/font.hpp"

namespace freebody::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::IsSupersetOf;

struct Lettering {
    std::string text;
    Point min;
    Point max;
};

/// Each text with the box that its letters fill. Roboto's rise 0.75 em, and descend 0.21 em.
std::vector<Lettering> lettering_of(const ChartDrawing& drawing) {
    std::vector<Lettering> all;
    for (const auto& mark : drawing.marks) {
        const auto* text = std::get_if<InkText>(&mark);
        if (text == nullptr || text->text.empty()) continue;
        EXPECT_GE(text->size, 12) << text->text;
        const double width = lay_out(text->text, text->size).width;
        const Point min{-width * static_cast<int>(text->align) / 2, -0.75 * text->size};
        const Point max{min.x + width, 0.21 * text->size};
        all.push_back(text->upwards
                          ? Lettering{text->text, text->at + Point{min.y, -max.x}, text->at + Point{max.y, -min.x}}
                          : Lettering{text->text, text->at + min, text->at + max});
    }
    return all;
}

std::vector<std::string> texts_in(const ChartDrawing& drawing) {
    std::vector<std::string> texts;
    for (const Lettering& each : lettering_of(drawing)) texts.push_back(each.text);
    return texts;
}

/// The first text that passes an edge, or covers another text or `taken`.
std::string first_fault(const ChartDrawing& drawing, std::vector<Lettering> taken = {}) {
    for (const Lettering& a : lettering_of(drawing)) {
        if (a.min.x < 0 || a.min.y < 0 || a.max.x > drawing.width || a.max.y > drawing.height)
            return a.text + " is clipped";
        for (const Lettering& b : taken) {
            if (a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y)
                return a.text + " covers " + b.text;
        }
        taken.push_back(a);
    }
    return "";
}

Chart chart_over(const ChartRange& x, const ChartRange& y, int series = 1) {
    Chart chart{.x = {"t", "s", x}, .y = {"ball.vy", "m/s", y}};
    for (int i = 0; i < series; ++i)
        chart.series.push_back({.name = "cart" + std::to_string(i), .points = {{x.from, y.from}, {x.to, y.to}}});
    return chart;
}

std::vector<Chart> awkward_charts() {
    Chart wordy = chart_over({0, 10}, {-1, 1}, 40);
    wordy.title = "A title that goes on for a good deal longer than any small chart is wide";
    wordy.x.label = wordy.y.label = "first_cart.momentum.x + second_cart.momentum.x + third_cart.momentum.x";
    wordy.notes = {"ball.y = a·t² + b·t + c", "a = −4.9000 ± 0.0012 m/s²", "b = 6.14×10⁻⁶ ± 1.2×10⁻⁸ m/s"};
    return {Chart{},
            wordy,
            chart_over({0, 3}, {-9.8, 9.8}, 6),
            chart_over({0.05, 0.95}, {1.01, 1.99}),
            chart_over({-3.3e-11, 7.1e-11}, {-6.14e-6, -5.9e-6}),
            chart_over({1.4959e11, 1.4961e11}, {-2.5e30, 2.5e30}),
            chart_over({999.9991, 1000.0009}, {9.79999, 9.80001})};
}

TEST(Charts, NoTextIsClippedOrCoveredAtAnySize) {
    for (const Chart& chart : awkward_charts()) {
        EXPECT_EQ(first_fault(draw_charts({&chart, 1})), "");
        for (int width = 160; width < 1400; width += width / 7) {
            for (int height = 90; height < 700; height += height / 5) {
                const auto [drawing, plane] = fit_chart(chart, width, height, false);
                const Lettering plot{"the plot", {plane.left, plane.top}, {plane.right, plane.bottom}};
                ASSERT_EQ(first_fault(drawing, {plot}), "") << width << " × " << height;
            }
        }
    }
}

TEST(Charts, ANameThatIsCutShortKeepsItsUnit) {
    const std::vector<std::string> texts = texts_in(fit_chart(awkward_charts()[1], 240, 130, false).drawing);
    EXPECT_THAT(texts, Contains(EndsWith("… (s)")));
    EXPECT_THAT(texts, Contains(EndsWith("… (m/s)")));
}

TEST(Charts, ALegendSaysHowMuchItLeavesOut) {
    const Chart chart = chart_over({0, 3}, {0, 1}, 20);
    const std::vector<std::string> texts = texts_in(fit_chart(chart, 300, 140, false).drawing);
    const auto shown =
        std::count_if(texts.begin(), texts.end(), [](const std::string& text) { return text.starts_with("cart"); });
    EXPECT_THAT(texts, Contains("and " + std::to_string(20 - shown) + " more"));
    EXPECT_THAT(chart_in_words(chart), Contains("cart19"));
}

TEST(Charts, ALowChartPutsItsNotesBesideIt) {
    Chart chart = chart_over({0, 3}, {0, 1});
    for (const char* name : {"a", "b", "c", "d", "e"})
        chart.notes.push_back(std::string(name) + " = −4.9000 ± 0.0012 m/s²");
    EXPECT_THAT(texts_in(fit_chart(chart, 500, 110, false).drawing), IsSupersetOf(chart.notes));
}

TEST(Charts, EachAxisHasAScaleHoweverSmall) {
    // Steps of 0.5 would leave one number on each.
    const Chart chart = chart_over({0.05, 0.95}, {1.01, 1.99});
    EXPECT_THAT(texts_in(fit_chart(chart, 160, 100, false).drawing), IsSupersetOf({"0.2", "0.8", "1.2", "1.6"}));
}

TEST(Charts, TicksAreRoundAndWrittenAlike) {
    const auto labels = [](double from, double to) {
        std::vector<std::string> all;
        for (const Tick& tick : round_ticks(from, to, 5)) all.push_back(tick.label);
        return all;
    };
    EXPECT_THAT(labels(-0.55, 1.05), ElementsAre("−0.5", "0", "0.5", "1.0"));
    EXPECT_THAT(labels(0, 4.1e10), ElementsAre("0", "1×10¹⁰", "2×10¹⁰", "3×10¹⁰", "4×10¹⁰"));
    EXPECT_THAT(labels(-6.2e-6, -5.4e-6), ElementsAre("−6.2×10⁻⁶", "−6×10⁻⁶", "−5.8×10⁻⁶", "−5.6×10⁻⁶", "−5.4×10⁻⁶"));
}

}  // namespace
}  // namespace freebody::test
