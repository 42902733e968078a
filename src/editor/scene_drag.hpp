// What the drags that edit the scene share.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "scene/setup.hpp"
#include "viewport/pointing.hpp"

namespace freebody {

/// Each move edits the scene as it was when the drag began, so that nothing piles up and going back restores it.
class SceneDrag : public Drag {
public:
    explicit SceneDrag(const Workspace& workspace);
    std::string hint() const override { return hint_; }

protected:
    void apply(Workspace& workspace, const std::string& label, const std::function<void(Scene&)>& change) const;
    void tell(std::string hint) { hint_ = std::move(hint); }

    /// Takes a pendulum's bob to `place` by its sliders. False if the things are no such bob.
    bool swing(Workspace& workspace, const Pointer& pointer, const std::vector<EntityId>& entities, const Vec3& place);

    const Scene& scene() const { return scene_; }
    const Setup& setup() const { return *setup_; }
    const Camera& camera() const { return camera_; }

    /// Metres between the stops of a length near `place`: a round number, about a finger's width on the screen. With
    /// snapping off it is a pixel's worth.
    double step_at(const Workspace& workspace, const Pointer& pointer, const Vec3& place) const;

private:
    Scene scene_;
    std::shared_ptr<const Setup> setup_;
    Camera camera_;
    std::string hint_;
};

/// Ctrl turns it off while it is on, and on while it is off.
bool is_snapping(const Workspace& workspace, const Pointer& pointer);

/// To the grid along the two axes that `normal`, an axis, is not.
Vec3 snapped_across(Vec3 point, const Vec3& normal, double step);

/// `(1.2, 0.5, 0) m`.
std::string in_brackets(const Vec3& vector, const std::string& unit);

}  // namespace freebody
