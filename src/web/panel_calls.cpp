// Panels: their fields, and the charts, tables and pictures in them.
#include <algorithm>
#include <array>
#include <utility>

#include "scene/number.hpp"
#include "studio/charts/chart_files.hpp"
#include "studio/charts/chart_input.hpp"
#include "studio/panel_layout.hpp"
#include "studio/view/viewpoint.hpp"
#include "web/bridge.hpp"

namespace freebody::web {
namespace {

constexpr std::array control_names{"note",   "entry",    "paragraph", "check", "choice", "color",
                                   "slider", "progress", "button",    "table", "card",   "chart"};
static_assert(control_names.size() == static_cast<std::size_t>(Control::chart) + 1);
constexpr std::array dock_names{"right", "bottom", "page", "dialog"};

template <class Enum>
Enum named(std::span<const char* const> names, std::string_view name) {
    return static_cast<Enum>(std::find(names.begin(), names.end(), name) - names.begin());
}

bool shows_the_same(const Field& a, const Field& b) {
    if (a.table && b.table && a.table != b.table)
        return a.table->headings == b.table->headings && a.table->rows == b.table->rows;
    return a.table == b.table && a.chart == b.chart;
}

/// Writes the docks, and holds on to the fields that the page will ask more about.
class DockWriter {
public:
    explicit DockWriter(Bridge& bridge) : bridge_(bridge), before_(std::exchange(bridge.held, {})) {}

    Json dock(Dock dock) {
        std::vector<Json> tabs;
        for (const PanelInfo& info : all_panels()) {
            if (info.dock != dock || !is_available(bridge_.studio, info)) continue;
            tabs.push_back(JsonObject().with("id", info.id).with("title", info.title).with("icon", info.icon).done());
        }
        const std::string_view shown = bridge_.studio.shown_in(dock);
        return JsonObject()
            .with("tabs", json_list(tabs))
            .with("panel", shown.empty() ? Json{} : panel(panel_called(shown)))
            .done();
    }

private:
    Json panel(const PanelInfo& info) {
        panel_ = info.id;
        const Panel built = panel_of(bridge_.studio, info.id);
        const auto column = [this](std::span<const Section> sections) {
            const char* width = fills_height(sections[0]) ? "wide" : is_button_strip(sections[0]) ? "strip" : "narrow";
            return JsonObject()
                .with("width", width)
                .with("sections", json_list(sections, [this](const Section& each) { return section(each); }))
                .done();
        };
        return JsonObject()
            .with("id", info.id)
            .with("title", info.title)
            .with("columns", json_list(columns_of(built, info.dock), column))
            .done();
    }

    Json section(const Section& section) {
        return JsonObject()
            .with("title", section.title)
            .with("folded", section.folded)
            .with("rows", json_list(section.rows, [this](const Row& each) { return row(each); }))
            .done();
    }

    Json row(const Row& row) {
        const Remark remark = remark_on(row);
        return JsonObject()
            .with("label", row.label)
            .with("even", row.even)
            .with("fills", fills_height(row))
            .with("remark", remark.text)
            .with("refused", remark.refused)
            .with("fields", json_list(row.fields, [this](const Field& each) { return field(each); }))
            .done();
    }

    Json field(const Field& field) {
        const auto choice = [](const Choice& each) {
            return JsonObject().with("value", each.value).with("label", each.label).done();
        };
        const SliderStops stops(field.least, field.most);
        return JsonObject()
            .with("control", control_names.at(static_cast<std::size_t>(field.control)))
            .with("id", field.id)
            .with("label", field.label)
            .with("help", field.help)
            .with("value", field.value)
            .with("placeholder", field.placeholder)
            .with("prefix", field.prefix)
            .with("unit", field.unit)
            .with("note", field.note)
            .with("error", field.error)
            .with("icon", field.icon)
            .with("choices", json_list(field.choices, choice))
            .with("least", field.least)
            .with("most", field.most)
            .with("lastStop", stops.last())
            .with("stop", stops.nearest(parse_number(field.value).value_or(field.least)))
            .with("enabled", field.enabled)
            .with("on", field.on)
            .with("primary", field.primary)
            .with("live", field.live)
            .with("takesInput", static_cast<bool>(field.set))
            .with("stretch", stretch_of(field))
            .with("leastWidth", least_width_of(field))
            .with("version", hold(field))
            .done();
    }

    int hold(const Field& field) {
        if (!field.table && !field.chart && !field.picture) return 0;
        const std::string key = panel_ + '/' + field.id;
        const auto old = before_.find(key);
        const bool same = old != before_.end() && shows_the_same(old->second.field, field);
        const int version = same ? old->second.version : ++bridge_.serial;
        bridge_.held[key] = {field, version};
        return version;
    }

