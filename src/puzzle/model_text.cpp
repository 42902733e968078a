// Each struct is taken apart by a structured binding, so that a member which is added does not compile until it is
// written here too. Write it last, and only where it differs from its default: levels that do not use it must keep
// their text.
#include "puzzle/model_text.hpp"

#include <algorithm>
#include <cmath>

#include "math/scramble.hpp"
#include "scene/compile/lifetimes.hpp"
#include "scene/number.hpp"
#include "scene/weather.hpp"

namespace freebody {
namespace {

/// `35 cm` and `0.35 m` differ in the last bit, and a right angle leaves specks where there should be zeros.
constexpr int figures_kept = 9;
constexpr double speck_share = 1e-11;

/// A formula is known by its values at this many points, whatever its operations.
constexpr int formula_points = 24;

Names numbered(Names names) {
    int next = 0;
    for (std::vector<std::string>* list : {&names.bodies, &names.links, &names.effectors}) {
        for (std::string& name : *list) name = "n" + std::to_string(next++);
    }
    return names;
}

class ModelText {
public:
    explicit ModelText(const Setup& setup) : setup_(&setup) {}

    template <class... Parts>
    std::string of(const Parts&... parts) const {
        std::string text = "(";
        ((text += one(parts) + " "), ...);
        return text + ")";
    }

private:
    static std::string one(const char* word) { return word; }
    static std::string one(const std::string& text) { return text; }
    static std::string one(bool flag) { return flag ? "yes" : "no"; }
    static std::string one(int number) { return std::to_string(number); }
    static std::string one(double number, double scale = 0) {
        if (!std::isfinite(number)) return "none";
        return std::abs(number) <= speck_share * scale ? "0" : format_rounded(number, figures_kept);
    }

    template <class Part>
    std::string one(const std::optional<Part>& part) const {
        return part ? one(*part) : "-";
    }
    template <class... Kinds>
    std::string one(const std::variant<Kinds...>& part) const {
        return std::visit([this](const auto& kind) { return this->one(kind); }, part);
    }
    template <class List>
        requires requires(const List& list) { list.begin(); }
    std::string one(const List& list) const {
        std::string text = "[";
        for (const auto& part : list) text += one(part) + " ";
        return text + "]";
    }

    /// The exit's radius stands for the level's own scale.
    std::string one(const Vec3& v) const {
        const double scale = std::max(length(v), 1e-3 * setup_->puzzle->exit_radius);
        return of(one(v.x, scale), one(v.y, scale), one(v.z, scale));
    }
    std::string one(const Mat3& m) const {
        const double scale = length(m.x) + length(m.y) + length(m.z);
        std::string text;
        for (const Vec3& v : {m.x, m.y, m.z}) text += of(one(v.x, scale), one(v.y, scale), one(v.z, scale));
        return text;
    }
    std::string one(const Pose& pose) const { return of(pose.position, to_matrix(pose.rotation)); }

    /// `value_at` gives a slot's value from a share between 0 and 1.
    static std::string values_of(const Expr& expr, std::size_t slots, const auto& value_at) {
        std::string text;
        std::vector<double> given(slots);
        std::uint64_t bits = 0;
        for (int i = 0; i < formula_points; ++i) {
            for (double& slot : given) slot = value_at(fraction_of(bits = scrambled(bits)));
            text += one(evaluate(expr, given)) + " ";
        }
        return text;
    }
    std::string one(const Expr& in_time) const {
        if (is_constant(in_time)) return one(evaluate(in_time, {}), 1e-3 * setup_->puzzle->exit_radius);
        return of(values_of(in_time, 1, [&](double share) { return share * setup_->duration; }));
    }

    std::string one(const Friction& part) const {
        const auto& [holding, sliding] = part;
        return of(holding, sliding);
    }
    std::string one(const Anchor& part) const {
        const auto& [body, at] = part;
        return of(body, at);
    }

    std::string one(const World& part) const {
        const auto& [gravity, force_scale, gravitation, air, sleep, balanced] = part;
        const auto& [density, wind, resistance, buoyancy] = air;
        return of(gravity, force_scale, gravitation, density, wind, resistance, sleep) +
               only_if(buoyancy || balanced, buoyancy, balanced);
    }

