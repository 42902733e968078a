#include "physics/exact/trajectory.hpp"

#include <algorithm>

#include "physics/drives.hpp"
#include "physics/exact/tolerances.hpp"
#include "physics/formulas.hpp"

namespace freebody::exact {
namespace {

// The components: these for each moving or driven body; then heat and work; then the ropes' spans and windings; then
// one for each tank; then one for each varying push. A body's rotation is its turn since the step began, so that steady
// spinning is followed exactly.
enum Part : std::uint8_t { position = 0, velocity = 3, turn = 6, spin = 9, angle = 12, per_body = 13 };

Vec3 read(std::span<const double> y, int at) { return {y[at], y[at + 1], y[at + 2]}; }

void write(const Vec3& v, int at, std::span<double> y) {
    for (int i = 0; i < 3; ++i) y[at + i] = v[i];
}

/// How a rotation vector grows under a spin: ω − φ×ω/2 + (1 − (θ/2) cot(θ/2))/θ² · φ×(φ×ω). The series suits θ ≤ 1.2.
Vec3 turn_rate(const Vec3& turned, const Vec3& spin_now) {
    const double t = dot(turned, turned);
    double series = 0;
    for (const double term :
         {1 / 74724249600.0, 691 / 1307674368000.0, 1 / 47900160.0, 1 / 1209600.0, 1 / 30240.0, 1 / 720.0, 1 / 12.0}) {
        series = series * t + term;
    }
    const Vec3 swing = cross(turned, spin_now);
    return spin_now - swing / 2 + series * cross(turned, swing);
}

constexpr double most_turn = 1.2;  // rad

template <class Visit>
void each_varying_push(const Rig& rig, const State& state, Visit visit) {
    const auto steady = [](const std::array<Expr, 3>& formulas) {
        return std::all_of(formulas.begin(), formulas.end(), is_constant);
    };
    for (std::size_t i = 0; i < state.effectors.size(); ++i) {
        const auto* push = std::get_if<Push>(&rig.model->effectors[i].kind);
        if (push == nullptr || !state.effectors[i].exists || !rig.model->bodies[push->body].active) continue;
        if (!steady(push->force) || !steady(push->torque) || !steady(push->at)) visit(*push);
    }
}

template <class Visit>
void each_tank(const Rig& rig, Visit visit) {
    for (std::size_t i = 0; i < rig.model->effectors.size(); ++i) {
        if (const auto* tank = std::get_if<Tank>(&rig.model->effectors[i].kind)) visit(*tank, i);
    }
}

/// N: a blend of a push's components. Integrating it keeps steps short enough to follow a push that moves nothing yet.
double blend_of(const Rig& rig, const Push& push, const State& state) {
    const auto now = [&](const std::array<Expr, 3>& formulas) { return vector_in(state.piece, formulas, state.time); };
    const Vec3 force = now(push.force);
    const Vec3 torque = now(push.torque) + cross(now(push.at), force);
    return dot({1, std::sqrt(2.0), std::sqrt(3.0)}, force + torque / (pi * hull_at(rig, push.body).radius));
}

}  // namespace

bool has_varying_formula(const Rig& rig, const State& state) {
    bool any = false;
    each_varying_push(rig, state, [&](const Push& /*push*/) { any = true; });
    each_prescription(rig,
                      [&](const Expr& formula, Given /*given*/, int /*body*/) { any = any || !is_constant(formula); });
    return any;
}

void Trajectory::start(const Rig& rig, Mechanism& mechanism) {
    const State& state = mechanism.state;
    start_time_ = state.time;
    starts_ = state.bodies;
    offsets_.assign(starts_.size(), -1);
    y_.assign(per_body * rig.mobile.size(), 0);
    int at = 0;
    for (const int i : rig.mobile) {
        offsets_[i] = at;
        write(starts_[i].pose.position, at + position, y_);
        write(starts_[i].velocity, at + velocity, y_);
        write(starts_[i].spin, at + spin, y_);
        y_[at + angle] = starts_[i].angle;
        at += per_body;
    }
    y_.push_back(state.ledger.thermal);
    y_.push_back(state.ledger.work);
    each_span(state, [&](double span) { y_.push_back(span); });
    each_tank(rig, [&](const Tank& /*tank*/, std::size_t i) { y_.push_back(state.effectors[i].lost); });
    each_varying_push(rig, state, [&](const Push& /*push*/) { y_.push_back(0); });
    stepper_.start(y_, [&](double time, std::span<const double> y, std::span<double> slope) {
        derive(rig, time, y, slope, mechanism);
    });
}

Trajectory::Error Trajectory::try_step(const Rig& rig, double length, Mechanism& mechanism) {
    const auto derivative = [&](double time, std::span<const double> y, std::span<double> slope) {
        derive(rig, time, y, slope, mechanism);
    };
    stepper_.try_step(length, std::ref(derivative));
    return error(rig, mechanism);
}

void Trajectory::go_to(const Rig& rig, double time, Mechanism& mechanism) {
    stepper_.interpolate(time, 0, y_);
    unpack(rig, time, y_, mechanism);
}

BodyState Trajectory::body_state(int body, std::span<const double> own) const {
    const Vec3 turned = read(own, turn);
    const Quat& rotation = starts_[body].pose.rotation;
    return {{read(own, position), turned == Vec3{} ? rotation : normalized(rotation_by(turned) * rotation)},
            read(own, velocity),
            read(own, spin),
            own[angle]};
}

BodyFrame Trajectory::frame_at(int body, double time) const {
    if (offsets_[body] < 0) return frame_of(starts_[body]);
    std::array<double, per_body> own{};
    stepper_.interpolate(time, offsets_[body], own);
    return frame_of(body_state(body, own));
}

void Trajectory::unpack(const Rig& rig, double time, std::span<const double> y, Mechanism& mechanism) const {
    State& state = mechanism.state;
    state.time = start_time_ + time;
    for (const int i : rig.mobile) state.bodies[i] = body_state(i, y.subspan(offsets_[i], per_body));
    std::size_t at = per_body * rig.mobile.size();
    state.ledger.thermal = y[at++];
    state.ledger.work = y[at++];
    each_span(state, [&](double& span) { span = y[at++]; });
    each_tank(rig, [&](const Tank& /*tank*/, std::size_t i) { state.effectors[i].lost = y[at++]; });
    update_frames(rig, state, mechanism.now);
}

void Trajectory::derive(const Rig& rig, double time, std::span<const double> y, std::span<double> slope,
                        Mechanism& mechanism) const {
    Instant& now = mechanism.now;
    unpack(rig, time, y, mechanism);
    update_rows(rig, mechanism.state, mechanism.modes, now);
    update_loads(rig, mechanism.state, now);
    const double rubbing = mechanism.dynamics.solve(mechanism.modes, rig.powered || time == 0, now);
    for (const int i : rig.mobile) {
        const int at = offsets_[i];
        write(now.frames[i].velocity, at + position, slope);
        write(now.accelerations[i].linear, at + velocity, slope);
        write(turn_rate(read(y, at + turn), now.frames[i].spin), at + turn, slope);
        write(now.accelerations[i].angular, at + spin, slope);
        slope[at + angle] = angle_rate(rig, i, now.frames[i]);
    }
    std::size_t at = per_body * rig.mobile.size();
    slope[at++] = now.loads.heating + rubbing;
    slope[at++] = now.loads.power + carried_power(rig, now.rows, now.forces, now.frames);
    for (const double feed : now.rows.feeds) slope[at++] = feed;
    each_tank(rig, [&](const Tank& /*tank*/, std::size_t i) { slope[at++] = now.loads.draining[i]; });
    each_varying_push(rig, mechanism.state,
                      [&](const Push& push) { slope[at++] = blend_of(rig, push, mechanism.state); });
}

Trajectory::Error Trajectory::error(const Rig& rig, const Mechanism& mechanism) const {
    Error worst;
    // Free flight is cheap, and an orbit's error grows with the square of the number of turns.
    const double allowed = mechanism.dynamics.bases().empty() && rig.model->world.gravitation != 0
                               ? tolerance::step / 30
                               : tolerance::step;
    const auto judge = [&](double size, double scale, int body) {
        const double ratio = size == 0 ? 0 : std::isfinite(size) ? size / (allowed * scale) : forever;
        if (ratio > worst.ratio) worst = {ratio, body};
    };
    const auto error_in = [&](int at) {
        return freebody::length({stepper_.error(at), stepper_.error(at + 1), stepper_.error(at + 2)});
    };
    const std::span<const double> end = stepper_.end();
    double energy = 0;
    double fastest = 0;
    for (const int i : rig.mobile) {
        const int at = offsets_[i];
        const bool active = rig.model->bodies[i].active;
        const BodyScale& scale = mechanism.now.scales[i];
        const double speed = std::max({scale.speed, freebody::length(read(end, at + velocity)),
                                       freebody::length(read(end, at + spin)) * scale.radius});
        const bool near_others = !mechanism.modes.contacts.empty();
        const double distance =
            (near_others && active ? std::min(scale.travel, 10 * hull_at(rig, i).size) : scale.travel) +
            0.01 * speed * length();
        judge(error_in(at + position), distance, i);
        judge(error_in(at + velocity), speed, i);
        judge(error_in(at + turn), 1, i);
        judge(error_in(at + spin), speed / scale.radius, i);
        if (freebody::length(read(end, at + turn)) > most_turn) judge(30 * allowed, 1, i);
        if (speed > 1e60) judge(forever, 1, i);
        if (active) energy += rig.model->bodies[i].mass * square(speed);
        fastest = std::max(fastest, speed);
    }
    int at = per_body * static_cast<int>(rig.mobile.size());
    for (int account = 0; account < 2; ++account) judge(std::abs(stepper_.error(at++)), energy, -1);
    for (const LinkState& link : mechanism.state.links) {
        for (std::size_t span = 0; span < link.rope.spans.size() + link.rope.windings.size(); ++span)
            judge(std::abs(stepper_.error(at++)), link.length, -1);
    }
    each_tank(rig,
              [&](const Tank& tank, std::size_t /*i*/) { judge(std::abs(stepper_.error(at++)), tank.size.y, -1); });
    each_varying_push(rig, mechanism.state, [&](const Push& push) {
        const double impulse = rig.model->bodies[push.body].mass * fastest + std::abs(end[at]);
        judge(std::abs(stepper_.error(at++)), 1000 * impulse, push.body);
    });
    return worst;
}

Vec3 Trajectory::slope_of(int body, int part, int stage) const {
    return offsets_[body] < 0 ? Vec3{} : read(stepper_.slope(stage), offsets_[body] + part);
}

double Trajectory::top_slope(int body, int part) const {
    double top = 0;
    for (int stage = 0; stage < DormandPrince::stages; ++stage) {
        const Vec3 slope = slope_of(body, part, stage);
        top = std::max(top, dot(slope, slope));
    }
    return std::sqrt(top);
}

double Trajectory::top_speed(int body) const { return top_slope(body, position); }
double Trajectory::top_spin(int body) const { return top_slope(body, turn); }
double Trajectory::top_spin_change(int body) const { return top_slope(body, spin); }

double Trajectory::top_relative_speed(const BodyPair& pair) const {
    double top = 0;
    for (int stage = 0; stage < DormandPrince::stages; ++stage) {
        top = std::max(top, freebody::length(slope_of(pair[1], position, stage) - slope_of(pair[0], position, stage)));
    }
    return top;
}

double Trajectory::top_parting_acceleration(const BodyPair& pair, const Vec3& direction) const {
    double top = -forever;
    for (int stage = 0; stage < DormandPrince::stages; ++stage) {
        top = std::max(top, dot(direction, slope_of(pair[1], velocity, stage) - slope_of(pair[0], velocity, stage)));
    }
    return top;
}

}  // namespace freebody::exact
