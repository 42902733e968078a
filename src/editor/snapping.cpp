#include "editor/snapping.hpp"

#include "physics/collision/separation.hpp"
#include "scene/face.hpp"
#include "viewport/sight.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

std::optional<Spot> spot_near(const Workspace& workspace, const Pointer& pointer) {
    if (!workspace.tools().snapping) return std::nullopt;
    const Model& model = *workspace.setup().model;
    const Camera camera = camera_of(workspace);
    const double reach = (workspace.session().by_finger ? 18 : 9) * scale_of(workspace.viewpoint());
    std::optional<Spot> best;
    double min = reach;
    for (int i = 0; i < std::ssize(model.bodies); ++i) {
        const Body& body = model.bodies[i];
        const bool small = longest_dimension(body.shape) < 5 * reach * pixel_at(camera, body.pose.position);
        for (const Vec3& spot : spots_of(body.shape)) {
            const std::optional<Point> seen = project(camera, starting_place(model, Spot{i, spot}));
            // A point that sits at another's corner is the one that is meant.
            const double miss = seen ? length(*seen - pointer.at) - (is_particle(body.shape) ? 1 : 0) : infinity;
            if (miss >= min || (small && spot != Vec3{}) || !workspace.setup().looks[i].visible) continue;
            min = miss;
            best = {i, spot};
        }
    }
    return best;
}

bool can_snap(const Model& model, const Spot& own, const Spot& other) {
    const Body& moved = model.bodies[own.body];
    const Body& fixed = model.bodies[other.body];
    const auto is_corner = [](const Spot& spot) { return spot.spot.x * spot.spot.y != 0; };
    // A side's middle on another's is a seat, and a pulley has its own way to hold things.
    if (!is_thin(moved.shape) && !is_thin(fixed.shape) && !(is_corner(own) && is_corner(other))) return false;
    if (is_thin(moved.shape) && is_thin(fixed.shape)) return true;
    const Vec3 shift = starting_place(model, other) - starting_place(model, own);
    const std::array hulls{hull_of(moved.shape), hull_of(fixed.shape)};
    const std::array frames{frame_of({{moved.pose.position + shift, moved.pose.rotation}}), frame_of({fixed.pose})};
    const Placed first{hulls[0], frames[0]};
    const Placed second{hulls[1], frames[1]};
    // A ball may go on the end of a stick, to be welded there.
    const bool by_centre = !is_thin(moved.shape) && own.spot == Vec3{};
    return by_centre || separation(first, second).distance > -scale_of(first, second).touch;
}

std::string in_words(const Setup& setup, const Spot& spot) {
    const std::string& name = setup.names.bodies[spot.body];
    const Shape& shape = setup.model->bodies[spot.body].shape;
    if (is_particle(shape)) return name;
    const char* part = spot.spot == Vec3{}              ? "the middle"
                       : is_thin(shape)                 ? "an end"
                       : spot.spot.x * spot.spot.y != 0 ? "a corner"
                                                        : "a side";
    return std::string(part) + " of " + name;
}

}  // namespace freebody
