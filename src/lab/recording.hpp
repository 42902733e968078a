// What the instruments need to know of a whole run: paths, strobe pictures, gate times, and the sizes to scale to.
#pragma once

#include <optional>
#include <vector>

#include "lab/accounts.hpp"
#include "lab/photogate.hpp"
#include "scene/instruments.hpp"

namespace freebody {

/// Where the bodies of a trail, a strobe or a centre of mass were, less where the frame of reference was.
struct Exposure {
    double time = 0;  ///< s
    std::vector<Pose> poses;
};

/// Of a swept area, whose exposures are measured from its centre.
inline constexpr std::size_t exposures_a_sector = 48;

struct Span {
    Holding line;  ///< its value is the greatest size that it reaches
    double min = 0;
    double max = 0;
};

/// One instrument's share; it has what that kind needs.
struct Record {
    std::vector<int> bodies;  ///< that each exposure has a pose of
    std::vector<Exposure> exposures;
    double interval = 0;        ///< s between a strobe's, or a swept area's
    std::vector<double> areas;  ///< m² swept by the time of each exposure
    std::vector<Passage> passages;
    std::vector<Span> spans;  ///< of each line of its bars, in order
    double zero_level = 0;    ///< m: where its bars count no potential energy of weight
};

struct Recording {
    std::vector<Record> records;          ///< one for each instrument
    std::vector<double> usual_forces;     ///< N for each body: what its largest force stays under for most of the run
    std::vector<std::size_t> max_forces;  ///< for each body: how many act on it at once
    Snapshot start;
};

/// Whether an instrument shows what only a simulation that keeps totals knows.
bool needs_totals(const InstrumentSettings& instruments);

/// It is shown a run step by step. Its memory is bounded, however long the run.
class Recorder {
public:
    Recorder(const Model& model, InstrumentSettings instruments, double duration);

    /// Takes in the latest step, and says whether it wants another.
    bool watch(const Simulation& simulation);

    /// Of all that it has been shown.
    Recording so_far() const;

private:
    struct Moment {
        std::vector<Holding> lines;
        double height = 0;  ///< m, of the system's centre of mass
        double weight = 0;  ///< N
    };

    struct Work {
        std::optional<GateWatcher> gate;
        std::vector<Moment> moments;  ///< for bars
        double sweep_rate = 0;        ///< m²/s at a swept area's last exposure
    };

    void take_in(const Simulation& simulation, double time, bool even);
    void expose(const Model& model, std::size_t instrument);
    void sweep(const SweptArea& swept, std::size_t instrument);
    void note_forces(const Model& model);
    static void settle_bars(const Bars& bars, std::vector<Moment> moments, Record& record);

    InstrumentSettings instruments_;
    double duration_;
    Detail detail_ = Detail::motion;
    Recording recording_;
    std::vector<Work> work_;
    std::vector<std::vector<double>> largest_forces_;  ///< N for each body, at even times
    Snapshot now_;
    int next_even_ = 0;
    double spare_ = 0;  ///< samples that may be spent on the ends of steps
};

}  // namespace freebody
