// The room that a member takes up.
#pragma once

#include <vector>

#include "physics/cluster/submodel.hpp"
#include "physics/collision/broad_phase.hpp"

namespace freebody::cluster {

struct Volume {
    const Hull* hull = nullptr;
    BodyFrame frame;
    int body = the_world;  ///< in its submodel; none for a tank
    bool active = false;
    bool collides = false;
};

/// One for each member, in order.
std::vector<Volume> volumes_of(const Submodel& sub, const std::vector<BodyState>& bodies);

/// Whether two members would act on each other if they touched.
inline bool can_meet(const Volume& a, const Volume& b) {
    if (a.body == the_world || b.body == the_world) return a.body != b.body;
    return a.collides && b.collides && (a.active || b.active);
}

/// m: the length against which their gap is judged.
inline double smaller_size(const Volume& a, const Volume& b) { return std::min(a.hull->size, b.hull->size); }

/// m: never more than the true gap. The search ends as soon as the gap is known to exceed `enough`.
double gap_between(const Volume& a, const Volume& b, double enough);

inline Bounds bounds_round(const Vec3& centre, double radius) {
    return {centre - Vec3{radius, radius, radius}, centre + Vec3{radius, radius, radius}};
}

}  // namespace freebody::cluster
