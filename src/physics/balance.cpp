// Dynamic relaxation with kinetic damping (Cundall, 1976): the bodies are let go from rest, and are stopped again each
// time that their kinetic energy peaks, which is where the potential is least along their way.
#include "physics/balance.hpp"

#include <algorithm>
#include <utility>

#include "math/overloaded.hpp"
#include "physics/cluster/clusters.hpp"
#include "physics/find_loads.hpp"
#include "physics/knots.hpp"
#include "physics/part_bodies.hpp"

namespace freebody {
namespace {

constexpr int max_rounds = 3000;
constexpr double max_effort = 2e9;   ///< as the solvers count it: the search blocks whoever starts the run
constexpr double body_effort = 1e4;  ///< of looking at one body in one step
constexpr double at_rest = 1e-10;    ///< of a body's size: a round that moves none farther is the last
constexpr double lost = 1e6;         ///< of its size: one that goes so far has nothing to hold it

void stop_the_clock(Expr& formula) {
    for (Instruction& step : formula.code) {
        if (step.op == Op::slot && step.slot == 0) step = {Op::constant};
    }
}

/// Free of links, with no load but its weight and drag, and thrown: it is not meant to be at rest.
std::vector<bool> projectiles_in(const Rig& rig, const State& state) {
    std::vector<bool> thrown(state.bodies.size());
    for (const int i : rig.moving) thrown[i] = state.bodies[i].velocity != Vec3{};
    const auto clear = [&](int body) {
        if (body != the_world) thrown[body] = false;
    };
    for (std::size_t i = 0; i < state.links.size(); ++i) {
        if (state.links[i].exists) each_body_of(rig.model->links[i], clear);
    }
    std::vector<Force> forces;
    Loads loads{.record = &forces};
    find_loads(rig, state, frames_of(state.bodies), loads);
    for (const Force& force : forces) {
        if (force.cause == Cause::effector) clear(force.body);
    }
    return thrown;
}

/// The scene as it is at t = 0, for ever, with nothing that bounces or slows the way to rest.
Model held_still(const Rig& rig, const State& state) {
    Model model = *rig.model;
    const std::vector<bool> thrown = projectiles_in(rig, state);
    for (std::size_t i = 0; i < model.bodies.size(); ++i) {
        Body& body = model.bodies[i];
        body.drive.reset();
        body.restitution = 0;
        if (thrown[i]) body.active = body.collides = false;
        if (model.world.air.wind == Vec3{} && model.effectors.empty()) body.drag = 0;
    }
    for (ContactRule& rule : model.contacts) rule = {rule.bodies, rule.friction, 0, false, rule.rolling};
    const auto lasting = [](bool exists) { return Lifetime{exists ? 0 : infinity}; };
    for (std::size_t i = 0; i < model.links.size(); ++i) {
        model.links[i].life = lasting(state.links[i].exists);
        std::visit(Overloaded{[](Spring& spring) { spring.damping = 0; },
                              [](Hinge& hinge) {
                                  hinge.damping = 0;
                                  if (hinge.motor) stop_the_clock(hinge.motor->setting);
                                  if (hinge.motor && (hinge.motor->sets_speed || hinge.motor->sets_power))
                                      hinge.motor->setting = {};
                              },
                              [](Rail& rail) {
                                  if (rail.motion) stop_the_clock(*rail.motion);
                              },
                              [](Rod&) {}, [](Rope&) {}, [](Weld&) {}, [](Gear&) {}, [](Hydraulic&) {}},
                   model.links[i].kind);
    }
    for (std::size_t i = 0; i < model.effectors.size(); ++i) {
        model.effectors[i].life = lasting(state.effectors[i].exists);
        std::visit(
            Overloaded{[](Push& push) {
                           for (auto* formulas : {&push.force, &push.torque, &push.at})
                               std::for_each(formulas->begin(), formulas->end(), stop_the_clock);
                       },
                       [](Thruster& thruster) { thruster.rate = 0; }, [](Pad& pad) { pad.damping = 0; },
                       [](Fluid& fluid) { fluid.resistance = false; }, [](Tank& tank) { tank.opens = infinity; },
                       [](Potential&) {}, [](Fan&) {}, [](Magnet&) {}, [](Pipe&) {}, [](UTube&) {}, [](Marker&) {}},
            model.effectors[i].kind);
    }
    return model;
}

class Relaxation {
public:
    Relaxation(std::shared_ptr<const Rig> rig, State& state) : rig_(std::move(rig)), state_(state) {}

