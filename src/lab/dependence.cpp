#include "lab/dependence.hpp"

#include <algorithm>
#include <cmath>

#include "lab/least_squares.hpp"
#include "lab/run.hpp"
#include "lab/scales.hpp"
#include "math/dense.hpp"
#include "physics/liquids.hpp"
#include "scene/instruments.hpp"
#include "scene/read_out.hpp"

namespace freebody {
namespace {

/// Of a reading's natural size. It is far above the exact solver's error, and below what a student could measure.
constexpr double least_change = 1e-4;
constexpr int instants = 48;

/// In steps of a one-body scene, of which some 10,000 take a second: for the scene as it stands, and with other
/// settings.
constexpr std::int64_t work_as_set = 40'000;
constexpr std::int64_t work_with_sliders = 12'000;

/// The scene with the unknowns at common values; then with each slider at each of its ends.
std::vector<Scene> trial_scenes(Scene scene, const Setup& setup) {
    constexpr std::size_t max_sliders = 6;
    for (const Unknown& each : setup.assignment->unknowns)
        set_parameter(scene, each.name, find_parameter(setup, each.name)->value);
    std::vector<Scene> scenes{scene};
    for (const Parameter& slider : setup.parameters) {
        if (!slider.min || !slider.max || is_hidden(setup, slider.name) || scenes.size() > 2 * max_sliders) continue;
        for (const double end : {*slider.min, *slider.max}) set_parameter(scenes.emplace_back(scene), slider.name, end);
    }
    return scenes;
}

struct SideBySide {
    std::vector<Run> runs;
    double duration = infinity;  ///< s, the shortest of their own: what follows that is no part of the experiment
};

/// With the unknown at each of some values, leaving out those that make no scene.
SideBySide runs_with(Scene scene, const Unknown& unknown, std::initializer_list<double> values) {
    SideBySide all;
    for (const double value : values) {
        set_parameter(scene, unknown.name, value);
        try {
            const Setup setup = compile(scene);
            all.runs.emplace_back(script_of(setup, SolverChoice::automatic));
            all.duration = std::min(all.duration, setup.duration);
        } catch (const BadInput&) {
            continue;
        }
    }
    return all;
}

SideBySide runs_across(const Scene& scene, const Unknown& unknown) {
    return runs_with(scene, unknown, {unknown.min, value_along(unknown, 0.43), unknown.max});
}

/// Not a round time, where rounding could put an impact before the sample in one run and after it in another.
double time_of(int instant, double duration) { return duration * square((instant + 0.618034) / instants); }

class DependenceSearch {
public:
    DependenceSearch(std::vector<Reading> readings, std::vector<Anchor> probes)
        : readings_(std::move(readings)),
          probes_(std::move(probes)),
          differs_(readings_.size() + probes_.size()),
          swings_(readings_.size()) {
        for (const Reading& reading : readings_) detail_ = std::max(detail_, detail_for(reading));
    }

    /// The readings, then the probes.
    const std::vector<bool>& differs() const { return differs_; }
    /// How far each reading got from its first value in any run; 0 if no further than rounding takes it.
    const std::vector<double>& swings() const { return swings_; }
    bool has_found() const { return std::find(differs_.begin(), differs_.end(), true) != differs_.end(); }
    bool is_spent() const { return work_ >= max_work_; }

    /// Until it finds a difference. Gives false if it could not finish even the first scene.
    bool go_through(const std::vector<Scene>& scenes, const Unknown& unknown, bool stop_at_first) {
        compare(runs_across(scenes.front(), unknown), stop_at_first);
        if (is_spent()) return false;
        max_work_ = work_with_sliders;
        for (std::size_t i = 1; i < scenes.size() && !has_found() && !is_spent(); ++i)
            compare(runs_across(scenes[i], unknown), stop_at_first);
        return true;
    }

