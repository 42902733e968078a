#include "game/game.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/replaying.hpp"
#include "game/sounds.hpp"
#include "game/verdict.hpp"
#include "math/scramble.hpp"
#include "puzzle/identity.hpp"
#include "puzzle/proof.hpp"
#include "puzzle/search.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/references.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "viewport/framing.hpp"
#include "viewport/staging.hpp"
#include "workspace/document.hpp"
#include "workspace/note_values.hpp"
#include "workspace/panel.hpp"
#include "workspace/playback.hpp"
#include "workspace/request.hpp"
#include "workspace/task.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Phase = Sitting::Phase;

constexpr const char* task_name = "level";
constexpr std::size_t max_ghosts = 3;

const Setup& level_of(const Workspace& workspace) { return *workspace.own_document().setup(); }

/// The level on the sitting's numbers.
Scene scene_of(const Workspace& workspace) {
    const Sitting& sitting = workspace.part<Sitting>();
    return with_try(with_settings(workspace.own_document().scene(), level_of(workspace), sitting.givens),
                    level_of(workspace), {sitting.controls, sitting.plan});
}

void show_on(Workspace& workspace, double duration) {
    Scene scene = scene_of(workspace);
    make_at(scene.root, {"world", "duration"}) = {duration};
    erase_at(scene.root, {"view", "frames"});
    workspace.show_instead(std::move(scene));
}

/// From the start.
void show(Workspace& workspace, double duration) {
    workspace.playback().reset();
    show_on(workspace, duration);
    workspace.playback().forget_furthest();
}

void sound(Workspace& workspace, Sound which) {
    if (!workspace.session().muted) workspace.request({PlaySound{samples_of(which)}});
}

Launcher launcher_of(const Scene& scene, const Setup& setup) {
    Launcher launcher{setup.puzzle->ball};
    const std::vector<Reference> references = references_in(scene);
    for (const std::string& control : setup.puzzle->controls) {
        for (const Reference& reference : references) {
            const Path& path = reference.path;
            const bool in_velocity =
                path.size() > 3 && path[0] == Path::value_type("bodies") && path[2] == Path::value_type("velocity");
            if (!in_velocity || !names_parameter(scene, reference, control)) continue;
            const std::string& unit = parameter_named(setup, control).unit;
            const bool is_angle = unit == "deg" || unit == "°" || unit == "rad" || path[3] == Path::value_type("angle");
            std::string& role = !is_angle ? launcher.speed : launcher.angle.empty() ? launcher.angle : launcher.heading;
            if (role.empty()) role = control;
            launcher.body = std::get<int>(path[1]);
            break;
        }
    }
    return launcher;
}

Sitting new_sitting(const Workspace& workspace) {
    return {.launcher = launcher_of(workspace.scene(), workspace.setup()),
            .controls = controls_of(workspace.setup()),
            .plan = workspace.setup().level->shared,
            .level = workspace.shared_setup()};
}

/// Drops what follows once the ball has stopped, or has left the stage, for the last time.
void trim_to_stage(Shot& shot, const Extent& stage, bool may_start_again) {
    if (shot.won_at || shot.too_fast) return;
    const Extent near = stage.grown((may_start_again ? 0.5 : 0.15) * stage.size());
    double end = shot.nearest.time;
    for (const RingPass& ring : shot.rings) end = std::max(end, ring.nearest.time);
    for (const BallState& point : shot.path) {
        if (near.nearest(point.place) == point.place &&
            (may_start_again || length(point.velocity) > 1e-3 * stage.size()))
            end = std::max(end, point.time);
    }
    const auto last = std::find_if(shot.path.begin(), shot.path.end(),
                                   [&](const BallState& point) { return point.time > end + 0.1; });
    if (last == shot.path.end()) return;
    shot.path.erase(last + 1, shot.path.end());
    shot.hazard.reset();
    shot.left_stage = true;
}

