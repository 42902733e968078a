#include "physics/totals.hpp"

#include <algorithm>
#include <tuple>

#include "physics/readout.hpp"

namespace freebody {

Total& total_for(const Force& force, std::vector<Total>& totals) {
    const auto key = [](const auto& of) { return std::tuple(of.body, of.cause, of.source); };
    const auto at =
        std::partition_point(totals.begin(), totals.end(), [&](const Total& total) { return key(total) < key(force); });
    if (at != totals.end() && key(*at) == key(force)) return *at;
    return *totals.insert(at, {force.body, force.cause, force.source});
}

void add_totals(std::span<const Total> more, std::vector<Total>& totals) {
    for (const Total& part : more) {
        Total& total = total_for({part.body, part.cause, part.source}, totals);
        total.impulse += part.impulse;
        total.angular_impulse += part.angular_impulse;
        total.work += part.work;
    }
}

void add_effect(const Force& force, const BodyFrame& frame, double duration, Total& total) {
    total.impulse += duration * force.force;
    total.angular_impulse += duration * (force.torque + cross(frame.position, force.force));
    total.work += duration * (dot(force.force, frame.velocity) + dot(force.torque, frame.spin));
}

void Blows::add_links(const State& state, Frames frames, const LinkRows& rows, std::span<const double> impulses) {
    add_link_forces(state, frames, rows, impulses, list_.forces);
}

void Blows::add_contact(const BodyPair& pair, Cause cause, const Vec3& impulse, const Vec3& point, Frames frames,
                        const Vec3& couple) {
    add_contact_wrench(pair, cause, impulse, couple, point, frames, list_);
}

void Blows::book_half(Frames frames, State& state) const {
    if (!state.impacts) return;
    for (const Force& blow : list_.forces) {
        if (blow.force == Vec3{} && blow.torque == Vec3{}) continue;
        add_effect(blow, frames[blow.body], 0.5, total_for(blow, *state.impacts));
    }
}

}  // namespace freebody
