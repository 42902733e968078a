// From an .obj and the .mtl files beside it to a mesh that a scene can keep.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/mesh/obj.hpp"
#include "scene/scenery.hpp"

namespace freebody {

/// The text of a file in the .obj's folder, if there is one of that name.
using FileBeside = std::function<std::optional<std::string>(const std::string& name)>;

struct ImportedMesh {
    std::string obj;  ///< as the scene keeps it
    ColoredMesh mesh;
    std::vector<Problem> warnings;
    MeshConvention convention;
};

/// The .mtl files that `import_mesh` may ask for.
std::vector<std::string> files_wanted(const Obj& obj, const std::string& stem);

/// `stem` is the .obj's name without its ending: `STEM.mtl` stands in for a library that is missing. Missing or faulty
/// colours are only warned of. Throws BadInput if there is nothing to draw.
ImportedMesh import_mesh(const Obj& obj, const std::string& stem, const FileBeside& beside,
                         const MeshConvention& convention = {});

/// One of the meshes of content/meshes, or null.
const ColoredMesh* stock_mesh(std::string_view name);
std::vector<std::string> stock_mesh_names();

}  // namespace freebody
