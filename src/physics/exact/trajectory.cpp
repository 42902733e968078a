#include "physics/exact/trajectory.hpp"

#include <algorithm>
#include <utility>

#include "physics/drives.hpp"
#include "physics/exact/clutches.hpp"
#include "physics/exact/components.hpp"
#include "physics/exact/free_spin.hpp"
#include "physics/exact/knot_motion.hpp"
#include "physics/exact/tolerances.hpp"
#include "physics/observing.hpp"

namespace freebody::exact {
namespace {

using components::angle, components::per_body, components::position, components::spin, components::turn,
    components::velocity;
using components::read, components::write;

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

/// No error passes whatever is allowed, and one that is no number never does.
double error_ratio(double error, double allowed) {
    if (error == 0) return 0;
    return std::isfinite(error) ? error / allowed : infinity;
}

constexpr double max_turn = 1.2;  // rad

/// In tolerances. The last term of the eighth order's dense output is a few tens of them in smooth motion; far more
/// means that its own stages met something that the step's did not.
constexpr double max_last_term = 300;

template <class Visit>
void each_varying_push(const Rig& rig, const State& state, Visit visit) {
    const auto steady = [](const std::array<Expr, 3>& formulas) {
        return std::none_of(formulas.begin(), formulas.end(), reads_time);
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
double blend_of(const Rig& rig, const Push& push, const State& state, Frames frames) {
    const auto [force, couple, arm] =
        wrench_of(push, slots_for(push.observed, rig, state, frames), world_frame.axes, &state.piece);
    const Vec3 torque = couple + cross(arm, force);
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

void Trajectory::start(const Rig& rig, Mechanism& mechanism, bool follows) {
    follows_implicit_ = follows && method_ == Method::implicit;
    implicit_started_ = false;
    method_ = Method::fifth_order;
    length_ = 0;
    solved_at_end_ = false;
    const State& state = mechanism.state;
    start_time_ = state.time;
    starts_ = state.bodies;
    offsets_.assign(starts_.size(), -1);
    free_spins_.assign(starts_.size(), {});
    y_.assign(per_body * rig.mobile.size(), 0);
    int at = 0;
    for (const int i : rig.mobile) {
        offsets_[i] = at;
        free_spins_[i] = free_spin(rig, mechanism, i);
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
    const auto derivative = [&](double time, std::span<const double> y, std::span<double> slope) {
        derive(rig, time, y, slope, mechanism);
    };
    explicit_.start(y_, std::ref(derivative));
}

void Trajectory::keep_pace(const Mechanism& mechanism, bool behind) {
    // A contact's guards would take the errors for events.
    const double max = mechanism.modes.unilaterals.empty() ? tolerance::hasty_slack : tolerance::stiff_slack;
    const bool is_linkage = link_row_count(mechanism.now) > 0;
    haste_ = is_linkage ? std::clamp(behind ? 1.2 * haste_ : haste_ / 1.2, 1.0, max) : 1;
}

Trajectory::Error Trajectory::try_step(const Rig& rig, double length, Mechanism& mechanism) {
    method_ = control_.method_for(length);
    length_ = length;
    solved_at_end_ = method_ == Method::fifth_order;
    if (method_ == Method::implicit) return try_implicit(rig, mechanism);
    const auto derivative = [&](double time, std::span<const double> y, std::span<double> slope) {
        derive(rig, time, y, slope, mechanism);
    };
    return method_ == Method::fifth_order ? try_fifth_order(rig, std::ref(derivative), mechanism)
                                          : try_eighth_order(rig, std::ref(derivative), mechanism);
}

Trajectory::Error Trajectory::try_fifth_order(const Rig& rig, const DormandPrince::Derivative& derivative,
                                              Mechanism& mechanism) {
    explicit_.try_step(fifth_order, length_, derivative);
    Error found = error(rig, mechanism, explicit_.errors());
    if (found.ratio <= 1) explicit_.accept(derivative);
    stiff_part_.rank = 0;
    if (control_.heeds_stiffness(found.ratio))
        stiffness_.find(rig, mechanism, offsets_, static_cast<int>(y_.size()), stiff_part_);
    found.next_length = control_.after_fifth_order(length_, found.ratio, decay_rate(stiff_part_));
    return found;
}

Trajectory::Error Trajectory::try_eighth_order(const Rig& rig, const DormandPrince::Derivative& derivative,
                                               const Mechanism& mechanism) {
    const bool brief = haste_ > tolerance::stiff_slack;
    explicit_.try_step(brief ? brief_eighth_order : eighth_order, length_, derivative);
    Error found = error(rig, mechanism, explicit_.errors());
    const double embedded = found.ratio;
    if (std::none_of(rig.mobile.begin(), rig.mobile.end(), [&](int i) { return overturns(i); }))
        found.ratio = combined_error(embedded, error(rig, mechanism, explicit_.coarse_errors()).ratio);
    if (found.ratio <= 1) {
        explicit_.accept(derivative);
        found.ratio = std::max(found.ratio, error(rig, mechanism, explicit_.last_terms()).ratio / max_last_term);
    }
    found.next_length = control_.after_eighth_order(length_, found.ratio, embedded);
    return found;
}

Trajectory::Error Trajectory::try_implicit(const Rig& rig, Mechanism& mechanism) {
    if (!std::exchange(implicit_started_, true)) {
        explicit_.interpolate(0, 0, y_);
        implicit_.start(y_, explicit_.slope(0), follows_implicit_);
    }
    const auto derivative = [&](double time, std::span<const double> y, std::span<double> slope, StiffPart* part) {
        derive(rig, time, y, slope, mechanism);
        if (part == nullptr) return;
        stiffness_.find(rig, mechanism, offsets_, static_cast<int>(y.size()), *part);
        mechanism.now.effort += square(part->rank) * (3.0 * part->rank + 2.0 * static_cast<double>(y.size()));
    };
    const auto size_of = [&](std::span<const double> change) { return error(rig, mechanism, change).ratio; };
    const bool converged = implicit_.try_step(length_, {std::ref(derivative), std::ref(size_of)});
    Error found = converged ? error(rig, mechanism, implicit_.errors()) : Error{infinity};
    found.next_length = control_.after_implicit(length_, found.ratio, decay_rate(implicit_.stiff_part()));
    return found;
}

int Trajectory::stages() const {
    return with_stepper([](const auto& stepper) { return stepper.stages(); });
}

std::span<const double> Trajectory::at_end() const {
    return with_stepper([](const auto& stepper) { return stepper.end(); });
}

bool Trajectory::overturns(int body) const {
    return freebody::length(read(at_end(), offsets_[body] + turn)) > max_turn;
}

void Trajectory::go_to(const Rig& rig, double time, Mechanism& mechanism) {
    solved_at_end_ = false;
    with_stepper([&](const auto& stepper) { stepper.interpolate(time, 0, y_); });
    unpack(rig, time, y_, mechanism);
}

BodyState Trajectory::body_state(int body, double time, std::span<const double> own) const {
    const Vec3 turned = read(own, turn);
    const Vec3 spun = time * free_spins_[body];
    Quat rotation = starts_[body].pose.rotation;
    if (spun != Vec3{}) rotation = quick_rotation_by(spun) * rotation;
    if (turned != Vec3{}) rotation = quick_rotation_by(turned) * rotation;
    return {{read(own, position), turned == Vec3{} && spun == Vec3{} ? rotation : normalized(rotation)},
            read(own, velocity),
            read(own, spin),
            own[angle]};
}

BodyFrame Trajectory::frame_at(int body, double time) const {
    if (offsets_[body] < 0) return frame_of(starts_[body]);
    std::array<double, per_body> own{};
    with_stepper([&](const auto& stepper) { stepper.interpolate(time, offsets_[body], own); });
    return frame_of(body_state(body, std::clamp(time, 0.0, length()), own));
}

void Trajectory::unpack(const Rig& rig, double time, std::span<const double> y, Mechanism& mechanism) const {
    State& state = mechanism.state;
    state.time = start_time_ + time;
    for (const int i : rig.mobile) state.bodies[i] = body_state(i, time, y.subspan(offsets_[i], per_body));
    std::size_t at = per_body * rig.mobile.size();
    state.ledger.thermal = y[at++];
    state.ledger.work = y[at++];
    each_span(state, [&](double& span) { span = y[at++]; });
    each_tank(rig, [&](const Tank& /*tank*/, std::size_t i) { state.effectors[i].lost = y[at++]; });
    update_frames(rig, state, mechanism.now);
    follow_with_knots(rig, mechanism);
}

void Trajectory::derive(const Rig& rig, double time, std::span<const double> y, std::span<double> slope,
                        Mechanism& mechanism) const {
    Instant& now = mechanism.now;
    unpack(rig, time, y, mechanism);
    update_rows(rig, mechanism.state, mechanism.modes, now);
    const bool with_forces = rig.powered || time == 0 || (time == length_ && solved_at_end_);
    const double rubbing = solve_instant(rig, mechanism.modes, with_forces, mechanism.dynamics, mechanism);
    for (const int i : rig.mobile) {
        const int at = offsets_[i];
        write(now.frames[i].velocity, at + position, slope);
        write(now.accelerations[i].linear, at + velocity, slope);
        const Vec3 turned = read(y, at + turn);
        const Vec3& spun = free_spins_[i];
        const Vec3 tumble = now.frames[i].spin - (spun == Vec3{} ? spun : rotate(quick_rotation_by(turned), spun));
        write(turn_rate(turned, tumble), at + turn, slope);
        write(now.accelerations[i].angular, at + spin, slope);
        slope[at + angle] = angle_rate(rig, i, now.frames[i]);
    }
    for (const int i : rig.knots) write({}, offsets_[i] + velocity, slope);
    std::size_t at = per_body * rig.mobile.size();
    slope[at++] = now.loads.heating + rubbing;
    slope[at++] = now.loads.power + carried_power(rig, now.rows, now.forces, now.frames);
    for (const double feed : now.rows.feeds) slope[at++] = feed;
    each_tank(rig, [&](const Tank& /*tank*/, std::size_t i) { slope[at++] = now.loads.draining[i]; });
    each_varying_push(rig, mechanism.state,
                      [&](const Push& push) { slope[at++] = blend_of(rig, push, mechanism.state, now.frames); });
}

Trajectory::Error Trajectory::error(const Rig& rig, const Mechanism& mechanism, std::span<const double> errors) const {
    Error worst;
    // Free flight is cheap, and an orbit's error grows with the square of the number of turns.
    const double allowed = mechanism.dynamics.bases().empty() && rig.model->world.gravitation != 0
                               ? tolerance::step / 30
                               : tolerance::step;
    // The eighth order's dense output errs by more than its ends, and the time of a flat peak in a position magnifies
    // that.
    const double position_share = method_ == Method::eighth_order && allowed == tolerance::step ? 1.0 / 30 : 1;
    const bool curving = std::any_of(mechanism.modes.patches.begin(), mechanism.modes.patches.end(),
                                     [](const Patch& patch) { return patch.curving; });
    const double loose = method_ == Method::implicit || curving ? tolerance::stiff_slack : haste_;
    const auto judge = [&](double size, double scale, int body) {
        const double ratio = error_ratio(size, loose * allowed * scale);
        if (ratio > worst.ratio) worst = {ratio, body};
    };
    const auto error_in = [&](int at) { return freebody::length(read(errors, at)); };
    const std::span<const double> end = at_end();
    double energy = 0;
    double fastest = 0;
    for (const int i : rig.mobile) {
        if (is_knot(rig.model->bodies[i])) continue;
        const int at = offsets_[i];
        const bool active = rig.model->bodies[i].active;
        const BodyScale& scale = mechanism.now.scales[i];
        const double speed = std::max({scale.speed, freebody::length(read(end, at + velocity)),
                                       freebody::length(read(end, at + spin)) * scale.radius});
        const bool near_others = !mechanism.modes.contacts.empty();
        const double distance =
            (near_others && active ? std::min(scale.travel, 10 * hull_at(rig, i).size) : scale.travel) +
            0.01 * speed * length();
        judge(error_in(at + position), position_share * distance, i);
        judge(error_in(at + velocity), speed, i);
        judge(error_in(at + turn), 1, i);
        judge(error_in(at + spin), speed / scale.radius, i);
        if (overturns(i)) judge(30 * loose * allowed, 1, i);
        if (speed > 1e60) judge(infinity, 1, i);
        if (active) energy += rig.model->bodies[i].mass * square(speed);
        fastest = std::max(fastest, speed);
    }
    int at = per_body * static_cast<int>(rig.mobile.size());
    // A driven body can stretch a spring while nothing has kinetic energy; it then counts as a kilogram.
    if (energy == 0) energy = square(fastest);
    for (int account = 0; account < 2; ++account, ++at)
        judge(std::abs(errors[at]), std::max(energy, 0.01 * std::abs(end[at])), -1);
    for (const LinkState& link : mechanism.state.links) {
        for (std::size_t span = 0; span < link.rope.spans.size() + link.rope.windings.size(); ++span)
            judge(std::abs(errors[at++]), link.length, -1);
        if (link.turned) judge(std::abs(errors[at++]), 1e6, -1);
    }
    each_tank(rig, [&](const Tank& tank, std::size_t /*i*/) { judge(std::abs(errors[at++]), tank.size.y, -1); });
    each_varying_push(rig, mechanism.state, [&](const Push& push) {
        const double impulse = rig.model->bodies[push.body].mass * fastest + std::abs(end[at]);
        judge(std::abs(errors[at++]), 1000 * impulse, push.body);
    });
    return worst;
}

Vec3 Trajectory::slope_of(int body, int part, int stage) const {
    if (offsets_[body] < 0) return {};
    return with_stepper([&](const auto& stepper) { return read(stepper.slope(stage), offsets_[body] + part); });
}

double Trajectory::top_slope(int body, int part) const {
    double top = 0;
    for (int stage = 0; stage < stages(); ++stage) {
        const Vec3 slope = slope_of(body, part, stage);
        top = std::max(top, dot(slope, slope));
    }
    return std::sqrt(top);
}

double Trajectory::top_speed(int body) const { return top_slope(body, position); }
double Trajectory::top_spin(int body) const { return top_tumble(body) + freebody::length(free_spins_[body]); }
double Trajectory::top_tumble(int body) const { return top_slope(body, turn); }

double Trajectory::top_tumble_change(int body) const {
    const double spun = freebody::length(free_spins_[body]);
    return top_slope(body, spin) + (spun > 0 ? spun * top_tumble(body) : 0);
}

double Trajectory::top_relative_speed(const BodyPair& pair) const {
    double top = 0;
    for (int stage = 0; stage < stages(); ++stage) {
        top = std::max(top, freebody::length(slope_of(pair[1], position, stage) - slope_of(pair[0], position, stage)));
    }
    return top;
}

double Trajectory::top_parting_acceleration(const BodyPair& pair, const Vec3& direction) const {
    double top = -infinity;
    for (int stage = 0; stage < stages(); ++stage) {
        top = std::max(top, dot(direction, slope_of(pair[1], velocity, stage) - slope_of(pair[0], velocity, stage)));
    }
    return top;
}

}  // namespace freebody::exact
