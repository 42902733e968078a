#include "workspace/snapshot_cache.hpp"

#include <algorithm>
#include <utility>

namespace freebody {

void SnapshotCache::offer(const Simulation& simulation) {
    const double time = simulation.step().begin;
    if (budget_ == 0 || (!stills_.empty() && time < stills_.back().time + spacing_)) return;
    Snapshot& still = stills_.emplace_back();
    simulation.sample(time, Detail::links, still);
    still.accelerations.resize(still.bodies.size());
    still.angular_accelerations.resize(still.bodies.size());
    const std::size_t bytes =
        still.bodies.size() * (sizeof(BodyState) + 2 * sizeof(Vec3)) + still.links.size() * 2 * sizeof(LinkReading);
    if (stills_.size() * bytes <= budget_) return;
    for (std::size_t i = 2; i < stills_.size(); i += 2) stills_[i / 2] = std::move(stills_[i]);
    stills_.resize((stills_.size() + 1) / 2);
    spacing_ *= 2;
}

const Snapshot* SnapshotCache::latest_by(double time) const {
    const auto after =
        std::partition_point(stills_.begin(), stills_.end(), [&](const Snapshot& still) { return still.time <= time; });
    return after == stills_.begin() ? nullptr : &*(after - 1);
}

void SnapshotCache::forget_from(double time) {
    std::erase_if(stills_, [&](const Snapshot& still) { return still.time >= time; });
}

}  // namespace freebody
