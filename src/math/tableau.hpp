// The coefficients of two explicit Runge-Kutta methods, each with an estimate of its error and a dense output.
#pragma once

#include <array>

namespace freebody {

struct Tableau {
    static constexpr int max_stages = 16;
    using Weights = std::array<double, max_stages>;

    int order = 0;
    int end_stage = 0;  ///< the one whose state is the step's result; later ones serve only the dense output
    int stages = 0;
    Weights nodes{};
    std::array<Weights, max_stages> weights{};  ///< of the earlier slopes, for each stage
    Weights error{};                            ///< the result less one of a lower order
    Weights coarse_error{};                     ///< likewise with a lower order still, if there is one
    std::array<Weights, 4> dense{};             ///< the terms beyond Hermite's cubic: order − 4 of them
};

extern const Tableau fifth_order;
extern const Tableau eighth_order;
/// The same steps, with a dense output of the sixth order that needs no stages of its own.
extern const Tableau brief_eighth_order;

}  // namespace freebody
