// What each scene named costs at default settings, on one core: figures for bench/speed.py.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <exception>
#include <stdexcept>
#include <string>
#include <vector>

#include "lab/words.hpp"
#include "physics/cores.hpp"
#include "physics/simulation.hpp"
#include "scene/file/bytes.hpp"
#include "scene/setup.hpp"

namespace freebody {
namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// Reads the state 60 times a second, as the window does.
void time_scene(const std::string& path) {
    constexpr int frames_a_second = 60;
    const Setup setup = compile(read_scene(read_bytes(path)).scene);
    const double start = cpu_seconds();
    Simulation simulation(setup.model);
    Snapshot now;
    double worst_second = 0;
    double longest_step = 0;
    double second_began = start;
    for (int frame = 1; frame <= setup.duration * frames_a_second; ++frame) {
        const double time = static_cast<double>(frame) / frames_a_second;
        while (simulation.step().end < time) {
            const double before = cpu_seconds();
            if (const auto failure = simulation.advance()) throw std::runtime_error(describe(*failure, setup.names));
            longest_step = std::max(longest_step, cpu_seconds() - before);
        }
        simulation.sample(time, Detail::motion, now);
        worst_second = std::max(worst_second, cpu_seconds() - second_began);
        if (frame % frames_a_second == 0) second_began = cpu_seconds();
    }
    std::printf("cpu %g\nworst_second %g\nlongest_step %g\nexact %d\n", cpu_seconds() - start, worst_second,
                longest_step, now.exact ? 1 : 0);
}

}  // namespace
}  // namespace freebody

int main(int argc, char** argv) {
    try {
        freebody::set_solver_threads(1);
        for (const std::string& path : std::vector<std::string>(argv + 1, argv + argc)) freebody::time_scene(path);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
