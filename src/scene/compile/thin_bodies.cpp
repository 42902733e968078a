// What can be said of points and sticks only once their links are known.

#include <algorithm>
#include <cmath>

#include "physics/part_bodies.hpp"
#include "scene/compile/steps.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// m: how far the scene reaches from the origin.
double extent_of(const Model& model) {
    double extent = 0;
    for (const Body& body : model.bodies)
        extent = std::max(extent,
                          length(body.pose.position) + (is_particle(body.shape) ? 0 : longest_dimension(body.shape)));
    for (const Link& link : model.links) {
        std::visit(
            [&](const auto& kind) {
                if constexpr (requires { kind.ends; })
                    extent = std::max({extent, length(kind.ends[0].at), length(kind.ends[1].at)});
            },
            link.kind);
    }
    return extent;
}

void check_link(const Compilation& work, const Fields& fields, const Link& link) {
    int points = 0;
    each_body_of(link, [&](int index) {
        if (index == the_world || !is_particle(work.model.bodies[index].shape)) return;
        const std::string name = in_quotes(work.words.names.bodies[index]);
        const auto* spring = std::get_if<Spring>(&link.kind);
        if (std::holds_alternative<Hinge>(link.kind))
            fields.refuse("bodies", name + " is a point, and does not turn; pin it with a weld, or swing it on a rod");
        if (std::holds_alternative<Weld>(link.kind) && ++points == 2)
            fields.refuse("bodies", "two points have no angle to hold; join them with a rod");
        if (spring != nullptr && spring->damping > 0 && is_knot(work.model.bodies[index]))
            fields.refuse("damping", "the knot " + name +
                                         " has no mass, so its springs can have no damping; give it a small mass");
    });
}

/// A stick has no inertia about its own length. Only a joint with something solid can show that, and for any other
/// stick so little would only magnify rounding.
void finish_sticks(Model& model) {
    std::vector<bool> jointed(model.bodies.size());
    const auto join = [&](const std::array<int, 2>& pair) {
        if (pair[1] != the_world &&
            (is_particle(model.bodies[pair[0]].shape) || is_particle(model.bodies[pair[1]].shape)))
            return;
        for (const int body : pair) {
            if (body != the_world) jointed[body] = true;
        }
    };
    for (const Link& link : model.links) {
        if (const auto* hinge = std::get_if<Hinge>(&link.kind)) join(hinge->bodies);
        if (const auto* weld = std::get_if<Weld>(&link.kind)) join(weld->bodies);
        if (const auto* rail = std::get_if<Rail>(&link.kind)) join({rail->body, rail->along});
    }
    for (const ContactRule& rule : model.contacts) {
        if (rule.sticky) join(rule.bodies);
    }
    for (std::size_t i = 0; i < jointed.size(); ++i) {
        Body& body = model.bodies[i];
        if (!std::holds_alternative<Stick>(body.shape)) continue;
        if (jointed[i] || !body.active) body.inertia.x.x *= 1e-8;
        if (!jointed[i]) body.spin = across(body.spin, rotate(body.pose.rotation, {1, 0, 0}));
    }
}

bool are_linked(const Model& model, int first, int second) {
    return std::any_of(model.links.begin(), model.links.end(), [&](const Link& link) {
        int ends = 0;
        each_body_of(link, [&](int body) { ends |= (body == first ? 1 : 0) | (body == second ? 2 : 0); });
        return ends == 3;
    });
}

/// A point that is placed right on a stick is on neither side of it. A fixed one is meant as a support, and a free one
/// as a load.
void give_points_sides(Model& model, int index) {
    const Body& stick = model.bodies[index];
    const Vec3 along = rotate(stick.pose.rotation, {1, 0, 0});
    const Vec3 up = across(-unit(model.world.gravity), along);
    const double size = longest_dimension(stick.shape);
    const double hair = thin_gap * size;
    if (length(up) < 1e-3) return;
    for (int i = 0; i < std::ssize(model.bodies); ++i) {
        Body& point = model.bodies[i];
        if (!is_particle(point.shape) || !point.collides || !(point.active || stick.active)) continue;
        const Vec3 offset = point.pose.position - stick.pose.position;
        const Vec3 aside = across(offset, along);
        if (length(aside) > hair / 2 || std::abs(dot(offset, along)) > size / 2 + hair || are_linked(model, i, index))
            continue;
        point.pose.position += (point.active ? hair : -hair) * unit(up) - aside;
    }
}

}  // namespace

void finish_thin_bodies(Compilation& work, const Sections& sections) {
    std::vector<Body>& bodies = work.model.bodies;
    if (work.faults > 0 ||
        std::none_of(bodies.begin(), bodies.end(), [](const Body& body) { return is_thin(body.shape); }))
        return;
    finish_sticks(work.model);
    std::vector<bool> linked(bodies.size());
    for (std::size_t i = 0; i < work.model.links.size(); ++i) {
        check_link(work, sections.links[i], work.model.links[i]);
        each_body_of(work.model.links[i], [&](int body) {
            if (body != the_world) linked[body] = true;
        });
    }
    const double extent = extent_of(work.model);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (bodies[i].collides && std::holds_alternative<Stick>(bodies[i].shape))
            give_points_sides(work.model, static_cast<int>(i));
        auto* particle = std::get_if<PointMass>(&bodies[i].shape);
        // Only a scene as small as an atom's needs another scale, so no ordinary edit changes a particle's digits.
        if (particle != nullptr && extent > 0 && extent < particle->scale / 10) particle->scale = extent;
        if (is_knot(bodies[i]) && !linked[i])
            sections.bodies[i].warn("mass", "with 0 it is a knot, and stays where it is until links are tied to it");
    }
}

}  // namespace freebody
