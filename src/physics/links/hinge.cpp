#include "physics/links/hinge.hpp"

#include <algorithm>
#include "math/expr_rates.hpp"
#include "physics/forces/spring.hpp"
#include "physics/links/joint.hpp"

namespace freebody {

Axle::Axle(const Rig& rig, const State& state, int link, Frames frames)
    : link_(link),
      hinge_(std::get<Hinge>(rig.model->links[link].kind)),
      now_(state.links[link]),
      frames_(frames),
      size_(smaller_size(rig, hinge_.bodies[0], hinge_.bodies[1])),
      axis_(carried_direction(frames[hinge_.bodies[0]], rotate(now_.joint.mounts[0].rotation, {0, 0, 1}))),
      point_(carried_point(frames[hinge_.bodies[0]], now_.joint.mounts[0].position).value),
      spin_(frames[hinge_.bodies[0]].spin - frame_at(frames, hinge_.bodies[1]).spin) {
    if (!hinge_.motor) return;
    const Derivatives rates = rates_of(hinge_.motor->setting, state.time, state.piece.inside);
    setting_ = {rates[0], rates[1]};
    if (!hinge_.motor->sets_power || setting_.value == 0) return;
    // From rest, P/ω has no bound. It is held to what would take this long to be outrun.
    const double moment = state.exact ? 1e-11 : 1e-4;  // s
    const double give =
        dot(axis_.value, inverse_inertia(rig, hinge_.bodies[0], frames[hinge_.bodies[0]].axes) * axis_.value);
    const double power = std::abs(setting_.value);
    const double sense = std::copysign(1.0, setting_.value);
    pace_ =
        std::max({sense * slip(brake_clutch), power / hinge_.motor->max_torque, std::sqrt(2 * power * moment * give)});
    setting_ = {pace_ > 0 ? sense * power / pace_ : 0};
}

bool Axle::is_at(const Rig& rig, const State& state, int link) {
    const auto* hinge = std::get_if<Hinge>(&rig.model->links[link].kind);
    return hinge != nullptr && state.links[link].exists &&
           (hinge->friction > 0 || hinge->motor || hinge->damping > 0 || counts_turns(*hinge));
}

double Axle::limit(Clutch clutch) const {
    const double motor = hinge_.motor && hinge_.motor->sets_speed ? hinge_.motor->max_torque : 0;
    if (clutch == motor_clutch) return motor;
    // Nothing stops an ideal motor, so against one friction is just a load.
    return motor == infinity ? 0 : hinge_.friction;
}

double Axle::slip(Clutch clutch) const {
    return dot(spin_, axis_.value) - (clutch == motor_clutch ? setting_.value : 0);
}

void Axle::add_terms(double sign, Rows& rows) const {
    add_term({hinge_.bodies[0], {}, sign * size_ * axis_.value, point_}, rows);
    add_term({hinge_.bodies[1], {}, -sign * size_ * axis_.value, point_}, rows);
}

void Axle::add_rows(Rows& rows) const {
    for (const auto& [stop, sign] : {std::pair(hinge_.min, 1.0), std::pair(hinge_.max, -1.0)}) {
        if (std::isinf(stop)) continue;
        freebody::add_row({.gap = sign * size_ * (hinge_angle(now_, frames_) - stop),
                           .bias = sign * size_ * dot(spin_, axis_.rate),
                           .size = size_,
                           .one_way = true,
                           .couple = true},
                          rows);
        add_terms(sign, rows);
    }
    for (const Clutch clutch : {brake_clutch, motor_clutch}) {
        if (holds(clutch)) add_row(clutch, rows);
    }
}

void Axle::add_row(Clutch clutch, Rows& rows) const {
    const Dual wanted = clutch == motor_clutch ? setting_ : Dual{};
    freebody::add_row({.bias = size_ * (dot(spin_, axis_.rate) - wanted.rate),
                       .size = size_,
                       .couple = true,
                       .gapless = true,
                       .motor = clutch == motor_clutch,
                       .rate = -size_ * wanted.value,
                       .limit = limit(clutch) / size_},
                      rows);
    add_terms(1, rows);
}

int Axle::row_of(Clutch clutch) const {
    constexpr int joint_rows = 5;
    const int stops = (std::isinf(hinge_.min) ? 0 : 1) + (std::isinf(hinge_.max) ? 0 : 1);
    return joint_rows + stops + (clutch == motor_clutch && holds(brake_clutch) ? 1 : 0);
}

double Axle::loose_torque(Clutch clutch) const {
    if (clutch == motor_clutch && hinge_.motor && !hinge_.motor->sets_speed) return setting_.value;
    if (clutch == brake_clutch && limit(motor_clutch) == infinity) {
        const double heading = setting_.value != 0 ? setting_.value : setting_.rate;
        return heading == 0 ? 0 : -std::copysign(hinge_.friction, heading);
    }
    if (now_.grips[clutch] == Grip::drives_forward) return limit(clutch);
    return now_.grips[clutch] == Grip::drives_back ? -limit(clutch) : 0;
}

void Axle::add_torque(double torque, Account account, Loads& loads) const {
    if (torque == 0) return;
    for (const int side : {0, 1}) {
        const int body = hinge_.bodies[side];
        const Vec3 arm = point_ - frame_at(frames_, body).position;
        apply({body, Cause::link, link_, account, {}, arm, (side == 0 ? torque : -torque) * axis_.value}, frames_,
              loads);
    }
}

void Axle::add_loads(Loads& loads) const {
    add_torque(loose_torque(brake_clutch) - hinge_.damping * slip(brake_clutch), Account::thermal, loads);
    add_torque(loose_torque(motor_clutch), Account::work, loads);
    if (hinge_.stiffness > 0) add_torque(-hinge_.stiffness * hinge_angle(now_, frames_), Account::potential, loads);
}

HingeReading Axle::read(std::span<const double> forces) const {
    const auto torque = [&](Clutch clutch) {
        return holds(clutch) && !forces.empty() ? size_ * forces[row_of(clutch)] : loose_torque(clutch);
    };
    return {slip(brake_clutch), torque(motor_clutch), torque(brake_clutch)};
}

}  // namespace freebody
