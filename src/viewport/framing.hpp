// Where the studio itself points the camera: at the start, on request, and to keep up with edits.
#pragma once

#include "workspace/actions.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody {

struct SceneChange;

void update_viewpoint(Workspace& workspace, const SceneChange& change);

/// A preview has ended; the `first` is that of a scene just opened.
void overview_changed(Workspace& workspace, bool first);

void resize_view(Workspace& workspace, int width, int height, double density = 1);

/// A panel floats over that many pixels at the picture's left edge, and the starting view keeps clear of them.
void cover_view(Workspace& workspace, double pixels);

/// Draws back to hold the whole motion, if edits have outgrown a view that the user did not choose.
void frame_run(Workspace& workspace);

/// Fits the scene into what a new card leaves, unless the user chose the view.
void make_room_for_cards(Workspace& workspace);

/// To the starting view of the scene as it is now.
void reset_view(Workspace& workspace);

/// As they are now; all things if there are none.
void frame_entities(Workspace& workspace, const std::vector<EntityId>& entities);

Actions view_actions();

}  // namespace freebody
