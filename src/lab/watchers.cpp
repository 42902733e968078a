#include "lab/watchers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/run.hpp"
#include "lab/tracer.hpp"
#include "math/bisection.hpp"
#include "math/overloaded.hpp"
#include "physics/trigger_monitor.hpp"
#include "scene/read_out.hpp"

namespace freebody {
namespace {

Result found(double value) { return std::isfinite(value) ? Result{value} : Result{{}, Lack::no_value}; }
Result lacking(Lack lack) { return {{}, lack}; }

/// What a measure is read from.
struct Source {
    const Simulation& simulation;
    const Scales& scales;
    double duration = 0;

    Probe probe(const Formula& formula) const { return {formula, simulation, scales}; }
    const Step& step() const { return simulation.step(); }
    bool at_last_step() const { return step().end > duration; }
    bool is_exact(int body) const { return simulation.solvers()[body] == Solver::exact; }
    bool is_exact(const Formula& formula) const {
        return step().solver == Solver::exact || reads_exact_bodies(formula, simulation.model(), simulation.solvers());
    }

    /// How far the solver's own error can make a steady value waver.
    double waver(const Formula& formula, const Sample& sample) const {
        return sample.noise * (is_exact(formula) ? 1e3 : 1e7);
    }
};

/// A formula at one time. At a step's end that must wait for the next step, which has the instant's events behind it.
class Catch {
public:
    explicit Catch(Probe probe) : probe_(std::move(probe)) {}

    void aim_at(double time) {
        time_ = time;
        result_.reset();
        result();
    }

    void give(double value) { result_ = found(value); }

    /// To be asked at every step until it answers.
    std::optional<Result> result() {
        if (time_ && !result_ && *time_ < probe_.step().end) result_ = found(probe_.value_at(*time_));
        return result_;
    }

private:
    Probe probe_;
    std::optional<double> time_;
    std::optional<Result> result_;
};

class AtTime final : public Watcher {
public:
    AtTime(const Measure& measure, const Source& source) : catch_(source.probe(measure.formula)) {
        catch_.aim_at(measure.time);
    }

    std::optional<Result> watch() override { return catch_.result(); }

private:
    Catch catch_;
};

class Extreme final : public Watcher {
public:
    Extreme(const Measure& measure, const Source& source)
        : source_(source),
          formula_(measure.formula),
          tracer_(source.probe(measure.formula)),
          sign_(measure.form == MeasureForm::max ? 1 : -1) {}

    std::optional<Result> watch() override {
        std::optional<Sample> first;
        const auto keep_best = [&](const Sample& sample) {
            if (!first && std::isfinite(sample.value)) first = sample;
            if (sample.time == source_.duration && !cut_short_)
                cut_short_ = sign_ * sample.value - best_ > 3 * source_.waver(formula_, sample) && best_ > -infinity;
            if (sign_ * sample.value > best_)
                best_ = first && is_pole(sample, *first) ? infinity : sign_ * sample.value;
            return true;
        };
        if (!tracer_.trace(source_.duration, keep_best)) return lacking(Lack::too_fast);
        if (!source_.at_last_step()) return {};
        Result result = found(sign_ * best_);
        result.cut_short = cut_short_;
        return result;
    }

private:
    /// Beside a division by zero a formula is as large as rounding happens to leave it, and as uncertain.
    bool is_pole(const Sample& sample, const Sample& first) {
        const double size = std::abs(sample.value);
        if (size <= std::abs(first.value) || sample.noise <= 1e-3 * size) return false;
        // A formula of pure rounding is as uncertain everywhere, except at a start where all its terms are zero.
        const Step& step = source_.step();
        const double elsewhere = step.begin + std::min(step.end - step.begin, std::max(1.0, sample.time)) / pi;
        Probe& probe = tracer_.probe();
        return sample.noise > 1e6 * std::max(first.noise, probe.sample(elsewhere, probe.expr()).noise);
    }

    Source source_;
    const Formula& formula_;
    Tracer tracer_;
    double sign_;
    double best_ = -infinity;
    bool cut_short_ = false;
};

/// A maximum counts once the formula has risen to it and fallen from it by more than the solver's error could make it.
class Period final : public Watcher {
public:
    Period(const Measure& measure, const Source& source)
        : source_(source),
          formula_(measure.formula),
          tracer_(source.probe(measure.formula)),
          inverted_(measure.form == MeasureForm::frequency) {}

