#include "physics/random_scene.hpp"

#include <algorithm>
#include <cstdlib>

#include "math/overloaded.hpp"
#include "physics/collision/riding.hpp"
#include "physics/part_bodies.hpp"
#include "physics/start.hpp"

namespace freebody {
namespace {

Body fixed(const Shape& shape, const Pose& pose) {
    Body body = body_of(shape, 0, pose);
    body.active = false;
    return body;
}

void give_surface(Dice& dice, Body& body) {
    const double kinetic = dice.chance(0.25) ? 0 : dice.between(0.05, 0.7);
    body.friction = {kinetic * (dice.chance(0.5) ? 1 : dice.between(1, 1.5)), kinetic};
    body.restitution = dice.chance(0.35) ? 0 : dice.chance(0.15) ? 1 : dice.between(0, 0.9);
}

/// Adds a body near `centre`, clear of the others, and flying towards it.
Body& add_clear(Dice& dice, const Vec3& centre, double speed, Model& model) {
    const Quat rotation = dice.rotation();
    const double mass = dice.between(0.2, 3);
    Body body = body_of(dice.shape(), mass, {{}, rotation});
    const auto crowds = [&](const Body& other) {
        return length(other.pose.position - body.pose.position) <
               bounding_radius(other.shape) + bounding_radius(body.shape);
    };
    double spread = 0.4;
    do {
        body.pose.position = centre + dice.vector(spread);
        spread = std::min(1.05 * spread, 1.1);
    } while (std::any_of(model.bodies.begin(), model.bodies.end(), crowds));
    body.velocity = speed * (centre - body.pose.position + dice.vector(0.3));
    body.rotates = dice.chance(0.9);
    body.spin = body.rotates ? dice.vector(4) : Vec3{};
    give_surface(dice, body);
    model.bodies.push_back(body);
    return model.bodies.back();
}

/// `other` may be the world.
void add_link(Dice& dice, int body, int other, Model& model) {
    const Vec3 here = model.bodies[body].pose.position;
    const Vec3 there =
        other == the_world ? here + Vec3{0, 0.8, 0} + dice.vector(0.5) : model.bodies[other].pose.position;
    const std::array ends{Anchor{body, dice.vector(0.05)},
                          Anchor{other, other == the_world ? there : dice.vector(0.05)}};
    Link link;
    switch (dice.below(other == the_world ? 7 : 5)) {
        case 0:
            link.kind =
                Spring{ends, dice.between(5, 200), dice.between(0.3, 1), dice.chance(0.5) ? 0 : dice.between(0, 2)};
            break;
        case 1:
            link.kind = Rod{ends};
            break;
        case 2:
            link.kind = Rope{ends};
            break;
        case 3:
            link.kind = Hinge{{body, other}, (here + there) / 2, unit(dice.vector(1))};
            break;
        case 4:
            link.kind = Weld{{body, other}};
            break;
        case 5:
            link.kind = Rail{body, unit(dice.vector(1))};
            break;
        default:
            link.kind = Rope{{ends[0], Anchor{body, dice.vector(0.1)}}, std::nullopt, {{ends[1]}}};
    }
    if (auto* rope = std::get_if<Rope>(&link.kind); rope != nullptr && dice.chance(0.5)) {
        rope->length = *starting_length(model, link) * dice.between(1, 1.3);
    } else if (!std::holds_alternative<Spring>(link.kind) && dice.chance(0.2)) {
        (dice.chance(0.5) ? link.life.from : link.life.until) = dice.between(0.1, 1);
    }
    model.links.push_back(link);
}

/// Two bodies on a rope over a wheel, which may be fixed or on an axle.
void add_pulley(Dice& dice, int first, int second, Model& model) {
    const Vec3 centre{0, 3.5, 0};
    const int wheel = static_cast<int>(model.bodies.size());
    model.bodies.push_back(body_of(Cylinder{0.15, 0.05}, dice.between(0.2, 3), {centre}));
    model.bodies.back().active = dice.chance(0.7);
    if (model.bodies.back().active) model.links.push_back({Hinge{{wheel, the_world}, centre}});
    model.links.push_back({Rope{{Anchor{first}, Anchor{second}}, std::nullopt, {{{wheel}, true}}}});
}

Model dropped(Dice& dice) {
    Model model;
    model.bodies.push_back(fixed(Ground{}, {{}, rotation_by(dice.chance(0.5) ? Vec3{} : dice.vector(0.1))}));
    for (int i = dice.below(3); i > 0; --i) {
        const Pose pose{{dice.between(-0.3, 0.3), 0.1, dice.between(-0.3, 0.3)}, dice.rotation()};
        model.bodies.push_back(fixed(dice.shape(), pose));
    }
    for (int i = 1 + dice.below(3); i > 0; --i) add_clear(dice, {0, 1.7, 0}, 1, model);
    return model;
}

Model adrift(Dice& dice) {
    Model model{.world = {.gravity = {}}};
    const int count = 2 + dice.below(4);
    for (int i = 0; i < count; ++i) {
        Body& body = add_clear(dice, {}, 2, model);
        body.rotates = true;  // one that cannot takes a torque from outside
        if (i > 0 && dice.chance(0.6)) add_link(dice, i, dice.below(i), model);
    }
    if (dice.chance(0.3)) model.contacts.push_back({.bodies = {0, 1}, .sticky = true});
    return model;
}

Model hung(Dice& dice) {
    Model model;
    const int count = 1 + dice.below(4);
    for (int i = 0; i < count; ++i) {
        add_clear(dice, {0, 1.6, 0}, 1, model);
        add_link(dice, i, dice.below(i + 1) - 1, model);
    }
    if (count > 1 && dice.chance(0.25)) add_pulley(dice, 0, 1, model);
    model.bodies.push_back(fixed(Ground{}, {{0, dice.between(-0.5, 0.1), 0}}));
    return model;
}

/// factor × (the first thing that a formula observes)^power.
Expr power_law(double factor, double power) {
    return {{{Op::constant, 0, factor}, {Op::slot, 1}, {Op::constant, 0, power}, {Op::power}, {Op::multiply}}};
}

Shaft add_sprung_hinge(Dice& dice, int body, Model& model) {
    const Pose& pose = model.bodies[body].pose;
    Hinge hinge{{body, the_world}, pose.position + dice.vector(0.2), unit(dice.vector(1))};
    if (dice.chance(0.6)) hinge.stiffness = dice.between(0.05, 2);
    if (dice.chance(0.3)) hinge.damping = dice.between(0, 0.05);
    if (dice.chance(0.5)) hinge.min = -dice.between(0.05, 1);
    if (dice.chance(0.5)) hinge.max = dice.between(0.05, 1);
    model.links.push_back({hinge});
    return {hinge.bodies, to_local(pose, hinge.at), rotate(inverse(pose.rotation), hinge.axis)};
}

void add_mechanism(Dice& dice, int first, int second, Model& model) {
    switch (dice.below(4)) {
        case 0: {
            const Gear gear{{add_sprung_hinge(dice, first, model), add_sprung_hinge(dice, second, model)},
                            dice.between(-3, 3)};
            return model.links.push_back({gear});
        }
        case 1:
            return model.links.push_back(
                {Hydraulic{{first, second}, {dice.between(0.01, 0.1), dice.between(0.01, 0.1)}}});
        case 2:
            add_sprung_hinge(dice, first, model);
            return model.links.push_back({Rail{second, unit(dice.vector(1)), first}});
        default:
            model.links.push_back({Spring{{Anchor{first, dice.vector(0.05)}, Anchor{second}},
                                          dice.between(5, 200),
                                          dice.between(0.3, 1.5),
                                          dice.between(0, 2),
                                          false}});
    }
}

void add_force_law(Dice& dice, int body, Model& model) {
    using Of = Observed::Of;
    const int axis = dice.below(3);
    const double mass = model.bodies[body].mass;
    switch (dice.below(3)) {
        case 0: {
            Push drag{.body = body, .observed = {{Of::velocity, body, axis}}};
            drag.force.at(axis) = power_law(-mass * dice.between(0.1, 2), 1);
            return model.effectors.push_back({drag});
        }
        case 1:
            return model.effectors.push_back(
                {Potential{power_law(mass * dice.between(0.1, 1), 4), {{Of::position, body, axis}}}});
        default:
            model.effectors.push_back(
                {Thruster{body, mass * dice.between(0.1, 0.6), dice.vector(15), mass / 2, dice.vector(0.01)}});
    }
}

Model fitted(Dice& dice) {
    Model model{.world = {.air = {.density = dice.between(0, 50), .buoyancy = dice.chance(0.3)}}};
    for (int i = 0; i < 3; ++i) add_clear(dice, {0, 1.6, 0}, 1, model).rotates = true;
    add_mechanism(dice, 0, 1, model);
    for (const int body : {dice.below(2), 2}) add_force_law(dice, body, model);
    model.bodies.push_back(fixed(Ground{}, {{0, dice.between(-0.5, 0.1), 0}}));
    return model;
}

/// Its height, as it stands or lies, is 0.2 m.
Body squared_body(Dice& dice) {
    const double width = 0.2 * (1 + dice.below(2));
    switch (dice.below(6)) {
        case 0:
            return body_of(Sphere{0.1}, 1, {});
        case 1:
            return body_of(Cylinder{0.1, width}, 1, {});
        case 2:
            return body_of(Cylinder{width / 2, 0.2}, 1, {{}, rotation_about({1, 0, 0}, pi / 2)});
        default:
            const double mass = 1 + dice.below(3);
            return body_of(Box{{0.2 * (1 + dice.below(3)), 0.2, width}}, mass, {});
    }
}

Model squared(Dice& dice) {
    Model model;
    model.bodies.push_back(fixed(Ground{}, {{0, -0.4, 0}}));
    model.bodies.push_back(fixed(Box{{2, 0.4, 1}}, {{-1, -0.2, 0}}));
    model.bodies.push_back(dice.chance(0.5) ? fixed(Box{{1, 0.4, 1}}, {{0.5, -0.2, 0}})
                                            : fixed(Ramp{0.9, 0.4, 1}, {{0.3, -0.4 + 0.4 / 3, 0}}));
    for (int column = 0, columns = 1 + dice.below(2); column < columns; ++column) {
        const double speed = dice.below(4);
        for (int level = 0, levels = 1 + dice.below(3); level < levels; ++level) {
            Body body = squared_body(dice);
            body.pose.position = {-0.3 - 0.7 * column + (level > 0 ? 0.1 * dice.below(2) : 0), 0.1 + 0.2 * level, 0};
            body.velocity = {dice.chance(0.7) ? speed : 0, 0, 0};
            give_surface(dice, body);
            model.bodies.push_back(body);
            if (std::holds_alternative<Sphere>(body.shape)) break;
        }
    }
    return model;
}

Model boxed_in(Dice& dice) {
    Model model;
    for (int i = 1 + dice.below(3); i > 0; --i) add_clear(dice, {}, dice.between(10, 300), model);
    for (int wall = 0; wall < 6; ++wall) {
        Vec3 size{5, 5, 5};
        Vec3 position;
        size[wall / 2] = 0.001;
        position[wall / 2] = wall % 2 == 0 ? 2 : -2;
        model.bodies.push_back(fixed(Box{size}, {position}));
    }
    return model;
}

Model tracked(Dice& dice) {
    TrackLayer layer({-2, 1.2, 0}, -0.6);
    double heading = -0.6;
    for (int i = 0; i < 8; ++i) {
        const double turn = dice.chance(0.35) ? 0 : dice.between(-0.7, 0.7) - heading;
        const double kinetic = dice.between(0, 0.5);
        const bool rough = dice.chance(0.5);
        layer.add(dice.between(0.3, 1), turn, rough ? std::optional(Friction{1.2 * kinetic, kinetic}) : std::nullopt);
        heading += turn;
    }
    const Track track = layer.finish(2);
    Model model;
    model.bodies.push_back(fixed(track, {}));
    for (int i = 0, count = 1 + dice.below(2); i < count; ++i) {
        const Shape shape = dice.shape();
        const Pose pose = resting_pose(track, shape, 2 * i + dice.between(0.3, 1.5));
        Body body = body_of(shape, dice.between(0.2, 3), pose);
        body.velocity = rotate(body.pose.rotation, {dice.between(-1, 3), 0, 0});
        if (dice.chance(0.5)) {
            body.pose = {body.pose.position + Vec3{0, 0.4, 0}, dice.rotation()};
            body.spin = dice.vector(3);
        }
        give_surface(dice, body);
        model.bodies.push_back(body);
    }
    return model;
}

void reshape(Body& body, const Shape& shape) {
    body.shape = shape;
    body.inertia = inertia_of(shape, body.mass, false);
    body.rotates = !is_particle(shape);
    if (is_particle(shape)) body.spin = {};
    // A stick has no spin about its own length.
    if (is_thin(shape)) body.spin = across(body.spin, rotate(body.pose.rotation, {1, 0, 0}));
}

void make_slender(Dice& dice, Body& body) {
    const double size = bounding_radius(body.shape);
    const std::array<Shape, 3> shapes{PointMass{}, Stick{2 * size}, Cylinder{0.7 * size, size, 0.4 * size}};
    reshape(body, shapes.at(dice.below(3)));
}

Model slender(Dice& dice) {
    Model model;
    for (int i = 0; i < 3; ++i) make_slender(dice, add_clear(dice, {0, 1.6, 0}, 1, model));
    const Friction rough{dice.between(0.3, 0.5), dice.between(0.05, 0.3)};
    const int added = 3;
    switch (dice.below(4)) {
        case 0:
            model.links.push_back({Rail{0, unit(dice.vector(1)), the_world, {}, rough}});
            break;
        case 1:
            model.bodies.push_back(fixed(Cylinder{0.15, 0.05}, {{0, 3.5, 0}}));
            model.links.push_back({Rope{{Anchor{0}, Anchor{1}}, std::nullopt, {{{added}, true}}, {}, rough}});
            break;
        case 2:
            model.bodies.push_back(body_of(PointMass{}, 0, {{0, 3, 0}}));
            model.bodies.back().rotates = model.bodies.back().collides = false;
            for (const Anchor& end : {Anchor{0}, Anchor{the_world, {-1, 4, 0}}, Anchor{the_world, {1, 4, 0.5}}})
                model.links.push_back({Spring{{end, Anchor{added}}, dice.between(20, 200), dice.between(0.2, 0.5)}});
            break;
        default:
            break;
    }
    const Shape obstacle = dice.shape();
    model.bodies.push_back(fixed(obstacle, {{0, 0.1, 0}, dice.rotation()}));
    model.bodies.push_back(fixed(Ground{}, {}));
    return model;
}

Model turned_out(Dice& dice) {
    const double slope = dice.between(0.2, 0.9);
    const int kind = dice.below(4);
    TrackLayer layer({kind == 2 ? 0.3 : 0, 0, 0}, kind == 1 || kind == 2 ? slope : 0);
    layer.add(dice.between(0.8, 1.4), kind == 0 ? 1.2 * slope : kind == 3 ? -slope : 0, {});
    Model model;
    Body& body = add_clear(dice, {0, 1.7, 0}, 1, model);
    if (dice.chance(0.4)) make_slender(dice, body);
    model.bodies.push_back(fixed(turned(layer.finish(0)), {}));
    return model;
}

/// A dish with a hump and a step in it.
Outline bumpy_dish(Dice& dice, double width) {
    const double step = dice.between(0.05, 0.2);
    const ClosedPath path{{{-1.4, -0.3}}, {{1.4, -0.3}},
                          {{1.4, 0.6}},   {{0.5, 0}, -dice.between(0.2, 1)},
                          {{0.2, 0}},     {{-0.2, 0}, dice.between(0.5, 2.5)},
                          {{-0.6, 0}},    {{-0.6, step}},
                          {{-1.4, 0.6}}};
    return {std::make_shared<const Figure>(figure_of({&path, 1})), width};
}

Model with_dish(Dice& dice, double width, Model model) {
    const Outline dish = bumpy_dish(dice, width);
    model.bodies.push_back(fixed(dish, {-origin_of(dish)}));
    model.bodies.push_back(fixed(Ground{}, {{0, -0.3, 0}}));
    return model;
}

Model drawn(Dice& dice) {
    Model model;
    for (int i = 0, count = 1 + dice.below(2); i < count; ++i) {
        Body& body = add_clear(dice, {0, 1.7, 0}, 1, model);
        const double size = bounding_radius(body.shape) / 2;
        if (dice.chance(0.6)) {
            reshape(body, dice.outline(size, size));
        } else if (dice.chance(0.4)) {
            make_slender(dice, body);
        }
    }
    return with_dish(dice, dice.between(0.4, 2), model);
}

Model flat(Dice& dice) {
    constexpr double width = 0.3;
    Model model;
    for (int i = 0, count = 1 + dice.below(3); i < count; ++i) {
        const double size = dice.between(0.1, 0.2);
        const std::array<Shape, 6> others{Box{{2 * size, size, width}}, Cylinder{size, width}, Sphere{size},
                                          Ramp{2 * size, size, width},  PointMass{},           Stick{3 * size}};
        Body body =
            body_of(Box{}, dice.between(0.2, 3),
                    {{dice.between(-0.8, 0.8), 1 + 0.7 * i}, rotation_about({0, 0, 1}, dice.between(0, 2 * pi))});
        body.velocity = {dice.between(-1, 1)};
        body.spin = {0, 0, dice.between(-4, 4)};
        reshape(body, dice.chance(0.55) ? dice.outline(size, width) : others.at(dice.below(6)));
        give_surface(dice, body);
        model.bodies.push_back(body);
    }
    return with_dish(dice, width, model);
}

template <class OnAnchor, class OnJoint>
void each_part(Link& link, OnAnchor on_anchor, OnJoint on_joint) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.ends; }) {
                for (Anchor& end : kind.ends) on_anchor(end);
            } else {
                on_joint(kind);
            }
            if constexpr (requires { kind.over; }) {
                for (Pulley& pulley : kind.over) on_anchor(pulley.anchor);
            }
        },
        link.kind);
}

}  // namespace