    Bridge& bridge_;
    std::map<std::string, HeldField> before_;
    std::string panel_;
};

/// One with nothing in it, if the field has gone since the page last looked.
const Field& held_field(const Bridge& bridge, const Given& given) {
    static const Field gone;
    const auto found = bridge.held.find(given.text(0) + '/' + given.text(1));
    return found != bridge.held.end() ? found->second.field : gone;
}

Json hand_back(Bridge& bridge, const Given& given, const std::string& text) {
    return json(set_field(bridge.studio, given.text(0), given.text(1), text));
}

Json set(Bridge& bridge, const Given& given) { return hand_back(bridge, given, given.text(2)); }

Json slide(Bridge& bridge, const Given& given) {
    return hand_back(bridge, given, SliderStops(given.number(2), given.number(3)).text_at(given.whole(4)));
}

Json withdraw(Bridge& bridge, const Given& given) {
    withdraw_text(bridge.studio, given.text(0), given.text(1));
    return {};
}

Json gesture(Bridge& bridge, const Given& given) {
    given.flag(0) ? bridge.studio.begin_gesture() : bridge.studio.end_gesture();
    return {};
}

Json show(Bridge& bridge, const Given& given) {
    bridge.studio.show(given.text(0));
    return {};
}

Json hide(Bridge& bridge, const Given& given) {
    bridge.studio.hide(named<Dock>(dock_names, given.text(0)));
    return {};
}

Json table(Bridge& bridge, const Given& given) {
    const std::shared_ptr<const TextTable>& whole = held_field(bridge, given).table;
    if (!whole) return {};
    const std::size_t first = std::min<std::size_t>(given.whole(2), whole->rows.size());
    const std::size_t count = std::min<std::size_t>(given.whole(3), whole->rows.size() - first);
    const std::span<const std::vector<std::string>> rows = whole->rows;
    return JsonObject()
        .with("headings", json_list(whole->headings))
        .with("rows", json_list(rows.subspan(first, count), [](const auto& row) { return json_list(row); }))
        .with("total", rows.size())
        .done();
}

FittedChart fitted(const Bridge& bridge, const Chart& chart, const Given& given) {
    return fit_chart(chart, given.number(2), given.number(3), bridge.studio.viewpoint().dark);
}

Json chart(Bridge& bridge, const Given& given) {
    const std::shared_ptr<const Chart>& shown = held_field(bridge, given).chart;
    if (!shown) return {};
    const auto [drawing, plane] = fitted(bridge, *shown, given);
    std::string words =
        "Graph of " + with_unit(shown->y.label, shown->y.unit) + " against " + with_unit(shown->x.label, shown->x.unit);
    if (!shown->title.empty()) words += ". " + shown->title;
    for (const std::string& note : shown->notes) words += ". " + note;
    return JsonObject()
        .with("svg", svg_elements(drawing))
        .with("words", words)
        .with("left", plane.left)
        .with("top", plane.top)
        .with("right", plane.right)
        .with("bottom", plane.bottom)
        .done();
}

Json point_at_chart(Bridge& bridge, const Given& given) {
    constexpr std::array acts{"press", "drag", "release"};
    const std::shared_ptr<const Chart> shown = held_field(bridge, given).chart;
    if (!shown) return json(false);
    const ChartPoint at = fitted(bridge, *shown, given).plane.value_at({given.number(5), given.number(6)});
    return hand_back(bridge, given, text_of(ChartInput{named<ChartInput::Act>(acts, given.text(4)), at}));
}

/// Into the canvas, which must be of that size. Gives false if it has no picture.
Json draw_card(Bridge& bridge, const Given& given) {
    const Field& card = held_field(bridge, given);
    if (!card.picture || !bridge.renderer) return json(false);
    const Tile whole{0, 0, given.whole(2), given.whole(3)};
    bridge.renderer->draw(*card.picture(whole.width, whole.height), whole, Finish::smooth, 0);
    return json(true);
}

}  // namespace

Json docks_of(Bridge& bridge) {
    DockWriter writer(bridge);
    JsonObject docks;
    for (const char* name : dock_names) docks.with(name, writer.dock(named<Dock>(dock_names, name)));
    return docks.done();
}

Calls panel_calls() {
    return {{"setField", set},      {"slide", slide}, {"withdraw", withdraw},
            {"gesture", gesture},   {"show", show},   {"hide", hide},
            {"table", table},       {"chart", chart}, {"pointAtChart", point_at_chart},
            {"drawCard", draw_card}};
}

}  // namespace freebody::web
