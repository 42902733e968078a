#include "editor/drawing_tools.hpp"

#include <algorithm>
#include <cmath>

#include "editor/adding.hpp"
#include "editor/scene_drag.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/cutting.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/outlines.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/number.hpp"
#include "viewport/pen.hpp"
#include "viewport/pointing.hpp"
#include "viewport/sight.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// That of what has been drawn already, so that all of it meets.
double drawing_width(const Setup& setup, const PenShape& shape) {
    for (const Body& body : setup.model->bodies) {
        if (const auto* outline = std::get_if<Outline>(&body.shape)) return outline->width;
    }
    return rounded_to_figures(std::max(2 * usual_size(setup), ink_of(shape) / 8), 1);
}

/// What is drawn is there at t = 0, and so must what it is drawn among be.
void go_to_start(Workspace& workspace) {
    workspace.playback().reset();
    keep_up(workspace);
}

void add_drawn_body(Workspace& workspace, const PenShape& shape) {
    go_to_start(workspace);
    const bool is_wheel = shape.closed && shape.path.size() == 2 && shape.path[0].arc == pi && shape.path[1].arc == pi;
    const Vec3 origin = is_wheel ? (shape.path[0].to + shape.path[1].to) / 2 : shape.path[0].to;
    const double width = drawing_width(workspace.setup(), shape);
    Value entry = body_entry_for(shifted(shape, -origin), shape.closed ? width : 2 * width);
    if (is_wheel)
        entry = {Value::Object{{"shape", {std::string("cylinder")}},
                               {"radius", {tidied(length(shape.path[0].to - origin))}},
                               {"length", {width}}}};
    entry.set("position", list_of(origin));
    shape.closed ? entry.set("friction", {0.5}) : entry.set("restitution", {0.0});
    add_and_select(workspace, EntityType::body,
                   is_wheel       ? "wheel"
                   : shape.closed ? "figure"
                                  : "track",
                   std::move(entry));
}

/// To the body behind it, or else to the world. A tap near its centre of mass means the centre.
bool pin_at(Workspace& workspace, const Pointer& pointer, const Vec3& place) {
    const Setup& setup = workspace.setup();
    Value::List names;
    for (int i = count_of(setup, EntityType::body) - 1; i >= 0 && names.size() < 2; --i) {
        const std::vector<ClosedPath> paths = silhouette_of(workspace.scene(), setup, i);
        if (paths.empty() || !setup.model->bodies[i].active) continue;
        const Figure figure = figure_of(paths);
        if (nearest_border(figure.contours, place + figure.origin).distance < 0)
            names.push_back({setup.names.bodies[i]});
    }
    if (names.empty()) return false;
    const Vec3 centre = setup.model->bodies[entity_named(setup, *names[0].text())->index].pose.position;
    const std::optional<Point> seen = project(camera_of(workspace), centre);
    const bool centred =
        seen && length(*seen - pointer.at) < (pointer.finger ? 20 : 12) * scale_of(workspace.viewpoint());
    go_to_start(workspace);
    add_and_select(
        workspace, EntityType::link, "hinge",
        {Value::Object{
            {"type", {std::string("hinge")}}, {"bodies", {names}}, {"at", list_of(centred ? centre : place)}}});
    return true;
}

void cut_with_stroke(Workspace& workspace, const PenShape& shape) {
    if (!shape.closed) throw BadInput("come back to the start, so that the stroke has an inside to cut out");
    go_to_start(workspace);
    workspace.edit("Cut", [&](Scene& scene) {
        bool any = false;
        for (int i = 0; i < count_of(workspace.setup(), EntityType::body); ++i)
            any = cut_from(scene, workspace.setup(), i, {&shape.path, 1}) || any;
        if (!any) throw BadInput("nothing is there to cut: draw over an outline, a box, a ramp or a wheel");
    });
}

/// With two bodies selected, the second is cut from the first and is used up.
void cut_along(Workspace& workspace) {
    const std::vector<int> chosen = selected_bodies(workspace);
    if (chosen.size() != 2) {
        go_to_start(workspace);
        return take_pen(workspace, {"add_cut", "Draw around what is to be cut out", cut_with_stroke});
    }
    workspace.edit("Cut", [&](Scene& scene) {
        const std::vector<ClosedPath> cutter = silhouette_of(scene, workspace.setup(), chosen[1]);
        if (cutter.empty() || !cut_from(scene, workspace.setup(), chosen[0], cutter))
            throw BadInput("both must be outlines, boxes, ramps or wheels that lie in the x-y plane, and overlap");
        remove_entities(scene, compile(scene), {{EntityType::body, chosen[1]}});
    });
}

/// Puts one point at a place in its body's own coordinates.
using PointMove = std::function<void(Scene&, const Setup&, const Vec3& place)>;

class MoveCorner final : public SceneDrag {
public:
    MoveCorner(const Workspace& workspace, const Pose& axes, PointMove put)
        : SceneDrag(workspace), axes_(axes), put_(std::move(put)) {}

