// The commands that write web pages.
#pragma once

#include <string>

#include "cli/job.hpp"

namespace freebody {

/// The text of freebody.html, from beside the program or from where FREEBODY_PAGE says. Throws BadInput, which says how
/// to get one.
std::string read_page();

Status export_command(const std::string& source, const Scene& scene, const CommonOptions& common);
Status publish_command(const Arguments& arguments, const CommonOptions& common);

}  // namespace freebody
