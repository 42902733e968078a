#include "quiz/class_summary.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "quiz/sketches.hpp"

namespace freebody {

QuestionSummary summary_of(const std::vector<MarkedLine>& lines, std::size_t column) {
    QuestionSummary summary;
    for (const MarkedLine& line : lines) {
        if (line.answers.empty()) continue;
        const Grade& grade = line.answers[column].grade;
        summary.mean += (grade.score - summary.mean) / ++summary.students;
        if (grade.fault.empty()) continue;
        const auto same = std::find_if(summary.faults.begin(), summary.faults.end(),
                                       [&](const auto& each) { return each.words == grade.fault; });
        ++(same != summary.faults.end() ? *same : summary.faults.emplace_back(QuestionSummary::Fault{grade.fault}))
              .count;
    }
    std::stable_sort(summary.faults.begin(), summary.faults.end(),
                     [](const auto& a, const auto& b) { return a.count > b.count; });
    return summary;
}

Chart sketch_axes(const Question& question) {
    return {.x = {"time", "", ChartRange{0, 1}},
            .y = {question.label.empty() ? question.reading : question.label, "", ChartRange{-100, 100}},
            .numbered = false};
}

Series sketch_series(const std::vector<double>& sketch, std::string name, Series::Style style, std::uint32_t color) {
    Series series{std::move(name), style, color};
    for (std::size_t i = 0; i < sketch.size(); ++i)
        series.points.push_back({static_cast<double>(i) / (sketch_samples - 1), sketch[i]});
    return series;
}

Chart sketches_overlaid(const ClassQuestion& question, const std::vector<MarkedLine>& lines, std::size_t column) {
    constexpr std::array<std::uint32_t, 2> colors{0xd55e00, 0x009e73};
    std::array<std::string, 2> names{"marked wrong", "marked right"};
    Chart chart = sketch_axes(question.question);
    for (const MarkedLine& line : lines) {
        if (line.answers.empty()) continue;
        std::vector<double> sketch = numbers_in(line.answers[column].answer);
        double size = 30;
        for (const double height : sketch) size = std::max(size, std::abs(height));
        for (double& height : sketch) height *= 85 / size;
        const std::size_t right = line.answers[column].grade.score == 1 ? 1 : 0;
        if (sketch.size() == sketch_samples)
            chart.series.push_back(
                sketch_series(sketch, std::exchange(names.at(right), ""), Series::Style::faded, colors.at(right)));
    }
    chart.series.push_back(
        sketch_series(as_sketch(question.key.values), "the true graph", Series::Style::line, chart_color(0)));
    return chart;
}

}  // namespace freebody
