#include "scene/mesh/import.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <sstream>
#include <utility>

#include "scene/file/built_in.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// An exporter may write the whole path that the file had on its own machine.
std::string last_part(const std::string& path) {
    std::string name = path.substr(path.find_last_of("/\\") + 1);
    std::erase(name, '"');
    return name;
}

class Palette {
public:
    Palette(const FileBeside& beside, std::vector<Problem>& warnings) : beside_(&beside), warnings_(&warnings) {}

    /// Says whether there is such a file.
    bool read(const std::string& name) {
        if (read_.contains(name)) return true;
        const std::optional<std::string> bytes = (*beside_)(name);
        if (!bytes) return false;
        read_.insert(name);
        try {
            Materials materials = read_mtl(plain_text(*bytes));
            colors_.merge(materials.colors);
            if (materials.textured) warnings_->push_back({name, "textures are left out; plain colors stand in"});
        } catch (const BadInput& error) {
            const Problem& problem = error.problems().front();
            warnings_->push_back({name + ", " + problem.place, problem.cause + "; its colors are left out"});
            whole_ = false;
        }
        return true;
    }

    /// The line holds one name with spaces in it, or several names.
    void read_library(const std::string& line, const std::string& stem) {
        bool found = read(last_part(line));
        std::istringstream words(found ? "" : line);
        for (std::string word; words >> word;) found = read(last_part(word)) || found;
        if (found || read(stem + ".mtl")) return;
        warnings_->push_back({"", in_quotes(last_part(line)) + " is not beside it, so its colors are left out"});
        whole_ = false;
    }

    void read_libraries(const Obj& obj, const std::string& stem) {
        if (obj.materials.empty()) return;
        for (const std::string& library : obj.libraries) read_library(library, stem);
        if (obj.libraries.empty()) read(stem + ".mtl");
    }

    std::optional<Color> color_of(const std::string& material) {
        if (material.empty()) return std::nullopt;
        if (const auto found = colors_.find(fold(material)); found != colors_.end()) return found->second;
        if (std::exchange(whole_, false))
            warnings_->push_back({"", "no .mtl file gives a color for the material " + in_quotes(material)});
        return std::nullopt;
    }

private:
    const FileBeside* beside_;
    std::vector<Problem>* warnings_;
    std::set<std::string> read_;
    std::map<std::string, Color> colors_;
    bool whole_ = true;  ///< nothing has been said of missing colours
};

/// `island/hall.obj` is the mesh `hall`. Empty for a file of another kind.
std::string stock_name(const BuiltInFile& file) {
    const std::string name = last_part(std::string(file.id));
    return name.ends_with(".obj") ? name.substr(0, name.rfind('.')) : "";
}

ColoredMesh read_stock_mesh(const BuiltInFile& obj) {
    const FileBeside beside = [](const std::string& name) -> std::optional<std::string> {
        for (const BuiltInFile& file : built_in_meshes()) {
            if (last_part(std::string(file.id)) == name) return std::string(file.bytes);
        }
        return std::nullopt;
    };
    ColoredMesh mesh = import_mesh(read_obj(obj.bytes), stock_name(obj), beside).mesh;
    mesh.one_sided = obj.id.starts_with("island/");  // their generator sees to it
    return mesh;
}

}  // namespace

std::vector<std::string> files_wanted(const Obj& obj, const std::string& stem) {
    constexpr std::size_t max = 32;
    std::vector<std::string> names;
    const FileBeside note = [&](const std::string& name) -> std::optional<std::string> {
        const bool is_new = std::find(names.begin(), names.end(), name) == names.end();
        if (is_new && names.size() < max && fold(name).ends_with(".mtl")) names.push_back(name);
        return std::nullopt;
    };
    std::vector<Problem> unheard;
    Palette(note, unheard).read_libraries(obj, stem);
    return names;
}

ImportedMesh import_mesh(const Obj& obj, const std::string& stem, const FileBeside& beside,
                         const MeshConvention& convention) {
    ImportedMesh imported{write_obj(obj), {}, obj.warnings, convention};
    imported.mesh.surface = shared_surface(imported.obj, convention, &obj);
    Palette palette(beside, imported.warnings);
    palette.read_libraries(obj, stem);
    for (const Surface::Part& part : imported.mesh.surface->parts)
        imported.mesh.colors.push_back(palette.color_of(part.material));
    return imported;
}

const ColoredMesh* stock_mesh(std::string_view name) {
    static std::mutex guard;
    static std::map<std::string, ColoredMesh> read;
    const std::string wanted = fold(name);
    const std::lock_guard lock(guard);
    if (const auto found = read.find(wanted); found != read.end()) return &found->second;
    for (const BuiltInFile& file : built_in_meshes()) {
        if (!wanted.empty() && stock_name(file) == wanted) return &(read[wanted] = read_stock_mesh(file));
    }
    return nullptr;
}

std::vector<std::string> stock_mesh_names() {
    std::set<std::string> names;
    for (const BuiltInFile& file : built_in_meshes()) names.insert(stock_name(file));
    names.erase("");
    return {names.begin(), names.end()};
}

}  // namespace freebody
