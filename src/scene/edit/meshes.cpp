#include "scene/edit/meshes.hpp"

#include <set>
#include <utility>

#include "scene/color.hpp"
#include "scene/file/json.hpp"
#include "scene/limits.hpp"
#include "scene/mesh/import.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

Value entry_of(const ImportedMesh& imported) {
    Value entry;
    Value colors;
    for (std::size_t i = 0; i < imported.mesh.colors.size(); ++i) {
        if (const std::optional<Color>& color = imported.mesh.colors[i])
            colors.set(imported.mesh.surface->parts[i].material, {in_hex(*color)});
    }
    if (colors.object() != nullptr) entry.set("colors", std::move(colors));
    if (imported.convention.z_up) entry.set("up", {"z"});
    if (imported.convention.unit != 0)
        entry.set("unit", {std::string(MeshConvention::unit_words.at(imported.convention.unit))});
    entry.set("obj", {imported.obj});
    return entry;
}

}  // namespace

const Member* stored_mesh(const Scene& scene, std::string_view name) {
    const std::string wanted = fold(name);
    for (const Member& member : scene.root.members_at("meshes")) {
        if (fold(member.key) == wanted) return &member;
    }
    return nullptr;
}

std::string keep_mesh(Scene& scene, const std::string& name, const ImportedMesh& imported) {
    Value entry = entry_of(imported);
    for (const Member& member : scene.root.members_at("meshes")) {
        if (member.value == entry) return member.key;
    }
    constexpr std::size_t room_to_edit = std::size_t{1024} * 1024;
    if (json_line(scene.root).size() + json_line(entry).size() + room_to_edit > limits::file_bytes)
        throw BadInput("with this mesh the scene would pass the limit of 64 MB; export it with fewer faces");
    std::string free_name = name;
    for (int number = 2; stored_mesh(scene, free_name) != nullptr || stock_mesh(free_name) != nullptr; ++number)
        free_name = name + " " + std::to_string(number);
    make_at(scene.root, {"meshes", free_name}) = std::move(entry);
    return free_name;
}

void drop_unused_meshes(Scene& scene) {
    Value* meshes = scene.root.find("meshes");
    if (meshes == nullptr || meshes->object() == nullptr) return;
    std::set<std::string> used;
    for (const char* section : {"bodies", "scenery"}) {
        for (const Value& entry : scene.root.elements_at(section)) {
            if (const std::string* mesh = entry.text_at("mesh")) used.insert(fold(*mesh));
        }
    }
    std::erase_if(*meshes->object(), [&](const Member& member) { return !used.contains(fold(member.key)); });
    if (meshes->object()->empty()) scene.root.erase("meshes");
}

}  // namespace freebody
