#include "lab/solve/trials.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace freebody::search {

double Variable::clamped(double value) const {
    return std::min(std::max(value, min.value_or(value)), max.value_or(infinity));
}

double Trial::size(std::size_t i) const { return std::max(std::abs(values[i]), std::abs(values[i] - misses[i])); }

double Trial::tolerance() const { return std::max(1e-6, 4 * noise); }

const Trial& Trials::at(const Numbers& point) {
    const auto found = done_.find(point);
    if (found != done_.end()) return found->second;
    wanted_.insert(point);
    throw Pending();
}

void Trials::need(const std::vector<Numbers>& points) {
    bool pending = false;
    for (const Numbers& point : points) {
        if (done_.contains(point)) continue;
        wanted_.insert(point);
        pending = true;
    }
    if (pending) throw Pending();
}

std::vector<Numbers> Trials::take_wanted() {
    const std::set<Numbers> wanted = std::exchange(wanted_, {});
    return {wanted.begin(), wanted.end()};
}

}  // namespace freebody::search
