#include "physics/rig.hpp"

#include <algorithm>
#include "physics/knots.hpp"
#include "physics/vessel.hpp"

namespace freebody {
namespace {

double bore_of(const Body& body) {
    const auto* cylinder = std::get_if<Cylinder>(&body.shape);
    return cylinder == nullptr ? 0 : body.hollow ? cylinder->radius : cylinder->inner_radius;
}

/// The index of the body's hull, which is added unless a recent body has its like.
int hull_for(const Body& body, std::vector<Hull>& hulls) {
    constexpr int remembered = 16;  // a crowd repeats a few shapes
    const int known = static_cast<int>(hulls.size());
    for (int i = std::max(0, known - remembered); i < known; ++i) {
        if (hulls[i].shape == body.shape && hulls[i].bore == bore_of(body)) return i;
    }
    hulls.emplace_back(hull_of(body.shape)).bore = bore_of(body);
    return known;
}

void add_bodies(const Model& model, Rig& rig) {
    for (int i = 0; i < std::ssize(model.bodies); ++i) {
        const Body& body = model.bodies[i];
        RiggedBody rigged{.hull = hull_for(body, rig.hulls)};
        if (body.wall > 0) {
            rigged.opening = opening_of(body);
            rigged.cavity = static_cast<int>(rig.hulls.size());
            rig.hulls.push_back(hull_of(cavity_of(body)));
            rig.vessels.push_back(i);
        }
        if (is_knot(body)) rig.knots.push_back(i);
        if (body.collides && is_thin(body.shape)) rig.thin.push_back(i);
        if (body.active) {
            rig.moving.push_back(i);
            rigged.inverse_mass = 1 / (is_knot(body) ? knot_mass_share * lightest_mass(model) : body.mass);
            rigged.turns = rigged.grips_rope = body.rotates;
        }
        if (body.drive) {
            rig.driven.push_back(i);
            rig.powered = true;
            if (!body.drive->turn.code.empty()) {
                rigged.angle_axis = body.drive->axis;
                rigged.grips_rope = true;
            }
        }
        if (body.collides && std::holds_alternative<Track>(body.shape)) rig.tracks.push_back(i);
        if (can_move(body)) rig.mobile.push_back(i);
        // Scaled first: the determinant of a planet's or an atom's inertia is out of range.
        const double scale = body.inertia.z.z;
        if (rigged.turns) rigged.inverse_inertia = (1 / scale) * inverse((1 / scale) * body.inertia);
        rig.bodies.push_back(rigged);
    }
}

void add_hinge_axis(const Model& model, const Hinge& hinge, Rig& rig) {
    for (const int body : hinge.bodies) {
        if (body == the_world || rig.bodies[body].angle_axis_is_own || model.bodies[body].drive) continue;
        rig.bodies[body].angle_axis = rotate(inverse(model.bodies[body].pose.rotation), hinge.axis);
        rig.bodies[body].angle_axis_is_own = true;
    }
}

void add_link(const Model& model, int index, Rig& rig) {
    const Link& link = model.links[index];
    const bool always = link.life.from <= 0 && link.life.until == infinity && link.life.until_trigger == no_trigger;
    if (friction_of(link).static_coefficient > 0) rig.rough_links.push_back(index);
    if (const auto* hinge = std::get_if<Hinge>(&link.kind)) {
        add_hinge_axis(model, *hinge, rig);
        rig.powered = rig.powered || hinge->motor.has_value();
        rig.joining_links.emplace(pair_of(hinge->bodies[0], hinge->bodies[1]), index);
    } else if (const auto* weld = std::get_if<Weld>(&link.kind)) {
        rig.joining_links.emplace(pair_of(weld->bodies[0], weld->bodies[1]), index);
        const auto rigid = [&](int body) {
            return body == the_world || !(rig.bodies[body].turns || is_particle(model.bodies[body].shape));
        };
        if (!always || !(rigid(weld->bodies[0]) || rigid(weld->bodies[1]))) return;
        for (const int body : weld->bodies) {
            if (body != the_world) rig.bodies[body].grips_rope = false;
        }
    } else if (const auto* rail = std::get_if<Rail>(&link.kind)) {
        const bool on_carrier = rail->along != the_world;
        if (always && !(on_carrier && rig.bodies[rail->along].grips_rope)) rig.bodies[rail->body].grips_rope = false;
        if (on_carrier) rig.joining_links.emplace(pair_of(rail->body, rail->along), index);
        rig.powered = rig.powered || rail->motion.has_value();
    }
}

void add_to_schedule(const Lifetime& life, Rig& rig) {
    for (const double time : {life.from, life.until}) {
        if (time > 0 && time < infinity) rig.schedule.push_back(time);
    }
}

}  // namespace

Rig rig_of(std::shared_ptr<const Model> model) {
    Rig rig{.model = std::move(model)};
    const Model& m = *rig.model;
    add_bodies(m, rig);
    for (int i = 0; i < std::ssize(m.contacts); ++i) {
        rig.contact_rules[pair_of(m.contacts[i].bodies[0], m.contacts[i].bodies[1])] = i;
    }
    for (int i = 0; i < std::ssize(m.links); ++i) {
        add_link(m, i, rig);
        add_to_schedule(m.links[i].life, rig);
    }
    for (int i = 0; i < std::ssize(m.effectors); ++i) {
        add_to_schedule(m.effectors[i].life, rig);
        if (std::holds_alternative<Thruster>(m.effectors[i].kind)) rig.thrusters.push_back(i);
    }
    std::sort(rig.schedule.begin(), rig.schedule.end());
    return rig;
}

double next_scheduled(const Rig& rig, double time) {
    const auto next = std::upper_bound(rig.schedule.begin(), rig.schedule.end(), time);
    return next == rig.schedule.end() ? infinity : *next;
}

PairMaterial material_of(const Rig& rig, const BodyPair& pair, const TrackPiece* piece) {
    const Body& a = rig.model->bodies[pair[0]];
    const Body& b = rig.model->bodies[pair[1]];
    const auto friction_of = [&](const Body& body) {
        return piece != nullptr && piece->friction && !body.active ? piece->friction : body.friction;
    };
    const std::optional<Friction> first = friction_of(a);
    const std::optional<Friction> second = friction_of(b);
    PairMaterial material{first.value_or(second.value_or(Friction{})),
                          a.restitution.value_or(b.restitution.value_or(0))};
    if (first && second) {
        material.friction = {std::min(first->static_coefficient, second->static_coefficient),
                             std::min(first->kinetic_coefficient, second->kinetic_coefficient)};
    }
    if (a.restitution && b.restitution) material.restitution = std::min(*a.restitution, *b.restitution);
    material.rolling =
        a.rolling && b.rolling ? std::min(*a.rolling, *b.rolling) : a.rolling.value_or(b.rolling.value_or(0));
    const auto found = rig.contact_rules.find(pair);
    if (found == rig.contact_rules.end()) return material;
    const ContactRule& rule = rig.model->contacts[found->second];
    return {rule.friction.value_or(material.friction), rule.restitution.value_or(material.restitution), rule.sticky,
            rule.rolling.value_or(material.rolling)};
}

}  // namespace freebody
