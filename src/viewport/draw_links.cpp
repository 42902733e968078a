// One drawing for each kind of link.
#include <algorithm>
#include <array>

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

void draw(Sketch& sketch, const Spring& spring, const LinkReading& reading) {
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
    const Vec3& along = rail.direction;
    const double middle = dot(travel.centre() - reading.path.front(), along);
    const double now = dot(centre - reading.path.front(), along);
    const double spare = 1.5 * reach_of_body(sketch, rail.body, along) + 0.06 * sketch.overview.extent.size();
    const double from = std::min(middle - travel.size() / 2, now) - spare;
    const double to = std::max(middle + travel.size() / 2, now) + spare;
    add_bar(sketch, reading.path.front() + from * along, reading.path.front() + to * along,
            0.35 * fitting_size(sketch, centre), sketch.theme.steel);
}

}  // namespace

void draw_links(Sketch& sketch) {
    const std::vector<Link>& links = sketch.setup.model->links;
    for (std::size_t i = 0; i < links.size(); ++i) {
        const LinkReading& reading = sketch.now.links[i];
        if (!reading.exists || reading.path.size() < 2) continue;
        const DrawnAs drawn(sketch, {Thing::Sort::link, static_cast<int>(i)});
        std::visit([&](const auto& kind) { draw(sketch, kind, reading); }, links[i].kind);
    }
}

}  // namespace freebody
