// Turns a model about the vertical, and its formulas with it, so that no answer should change.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <variant>

#include "math/overloaded.hpp"
#include "physics/model.hpp"
#include "scene/reading.hpp"

namespace freebody::test {

/// a·first + b·second.
inline Expr mixed(double a, const Expr& first, double b, const Expr& second) {
    Expr sum;
    for (const auto& [factor, term] : {std::pair(a, first), std::pair(b, second)}) {
        const Expr& operand = term.code.empty() ? constant(0) : term;
        sum.code.insert(sum.code.end(), operand.code.begin(), operand.code.end());
        sum.code.insert(sum.code.end(), {{Op::constant, 0, factor}, {Op::multiply}});
    }
    sum.code.push_back({Op::add});
    return sum;
}

class Turn {
public:
    explicit Turn(double angle) : by_(rotation_about({0, 1, 0}, angle)), axes_(to_matrix(by_)) {}

    template <class First, class Second, class... Rest>
    void operator()(First& first, Second& second, Rest&... rest) const {
        (*this)(first);
        (*this)(second, rest...);
    }

    void operator()(Vec3& vector) const { vector = rotate(by_, vector); }
    void operator()(Pose& pose) const { pose = Pose{{}, by_} * pose; }

    void operator()(Anchor& anchor) const {
        if (anchor.body == the_world) (*this)(anchor.at);
    }

    void operator()(std::array<Expr, 3>& vector) const {
        const auto [x, y, z] = vector;
        vector = {mixed(axes_.x.x, x, axes_.z.x, z), y, mixed(axes_.x.z, x, axes_.z.z, z)};
    }

    void operator()(Link& link) const {
        const Turn& turn = *this;
        std::visit(Overloaded{[&](Hinge& hinge) { turn(hinge.at, hinge.axis); }, [](Weld&) {}, [](Gear&) {},
                              [](Hydraulic&) {}, [&](Rail& rail) { turn(rail.direction); },
                              [&](auto& line) { turn(line.ends[0], line.ends[1]); }},
                   link.kind);
        if (auto* rope = std::get_if<Rope>(&link.kind)) {
            for (Pulley& pulley : rope->over) turn(pulley.anchor);
        }
    }

    /// A fluid cannot be turned, so a scene with one gets a quarter turn, which only exchanges its sides.
    void operator()(Effector& effector) const {
        const Turn& turn = *this;
        std::visit(
            Overloaded{[&](Push& push) {
                           if (!push.in_body_axes) turn(push.force, push.torque);
                       },
                       [](Potential&) {}, [](Thruster&) {}, [&](Fan& fan) { turn(fan.region.pose); },
                       [&](Magnet& magnet) { turn(magnet.position); }, [&](Pad& pad) { turn(pad.pose); },
                       [&](Fluid& fluid) {
                           turn(fluid.position);
                           std::swap(fluid.size.x, fluid.size.z);
                       },
                       [&](Tank& tank) {
                           turn(tank.position);
                           std::swap(tank.size.x, tank.size.z);
                       },
                       [&](Pipe& pipe) { turn(pipe.pose); }, [&](UTube& tube) { turn(tube.position); }, [](Marker&) {}},
            effector.kind);
    }

    void operator()(Model& model) const {
        (*this)(model.world.gravity, model.world.air.wind);
        for (Body& body : model.bodies) {
            (*this)(body.pose, body.velocity, body.spin);
            if (body.drive) (*this)(body.drive->travel, body.drive->axis);
        }
        for (Link& link : model.links) (*this)(link);
        for (Effector& effector : model.effectors) (*this)(effector);
    }

    void operator()(Formula& formula) const {
        std::vector<Reading> readings;
        formula.expr = turned(formula.expr, formula.readings, readings);
        formula.readings = readings;
    }

    void operator()(Measure& measure) const {
        if (measure.form == MeasureForm::formula) return;
        (*this)(measure.formula);
        auto* comparison = std::get_if<Comparison>(&measure.condition);
        if (comparison == nullptr) return;
        const std::vector<Reading> before = comparison->margin.readings;
        (*this)(comparison->margin);
        for (Comparison::Part& part : comparison->parts)
            part.margin = turned(part.margin, before, comparison->margin.readings);
    }

private:
    /// Each x or z component becomes the one along the turned axis. The readings that it needs are added to `after`.
    Expr turned(const Expr& expr, const std::vector<Reading>& before, std::vector<Reading>& after) const {
        const auto slot_for = [&](Reading reading, int axis) {
            reading.axis = axis;
            after.push_back(reading);
            return Expr{{{Op::slot, static_cast<int>(after.size()) - 1}}};
        };
        Expr whole;
        for (const Instruction& step : expr.code) {
            Expr part{{step}};
            if (step.op == Op::slot) {
                const Reading& reading = before[step.slot];
                const bool level = reading.axis == 0 || reading.axis == 2;
                part = level ? mixed(axes_[reading.axis].x, slot_for(reading, 0), axes_[reading.axis].z,
                                     slot_for(reading, 2))
                             : slot_for(reading, reading.axis);
            }
            whole.code.insert(whole.code.end(), part.code.begin(), part.code.end());
        }
        return whole;
    }

    Quat by_;
    Mat3 axes_;
};

/// `inertia`, and without a hinge `angle`, is about the world's z axis, which does not turn with the scene.
inline bool is_about_world_z(const Reading& reading, const Model& model) {
    if (reading.quantity == Quantity::inertia) return true;
    return reading.quantity == Quantity::angle &&
           std::none_of(model.links.begin(), model.links.end(), [&](const Link& link) {
               const auto* hinge = std::get_if<Hinge>(&link.kind);
               return hinge != nullptr && (hinge->bodies[0] == reading.subject || hinge->bodies[1] == reading.subject);
           });
}

/// An awkward angle, if the model allows one.
inline Turn turn_for(const Model& model) {
    const bool has_fluid = std::any_of(model.effectors.begin(), model.effectors.end(), [](const Effector& each) {
        return std::holds_alternative<Fluid>(each.kind) || std::holds_alternative<Tank>(each.kind);
    });
    // The formula of a comparison in `from` or `until` is closed to us, and may read x or z.
    if (std::any_of(model.triggers.begin(), model.triggers.end(),
                    [](const Trigger& each) { return std::holds_alternative<RiseTrigger>(each); }))
        return Turn(0);
    const auto reads_motion = [](const Effector& each) {
        const auto* push = std::get_if<Push>(&each.kind);
        return std::holds_alternative<Potential>(each.kind) || (push != nullptr && !push->observed.empty());
    };
    if (std::any_of(model.effectors.begin(), model.effectors.end(), reads_motion)) return Turn(0);
    return Turn(has_fluid ? pi / 2 : 2.2);
}

}  // namespace freebody::test
