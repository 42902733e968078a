// The energy diagram: a band along one side of the scene, in which each point of the curve is in line with its place.
#include "instruments/energy_diagram.hpp"

#include <algorithm>
#include <cmath>

#include "instruments/marks.hpp"
#include "lab/assigning.hpp"
#include "lab/energy_curve.hpp"
#include "lab/figures.hpp"
#include "viewport/sight.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_surveyed = 100;  ///< bodies

/// As it is told; else the one that the body goes farthest along.
int axis_for(const Workspace& workspace, const EnergyDiagram& diagram, int body) {
    if (diagram.axis) return *diagram.axis;
    const std::vector<Extent>& travels = workspace.overview().travels;
    if (body >= std::ssize(travels) || travels[body].empty()) return 0;
    const Vec3 size = travels[body].high - travels[body].low;
    return size.y > size.x ? 1 : 0;
}

/// Gives a line the ends at which it leaves the scene's part of the picture.
void bound_by_view(const Easel& easel, bool upright, Course& course) {
    if (course.way == Vec3{}) return;
    const Rectangle& area = easel.sketch.area;
    const Vec3 place = course.pose_at(0).position;
    const double pixel = pixel_at(easel.sketch.frame.camera, place);
    const auto here = easel.seen(place);
    const auto there = easel.seen(place + pixel * course.way);
    const double pace = !here || !there ? 0 : upright ? there->y - here->y : there->x - here->x;
    course.from = course.to = 0;
    if (std::abs(pace) < 0.05) return;
    const double start = upright ? here->y : here->x;
    course.from = -start / pace * pixel;
    course.to = ((upright ? area.height : area.width) - start) / pace * pixel;
}

class Band {
public:
    Band(const Easel& easel, const Rectangle& box, bool upright, const EnergyCurve& curve)
        : easel_(easel),
          theme_(easel.sketch.theme),
          overlay_(easel.sketch.frame.overlay),
          fine_(easel.sketch.frame.scale),
          box_(box),
          plot_(grown(box, -8 * fine_)),
          upright_(upright),
          curve_(curve),
          potential_(in_theme(theme_, 0x0072b2)),
          kinetic_(in_theme(theme_, 0x009e73)) {
        plot_.corner.y += 18 * fine_;
        plot_.height -= 18 * fine_;
    }

    void draw(const std::string& name) {
        overlay_.emplace_back(rounded_patch(grown(box_, fine_), 9 * fine_, with_opacity(theme_.ink, 0.16F)));
        overlay_.emplace_back(rounded_patch(box_, 8 * fine_, theme_.paper));
        draw_curve();
        const auto [from, to] = level_line(curve_.total);
        add_dashes(overlay_, from, to, 1.5 * fine_, theme_.ink);
        draw_body();
        draw_heading(name);
        for (const EnergyPoint& point : curve_.turning_points) mark(point, "turns", false, theme_.ink, -1);
        for (const auto& [point, stable] : curve_.equilibria)
            mark(point, stable ? "stable" : "unstable", stable, potential_, stable ? 1 : -1);
    }

private:
    /// Of the band's depth, from 0 at the lowest energy that it shows to 1 at the highest.
    double share_of(double energy) const { return (energy - curve_.low) / (curve_.high - curve_.low); }

    Point at(const Point& seen, double energy) const {
        const double share = std::clamp(share_of(energy), 0.0, 1.0);
        return upright_ ? Point{plot_.corner.x + share * plot_.width, seen.y}
                        : Point{seen.x, plot_.corner.y + (1 - share) * plot_.height};
    }

    std::optional<Point> spot_of(const EnergyPoint& point) const {
        const std::optional<Point> seen = easel_.seen(point.place);
        if (!seen || !std::isfinite(point.energy)) return std::nullopt;
        const Point spot = at(*seen, point.energy);
        return length(nearest_in(plot_, spot) - spot) < 0.01 ? std::optional(spot) : std::nullopt;
    }

    std::array<Point, 2> level_line(double energy) const {
        return {at(plot_.corner, energy), at(plot_.corner + Point{plot_.width, plot_.height}, energy)};
    }

    bool shows(double energy) const { return share_of(energy) >= 0 && share_of(energy) <= 1; }

    /// A piece that leaves the range of energies is cut where it does so.
    void draw_curve() {
        if (shows(0)) add_path(overlay_, level_line(0), fine_, mix(theme_.paper, theme_.ink, 0.2F));
        for (std::size_t i = 1; i < curve_.points.size(); ++i) {
            EnergyPoint inner = curve_.points[i - 1];
            EnergyPoint outer = curve_.points[i];
            if (!shows(inner.energy)) std::swap(inner, outer);
            if (!shows(inner.energy)) continue;
            const double edge = std::clamp(outer.energy, curve_.low, curve_.high);
            if (edge != outer.energy)
                outer = {
                    inner.place + (edge - inner.energy) / (outer.energy - inner.energy) * (outer.place - inner.place),
                    edge};
            const auto from = spot_of(inner);
            const auto to = spot_of(outer);
            if (from && to) add_path(overlay_, std::array{*from, *to}, 2.2 * fine_, potential_);
        }
    }

    void draw_body() {
        const auto seen = easel_.seen(curve_.present.place);
        const auto spot = spot_of(curve_.present);
        if (!seen || !spot) return;
        const Point top = at(*seen, curve_.total);
        add_dashes(overlay_, *seen, upright_ ? *spot : top, fine_, theme_.soft_ink);
        add_path(overlay_, std::array{*spot, top}, 4 * fine_, kinetic_);
        overlay_.emplace_back(disc_patch(*spot, 4.5 * fine_, theme_.ink));
    }