    std::optional<Result> watch() override {
        const auto visit = [&](const Sample& sample) {
            if (std::isfinite(sample.value)) see(sample);
            return true;
        };
        if (!tracer_.trace(source_.duration, visit)) return lacking(Lack::too_fast);
        if (!source_.at_last_step()) return {};
        const std::optional<double> period =
            maxima_ < 2 ? back_at_start_ : (last_ - first_) / static_cast<double>(maxima_ - 1);
        return period ? found(inverted_ ? 1 / *period : *period) : lacking(Lack::too_few_maxima);
    }

private:
    void see(const Sample& sample) {
        const double waver = std::max(source_.waver(formula_, sample), source_.waver(formula_, extreme_));
        // The last maxima of a motion that dies away are too faint to time, and would spoil the mean of the others.
        const double real = std::clamp(1e-4 * deepest_fall_, 3 * waver, 1e3 * waver);
        const double rise = sample.value - extreme_.value;
        if (!rising_ && maxima_ > 0) deepest_fall_ = std::max(deepest_fall_, top_ - sample.value);
        if (!rising_) {
            if (!start_) start_ = sample;
            rising_ = rise > real;
            if (rising_ && maxima_ > 0) note_return(waver);
            if (rising_ || rise < 0) extreme_ = sample;
        } else if (rise < -real) {
            note_return(waver);
            if (maxima_++ == 0) first_ = extreme_.time;
            last_ = extreme_.time;
            top_ = extreme_.value;
            rising_ = false;
            extreme_ = sample;
        } else if (rise > (sample.turning && !extreme_.turning ? -sample.noise : sample.noise)) {
            // A flat top is timed where it begins, and a round one at its turning point.
            extreme_ = sample;
        }
    }

    /// A motion that starts at an extreme has gone round once when it turns there again.
    void note_return(double waver) {
        if (!back_at_start_ && extreme_.turning &&
            std::abs(extreme_.value - start_.value_or(Sample{0, infinity}).value) <= 3 * waver)
            back_at_start_ = extreme_.time;
    }

    Source source_;
    const Formula& formula_;
    Tracer tracer_;
    bool inverted_;
    std::optional<Sample> start_;
    std::optional<double> back_at_start_;  ///< s
    bool rising_ = false;
    Sample extreme_{0, infinity};  ///< the highest of this rise, or the lowest of this fall
    std::int64_t maxima_ = 0;
    double top_ = 0;  ///< the last maximum
    double deepest_fall_ = 0;
    double first_ = 0;  ///< s
    double last_ = 0;   ///< s
};

/// The formula at the nth time that something happens.
class When : public Watcher {
public:
    When(const Measure& measure, const Source& source)
        : source_(source), catch_(source.probe(measure.formula)), left_(measure.count) {}

    std::optional<Result> watch() final {
        catch_.result();
        if (left_ > 0 && !search()) return lacking(Lack::too_fast);
        if (left_ <= 0) {
            std::optional<Result> result = catch_.result();
            if (result) result->time = time_;
            return result;
        }
        return source_.at_last_step() ? std::optional(lacking(Lack::never_happened)) : std::nullopt;
    }

protected:
    /// Looks through the latest step; false if that could not be done.
    virtual bool search() = 0;

    const Source& source() const { return source_; }
    bool next_is_wanted() const { return left_ == 1; }
    void aim_at(double time) { catch_.aim_at(time_ = time); }
    void give(double value, double time) {
        time_ = time;
        catch_.give(value);
    }

    /// Counts one occasion, and says whether more are needed.
    bool count() { return --left_ > 0; }

private:
    Source source_;
    Catch catch_;
    int left_;
    double time_ = 0;
};

/// A formula before the impacts of t = 0, which no step holds.
double value_as_written(const Formula& formula, const Simulation& simulation) {
    Snapshot now;
    simulation.sample(0, Detail::forces, now);
    Snapshot written = start_of(std::make_shared<const Model>(simulation.model()));
    written.forces = std::move(now.forces);
    written.accelerations = std::move(now.accelerations);
    written.angular_accelerations = std::move(now.angular_accelerations);
    written.signals = std::move(now.signals);
    std::vector<double> slots;
    return read(formula, simulation.model(), written, slots);
}

/// A touch is told with the step that follows it, so the bodies as they arrive are those at the end of the one before.
class WhenTouching final : public When {
public:
    WhenTouching(const Measure& measure, const Touching& wanted, const Source& source)
        : When(measure, source),
          wanted_(wanted),
          on_arrival_(wanted.meets && !measure.after),
          formula_(measure.formula),
          probe_(source.probe(formula_)) {}

private:
    bool search() override {
        const Step& step = source().step();
        for (const Touch& touch : step.touches) {
            if (Touching{touch.first, touch.second, touch.meets} != wanted_ || count()) continue;
            if (on_arrival_) {
                give(arriving_ ? *arriving_ : value_as_written(formula_, source().simulation), step.begin);
            } else {
                aim_at(step.begin);
            }
            return true;
        }
        if (on_arrival_ && !source().at_last_step() && !is_braking()) arriving_ = probe_.value_at(step.end);
        return true;
    }

