#include "studio/game/game.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/scramble.hpp"
#include "puzzle/proof.hpp"
#include "puzzle/search.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/references.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "studio/document.hpp"
#include "studio/game/sounds.hpp"
#include "studio/game/verdict.hpp"
#include "studio/panel.hpp"
#include "studio/playing/playback.hpp"
#include "studio/request.hpp"
#include "studio/studio.hpp"
#include "studio/task.hpp"
#include "studio/view/overview.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {
namespace {

using Phase = Sitting::Phase;

constexpr const char* task_name = "level";
constexpr std::size_t most_ghosts = 3;

const Setup& level_of(const Studio& studio) { return *studio.own_document().setup(); }

/// The level on the sitting's numbers.
Scene scene_of(const Studio& studio) {
    const Sitting& sitting = studio.game().sitting;
    return with_settings(with_settings(studio.own_document().scene(), level_of(studio), sitting.givens),
                         level_of(studio), sitting.controls);
}

void show(Studio& studio, double duration) {
    Scene scene = scene_of(studio);
    make_at(scene.root, {"world", "duration"}) = {duration};
    erase_at(scene.root, {"view", "frames"});
    for (const char* key : {"graphs", "instruments"}) {
        const Value* chosen = studio.scene().root.find(key);
        chosen != nullptr ? void(scene.root.set(key, *chosen)) : scene.root.erase(key);
    }
    studio.playback().reset();
    studio.show_instead(std::move(scene));
    studio.playback().forget_furthest();
}

void sound(Studio& studio, Sound which) {
    if (!studio.game().muted) studio.request({PlaySound{samples_of(which)}});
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

/// Drops what follows once the ball has stopped, or has left the stage, for the last time.
void trim_to_stage(Shot& shot, const Extent& stage) {
    const Extent near = stage.grown(0.15 * stage.size());
    double end = shot.nearest.time;
    for (const BallState& point : shot.path) {
        if (near.nearest(point.place) == point.place && length(point.velocity) > 1e-3 * stage.size())
            end = std::max(end, point.time);
    }
    const auto last = std::find_if(shot.path.begin(), shot.path.end(),
                                   [&](const BallState& point) { return point.time > end + 0.1; });
    if (last != shot.path.end()) shot.path.erase(last + 1, shot.path.end());
}

class JudgeShot final : public Task {
public:
    explicit JudgeShot(const Studio& studio) : judging_(compile(scene_of(studio)), Judged::replay, studio.solver()) {}

    bool advance(const HasTime& has_time) override {
        while (judging_.step()) {
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Studio& studio, bool done) override {
        if (!done) return;
        Sitting& sitting = studio.game().sitting;
        Shot shot = judging_.shot();
        if (!shot.won_at) trim_to_stage(shot, studio.overview().extent);
        const double end = shot.path.empty() ? 0 : shot.path.back().time;
        sitting.attempt = {sitting.controls, std::move(shot)};
        sitting.phase = Phase::flying;
        sitting.impacts_heard = 0;
        ++sitting.shots;
        show(studio, end);
        studio.playback().play();
        keep_up(studio);
    }

private:
    Judging judging_;
};

/// Numbers on which the level's own solution is no use; and, for a prediction, the shot to make it of.
class DrawNumbers final : public Task {
public:
    DrawNumbers(const Studio& studio, std::uint64_t seed)
        : scene_(studio.own_document().scene()),
          setup_(studio.own_document().setup()),
          seed_(seed),
          with_shot_(studio.game().sitting.goal == Star::predicted) {}

    bool advance(const HasTime& has_time) override {
        while (step()) {
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Studio& studio, bool done) override {
        if (!done) return;
        Sitting& sitting = studio.game().sitting;
        if (!shot_) {
            choose_goal(studio, Star::reached);
            throw BadInput("no winning shot was found on fresh numbers, so this level has only its first star");
        }
        sitting.givens = givens_;
        sitting.controls = with_shot_ ? *shot_ : controls_of(*setup_);
        sitting.phase = Phase::aiming;
        show(studio, 0);
    }

private:
    bool is_last_draw() const {
        constexpr int most_draws = 8;
        return givens_.empty() || draws_ == most_draws;
    }

    void draw() {
        givens_ = fresh_givens(*setup_, scrambled(seed_ + draws_++));
        const Scene fresh = with_settings(scene_, *setup_, givens_);
        const Setup drawn = compile(fresh);
        search_.emplace(fresh, drawn);
        spoilers_.clear();
        if (!is_last_draw()) spoilers_ = {{fresh, drawn, drawn.puzzle->solution}, {fresh, drawn, {}}};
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
void record_solution(Studio& studio) {
    Document& own = studio.own_document();
    if (!level_of(studio).puzzle->solution.empty() && !fault_in_solution(own.scene(), level_of(studio))) return;
    Scene scene = own.scene();
    for (const Puzzle::Setting& setting : studio.game().sitting.controls)
        make_at(scene.root, {"puzzle", "solution", setting.parameter}) = {setting.value};
    write_out_units(scene);
    if (own.change(std::move(scene), "Record the solution"))
        studio.say("That shot is now the level's solution. Save the level to share it.");
}

void conclude(Studio& studio) {
    Game& game = studio.game();
    Sitting& sitting = game.sitting;
    const Verdict verdict = verdict_on(sitting, studio.setup());
    sitting.phase = Phase::over;
    sitting.verdict = verdict.words;
    sitting.succeeded = verdict.succeeded;
    sound(studio, verdict.succeeded ? Sound::win : Sound::miss);
    if (!verdict.succeeded) return;
    sitting.has_won = true;
    sitting.cheering = cheering_time;
    if (sitting.goal == Star::reached) record_solution(studio);
    const Document& own = studio.own_document();
    if (own.modified() || own.source().empty()) return;
    game.progress[own.source()].insert(sitting.goal);
    if (sitting.goal == Star::understood) game.progress[own.source()].insert(Star::reached);
}

bool numbers_are_spent(const Studio& studio) {
    const Sitting& sitting = studio.game().sitting;
    if (sitting.goal == Star::reached || !sitting.attempt) return false;
    return sitting.goal == Star::predicted || sitting.attempt->shot.won_at ||
           sitting.shots >= studio.setup().level->par;
}

void put_shot_away(Studio& studio) {
    Sitting& sitting = studio.game().sitting;
    studio.cancel(task_name);
    if (sitting.phase == Phase::flying) conclude(studio);
    if (sitting.attempt) sitting.ghosts.push_back(*std::exchange(sitting.attempt, std::nullopt));
    if (sitting.ghosts.size() > most_ghosts) sitting.ghosts.pop_front();
    sitting.phase = Phase::aiming;
    sitting.cheering = 0;
}

}  // namespace

bool is_playing_level(const Studio& studio) { return studio.is_showing_another() && studio.setup().puzzle; }

void play_level(Studio& studio) {
    studio.game().sitting = {.launcher = launcher_of(studio.scene(), studio.setup()),
                             .controls = controls_of(studio.setup())};
    studio.select({});
    take_tool(studio, nullptr);
    show(studio, 0);
    const std::optional<LessonStage>& stage = studio.setup().level->stage;
    studio.viewpoint().locked_to_side = !stage || (stage->yaw == 0 && stage->pitch == 0);
    show_stage(studio.setup(), studio.overview());
    reset_view(studio);
    studio.show("level");
}

void tinker(Studio& studio) {
    put_shot_away(studio);
    studio.playback().reset();
    studio.restore();
    studio.viewpoint().locked_to_side = false;
    reset_view(studio);
}

void choose_goal(Studio& studio, Star goal) {
    put_shot_away(studio);
    Game& game = studio.game();
    const Sitting& old = game.sitting;
    game.sitting = {.goal = goal,
                    .launcher = old.launcher,
                    .controls = controls_of(level_of(studio)),
                    .hints = old.hints,
                    .has_won = old.has_won};
    show(studio, 0);
    if (goal == Star::reached) return;
    game.sitting.phase = Phase::drawing;
    game.seed = scrambled(game.seed);
    studio.start(task_name, std::make_shared<DrawNumbers>(studio, game.seed));
}

bool can_aim(const Studio& studio) {
    const Sitting& sitting = studio.game().sitting;
    return is_playing_level(studio) && sitting.goal != Star::predicted && sitting.phase != Phase::drawing &&
           !numbers_are_spent(studio);
}

void set_controls(Studio& studio, const Settings& changed) {
    put_shot_away(studio);
    Settings& controls = studio.game().sitting.controls;
    const Settings before = controls;
    for (const Puzzle::Setting& setting : changed) {
        const Parameter& parameter = parameter_named(studio.setup(), setting.parameter);
        for (Puzzle::Setting& control : controls) {
            if (control.parameter == setting.parameter)
                control.value =
                    std::clamp(tidied(setting.value, 1e-3 * span_of(parameter)), *parameter.min, *parameter.max);
        }
    }
    try {
        show(studio, 0);
    } catch (const BadInput&) {
        controls = before;
        throw;
    }
}

bool can_fire(const Studio& studio) {
    const Sitting& sitting = studio.game().sitting;
    return is_playing_level(studio) && sitting.phase == Phase::aiming &&
           (sitting.goal != Star::predicted || sitting.prediction);
}

void fire(Studio& studio) {
    if (!can_fire(studio)) return;
    studio.start(task_name, std::make_shared<JudgeShot>(studio));
    studio.game().sitting.phase = Phase::judging;
    studio.game().sitting.verdict.clear();
    sound(studio, Sound::launch);
}

void retry(Studio& studio) {
    if (numbers_are_spent(studio)) return choose_goal(studio, studio.game().sitting.goal);
    put_shot_away(studio);
    show(studio, 0);
}

bool advance_game(Studio& studio, double seconds) {
    if (!is_playing_level(studio)) return false;
    Sitting& sitting = studio.game().sitting;
    const Playback& playback = studio.playback();
    const std::int64_t impacts = playback.now().collisions;
    if (std::exchange(sitting.impacts_heard, impacts) < impacts && playback.playing()) sound(studio, Sound::knock);
    sitting.cheering = std::max(0.0, sitting.cheering - seconds);
    if (sitting.phase == Phase::flying && (playback.furthest() >= playback.duration() || playback.failure()))
        studio.attempt([&] { conclude(studio); });
    return sitting.cheering > 0;
}

std::set<Star> stars_won(const Studio& studio) {
    return stars_on(studio.game().progress, studio.own_document().source());
}

std::string quantity_of(const Parameter& parameter, double value) {
    const bool degrees = parameter.unit == "deg" || parameter.unit == "°";
    return format_rounded(value, 4) + (degrees ? "°" : parameter.unit.empty() ? "" : " " + parameter.unit);
}

std::string in_words(const Setup& setup, const Settings& settings) {
    std::string words;
    for (const Puzzle::Setting& setting : settings)
        words += (words.empty() ? "" : ", ") + quantity_of(parameter_named(setup, setting.parameter), setting.value);
    return words;
}

std::string given_text(const Setup& setup, const Level::Given& given) {
    const Parameter& parameter = setup.parameters[given.parameter];
    return parameter.name + " = " + quantity_of(parameter, parameter.value);
}

void update_game(Studio& studio, const SceneChange& change) {
    if (!change.opened) return;
    studio.cancel(task_name);
    const Setup& setup = studio.setup();
    if (!setup.puzzle || setup.assignment) return;
    setup.puzzle->solution.empty() ? studio.show("level") : play_level(studio);
}

}  // namespace freebody
