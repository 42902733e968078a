#include "physics/crowd/bodies.hpp"

#include <algorithm>
#include <utility>

#include "math/overloaded.hpp"
#include "physics/stepped/step_limit.hpp"

namespace freebody::crowd {
namespace {

void take_shape(const Shape& shape, Member& member, Build& build) {
    const auto take = [&](Form form, const Vec3& half) {
        member.form = form;
        build.half = half;
    };
    std::visit(Overloaded{[&](const Sphere& sphere) {
                              take(Form::sphere, sphere.radius * Vec3{1, 1, 1});
                          },
                          [&](const Box& box) { take(Form::box, box.size / 2); },
                          [&](const Cylinder& rod) {
                              take(Form::cylinder, {rod.radius, rod.radius, rod.length / 2});
                          },
                          [&](const Ramp& ramp) {
                              take(Form::ramp, {ramp.run / 3, ramp.rise / 3, ramp.width / 2});
                          },
                          [&](const Ground&) { take(Form::ground, {}); }, [](const auto&) {}},
               shape);
}

}  // namespace

void enrol_bodies(const Rig& rig, Crowd& crowd) {
    const Model& model = *rig.model;
    crowd.members.resize(model.bodies.size());
    crowd.builds.resize(model.bodies.size());
    crowd.colours_at.resize(model.bodies.size());
    crowd.last_coloured_at.resize(model.bodies.size());
    double lightest = infinity;
    double heaviest = 0;
    for (int i = 0; i < std::ssize(model.bodies); ++i) {
        const Body& body = model.bodies[i];
        stepped::SteppedBody& stepped = crowd.stage.bodies[i];
        Member& member = crowd.members[i];
        Build& build = crowd.builds[i];
        build = {{}, body.mass, stepped.sweep, hull_at(rig, i).radius, stepped.isotropic, body.collides};
        take_shape(body.shape, member, build);
        stepped.isotropic = true;  // for the step limit: a tumbling body does not hold the crowd back
        if (!body.active) continue;
        member.active = member.awake = true;
        member.length_scale = static_cast<float>(stepped.length_scale);
        take_state(i, crowd);
        lightest = std::min(lightest, body.mass);
        heaviest = std::max(heaviest, body.mass);
    }
    crowd.mass_ratio = heaviest / lightest;
    crowd.mass_unit = std::sqrt(lightest) * std::sqrt(heaviest);
    crowd.min_pull = length(model.world.force_scale * model.world.gravity);
    for (const int body : rig.moving) set_pull(rig, body, crowd.stage.bodies[body].pull = crowd.min_pull, crowd);
    crowd.awake = static_cast<int>(rig.moving.size());
}

void set_pull(const Rig& rig, int body, double pull, Crowd& crowd) {
    Member& member = crowd.members[body];
    const World& world = rig.model->world;
    const double longest = world.gravitation != 0 && world.gravity == Vec3{} ? 1e9 : stepped::longest_step;
    // A ball's normal swings as it passes an edge or another ball, and a longer step would make it strike what it
    // clears.
    const double slack = member.form == Form::sphere ? 1 : step_slack;
    const auto ideal = [&](double scale) { return stepped::fall_time(member.length_scale, scale) / steps_per_fall; };
    const auto step = [&](double scale) { return stepped::regular_step(std::min(longest, slack * ideal(scale))); };
    // If a push stiffened its body's contacts, they would take the load from their neighbours', and grip it fast.
    const double shared = crowd.builds[body].contact_pull = std::max(crowd.min_pull, pull / bearable_push);
    member.pull = static_cast<float>(pull);
    member.step = static_cast<float>(step(pull));
    member.rate = std::max(1 / static_cast<float>(step(shared)), static_cast<float>(1 / ideal(shared)));
    update_weight(body, crowd);
}

void take_state(int body, Crowd& crowd) {
    const BodyFrame& frame = crowd.stage.frames[body] = frame_of(crowd.stage.state.bodies[body]);
    crowd.members[body].velocity = quad_of(frame.velocity, length(frame.spin) * crowd.builds[body].sweep);
}

Tumble tumble(const Rig& rig, int body, const Vec3& start, double duration) {
    // The iteration would not converge for a body that turns so far.
    if (start == Vec3{} || dot(start, start) * square(duration) > 1) return {start, start};
    const Mat3& inertia = rig.model->bodies[body].inertia;
    Vec3 middle = start;
    for (int round = 0; round < 4; ++round) {
        const Vec3 next = start - duration / 2 * (rig.bodies[body].inverse_inertia * cross(middle, inertia * middle));
        const Vec3 change = next - std::exchange(middle, next);
        if (dot(change, change) <= 1e-12 * dot(start, start)) break;
    }
    const Vec3 end = 2 * middle - start;
    return {middle, std::sqrt(dot(start, inertia * start) / dot(end, inertia * end)) * end};
}

void measure_partition(const Crowd& crowd, Partition& partition) {
    partition.length_scales = partition.speeds = 0;
    for (int slot = partition.begin; slot < partition.end && partition.awake > 0; ++slot) {
        const Member& member = crowd.members[crowd.slots[slot]];
        if (!member.awake || !crowd.builds[crowd.slots[slot]].collides) continue;
        partition.length_scales += member.length_scale;
        partition.speeds += length(vec_of(member.velocity)) + std::sqrt(member.pull * member.length_scale);
    }
}

}  // namespace freebody::crowd
