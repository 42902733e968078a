// The viewport's picture, with what each part of it shows.
#pragma once

#include <vector>

#include "viewport/sketch.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

struct Drawing {
    Frame frame;
    std::vector<Drawn> drawn;
    std::vector<Knob> knobs;
};

inline Drawing drawing_of(const Workspace& workspace, Content content = Content::all) {
    return workspace.mode().draw(workspace, content);
}

/// For a report or a thumbnail.
inline Frame plain_frame(const Workspace& workspace) { return drawing_of(workspace, Content::plain).frame; }

}  // namespace freebody
