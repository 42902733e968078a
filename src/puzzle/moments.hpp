// The moments of a shot at which something changed its course.
#pragma once

#include <string>
#include <vector>

#include "puzzle/judge.hpp"

namespace freebody {

struct KeyMoment {
    double time = 0;  ///< s
    std::string words;
};

/// In order; the last is the shot's end. The shot must have its path.
std::vector<KeyMoment> key_moments(const Setup& setup, const Shot& shot);

}  // namespace freebody