    std::optional<Failure> run() {
        for (int round = 0; round < max_rounds; ++round) {
            stop_all();
            const std::vector<BodyState> before = state_.bodies;
            cluster::Clusters clusters(rig_, state_, SolverChoice::automatic);
            double peak = 0;
            if (const std::optional<Failure> failure = find_peak(clusters, peak)) return failure;
            effort_ += clusters.effort();
            state_ = clusters.gather(peak);
            const auto [distance, body] = farthest_from(before, state_.bodies);
            if (distance <= at_rest) return std::nullopt;
            restless_ = body;
        }
        return unbalanced();
    }

private:
    Failure unbalanced() const { return {Trouble::unbalanced, 0, {restless_}}; }

    void stop_all() {
        state_.time = 0;
        state_.piece = {};
        for (BodyState& body : state_.bodies) body.velocity = body.spin = {};
        update_switches(*rig_, state_);
        state_.ledger = {mechanical_energy(*rig_, state_, frames_of(state_.bodies))};
    }

    /// How far the body that has moved most has gone, in its own sizes, and which it is.
    std::pair<double, int> farthest_from(const std::vector<BodyState>& from, const std::vector<BodyState>& to) const {
        std::pair farthest{0.0, rig_->moving.front()};
        for (const int i : rig_->moving) {
            const Mat3 turn = to_matrix(to[i].pose.rotation * inverse(from[i].pose.rotation));
            const double turned = length(turn.x - Vec3{1, 0, 0}) + length(turn.y - Vec3{0, 1, 0});
            const double moved = length(to[i].pose.position - from[i].pose.position) / hull_at(*rig_, i).size;
            farthest = std::max(farthest, {moved + turned, i});
        }
        return farthest;
    }

    double kinetic_at(cluster::Clusters& clusters, double time) {
        clusters.sample(time, Detail::motion, now_);
        return kinetic_energy(*rig_, state_, frames_of(now_.bodies));
    }

    /// The time of the kinetic energy's first peak; or, if nothing moves to speak of, any time.
    std::optional<Failure> find_peak(cluster::Clusters& clusters, double& peak) {
        constexpr int looks = 4;  // in a step
        double last = 0;
        for (Step step; effort_ + clusters.effort() < max_effort;) {
            effort_ += body_effort * static_cast<double>(rig_->moving.size());
            if (std::optional<Failure> failure = clusters.advance(step)) {
                failure->time = 0;
                return failure;
            }
            const double stride = (step.end - step.begin) / looks;
            for (int look = 0; look <= looks; ++look) {
                peak = look == looks ? step.end : step.begin + look * stride;
                const double kinetic = kinetic_at(clusters, peak);
                if (kinetic < last * (1 - 1e-9)) {
                    peak = top_between(clusters, std::max(step.begin, peak - 2 * stride), peak);
                    return std::nullopt;
                }
                last = std::max(last, kinetic);
            }
            const auto [distance, body] = farthest_from(state_.bodies, now_.bodies);
            restless_ = body;
            if (distance > lost) break;
            if (distance <= at_rest * square(step.end) && step.end >= 0.01) return std::nullopt;
        }
        return unbalanced();
    }

    double top_between(cluster::Clusters& clusters, double low, double high) {
        for (int i = 0; i < 40 && low < high; ++i) {
            const double third = (high - low) / 3;
            kinetic_at(clusters, low + third) < kinetic_at(clusters, high - third) ? low += third : high -= third;
        }
        return (low + high) / 2;
    }

    std::shared_ptr<const Rig> rig_;
    State& state_;
    Snapshot now_;
    double effort_ = 0;
    int restless_ = 0;
};

}  // namespace

std::optional<Failure> balance(const Rig& rig, State& state) {
    const auto still = std::make_shared<const Rig>(rig_of(std::make_shared<const Model>(held_still(rig, state))));
    if (still->moving.empty()) return std::nullopt;
    State rested = state;
    if (!still->knots.empty()) {
        // With a little mass, knots first find their way out of links that are pulled straight.
        auto weighted = std::make_shared<Model>(*still->model);
        for (const int knot : still->knots) weighted->bodies[knot].mass = lightest_mass(*still->model) / 10;
        if (auto failure = Relaxation(std::make_shared<const Rig>(rig_of(weighted)), rested).run()) return failure;
    }
    if (std::optional<Failure> failure = Relaxation(still, rested).run()) return failure;
    for (const int i : still->moving) state.bodies[i].pose = rested.bodies[i].pose;
    state.links = std::move(rested.links);
    for (LinkState& link : state.links) hold_all(link);
    for (std::size_t i = 0; i < state.effectors.size(); ++i) {
        state.effectors[i].zones = std::move(rested.effectors[i].zones);
        state.effectors[i].lost = rested.effectors[i].lost;
    }
    state.ridings = std::move(rested.ridings);
    state.passing = std::move(rested.passing);
    update_switches(rig, state);
    state.ledger = {mechanical_energy(rig, state, frames_of(state.bodies))};
    return std::nullopt;
}

}  // namespace freebody
