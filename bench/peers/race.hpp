// The command line that every engine's program has. Each prints lines of a name and a value, which bench/speed.py
// reads.
#pragma once

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "peers/accuracy.hpp"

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
        double least = engine.tunings.empty() ? error_of({engine, best, setting_up}) : no_value;
        for (const std::string& options : engine.tunings) {
            const double error = error_of({engine, {tuned_step, options}, setting_up});
            // A later, more elaborate tuning has to win by more than 1%.
            if (!std::isnan(least) && !(error < 0.99 * least)) continue;
            least = error;
            best = {tuned_step, options};
        }
        double seconds = std::numeric_limits<double>::infinity();
        for (int repeat = 0; repeat < 3; ++repeat) {
            setting_up = cpu_seconds();
            error_of({engine, best, setting_up});
            seconds = std::min(seconds, cpu_seconds() - setting_up);
        }
        std::printf("%s.error %.4g\n%s.cpu_ms %.4g\n", name, least, name, 1e3 * seconds);
    }
}

/// Times the steps, each with a look at its result. After PEERS_LIMIT seconds it ends the program, with no figures.
inline std::unique_ptr<World> timed(const Engine& engine, const Scene& scene, int steps, int threads) {
    auto world = engine.make(scene, {frame_step, "", threads});
    const char* given = std::getenv("PEERS_LIMIT");
    const double limit = given != nullptr ? std::strtod(given, nullptr) : std::numeric_limits<double>::infinity();
    const auto begin = std::chrono::steady_clock::now();
    for (int i = 0; i < steps; ++i) {
        world->step();
        world->state(0);
        if (std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count() > limit) std::_Exit(0);
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - begin;
    std::printf("ms_per_step %.4g\n", 1e3 * elapsed.count() / steps);
    return world;
}

inline void run_pile(const Engine& engine, int n, int threads) {
    Scene scene{{}, g, 0.5};
    for (int i = 0; i < n; ++i) {
        const int layer = i / 256;
        const int row = i / 16 % 16;
        const double shift = 0.2 * (layer % 2);
        const Vec pos{(i % 16 - 7.5) * 0.75 + shift, 0.5 + 0.75 * layer, (row - 7.5) * 0.75 + shift};
        scene.bodies.push_back(box({0.25, 0.25, 0.25}, 125, pos));
    }
    scene.bodies.push_back(ground());
    for (double side : {-7.5, 7.5}) {
        scene.bodies.push_back(box({0.5, 20, 8}, 0, {side, 20, 0}));
        scene.bodies.push_back(box({8, 20, 0.5}, 0, {0, 20, side}));
    }
    const auto world = timed(engine, scene, 300, threads);
    int escaped = 0;
    double speed = 0, lowest = std::numeric_limits<double>::infinity();
    for (int i = 0; i < n; ++i) {
        const State s = world->state(i);
        escaped += !(std::abs(s.pos.x) < 7 && std::abs(s.pos.z) < 7 && s.pos.y > 0);
        speed += norm(s.vel) / n;
        lowest = std::min(lowest, s.pos.y);
    }
    std::printf("escaped %d\nmean_speed %.4g\nlowest_centre %.4g\n", escaped, speed, lowest);
}

inline void run_pyramid(const Engine& engine, int threads) {
    const int base = 40;
    Scene scene{{}, g, 0.5};
    for (int row = 0; row < base; ++row)
        for (int i = 0; i < base - row; ++i)
            scene.bodies.push_back(box({0.5, 0.5, 0.5}, 1000, {i - (base - row - 1) / 2.0, 0.5 + row, 0}));
    const int top = int(scene.bodies.size()) - 1;
    scene.bodies.push_back(ground());
    const auto world = timed(engine, scene, 600, threads);
    const Vec moved = world->state(top).pos - scene.bodies[top].start.pos;
    std::printf("top_moved %.4g\n", norm(moved));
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
    const int threads = argc > 2 ? parse_count(argv[argc - 1], 64) : 1;
    const int n = mode == "pile" && argc == 4 ? parse_count(argv[2], 12000) : 0;
    const bool accuracy = mode == "accuracy" && argc == 2, pyramid = mode == "pyramid" && argc == 3;
    if (threads == 0 || !(accuracy || pyramid || n > 0)) {
        std::fprintf(stderr, "usage: %s accuracy | pile N THREADS | pyramid THREADS\n", argv[0]);
        return 2;
    }
    if (threads > 1 && !engine.threaded) {
        std::fprintf(stderr, "%s: this build is single-threaded\n", engine.version.c_str());
        return 3;
    }
    std::printf("engine %s\n", engine.version.c_str());
    if (accuracy)
        run_accuracy(engine);
    else if (pyramid)
        run_pyramid(engine, threads);
    else
        run_pile(engine, n, threads);
    return 0;
}

}  // namespace peers