Shape Dice::shape() {
    const Vec3 size{between(0.1, 0.4), between(0.1, 0.4), between(0.1, 0.4)};
    switch (below(4)) {
        case 0:
            return Box{size};
        case 1:
            return Sphere{size.x / 2};
        case 2:
            return Cylinder{size.x / 2, size.z};
        default:
            return Ramp{size.x, size.y, size.z};
    }
}

Outline Dice::outline(double size, double width) {
    for (;;) {
        std::vector<ClosedPath> paths(1);
        const int count = 3 + below(5);
        for (int i = 0; i < count; ++i) {
            const Quat turn = rotation_about({0, 0, 1}, 2 * pi * (i + between(0, 0.6)) / count);
            paths[0].push_back({rotate(turn, {size * between(0.5, 1.3)}), chance(0.4) ? between(-1, 1.8) : 0});
        }
        if (chance(0.3)) paths.push_back(circle_path({}, size / 4));
        if (!fault_in(paths)) return {std::make_shared<const Figure>(figure_of(paths)), width};
    }
}

Body body_of(const Shape& shape, double mass, const Pose& pose) {
    return {.shape = shape, .pose = pose, .mass = mass, .inertia = inertia_of(shape, mass, false)};
}

Model random_model(Family family, std::uint64_t seed) {
    Dice dice(seed * 8 + static_cast<int>(family));
    constexpr std::array builders{dropped, adrift,  hung,       squared, boxed_in, tracked,
                                  fitted,  slender, turned_out, drawn,   flat};
    return builders[static_cast<int>(family)](dice);
}

