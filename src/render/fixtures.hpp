// The solids that stay where they are, remembered so that what is worked out from them can be kept.
#pragma once

#include <cstdint>
#include <vector>

#include "render/frame.hpp"

namespace freebody {

class Fixtures {
public:
    void update(const Frame& frame);

    const std::vector<Solid>& solids() const { return solids_; }

    /// It changes whenever they do.
    std::uint64_t version() const { return version_; }

    /// Of the box round them, in world axes.
    const Vec3& low() const { return low_; }
    const Vec3& high() const { return high_; }

private:
    void measure();

    std::vector<Solid> solids_;
    std::uint64_t version_ = 0;
    Vec3 low_;
    Vec3 high_;
};

}  // namespace freebody
