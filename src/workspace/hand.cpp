#include "workspace/hand.hpp"

#include <algorithm>
#include <utility>

namespace freebody {
namespace {

// Seconds of the clock.
constexpr double following_time = 0.04;  ///< in which a held body would reach the pointer
constexpr double flick_time = 0.08;      ///< over which the pointer's velocity is taken

/// The motion in which the point that is held has `velocity`. A body on a hinge must turn for that; any other is
/// carried without turning.
Throw throw_for(const Model& model, const Snapshot& now, const Grasp& grasp, const Vec3& velocity) {
    const Pose& pose = now.bodies[grasp.body].pose;
    for (std::size_t i = 0; i < model.links.size(); ++i) {
        const auto* hinge = std::get_if<Hinge>(&model.links[i].kind);
        const std::vector<Vec3>& path = now.links[i].path;
        if (hinge == nullptr || hinge->bodies != std::array{grasp.body, the_world} || path.size() < 2) continue;
        if (!now.links[i].exists) continue;
        const Vec3 axis = path[1] - path[0];
        const Vec3 way = cross(axis, to_world(pose, grasp.at) - path[0]);
        // Held near its axis, it would be spun without limit.
        const double min = 0.1 * longest_dimension(model.bodies[grasp.body].shape);
        const Vec3 spin = dot(way, velocity) / std::max(dot(way, way), min * min) * axis;
        return {grasp.body, cross(spin, pose.position - path[0]), spin};
    }
    return {grasp.body, velocity, Vec3{}};
}

/// Of two inputs at one instant. Keys add up, but a throw or a wind takes the place of the last.
bool supersedes(const Input& later, const Input& earlier) {
    const auto is_key = [](const Input& input) {
        const auto* change = std::get_if<SkyChange>(&input.event);
        return change != nullptr && std::holds_alternative<SkyKey>(change->what);
    };
    return later.event.index() == earlier.event.index() && !is_key(later) && !is_key(earlier);
}

}  // namespace

void Hand::grab(int body, const Vec3& point, const Snapshot& now) {
    grasp_ = {body, to_local(now.bodies[body].pose, point), point};
    has_pulled_ = false;
    recent_ = {{0, point}};
}

void Hand::move_to(const Vec3& target) {
    if (grasp_ && is_finite(target)) grasp_->target = target;
}

void Hand::tick(double seconds) {
    if (!grasp_) return;
    recent_.push_back({recent_.back().clock + seconds, grasp_->target});
    while (recent_.size() > 2 && recent_.back().clock - recent_[1].clock >= flick_time) recent_.pop_front();
}

void Hand::pull(const Model& model, const Snapshot& now, double seconds, double speed) {
    if (!grasp_) return;
    const Vec3 gap = grasp_->target - to_world(now.bodies[grasp_->body].pose, grasp_->at);
    const Vec3 sag = model.world.force_scale * seconds / 2 * model.world.gravity;
    Throw thrown = throw_for(model, now, *grasp_, gap / std::max(seconds, following_time * speed));
    if (thrown.spin == Vec3{}) thrown.velocity -= sag;
    add(now.time, thrown);
}

void Hand::release(const Model& model, const Snapshot& now, double time, double speed) {
    if (!grasp_) return;
    const double span = recent_.back().clock - recent_.front().clock;
    if (span > 0) {
        const Vec3 velocity = (recent_.back().target - recent_.front().target) / (span * speed);
        add(time, throw_for(model, now, *grasp_, velocity));
    }
    grasp_.reset();
}

void Hand::add(const Input& input) {
    std::erase_if(inputs_, [&](const Input& other) {
        return other.time > input.time || (other.time == input.time && supersedes(input, other));
    });
    inputs_.push_back(input);
    std::erase_if(grabs_, [&](const Grab& grab) { return grab.begin > input.time; });
    if (!grabs_.empty()) grabs_.back().end = std::min(grabs_.back().end, input.time);
}

void Hand::add(double time, const Throw& thrown) {
    add({time, thrown});
    if (!std::exchange(has_pulled_, true) || grabs_.empty()) grabs_.push_back({thrown.body, time});
    grabs_.back().end = time;
}

}  // namespace freebody
