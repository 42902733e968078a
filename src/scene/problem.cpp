#include "scene/problem.hpp"

#include <algorithm>
#include <utility>

namespace freebody {

BadInput::BadInput(std::vector<Problem> problems)
    : std::runtime_error(problems.empty() ? std::string() : describe("", problems.front())),
      problems_(std::move(problems)) {}

BadInput::BadInput(std::string cause) : BadInput(std::string(), std::move(cause)) {}

BadInput::BadInput(std::string place, std::string cause)
    : BadInput(std::vector<Problem>{Problem{std::move(place), std::move(cause)}}) {}

std::string line_place(std::size_t line) { return "line " + std::to_string(line); }

std::string describe(std::string_view file, const Problem& problem) {
    std::string line;
    if (!file.empty()) line += std::string(file) + ": ";
    if (!problem.place.empty()) line += problem.place + ": ";
    return line + problem.cause;
}

std::string describe(std::string_view file, const std::vector<Problem>& problems, std::size_t max) {
    const std::size_t shown = std::min(max, problems.size());
    std::string lines;
    for (std::size_t i = 0; i < shown; ++i) lines += describe(file, problems[i]) + "\n";
    if (shown < problems.size()) lines += "and " + std::to_string(problems.size() - shown) + " more\n";
    return lines;
}

}  // namespace freebody
