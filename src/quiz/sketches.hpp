// Sketched graphs, marked stretch by stretch on their sign, slope and curvature.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quiz/answer_key.hpp"
#include "quiz/grade.hpp"

namespace freebody {

/// Sets the key's `values` and `scale`, up to its `time`. Throws BadInput if it has too many stretches to sketch.
void trace_graph(const Setup& setup, const std::string& reading, AnswerKey& key);

/// As a student with a steady hand would draw a key's graph.
std::vector<double> as_sketch(const std::vector<double>& graph);

/// From −1 to 1 over the whole width, with its gaps bridged. Throws BadInput if too little is drawn.
std::vector<double> drawn_graph(std::string_view answer);

Grade grade_sketch(const std::vector<double>& truth, const std::vector<double>& drawn);

/// `starts at zero; rises, bending down; then falls in a straight line`.
std::string graph_in_words(const std::vector<double>& graph);

/// Between its samples, at a share of its width.
double graph_at(const std::vector<double>& graph, double share);

}  // namespace freebody
