// A check of the machine's arithmetic. Safari on iOS 16.4 and 16.5 got WebAssembly's SIMD wrong.
#pragma once

#include <string>
#include <vector>

#include "physics/report.hpp"

namespace freebody {

struct KnownResult {
    std::string scene;  ///< whose first measure it is
    SolverChoice solver = SolverChoice::automatic;
    double value = 0;
    double within = 0;
};

/// From closed forms. Between them they take the exact solver's doubles and the crowd solver's lanes, in a few
/// milliseconds.
std::vector<KnownResult> known_results();

bool gives_known_results(const std::vector<KnownResult>& all);

}  // namespace freebody
