// The engine's front door: steps a model forward, each cluster of bodies on whichever solver suits it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "physics/alteration.hpp"
#include "physics/model.hpp"
#include "physics/report.hpp"
#include "physics/snapshot.hpp"

namespace freebody {

/// A copy is a checkpoint: it goes on to give the same bits as the original. One thread at a time may use it.
class Simulation {
public:
    explicit Simulation(std::shared_ptr<const Model> model, SolverChoice choice = SolverChoice::automatic);
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Resolves the events at the end of the last step (at t = 0 the first time) and takes one more. The solver alone
    /// chooses its length. After a failure nothing may be sampled, and every later call fails the same way.
    std::optional<Failure> advance();

    /// Cuts the latest step short at step().begin ≤ time ≤ step().end; the next begins with the throw, whose energy is
    /// work. Several may share a time. Samples up to the cut keep their bits. Passive bodies cannot be thrown.
    void interrupt(double time, const Throw& thrown);

    /// The same for any alteration, of which there is one at an instant.
    void alter(double time, Alteration alteration);

    /// Before the first step.
    void carry(std::vector<Signal> signals);

    /// Before the first step: makes Detail::totals available.
    void keep_totals();

    /// The latest step; before the first, it begins and ends at 0.
    const Step& step() const;

    /// The state at step().begin ≤ time ≤ step().end. At `begin` it is the one just after that instant's events, at
    /// `end` the one just before the next's. It changes nothing that follows.
    void sample(double time, Detail detail, Snapshot& out) const;

    /// From now on a sample need hold only these bodies that can move, with their forces and links, so that reading
    /// them costs nothing for the rest. Sums over the scene are then not whole. With none, it holds everything.
    void focus_on(std::vector<int> bodies);
    std::span<const int> focus() const;

    /// For each body, the solver that took its part of the latest step; a fixed body's is `exact`.
    std::span<const Solver> solvers() const;

    /// How many groups of bodies were solved apart in the latest step.
    std::size_t clusters() const;

    /// All the exact solver's work so far, in roughly nanoseconds. It is a count, and the same on every machine.
    double effort() const;

    /// As last altered; valid until the next step.
    const Model& model() const;

private:
    struct Engine;
    std::unique_ptr<Engine> engine_;
};

}  // namespace freebody
