#include "puzzle/judge.hpp"

#include <algorithm>
#include <cmath>

#include "scene/edit/references.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

Formula gap_formula(const Setup& setup, const Vec3& place) {
    const std::string ball = spelt_in_formulas(setup.names.bodies[setup.puzzle->ball]);
    std::string text;
    for (int axis = 0; axis < 3; ++axis) {
        text += (axis > 0 ? " + (" : "(") + ball + "." + static_cast<char>('x' + axis) + " - (" +
                format_number(place[axis]) + "))^2";
    }
    return parse_column(setup, text);
}

}  // namespace

std::size_t first_missed(const Shot& shot) {
    return std::find_if(shot.rings.begin(), shot.rings.end(), [](const RingPass& ring) { return !ring.passed_at; }) -
           shot.rings.begin();
}

Judging::Judging(const Setup& setup, Judged how_far, SolverChoice choice)
    : puzzle_(*setup.puzzle), duration_(setup.duration), how_far_(how_far), run_(script_of(setup, choice)) {
    for (const Puzzle::Ring& ring : puzzle_.rings)
        gaps_.emplace_back(gap_formula(setup, ring.position), run_.simulation(), scales_);
    gaps_.emplace_back(gap_formula(setup, puzzle_.exit), run_.simulation(), scales_);
    shot_.rings.resize(puzzle_.rings.size());
}

BallState Judging::ball_at(double time) {
    run_.simulation().sample(time, Detail::motion, snapshot_);
    return {time, snapshot_.bodies[puzzle_.ball].pose.position, snapshot_.bodies[puzzle_.ball].velocity};
}

double Judging::entry_by(Gap& gap, double radius, double inside) {
    double outside = std::max(gap.last_time, run_.simulation().step().begin);
    double middle = (outside + inside) / 2;
    while (outside < middle && middle < inside) {
        (gap.tracer.probe().value_at(middle) <= square(radius) ? inside : outside) = middle;
        middle = (outside + inside) / 2;
    }
    return inside;
}

bool Judging::see_ring(std::size_t ring, const Sample& sample) {
    RingPass& pass = shot_.rings[ring];
    const double gap = std::sqrt(std::max(sample.value, 0.0));
    if (!pass.passed_at && gap <= puzzle_.rings[ring].radius)
        pass.passed_at = entry_by(gaps_[ring], puzzle_.rings[ring].radius, sample.time);
    gaps_[ring].last_time = sample.time;
    if (gap < pass.closest) pass = {pass.passed_at, gap, ball_at(sample.time)};
    return true;
}

bool Judging::see_exit(const Sample& sample) {
    const double gap = std::sqrt(std::max(sample.value, 0.0));
    const auto is_behind = [&](const RingPass& ring) { return ring.passed_at && *ring.passed_at <= sample.time; };
    if (!shot_.won_at && gap <= puzzle_.exit_radius && std::all_of(shot_.rings.begin(), shot_.rings.end(), is_behind)) {
        double time = entry_by(gaps_.back(), puzzle_.exit_radius, sample.time);
        for (const RingPass& ring : shot_.rings) time = std::max(time, *ring.passed_at);
        shot_.nearest = ball_at(time);
        shot_.closest = puzzle_.exit_radius;
        shot_.too_fast = done_ = length(shot_.nearest.velocity) > puzzle_.exit_speed;
        if (done_) return false;
        shot_.won_at = time;
    }
    gaps_.back().last_time = sample.time;
    const bool leaving = gap > shot_.closest;
    if (gap < shot_.closest) {
        shot_.closest = gap;
        shot_.nearest = ball_at(sample.time);
    }
    done_ = shot_.won_at && (how_far_ == Judged::outcome || (how_far_ == Judged::replay && leaving));
    return !done_;
}

/// At the latest step's beginning.
void Judging::meet_bodies() {
    constexpr std::size_t max_impacts = 300;
    const Step& step = run_.simulation().step();
    for (const Touch& touch : step.touches) {
        if (!touch.meets || (touch.first != puzzle_.ball && touch.second != puzzle_.ball)) continue;
        const int other = touch.first + touch.second - puzzle_.ball;
        if (std::find(puzzle_.hazards.begin(), puzzle_.hazards.end(), other) != puzzle_.hazards.end() && !shot_.won_at)
            shot_.hazard = other;
        if (how_far_ != Judged::replay || shot_.impacts.size() == max_impacts) continue;
        const BallState ball = ball_at(step.begin);
        shot_.impacts.push_back(
            {step.begin, other, ball.place, step.begin > 0 ? arriving_ : ball.velocity, ball.velocity});
    }
    if (how_far_ == Judged::replay) arriving_ = ball_at(step.end).velocity;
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
    meet_bodies();
    const double end =
        shot_.hazard ? run_.simulation().step().begin : std::min(run_.simulation().step().end, duration_);
    for (std::size_t ring = 0; ring < shot_.rings.size(); ++ring)
        gaps_[ring].tracer.trace(end, [&](const Sample& sample) { return see_ring(ring, sample); });
    gaps_.back().tracer.trace(shot_.hazard ? end : duration_,
                              [this](const Sample& sample) { return see_exit(sample); });
    if (how_far_ == Judged::replay) extend_path(end);
    done_ = done_ || shot_.hazard || run_.simulation().step().end > duration_;
    if (done_ && how_far_ == Judged::replay) {
        const BallState last = shot_.won_at || shot_.too_fast ? shot_.nearest : ball_at(end);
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