    std::string one(const Box& part) const {
        const auto& [size] = part;
        return of("box", size);
    }
    std::string one(const Sphere& part) const {
        const auto& [radius] = part;
        return of("sphere", radius);
    }
    std::string one(const Cylinder& part) const {
        const auto& [radius, length, inner_radius] = part;
        return of("cylinder", radius, length) + only_if(inner_radius > 0, inner_radius);
    }
    std::string one(const Ramp& part) const {
        const auto& [run, rise, width] = part;
        return of("ramp", run, rise, width);
    }
    static std::string one(const Ground& /*unused*/) { return "ground"; }
    std::string one(const Track& part) const {
        const auto& [pieces, width, turned] = part;
        return of(turned ? "lathe" : "track", *pieces, width);
    }
    static std::string one(const PointMass& /*unused*/) { return "point"; }
    std::string one(const Stick& part) const {
        const auto& [length] = part;
        return of("stick", length);
    }
    std::string one(const Outline& part) const {
        const auto& [figure, width] = part;
        return of("outline", figure->contours, width);
    }
    std::string one(const TrackPiece& piece) const {
        return of(piece.ends[0].point, piece.middle.point, piece.ends[1].point, piece.friction);
    }

    static std::string one(Given given) {
        return given == Given::displacement ? "displacement" : given == Given::velocity ? "velocity" : "acceleration";
    }
    std::string one(const Drive& part) const {
        const auto& [travel, travel_given, turn, turn_given, axis] = part;
        return of(travel, travel_given, turn, turn_given, axis);
    }
    std::string one(const Body& part) const {
        const auto& [shape, pose, velocity, spin, mass, inertia, active, rotates, collides, magnetic, friction,
                     restitution, drag, area, drive, rolling, hollow, wall] = part;
        return of(shape, pose, velocity, spin, mass, inertia, active, rotates, collides, magnetic, friction,
                  restitution, drag, area, drive) +
               only_if(rolling.has_value(), rolling) +
               only_if(hollow && !active && setup_->model->world.gravitation != 0, hollow) +
               only_if(wall > 0, "wall", wall);
    }
    std::string one(const ContactRule& part) const {
        const auto& [bodies, friction, restitution, sticky, rolling] = part;
        return of(std::min(bodies[0], bodies[1]), std::max(bodies[0], bodies[1]), friction, restitution, sticky) +
               only_if(rolling.has_value(), rolling);
    }
    /// Adds nothing for a level that does not use it, whose stars are filed without it.
    template <class... Parts>
    std::string only_if(bool used, const Parts&... parts) const {
        return used ? of(parts...) : "";
    }

    std::string one(const RiseTrigger& part) const {
        const Formula& margin = formula_of(part);
        const Names names = numbered(setup_->names);
        std::string text = "rises";
        for (const Reading& reading : margin.readings) text += " " + reading_name(names, reading);
        return of(text, values_of(margin.expr, margin.readings.size(), [](double share) { return 20 * share - 5; }),
                  part.or_equal);
    }
    std::string one(const TouchTrigger& part) const {
        const auto& [first, second, meets] = part;
        return of("touch", first, second, meets);
    }
    std::string one(const StopTrigger& part) const {
        const auto& [body] = part;
        return of("stops", body);
    }
    std::string one(const Lifetime& part) const {
        const auto& [from, until, from_trigger, until_trigger] = part;
        const auto moment = [&](double time, int trigger) {
            return trigger == no_trigger ? one(time) : one(setup_->model->triggers[trigger]);
        };
        return of(moment(from, from_trigger), moment(until, until_trigger));
    }

    std::string one(const Spring& part) const {
        const auto& [ends, stiffness, length, damping, pushes] = part;
        return of("spring", ends, stiffness, length, damping) + only_if(!pushes, pushes);
    }
    std::string one(const Rod& part) const {
        const auto& [ends, length] = part;
        return of("rod", ends, length);
    }
    std::string one(const Pulley& part) const {
        const auto& [anchor, wheel] = part;
        return of(anchor, wheel);
    }
    std::string one(const Spool& part) const {
        const auto& [radius, wound, clockwise] = part;
        return of(radius, wound, clockwise);
    }
    std::string one(const Rope& part) const {
        const auto& [ends, length, over, spools, friction, turns] = part;
        return of("rope", ends, length, over, spools) + only_if(friction != Friction{} || turns > 0, friction, turns);
    }
    std::string one(const Motor& part) const {
        const auto& [setting, sets_speed, max_torque, sets_power] = part;
        return of(setting, sets_speed, max_torque) + only_if(sets_power, sets_power);
    }
    std::string one(const Hinge& part) const {
        const auto& [bodies, at, axis, friction, motor, stiffness, damping, min, max] = part;
        return of("hinge", bodies, at, axis, friction, motor) +
               only_if(stiffness + damping > 0 || std::isfinite(min) || std::isfinite(max), stiffness, damping, min,
                       max);
    }
    std::string one(const Weld& part) const {
        const auto& [bodies] = part;
        return of("weld", bodies);
    }
    std::string one(const Rail& part) const {
        const auto& [body, direction, along, motion, friction] = part;
        return of("rail", body, direction) + only_if(along != the_world || motion, along, motion) +
               only_if(friction != Friction{}, friction);
    }
    std::string one(const Shaft& part) const {
        const auto& [bodies, at, axis] = part;
        return of(bodies, at, axis);
    }
    std::string one(const Gear& part) const {
        const auto& [shafts, ratio] = part;
        return of("gear", shafts, ratio);
    }
    std::string one(const Hydraulic& part) const {
        const auto& [bodies, areas] = part;
        return of("hydraulic", bodies, areas);
    }
    std::string one(const Link& part) const {
        const auto& [kind, life] = part;
        return of(kind, life);
    }

