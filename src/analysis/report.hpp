// A lab report: one HTML file that needs nothing else, and holds no script.
#pragma once

#include <string>
#include <vector>

#include "lab/dataset.hpp"
#include "lab/measures.hpp"

namespace freebody {

class Workspace;

/// What takes time to find.
struct ReportFindings {
    std::string picture;          ///< a PNG file
    std::vector<Result> results;  ///< of the measures that may be seen
    Dataset readings;
};

std::string report_html(const Workspace& workspace, const ReportFindings& findings);

}  // namespace freebody
