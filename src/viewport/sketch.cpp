#include "viewport/sketch.hpp"

#include <algorithm>
#include <cmath>

#include "lab/figures.hpp"
#include "scene/number.hpp"
#include "viewport/theme.hpp"

namespace freebody {
namespace {

/// The rotation that takes z to a unit vector.
Quat pointing_along(const Vec3& direction) {
    if (direction.z < -0.999999) return {0, {1, 0, 0}};
    return normalized({1 + direction.z, cross({0, 0, 1}, direction)});
}

}  // namespace

DrawnAs::DrawnAs(Sketch& sketch, const EntityId& entity)
    : sketch_(sketch),
      drawn_{entity,
             {sketch.frame.solids.size()},
             {sketch.frame.strokes.size()},
             {sketch.frame.grids.size()},
             {sketch.frame.overlay.size()}} {}

DrawnAs::~DrawnAs() {
    Frame& frame = sketch_.frame;
    drawn_.solids.end = frame.solids.size();
    drawn_.strokes.end = frame.strokes.size();
    drawn_.grids.end = frame.grids.size();
    drawn_.overlay.end = frame.overlay.size();
    sketch_.drawn.push_back(drawn_);
    const std::vector<Highlight>& marks = sketch_.highlights[slot_of(drawn_.entity.type)];
    const Highlight highlight = marks.empty() ? Highlight::none : marks[drawn_.entity.index];
    if (highlight == Highlight::none) return;
    const auto brighten = [](Rgba& color) { color = mix(color, rgb(0xffffff, color.a), 0.22F); };
    for (std::size_t i = drawn_.solids.first; i < drawn_.solids.end; ++i) {
        Solid& solid = frame.solids[i];
        solid.highlight = highlight;
        if (highlight == Highlight::selected) brighten(solid.color);
    }
    for (std::size_t i = drawn_.strokes.first; i < drawn_.strokes.end; ++i) frame.strokes[i].highlight = highlight;
}

Rgba rgba_of(const Color& color) {
    const auto part = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
    return {part(color.red), part(color.green), part(color.blue)};
}

double pixels_across(const Sketch& sketch, const Vec3& at, double metres) {
    const Camera& camera = sketch.frame.camera;
    const double depth = depth_of(camera, at);
    return depth < -metres ? 0 : metres / pixel_size(camera, std::max(depth, metres));
}

double fitting_size(const Sketch& sketch, const Vec3& at) {
    const Camera& camera = sketch.frame.camera;
    const double pixel = pixel_size(camera, length(at - camera.pose.position)) * sketch.frame.scale;
    return std::min(sketch.overview.extent.size() / 90, 8 * pixel);
}

void add_ball(Sketch& sketch, const Vec3& centre, double radius, const Rgba& color) {
    sketch.frame.solids.push_back(
        {sphere_mesh(pixels_across(sketch, centre, radius)), {centre}, {radius, radius, radius}, color});
}

void add_bar(Sketch& sketch, const Vec3& from, const Vec3& to, double radius, const Rgba& color) {
    if (from == to) return;
    const Pose pose{(from + to) / 2, pointing_along(unit(to - from))};
    sketch.frame.solids.push_back({cylinder_mesh(pixels_across(sketch, pose.position, radius)),
                                   pose,
                                   {radius, radius, length(to - from) / 2},
                                   color});
}

void add_block(Sketch& sketch, const Pose& pose, const Vec3& size, const Rgba& color) {
    sketch.frame.solids.push_back({box_mesh(), pose, size / 2, color});
}

void add_line(Sketch& sketch, std::span<const Vec3> points, double width, const Rgba& color) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        sketch.frame.strokes.push_back({points[i - 1], points[i], color, width * sketch.frame.scale});
    }
}

