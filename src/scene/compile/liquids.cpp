#include "scene/compile/liquids.hpp"

#include <algorithm>

#include "physics/liquids.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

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
    const Vec3 field = world.force_scale * world.gravity;
    if (field.x != 0 || field.z != 0 || field.y > 0)
        fields.refuse("", "a tank needs gravity that points straight down");
}

void check_pressures(const World& world, const Fields& fields, const Pipe& pipe) {
    for (int i = 0; i < std::ssize(pipe.sections); ++i) {
        const double pressure = cut_at(world, pipe, middle_of(pipe, i)).pressure;
        const std::string where = "in section " + std::to_string(i + 1);
        if (!std::isfinite(pressure))
            return fields.refuse("sections", "the speed " + where + " is too great to work with");
        if (pressure >= -atmosphere) continue;
        return fields.warn("pressure", where + " it falls to " + format_rounded(pressure / 1000, 3) +
                                           " kPa, which is below a vacuum; a real liquid would boil there");
    }
}

}  // namespace

Tank tank_of(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    Tank tank{fields.point("position"), fields.triple("size"), fields.number("density")};
    tank.level = fields.stated_number("level").value_or(tank.size.y);
    tank.hole_height = fields.number("hole_height");
    tank.hole_radius = fields.number("hole_radius");
    tank.opens = fields.number("opens");
    tank.refilled = fields.flag("refilled");
    const double bottom = tank.position.y - tank.size.y / 2;
    tank.floor = fields.stated_number("floor").value_or(floor_under(work.model, bottom));
    if (watch.all_well()) check_tank(work.model.world, fields, tank);
    return tank;
}

Pipe pipe_of(const Compilation& work, const Fields& fields) {
    constexpr std::size_t most_sections = 100;
    const FaultWatch watch(work);
    Pipe pipe{.pose = fields.pose(), .pressure = fields.number("pressure"), .density = fields.number("density")};
    for (const Fields& section : fields.list("sections"))
        pipe.sections.push_back({section.number("radius"), section.number("length"), section.number("height")});
    if (watch.all_well() && (pipe.sections.empty() || pipe.sections.size() > most_sections)) {
        fields.refuse("sections", "a pipe has from 1 to " + std::to_string(most_sections) +
                                      R"(, each as {"radius", "length"}, not )" + std::to_string(pipe.sections.size()));
    }
    if (fields.has("speed") && fields.has("flow")) fields.refuse("flow", R"(give "speed" or "flow", not both)");
    if (pipe.sections.empty()) pipe.sections.emplace_back();
    pipe.flow =
        fields.has("flow") ? fields.number("flow") : fields.number("speed") * pi * square(pipe.sections[0].radius);
    if (watch.all_well()) check_pressures(work.model.world, fields, pipe);
    return pipe;
}

}  // namespace freebody
