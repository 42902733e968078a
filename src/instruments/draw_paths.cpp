// Where bodies have been: trails, strobe pictures, swept areas and the centre of mass, all in the frame that the scene
// is seen from.
#include <algorithm>
#include <cmath>
#include <utility>

#include "instruments/instruments.hpp"
#include "instruments/marks.hpp"
#include "lab/assigning.hpp"
#include "lab/figures.hpp"
#include "render/font.hpp"
#include "scene/assignment.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_ghosts = 600;

/// What is added to a recorded place to show it now.
Vec3 frame_origin(const Sketch& sketch) {
    const auto* frame = find_instrument<ReferenceFrame>(instruments_of(sketch.setup));
    return frame != nullptr ? sketch.now.bodies[frame->body].pose.position : Vec3{};
}

/// Up to `end`, where it is now, without the points that would not show.
std::vector<Vec3> path_of(const Sketch& sketch, const Record& record, std::size_t slot, const Vec3& end) {
    const Vec3 origin = frame_origin(sketch);
    std::vector<Vec3> path;
    for (const Exposure& exposure : record.exposures) {
        if (exposure.time > sketch.now.time) break;
        const Vec3 point = origin + exposure.poses[slot].position;
        const double moved = path.empty() ? infinity : pixels_across(sketch, point, length(point - path.back()));
        if (moved > 2.5 * sketch.frame.scale) path.push_back(point);
    }
    // A recording that has not got this far must not be joined up by a straight line.
    if (!record.exposures.empty() && record.exposures.back().time >= sketch.now.time) path.push_back(end);
    return path;
}

/// The draughtsman's sign: a disc in quarters.
void add_mass_sign(Overlay& overlay, const Point& at, double radius, const Theme& theme) {
    overlay.emplace_back(disc_patch(at, 1.2 * radius, theme.ink));
    overlay.emplace_back(disc_patch(at, radius, theme.paper));
    for (const double start : {0.0, pi}) {
        Patch quarter{{at}, theme.ink};
        for (int i = 0; i <= 5; ++i) {
            const double angle = start + pi / 10 * i;
            quarter.outline.push_back(at + 1.05 * radius * Point{std::cos(angle), std::sin(angle)});
        }
        overlay.emplace_back(std::move(quarter));
    }
}

std::vector<Solid> solids_of(const Sketch& sketch, int body) {
    std::vector<Solid> solids;
    for (const Drawn& drawn : sketch.drawn) {
        if (drawn.entity != EntityId{EntityType::body, body}) continue;
        for (std::size_t i = drawn.solids.first; i < drawn.solids.end; ++i) solids.push_back(sketch.frame.solids[i]);
    }
    return solids;
}

/// A pale copy of all that was drawn for the body.
void add_ghost(Sketch& sketch, const std::vector<Solid>& solids, int body, const Pose& pose) {
    const Pose& now = sketch.now.bodies[body].pose;
    const Pose shift = pose * Pose{rotate(inverse(now.rotation), -now.position), inverse(now.rotation)};
    for (Solid ghost : solids) {
        ghost.pose = shift * ghost.pose;
        ghost.color = with_opacity(ghost.color, 0.32F);
        if (ghost.second_color) ghost.second_color = with_opacity(*ghost.second_color, 0.32F);
        ghost.highlight = Highlight::none;
        sketch.frame.solids.push_back(std::move(ghost));
    }
}

}  // namespace

void draw(const Easel& easel, const Trail& /*unused*/) {
    Sketch& sketch = easel.sketch;
    const Record* record = easel.record();
    for (std::size_t slot = 0; record != nullptr && slot < record->bodies.size(); ++slot) {
        const int body = record->bodies[slot];
        add_line(sketch, path_of(sketch, *record, slot, sketch.now.bodies[body].pose.position), 2.6,
                 rgba_of(sketch.setup.looks[body].color));
    }
}

void draw(const Easel& easel, const Strobe& /*unused*/) {
    Sketch& sketch = easel.sketch;
    const Record* record = easel.record();
    if (record == nullptr) return;
    std::size_t ghosts = 0;
    bool labelled = false;
    for (std::size_t slot = 0; slot < record->bodies.size(); ++slot) {
        const int body = record->bodies[slot];
        const std::vector<Solid> solids = solids_of(sketch, body);
        const Rgba color = rgba_of(sketch.setup.looks[body].color);
        std::optional<Point> last = easel.seen(sketch.now.bodies[body].pose.position);
        for (std::size_t i = record->exposures.size(); i-- > 0;) {
            const Exposure& exposure = record->exposures[i];
            const Pose pose{frame_origin(sketch) + exposure.poses[slot].position, exposure.poses[slot].rotation};
            const auto at = easel.seen(pose.position);
            if (exposure.time > sketch.now.time || !at || (last && length(*at - *last) < 1)) continue;
            last = at;
            if (++ghosts <= max_ghosts) add_ghost(sketch, solids, body, pose);
            sketch.frame.overlay.emplace_back(
                disc_patch(*at, 2.6 * sketch.frame.scale, mix(color, sketch.theme.ink, 0.3F)));
            sketch.arrow_points.push_back(*at);
            if (i > 0 || std::exchange(labelled, true)) continue;
            const std::string words = "every " + typeset_number(format_rounded(record->interval)) + " s";
            sketch.labels.push_back({.at = *at, .away = {-1, -1}, .words = words, .minor = true});
        }
    }
}

