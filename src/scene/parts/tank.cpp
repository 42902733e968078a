#include <algorithm>

#include "physics/liquids.hpp"
#include "scene/number.hpp"
#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

keys::Keys tank_keys() {
    using keys::flag, keys::not_negative, keys::number, keys::position, keys::size;
    return {
        position("Of its center."),
        size("Full edge lengths.").required(),
        liquid_density_key(),
        number("level", "Level", dimensions::length, not_negative, "Of the liquid at first, above the bottom.")
            .otherwise("full"),
        number("hole_height", "Height of hole", dimensions::length, not_negative, "Above the bottom, in the +x wall.")
            .fallback("0"),
        number("hole_radius", "Radius of hole", dimensions::length, not_negative, "With 0 there is no hole.")
            .fallback("0.01"),
        number("opens", "Opens at", dimensions::time, not_negative, "The hole is plugged until this time.")
            .fallback("0"),
        flag("refilled", "Refilled", false, "The level stays, so the jet is steady."),
        flag("scale", "On a scale", false, "Draws a scale under it, which shows its `weight`."),
        number("mass", "Mass when empty", dimensions::mass, not_negative, "It counts in its `weight`.").fallback("0"),
        number("floor", "Floor", dimensions::length, {}, "The y at which the jet lands.")
            .otherwise("the ground below, else its bottom")
            .rare()};
}

std::string metres(double value) { return format_rounded(value) + " m"; }

/// The highest level ground that is no higher than `bottom`, or else that.
double floor_under(const Model& model, double bottom) {
    std::optional<double> highest;
    for (const Body& body : model.bodies) {
        const bool level =
            std::holds_alternative<Ground>(body.shape) && rotate(body.pose.rotation, {0, 1, 0}).y > 0.999999;
        if (level && body.pose.position.y <= bottom)
            highest = std::max(highest.value_or(-infinity), body.pose.position.y);
    }
    return highest.value_or(bottom);
}

void check_tank(const World& world, const Fields& fields, const Tank& tank) {
    const std::string above_top = " is above the top of the tank, which is " + metres(tank.size.y) + " high";
    if (tank.level > tank.size.y * (1 + 1e-12)) fields.refuse("level", metres(tank.level) + above_top);
    if (tank.hole_height > tank.size.y) fields.refuse("hole_height", metres(tank.hole_height) + above_top);
    const double narrowest = std::min({tank.size.x, tank.size.y, tank.size.z});
    if (2 * tank.hole_radius > narrowest) {
        fields.refuse("hole_radius", "a hole " + metres(2 * tank.hole_radius) +
                                         " across is too large for a tank whose shortest side is " + metres(narrowest));
    }
    const double hole = tank.position.y - tank.size.y / 2 + tank.hole_height;
    if (tank.floor > hole + 1e-9 * tank.size.y)
        fields.refuse("floor", metres(tank.floor) + " is above the hole, which is at y = " + metres(hole));
    check_upright(world, fields, "a tank");
}

template <double TankFlow::*part>
double of_tank(const Reading& reading, const Model& model, const Snapshot& now) {
    const EffectorReading& own = now.effectors[reading.subject];
    return own.exists ? flow_of(model.world, std::get<Tank>(model.effectors[reading.subject].kind), own).*part : 0;
}

EffectorKind compile_tank(Compilation& work, const Fields& fields, const Lifetime& /*life*/) {
    const FaultWatch watch(work);
    Tank tank{fields.point("position"), fields.triple("size"), fields.number("density")};
    tank.level = fields.stated_number("level").value_or(tank.size.y);
    tank.hole_height = fields.number("hole_height");
    tank.hole_radius = fields.number("hole_radius");
    tank.opens = fields.number("opens");
    tank.refilled = fields.flag("refilled");
    tank.mass = fields.number("mass");
    tank.on_scale = fields.flag("scale");
    const double bottom = tank.position.y - tank.size.y / 2;
    tank.floor = fields.stated_number("floor").value_or(floor_under(work.model, bottom));
    if (watch.all_well()) check_tank(work.model.world, fields, tank);
    return tank;
}

}  // namespace

EffectorType type_of(std::type_identity<Tank> /*kind*/) {
    return {"tank",
            "buoyancy",
            tank_keys(),
            compile_tank,
            {{"level", Quantity::level, dimensions::length, Detail::links, of_tank<&TankFlow::level>},
             {"speed", Quantity::jet_speed, dimensions::speed, Detail::links, of_tank<&TankFlow::speed>},
             {"range", Quantity::jet_range, dimensions::length, Detail::links, of_tank<&TankFlow::range>},
             {"volume", Quantity::liquid_volume, dimensions::volume, Detail::links, of_tank<&TankFlow::volume>},
             {"pressure", Quantity::bottom_pressure, dimensions::pressure, Detail::links, of_tank<&TankFlow::pressure>},
             {"weight", Quantity::tank_weight, dimensions::force, Detail::forces,
              [](const Reading& r, const Model& model, const Snapshot& now) {
                  return now.effectors[r.subject].exists ? weight_of_tank(model, now, r.subject) : 0;
              }},
             flow_reading()}};
}

}  // namespace freebody
