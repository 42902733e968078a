#include "render/batches.hpp"

#include <algorithm>

namespace freebody {

const std::string_view glsl_solid = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 border;
layout(location = 3) in float pattern;
layout(location = 4) in vec2 blend_and_give;
layout(location = 5) in vec4 axis_x;
layout(location = 6) in vec4 axis_y;
layout(location = 7) in vec4 axis_z;
layout(location = 8) in vec4 centre;
layout(location = 9) in vec4 color;
layout(location = 10) in vec4 second_color;
layout(location = 11) in vec3 coat;

mat3 axes() { return mat3(axis_x.xyz, axis_y.xyz, axis_z.xyz); }
vec3 scale() { return vec3(axis_x.w, axis_y.w, axis_z.w); }
vec3 placed() { return centre.xyz + axes() * (scale() * position); }

vec3 facing() {
    vec3 size = scale();
    return normalize(axes() * (normal * (min(size.x, min(size.y, size.z)) / size)));
}
)";

Batches::Batch& Batches::batch_of(const SharedMesh& mesh) {
    const auto [place, added] = batches_.try_emplace(mesh);
    Batch& batch = place->second;
    if (!added) return batch;
    batch.mesh = mesh.get();
    glBindVertexArray(batch.layout.id());
    gl::upload<Vertex>(GL_ARRAY_BUFFER, batch.vertices, mesh->vertices, GL_STATIC_DRAW);
    gl::feed_attributes(0, {3, 3, 4, 1, 2}, gl::Each::vertex);
    gl::upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, batch.indices, mesh->indices, GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, batch.instances.id());
    gl::feed_attributes(5, {4, 4, 4, 4, 4, 4, 3}, gl::Each::instance);
    return batch;
}

Batches::Instance Batches::instance_of(const Solid& solid, const Camera& camera) {
    const Mat3 axes = to_matrix(inverse(camera.pose.rotation) * solid.pose.rotation);
    const Vec3 scale = solid.scale / camera.focus;
    return {{floats_of(axes.x, scale.x), floats_of(axes.y, scale.y), floats_of(axes.z, scale.z)},
            floats_of(staged_point(camera, solid.pose.position), solid.shows_normals ? 1 : 0),
            solid.color,
            solid.second_color.value_or(solid.color),
            solid.coat};
}

void Batches::gather(const Frame& frame) {
    for (Batch* batch : in_use_) {
        batch->in_use = false;
        for (std::vector<Instance>& instances : batch->opaque) instances.clear();
    }
    in_use_.clear();
    translucent_.clear();
    std::erase_if(batches_, [](const auto& entry) { return entry.first.use_count() == 1; });

    if (frame.wireframe) return;
    for (const Solid& solid : frame.solids) {
        const Instance instance = instance_of(solid, frame.camera);
        Batch& batch = batch_of(solid.mesh);
        if (solid.color.a < 1) {
            translucent_.emplace_back(&batch, instance);
            continue;
        }
        if (!batch.in_use) in_use_.push_back(&batch);
        batch.in_use = true;
        batch.opaque[static_cast<std::size_t>(solid.casting)].push_back(instance);
    }
    std::stable_sort(translucent_.begin(), translucent_.end(),
                     [](const auto& a, const auto& b) { return a.second.position[2] < b.second.position[2]; });
}

void Batches::draw(const Batch& batch, std::span<const Instance> instances) {
    if (instances.empty()) return;
    glBindVertexArray(batch.layout.id());
    gl::upload(GL_ARRAY_BUFFER, batch.instances, instances);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(batch.mesh->indices.size()), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(instances.size()));
}

void Batches::draw_opaque(const Prepare& prepare) const {
    for (const Batch* batch : in_use_) {
        (batch->mesh->two_sided ? glDisable : glEnable)(GL_CULL_FACE);
        prepare(*batch->mesh, {});
        for (const std::vector<Instance>& instances : batch->opaque) draw(*batch, instances);
    }
    glDisable(GL_CULL_FACE);
}

void Batches::draw_casters(Casting casting) const {
    for (const Batch* batch : in_use_) {
        (batch->mesh->two_sided ? glDisable : glEnable)(GL_CULL_FACE);
        draw(*batch, batch->opaque[static_cast<std::size_t>(casting)]);
    }
    glDisable(GL_CULL_FACE);
}

void Batches::draw_translucent(const Prepare& prepare) const {
    glEnable(GL_CULL_FACE);
    for (const auto& [batch, instance] : translucent_) {
        prepare(*batch->mesh, instance.coat);
        for (const GLenum hidden : {GL_FRONT, GL_BACK}) {
            glCullFace(hidden);
            draw(*batch, {&instance, 1});
        }
    }
    glDisable(GL_CULL_FACE);
}

void Batches::draw_one(const Solid& solid, const Camera& camera) {
    const Instance instance = instance_of(solid, camera);
    draw(batch_of(solid.mesh), {&instance, 1});
}

}  // namespace freebody
