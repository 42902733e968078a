// The command line that every engine's program has. Each prints lines of a name and a value, which bench/speed.py
// reads.
#pragma once

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "peers/accuracy.hpp"
#include "peers/crowds.hpp"

namespace peers {

/// Each case's least error over the engine's tunings, or with its defaults if it has none, and the CPU time for that.
inline void run_accuracy(const Engine& engine) {
    struct Case {
        const char* name;
        double (*error)(const Trial&);
    };
    const std::array<Case, 9> cases{{{"projectile", projectile},
                                     {"slide", slide},
                                     {"creep", creep},
                                     {"roll", roll},
                                     {"pendulum", pendulum},
                                     {"bounce", bounce},
                                     {"cradle", cradle},
                                     {"galperin", galperin},
                                     {"spin", spin}}};
    double setting_up = 0;
    for (const auto& [name, error_of] : cases) {
        Settings best{engine.default_step, ""};
        double min = engine.tunings.empty() ? error_of({engine, best, setting_up}) : no_value;
        for (const std::string& options : engine.tunings) {
            const double error = error_of({engine, {tuned_step, options}, setting_up});
            // A later, more elaborate tuning has to win by more than 1%.
            if (!std::isnan(min) && !(error < 0.99 * min)) continue;
            min = error;
            best = {tuned_step, options};
        }
        double seconds = std::numeric_limits<double>::infinity();
        for (int repeat = 0; repeat < 3; ++repeat) {
            setting_up = cpu_seconds();
            error_of({engine, best, setting_up});
            seconds = std::min(seconds, cpu_seconds() - setting_up);
        }
        std::printf("%s.error %.4g\n%s.cpu_ms %.4g\n", name, min, name, 1e3 * seconds);
    }
}

/// Times the steps, each with a look at its result. After PEERS_LIMIT seconds it ends the program, with no figures.
inline void run_crowd(const Engine& engine, const Crowd& crowd, int threads) {
    const auto world = engine.make(crowd.scene, {frame_step, "", threads});
    const char* given = std::getenv("PEERS_LIMIT");
    const double limit = given != nullptr ? std::strtod(given, nullptr) : std::numeric_limits<double>::infinity();
    const auto begin = std::chrono::steady_clock::now();
    for (int i = 0; i < crowd.steps; ++i) {
        world->step();
        world->state(0);
        if (std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count() > limit) std::_Exit(0);
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - begin;
    std::printf("ms_per_step %.4g\nsteps %d\n", 1e3 * elapsed.count() / crowd.steps, crowd.steps);
    crowd.judge(crowd.scene, *world);
}

// A whole number in 1..limit, or 0.
inline int parse_count(const char* text, int limit) {
    char* end = nullptr;
    const long value = std::strtol(text, &end, 10);
    return *end == '\0' && value >= 1 && value <= limit ? int(value) : 0;
}

inline int run_main(const Engine& engine, int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const std::string mode = argc > 1 ? argv[1] : "";
    if (mode == "accuracy" && argc == 2) {
        std::printf("engine %s\n", engine.version.c_str());
        run_accuracy(engine);
        return 0;
    }
    const int count = argc == 4 ? parse_count(argv[2], 12000) : 0;
    const int threads = argc == 4 ? parse_count(argv[3], 64) : 0;
    const std::optional<Crowd> crowd = count > 0 && threads > 0 ? crowd_called(mode, count) : std::nullopt;
    if (!crowd) {
        std::fprintf(stderr, "usage: %s accuracy | pile|heap|mixed|net|pyramid BODIES THREADS\n", argv[0]);
        return 2;
    }
    // With no figures, it is out of the race.
    if ((threads > 1 && !engine.threaded) || (!crowd->scene.rods.empty() && !engine.has_rods)) return 0;
    std::printf("engine %s\n", engine.version.c_str());
    run_crowd(engine, *crowd, threads);
    return 0;
}

}  // namespace peers
