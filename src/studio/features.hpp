// Every action and panel, and the order in which the features hear of a change.
#pragma once

#include <span>

#include "workspace/session.hpp"

namespace freebody {

const Features& all_features();

/// In the order of the menus.
inline std::span<const ActionInfo> all_actions() { return all_features().actions; }
inline std::span<const PanelInfo> all_panels() { return all_features().panels; }

}  // namespace freebody
