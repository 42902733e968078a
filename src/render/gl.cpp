#include "render/gl.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>
#include <string>

namespace freebody::gl {
namespace {

void attach(GLuint program, GLenum stage, std::initializer_list<std::string_view> parts) {
    std::string source = "#version 300 es\nprecision highp float;\n";
    for (const std::string_view part : parts) source += part;
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glDeleteShader(shader);
    if (compiled == GL_FALSE) throw std::runtime_error(std::string("OpenGL refused a shader: ") + log.data());
}

}  // namespace

Object::Object(ObjectType type) : type_(type) {
    switch (type) {
        case ObjectType::buffer:
            glGenBuffers(1, &id_);
            break;
        case ObjectType::vertex_array:
            glGenVertexArrays(1, &id_);
            break;
        case ObjectType::texture:
            glGenTextures(1, &id_);
            break;
        case ObjectType::renderbuffer:
            glGenRenderbuffers(1, &id_);
            break;
        case ObjectType::framebuffer:
            glGenFramebuffers(1, &id_);
            break;
        case ObjectType::program:
            id_ = glCreateProgram();
            break;
    }
}

Object::~Object() {
    switch (type_) {
        case ObjectType::buffer:
            glDeleteBuffers(1, &id_);
            break;
        case ObjectType::vertex_array:
            glDeleteVertexArrays(1, &id_);
            break;
        case ObjectType::texture:
            glDeleteTextures(1, &id_);
            break;
        case ObjectType::renderbuffer:
            glDeleteRenderbuffers(1, &id_);
            break;
        case ObjectType::framebuffer:
            glDeleteFramebuffers(1, &id_);
            break;
        case ObjectType::program:
            glDeleteProgram(id_);
            break;
    }
}

Program::Program(std::initializer_list<std::string_view> vertex, std::initializer_list<std::string_view> fragment) {
    attach(object_.id(), GL_VERTEX_SHADER, vertex);
    attach(object_.id(), GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(object_.id());
    GLint linked = GL_FALSE;
    glGetProgramiv(object_.id(), GL_LINK_STATUS, &linked);
    if (linked != GL_FALSE) return;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(object_.id(), log.size(), nullptr, log.data());
    throw std::runtime_error(std::string("OpenGL refused a program: ") + log.data());
}

void Program::set(const char* name, std::initializer_list<double> vector) const {
    std::array<float, 4> floats{};
    std::transform(vector.begin(), vector.end(), floats.begin(), [](double x) { return static_cast<float>(x); });
    const std::array setters{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    setters.at(vector.size() - 1)(location(name), 1, floats.data());
}

void feed_attributes(GLuint first, std::initializer_list<int> sizes, Each each) {
    const auto stride = static_cast<GLsizei>(std::accumulate(sizes.begin(), sizes.end(), 0) * sizeof(float));
    std::size_t offset = 0;
    for (const int size : sizes) {
        glEnableVertexAttribArray(first);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
        glVertexAttribPointer(first, size, GL_FLOAT, GL_FALSE, stride, reinterpret_cast<const void*>(offset));
        glVertexAttribDivisor(first++, each == Each::instance ? 1 : 0);
        offset += size * sizeof(float);
    }
}

void filter_linearly() {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

}  // namespace freebody::gl
