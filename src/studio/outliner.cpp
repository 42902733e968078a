#include "studio/outliner.hpp"

#include <map>
#include <set>

#include "editor/inspector.hpp"
#include "editor/renaming.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Sort = Thing::Sort;
using Key = std::pair<Sort, int>;

OutlineRow row_of(const Workspace& workspace, const Thing& thing, int depth) {
    const Setup& setup = workspace.setup();
    const std::string variant = variant_of(workspace, thing);
    std::string help = thing.sort == Sort::contact ? "contact pair" : variant;
    if (thing.sort == Sort::body && !setup.model->bodies[thing.index].active) help = "passive " + help;
    if (const std::optional<int> seat = placement_of(setup, thing).seat)
        help += ", on " + in_quotes(setup.names.bodies[*seat]);
    return {thing, depth, name_of(setup, thing), thing.sort == Sort::scenery ? "mesh" : variant, capitalised(help)};
}

}  // namespace

std::vector<OutlineRow> outline_of(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    std::vector<Thing> all;
    std::map<Key, std::vector<Thing>> children;
    for (const Sort sort : all_sorts) {
        for (Thing thing{sort}; thing.index < count_of(setup, sort); ++thing.index) {
            all.push_back(thing);
            if (const auto& parent = placement_of(setup, thing).parent)
                children[{parent->sort, parent->index}].push_back(thing);
        }
    }
    std::vector<OutlineRow> rows;
    std::set<Key> listed;
    // A seated body's parent places nothing, so parents may form a circle that no root leads to.
    for (const bool roots_only : {true, false}) {
        for (const Thing& root : all) {
            if (roots_only && placement_of(setup, root).parent) continue;
            for (std::vector<std::pair<Thing, int>> waiting{{root, 0}}; !waiting.empty();) {
                const auto [thing, depth] = waiting.back();
                waiting.pop_back();
                if (!listed.insert({thing.sort, thing.index}).second) continue;
                rows.push_back(row_of(workspace, thing, depth));
                const std::vector<Thing>& own = children[{thing.sort, thing.index}];
                for (auto child = own.rbegin(); child != own.rend(); ++child) waiting.emplace_back(*child, depth + 1);
            }
        }
    }
    return rows;
}

std::vector<std::size_t> selected_rows(const Workspace& workspace, const std::vector<OutlineRow>& rows) {
    std::set<Key> chosen;
    for (const Thing& thing : workspace.selection()) chosen.insert({thing.sort, thing.index});
    std::vector<std::size_t> selected;
    for (std::size_t row = 0; row < rows.size() && !chosen.empty(); ++row) {
        if (chosen.contains({rows[row].thing.sort, rows[row].thing.index})) selected.push_back(row);
    }
    return selected;
}

void rename_row(Workspace& workspace, const Thing& thing, const std::string& name) {
    workspace.tools().just_typed = true;
    rename(workspace, thing, name);
}

void move_under(Workspace& workspace, const std::optional<Thing>& parent) {
    reparent(workspace, workspace.selection(), parent);
}

}  // namespace freebody
