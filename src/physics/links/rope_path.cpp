#include "physics/links/rope_path.hpp"

#include <algorithm>

#include "math/portable.hpp"

namespace freebody::rope_path {
namespace {

/// +1 if turning anticlockwise about its z now pays rope off the spool at an end, else −1.
double paying_sense(const Rope& rope, const RopeState& laid, int end) {
    if (laid.windings.empty() || rope.spools[end]->wound == infinity) return laid.spool_sides[end];
    return laid.windings[end] < 0 ? 1 : -1;
}

/// Where a rope leaves a wheel for `target` (`sense` −1), or arrives from it (+1).
DualVec tangent_point(const Station& wheel, const DualVec& target, double sense) {
    if (wheel.radius == 0) return wheel.centre;
    const DualVec offset = across(target - wheel.centre, wheel.axis);
    const Dual radius{wheel.radius, 0};
    Dual straight_squared = dot(offset, offset) - radius * radius;
    // A target far to one side of the wheel's plane can pass over its rim, where the true tangent would whip round.
    const Dual aside = Dual{0.2, 0} * dot(target - wheel.centre, wheel.axis);
    const Dual min = aside * aside;
    if (min.value > 0 && straight_squared.value < min.value)
        straight_squared = min * min / (min + min - straight_squared);
    const DualVec towards = direction_of(offset, perpendicular(wheel.axis.value));
    if (straight_squared.value <= 0) return wheel.centre + radius * towards;
    const DualVec radial = radius * towards + sense * (square_root(straight_squared) * cross(wheel.axis, towards));
    return wheel.centre + radius * direction_of(radial, {});
}

/// Where a leg is tied, at each of its ends that is a spool with no rope left on it.
using Knots = std::array<std::optional<DualVec>, 2>;

void stretch(const Knots& knots, Leg& leg) {
    // Between two wheels each tangent point depends on the other, but only to second order.
    const int rounds = leg.from.radius > 0 && leg.to.radius > 0 ? 8 : 1;
    leg.finish = knots[1].value_or(leg.to.centre);
    for (int round = 0; round < rounds; ++round) {
        leg.start = knots[0] ? *knots[0] : tangent_point(leg.from, leg.finish, -1);
        leg.finish = knots[1] ? *knots[1] : tangent_point(leg.to, leg.start, 1);
    }
    leg.direction = direction_of(leg.finish - leg.start, {});
}

/// The knot, if it has come round past the point at which the rope would leave the spool.
std::optional<DualVec> bare_knot(const Leg& leg, int end, double winding, Frames frames) {
    const Station& spool = end == 0 ? leg.from : leg.to;
    const Dial dial = dial_of(leg, end, frames);
    const double angle = winding / spool.radius;
    if (std::abs(angle) >= std::abs(leaving_angle(leg, end, dial))) return std::nullopt;
    const Vec3 knot =
        spool.centre.value + spool.radius * rotate(rotation_about(dial.axis.value, angle), dial.zero.value);
    return DualVec{knot, velocity_at(frames[spool.body], knot)};
}

}  // namespace

Station pulley_station(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int index) {
    const Pulley& pulley = rope.over[index];
    const int body = pulley.anchor.body;
    if (!pulley.wheel) return {body, anchor_point(frames, pulley.anchor)};
    const Wrap& wrap = laid.wraps[index];
    return {body, carried_point(frames[body], {0, 0, wrap.shift}), carried_direction(frames[body], {0, 0, wrap.side}),
            std::get<Cylinder>(model.bodies[body].shape).radius};
}

Station station_at(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int index) {
    if (index == 0 || index == leg_count(laid)) {
        const int end = index == 0 ? 0 : 1;
        const Anchor& anchor = rope.ends[end];
        if (!rope.spools[end]) return {anchor.body, anchor_point(frames, anchor)};
        const double side = (end == 0 ? 1 : -1) * paying_sense(rope, laid, end);
        return {anchor.body, anchor_point(frames, anchor), carried_direction(frames[anchor.body], {0, 0, side}),
                rope.spools[end]->radius};
    }
    return pulley_station(model, rope, laid, frames, laid.seated[index - 1]);
}

Leg leg_at(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int index) {
    Leg leg{station_at(model, rope, laid, frames, index), station_at(model, rope, laid, frames, index + 1)};
    if (const std::optional<Berth>& dock = laid.docks[index]) {
        leg.start = leg.from.centre + DualVec{dock->offsets[0], {}};
        leg.finish = leg.to.centre + DualVec{dock->offsets[1], {}};
        leg.direction = {dock->direction, {}};
    } else {
        Knots knots;
        stretch(knots, leg);
        for (int end = 0; end < std::ssize(laid.windings); ++end) {
            if (index != leg_of_end(laid, end) || !can_run_out(rope, end)) continue;
            knots[end] = bare_knot(leg, end, laid.windings[end], frames);
            if (knots[end]) stretch(knots, leg);
        }
    }
    leg.length = dot(leg.finish.value - leg.start.value, leg.direction.value);
    return leg;
}

double wrap_angle(const Leg& in, const Leg& out, double near) {
    const Vec3 arrives = in.finish.value - in.to.centre.value;
    const Vec3 leaves = out.start.value - in.to.centre.value;
    const double angle = portable::atan2(dot(cross(arrives, leaves), in.to.axis.value), dot(arrives, leaves));
    return angle + 2 * pi * std::round((near - angle) / (2 * pi));
}

Dial dial_of(const Leg& leg, int end, Frames frames) {
    const Station& spool = end == 0 ? leg.from : leg.to;
    const DualVec axis = carried_direction(frames[spool.body], {0, 0, 1});
    const DualVec offset = (end == 0 ? leg.to : leg.from).centre - spool.centre;
    return {axis, direction_of(across(offset, axis), perpendicular(axis.value))};
}

double leaving_angle(const Leg& leg, int end, const Dial& dial) {
    const Vec3 radial = end == 0 ? leg.start.value - leg.from.centre.value : leg.finish.value - leg.to.centre.value;
    return portable::atan2(dot(cross(dial.zero.value, radial), dial.axis.value), dot(dial.zero.value, radial));
}

}  // namespace freebody::rope_path
