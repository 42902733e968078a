// What is wrong with an input, and how that is told.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace freebody {

struct Problem {
    std::string place;  ///< `line 3`, or `body "ball", mass`; empty where the cause says it all
    std::string cause;
    bool operator==(const Problem&) const = default;
};

/// Input that cannot be used, with every problem found in it. It does not know its file: `describe` adds that.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(std::vector<Problem> problems);
    explicit BadInput(std::string cause);
    BadInput(std::string place, std::string cause);

    const std::vector<Problem>& problems() const { return problems_; }

private:
    std::vector<Problem> problems_;
};

/// `line 3`.
std::string line_place(std::size_t line);

/// `FILE: PLACE: CAUSE`, on one line with no line end.
std::string describe(std::string_view file, const Problem& problem);

/// A line for each of the first `max` problems, and one that counts the rest. Every line ends in a newline.
std::string describe(std::string_view file, const std::vector<Problem>& problems, std::size_t max = 4);

}  // namespace freebody
