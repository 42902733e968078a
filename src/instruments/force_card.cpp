// The clean free-body diagram: each body as a dot, or in outline if torques matter, above a table of its forces.
#include <algorithm>
#include <cmath>

#include "instruments/force_arrows.hpp"
#include "instruments/force_view.hpp"
#include "lab/figures.hpp"
#include "render/font.hpp"

namespace freebody {
namespace {

constexpr double column_width = 47;
constexpr double diagram_height = 134;
constexpr double arrow_reach = 52;  ///< of the longest
constexpr double arrow_width = 3.2;
constexpr double symbol_size = 15;
constexpr double net_room = 44;  ///< beside the body

std::string axis_name(const ForceView& view, std::size_t axis) {
    return std::string(axis == 0 ? "x" : "y") + (view.tilted ? "′" : "");
}

/// One body's, in a slot of the card.
class Diagram {
public:
    Diagram(const Sketch& sketch, const ForceView& view, bool with_net, const Rectangle& slot)
        : theme_(sketch.theme),
          view_(view),
          centre_(sketch.now.bodies[view.body].pose.position),
          with_net_(with_net && !view.hidden),
          room_{(slot.width - (with_net_ ? net_room : 0)) / 2, slot.height / 2},
          origin_(slot.corner + room_),
          obstacles_{slot} {
        if (view.pivot && !view.hidden)
            trace_outline(sketch.setup.model->bodies[view.body].shape, sketch.now.bodies[view.body].pose, *view.pivot);
    }

    /// The most pixels to a newton with which its arrows stay in its slot.
    double largest_scale() const {
        const Point room = room_ - Point{10, 8};
        double scale = view_.usual > 0 ? arrow_reach / view_.usual : forever;
        for (const ShownForce& shown : view_.forces) {
            const Point from = shown.is_net ? Point{} : place_of(shown.point) - origin_;
            const Point along = flat(shown.force);
            if (length(along) > 0) scale = std::min(scale, arrow_reach / length(along));
            if (along.x != 0)
                scale =
                    std::min(scale, std::max(12.0, room.x - from.x * std::copysign(1, along.x)) / std::abs(along.x));
            if (along.y != 0)
                scale =
                    std::min(scale, std::max(12.0, room.y - from.y * std::copysign(1, along.y)) / std::abs(along.y));
        }
        return scale;
    }

    void draw(Card& card, double per_newton) {
        Overlay& overlay = card.overlay;
        if (outline_.size() > 2) overlay.emplace_back(Patch{outline_, mix(theme_.paper, theme_.ink, 0.2F)});
        if (view_.axes) draw_axes(overlay, *view_.axes);
        const double per_guess = view_.forces.empty() || view_.usual == 0 ? arrow_reach : per_newton * view_.usual;
        for (const Vec3& guess : view_.guesses)
            add_guess(overlay, {origin_, origin_ + per_guess * flat(guess)}, arrow_width, theme_);
        draw_arrows(overlay, per_newton);
        if (view_.pivot && !view_.hidden) {
            add_pivot(overlay, place_of(*view_.pivot), 1, theme_);
        } else {
            overlay.emplace_back(disc_patch(origin_, view_.hidden ? 7 : 4, theme_.ink));
        }
        draw_symbols(overlay);
        if (view_.hidden) card.pads.push_back({origin_, view_.body, view_.right, view_.up, arrow_reach});
    }

private:
    Point flat(const Vec3& vector) const { return {dot(vector, view_.right), -dot(vector, view_.up)}; }
    Point place_of(const Vec3& point) const { return origin_ + per_metre_ * flat(point - centre_); }

    void trace_outline(const Shape& shape, const Pose& pose, const Vec3& pivot) {
        constexpr int ways = 48;
        std::vector<Vec3> rim;
        for (int i = 0; i < ways; ++i) {
            const double angle = 2 * pi * (i + 0.5) / ways;
            const Vec3 out = std::cos(angle) * view_.right + std::sin(angle) * view_.up;
            const Vec3 point = to_world(pose, farthest_point(shape, rotate(inverse(pose.rotation), out)));
            const auto is_there = [&](const Vec3& other) {
                return length(flat(point - other)) <= 1e-6 * bounding_radius(shape);
            };
            if (std::none_of(rim.begin(), rim.end(), is_there)) rim.push_back(point);
        }
        Point half;
        const auto take_in = [&](const Vec3& point) {
            const Point at = flat(point - centre_);
            half = {std::max(half.x, std::abs(at.x)), std::max(half.y, std::abs(at.y))};
        };
        std::for_each(rim.begin(), rim.end(), take_in);
        take_in(pivot);
        if (!(length(half) > 0)) return;
        per_metre_ = 1 / std::max(half.x / (0.65 * room_.x), half.y / (0.55 * room_.y));
        for (const Vec3& point : rim) outline_.push_back(place_of(point));
    }