    std::string one(const Observed& part) const {
        const auto& [what, subject, axis] = part;
        return of(static_cast<int>(what), subject, axis);
    }
    static std::string of_motion(const Expr& formula, const std::vector<Observed>& observed) {
        return values_of(formula, observed.size() + 1, [](double share) { return 20 * share - 5; });
    }
    std::string one(const Push& part) const {
        const auto& [body, force, torque, at, observed, in_body_axes] = part;
        if (observed.empty()) return of("push", body, force, torque, at) + only_if(in_body_axes, in_body_axes);
        std::string formulas;
        for (std::size_t i = 0; i < 3; ++i)
            formulas += of(of_motion(force.at(i), observed), of_motion(torque.at(i), observed));
        return of("push", body, formulas, at, observed, in_body_axes);
    }
    std::string one(const Potential& part) const {
        const auto& [energy, observed] = part;
        return of("potential", of_motion(energy, observed), observed);
    }
    std::string one(const Thruster& part) const {
        const auto& [body, rate, exhaust, fuel, at] = part;
        return of("thruster", body, rate, exhaust, fuel, at);
    }
    std::string one(const Fan& part) const {
        const auto& [region, speed, steady] = part;
        return of("fan", region.pose, region.size, speed, steady);
    }
    std::string one(const Magnet& part) const {
        const auto& [position, strength, falloff, core] = part;
        return of("magnet", position, strength, falloff, core);
    }
    std::string one(const Pad& part) const {
        const auto& [pose, size_x, size_z, stiffness, damping] = part;
        return of("pad", pose, size_x, size_z, stiffness) + only_if(damping > 0, damping);
    }
    std::string one(const Fluid& part) const {
        const auto& [position, size, density, resistance, round] = part;
        return of("fluid", position, size, density, resistance, round);
    }
    std::string one(const Tank& part) const {
        const auto& [position, size, density, level, hole_height, hole_radius, opens, refilled, floor, mass, on_scale] =
            part;
        return of("tank", position, size, density, level, hole_height, hole_radius, opens, refilled, floor) +
               only_if(mass > 0, mass);
    }
    std::string one(const PipeSection& part) const {
        const auto& [radius, length, height, pump] = part;
        return of(radius, length, height) + only_if(pump != 0, pump);
    }
    std::string one(const Pipe& part) const {
        const auto& [pose, sections, flow, pressure, density, viscosity] = part;
        return of("pipe", pose, sections, flow, pressure, density) + only_if(viscosity > 0, viscosity);
    }
    std::string one(const Arm& part) const {
        const auto& [radius, poured, density, pressure] = part;
        return of(radius, poured, density, pressure);
    }
    std::string one(const UTube& part) const {
        const auto& [position, arms, level, density] = part;
        return of("u_tube", position, arms, level, density);
    }
    std::string one(const Marker& part) const {
        const auto& [body, at] = part;
        return of("marker", body, at);
    }
    std::string one(const Effector& part) const {
        const auto& [kind, life] = part;
        return of(kind, life);
    }

    /// Of the weather, only ice and fish act on bodies.
    std::string one(const Fountain& part) const {
        return of(std::string(sky_of(setup_->weather->season).word), part.water, part.ice, part.fish);
    }

    const Setup* setup_;
};

}  // namespace

std::string physics_text(const Setup& setup) {
    const ModelText text(setup);
    // Each trigger is written with the lifetime that waits for it.
    const auto& [world, bodies, contacts, links, effectors, triggers] = *setup.model;
    std::vector<std::string> pairs;
    pairs.reserve(contacts.size());
    for (const ContactRule& rule : contacts) pairs.push_back(text.of(rule));
    std::sort(pairs.begin(), pairs.end());
    const Puzzle& goal = *setup.puzzle;
    std::string course;
    for (const auto& [position, radius] : goal.rings) course += text.of("ring", position, radius);
    std::vector<int> hazards = goal.hazards;
    std::sort(hazards.begin(), hazards.end());
    if (!hazards.empty()) course += text.of("hazards", hazards);
    if (goal.exit_speed < infinity) course += text.of("speed", goal.exit_speed);
    return text.of(world, bodies, pairs, links, effectors,
                   setup.weather ? setup.weather->fountains : std::vector<Fountain>{}, goal.ball, goal.exit,
                   goal.exit_radius, setup.duration) +
           course;
}

}  // namespace freebody
