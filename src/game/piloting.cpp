#include "game/piloting.hpp"

#include <algorithm>
#include <cmath>

#include "game/game.hpp"
#include "scene/edit/amend.hpp"
#include "viewport/arrow_keys.hpp"
#include "viewport/pointing.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Phase = Sitting::Phase;

std::size_t index_of(ArrowKey key) { return static_cast<std::size_t>(key); }

bool steers_with(const Workspace& workspace, ArrowKey key) {
    const Level* level = workspace.setup().level.get();
    if (level == nullptr || !level->pilot) return false;
    const Level::Ways ways = level->pilot->ways;
    return ways == Level::Ways::all || (ways == Level::Ways::sideways) == (direction_of(key).x != 0);
}

/// s, to the next hundredth. What is done now cannot change what has been seen.
double next_instant(const Workspace& workspace) { return tidied(std::ceil(100 * workspace.playback().cursor()) / 100); }

/// The keys that are held share the fuel that is left, until the next change.
void follow_held_keys(Workspace& workspace) {
    const Sitting& sitting = workspace.part<Sitting>();
    const double now = next_instant(workspace);
    Plan plan = sitting.plan;
    for (Burn& burn : plan.burns) burn.until = std::min(burn.until, now);
    std::erase_if(plan.burns, [](const Burn& burn) { return burn.until <= burn.from; });
    const double left = workspace.setup().level->pilot->fuel - fuel_used(plan);
    for (const std::size_t key : sitting.held) {
        if (left > 1e-9) plan.burns.push_back({key, now, now + left / static_cast<double>(sitting.held.size())});
    }
    fly_on(workspace, std::move(plan));
}

void kick(Workspace& workspace, ArrowKey key) {
    const Level::Pilot& pilot = *workspace.setup().level->pilot;
    const double now = next_instant(workspace);
    Plan plan = workspace.part<Sitting>().plan;
    std::erase_if(plan.burns, [&](const Burn& burn) { return burn.from > now; });
    if (fuel_used(plan) + pilot.kick > pilot.fuel + 1e-9) return;
    plan.burns.push_back({index_of(key), now, now + pilot.kick});
    fly_on(workspace, std::move(plan));
}

/// The first key starts the flight too.
void press_key(Workspace& workspace, ArrowKey key) {
    Sitting& sitting = workspace.part<Sitting>();
    if (sitting.phase == Phase::over) return;
    as_own_work(workspace, [&] {
        if (workspace.setup().level->pilot->kick > 0) return kick(workspace, key);
        sitting.held.insert(index_of(key));
        follow_held_keys(workspace);
    });
}

void release_key(Workspace& workspace, ArrowKey key) {
    Sitting& sitting = workspace.part<Sitting>();
    if (sitting.held.erase(index_of(key)) > 0 && sitting.phase == Phase::flying)
        as_own_work(workspace, [&] { follow_held_keys(workspace); });
}

bool is_burning(const Workspace& workspace, ArrowKey key) {
    const std::vector<Burn>& burns = workspace.part<Sitting>().plan.burns;
    const double now = workspace.playback().now().time;
    return std::any_of(burns.begin(), burns.end(), [&](const Burn& burn) {
        return burn.key == index_of(key) && burn.from < now && now < burn.until;
    });
}

constexpr Steering by_pilot{steers_with, is_burning, press_key, release_key};

void draw_fuel(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) {
    const Level::Pilot& pilot = *sketch.setup.level->pilot;
    const double scale = sketch.frame.scale;
    const double left = std::max(0.0, 1 - fuel_used(workspace.part<Sitting>().plan, sketch.now.time) / pilot.fuel);
    const Rectangle card{{sketch.area.corner.x + sketch.area.width - 172 * scale, 46 * scale}, 166 * scale, 26 * scale};
    const Rectangle bar{card.corner + scale * Point{48, 7}, 110 * scale, 12 * scale};
    Overlay& overlay = sketch.frame.overlay;
    overlay.emplace_back(rounded_patch(card, 6 * scale, sketch.theme.card));
    overlay.emplace_back(
        Caption{pilot.kick > 0 ? "Kicks" : "Fuel", card.corner + scale * Point{8, 18}, 13 * scale, sketch.theme.ink});
    const int cells = pilot.kick > 0 ? std::clamp(static_cast<int>(pilot.fuel / pilot.kick + 1e-6), 1, 20) : 1;
    for (int i = 0; i < cells; ++i) {
        Rectangle cell{bar.corner + Point{i * bar.width / cells, 0}, bar.width / cells - 2 * scale, bar.height};
        overlay.emplace_back(rounded_patch(cell, 2 * scale, with_opacity(sketch.theme.ink, 0.18F)));
        cell.width *= std::clamp(left * cells - i, 0.0, 1.0);
        if (cell.width > scale)
            overlay.emplace_back(
                rounded_patch(cell, 2 * scale, left > 0.25 ? sketch.theme.good : sketch.theme.caution));
    }
    taken.push_back(card);
}

void draw_flames(Sketch& sketch) {
    const int ball = sketch.setup.puzzle->ball;
    const Vec3& centre = sketch.now.bodies[ball].pose.position;
    const std::optional<Point> at = project(sketch.frame.camera, centre);
    const double radius = std::max(
        6 * sketch.frame.scale, pixels_across(sketch, centre, bounding_radius(sketch.setup.model->bodies[ball].shape)));
    for (const Force& force : sketch.now.forces) {
        if (!at || force.body != ball || force.cause != Cause::effector ||
            !std::holds_alternative<Push>(sketch.setup.model->effectors[force.source].kind))
            continue;
        const Point back = radius * Point{-unit(force.force).x, unit(force.force).y};
        const Point side{-back.y, back.x};
        const double flicker = 1 + 0.15 * std::sin(70 * sketch.now.time);
        for (const auto& [size, color] : {std::pair{1.0, rgb(0xff7a1a)}, {0.6, rgb(0xffe066)}})
            sketch.frame.overlay.emplace_back(
                Patch{{*at + 0.9 * back, *at + 1.5 * back + 0.65 * size * side, *at + (1 + 3 * size * flicker) * back,
                       *at + 1.5 * back - 0.65 * size * side},
                      color});
    }
}

}  // namespace

Actions pilot_actions() {
    return arrow_actions("steer", "Steer", "As a pilot: fire the thruster, with the arrow", "Puzzle/Pilot", by_pilot);
}

void draw_pilot(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) {
    draw_flames(sketch);
    draw_fuel(workspace, sketch, taken);
    draw_arrow_pad(workspace, by_pilot, sketch, taken);
}

}  // namespace freebody
