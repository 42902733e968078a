// Lights solids outdoors: by the sun, the sky that each place sees, and lamps; with snow, wind and ripples.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "render/skyline.hpp"
#include "render/stage.hpp"

namespace freebody {

class OpenAir {
public:
    /// Leaves the skyline bound as the second texture.
    void prepare(const Fixtures& fixtures);

    /// Forgets what the programs were told: call it whenever the stage changes.
    void begin() { in_use_ = nullptr; }

    void use_for(const Stage& stage, const Mesh& mesh, const Coat& coat);

private:
    /// With no graphics card every instruction counts, so each program does only what its frame and mesh need.
    const gl::Program& program_for(const Stage& stage, const Mesh& mesh, const Coat& coat);
    void set_uniforms(const gl::Program& program, const Stage& stage) const;

    std::map<std::string, gl::Program> programs_;  ///< by their definitions
    const gl::Program* in_use_ = nullptr;
    gl::Object texture_{gl::ObjectType::texture};
    Skyline skyline_;
    std::optional<std::uint64_t> version_;
};

}  // namespace freebody
