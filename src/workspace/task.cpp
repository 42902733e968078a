#include "workspace/task.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <vector>

#include "physics/cores.hpp"
#include "scene/problem.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

void on_cores([[maybe_unused]] int max, const HasTime& has_time, const std::function<void(const HasTime&)>& work) {
#ifdef __EMSCRIPTEN__
    work(has_time);
#else
    std::atomic<bool> going = true;
    std::vector<std::future<void> > helpers;
    try {
        for (int i = 1; i < std::min(max, solver_threads()); ++i)
            helpers.push_back(std::async(std::launch::async, [&] { work([&] { return going.load(); }); }));
        work(has_time);
    } catch (...) {
        going = false;
        throw;
    }
    going = false;
    for (std::future<void>& helper : helpers) helper.get();
#endif
}

SliceEnd run_slice(Task& task, const HasTime& has_time) {
    try {
        return {task.advance(has_time), ""};
    } catch (const BadInput& bad) {
        return {true, in_a_sentence(bad)};
    } catch (const std::exception& error) {
        return {true, error.what()};
    }
}

}  // namespace freebody
