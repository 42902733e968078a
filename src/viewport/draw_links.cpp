// One drawing for each kind of link.
#include <algorithm>
#include <array>

#include "viewport/bounds.hpp"
#include "viewport/sag.hpp"
#include "viewport/sketch.hpp"
#include "viewport/theme.hpp"

namespace freebody {
namespace {

Vec3 place_of(const Sketch& sketch, const Anchor& anchor) {
    return anchor.body == the_world ? anchor.at : to_world(sketch.now.bodies[anchor.body].pose, anchor.at);
}

double reach_of_body(const Sketch& sketch, int body, const Vec3& direction) {
    return reach_of(sketch.setup.model->bodies[body].shape, sketch.now.bodies[body].pose.rotation, direction);
}

/// A dark block stands for the fixed world.
void add_mount(Sketch& sketch, const Vec3& at) {
    const double size = 1.9 * fitting_size(sketch, at);
    add_block(sketch, {at}, {size, size, size}, sketch.theme.iron);
}

void add_ends(Sketch& sketch, const std::array<Anchor, 2>& ends) {
    for (const Anchor& end : ends) {
        const Vec3 at = place_of(sketch, end);
        if (end.body == the_world) {
            add_mount(sketch, at);
        } else if (!(end.at == Vec3{})) {
            add_ball(sketch, at, 0.5 * fitting_size(sketch, at), sketch.theme.iron);
        }
    }
}

void draw(Sketch& sketch, const Rod& rod, const LinkReading& reading) {
    const Vec3& from = reading.path.front();
    add_bar(sketch, from, reading.path.back(), 0.4 * fitting_size(sketch, from), sketch.theme.steel);
    add_ends(sketch, rod.ends);
}

/// Lays what would hang through a ground on top of it.
void rest_on_grounds(const Model& model, std::vector<Vec3>& points) {
    for (const Body& body : model.bodies) {
        if (!std::holds_alternative<Ground>(body.shape)) continue;
        const Vec3 up = rotate(body.pose.rotation, {0, 1, 0});
        const auto height = [&](const Vec3& point) { return dot(point - body.pose.position, up); };
        const double floor = std::min({0.0, height(points.front()), height(points.back())});
        for (Vec3& point : points) point += std::max(floor - height(point), 0.0) * up;
    }
}

/// The rope's path, with any slack hanging from its longest span.
std::vector<Vec3> laid_path(const Model& model, const LinkReading& reading) {
    std::vector<Vec3> path = reading.path;
    const double slack = reading.rest_length - reading.length;
    if (slack < 1e-4 * reading.rest_length) return path;
    const auto span = [&](std::size_t i) { return length(path[i] - path[i - 1]); };
    std::size_t longest = 1;
    for (std::size_t i = 2; i < path.size(); ++i) longest = span(i) > span(longest) ? i : longest;
    std::vector<Vec3> loop =
        sagging(path[longest - 1], path[longest], span(longest) + slack, unit(model.world.gravity, {0, -1, 0}));
    rest_on_grounds(model, loop);
    path.insert(path.begin() + static_cast<std::ptrdiff_t>(longest), loop.begin() + 1, loop.end() - 1);
    return path;
}

/// A spring that only pulls hangs when it is slack, and thins as it is stretched.
void add_cord(Sketch& sketch, const Spring& spring, const LinkReading& reading) {
    const double thinning = reading.length > reading.rest_length ? std::sqrt(reading.rest_length / reading.length) : 1;
    add_line(sketch, laid_path(*sketch.setup.model, reading), std::max(1.5, 4 * thinning), sketch.theme.push);
    add_ends(sketch, spring.ends);
}

void draw(Sketch& sketch, const Spring& spring, const LinkReading& reading) {
    if (!spring.pushes) return add_cord(sketch, spring, reading);
    const Vec3& from = reading.path.front();
    const Vec3& to = reading.path.back();
    const Vec3 along = unit(to - from);
    const double view = sketch.overview.extent.size();
    const double radius = std::clamp(reading.rest_length / 16, view / 120, view / 45);
    // The coil starts clear of a body that it is tied to the middle of.
    const auto lead = [&](const Anchor& end, const Vec3& out) {
        const bool buried = end.body != the_world && end.at == Vec3{};
        return std::min((buried ? reach_of_body(sketch, end.body, out) : 0) + radius, 0.4 * reading.length) * out;
    };
    const Vec3 first = from + lead(spring.ends[0], along);
    const Vec3 last = to + lead(spring.ends[1], -along);
    add_line(sketch, std::array{from, first}, 2, sketch.theme.iron);
    add_coil(sketch, first, last, radius, static_cast<int>(std::clamp(0.8 * reading.rest_length / radius, 6.0, 24.0)));
    add_line(sketch, std::array{last, to}, 2, sketch.theme.iron);
    add_ends(sketch, spring.ends);
}

/// An ideal pulley is a point; it is shown as a little wheel in the plane of the rope's bend.
void add_sheave(Sketch& sketch, const Vec3& at, const std::vector<Vec3>& path) {
    const auto nearer = [&](const Vec3& a, const Vec3& b) { return length(a - at) < length(b - at); };
    const auto bend = std::min_element(path.begin(), path.end(), nearer);
    Vec3 axis{0, 0, 1};
    if (bend != path.begin() && bend + 1 != path.end()) {
        const Vec3 normal = cross(unit(*(bend - 1) - at), unit(*(bend + 1) - at));
        if (length(normal) > 0.05) axis = unit(normal);
    }
    const double size = fitting_size(sketch, at);
    add_bar(sketch, at - 0.5 * size * axis, at + 0.5 * size * axis, 1.35 * size, sketch.theme.steel);
    add_bar(sketch, at - 0.8 * size * axis, at + 0.8 * size * axis, 0.45 * size, sketch.theme.iron);
}

void draw(Sketch& sketch, const Rope& rope, const LinkReading& reading) {
    add_line(sketch, laid_path(*sketch.setup.model, reading), 2.2, sketch.theme.rope);
    add_ends(sketch, rope.ends);
    for (const Pulley& pulley : rope.over) {
        if (!pulley.wheel) add_sheave(sketch, place_of(sketch, pulley.anchor), reading.path);
    }
}

void add_spiral(Sketch& sketch, const Vec3& centre, const Vec3& axis, double radius) {
    constexpr int pieces = 72;
    const Vec3 first = perpendicular(axis);
    std::vector<Vec3> points;
    for (int i = 0; i <= pieces; ++i) {
        const double share = static_cast<double>(i) / pieces;
        points.push_back(centre +
                         share * radius *
                             (std::cos(6 * pi * share) * first + std::sin(6 * pi * share) * cross(axis, first)));
    }
    add_line(sketch, points, 1.6, sketch.theme.iron);
}

void draw(Sketch& sketch, const Hinge& hinge, const LinkReading& reading) {
    const Vec3& at = reading.path.front();
    const Vec3 axis = unit(reading.path.back() - at, hinge.axis);
    const double size = fitting_size(sketch, at);
    double thinnest = infinity;
    for (const int body : hinge.bodies) {
        if (body == the_world) continue;
        // An arm shows which bodies a hinge holds when it lies outside them.
        add_bar(sketch, at, sketch.now.bodies[body].pose.position, 0.25 * size, sketch.theme.steel);
        thinnest = std::min(thinnest, reach_of_body(sketch, body, axis));
    }
    const Vec3 half = (thinnest + 1.2 * size) * axis;
    add_bar(sketch, at - half, at + half, 0.6 * size, sketch.theme.iron);
    if (hinge.bodies[1] == the_world) add_mount(sketch, at - half);
    if (hinge.stiffness > 0) add_spiral(sketch, at + half, axis, 3.5 * size);
}

void draw(Sketch& sketch, const Weld& weld, const LinkReading& reading) {
    const Vec3& from = reading.path.front();
    if (weld.bodies[1] != the_world) {
        add_bar(sketch, from, reading.path.back(), 0.55 * fitting_size(sketch, from), sketch.theme.iron);
    } else {
        add_mount(sketch, from - reach_of_body(sketch, weld.bodies[0], {0, -1, 0}) * Vec3{0, 1, 0});
    }
}

void draw(Sketch& sketch, const Rail& rail, const LinkReading& reading) {
    // It is endless; this much of it holds the body's travel.
    const Vec3& centre = sketch.now.bodies[rail.body].pose.position;
    const Extent& travel = sketch.overview.travels[rail.body];
    const Vec3 along = unit(reading.path.back() - reading.path.front(), rail.direction);
    if (rail.along != the_world) {
        const double carrier = dot(sketch.now.bodies[rail.along].pose.position - centre, along);
        const double reach =
            is_ground(sketch.setup, {EntityType::body, rail.along}) ? 0 : reach_of_body(sketch, rail.along, along);
        const double own = 1.5 * reach_of_body(sketch, rail.body, along);
        return add_bar(sketch, centre + std::min(carrier - reach, -own) * along,
                       centre + std::max(carrier + reach, own) * along, 0.35 * fitting_size(sketch, centre),
                       sketch.theme.steel);
    }
    const double middle = dot(travel.centre() - reading.path.front(), along);
    const double now = dot(centre - reading.path.front(), along);
    const double spare = 1.5 * reach_of_body(sketch, rail.body, along) + 0.06 * sketch.overview.extent.size();
    const double from = std::min(middle - travel.size() / 2, now) - spare;
    const double to = std::max(middle + travel.size() / 2, now) + spare;
    add_bar(sketch, reading.path.front() + from * along, reading.path.front() + to * along,
            0.35 * fitting_size(sketch, centre), sketch.theme.steel);
}

/// A belt round two pulleys whose radii are in its ratio. It is crossed if they turn opposite ways.
void draw(Sketch& sketch, const Gear& gear, const LinkReading& reading) {
    const Vec3 axis = rotate(sketch.now.bodies[gear.shafts[0].bodies[0]].pose.rotation, gear.shafts[0].axis);
    const Vec3 span = across(reading.path[1] - reading.path[0], axis);
    const Vec3 along = unit(span, perpendicular(axis));
    const double ratio = std::abs(gear.ratio);
    const double largest = std::min(reach_of_body(sketch, gear.shafts[0].bodies[0], along) * std::max(1.0, 1 / ratio),
                                    reach_of_body(sketch, gear.shafts[1].bodies[0], along) * std::max(1.0, ratio));
    const std::array radii{0.95 * largest * std::min(1.0, ratio), 0.95 * largest * std::min(1.0, 1 / ratio)};
    const double sense = gear.ratio > 0 ? 1 : -1;
    const double lean =
        std::acos(std::clamp((radii[0] - sense * radii[1]) / std::max(length(span), 1e-3 * largest), -1.0, 1.0));
    const double front = std::max(reach_of_body(sketch, gear.shafts[0].bodies[0], axis),
                                  reach_of_body(sketch, gear.shafts[1].bodies[0], axis));
    const Vec3 lift = (front + 0.5 * fitting_size(sketch, reading.path[0])) * axis;
    std::vector<Vec3> belt;
    const auto add_arc = [&](int side, double from, double to) {
        constexpr int pieces = 24;
        for (int i = 0; i <= pieces; ++i) {
            const double angle = from + (to - from) * i / pieces;
            belt.push_back(reading.path[side] + lift +
                           radii.at(side) * (std::cos(angle) * along + std::sin(angle) * cross(axis, along)));
        }
    };
    add_arc(0, lean, 2 * pi - lean);
    sense > 0 ? add_arc(1, -lean, lean) : add_arc(1, pi - lean, lean - pi);
    belt.push_back(belt.front());
    add_line(sketch, belt, 2.6, sketch.theme.iron);
}

/// A column of liquid under each piston, as wide as its area says, and a pipe between their feet.
void draw(Sketch& sketch, const Hydraulic& hydraulic, const LinkReading& reading) {
    constexpr Vec3 up{0, 1, 0};
    double foot = infinity;
    double scale = infinity;  // so that each column fits under its piston
    for (std::size_t i = 0; i < hydraulic.bodies.size(); ++i) {
        const int piston = hydraulic.bodies[i];
        const double lowest = std::min(reading.path[i].y, sketch.now.bodies[piston].pose.position.y);
        foot = std::min(foot, lowest - 5 * reach_of_body(sketch, piston, -up));
        scale = std::min(scale, reach_of_body(sketch, piston, {1, 0, 0}) / std::sqrt(hydraulic.areas[i]));
    }
    const Rgba liquid = with_opacity(sketch.theme.water, 0.7F);
    const double bore = scale * std::sqrt(*std::min_element(hydraulic.areas.begin(), hydraulic.areas.end()));
    for (std::size_t i = 0; i < hydraulic.bodies.size(); ++i) {
        const Vec3 base{reading.path[i].x, foot, reading.path[i].z};
        const Vec3 top = sketch.now.bodies[hydraulic.bodies[i]].pose.position;
        add_bar(sketch, base - bore * up, top, scale * std::sqrt(hydraulic.areas[i]), liquid);
        if (i > 0) add_bar(sketch, {reading.path[i - 1].x, foot, reading.path[i - 1].z}, base, bore, liquid);
    }
}

}  // namespace

void draw_links(Sketch& sketch) {
    const std::vector<Link>& links = sketch.setup.model->links;
    for (std::size_t i = 0; i < links.size(); ++i) {
        const LinkReading& reading = sketch.now.links[i];
        if (!reading.exists || reading.path.size() < 2) continue;
        const DrawnAs drawn(sketch, {EntityType::link, static_cast<int>(i)});
        std::visit([&](const auto& kind) { draw(sketch, kind, reading); }, links[i].kind);
    }
}

}  // namespace freebody
