// All that can be read from a run, as plain data: the one vocabulary of columns, graphs, measures and formulas.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "math/expr.hpp"
#include "physics/snapshot.hpp"
#include "scene/dimension.hpp"

namespace freebody {

/// Each has a row in the table of reading_table.hpp.
enum class Quantity : std::uint8_t {
    time,
    // Of the body `subject`.
    position,
    velocity,  ///< its size is `speed`
    acceleration,
    spin,
    body_momentum,
    body_kinetic_energy,
    angle,
    distance,
    angular_acceleration,
    rotational_energy,
    translational_energy,
    body_angular_momentum,
    liquid_pressure,  ///< at its centre
    draft,
    bottom,  ///< the height of its lowest point
    slip,
    mass,
    inertia,
    body_exact,
    // Of the body `subject`, by cause.
    force,
    torque,
    power,
    impulse,
    work_done,
    // Of the link `subject`.
    tension,
    length,
    hinge_spin,
    motor_torque,
    friction_torque,
    motor_power,
    piston_pressure,
    rail_normal,
    rail_friction,
    // Of the effector `subject`; a pipe's section or a U-tube's arm is `source`.
    level,
    jet_speed,
    jet_range,
    flow,
    liquid_volume,
    bottom_pressure,
    section_speed,
    section_pressure,
    section_area,
    section_loss,
    section_reynolds,
    inlet_pressure,
    outlet_pressure,
    pump_power,
    tank_weight,
    arm_level,
    arm_top,
    base_pressure,
    marker_position,
    marker_velocity,
    marker_speed,
    marker_acceleration,
    stored_energy,
    compression,
    thrust,
    // Of all active bodies.
    momentum,
    angular_momentum,
    centre_of_mass,
    collisions,
    kinetic_energy,
    total_rotational_energy,
    potential_energy,
    thermal_energy,
    work,
    energy_error,
    mechanical_energy,
    exact,
    sky,  ///< `subject` is a SkyReading. This one is last
};

/// In place of an axis: a vector's size, or a quantity that is no vector.
inline constexpr int no_axis = -1;

/// The point that a torque or an angular momentum is taken about: where it is now.
struct Pivot {
    enum class At : std::uint8_t { own_centre, origin, body, hinge };

    At at = At::own_centre;
    int index = -1;  ///< of the body, or of the hinge among the links
    bool operator==(const Pivot&) const = default;
};

struct Reading {
    Quantity quantity = Quantity::time;
    int subject = -1;            ///< a body's or link's index
    int axis = no_axis;          ///< 0, 1 or 2
    std::optional<Cause> cause;  ///< of a force; none for the net force
    int source = -1;             ///< of a force, as in Force::source; −1 sums over all
    Pivot about;
    bool operator==(const Reading&) const = default;
};

Dimension dimension_of(const Reading& reading);

/// Its SI unit, as a textbook writes it: a torque is in N·m and an impulse in N·s.
std::string unit_of(const Reading& reading);

/// A formula whose slot i holds readings[i]. Parameters are already worked in.
struct Formula {
    Expr expr;
    std::vector<Reading> readings;
    std::string unit;  ///< SI; empty if it has none, or none can be told
    bool operator==(const Formula&) const = default;
};

/// The formula that is just this reading.
Formula formula_of(const Reading& reading);

/// True while `margin` > 0, and also at 0 if `or_equal`. Where several are joined, `margin` is the least of those that
/// `and` joins and the greatest of those that `or` does, and their own parts settle what holds at 0.
struct Comparison {
    struct Part {
        Expr margin;  ///< over the whole's readings
        bool or_equal = false;
        bool operator==(const Part&) const = default;
    };

    Formula margin;
    bool or_equal = false;
    bool either_way = false;  ///< `a = b`: it holds as the margin reaches 0 from either side
    std::vector<Part> parts;  ///< empty for a lone comparison
    Expr logic;               ///< positive where the whole holds, given a slot for each part that is so where it does
    bool operator==(const Comparison&) const = default;
};

/// `A touches B` if they meet, else `A leaves B`.
struct Touching {
    int first = 0;  ///< the lower index
    int second = 0;
    bool meets = true;
    bool operator==(const Touching&) const = default;
};

/// `A stops`.
struct Stopping {
    int body = 0;
    bool operator==(const Stopping&) const = default;
};

using Condition = std::variant<Comparison, Touching, Stopping>;

enum class MeasureForm : std::uint8_t { at, when, max, min, period, frequency, formula };

struct Measure {
    std::string name;
    MeasureForm form = MeasureForm::at;
    Formula formula;                  ///< for the form `formula`, its slots hold `inputs`, and it has no readings
    std::string unit;                 ///< of the result: the formula's, or `s` or `Hz`
    double time = 0;                  ///< s, for `at`
    Condition condition;              ///< for `when`
    int count = 1;                    ///< for `when`: the nth time
    bool after = false;               ///< for `when` two bodies touch: it is read after their impact
    std::vector<std::string> inputs;  ///< names of other measures
    bool operator==(const Measure&) const = default;
};

}  // namespace freebody
