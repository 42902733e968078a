#include "physics/exact/time_of_impact.hpp"

#include <algorithm>

#include "math/crossing.hpp"
#include "physics/collision/riding.hpp"
#include "physics/exact/contacts.hpp"

namespace freebody::exact {
namespace {

/// The stages sample a step's speeds and accelerations; between them these may be this much greater.
constexpr double speed_margin = 1.25;

/// For one pair in one step.
constexpr int max_looks = 20'000;

/// Halves the step until each piece either holds a touch or is shown to be clear. Along any axis the separation is
/// the least of many smooth gaps, so it cannot sag below its chord by more than their greatest curvature allows.
class TimeOfImpact {
public:
    TimeOfImpact(const Rig& rig, const State& state, const Trajectory& trajectory, const BodyPair& pair)
        : rig_(rig), state_(state), trajectory_(trajectory), pair_(pair), speed_(trajectory.top_relative_speed(pair)) {
        for (const int body : pair) {
            const Hull& hull = hull_at(rig, body);
            if (std::holds_alternative<Sphere>(hull.shape)) continue;
            const double radius = is_endless(hull) ? ground_reach(body) : hull.radius;
            const double tumble = trajectory.top_tumble(body);
            speed_ += radius * tumble;
            if (radius > 0) swing_ += radius * (square(tumble) + trajectory.top_tumble_change(body));
            if (is_endless(hull) && tumble > 0) swing_ += 2 * tumble * trajectory.top_relative_speed(pair);
        }
        const Moment origin = framed(0);
        scale_ = scale_of(placed_at(origin, 0), placed_at(origin, 1));
    }

    /// `parting` is an axis on which they were apart, or zero. It is tried before any search for one, and kept up to
    /// date.
    std::optional<double> run(double until, bool grazing, Vec3& parting) {
        if (stay_apart_on(parting, until)) return std::nullopt;
        const Moment start = at(0);
        const Moment end = at(until);
        parting = end.axis.normal;
        const double distance = start.axis.distance;
        tolerance_ = 2 * scale_.rounding;
        level_ = std::min(0.0, distance) - 3 * tolerance_;
        if (grazing) level_ = 2 * (level_ - scale_.fine);
        // Stopping a hair short also catches a body that slides flush onto another, and never overlaps it.
        if (distance > scale_.fine / 2) level_ = scale_.fine / 4;
        surface_ = grazing ? level_ : std::min(0.0, distance);
        return search(start, end, false);
    }

