#include "physics/jam/jam.hpp"

#include <algorithm>
#include <set>

#include "math/dense.hpp"
#include "physics/drives.hpp"
#include "physics/find_loads.hpp"
#include "physics/jam/load_path.hpp"
#include "physics/jam/self_stress.hpp"

namespace freebody::jam {
namespace {

/// Bodies that could get out of a driver's way only at this many times its speed are jammed.
constexpr double max_gearing = 1000;

/// Friction can lock what the geometry leaves free, but only where something presses it. The sign of that is a solver
/// that does this many times the work that the bodies' loads and inertia could take.
constexpr double overwork = 100;
constexpr double max_gearing_if_overworked = 30;

/// Of a row's size: a gap this small is closed.
constexpr double touching = 1e-6;

/// A passive body's part in the forces of a jam.
struct Share {
    double force = 0;
    double power = 0;
};

void name_passive_bodies(const std::map<int, Share>& shares, double min_force, double power, Failure& jam) {
    double greatest = 0;
    for (const auto& [body, share] : shares) {
        if (share.power <= 0.02 * power) greatest = std::max(greatest, share.force);
    }
    for (const auto& [body, share] : shares) {
        if (share.power > 0.02 * power) {
            jam.drivers.push_back(body);
        } else if (share.force >= std::max(min_force, 0.2 * greatest)) {
            jam.obstacles.push_back(body);
        }
    }
}

class JamSearch {
public:
    JamSearch(const Rig& rig, const State& state, double horizon)
        : rig_(rig), state_(state), horizon_(horizon), frames_(frames_of(state.bodies)), later_(frames_) {
        find_link_rows(rig, state, frames_, links_);
        double fastest = 0;
        for (const int i : rig.driven) {
            const BodyState then = driven_until(rig.model->bodies[i], state.bodies[i], state, state.time + horizon);
            later_[i].velocity = then.velocity;
            later_[i].spin = then.spin;
            for (const BodyFrame& frame : {frames_[i], later_[i]})
                fastest = std::max(fastest, length(frame.velocity) + length(frame.spin) * hull_at(rig, i).radius);
        }
        for (const Row& row : links_.rows) fastest = std::max(fastest, is_unlimited(row) ? std::abs(row.rate) : 0);
        path_ = find_load_path(rig, state, frames_, links_, 2 * fastest * horizon);
    }

    double effort() const {
        return 0.5 * static_cast<double>(frames_.size()) + 5.0 * path_.pairs_examined + terms_visited_ / 20;
    }

    std::optional<Failure> run(bool with_friction, double gearing) {
        gather_rows(with_friction);
        std::vector<double> carried = carried_speeds(false);
        const std::vector<double> at_end = carried_speeds(true);
        std::vector<double> mean = carried;
        for (std::size_t i = 0; i < mean.size(); ++i) mean[i] = (mean[i] + at_end[i]) / 2;
        if (largest_size(carried) < 1e-3 * largest_size(mean)) carried = mean;  // it starts from rest
        if (!(speed_ > 0)) return std::nullopt;

        // Rows take surfaces to be flat. Curved ones can leave this much more room.
        std::vector<double> room = gaps_;
        for (const Constraint& each : problem_.constraints) {
            if (each.one_way) room[each.row] += square(speed_ * horizon_) / problem_.rows.rows[each.row].size;
        }
        problem_.offsets = carried;
        add_scaled(problem_.offsets, 1 / horizon_, room);
        const double root = std::sqrt(static_cast<double>(path_.bodies.size() + 1));
        problem_.min_violation = speed_ / max_gearing / root;
        problem_.top_speed = gearing * speed_ * root;
        const std::optional<std::vector<double>> forces = find_self_stress(rig_, problem_, terms_visited_);
        if (!forces || dot(*forces, room) >= -horizon_ * dot(*forces, mean)) return std::nullopt;
        if (may_stop_in_time(*forces, -dot(*forces, carried), -dot(*forces, at_end))) return std::nullopt;
        return blame(*forces, carried, state_.time - dot(*forces, gaps_) / dot(*forces, mean));
    }

    /// J that the bodies' loads and inertia could take in some seconds. After `run`.
    double usual_work(double duration) const {
        Loads loads;
        find_loads(rig_, state_, frames_, loads);
        double work = std::abs(loads.power) * duration;
        for (const int i : path_.bodies) {
            const double own = length(frames_[i].velocity) + length(frames_[i].spin) * hull_at(rig_, i).radius;
            work += speed_ * (rig_.model->bodies[i].mass * (speed_ + own) + loads.bodies[i].gross * duration);
        }
        return work;
    }

private:
    /// Whether the drivers come to rest, or to a corner, before they have done more than touch. They close the gaps,
    /// weighted by the forces, at `speed` now and `later_speed` at the horizon.
    bool may_stop_in_time(const std::vector<double>& forces, double speed, double later_speed) const {
        double room = 0;
        for (const Constraint& each : problem_.constraints) {
            const double slack = 4 * touching * problem_.rows.rows[each.row].size;
            room += std::abs(forces[each.row]) * (gaps_[each.row] + slack);
        }
        const double slowing = (speed - later_speed) / horizon_;
        return square(speed) < 2 * slowing * room ||
               std::max(speed, later_speed) * (next_switch(rig_, state_) - state_.time) < room;
    }

