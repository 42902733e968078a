// Work as the first release stored it: in the page with a few notes, and in the window as the scene alone.
#pragma once

#include <string>

#include "studio/bookmark.hpp"
#include "studio/library.hpp"

namespace freebody {

/// Moves what this page left in the browser's storage into the library. Other pages' is left for them, as they may be
/// older copies that still read it.
void migrate_page_work(Session& session, const Keeping& keeping, const OpenScene& opening);

/// Takes a scene that a crash of the window left unsaved. Gives whether it is now kept, so that the draft may go.
bool migrate_draft(Session& session, const Keeping& keeping, const std::string& source, const std::string& scene);

}  // namespace freebody
