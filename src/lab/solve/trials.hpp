// The runs that a search has asked for.
//
// A search is a plain function of the trials. When it needs one that has not been run, it throws Pending; whoever
// called it runs those that are wanted, on any number of threads or a slice at a time, and calls it again from the
// start. So its result never depends on how the runs were shared out.
#pragma once

#include <cstdint>
#include <exception>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lab/least_squares.hpp"
#include "lab/measures.hpp"

namespace freebody::search {

/// In the unit that its parameter is written in.
struct Variable {
    double start = 0;
    std::optional<double> min;
    std::optional<double> max;

    bool is_ranged() const { return min && max; }
    double clamped(double value) const;
};

/// What one run gave.
struct Trial {
    Numbers misses;       ///< each is to be made zero, or least; empty if any has no value
    Numbers values;       ///< for each miss, the side that is being steered
    double noise = 1e-9;  ///< of a value, as a share of itself
    std::string trouble;  ///< why it has no value
    Measured measured;

    bool has_value() const { return !misses.empty(); }

    /// The larger side of a miss.
    double size(std::size_t i) const;

    /// The share of a value by which it may miss and still count as met.
    double tolerance() const;
};

struct Pending : std::exception {};

class Trials {
public:
    /// Throws Pending.
    const Trial& at(const Numbers& point);

    /// Calls `work` with each index, and throws Pending only after the last, so that their runs can be made together.
    template <class Work>
    static void side_by_side(std::size_t count, const Work& work) {
        bool pending = false;
        for (std::size_t i = 0; i < count; ++i) {
            try {
                work(i);
            } catch (const Pending&) {
                pending = true;
            }
        }
        if (pending) throw Pending();
    }

    /// Throws Pending unless all have been run.
    void need(const std::vector<Numbers>& points);

    /// Those that have been asked for since the last call.
    std::vector<Numbers> take_wanted();

    void add(const Numbers& point, Trial trial) { done_.emplace(point, std::move(trial)); }
    const std::map<Numbers, Trial>& done() const { return done_; }

private:
    std::map<Numbers, Trial> done_;
    std::set<Numbers> wanted_;
};

/// Why there is no solution.
enum class Shortfall : std::uint8_t {
    none,
    no_value,   ///< in any run
    misses,     ///< `nearest` came nearest
    jumps,      ///< past its aim, at `nearest`
    unbounded,  ///< it was still getting better at `nearest`
    constant,   ///< the unknowns do not change it
};

struct Findings {
    std::vector<Numbers> solutions;  ///< in rising order
    Shortfall shortfall = Shortfall::none;
    Numbers nearest;
    std::vector<std::pair<double, double>> stretches;  ///< in which every value is a solution; their ends are listed
    std::vector<std::optional<double>> errors;         ///< of a fit's solution: the standard error of each unknown
};

}  // namespace freebody::search
