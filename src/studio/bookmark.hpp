// Where the user was, so that a reload goes on from there and a new visit can offer to.
#pragma once

#include <string>

#include "workspace/session.hpp"

namespace freebody {

/// Where a studio keeps things.
struct Keeping {
    std::shared_ptr<Storage> lasting = std::make_shared<MemoryStorage>();
    std::shared_ptr<Storage> tab = std::make_shared<MemoryStorage>();  ///< it outlives a reload, but not the tab
    std::string opening = "window";  ///< stands for what the page was opened on, as one site's pages share storage
};

void write_bookmark(const Session& session, const Keeping& keeping);

/// After a reload, goes on from where the tab was. Gives false if it is new here.
bool resume_tab(Session& session, const Keeping& keeping);

/// Asks whether to carry on, if the last visit ended amid work on another scene than the one that is shown.
void offer_last_work(Session& session, const Keeping& keeping);

/// So that the next visit offers that work.
void mark_as_last(const Keeping& keeping, const std::string& id);

/// With the work that the user is at now, or an empty id if they are at none.
void update_last(const Session& session, const Keeping& keeping, const std::string& id);

}  // namespace freebody
