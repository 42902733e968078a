#include "cli/messages.hpp"

#include <cstdio>

#include "lab/words.hpp"

namespace freebody {

void tell(const std::string& source, const Problem& problem) {
    std::fputs((describe(source, problem) + "\n").c_str(), stderr);
}

void warn(const std::string& source, const Problem& problem) { tell(source + ": warning", problem); }

void tell_of(const std::string& source, const std::vector<Problem>& problems) {
    const bool of_an_option = !problems.empty() && problems.front().place.starts_with("--");
    constexpr std::size_t usual = 4;
    const std::size_t max = of_an_option ? problems.size() : usual;
    std::string lines = describe(source, problems, max);
    if (problems.size() > max) lines.insert(lines.size() - 1, "; `freebody check` lists them all");
    std::fputs(lines.c_str(), stderr);
}

void warn_of(const std::string& source, const std::vector<Problem>& problems) {
    tell_of(source + ": warning", problems);
}

void SolverNotes::note(const Problem& change) {
    constexpr int max = 4;
    if (told_ > max) return;
    tell(source_ + ": note", told_++ < max ? change : Problem{"", "further changes of solver are not listed"});
}

void SolverNotes::note(const SolverChange& change) {
    if (change.solver != Solver::stepped_by_choice) note(Problem{"", describe(change)});
}

}  // namespace freebody