void add_coil(Sketch& sketch, const Vec3& from, const Vec3& to, double radius, int turns) {
    const double scale = sketch.frame.scale;
    const double pixels = pixels_across(sketch, (from + to) / 2, radius);
    const double width = std::clamp(0.18 * pixels, 1.4 * scale, 4 * scale);
    const int per_turn = pixels < 4 ? 6 : pixels < 25 ? 16 : 32;
    const Vec3 along = unit(to - from, {0, 1, 0});
    const Vec3 first = unit(cross(along, {0, 0, 1}), {1, 0, 0});
    const Vec3 second = cross(along, first);
    const Vec3 to_eye = unit(sketch.frame.camera.pose.position - from);

    // Wire on the far side is paler, which is all that makes a flat line read as a coil.
    Vec3 last = from;
    for (int i = 0; i <= turns * per_turn; ++i) {
        const double turn = static_cast<double>(i) / per_turn;
        const Vec3 out = std::cos(2 * pi * turn) * first + std::sin(2 * pi * turn) * second;
        const double opening = std::min({1.0, 4 * turn, 4 * (turns - turn)});
        const Vec3 point = from + turn / turns * (to - from) + opening * radius * out;
        const auto farness = static_cast<float>(0.5 - 0.5 * dot(out, to_eye));
        if (i > 0)
            sketch.frame.strokes.push_back({last, point, mix(sketch.theme.iron, sketch.theme.steel, farness), width});
        last = point;
    }
}

void add_vector(Sketch& sketch, const Vec3& from, const Vec3& to, double width, const Rgba& color) {
    const Camera& camera = sketch.frame.camera;
    const double near = depth_of(camera, from);
    const double far = depth_of(camera, to);
    // A tip behind the camera is drawn where the arrow passes it.
    const double share = far < near / 20 ? 0.95 * near / (near - far) : 1;
    const auto tail = project(camera, from);
    auto tip = project(camera, from + share * (to - from));
    if (!tail || !tip) return;
    const double longest = 4.0 * (camera.width + camera.height);
    if (length(*tail) > longest) return;
    if (length(*tip - *tail) > 2 * longest) tip = *tail + 2 * longest / length(*tip - *tail) * (*tip - *tail);
    add_line_points(sketch.arrow_points, *tail, *tip, 8 * sketch.frame.scale);
    add_arrow(sketch.frame.overlay, *tail, *tip, {color, sketch.theme.card, width * sketch.frame.scale});
}

std::vector<Point> path_over_disc(const Point& centre, double radius) {
    std::vector<Point> path;
    for (int i = 0; i <= 48; ++i)
        path.push_back(centre + radius * std::min(1.0, i / 36.0) * Point{std::cos(pi * i / 6), std::sin(pi * i / 6)});
    return path;
}

Knob button_knob(std::string id, std::vector<Point> path, std::string hint,
                 const std::function<void(Workspace&)>& press) {
    struct Spent final : Drag {
        void move(Workspace& /*unused*/, const Pointer& /*unused*/) override {}
    };
    const auto start = [press](Workspace& workspace, const Pointer& /*unused*/) {
        press(workspace);
        return std::make_unique<Spent>();
    };
    return {std::move(id), std::move(path), std::move(hint), start, true};
}

void add_line_points(std::vector<Point>& points, const Point& from, const Point& to, double spacing) {
    if (!std::isfinite(length(to - from))) return;
    const int count = static_cast<int>(std::min(length(to - from) / spacing, 120.0)) + 1;
    for (int i = 0; i <= count; ++i) points.push_back(from + static_cast<double>(i) / count * (to - from));
}

std::string typeset_numbers(const std::string& text) {
    std::string result;
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789.e+-", from), text.size());
        const std::string word = text.substr(from, end - from);
        const std::size_t exponent = word.find('e');
        const bool is_number = (from == 0 || text[from - 1] == ' ') && word.find_first_of("0123456789") < exponent &&
                               exponent != std::string::npos &&
                               word.find_first_not_of("0123456789", exponent + 2) == std::string::npos &&
                               word.back() != 'e' && word.back() != '-' && word.back() != '+';
        result += (is_number ? typeset_number(word) : word) + text.substr(end, 1);
        from = end + 1;
    }
    return result;
}

std::string with_unit(double value, const std::string& unit, int figures) {
    const bool thousands = value >= 1e4 && value < 1e9;
    return figures_text(thousands ? value / 1000 : value, figures) + (thousands ? " k" : " ") + unit;
}

void add_hoop(Sketch& sketch, const Vec3& centre, const Vec3& axis, double radius, double width, const Rgba& color) {
    constexpr int pieces = 64;
    const Vec3 first = radius * perpendicular(axis);
    std::vector<Vec3> points;
    for (int i = 0; i <= pieces; ++i)
        points.push_back(centre + rotate(rotation_about(axis, 2 * pi * i / pieces), first));
    add_line(sketch, points, width, color);
}

}  // namespace freebody
