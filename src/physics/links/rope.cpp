#include "physics/links/rope.hpp"

#include <algorithm>

#include "physics/links/rope_path.hpp"
#include "physics/links/wrapping.hpp"

namespace freebody {
namespace {

using rope_path::can_run_out;
using rope_path::Dial;
using rope_path::dial_of;
using rope_path::leaving_angle;
using rope_path::Leg;
using rope_path::leg_at;
using rope_path::leg_count;
using rope_path::leg_of_end;
using rope_path::Station;
using rope_path::station_at;
using rope_path::wrap_angle;

/// Unless it is told, a rope leaves a spool on the side that makes it more nearly upright or level.
void choose_spool_sides(const Model& model, const Rope& rope, Frames frames, RopeState& laid) {
    const Vec3 down = unit(model.world.gravity, {0, -1, 0});
    RopeState best = laid;
    double min = infinity;
    for (const std::array<double, 2> sides : {std::array{1.0, 1.0}, {1.0, -1.0}, {-1.0, 1.0}, {-1.0, -1.0}}) {
        laid.spool_sides = sides;
        double slant = 0;
        for (const int end : {0, 1}) {
            if (!rope.spools[end]) continue;
            if (rope.spools[end]->clockwise == (sides[end] > 0)) slant = infinity;
            const Vec3 along = leg_at(model, rope, laid, frames, leg_of_end(laid, end)).direction.value;
            slant += std::min(std::abs(dot(along, down)), length(cross(along, down)));
        }
        if (!(slant < min - 1e-9)) continue;
        min = slant;
        best = laid;
    }
    laid = best;
}

/// Each wheel carries the rope on the side that faces away from its neighbours.
RopeState unmeasured(const Model& model, const Rope& rope, Frames frames) {
    RopeState laid;
    laid.wraps.assign(rope.over.size(),
                      {.angle = (0.75 + 2 * rope.turns) * pi});  // so that it is first taken to be from −45° to 315°
    for (int i = 0; i < std::ssize(rope.over); ++i) laid.seated.push_back(i);
    laid.docks.resize(leg_count(laid));
    for (int i = 1; i < leg_count(laid); ++i) {
        const Station wheel = station_at(model, rope, laid, frames, i);
        if (wheel.radius == 0) continue;
        const Vec3 in = unit(wheel.centre.value - station_at(model, rope, laid, frames, i - 1).centre.value);
        const Vec3 out = unit(station_at(model, rope, laid, frames, i + 1).centre.value - wheel.centre.value);
        double turn = dot(cross(in, out), wheel.axis.value);
        // In line with its neighbours, the rope goes over the top.
        if (std::abs(turn) < 1e-12) turn = dot(cross(Vec3{0, 1, 0}, in), wheel.axis.value);
        laid.wraps[i - 1].side = turn < 0 ? -1 : 1;
    }
    if (has_spool(rope)) choose_spool_sides(model, rope, frames, laid);
    return laid;
}

double path_length(const Model& model, const Rope& rope, const RopeState& laid, Frames frames) {
    Leg leg = leg_at(model, rope, laid, frames, 0);
    double total = leg.length;
    for (int i = 1; i < leg_count(laid); ++i) {
        const Leg next = leg_at(model, rope, laid, frames, i);
        total += next.length +
                 (leg.to.radius > 0 ? leg.to.radius * wrap_angle(leg, next, laid.wraps[laid.seated[i - 1]].angle) : 0);
        leg = next;
    }
    return total;
}

/// A rope starts clear of a wheel that it would not press on, or that its stated length takes it straight past.
RopeState first_route(const Model& model, const Rope& rope, Frames frames) {
    RopeState laid = unmeasured(model, rope, frames);
    note_wraps(model, rope, frames, laid);
    for (int i = leg_count(laid) - 2; i >= 0; --i) {
        if (!rope.over[laid.seated[i]].wheel) continue;
        RopeState past = laid;
        unseat(i, past);
        const auto misfit = [&](const RopeState& route) {
            return std::abs(path_length(model, rope, route, frames) / *rope.length - 1);
        };
        const bool fits_past = rope.length && misfit(past) < 1e-6 && misfit(laid) >= 1e-6;
        if (fits_past || laid.wraps[laid.seated[i]].angle < -min_wrap) laid = past;
    }
    note_wraps(model, rope, frames, laid);
    return laid;
}

bool ends_span(const Rig& rig, const RopeState& laid, const Leg& leg, int index) {
    return index + 1 < leg_count(laid) && leg.to.radius > 0 && rig.bodies[leg.to.body].grips_rope;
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
        const Leg leg = leg_at(model, rope, link.rope, frames, leg_of_end(link.rope, end));
        const double leaving = std::abs(leaving_angle(leg, end, dial_of(leg, end, frames)));
        windings[end] = -link.rope.spool_sides[end] * (rope.spools[end]->radius * leaving + rope.spools[end]->wound);
    }
    if (can_run_out(rope, 0) || can_run_out(rope, 1)) link.rope.windings = windings;
}

/// m/s at which a spool's winding grows.
double winding_rate(const Model& model, const Rope& rope, const RopeState& laid, Frames frames, int end) {
    if (!can_run_out(rope, end)) return 0;
    const int index = leg_of_end(laid, end);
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
    const RopeState laid = first_route(model, rope, frames);
    const auto inside = [](const Station& wheel, const DualVec& point) {
        return length(across(point.value - wheel.centre.value, wheel.axis.value)) < wheel.radius * (1 - 1e-6);
    };
    for (int i = 0; i < leg_count(laid); ++i) {
        const Leg leg = leg_at(model, rope, laid, frames, i);
        if (inside(leg.from, leg.finish) || inside(leg.to, leg.start)) return std::nullopt;
    }
    return path_length(model, rope, laid, frames);
}

void lay_rope(const Rig& rig, const Rope& rope, Frames frames, LinkState& link) {
    const Model& model = *rig.model;
    link.rope = first_route(model, rope, frames);
    const double path = path_length(model, rope, link.rope, frames);
    // A length that was typed to six digits is that of a taut rope.
    link.length = rope.length && std::abs(*rope.length - path) > 1e-6 * path ? *rope.length : path;
    std::vector<double>& spans = link.rope.spans;
    spans = {0};
    for (int i = 0; i < leg_count(link.rope); ++i) {
        const Leg leg = leg_at(model, rope, link.rope, frames, i);
        spans.back() += leg.length;
        if (ends_span(rig, link.rope, leg, i)) spans.push_back(0);
    }
    for (double& span : spans) span += (link.length - path) / static_cast<double>(spans.size());
    wind_spools(model, rope, frames, link);
}

void add_rope_rows(const Rig& rig, const Rope& rope, const LinkState& link, Frames frames, Rows& rows,
                   std::vector<double>& feeds) {
    const Model& model = *rig.model;
    std::size_t span = 0;
    bool starts_span = true;
    for (int i = 0; i < leg_count(link.rope); ++i) {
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
        starts_span = ends_span(rig, link.rope, leg, i);
    }
    for (int end = 0; end < std::ssize(link.rope.windings); ++end)
        feeds.push_back(winding_rate(model, rope, link.rope, frames, end));
    for (int i = 0; i < leg_count(link.rope); ++i) {
        if (link.rope.docks[i]) add_dock_rows(leg_at(model, rope, link.rope, frames, i), link.length, frames, rows);
    }
}

void add_leg_watches(const Model& model, const Rope& rope, const LinkState& link, Frames frames,
                     std::vector<LegWatch>& watches) {
    if (!can_draw_in(rope)) return;
    for (int i = 0; i < leg_count(link.rope); ++i) {
        const Leg leg = leg_at(model, rope, link.rope, frames, i);
        if (!can_dock(rope, leg)) continue;
        watches.push_back(
            {leg.finish.value - leg.start.value, dock_distance(link, leg), link.rope.docks[i].has_value()});
    }
}

void update_docks(const Model& model, const Rope& rope, Frames frames, double lookahead, LinkState& link) {
    for (int i = 0; i < leg_count(link.rope); ++i) {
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
    for (int i = 0; i < leg_count(link.rope); ++i) {
        const Leg leg = leg_at(model, rope, link.rope, frames, i);
        slack -= leg.length;
        if (i > 0 && leg.from.radius > 0) {
            constexpr int arc_pieces = 16;
            const double angle = wrap_angle(previous, leg, link.rope.wraps[link.rope.seated[i - 1]].angle);
            const Quat turn = rotation_about(leg.from.axis.value, std::fmod(angle, 2 * pi) / arc_pieces);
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
