#include "lab/free_body.hpp"

#include <algorithm>
#include <tuple>

#include "physics/part_bodies.hpp"
#include "scene/part_types.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr double negligible_force = 1e-7;  ///< of the largest force on the body

bool is_contact(Cause cause) { return cause == Cause::normal || cause == Cause::friction; }

/// Where a contact's normal forces balance. Friction alone, as between bodies that are stuck, keeps its own point.
Vec3 centre_of_pressure(const Force& whole, const Snapshot& now) {
    double total = 0;
    Vec3 moment;
    for (const Force& force : now.forces) {
        if (force.body != whole.body || force.cause != Cause::normal || force.source != whole.source) continue;
        total += length(force.force);
        moment += length(force.force) * (force.point - whole.point);
    }
    return total > 0 ? whole.point + moment / total : whole.point;
}

/// What is left of a force's torque when its own moment is taken away: a motor's, or a weld's.
Vec3 couple_of(const Force& force, const Snapshot& now) { return torque_about(force, now, force.point); }

/// A unit vector along the rail that gives a force; zero if no rail does.
Vec3 rail_direction(const Force& force, const Model& model, const Snapshot& now) {
    if (force.cause != Cause::link || !std::holds_alternative<Rail>(model.links[force.source].kind)) return {};
    const std::vector<Vec3>& path = now.links[force.source].path;
    return path.size() < 2 ? Vec3{} : unit(path[1] - path[0]);
}

/// A rail's friction, or its drive, is drawn apart from its normal force.
void split_rail_forces(const Model& model, const Snapshot& now, std::vector<Force>& forces) {
    for (std::size_t i = 0, count = forces.size(); i < count; ++i) {
        const Vec3 way = rail_direction(forces[i], model, now);
        if (way == Vec3{}) continue;
        Force along = forces[i];
        along.force = dot(along.force, way) * way;
        along.torque = cross(along.point - now.bodies[along.body].pose.position, along.force);
        forces[i].force -= along.force;
        forces[i].torque -= along.torque;
        forces.push_back(along);
    }
}

std::string link_in_words(const Force& force, const Model& model, const Snapshot& now) {
    const Link& link = model.links[force.source];
    if (std::abs(dot(unit(force.force), rail_direction(force, model, now))) > 0.99)
        return std::get<Rail>(link.kind).motion ? "drive" : "friction";
    return std::string(
        now.links[force.source].tension < 0 && std::holds_alternative<Rod>(link.kind) ? "thrust" : type_of(link).force);
}

/// The body at a joint's other side. A spring, rod or rope takes the partner force itself.
std::optional<int> joined_to(const Link& link, int body) {
    const std::vector<int> bodies = bodies_on(link);
    const bool is_joint = std::holds_alternative<Rail>(link.kind) || std::holds_alternative<Hinge>(link.kind) ||
                          std::holds_alternative<Weld>(link.kind);
    return is_joint && bodies.size() == 2 ? std::optional(bodies[bodies[0] == body ? 1 : 0]) : std::nullopt;
}

}  // namespace

std::vector<int> bodies_on(const Link& link) {
    std::vector<int> bodies;
    each_body_of(link, [&](int body) { bodies.push_back(body); });
    std::erase(bodies, the_world);
    return bodies;
}

bool may_act_on(const Effector& effector, int body) {
    if (std::holds_alternative<Marker>(effector.kind)) return false;
    return std::visit(
        [&](const auto& kind) {
            if constexpr (requires { kind.body; }) {
                return kind.body == body;
            } else if constexpr (requires { kind.observed; }) {
                return std::any_of(kind.observed.begin(), kind.observed.end(),
                                   [&](const Observed& each) { return each.subject == body; });
            } else {
                return true;
            }
        },
        effector.kind);
}

