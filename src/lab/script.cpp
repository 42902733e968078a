#include "lab/script.hpp"

#include <algorithm>

namespace freebody {

std::size_t shared_inputs(const std::vector<Input>& a, const std::vector<Input>& b) {
    return static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

double parting_time(const std::vector<Input>& a, const std::vector<Input>& b) {
    const std::size_t shared = shared_inputs(a, b);
    return std::min(shared < a.size() ? a[shared].time : forever, shared < b.size() ? b[shared].time : forever);
}

}  // namespace freebody
