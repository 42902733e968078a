#include "game/props.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "viewport/draw_outline.hpp"
#include "viewport/sight.hpp"

namespace freebody {
namespace {

enum class Finish : std::uint8_t { plain, ice, rubber, felt, hazard };

constexpr std::array finish_names{"", "ice", "rubber", "felt", ""};
constexpr std::array finish_colors{rgb(0), rgb(0xc9f3ff), rgb(0xff5fa2), rgb(0x2f9e5b), rgb(0xe02f2f)};
constexpr Rgba gun_metal = rgb(0x66769a);
constexpr Rgba switch_color = rgb(0xffc21a);

Finish finish_of(const Setup& setup, int index) {
    const std::vector<int>& hazards = setup.puzzle->hazards;
    const Body& body = setup.model->bodies[index];
    if (std::find(hazards.begin(), hazards.end(), index) != hazards.end()) return Finish::hazard;
    if (body.restitution >= 0.5) return Finish::rubber;
    if (!body.friction) return Finish::plain;
    return body.friction->kinetic_coefficient < 0.03 ? Finish::ice : Finish::felt;
}

/// In a shape's own axes, with the solid on their left.
std::vector<std::vector<Vec3>> borders_of(const Shape& shape, const Extent& view, const Pose& pose) {
    std::vector<Contour> contours;
    const Vec3 high = farthest_point(shape, unit({1, 1, 1}));
    const Vec3 low = farthest_point(shape, -unit({1, 1, 1}));
    if (const auto* outline = std::get_if<Outline>(&shape)) contours = outline->figure->contours;
    if (const auto* track = std::get_if<Track>(&shape); track != nullptr && !track->turned) contours = {*track->pieces};
    if (const auto* wheel = std::get_if<Cylinder>(&shape)) contours = {contour_of(circle_path({}, wheel->radius))};
    if (const auto* ball = std::get_if<Sphere>(&shape)) contours = {contour_of(circle_path({}, ball->radius))};
    if (std::holds_alternative<Box>(shape))
        contours = {contour_of({{{low.x, low.y}}, {{high.x, low.y}}, {{high.x, high.y}}, {{low.x, high.y}}})};
    if (const auto* ramp = std::get_if<Ramp>(&shape))
        contours = {contour_of({{{low.x, low.y}}, {{low.x + ramp->run, low.y}}, {{low.x, low.y + ramp->rise}}})};
    std::vector<std::vector<Vec3>> borders;
    const double middle = to_local(pose, view.centre()).x;
    if (std::holds_alternative<Ground>(shape))
        borders.push_back({{middle + 2 * view.size()}, {middle - 2 * view.size()}});
    for (const Contour& contour : contours) {
        borders.emplace_back();
        for (const Waypoint& at : waypoints_round(contour)) borders.back().push_back(at.point);
    }
    return borders;
}

std::vector<Point> as_seen(const std::vector<Vec3>& border, const Pose& pose, const Camera& camera) {
    std::vector<Point> line;
    for (const Vec3& point : border) {
        if (const std::optional<Point> at = project(camera, to_world(pose, point))) line.push_back(*at);
    }
    line.erase(std::unique(line.begin(), line.end()), line.end());
    return line;
}

/// Calls `mark(at, along)` at even steps along the part of a line that is in the picture.
template <class Mark>
void each_step(const std::vector<Point>& line, double spacing, const Camera& camera, Mark mark) {
    const Rectangle picture{{}, static_cast<double>(camera.width), static_cast<double>(camera.height)};
    double ahead = spacing / 2;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double span = length(line[i] - line[i - 1]);
        if (span == 0 || span > 4000 * spacing) continue;
        const Point along = 1 / span * (line[i] - line[i - 1]);
        while (ahead < span) {
            if (const Point at = line[i - 1] + ahead * along; overlap({at}, picture)) mark(at, along);
            ahead += spacing;
        }
        ahead -= span;
    }
}

/// Gives a place for its name.
std::optional<Point> draw_texture(Finish finish, const std::vector<Point>& line, Sketch& sketch) {
    const double scale = sketch.frame.scale;
    const Rgba& color = finish_colors.at(static_cast<std::size_t>(finish));
    Overlay& overlay = sketch.frame.overlay;
    std::vector<Point> tops;
    each_step(line,
              (finish == Finish::ice    ? 46
               : finish == Finish::felt ? 7
                                        : 12) *
                  scale,
              sketch.frame.camera, [&](const Point& at, const Point& along) {
                  const Point u = scale * along;
                  const Point out{-u.y, u.x};
                  if (finish == Finish::hazard)
                      overlay.emplace_back(Patch{{at - 6 * u - out, at + 6 * u - out, at + 6 * out}, color});
                  if (finish == Finish::rubber)
                      overlay.emplace_back(disc_patch(at - 2 * out, 1.4 * scale, rgb(0xffffff)));
                  if (finish == Finish::felt) add_path(overlay, std::array{at, at + 3 * out + u}, 1.3 * scale, color);
                  if (finish == Finish::ice)
                      add_path(overlay, std::array{at - 3 * out, at - 9 * out + 7 * u}, 2 * scale,
                               with_opacity(rgb(0xffffff), 0.8F));
                  if (out.y < 0.5 * scale && overlap({at}, sketch.area)) tops.push_back(at - 5 * out);
              });
    return tops.empty() ? std::nullopt : std::optional(tops[tops.size() / 2]);
}

void draw_burst(const Point& at, double age, double size, const Rgba& color, Sketch& sketch) {
    for (int i = 0; i < 10; ++i) {
        const Point out = size * (i % 2 == 0 ? 1 : 0.7) * Point{std::cos(pi * i / 5 + 0.3), std::sin(pi * i / 5 + 0.3)};
        add_path(sketch.frame.overlay, std::array{at + (0.45 + 0.5 * age) * out, at + (0.8 + 0.3 * age) * out},
                 2.4 * sketch.frame.scale, with_opacity(color, static_cast<float>(1 - age)));
    }
}

}  // namespace

