// Gathers the actions that each area declares.
#include "studio/actions.hpp"

namespace freebody {

Actions file_actions();
Actions instrument_actions();
Actions playback_actions();
Actions view_actions();

std::span<const ActionInfo> all_actions() {
    static const Actions table = [] {
        Actions all;
        for (const Actions& area : {
                 file_actions(),
                 playback_actions(),
                 view_actions(),
                 instrument_actions(),
             }) {
            all.insert(all.end(), area.begin(), area.end());
        }
        return all;
    }();
    return table;
}

}  // namespace freebody
