// Scenery, and the meshes that bodies wear.
#include "scene/scenery.hpp"

#include <map>
#include <memory>

#include "scene/color.hpp"
#include "scene/compile/steps.hpp"
#include "scene/mesh/import.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// By folded name. A faulty one has no surface.
using Meshes = std::map<std::string, ColoredMesh>;

ColoredMesh read_mesh(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    const std::string obj = fields.text("obj");
    const MeshConvention convention{fields.choice<int>("up") == 1, fields.choice<std::size_t>("unit")};
    if (!watch.all_well()) return {};
    const auto read = [&] {
        try {
            return shared_surface(obj, convention);
        } catch (const BadInput& bad) {
            const Problem& problem = bad.problems().front();
            throw BadInput(problem.place.empty() ? problem.cause : "its " + problem.place + ": " + problem.cause);
        }
    };
    ColoredMesh mesh{fields.attempt("obj", read).value_or(nullptr)};
    if (!mesh.surface) return {};
    std::map<std::string, std::optional<Color>> colors;
    for (const Member& member : fields.named("colors")) {
        colors[fold(member.key)] = fields.attempt("colors", [&] {
            if (member.value.text() == nullptr)
                throw BadInput("the color of " + in_quotes(member.key) + " must be a text");
            return parse_color(*member.value.text());
        });
    }
    for (const Surface::Part& part : mesh.surface->parts) mesh.colors.push_back(colors[fold(part.material)]);
    return mesh;
}

ColoredMesh mesh_of(const Compilation& work, const Fields& fields, const Meshes& own) {
    const FaultWatch watch(work);
    const std::string name(trim(fields.text("mesh")));
    if (!watch.all_well()) return {};
    if (const auto found = own.find(fold(name)); found != own.end()) return found->second;
    if (const ColoredMesh* stock = stock_mesh(name)) return *stock;
    std::vector<std::string> names = stock_mesh_names();
    for (const auto& entry : own) names.push_back(entry.first);
    fields.refuse("mesh", "there is no mesh called " + in_quotes(name) + did_you_mean(name, names));
    return {};
}

Prop prop_of(const Compilation& work, const Fields& fields, const Meshes& own, int index) {
    const Placement& placement = placement_of(work.setup, {EntityType::scenery, index});
    Prop prop{mesh_of(work, fields, own), placement.pose, fields.triple("scale"),
              fields.stated_color("color").value_or(passive_color)};
    prop.role = fields.choice<Role>("role");
    // It rides on the nearest body above it in the tree. Only a faulty scene has a circle of groups.
    std::optional<EntityId> above = placement.parent;
    for (int left = count_of(work.setup, EntityType::group); left > 0 && above && above->type == EntityType::group;
         --left) {
        above = placement_of(work.setup, *above).parent;
    }
    if (above && above->type == EntityType::body) {
        const Pose& base = work.model.bodies[above->index].pose;
        prop.rides_on = above->index;
        prop.pose = {to_local(base, prop.pose.position), inverse(base.rotation) * prop.pose.rotation};
    }
    return prop;
}

}  // namespace

void add_scenery(Compilation& work, const Sections& sections) {
    Scenery scenery;
    Meshes own;
    for (const Member& member : sections.scene.named("meshes")) {
        const Fields fields = sections.scene.entry("meshes", member);
        const auto [entry, is_new] = own.insert({fold(member.key), read_mesh(work, fields)});
        if (!is_new) fields.refuse("", "the names of meshes must differ by more than letter case");
        scenery.kept.push_back(entry->second.surface);
    }
    for (int i = 0; i < std::ssize(sections.scenery); ++i)
        scenery.props.push_back(prop_of(work, sections.scenery[i], own, i));
    for (std::size_t i = 0; i < sections.bodies.size(); ++i) {
        const Fields& fields = sections.bodies[i];
        if (!fields.has("mesh")) continue;
        if (work.body_sound[i] && volume(work.model.bodies[i].shape) == 0) {
            fields.refuse("mesh", "a " + std::string(fields.variant()) + " has no size to fit a mesh to");
        }
        scenery.body_meshes.resize(i + 1);
        scenery.body_meshes[i] = mesh_of(work, fields, own);
    }
    if (!scenery.kept.empty() || !scenery.props.empty() || !scenery.body_meshes.empty()) {
        work.setup.scenery = std::make_shared<const Scenery>(std::move(scenery));
    }
}

}  // namespace freebody
