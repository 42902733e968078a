#include "lab/scales.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "scene/read_out.hpp"

namespace freebody {
namespace {

double ratio(double a, double b) { return b > 0 ? a / b : 0; }

}  // namespace

Scales::Scales(const Model& model, const Snapshot& now)
    : followed_(model.bodies.size()), bodies_(model.bodies.size()), links_(model.links.size()) {
    std::iota(followed_.begin(), followed_.end(), 0);
    take_in(model, now);
}

bool Scales::is_rounding(const Reading& reading, double value) const {
    // A force with a law of its own, such as an electron's weight, is right however small it is beside the others.
    const bool has_law = reading.cause == Cause::weight || reading.cause == Cause::gravitation ||
                         reading.cause == Cause::drag || reading.cause == Cause::buoyancy ||
                         reading.cause == Cause::effector;
    return !has_law && std::abs(value) < 1e-13 * of(reading);
}

void Scales::update(const Simulation& simulation) {
    const Model& model = simulation.model();
    const Step& step = simulation.step();
    if (bodies_.empty()) {
        bodies_.resize(model.bodies.size());
        followed_.assign(simulation.focus().begin(), simulation.focus().end());
        for (int i = 0; i < std::ssize(bodies_) && simulation.focus().empty(); ++i) followed_.push_back(i);
    }
    links_.assign(model.links.size(), {});
    for (const int i : followed_) bodies_[i].force = 0;
    // A step may reach far past the times that are asked for.
    for (const double time : {step.begin, std::min(step.end, step.begin + std::max(1.0, step.begin))}) {
        simulation.sample(time, Detail::forces, snapshot_);
        take_in(model, snapshot_);
    }
}

void Scales::take_in(const Model& model, const Snapshot& now) {
    for (const Force& force : now.forces) bodies_[force.body].force += length(force.force) / 2;

    const Energy& energy = now.energy;
    ledger_ = std::max(ledger_, std::abs(energy.potential) / 100 + std::abs(energy.thermal) + std::abs(energy.work));
    energy_ = ledger_;
    time_ = now.time;
    farthest_ = fastest_ = momentum_ = angular_momentum_ = 0;
    for (const int i : followed_) {
        const Body& body = model.bodies[i];
        if (!can_move(body)) continue;
        const BodyState& state = now.bodies[i];
        Sizes& sizes = bodies_[i];
        sizes.mass = body.mass;
        sizes.size = body.active || volume(body.shape) > 0 ? bounding_radius(body.shape) : 0;
        sizes.distance = std::max(sizes.distance, length(state.pose.position - body.pose.position));
        sizes.fastest = std::max(sizes.fastest, length(state.velocity) + length(state.spin) * sizes.size);
        // Standing far from the origin adds only rounding, which is much less than a solver's error.
        sizes.length = sizes.size + sizes.distance + length(state.pose.position) / 100;
        sizes.speed = sizes.fastest + (body.mass > 0 ? std::sqrt(sizes.force / body.mass * sizes.size) : 0);
        fastest_ = std::max(fastest_, sizes.speed);
        if (!body.active) continue;

        farthest_ = std::max(farthest_, sizes.length);
        momentum_ += body.mass * sizes.speed;
        angular_momentum_ += body.mass * sizes.speed * (sizes.size + length(state.pose.position));
        energy_ += body.mass * square(sizes.speed);
    }
    for (const Force& force : now.forces) {
        if (force.cause != Cause::link || !std::binary_search(followed_.begin(), followed_.end(), force.body)) continue;
        Sizes& link = links_[force.source];
        link.force = std::max(link.force, bodies_[force.body].force);
        link.length = std::max(link.length, bodies_[force.body].length);
    }
    for (std::size_t i = 0; i < links_.size(); ++i) links_[i].length = std::max(links_[i].length, now.links[i].length);
}

double Scales::of_body(const Reading& reading) const {
    const Sizes& body = bodies_[reading.subject];
    const double arm = reading.about == Pivot{} ? body.size : farthest_;
    switch (reading.quantity) {
        case Quantity::draft:
        case Quantity::bottom:
        case Quantity::position:
            return body.length;
        case Quantity::slip:
        case Quantity::velocity:
            return body.speed;
        case Quantity::acceleration:
            return ratio(body.force, body.mass);
        case Quantity::spin:
            return ratio(body.speed, body.size);
        case Quantity::body_momentum:
            return body.mass * body.speed;
        case Quantity::distance:
            return body.length + body.speed * time_;
        case Quantity::angular_acceleration:
            return ratio(body.force, body.mass * body.size);
        case Quantity::body_angular_momentum:
            return body.mass * body.speed * arm;
        case Quantity::torque:
            return body.force * arm;
        case Quantity::power:
            return body.force * body.speed;
        case Quantity::impulse:
            return body.mass * body.speed + body.force * time_;
        case Quantity::work_done:
            return body.mass * square(body.speed) + body.force * body.length;
        case Quantity::rotational_energy:
        case Quantity::translational_energy:
        case Quantity::body_kinetic_energy:
            return body.mass * square(body.speed);
        case Quantity::angle:
            return 1;
        case Quantity::force:
            return body.force;
        default:
            return 0;
    }
}

double Scales::of(const Reading& reading) const {
    switch (reading.quantity) {
        case Quantity::time:
        case Quantity::collisions:
        case Quantity::hinge_spin:
        case Quantity::motor_torque:
        case Quantity::friction_torque:
        case Quantity::motor_power:
        case Quantity::piston_pressure:
        case Quantity::thrust:
        case Quantity::mass:
        case Quantity::inertia:
        case Quantity::level:
        case Quantity::jet_speed:
        case Quantity::jet_range:
        case Quantity::flow:
        case Quantity::liquid_volume:
        case Quantity::liquid_pressure:
        case Quantity::bottom_pressure:
        case Quantity::section_speed:
        case Quantity::section_pressure:
        case Quantity::section_area:
        case Quantity::section_loss:
        case Quantity::section_reynolds:
        case Quantity::inlet_pressure:
        case Quantity::outlet_pressure:
        case Quantity::pump_power:
        case Quantity::tank_weight:
        case Quantity::arm_level:
        case Quantity::arm_top:
        case Quantity::base_pressure:
        case Quantity::exact:
        case Quantity::body_exact:
        case Quantity::sky:
            return 0;
        case Quantity::draft:
        case Quantity::bottom:
        case Quantity::position:
        case Quantity::slip:
        case Quantity::velocity:
        case Quantity::acceleration:
        case Quantity::spin:
        case Quantity::body_momentum:
        case Quantity::distance:
        case Quantity::angular_acceleration:
        case Quantity::body_angular_momentum:
        case Quantity::torque:
        case Quantity::power:
        case Quantity::impulse:
        case Quantity::work_done:
        case Quantity::rotational_energy:
        case Quantity::translational_energy:
        case Quantity::body_kinetic_energy:
        case Quantity::angle:
        case Quantity::force:
            return of_body(reading);
        case Quantity::rail_normal:
        case Quantity::rail_friction:
        case Quantity::tension:
            return links_[reading.subject].force;
        case Quantity::length:
            return links_[reading.subject].length;
        case Quantity::momentum:
            return momentum_;
        case Quantity::angular_momentum:
            return angular_momentum_;
        case Quantity::compression:
        case Quantity::marker_position:
        case Quantity::centre_of_mass:
            return farthest_;
        case Quantity::marker_velocity:
        case Quantity::marker_speed:
            return fastest_;
        case Quantity::marker_acceleration:
            return ratio(square(fastest_), farthest_);
        case Quantity::kinetic_energy:
        case Quantity::total_rotational_energy:
        case Quantity::potential_energy:
        case Quantity::stored_energy:
        case Quantity::thermal_energy:
        case Quantity::work:
        case Quantity::energy_error:
        case Quantity::mechanical_energy:
            return energy_;
    }
    return 0;
}

}  // namespace freebody
