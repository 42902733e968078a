// What a command says on standard error. `source` is the file that it is about.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "lab/chronicle.hpp"
#include "scene/problem.hpp"

namespace freebody {

void tell(const std::string& source, const Problem& problem);
void warn(const std::string& source, const Problem& problem);

/// The first few of a scene's problems, and a count of the rest, which `check` lists. It never sees those of an option,
/// so they are all told.
void tell_of(const std::string& source, const std::vector<Problem>& problems);
void warn_of(const std::string& source, const std::vector<Problem>& problems);

/// Says which solver took over and why, but only so often.
class SolverNotes {
public:
    explicit SolverNotes(std::string source) : source_(std::move(source)) {}
    void note(const Problem& change);

    /// It passes over a solver that the user chose.
    void note(const SolverChange& change);

private:
    std::string source_;
    int told_ = 0;
};

}  // namespace freebody
