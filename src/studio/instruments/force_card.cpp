// The clean free-body diagram: the body as a dot, or in outline if torques matter, above a table of its forces.
#include <algorithm>
#include <cmath>

#include "lab/words.hpp"
#include "render/font.hpp"
#include "studio/instruments/force_view.hpp"

namespace freebody {
namespace {

constexpr double column_width = 47;
constexpr double diagram_height = 132;
constexpr double arrow_reach = 54;  ///< of the longest
constexpr double arrow_width = 3.2;
constexpr double symbol_size = 15;

class ForceCard {
public:
    ForceCard(const Easel& easel, const ForceDiagram& diagram, const ForceView& view)
        : easel_(easel),
          diagram_(diagram),
          view_(view),
          theme_(easel.sketch.theme),
          centre_(easel.sketch.now.bodies[view.body].pose.position),
          width_(card_width_of(diagram)),
          origin_{width_ / 2 - (diagram.net && !view.hidden ? 24 : 0), card_heading + diagram_height / 2 - 2} {
        double largest = view.usual;
        for (const ShownForce& shown : view.forces) largest = std::max(largest, length(shown.force));
        per_newton_ = largest > 0 ? arrow_reach / largest : 0;
        per_guess_ = view.hidden || largest == 0 ? arrow_reach : per_newton_ * view.usual;
        obstacles_.bounds = {{2, card_heading - 5}, width_ - 4, diagram_height + 6};
    }

    Card finished() {
        const std::size_t rows = view_.hidden ? 2 : std::max<std::size_t>(view_.rows, 1) * (diagram_.partners ? 2 : 1);
        const double table = card_row * static_cast<double>(rows + (has_columns() && !view_.hidden ? 1 : 0));
        const std::string& name = easel_.sketch.setup.names.bodies[view_.body];
        card_ = titled_card(theme_, "Forces on " + name, view_.guesses.empty() ? "" : "yours in yellow",
                            {width_, card_heading + diagram_height + table + 6});
        if (view_.pivot && !view_.hidden) add_outline(*view_.pivot);
        if (view_.axes) add_axes(*view_.axes);
        for (const Vec3& guess : view_.guesses)
            add_guess(card_.overlay, {origin_, origin_ + per_guess_ * flat(guess)}, arrow_width, theme_);
        add_arrows();
        if (view_.hidden) card_.pad = {origin_, view_.body, view_.right, view_.up, arrow_reach};
        add_table();
        return std::move(card_);
    }

private:
    bool has_columns() const { return diagram_.components || diagram_.torques; }
    Point flat(const Vec3& vector) const { return {dot(vector, view_.right), -dot(vector, view_.up)}; }
    Point place_of(const Vec3& point) const { return origin_ + per_metre_ * flat(point - centre_); }

    /// An arrow that starts at the body's edge has less room than one from a dot.
    void keep_arrows_within() {
        const Point room{origin_.x - 14, diagram_height / 2 - 6};
        double share = 1;
        for (const ShownForce& shown : view_.forces) {
            const Point from = place_of(shown.point) - origin_;
            const Point along = per_newton_ * flat(shown.force);
            if (along.x != 0) share = std::min(share, (std::copysign(room.x, along.x) - from.x) / along.x);
            if (along.y != 0) share = std::min(share, (std::copysign(room.y, along.y) - from.y) / along.y);
        }
        per_newton_ *= std::max(share, 0.3);
        per_guess_ *= std::max(share, 0.3);
    }

    void add_outline(const Vec3& pivot) {
        constexpr int ways = 48;
        const Shape& shape = easel_.sketch.setup.model->bodies[view_.body].shape;
        const Pose& pose = easel_.sketch.now.bodies[view_.body].pose;
        std::vector<Vec3> rim;
        for (int i = 0; i < ways; ++i) {
            const double angle = 2 * pi * (i + 0.5) / ways;
            const Vec3 out = std::cos(angle) * view_.right + std::sin(angle) * view_.up;
            const Vec3 point = to_world(pose, farthest_point(shape, rotate(inverse(pose.rotation), out)));
            if (rim.empty() || length(flat(point - rim.back())) > 1e-6 * bounding_radius(shape)) rim.push_back(point);
        }
        Point half;
        const auto take_in = [&](const Vec3& point) {
            const Point at = flat(point - centre_);
            half = {std::max(half.x, std::abs(at.x)), std::max(half.y, std::abs(at.y))};
        };
        std::for_each(rim.begin(), rim.end(), take_in);
        take_in(pivot);
        if (!(length(half) > 0)) return;
        per_metre_ = 1 / std::max(half.x / (origin_.x - 46), half.y / 34);
        keep_arrows_within();
        Patch outline{{}, mix(theme_.paper, theme_.ink, 0.2F)};
        for (const Vec3& point : rim) outline.outline.push_back(place_of(point));
        if (rim.size() > 2) card_.overlay.emplace_back(std::move(outline));
    }

    void add_axes(const std::array<Vec3, 2>& axes) {
        for (std::size_t i = 0; i < axes.size(); ++i) {
            const Point out = (arrow_reach + 10) * flat(axes.at(i));
            add_path(card_.overlay, std::array{origin_ - out, origin_ + out}, 1, mix(theme_.paper, theme_.ink, 0.28F));
            labels_.push_back({origin_ + out, out, "", "", theme_.soft_ink, {axis_name(i), ""}});
        }
    }

    std::string axis_name(std::size_t axis) const {
        return std::string(axis == 0 ? "x" : "y") + (view_.tilted ? "′" : "");
    }