/// Every other sector is shaded, and each that is whole gives its area.
void draw(const Easel& easel, const SweptArea& swept) {
    constexpr std::size_t max_sectors = 12;
    Sketch& sketch = easel.sketch;
    const Record* record = easel.record();
    const Vec3 centre = point_of(swept.about, sketch.now);
    const std::optional<Point> apex = easel.seen(centre);
    if (record == nullptr || record->areas.empty() || !apex ||
        !hidden_from_instrument(sketch.setup, "swept_area").empty())
        return;
    const auto last = static_cast<std::size_t>(
        std::min(static_cast<double>(record->areas.size() - 1), sketch.now.time / record->interval + 1e-9));
    const std::size_t sectors = last / exposures_a_sector + 1;
    const Rgba color = rgba_of(sketch.setup.looks[swept.body].color);
    const auto rim = [&](std::size_t i) { return easel.seen(centre + record->exposures[i].poses[0].position); };
    for (std::size_t sector = sectors - std::min(sectors, max_sectors); sector < sectors; ++sector) {
        const std::size_t first = sector * exposures_a_sector;
        const std::size_t end = std::min(last, first + exposures_a_sector);
        const Rgba shade = with_opacity(color, sector % 2 == 0 ? 0.34F : 0.12F);
        // A patch is a fan from its first corner, so a sector need not be convex.
        Patch fan{{*apex}, shade};
        for (std::size_t i = first; i <= end; ++i) {
            const std::optional<Point> at = rim(i);
            if (at && length(*at - fan.outline.back()) > 0.5) fan.outline.push_back(*at);
        }
        if (fan.outline.size() > 2) sketch.frame.overlay.emplace_back(std::move(fan));
        if (rim(first)) add_path(sketch.frame.overlay, std::array{*apex, *rim(first)}, sketch.frame.scale, color);
        const std::optional<Point> middle = rim((first + end) / 2);
        if (end - first < exposures_a_sector || !middle) continue;
        const std::string area =
            typeset_numbers(figures_text(record->areas[end] - record->areas[first], sketch.setup.view.figures));
        sketch.labels.push_back({.at = *middle,
                                 .away = 1 / std::max(length(*middle - *apex), 1.0) * (*middle - *apex),
                                 .words = area + " m²",
                                 .minor = true});
    }
}

void draw(const Easel& easel, const CentreOfMass& centre) {
    Sketch& sketch = easel.sketch;
    const Model& model = *sketch.setup.model;
    // Its place gives away the ratio of the masses.
    const auto visible = [&](int axis) { return may_see(sketch.setup, Reading{Quantity::centre_of_mass, -1, axis}); };
    const MassCentre now = centre_of(model, sketch.now, members_of(model, centre.bodies));
    if (now.mass == 0 || !(visible(0) || visible(1) || visible(2))) return;
    if (const Record* record = easel.record())
        add_line(sketch, path_of(sketch, *record, 0, now.position), 1.6, sketch.theme.soft_ink);
    const auto at = easel.seen(now.position);
    if (!at) return;
    const double radius = 7 * sketch.frame.scale;
    add_mass_sign(sketch.frame.overlay, *at, radius, sketch.theme);
    add_line_points(sketch.arrow_points, *at - Point{0, radius}, *at + Point{0, radius}, radius);
    sketch.labels.push_back({*at + Point{0, radius}, {0, 1}, "center of mass", "", sketch.theme.ink});
}

void draw(const Easel& easel, const ReferenceFrame& frame) {
    Sketch& sketch = easel.sketch;
    sketch.frame_velocity = sketch.now.bodies[frame.body].velocity;
    sketch.labels.push_back({sketch.area.corner + Point{sketch.area.width / 2, 0},
                             {0, 1},
                             "",
                             shortened("In the frame of " + sketch.setup.names.bodies[frame.body], 1, 18),
                             sketch.theme.accent});
}

}  // namespace freebody