    /// The stepped solver may spread an impact over the steps before the one that tells of it: as a force, or as one
    /// early blow that leaves the pair just the speed to close its gap.
    bool is_braking() {
        if (source().is_exact(wanted_.first) && source().is_exact(wanted_.second)) return false;
        const Step& step = source().step();
        const bool struck = step.after_event && last_velocity_ && relative_velocity_at(step.begin) != *last_velocity_;
        struck_early_ = struck && !struck_early_;
        last_velocity_ = relative_velocity_at(step.end);
        source().simulation.sample((step.begin + step.end) / 2, Detail::forces, snapshot_);
        return struck_early_ || std::any_of(snapshot_.forces.begin(), snapshot_.forces.end(), [&](const Force& force) {
                   return force.cause == Cause::normal && force.body == wanted_.first &&
                          force.source == wanted_.second && force.force != Vec3{};
               });
    }

    Vec3 relative_velocity_at(double time) {
        source().simulation.sample(time, Detail::motion, snapshot_);
        return snapshot_.bodies[wanted_.second].velocity - snapshot_.bodies[wanted_.first].velocity;
    }

    Touching wanted_;
    bool on_arrival_;
    Formula formula_;
    Probe probe_;
    Snapshot snapshot_;
    std::optional<Vec3> last_velocity_;  ///< of one body against the other, at the end of the last step
    bool struck_early_ = false;
    std::optional<double> arriving_;  ///< the formula at the end of the last step in which they were apart
};

class WhenTrue final : public When {
public:
    WhenTrue(const Measure& measure, const Comparison& comparison, const Source& source)
        : When(measure, source), tracer_(source.probe(comparison.margin)), comparison_(comparison) {
        if (!measure.after && detail_for(measure.formula) == Detail::motion) probe_ = source.probe(measure.formula);
    }

private:
    bool search() override {
        const bool followed = tracer_.trace(source().duration, [&](const Sample& sample) { return see(sample); });
        if (probe_ && !source().at_last_step()) arriving_ = probe_->value_at(source().step().end);
        return followed;
    }

    /// `ball.y <= r` comes true as the ball lands, and so reads it as `touches` does. `ball.vy > 0` comes true only by
    /// the impact. Rounding may put the first at either side of the step's end.
    void catch_at(double time, const Sample& before, const Sample& sample) {
        const Step& step = source().step();
        const bool smooth = std::abs(sample.value - before.value) <= source().waver(comparison_.margin, sample);
        if (probe_ && time == step.end) return give(probe_->value_at(time), time);
        if (arriving_ && time == step.begin && smooth) return give(*arriving_, time);
        aim_at(time);
    }

    bool see(const Sample& sample) {
        const bool joined = !comparison_.parts.empty();
        if (comparison_.either_way && std::isnan(sample.value)) return true;
        int sign = joined ? joined_sign(sample.time) : sign_of(sample, tracer_.probe().expr());
        if (comparison_.either_way && held_ && sign != 0) sense_ = -sign;
        sign *= sense_;
        const bool holds = sign > 0 || (sign == 0 && comparison_.or_equal);
        const bool held = std::exchange(held_, holds);
        const Sample before = std::exchange(before_, sample);
        if (held || !holds) return true;
        if (next_is_wanted() && joined) {
            const auto holds_at = [&](double time) { return joined_sign(time) > 0; };
            catch_at(first_passing(before.time, sample.time, holds_at), before, sample);
        } else if (next_is_wanted()) {
            catch_at(sign == 0 ? sample.time : crossing(before, sample), before, sample);
        }
        if (comparison_.either_way && sign != 0) {
            sense_ = -sense_;
            held_ = false;
        }
        return count();
    }

    int sign_of(const Sample& sample, const Expr& part) {
        return std::isnan(sample.value) ? -1 : tracer_.probe().sign_of(sample, part);
    }

    int joined_sign(double time) {
        std::vector<double> truths;
        for (const Comparison::Part& part : comparison_.parts) {
            const int sign = sign_of(tracer_.probe().sample(time, part.margin), part.margin);
            truths.push_back(sign > 0 || (sign == 0 && part.or_equal) ? 1 : -1);
        }
        return evaluate(comparison_.logic, truths) > 0 ? 1 : -1;
    }

