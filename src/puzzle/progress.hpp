// The stars that a player has won, and the text that keeps them.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace freebody {

enum class Star : std::uint8_t { reached, predicted, understood };

/// By the level's identity. Earlier releases filed them by its built-in id, its path or its file's name.
using Stars = std::map<std::string, std::set<Star>>;

/// Those filed under the level's `identity`, with those that an earlier release filed under its `source`. A built-in
/// level's id counts only for that level's own physics, wherever it was opened from.
std::set<Star> stars_for(const Stars& progress, const std::string& identity, const std::string& source);
std::set<Star> stars_for_built_in(const Stars& progress, const std::string& id);

std::string write_progress(const Stars& progress);

/// Throws BadInput if it is damaged, or of a newer format.
Stars read_progress(std::string_view bytes);

/// All that either holds.
Stars merged(Stars a, const Stars& b);

}  // namespace freebody
