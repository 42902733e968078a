// The buttons and tabs that stand round the picture in each mode. Both shells lay out just these.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "studio/controls.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// A bar that is short of room drops its `spare` buttons, and then its `useful` ones. All are in the menus too.
enum class Priority : std::uint8_t { always, useful, spare };

enum class ButtonStyle : std::uint8_t {
    icon,
    labelled,
    primary,  ///< labelled, in the accent colour
    logo,     ///< in place of its icon
};

struct BarButton {
    Action action;
    ButtonStyle style = ButtonStyle::icon;
    Priority priority = Priority::always;
    std::string caption;  ///< one word, to stand under its icon on a phone; a logo has it beside it too
    bool operator==(const BarButton&) const = default;
};

enum class Arrangement : std::uint8_t {
    full,      ///< every dock has its tabs and can be sized, and a line says what the pointer will do
    plain,     ///< the mode's own panel stands beside the picture
    floating,  ///< that panel lies over the left of the picture, which fills the window
};

struct Toolbars {
    Arrangement arrangement = Arrangement::full;
    std::vector<BarButton> before_title;
    std::vector<BarButton> after_title;
    std::vector<ActionGroup> tool_strip;
    std::vector<BarButton> before_track;  ///< with none, there is no timeline
    std::vector<BarButton> after_track;
    std::vector<std::string> tabs;  ///< the panels of the right and bottom docks that have one
    bool operator==(const Toolbars&) const = default;
};

/// A student's mode opens with few, and the action `more_tools` brings the rest.
Toolbars toolbars_of(const Workspace& workspace);

Actions toolbar_actions();

}  // namespace freebody
