#include <cmath>

#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

constexpr Dimension torsion = combine(dimensions::energy, dimensions::angle, -1);

const Table* motor_table() {
    using keys::Key, keys::not_negative, keys::number, keys::table;
    return table(
        "motor",
        {Key("speed", "Speed", Holds::number_in_time, "The spin that it keeps, counterclockwise about the axis.")
             .of(dimensions::spin),
         number("max_torque", "Greatest torque", dimensions::energy, not_negative,
                "With which it can keep its `speed` or its `power`.")
             .otherwise("no limit"),
         Key("torque", "Torque", Holds::number_in_time, "In place of `speed`: the torque that it gives.")
             .of(dimensions::energy),
         Key("power", "Power", Holds::number_in_time,
             "In place of either: the power that it gives. Negative turns it clockwise.")
             .of(dimensions::power),
         throttle_key(), record_key()});
}

std::optional<Motor> motor_of(Compilation& work, const Fields& fields) {
    const bool sets_speed = fields.has("speed");
    const bool sets_power = fields.has("power");
    if (sets_speed && fields.has("torque"))
        fields.refuse("torque", R"(give "speed" or "torque", not both; to limit a speed's torque, use "max_torque")");
    if (sets_power && (sets_speed || fields.has("torque")))
        fields.refuse("power", R"(give one of "speed", "torque" and "power")");
    if (!sets_speed && !sets_power && fields.has("max_torque"))
        fields.refuse("max_torque",
                      R"(it limits the torque with which a motor keeps its "speed" or "power", so give one)");
    if (!sets_speed && !sets_power && !fields.has("torque")) return std::nullopt;
    const std::string_view key = sets_speed ? "speed" : sets_power ? "power" : "torque";
    Motor motor{fields.number_in_time(key), sets_speed, fields.stated_number("max_torque").value_or(infinity),
                sets_power};
    if (!std::isfinite(evaluate(motor.setting, std::array{0.0}))) fields.refuse(key, "it has no value at t = 0");
    apply_throttle(work, fields, {"motor"}, {&motor.setting});
    return motor;
}

template <double HingeReading::*part>
double of_hinge(const Reading& reading, const Model& /*model*/, const Snapshot& now) {
    return now.links[reading.subject].hinge.*part;
}

double motor_power(const Reading& reading, const Model& /*model*/, const Snapshot& now) {
    return now.links[reading.subject].hinge.motor_torque * now.links[reading.subject].hinge.spin;
}

LinkKind compile_hinge(Compilation& work, const Fields& fields, const Lifetime& /*life*/) {
    Hinge hinge{fields.bodies("bodies", 1),
                {},
                fields.direction("axis"),
                fields.number("friction_torque"),
                motor_of(work, fields.section("motor")),
                fields.number("stiffness"),
                fields.number("damping"),
                fields.stated_number("min").value_or(-infinity),
                fields.stated_number("max").value_or(infinity)};
    if (fields.has("at")) {
        hinge.at = fields.point("at");
    } else if (hinge.bodies[0] != the_world) {
        hinge.at = to_world(work.model.bodies[hinge.bodies[0]].pose, spot_on(fields, "spot", hinge.bodies[0]));
    }
    if (fields.has("at") && fields.has("spot")) fields.warn("spot", R"(it is ignored, because "at" is given)");
    return hinge;
}

}  // namespace

LinkType type_of(std::type_identity<Hinge> /*kind*/) {
    using keys::Key, keys::direction, keys::not_negative, keys::number;
    return {"hinge",
            "support",
            {joined_bodies_key(),
             direction("at", "At", "In world axes at the start.")
                 .of(dimensions::length)
                 .otherwise("the first body's center, or its `spot`"),
             keys::spot("spot", "Spot",
                        "In place of `at`: from −1 to 1 across the first body, however that is sized or placed."),
             direction("axis", "Axis", "In world axes at the start.").fallback("[0, 0, 1]"),
             number("friction_torque", "Friction torque", dimensions::energy, not_negative,
                    "It holds the hinge still against up to this, and opposes any turning with this.")
                 .fallback("0"),
             number("stiffness", "Stiffness", torsion, not_negative,
                    "Of a torsion spring, which is at rest where the hinge starts.")
                 .in("N·m/rad")
                 .fallback("0"),
             number("damping", "Damping", combine(torsion, dimensions::time), not_negative,
                    "Torque for each rad/s of spin.")
                 .in("N·m·s/rad")
                 .fallback("0")
                 .rare(),
             number("min", "Least angle", dimensions::angle, {.max = 0},
                    "A stop, from where the first body starts against the second.")
                 .otherwise("no stop")
                 .rare(),
             number("max", "Greatest angle", dimensions::angle, not_negative, "The stop on the other side.")
                 .otherwise("no stop")
                 .rare(),
             Key("motor", "Motor", Holds::section, "Turns the first body against the second.").with(motor_table())},
            compile_hinge,
            {{"spin", Quantity::hinge_spin, dimensions::spin, Detail::links, of_hinge<&HingeReading::spin>},
             {"motor_torque", Quantity::motor_torque, dimensions::energy, Detail::forces,
              of_hinge<&HingeReading::motor_torque>, 0, "N·m"},
             {"friction_torque", Quantity::friction_torque, dimensions::energy, Detail::forces,
              of_hinge<&HingeReading::friction_torque>, 0, "N·m"},
             {"power", Quantity::motor_power, dimensions::power, Detail::forces, motor_power}}};
}

}  // namespace freebody