bool gets_stuck(const Shot& shot, const Setup& setup) {
    return std::any_of(shot.impacts.begin(), shot.impacts.end(), [&](const Impact& impact) {
        return std::any_of(setup.model->contacts.begin(), setup.model->contacts.end(), [&](const auto& pair) {
            return pair.sticky &&
                   std::minmax(pair.bodies[0], pair.bodies[1]) == std::minmax(impact.body, setup.puzzle->ball);
        });
    });
}

/// Gives its end, in s.
double take_shot(Workspace& workspace, Shot shot) {
    Sitting& sitting = workspace.part<Sitting>();
    trim_to_stage(shot, workspace.overview().extent,
                  workspace.setup().level->pilot && !gets_stuck(shot, workspace.setup()));
    const double end = shot.path.empty() ? 0 : shot.path.back().time;
    sitting.attempt = {sitting.controls, std::move(shot)};
    return end;
}

void begin_flight(Workspace& workspace, Shot shot) {
    Sitting& sitting = workspace.part<Sitting>();
    const double end = take_shot(workspace, std::move(shot));
    sitting.phase = Phase::flying;
    sitting.impacts_heard = 0;
    sitting.in_hand.reset();
    ++sitting.shots;
    show(workspace, end);
    workspace.playback().play();
    keep_up(workspace);
}

class JudgeShot final : public Task {
public:
    explicit JudgeShot(const Workspace& workspace)
        : judging_(compile(scene_of(workspace)), Judged::replay, workspace.solver()) {}

    bool advance(const HasTime& has_time) override {
        while (judging_.step()) {
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Workspace& workspace, bool done) override {
        if (done) begin_flight(workspace, judging_.shot());
    }

private:
    Judging judging_;
};

/// Numbers on which the level's own solution is no use; and, for a prediction, the shot to make it of.
class DrawNumbers final : public Task {
public:
    DrawNumbers(const Workspace& workspace, std::uint64_t seed)
        : scene_(workspace.own_document().scene()),
          setup_(workspace.own_document().setup()),
          seed_(seed),
          with_shot_(workspace.part<Sitting>().goal == Star::predicted) {}

