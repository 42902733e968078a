// Excel workbooks (.xlsx), as ECMA-376 lays them out. pugixml reads their XML.
#pragma once

#include <string>
#include <vector>

#include "scene/file/archive.hpp"
#include "scene/text.hpp"

namespace freebody {

bool is_workbook_part(const std::string& name);

/// Each sheet with tabs between its cells and a line for each row; none if the parts are no workbook's. A formula gives
/// the value that was saved with it, and a date or a time is written as in ISO 8601. Throws BadInput.
std::vector<NamedText> sheets_in(const std::vector<ZipMember>& parts);

}  // namespace freebody
