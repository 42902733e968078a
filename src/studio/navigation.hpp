// Going from scene to scene and from mode to mode. What is left is suspended, never thrown away.
#pragma once

#include "studio/library.hpp"

namespace freebody {

/// Throws BadInput if the scene does not compile, and what is shown stays.
void make_move(Session& session, const Move& move);

/// Shows it, and puts it at the end of the trail. Throws likewise.
void go_to(Session& session, Stop stop);

/// Where Back leads, in words; empty if nowhere.
std::string way_back(const Session& session);

/// `editor`, `lesson`, `level`, `island`, `replay`.
std::string_view name_of(ModeKind mode);

/// Whether a scene can be shown in it.
bool suits(ModeKind mode, const Setup& setup);

/// Back, Edit, the ways into the other modes, and the pages that lead to other scenes.
Actions navigation_actions();

}  // namespace freebody
