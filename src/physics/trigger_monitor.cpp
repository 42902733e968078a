#include "physics/trigger_monitor.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "math/bisection.hpp"
#include "math/overloaded.hpp"

namespace freebody {
namespace {

/// Triggers that fire this near to each other, as a share of the time, fire together.
constexpr double same_instant = 1e-12;

/// Follows a gauge through a step, halving each stretch until its curve plainly keeps to one side of zero there.
class RiseSearch {
public:
    RiseSearch(const RiseTrigger& trigger, const Model& model, const Sampler& sample, Watch& watch)
        : trigger_(trigger), model_(model), sample_(sample), watch_(watch) {}

    std::optional<double> run(const Step& step) {
        // A stepped solver's steps are short already, unless its bodies are asleep.
        const int stretches = step.solver == Solver::exact || step.end - step.begin > 0.025 ? 8 : 1;
        Point from = at(step.begin);
        if (turns_true(from)) return step.begin;
        for (int i = 1; i <= stretches && step.end > step.begin; ++i) {
            const Point to = at(i == stretches ? step.end : step.begin + (step.end - step.begin) * i / stretches);
            if (const std::optional<double> time = search(from, to, 0)) return time;
            from = to;
        }
        return std::nullopt;
    }

private:
    struct Point {
        double time = 0;
        Gauge::Value value;
    };

    Point at(double time) {
        ++looks_;
        sample_(time, trigger_.gauge->detail(), snapshot_);
        return {time, trigger_.gauge->read(model_, snapshot_)};
    }

    bool holds(const Point& point) const {
        return trigger_.or_equal ? point.value.number >= -point.value.noise : point.value.number > point.value.noise;
    }

    bool turns_true(const Point& point) { return !std::exchange(watch_.held, holds(point)) && watch_.held; }

    double crossing(const Point& before, const Point& after) {
        if (before.value.number >= 0) return before.time;
        if (after.value.number < 0)
            return first_passing(before.time, after.time, [&](double t) { return holds(at(t)); });
        return first_passing(before.time, after.time, [&](double t) { return at(t).value.number >= 0; });
    }

    /// Whether the curve is too straight to cross zero more often than its ends show.
    static bool is_plain(const Point& from, const Point& inside, const Point& to, double share) {
        const double first = from.value.number;
        const double last = to.value.number;
        const double bend = std::abs(inside.value.number - first - share * (last - first));
        const double clearance = first * last > 0 ? std::min(std::abs(first), std::abs(last)) : 0;
        return !(bend > std::max({clearance / 4, std::abs(last - first) / 16, inside.value.noise}));
    }

    std::optional<double> search(const Point& from, const Point& to, int depth) {
        constexpr double share = 0.381966;  // the golden section, so that no period can hide between the samples
        const Point inside = at(from.time + share * (to.time - from.time));
        if (depth < 40 && looks_ < 20'000 && !is_plain(from, inside, to, share)) {
            const std::optional<double> early = search(from, inside, depth + 1);
            return early ? early : search(inside, to, depth + 1);
        }
        if (turns_true(inside)) return crossing(from, inside);
        if (turns_true(to)) return crossing(inside, to);
        return std::nullopt;
    }

