// Users' text within SVG and HTML.
#pragma once

#include <string>
#include <string_view>

namespace freebody {

/// Safe between tags and within an attribute's quotes. What XML forbids becomes a space.
std::string escaped(std::string_view text);

/// A `data:` address that holds a PNG file's bytes.
std::string png_address(std::string_view bytes);

}  // namespace freebody
