// The stars that a player has won, and the text that keeps them.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace freebody {

enum class Star : std::uint8_t { reached, predicted, understood };

/// By the level's id or path.
using Stars = std::map<std::string, std::set<Star>>;

std::set<Star> stars_on(const Stars& progress, const std::string& level);

std::string write_progress(const Stars& progress);

/// Throws BadInput if it is damaged, or of a newer format.
Stars read_progress(std::string_view bytes);

/// All that either holds.
Stars merged(Stars a, const Stars& b);

}  // namespace freebody