    const RiseTrigger& trigger_;
    const Model& model_;
    const Sampler& sample_;
    Watch& watch_;
    Snapshot snapshot_;
    int looks_ = 0;
};

/// A body stops where its velocity turns back through zero, or where an event or a step's end leaves it at rest.
/// For one whose centre has never moved, the spin takes the velocity's place.
std::optional<double> search_for_stop(int body, bool exact, const Model& model, const Step& step, const Sampler& sample,
                                      Watch& watch) {
    const double size = bounding_radius(model.bodies[body].shape);
    const double noise = (exact ? 1e-8 : 1e-4) * std::sqrt(length(model.world.gravity) * std::min(size, 1.0));
    Snapshot now;
    const auto velocity_at = [&](double time) {
        sample(time, Detail::motion, now);
        return watch.travels ? now.bodies[body].velocity : size * now.bodies[body].spin;
    };
    const auto is_stopped = [&](double time) {
        const double share = exact ? 1e-7 : 1e-3;
        const double turning = length(velocity_at(time));
        if (!watch.travels && length(now.bodies[body].velocity) > 10 * (noise + share * turning)) {
            watch.travels = true;
            watch.fastest = 0;
        }
        const double speed = watch.travels ? length(now.bodies[body].velocity) : turning;
        const double still = noise + share * watch.fastest;
        if (speed > 10 * still) watch.fastest = std::max(watch.fastest, speed);
        if (watch.fastest == 0 || speed > still) return false;
        sample(time, Detail::forces, now);
        return !in_free_flight(body, model, now);
    };
    if (is_stopped(step.begin)) return step.begin;
    const int stretches = exact ? 16 : 1;
    for (int i = 0; i < stretches && step.end > step.begin; ++i) {
        const double from = step.begin + (step.end - step.begin) * i / stretches;
        const double to = std::min(step.end, step.begin + (step.end - step.begin) * (i + 1) / stretches);
        const Vec3 heading = velocity_at(from);
        const auto has_turned = [&](double time) { return dot(velocity_at(time), heading) <= 0; };
        const double time = has_turned(to) ? first_passing(from, to, has_turned) : to;
        if (is_stopped(time)) return time;
    }
    return std::nullopt;
}

std::optional<double> search_one(const Trigger& trigger, const Model& model, const Step& step,
                                 std::span<const Solver> solvers, const Sampler& sample, Watch& watch) {
    const auto touches = [&](const TouchTrigger& wanted) {
        const bool seen = std::any_of(step.touches.begin(), step.touches.end(), [&](const Touch& touch) {
            return TouchTrigger{touch.first, touch.second, touch.meets} == wanted;
        });
        return seen ? std::optional(step.begin) : std::nullopt;
    };
    return std::visit(
        Overloaded{[&](const RiseTrigger& rise) { return RiseSearch(rise, model, sample, watch).run(step); },
                   [&](const StopTrigger& stop) {
                       return search_for_stop(stop.body, solvers[stop.body] == Solver::exact, model, step, sample,
                                              watch);
                   },
                   touches},
        trigger);
}

/// A spring, a rod or a taut rope holds its ends even at an instant when its tension passes through zero.
bool ties(const Link& link, const LinkReading& now, int body) {
    const auto at_an_end = [&](const auto& kind) {
        if constexpr (requires { kind.ends; }) return kind.ends[0].body == body || kind.ends[1].body == body;
        return false;
    };
    const bool slack = std::holds_alternative<Rope>(link.kind) && now.length < (1 - 1e-6) * now.rest_length;
    return now.exists && !slack && std::visit(at_an_end, link.kind);
}

}  // namespace

TriggerMonitor::TriggerMonitor(const Model& model) : at_end_(model.triggers.size()) {
    const auto add = [&](const Lifetime& life) {
        if (life.until_trigger != no_trigger) at_end_[life.until_trigger] = {life.from, life.from_trigger};
    };
    for (const Link& link : model.links) add(link.life);
    for (const Effector& effector : model.effectors) add(effector.life);
    at_begin_ = at_end_;
}

Firing TriggerMonitor::search(const Model& model, const Step& step, std::span<const Solver> solvers,
                              const Sampler& sample) {
    at_end_ = at_begin_;
    std::vector<double> times(at_end_.size(), infinity);
    Firing firing;
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (at_end_[i].from > step.begin) continue;
        times[i] = search_one(model.triggers[i], model, step, solvers, sample, at_end_[i]).value_or(infinity);
        firing.time = std::min(firing.time, times[i]);
    }
    if (firing.time == infinity) return firing;

    // The others must remember only what came before the firing.
    const Step shortened{step.begin, firing.time, step.solver};
    at_end_ = at_begin_;
    for (int i = 0; i < std::ssize(times); ++i) {
        if (at_end_[i].from > step.begin) continue;
        const bool fires = times[i] <= firing.time * (1 + same_instant) ||
                           search_one(model.triggers[i], model, shortened, solvers, sample, at_end_[i]);
        if (fires) firing.triggers.push_back(i);
    }
    return firing;
}

void TriggerMonitor::accept(std::span<const int> firing, double time) {
    for (const int trigger : firing) {
        at_end_[trigger].from = infinity;
        for (Watch& watch : at_end_) {
            if (watch.follows == trigger) watch.from = time;
        }
    }
    at_begin_ = at_end_;
}

bool in_free_flight(int body, const Model& model, const Snapshot& now) {
    if (!model.bodies[body].active) return false;
    for (std::size_t i = 0; i < model.links.size(); ++i) {
        if (ties(model.links[i], now.links[i], body)) return false;
    }
    const auto holds = [&](const Force& force) {
        const bool free =
            force.cause == Cause::weight || force.cause == Cause::gravitation || force.cause == Cause::drag;
        return force.body == body && !free && force.force != Vec3{};
    };
    return now.accelerations[body] != Vec3{} && std::none_of(now.forces.begin(), now.forces.end(), holds);
}

}  // namespace freebody
