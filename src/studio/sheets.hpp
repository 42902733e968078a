// A worksheet on paper: a sheet for each student, and a key.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/frame.hpp"
#include "scene/scene.hpp"

namespace freebody {

/// A name from each line. Throws BadInput if there is none.
std::vector<std::string> class_list(std::string_view text);

/// As a student first sees the page, with no scale.
Frame sheet_picture(const Scene& page);

/// A web page to print. There is a PNG file for each of the worksheet's pages. Throws BadInput.
std::string printed_sheets(const Scene& worksheet, const std::vector<std::string>& students,
                           const std::vector<std::string>& pictures);

}  // namespace freebody
