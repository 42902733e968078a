// What a person has written or drawn about one scene.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "lab/chart.hpp"
#include "math/vec.hpp"
#include "scene/value.hpp"

namespace freebody {

struct Notebook {
    std::string prediction;
    std::string conclusion;
    std::string author;     ///< of the report
    bool revealed = false;  ///< the lab's explanation was asked for, or has been earned by playing
    /// Predicted curves, by `text_of` the graph. A point that is not finite parts the strokes.
    std::map<std::string, std::vector<ChartPoint>> sketches;
    /// Predicted forces, by body, in world axes. Only their proportions mean anything.
    std::map<int, std::vector<Vec3>> guesses;
};

/// Adds a member for each thing that it holds.
void write_notebook(const Notebook& notebook, Value& notes);
Notebook read_notebook(const Value& notes);

}  // namespace freebody
