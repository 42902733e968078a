#include "lab/checkpoints.hpp"

#include <algorithm>

#include "physics/crowd/choice.hpp"

namespace freebody {
namespace {

std::size_t bytes_of(const Checkpoint& checkpoint) {
    const Model& model = checkpoint.simulation.model();
    const auto moving = static_cast<std::size_t>(
        std::count_if(model.bodies.begin(), model.bodies.end(), [](const Body& body) { return body.active; }));
    // Each cluster has its own state of the fixed bodies.
    const std::size_t clusters = (16'000 + 2'000 * (model.bodies.size() - moving)) * checkpoint.simulation.clusters();
    if (is_large_crowd(model)) return clusters + 4'000 * (model.bodies.size() + model.links.size());
    const std::size_t parts = moving + model.links.size() + model.effectors.size();
    const std::size_t common = clusters + 2'000 * moving;
    // The exact solver's matrices are dense over each group of bodies that touch or are linked.
    const std::span<const Solver> solvers = checkpoint.simulation.solvers();
    const std::size_t exact =
        moving - std::min(moving, solvers.size() - std::count(solvers.begin(), solvers.end(), Solver::exact));
    return common + (exact > 0 ? 24'000 : 12'000) * parts + 2'000 * exact * exact;
}

}  // namespace

void Checkpoints::offer(const Checkpoint& checkpoint) {
    const auto is_off_beat = [this](const Checkpoint& each) { return (each.steps - 1) % spacing_ != 0; };
    if (budget_ == 0 || is_off_beat(checkpoint) || (!kept_.empty() && kept_.back().steps >= checkpoint.steps)) return;
    const std::size_t needed = bytes_of(checkpoint);
    while (bytes_ + needed > budget_) {
        if (kept_.size() <= 1) return;
        spacing_ *= 2;
        drop(is_off_beat);
        if (is_off_beat(checkpoint)) return;
    }
    kept_.push_back(checkpoint);
    bytes_ += needed;
}

const Checkpoint* Checkpoints::latest_by(double time) const {
    const auto after = std::partition_point(
        kept_.begin(), kept_.end(), [&](const Checkpoint& each) { return each.simulation.step().begin <= time; });
    return after == kept_.begin() ? nullptr : &*(after - 1);
}

void Checkpoints::forget_after(double time, std::size_t inputs) {
    drop([&](const Checkpoint& each) { return each.simulation.step().begin > time || each.inputs > inputs; });
}

template <class Unwanted>
void Checkpoints::drop(Unwanted unwanted) {
    std::erase_if(kept_, unwanted);
    bytes_ = 0;
    for (const Checkpoint& each : kept_) bytes_ += bytes_of(each);
}

}  // namespace freebody
