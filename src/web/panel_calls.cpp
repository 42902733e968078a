// Panels: their fields, and the charts, tables and pictures in them.
#include <algorithm>
#include <optional>

#include "charts/chart_files.hpp"
#include "charts/chart_input.hpp"
#include "studio/panel_layout.hpp"
#include "web/bridge.hpp"
#include "web/docks.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::web {

using ChartAct = ChartInput::Act;
FREEBODY_ENUM(ChartAct, press, drag, release);

namespace {

/// One with nothing in it, if the field has gone since the page last looked.
const Field& held_field(const Bridge& bridge, const std::string& panel, const std::string& field) {
    static const Field gone;
    const auto found = bridge.held.find(panel + '/' + field);
    return found != bridge.held.end() ? found->second.field : gone;
}

bool give_text(Studio& studio, std::string_view panel, std::string_view field, const std::string& text) {
    return set_field(studio, panel, field, text);
}

bool slide(Studio& studio, std::string_view panel, std::string_view field, double min, double max, int stop) {
    return set_field(studio, panel, field, SliderStops(min, max).text_at(stop));
}

void gesture(Studio& studio, bool begins) {
    begins ? studio.workspace().begin_gesture() : studio.workspace().end_gesture();
}
void show(Studio& studio, std::string_view panel) { studio.workspace().show(panel); }
void hide(Studio& studio, Dock dock) { studio.workspace().hide(dock); }

auto table_part(const TextTable& whole, std::size_t first, std::size_t count) {
    const auto begin = whole.rows.begin() + std::min(first, whole.rows.size());
    const auto end = begin + std::min<std::size_t>(count, whole.rows.end() - begin);
    return Record<"TablePart">()
        .with<"headings">(whole.headings)
        .with<"rows">(std::vector(begin, end))
        .with<"total">(whole.rows.size());
}

auto table(const Bridge& bridge, const std::string& panel, const std::string& field, int first, int count) {
    const std::shared_ptr<const TextTable>& whole = held_field(bridge, panel, field).table;
    return whole ? std::optional(table_part(*whole, first, count)) : std::nullopt;
}

auto chart_picture(const Chart& chart, double width, double height, bool dark) {
    const auto [drawing, plane] = fit_chart(chart, width, height, dark);
    return Record<"ChartPicture">()
        .with<"svg">(svg_elements(drawing))
        .with<"words">(chart_in_words(chart))
        .with<"left">(plane.left)
        .with<"top">(plane.top)
        .with<"right">(plane.right)
        .with<"bottom">(plane.bottom);
}

auto chart(const Bridge& bridge, const std::string& panel, const std::string& field, double width, double height) {
    const std::shared_ptr<const Chart>& shown = held_field(bridge, panel, field).chart;
    return shown ? std::optional(chart_picture(*shown, width, height, bridge.studio.session().dark)) : std::nullopt;
}

bool point_at_chart(Bridge& bridge, const std::string& panel, const std::string& field, double width, double height,
                    ChartAct act, Point at) {
    const std::shared_ptr<const Chart> shown = held_field(bridge, panel, field).chart;
    if (!shown) return false;
    const ChartPoint value = fit_chart(*shown, width, height, false).plane.value_at({at.x, at.y});
    return set_field(bridge.studio, panel, field, text_of(ChartInput{act, value}));
}

/// Into the canvas, which must be of that size. Gives false if it has no picture.
bool draw_card(Bridge& bridge, const std::string& panel, const std::string& field, int width, int height) {
    const Field& card = held_field(bridge, panel, field);
    if (!card.picture || !bridge.renderer) return false;
    bridge.renderer->draw(*card.picture(width, height), {0, 0, width, height}, Finish::smooth, 0);
    return true;
}

}  // namespace

Calls panel_calls() {
    return {
        call("setField", give_text, "panel", "field", "text"),
        call("slide", slide, "panel", "field", "min", "max", "stop"),
        call("withdraw", withdraw_text, "panel", "field"),
        call("gesture", gesture, "begins"),
        call("show", show, "panel"),
        call("hide", hide, "dock"),
        call("table", table, "panel", "field", "first", "count"),
        call("chart", chart, "panel", "field", "width", "height"),
        call("pointAtChart", point_at_chart, "panel", "field", "width", "height", "act", "at"),
        call("drawCard", draw_card, "panel", "field", "width", "height"),
    };
}

}  // namespace freebody::web
