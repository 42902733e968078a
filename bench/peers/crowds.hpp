// The scenes of many bodies, and what shows whether an engine kept their quality.
#pragma once

#include <algorithm>
#include <cstdio>
#include <functional>
#include <random>

#include "peers/world.hpp"

namespace peers {

struct Crowd {
    Scene scene;
    int steps;                                              ///< of 1/60 s
    std::function<void(const Scene&, const World&)> judge;  ///< prints figures of the state at the end
};

inline Crowd in_a_bin(Scene scene, double half_width, int steps) {
    const int count = static_cast<int>(scene.bodies.size());
    scene.bodies.push_back(ground());
    for (const double side : {-half_width - 0.5, half_width + 0.5}) {
        scene.bodies.push_back(box({0.5, 20, half_width + 1}, 0, {side, 20, 0}));
        scene.bodies.push_back(box({half_width + 1, 20, 0.5}, 0, {0, 20, side}));
    }
    return {scene, steps, [=](const Scene&, const World& world) {
                int escaped = 0;
                double speed = 0, lowest = std::numeric_limits<double>::infinity();
                for (int i = 0; i < count; ++i) {
                    const State s = world.state(i);
                    escaped += !(std::abs(s.pos.x) < half_width && std::abs(s.pos.z) < half_width && s.pos.y > 0);
                    speed += norm(s.vel) / count;
                    lowest = std::min(lowest, s.pos.y);
                }
                std::printf("escaped %d\nmean_speed %.4g\nlowest_centre %.4g\n", escaped, speed, lowest);
            }};
}

inline Body cube() { return box({0.25, 0.25, 0.25}, 125, {}); }

/// Staggered layers of 256, which land as towers.
inline Crowd pile(int count) {
    Scene scene{{}, g, 0.5};
    for (int i = 0; i < count; ++i) {
        const int layer = i / 256;
        const int row = i / 16 % 16;
        const double shift = 0.2 * (layer % 2);
        scene.bodies.push_back(cube());
        scene.bodies.back().start.pos = {(i % 16 - 7.5) * 0.75 + shift, 0.5 + 0.75 * layer, (row - 7.5) * 0.75 + shift};
    }
    return in_a_bin(scene, 7, 300);
}

/// Bodies turned at random, one to a metre cell, in a bin that they fill about six deep.
inline Crowd poured(int count, const std::vector<Body>& kinds) {
    std::mt19937 bits(1);  // NOLINT(*-random-generator-seed): every engine must get the same scene
    const auto spread = [&] { return static_cast<double>(bits()) / std::mt19937::max() - 0.5; };
    const int side = static_cast<int>(std::ceil(std::sqrt(count / 16.0)));
    const double middle = (side - 1) / 2.0;
    Scene scene{{}, g, 0.5};
    for (int i = 0; i < count; ++i) {
        const int layer = i / (side * side);
        const int row = i / side % side;
        State& start = scene.bodies.emplace_back(kinds[bits() % kinds.size()]).start;
        start.pos = Vec{i % side - middle, 0.5 + layer, row - middle} + 0.1 * Vec{spread(), spread(), spread()};
        const Quat turn{spread(), {spread(), spread(), spread()}};
        const double size = std::hypot(turn.w, norm(turn.v));
        start.rot = {turn.w / size, (1 / size) * turn.v};
    }
    return in_a_bin(scene, side / 2.0, 480);
}

inline Crowd heap(int count) { return poured(count, {cube()}); }

/// Cubes, balls, cans and planks, all as dense as water.
inline Crowd mixed(int count) {
    return poured(count, {cube(), ball(0.25, 65, {}), can(0.22, 0.5, 76, {}), box({0.375, 0.075, 0.175}, 39, {})});
}

/// A level square of knots joined by rods, let go with one edge held.
inline Crowd net(int count) {
    constexpr double mesh = 0.5;
    const int side = std::max(2, static_cast<int>(std::lround(std::sqrt(count))));
    const int loose = side * (side - 1);
    Scene scene{{}, g, 0.5};
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        scene.bodies.push_back(ball(0.1, i < loose ? 1 : 0, {mesh * (i % side), 1.0 * side, mesh * row}));
        if (i < loose) scene.rods.push_back({i, i + side});
        if (i < loose && i % side > 0) scene.rods.push_back({i, i - 1});
    }
    scene.bodies.push_back(ground());
    return {scene, 300, [](const Scene& built, const World& world) {
                const auto place = [&](int i) {
                    return built.bodies[i].mass > 0 ? world.state(i).pos : built.bodies[i].start.pos;
                };
                double strain = 0;
                for (const auto& [a, b] : built.rods)
                    strain = std::max(strain, std::abs(norm(place(a) - place(b)) / mesh - 1));
                std::printf("strain %.4g\n", strain);
            }};
}

/// Metre cubes, one deep, in as many whole rows as `count` fills.
inline Crowd pyramid(int count) {
    const int base = static_cast<int>((std::sqrt(8 * count + 1) - 1) / 2);
    Scene scene{{}, g, 0.5};
    for (int row = 0; row < base; ++row)
        for (int i = 0; i < base - row; ++i)
            scene.bodies.push_back(box({0.5, 0.5, 0.5}, 1000, {i - (base - row - 1) / 2.0, 0.5 + row, 0}));
    const int top = static_cast<int>(scene.bodies.size()) - 1;
    scene.bodies.push_back(ground());
    return {scene, 600, [=](const Scene& built, const World& world) {
                std::printf("top_moved %.4g\n", norm(world.state(top).pos - built.bodies[top].start.pos));
            }};
}

inline std::optional<Crowd> crowd_called(const std::string& name, int count) {
    if (name == "pile") return pile(count);
    if (name == "heap") return heap(count);
    if (name == "mixed") return mixed(count);
    if (name == "net") return net(count);
    if (name == "pyramid") return pyramid(count);
    return std::nullopt;
}

}  // namespace peers
