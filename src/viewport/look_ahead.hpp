// Keeps the workspace's overview abreast of the scene, by a task that runs the preview.
#pragma once

namespace freebody {

class Workspace;
struct SceneChange;

/// At once, the overview is made to fit the model. The preview waits for the end of any gesture, so that the scales
/// of arrows and the grid hold still under the pointer.
void update_overview(Workspace& workspace, const SceneChange& change);

/// At the end of a gesture.
void settle_overview(Workspace& workspace);

/// Another scene has taken the place of the one that was shown, and is framed as if it had just been opened.
void look_afresh(Workspace& workspace);

}  // namespace freebody
