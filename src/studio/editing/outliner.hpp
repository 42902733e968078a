// The scene's tree as a list of rows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/thing.hpp"

namespace freebody {

class Studio;
struct Setup;

struct OutlineRow {
    Thing thing;
    int depth = 0;  ///< its parent is the nearest row above with one less
    std::string name;
    std::string icon;
    std::string help;  ///< `A passive box, on "ramp"`
    bool operator==(const OutlineRow&) const = default;
};

/// It changes only when `Studio::shared_setup` does.
std::vector<OutlineRow> outline_of(const Studio& studio);

/// The numbers of the rows whose things are selected, in order.
std::vector<std::size_t> selected_rows(const Studio& studio, const std::vector<OutlineRow>& rows);

/// `box`, `rope`, `group`.
std::string variant_of(const Studio& studio, const Thing& thing);

// These throw BadInput to refuse.
void rename(Studio& studio, const Thing& thing, const std::string& name);

/// With no parent, they go to the top of the tree. They stay where they are in the world.
void reparent(Studio& studio, const std::vector<Thing>& things, const std::optional<Thing>& parent);

}  // namespace freebody
