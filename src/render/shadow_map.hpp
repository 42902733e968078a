// The depths that the sun sees. Those of fixed solids are kept from frame to frame.
#pragma once

#include <optional>

#include "render/batches.hpp"
#include "render/fixtures.hpp"

namespace freebody {

class ShadowMap {
public:
    ShadowMap();

    /// Aims it, tells the stage where, draws what has changed, and leaves it bound as the texture.
    void draw(Stage& stage, const Batches& batches, const Fixtures& fixtures);

    /// Likewise when there is no sun, but it draws nothing.
    void leave(Stage& stage, const Fixtures& fixtures) const;

private:
    /// In world axes.
    struct Aim {
        Mat3 axes;    ///< the last points away from the sun
        Vec3 centre;  ///< m along each
        double width = 0;
    };

    /// Texels, from the first corner up to the second.
    using Window = std::array<int, 4>;

    struct Depths {
        Depths();
        gl::Object texture{gl::ObjectType::texture};
        gl::Object framebuffer{gl::ObjectType::framebuffer};
    };

    static Aim aim_for(const Frame& frame, const Fixtures& fixtures);
    static void tell(Stage& stage, const Aim& aim);
    static Window window_of_moving(const Frame& frame, const Aim& aim);
    bool is_kept(const Aim& aim, const Fixtures& fixtures) const;
    void restore(const Window& window, const Fixtures& fixtures);

    gl::Program caster_;
    Depths live_;
    std::optional<Depths> fixed_;
    std::optional<Aim> aim_;
    std::uint64_t version_ = 0;
    Window stale_;  ///< where the live depths may differ from the fixed ones
};

}  // namespace freebody
