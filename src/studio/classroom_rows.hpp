// What the dialogs for setting and for marking an assignment share.
#pragma once

#include <string>
#include <utility>

#include "scene/number.hpp"
#include "studio/panel.hpp"

namespace freebody {

inline Row words_row(std::string id, std::string text) { return {"", {note_field(std::move(id), std::move(text))}}; }

inline Field paragraph_field(std::string id, std::string label, std::string help, std::string value, Setter set) {
    Field field = entry_field(std::move(id), std::move(label), std::move(help), std::move(value), std::move(set));
    field.control = Control::paragraph;
    return field;
}

inline Row percent_row(std::string id, const std::string& label, std::string help, double share, Setter set) {
    Field field = entry_field(std::move(id), label, std::move(help), format_rounded(100 * share), std::move(set));
    field.unit = "%";
    return {label, {field}};
}

/// It asks for the password first, if there is one.
Section marking_section(const Studio& studio);

}  // namespace freebody
