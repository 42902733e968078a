// A run's inputs, and how the grabbing, moving and throwing of a body become some.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "lab/script.hpp"
#include "physics/snapshot.hpp"

namespace freebody {

struct Grasp {
    int body = 0;
    Vec3 at;      ///< m, in the body's axes
    Vec3 target;  ///< m: where the pointer is
};

/// A stretch of the run in which a body was held.
struct Grab {
    int body = 0;
    double begin = 0;  ///< s
    double end = 0;    ///< s
};

class Hand {
public:
    void grab(int body, const Vec3& point, const Snapshot& now);
    void move_to(const Vec3& target);

    /// Seconds of the clock have gone by.
    void tick(double seconds);

    /// Sends the body towards the pointer, to keep it until `seconds` of the run have gone by.
    void pull(const Model& model, const Snapshot& now, double seconds, double speed);

    /// Lets go at `time`, so that the body goes on across the screen as the pointer did at that playing speed.
    void release(const Model& model, const Snapshot& now, double time, double speed);

    /// What came later in an earlier pass can no longer have happened.
    void add(const Input& input);

    const std::optional<Grasp>& grasp() const { return grasp_; }
    const std::vector<Input>& inputs() const { return inputs_; }
    const std::vector<Grab>& grabs() const { return grabs_; }

private:
    struct Sighting {
        double clock = 0;  ///< s
        Vec3 target;
    };

    void add(double time, const Throw& thrown);

    std::optional<Grasp> grasp_;
    bool has_pulled_ = false;
    std::deque<Sighting> recent_;
    std::vector<Input> inputs_;
    std::vector<Grab> grabs_;
};

}  // namespace freebody
