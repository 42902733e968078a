#include "studio/outliner.hpp"

#include <map>
#include <set>

#include "editor/inspector.hpp"
#include "editor/renaming.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Key = std::pair<EntityType, int>;

OutlineRow row_of(const Workspace& workspace, const EntityId& entity, int depth) {
    const Setup& setup = workspace.setup();
    const std::string variant = variant_of(workspace, entity);
    std::string help = entity.type == EntityType::contact ? "contact pair" : variant;
    if (entity.type == EntityType::body && !setup.model->bodies[entity.index].active) help = "passive " + help;
    if (const std::optional<int> seat = placement_of(setup, entity).seat)
        help += ", on " + in_quotes(setup.names.bodies[*seat]);
    return {entity, depth, name_of(setup, entity), entity.type == EntityType::scenery ? "mesh" : variant,
            capitalised(help)};
}

}  // namespace

std::vector<OutlineRow> outline_of(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    std::vector<EntityId> all;
    std::map<Key, std::vector<EntityId>> children;
    for (const EntityType type : entity_types) {
        for (EntityId entity{type}; entity.index < count_of(setup, type); ++entity.index) {
            all.push_back(entity);
            if (const auto& parent = placement_of(setup, entity).parent)
                children[{parent->type, parent->index}].push_back(entity);
        }
    }
    std::vector<OutlineRow> rows;
    std::set<Key> listed;
    // A seated body's parent places nothing, so parents may form a circle that no root leads to.
    for (const bool roots_only : {true, false}) {
        for (const EntityId& root : all) {
            if (roots_only && placement_of(setup, root).parent) continue;
            for (std::vector<std::pair<EntityId, int>> waiting{{root, 0}}; !waiting.empty();) {
                const auto [entity, depth] = waiting.back();
                waiting.pop_back();
                if (!listed.insert({entity.type, entity.index}).second) continue;
                rows.push_back(row_of(workspace, entity, depth));
                const std::vector<EntityId>& own = children[{entity.type, entity.index}];
                for (auto child = own.rbegin(); child != own.rend(); ++child) waiting.emplace_back(*child, depth + 1);
            }
        }
    }
    return rows;
}

std::vector<std::size_t> selected_rows(const Workspace& workspace, const std::vector<OutlineRow>& rows) {
    std::set<Key> chosen;
    for (const EntityId& entity : workspace.selection()) chosen.insert({entity.type, entity.index});
    std::vector<std::size_t> selected;
    for (std::size_t row = 0; row < rows.size() && !chosen.empty(); ++row) {
        if (chosen.contains({rows[row].entity.type, rows[row].entity.index})) selected.push_back(row);
    }
    return selected;
}

void rename_row(Workspace& workspace, const EntityId& entity, const std::string& name) {
    workspace.tools().just_typed = true;
    rename(workspace, entity, name);
}

void move_under(Workspace& workspace, const std::optional<EntityId>& parent) {
    reparent(workspace, workspace.selection(), parent);
}

}  // namespace freebody
