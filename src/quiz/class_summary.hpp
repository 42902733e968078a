// How a class did on one question.
#pragma once

#include <string>
#include <vector>

#include "lab/chart.hpp"
#include "quiz/marking.hpp"

namespace freebody {

struct QuestionSummary {
    struct Fault {
        std::string words;
        int count = 0;
    };

    int students = 0;
    double mean = 0;            ///< from 0 to 1
    std::vector<Fault> faults;  ///< the commonest first
};

QuestionSummary summary_of(const std::vector<MarkedLine>& lines, std::size_t column);

/// Empty axes for a sketch: the time from 0 to 1, and heights from −100 to 100.
Chart sketch_axes(const Question& question);
Series sketch_series(const std::vector<double>& sketch, std::string name, Series::Style style, std::uint32_t color);

/// All the class's sketches, each at full height, with the true graph over them.
Chart sketches_overlaid(const ClassQuestion& question, const std::vector<MarkedLine>& lines, std::size_t column);

}  // namespace freebody
