#include "lab/self_check.hpp"

#include <algorithm>
#include <cmath>

#include "lab/measures.hpp"

namespace freebody {
namespace {

/// Slabs in a stack, which slide off together at 1 m/s with friction 0.5 on the floor.
std::string skidding(int slabs) {
    std::string bodies = R"({"name": "b0", "shape": "ground", "friction": 0.5})";
    for (int i = 1; i <= slabs; ++i)
        bodies += R"(, {"name": "b)" + std::to_string(i) +
                  R"(", "shape": "box", "size": [2, 0.1, 2], "velocity": [1, 0], "on": "b)" + std::to_string(i - 1) +
                  R"(", "friction": )" + (i == 1 ? "0.5}" : "0.9}");
    return R"({"freebody": 2, "world": {"gravity": 10, "duration": 0.1}, "bodies": [)" + bodies +
           R"(], "measures": {"v": {"of": "momentum.x", "at": 0.1}}})";
}

}  // namespace

std::vector<KnownResult> known_results() {
    // Each kilogram slows by μ g t = 0.5 m/s.
    return {{skidding(1), SolverChoice::exact, 0.5, 1e-9}, {skidding(20), SolverChoice::stepped, 10, 0.5}};
}

bool gives_known_results(const std::vector<KnownResult>& all) {
    return std::all_of(all.begin(), all.end(), [](const KnownResult& known) {
        const std::optional<double> value =
            measure(compile(read_scene(known.scene).scene), known.solver).results.at(0).value;
        return value && std::abs(*value - known.value) <= known.within;
    });
}

}  // namespace freebody
