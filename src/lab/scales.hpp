// The natural size of each reading, against which a change counts as real or as rounding.
#pragma once

#include <vector>

#include "physics/simulation.hpp"
#include "scene/reading.hpp"

namespace freebody {

/// A reading's own value is no guide: a resting block's speed is nothing but rounding. So each body has a length, a
/// speed and a force of its own, taken from its size and from what it has been through.
class Scales {
public:
    Scales() = default;

    /// From one instant alone.
    Scales(const Model& model, const Snapshot& now);

    /// Takes in both ends of the latest step: a run from rest has no scale at all at its beginning.
    void update(const Simulation& simulation);

    /// In the reading's unit; zero for the time and for counts, which are exact.
    double of(const Reading& reading) const;

    /// Whether the value is no more than rounding leaves of a true zero.
    bool is_rounding(const Reading& reading, double value) const;

private:
    struct Sizes {
        double mass = 0;      ///< kg; zero if passive
        double size = 0;      ///< m
        double distance = 0;  ///< m, the farthest it has been from its start
        double fastest = 0;   ///< m/s so far, turning included
        double length = 0;    ///< m
        double speed = 0;     ///< m/s
        double force = 0;     ///< N, the mean over the step's two ends of the sizes of all its forces
    };

    void take_in(const Model& model, const Snapshot& now);
    double of_body(const Reading& reading) const;

    Snapshot snapshot_;
    std::vector<int> followed_;  ///< ascending: the simulation's focus, or else every body
    std::vector<Sizes> bodies_;
    std::vector<Sizes> links_;  ///< length and force only
    double farthest_ = 0;       ///< m, the greatest length of an active body
    double time_ = 0;           ///< s
    double fastest_ = 0;        ///< m/s
    double momentum_ = 0;
    double angular_momentum_ = 0;
    double energy_ = 0;
    double ledger_ = 0;  ///< J, the most so far of thermal, work and a share of potential
};

}  // namespace freebody
