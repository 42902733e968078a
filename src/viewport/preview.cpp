#include "viewport/preview.hpp"

#include <algorithm>

namespace freebody {
namespace {

constexpr int max_steps = 1500;
constexpr int max_body_steps = 8000;
constexpr int even_samples = 120;  // a flight may be one long step

}  // namespace

Previewer::Previewer(const Setup& setup, SolverChoice solver)
    : script_(script_of(setup, solver)), duration_(setup.duration) {
    const Model& model = *setup.model;
    preview_.peak_forces.resize(model.effectors.size());
    int moving = 0;
    for (const Body& body : model.bodies) {
        preview_.tracks.push_back({{body.pose}});
        moving += can_move(body) ? 1 : 0;
    }
    steps_left_ = moving == 0 ? 0 : std::min(max_steps, max_body_steps / moving);
}

bool Previewer::advance() {
    if (steps_left_-- <= 0 || next_sample_ > even_samples) return false;
    if (!run_) run_.emplace(script_);
    if (!run_->step()) return false;
    const Step& step = run_->simulation().step();
    record(step.begin);
    for (; next_sample_ <= even_samples; ++next_sample_) {
        const double time = duration_ * (static_cast<double>(next_sample_) / even_samples);
        if (time >= step.end) break;
        record(time);
    }
    if (step.end <= duration_) record(step.end);
    return true;
}

void Previewer::record(double time) {
    const Model& model = *script_.model;
    run_->simulation().sample(time, model.effectors.empty() ? Detail::motion : Detail::forces, now_);
    for (std::size_t i = 0; i < model.bodies.size(); ++i) {
        if (can_move(model.bodies[i])) preview_.tracks[i].push_back(now_.bodies[i]);
    }
    for (const Force& force : now_.forces) {
        if (force.cause != Cause::effector) continue;
        preview_.peak_forces[force.source] = std::max(preview_.peak_forces[force.source], length(force.force));
    }
    preview_.reached = time;
}

}  // namespace freebody
