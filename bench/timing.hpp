#pragma once

#include <chrono>

namespace freebody {

template <class Work>
double milliseconds_for(const Work& work) {
    const auto begin = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - begin).count();
}

}  // namespace freebody
