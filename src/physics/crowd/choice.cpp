#include "physics/crowd/choice.hpp"

#include <cstdlib>

namespace freebody {

bool suits_crowd_solver(const Model& model) {
    if (const char* e = std::getenv("CROWD")) return *e == '1';
    return is_large_crowd(model);
}

}  // namespace freebody
