#include "physics/crowd/choice.hpp"

#include <algorithm>

#include "physics/stepped/tuning.hpp"

namespace freebody {
namespace {

constexpr std::ptrdiff_t many_bodies = 128;
constexpr std::ptrdiff_t joints_as_a_body = 4;  // in what they cost the careful solver

/// Of the bodies that collide. Beyond the first, single precision would lose the lighter ones. A body that is linked
/// keeps its true mass in a strut, and beyond the second it would sink through its soft contacts.
constexpr double widest_mass_ratio = 1e9;
constexpr double widest_linked_ratio = 1e4;

std::ptrdiff_t count_moving(const Model& model) {
    return std::count_if(model.bodies.begin(), model.bodies.end(), [](const Body& body) { return body.active; });
}

std::ptrdiff_t count_joints(const Model& model) {
    return std::count_if(model.links.begin(), model.links.end(), [](const Link& link) {
        return std::holds_alternative<Hinge>(link.kind) || std::holds_alternative<Weld>(link.kind);
    });
}

double mass_ratio(const Model& model) {
    double lightest = infinity;
    double heaviest = 0;
    for (const Body& body : model.bodies) {
        if (!body.active || !body.collides) continue;
        lightest = std::min(lightest, body.mass);
        heaviest = std::max(heaviest, body.mass);
    }
    return heaviest / lightest;
}

bool has_rigid_links(const Model& model) {
    return std::any_of(model.links.begin(), model.links.end(),
                       [](const Link& link) { return !std::holds_alternative<Spring>(link.kind); });
}

}  // namespace

bool suits_crowd_solver(const Model& model) {
    // It packs each mass once.
    const auto loses_mass = [](const Effector& effector) { return std::holds_alternative<Thruster>(effector.kind); };
    if (std::any_of(model.effectors.begin(), model.effectors.end(), loses_mass)) return false;
    // Its substeps share one time, and a rail's motion is a place for each.
    const auto is_driven = [](const Link& link) {
        const auto* rail = std::get_if<Rail>(&link.kind);
        return rail != nullptr && rail->motion;
    };
    if (std::any_of(model.links.begin(), model.links.end(), is_driven)) return false;
    // Its links' forces are too rough to set a limit of friction by.
    const auto is_rough = [](const Link& link) { return friction_of(link) != Friction{}; };
    if (std::any_of(model.links.begin(), model.links.end(), is_rough)) return false;
    // Orbits run for many turns and seldom touch, so they are worth the careful solver's shorter steps.
    const bool orbits = model.world.gravitation != 0 && model.world.gravity == Vec3{};
    return count_moving(model) + count_joints(model) / joints_as_a_body >
               (orbits ? many_bodies : stepped::few_bodies) &&
           mass_ratio(model) <= (has_rigid_links(model) ? widest_linked_ratio : widest_mass_ratio);
}

bool is_large_crowd(const Model& model) { return count_moving(model) > many_bodies && suits_crowd_solver(model); }

}  // namespace freebody
