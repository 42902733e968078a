#include "scene/reading_table.hpp"

#include <algorithm>
#include <limits>

#include "physics/frame.hpp"
#include "physics/liquids.hpp"
#include "scene/part_types.hpp"
#include "scene/read_out.hpp"

namespace freebody {
namespace {

using R = const Reading&;
using M = const Model&;
using S = const Snapshot&;

double component(R reading, const Vec3& vector) {
    return reading.axis == no_axis ? length(vector) : vector[reading.axis];
}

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

double bottom_of(const Body& body, const BodyState& state) {
    if (is_terrain(body.shape)) return state.pose.position.y;
    return to_world(state.pose, farthest_point(body.shape, rotate(inverse(state.pose.rotation), {0, -1, 0}))).y;
}

/// The fastest that it slides over anything that presses on it.
double slip_of(R reading, M /*model*/, S now) {
    const BodyFrame own = frame_of(now.bodies[reading.subject]);
    double fastest = 0;
    for (const Force& force : now.forces) {
        if (force.body != reading.subject || force.cause != Cause::normal || force.force == Vec3{} || force.source < 0)
            continue;
        const Vec3 sliding =
            velocity_at(own, force.point) - velocity_at(frame_of(now.bodies[force.source]), force.point);
        fastest = std::max(fastest, length(across(sliding, unit(force.force))));
    }
    return fastest;
}

/// Of the z axis through its pivot, by the parallel axis theorem.
double inertia_about(R reading, M model, S now) {
    const Body& body = model.bodies[reading.subject];
    const BodyState& state = now.bodies[reading.subject];
    Vec3 axis = rotate(inverse(state.pose.rotation), {0, 0, 1});
    if (is_thin(body.shape)) axis.x = 0;
    const Vec3 arm = state.pose.position - pivot_of(reading, now);
    return state.mass_share * (dot(axis, body.inertia * axis) + body.mass * (square(arm.x) + square(arm.y)));
}

/// Adds up `term(body, state)`.
template <class Term>
auto sum_over_active(M model, S now, Term term) {
    decltype(term(model.bodies[0], now.bodies[0])) sum{};
    for (std::size_t i = 0; i < model.bodies.size(); ++i) {
        if (model.bodies[i].active) sum += term(model.bodies[i], now.bodies[i]);
    }
    return sum;
}

double centre_of_mass(R reading, M model, S now) {
    const auto moment = [](const Body& body, const BodyState& state) {
        return mass_of(body, state) * state.pose.position;
    };
    const auto mass = [](const Body& body, const BodyState& state) { return mass_of(body, state); };
    return component(reading, sum_over_active(model, now, moment) / sum_over_active(model, now, mass));
}

double total_angular_momentum(R reading, M model, S now) {
    const auto about_origin = [](const Body& body, const BodyState& state) {
        return angular_momentum_of(body, state, {});
    };
    return component(reading, sum_over_active(model, now, about_origin));
}

double exactness_of(R reading, M /*model*/, S now) {
    const bool of_scene = reading.quantity == Quantity::exact || now.fallbacks.empty();
    return (of_scene ? now.exact : now.fallbacks[reading.subject] == Solver::exact) ? 1 : 0;
}

template <double Energy::*part>
ReadingRow energy_row(const char* name, Quantity quantity) {
    return {name, quantity, dimensions::energy, Detail::links, [](R, M, S now) { return now.energy.*part; }};
}

template <double (*of)(const Body&, const BodyState&)>
double of_body(R reading, M model, S now) {
    return of(model.bodies[reading.subject], now.bodies[reading.subject]);
}

std::vector<ReadingRow> make_scene_readings() {
    using Q = Quantity;
    return {
        {"t", Q::time, dimensions::time, Detail::motion, [](R, M, S now) { return now.time; }},
        {"momentum.", Q::momentum, dimensions::momentum, Detail::motion,
         [](R r, M model, S now) { return component(r, sum_over_active(model, now, momentum_of)); }, ReadingRow::axis},
        {"angular_momentum.", Q::angular_momentum, dimensions::angular_momentum, Detail::motion, total_angular_momentum,
         ReadingRow::axis},
        {"com.", Q::centre_of_mass, dimensions::length, Detail::motion, centre_of_mass, ReadingRow::axis},
        {"collisions", Q::collisions, dimensions::plain, Detail::motion,
         [](R, M, S now) { return static_cast<double>(now.collisions); }},
        energy_row<&Energy::kinetic>("energy.kinetic", Q::kinetic_energy),
        {"energy.rotational", Q::total_rotational_energy, dimensions::energy, Detail::motion,
         [](R, M model, S now) { return sum_over_active(model, now, rotational_energy_of); }},
        energy_row<&Energy::potential>("energy.potential", Q::potential_energy),
        {"energy.mechanical", Q::mechanical_energy, dimensions::energy, Detail::links,
         [](R, M, S now) { return now.energy.kinetic + now.energy.potential; }},
        energy_row<&Energy::thermal>("energy.thermal", Q::thermal_energy),
        energy_row<&Energy::work>("energy.work", Q::work),
        energy_row<&Energy::error>("energy.error", Q::energy_error),
        {"exact", Q::exact, dimensions::plain, Detail::motion, exactness_of},
    };
}

std::vector<ReadingRow> motion_readings() {
    using Q = Quantity;
    constexpr Dimension angular_acceleration = combine(dimensions::spin, dimensions::time, -1);
    const Reader velocity = [](R r, M, S now) { return component(r, now.bodies[r.subject].velocity); };
    const Reader alpha = [](R r, M, S now) {
        return now.angular_accelerations.empty() ? 0 : component(r, now.angular_accelerations[r.subject]);
    };
    return {
        {"", Q::position, dimensions::length, Detail::motion,
         [](R r, M, S now) { return component(r, now.bodies[r.subject].pose.position); }, ReadingRow::axis},
        {"v", Q::velocity, dimensions::speed, Detail::motion, velocity, ReadingRow::axis},
        {"speed", Q::velocity, dimensions::speed, Detail::motion, velocity},
        {"a", Q::acceleration, dimensions::acceleration, Detail::forces,
         [](R r, M, S now) { return component(r, now.accelerations[r.subject]); }, ReadingRow::axis},
        {"w", Q::spin, dimensions::spin, Detail::motion,
         [](R r, M, S now) { return component(r, now.bodies[r.subject].spin); }, ReadingRow::axis},
        {"p", Q::body_momentum, dimensions::momentum, Detail::motion,
         [](R r, M model, S now) { return component(r, momentum_of(model.bodies[r.subject], now.bodies[r.subject])); },
         ReadingRow::axis},
        {"ke", Q::body_kinetic_energy, dimensions::energy, Detail::motion,
         [](R r, M model, S now) {
             return of_body<translational_energy_of>(r, model, now) + of_body<rotational_energy_of>(r, model, now);
         }},
        {"angle", Q::angle, dimensions::angle, Detail::motion,
         [](R r, M, S now) { return now.bodies[r.subject].angle; }},
        {"distance", Q::distance, dimensions::length, Detail::totals,
         [](R r, M, S now) { return now.distances.empty() ? 0 : now.distances[r.subject]; }},
        {"alpha", Q::angular_acceleration, angular_acceleration, Detail::forces, alpha},
        {"alpha.", Q::angular_acceleration, angular_acceleration, Detail::forces, alpha, ReadingRow::axis},
        {"ke_rot", Q::rotational_energy, dimensions::energy, Detail::motion, of_body<rotational_energy_of>},
        {"ke_trans", Q::translational_energy, dimensions::energy, Detail::motion, of_body<translational_energy_of>},
        {"pressure", Q::liquid_pressure, dimensions::pressure, Detail::links,
         [](R r, M model, S now) { return pressure_at(model, now, now.bodies[r.subject].pose.position).value_or(0); }},
        {"depth", Q::draft, dimensions::length, Detail::links,
         [](R r, M model, S now) { return draft_of(model, now, r.subject); }},
        {"bottom", Q::bottom, dimensions::length, Detail::motion, of_body<bottom_of>},
        {"slip", Q::slip, dimensions::speed, Detail::forces, slip_of},
        {"mass", Q::mass, dimensions::mass, Detail::motion, of_body<mass_of>},
        {"exact", Q::body_exact, dimensions::plain, Detail::motion, exactness_of},
    };
}

/// Those that are spelt in parts: `WORD.CAUSE.about.POINT.AXIS`.
std::vector<ReadingRow> compound_readings() {
    using Q = Quantity;
    return {
        {"F", Q::force, dimensions::force, Detail::forces,
         [](R r, M model, S now) {
             return component(r, sum_by_cause(r, model, now.forces, [](const Force& each) { return each.force; }));
         },
         ReadingRow::cause | ReadingRow::size, "", "a force"},
        {"torque", Q::torque, dimensions::energy, Detail::forces,
         [](R r, M model, S now) { return component(r, torque_of(r, model, now)); },
         ReadingRow::cause | ReadingRow::pivot | ReadingRow::size, "N·m", "a torque"},
        {"impulse", Q::impulse, dimensions::momentum, Detail::totals,
         [](R r, M model, S now) {
             return component(r, sum_by_cause(r, model, now.totals, [](const Total& each) { return each.impulse; }));
         },
         ReadingRow::cause | ReadingRow::size, "N·s", "an impulse"},
        {"work", Q::work_done, dimensions::energy, Detail::totals,
         [](R r, M model, S now) {
             return sum_by_cause(r, model, now.totals, [](const Total& each) { return each.work; });
         },
         ReadingRow::cause, "", "work"},
        {"power", Q::power, dimensions::power, Detail::forces, power_of, ReadingRow::cause, "", "power"},
        {"L", Q::body_angular_momentum, dimensions::angular_momentum, Detail::motion,
         [](R r, M model, S now) {
             return component(r, angular_momentum_of(model.bodies[r.subject], now.bodies[r.subject], pivot_of(r, now)));
         },
         ReadingRow::pivot | ReadingRow::size, "", "an angular momentum"},
        {"inertia", Q::inertia, dimensions::inertia, Detail::motion, inertia_about, ReadingRow::pivot, "",
         "a moment of inertia"},
    };
}

std::vector<ReadingRow> rows_by_quantity() {
    std::vector<ReadingRow> all(static_cast<std::size_t>(Quantity::sky) + 1);
    const auto add = [&](const std::vector<ReadingRow>& rows, ReadingRow::Of of) {
        for (const ReadingRow& row : rows) (all[static_cast<std::size_t>(row.quantity)] = row).of = of;
    };
    add(scene_readings(), ReadingRow::Of::scene);
    add(body_readings(), ReadingRow::Of::body);
    for (const LinkType& type : link_types()) add(type.readings, ReadingRow::Of::link);
    for (const EffectorType& type : effector_types()) add(type.readings, ReadingRow::Of::effector);
    all.back() = {"sky.", Quantity::sky, dimensions::plain, Detail::motion, [](R r, M, S now) {
                      return r.subject < std::ssize(now.signals) ? now.signals[r.subject]
                                                                 : std::numeric_limits<double>::quiet_NaN();
                  }};
    return all;
}

}  // namespace

const std::vector<ReadingRow>& scene_readings() {
    static const std::vector<ReadingRow> all = make_scene_readings();
    return all;
}

const std::vector<ReadingRow>& body_readings() {
    static const std::vector<ReadingRow> all = [] {
        std::vector<ReadingRow> rows = motion_readings();
        for (const ReadingRow& row : compound_readings()) rows.push_back(row);
        return rows;
    }();
    return all;
}

const ReadingRow& row_of(Quantity quantity) {
    static const std::vector<ReadingRow> all = rows_by_quantity();
    return all[static_cast<std::size_t>(quantity)];
}

}  // namespace freebody
