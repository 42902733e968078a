#include "studio/editing/outliner.hpp"

#include <map>
#include <set>

#include "scene/edit/restructure.hpp"
#include "scene/edit/things.hpp"
#include "scene/text.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

using Sort = Thing::Sort;
using Key = std::pair<Sort, int>;

OutlineRow row_of(const Studio& studio, const Thing& thing, int depth) {
    const Setup& setup = studio.setup();
    const std::string variant = variant_of(studio, thing);
    std::string help = thing.sort == Sort::contact ? "contact pair" : variant;
    if (thing.sort == Sort::body && !setup.model->bodies[thing.index].active) help = "passive " + help;
    if (const std::optional<int> seat = placement_of(setup, thing).seat)
        help += ", on " + in_quotes(setup.names.bodies[*seat]);
    return {thing, depth, name_of(setup, thing), thing.sort == Sort::scenery ? "mesh" : variant, capitalised(help)};
}

}  // namespace

std::string variant_of(const Studio& studio, const Thing& thing) {
    const Value* word = entry_of(studio.scene(), thing).find(thing.sort == Sort::body ? "shape" : "type");
    return word != nullptr ? *word->text() : noun_of(thing.sort);
}

std::vector<OutlineRow> outline_of(const Studio& studio) {
    const Setup& setup = studio.setup();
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
                rows.push_back(row_of(studio, thing, depth));
                const std::vector<Thing>& own = children[{thing.sort, thing.index}];
                for (auto child = own.rbegin(); child != own.rend(); ++child) waiting.emplace_back(*child, depth + 1);
            }
        }
    }
    return rows;
}

std::vector<std::size_t> selected_rows(const Studio& studio, const std::vector<OutlineRow>& rows) {
    std::set<Key> chosen;
    for (const Thing& thing : studio.selection()) chosen.insert({thing.sort, thing.index});
    std::vector<std::size_t> selected;
    for (std::size_t row = 0; row < rows.size() && !chosen.empty(); ++row) {
        if (chosen.contains({rows[row].thing.sort, rows[row].thing.index})) selected.push_back(row);
    }
    return selected;
}

void rename(Studio& studio, const Thing& thing, const std::string& name) {
    studio.edit("Rename", [&](Scene& scene) { rename_thing(scene, studio.setup(), thing, name); });
}

void reparent(Studio& studio, const std::vector<Thing>& things, const std::optional<Thing>& parent) {
    studio.edit("Change parent", [&](Scene& scene) {
        for (const Thing& thing : things) set_parent(scene, studio.setup(), thing, parent);
    });
}

}  // namespace freebody
