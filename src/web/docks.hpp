// The docks and their panels, as the page's `view` holds them.
#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "scene/number.hpp"
#include "studio/features.hpp"
#include "studio/panel_layout.hpp"
#include "web/bridge.hpp"

namespace freebody::web {

enum class ColumnWidth : std::uint8_t { wide, narrow, strip };

FREEBODY_ENUM(ColumnWidth, wide, narrow, strip);
FREEBODY_ENUM(Control, note, entry, paragraph, check, choice, color, slider, progress, button, table, card, chart);
FREEBODY_ENUM(Dock, right, bottom, page, dialog);
FREEBODY_STRUCT(Choice, value, label);

/// Writes the docks, and holds on to the fields that the page will ask more about.
class DockWriter {
public:
    explicit DockWriter(Bridge& bridge) : bridge_(bridge), before_(std::exchange(bridge.held, {})) {}

private:
    /// Gives its version.
    int hold(const Field& field);

    static std::optional<double> if_finite(double number) {
        return std::isfinite(number) ? std::optional(number) : std::nullopt;
    }

    auto field(const Field& field) {
        const SliderStops stops(field.min, field.max);
        return Record<"Field">()
            .with<"control">(field.control)
            .with<"id">(field.id)
            .with<"label">(field.label)
            .with<"help">(field.help)
            .with<"value">(field.value)
            .with<"placeholder">(field.placeholder)
            .with<"prefix">(field.prefix)
            .with<"unit">(field.unit)
            .with<"note">(field.note)
            .with<"error">(field.error)
            .with<"icon">(field.icon)
            .with<"choices">(field.choices)
            .with<"min">(if_finite(field.min))
            .with<"max">(if_finite(field.max))
            .with<"lastStop">(stops.last())
            .with<"stop">(stops.nearest(parse_number(field.value).value_or(field.min)))
            .with<"enabled">(field.enabled)
            .with<"on">(field.on)
            .with<"radio">(field.radio)
            .with<"primary">(field.primary)
            .with<"live">(field.live)
            .with<"wantsFocus">(field.wants_focus)
            .with<"takesInput">(static_cast<bool>(field.set))
            .with<"stretch">(stretch_of(field))
            .with<"minWidth">(min_width_of(field))
            .with<"version">(hold(field));
    }

    auto row(const Row& row) {
        const Remark remark = remark_on(row);
        return Record<"Row">()
            .with<"label">(row.label)
            .with<"even">(row.even)
            .with<"fills">(fills_height(row))
            .with<"remark">(remark.text)
            .with<"refused">(remark.refused)
            .with<"fields">(map_each(row.fields, [this](const Field& each) { return field(each); }));
    }

    auto section(const Section& section) {
        return Record<"Section">()
            .with<"title">(section.title)
            .with<"folded">(section.folded)
            .with<"folds">(section.folds)
            .with<"rows">(map_each(section.rows, [this](const Row& each) { return row(each); }));
    }

    auto column(std::span<const Section> sections) {
        const ColumnWidth slim = is_button_strip(sections[0]) ? ColumnWidth::strip : ColumnWidth::narrow;
        return Record<"Column">()
            .with<"width">(fills_height(sections[0]) ? ColumnWidth::wide : slim)
            .with<"sections">(map_each(sections, [this](const Section& each) { return section(each); }));
    }

    auto panel(const PanelInfo& info) {
        panel_ = info.id;
        const Panel built = panel_of(bridge_.studio.workspace(), info.id);
        return Record<"Panel">()
            .with<"id">(info.id)
            .with<"title">(info.title)
            .with<"columns">(
                map_each(columns_of(built, info.dock), [this](std::span<const Section> each) { return column(each); }));
    }

    auto dock(Dock dock) {
        std::vector<PanelInfo> tabs;
        for (const PanelInfo& info : all_panels()) {
            if (info.dock == dock && is_available(bridge_.studio.workspace(), info)) tabs.push_back(info);
        }
        const auto tab = [](const PanelInfo& info) {
            return Record<"Tab">().with<"id">(info.id).with<"title">(info.title).with<"icon">(info.icon);
        };
        const std::string_view shown = bridge_.studio.workspace().shown_in(dock);
        return Record<"DockView">()
            .with<"tabs">(map_each(tabs, tab))
            .with<"panel">(shown.empty() ? std::nullopt
                                         : std::optional(panel(panel_called(bridge_.studio.workspace(), shown))));
    }

public:
    auto docks() {
        std::map<Dock, decltype(dock({}))> all;
        for (const Dock each : Wire<Dock>::values) all[each] = dock(each);
        return all;
    }

private:
    Bridge& bridge_;
    std::map<std::string, HeldField> before_;
    std::string panel_;
};

}  // namespace freebody::web