    void gather_rows(bool with_friction) {
        problem_ = {};
        gaps_.clear();
        const auto add = [&](const Row& row, std::span<const Term> terms) {
            Row own = row;
            own.term_count = 0;
            add_row(own, problem_.rows);
            for (const Term& term : terms) add_term(term, problem_.rows);
            gaps_.push_back(row.one_way ? std::max(0.0, row.gap - touching * row.size) : 0);
        };
        for (const int row : path_.link_rows) {
            problem_.constraints.push_back({row_count(problem_.rows), links_.rows[row].one_way});
            add(links_.rows[row], terms_of(links_, row));
        }
        for (const PathContact& contact : path_.contacts) {
            const BodyPair& pair = contact.bodies;
            const ContactPoint& at = contact.touch.contact;
            const double size = scale_of(placed(rig_, frames_, pair[0]), placed(rig_, frames_, pair[1])).size;
            const auto add_along = [&](const Vec3& direction, const Row& row) {
                const auto term = [&](int body, const Vec3& along) {
                    return Term{body, along, cross(at.point.value - frames_[body].position, along), at.point.value};
                };
                add(row, std::array{term(pair[0], -direction), term(pair[1], direction)});
            };
            const PairMaterial material = material_of(rig_, pair, piece_of(contact.touch.feature));
            const double friction = with_friction ? material.friction.static_coefficient : 0;
            problem_.constraints.push_back({row_count(problem_.rows), true, friction});
            add_along(at.normal.value, {.gap = at.gap, .size = size, .one_way = true});
            if (friction == 0) continue;
            const Vec3 tangent = perpendicular(at.normal.value);
            for (const Vec3& direction : {tangent, cross(at.normal.value, tangent)}) add_along(direction, {});
        }
    }

    /// m/s at which the drivers open each row, now or at the horizon. Also raises `speed_` to cover theirs.
    std::vector<double> carried_speeds(bool at_horizon) {
        double longest = 0;
        for (const int i : path_.bodies) longest = std::max(longest, hull_at(rig_, i).size);
        std::vector<double> speeds;
        for (int index = 0; index < row_count(problem_.rows); ++index) {
            const Row& row = problem_.rows.rows[index];
            double speed = row.rate + (row.motor && at_horizon ? horizon_ * row.bias : 0);
            if (row.motor) speed_ = std::max(speed_, std::abs(speed) * std::max(1.0, longest / row.size));
            for (const Term& term : terms_of(problem_.rows, index)) {
                if (!rig_.model->bodies[term.body].drive) continue;
                const BodyFrame& frame = (at_horizon ? later_ : frames_)[term.body];
                speed += dot(term.linear, frame.velocity) + dot(term.angular, frame.spin);
                speed_ = std::max({speed_, std::abs(speed), length(velocity_at(frame, term.point))});
            }
            speeds.push_back(speed);
        }
        return speeds;
    }

    /// Names all that bears a fair share of the forces. A driven body is a driver if it works against them.
    Failure blame(const std::vector<double>& forces, const std::vector<double>& carried, double time) const {
        const double min = 0.02 * largest_size(forces);
        const double power = -dot(forces, carried);
        std::set<int> caught;
        std::set<int> links;
        std::set<int> motors;
        std::map<int, Share> passive;
        for (int row = 0; row < row_count(problem_.rows); ++row) {
            const bool counts = std::abs(forces[row]) >= min;
            if (row < std::ssize(path_.link_rows)) {
                const bool drives = problem_.rows.rows[row].motor && -forces[row] * carried[row] > 0.02 * power;
                if (drives || counts)
                    (drives ? motors : links).insert(link_of_row(links_, state_, path_.link_rows[row]));
            }
            for (const Term& term : terms_of(problem_.rows, row)) {
                if (rig_.model->bodies[term.body].active) {
                    if (counts) caught.insert(term.body);
                    continue;
                }
                Share& share = passive[term.body];
                share.force += std::abs(forces[row]);
                for (const BodyFrame& frame : {frames_[term.body], later_[term.body]})
                    share.power -= forces[row] * (dot(term.linear, frame.velocity) + dot(term.angular, frame.spin)) / 2;
            }
        }
        std::erase_if(links, [&](int link) { return link < 0 || motors.contains(link); });
        Failure failure{Trouble::jammed, time, {caught.begin(), caught.end()}, {links.begin(), links.end()}};
        failure.motors.assign(motors.begin(), motors.end());
        name_passive_bodies(passive, min, power, failure);
        return failure;
    }

    const Rig& rig_;
    const State& state_;
    double horizon_;
    std::vector<BodyFrame> frames_;
    std::vector<BodyFrame> later_;  ///< the same, but with the driven bodies' velocities at the horizon
    LinkRows links_;
    LoadPath path_;
    Feasibility problem_;
    std::vector<double> gaps_;  ///< m, for each of the problem's rows
    double speed_ = 0;          ///< m/s: the drivers' greatest, where they act
    double terms_visited_ = 0;
};

}  // namespace

std::optional<Failure> find_jam(const Rig& rig, State state, const JamQuery& query, double& effort) {
    update_switches(rig, state);
    const double horizon = std::min(query.horizon, next_switch(rig, state) - state.time);
    update_all_docks(rig, frames_of(state.bodies), horizon, state);
    for (LinkState& link : state.links) hold_all(link);
    JamSearch search(rig, state, horizon);
    std::optional<Failure> jam = search.run(false, max_gearing);
    if (!jam && query.work > 0 && query.work > overwork * search.usual_work(query.duration))
        jam = search.run(true, max_gearing_if_overworked);
    effort += search.effort();
    return jam;
}

}  // namespace freebody::jam
