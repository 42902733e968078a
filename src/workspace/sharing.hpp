// Handing a scene to people who have only a browser.
#pragma once

#include <string>
#include <vector>

#include "physics/report.hpp"
#include "scene/scene.hpp"
#include "workspace/actions.hpp"
#include "workspace/request.hpp"

namespace freebody {

/// What a web page opens on.
struct Opening {
    Scene scene;
    std::string source;  ///< its id or path; of a path, only the file's name is handed on
    SolverChoice solver = SolverChoice::automatic;
    std::vector<Action> actions;
    bool in_site = false;  ///< it stands beside `site_files`
};

/// The user's own. An assignment goes without the name and the answers of whoever last tried it.
Scene scene_to_share(const Workspace& workspace);

/// `page` is freebody.html, or any page that was made from it. Throws BadInput if it is not.
std::string page_opening_on(std::string page, const Opening& opening);

/// The files of a SCORM 1.2 package, in which `page` opens on the worksheet. Throws BadInput.
std::vector<ZipMember> scorm_package(std::string page, const Scene& worksheet);

/// Has the shell save a page that opens on `scene`, as `name`.html. `advice` ends what is said afterwards.
void save_as_page(Workspace& workspace, const Scene& scene, const std::string& name, const std::string& advice = "");

/// Has the shell copy a link that opens on `scene`. Only where `Files::copy_link` is set.
void copy_as_link(Workspace& workspace, const Scene& scene);

/// What a folder of pages needs to work offline and to be installed.
std::vector<ZipMember> site_files(const std::string& page);

}  // namespace freebody
