// A scene on its way to a Setup.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "scene/formula/evaluator.hpp"
#include "scene/setup.hpp"

namespace freebody {

struct Compilation {
    Setup setup;  ///< but for its model and vocabulary, which are here
    Model model;
    Vocabulary words;
    std::vector<Problem> problems;
    std::vector<std::string> doubts;  ///< of the value being read, until they are given their place
    std::size_t faults = 0;           ///< the problems, and the values that fail because of them
    std::vector<bool> body_sound;     ///< its shape and place are known, so that lengths to it can be checked
};

inline Evaluator evaluator_of(Compilation& work) { return {work.words, work.words.uses, &work.doubts}; }

/// None if its key is missing, or is no number.
std::optional<double> stated_format(const Scene& scene);

/// Throws BadInput if the scene is not one that this release can read at all.
void refuse_other_formats(const Scene& scene);

/// As far as it can be, problems and all. Throws only as `refuse_other_formats` does, and for a limit.
Compilation work_out(const Scene& scene);

/// Only the parameters' values, which is much less work.
Compilation work_out_parameters(const Scene& scene);

/// Only the names of its things.
Compilation work_out_names(const Scene& scene);

}  // namespace freebody