Model moved(Model model, const Pose& by) {
    model.world.gravity = rotate(by.rotation, model.world.gravity);
    for (Body& body : model.bodies) {
        body.pose = by * body.pose;
        body.velocity = rotate(by.rotation, body.velocity);
        body.spin = rotate(by.rotation, body.spin);
    }
    const auto move_anchor = [&](Anchor& anchor) {
        if (anchor.body == the_world) anchor.at = to_world(by, anchor.at);
    };
    const auto move_hinge = [&](Hinge& hinge) {
        hinge.at = to_world(by, hinge.at);
        hinge.axis = rotate(by.rotation, hinge.axis);
    };
    for (Link& link : model.links) {
        each_part(link, move_anchor,
                  Overloaded{move_hinge, [&](Rail& rail) { rail.direction = rotate(by.rotation, rail.direction); },
                             [](Weld&) {}, [](Gear&) {}, [](Hydraulic&) {}});
    }
    return model;
}

Model reversed(Model model) {
    std::reverse(model.bodies.begin(), model.bodies.end());
    const auto renumber = [&](int& body) {
        if (body != the_world) body = static_cast<int>(model.bodies.size()) - 1 - body;
    };
    for (ContactRule& rule : model.contacts) std::for_each(rule.bodies.begin(), rule.bodies.end(), renumber);
    for (Link& link : model.links) each_body_of(link, renumber);
    return model;
}

double energy_scale(const Model& model) {
    double scale = 0;
    for (const Body& body : model.bodies) {
        if (body.active) scale += body.mass * (dot(body.velocity, body.velocity) + length(model.world.gravity));
    }
    return scale;
}

int seed_count(int quick) { return std::getenv("FREEBODY_FULL") == nullptr ? quick : 20 * quick; }

}  // namespace freebody
