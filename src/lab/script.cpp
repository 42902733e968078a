#include "lab/script.hpp"

#include <algorithm>
#include <utility>

#include "scene/setup.hpp"

namespace freebody {

Script script_of(const Setup& setup, SolverChoice solver, std::vector<Input> inputs) {
    return {setup.model, solver, std::move(inputs), false, setup.weather};
}

std::size_t shared_inputs(const std::vector<Input>& a, const std::vector<Input>& b) {
    return static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

double parting_time(const std::vector<Input>& a, const std::vector<Input>& b) {
    const std::size_t shared = shared_inputs(a, b);
    return std::min(shared < a.size() ? a[shared].time : infinity, shared < b.size() ? b[shared].time : infinity);
}

}  // namespace freebody
