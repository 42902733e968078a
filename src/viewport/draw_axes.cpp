#include "viewport/draw_axes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "charts/ticks.hpp"
#include "render/font.hpp"
#include "viewport/sight.hpp"
#include "workspace/orbit.hpp"
#include "workspace/round_numbers.hpp"

namespace freebody {
namespace {

// In fine lines.
constexpr double axis_text = 12.5;
constexpr double widest_square = 105;
constexpr double tick_length = 4;

/// The index of the world's axis that a unit vector lies along; −1 if there is none.
int axis_along(const Vec3& direction) {
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(direction[axis]) > 1 - 1e-12) return axis;
    }
    return -1;
}

struct AxisScale {
    struct Mark {
        double pixel = 0;
        std::string label;
        double steps = 0;  ///< from the origin
    };

    std::string name;
    std::vector<Mark> marks;
    double widest = 0;  ///< pixels, of the labels
};

/// Along the picture's x or y, which is `pixels` long and runs along `direction` in the world.
AxisScale scale_along(const Frame& frame, const Vec3& direction, double pixels, double step) {
    const int axis = axis_along(direction);
    const double middle = focus_point(frame.camera)[axis];
    const double metres = std::copysign(pixel_size(frame.camera, frame.camera.focus), direction[axis]);
    const double half = std::abs(metres) * pixels / 2;
    const auto [unit, size] = step >= 1e3 && step < 1e8      ? std::pair("km", 1e3)
                              : step < 0.005 && step >= 1e-5 ? std::pair("mm", 1e-3)
                                                             : std::pair("m", 1.0);
    AxisScale scale{std::string(1, "xyz"[axis]) + " (" + unit + ")"};
    const int steps = static_cast<int>(2 * half / step) + 1;
    for (const Tick& tick : round_ticks((middle - half) / size, (middle - half + steps * step) / size, steps)) {
        const double value = tick.value * size;
        scale.marks.push_back({pixels / 2 + (value - middle) / metres, tick.label, std::round(value / step)});
        scale.widest = std::max(scale.widest, lay_out(tick.label, axis_text * frame.scale).width);
    }
    return scale;
}

/// Behind the bodies, and on any ground that faces the camera. It is enlarged about the eye, so that its lines fall
/// on the ticks.
void add_graph_paper(Sketch& sketch, double step) {
    const Camera& camera = sketch.frame.camera;
    const Vec3 sight = line_of_sight(camera);
    double depth = 1.2 * camera.focus;
    Rgba ink = with_opacity(sketch.theme.grid_ink, 0.24F);
    for (GridPlane& ground : sketch.frame.grids) {
        if (dot(rotate(ground.pose.rotation, {0, 1, 0}), sight) > -0.9999) continue;
        depth = std::min(depth, (1 - 1e-5) * depth_of(camera, ground.pose.position));
        ink = with_opacity(ground.ink, 0.24F);
        ground.ink.a = 0;
    }
    const double enlargement = depth / camera.focus;
    if (!(enlargement > 0)) return;
    const Vec3 origin = dot(focus_point(camera), sight) * sight;
    const Pose pose{camera.pose.position + enlargement * (origin - camera.pose.position),
                    camera.pose.rotation * rotation_about({1, 0, 0}, pi / 2)};
    sketch.frame.grids.push_back({pose, with_opacity(sketch.theme.paper, 0), ink, enlargement * step});
}

void add_axis_text(Sketch& sketch, const std::string& text, const Point& start, const Rgba& color) {
    sketch.frame.overlay.emplace_back(Caption{text, start, axis_text * sketch.frame.scale, color});
}

void add_axis_rule(Sketch& sketch, const Point& corner, double width, double height) {
    sketch.frame.overlay.emplace_back(rounded_patch({corner, width, height}, 0, sketch.theme.soft_ink));
}

void number_the_bottom(Sketch& sketch, const AxisScale& across, double square) {
    const double scale = sketch.frame.scale;
    const Point foot = sketch.area.corner + Point{0, sketch.area.height};
    const double baseline = foot.y + 16.5 * scale;
    const double end = foot.x + sketch.area.width - lay_out(across.name, axis_text * scale).width - 6 * scale;
    add_axis_rule(sketch, foot, sketch.frame.camera.width - foot.x, scale);
    add_axis_text(sketch, across.name, {end, baseline}, sketch.theme.ink);
    const double stride = std::ceil((across.widest + 10 * scale) / square);
    for (const AxisScale::Mark& mark : across.marks) {
        if (mark.pixel < foot.x || mark.pixel > foot.x + sketch.area.width) continue;
        add_axis_rule(sketch, {mark.pixel - scale / 2, foot.y}, scale, tick_length * scale);
        const double half = lay_out(mark.label, axis_text * scale).width / 2;
        if (std::fmod(mark.steps, stride) == 0 && mark.pixel > half && mark.pixel + half < end - 6 * scale)
            add_axis_text(sketch, mark.label, {mark.pixel - half, baseline}, sketch.theme.soft_ink);
    }
}

void number_the_side(Sketch& sketch, const AxisScale& down) {
    const double scale = sketch.frame.scale;
    const double edge = sketch.area.corner.x;
    add_axis_rule(sketch, {edge - scale, 0}, scale, sketch.area.height + scale);
    add_axis_text(sketch, down.name, {edge - lay_out(down.name, axis_text * scale).width - 5 * scale, 16 * scale},
                  sketch.theme.ink);
    for (const AxisScale::Mark& mark : down.marks) {
        if (mark.pixel < 28 * scale || mark.pixel > sketch.area.height - 2 * scale) continue;
        add_axis_rule(sketch, {edge - tick_length * scale, mark.pixel - scale / 2}, tick_length * scale, scale);
        const double width = lay_out(mark.label, axis_text * scale).width;
        add_axis_text(sketch, mark.label, {edge - width - 7 * scale, mark.pixel + 4.4 * scale}, sketch.theme.soft_ink);
    }
}

}  // namespace

bool looks_straight(const Camera& camera) {
    const Mat3 axes = to_matrix(camera.pose.rotation);
    return is_flat(camera) && axis_along(axes.x) >= 0 && axis_along(axes.y) >= 0;
}

void draw_axes(Sketch& sketch, std::vector<Rectangle>& taken) {
    Frame& frame = sketch.frame;
    const Camera& camera = frame.camera;
    const double pixel = pixel_size(camera, camera.focus);
    const double widest = std::clamp(sketch.area.height / 3.5, 70 * frame.scale, widest_square * frame.scale);
    const double step = round_step(widest * pixel);
    const Mat3 axes = to_matrix(camera.pose.rotation);
    const AxisScale across = scale_along(frame, axes.x, camera.width, step);
    const AxisScale down = scale_along(frame, -axes.y, camera.height, step);
    add_graph_paper(sketch, step);

    const double left = std::round(std::max({axis_gutters.x * frame.scale, down.widest + 10 * frame.scale,
                                             lay_out(down.name, axis_text * frame.scale).width + 8 * frame.scale}));
    const double bottom = std::round(sketch.area.height - axis_gutters.y * frame.scale);
    sketch.area = {{left, 0}, sketch.area.width - left, bottom};
    for (const Rectangle& gutter :
         {Rectangle{{}, left, bottom}, Rectangle{{0, bottom}, 1.0 * camera.width, camera.height - bottom}}) {
        frame.overlay.emplace_back(rounded_patch(gutter, 0, sketch.theme.paper));
        taken.push_back(gutter);
    }
    number_the_bottom(sketch, across, step / pixel);
    number_the_side(sketch, down);
}

}  // namespace freebody