std::vector<Force> free_body(const Model& model, const Snapshot& now, int body) {
    std::vector<Force> forces;
    for (const Force& force : now.forces) {
        if (force.body != body) continue;
        const auto same = std::find_if(forces.begin(), forces.end(), [&](const Force& other) {
            return other.cause == force.cause && other.source == force.source &&
                   (is_contact(force.cause) || other.point == force.point);
        });
        if (same == forces.end()) {
            forces.push_back(force);
        } else {
            same->force += force.force;
            same->torque += force.torque;
        }
    }
    split_rail_forces(model, now, forces);
    const double radius = bounding_radius(model.bodies[body].shape);
    const auto size_of = [&](const Force& force) {
        return std::max(length(force.force), radius > 0 ? length(couple_of(force, now)) / radius : 0);
    };
    double largest = 0;
    for (Force& force : forces) {
        if (is_contact(force.cause)) force.point = centre_of_pressure(force, now);
        largest = std::max(largest, size_of(force));
    }
    std::erase_if(forces, [&](const Force& force) { return !(size_of(force) > negligible_force * largest); });
    for (Force& force : forces) {
        if (length(force.force) <= negligible_force * largest) force.force = {};
    }
    std::stable_sort(forces.begin(), forces.end(), [](const Force& a, const Force& b) {
        return std::tuple(a.cause, a.source) < std::tuple(b.cause, b.source);
    });
    return forces;
}

Vec3 torque_about(const Force& force, const Snapshot& now, const Vec3& point) {
    return force.torque + cross(now.bodies[force.body].pose.position - point, force.force);
}

Partner partner_of(const Force& force, const Setup& setup, const Snapshot& now) {
    Partner partner{-force.force, force.point, std::nullopt, source_in_words(force.cause, force.source, setup.names)};
    if (is_contact(force.cause) || (force.cause == Cause::gravitation && force.source >= 0))
        partner.body = force.source;
    if (force.cause == Cause::link) partner.body = joined_to(setup.model->links[force.source], force.body);
    if (partner.body) partner.on = setup.names.bodies[*partner.body];
    if (partner.body && force.cause == Cause::gravitation) partner.point = now.bodies[*partner.body].pose.position;
    if (force.cause == Cause::effector) {
        if (const auto* magnet = std::get_if<Magnet>(&setup.model->effectors[force.source].kind))
            partner.point = magnet->position;
    }
    return partner;
}

std::string cause_in_words(const Force& force, const Model& model, const Snapshot& now) {
    switch (force.cause) {
        case Cause::weight:
            return "weight";
        case Cause::normal:
            return "normal";
        case Cause::friction:
            return "friction";
        case Cause::drag:
            return "drag";
        case Cause::gravitation:
            return "gravity";
        case Cause::link:
            return link_in_words(force, model, now);
        case Cause::effector:
            return std::string(type_of(model.effectors[force.source]).force);
        case Cause::buoyancy:
            return "buoyancy";
        case Cause::drive:
            return "drive";
        default:
            return "pull";
    }
}

std::string source_in_words(Cause cause, int source, const Names& names) {
    switch (cause) {
        case Cause::weight:
            return "Earth";
        case Cause::normal:
        case Cause::friction:
        case Cause::gravitation:
            return source < 0 ? "all the others" : names.bodies[source];
        case Cause::drag:
        case Cause::buoyancy:
            return source < 0 ? "air" : names.effectors[source];
        case Cause::link:
            return names.links[source];
        case Cause::effector:
            return names.effectors[source];
        case Cause::drive:
            return "drive";
        default:
            return "your hand";
    }
}

std::string force_in_words(const Force& force, const Setup& setup, const Snapshot& now) {
    const std::string cause = cause_in_words(force, *setup.model, now);
    const std::string source = source_in_words(force.cause, force.source, setup.names);
    return fold(source) == cause ? source : cause + ", from " + source;
}

Reading reading_of(const Force& force) {
    const bool by_source = force.cause != Cause::drag && force.cause != Cause::gravitation;
    return {Quantity::force, force.body, no_axis, force.cause, by_source ? force.source : -1};
}

}  // namespace freebody