    std::string joules(double energy) const {
        return easel_.text(std::abs(energy) < 1e-9 * (curve_.high - curve_.low) ? 0 : energy, "J");
    }

    void draw_heading(const std::string& name) {
        Point next = box_.corner + fine_ * Point{card_margin, 17};
        const auto write = [&](const std::string& text, const Rgba& color) {
            const double width = fine_ * card_text_width(text);
            if (next.x + width > box_.corner.x + box_.width - 4 * fine_)
                next = {box_.corner.x + fine_ * card_margin, next.y + 16 * fine_};
            write_at(text, next, color);
            next.x += width + 12 * fine_;
        };
        write("Energy of " + name, theme_.ink);
        write("U " + joules(curve_.present.energy), potential_);
        write("K " + joules(curve_.total - curve_.present.energy), kinetic_);
        write("total " + joules(curve_.total), theme_.ink);
        if (easel_.sketch.setup.model->world.gravity != Vec3{}) write("height from y = 0", theme_.soft_ink);
    }

    Rectangle room_for(const std::string& text, const Point& start) const {
        return {start - fine_ * Point{2, 12}, fine_ * (card_text_width(text) + 4), 15 * fine_};
    }

    void write_at(const std::string& text, const Point& start, const Rgba& color) {
        taken_.push_back(room_for(text, start));
        overlay_.emplace_back(rounded_patch(taken_.back(), 3 * fine_, theme_.paper));
        overlay_.emplace_back(Caption{text, start, card_text * fine_, color});
    }

    /// Its words go below it by choice if `side` is 1, or above if it is −1. They are left out if there is no room.
    void mark(const EnergyPoint& point, const std::string& word, bool filled, const Rgba& color, double side) {
        const std::optional<Point> spot = shows(point.energy) ? spot_of(point) : std::nullopt;
        if (!spot) return;
        overlay_.emplace_back(disc_patch(*spot, 4 * fine_, color));
        if (!filled) overlay_.emplace_back(disc_patch(*spot, 2.4 * fine_, theme_.paper));
        const double along = upright_ ? point.place.y : point.place.x;
        const bool at_zero = std::abs(along) < 1e-3 * pixel_at(easel_.sketch.frame.camera, point.place);
        const std::string text = word + " at " + easel_.text(at_zero ? 0 : along, "m");
        for (const double way : {side, -side}) {
            Point start = *spot + fine_ * Point{-card_text_width(text) / 2, way > 0 ? 19.0 : -9.0};
            start.x = std::max(plot_.corner.x,
                               std::min(start.x, plot_.corner.x + plot_.width - fine_ * card_text_width(text)));
            if (start.y < box_.corner.y + box_.height - 3 * fine_ && !overlaps_any(room_for(text, start), taken_))
                return write_at(text, start, color);
        }
    }

    const Easel& easel_;
    const Theme& theme_;
    Overlay& overlay_;
    double fine_;  ///< pixels in a fine line
    Rectangle box_;
    Rectangle plot_;
    bool upright_;
    const EnergyCurve& curve_;
    Rgba potential_;
    Rgba kinetic_;
    std::vector<Rectangle> taken_;
};

}  // namespace

std::optional<int> probe_for(const Workspace& workspace, const std::optional<int>& named) {
    const std::vector<Body>& bodies = workspace.setup().model->bodies;
    if (bodies.size() > max_surveyed || !hidden_from_instrument(workspace.setup(), "field").empty())
        return std::nullopt;
    for (int i = 0; i < std::ssize(bodies); ++i) {
        if (bodies[i].active && named.value_or(i) == i) return i;
    }
    return std::nullopt;
}

bool stands_upright(const Workspace& workspace, const EnergyDiagram& diagram) {
    const std::optional<int> body = probe_for(workspace, diagram.body);
    return body && axis_for(workspace, diagram, *body) == 1;
}

void draw(const Easel& easel, const EnergyDiagram& diagram) {
    Sketch& sketch = easel.sketch;
    const Model& model = *sketch.setup.model;
    const Rectangle box = card_area_of(easel.workspace).band;
    const std::optional<int> body = probe_for(easel.workspace, diagram.body);
    if (!body || box.width == 0 || !has_parts(model, sketch.now)) return;
    const bool upright = stands_upright(easel.workspace, diagram);
    const std::string& name = sketch.setup.names.bodies[*body];
    std::optional<Course> course = course_of(sketch.setup, sketch.now, *body, upright ? Vec3{0, 1, 0} : Vec3{1, 0, 0});
    if (!course) {
        Card card = blank_card(sketch.theme, {box.width / sketch.frame.scale, 2 * card_heading});
        add_title(card, sketch.theme, {name + " has no curve of its own"}, "");
        add_fitted(card.overlay, "It is tied to a moving body", {card_margin, card_heading + baseline_in(card_row)},
                   card.size.x - 2 * card_margin, sketch.theme.soft_ink);
        return append(sketch.frame.overlay, card.overlay, box.corner, sketch.frame.scale);
    }
    bound_by_view(easel, upright, *course);
    const EnergyCurve curve = energy_curve(model, sketch.now, *body, *course);
    if (std::isfinite(curve.high - curve.low)) Band(easel, box, upright, curve).draw(name);
}

}  // namespace freebody
