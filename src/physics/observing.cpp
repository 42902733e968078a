#include "physics/observing.hpp"

#include <algorithm>

#include "math/expr_bounds.hpp"
#include "math/expr_rates.hpp"
#include "physics/links/links.hpp"

namespace freebody {
namespace {

double step_for(const Expr& ahead, double step) {
    // A true jump or pole is never resolved. The solver's own error control deals with those.
    constexpr double shortest = 1e-7;
    if (has_corners(ahead) && step > shortest) {
        // A hair short of it, since a step written as abs(x)/x has no value at its corner.
        const double corner = next_corner(ahead, shortest / 100, step);
        if (corner < step) step = std::max(shortest, corner - shortest / 1000);
    }
    while (step > shortest && !is_resolved(ahead, {0, step}, step / 2)) step /= 2;
    return step;
}

}  // namespace

std::vector<double> slots_for(std::span<const Observed> observed, const Rig& rig, const State& state, Frames frames) {
    std::vector<double> slots;
    slots.reserve(observed.size() + 1);
    slots.push_back(state.time);
    for (const Observed& each : observed) {
        if (each.of == Observed::Of::length) {
            slots.push_back(length_of_link(rig, state, each.subject, frames));
        } else {
            const BodyFrame& frame = frames[each.subject];
            slots.push_back(
                observed_of(each, {{frame.position}, frame.velocity, frame.spin, state.bodies[each.subject].angle}));
        }
    }
    return slots;
}

BodyFrame accelerated(const BodyFrame& frame, const Vec3& linear, const Vec3& angular, double seconds) {
    return {frame.position + seconds * (frame.velocity + seconds / 2 * linear),
            to_matrix(quick_rotation_by(seconds * (frame.spin + seconds / 2 * angular))) * frame.axes,
            frame.velocity + seconds * linear, frame.spin + seconds * angular};
}

CourseAhead::CourseAhead(std::span<const Observed> observed, const Rig& rig, const State& state, const Forecast& ahead,
                         double span)
    : parabolas_{{state.time, 1, 0}} {
    std::array<std::vector<double>, 3> values;
    std::array<std::vector<BodyFrame>, 3> frames;
    for (std::size_t k = 0; k < 3; ++k) {
        frames.at(k) = ahead(span * static_cast<double>(k) / 2);
        values.at(k) = slots_for(observed, rig, state, frames.at(k));
    }
    for (std::size_t i = 1; i <= observed.size(); ++i) {
        if (observed[i - 1].of == Observed::Of::angle) {
            const int body = observed[i - 1].subject;
            const double rate = angle_rate(rig, body, frames[0][body]);
            parabolas_.push_back({values[0][i], rate, (angle_rate(rig, body, frames[2][body]) - rate) / span / 2});
            continue;
        }
        const double half = values[1][i] - values[0][i];
        const double whole = values[2][i] - values[0][i];
        parabolas_.push_back({values[0][i], (4 * half - whole) / span, 2 * (whole - 2 * half) / square(span)});
    }
}

Expr CourseAhead::of(const Expr& formula) const {
    Expr ahead;
    for (const Instruction& step : formula.code) {
        if (step.op != Op::slot) {
            ahead.code.push_back(step);
            continue;
        }
        const auto& [value, rate, bend] = parabolas_[step.slot];
        ahead.code.insert(ahead.code.end(), {{Op::constant, 0, bend},
                                             {Op::slot},
                                             {Op::multiply},
                                             {Op::constant, 0, rate},
                                             {Op::add},
                                             {Op::slot},
                                             {Op::multiply},
                                             {Op::constant, 0, value},
                                             {Op::add}});
    }
    return ahead;
}

double step_along_motion(const Rig& rig, const State& state, const Forecast& ahead, double step) {
    for (std::size_t i = 0; i < state.effectors.size(); ++i) {
        const auto& kind = rig.model->effectors[i].kind;
        if (!state.effectors[i].exists) continue;
        if (const auto* potential = std::get_if<Potential>(&kind))
            step = step_for(CourseAhead(potential->observed, rig, state, ahead, step).of(potential->energy), step);
        const auto* push = std::get_if<Push>(&kind);
        if (push == nullptr || push->observed.empty()) continue;
        const CourseAhead course(push->observed, rig, state, ahead, step);
        for (const auto* formulas : {&push->force, &push->torque}) {
            for (const Expr& formula : *formulas)
                step = reads_motion(formula) ? step_for(course.of(formula), step) : step;
        }
    }
    return step;
}

}  // namespace freebody