    bool advance(const HasTime& has_time) override {
        while (step_or_draw_again()) {
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Workspace& workspace, bool done) override {
        if (!done) return;
        Sitting& sitting = workspace.part<Sitting>();
        if (!shot_) {
            choose_goal(workspace, Star::reached);
            throw BadInput("no winning shot was found on fresh numbers, so this level has only its first star");
        }
        sitting.givens = givens_;
        sitting.controls = with_shot_ ? *shot_ : controls_of(*setup_);
        sitting.phase = Phase::aiming;
        show(workspace, 0);
    }

private:
    bool is_last_draw() const {
        constexpr int max_draws = 8;
        return givens_.empty() || draws_ == max_draws;
    }

    void draw() {
        givens_ = fresh_givens(*setup_, scrambled(seed_ + draws_++));
        const Scene fresh = with_settings(scene_, *setup_, givens_);
        const Setup drawn = compile(fresh);
        search_.emplace(fresh, drawn);
        spoilers_.clear();
        if (!is_last_draw()) spoilers_ = {{fresh, drawn, drawn.puzzle->solution}, {fresh, drawn, {}}};
    }

    /// Some numbers make no scene, or leave an equation with no value.
    bool step_or_draw_again() {
        try {
            return step();
        } catch (const BadInput&) {
            search_.reset();
            return !is_last_draw();
        }
    }

    /// Gives false when there is a shot, or no hope of one.
    bool step() {
        if (!search_) {
            draw();
        } else if (!spoilers_.empty()) {
            if (spoilers_.back().step()) return true;
            if (spoilers_.back().miss() == 0) search_.reset();
            spoilers_.pop_back();
        } else if (!search_->step()) {
            shot_ = search_->found();
            if (shot_ && with_shot_) {
                const Scene fresh = with_settings(scene_, *setup_, givens_);
                shot_ = centred(fresh, compile(fresh), *shot_);
            }
            search_.reset();
            return !shot_ && !is_last_draw();
        }
        return true;
    }

    Scene scene_;
    std::shared_ptr<const Setup> setup_;
    std::uint64_t seed_;
    bool with_shot_;
    int draws_ = 0;
    std::vector<TrialShot> spoilers_;  ///< if either wins, this draw is too easy
    std::optional<ShotSearch> search_;
    Settings givens_;
    std::optional<Settings> shot_;
};

/// A level of the user's own keeps the first shot that wins it.
void record_solution(Workspace& workspace) {
    Document& own = workspace.own_document();
    if (has_solution(level_of(workspace)) && !fault_in_solution(own.scene(), level_of(workspace))) return;
    Scene scene = own.scene();
    if (const Plan& plan = workspace.part<Sitting>().plan; plan != Plan{})
        make_at(scene.root, {"puzzle", "plan"}) = value_of(plan);
    for (const Puzzle::Setting& setting : workspace.part<Sitting>().controls)
        make_at(scene.root, {"puzzle", "solution", setting.parameter}) = {setting.value};
    write_out_units(scene);
    if (own.change(std::move(scene), "Record the solution"))
        workspace.say("That shot is now the level's solution. Save the level to share it.");
}

/// It takes several compilations, and is wanted for every frame.
struct KnownIdentity {
    mutable std::shared_ptr<const Setup> of;
    mutable std::string text;
};

const std::string& identity_of(const Workspace& workspace) {
    const auto& known = workspace.part<KnownIdentity>();
    const Document& own = workspace.own_document();
    if (known.of != own.setup()) known.text = level_identity(own.scene(), *own.setup());
    known.of = own.setup();
    return known.text;
}

void conclude(Workspace& workspace) {
    Sitting& sitting = workspace.part<Sitting>();
    // A key that is still held has burnt only until the end.
    for (Burn& burn : sitting.plan.burns)
        burn.until = std::min(burn.until, std::max(burn.from, workspace.playback().duration()));
    sitting.held.clear();
    const Verdict verdict = verdict_on(sitting, workspace.setup());
    sitting.phase = Phase::over;
    sitting.verdict = verdict.words;
    sitting.succeeded = verdict.succeeded;
    sound(workspace, verdict.succeeded                                                ? Sound::win
                     : sitting.attempt->shot.hazard || sitting.attempt->shot.too_fast ? Sound::crash
                                                                                      : Sound::miss);
    if (!verdict.succeeded) return;
    sitting.has_won = true;
    sitting.cheering = workspace.session().reduced_motion ? 0 : cheering_time;
    if (sitting.goal == Star::reached) record_solution(workspace);
    std::set<Star>& stars = workspace.session().part<Stars>()[identity_of(workspace)];
    stars.insert(verdict.stars.begin(), verdict.stars.end());
}

bool numbers_are_spent(const Workspace& workspace) {
    const Sitting& sitting = workspace.part<Sitting>();
    if (sitting.goal == Star::reached || !sitting.attempt) return false;
    return sitting.goal == Star::predicted || sitting.attempt->shot.won_at ||
           sitting.shots >= workspace.setup().level->par;
}

void put_shot_away(Workspace& workspace) {
    Sitting& sitting = workspace.part<Sitting>();
    workspace.cancel(task_name);
    const bool piloted = sitting.attempt && workspace.setup().level->pilot;
    // What a pilot has yet to fly has not happened.
    if (sitting.phase == Phase::flying && piloted) {
        std::erase_if(sitting.attempt->shot.path,
                      [&](const BallState& point) { return point.time > workspace.playback().furthest(); });
    } else if (sitting.phase == Phase::flying) {
        conclude(workspace);
    }
    if (piloted) sitting.plan = {};
    sitting.held.clear();
    sitting.moment.reset();
    if (sitting.attempt) sitting.ghosts.push_back(*std::exchange(sitting.attempt, std::nullopt));
    if (sitting.ghosts.size() > max_ghosts) sitting.ghosts.pop_front();
    sitting.phase = Phase::aiming;
    sitting.cheering = 0;
}

}  // namespace

void enter_level(Workspace& workspace) {
    Sitting& sitting = workspace.part<Sitting>();
    if (sitting.level != workspace.shared_setup()) sitting = new_sitting(workspace);
    workspace.select({});
    show(workspace, 0);
    const std::optional<LessonStage>& stage = workspace.setup().level->stage;
    workspace.viewpoint().locked_to_side = !stage || (stage->yaw == 0 && stage->pitch == 0);
    show_stage(workspace.setup(), workspace.overview());
    reset_view(workspace);
}

void leave_level(Workspace& workspace) {
    // Fresh numbers must not be tried out in the editor first.
    workspace.part<Sitting>().goal == Star::reached ? put_shot_away(workspace) : choose_goal(workspace, Star::reached);
    workspace.playback().reset();
    workspace.restore();
    workspace.part<Sitting>().level = workspace.shared_setup();
    workspace.viewpoint().locked_to_side = false;
    workspace.viewpoint().pan = {};
    reset_view(workspace);
}

void write_level_notes(const Workspace& workspace, Value& notes) {
    const auto& sitting = workspace.part<Sitting>();
    if (!level_of(workspace).puzzle ||
        (sitting.controls.empty() && kind_of(*level_of(workspace).level) < PlayKind::workshop))
        return;
    Value level;
    if (!sitting.plan.parts.empty()) level.set("plan", value_of(sitting.plan));
    if (sitting.hints > 0) level.set("hints", {static_cast<double>(sitting.hints)});
    // An aim on fresh numbers is of no use on any others.
    if (sitting.goal == Star::reached && sitting.controls != controls_of(level_of(workspace))) {
        for (const Puzzle::Setting& control : sitting.controls)
            make_at(level, {"aim", control.parameter}) = {control.value};
    }
    if (level.object() != nullptr) notes.set("level", std::move(level));
}

void read_level_notes(Workspace& workspace, const Value& notes) {
    const Value* level = notes.find("level");
    if (level == nullptr || !workspace.setup().puzzle) return;
    Sitting& sitting = workspace.part<Sitting>() = new_sitting(workspace);
    sitting.hints = static_cast<int>(noted_number(*level, "hints"));
    if (const Value* plan = level->find("plan")) {
        Scene scene = workspace.scene();
        make_at(scene.root, {"puzzle", "shared"}) = *plan;
        workspace.attempt([&] { sitting.plan = compile(scene).level->shared; });
    }
    for (Puzzle::Setting& control : sitting.controls) {
        const Value* aim = find_at(*level, {"aim", control.parameter});
        if (aim != nullptr && aim->number() != nullptr) control.value = *aim->number();
    }
}

void choose_goal(Workspace& workspace, Star goal) {
    put_shot_away(workspace);
    Sitting& sitting = workspace.part<Sitting>();
    sitting = {.goal = goal,
               .launcher = sitting.launcher,
               .controls = controls_of(level_of(workspace)),
               .plan = sitting.plan,
               .hints = sitting.hints,
               .has_won = sitting.has_won};
    show(workspace, 0);
    if (goal == Star::reached) return;
    sitting.phase = Phase::drawing;
    std::uint64_t& seed = workspace.session().seed;
    seed = scrambled(seed);
    workspace.start(task_name, std::make_shared<DrawNumbers>(workspace, seed));
}

bool can_aim(const Workspace& workspace) {
    const Sitting& sitting = workspace.part<Sitting>();
    return sitting.goal != Star::predicted && sitting.phase != Phase::drawing && !numbers_are_spent(workspace);
}

void set_controls(Workspace& workspace, const Settings& changed) {
    put_shot_away(workspace);
    Settings& controls = workspace.part<Sitting>().controls;
    const Settings before = controls;
    for (const Puzzle::Setting& setting : changed) {
        const Parameter& parameter = parameter_named(workspace.setup(), setting.parameter);
        for (Puzzle::Setting& control : controls) {
            if (control.parameter == setting.parameter)
                control.value =
                    std::clamp(tidied(setting.value, 1e-3 * span_of(parameter)), *parameter.min, *parameter.max);
        }
    }
    try {
        show(workspace, 0);
    } catch (const BadInput&) {
        controls = before;
        throw;
    }
}

void set_plan(Workspace& workspace, Plan plan, std::optional<std::size_t> in_hand) {
    put_shot_away(workspace);
    Sitting& sitting = workspace.part<Sitting>();
    std::swap(sitting.plan, plan);
    try {
        show(workspace, 0);
    } catch (const BadInput&) {
        std::swap(sitting.plan, plan);
        throw;
    }
    sitting.in_hand = in_hand;
    sitting.verdict.clear();
}

void fly_on(Workspace& workspace, Plan plan) {
    Sitting& sitting = workspace.part<Sitting>();
    workspace.cancel(task_name);
    sitting.plan = std::move(plan);
    sitting.verdict.clear();
    Shot shot = judge(compile(scene_of(workspace)), Judged::replay, workspace.solver());
    if (sitting.phase != Phase::flying) return begin_flight(workspace, std::move(shot));
    show_on(workspace, std::max(take_shot(workspace, std::move(shot)), workspace.playback().cursor()));
    workspace.playback().forget_furthest();
}

Scene scene_with_solution(const Workspace& workspace) {
    const auto& sitting = workspace.part<Sitting>();
    Scene scene = with_settings(workspace.own_document().scene(), level_of(workspace), sitting.controls);
    if (sitting.plan != Plan{}) make_at(scene.root, {"puzzle", "shared"}) = value_of(sitting.plan);
    return scene;
}

bool can_fire(const Workspace& workspace) {
    const Sitting& sitting = workspace.part<Sitting>();
    return sitting.phase == Phase::aiming && (sitting.goal != Star::predicted || sitting.prediction);
}

void fire(Workspace& workspace) {
    if (!can_fire(workspace)) return;
    workspace.start(task_name, std::make_shared<JudgeShot>(workspace));
    workspace.part<Sitting>().phase = Phase::judging;
    workspace.part<Sitting>().verdict.clear();
    sound(workspace, Sound::launch);
}

void retry(Workspace& workspace) {
    if (numbers_are_spent(workspace)) return choose_goal(workspace, workspace.part<Sitting>().goal);
    put_shot_away(workspace);
    show(workspace, 0);
}

bool advance_game(Workspace& workspace, double seconds) {
    Sitting& sitting = workspace.part<Sitting>();
    const Playback& playback = workspace.playback();
    const std::int64_t impacts = playback.now().collisions;
    if (std::exchange(sitting.impacts_heard, impacts) < impacts && playback.playing()) sound(workspace, Sound::knock);
    const std::vector<bool> passed = rings_passed(sitting, playback.now().time);
    const auto rings = static_cast<std::size_t>(std::count(passed.begin(), passed.end(), true));
    if (std::exchange(sitting.rings_heard, rings) < rings && playback.playing()) sound(workspace, Sound::chime);
    const std::vector<EffectorReading>& effectors = playback.now().effectors;
    const bool pressed =
        std::any_of(effectors.begin(), effectors.end(), [](const EffectorReading& each) { return each.depth > 0; });
    if (!std::exchange(sitting.pad_heard, pressed) && pressed && playback.playing()) sound(workspace, Sound::boing);
    sitting.cheering = std::max(0.0, sitting.cheering - seconds);
    if (sitting.phase == Phase::flying && (playback.furthest() >= playback.duration() || playback.failure()))
        workspace.attempt([&] { conclude(workspace); });
    return watch_shot(workspace, seconds) || sitting.cheering > 0;
}

std::vector<bool> rings_passed(const Sitting& sitting, double time) {
    std::vector<bool> passed;
    for (std::size_t i = 0; sitting.attempt && i < sitting.attempt->shot.rings.size(); ++i)
        passed.push_back(sitting.attempt->shot.rings[i].passed_at.value_or(infinity) <= time);
    return passed;
}

std::set<Star> stars_won(const Workspace& workspace) {
    const Document& own = workspace.own_document();
    if (!own.setup()->puzzle) return {};
    return stars_for(workspace.session().part<Stars>(), identity_of(workspace),
                     has_unsaved_work(workspace) ? "" : own.source());
}

std::string given_text(const Setup& setup, const Level::Given& given) {
    const Parameter& parameter = setup.parameters[given.parameter];
    return parameter.name + " = " + quantity_of(parameter, parameter.value);
}

}  // namespace freebody