    void move(Workspace& workspace, const Pointer& pointer) override {
        const auto reached =
            meet_plane(ray_through(camera(), pointer.at), axes_.position, rotate(axes_.rotation, {0, 0, 1}));
        if (!reached) return;
        Vec3 place = snapped_across(to_local(axes_, *reached), {0, 0, 1}, step_at(workspace, pointer, *reached));
        place.z = 0;
        apply(workspace, "Move a point", [&](Scene& next) { put_(next, setup(), place); });
        tell("To " + in_brackets(place, "m") + "  ·  Esc to cancel");
    }

private:
    Pose axes_;
    PointMove put_;
};

/// A lone line or arc keeps its start and its shape, and turns and grows with its end.
void move_end(Value& entry, const Setup& setup, const Vec3& from, const Vec3& to) {
    const Value* heading = entry.find("angle");
    const double angle =
        (heading != nullptr ? number_in(setup, *heading, dimensions::angle) : 0) + turn_between(from, to);
    amend(setup, make_at(entry, {"angle"}), angle, dimensions::angle);
    Value& segment = make_at(entry, {"path", 0});
    Value& size = make_at(segment, {segment.find("line") != nullptr ? "line" : "radius"});
    amend(setup, size, number_in(setup, size, dimensions::length) * length(to) / length(from), dimensions::length);
}

std::vector<std::pair<Vec3, PointMove>> points_of_track(const Workspace& workspace, const EntityId& body,
                                                        const Track& track) {
    const Value::List& segments = entry_of(workspace.scene(), body).elements_at("path");
    const Vec3 start = track.pieces->front().ends[0].point;
    const Vec3 end = track.pieces->back().ends[1].point;
    const auto setting = [body](const Path& path) {
        return [=](Scene& scene, const Setup& setup, const Vec3& place) {
            amend_vector(setup, make_at(entry_of(scene, body), path), place, dimensions::length);
        };
    };
    std::vector<std::pair<Vec3, PointMove>> points{{start, setting({"start"})}};
    for (int i = 0; i < std::ssize(segments); ++i) {
        if (const Value* knot = segments[i].find("curve"))
            points.emplace_back(vector_in(workspace.setup(), *knot, dimensions::length), setting({"path", i, "curve"}));
    }
    if (points.size() == 1 && segments.size() == 1 && start != end) {
        points.emplace_back(end, [=](Scene& scene, const Setup& setup, const Vec3& place) {
            move_end(entry_of(scene, body), setup, end - start, place - start);
        });
    }
    return points;
}

std::vector<std::pair<Vec3, PointMove>> points_of_outline(const Workspace& workspace, int body) {
    std::vector<std::pair<Vec3, PointMove>> points;
    const std::vector<ClosedPath> paths = paths_of(workspace.scene(), workspace.setup(), body);
    for (int path = 0; path < std::ssize(paths); ++path) {
        for (int i = 0; i < std::ssize(paths[path]); ++i)
            points.emplace_back(paths[path][i].to, [=](Scene& scene, const Setup& setup, const Vec3& place) {
                move_point(scene, setup, {body, path, i}, place);
            });
    }
    return points;
}

}  // namespace

Actions drawing_actions() {
    const auto in_hand = [](const char* id) {
        return [id](const Workspace& s) { return ActionState{!is_locked(s), holds_tool(s, id)}; };
    };
    const auto draw = [](Workspace& s) {
        go_to_start(s);
        take_pen(s, {"add_pen", "Draw a closed shape for a body, or a line for a track  ·  Tap a body to pin it",
                     add_drawn_body, pin_at});
    };
    return {{"add_pen",
             "Pen",
             "Draw a body or a track, freehand or from point to point",
             "Add/Shapes",
             {},
             draw,
             in_hand("add_pen"),
             true},
            {"add_cut",
             "Cut out",
             "Draw around what is to be cut out; or cut the second selected body from the first",
             "Add/Shapes",
             {},
             cut_along,
             in_hand("add_cut"),
             true}};
}

void add_point_knobs(const Workspace& workspace, int body, Sketch& sketch) {
    const Body& own = sketch.setup.model->bodies[body];
    if (is_convex(own.shape) || sketch.setup.assignment) return;
    const auto* track = std::get_if<Track>(&own.shape);
    const Pose axes = drawing_axes(own);
    int number = 0;
    for (const auto& [place, put] : track != nullptr ? points_of_track(workspace, {EntityType::body, body}, *track)
                                                     : points_of_outline(workspace, body)) {
        const std::optional<Point> at = project(sketch.frame.camera, to_world(axes, place));
        const std::string id = "point " + std::to_string(++number);
        if (!at) continue;
        const double radius = (sketch.hot_knob == id ? 6.5 : 4.5) * sketch.frame.scale;
        sketch.frame.overlay.emplace_back(disc_patch(*at, radius + 1.5 * sketch.frame.scale, sketch.theme.accent));
        sketch.frame.overlay.emplace_back(disc_patch(*at, radius, sketch.theme.paper));
        sketch.knobs.push_back(
            {id, {*at}, "Drag to move " + id, [axes, place_it = put](Workspace& s, const Pointer& /*unused*/) {
                 return std::make_unique<MoveCorner>(s, axes, place_it);
             }});
    }
}

}  // namespace freebody