    void add_components(const ShownForce& shown, const Point& from) {
        for (const Vec3& axis : view_.axes.value_or(std::array<Vec3, 2>{})) {
            const double share = std::abs(dot(unit(shown.force), axis));
            if (share < 1e-3 || share > 0.9995) continue;
            const Point to = from + per_newton_ * dot(shown.force, axis) * flat(axis);
            add_light_arrow(card_.overlay, {from, to}, 1.5, shown.color);
            add_line_points(obstacles_.lines, from, to, 5);
        }
    }

    void add_arrows() {
        std::vector<FlatArrow> drawn;
        std::ptrdiff_t place = 0;
        for (const ShownForce& shown : view_.forces) {
            if (shown.force == Vec3{} || (shown.is_net && !diagram_.net)) continue;
            const Point along = per_newton_ * flat(shown.force);
            // The net force is not one more force on the body, so it stands apart.
            const Point from = shown.is_net ? Point{width_ - 38, origin_.y} - 0.5 * along : place_of(shown.point);
            if (!shown.is_net) add_components(shown, from);
            const FlatArrow arrow = set_apart({from, from + along}, 2.4 * arrow_width, drawn);
            add_arrow(card_.overlay, arrow.from, arrow.to, {shown.color, theme_.paper, arrow_width});
            add_line_points(obstacles_.lines, arrow.from, arrow.to, 5);
            labels_.insert(labels_.begin() + place++, {arrow.to, along, "", "", shown.color, shown.symbol});
        }
        if (view_.pivot && !view_.hidden) {
            add_pivot(card_.overlay, place_of(*view_.pivot), 1, theme_);
        } else {
            card_.overlay.emplace_back(disc_patch(origin_, view_.hidden ? 7 : 5, theme_.ink));
        }
        for (const Label& label : labels_) {
            const Point size{width_of(label.symbol, symbol_size) + 2, symbol_size + 1};
            const auto box = place_near(label.at, label.away, size, 4, 3, obstacles_);
            if (!box) continue;
            obstacles_.taken.push_back(*box);
            add_symbol(card_.overlay, label.symbol, box->corner + Point{1, 0.8 * symbol_size}, symbol_size,
                       label.color);
        }
    }

    /// The numbers of a row, or its headings, against the right edge. Gives where they begin.
    double add_cells(const std::vector<std::string>& cells, const Rgba& color) {
        double right = width_ - card_margin;
        double left = right;
        for (std::size_t i = cells.size(); i-- > 0; right -= column_width) {
            const double width = lay_out(cells[i], card_text).width;
            const double size = card_text * (has_columns() ? std::min(1.0, (column_width - 6) / width) : 1);
            add_right_aligned(card_.overlay, cells[i], {right, baseline_}, size, color);
            left = right - width * size / card_text;
        }
        return left;
    }

    void add_words(const std::string& words, double left, double right, const Rgba& color) {
        card_.overlay.emplace_back(
            Caption{shortened(words, card_text, right - left), {left, baseline_}, card_text, color});
        baseline_ += card_row;
    }

    void add_row(const ShownForce& shown) {
        const int figures = easel_.sketch.setup.view.figures;
        const double size = length(shown.force);
        std::vector<std::string> cells{reading_text(size, has_columns() ? "" : "N", figures)};
        for (std::size_t i = 0; view_.axes && i < 2; ++i)
            cells.push_back(figures_text(cleaned(dot(shown.force, view_.axes->at(i)), 10 * view_.usual), figures));
        if (diagram_.torques) cells.push_back(shown.torque ? figures_text(*shown.torque, figures) : "");
        const double indent = card_margin + 25;
        add_symbol(card_.overlay, shown.symbol, {card_margin, baseline_}, card_text, shown.color);
        add_words(shown.words, indent, add_cells(cells, theme_.ink) - 4, theme_.ink);
        if (!shown.partner) return;
        add_words("partner: on " + shown.partner->on + ", from " + easel_.sketch.setup.names.bodies[view_.body], indent,
                  width_ - card_margin, theme_.soft_ink);
    }

    void add_table() {
        const double right = width_ - card_margin;
        if (view_.hidden) {
            add_words("Drag from the dot to draw each", card_margin, right, theme_.soft_ink);
            add_words("force that you expect. Then play.", card_margin, right, theme_.soft_ink);
            return;
        }
        if (has_columns()) {
            std::vector<std::string> headings{"F (N)"};
            for (std::size_t i = 0; view_.axes && i < 2; ++i) headings.push_back(axis_name(i) + " (N)");
            if (diagram_.torques) headings.emplace_back("τ (N·m)");
            add_cells(headings, theme_.soft_ink);
            baseline_ += card_row;
        }
        for (const ShownForce& shown : view_.forces) add_row(shown);
        if (view_.forces.empty())
            add_words(easel_.sketch.setup.assignment ? "None is shown" : "None", card_margin, right, theme_.soft_ink);
    }

    const Easel& easel_;
    const ForceDiagram& diagram_;
    const ForceView& view_;
    const Theme& theme_;
    Vec3 centre_;
    double width_;
    Point origin_;
    double per_newton_ = 0;
    double per_guess_ = 0;
    double per_metre_ = 0;  ///< zero while the body is a dot
    double baseline_ = card_heading + diagram_height + 13;
    Obstacles obstacles_;
    std::vector<Label> labels_;
    Card card_;
};

}  // namespace

double card_width_of(const ForceDiagram& diagram) {
    const int columns = (diagram.components ? 2 : 0) + (diagram.torques ? 1 : 0);
    return card_width + (columns > 0 ? columns * column_width - 24 : 0);
}

Card force_card(const Easel& easel, const ForceDiagram& diagram, const ForceView& view) {
    return ForceCard(easel, diagram, view).finished();
}

}  // namespace freebody
