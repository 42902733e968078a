// What needs Unicode's tables: ICU's in the program, and the browser's own in the page.
#pragma once

#include <string>
#include <string_view>

namespace freebody {

/// In lower case and normal form C, by no language's own rules.
std::string lower_case(std::string_view text);

}  // namespace freebody
