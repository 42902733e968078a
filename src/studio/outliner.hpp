// The scene's tree as a list of rows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/entity.hpp"

namespace freebody {

class Workspace;
struct Setup;

struct OutlineRow {
    EntityId entity;
    int depth = 0;  ///< its parent is the nearest row above with one less
    std::string name;
    std::string icon;
    std::string help;  ///< `A passive box, on "ramp"`
    bool operator==(const OutlineRow&) const = default;
};

/// It changes only when `Workspace::shared_setup` does.
std::vector<OutlineRow> outline_of(const Workspace& workspace);

/// The numbers of the rows whose things are selected, in order.
std::vector<std::size_t> selected_rows(const Workspace& workspace, const std::vector<OutlineRow>& rows);

// These throw BadInput to refuse.
void rename_row(Workspace& workspace, const EntityId& entity, const std::string& name);
/// Moves the selection. With no parent, it goes to the top of the tree.
void move_under(Workspace& workspace, const std::optional<EntityId>& parent);

}  // namespace freebody
