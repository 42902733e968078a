#include "viewport/draw_liquids.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <string>
#include <utility>

#include "physics/liquids.hpp"
#include "scene/assignment.hpp"
#include "viewport/sketch.hpp"
#include "viewport/theme.hpp"

namespace freebody {
namespace {

Rgba deep_water(const Sketch& sketch) { return with_opacity(sketch.theme.water, 1); }

/// Empty if an assignment hides it.
std::string sensed_text(const Sketch& sketch, const Reading& reading, double value, const char* unit) {
    if (!may_see(sketch.setup, reading)) return "";
    value = as_sensed(sketch.setup, reading, sketch.now.time, value);
    return (value < 0 ? "−" : "") + with_unit(std::abs(value), unit);
}

void add_label(Sketch& sketch, const Vec3& at, const std::string& name, const std::string& reading,
               bool below = false) {
    const auto seen = project(sketch.frame.camera, at);
    if (!seen) return;
    sketch.tags.push_back({*seen, sketch.frame.scale * Point{4, 4}, name, reading, sketch.theme.ink, {}, below});
}

Vec3 hole_of(const Tank& tank) { return tank.position + Vec3{tank.size.x / 2, tank.hole_height - tank.size.y / 2, 0}; }

/// The corners of a level cut through the tank, the first of them again at the end.
std::array<Vec3, 5> rim_at(const Tank& tank, double height) {
    const Vec3 centre = tank.position + Vec3{0, height - tank.size.y / 2, 0};
    const Vec3 x{tank.size.x / 2, 0, 0};
    const Vec3 z{0, 0, tank.size.z / 2};
    return {centre + x + z, centre + x - z, centre - x - z, centre - x + z, centre + x + z};
}

void add_vessel(Sketch& sketch, const Tank& tank) {
    const auto top = rim_at(tank, tank.size.y);
    const auto bottom = rim_at(tank, 0);
    add_line(sketch, top, 2, sketch.theme.iron);
    add_line(sketch, bottom, 2, sketch.theme.iron);
    const double base = bottom[0].y;
    const double leg = std::min(tank.size.x, tank.size.z) / 30;
    for (std::size_t i = 0; i < 4; ++i) {
        add_line(sketch, std::array{top[i], bottom[i]}, 1.5, sketch.theme.iron);
        if (tank.floor < base)
            add_bar(sketch, bottom[i], {bottom[i].x, tank.floor, bottom[i].z}, leg, sketch.theme.steel);
    }
    add_block(sketch, {tank.position}, 1.001 * tank.size, with_opacity(sketch.theme.steel, 0.08F));
    add_block(sketch, {{tank.position.x, base, tank.position.z}}, {tank.size.x, leg, tank.size.z}, sketch.theme.steel);
}

/// The path of the water that is leaving now. Pale flecks run along it at the water's own speed.
void add_jet(Sketch& sketch, const Tank& tank, const TankFlow& flow, int index) {
    const Vec3 hole = hole_of(tank);
    const double drop = std::max(0.0, hole.y - tank.floor);
    const auto at = [&](double share) { return hole + Vec3{share * flow.range, -square(share) * drop, 0}; };
    const double width = std::max(3.5, pixels_across(sketch, hole, 2 * tank.hole_radius) / sketch.frame.scale);
    constexpr int pieces = 32;
    std::vector<Vec3> path;
    for (int i = 0; i <= pieces; ++i) path.push_back(at(static_cast<double>(i) / pieces));
    add_line(sketch, path, width, deep_water(sketch));
    add_label(sketch, at(0.35), "jet", sensed_text(sketch, {Quantity::jet_speed, index}, flow.speed, "m/s"));
    if (flow.flight == 0) return;

    constexpr int flecks = 5;
    const double phase = std::fmod(flecks * sketch.now.time / flow.flight, 1.0);
    const double radius = std::max(1.1 * tank.hole_radius, 0.4 * fitting_size(sketch, hole));
    for (int i = 0; i < flecks; ++i)
        add_ball(sketch, at((i + phase) / flecks), radius, mix(deep_water(sketch), rgb(0xffffff), 0.6F));
    add_bar(sketch, at(1), at(1) + Vec3{0, radius / 4, 0}, 5 * radius, deep_water(sketch));
    add_label(sketch, at(1), "range", sensed_text(sketch, {Quantity::jet_range, index}, flow.range, "m"), true);
}

void add_scale(Sketch& sketch, const Tank& tank, int index) {
    const double height = std::min(tank.size.x, tank.size.y) / 8;
    const Vec3 middle = tank.position - Vec3{0, (tank.size.y + height) / 2, 0};
    add_block(sketch, {middle}, {1.2 * tank.size.x, height, 1.2 * tank.size.z}, sketch.theme.iron);
    const double weight = weight_of_tank(*sketch.setup.model, sketch.now, index);
    add_label(sketch, middle + Vec3{0, 0, 0.6 * tank.size.z}, "scale",
              sensed_text(sketch, {Quantity::tank_weight, index}, weight, "N"), true);
}

/// m: a little above the highest liquid in it.
double height_of(const World& world, const UTube& tube) {
    const std::vector<double> levels = levels_in(world, tube);
    double highest = 0;
    for (std::size_t i = 0; i < levels.size(); ++i) highest = std::max(highest, levels[i] + tube.arms[i].poured);
    return 1.2 * highest;
}

constexpr int pipe_slices = 160;

/// The pipe's wall, in world axes. The latest few are kept, since each new mesh must be sent to the graphics card.
FittedMesh wall_of(const Pipe& pipe) {
    thread_local std::deque<std::pair<Pipe, FittedMesh>> kept;
    const auto found = std::find_if(kept.begin(), kept.end(), [&](const auto& entry) { return entry.first == pipe; });
    if (found != kept.end()) return found->second;
    constexpr int sides = 24;
    std::vector<Vec3> corners;
    std::vector<Vec3> normals;
    const auto add = [&](const PipeCut& cut, int side) {
        const double angle = 2 * pi * side / sides;
        normals.push_back(rotate(pipe.pose.rotation, {0, std::cos(angle), std::sin(angle)}));
        corners.push_back(cut.centre + cut.radius * normals.back());
    };
    for (int slice = 0; slice < pipe_slices; ++slice) {
        const PipeCut from = cut_at({}, pipe, length_of(pipe) * slice / pipe_slices);
        const PipeCut to = cut_at({}, pipe, length_of(pipe) * (slice + 1) / pipe_slices);
        for (int side = 0; side < sides; ++side) {
            for (const int corner : {0, 1, 3, 0, 3, 2}) add(corner < 2 ? from : to, side + corner % 2);
        }
    }
    if (kept.size() >= 16) kept.pop_front();
    kept.emplace_back(pipe, fit_mesh(corners, normals));
    return kept.back().second;
}

/// Streaks that are carried along, each as long as the water goes in one fixed time, so they stretch in the narrows.
void add_streaks(Sketch& sketch, const Pipe& pipe, const std::vector<PipeCut>& cuts) {
    std::vector<double> volumes{0};  // m³ from the inlet to each cut
    for (int i = 0; i < pipe_slices; ++i)
        volumes.push_back(volumes.back() + (cuts[i].area + cuts[i + 1].area) / 2 * length_of(pipe) / pipe_slices);
    const Vec3 up = rotate(pipe.pose.rotation, {0, 1, 0});
    constexpr int streaks = 16;
    for (int line = -1; line <= 1; ++line) {
        const auto at = [&](double count) {
            const double volume = std::clamp(count / streaks, 0.0, 1.0) * volumes.back();
            const auto next = std::upper_bound(volumes.begin() + 1, volumes.end() - 1, volume) - volumes.begin();
            const double share = (volume - volumes[next - 1]) / (volumes[next] - volumes[next - 1]);
            const auto on = [&](const PipeCut& cut) { return cut.centre + 0.55 * line * cut.radius * up; };
            return on(cuts[next - 1]) + share * (on(cuts[next]) - on(cuts[next - 1]));
        };
        const double passed = streaks * pipe.flow * sketch.now.time / volumes.back() + line / 2.0;
        for (int i = -1; i < streaks; ++i) {
            const double tail = i + passed - std::floor(passed);
            if (tail + 0.3 <= 0) continue;
            add_line(sketch, std::array{at(tail), at(tail + 0.1), at(tail + 0.2), at(tail + 0.3)}, 2.4,
                     mix(deep_water(sketch), sketch.theme.ink, 0.35F));
        }
    }
}

}  // namespace

std::vector<Standpipe> standpipes_of(const World& world, const Pipe& pipe) {
    std::vector<Standpipe> tubes;
    double highest = -infinity;
    for (int i = 0; i < std::ssize(pipe.sections); ++i) {
        tubes.push_back({cut_at(world, pipe, middle_of(pipe, i))});
        highest = std::max(highest, tubes.back().cut.centre.y);
    }
    const double weight = std::max(0.0, -pipe.density * world.force_scale * world.gravity.y);
    const auto pressure_on_high = [&](const PipeCut& cut) { return cut.pressure - weight * (highest - cut.centre.y); };
    double greatest = 0;
    for (const Standpipe& tube : tubes) greatest = std::max(greatest, pressure_on_high(tube.cut));
    const double per_metre = std::max(weight, greatest / (0.6 * length_of(pipe)));
    double top = -infinity;
    for (Standpipe& tube : tubes) {
        if (const double excess = pressure_on_high(tube.cut); excess > 0) {
            tube.column = highest - tube.cut.centre.y + excess / per_metre;
        } else if (tube.cut.pressure > 0) {
            tube.column = tube.cut.pressure / weight;
        }
        top = std::max(top, tube.cut.centre.y + std::max(tube.column, tube.cut.radius) + 0.04 * length_of(pipe));
    }
    for (Standpipe& tube : tubes) tube.top = top - tube.cut.centre.y;
    return tubes;
}

void draw(Sketch& sketch, const Tank& tank, int index) {
    const TankFlow flow = flow_of(sketch.setup.model->world, tank, sketch.now.effectors[index]);
    add_vessel(sketch, tank);
    if (flow.level > 0) {
        const Fluid liquid = liquid_in(tank, flow.level);
        add_block(sketch, {liquid.position}, liquid.size, with_opacity(sketch.theme.water, 0.4F));
        add_line(sketch, rim_at(tank, flow.level), 1.5, deep_water(sketch));
    }
    add_label(sketch, rim_at(tank, flow.level)[3], sketch.setup.names.effectors[index],
              sensed_text(sketch, {Quantity::level, index}, flow.level, "m"));
    if (tank.on_scale) add_scale(sketch, tank, index);
    if (tank.hole_radius == 0) return;
    const Vec3 hole = hole_of(tank);
    const double size = std::max(1.5 * tank.hole_radius, 0.7 * fitting_size(sketch, hole));
    add_bar(sketch, hole, hole + Vec3{size / 2, 0, 0}, size, sketch.theme.iron);
    if (flow.speed > 0) add_jet(sketch, tank, flow, index);
}

void draw(Sketch& sketch, const Pipe& pipe, int index) {
    const World& world = sketch.setup.model->world;
    std::vector<PipeCut> cuts;
    for (int i = 0; i <= pipe_slices; ++i) cuts.push_back(cut_at(world, pipe, length_of(pipe) * i / pipe_slices));
    sketch.frame.solids.push_back(solid_of(wall_of(pipe), {}, {1, 1, 1}, with_opacity(sketch.theme.water, 0.35F)));
    for (const double side : {-1.0, 1.0}) {
        std::vector<Vec3> edge;
        edge.reserve(cuts.size());
        for (const PipeCut& cut : cuts)
            edge.push_back(cut.centre + rotate(pipe.pose.rotation, {0, side * cut.radius, 0}));
        add_line(sketch, edge, 1.8, sketch.theme.iron);
        const PipeCut& end = side < 0 ? cuts.front() : cuts.back();
        add_hoop(sketch, end.centre, rotate(pipe.pose.rotation, {1, 0, 0}), end.radius, 1.8, sketch.theme.iron);
    }
    add_streaks(sketch, pipe, cuts);

    const double bore = length_of(pipe) / 130;
    int number = 0;
    for (const auto& [cut, column, top] : standpipes_of(world, pipe)) {
        const auto above = [centre = cut.centre](double height) { return centre + Vec3{0, height, 0}; };
        add_bar(sketch, above(cut.radius), above(top), 1.3 * bore, with_opacity(sketch.theme.steel, 0.3F));
        if (column > cut.radius) add_bar(sketch, above(0.9 * cut.radius), above(column), bore, deep_water(sketch));
        const Reading pressure{.quantity = Quantity::section_pressure, .subject = index, .source = number};
        const Reading speed{.quantity = Quantity::section_speed, .subject = index, .source = number};
        if (const PipeSection& section = pipe.sections[number]; section.pump != 0) {
            const PipeCut start = cut_at(world, pipe, middle_of(pipe, number) - section.length / 2);
            const Vec3 half = rotate(pipe.pose.rotation, {0, 0, 1.1 * start.radius});
            add_bar(sketch, start.centre - half, start.centre + half, 1.5 * start.radius, sketch.theme.iron);
            add_label(sketch, start.centre - Vec3{0, 1.5 * start.radius, 0}, "pump", {}, true);
        }
        const std::string suffix = std::to_string(++number);
        add_label(sketch, above(std::max(column, cut.radius)), "p" + suffix,
                  sensed_text(sketch, pressure, cut.pressure, "Pa"));
        add_label(sketch, above(-cut.radius), "v" + suffix, sensed_text(sketch, speed, std::abs(cut.speed), "m/s"),
                  true);
    }
    add_label(sketch, cuts.front().centre + Vec3{0, cuts.front().radius, 0}, sketch.setup.names.effectors[index], {});
}

void draw(Sketch& sketch, const UTube& tube, int index) {
    const World& world = sketch.setup.model->world;
    const std::vector<double> levels = levels_in(world, tube);
    const double height = height_of(world, tube);
    double narrowest = infinity;
    for (int i = 0; i < std::ssize(tube.arms); ++i) {
        const Arm& arm = tube.arms[i];
        const double radius = std::max(arm.radius, height / 60);
        narrowest = std::min(narrowest, radius);
        const auto at = [&](double level) { return foot_of(tube, i) + Vec3{0, level, 0}; };
        add_bar(sketch, at(0), at(height), 1.12 * radius, with_opacity(sketch.theme.steel, 0.25F));
        add_bar(sketch, at(0), at(levels[i]), radius, deep_water(sketch));
        if (arm.poured > 0) add_bar(sketch, at(levels[i]), at(levels[i] + arm.poured), radius, rgb(0xe8b339));
        if (arm.pressure != 0) add_bar(sketch, at(height), at(1.02 * height), 1.25 * radius, sketch.theme.iron);
        const auto label = [&](Quantity quantity, const char* word, double level) {
            add_label(sketch, at(level) + Vec3{radius}, word + std::to_string(i + 1),
                      sensed_text(sketch, {.quantity = quantity, .subject = index, .source = i}, level, "m"));
        };
        label(Quantity::arm_level, "level", levels[i]);
        if (arm.poured > 0) label(Quantity::arm_top, "top", levels[i] + arm.poured);
    }
    const std::array ends{foot_of(tube, 0), foot_of(tube, static_cast<int>(tube.arms.size()) - 1)};
    add_bar(sketch, ends[0], ends[1], narrowest, deep_water(sketch));
    for (const Vec3& end : ends) add_ball(sketch, end, narrowest, deep_water(sketch));
    add_label(sketch, tube.position - Vec3{0, narrowest, 0}, sketch.setup.names.effectors[index], {}, true);
}

std::vector<Vec3> outline_of(const World& world, const UTube& tube) {
    const double height = height_of(world, tube);
    const Vec3 last = foot_of(tube, static_cast<int>(tube.arms.size()) - 1);
    return {foot_of(tube, 0) - Vec3{tube.arms.front().radius, height / 20},
            last + Vec3{tube.arms.back().radius, height}};
}

std::vector<Vec3> outline_of(const World& world, const Tank& tank) {
    std::vector<Vec3> points;
    for (const double height : {0.0, tank.size.y}) {
        for (const Vec3& corner : rim_at(tank, height)) points.push_back(corner);
    }
    const Vec3 hole = hole_of(tank);
    points.push_back({hole.x + 1.1 * flow_of(world, tank, 0, tank.opens).range, tank.floor, hole.z});
    return points;
}

std::vector<Vec3> outline_of(const World& world, const Pipe& pipe) {
    std::vector<Vec3> points;
    const auto add = [&](const PipeCut& cut) {
        for (const double side : {-1.0, 1.0}) points.push_back(cut.centre + Vec3{0, side * cut.radius, 0});
    };
    add(cut_at(world, pipe, 0));
    add(cut_at(world, pipe, length_of(pipe)));
    for (const Standpipe& tube : standpipes_of(world, pipe)) {
        add(tube.cut);
        points.push_back(tube.cut.centre + Vec3{0, tube.top, 0});
    }
    return points;
}

}  // namespace freebody
