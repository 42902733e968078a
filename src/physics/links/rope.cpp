#include "physics/links/rope.hpp"

#include <algorithm>

#include "math/portable.hpp"

namespace freebody {
namespace {

struct Station {
    int body = the_world;
    DualVec centre;
    DualVec axis;       ///< of a wheel: the rope goes anticlockwise about it
    double radius = 0;  ///< zero for a point
};

struct Leg {
    Station from;
    Station to;
    DualVec start;
    DualVec finish;
    DualVec direction;
    double length = 0;
};

int leg_count(const Rope& rope) { return static_cast<int>(rope.over.size()) + 1; }

int leg_of_end(const Rope& rope, int end) { return end == 0 ? 0 : leg_count(rope) - 1; }

/// +1 if turning anticlockwise about its z now pays rope off the spool at an end, else −1.
double paying_sense(const Rope& rope, const RopeState& laid, int end) {
    if (laid.windings.empty() || rope.spools[end]->wound == forever) return laid.spool_sides[end];
    return laid.windings[end] < 0 ? 1 : -1;
}

Station station_at(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int index) {
    if (index == 0 || index == leg_count(rope)) {
        const int end = index == 0 ? 0 : 1;
        const Anchor& anchor = rope.ends[end];
        if (!rope.spools[end]) return {anchor.body, anchor_point(frames, anchor)};
        const double side = (end == 0 ? 1 : -1) * paying_sense(rope, laid, end);
        return {anchor.body, anchor_point(frames, anchor), carried_direction(frames[anchor.body], {0, 0, side}),
                rope.spools[end]->radius};
    }
    const Pulley& pulley = rope.over[index - 1];
    const int body = pulley.anchor.body;
    if (!pulley.wheel) return {body, anchor_point(frames, pulley.anchor)};
    return {body, carried_point(frames[body], {}), carried_direction(frames[body], {0, 0, laid.sides[index - 1]}),
            std::get<Cylinder>(model.bodies[body].shape).radius};
}

/// Where a rope leaves a wheel for `target` (`sense` −1), or arrives from it (+1).
DualVec tangent_point(const Station& wheel, const DualVec& target, double sense) {
    if (wheel.radius == 0) return wheel.centre;
    const DualVec offset = across(target - wheel.centre, wheel.axis);
    const Dual radius{wheel.radius, 0};
    Dual straight_squared = dot(offset, offset) - radius * radius;
    // A target far to one side of the wheel's plane can pass over its rim, where the true tangent would whip round.
    const Dual aside = Dual{0.2, 0} * dot(target - wheel.centre, wheel.axis);
    const Dual least = aside * aside;
    if (least.value > 0 && straight_squared.value < least.value)
        straight_squared = least * least / (least + least - straight_squared);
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

/// A spool's own z, and the direction across it towards the other end of its leg, from which its winding is measured.
struct Dial {
    DualVec axis;
    DualVec zero;
};

Dial dial_of(const Leg& leg, int end, Frames frames) {
    const Station& spool = end == 0 ? leg.from : leg.to;
    const DualVec axis = carried_direction(frames[spool.body], {0, 0, 1});
    const DualVec offset = (end == 0 ? leg.to : leg.from).centre - spool.centre;
    return {axis, direction_of(across(offset, axis), perpendicular(axis.value))};
}

/// rad on its dial at which a leg meets its spool.
double leaving_angle(const Leg& leg, int end, const Dial& dial) {
    const Vec3 radial = end == 0 ? leg.start.value - leg.from.centre.value : leg.finish.value - leg.to.centre.value;
    return portable::atan2(dot(cross(dial.zero.value, radial), dial.axis.value), dot(dial.zero.value, radial));
}

bool can_run_out(const Rope& rope, int end) { return rope.spools[end] && rope.spools[end]->wound < forever; }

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
            if (index != leg_of_end(rope, end) || !can_run_out(rope, end)) continue;
            knots[end] = bare_knot(leg, end, laid.windings[end], frames);
            if (knots[end]) stretch(knots, leg);
        }
    }
    leg.length = dot(leg.finish.value - leg.start.value, leg.direction.value);
    return leg;
}