    void draw_axes(Overlay& overlay, const std::array<Vec3, 2>& axes) {
        for (std::size_t i = 0; i < axes.size(); ++i) {
            const Point out = (arrow_reach + 4) * flat(axes.at(i));
            add_path(overlay, std::array{origin_ - out, origin_ + out}, 1, mix(theme_.paper, theme_.ink, 0.28F));
            labels_.push_back({origin_ + out, out, "", "", theme_.soft_ink, {axis_name(view_, i), ""}});
        }
    }

    void draw_components(Overlay& overlay, const ShownForce& shown, double per_newton) {
        const Point from = place_of(shown.point);
        for (const Vec3& part : components_of(view_, shown)) {
            add_light_arrow(overlay, {from, from + per_newton * flat(part)}, 1.5, shown.color);
            add_line_points(obstacles_.lines, from, from + per_newton * flat(part), 5);
        }
    }

    void draw_arrows(Overlay& overlay, double per_newton) {
        std::vector<FlatArrow> drawn;
        std::ptrdiff_t place = 0;
        for (const ShownForce& shown : view_.forces) {
            if (shown.force == Vec3{} || (shown.is_net && !with_net_)) continue;
            const Point along = per_newton * flat(shown.force);
            // The net force is not one more force on the body, so it stands apart.
            const Point from = shown.is_net ? origin_ + Point{room_.x + 12, 0} - 0.5 * along : place_of(shown.point);
            draw_components(overlay, shown, per_newton);
            const FlatArrow arrow = set_apart({from, from + along}, 2.4 * arrow_width, drawn);
            add_arrow(overlay, arrow.from, arrow.to, {shown.color, theme_.paper, arrow_width});
            add_line_points(obstacles_.lines, arrow.from, arrow.to, 5);
            labels_.insert(labels_.begin() + place++, {arrow.to, along, "", "", shown.color, shown.symbol});
        }
    }

    void draw_symbols(Overlay& overlay) {
        for (const Label& label : labels_) {
            const Point size{width_of(label.symbol, symbol_size) + 2, symbol_size + 1};
            const auto box = place_near(label.at, label.away, size, 4, 3, obstacles_);
            if (!box) continue;
            obstacles_.taken.push_back(*box);
            add_symbol(overlay, label.symbol, box->corner + Point{1, 0.8 * symbol_size}, symbol_size, label.color);
        }
    }

    const Theme& theme_;
    const ForceView& view_;
    Vec3 centre_;
    bool with_net_;
    Point room_;  ///< from the body to the edges
    Point origin_;
    double per_metre_ = 0;  ///< zero while the body is a dot
    std::vector<Point> outline_;
    Obstacles obstacles_;
    std::vector<Label> labels_;
};

class ForceTable {
public:
    ForceTable(const Sketch& sketch, const ForceDiagram& diagram, double width)
        : sketch_(sketch), theme_(sketch.theme), diagram_(diagram), right_(width - card_margin) {}

    void add_invitation() {
        add_words("Drag from the dot to draw each", card_margin, right_, theme_.soft_ink);
        add_words("force that you expect. Then play.", card_margin, right_, theme_.soft_ink);
    }

    /// It takes the same room however many forces act just now, so that nothing below it jumps.
    void add_body(const ForceView& view, bool named) {
        const std::string& name = sketch_.setup.names.bodies[view.body];
        if (has_columns() || named) {
            std::vector<std::string> headings(has_columns() ? 1 : 0, "F (N)");
            for (std::size_t i = 0; view.axes && i < 2; ++i) headings.push_back(axis_name(view, i) + " (N)");
            if (diagram_.torques) headings.emplace_back("τ (N·m)");
            add_words(named ? "on " + name : "", card_margin, add_cells(headings, theme_.soft_ink), theme_.soft_ink);
        }
        const double end = baseline_ + card_row * static_cast<double>(std::max<std::size_t>(view.rows, 1) *
                                                                      (diagram_.partners ? 2 : 1));
        for (const ShownForce& shown : view.forces) add_row(view, shown, name);
        if (view.forces.empty())
            add_words(sketch_.setup.assignment ? "None is shown" : "None", card_margin, right_, theme_.soft_ink);
        baseline_ = end;
    }

