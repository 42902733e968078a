// The sweep and the graph that a scene suggests. Each is as typed, and empty where a default holds.
#pragma once

#include <string>

namespace freebody {

struct SweepPlan {
    std::string vary;
    std::string from;
    std::string to;
    std::string step;
    std::string x;
    std::string y;
    std::string fit;
    std::string find;
    bool operator==(const SweepPlan&) const = default;
};

}  // namespace freebody
