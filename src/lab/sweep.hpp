// One scene run with every combination of some parameters' values.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lab/grid.hpp"
#include "scene/setup.hpp"

namespace freebody {

class Sweep {
public:
    static constexpr std::int64_t max_runs = 1'000'000;

    struct Axis {
        std::string parameter;
        Grid values;  ///< in the unit that the parameter is written in
    };

    /// With nothing varied it is one run.
    explicit Sweep(Scene scene) : scene_(std::move(scene)) {}

    /// Each of the three is a plain number in the parameter's unit, a quantity or a formula. A parameter added later
    /// changes faster. Throws BadInput.
    void vary(std::string_view parameter, std::string_view from, std::string_view to, std::string_view step);

    const std::vector<Axis>& axes() const { return axes_; }
    std::int64_t runs() const { return runs_; }

    /// One for each axis.
    std::vector<double> values(std::int64_t run) const;

    /// The problem with the run's values before its place: `with theta=15, v0=2, body "ball"`.
    Problem labelled(std::int64_t run, Problem problem) const;

    /// Throws BadInput, labelled. Several threads may call it at once.
    Setup setup(std::int64_t run) const;

private:
    std::string label(std::int64_t run) const;

    Scene scene_;
    std::vector<Axis> axes_;
    std::int64_t runs_ = 1;
};

}  // namespace freebody
