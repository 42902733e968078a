#include "lab/recording.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/free_body.hpp"
#include "math/overloaded.hpp"

namespace freebody {
namespace {

constexpr int even_samples = 480;
constexpr double step_samples = 4000;     ///< shared out over the duration, for bounces and tight turns
constexpr std::size_t max_followed = 24;  ///< bodies in one trail or strobe
constexpr std::size_t max_flashes = 400;
constexpr std::size_t max_weighed = 200;  ///< bodies in a scene whose forces are surveyed

std::vector<int> followed(const Model& model, std::vector<int> bodies) {
    const bool all = bodies.empty();
    for (int i = 0; all && i < std::ssize(model.bodies); ++i) {
        if (model.bodies[i].active) bodies.push_back(i);
    }
    bodies.resize(std::min(bodies.size(), max_followed));
    return bodies;
}

/// 1, 2 or 5 times a power of ten, which makes between 10 and 25 flashes.
double round_interval(double duration) {
    double power = 1;
    while (25 * power < duration) power *= 10;
    while (power > 1e-12 && 2.5 * power >= duration) power /= 10;
    for (const double share : {0.2, 0.5}) {
        if (25 * share * power >= duration) return share * power;
    }
    return power;
}

}  // namespace

bool needs_totals(const InstrumentSettings& instruments) { return find_instrument<Bars>(instruments) != nullptr; }

Recorder::Recorder(const Model& model, InstrumentSettings instruments, double duration)
    : instruments_(std::move(instruments)),
      duration_(duration),
      work_(instruments_.all.size()),
      spare_(step_samples / 4) {
    recording_.records.resize(work_.size());
    recording_.usual_forces.resize(model.bodies.size());
    recording_.max_forces.resize(model.bodies.size());
    for (std::size_t i = 0; i < work_.size(); ++i) {
        Record& record = recording_.records[i];
        std::visit(Overloaded{[&](const Trail& trail) { record.bodies = followed(model, trail.bodies); },
                              [&](const Strobe& strobe) {
                                  record.bodies = followed(model, strobe.bodies);
                                  record.interval = strobe.interval.value_or(round_interval(duration));
                              },
                              [&](const SweptArea& swept) {
                                  record.interval =
                                      swept.interval.value_or(2 * round_interval(duration)) / exposures_a_sector;
                              },
                              [&](const Photogate& gate) { work_[i].gate.emplace(gate); }, [](const auto&) {}},
                   instruments_.all[i]);
    }
    if (find_instrument<ForceDiagram>(instruments_) != nullptr && model.bodies.size() <= max_weighed) {
        largest_forces_.resize(model.bodies.size());
        detail_ = Detail::forces;
    }
    if (needs_totals(instruments_)) detail_ = Detail::totals;
}

bool Recorder::watch(const Simulation& simulation) {
    const Step& step = simulation.step();
    const double end = std::min(step.end, duration_);
    spare_ += duration_ > 0 ? step_samples * (end - step.begin) / duration_ : 0;
    const auto at_step_end = [&](double time, double reserve) {
        if (spare_ < reserve) return;
        --spare_;
        take_in(simulation, time, false);
    };
    if (step.begin == 0) simulation.sample(0, detail_, recording_.start);
    if (step.after_event) at_step_end(step.begin, 1);
    for (; next_even_ <= even_samples; ++next_even_) {
        const double time = duration_ * (static_cast<double>(next_even_) / even_samples);
        if (time >= step.end) break;
        take_in(simulation, time, true);
    }
    // Corners come first: the end of a smooth step is kept only while there are samples to spare.
    if (step.end <= duration_) at_step_end(step.end, step_samples / 8);

    for (std::size_t i = 0; i < work_.size(); ++i) {
        if (work_[i].gate) work_[i].gate->watch(simulation, duration_);
        Record& record = recording_.records[i];
        const auto* swept = std::get_if<SweptArea>(&instruments_.all[i]);
        const std::size_t max = swept != nullptr ? max_flashes * exposures_a_sector : max_flashes;
        while (record.interval > 0 && record.exposures.size() < max) {
            const double time = record.interval * static_cast<double>(record.exposures.size());
            if (time >= step.end || time > duration_ * (1 + 1e-12)) break;
            simulation.sample(time, Detail::motion, now_);
            swept != nullptr ? sweep(*swept, i) : expose(simulation.model(), i);
        }
    }
    return step.end <= duration_;
}

void Recorder::take_in(const Simulation& simulation, double time, bool even) {
    const Model& model = simulation.model();
    simulation.sample(time, even || detail_ == Detail::totals ? detail_ : Detail::motion, now_);
    if (even) note_forces(model);
    for (std::size_t i = 0; i < work_.size(); ++i) {
        const Instrument& instrument = instruments_.all[i];
        if (std::holds_alternative<Trail>(instrument) || std::holds_alternative<CentreOfMass>(instrument))
            expose(model, i);
        if (const auto* bars = std::get_if<Bars>(&instrument)) {
            const MassCentre centre = centre_of(model, now_, members_of(model, bars->bodies));
            const Vec3 field = model.world.force_scale * model.world.gravity;
            work_[i].moments.push_back({account_of(*bars, model, recording_.start, now_),
                                        -dot(centre.position, unit(field)),
                                        bars->with_earth ? centre.mass * length(field) : 0});
        }
    }
}

void Recorder::expose(const Model& model, std::size_t instrument) {
    Record& record = recording_.records[instrument];
    Exposure exposure{now_.time};
    for (const int body : record.bodies) exposure.poses.push_back(now_.bodies[body].pose);
    if (const auto* centre = std::get_if<CentreOfMass>(&instruments_.all[instrument]))
        exposure.poses.push_back({centre_of(model, now_, members_of(model, centre->bodies)).position});
    if (const auto* frame = find_instrument<ReferenceFrame>(instruments_)) {
        for (Pose& pose : exposure.poses) pose.position -= now_.bodies[frame->body].pose.position;
    }
    record.exposures.push_back(std::move(exposure));
}

/// By the trapezium rule on ½ |r × v|, which a central force keeps steady however tight the turn.
void Recorder::sweep(const SweptArea& swept, std::size_t instrument) {
    Record& record = recording_.records[instrument];
    const BodyState holder = swept.about.body == the_world ? BodyState{} : now_.bodies[swept.about.body];
    const Vec3 arm = rotate(holder.pose.rotation, swept.about.at);
    const Vec3 radius = now_.bodies[swept.body].pose.position - holder.pose.position - arm;
    const Vec3 velocity = now_.bodies[swept.body].velocity - holder.velocity - cross(holder.spin, arm);
    const double rate = length(cross(radius, velocity)) / 2;
    const double before = std::exchange(work_[instrument].sweep_rate, rate);
    record.areas.push_back(record.areas.empty() ? 0 : record.areas.back() + record.interval * (before + rate) / 2);
    record.exposures.push_back({now_.time, {Pose{radius}}});
}

void Recorder::note_forces(const Model& model) {
    for (int body = 0; body < std::ssize(largest_forces_); ++body) {
        double largest = 0;
        const std::vector<Force> forces = free_body(model, now_, body);
        for (const Force& force : forces) largest = std::max(largest, length(force.force));
        recording_.max_forces[body] = std::max(recording_.max_forces[body], forces.size());
        if (largest > 0) largest_forces_[body].push_back(largest);
    }
}

void Recorder::settle_bars(const Bars& bars, std::vector<Moment> moments, Record& record) {
    double lowest = moments.empty() ? 0 : infinity;
    for (const Moment& moment : moments) lowest = std::min(lowest, moment.height);
    record.zero_level = bars.zero_level.value_or(lowest);
    std::vector<Holding> min;
    std::vector<Holding> max;
    for (Moment& moment : moments) {
        for (Holding& line : moment.lines) {
            const bool counts_height = line.part == Holding::Part::gravitational || line.part == Holding::Part::total ||
                                       line.part == Holding::Part::start;
            if (bars.of == Conserved::energy && !bars.zero_level && counts_height) line.value -= moment.weight * lowest;
            double& low = line_in(min, line).value;
            double& high = line_in(max, line).value;
            low = std::min(low, line.value);
            high = std::max(high, line.value);
        }
    }
    for (std::size_t i = 0; i < max.size(); ++i) {
        record.spans.push_back({max[i], min[i].value, max[i].value});
        record.spans.back().line.value = std::max(max[i].value, -min[i].value);
    }
}

Recording Recorder::so_far() const {
    Recording recording = recording_;
    for (std::size_t i = 0; i < work_.size(); ++i) {
        Record& record = recording.records[i];
        if (work_[i].gate) record.passages = work_[i].gate->passages();
        if (const auto* bars = std::get_if<Bars>(&instruments_.all[i])) settle_bars(*bars, work_[i].moments, record);
    }
    for (std::size_t body = 0; body < largest_forces_.size(); ++body) {
        std::vector<double> sizes = largest_forces_[body];
        std::sort(sizes.begin(), sizes.end());
        if (!sizes.empty()) recording.usual_forces[body] = sizes[sizes.size() * 17 / 20];
    }
    return recording;
}

}  // namespace freebody
