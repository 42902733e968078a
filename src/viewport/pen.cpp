#include "viewport/pen.hpp"

#include <utility>

#include "viewport/arrow_keys.hpp"
#include "viewport/pointing.hpp"
#include "viewport/sight.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::optional<Vec3> place_under(const Workspace& workspace, const Point& pixel) {
    const std::optional<Vec3> met = meet_plane(ray_through(camera_of(workspace), pixel), {}, {0, 0, 1});
    return met ? std::optional(Vec3{met->x, met->y, 0}) : std::nullopt;
}

/// m that so many fine lines span.
double span_of_lines(const Workspace& workspace, double lines) {
    const Camera camera = camera_of(workspace);
    return lines * scale_of(workspace.viewpoint()) * pixel_at(camera, focus_point(camera));
}

class Pen final : public Tool {
public:
    explicit Pen(PenUse use) : use_(std::move(use)) {}

    std::string_view id() const override { return use_.id; }

    std::string hint() const override {
        if (points_.empty()) return use_.hint + "  ·  Esc puts the pen down";
        return "End on the first point to close it, or on the last to leave it open  ·  Esc puts the pen down";
    }

    void hover(const Workspace& workspace, const Pointer& pointer) override {
        if (const std::optional<Vec3> place = place_under(workspace, pointer.at)) nib_ = on_grid(workspace, *place);
    }

    void click(Workspace& workspace, const Pointer& pointer) override {
        const std::optional<Vec3> place = place_under(workspace, pointer.at);
        if (!place) return;
        nib_ = on_grid(workspace, *place);
        if (points_.empty() && use_.tap && use_.tap(workspace, pointer, *nib_)) return;
        add_point(workspace, span_of_lines(workspace, pointer.finger ? 22 : 11));
    }

    std::unique_ptr<Drag> start_drag(Workspace& workspace, const Pointer& pressed) override {
        if (const std::optional<Vec3> place = place_under(workspace, pressed.at)) points_ = {*place};
        freehand_ = true;
        return std::make_unique<Freehand>(*this);
    }

    void nudge(const Workspace& workspace, const Vec3& way) {
        nib_ = on_grid(workspace, nib_ ? *nib_ + step_in(workspace) * way : focus_point(camera_of(workspace)));
    }

    void press(Workspace& workspace) {
        if (!nib_) return nudge(workspace, {});
        const std::optional<Point> at = project(camera_of(workspace), *nib_);
        if (at && points_.empty() && use_.tap && use_.tap(workspace, {*at}, *nib_)) return;
        add_point(workspace, step_in(workspace) / 2);
    }

    void draw(Sketch& sketch) const override {
        const double scale = sketch.frame.scale;
        std::vector<Point> line;
        for (const Vec3& point : points_) {
            if (const std::optional<Point> at = project(sketch.frame.camera, point)) line.push_back(*at);
        }
        add_path(sketch.frame.overlay, line, 3 * scale, sketch.theme.accent);
        if (!line.empty()) add_ring(sketch.frame.overlay, line[0], 9 * scale, 2 * scale, sketch.theme.accent);
        const std::optional<Point> nib = nib_ && !freehand_ ? project(sketch.frame.camera, *nib_) : std::nullopt;
        if (!nib) return;
        if (!line.empty()) add_dashes(sketch.frame.overlay, line.back(), *nib, 2 * scale, sketch.theme.accent);
        sketch.frame.overlay.emplace_back(disc_patch(*nib, 4 * scale, sketch.theme.accent));
    }

private:
    class Freehand final : public Drag {
    public:
        explicit Freehand(Pen& pen) : pen_(pen) {}

        void move(Workspace& workspace, const Pointer& pointer) override {
            finger_ = pointer.finger;
            if (const std::optional<Vec3> place = place_under(workspace, pointer.at)) pen_.points_.push_back(*place);
        }
        void finish(Workspace& workspace) override {
            pen_.freehand_ = false;
            const ReadStroke read =
                read_stroke(std::exchange(pen_.points_, {}), span_of_lines(workspace, finger_ ? 6 : 4.5));
            pen_.use_.draw(workspace, read.shape);
            if (read.mended) workspace.say("The stroke crossed itself, so its smaller loop was left out.");
        }
        void cancel(Workspace& /*unused*/) override {
            pen_.freehand_ = false;
            pen_.points_.clear();
        }
        std::string hint() const override { return "Come back to the start to close it  ·  Esc to cancel"; }

    private:
        Pen& pen_;
        bool finger_ = false;
    };

    static double step_in(const Workspace& workspace) {
        return round_step(span_of_lines(workspace, workspace.tools().snapping ? 14 : 2));
    }

    static Vec3 on_grid(const Workspace& workspace, const Vec3& place) {
        return {snapped(place.x, step_in(workspace)), snapped(place.y, step_in(workspace)), 0};
    }

    void add_point(Workspace& workspace, double near) {
        const bool closes = points_.size() > 2 && length(*nib_ - points_.front()) <= near;
        const bool ends = !points_.empty() && length(*nib_ - points_.back()) <= near;
        if (!closes && !ends) return points_.push_back(*nib_);
        const std::vector<Vec3> points = std::exchange(points_, {});
        if (points.size() < 2) return;
        PenShape shape{closes};
        for (const Vec3& point : points) shape.path.push_back({point});
        if (closes && fault_in({&shape.path, 1}))
            throw BadInput("those sides cross each other; go around the figure in order");
        use_.draw(workspace,
                  closes || points.size() == 2 ? shape : read_stroke(points, span_of_lines(workspace, 3)).shape);
    }

    PenUse use_;
    std::vector<Vec3> points_;
    std::optional<Vec3> nib_;
    bool freehand_ = false;
};

Pen* pen_in(const Workspace& workspace) { return dynamic_cast<Pen*>(workspace.tools().tool.get()); }

}  // namespace

void take_pen(Workspace& workspace, PenUse use) {
    if (holds_tool(workspace, use.id)) return take_tool(workspace, nullptr);
    if (line_of_sight(camera_of(workspace)).z > -1 + 1e-9) look_straight(workspace, 0, 0);
    take_tool(workspace, std::make_shared<Pen>(std::move(use)));
}

Actions pen_actions() {
    const Steering nib{.offers = [](const Workspace& s, ArrowKey /*unused*/) { return pen_in(s) != nullptr; },
                       .press = [](Workspace& s, ArrowKey key) { pen_in(s)->nudge(s, direction_of(key)); }};
    Actions actions = arrow_actions("pen", "Pen", "With the pen in hand: move it", "Edit/Pen", nib);
    actions.push_back({"pen_point",
                       "Put a point",
                       "With the pen in hand: put a point where it is",
                       "Edit/Pen",
                       {"Enter"},
                       [](Workspace& s) { as_own_work(s, [&] { pen_in(s)->press(s); }); },
                       [](const Workspace& s) { return ActionState{pen_in(s) != nullptr}; }});
    return actions;
}

}  // namespace freebody
