#include "instruments/instruments.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "lab/run.hpp"
#include "scene/read_out.hpp"
#include "workspace/playback.hpp"
#include "workspace/task.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* task_name = "instruments";
constexpr std::size_t max_diagrams = 4;

class RecordingTask final : public Task {
public:
    RecordingTask(Script script, const InstrumentSettings& settings, double duration)
        : script_(std::move(script)), recorder_(*script_.model, settings, duration), duration_(duration) {}

    bool advance(const HasTime& has_time) override {
        if (!run_) run_.emplace(script_);
        bool more = true;
        do {
            more = run_->step() && recorder_.watch(run_->simulation());
        } while (more && has_time());
        // A slow run is handed over in parts, so that its trails grow while it plays.
        if (!more || run_->time() >= handed_over_ + duration_ / 50) {
            handed_over_ = run_->time();
            recording_ = std::make_shared<const Recording>(recorder_.so_far());
        }
        return !more;
    }

    void deliver(Workspace& workspace, bool done) override {
        std::shared_ptr<const Recording>& shown = workspace.part<Instruments>().recording;
        if (recording_ && (done || shown == delivered_)) shown = delivered_ = recording_;
    }

private:
    Script script_;
    Recorder recorder_;
    double duration_;
    std::optional<Run> run_;
    double handed_over_ = 0;  ///< s
    std::shared_ptr<const Recording> recording_;
    std::shared_ptr<const Recording> delivered_;
};

/// The settings without what only changes how they are drawn.
InstrumentSettings as_recorded(InstrumentSettings settings) {
    for (Instrument& instrument : settings.all) {
        if (std::holds_alternative<ForceDiagram>(instrument)) instrument = ForceDiagram{};
        if (std::holds_alternative<EnergyDiagram>(instrument)) instrument = EnergyDiagram{};
        if (std::holds_alternative<FieldPicture>(instrument)) instrument = FieldPicture{};
        if (std::holds_alternative<Ruler>(instrument)) instrument = Ruler{};
        if (std::holds_alternative<Protractor>(instrument)) instrument = Protractor{};
        if (std::holds_alternative<PressureProbe>(instrument)) instrument = PressureProbe{};
    }
    return settings;
}

/// Whether one's recording can stand in for the other's until that is made.
bool are_alike(const Setup& a, const Setup& b) {
    const std::vector<Instrument>& first = instruments_of(a).all;
    const std::vector<Instrument>& second = instruments_of(b).all;
    return a.names == b.names &&
           std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [](const Instrument& one, const Instrument& other) { return type_of(one) == type_of(other); });
}

std::optional<Pose> ride_of(const Workspace& workspace) {
    const auto* frame = find_instrument<ReferenceFrame>(instruments_of(workspace.setup()));
    if (frame == nullptr) return std::nullopt;
    return Pose{workspace.playback().now().bodies[frame->body].pose.position -
                workspace.setup().model->bodies[frame->body].pose.position};
}

}  // namespace

void update_instruments(Workspace& workspace, const SceneChange& change) {
    const Setup& setup = workspace.setup();
    workspace.viewpoint().ride = ride_of;
    keep_totals(workspace, needs_totals(instruments_of(setup)));
    if (change.opened) return record_run(workspace);

    const Setup& before = *change.before;
    if (before.names.bodies.size() != setup.names.bodies.size()) workspace.notebook().guesses.clear();
    const bool alike = are_alike(before, setup);
    if (!alike) workspace.part<Instruments>().recording.reset();
    if (!alike || change.model || before.duration != setup.duration || before.view.frames != setup.view.frames ||
        as_recorded(instruments_of(before)) != as_recorded(instruments_of(setup))) {
        record_run(workspace);
    }
}

void record_run(Workspace& workspace) {
    const InstrumentSettings& settings = instruments_of(workspace.setup());
    if (settings.all.empty()) return workspace.cancel(task_name);
    const Playback& playback = workspace.playback();
    workspace.start(task_name, std::make_shared<RecordingTask>(playback.script(), settings, playback.duration()));
}

const InstrumentSettings& instruments_of(const Setup& setup) {
    static const InstrumentSettings none;
    return setup.instruments ? *setup.instruments : none;
}

std::vector<int> bodies_of(const Workspace& workspace, const ForceDiagram& diagram) {
    const std::vector<Body>& all = workspace.setup().model->bodies;
    std::vector<int> bodies = diagram.bodies;
    for (const int body : selected_bodies(workspace)) {
        if (diagram.bodies.empty() && has_dynamics(all[body])) bodies.push_back(body);
    }
    for (int i = 0; bodies.empty() && i < std::ssize(all); ++i) {
        if (all[i].active) bodies.push_back(i);
    }
    for (int i = 0; bodies.empty() && i < std::ssize(all); ++i) {
        if (has_dynamics(all[i])) bodies.push_back(i);
    }
    bodies.resize(std::min(bodies.size(), max_diagrams));
    return bodies;
}

bool has_played(const Workspace& workspace) { return workspace.playback().furthest() > 0; }

void begin_predicting(Workspace& workspace) {
    workspace.playback().reset();
    workspace.playback().forget_furthest();
    keep_up(workspace);
}

std::string_view type_of(const Instrument& instrument) {
    constexpr std::array<std::string_view, 3> bars{"energy", "momentum", "angular_momentum"};
    constexpr std::array<std::string_view, std::variant_size_v<Instrument>> types{
        "forces",    "",         "centre_of_mass", "trail",          "strobe", "ruler",     "protractor",
        "photogate", "pressure", "frame",          "energy_diagram", "field",  "swept_area"};
    const auto* of = std::get_if<Bars>(&instrument);
    return of != nullptr ? bars.at(static_cast<std::size_t>(of->of)) : types.at(instrument.index());
}

std::optional<std::size_t> first_of_type(const Setup& setup, std::string_view type) {
    const std::vector<Instrument>& all = instruments_of(setup).all;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (type_of(all[i]) == type) return i;
    }
    return std::nullopt;
}

}  // namespace freebody
