// A free-body diagram on the body itself.
#include <algorithm>

#include "instruments/force_arrows.hpp"
#include "instruments/force_view.hpp"

namespace freebody {
namespace {

class ForcePainter {
public:
    ForcePainter(const Easel& easel, const ForceDiagram& diagram, bool in_short)
        : easel_(easel),
          diagram_(diagram),
          sketch_(easel.sketch),
          overlay_(sketch_.frame.overlay),
          scale_(sketch_.frame.scale),
          reach_(std::min(0.21 * sketch_.frame.camera.height, 130 * scale_)),
          width_(std::clamp(reach_ / 23, 2 * scale_, 4.6 * scale_)),
          in_short_(in_short) {}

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

    void paint_force(const ForceView& view, const ShownForce& shown) {
        const auto flat = flattened(shown.point, shown.force / view.usual);
        if (!flat || shown.force == Vec3{}) return;
        const FlatArrow arrow = set_apart(*flat, 2.2 * width_, drawn_);
        add_arrow(overlay_, arrow.from, arrow.to, {shown.color, sketch_.theme.paper, width_});
        overlay_.emplace_back(disc_patch(arrow.from, 0.8 * width_, shown.color));
        keep_clear(arrow);
        std::string value = easel_.text(length(shown.force), "N");
        if (shown.torque && !diagram_.inset) value += ",  " + easel_.text(*shown.torque, "N·m");
        easel_.marks.labels.push_back(
            {arrow.to, arrow.to - arrow.from, in_short_ ? "" : shown.words, value, shown.color, shown.symbol});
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
        easel_.marks.labels.push_back({arrow.to, arrow.to - arrow.from,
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
    bool in_short_;
    double metres_ = 1;  ///< in that arrow, at the body
    std::vector<FlatArrow> drawn_;
};

}  // namespace

void draw(const Easel& easel, const ForceDiagram& diagram) {
    constexpr std::size_t most_in_full = 5;
    constexpr double least_width_in_full = 560;  // fine lines
    const std::vector<ForceView> views = force_views(easel, diagram);
    std::size_t arrows = 0;
    for (const ForceView& view : views) arrows += view.rows;
    // With many arrows, or on a phone, the cards say what the symbols stand for.
    const Frame& frame = easel.sketch.frame;
    const bool is_narrow = frame.camera.width < least_width_in_full * frame.scale;
    ForcePainter painter(easel, diagram, diagram.inset && (arrows > most_in_full || is_narrow));
    for (const ForceView& view : views) {
        if (!diagram.in_scene) break;
        painter.paint(view);
        easel.sketch.diagrammed.push_back(view.body);
    }
    std::vector<Card> cards;
    for (std::size_t first = 0; diagram.inset && first < views.size(); first += 2)
        cards.push_back(force_card(easel.sketch, diagram,
                                   std::span(views).subspan(first, std::min<std::size_t>(2, views.size() - first))));
    easel.marks.cards.insert(easel.marks.cards.begin(), cards.begin(), cards.end());
}

}  // namespace freebody
