// The clean free-body diagram: each body as a dot, or in outline if torques matter, with a table of its forces.
#include <algorithm>
#include <cmath>
#include <memory>

#include "instruments/force_arrows.hpp"
#include "instruments/force_table.hpp"
#include "viewport/label_space.hpp"

namespace freebody {
namespace {

// In fine lines.
constexpr double usual_diagram = 150;  ///< its height
constexpr double smallest_diagram = 62;
constexpr double arrow_width = 3.2;

/// One body's, in a slot of the card.
class Diagram {
public:
    Diagram(const Sketch& sketch, const ForceView& view, bool with_net, const Rectangle& slot)
        : theme_(sketch.theme),
          view_(view),
          centre_(sketch.now.bodies[view.body].pose.position),
          with_net_(with_net && !view.hidden),
          room_{(slot.width - (with_net_ ? std::min(44.0, 0.26 * slot.width) : 0)) / 2, slot.height / 2},
          reach_(std::max(room_.y - 15, 0.6 * room_.y)),
          origin_(slot.corner + room_),
          space_{Occupancy(slot, 2)} {
        if (view.pivot && !view.hidden)
            trace_outline(sketch.setup.model->bodies[view.body].shape, sketch.now.bodies[view.body].pose, *view.pivot);
    }

    /// The most pixels to a newton with which its arrows stay in its slot.
    double largest_scale() const {
        const Point room = room_ - Point{10, 8};
        double scale = view_.usual > 0 ? reach_ / view_.usual : infinity;
        for (const ShownForce& shown : view_.forces) {
            const Point from = shown.is_net ? Point{} : place_of(shown.point) - origin_;
            const Point along = flat(shown.force);
            if (length(along) > 0) scale = std::min(scale, reach_ / length(along));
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
        const double per_guess =
            view_.forces.empty() || view_.usual == 0 ? std::min(reach_, room_.x) : per_newton * view_.usual;
        for (const Vec3& guess : view_.guesses)
            add_guess(overlay, {origin_, origin_ + per_guess * flat(guess)}, arrow_width, theme_);
        draw_arrows(overlay, per_newton);
        if (view_.pivot && !view_.hidden) {
            add_pivot(overlay, place_of(*view_.pivot), 1, theme_);
        } else {
            overlay.emplace_back(disc_patch(origin_, view_.hidden ? 7 : 4, theme_.ink));
        }
        draw_symbols(overlay);
        if (view_.hidden) card.pads.push_back({origin_, view_.body, view_.right, view_.up, std::min(reach_, room_.x)});
    }

private:
    Point flat(const Vec3& vector) const { return {dot(vector, view_.right), -dot(vector, view_.up)}; }
    Point place_of(const Vec3& point) const { return origin_ + per_metre_ * flat(point - centre_); }

    /// Its tail, at the right of the slot.
    Point net_place(const Point& along) const {
        const Rectangle& slot = space_.occupancy.bounds();
        const Point middle{slot.corner.x + slot.width - std::max(12.0, std::abs(along.x) / 2 + 4),
                           origin_.y + (std::abs(along.x) > std::abs(along.y) ? 0.6 * room_.y : 0)};
        return middle - 0.5 * along;
    }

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
            const Point out = std::min(reach_ + 4, room_.x) * flat(axes.at(i));
            add_path(overlay, std::array{origin_ - out, origin_ + out}, 1, mix(theme_.paper, theme_.ink, 0.28F));
            labels_.push_back({origin_ + out, out, "", "", theme_.soft_ink, {axis_name(view_, i), ""}});
        }
    }

    void draw_components(Overlay& overlay, const ShownForce& shown, double per_newton) {
        const Point from = place_of(shown.point);
        for (const Vec3& part : components_of(view_, shown)) {
            add_light_arrow(overlay, {from, from + per_newton * flat(part)}, 1.5, shown.color);
            space_.occupancy.add(std::array{from, from + per_newton * flat(part)}, Weight::wire);
        }
    }

    void draw_arrows(Overlay& overlay, double per_newton) {
        std::vector<FlatArrow> drawn;
        std::ptrdiff_t place = 0;
        for (const ShownForce& shown : view_.forces) {
            if (shown.force == Vec3{} || (shown.is_net && !with_net_)) continue;
            const Point to_scale = per_newton * flat(shown.force);
            if (!(length(to_scale) > 0)) continue;
            const double enlargement = std::max(1.0, shortest_force_arrow / length(to_scale));
            const Point along = enlargement * to_scale;
            // The net force is not one more force on the body, so it stands apart.
            const Point from = shown.is_net ? net_place(along) : place_of(shown.point);
            draw_components(overlay, shown, per_newton);
            const FlatArrow arrow = set_apart({from, from + along}, 2.4 * arrow_width, drawn);
            (enlargement > 1 ? add_hollow_arrow : add_arrow)(overlay, arrow.from, arrow.to,
                                                             {shown.color, theme_.paper, arrow_width});
            space_.occupancy.add(std::array{arrow.from, arrow.to}, Weight::arrow);
            space_.occupancy.add(grown({arrow.from}, 3), Weight::arrow);
            labels_.insert(labels_.begin() + place++, {arrow.to, along, "", "", shown.color, shown.symbol});
        }
    }

