// How a crowd's time and memory grow with its size, and what sleeping saves, on one thread. It prints a Markdown table.

#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <stdexcept>

#include "physics/cores.hpp"
#include "physics/crowd/crowd_solver.hpp"
#include "physics/depenetration.hpp"
#include "timing.hpp"

namespace freebody {
namespace {

/// Five layers of half-metre cubes. Each rests on four of the layer below, so all are one heap.
std::shared_ptr<const Model> heap(int count, bool sleep) {
    constexpr int layers = 5;
    Model model{.world = {.sleep = sleep}, .bodies = {{.shape = Ground{}, .mass = 0, .active = false}}};
    const Box cube{{0.5, 0.5, 0.5}};
    int side = static_cast<int>(std::ceil(std::sqrt(1.0 * count / layers))) + layers / 2;
    for (int layer = 0; layer < layers; ++layer, --side) {
        for (int i = 0; i < side * side && std::ssize(model.bodies) <= count; ++i) {
            const int row = i / side;
            model.bodies.push_back(
                {.shape = cube,
                 .pose = {{0.6 * (i % side + layer / 2.0), 0.25 + 0.5 * layer, 0.6 * (row + layer / 2.0)}},
                 .mass = 125,
                 .inertia = inertia_of(cube, 125, false),
                 .friction = Friction{0.5, 0.5}});
        }
    }
    return std::make_shared<const Model>(std::move(model));
}

double bytes_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

struct Cost {
    double step = 0;   ///< ms
    double bytes = 0;  ///< the model's too
    int contacts = 0;
};

/// The least mean of five runs of steps, once it has settled.
Cost cost_of(int count, bool sleep) {
    const double before = bytes_in_use();
    const Rig rig = rig_of(heap(count, sleep));
    CrowdSolver solver(rig, start_of(rig).state);
    Step step;
    const auto advance = [&](int steps) {
        for (int i = 0; i < steps; ++i) {
            if (solver.advance(rig, step)) throw std::runtime_error("the run failed");
        }
    };
    advance(sleep ? 90 : 10);
    const int steps = 2 + 50'000 / count;
    double min = infinity;
    for (int run = 0; run < 5; ++run) min = std::min(min, milliseconds_for([&] { advance(steps); }) / steps);
    return {min, bytes_in_use() - before, solver.contacts()};
}

}  // namespace
}  // namespace freebody

int main() try {
    freebody::set_solver_threads(1);
    std::puts("| bodies | contacts | ms a step | ns a contact | KB a body | a step asleep, over one awake |");
    std::puts("|---|---|---|---|---|---|");
    for (const int count : {500, 5'000, 50'000}) {
        const freebody::Cost awake = freebody::cost_of(count, false);
        std::printf("| %d | %d | %.3g | %.0f | %.1f | %.2g%% |\n", count, awake.contacts, awake.step,
                    1e6 * awake.step / awake.contacts, awake.bytes / count / 1000,
                    100 * freebody::cost_of(count, true).step / awake.step);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
