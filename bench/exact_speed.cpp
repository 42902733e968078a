// Simulated time over CPU time for each scene named, on one core with the exact solver.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <exception>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "lab/run.hpp"
#include "lab/words.hpp"
#include "scene/file/bytes.hpp"
#include "scene/setup.hpp"

namespace freebody {
namespace {

struct Speed {
    std::string name;
    double ratio = 0;
};

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// Reads the state 60 times a second, as the window and `freebody run` do.
void play(const Setup& setup) {
    Run run(setup.model, SolverChoice::exact);
    for (std::int64_t frame = 0; run.time() < setup.duration; ++frame) {
        if (!run.play_to(std::min(static_cast<double>(frame) / 60, setup.duration))) {
            throw std::runtime_error(describe(*run.failure(), setup.names));
        }
        run.snapshot(Detail::motion);
    }
}

Speed time_scene(const std::string& path) {
    constexpr double min_seconds = 0.1;
    const Setup setup = compile(read_scene(read_bytes(path)).scene);
    const double start = cpu_seconds();
    int plays = 0;
    for (; plays == 0 || cpu_seconds() - start < min_seconds; ++plays) play(setup);
    const double seconds = (cpu_seconds() - start) / plays;
    Speed speed{std::filesystem::path(path).stem().string(), setup.duration / seconds};
    std::printf("%-24s %14.6g %10.3f %12.0f\n", speed.name.c_str(), setup.duration, 1000 * seconds, speed.ratio);
    return speed;
}

void summarise(std::vector<Speed> speeds) {
    std::sort(speeds.begin(), speeds.end(), [](const Speed& a, const Speed& b) { return a.ratio < b.ratio; });
    const double median = (speeds[(speeds.size() - 1) / 2].ratio + speeds[speeds.size() / 2].ratio) / 2;
    std::printf("\nmedian of %zu: %.0f x real time\n", speeds.size(), median);
    std::printf("slowest: %.1f x real time (%s)\n", speeds.front().ratio, speeds.front().name.c_str());
}

}  // namespace
}  // namespace freebody

int main(int argc, char** argv) {
    std::vector<freebody::Speed> speeds;
    int status = 0;
    std::printf("%-24s %14s %10s %12s\n", "scene", "simulated (s)", "CPU (ms)", "x real time");
    for (int i = 1; i < argc; ++i) {
        try {
            speeds.push_back(freebody::time_scene(argv[i]));
        } catch (const std::exception& failure) {
            std::fprintf(stderr, "%s: %s\n", argv[i], failure.what());
            status = 1;
        }
    }
    if (!speeds.empty()) freebody::summarise(speeds);
    return status;
}
