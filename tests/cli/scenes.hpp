// A folder that holds a few small scenes.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "support/program.hpp"

namespace freebody::test {

class WithScenes : public testing::Test, public Sandbox {
protected:
    WithScenes() {
        write("throw.freebody", R"({"freebody": 2, // a comment
            "parameters": {"angle": {"value": "45 deg", "min": 0, "max": 90}, "v": "9.8 m/s"}, "world": {"duration": 3},
            "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1, "velocity": {"speed": "v", "angle": "angle"}}],
            "measures": {"range": {"of": "ball.x", "when": "ball.y < 0"}, "top": {"max": "ball.y"}}})");
        write("swing.freebody", R"({"freebody": 2, "parameters": {"L": "1 m"},
            "bodies": [{"name": "bob", "shape": "sphere", "radius": 0.02, "position": ["L", 0, 0]}],
            "links": [{"name": "arm", "type": "rod", "ends": [[0, 0, 0], "bob"]}],
            "measures": {"T": {"period": "bob.x"}}})");
        // Its push has no value after `end`.
        write("doomed.freebody", R"json({"freebody": 2, "parameters": {"end": 1.25},
            "bodies": [{"name": "rocket", "shape": "box"}],
            "effectors": [{"type": "push", "body": "rocket", "force": ["sqrt(end - t)", 0, 0]}],
            "measures": {"early": {"of": "t", "at": 1}, "far": {"max": "rocket.x"}}})json");
    }

    /// What a command prints, having checked that it ends well.
    std::string printed(const std::vector<std::string>& arguments) const {
        const Finished done = freebody(arguments);
        EXPECT_EQ(done.status, 0) << done.err;
        return done.out;
    }
};

inline std::vector<std::string> column(const std::string& csv, const std::string& name) {
    std::vector<std::string> cells;
    for (const Row& row : rows_of(csv)) cells.push_back(row.at(name));
    return cells;
}

}  // namespace freebody::test