    /// Adds how each value differs between two runs, for its size, at each instant. Gives false if it could not finish.
    bool add_differences(std::vector<Run> runs, double duration, Numbers& differences) {
        Scales scales;
        for (int i = 0; i < instants; ++i) {
            if (runs.size() != 2 || !reach(runs[0], time_of(i, duration)) || !reach(runs[1], time_of(i, duration)))
                return false;
            scales.update(runs[0].simulation());
            const std::vector<double> a = values_in(runs[0]);
            const std::vector<double> b = values_in(runs[1]);
            for (std::size_t k = 0; k < a.size(); ++k) {
                if (differences.size() == sizes_.size()) sizes_.push_back(size_of(k, a[k], b[k], scales));
                differences.push_back(a[k] == b[k] ? 0 : (b[k] - a[k]) / sizes_[differences.size()]);
            }
        }
        return true;
    }

private:
    double size_of(std::size_t value, double a, double b, const Scales& scales) const {
        const double natural = value < readings_.size() ? scales.of(readings_[value]) : 0;
        return natural > 0 ? natural : std::max(std::abs(a), std::abs(b));
    }

    void compare(SideBySide all, bool stop_at_first) {
        std::vector<Run>& runs = all.runs;
        std::vector<Scales> scales(runs.size());
        std::vector<std::vector<double>> starts;
        for (int i = 0; i < instants && runs.size() > 1 && !(stop_at_first && has_found()); ++i) {
            const double time = time_of(i, all.duration);
            for (std::size_t k = 0; k < runs.size(); ++k) {
                if (!reach(runs[k], time)) return;
                scales[k].update(runs[k].simulation());
            }
            std::vector<std::vector<double>> values;
            values.reserve(runs.size());
            for (Run& run : runs) values.push_back(values_in(run));
            if (i == 0) starts = values;
            for (std::size_t k = 0; k < runs.size(); ++k) {
                note(values[0], values[k], scales[k]);
                note_swings(starts[k], values[k], scales[k]);
            }
        }
    }

    bool reach(Run& run, double time) {
        const std::vector<Body>& bodies = run.model().bodies;
        const std::int64_t moving = std::count_if(bodies.begin(), bodies.end(), can_move);
        if (detail_ == Detail::totals) run.keep_totals();
        while (!run.play_to(time, 1)) {
            work_ += 1 + moving * (moving + 4) / 8;
            if (run.failure() || is_spent()) return false;
        }
        return true;
    }

    std::vector<double> values_in(Run& run) const {
        const Snapshot& now = run.snapshot(detail_);
        std::vector<double> values;
        values.reserve(differs_.size());
        for (const Reading& reading : readings_) values.push_back(read(reading, run.model(), now));
        for (const Anchor& probe : probes_) {
            const Vec3 point = probe.body == the_world ? probe.at : to_world(now.bodies[probe.body].pose, probe.at);
            values.push_back(pressure_at(run.model(), now, point).value_or(0));
        }
        return values;
    }

    void note(const std::vector<double>& a, const std::vector<double>& b, const Scales& scales) {
        for (std::size_t i = 0; i < a.size(); ++i) {
            if (std::abs(a[i] - b[i]) > least_change * size_of(i, a[i], b[i], scales)) differs_[i] = true;
        }
    }

    void note_swings(const std::vector<double>& start, const std::vector<double>& now, const Scales& scales) {
        for (std::size_t i = 0; i < readings_.size(); ++i) {
            const double swing = std::abs(now[i] - start[i]);
            if (swing > least_change * std::max(scales.of(readings_[i]), std::abs(start[i])))
                swings_[i] = std::max(swings_[i], swing);
        }
    }

