// A free-body diagram on the body itself.
#include <algorithm>
#include <cstdint>
#include <utility>

#include "instruments/force_arrows.hpp"
#include "instruments/force_view.hpp"
#include "viewport/sight.hpp"

namespace freebody {
namespace {

/// How much an arrow's label says before its value.
enum class ForceWording : std::uint8_t { symbol, cause, cause_and_source };

class ForcePainter {
public:
    ForcePainter(const Easel& easel, const ForceDiagram& diagram, ForceWording wording)
        : easel_(easel),
          diagram_(diagram),
          sketch_(easel.sketch),
          overlay_(sketch_.frame.overlay),
          scale_(sketch_.frame.scale),
          reach_(force_arrow_reach(easel.workspace)),
          width_(std::clamp(reach_ / 21, 2.6 * scale_, 4.6 * scale_)),
          wording_(wording) {}

    void paint(const ForceView& view) {
        const Camera& camera = sketch_.frame.camera;
        const Vec3& centre = sketch_.now.bodies[view.body].pose.position;
        const auto middle = easel_.seen(centre);
        if (!middle) return;
        metres_ = reach_ * pixel_size(camera, depth_of(camera, centre));
        for (const Vec3& guess : view.guesses) {
            const auto arrow = flattened(centre, guess);
            if (!arrow) continue;
            add_guess(overlay_, *arrow, width_, sketch_.theme);
            keep_clear(*arrow);
        }
        if (view.hidden) {
            add_pivot(overlay_, *middle, 1.3 * scale_, sketch_.theme);
            keep_clear({*middle, *middle});
            easel_.marks.pads.push_back({*middle, view.body, view.right, view.up, reach_});
            return;
        }
        if (!(view.usual > 0)) return;
        for (const ShownForce& shown : view.forces) {
            if (shown.is_net) continue;
            if (view.pivot) paint_lever_arm(*view.pivot, shown);
            paint_components(view, shown);
        }
        for (const ShownForce& shown : view.forces) {
            if (!shown.is_net || diagram_.net) paint_force(view, shown);
        }
        for (const ShownForce& shown : view.forces) {
            if (shown.partner) paint_partner(view, shown, *shown.partner);
        }
        if (const auto pivot = view.pivot ? easel_.seen(*view.pivot) : std::nullopt)
            add_pivot(overlay_, *pivot, scale_, sketch_.theme);
    }

private:
    /// `share` is of the usual length.
    std::optional<FlatArrow> flattened(const Vec3& from, const Vec3& share) const {
        const auto tail = easel_.seen(from);
        const auto tip = easel_.seen(from + metres_ * share);
        if (!tail || !tip) return std::nullopt;
        return FlatArrow{*tail, *tip};
    }

    void keep_clear(const FlatArrow& arrow) { add_line_points(sketch_.arrow_points, arrow.from, arrow.to, 7 * scale_); }

    /// Gives the arrow as drawn.
    FlatArrow paint_arrow(const FlatArrow& flat, const ShownForce& shown, bool enlarged) {
        const ArrowStyle style{shown.color, sketch_.theme.paper, width_};
        if (length(flat.to - flat.from) < 3 * scale_) {
            const bool towards = dot(shown.force, line_of_sight(sketch_.frame.camera)) < 0;
            const Point out{(towards ? -8 : 8) * scale_, 0};
            add_end_on_arrow(overlay_, flat.from + out, towards, 7 * scale_, style);
            return {flat.from, flat.from + 1.8 * out};
        }
        const FlatArrow arrow = set_apart(flat, 2.2 * width_, drawn_);
        (enlarged ? add_hollow_arrow : add_arrow)(overlay_, arrow.from, arrow.to, style);
        if (!enlarged) overlay_.emplace_back(disc_patch(arrow.from, 0.8 * width_, shown.color));
        return arrow;
    }

    /// As a share of the usual length, but never too short to see.
    Vec3 visible_share(const Vec3& share) const {
        return std::max(length(share), shortest_force_arrow * scale_ / reach_) * unit(share);
    }

