#include "physics/links/couplings.hpp"

#include <algorithm>

#include "physics/links/joint.hpp"

namespace freebody {
namespace {

/// m²: the liquid's row is the rise of a piston of this area.
double widest_area(const Hydraulic& hydraulic) {
    return *std::max_element(hydraulic.areas.begin(), hydraulic.areas.end());
}

}  // namespace

void add_gear_row(const Rig& rig, const Gear& gear, Frames frames, Rows& rows) {
    const double size = smaller_size(rig, gear.shafts[0].bodies[0], gear.shafts[1].bodies[0]);
    add_row({.size = size, .couple = true, .gapless = true}, rows);
    const double arm = size / std::max(1.0, std::abs(gear.ratio));
    for (const int side : {0, 1}) {
        const auto& [bodies, at, own_axis] = gear.shafts.at(side);
        const BodyFrame& wheel = frames[bodies[0]];
        const DualVec axis = (side == 0 ? gear.ratio * arm : -arm) * carried_direction(wheel, own_axis);
        const Vec3 point = carried_point(wheel, at).value;
        rows.rows.back().bias += dot(wheel.spin - frame_at(frames, bodies[1]).spin, axis.rate);
        add_term({bodies[0], {}, axis.value, point}, rows);
        add_term({bodies[1], {}, -axis.value, point}, rows);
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
