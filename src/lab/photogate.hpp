// When bodies block a beam of light, found as exactly as a run's events are.
#pragma once

#include <optional>
#include <vector>

#include "physics/simulation.hpp"
#include "scene/instruments.hpp"

namespace freebody {

bool blocks(const Photogate& gate, const Shape& shape, const Pose& pose);

/// One body's time in the beam.
struct Passage {
    int body = 0;
    double enters = 0;             ///< s
    std::optional<double> leaves;  ///< s
    double speed = 0;              ///< m/s: how far its centre moved across the beam meanwhile, over that time
};

/// It is shown a run step by step. A body is watched from when it first moves, so a beam may pass through a stand.
class GateWatcher {
public:
    explicit GateWatcher(const Photogate& gate) : gate_(gate) {}

    /// Looks through the latest step, as far as `until`.
    void watch(const Simulation& simulation, double until);

    /// In the order of entering.
    const std::vector<Passage>& passages() const { return passages_; }

private:
    struct Watched {
        bool moves = false;
        std::optional<std::size_t> passage;  ///< while it is in the beam
        Vec3 entered_at;
    };

    double stride_from(const Model& model, const Snapshot& from, const Snapshot& to) const;
    void look_between(const Simulation& simulation, const Snapshot& from, const Snapshot& to);
    void cross_edge(int body, double time, const Vec3& centre);

    Photogate gate_;
    std::vector<Watched> bodies_;
    std::vector<Passage> passages_;
};

}  // namespace freebody
