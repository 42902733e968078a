#include "physics/jam/jam_watch.hpp"

#include <algorithm>
#include <utility>

#include "physics/jam/jam.hpp"

namespace freebody::jam {

bool JamWatch::is_needed(const Rig& rig) {
    if (!rig.powered) return false;
    const auto has_ideal_motor = [](const Link& link) {
        if (const auto* rail = std::get_if<Rail>(&link.kind)) return rail->motion.has_value();
        const auto* hinge = std::get_if<Hinge>(&link.kind);
        return hinge != nullptr && hinge->motor && hinge->motor->sets_speed && hinge->motor->max_torque == infinity;
    };
    return !rig.driven.empty() || std::any_of(rig.model->links.begin(), rig.model->links.end(), has_ideal_motor);
}

std::optional<Failure> JamWatch::check(const Rig& rig, const State& before, const State& after) {
    constexpr double shortest_horizon = 1e-4;  // s
    const double step = after.time - before.time;
    const double work = after.ledger.work - before.ledger.work;
    work_ = after.ledger.work;
    const double power = step > 0 ? work / step : infinity;
    // A step that a jam has spoilt can be very short, while the gaps are those that an ordinary one leaves.
    const double horizon = std::max({step, std::exchange(last_step_, step), shortest_horizon});

    // Checks may take about a tenth of a crowd's time. In a jam the power grows without bound, so none is put off long.
    debt_ = std::max(0.0, debt_ - 200 - 0.1 * static_cast<double>(rig.moving.size()));
    if (debt_ > 0 && power <= 2 * power_) return std::nullopt;
    power_ = std::max(power, power_ / 2);
    return find_jam(rig, before, {horizon, work, step}, debt_);
}

std::optional<Failure> JamWatch::check_exact(const Rig& rig, const State& end, double duration) {
    constexpr double horizon = 1e-6;  // s
    const double work = end.ledger.work - std::exchange(work_, end.ledger.work);
    if (!(work > 2 * power_ * duration)) return std::nullopt;
    power_ = work / duration;
    double effort = 0;
    return find_jam(rig, end, {horizon, work, duration}, effort);
}

}  // namespace freebody::jam
