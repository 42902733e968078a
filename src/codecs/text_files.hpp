// Where the window and the commands make a file's bytes into text. The page does the same in page/texts.ts.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/text.hpp"

namespace freebody {

/// UTF-8, from UTF-8, UTF-16, UTF-32 or Windows-1252.
std::string decode_text(std::string_view bytes);

/// The file's own text, with no name; or each sheet of a workbook; or each table and text in an archive. There is at
/// least one. Throws BadInput with no place.
std::vector<NamedText> texts_in(std::string_view bytes);

}  // namespace freebody
