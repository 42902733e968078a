#include "physics/forces/spring.hpp"

#include "math/portable.hpp"

namespace freebody {
namespace {

struct Stretch {
    Vec3 direction;  ///< from the first end to the second
    Dual amount;     ///< m
};

Stretch stretch_of(const Spring& spring, double rest, Frames frames) {
    const DualVec extent = anchor_point(frames, spring.ends[1]) - anchor_point(frames, spring.ends[0]);
    const Vec3 direction = unit(extent.value);
    return {direction, {length(extent.value) - rest, dot(direction, extent.rate)}};
}

double tension_at(const Spring& spring, const Stretch& stretch) {
    const double tension = spring.stiffness * stretch.amount.value + spring.damping * stretch.amount.rate;
    return spring.pushes || (tension > 0 && stretch.amount.value > 0) ? tension : 0;
}

}  // namespace

double spring_tension(const Spring& spring, double rest, Frames frames) {
    return tension_at(spring, stretch_of(spring, rest, frames));
}

double spring_stretch(const Spring& spring, double rest, Frames frames) {
    return stretch_of(spring, rest, frames).amount.value;
}

double hinge_angle(const LinkState& now, Frames frames) {
    const auto axis = [&](int side, const Vec3& own) {
        return frame_at(frames, now.joint.bodies.at(side)).axes * rotate(now.joint.mounts.at(side).rotation, own);
    };
    const Vec3 mark = axis(0, {1, 0, 0});
    const double within_turn = portable::atan2(dot(mark, axis(1, {0, 1, 0})), dot(mark, axis(1, {1, 0, 0})));
    return within_turn + 2 * pi * std::round((now.turned.value_or(0) - within_turn) / (2 * pi));
}

double elastic_energy(const Link& link, const LinkState& now, Frames frames) {
    if (!now.exists) return 0;
    if (const auto* spring = std::get_if<Spring>(&link.kind)) {
        const double stretch = spring_stretch(*spring, now.length, frames);
        return spring->pushes || stretch > 0 ? spring->stiffness * square(stretch) / 2 : 0;
    }
    const auto* hinge = now.turned ? std::get_if<Hinge>(&link.kind) : nullptr;
    return hinge != nullptr ? hinge->stiffness * square(hinge_angle(now, frames)) / 2 : 0;
}

void add_spring_loads(const Spring& spring, int link, double rest, Frames frames, Loads& loads) {
    const Stretch stretch = stretch_of(spring, rest, frames);
    const double tension = tension_at(spring, stretch);
    Vec3 pull = tension * stretch.direction;
    for (const Anchor& end : spring.ends) {
        apply({end.body, Cause::link, link, Account::potential, pull, frame_at(frames, end.body).axes * end.at}, frames,
              loads);
        pull = -pull;
    }
    if (spring.pushes || tension > 0) {
        loads.heating += spring.damping * square(stretch.amount.rate);
    } else if (stretch.amount.value > 0) {
        loads.heating -=
            spring.stiffness * stretch.amount.value * stretch.amount.rate;  // it is let go faster than it shortens
    }
}

}  // namespace freebody
