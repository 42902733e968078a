#include "instruments/force_table.hpp"

#include <algorithm>
#include <cmath>

#include "lab/figures.hpp"
#include "render/font.hpp"

namespace freebody {
namespace {

// In fine lines.
constexpr double column_gap = 7;
constexpr double shortest_cause = 40;  ///< `weight`

struct NumberColumn {
    std::string heading;
    std::vector<std::string> cells;
    double width = 0;
};

bool has_columns(const ForceDiagram& diagram) { return diagram.components || diagram.torques; }

/// The forces' sizes, and those of the other columns that fit in `room`.
std::vector<NumberColumn> columns_for(const ForceDiagram& diagram, const ForceView& view, int figures, double room) {
    const auto column_of = [&](const std::string& heading, const auto& cell) {
        NumberColumn column{heading, {}, heading.empty() ? 0 : std::max(card_text_width(heading), 34.0)};
        for (const ShownForce& shown : view.forces) {
            column.cells.push_back(cell(shown));
            column.width = std::max(column.width, card_text_width(column.cells.back()));
        }
        return column;
    };
    const auto sizes_in = [&](const std::string& heading, const std::string& unit) {
        return column_of(heading,
                         [&](const ShownForce& shown) { return reading_text(length(shown.force), unit, figures); });
    };
    std::vector columns{sizes_in("F (N)", "")};
    for (std::size_t i = 0; view.axes && i < 2; ++i) {
        columns.push_back(column_of(axis_name(view, i) + " (N)", [&](const ShownForce& shown) {
            return figures_text(cleaned(dot(shown.force, view.axes->at(i)), 10 * view.usual), figures);
        }));
    }
    if (diagram.torques) {
        columns.push_back(column_of("τ (N·m)", [&](const ShownForce& shown) {
            return shown.torque ? figures_text(*shown.torque, figures) : "";
        }));
    }
    const auto fits = [&] {
        double width = -column_gap;
        for (const NumberColumn& column : columns) width += column.width + column_gap;
        return width <= room;
    };
    // One component is no use without the other.
    if (view.axes && !fits()) columns.erase(columns.begin() + 1, columns.begin() + 3);
    if (columns.size() == 1 || !fits()) return {sizes_in("", "N")};
    return columns;
}

void add_invitation(Overlay& overlay, const Rectangle& slot, const Rgba& color) {
    const auto max = static_cast<std::size_t>(slot.height / tightest_row);
    std::vector<std::string> lines;
    for (const char* text : {"Drag from the dot to draw each force that you expect. Then play.",
                             "Drag from the dot to draw each force.", "Drag from the dot."}) {
        lines = wrapped(text, card_text, slot.width, max + 1);
        if (lines.size() <= max) break;
    }
    for (std::size_t i = 0; i < std::min(lines.size(), max); ++i) {
        const double top = tightest_row * static_cast<double>(i);
        add_fitted(overlay, lines[i], slot.corner + Point{0, top + baseline_in(tightest_row)}, slot.width, color);
    }
}

}  // namespace

std::size_t rows_for(const ForceDiagram& diagram, const ForceView& view, bool with_partners) {
    const std::size_t rows = std::max<std::size_t>(view.rows, 1) * (diagram.partners && with_partners ? 2 : 1);
    return std::max<std::size_t>(rows + (has_columns(diagram) ? 1 : 0), diagram.predict ? 2 : 1);
}

void add_force_table(Card& card, const Sketch& sketch, const ForceDiagram& diagram, const ForceView& view,
                     const Rectangle& slot) {
    const Theme& theme = sketch.theme;
    Overlay& overlay = card.overlay;
    if (view.hidden) return add_invitation(overlay, slot, theme.soft_ink);
    const auto max = static_cast<std::size_t>(slot.height / tightest_row + 1e-6);
    const bool with_partners = rows_for(diagram, view, true) <= max;
    const double row =
        std::clamp(slot.height / static_cast<double>(rows_for(diagram, view, with_partners)), tightest_row, card_row);
    double indent = 0;
    for (const ShownForce& shown : view.forces) indent = std::max(indent, width_of(shown.symbol, 1) + 5);
    const auto columns = columns_for(diagram, view, sketch.setup.view.figures, slot.width - indent);
    double numbers = 0;
    for (const NumberColumn& column : columns) numbers += column.width + column_gap;
    // With no room for any words, the symbols close up to the numbers, and away from a diagram beside them.
    const double spare = slot.width - indent - numbers;
    const double shift = spare < shortest_cause ? std::max(spare, 0.0) : 0;
    Point pen = slot.corner + Point{0, baseline_in(row)};
    // Gives the room that is left for words.
    const auto add_cells = [&](const auto& text_of, const Rgba& color) {
        double right = slot.width;
        for (std::size_t i = columns.size(); i-- > 0; right -= columns[i].width + column_gap)
            add_right_aligned(overlay, text_of(columns[i]), pen + Point{right, 0}, color);
        return right - indent + (columns.front().width - card_text_width(text_of(columns.front())));
    };
    if (view.forces.empty())
        return add_fitted(overlay, sketch.setup.assignment ? "None is shown" : "None", pen, slot.width, theme.soft_ink);
    const std::size_t headings = columns.size() > 1 ? 1 : 0;
    if (headings > 0) {
        add_cells([](const NumberColumn& column) { return column.heading; }, theme.soft_ink);
        pen.y += row;
    }
    const std::size_t count = view.forces.size();
    const std::size_t listed = count + headings <= max ? count : max - std::min(max, headings + 1);
    for (std::size_t i = 0; i < listed; ++i, pen.y += row) {
        const ShownForce& shown = view.forces[i];
        add_symbol(overlay, shown.symbol, pen + Point{shift, 0}, 1, shown.color);
        const double room = add_cells([&](const NumberColumn& column) { return column.cells[i]; }, theme.ink);
        const std::string& words = card_text_width(shown.words) <= room ? shown.words : shown.cause;
        if (shift == 0 && card_text_width(words) <= room)
            add_fitted(overlay, words, pen + Point{indent, 0}, room, theme.ink);
        if (!shown.partner || !with_partners) continue;
        pen.y += row;
        add_fitted(overlay, "partner: on " + shown.partner->on + ", from " + sketch.setup.names.bodies[view.body],
                   pen + Point{indent, 0}, slot.width - indent, theme.soft_ink);
    }
    if (listed < count)
        add_fitted(overlay, "and " + std::to_string(count - listed) + " more", pen, slot.width, theme.soft_ink);
}

}  // namespace freebody