/// rad of rope on the wheel between two legs. A rope that has been pulled past straight has a little less than none.
double wrap_angle(const Leg& in, const Leg& out) {
    const Vec3 arrives = in.finish.value - in.to.centre.value;
    const Vec3 leaves = out.start.value - in.to.centre.value;
    const double angle = portable::atan2(dot(cross(arrives, leaves), in.to.axis.value), dot(arrives, leaves));
    return angle < -pi / 4 ? angle + 2 * pi : angle;
}

/// Unless it is told, a rope leaves a spool on the side that makes it more nearly upright or level.
void choose_spool_sides(const Model& model, const Rope& rope, Frames frames, RopeState& laid) {
    const Vec3 down = unit(model.world.gravity, {0, -1, 0});
    RopeState best = laid;
    double least = forever;
    for (const std::array<double, 2> sides : {std::array{1.0, 1.0}, {1.0, -1.0}, {-1.0, 1.0}, {-1.0, -1.0}}) {
        laid.spool_sides = sides;
        double slant = 0;
        for (const int end : {0, 1}) {
            if (!rope.spools[end]) continue;
            if (rope.spools[end]->clockwise == (sides[end] > 0)) slant = forever;
            const Vec3 along = leg_at(model, rope, laid, frames, leg_of_end(rope, end)).direction.value;
            slant += std::min(std::abs(dot(along, down)), length(cross(along, down)));
        }
        if (!(slant < least - 1e-9)) continue;
        least = slant;
        best = laid;
    }
    laid = best;
}

/// Each wheel carries the rope on the side that faces away from its neighbours.
RopeState unmeasured(const Model& model, const Rope& rope, Frames frames) {
    RopeState laid{{}, std::vector(rope.over.size(), 1.0), std::vector<std::optional<Berth>>(leg_count(rope))};
    for (int i = 1; i < leg_count(rope); ++i) {
        const Station wheel = station_at(model, rope, laid, frames, i);
        if (wheel.radius == 0) continue;
        const Vec3 in = unit(wheel.centre.value - station_at(model, rope, laid, frames, i - 1).centre.value);
        const Vec3 out = unit(station_at(model, rope, laid, frames, i + 1).centre.value - wheel.centre.value);
        double turn = dot(cross(in, out), wheel.axis.value);
        // In line with its neighbours, the rope goes over the top.
        if (std::abs(turn) < 1e-12) turn = dot(cross(Vec3{0, 1, 0}, in), wheel.axis.value);
        laid.sides[i - 1] = turn < 0 ? -1 : 1;
    }
    if (has_spool(rope)) choose_spool_sides(model, rope, frames, laid);
    return laid;
}

double path_length(const Model& model, const Rope& rope, const RopeState& laid, Frames frames) {
    Leg leg = leg_at(model, rope, laid, frames, 0);
    double total = leg.length;
    for (int i = 1; i < leg_count(rope); ++i) {
        const Leg next = leg_at(model, rope, laid, frames, i);
        total += next.length + (leg.to.radius > 0 ? leg.to.radius * wrap_angle(leg, next) : 0);
        leg = next;
    }
    return total;
}

bool ends_span(const Rig& rig, const Rope& rope, const Leg& leg, int index) {
    return index + 1 < leg_count(rope) && leg.to.radius > 0 && rig.bodies[leg.to.body].grips_rope;
}

/// Only a pulley or a spool can draw a leg in.
bool can_draw_in(const Rope& rope) { return !rope.over.empty() || has_spool(rope); }

bool can_dock(const Rope& rope, const Leg& leg) {
    return can_draw_in(rope) && (leg.from.radius == 0 || leg.to.radius == 0);
}

