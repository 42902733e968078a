#include "puzzle/judge.hpp"

#include <algorithm>
#include <cmath>

#include "scene/edit/references.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

Formula gap_formula(const Setup& setup) {
    const std::string ball = spelt_in_formulas(setup.names.bodies[setup.puzzle->ball]);
    std::string text;
    for (int axis = 0; axis < 3; ++axis) {
        text += (axis > 0 ? " + (" : "(") + ball + "." + static_cast<char>('x' + axis) + " - (" +
                format_number(setup.puzzle->exit[axis]) + "))^2";
    }
    return parse_column(setup, text);
}

}  // namespace

Judging::Judging(const Setup& setup, Judged how_far, SolverChoice choice)
    : puzzle_(*setup.puzzle),
      duration_(setup.duration),
      how_far_(how_far),
      gap_(gap_formula(setup)),
      run_(script_of(setup, choice)),
      tracer_(Probe(gap_, run_.simulation(), scales_)) {}

BallState Judging::ball_at(double time) {
    run_.simulation().sample(time, Detail::motion, snapshot_);
    return {time, snapshot_.bodies[puzzle_.ball].pose.position, snapshot_.bodies[puzzle_.ball].velocity};
}

double Judging::entry_between(double outside, double inside) {
    double middle = (outside + inside) / 2;
    while (outside < middle && middle < inside) {
        (tracer_.probe().value_at(middle) <= square(puzzle_.exit_radius) ? inside : outside) = middle;
        middle = (outside + inside) / 2;
    }
    return inside;
}

bool Judging::see(const Sample& sample) {
    const double gap = std::sqrt(std::max(sample.value, 0.0));
    if (!shot_.won_at && gap <= puzzle_.exit_radius)
        shot_.won_at = entry_between(std::max(last_time_, run_.simulation().step().begin), sample.time);
    last_time_ = sample.time;
    const bool leaving = gap > shot_.closest;
    if (gap < shot_.closest) {
        shot_.closest = gap;
        shot_.nearest = ball_at(sample.time);
    }
    done_ = shot_.won_at && (how_far_ == Judged::outcome || (how_far_ == Judged::replay && leaving));
    return !done_;
}

void Judging::extend_path(double until) {
    constexpr double max_points = 3000;
    const double spacing = std::max(1 / frames_a_second, duration_ / max_points);
    const Step& step = run_.simulation().step();
    std::vector<BallState>& path = shot_.path;
    if (step.begin <= until && (path.empty() || (step.after_event && step.begin > path.back().time + spacing / 20)))
        path.push_back(ball_at(step.begin));
    const auto next = [&] { return std::max(path.back().time + spacing, step.begin); };
    while (next() < until) path.push_back(ball_at(next()));
}

bool Judging::step() {
    if (done_) return false;
    if (!run_.step()) {
        shot_.failure = run_.failure();
        return false;
    }
    scales_.update(run_.simulation());
    tracer_.trace(duration_, [this](const Sample& sample) { return see(sample); });
    const double end = std::min(run_.simulation().step().end, duration_);
    if (how_far_ == Judged::replay) extend_path(end);
    done_ = done_ || run_.simulation().step().end > duration_;
    if (done_ && how_far_ == Judged::replay) {
        const BallState last = shot_.won_at ? shot_.nearest : ball_at(end);
        std::erase_if(shot_.path, [&](const BallState& point) { return point.time >= last.time; });
        shot_.path.push_back(last);
    }
    return !done_;
}

Shot judge(const Setup& setup, Judged how_far, SolverChoice choice) {
    Judging judging(setup, how_far, choice);
    while (judging.step()) {
    }
    return judging.shot();
}

double peak_of(const Shot& shot) {
    double peak = 0;
    for (const BallState& point : shot.path) peak = std::max(peak, point.place.y - shot.path.front().place.y);
    return peak;
}

}  // namespace freebody
