#include "render/fixtures.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace freebody {

void Fixtures::update(const Frame& frame) {
    std::vector<Solid> solids;
    std::copy_if(frame.solids.begin(), frame.solids.end(), std::back_inserter(solids), [&](const Solid& solid) {
        return solid.casting == Casting::fixed && solid.color.a >= 1 && !frame.wireframe;
    });
    const auto same_shape = [](const Solid& a, const Solid& b) {
        return a.mesh == b.mesh && a.pose == b.pose && a.scale == b.scale;
    };
    if (std::equal(solids.begin(), solids.end(), solids_.begin(), solids_.end(), same_shape)) return;
    solids_ = std::move(solids);
    ++version_;
    measure();
}

void Fixtures::measure() {
    low_ = high_ = solids_.empty() ? Vec3{} : solids_.front().pose.position;
    for (const Solid& solid : solids_) {
        const Mat3 axes = to_matrix(solid.pose.rotation) * diagonal(solid.scale);
        for (int i = 0; i < 3; ++i) {
            const double half = std::abs(axes.x[i]) + std::abs(axes.y[i]) + std::abs(axes.z[i]);
            low_[i] = std::min(low_[i], solid.pose.position[i] - half);
            high_[i] = std::max(high_[i], solid.pose.position[i] + half);
        }
    }
}

}  // namespace freebody
