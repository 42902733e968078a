#include "physics/cores.hpp"

#include <algorithm>
#include <atomic>

#ifndef __EMSCRIPTEN__
#include <thread>
#endif

namespace freebody {
namespace {

std::atomic<int> max_threads{0};  // none set
std::atomic<int> max_lanes{8};

int lanes_of_cpu() {
#ifdef FREEBODY_X86_LANES
    if (__builtin_cpu_supports("avx2")) return 8;
#endif
    return 4;
}

}  // namespace

void set_solver_threads(int max) { max_threads = std::max(1, max); }

int solver_threads() {
#ifdef __EMSCRIPTEN__
    return 1;
#else
    static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return max_threads > 0 ? std::min<int>(max_threads, cores) : cores;
#endif
}

void set_solver_lanes(int max) { max_lanes = max >= 8 ? 8 : 4; }

int solver_lanes() { return std::min<int>(max_lanes, lanes_of_cpu()); }

}  // namespace freebody
