// One drawing for each kind of effector.
#include <algorithm>
#include <array>
#include <cmath>

#include "physics/force_laws.hpp"
#include "physics/marker.hpp"
#include "scene/assignment.hpp"
#include "viewport/draw_liquids.hpp"
#include "viewport/draw_weather.hpp"
#include "viewport/sight.hpp"
#include "viewport/sketch.hpp"
#include "viewport/theme.hpp"

namespace freebody {
namespace {

void add_tag(Sketch& sketch, int effector, const Vec3& at, double clearance, const std::string& reading = {}) {
    const auto seen = project(sketch.frame.camera, at);
    if (!seen) return;
    sketch.tags.push_back({*seen, sketch.frame.scale * Point{clearance, clearance},
                           sketch.setup.names.effectors[effector], reading, sketch.theme.push});
}

/// At the top of the part of a region that is in the starting view.
void tag_region(Sketch& sketch, int effector, const Region& region) {
    const Extent own{-region.size / 2, region.size / 2};
    const Extent& view = sketch.overview.extent;
    const Vec3 top_left{view.low.x, view.high.y, view.centre().z};
    add_tag(sketch, effector, to_world(region.pose, own.nearest(to_local(region.pose, top_left))), 0);
}

/// Most of a circle round the torque's axis, with an arrowhead. Gives the head's place.
Vec3 add_twist(Sketch& sketch, const Vec3& centre, const Vec3& axis, double radius) {
    constexpr int pieces = 40;
    const Vec3 first = unit(across(sketch.frame.camera.pose.position - centre, axis), perpendicular(axis));
    std::vector<Vec3> arc;
    for (int i = 0; i <= pieces; ++i) {
        const double angle = 1.2 * pi * (static_cast<double>(i) / pieces - 0.9);
        arc.push_back(centre + radius * (std::cos(angle) * first + std::sin(angle) * cross(axis, first)));
    }
    add_line(sketch, arc, 3.4, sketch.theme.push);
    const Vec3 tip = arc.back() + 3 * fitting_size(sketch, centre) * unit(arc.back() - arc[pieces - 1]);
    add_vector(sketch, arc.back(), tip, 3.4, sketch.theme.push);
    return tip;
}

/// Gives where its tail is.
Vec3 add_push_arrow(Sketch& sketch, const Vec3& tip, const Vec3& arrow) {
    Frame& frame = sketch.frame;
    const double shortest = shortest_force_arrow * frame.scale * pixel_at(frame.camera, tip);
    if (length(arrow) >= shortest) {
        add_vector(sketch, tip - arrow, tip, 4, sketch.theme.push);
        return tip - arrow;
    }
    const Vec3 tail = tip - shortest * unit(arrow);
    const auto from = project(frame.camera, tail);
    const auto to = project(frame.camera, tip);
    if (from && to) add_hollow_arrow(frame.overlay, *from, *to, {sketch.theme.push, sketch.theme.paper});
    return tail;
}

bool is_diagrammed(const Sketch& sketch, int body) {
    return std::find(sketch.diagrammed.begin(), sketch.diagrammed.end(), body) != sketch.diagrammed.end();
}

bool shows_force(const Sketch& sketch, int body, int effector) {
    return may_see(sketch.setup, Reading{Quantity::force, body, no_axis, Cause::effector, effector});
}

std::string size_of(const Sketch& sketch, const Vec3& load, const std::string& unit) {
    return sketch.awaits_answer ? "" : with_unit(length(load), unit, sketch.setup.view.figures);
}

/// Its tip is at the point of action; or, for a force on the centre, on the same line just outside the body.
void add_applied_force(Sketch& sketch, int effector, int body, const Vec3& force, const Vec3& arm) {
    if (force == Vec3{} || !is_finite(force) || is_diagrammed(sketch, body)) return;
    const Model& model = *sketch.setup.model;
    const auto& peaks = sketch.overview.peak_forces;
    double strongest = length(force);
    for (std::size_t i = 0; i < peaks.size(); ++i) {
        if (model.effectors[i].kind.index() == model.effectors[effector].kind.index())
            strongest = std::max(strongest, peaks[i]);
    }
    const Pose& pose = sketch.now.bodies[body].pose;
    const double outside = arm == Vec3{} ? reach_of(model.bodies[body].shape, pose.rotation, -unit(force)) : 0;
    const Vec3 tip = pose.position + arm - outside * unit(force);
    const Vec3 tail = add_push_arrow(sketch, tip, 0.16 * sketch.overview.extent.size() / strongest * force);
    add_tag(sketch, effector, tail, 4, size_of(sketch, force, "N"));
}

void draw(Sketch& sketch, const Potential& potential, int index) {
    if (sketch.awaits_answer) return;
    const std::vector<double> slots = slots_for(potential.observed, sketch.now);
    for (const int body : bodies_in(potential)) {
        if (sketch.setup.model->bodies[body].active && shows_force(sketch, body, index))
            add_applied_force(sketch, index, body,
                              sketch.setup.model->world.force_scale * force_of(potential, slots, body), {});
    }
}

/// A ring, with its velocity and its speed.
void draw(Sketch& sketch, const Marker& marker, int index) {
    const Vec3 place = position_of(marker, sketch.now);
    const auto seen = project(sketch.frame.camera, place);
    if (!seen) return;
    const Vec3 velocity = velocity_of(marker, sketch.now);
    const bool moves =
        !sketch.setup.assignment && length(velocity) * sketch.arrow_time > 1e-7 * sketch.overview.extent.size();
    if (moves)
        add_vector(sketch, place, place + sketch.arrow_time * (velocity - sketch.frame_velocity), 2.4,
                   sketch.theme.velocity);
    sketch.frame.overlay.emplace_back(disc_patch(*seen, 5 * sketch.frame.scale, sketch.theme.ink));
    sketch.frame.overlay.emplace_back(disc_patch(*seen, 3 * sketch.frame.scale, sketch.theme.card));
    sketch.tags.push_back(
        {*seen, sketch.frame.scale * Point{6, 6}, sketch.setup.names.effectors[index],
         moves ? with_unit(length(velocity - sketch.frame_velocity), "m/s", sketch.setup.view.figures) : "",
         sketch.theme.velocity});
}

/// A nozzle, and a flame while it burns.
void draw(Sketch& sketch, const Thruster& thruster, int index) {
    constexpr int tongues = 7;
    const Pose& pose = sketch.now.bodies[thruster.body].pose;
    const Shape& shape = sketch.setup.model->bodies[thruster.body].shape;
    const Vec3 way = rotate(pose.rotation, unit(thruster.exhaust, {0, -1, 0}));
    const Vec3 base =
        to_world(pose, thruster.at) + (thruster.at == Vec3{} ? reach_of(shape, pose.rotation, way) : 0) * way;
    const double radius = std::max(0.25 * min_dimension(shape), 0.6 * fitting_size(sketch, base));
    add_bar(sketch, base, base + radius * way, radius, sketch.theme.iron);
    const double thrust = sketch.now.effectors[index].burn * length(thruster.exhaust);
    for (int i = 0; i < tongues && thrust > 0; ++i) {
        const double share = static_cast<double>(i) / tongues;
        add_ball(sketch, base + (1.3 + 5 * share * (1 - share / 3)) * radius * way, (0.95 - 0.8 * share) * radius,
                 {1, static_cast<float>(0.8 - 0.55 * share), 0.1F, 1});
    }
    const bool reads = thrust > 0 && shows_force(sketch, thruster.body, index);
    add_tag(sketch, index, base + 2 * radius * way, 12, reads ? with_unit(thrust, "N", sketch.setup.view.figures) : "");
}

void draw(Sketch& sketch, const Push& push, int index) {
    const Pose& pose = sketch.now.bodies[push.body].pose;
    if (!shows_force(sketch, push.body, index)) return;
    const double scale = sketch.setup.model->world.force_scale;
    const PushWrench wrench = wrench_of(push, slots_for(push.observed, sketch.now), to_matrix(pose.rotation));
    add_applied_force(sketch, index, push.body, scale * wrench.force, wrench.arm);
    const Vec3 torque = is_finite(wrench.torque) ? scale * wrench.torque : Vec3{};
    if (length(torque) > 0) {
        const double radius = 1.2 * bounding_radius(sketch.setup.model->bodies[push.body].shape);
        add_tag(sketch, index, add_twist(sketch, pose.position, unit(torque), radius), 8,
                size_of(sketch, torque, "N·m"));
    }
}

/// A little fan at the upwind face, turned to the camera so that its spin shows.
void add_rotor(Sketch& sketch, const Fan& fan) {
    const auto& [pose, size] = fan.region;
    const Extent& view = sketch.overview.extent;
    Vec3 middle = Extent{-size / 2, size / 2}.nearest(to_local(pose, view.centre()));
    for (const int axis : {1, 2}) middle[axis] = size[axis] < view.size() ? 0 : middle[axis];
    const Vec3 upwind = to_world(pose, {-std::copysign(size.x / 2, fan.speed), middle.y, middle.z});
    const auto hub = project(sketch.frame.camera, view.grown(0.04 * view.size()).nearest(upwind));
    if (!hub) return;
    const double radius = 17 * sketch.frame.scale;
    Overlay& overlay = sketch.frame.overlay;
    overlay.emplace_back(disc_patch(*hub, radius, sketch.theme.card));
    for (int blade = 0; blade < 3; ++blade) {
        const double turn = 2 * pi * blade / 3 + (fan.speed != 0 ? 9 * sketch.now.time / sketch.overview.pace : 0);
        const auto at = [&](double share, double lead) {
            return *hub + share * radius * Point{std::cos(turn + lead), std::sin(turn + lead)};
        };
        overlay.emplace_back(Patch{{*hub, at(0.62, -0.4), at(0.84, 0), at(0.8, 0.5), at(0.5, 0.7)}, sketch.theme.wind});
    }
    add_ring(overlay, *hub, radius, 2 * sketch.frame.scale, sketch.theme.iron);
    overlay.emplace_back(disc_patch(*hub, 0.18 * radius, sketch.theme.iron));
}

/// Chevrons drift downwind through the part of the region that is near the camera's focus.
void draw(Sketch& sketch, const Fan& fan, int index) {
    const auto& [pose, size] = fan.region;
    const double view = sketch.overview.extent.size();
    // A wind that is everywhere would only tint the picture.
    if (std::min(size.x, size.y) < 1.5 * view) add_block(sketch, pose, size, with_opacity(sketch.theme.wind, 0.13F));
    tag_region(sketch, index, fan.region);
    add_rotor(sketch, fan);
    if (fan.speed == 0) return;

    const double spacing = std::min(size.x / 3, view / 11);
    const double arm = std::min(spacing / 6, std::max(size.y, size.z) / 3);
    const double sense = std::copysign(1.0, fan.speed);
    const Vec3 wing = size.y >= std::min(size.z, 2 * arm) ? Vec3{0, arm, 0} : Vec3{0, 0, arm};
    const Vec3 focus = Extent{-size / 2, size / 2}.nearest(to_local(pose, focus_point(sketch.frame.camera)));
    const double drift = std::remainder(sense * sketch.now.time / sketch.overview.pace, 1.0);
    const double row_spacing = size.y / std::max(1.0, std::round(size.y / (view / (size.y < view / 3 ? 20 : 10))));
    for (int row = -10; row <= 10; ++row) {
        const double lane = std::floor((focus.y + size.y / 2) / row_spacing) + row;
        const double y = (lane + 0.5) * row_spacing - size.y / 2;
        for (int column = -12; column <= 12; ++column) {
            const Vec3 tip{(std::round(focus.x / spacing) + column + drift + std::fmod(lane, 2) / 2) * spacing, y, 0};
            if (std::abs(tip.x) > size.x / 2 - arm || std::abs(y) > size.y / 2) continue;
            const Vec3 back = tip - Vec3{sense * arm, 0, 0};
            const Vec3 tail{std::clamp(tip.x - sense * 0.55 * spacing, -size.x / 2, size.x / 2), y, 0};
            add_line(
                sketch,
                std::array{to_world(pose, back + 0.6 * wing), to_world(pose, tip), to_world(pose, back - 0.6 * wing)},
                2, sketch.theme.wind);
            add_line(sketch, std::array{to_world(pose, tail), to_world(pose, tip)}, 2,
                     mix(sketch.theme.wind, sketch.theme.paper, 0.3F));
        }
    }
}

/// A small ball, with arrows that point the way it pulls and rings that fade as its field does.
void draw(Sketch& sketch, const Magnet& magnet, int index) {
    const double size = fitting_size(sketch, magnet.position);
    add_ball(sketch, magnet.position, 1.5 * size, sketch.theme.magnet);
    for (int i = 0; i < 8 && magnet.strength != 0; ++i) {
        const double angle = 2 * pi * (i + 0.5) / 8;
        const Vec3 out = size * rotate(sketch.frame.camera.pose.rotation, {std::cos(angle), std::sin(angle), 0});
        const bool attracts = magnet.strength > 0;
        add_vector(sketch, magnet.position + (attracts ? 5 : 2.4) * out, magnet.position + (attracts ? 2.4 : 5) * out,
                   1.6, sketch.theme.magnet);
    }
    const auto centre = project(sketch.frame.camera, magnet.position);
    for (int ring = 1; ring <= 4 && centre && magnet.strength != 0; ++ring) {
        const double radius = pixels_across(sketch, magnet.position, (4 + 1.3 * ring * (ring + 1)) * size);
        add_ring(sketch.frame.overlay, *centre, radius, 1.2 * sketch.frame.scale,
                 with_opacity(sketch.theme.magnet, 0.55F / static_cast<float>(ring)));
    }
    add_tag(sketch, index, magnet.position, pixels_across(sketch, magnet.position, 5 * size) / sketch.frame.scale);
}

/// A plate on four springs, pressed down as far as the force on it says.
void draw(Sketch& sketch, const Pad& pad, int index) {
    double load = 0;
    for (const Force& force : sketch.now.forces) {
        if (force.cause == Cause::effector && force.source == index) load = std::max(load, length(force.force));
    }
    const double stiffness = pad.stiffness * sketch.setup.model->world.force_scale;
    const auto depth_under = [&](double force) { return stiffness > 0 ? force / stiffness : 0; };
    const double narrow = std::min(pad.size_x, pad.size_z);
    const double thickness = std::max(narrow / 40, std::min(narrow / 8, 0.7 * fitting_size(sketch, pad.pose.position)));
    const double face = -depth_under(load);
    const double base = -std::max(std::min(std::max(pad.size_x, pad.size_z) / 4, 2 * narrow),
                                  1.3 * depth_under(std::max(load, sketch.overview.peak_forces[index])));
    const Vec3 plate{pad.size_x, thickness, pad.size_z};
    add_block(sketch, pad.pose * Pose{{0, face - thickness / 2, 0}}, plate, sketch.theme.pad);
    add_block(sketch, pad.pose * Pose{{0, base + thickness / 2, 0}}, plate, sketch.theme.steel);
    for (const double x : {-0.38 * pad.size_x, 0.38 * pad.size_x}) {
        for (const double z : {-0.38 * pad.size_z, 0.38 * pad.size_z}) {
            add_coil(sketch, to_world(pad.pose, {x, base + thickness, z}), to_world(pad.pose, {x, face - thickness, z}),
                     std::max(narrow / 20, thickness), 5);
        }
    }
    add_tag(sketch, index, to_world(pad.pose, {-pad.size_x / 2, 0, 0}), 0);
}

void draw(Sketch& sketch, const Fluid& fluid, int index) {
    for (std::size_t i = 0; sketch.weather_state != nullptr && i < sketch.weather_state->fountains.size(); ++i) {
        if (sketch.weather_state->fountains[i].water == index)
            return draw_pool(sketch, sketch.weather_state->fountains[i]);
    }
    const auto add_water = [&](const Vec3& centre, double depth, const Rgba& color) {
        const Vec3 half{0, depth / 2, 0};
        fluid.round ? add_bar(sketch, centre - half, centre + half, fluid.size.x / 2, color)
                    : add_block(sketch, {centre}, {fluid.size.x, depth, fluid.size.z}, color);
    };
    add_water(fluid.position, fluid.size.y, sketch.theme.water);
    // The surface is what matters, so it is tinted again.
    const double cache = 1e-4 * std::min(fluid.size.y, sketch.overview.extent.size());
    add_water(fluid.position + Vec3{0, fluid.size.y / 2, 0}, cache, with_opacity(sketch.theme.water, 0.1F));
    tag_region(sketch, index, {{fluid.position}, fluid.size});
}

}  // namespace

void draw_effectors(Sketch& sketch) {
    const std::vector<Effector>& effectors = sketch.setup.model->effectors;
    for (std::size_t i = 0; i < effectors.size(); ++i) {
        if (!sketch.now.effectors[i].exists) continue;
        const DrawnAs drawn(sketch, {EntityType::effector, static_cast<int>(i)});
        std::visit([&](const auto& kind) { draw(sketch, kind, static_cast<int>(i)); }, effectors[i].kind);
    }
}

}  // namespace freebody
