#include "game/aiming.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "game/game.hpp"
#include "game/workshop.hpp"
#include "scene/number.hpp"
#include "viewport/sight.hpp"
#include "viewport/staging.hpp"
#include "workspace/document.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// Fine lines that a hand may wander without meaning to shoot.
constexpr double mouse_slip = 16;
constexpr double finger_slip = 24;

double step_of(const Parameter& parameter) { return round_step(std::max(span_of(parameter), 1e-300) / 150); }

class AimShot final : public Drag {
public:
    AimShot(const Workspace& workspace, const Pointer& pressed)
        : launcher_(workspace.part<Sitting>().launcher),
          start_(workspace.setup().model->bodies[launcher_.body]),
          before_(workspace.part<Sitting>().controls),
          camera_(camera_of(workspace)),
          time_(aiming_time(workspace)),
          pressed_(pressed.at) {}

    void move(Workspace& workspace, const Pointer& pointer) override {
        const bool was_armed = std::exchange(armed_, is_meant(workspace, pointer));
        if (!armed_) return was_armed ? set_controls(workspace, before_) : void();
        const bool launches = !launcher_.speed.empty() || !launcher_.angle.empty();
        set_controls(workspace,
                     launches ? launch_towards(workspace, pointer.at) : slid_by(workspace, pointer.at - pressed_));
    }
    void finish(Workspace& workspace) override {
        if (armed_) fire(workspace);
    }
    void cancel(Workspace& workspace) override {
        if (armed_) set_controls(workspace, before_);
    }
    std::string hint() const override {
        return armed_ ? "Let go to fire  ·  Esc to cancel" : "Drag further to aim, or let go to keep the shot";
    }

private:
    /// The pointer is well away from both where it went down and the ball.
    bool is_meant(const Workspace& workspace, const Pointer& pointer) const {
        const double slip = (pointer.finger ? finger_slip : mouse_slip) * scale_of(workspace.viewpoint());
        const std::optional<Point> ball = project(camera_, start_.pose.position);
        return length(pointer.at - pressed_) > slip && (!ball || length(pointer.at - *ball) > slip);
    }

    Settings launch_towards(const Workspace& workspace, const Point& pixel) const {
        const Vec3 up{0, 1, 0};
        const Vec3 forward = launcher_.heading.empty() ? Vec3{1, 0, 0} : unit(across(start_.velocity, up), {1, 0, 0});
        const Vec3 normal = launcher_.angle.empty() ? facing_axis(camera_) : cross(forward, up);
        const std::optional<Vec3> met = meet_plane(ray_through(camera_, pixel), start_.pose.position, normal);
        if (!met) return {};
        const Vec3 wanted = (*met - start_.pose.position) / time_;
        Settings settings;
        const auto set = [&](const std::string& name, double number, const char* unit) {
            if (name.empty()) return;
            const Parameter& parameter = parameter_named(workspace.setup(), name);
            const double value = parameter.unit.empty()
                                     ? number
                                     : in_parameter_unit(workspace.scene(), name, format_number(number) + unit);
            settings.push_back({name, snapped(value, step_of(parameter))});
        };
        set(launcher_.speed, launcher_.angle.empty() ? dot(wanted, unit(start_.velocity, forward)) : length(wanted),
            " m/s");
        set(launcher_.angle, std::atan2(wanted.y, dot(wanted, forward)) * 180 / pi, " deg");
        return settings;
    }

    Settings slid_by(const Workspace& workspace, const Point& move) const {
        if (before_.empty()) return {};
        const Parameter& parameter = parameter_named(workspace.setup(), before_[0].parameter);
        const double share = (move.x - move.y) / (0.5 * camera_.width);
        return {{parameter.name, snapped(before_[0].value + share * span_of(parameter), step_of(parameter))}};
    }

    Launcher launcher_;
    Body start_;
    Settings before_;
    Camera camera_;
    double time_;
    Point pressed_;
    bool armed_ = false;  ///< letting go fires
};

}  // namespace

double aiming_time(const Workspace& workspace) {
    const Launcher& launcher = workspace.part<Sitting>().launcher;
    const double speed = length(workspace.setup().model->bodies[launcher.body].velocity);
    double fastest = 2.5 * speed;
    if (!launcher.speed.empty()) {
        const Parameter& parameter = parameter_named(workspace.setup(), launcher.speed);
        fastest = *parameter.max * (parameter.value != 0 ? parameter.si / parameter.value : 1);
        // A course's range is far wider than its good shots, which would be too short to drag.
        const Setup& level = *workspace.own_document().setup();
        const double opening = length(level.model->bodies[launcher.body].velocity);
        if (kind_of(*level.level) == PlayKind::course && opening > 0) fastest = std::min(fastest, 2.5 * opening);
    }
    return fastest > 0 ? 0.45 * workspace.overview().extent.size() / fastest : 1;
}

std::unique_ptr<Drag> start_aiming_shot(const Workspace& workspace, const Pointer& pressed) {
    return std::make_unique<AimShot>(workspace, pressed);
}

void nudge_control(Workspace& workspace, int axis, int steps) {
    if (kind_of(*workspace.setup().level) == PlayKind::workshop) return nudge_part(workspace, axis, steps);
    const Sitting& sitting = workspace.part<Sitting>();
    std::array names{sitting.launcher.speed, sitting.launcher.angle, sitting.launcher.heading};
    for (const Puzzle::Setting& control : sitting.controls) {
        auto* free = std::find(names.begin(), names.end(), "");
        if (free != names.end() && std::find(names.begin(), names.end(), control.parameter) == names.end())
            *free = control.parameter;
    }
    const std::string& name = !names[axis].empty() ? names[axis] : !names[0].empty() ? names[0] : names[1];
    if (name.empty()) return;
    const Parameter& parameter = parameter_named(workspace.setup(), name);
    set_controls(workspace, {{name, snapped(parameter.value, step_of(parameter)) + steps * step_of(parameter)}});
}

}  // namespace freebody