    double effort() const {
        const bool rimmed = has_rims(hull_at(rig_, pair_[0])) || has_rims(hull_at(rig_, pair_[1]));
        const bool ball = std::any_of(pair_.begin(), pair_.end(), [&](int body) {
            return std::holds_alternative<Sphere>(hull_at(rig_, body).shape);
        });
        const bool drawn = std::any_of(pair_.begin(), pair_.end(), [&](int body) {
            return std::holds_alternative<Outline>(hull_at(rig_, body).shape);
        });
        return 400 + looks_ * (rimmed || (drawn && !ball) ? 10'000.0 : 1000.0);
    }

private:
    struct Moment {
        double time = 0;
        std::array<BodyFrame, 2> frames;
        Separation axis;
    };

    /// m from a ground's centre to the farthest that the other body gets, if it is driven and so may turn.
    double ground_reach(int ground) const {
        if (!rig_.model->bodies[ground].drive) return 0;
        const int other = pair_[0] + pair_[1] - ground;
        return length(trajectory_.frame_at(other, 0).position - trajectory_.frame_at(ground, 0).position) +
               hull_at(rig_, other).radius + trajectory_.top_relative_speed(pair_) * trajectory_.length();
    }

    Placed placed_at(const Moment& moment, int side) const {
        return placed(rig_, state_, pair_, side, moment.frames[side]);
    }

    Moment framed(double time) const {
        return {time, {trajectory_.frame_at(pair_[0], time), trajectory_.frame_at(pair_[1], time)}};
    }

    Moment at(double time) {
        ++looks_;
        Moment moment = framed(time);
        moment.axis = separation(placed_at(moment, 0), placed_at(moment, 1), scale_.size / 20);
        return moment;
    }

    bool stay_apart_on(const Vec3& axis, double until) {
        const Moment start = framed(0);
        // No one axis serves for a track, or for a ground that may turn.
        const auto has_axis = [&](int side) {
            const Placed body = placed_at(start, side);
            return !is_track(body) && !(is_endless(body.hull) && rig_.model->bodies[pair_[side]].drive);
        };
        if (axis == Vec3{} || !has_axis(0) || !has_axis(1)) return false;
        level_ = 2 * scale_.touch;
        return is_clear(start, axis, framed(until), axis);
    }

    /// Along an axis that swings evenly from `first` to `last`.
    bool is_clear(const Moment& from, const Vec3& first, const Moment& to, const Vec3& last) const {
        const double start = separation_along(placed_at(from, 0), placed_at(from, 1), first);
        return stays_clear(start, separation_along(placed_at(to, 0), placed_at(to, 1), last) - start, first, last,
                           to.time - from.time);
    }

    bool stays_clear(double start, double rise, const Vec3& first, const Vec3& last, double time) const {
        const double parting = std::max(trajectory_.top_parting_acceleration(pair_, first),
                                        trajectory_.top_parting_acceleration(pair_, last));
        const double sag =
            speed_margin * std::max(0.0, (parting + swing_) * square(time) / 2 + length(last - first) * speed_ * time);
        const double lowest_at = sag > 0 ? std::clamp((1 - rise / sag) / 2, 0.0, 1.0) : rise > 0 ? 0 : 1;
        return start + rise * lowest_at - sag * lowest_at * (1 - lowest_at) > level_ - 4 * scale_.fine;
    }

    /// No one axis parts a body from a track or an outline, so the distance itself is followed, over short stretches.
    bool is_clear_by_distance(const Moment& from, const Moment& to) const {
        const double time = to.time - from.time;
        const double travel = speed_margin * speed_ * time;
        const double start = from.axis.distance;
        if (start - travel > level_) return true;
        if (travel > safe_travel(placed_at(from, 0), placed_at(from, 1))) return false;
        // A distance that leaps has lost its feature, as when a stick has passed through a rim.
        if (to.axis.distance - start > travel + scale_.touch) return false;
        return stays_clear(start, to.axis.distance - start, from.axis.normal, to.axis.normal, time);
    }

    bool is_clear(const Moment& from, const Moment& to) const {
        if (is_track(placed_at(from, 0)) || is_track(placed_at(from, 1))) return is_clear_by_distance(from, to);
        if (!has_parting_plane(placed_at(from, 0), placed_at(from, 1)) && is_clear_by_distance(from, to)) return true;
        const Vec3& first = from.axis.normal;
        const Vec3& last = to.axis.normal;
        return (dot(first, last) > 0.5 && is_clear(from, first, to, last)) || is_clear(from, last, to, last) ||
               is_clear(from, first, to, first);
    }

    Moment crossing(const Moment& above, const Moment& below, double level, double tolerance) {
        return at(find_crossing([&](double time) { return at(time).axis.distance - level; },
                                {above.time, above.axis.distance - level}, {below.time, below.axis.distance - level},
                                tolerance));
    }

    /// Moves a touch from the level at which it is safe to look for one to the surface itself, where the pair plainly
    /// crosses that. The difference would add up over the ever slower hops of a dying bounce.
    Moment polished(const Moment& from, const Moment& touch) {
        if (level_ <= surface_) {
            const Moment above = at(touch.time - (touch.time - from.time) / 8);
            return above.axis.distance > surface_ && touch.axis.distance < surface_
                       ? crossing(above, touch, surface_, tolerance_ / 16)
                       : touch;
        }
        // It may be closing far more slowly than it slides past.
        for (const double travel : {4.0, 4e2, 4e4, 4e6}) {
            const Moment below = at(std::min(trajectory_.length(), touch.time + travel * scale_.fine / speed_));
            if (below.axis.distance < surface_ - scale_.fine) return crossing(touch, below, surface_, tolerance_ / 16);
        }
        // A driven body may stop at a corner of its formula just as it touches, and then it must not strike.
        const bool at_end = (trajectory_.length() - touch.time) * speed_ < scale_.fine;
        return at_end ? at(trajectory_.length()) : touch;
    }

    /// With `ends_in_touch`, looks only for an earlier touch than the one at `to`.
    std::optional<double> search(const Moment& from, const Moment& to, bool ends_in_touch) {
        if (to.axis.distance < level_ && !ends_in_touch) {
            const Moment touch = crossing(from, to, level_, tolerance_);
            if (const std::optional<double> earlier = search(from, touch, true)) return earlier;
            return polished(from, touch).time;
        }
        if (is_clear(from, to)) return std::nullopt;
        const double halfway = (from.time + to.time) / 2;
        if (halfway <= from.time || halfway >= to.time) return std::nullopt;
        // The step ends where the proof has got to. The effort counts towards giving way to the stepped solver.
        if (looks_ > max_looks && from.time > 0) return from.time;
        const Moment middle = at(halfway);
        const std::optional<double> early = search(from, middle, false);
        return early ? early : search(middle, to, ends_in_touch);
    }

    const Rig& rig_;
    const State& state_;
    const Trajectory& trajectory_;
    BodyPair pair_;
    double speed_;  ///< m/s: the most at which any point of one body passes any of the other
    PairScale scale_;
    double swing_ = 0;      ///< m/s²: the most that turning adds to any point's acceleration
    double level_ = 0;      ///< m: the separation that counts as the touch
    double surface_ = 0;    ///< m: zero, unless the pair began deeper
    double tolerance_ = 0;  ///< m
    int looks_ = 0;
};

}  // namespace

std::optional<double> first_touch(const Rig& rig, Mechanism& mechanism, const Trajectory& trajectory) {
    const Modes& modes = mechanism.modes;
    std::vector<double> travels(mechanism.state.bodies.size());
    for (const int i : rig.mobile) travels[i] = speed_margin * trajectory.top_speed(i) * trajectory.length();
    // A ground that turns can reach anything.
    for (const int i : rig.driven) {
        if (is_endless(hull_at(rig, i)) && trajectory.top_spin(i) > 0) travels[i] = infinity;
    }
    std::optional<double> first;
    each_nearby_pair(rig, mechanism.state, mechanism.now.frames, travels, [&](const BodyPair& pair) {
        const auto same = [&](const auto& watched) { return watched.bodies == pair; };
        if (std::any_of(modes.contacts.begin(), modes.contacts.end(), same)) return;
        if (std::any_of(modes.standoffs.begin(), modes.standoffs.end(), same)) return;
        const bool grazing = std::find(modes.grazing.begin(), modes.grazing.end(), pair) != modes.grazing.end();
        TimeOfImpact search(rig, mechanism.state, trajectory, pair);
        if (const auto touch = search.run(first.value_or(trajectory.length()), grazing, mechanism.parting_axes[pair]))
            first = touch;
        mechanism.now.effort += search.effort();
    });
    return first;
}

}  // namespace freebody::exact
