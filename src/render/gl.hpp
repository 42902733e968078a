// Owners of OpenGL objects. The context that made one must be current when it goes.
#pragma once

#include <GLES3/gl3.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "math/vec.hpp"
#include "render/rgba.hpp"

namespace freebody::gl {

enum class ObjectType : std::uint8_t { buffer, vertex_array, texture, renderbuffer, framebuffer, program };

class Object {
public:
    explicit Object(ObjectType type);
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    ~Object();

    GLuint id() const { return id_; }

private:
    ObjectType type_;
    GLuint id_ = 0;
};

class Program {
public:
    /// Each source is joined from its parts, with no version line. Throws std::runtime_error if the driver refuses.
    Program(std::initializer_list<std::string_view> vertex, std::initializer_list<std::string_view> fragment);

    void use() const { glUseProgram(object_.id()); }
    GLint location(const char* name) const { return glGetUniformLocation(object_.id(), name); }

    // These set uniforms of the program in use.
    void set(const char* name, std::initializer_list<double> vector) const;
    void set(const char* name, const Rgba& color) const { set(name, {color.r, color.g, color.b, color.a}); }
    void set_vector(const char* name, const Vec3& v) const { set(name, {v.x, v.y, v.z}); }

private:
    Object object_{ObjectType::program};
};

/// Fills the buffer and leaves it bound.
template <class Item>
void upload(GLenum target, const Object& buffer, std::span<const Item> items, GLenum usage = GL_STREAM_DRAW) {
    glBindBuffer(target, buffer.id());
    glBufferData(target, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

enum class Each : std::uint8_t { vertex, instance };

/// Feeds attributes from `first` on with the bound buffer's records, which are runs of floats of these sizes.
void feed_attributes(GLuint first, std::initializer_list<int> sizes, Each each);

/// Smooth and clamped, for the bound texture.
void filter_linearly();

}  // namespace freebody::gl