    std::vector<Reading> readings_;
    std::vector<Anchor> probes_;
    std::vector<bool> differs_;
    std::vector<double> swings_;
    std::vector<double> sizes_;  ///< for each difference, from its first runs, so that all unknowns are weighed alike
    Detail detail_ = Detail::forces;
    std::int64_t work_ = 0;
    std::int64_t max_work_ = work_as_set;
};

std::vector<Anchor> probes_in(const Setup& setup) {
    std::vector<Anchor> probes;
    for (std::size_t i = 0; setup.instruments && i < setup.instruments->all.size(); ++i) {
        if (const auto* probe = std::get_if<PressureProbe>(&setup.instruments->all[i])) probes.push_back(probe->at);
    }
    return probes;
}

/// Whether the others can mimic what one unknown does to the readings, but for a thousandth of it.
bool can_be_mimicked(std::vector<Numbers> effects, std::size_t unknown) {
    const Numbers own = effects[unknown];
    const double whole = dot(own, own);
    effects.erase(effects.begin() + static_cast<std::ptrdiff_t>(unknown));
    std::erase_if(effects, [&](const Numbers& other) { return dot(other, other) <= 1e-8 * whole; });
    const std::optional<LeastSquares> mimicry = least_squares(std::move(effects), own);
    return whole > 0 && mimicry && mimicry->misfit < 1e-6 * whole;
}

}  // namespace

std::vector<std::string> inseparable_unknowns(const Scene& plain, const Setup& setup) {
    const std::vector<Unknown>& unknowns = setup.assignment->unknowns;
    if (unknowns.size() < 2) return {};
    DependenceSearch search(setup.assignment->readings, probes_in(setup));
    std::vector<Numbers> effects(unknowns.size());
    std::vector<std::string> names;
    for (Scene scene : trial_scenes(plain, setup)) {
        // Each at another share of its range, since equal values are often a special case.
        const auto value_of = [&](std::size_t i) {
            return value_along(unknowns[i], 0.2 + 0.6 / (1 + static_cast<double>(i)));
        };
        for (std::size_t i = 0; i < unknowns.size(); ++i) set_parameter(scene, unknowns[i].name, value_of(i));
        const double duration = runs_with(scene, unknowns[0], {value_of(0)}).duration;
        if (duration == infinity) continue;
        for (std::size_t i = 0; i < unknowns.size(); ++i) {
            const double nudge = 1e-4 * (unknowns[i].max - unknowns[i].min);
            SideBySide pair = runs_with(scene, unknowns[i], {value_of(i) - nudge, value_of(i) + nudge});
            if (!search.add_differences(std::move(pair.runs), duration, effects[i])) return {};
        }
        names.clear();
        for (std::size_t i = 0; i < unknowns.size(); ++i) {
            if (unknowns[i].asked && can_be_mimicked(effects, i)) names.push_back(unknowns[i].name);
        }
        if (names.empty()) break;
    }
    return names;
}

bool may_be_found(const Scene& plain, const Setup& setup, const Unknown& unknown) {
    DependenceSearch search(setup.assignment->readings, probes_in(setup));
    return !search.go_through(trial_scenes(plain, setup), unknown, true) || search.has_found();
}

std::vector<bool> which_depend_on(const Scene& plain, const Setup& setup, const Unknown& unknown,
                                  const std::vector<Reading>& readings) {
    DependenceSearch search(readings, {});
    search.go_through(trial_scenes(plain, setup), unknown, false);
    return search.differs();
}

std::optional<Reading> reading_to_graph(const Scene& plain, const Setup& setup, const Unknown& unknown) {
    const std::vector<Reading>& readings = setup.assignment->readings;
    DependenceSearch search(readings, {});
    search.go_through({trial_scenes(plain, setup).front()}, unknown, false);
    const std::vector<double>& swings = search.swings();
    for (const bool must_depend : {true, false}) {
        // The first that serves settles the unit, and the widest swing in that unit wins.
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < readings.size(); ++i) {
            if (swings[i] == 0 || (must_depend && !search.differs()[i])) continue;
            if (!best ||
                (dimension_of(readings[i]) == dimension_of(readings[*best]) && swings[i] > 1.01 * swings[*best]))
                best = i;
        }
        if (best) return readings[*best];
    }
    return std::nullopt;
}

}  // namespace freebody
