#include "game/levels.hpp"

#include "puzzle/proof.hpp"

namespace freebody {

const std::vector<LevelEntry>& all_levels() {
    static const std::vector<LevelEntry> levels = [] {
        std::vector<LevelEntry> all;
        for (const std::string_view id : built_in_levels()) {
            const Setup setup = compile(load_scene(std::string(id)).scene);
            all.push_back({std::string(id), setup.title, setup.notes, setup.level->backdrop, kind_of(*setup.level)});
        }
        return all;
    }();
    return levels;
}

}  // namespace freebody
