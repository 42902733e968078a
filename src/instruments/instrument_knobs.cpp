// The pointer on the instruments: moving their points, and drawing predicted forces.
#include <algorithm>
#include <utility>

#include "instruments/instrument_edits.hpp"
#include "instruments/instruments.hpp"
#include "instruments/marks.hpp"
#include "scene/edit/amend.hpp"
#include "scene/face.hpp"
#include "viewport/sight.hpp"
#include "workspace/extent.hpp"
#include "workspace/playback.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double catch_radius = 11;  ///< fine lines
constexpr std::size_t max_guesses = 12;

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
        const std::optional<Value> caught =
            snapping && grip_.key != "position" ? anchor_near(workspace, pointer.at) : std::nullopt;
        const Path path = grip_.end ? Path{grip_.key, *grip_.end} : Path{grip_.key};
        set_in_instrument(workspace, grip_.instrument, path, caught.value_or(list_of(*point)));
    }

    std::string hint() const override {
        return grip_.key == "position" ? "Let go to leave it here"
                                       : "Let go on a body's center or corner, and it follows that body";
    }

private:
    /// As spots, which follow a change of size. An assignment offers none, since they would tell a hidden size to every
    /// figure.
    static std::vector<Vec3> corners_of(const Setup& setup, const Shape& shape) {
        if (setup.assignment || !(std::holds_alternative<Box>(shape) || std::holds_alternative<Ramp>(shape))) return {};
        std::vector<Vec3> corners;
        for (const Vec3& way : Extent{{-1, -1, -1}, {1, 1, 1}}.corners()) {
            if (way.x < 0 || way.y < 0 || std::holds_alternative<Box>(shape)) corners.push_back(way);
        }
        return corners;
    }

    /// A moving body's centre, or a corner. From the side, a near corner and a far one both stand for the middle of
    /// their edge, so that no depth gets into a length.
    static std::optional<Value> anchor_near(const Workspace& workspace, const Point& pixel) {
        const Camera camera = camera_of(workspace);
        const Setup& setup = workspace.setup();
        std::optional<Value> nearest;
        double min = catch_radius * scale_of(workspace.viewpoint());
        for (int i = 0; i < count_of(setup, EntityType::body); ++i) {
            const Pose& pose = workspace.playback().now().bodies[i].pose;
            const auto is_nearer = [&](const Vec3& own) {
                const auto at = project(camera, to_world(pose, own));
                if (!at || length(*at - pixel) >= min) return false;
                min = length(*at - pixel);
                return true;
            };
            const Value name{setup.names.bodies[i]};
            if (can_move(setup.model->bodies[i]) && is_nearer({})) nearest = name;
            const bool from_side = std::abs(dot(rotate(pose.rotation, {0, 0, 1}), facing_axis(camera))) > 0.9;
            for (const Vec3& corner : corners_of(setup, setup.model->bodies[i].shape)) {
                if (!is_nearer(point_at_spot(setup.model->bodies[i].shape, corner))) continue;
                nearest = {
                    Value::Object{{"body", name}, {"spot", list_of({corner.x, corner.y, from_side ? 0 : corner.z})}}};
            }
        }
        return nearest;
    }

    Handhold grip_;
};

class GuessDrag final : public Drag {
public:
    GuessDrag(Workspace& workspace, const GuessPad& pad) : pad_(pad) {
        std::vector<Vec3>& guesses = workspace.notebook().guesses[pad_.body];
        if (guesses.size() == max_guesses) guesses.erase(guesses.begin());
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