void wind_spools(const Model& model, const Rope& rope, Frames frames, LinkState& link) {
    std::vector<double> windings(2);
    for (const int end : {0, 1}) {
        if (rope.spools[end]) link.length = std::max(link.length, rope.spools[end]->radius);
        if (!can_run_out(rope, end)) continue;
        const Leg leg = leg_at(model, rope, link.rope, frames, leg_of_end(rope, end));
        const double leaving = std::abs(leaving_angle(leg, end, dial_of(leg, end, frames)));
        windings[end] = -link.rope.spool_sides[end] * (rope.spools[end]->radius * leaving + rope.spools[end]->wound);
    }
    if (can_run_out(rope, 0) || can_run_out(rope, 1)) link.rope.windings = windings;
}

/// m/s at which a spool's winding grows.
double winding_rate(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int end) {
    if (!can_run_out(rope, end)) return 0;
    const int index = leg_of_end(rope, end);
    const Leg leg{station_at(model, rope, laid, frames, index), station_at(model, rope, laid, frames, index + 1)};
    const Dial dial = dial_of(leg, end, frames);
    const Vec3 turning = frames[rope.ends[end].body].spin - cross(dial.zero.value, dial.zero.rate);
    return rope.spools[end]->radius * dot(turning, dial.axis.value);
}

/// A tangent point is poorly defined next to its wheel, so there a leg docks sooner.
double dock_distance(const LinkState& link, const Leg& leg) {
    return std::max(1e-6 * link.length, 1e-3 * (leg.from.radius + leg.to.radius));
}

void add_dock_rows(const Leg& leg, double size, Frames frames, Rows& rows) {
    const Vec3& along = leg.direction.value;
    const Vec3 aside = perpendicular(along);
    for (const Vec3& direction : {along, aside, cross(along, aside)}) {
        const bool stops = direction == along;
        add_row({.gap = stops ? leg.length : 0, .size = size, .one_way = stops}, rows);
        add_point_term(frames, leg.from.body, leg.from.centre, {-direction, {}}, rows);
        add_point_term(frames, leg.to.body, leg.to.centre, {direction, {}}, rows);
    }
}

/// The way a leg with no length of its own will open: downwards, for an end that hangs.
Vec3 opening_direction(const Model& model, const Leg& leg, int index) {
    const Station& wheel = leg.from.radius > 0 ? leg.from : leg.to;
    if (wheel.radius > 0) return unit(cross(wheel.axis.value, leg.start.value - wheel.centre.value));
    return (index == 0 ? -1 : 1) * unit(model.world.gravity, {0, -1, 0});
}

}  // namespace

std::optional<double> laid_length(const Model& model, const Rope& rope, Frames frames) {
    const RopeState laid = unmeasured(model, rope, frames);
    const auto inside = [](const Station& wheel, const DualVec& point) {
        return length(across(point.value - wheel.centre.value, wheel.axis.value)) < wheel.radius * (1 - 1e-6);
    };
    for (int i = 0; i < leg_count(rope); ++i) {
        const Leg leg = leg_at(model, rope, laid, frames, i);
        if (inside(leg.from, leg.finish) || inside(leg.to, leg.start)) return std::nullopt;
    }
    return path_length(model, rope, laid, frames);
}

void lay_rope(const Rig& rig, const Rope& rope, Frames frames, LinkState& link) {
    const Model& model = *rig.model;
    link.rope = unmeasured(model, rope, frames);
    const double path = path_length(model, rope, link.rope, frames);
    // A length that was typed to six digits is that of a taut rope.
    link.length = rope.length && std::abs(*rope.length - path) > 1e-6 * path ? *rope.length : path;
    std::vector<double>& spans = link.rope.spans;
    spans = {0};
    for (int i = 0; i < leg_count(rope); ++i) {
        const Leg leg = leg_at(model, rope, link.rope, frames, i);
        spans.back() += leg.length;
        if (ends_span(rig, rope, leg, i)) spans.push_back(0);
    }
    for (double& span : spans) span += (link.length - path) / static_cast<double>(spans.size());
    wind_spools(model, rope, frames, link);
}

