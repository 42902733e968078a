// The scene in a web page that Freebody saved.
#pragma once

#include <string>
#include <string_view>

namespace freebody {

/// Whether a file's text is markup, as no scene's is.
bool is_page(std::string_view text);

/// By its ending. A scene must never be written over such a file.
bool is_page_name(std::string_view path);

/// The text of the scene that it opens on. Throws BadInput if it has none.
std::string scene_in_page(std::string_view text);

}  // namespace freebody
