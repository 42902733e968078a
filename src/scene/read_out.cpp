#include "scene/read_out.hpp"

#include <algorithm>
#include <limits>

#include "physics/link_bodies.hpp"
#include "physics/liquids.hpp"

namespace freebody {
namespace {

double rotational_energy_of(const Body& body, const BodyState& state) {
    return dot(state.spin, spin_momentum_of(body, state)) / 2;
}

double translational_energy_of(const Body& body, const BodyState& state) {
    return dot(state.velocity, momentum_of(body, state)) / 2;
}

/// Adds up `term` of the forces, or of the totals, that a reading by cause covers.
template <class Entry, class Term>
auto sum_by_cause(const Reading& reading, const Model& model, const std::vector<Entry>& entries, Term term) {
    decltype(term(entries[0])) sum{};
    // Whatever holds a passive body in place cancels the rest.
    const Body& body = model.bodies[reading.subject];
    if (!reading.cause && !has_dynamics(body)) return sum;
    // So does whatever moves one with no mass, for which a snapshot lists no drive.
    if (reading.cause == Cause::drive && body.drive && !has_dynamics(body)) {
        for (const Entry& entry : entries) {
            if (entry.body == reading.subject) sum -= term(entry);
        }
        return sum;
    }
    for (const Entry& entry : entries) {
        if (entry.body != reading.subject || (reading.cause && entry.cause != *reading.cause)) continue;
        if (reading.source < 0 || entry.source == reading.source) sum += term(entry);
    }
    return sum;
}

/// A hinge that does not exist has no place.
Vec3 pivot_of(const Reading& reading, const Snapshot& now) {
    const auto [at, index] = reading.about;
    if (at == Pivot::At::origin) return {};
    if (at != Pivot::At::hinge) return now.bodies[at == Pivot::At::body ? index : reading.subject].pose.position;
    constexpr double nowhere = std::numeric_limits<double>::quiet_NaN();
    return now.links[index].exists ? now.links[index].path[0] : Vec3{nowhere, nowhere, nowhere};
}

Vec3 torque_of(const Reading& reading, const Model& model, const Snapshot& now) {
    const Vec3 arm = now.bodies[reading.subject].pose.position - pivot_of(reading, now);
    // Whatever keeps a body from turning cancels the other torques about its centre.
    const bool turns = reading.cause || model.bodies[reading.subject].rotates || model.bodies[reading.subject].drive;
    return sum_by_cause(reading, model, now.forces,
                        [&](const Force& force) { return (turns ? force.torque : Vec3{}) + cross(arm, force.force); });
}

double power_of(const Reading& reading, const Model& model, const Snapshot& now) {
    const BodyState& state = now.bodies[reading.subject];
    return sum_by_cause(reading, model, now.forces, [&](const Force& force) {
        return dot(force.force, state.velocity) + dot(force.torque, state.spin);
    });
}

double total_rotational_energy(const Model& model, const Snapshot& now) {
    double sum = 0;
    for (std::size_t i = 0; i < model.bodies.size(); ++i) {
        if (model.bodies[i].active) sum += rotational_energy_of(model.bodies[i], now.bodies[i]);
    }
    return sum;
}

template <class Term>
Vec3 sum_over_active(const Model& model, const Snapshot& now, Term term) {
    Vec3 sum;
    for (std::size_t i = 0; i < model.bodies.size(); ++i) {
        if (model.bodies[i].active) sum += term(model.bodies[i], now.bodies[i]);
    }
    return sum;
}

Vec3 angular_momentum_about_origin(const Body& body, const BodyState& state) {
    return angular_momentum_of(body, state, {});
}

Vec3 centre_of_mass(const Model& model, const Snapshot& now) {
    double mass = 0;
    for (const Body& body : model.bodies) mass += body.active ? body.mass : 0;
    const auto moment = [](const Body& body, const BodyState& state) { return body.mass * state.pose.position; };
    return sum_over_active(model, now, moment) / mass;
}

/// All zero while it does not exist.
TankFlow tank_flow(const Model& model, const Snapshot& now, int tank) {
    if (!now.effectors[tank].exists) return {};
    return flow_of(model.world, std::get<Tank>(model.effectors[tank].kind), now.effectors[tank]);
}

PipeCut section_cut(const Reading& reading, const Model& model, const Snapshot& now) {
    if (!now.effectors[reading.subject].exists) return {};
    const Pipe& pipe = std::get<Pipe>(model.effectors[reading.subject].kind);
    return cut_at(model.world, pipe, middle_of(pipe, reading.source));
}

double flow_through(const Model& model, const Snapshot& now, int effector) {
    const auto* pipe = std::get_if<Pipe>(&model.effectors[effector].kind);
    return pipe != nullptr && now.effectors[effector].exists ? pipe->flow : tank_flow(model, now, effector).flow;
}

/// Of a hinge, a tank or a pipe.
double read_apparatus(const Reading& reading, const Model& model, const Snapshot& now) {
    const int i = reading.subject;
    switch (reading.quantity) {
        case Quantity::hinge_spin:
            return now.links[i].hinge.spin;
        case Quantity::motor_torque:
            return now.links[i].hinge.motor_torque;
        case Quantity::friction_torque:
            return now.links[i].hinge.friction_torque;
        case Quantity::motor_power:
            return now.links[i].hinge.motor_torque * now.links[i].hinge.spin;
        case Quantity::flow:
            return flow_through(model, now, i);
        case Quantity::level:
            return tank_flow(model, now, i).level;
        case Quantity::jet_speed:
            return tank_flow(model, now, i).speed;
        case Quantity::jet_range:
            return tank_flow(model, now, i).range;
        case Quantity::liquid_volume:
            return tank_flow(model, now, i).volume;
        case Quantity::bottom_pressure:
            return tank_flow(model, now, i).pressure;
        case Quantity::section_speed:
            return section_cut(reading, model, now).speed;
        case Quantity::section_pressure:
            return section_cut(reading, model, now).pressure;
        case Quantity::section_area:
            return section_cut(reading, model, now).area;
        default:
            return 0;
    }
}

double exactness_of(const Reading& reading, const Snapshot& now) {
    const bool of_scene = reading.quantity == Quantity::exact || now.fallbacks.empty();
    return (of_scene ? now.exact : now.fallbacks[reading.subject] == Solver::exact) ? 1 : 0;
}

}  // namespace

Vec3 momentum_of(const Body& body, const BodyState& state) {
    return can_move(body) ? body.mass * state.velocity : Vec3{};
}

Vec3 spin_momentum_of(const Body& body, const BodyState& state) {
    if (!can_move(body)) return {};
    const Quat& turned = state.pose.rotation;
    return rotate(turned, body.inertia * rotate(inverse(turned), state.spin));
}

Vec3 angular_momentum_of(const Body& body, const BodyState& state, const Vec3& about) {
    return cross(state.pose.position - about, momentum_of(body, state)) + spin_momentum_of(body, state);
}

Detail detail_for(const Reading& reading) {
    switch (reading.quantity) {
        case Quantity::distance:
        case Quantity::impulse:
        case Quantity::work_done:
            return Detail::totals;
        case Quantity::body_angular_momentum:
            return reading.about.at == Pivot::At::hinge ? Detail::links : Detail::motion;
        case Quantity::acceleration:
        case Quantity::angular_acceleration:
        case Quantity::torque:
        case Quantity::power:
        case Quantity::force:
        case Quantity::tension:
        case Quantity::motor_torque:
        case Quantity::friction_torque:
        case Quantity::motor_power:
            return Detail::forces;
        case Quantity::liquid_pressure:
        case Quantity::hinge_spin:
        case Quantity::level:
        case Quantity::jet_speed:
        case Quantity::jet_range:
        case Quantity::flow:
        case Quantity::liquid_volume:
        case Quantity::bottom_pressure:
        case Quantity::section_speed:
        case Quantity::section_pressure:
        case Quantity::section_area:
        case Quantity::length:
        case Quantity::kinetic_energy:
        case Quantity::potential_energy:
        case Quantity::thermal_energy:
        case Quantity::work:
        case Quantity::energy_error:
            return Detail::links;
        default:
            return Detail::motion;
    }
}

Detail detail_for(const Formula& formula) {
    Detail most = Detail::motion;
    for (const Reading& reading : formula.readings) most = std::max(most, detail_for(reading));
    return most;
}

double read(const Reading& reading, const Model& model, const Snapshot& now) {
    const int i = reading.subject;
    const auto part = [&](const Vec3& vector) {
        return reading.axis == no_axis ? length(vector) : vector[reading.axis];
    };
    switch (reading.quantity) {
        case Quantity::time:
            return now.time;
        case Quantity::position:
            return part(now.bodies[i].pose.position);
        case Quantity::velocity:
            return part(now.bodies[i].velocity);
        case Quantity::acceleration:
            return part(now.accelerations[i]);
        case Quantity::spin:
            return part(now.bodies[i].spin);
        case Quantity::body_momentum:
            return part(momentum_of(model.bodies[i], now.bodies[i]));
        case Quantity::body_kinetic_energy:
            return translational_energy_of(model.bodies[i], now.bodies[i]) +
                   rotational_energy_of(model.bodies[i], now.bodies[i]);
        case Quantity::rotational_energy:
            return rotational_energy_of(model.bodies[i], now.bodies[i]);
        case Quantity::translational_energy:
            return translational_energy_of(model.bodies[i], now.bodies[i]);
        case Quantity::body_angular_momentum:
            return part(angular_momentum_of(model.bodies[i], now.bodies[i], pivot_of(reading, now)));
        case Quantity::liquid_pressure:
            return pressure_at(model, now, now.bodies[i].pose.position).value_or(0);
        case Quantity::distance:
            return now.distances.empty() ? 0 : now.distances[i];
        case Quantity::angular_acceleration:
            return now.angular_accelerations.empty() ? 0 : part(now.angular_accelerations[i]);
        case Quantity::angle:
            return now.bodies[i].angle;
        case Quantity::force:
            return part(sum_by_cause(reading, model, now.forces, [](const Force& force) { return force.force; }));
        case Quantity::torque:
            return part(torque_of(reading, model, now));
        case Quantity::power:
            return power_of(reading, model, now);
        case Quantity::impulse:
            return part(sum_by_cause(reading, model, now.totals, [](const Total& total) { return total.impulse; }));
        case Quantity::work_done:
            return sum_by_cause(reading, model, now.totals, [](const Total& total) { return total.work; });
        case Quantity::tension:
            return now.links[i].tension;
        case Quantity::length:
            return now.links[i].length;
        case Quantity::momentum:
            return part(sum_over_active(model, now, momentum_of));
        case Quantity::angular_momentum:
            return part(sum_over_active(model, now, angular_momentum_about_origin));
        case Quantity::centre_of_mass:
            return part(centre_of_mass(model, now));
        case Quantity::collisions:
            return static_cast<double>(now.collisions);
        case Quantity::kinetic_energy:
            return now.energy.kinetic;
        case Quantity::total_rotational_energy:
            return total_rotational_energy(model, now);
        case Quantity::potential_energy:
            return now.energy.potential;
        case Quantity::thermal_energy:
            return now.energy.thermal;
        case Quantity::work:
            return now.energy.work;
        case Quantity::energy_error:
            return now.energy.error;
        case Quantity::hinge_spin:
        case Quantity::motor_torque:
        case Quantity::friction_torque:
        case Quantity::motor_power:
        case Quantity::flow:
        case Quantity::level:
        case Quantity::jet_speed:
        case Quantity::jet_range:
        case Quantity::liquid_volume:
        case Quantity::bottom_pressure:
        case Quantity::section_speed:
        case Quantity::section_pressure:
        case Quantity::section_area:
            return read_apparatus(reading, model, now);
        case Quantity::exact:
        case Quantity::body_exact:
            return exactness_of(reading, now);
        case Quantity::sky:
            return i < std::ssize(now.signals) ? now.signals[i] : std::numeric_limits<double>::quiet_NaN();
    }
    return 0;
}

double read(const Formula& formula, const Model& model, const Snapshot& now, std::vector<double>& slots) {
    slots.clear();
    for (const Reading& reading : formula.readings) slots.push_back(read(reading, model, now));
    return evaluate(formula.expr, slots);
}

bool reads_exact_bodies(const Formula& formula, const Model& model, std::span<const Solver> solvers) {
    const auto is_exact = [&](int body) { return body == the_world || solvers[body] == Solver::exact; };
    return !solvers.empty() &&
           std::all_of(formula.readings.begin(), formula.readings.end(), [&](const Reading& reading) {
               const Quantity quantity = reading.quantity;
               if (quantity == Quantity::time || quantity == Quantity::sky) return true;
               if (quantity > Quantity::motor_power) return false;
               if (quantity < Quantity::tension) {
                   // Any body may press on a fixed one.
                   if (quantity >= Quantity::force && !can_move(model.bodies[reading.subject])) return false;
                   return is_exact(reading.subject) &&
                          (reading.about.at != Pivot::At::body || is_exact(reading.about.index));
               }
               bool exact = true;
               each_body_of(model.links[reading.subject], [&](int body) { exact = exact && is_exact(body); });
               return exact;
           });
}

}  // namespace freebody
