#include "puzzle/search.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/judge.hpp"

namespace freebody {
namespace {

/// With one control moved by a share of its range: up for an even `way`, and down for an odd one.
Settings stepped(const Setup& setup, Settings settings, std::size_t way, double share) {
    const Parameter& parameter = parameter_named(setup, settings[way / 2].parameter);
    const double move = (way % 2 == 0 ? share : -share) * span_of(parameter);
    double& value = settings[way / 2].value;
    value = std::clamp(value + move, *parameter.min, *parameter.max);
    return rounded(settings, 3);
}

Settings first_guess(const Scene& scene, const Setup& setup) {
    try {
        const Settings& solution = setup.puzzle->solution;
        return from_equations(scene, setup).value_or(solution.empty() ? controls_of(setup) : solution);
    } catch (const BadInput&) {
        // They have no value for these givens, and the search may still find a shot.
        return controls_of(setup);
    }
}

}  // namespace

TrialShot::TrialShot(const Scene& scene, const Setup& setup, const Settings& controls) {
    try {
        judging_ = std::make_shared<Judging>(compile(with_settings(scene, setup, controls)), Judged::outcome,
                                             SolverChoice::automatic);
    } catch (const BadInput&) {
        judging_ = nullptr;
    }
}

bool TrialShot::step() { return judging_ && judging_->step(); }

double TrialShot::miss() const {
    if (!judging_) return infinity;
    const Shot& shot = judging_->shot();
    double sum = shot.closest;
    for (const RingPass& ring : shot.rings) sum += ring.passed_at ? 0 : 3 * ring.closest;
    return shot.won_at ? 0 : sum;
}

bool wins(const Scene& scene, const Setup& setup, const Settings& controls) {
    TrialShot shot(scene, setup, controls);
    while (shot.step()) {
    }
    return shot.miss() == 0;
}

std::optional<Settings> find_winning_shot(const Scene& scene, const Setup& setup) {
    ShotSearch search(scene, setup);
    while (search.step()) {
    }
    return search.found();
}

Settings centred(const Scene& scene, const Setup& setup, Settings shot) {
    const auto miss_of = [&](const Settings& controls) {
        const Shot judged = judge(compile(with_settings(scene, setup, controls)), Judged::replay);
        return judged.won_at ? judged.closest : infinity;
    };
    double min = miss_of(shot);
    int tries_left = 80;
    for (double share = 0.01; share > 2e-4 && tries_left > 0 && min > setup.puzzle->exit_radius / 25;) {
        const double before = min;
        for (std::size_t way = 0; way < 2 * shot.size(); ++way, --tries_left) {
            const Settings next = stepped(setup, shot, way, share);
            const double miss = miss_of(next);
            if (miss < min) shot = next;
            min = std::min(min, miss);
        }
        if (min == before) share /= 2;
    }
    return shot;
}

ShotSearch::ShotSearch(Scene scene, Setup setup)
    : scene_(std::move(scene)),
      setup_(std::move(setup)),
      start_(first_guess(scene_, setup_)),
      trying_(rounded(start_, 3)),
      shot_(std::in_place, scene_, setup_, trying_) {
    // Behind an obstacle, a nearer miss is no guide to the gap. So first each control is tried in small steps.
    for (int steps = 1; steps <= 12; ++steps) {
        for (std::size_t way = 0; way < 2 * start_.size(); ++way)
            nearby_.push_back(stepped(setup_, start_, way, steps / 120.0));
    }
}

bool ShotSearch::step() {
    if (!shot_) return false;
    if (shot_->step()) return true;
    const double miss = shot_->miss();
    shot_.reset();
    if (miss == 0) found_ = trying_;
    std::optional<Settings> next = found_ ? std::nullopt : trial_after(miss);
    if (!next) return false;
    trying_ = std::move(*next);
    shot_.emplace(scene_, setup_, trying_);
    return true;
}

std::optional<Settings> ShotSearch::trial_after(double miss) {
    constexpr std::uint64_t restarts = 8;
    if (!nearby_.empty()) {
        Settings next = std::move(nearby_.front());
        nearby_.pop_front();
        return next;
    }
    if (std::optional<Settings> next = descend(miss)) return next;
    if (descents_ > restarts) return std::nullopt;
    Settings from = rounded(descents_ == 0 ? start_ : random_controls(setup_, descents_), 3);
    ++descents_;
    descent_ = Descent{from};
    return from;
}

/// None when the descent is over, or has yet to begin.
std::optional<Settings> ShotSearch::descend(double miss) {
    if (!descent_ || descent_->best.empty()) return std::nullopt;
    auto& [best, min, share, way, improved, tries_left] = *descent_;
    if (min) {
        ++way;
        --tries_left;
        improved = improved || miss < *min;
    }
    if (!min || miss < *min) {
        min = miss;
        best = trying_;
    }
    if (way == 2 * best.size()) {
        way = 0;
        if (!std::exchange(improved, false)) share /= 2;
        if (share <= 5e-4 || tries_left <= 0) return std::nullopt;
    }
    return stepped(setup_, best, way, share);
}

}  // namespace freebody
