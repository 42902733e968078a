// Finds every rise and fall of a formula inside a solver's step, however long the step and however brief the turn.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "lab/probe.hpp"

namespace freebody {

/// A step is halved until a polynomial fits the formula on each piece; the polynomials then say where it turns.
class Tracer {
public:
    /// Returns false once it has seen enough.
    using Visitor = std::function<bool(const Sample&)>;

    explicit Tracer(Probe probe);

    /// Visits samples in order, from the latest step's beginning to its end or `until` if that is sooner, such that
    /// the formula only rises or only falls between neighbours. False if it varies too fast to follow.
    bool trace(double until, const Visitor& visit);

    Probe& probe() { return probe_; }

private:
    struct Piece;

    Piece fit(std::size_t level, const Sample& begin, const Sample& end);
    void follow(std::size_t level, double begin, double end);
    void refine(std::size_t level, const Piece& piece, int depth, int budget);
    void pass_on(std::size_t level, double after, const Sample& sample);
    Sample sample(std::size_t level, double time);

    Probe probe_;
    std::vector<Expr> inner_;  ///< traced first, each within the stretches of the one before; the formula comes last

    const Visitor* visit_ = nullptr;
    double until_ = 0;
    bool finished_ = false;
    int pieces_left_ = 0;
};

}  // namespace freebody
