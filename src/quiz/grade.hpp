// How an answer did.
#pragma once

#include <string>

namespace freebody {

struct Grade {
    double score = 0;   ///< from 0 to 1
    std::string fault;  ///< in a few words that are the same for all who make it; empty if there is none
    std::string reply;  ///< for the student
};

inline Grade full_marks() { return {1, "", "Right."}; }

}  // namespace freebody
