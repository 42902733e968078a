// The teacher's key, as a studio keeps it.
#pragma once

#include <functional>
#include <string>

#include "workspace/panel.hpp"

namespace freebody {

using WithKey = std::function<void(Workspace&, const std::string& key)>;

/// One on each line, with any that could be kept only until the program closes.
std::string kept_keys(const Workspace& workspace);

/// The key for new assignments, which is made at first need. If it cannot be kept, the teacher is asked before `then`.
void with_own_key(Workspace& workspace, const WithKey& then);

/// Keeps a key that was made elsewhere, and takes it for new assignments too. Throws BadInput if it cannot.
void adopt_key(Workspace& workspace, const std::string& key);

/// It shows `key`; or, if that is empty, the one for new assignments.
Field show_key_button(const std::string& key = "");

/// For a teacher who has just used the key: where it is, and how to have a copy.
std::string advice_on_key(const Workspace& workspace);

/// `this browser` or `this computer`.
std::string keeper_in_words(const Workspace& workspace);

}  // namespace freebody
