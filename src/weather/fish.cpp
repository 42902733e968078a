#include "weather/fish.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"

namespace freebody {
namespace {

constexpr Vec3 up{0, 1, 0};
constexpr double beat = 1 / beats_a_second;  ///< s
constexpr double quickest_turn = 1.6;        ///< rad/s
constexpr double foresight = 2.5;            ///< s
constexpr double skin = 0.025;               ///< of a fish's length: room for the curve of its path within a beat
constexpr int collision_rounds = 24;

Vec3 level(const Vec3& vector) { return {vector.x, 0, vector.z}; }

/// A fish, or anything else in its way, as seen from above.
struct Swimmer {
    int body = 0;
    Vec3 place;
    Vec3 velocity;
    double turn = 0;    ///< rad/s about y
    double length = 0;  ///< m; 0 if it is no fish, and so does not give way
    double girth = 0;   ///< m: the radius that others keep clear of
    Vec3 heading;
    std::vector<Collider> colliders;
};

Swimmer as_fish(int body, const Model& model, const BodyState& state) {
    const Shape& shape = model.bodies[body].shape;
    const double size = 2 * reach_of(shape, {}, {1, 0, 0});
    Swimmer fish{body, level(state.pose.position), level(state.velocity), state.spin.y, size, size / 2};
    fish.heading = unit(level(rotate(state.pose.rotation, {1, 0, 0})), {1, 0, 0});
    for (const Collider& collider : colliders_of(shape, state.pose))
        fish.colliders.push_back({level(collider.centre), collider.radius});
    return fish;
}

/// Each body that stands in the water, or has sunk to the fish, is a round post to them.
void add_posts(const Fountain& fountain, const Fluid& water, const Model& model, const Snapshot& now,
               std::vector<Swimmer>& all) {
    double low = infinity;
    double high = -infinity;
    for (const Swimmer& fish : all) {
        const Pose& pose = now.bodies[fish.body].pose;
        const double half = reach_of(model.bodies[fish.body].shape, pose.rotation, up);
        low = std::min(low, pose.position.y - half);
        high = std::max(high, pose.position.y + half);
    }
    for (int i = 0; i < std::ssize(model.bodies); ++i) {
        const Body& body = model.bodies[i];
        const Pose& pose = now.bodies[i].pose;
        if (!body.collides || length(level(pose.position - water.position)) >= water.size.x / 2) continue;
        if (volume(body.shape) == 0 || std::count(fountain.fish.begin(), fountain.fish.end(), i) > 0) continue;
        const auto out = [&](const Vec3& direction) { return reach_of(body.shape, pose.rotation, direction); };
        if (pose.position.y + out(up) <= low || pose.position.y - out(-up) >= high) continue;
        double radius = 0;
        for (const Vec3& way : {Vec3{1, 0, 0}, Vec3{0, 0, 1}, Vec3{1, 0, 1}, Vec3{1, 0, -1}})
            radius = std::max({radius, out(unit(way)), out(-unit(way))});
        Swimmer post{.body = i, .place = level(pose.position), .velocity = level(now.bodies[i].velocity)};
        post.girth = radius;
        post.colliders = {{post.place, radius}};
        all.push_back(post);
    }
}

/// From −1 to 1, slowly, and differently for each `seed`.
double whim(double time, double seed) {
    return 0.6 * portable::sin((0.31 + 0.023 * seed) * time + 2.4 * seed) +
           0.4 * portable::sin((0.83 - 0.011 * seed) * time + 1.1 * seed);
}

/// Away from where the other will be when they are nearest.
Vec3 dodge(const Swimmer& fish, const Vec3& course, const Swimmer& other) {
    const Vec3 offset = other.place - fish.place;
    const Vec3 closing = course - other.velocity;
    const double rate = dot(closing, closing);
    const double soon = rate > 0 ? std::clamp(dot(offset, closing) / rate, 0.0, foresight) : 0;
    const Vec3 miss = offset - soon * closing;
    const double crowding = 1 - length(miss) / (other.girth + 0.9 * fish.length);
    if (crowding <= 0) return {};
    return 3 * crowding * (1 - 0.7 * soon / foresight) * unit(-miss, cross(fish.heading, up));
}

Swimmer steered(std::size_t index, const std::vector<Swimmer>& all, const Fluid& water, double time) {
    Swimmer fish = all[index];
    const auto seed = static_cast<double>(index);
    const double cruise = fish.length * (0.75 + 0.2 * whim(time, seed + 40));
    Vec3 wish = fish.heading + 0.3 * whim(time, seed) * cross(up, fish.heading);
    const Vec3 ahead = fish.place + 1.5 * fish.length * fish.heading - level(water.position);
    const double beyond = length(ahead) - (water.size.x / 2 - 0.7 * fish.length);
    if (beyond > 0) wish -= 2.5 * beyond / fish.length * unit(ahead);
    for (std::size_t other = 0; other < all.size(); ++other) {
        if (other != index) wish += dodge(fish, cruise * fish.heading, all[other]);
    }
    const double off_course = portable::atan2(cross(fish.heading, wish).y, dot(fish.heading, wish));
    fish.turn += 0.5 * (std::clamp(2 * off_course, -quickest_turn, quickest_turn) - fish.turn);
    // It slows for a sharp turn.
    const double speed = cruise * (1 - 0.7 * std::abs(off_course) / pi);
    fish.velocity += 0.5 * (speed * (fish.heading + fish.turn * beat * cross(up, fish.heading)) - fish.velocity);
    return fish;
}

/// Two colliders, or one and the wall, that may meet within a beat.
struct Brush {
    std::array<Swimmer*, 2> pair{};
    Vec3 normal;                     ///< from the second to the first
    std::array<double, 2> levers{};  ///< m
    double min_speed = 0;            ///< m/s apart
    double impulse = 0;              ///< m/s, for a unit mass
};

void add_brush(const std::array<Swimmer*, 2>& pair, const Vec3& point, const Vec3& normal, double gap,
               std::vector<Brush>& brushes) {
    const double size = pair[0]->length;
    if (gap > size) return;
    const auto lever = [&](const Swimmer* one) { return cross(point - one->place, normal).y; };
    brushes.push_back({pair, normal, {lever(pair[0]), lever(pair[1])}, std::min((skin * size - gap) / beat, size)});
}

void add_brushes(Swimmer& fish, Swimmer& other, std::vector<Brush>& brushes) {
    for (const Collider& own : fish.colliders) {
        for (const Collider& met : other.colliders) {
            const Vec3 offset = own.centre - met.centre;
            add_brush({&fish, &other}, own.centre, unit(offset, {1, 0, 0}), length(offset) - own.radius - met.radius,
                      brushes);
        }
    }
}

/// An impact without rebound or friction between equal masses, each as hard to turn as a rod.
void resolve(Brush& brush) {
    double parting = 0;
    double give = 0;
    for (const int side : {0, 1}) {
        const Swimmer& one = *brush.pair[side];
        parting += (side == 0 ? 1 : -1) * (dot(one.velocity, brush.normal) + one.turn * brush.levers[side]);
        if (one.length > 0) give += 1 + 12 * square(brush.levers[side] / one.length);
    }
    const double more = std::max((brush.min_speed - parting) / give, -brush.impulse);
    brush.impulse += more;
    for (const int side : {0, 1}) {
        Swimmer& one = *brush.pair[side];
        if (one.length == 0) continue;
        const double push = side == 0 ? more : -more;
        one.velocity += push * brush.normal;
        one.turn += 12 * push * brush.levers[side] / square(one.length);
    }
}

/// The first `count` are the fish.
void collide(std::vector<Swimmer>& all, std::size_t count, const Fluid& water) {
    Swimmer wall;
    std::vector<Brush> brushes;
    for (std::size_t i = 0; i < count; ++i) {
        for (const Collider& own : all[i].colliders) {
            const Vec3 inward = level(water.position) - own.centre;
            add_brush({&all[i], &wall}, own.centre, unit(inward), water.size.x / 2 - length(inward) - own.radius,
                      brushes);
        }
        for (std::size_t other = i + 1; other < all.size(); ++other) add_brushes(all[i], all[other], brushes);
    }
    for (int round = 0; round < collision_rounds; ++round) {
        for (Brush& brush : brushes) resolve(brush);
    }
}

}  // namespace

bool has_fish(const Weather& weather) {
    return std::any_of(weather.fountains.begin(), weather.fountains.end(),
                       [](const Fountain& fountain) { return !fountain.fish.empty(); });
}

const Fluid& water_of(const Fountain& fountain, const Model& model) {
    return std::get<Fluid>(model.effectors[fountain.water].kind);
}

std::array<Collider, 4> colliders_of(const Shape& fish, const Pose& pose) {
    const double eighth = reach_of(fish, {}, {1, 0, 0}) / 4;
    const double min = length({eighth, 0, reach_of(fish, {}, {0, 0, 1})});
    const auto at = [&](double x, double plumpness) {
        return Collider{to_world(pose, {x * eighth, 0, 0}), plumpness * min};
    };
    return {at(3, 1.05), at(1, 1.25), at(-1, 1.1), at(-3, 1)};
}

bool is_under(const Fluid& water, const Vec3& point) {
    const Vec3 offset = point - water.position;
    return std::abs(offset.y) < water.size.y / 2 && length(level(offset)) < water.size.x / 2;
}

void swim(const Fountain& fountain, const Model& model, const Snapshot& now, std::vector<Throw>& strokes) {
    const Fluid& water = water_of(fountain, model);
    std::vector<Swimmer> all;
    for (const int body : fountain.fish) {
        if (model.bodies[body].active && is_under(water, now.bodies[body].pose.position))
            all.push_back(as_fish(body, model, now.bodies[body]));
    }
    const std::size_t count = all.size();
    if (count == 0) return;
    add_posts(fountain, water, model, now, all);
    std::vector<Swimmer> next = all;
    for (std::size_t i = 0; i < count; ++i) next[i] = steered(i, all, water, now.time);
    collide(next, count, water);
    for (std::size_t i = 0; i < count; ++i) {
        const int body = next[i].body;
        const Pose& pose = now.bodies[body].pose;
        const Vec3& home = model.bodies[body].pose.position;
        const double rise = (is_under(water, home) ? home.y : water.position.y) - pose.position.y;
        const Vec3 righting = 3 * cross(rotate(pose.rotation, up), up);
        strokes.push_back({body, next[i].velocity + rise * up, next[i].turn * up + righting});
    }
}

}  // namespace freebody
