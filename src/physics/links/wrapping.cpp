#include "physics/links/wrapping.hpp"

#include <algorithm>
#include <cassert>

#include "physics/links/rope_path.hpp"

namespace freebody {
namespace {

/// How many of the pulleys that the rope is on come before one. That is also the leg that passes it, if it is off it.
int place_of(const RopeState& laid, int pulley) {
    return static_cast<int>(std::lower_bound(laid.seated.begin(), laid.seated.end(), pulley) - laid.seated.begin());
}

bool is_seated(const RopeState& laid, int pulley) {
    return std::binary_search(laid.seated.begin(), laid.seated.end(), pulley);
}

/// A wheel that a leg is drawn in to keeps the rope.
bool is_docked_at(const RopeState& laid, int place) { return laid.docks[place] || laid.docks[place + 1]; }

double radius_of_wheel(const Model& model, const Pulley& pulley) {
    return std::get<Cylinder>(model.bodies[pulley.anchor.body].shape).radius;
}

double angle_on(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int pulley) {
    const int place = place_of(laid, pulley);
    return rope_path::wrap_angle(rope_path::leg_at(model, rope, laid, frames, place),
                                 rope_path::leg_at(model, rope, laid, frames, place + 1), laid.wraps[pulley].angle);
}

/// How a leg passes a wheel that it is not on. All are in metres.
struct Passage {
    double offset = 0;   ///< of the wheel's axis to the leg's left, looking down the wheel's z
    double shift = 0;    ///< along that axis
    double abreast = 0;  ///< how far its nearest point is from the ends of the leg and of the wheel; negative if beyond
    double tolerance = 0;
};

Passage passage_of(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int pulley) {
    const rope_path::Leg leg = rope_path::leg_at(model, rope, laid, frames, place_of(laid, pulley));
    const int body = rope.over[pulley].anchor.body;
    const Vec3& axis = frames[body].axes.z;
    const Vec3 extent = leg.finish.value - leg.start.value;
    const Vec3 to_wheel = frames[body].position - leg.start.value;
    const Vec3 along = unit(across(extent, axis), perpendicular(axis));
    const double span = dot(extent, along);
    const double foot = dot(to_wheel, along);
    const double shift = dot((span > 0 ? foot / span : 0) * extent - to_wheel, axis);
    const Cylinder& wheel = std::get<Cylinder>(model.bodies[body].shape);
    return {dot(cross(along, to_wheel), axis), shift, std::min({foot, span - foot, wheel.length / 2 - std::abs(shift)}),
            min_wrap * (leg.length + wheel.radius + 1e-3 * length(frames[body].position))};
}

/// The span that holds a leg.
int span_of(const Rig& rig, const Rope& rope, const RopeState& laid, int leg) {
    return static_cast<int>(std::count_if(laid.seated.begin(), laid.seated.begin() + leg, [&](int pulley) {
        return rope.over[pulley].wheel && rig.bodies[rope.over[pulley].anchor.body].grips_rope;
    }));
}

/// m of straight rope in a span.
double path_of_span(const Rig& rig, const Rope& rope, const RopeState& laid, Frames frames, int span) {
    double path = 0;
    for (int leg = 0; leg < rope_path::leg_count(laid); ++leg) {
        if (span_of(rig, rope, laid, leg) == span)
            path += rope_path::leg_at(*rig.model, rope, laid, frames, leg).length;
    }
    return path;
}

void leave(const Rig& rig, const Rope& rope, int pulley, RopeState& laid) {
    const int place = place_of(laid, pulley);
    const int span = span_of(rig, rope, laid, place);
    laid.spans[span] += radius_of_wheel(*rig.model, rope.over[pulley]) * laid.wraps[pulley].angle;
    if (span_of(rig, rope, laid, place + 1) > span) {
        laid.spans[span] += laid.spans[span + 1];
        laid.spans.erase(laid.spans.begin() + span + 1);
    }
    unseat(place, laid);
}

void catch_on(const Rig& rig, const Rope& rope, Frames frames, int pulley, double shift, RopeState& laid) {
    const int place = place_of(laid, pulley);
    laid.seated.insert(laid.seated.begin() + place, pulley);
    laid.docks.insert(laid.docks.begin() + place, std::nullopt);
    Wrap& wrap = laid.wraps[pulley] = {laid.wraps[pulley].side, 0, shift};
    wrap.angle = angle_on(*rig.model, rope, laid, frames, pulley);
    const int span = span_of(rig, rope, laid, place);
    laid.spans[span] -= radius_of_wheel(*rig.model, rope.over[pulley]) * wrap.angle;
    if (span_of(rig, rope, laid, place + 1) == span) return;
    // A wheel that grips parts the span in two, which share its slack.
    const double first = path_of_span(rig, rope, laid, frames, span);
    const double second = path_of_span(rig, rope, laid, frames, span + 1);
    const double slack = laid.spans[span] - first - second;
    laid.spans[span] = second + slack / 2;
    laid.spans.insert(laid.spans.begin() + span, first + slack / 2);
}

}  // namespace

void unseat(int place, RopeState& laid) {
    laid.wraps[laid.seated[place]].side = 0;
    laid.seated.erase(laid.seated.begin() + place);
    laid.docks.erase(laid.docks.begin() + place);
}

void note_wraps(const Model& model, const Rope& rope, Frames frames, RopeState& laid) {
    for (int pulley = 0; pulley < std::ssize(rope.over); ++pulley) {
        if (!rope.over[pulley].wheel) continue;
        Wrap& wrap = laid.wraps[pulley];
        if (is_seated(laid, pulley)) {
            wrap.angle = angle_on(model, rope, laid, frames, pulley);
            continue;
        }
        const Passage passage = passage_of(model, rope, laid, frames, pulley);
        const bool clear =
            std::abs(passage.offset) >= radius_of_wheel(model, rope.over[pulley]) - passage.tolerance / 2;
        if (passage.abreast < 0) {
            wrap.side = 0;
        } else if (wrap.side == 0 && clear) {
            wrap.side = passage.offset < 0 ? -1 : 1;
        }
    }
}

void update_wraps(const Rig& rig, const Rope& rope, Frames frames, LinkState& link) {
    const Model& model = *rig.model;
    RopeState& laid = link.rope;
    note_wraps(model, rope, frames, laid);
    for (int pulley = 0; pulley < std::ssize(rope.over); ++pulley) {
        if (!rope.over[pulley].wheel) continue;
        const Wrap wrap = laid.wraps[pulley];
        const int place = place_of(laid, pulley);
        if (is_seated(laid, pulley)) {
            if (wrap.angle >= -min_wrap || is_docked_at(laid, place)) continue;
            leave(rig, rope, pulley, laid);
        } else {
            const Passage passage = passage_of(model, rope, laid, frames, pulley);
            const double clearance = wrap.side * passage.offset - radius_of_wheel(model, rope.over[pulley]);
            if (wrap.side == 0 || clearance >= -passage.tolerance || laid.docks[place]) continue;
            catch_on(rig, rope, frames, pulley, passage.shift, laid);
        }
        note_wraps(model, rope, frames, laid);
    }
    assert(std::ssize(laid.docks) == rope_path::leg_count(laid));
    assert(std::ssize(laid.spans) == span_of(rig, rope, laid, rope_path::leg_count(laid) - 1) + 1);
}

void add_wrap_guards(const Model& model, const Rope& rope, const LinkState& link, Frames frames,
                     std::vector<double>& guards) {
    constexpr double max_unnoted = 2;  // rad; short of the half turn at which the count of turns would be lost
    const RopeState& laid = link.rope;
    for (int pulley = 0; pulley < std::ssize(rope.over); ++pulley) {
        if (!rope.over[pulley].wheel) continue;
        const Wrap& wrap = laid.wraps[pulley];
        if (is_seated(laid, pulley)) {
            if (is_docked_at(laid, place_of(laid, pulley))) continue;
            const double angle = angle_on(model, rope, laid, frames, pulley);
            guards.push_back(std::min(angle, max_unnoted - std::abs(angle - wrap.angle)) / (2 * min_wrap));
            continue;
        }
        const Passage passage = passage_of(model, rope, laid, frames, pulley);
        const double radius = radius_of_wheel(model, rope.over[pulley]);
        const double room = wrap.side == 0 ? std::max(-passage.abreast, radius - std::abs(passage.offset))
                                           : std::min(passage.abreast, wrap.side * passage.offset - radius);
        guards.push_back(room / (2 * passage.tolerance));
    }
}

}  // namespace freebody
