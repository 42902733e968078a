// The pointer on the instruments: moving their points, and drawing predicted forces.
#include <algorithm>
#include <utility>

#include "instruments/instrument_edits.hpp"
#include "instruments/instruments.hpp"
#include "instruments/marks.hpp"
#include "scene/edit/amend.hpp"
#include "viewport/sight.hpp"
#include "workspace/playback.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double catch_radius = 11;  ///< fine lines
constexpr std::size_t most_guesses = 12;

class GripDrag final : public Drag {
public:
    explicit GripDrag(Handhold grip) : grip_(std::move(grip)) {}

    void move(Workspace& workspace, const Pointer& pointer) override {
        const Camera camera = camera_of(workspace);
        const Vec3 normal = facing_axis(camera);
        std::optional<Vec3> point = meet_plane(ray_through(camera, pointer.at), grip_.point, normal);
        if (!point) return;
        const bool snapping = workspace.tools().snapping != pointer.control;
        const double step =
            round_step((snapping ? 6 * scale_of(workspace.viewpoint()) : 0.5) * pixel_at(camera, *point));
        for (int axis = 0; axis < 3; ++axis) {
            if (normal[axis] == 0) (*point)[axis] = snapped((*point)[axis], step);
        }
        const std::optional<int> body =
            snapping && grip_.key != "position" ? body_near(workspace, pointer.at) : std::nullopt;
        const Path path = grip_.end ? Path{grip_.key, *grip_.end} : Path{grip_.key};
        set_in_instrument(workspace, grip_.instrument, path,
                          body ? Value{workspace.setup().names.bodies[*body]} : list_of(*point));
    }

    std::string hint() const override {
        return grip_.key == "position" ? "Let go to leave it here"
                                       : "Let go on a body's centre, and it follows that body";
    }

private:
    static std::optional<int> body_near(const Workspace& workspace, const Point& pixel) {
        const Camera camera = camera_of(workspace);
        const std::vector<Body>& bodies = workspace.setup().model->bodies;
        std::optional<int> nearest;
        double least = catch_radius * scale_of(workspace.viewpoint());
        for (int i = 0; i < std::ssize(bodies); ++i) {
            const auto at = project(camera, workspace.playback().now().bodies[i].pose.position);
            if (!can_move(bodies[i]) || !at || length(*at - pixel) >= least) continue;
            least = length(*at - pixel);
            nearest = i;
        }
        return nearest;
    }

    Handhold grip_;
};

class GuessDrag final : public Drag {
public:
    GuessDrag(Workspace& workspace, const GuessPad& pad) : pad_(pad) {
        std::vector<Vec3>& guesses = workspace.notebook().guesses[pad_.body];
        if (guesses.size() == most_guesses) guesses.erase(guesses.begin());
        guesses.emplace_back();
    }

    void move(Workspace& workspace, const Pointer& pointer) override {
        constexpr double longest = 1.25;
        const Point drawn = 1 / pad_.reach * (pointer.at - pad_.at);
        const Vec3 guess = drawn.x * pad_.right - drawn.y * pad_.up;
        std::vector<Vec3>& guesses = workspace.notebook().guesses[pad_.body];
        if (!guesses.empty()) guesses.back() = std::min(length(guess), longest) * unit(guess);
    }

    /// One that is taken back to the dot is dropped.
    void finish(Workspace& workspace) override {
        constexpr double shortest = 0.12;
        std::erase_if(workspace.notebook().guesses[pad_.body],
                      [](const Vec3& guess) { return length(guess) < shortest; });
    }

    void cancel(Workspace& workspace) override {
        std::vector<Vec3>& guesses = workspace.notebook().guesses[pad_.body];
        if (!guesses.empty()) guesses.pop_back();
    }

    std::string hint() const override { return "A longer arrow is a larger force"; }

private:
    GuessPad pad_;
};

void add_knob(Sketch& sketch, Knob knob) {
    Frame& frame = sketch.frame;
    if (sketch.hot_knob == knob.id)
        add_ring(frame.overlay, knob.path.front(), 9 * frame.scale, 2 * frame.scale, sketch.theme.accent);
    sketch.knobs.push_back(std::move(knob));
}

}  // namespace

void add_knobs(const Marks& marks, Sketch& sketch) {
    int count = 0;
    for (const Handhold& grip : marks.grips) {
        add_knob(sketch, {"grip " + std::to_string(count++),
                          {grip.at},
                          "Drag to move this point of the instrument",
                          [grip](Workspace& /*unused*/, const Pointer& /*unused*/) {
                              return std::make_unique<GripDrag>(grip);
                          }});
    }
    for (const GuessPad& pad : marks.pads) {
        add_knob(sketch, {"guess " + std::to_string(count++),
                          {pad.at},
                          "Drag from here to draw a force that you expect",
                          [pad](Workspace& workspace, const Pointer& /*unused*/) {
                              return std::make_unique<GuessDrag>(workspace, pad);
                          }});
    }
}

}  // namespace freebody
