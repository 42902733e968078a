// The values of the scene's measures, which are worked out in the background after each change.
#pragma once

#include <vector>

#include "lab/measures.hpp"

namespace freebody {

class Workspace;
struct SceneChange;

struct MeasureResults {
    std::vector<Measure> measures;  ///< those that may be seen
    std::vector<Result> all;        ///< one for each, through the student's sensors; empty until they are known
};

/// A level gets none, since they could give its answer away.
void update_results(Workspace& workspace, const SceneChange& change);

}  // namespace freebody
