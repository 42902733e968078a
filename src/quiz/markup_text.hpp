// The words in a fragment of HTML, such as a mail or a course site's export.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace freebody {

/// Takes a tag or an entity off the front, and gives the text that stands for it. None if it starts with neither.
std::optional<std::string> take_markup(std::string_view& text);

std::string without_markup(std::string_view text);

}  // namespace freebody
