// Nine problems with closed forms. Each gives the size of its error: relative, but in metres for the creep.
#pragma once

#include <algorithm>
#include <ctime>
#include <utility>

#include "peers/world.hpp"

namespace peers {

inline double cpu_seconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

struct Trial {
    const Engine& engine;
    Settings settings;
    double& setting_up;  ///< s of CPU time, which is not held against an engine

    std::unique_ptr<World> start(const Scene& scene) const {
        const double before = cpu_seconds();
        auto world = engine.make(scene, settings);
        setting_up += cpu_seconds() - before;
        return world;
    }
    long steps(double seconds) const { return std::lround(seconds / settings.dt); }
    State after(const Scene& scene, double seconds, int body = 0) const {
        auto world = start(scene);
        for (long i = steps(seconds); i > 0; --i) world->step();
        return world->state(body);
    }
};

inline double projectile(const Trial& trial) {
    const double u = 20 * std::cos(45 * degree), t = 2;
    Scene scene{{ball(0.1, 1, {})}};
    scene.bodies[0].start.vel = {u, u, 0};
    auto arc = [u](double vy) { return (vy * std::hypot(u, vy) + u * u * std::asinh(vy / u)) / (2 * g); };
    const Vec exact{u * t, u * t - g * t * t / 2, 0};
    return std::abs(norm(trial.after(scene, t).pos - exact) / (arc(u) - arc(u - g * t)));
}

// How far a body, released just touching a ramp, has moved down it.
inline double down_ramp(const Trial& trial, Body body, double angle, double mu, double seconds) {
    const Quat tilt = about_z(-angle);
    body.start.pos = rotate(tilt, {0, std::max(body.radius, body.half.y), 0});
    body.start.rot = tilt;
    Body ramp = box({12, 0.5, 2}, 0, rotate(tilt, {0, -0.5, 0}));
    ramp.start.rot = tilt;
    return unrotate(tilt, trial.after({{body, ramp}, g, mu}, seconds).pos - body.start.pos).x;
}

inline double slide(const Trial& trial) {
    const double angle = 30 * degree, exact = 2 * g * (std::sin(angle) - 0.2 * std::cos(angle));
    return std::abs(down_ramp(trial, box({0.1, 0.1, 0.1}, 1, {}), angle, 0.2, 2) / exact - 1);
}

inline double creep(const Trial& trial) {
    return std::abs(down_ramp(trial, box({0.1, 0.1, 0.1}, 1, {}), 20 * degree, 0.5, 10));
}

inline double roll(const Trial& trial) {
    const double angle = 30 * degree, exact = 2 * g * std::sin(angle) * 5 / 7;
    return std::abs(down_ramp(trial, ball(0.1, 1, {}), angle, 0.5, 2) / exact - 1);
}

inline double pendulum(const Trial& trial) {
    const double r = 0.05;
    Scene scene{{ball(r, 1, rotate(about_z(60 * degree), {0, -1, 0}))}};
    scene.mount = Mount::hinge;
    auto energy = [r](const State& s) {  // zero when hanging at rest
        return dot(s.vel, s.vel) / 2 + 0.2 * r * r * dot(s.spin, s.spin) + g * (s.pos.y + 1);
    };
    return std::abs(energy(trial.after(scene, 100)) / energy(scene.bodies[0].start) - 1);
}

inline double bounce(const Trial& trial) {
    const double r = 0.1;
    auto world = trial.start({{ball(r, 1, {0, 1 + r, 0}), box({2, 0.5, 2}, 0, {0, -0.5, 0})}, g, 0, 1});
    int bounces = 0;
    bool rising = false;
    double apex = 0;  // stays 0 if the ball never makes ten bounces
    for (long i = trial.steps(60); i > 0 && (bounces < 10 || rising); --i) {
        world->step();
        const State s = world->state(0);
        if (s.vel.y > 0 && !rising) ++bounces;
        rising = s.vel.y > 0;
        const double to_rise = world->impacts() ? s.vel.y * s.vel.y / (2 * g) : 0;
        if (bounces == 10) apex = std::max(apex, s.pos.y - r + to_rise);
    }
    return std::abs(apex - 1);
}

inline double cradle(const Trial& trial) {
    Scene scene{{}, 0, 0, 1};
    // The radius is exact in binary, so the balls touch exactly.
    for (int i = 0; i < 5; ++i) scene.bodies.push_back(ball(0.125, 1, {0.25 * i, 0, 0}));
    scene.bodies[0].start.vel.x = 1;
    auto world = trial.start(scene);
    for (long i = trial.steps(2); i > 0; --i) world->step();
    // A ball that passes through its neighbours can give the right speed for the wrong reason.
    for (int i = 0; i < 4; ++i)
        if (world->state(i + 1).pos.x - world->state(i).pos.x < 0.125) return no_value;
    return std::abs(world->state(4).vel.x - 1);
}

inline double galperin(const Trial& trial) {
    const Vec half{0.5, 0.5, 0.5};
    Scene scene{
        {box(half, 1, {1.5, 0, 0}), box(half, 1e4, {3.5, 0, 0}), box({5, 5, 5}, 0, {-5, 0, 0})}, 0, 0, 1, Mount::rail};
    scene.bodies[1].start.vel.x = -1;
    auto world = trial.start(scene);
    // Block and wall push the small block in turn, so each reversal of the push is one collision.
    int count = 0, push = 0;
    double before = 0;
    for (long i = trial.steps(10); i > 0; --i) {
        world->step();
        const double now = world->state(0).vel.x;
        const int sign = (now - before > 1e-4) - (now - before < -1e-4);
        if (sign != 0 && sign != std::exchange(push, sign)) ++count;
        before = now;
    }
    count = static_cast<int>(world->impacts().value_or(count));
    const double speed_error = world->state(1).vel.x / -std::cos(314 * std::atan(0.01)) - 1;
    return std::abs(count / 314.0 - 1) + std::abs(speed_error);
}

inline double spin(const Trial& trial) {
    const Vec inertia{13, 10, 5}, w0{0.02, 2, 0.02};  // a 12 kg box of 1 x 2 x 3 m
    Scene scene{{box({0.5, 1, 1.5}, 12, {})}, 0};
    scene.bodies[0].start.spin = w0;
    auto world = trial.start(scene);
    Vec w = w0;
    int flips = 0;
    for (long i = trial.steps(60); i > 0; --i) {
        world->step();
        const State s = world->state(0);
        const Vec next = unrotate(s.rot, s.spin);
        flips += next.y * w.y < 0;
        w = next;
    }
    const double momentum = norm(scale(inertia, w)) / norm(scale(inertia, w0)) - 1;
    const double energy = dot(w, scale(inertia, w)) / dot(w0, scale(inertia, w0)) - 1;
    // A box that never flips conserves both and is still wrong, so it cannot be the best tuning.
    return std::abs(momentum) + std::abs(energy) + (flips == 0);
}

}  // namespace peers
