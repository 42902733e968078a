#include "studio/panel_layout.hpp"

#include <algorithm>
#include <cmath>

#include "scene/number.hpp"
#include "scene/text.hpp"
#include "workspace/round_numbers.hpp"

namespace freebody {

Remark remark_on(const Row& row) {
    std::string errors;
    std::string notes;
    for (const Field& field : row.fields) {
        if (!field.error.empty()) errors += (errors.empty() ? "" : "\n") + field.error;
        if (field.note.empty() || field.control == Control::card) continue;
        notes += (notes.empty() ? "" : "   ") + (field.prefix.empty() ? "" : field.prefix + ' ') + field.note;
    }
    return errors.empty() ? Remark{notes, false} : Remark{errors, true};
}

bool fills_height(const Row& row) {
    return std::any_of(row.fields.begin(), row.fields.end(), [](const Field& field) {
        return field.control == Control::chart || field.control == Control::table;
    });
}

bool fills_height(const Section& section) {
    return std::any_of(section.rows.begin(), section.rows.end(), [](const Row& row) { return fills_height(row); });
}

bool is_button_strip(const Section& section) {
    return std::all_of(section.rows.begin(), section.rows.end(),
                       [](const Row& row) { return row.even && row.fields.size() == 1; });
}

std::vector<std::span<const Section>> columns_of(const Panel& panel, Dock dock) {
    const std::span<const Section> all = panel.sections;
    std::vector<std::span<const Section>> columns;
    for (std::size_t first = 0; first < all.size(); first += columns.back().size()) {
        const auto stands_apart = [&](std::size_t i) {
            return dock == Dock::bottom && (fills_height(all[first]) || fills_height(all[i]));
        };
        std::size_t end = first + 1;
        while (end < all.size() && !stands_apart(end)) ++end;
        columns.push_back(all.subspan(first, end - first));
    }
    return columns;
}

int stretch_of(const Field& field) {
    switch (field.control) {
        case Control::entry:
            return field.value.size() > 8 ? 16 : 10;
        case Control::slider:
            return 22;
        case Control::check:
        case Control::button:
        case Control::card:
            return 0;
        default:
            return 14;
    }
}

int min_width_of(const Field& field) {
    if (field.control != Control::entry || field.prefix.empty()) return 0;
    const std::size_t letters = to_code_points(field.value + field.prefix).size();
    return letters <= 7 ? 0 : letters <= 11 ? 84 : 150;
}

SliderStops::SliderStops(double min, double max) : min_(min), max_(std::max(min, max)) {
    if (!(max > min) || !std::isfinite(max - min)) return;
    step_ = decade_of((max - min) / 50);
    first_ = std::floor(min / step_ + 1e-9);
    last_ = static_cast<int>(std::ceil(max / step_ - 1e-9) - first_);
}

int SliderStops::nearest(double value) const {
    if (last_ == 0 || !(value > min_)) return 0;
    return value < max_ ? static_cast<int>(std::lround(value / step_ - first_)) : last_;
}

std::string SliderStops::text_at(int stop) const {
    return format_rounded(std::clamp((first_ + stop) * step_, min_, max_), 14);
}

const std::vector<Choice>& usual_colors() {
    static const std::vector<Choice> colors{{"#d64541", "Red"},    {"#e8862d", "Orange"}, {"#e9c13b", "Yellow"},
                                            {"#3f9e5a", "Green"},  {"#22a3a3", "Teal"},   {"#3577d4", "Blue"},
                                            {"#8a5cc9", "Purple"}, {"#96693f", "Brown"},  {"#ffffff", "White"},
                                            {"#9aa3b0", "Gray"},   {"#1c2027", "Black"}};
    return colors;
}

}  // namespace freebody
