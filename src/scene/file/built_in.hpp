#pragma once

#include <span>
#include <string_view>

namespace freebody {

struct BuiltInFile {
    std::string_view id;
    std::string_view bytes;
};

/// The scenes of content/, which the build embeds: the demo first, then by id.
std::span<const BuiltInFile> built_in_files();

/// The .obj and .mtl files of content/meshes, each by its path from there.
std::span<const BuiltInFile> built_in_meshes();

}  // namespace freebody
