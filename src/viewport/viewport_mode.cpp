#include "viewport/viewport_mode.hpp"

#include "viewport/bounds.hpp"
#include "viewport/picking.hpp"
#include "viewport/sight.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// Picking draws the scene, which a crowd makes too slow to do at every move.
constexpr std::size_t max_hovered_bodies = 2000;

class Grip final : public Drag {
public:
    Grip(const Vec3& held, const Vec3& normal) : held_(held), normal_(normal) {}

    void move(Workspace& workspace, const Pointer& pointer) override {
        if (const auto place = meet_plane(ray_through(camera_of(workspace), pointer.at), held_, normal_))
            workspace.playback().move_grab(*place);
    }
    void finish(Workspace& workspace) override {
        workspace.playback().release();
        keep_up(workspace);
    }
    void cancel(Workspace& workspace) override { finish(workspace); }
    std::string hint() const override { return "Let go to throw it  ·  Reset forgets every throw"; }

private:
    Vec3 held_;
    Vec3 normal_;
};

bool can_grab(const Workspace& workspace, const EntityId& entity) {
    return entity.type == EntityType::body && workspace.playback().can_grab(entity.index);
}

}  // namespace

std::unique_ptr<Drag> ViewportMode::start_drag(Workspace& workspace, const Hit& hit, const Pointer& /*unused*/) const {
    if (!can_grab(workspace, hit.entity)) return nullptr;
    // It has moved on since the press.
    const Vec3 held = to_world(workspace.playback().now().bodies[hit.entity.index].pose, hit.own);
    workspace.playback().grab(hit.entity.index, held);
    return std::make_unique<Grip>(held, facing_axis(camera_of(workspace)));
}

void ViewportMode::click(Workspace& workspace, const Pointer& pointer, const Pick& under) const {
    const std::optional<Hit>& hit = under.hit;
    const bool on_floor = hit && is_ground(workspace.setup(), hit->entity);
    if (under.knob && (!hit || on_floor)) return;
    std::vector<EntityId> entities = workspace.selection();
    if (pointer.control) {
        if (hit && std::erase(entities, hit->entity) == 0) entities.push_back(hit->entity);
    } else if (!hit || (on_floor && !entities.empty())) {
        // Whoever clicks the floor beside a selection means to click on nothing.
        entities.clear();
    } else {
        entities = {hit->entity};
    }
    workspace.select(std::move(entities));
}

bool point_at(Workspace& workspace, const Pick& under) {
    Tools& tools = workspace.tools();
    std::optional<EntityId> entity;
    if (under.hit && !under.knob && !tools.tool && !is_ground(workspace.setup(), under.hit->entity))
        entity = under.hit->entity;
    const std::string knob = under.knob ? under.knob->id : "";
    const bool changed = entity != tools.hovered || knob != tools.hot_knob;
    tools.hovered = entity;
    tools.hot_knob = knob;
    tools.knob_hint = under.knob ? under.knob->hint : "";
    return changed;
}

bool ViewportMode::hover(Workspace& workspace, const std::optional<Point>& at) const {
    const bool crowded = workspace.setup().model->bodies.size() > max_hovered_bodies;
    return point_at(workspace, at && !crowded ? pick(workspace, *at) : Pick{});
}

void ViewportMode::back_out(Workspace& workspace) const { workspace.select({}); }

std::string ViewportMode::drag_hint(const Workspace& workspace, const EntityId& entity) const {
    if (!can_grab(workspace, entity)) return "";
    return "Drag to grab " + name_of(workspace.setup(), entity) + ", and let go to throw it";
}

std::string ViewportMode::hint(const Workspace& workspace) const {
    if (workspace.session().by_finger) return "Tap to select  ·  Two fingers pan and zoom";
    if (const std::optional<EntityId>& entity = workspace.tools().hovered) {
        if (std::string drag = drag_hint(workspace, *entity); !drag.empty()) return drag;
        return "Click to select " + name_of(workspace.setup(), *entity) +
               (workspace.selection().empty() ? "" : "  ·  Ctrl+click to select several");
    }
    return workspace.viewpoint().locked_to_side
               ? "Drag to pan  ·  Scroll to zoom  ·  Click to select"
               : "Drag to turn  ·  Shift+drag to pan  ·  Scroll to zoom  ·  Click to select";
}

PointerShape ViewportMode::cursor(const Workspace& workspace) const {
    const std::optional<EntityId>& entity = workspace.tools().hovered;
    if (!entity) return PointerShape::arrow;
    return drag_hint(workspace, *entity).empty() ? PointerShape::pointing : PointerShape::open_hand;
}

}  // namespace freebody