    double bottom() const { return baseline_ - 7; }
    const Overlay& overlay() const { return overlay_; }

private:
    bool has_columns() const { return diagram_.components || diagram_.torques; }

    /// Against the right edge. Gives where they begin.
    double add_cells(const std::vector<std::string>& cells, const Rgba& color) {
        double right = right_;
        double left = right;
        for (std::size_t i = cells.size(); i-- > 0; right -= column_width) {
            const double width = lay_out(cells[i], card_text).width;
            const double fit = has_columns() ? std::min(1.0, (column_width - 6) / width) : 1;
            add_right_aligned(overlay_, cells[i], {right, baseline_}, fit * card_text, color);
            left = right - fit * width;
        }
        return left;
    }

    void add_words(const std::string& words, double left, double right, const Rgba& color) {
        add_fitted(overlay_, words, {left, baseline_}, right - left, color);
        baseline_ += card_row;
    }

    void add_row(const ForceView& view, const ShownForce& shown, const std::string& name) {
        const int figures = sketch_.setup.view.figures;
        std::vector<std::string> cells{reading_text(length(shown.force), has_columns() ? "" : "N", figures)};
        for (std::size_t i = 0; view.axes && i < 2; ++i)
            cells.push_back(figures_text(cleaned(dot(shown.force, view.axes->at(i)), 10 * view.usual), figures));
        if (diagram_.torques) cells.push_back(shown.torque ? figures_text(*shown.torque, figures) : "");
        const double indent = card_margin + 25;
        add_symbol(overlay_, shown.symbol, {card_margin, baseline_}, card_text, shown.color);
        add_words(shown.words, indent, add_cells(cells, theme_.ink) - 5, theme_.ink);
        if (shown.partner)
            add_words("partner: on " + shown.partner->on + ", from " + name, indent, right_, theme_.soft_ink);
    }

    const Sketch& sketch_;
    const Theme& theme_;
    const ForceDiagram& diagram_;
    double right_;
    double baseline_ = card_heading + diagram_height + 12;
    Overlay overlay_;
};

}  // namespace

double card_width_of(const ForceDiagram& diagram, std::size_t bodies) {
    const int columns = (diagram.components ? 2 : 0) + (diagram.torques ? 1 : 0);
    const double for_table = card_width + (columns > 0 ? columns * column_width - 24 : 0);
    return std::max(for_table, bodies > 1 ? 2 * (134 + (diagram.net ? net_room / 2 : 0)) : 0);
}

Card force_card(const Sketch& sketch, const ForceDiagram& diagram, std::span<const ForceView> views) {
    const double width = card_width_of(diagram, views.size());
    const double slot = width / static_cast<double>(views.size());
    ForceTable table(sketch, diagram, width);
    std::vector<Diagram> diagrams;
    double per_newton = forever;
    bool guessed = false;
    for (const ForceView& view : views) {
        if (!view.hidden) table.add_body(view, views.size() > 1);
        const Point corner{2 + slot * static_cast<double>(diagrams.size()), card_heading - 3};
        diagrams.emplace_back(sketch, view, diagram.net, Rectangle{corner, slot - 4, diagram_height});
        per_newton = std::min(per_newton, diagrams.back().largest_scale());
        guessed = guessed || !view.guesses.empty();
    }
    if (views.front().hidden) table.add_invitation();

    Card card = blank_card(sketch.theme, {width, table.bottom()});
    for (std::size_t i = 0; i < views.size(); ++i) {
        add_title(card, sketch.theme, "Forces on " + sketch.setup.names.bodies[views[i].body],
                  guessed && views.size() == 1 ? "yours in yellow" : "", slot * static_cast<double>(i), slot);
        diagrams[i].draw(card, per_newton);
    }
    card.overlay.insert(card.overlay.end(), table.overlay().begin(), table.overlay().end());
    return card;
}

}  // namespace freebody
