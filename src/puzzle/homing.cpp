#include "puzzle/homing.hpp"

#include <algorithm>
#include <cmath>

#include "math/dense.hpp"
#include "math/portable.hpp"
#include "math/scramble.hpp"
#include "puzzle/judge.hpp"
#include "scene/edit/amend.hpp"

namespace freebody {
namespace {

using Numbers = std::vector<double>;

/// Calls `visit(number, stride)` with each number that the player can change, and a bold change of it.
template <class Visit>
void each_choice(const Setup& setup, Try& chosen, Visit visit) {
    for (Puzzle::Setting& control : chosen.controls)
        visit(control.value, span_of(parameter_named(setup, control.parameter)) / 8);
    for (PlacedPart& part : chosen.plan.parts) {
        for (const int axis : {0, 1}) visit(part.position[axis], hint_radius(setup));
        if (part.kind != PartKind::magnet && part.kind != PartKind::repeller) visit(part.angle, 0.2);
    }
    for (Burn& burn : chosen.plan.burns) {
        double span = burn.until - burn.from;
        visit(burn.from, 0.3);
        if (setup.level->pilot->kick == 0) visit(span, 0.15);
        burn.from = std::max(burn.from, 0.0);
        burn.until = burn.from + std::max(span, 0.0);
    }
}

struct Seen {
    Try chosen;
    std::size_t passed = 0;    ///< the rings before the first that was missed
    std::vector<Vec3> misses;  ///< m from each ring, and then from the exit
    bool won = false;
};

/// Gauss and Newton's method on the misses, with slopes from small changes, in a trust region.
class Homing {
public:
    Homing(const Scene& scene, const Setup& setup) : scene_(scene), setup_(setup) {}

    std::optional<int> run(int max) {
        Seen best = look_at(rough_try(setup_));
        each_choice(setup_, best.chosen, [&](double& /*unused*/, double /*unused*/) { ++count_; });
        double reach = 1;
        while (won_at_ == 0 && tries_ < max && count_ > 0) {
            const std::vector<Seen> probes = probes_round(best, std::min(0.1, reach / 2));
            Seen next = best;
            for (int halvings = 0; halvings < 3 && !is_better(next, best); ++halvings) {
                next = look_at(moved(best.chosen, step_from(best, probes, std::min(0.1, reach / 2), reach)));
                if (!is_better(next, best)) reach /= 2;
            }
            for (const Seen& probe : probes) next = is_better(probe, next) ? probe : next;
            reach = is_better(next, best) ? std::min(1.5, 1.5 * reach) : 1;
            best = is_better(next, best) ? next : wander_from(best);
        }
        return won_at_ > 0 && won_at_ <= max ? std::optional(won_at_) : std::nullopt;
    }

private:
    Seen look_at(const Try& chosen) {
        const Puzzle& puzzle = *setup_.puzzle;
        Seen seen{chosen, 0, std::vector<Vec3>(puzzle.rings.size() + 1, {1e6, 0, 0})};
        ++tries_;
        try {
            const Shot shot = judge(compile(with_try(scene_, setup_, chosen)), Judged::outcome);
            const std::size_t first = first_missed(shot);
            for (std::size_t i = 0; i < puzzle.rings.size(); ++i)
                seen.misses[i] = shot.rings[i].nearest.place - puzzle.rings[i].position;
            seen.misses.back() = shot.nearest.place - puzzle.exit;
            // Too fast an arrival is told as a speed.
            if (shot.too_fast) seen.misses.back() = puzzle.exit_radius / puzzle.exit_speed * shot.nearest.velocity;
            seen.passed = first + (shot.too_fast ? 1 : 0);
            if (shot.won_at && won_at_ == 0) won_at_ = tries_;
        } catch (const BadInput&) {
            seen.passed = 0;
        }
        return seen;
    }

    static double weight_of(const Seen& seen, std::size_t goal) {
        const std::size_t sought = std::min(seen.passed, seen.misses.size() - 1);
        return goal == sought ? 1 : goal < sought ? 0.5 : 0;
    }