void add_rope_rows(const Rig& rig, const Rope& rope, const LinkState& link, Frames frames, Rows& rows,
                   std::vector<double>& feeds) {
    const Model& model = *rig.model;
    std::size_t span = 0;
    bool starts_span = true;
    for (int i = 0; i < leg_count(rope); ++i) {
        if (starts_span) {
            add_row({.gap = link.rope.spans[span++], .size = link.length, .one_way = true}, rows);
            feeds.push_back(0);
        }
        const Leg leg = leg_at(model, rope, link.rope, frames, i);
        rows.rows.back().gap -= leg.length;
        add_point_term(frames, leg.from.body, leg.start, leg.direction, rows);
        add_point_term(frames, leg.to.body, leg.finish, -leg.direction, rows);
        const auto over_wheel = [&](const Station& station, const DualVec& point) {
            if (station.radius == 0) return 0.0;
            return dot(leg.direction.value, point.rate - velocity_at(frames[station.body], point.value));
        };
        feeds.back() += over_wheel(leg.to, leg.finish) - over_wheel(leg.from, leg.start);
        starts_span = ends_span(rig, rope, leg, i);
    }
    for (int end = 0; end < std::ssize(link.rope.windings); ++end)
        feeds.push_back(winding_rate(model, rope, link.rope, frames, end));
    for (int i = 0; i < leg_count(rope); ++i) {
        if (link.rope.docks[i]) add_dock_rows(leg_at(model, rope, link.rope, frames, i), link.length, frames, rows);
    }
}

void add_leg_watches(const Model& model, const Rope& rope, const LinkState& link, Frames frames,
                     std::vector<LegWatch>& watches) {
    if (!can_draw_in(rope)) return;
    for (int i = 0; i < leg_count(rope); ++i) {
        const Leg leg = leg_at(model, rope, link.rope, frames, i);
        if (!can_dock(rope, leg)) continue;
        watches.push_back(
            {leg.finish.value - leg.start.value, dock_distance(link, leg), link.rope.docks[i].has_value()});
    }
}

void update_docks(const Model& model, const Rope& rope, Frames frames, double lookahead, LinkState& link) {
    for (int i = 0; i < leg_count(rope); ++i) {
        const Leg leg = leg_at(model, rope, link.rope, frames, i);
        if (!can_dock(rope, leg)) continue;
        const double closing = -dot(leg.direction.value, leg.to.centre.rate - leg.from.centre.rate);
        const double soon = leg.length - lookahead * std::max(closing, 0.0);
        const double distance = dock_distance(link, leg);
        std::optional<Berth>& dock = link.rope.docks[i];
        if (dock && soon > 2 * distance) {
            dock.reset();
        } else if (!dock && soon < distance) {
            dock = {leg.length > 1e-3 * distance ? leg.direction.value : opening_direction(model, leg, i),
                    {leg.start.value - leg.from.centre.value, leg.finish.value - leg.to.centre.value}};
        }
    }
}

void read_rope(const Model& model, const Rope& rope, const LinkState& link, Frames frames, LinkReading& reading) {
    double slack = 0;
    for (const double span : link.rope.spans) slack += span;
    Leg previous;
    for (int i = 0; i < leg_count(rope); ++i) {
        const Leg leg = leg_at(model, rope, link.rope, frames, i);
        slack -= leg.length;
        if (i > 0 && leg.from.radius > 0) {
            constexpr int arc_pieces = 16;
            const Quat turn = rotation_about(leg.from.axis.value, wrap_angle(previous, leg) / arc_pieces);
            for (int piece = 1; piece < arc_pieces; ++piece) {
                reading.path.push_back(leg.from.centre.value +
                                       rotate(turn, reading.path.back() - leg.from.centre.value));
            }
        }
        if (i == 0 || leg.from.radius > 0) reading.path.push_back(leg.start.value);
        reading.path.push_back(leg.finish.value);
        previous = leg;
    }
    if (has_spool(rope)) reading.rest_length = path_length(model, rope, link.rope, frames) + slack;
    reading.length = reading.rest_length - slack;
}

}  // namespace freebody