    double crossing(const Sample& before, const Sample& after) {
        if (sense_ * before.value >= 0) return before.time;
        double low = before.time;
        double high = after.time;
        double middle = (low + high) / 2;
        while (low < middle && middle < high) {
            (sense_ * tracer_.probe().value_at(middle) >= 0 ? high : low) = middle;
            middle = (low + high) / 2;
        }
        return high;
    }

    Tracer tracer_;
    const Comparison& comparison_;
    bool held_ = true;  ///< so that a condition that is true from the start has not turned true
    int sense_ = 1;     ///< of an equation: the sign that the margin is to take next
    Sample before_;
    std::optional<Probe> probe_;      ///< of a formula of the motion, which is read as the bodies arrive
    std::optional<double> arriving_;  ///< its value at the end of the last step
};

/// A stop is the bottom of a dip in which the speed comes to zero, as nearly as the solver can tell. The top of a
/// flight is none, so that a bouncing ball stops when it comes to rest. For a body whose centre has never moved, the
/// spin takes the speed's place.
class WhenStopping final : public When {
public:
    WhenStopping(const Measure& measure, const Stopping& stopping, const Source& source)
        : When(measure, source),
          body_(stopping.body),
          speed_(formula_of({Quantity::velocity, stopping.body})),
          spin_(formula_of({Quantity::spin, stopping.body})),
          speed_tracer_(source.probe(speed_)),
          spin_tracer_(source.probe(spin_)) {}

private:
    bool search() override {
        if (!travels_ && !speed_tracer_.trace(source().duration, [&](const Sample& speed) { return stays(speed); }))
            return false;
        Tracer& tracer = travels_ ? speed_tracer_ : spin_tracer_;
        const bool followed = tracer.trace(source().duration, [&](const Sample& sample) { return see(sample); });
        if (lowest_ && source().at_last_step()) settle();
        return followed;
    }

    bool stays(const Sample& speed) {
        if (speed.value <= 10 * source().waver(speed_, speed)) return true;
        travels_ = true;
        fastest_ = 0;
        lowest_.reset();
        return false;
    }

    bool see(const Sample& sample) {
        if (lowest_ && sample.value >= *lowest_ && !settle()) return false;
        const double still = source().waver(speed_, sample) + (source().is_exact(body_) ? 1e-7 : 1e-3) * fastest_;
        if (sample.value > 10 * still) fastest_ = std::max(fastest_, sample.value);
        if (fastest_ > 0 && sample.value <= still && !flying_at(sample.time)) {
            // Within its noise of zero it can get no lower, and what follows may be a long rest.
            lowest_ = sample.value <= sample.noise / 10 ? 0 : sample.value;
            if (next_is_wanted()) aim_at(sample.time);
        }
        return true;
    }

    bool flying_at(double time) {
        source().simulation.sample(time, Detail::forces, snapshot_);
        return in_free_flight(body_, source().simulation.model(), snapshot_);
    }

    bool settle() {
        lowest_.reset();
        fastest_ = 0;
        return count();
    }

    int body_;
    Formula speed_;
    Formula spin_;
    Tracer speed_tracer_;
    Tracer spin_tracer_;
    Snapshot snapshot_;
    bool travels_ = false;
    double fastest_ = 0;            ///< m/s or rad/s, since the last stop; zero until it moves
    std::optional<double> lowest_;  ///< likewise, while it is coming to a stop
};

}  // namespace

std::unique_ptr<Watcher> make_watcher(const Measure& measure, double duration, const Simulation& simulation,
                                      const Scales& scales) {
    using Made = std::unique_ptr<Watcher>;
    const Source source{simulation, scales, duration};
    if (measure.form == MeasureForm::at) return std::make_unique<AtTime>(measure, source);
    if (measure.form == MeasureForm::period || measure.form == MeasureForm::frequency)
        return std::make_unique<Period>(measure, source);
    if (measure.form != MeasureForm::when) return std::make_unique<Extreme>(measure, source);
    return std::visit(
        Overloaded{[&](const Comparison& c) -> Made { return std::make_unique<WhenTrue>(measure, c, source); },
                   [&](const Touching& c) -> Made { return std::make_unique<WhenTouching>(measure, c, source); },
                   [&](const Stopping& c) -> Made { return std::make_unique<WhenStopping>(measure, c, source); }},
        measure.condition);
}

}  // namespace freebody
