// Gathers the actions that each area declares.
#include "studio/actions.hpp"
#include "studio/classroom/classroom.hpp"
#include "studio/classroom/gallery.hpp"
#include "studio/editing/adding.hpp"
#include "studio/editing/fill_tool.hpp"
#include "studio/editing/mesh_import.hpp"
#include "studio/game/levels.hpp"
#include "studio/sharing.hpp"

namespace freebody {

// Those that no header declares.
Actions edit_actions();
Actions file_actions();
Actions data_actions();
Actions export_actions();
Actions instrument_actions();
Actions island_actions();
Actions report_actions();
Actions playback_actions();
Actions view_actions();

std::span<const ActionInfo> all_actions() {
    static const Actions table = [] {
        Actions all;
        for (const Actions& area : {
                 file_actions(),       edit_actions(),     fill_actions(),   shape_actions(),   link_actions(),
                 effector_actions(),   assembly_actions(), mesh_actions(),   gallery_actions(), classroom_actions(),
                 sharing_actions(),    playback_actions(), view_actions(),   game_actions(),    island_actions(),
                 instrument_actions(), data_actions(),     export_actions(), report_actions(),
             }) {
            all.insert(all.end(), area.begin(), area.end());
        }
        return all;
    }();
    return table;
}

}  // namespace freebody