void draw_surfaces(Sketch& sketch) {
    const Camera& camera = sketch.frame.camera;
    std::set<Finish> named;
    for (int i = 0; i < std::ssize(sketch.setup.model->bodies); ++i) {
        const Body& body = sketch.setup.model->bodies[i];
        const Pose& pose = sketch.now.bodies[i].pose;
        if (!sketch.setup.looks[i].visible || !is_flat(camera) || rotate(pose.rotation, {0, 0, 1}).z < 0.999) continue;
        const Finish finish = body.active ? Finish::plain : finish_of(sketch.setup, i);
        const bool is_track = std::holds_alternative<Track>(body.shape);
        for (const std::vector<Vec3>& border : borders_of(body.shape, sketch.overview.extent, pose)) {
            const std::vector<Point> line = as_seen(border, pose, camera);
            const Rgba own = mix(body_color(sketch, i), rgb(0x101828), is_track ? 0 : 0.4F);
            const bool plain = finish == Finish::plain;
            add_path(sketch.frame.overlay, line, (plain && !is_track ? 1.6 : 4) * sketch.frame.scale,
                     plain ? own : finish_colors.at(static_cast<std::size_t>(finish)));
            const std::optional<Point> at = plain ? std::nullopt : draw_texture(finish, line, sketch);
            if (at && finish != Finish::hazard && named.insert(finish).second)
                sketch.labels.push_back({.at = *at,
                                         .away = {0, 1},
                                         .value = finish_names.at(static_cast<std::size_t>(finish)),
                                         .color = sketch.theme.soft_ink,
                                         .one_line = true,
                                         .minor = true});
        }
    }
}