    static bool is_better(const Seen& a, const Seen& b) {
        const std::size_t sought = std::min(a.passed, a.misses.size() - 1);
        return a.passed != b.passed ? a.passed > b.passed : length(a.misses[sought]) < 0.995 * length(b.misses[sought]);
    }

    /// `step` is in strides.
    Try moved(Try chosen, const Numbers& step) const {
        std::size_t i = 0;
        each_choice(setup_, chosen, [&](double& number, double stride) { number += stride * step[i++]; });
        for (Puzzle::Setting& control : chosen.controls) {
            const Parameter& parameter = parameter_named(setup_, control.parameter);
            control.value = std::clamp(control.value, *parameter.min, *parameter.max);
        }
        return chosen;
    }

    std::vector<Seen> probes_round(const Seen& middle, double size) {
        std::vector<Seen> probes;
        for (std::size_t i = 0; i < count_; ++i) {
            Numbers step(count_);
            step[i] = size;
            probes.push_back(look_at(moved(middle.chosen, step)));
        }
        return probes;
    }

    Numbers step_from(const Seen& here, const std::vector<Seen>& probes, double probe_size, double reach) const {
        const auto product = [&](const auto& first, const auto& second) {
            double sum = 0;
            for (std::size_t goal = 0; goal < here.misses.size(); ++goal)
                sum += square(weight_of(here, goal)) * dot(first(goal), second(goal));
            return sum;
        };
        const auto slope = [&](std::size_t i) {
            return [&, i](std::size_t goal) { return (probes[i].misses[goal] - here.misses[goal]) / probe_size; };
        };
        const int count = static_cast<int>(count_);
        double damping = 1e-9;
        for (int i = 0; i < count; ++i) damping += 1e-4 * product(slope(i), slope(i));
        for (;; damping *= 2) {
            SquareSystem system;
            Matrix& normal = system.identity(count);
            Numbers step(count_);
            for (int i = 0; i < count; ++i) {
                for (int j = 0; j < count; ++j) normal[i][j] = product(slope(i), slope(j)) + (i == j ? damping : 0);
                step[i] = -product(slope(i), [&](std::size_t goal) { return here.misses[goal]; });
            }
            system.factor();
            system.solve(step);
            if (!(largest_size(step) > reach)) return step;
        }
    }

    /// When no small change helps, bolder ones are tried at random.
    Seen wander_from(const Seen& stuck) {
        Seen best;
        for (int round = 0; round < 3; ++round) {
            Numbers step(count_);
            for (double& each : step) each = 2 * fraction_of(scrambled(++draws_)) - 1;
            const Seen seen = look_at(moved(stuck.chosen, step));
            if (round == 0 || is_better(seen, best)) best = seen;
        }
        return best;
    }

    const Scene& scene_;
    const Setup& setup_;
    std::size_t count_ = 0;  ///< of the choices
    int tries_ = 0;
    int won_at_ = 0;
    std::uint64_t draws_ = 0;
};

}  // namespace

double hint_radius(const Setup& setup) {
    const std::optional<LessonStage>& stage = setup.level->stage;
    return length(stage ? stage->to - stage->from
                        : setup.puzzle->exit - setup.model->bodies[setup.puzzle->ball].pose.position) /
           20;
}

Try rough_try(const Setup& setup) {
    Try rough{controls_of(setup), setup.level->plan};
    std::uint64_t draws = 0;
    const auto either_way = [&] { return scrambled(++draws) % 2 == 0 ? 1.0 : -1.0; };
    for (PlacedPart& part : rough.plan.parts) {
        for (const int axis : {0, 1}) part.position[axis] += 0.5 * either_way() * hint_radius(setup);
        part.angle += 0.15 * either_way();
    }
    for (Burn& burn : rough.plan.burns) {
        const double span = (burn.until - burn.from) *
                            (setup.level->pilot && setup.level->pilot->kick > 0 ? 1 : 1 + 0.2 * either_way());
        burn.from = std::max(0.0, burn.from + 0.25 * either_way());
        burn.until = burn.from + span;
    }
    return rough;
}

std::optional<int> tries_to_win(const Scene& scene, const Setup& setup, int max) {
    return Homing(scene, setup).run(max);
}

}  // namespace freebody
