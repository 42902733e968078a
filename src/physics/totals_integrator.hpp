// Integrates the forces and speeds of a run over time: impulse and work by cause, and distance travelled.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "math/polynomial.hpp"
#include "physics/model.hpp"
#include "physics/report.hpp"
#include "physics/snapshot.hpp"

namespace freebody {

/// A step is cut into pieces on which polynomials fit the forces, and the polynomials are integrated. The cuts depend
/// on the step alone, so no total depends on the times at which it is read. Impacts are not its business.
class TotalsIntegrator {
public:
    /// Gives the bodies and forces at a time in the step.
    using Sampler = std::function<void(double time, Snapshot& out)>;

    /// Sets `totals` and `distances` as they are at `time`, which is in `step`.
    void read(const Model& model, const Step& step, const Sampler& sampler, double time, Snapshot& out);

    /// Takes in the whole of `step`, before the next is taken.
    void close(const Model& model, const Step& step, const Sampler& sampler);

    /// Forgets what it has worked out of the latest step, which has been cut short.
    void reopen();

private:
    struct Sums {
        std::vector<Total> totals;
        std::vector<double> distances;
    };

    /// The rates of one total: its force, its torque about the origin and its power.
    struct Rates {
        Force whose;
        std::vector<Polynomial> parts;
    };

    struct Piece {
        double begin = 0;  ///< s
        double end = 0;    ///< s
        std::vector<Rates> rates;
        std::vector<std::array<Polynomial, 3>> velocities;  ///< one for each body
        double misfit = 0;                                  ///< of the worst force, as a share of its body's forces
        Sums before;
    };

    static Piece fit(const Model& model, const Sampler& sampler, bool smooth, double begin, double end);
    static void add_piece(const Piece& piece, double time, Sums& sums);
    void reach(const Model& model, const Step& step, const Sampler& sampler, double time);

    std::vector<Piece> pieces_;  ///< of the latest step, as far as it has been read
    Sums sums_;                  ///< at the end of the last piece
};

}  // namespace freebody
