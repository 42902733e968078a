// The forces on one body as a textbook draws them: one for each cause and source, at its point of action.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/setup.hpp"

namespace freebody {

/// Those that it acts on, by its ends or its pulleys. The world is left out.
std::vector<int> bodies_on(const Link& link);

/// A contact's many points become one normal force and one of friction, at the centre of pressure; a rope that pulls
/// in two places stays two forces. What is only rounding is left out. `now` needs Detail::forces.
std::vector<Force> free_body(const Model& model, const Snapshot& now, int body);

Vec3 torque_about(const Force& force, const Snapshot& now, const Vec3& point);

/// The other half of a force's third-law pair.
struct Partner {
    Vec3 force;
    Vec3 point;
    std::optional<int> body;  ///< that it acts on, if that is one
    std::string on;           ///< the name of what it acts on
};

Partner partner_of(const Force& force, const Setup& setup, const Snapshot& now);

/// `normal`, `tension`, `buoyancy`.
std::string cause_in_words(const Force& force, const Model& model, const Snapshot& now);

/// What exerts it: `ramp`, `Earth`, `string`.
std::string source_in_words(Cause cause, int source, const Names& names);

/// `normal, from ramp`; only `spring` for a spring of that name.
std::string force_in_words(const Force& force, const Setup& setup, const Snapshot& now);

/// The reading that gives the force's size.
Reading reading_of(const Force& force);

/// A field or a liquid acts on whatever comes, and any other effector only on its own bodies.
bool may_act_on(const Effector& effector, int body);

}  // namespace freebody
