// Instruments that stand in the scene and read what is there: the ruler, the protractor, the photogate and the probe.
#include <algorithm>
#include <cmath>

#include "instruments/marks.hpp"
#include "lab/sensing.hpp"
#include "physics/liquids.hpp"
#include "viewport/sight.hpp"
#include "workspace/round_numbers.hpp"

namespace freebody {
namespace {

Rgba gauge_color(const Theme& theme) { return in_theme(theme, 0x5b45b8); }

/// Rimmed, so that it shows on any body.
void add_rule(const Easel& easel, const Point& from, const Point& to, double width) {
    Sketch& sketch = easel.sketch;
    const double scale = sketch.frame.scale;
    add_path(sketch.frame.overlay, std::array{from, to}, (width + 1.6) * scale, sketch.theme.card);
    add_path(sketch.frame.overlay, std::array{from, to}, width * scale, gauge_color(sketch.theme));
    add_line_points(sketch.arrow_points, from, to, 10 * scale);
}

void add_grip(const Easel& easel, const Point& at, const Vec3& point, const std::string& key, std::optional<int> end) {
    Frame& frame = easel.sketch.frame;
    frame.overlay.emplace_back(disc_patch(at, 5 * frame.scale, gauge_color(easel.sketch.theme)));
    frame.overlay.emplace_back(disc_patch(at, 2.8 * frame.scale, easel.sketch.theme.paper));
    easel.sketch.arrow_points.push_back(at);
    easel.marks.grips.push_back({at, easel.index, key, end, point});
}

void add_ticks(const Easel& easel, const Vec3& from, const Vec3& to, const Point& side, double pixels) {
    Sketch& sketch = easel.sketch;
    const double scale = sketch.frame.scale;
    const double metres = length(to - from);
    const double step = round_step(metres * std::max(22 * scale / pixels, 1.0 / 80));
    for (int i = 1; i * step < metres; ++i) {
        const auto at = easel.seen(from + i * step / metres * (to - from));
        if (!at) continue;
        add_path(sketch.frame.overlay, std::array{*at, *at + (i % 5 == 0 ? 9 : 5) * scale * side}, 1.3 * scale,
                 gauge_color(sketch.theme));
    }
}

}  // namespace

void draw(const Easel& easel, const Ruler& ruler) {
    const Sketch& sketch = easel.sketch;
    const Vec3 from = point_of(ruler.ends[0], sketch.now);
    const Vec3 to = point_of(ruler.ends[1], sketch.now);
    const auto a = easel.seen(from);
    const auto b = easel.seen(to);
    if (!a || !b) return;
    const double pixels = length(*b - *a);
    Point side{0, -1};
    if (pixels > 1) {
        side = (b->x < a->x ? -1 : 1) / pixels * Point{b->y - a->y, a->x - b->x};
        add_rule(easel, *a, *b, 2.2);
        add_ticks(easel, from, to, -1 * side, pixels);
    }
    add_grip(easel, *a, from, "ends", 0);
    add_grip(easel, *b, to, "ends", 1);
    const Vec3 span = length(to - from) > 1e-9 * sketch.overview.extent.size() ? to - from : Vec3{};
    const bool slanted = std::min(std::abs(span.x), std::abs(span.y)) > 0.01 * length(span);
    const std::string parts = "Δx " + easel.text(span.x, "m") + ",  Δy " + easel.text(span.y, "m");
    easel.sketch.labels.push_back(
        {0.5 * (*a + *b), side, slanted ? parts : "", easel.text(length(span), "m"), gauge_color(sketch.theme)});
}

void draw(const Easel& easel, const Protractor& protractor) {
    Sketch& sketch = easel.sketch;
    const Vec3 corner = point_of(protractor.at, sketch.now);
    const std::array ends{point_of(protractor.ends[0], sketch.now), point_of(protractor.ends[1], sketch.now)};
    const auto at = easel.seen(corner);
    const std::array tips{easel.seen(ends[0]), easel.seen(ends[1])};
    if (!at || !tips[0] || !tips[1]) return;
    const Vec3 first = unit(ends[0] - corner);
    const Vec3 second = unit(ends[1] - corner);
    const double angle = std::atan2(length(cross(first, second)), dot(first, second));
    const Vec3 onward = unit(across(second, first), unit(cross({0, 0, 1}, first)));
    const double radius = std::min(64 * sketch.frame.scale * pixel_at(sketch.frame.camera, corner),
                                   0.8 * std::max(length(ends[0] - corner), length(ends[1] - corner)));
    constexpr int pieces = 24;
    std::vector<Point> arc;
    for (int i = 0; i <= pieces; ++i) {
        const double turned = angle * i / pieces;
        arc.push_back(
            easel.seen(corner + radius * (std::cos(turned) * first + std::sin(turned) * onward)).value_or(*at));
    }
    const Rgba color = gauge_color(sketch.theme);
    Patch sector{arc, with_opacity(color, 0.18F)};
    sector.outline.push_back(*at);
    if (length(arc.front() - arc.back()) > 1) sketch.frame.overlay.emplace_back(std::move(sector));
    sketch.arrow_points.insert(sketch.arrow_points.end(), arc.begin(), arc.end());
    add_path(sketch.frame.overlay, arc, 2 * sketch.frame.scale, color);
    for (int end = 0; end < 2; ++end) {
        const Point tip = tips.at(end).value_or(*at);
        add_dashes(sketch.frame.overlay, *at, tip, 1.4 * sketch.frame.scale, color);
        add_line_points(sketch.arrow_points, *at, tip, 10 * sketch.frame.scale);
        add_grip(easel, tip, ends.at(end), "ends", end);
    }
    add_grip(easel, *at, corner, "at", std::nullopt);
    const bool has_arms = first != Vec3{} && second != Vec3{};
    easel.sketch.labels.push_back({arc[pieces / 2], arc[pieces / 2] - *at, "",
                                   has_arms ? easel.text(angle > 1e-7 ? angle * 180 / pi : 0, "°") : "–", color});
}

void draw(const Easel& easel, const Photogate& gate) {
    Sketch& sketch = easel.sketch;
    const auto at = easel.seen(gate.position);
    if (!at) return;
    const Passage* latest = nullptr;
    if (const Record* record = easel.record()) {
        for (const Passage& passage : record->passages) {
            if (passage.enters <= sketch.now.time) latest = &passage;
        }
    }
    const bool blocked = latest != nullptr && latest->leaves.value_or(infinity) > sketch.now.time;

    // An arch that the bodies can pass under, with the beam between its feet.
    double half = 3 * fitting_size(sketch, gate.position);
    for (const Body& body : sketch.setup.model->bodies) {
        if (body.active) half = std::max(half, 1.3 * std::min(bounding_radius(body.shape), min_dimension(body.shape)));
    }
    const double thickness = 0.55 * fitting_size(sketch, gate.position);
    const Vec3 along = half * gate.direction;
    const Vec3 rise = half * unit(across({0, 1, 0}, gate.direction), {0, 0, -1});
    const Vec3& middle = gate.position;
    const Rgba color = gauge_color(sketch.theme);
    for (const Vec3& foot : {middle - along, middle + along}) add_bar(sketch, foot, foot + rise, thickness, color);
    add_bar(sketch, middle - along + rise, middle + along + rise, thickness, color);
    add_line(sketch, std::array{middle - along, middle + along}, 2, sketch.theme.bad);
    add_grip(easel, *at, middle, "position", std::nullopt);
    if (blocked) sketch.frame.overlay.emplace_back(disc_patch(*at, 3.4 * sketch.frame.scale, sketch.theme.bad));

    Label label{easel.seen(middle + rise).value_or(*at), {0, -1}, "photogate", "", color};
    if (latest != nullptr) {
        label.words = sketch.setup.names.bodies[latest->body] + " at " + easel.text(latest->enters, "s");
        label.value = blocked
                          ? "blocked"
                          : easel.text(gauge_gain(sketch.setup, easel.index, latest->enters) * latest->speed, "m/s");
    }
    easel.sketch.labels.push_back(label);
}

void draw(const Easel& easel, const PressureProbe& probe) {
    const Sketch& sketch = easel.sketch;
    const Vec3 point = point_of(probe.at, sketch.now);
    const auto at = easel.seen(point);
    if (!at) return;
    const Point head = *at + sketch.frame.scale * Point{20, -20};
    add_rule(easel, *at, head, 2.2);
    add_grip(easel, *at, point, "at", std::nullopt);
    const double pressure = gauge_gain(sketch.setup, easel.index, sketch.now.time) *
                            pressure_at(*sketch.setup.model, sketch.now, point).value_or(0);
    const std::string value =
        std::abs(pressure) >= 1000 ? easel.text(pressure / 1000, "kPa") : easel.text(pressure, "Pa");
    easel.sketch.labels.push_back({head, {1, -0.4}, "gauge pressure", value, gauge_color(sketch.theme)});
}

}  // namespace freebody