    void draw_symbols(Overlay& overlay) {
        space_.occupancy.sum_up();
        for (const Label& label : labels_) {
            const Point size{width_of(label.symbol, 1) + 1, symbol_text + 1};
            const auto place = best_place(space_, {label.at, label.away}, size, 20);
            if (!place) continue;
            space_.taken.push_back(place->box);
            add_symbol(overlay, label.symbol, place->box.corner + Point{0.5, 0.77 * symbol_text}, 1, label.color);
        }
    }

    const Theme& theme_;
    const ForceView& view_;
    Vec3 centre_;
    bool with_net_;
    Point room_;    ///< from the body to the edges
    double reach_;  ///< of the longest arrow
    Point origin_;
    double per_metre_ = 0;  ///< zero while the body is a dot
    std::vector<Point> outline_;
    LabelSpace space_;
    std::vector<Label> labels_;
};

struct ForceCardLayout {
    Rectangle diagram;
    Rectangle table;
    double height = 0;
};

/// The table is under the diagram, unless the diagram would be larger beside it.
ForceCardLayout layout_in(const Point& room, std::size_t all_rows, std::size_t needed_rows, double table_width) {
    const double height = room.y - card_heading - card_foot;
    const double beside = std::min(std::max(room.x - table_width - card_margin, 0.36 * room.x + 20), usual_diagram);
    const auto rows =
        static_cast<double>(height - tightest_row * static_cast<double>(all_rows) >= 100 ? all_rows : needed_rows);
    const double table = rows * std::clamp((height - 110) / rows, tightest_row, card_row);
    // Beside a table that has all the width it wants, any gain is worth having.
    const double enough = beside + table_width + card_margin <= room.x + 1 ? usual_diagram - 20 : 100;
    if (room.x >= 170 && height - table < std::min({beside, height, enough})) {
        const double used = std::min(height, std::max(usual_diagram, card_row * static_cast<double>(all_rows)));
        return {{{2, card_heading - 2}, beside - 4, used + 4},
                {{beside, card_heading}, room.x - beside - card_margin, used},
                card_heading + used + card_foot};
    }
    const double above = std::min(std::max(height - table, smallest_diagram), height);
    return {{{2, card_heading - 2}, room.x - 4, above + 2},
            {{card_margin, card_heading + above}, room.x - 2 * card_margin, height - above},
            room.y};
}

std::size_t max_rows_of(const ForceDiagram& diagram, const std::vector<ForceView>& views, bool with_partners) {
    std::size_t rows = 0;
    for (const ForceView& view : views) rows = std::max(rows, rows_for(diagram, view, with_partners));
    return rows;
}

Card force_card(const Sketch& sketch, const ForceDiagram& diagram, const std::vector<ForceView>& views,
                std::size_t index, const Point& room) {
    const double table_width = 215 + (diagram.components ? 80 : 0) + (diagram.torques ? 40 : 0);
    const ForceCardLayout layout =
        layout_in(room, max_rows_of(diagram, views, true), max_rows_of(diagram, views, false), table_width);
    double per_newton = infinity;
    for (const ForceView& each : views)
        per_newton = std::min(per_newton, Diagram(sketch, each, diagram.net, layout.diagram).largest_scale());

    const ForceView& view = views[index];
    Card card = blank_card(sketch.theme, {room.x, layout.height});
    const std::string& name = sketch.setup.names.bodies[view.body];
    const std::string key = room.x > 230 ? "yours in yellow" : "";
    add_title(card, sketch.theme, {"Forces on " + name, "On " + name}, view.guesses.empty() ? "" : key);
    Diagram(sketch, view, diagram.net, layout.diagram).draw(card, per_newton);
    if (layout.table.height >= tightest_row) add_force_table(card, sketch, diagram, view, layout.table);
    return card;
}

}  // namespace

std::vector<CardPlan> force_cards(const Sketch& sketch, const ForceDiagram& diagram, std::vector<ForceView> views) {
    const double height =
        card_heading + usual_diagram + card_row * static_cast<double>(max_rows_of(diagram, views, true)) + card_foot;
    const auto shared = std::make_shared<const std::vector<ForceView>>(std::move(views));
    std::vector<CardPlan> plans;
    for (std::size_t i = 0; i < shared->size(); ++i) {
        const auto make = [&sketch, &diagram, shared, i](const Point& room) {
            return force_card(sketch, diagram, *shared, i, room);
        };
        plans.push_back({height, make, true});
    }
    return plans;
}

}  // namespace freebody
