#include "physics/links/couplings.hpp"

#include <algorithm>
#include <array>

#include "physics/links/joint.hpp"

namespace freebody {
namespace {

/// m²: the liquid's row is the rise of a piston of this area.
double widest_area(const Hydraulic& hydraulic) {
    return *std::max_element(hydraulic.areas.begin(), hydraulic.areas.end());
}

/// Teeth or a belt have no mass, so the moment of their force across the line of centres balances their two torques.
/// The force along that line depends on the teeth's shape or the belt's tightness, and is left out.
DualVec force_across(const DualVec& span, const DualVec& torque, double size) {
    const Dual span_squared = dot(span, span);
    if (span_squared.value < square(1e-3 * size)) return {};  // wheels on one shaft
    return (Dual{1, 0} / span_squared) * cross(torque, span);
}

}  // namespace

void add_gear_row(const Rig& rig, const Gear& gear, Frames frames, Rows& rows) {
    const double size = smaller_size(rig, gear.shafts[0].bodies[0], gear.shafts[1].bodies[0]);
    add_row({.size = size, .couple = true, .gapless = true}, rows);
    const double arm = size / std::max(1.0, std::abs(gear.ratio));
    std::array<DualVec, 2> torques;
    std::array<DualVec, 2> centres;
    for (const int side : {0, 1}) {
        const Shaft& shaft = gear.shafts.at(side);
        const BodyFrame& wheel = frames[shaft.bodies[0]];
        torques.at(side) = (side == 0 ? gear.ratio * arm : -arm) * carried_direction(wheel, shaft.axis);
        centres.at(side) = carried_point(wheel, shaft.at);
    }
    // At a fixed hinge a force does no work, so it changes only what the hinge bears.
    const bool fixed = gear.shafts[0].bodies[1] == the_world && gear.shafts[1].bodies[1] == the_world;
    const DualVec line = across(centres[1] - centres[0], direction_of(torques[1], {0, 0, 1}));
    const bool parallel = length(cross(unit(torques[0].value), unit(torques[1].value))) < 1e-3;
    const DualVec force = fixed && parallel ? force_across(line, torques[0] + torques[1], size) : DualVec{};
    for (const int side : {0, 1}) {
        const auto [wheel, base] = gear.shafts.at(side).bodies;
        const DualVec& torque = torques.at(side);
        add_point_term(frames, wheel, centres.at(side), side == 0 ? force : -force, rows);
        rows.terms.back().angular += torque.value;
        rows.rows.back().bias += dot(frames[wheel].spin - frame_at(frames, base).spin, torque.rate);
        add_term({base, {}, -torque.value, centres.at(side).value}, rows);
    }
}

void add_hydraulic_rows(const Rig& rig, const Hydraulic& hydraulic, const LinkState& now, Frames frames, Rows& rows) {
    constexpr Vec3 up{0, 1, 0};
    const std::vector<int>& pistons = hydraulic.bodies;
    add_row({.size = infinity}, rows);
    for (std::size_t i = 0; i < pistons.size(); ++i) {
        const double share = hydraulic.areas[i] / widest_area(hydraulic);
        const Vec3& centre = frames[pistons[i]].position;
        Row& liquid = rows.rows.back();
        liquid.gap += share * (centre.y - now.seats[i][1].position.y);
        liquid.size = std::min(liquid.size, smaller_size(rig, pistons[i], the_world));
        add_term({pistons[i], share * up, {}, centre}, rows);
    }
    for (std::size_t i = 0; i < pistons.size(); ++i) {
        if (rig.model->bodies[pistons[i]].active)
            add_joint_rows(rig, {{pistons[i], the_world}, now.seats[i]}, Freedom::slides, frames, rows);
    }
}

double pressure_for(const Hydraulic& hydraulic, double force) { return force / widest_area(hydraulic); }

}  // namespace freebody