    void paint_force(const ForceView& view, const ShownForce& shown) {
        const Vec3 share = shown.force / view.usual;
        const auto flat = flattened(shown.point, visible_share(share));
        if (!flat || shown.force == Vec3{}) return;
        const FlatArrow arrow = paint_arrow(*flat, shown, reach_ * length(share) < shortest_force_arrow * scale_);
        keep_clear(arrow);
        std::string value = easel_.text(length(shown.force), "N");
        if (shown.torque && !diagram_.inset) value += ",  " + easel_.text(*shown.torque, "N·m");
        Label label{arrow.to, arrow.to - arrow.from, "", value, shown.color, shown.symbol};
        label.one_line = wording_ != ForceWording::cause_and_source;
        if (wording_ != ForceWording::symbol) label.words = label.one_line ? shown.cause : shown.words;
        sketch_.labels.push_back(std::move(label));
    }

    void paint_components(const ForceView& view, const ShownForce& shown) {
        for (const Vec3& component : components_of(view, shown)) {
            const auto whole = flattened(shown.point, shown.force / view.usual);
            const auto part = flattened(shown.point, component / view.usual);
            if (!whole || !part) continue;
            add_path(overlay_, std::array{part->to, whole->to}, scale_, with_opacity(shown.color, 0.45F));
            add_light_arrow(overlay_, *part, 0.45 * width_, shown.color);
            keep_clear(*part);
        }
    }

    /// From the pivot square on to the force's line of action.
    void paint_lever_arm(const Vec3& pivot, const ShownForce& shown) {
        const Vec3 foot = pivot + across(shown.point - pivot, unit(shown.force));
        const auto from = easel_.seen(pivot);
        const auto corner = easel_.seen(foot);
        const auto to = easel_.seen(shown.point);
        if (!from || !corner || !to || length(*corner - *from) < 4 * scale_) return;
        add_dashes(overlay_, *from, *corner, 1.6 * scale_, shown.color);
        add_path(overlay_, std::array{*corner, *to}, scale_, with_opacity(shown.color, 0.45F));
    }

    /// One that acts on Earth or on the air has no place in the picture, and is only listed on the card.
    void paint_partner(const ForceView& view, const ShownForce& shown, const Partner& partner) {
        const bool has_place = partner.body || partner.point != sketch_.now.bodies[view.body].pose.position;
        const auto flat = flattened(partner.point, -shown.force / view.usual);
        if (!has_place || !flat || shown.force == Vec3{}) return;
        const FlatArrow arrow = set_apart(*flat, 2.2 * width_, drawn_);
        add_light_arrow(overlay_, arrow, 0.7 * width_, shown.color);
        keep_clear(arrow);
        sketch_.labels.push_back({arrow.to, arrow.to - arrow.from,
                                  "on " + partner.on + ", from " + sketch_.setup.names.bodies[view.body],
                                  easel_.text(length(shown.force), "N"), shown.color});
    }

    const Easel& easel_;
    const ForceDiagram& diagram_;
    Sketch& sketch_;
    Overlay& overlay_;
    double scale_;
    double reach_;  ///< pixels in an arrow of the usual length
    double width_;
    ForceWording wording_;
    double metres_ = 1;  ///< in that arrow, at the body
    std::vector<FlatArrow> drawn_;
};

/// With many arrows, or in little room, labels are short. A card then says what the symbols stand for.
ForceWording wording_for(const Sketch& sketch, const ForceDiagram& diagram, const std::vector<ForceView>& views) {
    std::size_t arrows = 0;
    for (const ForceView& view : views) arrows += view.rows;
    const Point room = 1 / sketch.frame.scale * Point{sketch.area.width, sketch.area.height};
    if (room.x >= 520 && room.y >= 340 && arrows <= (room.y >= 600 ? 5 : 3)) return ForceWording::cause_and_source;
    return diagram.inset && (room.x < 380 || arrows > 5) ? ForceWording::symbol : ForceWording::cause;
}

}  // namespace

void draw(const Easel& easel, const ForceDiagram& diagram) {
    std::vector<ForceView> views = force_views(easel, diagram);
    ForcePainter painter(easel, diagram, wording_for(easel.sketch, diagram, views));
    for (const ForceView& view : views) {
        if (!diagram.in_scene) break;
        painter.paint(view);
        easel.sketch.diagrammed.push_back(view.body);
    }
    if (!diagram.inset) return;
    const std::vector<CardPlan> cards = force_cards(easel.sketch, diagram, std::move(views));
    easel.marks.cards.insert(easel.marks.cards.begin(), cards.begin(), cards.end());
}

}  // namespace freebody
