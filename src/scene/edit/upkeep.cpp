#include "scene/edit/upkeep.hpp"

#include <cmath>

#include "scene/edit/entities.hpp"
#include "scene/edit/pulleys.hpp"
#include "scene/edit/transform.hpp"

namespace freebody {
namespace {

void keep_ropes_in_line(Scene& scene, const Setup& setup) {
    // Wheels go first, since what hangs from them follows.
    for (const bool along_face : {true, false}) {
        for (int link = 0; link < count_of(setup, EntityType::link); ++link) {
            for (const int end : {0, 1}) {
                const std::optional<RopeLeg> was = leg_of(setup, link, end);
                if (!was || was->face.has_value() != along_face || !is_lined_up(*was)) continue;
                const Setup now = compile(scene);
                const std::optional<RopeLeg> leg = leg_of(now, link, end);
                if (leg && leg->face == was->face && !is_lined_up(*leg)) line_up(scene, now, link, end);
            }
        }
    }
}

void keep_tanks_standing(Scene& scene, const Setup& setup) {
    for (int i = 0; i < count_of(setup, EntityType::effector); ++i) {
        const auto* was = std::get_if<Tank>(&setup.model->effectors[i].kind);
        if (was == nullptr || is_placed_by_formula(scene, setup, {EntityType::effector, i})) continue;
        const Setup now = compile(scene);
        const double growth = std::get<Tank>(now.model->effectors[i].kind).size.y - was->size.y;
        move_entities(scene, now, {{EntityType::effector, i}}, {{0, growth / 2, 0}});
    }
}

}  // namespace

void keep_through_sizing(Scene& scene, const Setup& setup) {
    if (setup.assignment) return;
    keep_ropes_in_line(scene, setup);
    keep_tanks_standing(scene, setup);
}

void keep_seat(Scene& scene, const Scene& before, const Setup& setup, const EntityId& body) {
    const Placement& was = placement_of(setup, body);
    if (!was.seat || setup.assignment) return;
    const Setup now = compile(scene);
    if (is_placed_by_formula(scene, now, body)) return;
    const Vec3 shift = placement_of(now, body).pose.position - was.pose.position;
    const double rise = dot(shift, rotate(was.base.rotation, {0, 1, 0}));
    const bool on_track = std::holds_alternative<Track>(setup.model->bodies[*was.seat].shape);
    if (on_track || shift == Vec3{} || std::abs(rise) > 1e-9 * length(shift)) return;
    scene = before;
    move_entities(scene, setup, {body}, {shift});
}

}  // namespace freebody