void draw_launcher(const Launcher& launcher, Sketch& sketch) {
    const Body& ball = sketch.setup.model->bodies[launcher.body];
    if (!std::holds_alternative<Sphere>(ball.shape) || (launcher.speed.empty() && launcher.angle.empty())) return;
    const Vec3& start = ball.pose.position;
    const double r =
        std::max(bounding_radius(ball.shape), 7 * sketch.frame.scale * pixel_at(sketch.frame.camera, start));
    const auto is_just_under = [&](const Body& body) {
        return std::holds_alternative<Ground>(body.shape) && start.y - body.pose.position.y < 2 * r;
    };
    const std::vector<Body>& bodies = sketch.setup.model->bodies;
    const bool mortar = !launcher.angle.empty() && std::any_of(bodies.begin(), bodies.end(), is_just_under);
    const double recoil = sketch.now.time > 0 ? 0.8 * std::max(0.0, 1 - sketch.now.time / 0.3) : 0;
    const Vec3 back = -r * unit(ball.velocity, {1, 0, 0});
    // A gun with the ball at its muzzle would be buried, so the ball then starts from the breech, and is seen before
    // it.
    const Vec3 muzzle = mortar ? start - 3.6 * back - Vec3{0, 0, 2.5 * r} : start;
    const Vec3 breech = muzzle + (3.6 + recoil) * back;
    const Vec3 side = r * unit(cross(back, {0, 1, 0}), {0, 0, 1});
    add_bar(sketch, muzzle + (0.5 + recoil) * back, breech, 1.12 * r, gun_metal);
    add_bar(sketch, muzzle + (0.35 + recoil) * back, muzzle + (0.95 + recoil) * back, 1.36 * r, rgb(0xe9a23b));
    add_ball(sketch, breech, 1.3 * r, gun_metal);
    add_bar(sketch, breech - 1.4 * side, breech + 1.4 * side, 0.55 * r, rgb(0xe9a23b));
    for (const Body& body : bodies) {
        const double height = breech.y - body.pose.position.y;
        if (!std::holds_alternative<Ground>(body.shape) || mortar || height < r || height > 8 * r) continue;
        for (const double spread : {-0.6, 0.6})
            add_bar(sketch, breech, breech + height * Vec3{spread, -1}, 0.35 * r, gun_metal);
    }
}

void draw_switches(Sketch& sketch) {
    const Model& model = *sketch.setup.model;
    for (std::size_t i = 0; i < model.effectors.size(); ++i) {
        const Effector& effector = model.effectors[i];
        const auto* fan = std::get_if<Fan>(&effector.kind);
        const Vec3 place = placement_of(sketch.setup, {EntityType::effector, static_cast<int>(i)}).pose.position;
        const std::optional<Point> at = project(sketch.frame.camera, place);
        if (!at) continue;
        for (const int trigger : {effector.life.from_trigger, effector.life.until_trigger}) {
            const auto* touch = trigger == no_trigger ? nullptr : std::get_if<TouchTrigger>(&model.triggers[trigger]);
            if (touch == nullptr) continue;
            const int button = touch->first == sketch.setup.puzzle->ball ? touch->second : touch->first;
            const std::optional<Point> from = project(sketch.frame.camera, sketch.now.bodies[button].pose.position);
            if (!from) continue;
            add_dashes(sketch.frame.overlay, *from, *at, 1.6 * sketch.frame.scale, with_opacity(switch_color, 0.8F));
            sketch.frame.overlay.emplace_back(disc_patch(*from, 5 * sketch.frame.scale, switch_color));
        }
        if (sketch.now.effectors[i].exists || std::holds_alternative<Push>(effector.kind)) continue;
        if (fan != nullptr)
            add_block(sketch, fan->region.pose, fan->region.size, with_opacity(sketch.theme.soft_ink, 0.1F));
        sketch.frame.overlay.emplace_back(
            disc_patch(*at, 9 * sketch.frame.scale, with_opacity(sketch.theme.soft_ink, 0.55F)));
        sketch.labels.push_back({.at = *at,
                                 .away = {0, -1},
                                 .value = sketch.setup.names.effectors[i] + ": off",
                                 .color = sketch.theme.ink,
                                 .one_line = true,
                                 .clearance = 15 * sketch.frame.scale * Point{1, 1}});
    }
}

void draw_impacts(const Shot& shot, Sketch& sketch) {
    constexpr double spark_time = 0.3;  // s
    const double radius = bounding_radius(sketch.setup.model->bodies[sketch.setup.puzzle->ball].shape);
    for (const Impact& impact : shot.impacts) {
        const double age = (sketch.now.time - impact.time) / spark_time;
        const Vec3 blow = impact.after - impact.before;
        const std::optional<Point> at = project(sketch.frame.camera, impact.place - radius * unit(blow));
        if (at && age >= 0 && age < 1 && length(blow) > 0.5)
            draw_burst(*at, age, std::min(30.0, 12 + 2 * length(blow)) * sketch.frame.scale, switch_color, sketch);
    }
    if (!(shot.hazard || shot.too_fast) || sketch.now.time < shot.path.back().time - 1e-9) return;
    if (const std::optional<Point> at = project(sketch.frame.camera, shot.path.back().place))
        draw_burst(*at, 0, 32 * sketch.frame.scale, sketch.theme.bad, sketch);
}

}  // namespace freebody
