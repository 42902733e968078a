#include "physics/cluster/sweep.hpp"

#include <algorithm>

namespace freebody::cluster {
namespace {

/// Speeds are known at a few times in a step; between those they may be this much greater.
constexpr double speed_margin = 1.25;

/// Bodies that keep close company are cheaper to follow with one solver. This many looks in one step show it.
constexpr int max_looks = 100;

double turning_radius(const Hull& hull) { return std::holds_alternative<Sphere>(hull.shape) ? 0 : hull.radius; }

double padded_radius(const Hull& hull) { return hull.radius + merging_gap * hull.size; }

Sweep::Path exact_path(const exact::ExactSolver& solver, const Step& step, const Volume& volume) {
    const double speed = speed_margin * solver.top_speed(volume.body);
    const double half = (step.end - step.begin) / 2;
    return {bounds_round(solver.frame_at(volume.body, step.begin + half).position,
                         padded_radius(*volume.hull) + speed * half),
            speed + speed_margin * solver.top_spin(volume.body) * turning_radius(*volume.hull)};
}

/// Moves the volume on to the step's end.
Sweep::Path stepped_path(const BodyState& end, double duration, Volume& volume) {
    const auto speed_of = [&](const auto& body) {
        return length(body.velocity) + length(body.spin) * turning_radius(*volume.hull);
    };
    const double travel = std::max(length(end.pose.position - volume.frame.position),
                                   duration * std::max(speed_of(end), speed_of(volume.frame)));
    volume.frame = frame_of(end);
    const double slack = speed_margin * travel;
    return {bounds_round(end.pose.position, padded_radius(*volume.hull) + slack), 0, slack};
}

/// One member, as its cluster has it move.
struct Mover {
    const Cluster& cluster;
    Volume volume;
    const Sweep::Path& path;

    const Volume& at(double time) {
        if (cluster.exact() != nullptr && volume.body != the_world)
            volume.frame = cluster.exact()->frame_at(volume.body, time);
        return volume;
    }
};

/// By conservative advancement (Mirtich, 1996): nothing can close a gap sooner than at its greatest speed.
std::optional<double> time_of_approach(Mover a, Mover b, double from, double until) {
    const double near = merging_gap * smaller_size(a.volume, b.volume);
    const bool both_exact = a.cluster.exact() != nullptr && b.cluster.exact() != nullptr;
    const double slack = a.path.slack + b.path.slack;
    const double speed = a.path.speed + b.path.speed;
    double time = from;
    for (int looks = 0; time <= until; ++looks) {
        const double gap = gap_between(a.at(time), b.at(time), near + slack + speed * (until - time)) - slack;
        const double next = time + (gap - near / 2) / speed;
        if (!(gap >= near && next > time) || (both_exact && looks > max_looks && time > from)) return time;
        time = next;
    }
    return std::nullopt;
}

std::vector<std::size_t> members_within(const Sweep& sweep, const Bounds& bounds) {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < sweep.paths.size(); ++i) {
        if (overlap(sweep.paths[i].bounds, bounds)) places.push_back(i);
    }
    return places;
}

}  // namespace

void update_sweep(const Cluster& cluster, Sweep& sweep) {
    if (cluster.is_asleep() && !sweep.paths.empty()) return;
    const Step& step = cluster.step();
    const State& state = cluster.state();
    sweep.paths.clear();
    for (Volume& volume : sweep.volumes) {
        if (volume.body == the_world) {
            sweep.paths.push_back({bounds_round(volume.frame.position, padded_radius(*volume.hull))});
        } else if (cluster.exact() != nullptr) {
            sweep.paths.push_back(exact_path(*cluster.exact(), step, volume));
        } else {
            sweep.paths.push_back(stepped_path(state.bodies[volume.body], step.end - step.begin, volume));
        }
    }
    sweep.bounds = sweep.paths[0].bounds;
    for (const Sweep::Path& path : sweep.paths) grow(sweep.bounds, path.bounds);
}

std::optional<Encounter> first_encounter(const Cluster& a, const Sweep& sweep_a, const Cluster& b, const Sweep& sweep_b,
                                         double from) {
    if (!overlap(sweep_a.bounds, sweep_b.bounds)) return std::nullopt;
    // Neither has any digits to lose.
    if (a.exact() == nullptr && b.exact() == nullptr) return Encounter{from, a.sub().members[0], b.sub().members[0]};

    std::optional<Encounter> first;
    const double until = std::min(a.step().end, b.step().end);
    const std::vector<std::size_t> others = members_within(sweep_b, sweep_a.bounds);
    for (const std::size_t i : members_within(sweep_a, sweep_b.bounds)) {
        for (const std::size_t j : others) {
            const Mover one{a, sweep_a.volumes[i], sweep_a.paths[i]};
            if (!overlap(one.path.bounds, sweep_b.paths[j].bounds) || !can_meet(one.volume, sweep_b.volumes[j]))
                continue;
            const std::optional<double> time =
                time_of_approach(one, {b, sweep_b.volumes[j], sweep_b.paths[j]}, from, first ? first->time : until);
            if (time) first = {*time, a.sub().members[i], b.sub().members[j]};
        }
    }
    return first;
}

}  // namespace freebody::cluster
