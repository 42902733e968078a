#include "physics/cluster/volume.hpp"

#include "physics/collision/separation.hpp"

namespace freebody::cluster {

std::vector<Volume> volumes_of(const Submodel& sub, const std::vector<BodyState>& bodies) {
    const Model& model = *sub.rig->model;
    std::vector<Volume> volumes;
    volumes.reserve(sub.members.size());
    for (const int i : sub.rig->mobile)
        volumes.push_back(
            {&hull_at(*sub.rig, i), frame_of(bodies[i]), i, model.bodies[i].active, model.bodies[i].collides});
    auto hull = sub.tanks.begin();
    for (const Effector& effector : model.effectors) {
        if (const auto* tank = std::get_if<Tank>(&effector.kind)) volumes.push_back({&*hull++, {tank->position}});
    }
    return volumes;
}

double gap_between(const Volume& a, const Volume& b, double enough) {
    enough = std::min(enough, smaller_size(a, b));
    const double between_spheres = length(b.frame.position - a.frame.position) - a.hull->radius - b.hull->radius;
    if (between_spheres > std::min(enough, smaller_size(a, b) / 4)) return between_spheres;
    return std::max(between_spheres, separation({*a.hull, a.frame}, {*b.hull, b.frame}, enough).distance);
}

}  // namespace freebody::cluster
